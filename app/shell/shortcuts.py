"""The keyboard: one table gives both what each key does and the list that the app shows."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from imgui_bundle import imgui

from app.features.editor.gizmo import TOOLS
from app.features.explore.walking import POSITIONS
from app.shell.panels.transport import SPEEDS
from app.ui.keyboard import at, is_mac
from physics.scene.edits import SetWorld

if TYPE_CHECKING:
    from app.shell.screen import Screen

Key = imgui.Key


class Shortcut(NamedTuple):
    keys: str  # as listed; empty for the second of a listed pair
    meaning: str
    chord: int = 0
    action: Callable[[Screen], object] = lambda screen: None
    inside: bool | Literal["editing"] | None = None  # only inside a step, only outside, only in the editor, or anywhere
    repeats: bool = False


def _slower(screen: Screen, by: int) -> None:
    speeds = list(SPEEDS.values())
    screen.lab.playback.speed = speeds[min(max(speeds.index(screen.lab.playback.speed) + by, 0), len(speeds) - 1)]


def _toggle(owner: object, name: str) -> None:
    setattr(owner, name, not getattr(owner, name))


def _other_theme(screen: Screen) -> None:
    screen.preferences.theme = "light" if screen.preferences.theme == "dark" else "dark"


def _toggle_contacts(screen: Screen) -> None:
    screen.switches.contacts ^= "show" not in screen.lab.edits.locked


def _predict(screen: Screen, choice: int) -> None:
    session = screen.session
    if session and session.page == 0 and choice <= len(session.lesson.question.choices):
        session.choice = choice


def _take_handles(screen: Screen, tool: str) -> None:
    screen.editor.gizmo.tool = tool


def _turn_page(screen: Screen, by: int) -> None:
    if screen.session:
        screen.session.go(screen.session.page + by)


def _backspace(screen: Screen) -> None:
    """On a Mac, this is the key marked delete."""
    if is_mac() and screen.editor.open and not screen.lab.debug.cursor:
        screen.editor.editing.delete()
    else:
        _turn_page(screen, -1)


def _moves(keys: str, meaning: str, unit: str, back: int, forward: int) -> list[Shortcut]:
    return [
        Shortcut(keys, meaning, forward, lambda s: s.lab.debug.move(unit, 1), True, True),
        Shortcut("", "", back, lambda s: s.lab.debug.move(unit, -1), True, True),
    ]


SHORTCUTS = [
    Shortcut("<,> and <.>", "a step back, a step on", Key.period, lambda s: s.lab.playback.step(), repeats=True),
    Shortcut("", "", Key.comma, lambda s: s.lab.playback.step_back(), repeats=True),
    Shortcut("S, Shift+S", "a stage on, a stage back", Key.s, lambda s: s.lab.debug.step_stage(), repeats=True),
    Shortcut("", "", Key.s | Key.mod_shift, lambda s: s.lab.debug.step_stage(-1), repeats=True),
    Shortcut("I", "step inside, or out again", Key.i, lambda s: s.lab.debug.toggle()),
    Shortcut("R", "reset", Key.r, lambda s: s.reset()),
    Shortcut("F", "frame the selection, or the scene", Key.f, lambda s: s.frame_scene()),
    Shortcut("V", "look through the scene's next camera", Key.v, lambda s: s.next_camera()),
    Shortcut("Ctrl+O", "scenes and files", Key.o | Key.mod_ctrl, lambda s: setattr(s.dialogs, "showing", "Scenes")),
    Shortcut("L", "lessons", Key.l, lambda s: setattr(s.dialogs, "showing", "Lessons")),
    Shortcut("1 to 9", "predict, in a lesson", Key._1, lambda s: _predict(s, 1)),
    *(Shortcut("", "", Key._1 + n - 1, partial(_predict, choice=n)) for n in range(2, 10)),
    Shortcut("Enter, Backspace", "the lesson's next or previous page", Key.enter, lambda s: _turn_page(s, 1)),
    Shortcut("", "", Key.backspace, _backspace),
    Shortcut("N", "select the next body", Key.n, lambda s: s.lab.selection.select_next()),
    Shortcut("Shift+arrows", "orbit; with Ctrl, pan; Home and End zoom"),
    Shortcut("P, T", "large text for presenting; the theme", Key.p, lambda s: _toggle(s.preferences, "presenting")),
    Shortcut("", "", Key.t, _other_theme),
    Shortcut("F6", "move into the panels, and on; Esc leaves"),
    Shortcut("F12", "save a screenshot", Key.f12, lambda s: setattr(s.dock.exporter, "wants_screenshot", True)),
    Shortcut("H", "this list", Key.h, lambda s: setattr(s.dialogs, "showing", "Shortcuts")),
    Shortcut("Ctrl+Z, Ctrl+Y", "undo, redo", Key.z | Key.mod_ctrl, lambda s: s.editor.editing.turn(True), repeats=True),
    Shortcut("", "", Key.y | Key.mod_ctrl, lambda s: s.editor.editing.turn(False), repeats=True),
    Shortcut("", "", Key.z | Key.mod_ctrl | Key.mod_shift, lambda s: s.editor.editing.turn(False), repeats=True),
    Shortcut("Ctrl+S", "save; with Shift, save as", Key.s | Key.mod_ctrl, lambda s: s.ask("Save")),
    Shortcut("", "", Key.s | Key.mod_ctrl | Key.mod_shift, lambda s: s.ask("Save as")),
    Shortcut(
        "Ctrl+N", "a new world", Key.n | Key.mod_ctrl, lambda s: s.editor.filing.guard(lambda: s.ask("New world"))
    ),
    Shortcut("1, 2, 3", "move, rotate, scale", inside="editing"),
    *(Shortcut("", "", Key._1 + i, partial(_take_handles, tool=tool), "editing") for i, tool in enumerate(TOOLS)),
    Shortcut("Ctrl+click", "choose several", inside="editing"),
    Shortcut("Ctrl+D", "duplicate", Key.d | Key.mod_ctrl, lambda s: s.editor.editing.duplicate(), "editing"),
    Shortcut("Delete", "delete", Key.delete, lambda s: s.editor.editing.delete(), "editing"),
    Shortcut("", "", Key.escape, lambda s: s.editor.put_down(), "editing"),
    Shortcut("E", "the editor", Key.e, lambda s: s.editor.toggle(), False),
    Shortcut("W", "walk through the scene", Key.w, lambda s: s.walk(), False),
    Shortcut("D", "split view, from outside and inside a ship", Key.d, lambda s: _toggle(s.split, "on"), False),
    Shortcut("Space", "play or pause", Key.space, lambda s: s.lab.playback.toggle(), False),
    Shortcut("<-> and <=>", "slower, faster", Key.minus, lambda s: _slower(s, 1), False),
    Shortcut("", "", Key.equal, lambda s: _slower(s, -1), False),
    Shortcut("B", "fire a ball at the pointer", Key.b, lambda s: s.hand.fire(), False),
    Shortcut("Arrows", "steer a body that has a drive", inside=False),
    Shortcut(
        "A", "air drag", Key.a, lambda s: s.lab.edits.apply(SetWorld({"air": not s.lab.run.world.settings.air})), False
    ),
    Shortcut("C", "show contacts", Key.c, _toggle_contacts, False),
    Shortcut("M", "the Measure panel", Key.m, lambda s: _toggle(s.dock, "open"), False),
    Shortcut("G", "side view, with a grid", Key.g, lambda s: s.toggle_side_view(), False),
    Shortcut("Esc", "select nothing", Key.escape, lambda s: s.lab.selection.clear(), False),
    *_moves("Left, Right", "previous or next event", "event", Key.left_arrow, Key.right_arrow),
    *_moves("Up, Down", "previous or next pair", "pair", Key.up_arrow, Key.down_arrow),
    *_moves("<[> and <]>", "previous or next solver pass", "pass", Key.left_bracket, Key.right_bracket),
    *_moves("PgUp, PgDn", "previous or next stage", "stage", Key.page_up, Key.page_down),
    Shortcut("Space", "auto-play at reading pace", Key.space, lambda s: _toggle(s.lab.debug.cursor, "auto_play"), True),
    Shortcut(
        "X",
        "look across the axis",
        Key.x,
        lambda s: s.director.look_across(s.lab.debug.cursor.entry if s.lab.debug.cursor else None),
        True,
    ),
    Shortcut(
        "O", "only the selected body's events", Key.o, lambda s: s.lab.debug.toggle_focus(s.lab.selection.name), True
    ),
    Shortcut("Esc", "step out", Key.escape, lambda s: s.lab.debug.toggle(), True),
]
MOUSE = [
    ("Click", "select a body"),
    ("Drag a body", "pull it"),
    ("Shift+drag", "carry a body, even a static one"),
    ("Drag elsewhere", "orbit"),
    ("Right-drag", "pan"),
    ("Wheel", "zoom"),
]


_MODIFIERS = int(Key.mod_mask_)  # as a plain number: flags are slow, and this is for every key in every frame
_SHIFT = int(Key.mod_shift)
_DIGITS = range(Key._0, Key._9 + 1)  # with Shift or without, since some layouts need it for them
_WHILE_WALKING = (Key.period, Key.comma, Key.i, Key.r, Key.p, Key.t, Key.f12, Key.minus, Key.equal)


def keyboard_is_free() -> bool:
    in_panels = imgui.get_io().config_flags & imgui.ConfigFlags_.nav_enable_keyboard
    return not (in_panels or imgui.get_io().want_text_input or imgui.is_popup_open("", imgui.PopupFlags_.any_popup))


def handle_keys(screen: Screen) -> None:
    if not keyboard_is_free():
        return
    inside, held = screen.lab.debug.cursor is not None, imgui.get_io().key_mods
    left_by_walker = set(_WHILE_WALKING) - set(map(at, POSITIONS))
    for shortcut in SHORTCUTS:
        key, modifiers = int(shortcut.chord) & ~_MODIFIERS, int(shortcut.chord) & _MODIFIERS
        if (
            key
            and shortcut.inside in (None, inside, "editing" if screen.editor.open and not inside else None)
            and (not screen.walking.active or key in left_by_walker or modifiers & Key.mod_ctrl)
            and modifiers == (held & ~_SHIFT if key in _DIGITS else held)
            and imgui.is_key_pressed(Key(key), shortcut.repeats)
        ):
            shortcut.action(screen)
