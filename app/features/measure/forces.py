"""The Forces section: the body as a point, its forces resolved beside m·a, and their torques beside I·α."""

import math
from collections.abc import Callable

import numpy as np
from imgui_bundle import imgui

from app.features.measure.diagram import CENTRE, ORIGIN, Diagram, facing
from app.features.measure.rounding import decimals
from app.model.run import Run
from app.model.switches import Switches
from app.render import palette
from app.render.camera import Camera
from app.ui import theme, widgets
from physics.analysis.free_body import FreeBody, axes_for, balance, free_body, moments
from physics.analysis.quantities import Probe
from physics.core.ndarrays import Floats
from physics.explain.wording.phrases import number
from physics.runtime.force import Force
from physics.runtime.free_body import INERTIAL
from physics.scene.bench import Axes
from physics.scene.names import PLAYER

_AXES: dict[str, Axes] = {
    "level": "level",
    "along the slope": "slope",
    "along the velocity": "velocity",
    "turned": "turned",
}
_WAYS = {
    "particle": ("As a particle", "Draw every force from the centre"),
    "components": ("Components", "Draw each force's parts along the axes"),
    "torques": ("Torques", "Lever arms and torques about a pivot"),
}


def _ink(kind: str) -> palette.Colour:
    return palette.paler(palette.of_force(kind), 0.3)


def _spoke(centre: Floats, span: Floats, text: str, colour: int, width: float) -> None:
    draw, em, reach = imgui.get_window_draw_list(), imgui.get_font_size(), float(np.linalg.norm(span))
    way = span / max(reach, 1e-9)
    tip, head = centre + span, way * min(0.2 * width * em, reach)
    wing, size = np.array([-head[1], head[0]]) / 2, np.array([*imgui.calc_text_size(text)])
    draw.add_line(tuple(centre), tuple(tip - head / 2), colour, width * em / 16)
    draw.add_triangle_filled(tuple(tip), tuple(tip - head + wing), tuple(tip - head - wing), colour)
    draw.add_text(tuple(centre + way * (max(reach, 0.5 * em) + 0.55 * em) - size / 2), colour, text)


def _figure(forces: list[Force], axes: Floats, camera: Camera) -> None:
    """As the camera sees it. Each arrow has the number of its row."""
    corner, em = imgui.get_cursor_screen_pos(), imgui.get_font_size()
    width, height, flat = imgui.get_content_region_avail().x, 7.6 * em, camera.axes[:2] * [[1], [-1]]
    centre = np.array([corner.x + width / 2, corner.y + height / 2])
    for name, axis in zip("xyz", axes):
        if np.linalg.norm(flat @ axis) > 0.4:
            grey = imgui.get_color_u32(imgui.Col_.text_disabled)
            _spoke(centre - (width / 2 - 2.6 * em, 0), flat @ axis * 1.5 * em, name, grey, 1.5)
    scale = 2.8 * em / (max((float(np.linalg.norm(each.force)) for each in forces), default=0) or 1)
    ways: list[Floats] = []
    for i, each in enumerate(forces, 1):
        span = flat @ each.force
        way = span / (np.linalg.norm(span) or 1)
        alike = sum(way @ other > 0.95 for other in ways)  # arrows that would hide one another stand side by side
        ways.append(way)
        _spoke(
            centre + 0.9 * em * alike * np.array([way[1], -way[0]]),
            span * scale,
            str(i),
            widgets.packed(theme.legible(_ink(each.kind))),
            3,
        )
    imgui.get_window_draw_list().add_circle_filled(tuple(centre), 0.25 * em, imgui.get_color_u32(imgui.Col_.text))
    imgui.dummy((width, height))


def _scaled(values: list[float], unit: str) -> tuple[str, Callable[[float], str]]:
    """A unit with a power of ten if the values need one, and how to write a value in it."""
    largest = max(map(abs, values), default=0.0)
    power = math.floor(math.log10(largest)) if 1e-12 < largest < 0.01 or 1e5 < largest < math.inf else 0
    places = decimals(largest / 10.0**power, 3) - (largest >= 100 and not power)
    return f"10^{power} {unit}" if power else unit, lambda value: number(round(value / 10.0**power, places) + 0.0)


def _table(name: str, titles: list[str], rows: list[list[str]], forces: list[Force], chosen: str) -> int | None:
    """Its first rows are those of the forces. Returns the one that was clicked."""
    clicked, flags, em = None, imgui.TableColumnFlags_, imgui.get_font_size()
    if imgui.begin_table(name, len(titles), imgui.TableFlags_.row_bg):
        for i, title in enumerate(titles):
            imgui.table_setup_column(title, flags.width_fixed if i else flags.width_stretch, 2.9 * em * bool(i))
        imgui.table_headers_row()
        for i, (label, *cells) in enumerate(rows):
            imgui.table_next_column()
            if i < len(forces):
                label, room = f"{i + 1}. {label}", imgui.get_content_region_avail().x
                size, corner = (0, imgui.calc_text_size(label, wrap_width=room).y), imgui.get_cursor_pos()
                if imgui.selectable(f"##{i}", forces[i].label == chosen, imgui.SelectableFlags_.span_all_columns, size)[
                    0
                ]:
                    clicked = i
                imgui.set_cursor_pos(corner)
            widgets.wrapped(label, _ink(forces[i].kind) if i < len(forces) else None)
            for cell in cells:
                imgui.table_next_column()
                imgui.text_unformatted(cell)
        imgui.end_table()
    return clicked


def _resolved(diagram: Diagram, seen: FreeBody, axes: Floats) -> None:
    rows = balance(seen, axes)
    unit, written = _scaled([float(np.linalg.norm(force)) for _, force in rows], "N")
    shown = [i for i in range(3) if i < 2 or any(written(force[i]) != "0" for _, force in rows)]
    cells = [[label, *map(written, (*force[shown], float(np.linalg.norm(force))))] for label, force in rows]
    titles = [f"force ({unit})", *("xyz"[i] for i in shown), "size"]
    if (clicked := _table("forces", titles, cells, seen.forces, diagram.paired)) is not None:
        diagram.paired = seen.forces[clicked].label * (seen.forces[clicked].label != diagram.paired)


def _torques(diagram: Diagram, run: Run, name: str, seen: FreeBody, camera: Camera) -> None:
    places = {CENTRE: CENTRE, f"the {ORIGIN}": ORIGIN} | {
        f"where {each.label} acts": each.label for each in seen.forces
    }
    present = next((text for text, pivot in places.items() if pivot == diagram.pivot), CENTRE)
    if (picked := widgets.text_choice("Pivot", present, list(places))) != present:
        diagram.pivot = places[picked]
    axis_name, axis = facing(seen, camera)
    found = moments(seen, diagram.pivot_of(run, name, seen), axis)
    unit, written = _scaled([lever.torque for lever in found.levers], "N·m")
    arm_unit, arm = _scaled(arms := [float(np.linalg.norm(lever.arm)) for lever in found.levers], "m")
    rows = [[each.label, arm(d), written(lever.torque)] for each, d, lever in zip(seen.forces, arms, found.levers)]
    rows += [[label, "", written(value)] for label, value in ({"net torque": found.net} | found.effects).items()]
    _table("torques", ["torque", f"d ({arm_unit})", f"τ ({unit})"], rows, seen.forces, "")
    about = "the centre of mass" if "r × m·a" in found.effects else "the pivot"
    widgets.note(
        f"About {axis_name}, anticlockwise. I = {number(found.inertia)} kg·m² about {about}, and"
        f" α = {number(round(found.alpha, decimals(abs(found.alpha) + 1e-3, 3)))} rad/s²."
    )


def third_law(name: str, force: Force) -> str:
    if force.kind in INERTIAL:
        return f"The {force.label} has no partner: nothing exerts it. It comes from the frame's own motion."
    size, partner = number(float(np.linalg.norm(force.force))), force.partner or "whatever applies it"
    return f"Its third-law partner: {name} exerts {size} N on {partner}, the opposite way."


def forces_panel(diagram: Diagram, run: Run, name: str | None, switches: Switches, camera: Camera) -> Probe | None:
    """Returns a force that is to be plotted."""
    if name is None or name == PLAYER or math.isinf(run.world[name].mass):
        widgets.note("The player's motor moves it." if name == PLAYER else "Select a moving body to see its forces.")
        return None
    seen = free_body(run.view, name)
    if not seen.forces and (run.remote or not run.world.steps):
        widgets.note("The host has sent no forces for it." if run.world.steps else "Take a step to see its forces.")
        return None
    if inside := run.world[name].inside:
        widgets.note(f"In the frame of {inside}")
    _figure(seen.forces, axes := axes_for(seen, diagram.axes, diagram.degrees), camera)
    _resolved(diagram, seen, axes)
    wanted = None
    if paired := next((each for each in seen.forces if each.label == diagram.paired), None):
        widgets.wrapped(third_law(name, paired))
        wanted = Probe("force", name, paired.label) if widgets.button("Plot this force") else None
    else:
        widgets.note("Click a force for its third-law partner.")
    imgui.push_item_width(-3 * imgui.get_font_size())
    diagram.axes = _AXES[widgets.choice("Axes", next(k for k, v in _AXES.items() if v == diagram.axes), list(_AXES))]
    if diagram.axes == "turned":
        diagram.degrees = imgui.slider_float("By", diagram.degrees, -90, 90, "%.0f°", imgui.SliderFlags_.always_clamp)[
            1
        ]
    widgets.switch_grid(switches, _WAYS)
    if switches.torques:
        _torques(diagram, run, name, seen, camera)
    imgui.pop_item_width()
    return wanted
