"""The sidebar's switches. Those of the world return the changes that the user has just asked for."""

from typing import Any, get_args

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.model.ghost import Ghost
from app.model.preferences import Preferences
from app.model.switches import Switches
from app.render.viewpoint import Viewpoint
from app.ui import widgets
from physics.analysis.breakpoints import Breakpoint
from physics.core.tuning import GRAVITY
from physics.scene.model import Settings

_GRAVITIES = {"Earth": 1.0, "Moon": 1.62 / GRAVITY, "A tenth": 0.1}
_SWITCHES = {
    "air": ("Air drag", "Without it the world is a vacuum (A)"),
    "gravity": ("Gravity", "Without it everything is weightless"),
    "collision": ("Collisions", "Without them bodies pass through each other"),
    "sleep": ("Sleeping", "Let islands at rest stop being simulated"),
}
_METHODS = {
    "integrator": "Integrator",
    "broad_phase": "Broad phase",
    "sweep_axis": "Sweep axis",
    "narrow_phase": "Narrow phase",
}
_DRAWINGS = {
    "contacts": ("Contacts", "Each point, its normal and its depth (C)"),
    "boxes": ("AABBs", "The world-aligned box around each collider"),
    "colliders": ("Colliders", "What touches, which need not be what is drawn"),
    "sleep": ("Asleep", "Paint sleeping bodies grey, and mark them with a Z"),
    "labels": ("Labels", "The scene's own labels"),
    "trails": ("Trails", "The paths of the moving bodies"),
}


def _options(key: str) -> tuple[str, ...]:
    return get_args(Settings.model_fields[key].annotation)


def _changes(settings: Settings, wanted: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in wanted.items() if value != getattr(settings, key)}


def world(settings: Settings) -> dict[str, Any]:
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


def what_if(settings: Settings) -> dict[str, Any]:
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
    tip = "exact: as many passes and slices as it takes. fast: trade the last digits for speed."
    wanted["effort"] = widgets.choice("Effort", settings.effort, _options("effort"), tip)
    for key, label in _METHODS.items():
        wanted[key] = widgets.choice(
            label, getattr(settings, key), _options(key), Settings.model_fields[key].description or ""
        )
    wanted["continuous"] = widgets.checkbox(
        "Continuous detection", settings.continuous, "Without it, fast bodies can tunnel"
    )
    return _changes(settings, wanted)


def comparison(ghost: Ghost | None) -> dict[str, Any] | None:
    """Returns how the ghost is to differ, or None for no ghost."""
    tip = "Start again beside a violet ghost, B, that runs the same scene under other settings"
    if not widgets.checkbox("Compare with a ghost", ghost is not None, tip):
        return None
    if ghost is None:
        return {}
    imgui.push_id("ghost")
    changes = what_if(ghost.view.world.settings)
    imgui.pop_id()
    return ghost.differences | changes


def show(switches: Switches, viewpoint: Viewpoint, has_carriers: bool) -> None:
    widgets.switch_grid(switches, _DRAWINGS)
    flat = viewpoint.camera.is_side_on
    if widgets.checkbox("Side view", flat, "A flat view with a grid, for 2D problems (G)") != flat:
        viewpoint.toggle_side_view()
    if has_carriers:
        widgets.second_column(1)
        tip = "The same motion from outside and from inside, with a trail in each frame (D)"
        viewpoint.split = widgets.checkbox("Split view", viewpoint.split, tip)


def breakpoints(points: list[Breakpoint]) -> None:
    for i, point in enumerate(list(points)):
        if widgets.button(f"{icons.ICON_FA_XMARK}##{i}", "Remove"):
            points.remove(point)
        imgui.same_line()
        widgets.wrapped(str(point))


def display(preferences: Preferences) -> None:
    preferences.presenting = widgets.checkbox("Present", preferences.presenting, "Large text, and a large scene (P)")
    preferences.theme = widgets.choice("Theme", preferences.theme, ("dark", "light"), "T")
    tip = "light suits computers with no graphics card"
    preferences.quality = widgets.choice("Quality", preferences.quality, ("auto", "high", "light"), tip)
