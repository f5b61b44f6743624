"""The left panel: the scene, the world's switches, what is drawn, and the what-if settings."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, get_args

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.explore.panel import player_panel
from app.features.lessons.panel import lesson_page
from app.features.sharing.panels import class_panel
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.shell.panels.profiler import Profiler
from app.ui import widgets
from app.ui.keyboard import spelled
from physics.core.tuning import GRAVITY
from physics.scene.edits import SetWorld
from physics.scene.model import Settings

if TYPE_CHECKING:
    from app.shell.screen import Screen

_GRAVITIES = {"Earth": 1.0, "Moon": 1.62 / GRAVITY, "A tenth": 0.1}
_SWITCHES = {
    "air": ("Air drag", "Without it the world is a vacuum (A)"),
    "gravity": ("Gravity", "Without it everything is weightless"),
    "collision": ("Collisions", "Without them bodies pass through each other"),
    "sleep": ("Sleeping", "Let islands at rest stop being simulated"),
}
_DRAWINGS = {
    "contacts": ("Contacts", "Each point, its normal and its depth (C)"),
    "boxes": ("AABBs", "The world-aligned box around each collider"),
    "colliders": ("Colliders", "What touches, which need not be what is drawn"),
    "sleep": ("Asleep", "Paint sleeping bodies grey, and mark them with a Z"),
    "labels": ("Labels", "The scene's own labels"),
}
_OPEN = imgui.TreeNodeFlags_.default_open


def _options(key: str) -> tuple[str, ...]:
    return get_args(Settings.model_fields[key].annotation)


def _changes(settings: Settings, wanted: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in wanted.items() if value != getattr(settings, key)}


def _world(settings: Settings) -> dict[str, Any]:
    wanted: dict[str, Any] = {}
    for i, (key, (label, tip)) in enumerate(_SWITCHES.items()):
        widgets.second_column(i)
        wanted[key] = widgets.checkbox(label, getattr(settings, key), tip)
    for name, scale in _GRAVITIES.items():
        if widgets.button(name, f"g = {scale * GRAVITY:.3g} m/s²", on=settings.gravity_scale == scale, width=4.6):
            wanted["gravity_scale"] = scale
        imgui.same_line()
    imgui.new_line()
    shown = f"%.2f ({settings.gravity_scale * GRAVITY:.3g} m/s²)"
    dragged, scale = imgui.slider_float("Gravity scale", settings.gravity_scale, 0, 3, shown)
    if dragged:
        wanted["gravity_scale"] = round(scale, 2)
    tip = "solve: push apart. stick: jump to the origin and stay. ignore: only detect."
    wanted["on_contact"] = widgets.choice("On contact", settings.on_contact, _options("on_contact"), tip)
    return _changes(settings, wanted)


def _what_if(settings: Settings) -> dict[str, Any]:
    wanted: dict[str, Any] = {}
    wanted["warm_start"] = widgets.checkbox(
        "Warm start", settings.warm_start, "Begin each solve from the last one's impulses"
    )
    widgets.second_column(1)
    wanted["promote"] = widgets.checkbox("Promotion", settings.promote, "Without it, every collider stays an AABB")
    clamped = imgui.SliderFlags_.always_clamp
    wanted["iterations"] = imgui.slider_int(
        "Iterations", settings.iterations, 0, 32, "%d" if settings.iterations else "until converged", clamped
    )[1]
    wanted["substeps"] = imgui.slider_int("Substeps", settings.substeps, 1, 16, "%d", clamped)[1]
    tip = "split: move bodies apart. baumgarte: push them with velocity. none: leave the overlap."
    wanted["correction"] = widgets.choice("Correction", settings.correction, _options("correction"), tip)
    wanted["sweep_axis"] = widgets.choice("Sweep axis", settings.sweep_axis, _options("sweep_axis"))
    return _changes(settings, wanted)


def _comparison(lab: Lab) -> None:
    tip = "Start again beside a violet ghost, B, that runs the same scene under other settings"
    if widgets.checkbox("Compare with a ghost", lab.run.ghost is not None, tip) != (lab.run.ghost is not None):
        lab.workspace.compare(None if lab.run.ghost else {})
    if lab.run.ghost:
        imgui.push_id("ghost")
        if changes := _what_if(lab.run.ghost.view.world.settings):
            lab.workspace.compare(lab.run.ghost.differences | changes)
        imgui.pop_id()


def _room(preferences: Preferences) -> None:
    preferences.presenting = widgets.checkbox("Large text", preferences.presenting, "For presenting to a class (P)")
    preferences.theme = widgets.choice("Theme", preferences.theme, ("dark", "light"), "T")
    tip = "light suits computers with no graphics card"
    preferences.quality = widgets.choice("Quality", preferences.quality, ("auto", "high", "light"), tip)


@contextmanager
def _section(screen: Screen, title: str, control: str, at_first: bool) -> Iterator[bool]:
    """A heading, unless the lesson hides it. What the lesson locks is greyed."""
    session = screen.session
    hidden = session is not None and control in session.lesson.hide
    showing = not hidden and imgui.collapsing_header(
        f"{title}##{session is None}", _OPEN * (at_first and session is None)
    )
    imgui.begin_disabled(control in screen.lab.edits.locked)
    yield showing
    imgui.end_disabled()


def sidebar(screen: Screen, profiler: Profiler) -> None:
    lab = screen.lab
    for title, tip in (("Scenes", spelled("Presets and files (Ctrl+O)")), ("Lessons", "L"), ("Shortcuts", "H")):
        if widgets.button(title, tip, width=4.8):
            screen.dialogs.showing = title
        imgui.same_line()
    imgui.new_line()
    widgets.buttons(
        4.8,
        ("Edit", "Build or change a scene (E)", None if lab.edits.locked else screen.editor.toggle),
        ("Leave" if screen.walking.active else "Walk", "Go into the scene as a player (W)", screen.walk),
        ("Share", "Host this world for a class, or join one", lambda: screen.ask("Share")),
    )
    class_panel(screen.classroom)
    if screen.session:
        lesson_page(screen.session, screen.fonts)
    else:
        with screen.fonts.heading():
            widgets.wrapped(lab.workspace.scene.title or "Untitled scene")
        widgets.note(lab.workspace.scene.about)
    if (player := lab.run.view.player) and imgui.collapsing_header(
        f"Player##{screen.session is None}", _OPEN * (screen.session is None)
    ):
        player_panel(lab, player)
    imgui.push_item_width(-6.2 * imgui.get_font_size())
    with _section(screen, "World", "world", True) as showing:
        if showing and (changes := _world(lab.run.world.settings)):
            lab.edits.apply(SetWorld(changes))
    with _section(screen, "Show", "show", True) as showing:
        if showing:
            widgets.switch_grid(screen.switches, _DRAWINGS)
            widgets.second_column(1)
            if (
                widgets.checkbox("Side view", screen.flat, "A flat view with a grid, for 2D problems (G)")
                != screen.flat
            ):
                screen.toggle_side_view()
            if lab.run.view.carriers:
                tip = "The same motion from outside and from inside, with a trail in each frame (D)"
                screen.split.on = widgets.checkbox("Split view", screen.split.on, tip)
    with _section(screen, "What if", "what-if", False) as showing:
        if showing:
            if changes := _what_if(lab.run.world.settings):
                lab.edits.apply(SetWorld(changes))
            imgui.separator()
            _comparison(lab)
    if lab.watch.breakpoints and imgui.collapsing_header("Breakpoints", _OPEN):
        for i, point in enumerate(list(lab.watch.breakpoints)):
            if widgets.button(f"{icons.ICON_FA_XMARK}##{i}", "Remove"):
                lab.watch.breakpoints.remove(point)
            imgui.same_line()
            widgets.wrapped(str(point))
    if imgui.collapsing_header("Display"):
        _room(screen.preferences)
    if screen.session is None and imgui.collapsing_header("Profiler"):
        profiler.draw(lab)
    imgui.pop_item_width()
