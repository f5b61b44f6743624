"""The selected body's free-body diagram and motion, in the scene and in a panel. The forces are the solver's own."""

import numpy as np
from imgui_bundle import imgui

from app.model.lab import Lab
from app.render import palette
from app.render.camera import Camera
from app.render.renderer import Picture
from app.render.scenery import Switches, blended
from app.render.sketch import Sketch
from app.ui import theme, widgets
from physics import Body
from physics.analysis.quantities import Pose
from physics.core.tuning import STEP_RATE
from physics.core.vectors import axes_of
from physics.explain.shadows import placement
from physics.explain.wording.phrases import number
from physics.shapes.surfaces import Floats

_NAMES = {"linear": "inertial", "coriolis": "Coriolis", "euler": "Euler"}
_INERTIAL = ("linear", "centrifugal", "coriolis", "euler")
_TRAIL_FRAMES, _STROBE_FRAMES, _FLASHES = 900, 12, 30
_FAINT = 1e-4  # of the largest force: anything less is the solver's rounding


def acting_on(body: Body) -> dict[str, Floats]:
    forces = body.forces
    least = _FAINT * max(float(np.linalg.norm(force)) for force in forces.values())
    return {source: force for source, force in forces.items() if np.linalg.norm(force) > least}


def _arrow(
    sketch: Sketch, start: Floats, vector: Floats, scale: float, colour: palette.Colour, name: str, unit: str
) -> None:
    if (size := float(np.linalg.norm(vector))) > 1e-4:
        sketch.arrows(start, vector * scale, colour)
        sketch.label(start + vector * scale, f"{name} {number(size)} {unit}", colour, start)


def _past(sketch: Sketch, lab: Lab, name: str, switches: Switches, here: Floats) -> None:
    times, poses = lab.run.history.series(Pose(name))
    now = int(np.searchsorted(times, lab.run.world.time - 1e-6))
    if switches.trail:
        points = poses[max(now - _TRAIL_FRAMES, 0) : now, :3]
        sketch.path([*points[np.isfinite(points[:, 0])], here], palette.GREY, 2.5)
    if switches.strobe:
        member, first = (
            lab.run.view.members[lab.run.view.number_of(name)],
            -round(times[0] * STEP_RATE) % _STROBE_FRAMES,
        )
        for pose in poses[first:now:_STROBE_FRAMES][-_FLASHES:]:
            if np.isfinite(pose[0]):
                sketch.wire(placement(member, pose, True), palette.BLUE, 1.5, 0.55)


def draw_in_scene(picture: Picture, lab: Lab, switches: Switches, camera: Camera, outside: bool) -> None:
    """Seen from `outside`, there are no inertial forces."""
    name, sketch, room = lab.selection.name, picture.sketch, 0.42 * camera.shot.height
    if name is None or not np.isfinite((body := lab.run.world[name]).mass):
        return
    centre = blended(picture.layers[0], [lab.run.view.number_of(name)])[0, :3]
    if switches.trail or switches.strobe:
        _past(sketch, lab, name, switches, centre)
    forces = {source: force for source, force in acting_on(body).items() if not (outside and source in _INERTIAL)}
    if switches.forces and forces:
        scale = room / max(float(np.linalg.norm(force)) for force in forces.values())
        for source, force in forces.items():
            _arrow(sketch, centre, force, scale, palette.of_force(source), _NAMES.get(source, source), "N")
    # These arrows grow with the quantity, and level off before they leave the view.
    for shown, vector, typical, colour, symbol, unit in (
        (
            switches.velocity,
            body.velocity if outside else body._outward(body.local_velocity),
            5.0,
            palette.INK,
            "v",
            "m/s",
        ),
        (
            switches.acceleration,
            sum(forces.values(), np.zeros(3)) / body.mass if outside else body.acceleration,
            10.0,
            palette.GHOST,
            "a",
            "m/s²",
        ),
        (switches.angular_momentum, body.inertia @ body.spin, np.trace(body.inertia), palette.GREEN, "L", "kg·m²/s"),
    ):
        if shown:
            _arrow(
                sketch,
                centre,
                vector,
                1.3 * room / float(np.hypot(typical, np.linalg.norm(vector))),
                colour,
                symbol,
                unit,
            )
    if switches.centre:
        sketch.dots(centre, palette.WHITE, 9)
        sketch.dots(centre, palette.INK, 1)


def _figure(forces: dict[str, Floats], camera: Camera) -> None:
    """The body as a point, seen as the camera sees it."""
    corner, em, draw = imgui.get_cursor_screen_pos(), imgui.get_font_size(), imgui.get_window_draw_list()
    width, height = imgui.get_content_region_avail().x, 9 * em
    centre = np.array([corner.x + width / 2, corner.y + height / 2])
    scale = 3.3 * em / max((float(np.linalg.norm(force)) for force in forces.values()), default=1)
    for source, force in forces.items():
        span, colour = (
            camera.axes[:2] @ force * (scale, -scale),
            widgets.packed(theme.legible(palette.paler(palette.of_force(source), 0.25))),
        )
        way = span / max(float(np.linalg.norm(span)), 1e-9)
        tip, head = centre + span, way * min(0.6 * em, float(np.linalg.norm(span)))
        wing, size = (
            np.array([-head[1], head[0]]) / 2,
            np.array([*imgui.calc_text_size(name := _NAMES.get(source, source))]),
        )
        draw.add_line(tuple(centre), tuple(tip - head / 2), colour, 3)
        draw.add_triangle_filled(tuple(tip), tuple(tip - head + wing), tuple(tip - head - wing), colour)
        draw.add_text(tuple(tip + way * (size / 2 + 4) - size / 2), colour, name)
    draw.add_circle_filled(tuple(centre), 0.28 * em, imgui.get_color_u32(imgui.Col_.text))
    imgui.dummy((width, height))


def forces_panel(lab: Lab, camera: Camera) -> None:
    if lab.selection.name is None or not np.isfinite((body := lab.run.world[lab.selection.name]).mass):
        widgets.note("Select a moving body to see its forces.")
        return
    forces = acting_on(body)
    if lab.run.remote and not forces:
        widgets.note("A guest sees the forces on the body that the host has selected.")
        return
    if body.inside:
        widgets.note(f"In the frame of {body.inside}")
    _figure(forces, camera)
    totals = {"net force": sum(body.forces.values(), np.zeros(3)), "m·a": body.mass * body.acceleration}
    axes = np.array(axes_of(body._space.orientation))
    if imgui.begin_table("forces", 5, imgui.TableFlags_.row_bg):
        for title in ("newtons", "x", "y", "z", "size"):
            imgui.table_setup_column(title, imgui.TableColumnFlags_.width_stretch, 1.6 if title == "newtons" else 1)
        imgui.table_headers_row()
        for source, force in (forces | totals).items():
            for cell in (
                _NAMES.get(source, source),
                *(number(round(float(part), 3)) for part in (*axes @ force, np.linalg.norm(force))),
            ):
                imgui.table_next_column()
                imgui.text_unformatted(cell)
        imgui.end_table()
