"""A key with its modifiers: where it applies, what it does, and how it is listed."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from imgui_bundle import imgui

from app.ui.keyboard import DIGITS, Key

Place = Literal["anywhere", "running", "inside", "editing"]  # `running` is anywhere but inside a step

_MODIFIERS = int(Key.mod_mask_)  # as a plain number: flags are slow, and this is for every key in every frame
_SHIFT = int(Key.mod_shift)


class Shortcut(NamedTuple):
    keys: str  # as listed; empty for the second of a listed pair
    meaning: str
    chord: int = 0  # none for one that is only listed
    action: Callable[[], object] = lambda: None
    place: Place = "anywhere"
    repeats: bool = False

    @property
    def key(self) -> int:
        return int(self.chord) & ~_MODIFIERS

    def applies(self, inside: bool, editing: bool) -> bool:
        if self.place == "anywhere":
            return True
        return self.place == "inside" if inside else self.place == "running" or (self.place == "editing" and editing)

    def is_pressed(self, held: int) -> bool:
        """`held` has the modifiers that are down. A digit counts with Shift too, since some layouts need it."""
        key, modifiers = self.key, int(self.chord) & _MODIFIERS
        matches = modifiers == (held & ~_SHIFT if key in DIGITS else held)
        return bool(key) and matches and imgui.is_key_pressed(Key(key), self.repeats)
