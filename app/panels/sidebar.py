"""The left panel: the scene, the world's switches, what is drawn, and the what-if settings."""

from typing import Any, get_args

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.lab import Lab
from app.panels import widgets
from app.panels.dialogs import Dialogs
from app.panels.profiler import Profiler
from app.panels.theme import Fonts
from app.render.renderer import QUALITIES, Renderer
from app.render.scenery import Switches
from physics.edits import SetWorld
from physics.scene.model import Settings
from physics.tuning import GRAVITY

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
    "sleep": ("Asleep", "Paint sleeping bodies grey"),
    "labels": ("Labels", "The scene's own labels"),
}
_OPEN = imgui.TreeNodeFlags_.default_open


def _second_column(index: int) -> None:
    if index % 2:
        imgui.same_line(0.52 * imgui.get_window_width())


def _options(key: str) -> tuple[str, ...]:
    return get_args(Settings.model_fields[key].annotation)


def _changes(settings: Settings, wanted: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in wanted.items() if value != getattr(settings, key)}


def _world(settings: Settings) -> dict[str, Any]:
    wanted: dict[str, Any] = {}
    for i, (key, (label, tip)) in enumerate(_SWITCHES.items()):
        _second_column(i)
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
    _second_column(1)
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
    if widgets.checkbox("Compare with a ghost", lab.ghost is not None, tip) != (lab.ghost is not None):
        lab.compare(None if lab.ghost else {})
    if lab.ghost:
        imgui.push_id("ghost")
        if changes := _what_if(lab.ghost.view.world.settings):
            lab.compare(lab.ghost.differences | changes)
        imgui.pop_id()


def sidebar(
    lab: Lab, switches: Switches, renderer: Renderer, dialogs: Dialogs, profiler: Profiler, fonts: Fonts
) -> None:
    if widgets.button(f"{icons.ICON_FA_FOLDER_OPEN}  Scenes", "Choose a preset or open a file (Ctrl+O)", width=7.2):
        dialogs.showing = "Scenes"
    imgui.same_line()
    if widgets.button(f"{icons.ICON_FA_KEYBOARD}  Shortcuts", "H", width=7.2):
        dialogs.showing = "Shortcuts"
    with fonts.heading():
        widgets.wrapped(lab.scene.title or "Untitled scene")
    if lab.scene.about:
        widgets.note(lab.scene.about)
    imgui.push_item_width(-6.2 * imgui.get_font_size())
    if imgui.collapsing_header("World", _OPEN) and (changes := _world(lab.world.settings)):
        lab.apply(SetWorld(changes))
    if imgui.collapsing_header("Show", _OPEN):
        for i, (key, (label, tip)) in enumerate(_DRAWINGS.items()):
            _second_column(i)
            setattr(switches, key, widgets.checkbox(label, getattr(switches, key), tip))
        renderer.quality = widgets.choice(
            "Quality", renderer.quality, list(QUALITIES), "light suits computers with no graphics card"
        )
    if imgui.collapsing_header("What if"):
        if changes := _what_if(lab.world.settings):
            lab.apply(SetWorld(changes))
        imgui.separator()
        _comparison(lab)
    if lab.breakpoints and imgui.collapsing_header("Breakpoints", _OPEN):
        for i, point in enumerate(list(lab.breakpoints)):
            if widgets.button(f"{icons.ICON_FA_XMARK}##{i}", "Remove"):
                lab.breakpoints.remove(point)
            imgui.same_line()
            widgets.wrapped(str(point))
    if imgui.collapsing_header("Profiler"):
        profiler.draw(lab)
    imgui.pop_item_width()
