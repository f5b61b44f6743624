"""The keyboard: one table gives both what each key does and the list that the app shows."""

from functools import partial

from app.features.editor.gizmo import TOOLS
from app.model.debug_session import DebugSession
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from app.shell.hand import Hand
from app.shell.modes import Modes
from app.shell.panels.dialogs import Dialogs
from app.shell.panels.transport import slower
from app.ui.keyboard import DIGITS, Key, is_mac
from app.ui.shortcut import Place, Shortcut
from physics.scene.edits import SetWorld

_CTRL, _SHIFT = Key.mod_ctrl, Key.mod_shift


def _toggle(owner: object, name: str) -> None:
    setattr(owner, name, not getattr(owner, name))


def _only(place: Place, *shortcuts: Shortcut) -> list[Shortcut]:
    return [shortcut._replace(place=place) for shortcut in shortcuts]


def _anywhere(
    lab: Lab, features: Features, viewpoint: Viewpoint, modes: Modes, dialogs: Dialogs, preferences: Preferences
) -> list[Shortcut]:
    course, editing, ask = features.course, features.editor.editing, features.editor_dialogs.ask

    def predict(choice: int) -> None:
        if course.session and course.session.question.kind == "choice":
            course.session.give(choice)

    def backspace() -> None:
        """On a Mac, this is the key marked delete."""
        editing.delete() if is_mac() and editing.open and not lab.debug.cursor else course.turn(-1)

    def other_theme() -> None:
        preferences.theme = "light" if preferences.theme == "dark" else "dark"

    return [
        Shortcut("<,> and <.>", "a step back, a step on", Key.period, lab.playback.step, repeats=True),
        Shortcut("", "", Key.comma, lab.playback.step_back, repeats=True),
        Shortcut("S, Shift+S", "a stage on, a stage back", Key.s, lab.debug.step_stage, repeats=True),
        Shortcut("", "", Key.s | _SHIFT, partial(lab.debug.step_stage, -1), repeats=True),
        Shortcut("I", "step inside, or out again", Key.i, lab.debug.toggle),
        Shortcut("R", "reset", Key.r, modes.reset),
        Shortcut("F", "frame the selection, or the scene", Key.f, lambda: viewpoint.frame(lab.selection.name)),
        Shortcut("V", "look through the scene's next camera", Key.v, viewpoint.next_camera),
        Shortcut("Ctrl+O", "scenes and files", Key.o | _CTRL, partial(dialogs.ask, "Scenes")),
        Shortcut("L", "lessons and homework", Key.l, partial(dialogs.ask, "Lessons")),
        Shortcut("1 to 9", "predict, in a lesson"),
        *(Shortcut("", "", DIGITS[choice], partial(predict, choice)) for choice in range(1, 10)),
        Shortcut("Enter, Backspace", "the lesson's next or previous page", Key.enter, course.proceed),
        Shortcut("", "", Key.backspace, backspace),
        Shortcut("N", "select the next body", Key.n, lab.selection.select_next),
        Shortcut("Shift+arrows", "orbit; with Ctrl, pan; Home and End zoom"),
        Shortcut("P, T", "present to a class; the theme", Key.p, partial(_toggle, preferences, "presenting")),
        Shortcut("Shift+P", "fold the presenter's panel away", Key.p | _SHIFT, partial(_toggle, modes, "folded")),
        Shortcut("", "", Key.t, other_theme),
        Shortcut("F6", "move into the panels, and on; Esc leaves"),
        Shortcut("F12", "save a screenshot", Key.f12, partial(setattr, features.exporter, "wants_screenshot", True)),
        Shortcut("H", "this list", Key.h, partial(dialogs.ask, "Shortcuts")),
        Shortcut("Ctrl+Z, Ctrl+Y", "undo, redo", Key.z | _CTRL, partial(editing.turn, True), repeats=True),
        Shortcut("", "", Key.y | _CTRL, partial(editing.turn, False), repeats=True),
        Shortcut("", "", Key.z | _CTRL | _SHIFT, partial(editing.turn, False), repeats=True),
        Shortcut("Ctrl+S", "save; with Shift, save as", Key.s | _CTRL, partial(ask, "Save")),
        Shortcut("", "", Key.s | _CTRL | _SHIFT, partial(ask, "Save as")),
        Shortcut("Ctrl+N", "a new world", Key.n | _CTRL, lambda: lab.guard.leave_scene(partial(ask, "New world"))),
    ]


def _editing(features: Features) -> list[Shortcut]:
    editor = features.editor
    return _only(
        "editing",
        Shortcut("1, 2, 3", "move, rotate, scale, in 3D"),
        Shortcut("Digits, Tab", "type a length or an angle, from the side"),
        Shortcut("Ctrl+G", "group", Key.g | _CTRL, editor.group),
        *(Shortcut("", "", key, partial(setattr, editor.gizmo, "tool", tool)) for key, tool in zip(DIGITS[1:], TOOLS)),
        Shortcut("Ctrl+click", "choose several"),
        Shortcut("Ctrl+D", "duplicate", Key.d | _CTRL, editor.editing.duplicate),
        Shortcut("Delete", "delete", Key.delete, editor.editing.delete),
        Shortcut("", "", Key.escape, editor.put_down),
    )


def _running(lab: Lab, features: Features, viewpoint: Viewpoint, modes: Modes, hand: Hand) -> list[Shortcut]:
    def toggle_contacts() -> None:
        lab.switches.contacts ^= "show" not in lab.edits.locked

    return _only(
        "running",
        Shortcut("E", "the editor", Key.e, features.editor.toggle),
        Shortcut("W", "walk through the scene", Key.w, modes.toggle_walking),
        Shortcut("D", "split view, from outside and inside a ship", Key.d, partial(_toggle, viewpoint, "split")),
        Shortcut("Space", "play or pause", Key.space, lab.playback.toggle),
        Shortcut("<-> and <=>", "slower, faster", Key.minus, partial(slower, lab.playback, 1)),
        Shortcut("", "", Key.equal, partial(slower, lab.playback, -1)),
        Shortcut("B", "fire a ball at the pointer", Key.b, hand.fire),
        Shortcut("Arrows", "steer a body that has a drive"),
        Shortcut("A", "air drag", Key.a, lambda: lab.edits.apply(SetWorld({"air": not lab.run.world.settings.air}))),
        Shortcut("C", "show contacts", Key.c, toggle_contacts),
        Shortcut("M, Shift+M", "the Measure panel; large graphs", Key.m, partial(_toggle, features.dock, "open")),
        Shortcut("", "", Key.m | _SHIFT, features.dock.toggle_large),
        Shortcut("G", "side view, with a grid", Key.g, viewpoint.toggle_side_view),
        Shortcut("Esc", "select nothing", Key.escape, lab.selection.clear),
    )


def _moves(debug: DebugSession, keys: str, meaning: str, unit: str, back: int, forward: int) -> list[Shortcut]:
    return [
        Shortcut(keys, meaning, forward, partial(debug.move, unit, 1), repeats=True),
        Shortcut("", "", back, partial(debug.move, unit, -1), repeats=True),
    ]


def _inside(lab: Lab, features: Features) -> list[Shortcut]:
    debug = lab.debug

    def toggle_auto_play() -> None:
        if debug.cursor:
            debug.cursor.auto_play = not debug.cursor.auto_play

    def look_across() -> None:
        features.director.look_across(debug.cursor.entry if debug.cursor else None)

    return _only(
        "inside",
        *_moves(debug, "J, K", "previous or next event of the story", "story", Key.j, Key.k),
        *_moves(debug, "Left, Right", "previous or next event", "event", Key.left_arrow, Key.right_arrow),
        *_moves(debug, "Up, Down", "previous or next pair", "pair", Key.up_arrow, Key.down_arrow),
        *_moves(debug, "<[> and <]>", "previous or next solver pass", "pass", Key.left_bracket, Key.right_bracket),
        *_moves(debug, "PgUp, PgDn", "previous or next stage", "stage", Key.page_up, Key.page_down),
        Shortcut("Space", "auto-play at reading pace", Key.space, toggle_auto_play),
        Shortcut("X", "look across the axis", Key.x, look_across),
        Shortcut("O", "only the selected body's events", Key.o, lambda: debug.toggle_focus(lab.selection.name)),
        Shortcut("Esc", "step out", Key.escape, debug.leave),
    )


def all_shortcuts(
    lab: Lab,
    features: Features,
    viewpoint: Viewpoint,
    modes: Modes,
    hand: Hand,
    dialogs: Dialogs,
    preferences: Preferences,
) -> list[Shortcut]:
    return [
        *_anywhere(lab, features, viewpoint, modes, dialogs, preferences),
        *_editing(features),
        *_running(lab, features, viewpoint, modes, hand),
        *_inside(lab, features),
    ]
