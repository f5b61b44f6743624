"""Small pieces that the lessons' panels share."""

import os.path
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from imgui_bundle import imgui

from app.render import palette
from app.ui import widgets
from app.ui.modal import PathField
from physics.scene.errors import SceneError

_MOST_LINES = 3


def unbroken(text: str) -> str:
    """A line doesn't end between a number and its unit."""
    return re.sub(r"(?<=\d) (?=[^\W\d]{1,3}\b|%)", "\N{NO-BREAK SPACE}", text)


def judgement(text: str, good: bool) -> None:
    widgets.wrapped(unbroken(text), palette.paler(palette.GREEN if good else palette.ORANGE, 0.4))


def room_above(lines: float) -> float:
    """The height that leaves so many lines of controls, and the remark."""
    room = imgui.get_content_region_avail().y - lines * imgui.get_frame_height_with_spacing()
    return max(room, 4 * imgui.get_font_size())


class Remark:
    """What came of the last thing that was done in the dialog."""

    def __init__(self) -> None:
        self.text, self.good = "", True

    def say(self, text: str, good: bool = True) -> None:
        lines = text.splitlines()
        more = [f"And {len(lines) - _MOST_LINES} more."] * (len(lines) > _MOST_LINES)
        self.text, self.good = "\n".join(lines[:_MOST_LINES] + more), good

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """A refusal ends the block, and becomes the remark."""
        try:
            yield
        except SceneError as error:
            self.say(str(error), good=False)


class SaveField:
    """It asks before it replaces a file that it didn't write itself."""

    def __init__(self, remark: Remark, *suffixes: str) -> None:
        self._remark, self._suffixes = remark, suffixes
        self.field = PathField("Where to save", " ".join(f"*{each}" for each in suffixes), saving=True, focused=False)
        self._suggested, self._agreed = "", Path()

    def suggest(self, path: Path, own: bool = False) -> None:
        """Unless the user has typed another. `own` says that it may be replaced."""
        if self.field.text in ("", self._suggested):
            self.field.text = self._suggested = str(path)
            self._agreed = path if own else self._agreed

    def reset(self) -> None:
        self.field.text, self._agreed = "", Path()

    def draw(self, verb: str, save: Callable[[Path], str]) -> None:
        """`save` returns what to tell the user, or raises SceneError."""
        if (path := self.field.draw(verb)) is None:
            return
        path = (path if path.suffix.lower() in self._suffixes else Path(f"{path}{self._suffixes[0]}")).absolute()
        agreed, self._agreed = self._agreed == path, path
        if os.path.exists(path) and not agreed:
            return self._remark.say(f"{path.name} exists. Press {verb} again to replace it.", good=False)
        with self._remark.reporting():
            self._remark.say(save(path))
