"""The selected body's free-body diagram and motion, in the scene and in a panel. The forces are the solver's own."""

import math

import numpy as np
from imgui_bundle import imgui

from app.model.run import Run
from app.model.switches import Switches
from app.render import palette
from app.render.camera import Camera
from app.render.models import colour_of
from app.render.poses import blended
from app.render.renderer import Picture
from app.render.sketch import Sketch
from app.ui import theme, widgets
from physics.analysis.free_body import balance, free_body
from physics.analysis.quantities import Pose
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP
from physics.explain.wording.phrases import number

_NAMES = {"linear": "inertial", "coriolis": "Coriolis", "euler": "Euler"}
_TRAIL_FRAMES, _STROBE_FRAMES, _FLASHES = 900, 12, 30
_MOST_TRAILS = 16
_LEAST_ARROW = 1e-5  # of what is typical


def _arrow(
    sketch: Sketch,
    start: Floats,
    vector: Floats,
    scale: float,
    colour: palette.Colour,
    name: str,
    unit: str,
    least: float,
) -> None:
    if (size := float(np.linalg.norm(vector))) > least:
        sketch.arrows(start, vector * scale, colour)
        sketch.label(start + vector * scale, f"{name} {number(size)} {unit}", colour, start)


def _frames_before(run: Run, name: str) -> tuple[int, Floats]:
    """A body's poses up to the present frame, and the number of the first."""
    poses, first = run.history.series(Pose(name))[1], run.history.frames(Pose(name))[0]
    return first, poses[: max(run.world.steps - first, 0)]


def _trail(sketch: Sketch, poses: Floats, here: Floats, colour: palette.Colour, width: float) -> None:
    points = poses[-_TRAIL_FRAMES:, :3]
    sketch.path(np.vstack([points[np.isfinite(points[:, 0])], here]), colour, width)


def draw_trails(picture: Picture, run: Run) -> None:
    """Of the moving bodies, each in its own colour."""
    numbers = run.view.unfixed()[:_MOST_TRAILS]
    for body, pose in zip(numbers.tolist(), blended(picture.layers[0], numbers)):
        member = run.view.members[body]
        _trail(picture.sketch, _frames_before(run, member.spec.name)[1], pose[:3], colour_of(member, body), 1.8)


def _past(sketch: Sketch, run: Run, name: str, switches: Switches, here: Floats) -> None:
    first, poses = _frames_before(run, name)
    if switches.trail:
        _trail(sketch, poses, here, palette.GREY, 2.5)
    if switches.strobe:
        member = run.view.members[run.view.number_of(name)]
        for pose in poses[-first % _STROBE_FRAMES :: _STROBE_FRAMES][-_FLASHES:]:
            if np.isfinite(pose[0]):
                sketch.outline(member, pose, palette.BLUE, 1.5, 0.55)


def draw_in_scene(
    picture: Picture, run: Run, name: str | None, switches: Switches, camera: Camera, outside: bool
) -> None:
    """Seen from `outside`, there are no inertial forces."""
    sketch, room = picture.sketch, 0.42 * camera.shot.height
    if name is None or not np.isfinite((body := run.world[name]).mass):
        return
    centre, seen = blended(picture.layers[0], [run.view.number_of(name)])[0, :3], free_body(run.view, name, outside)
    if switches.trail or switches.strobe:
        _past(sketch, run, name, switches, centre)
    if switches.forces and seen.forces:
        scale = room / max(float(np.linalg.norm(force)) for force in seen.forces.values())
        for source, force in seen.forces.items():
            _arrow(sketch, centre, force, scale, palette.of_force(source), _NAMES.get(source, source), "N", 0.0)
    # These arrows grow with the quantity, and level off before they leave the view.
    pace = STEP / run.world.settings.time_step  # what is typical goes with the scene's time and size
    reach = camera.grid * pace
    for shown, vector, typical, colour, symbol, unit in (
        (switches.velocity, seen.velocity, 5 * reach, palette.INK, "v", "m/s"),
        (switches.acceleration, seen.acceleration, 10 * reach * pace, palette.GHOST, "a", "m/s²"),
        (
            switches.angular_momentum,
            seen.angular_momentum,
            np.trace(body.inertia) * pace,
            palette.GREEN,
            "L",
            "kg·m²/s",
        ),
    ):
        if shown:
            scale = 1.3 * room / float(np.hypot(typical, np.linalg.norm(vector)))
            _arrow(sketch, centre, vector, scale, colour, symbol, unit, _LEAST_ARROW * typical)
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


def forces_panel(run: Run, name: str | None, camera: Camera) -> None:
    if name is None or not np.isfinite((body := run.world[name]).mass):
        widgets.note("Select a moving body to see its forces.")
        return
    forces = free_body(run.view, name).forces
    if run.remote and not forces:
        widgets.note("A guest sees the forces on the body that the host has selected.")
        return
    if body.inside:
        widgets.note(f"In the frame of {body.inside}")
    _figure(forces, camera)
    rows = balance(run.view, name)
    largest = max(float(np.linalg.norm(force)) for force in rows.values())
    power = math.floor(math.log10(largest)) if 1e-12 < largest < 0.01 or 1e5 < largest < math.inf else 0
    unit = f"10^{power} N" if power else "newtons"
    if imgui.begin_table("forces", 5, imgui.TableFlags_.row_bg):
        for title in (unit, "x", "y", "z", "size"):
            imgui.table_setup_column(title, imgui.TableColumnFlags_.width_stretch, 1.6 if title == unit else 1)
        imgui.table_headers_row()
        for source, force in rows.items():
            for cell in (
                _NAMES.get(source, source),
                *(number(round(float(part) / 10.0**power, 3)) for part in (*force, np.linalg.norm(force))),
            ):
                imgui.table_next_column()
                imgui.text_unformatted(cell)
        imgui.end_table()
