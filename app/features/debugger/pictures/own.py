"""Pictures of a student's answer, beside the engine's. The engine's has the ghost's colour."""

from collections.abc import Callable

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import GHOST, GREEN, GREY, SIDE_A, SIDE_B, VERMILION
from physics.core.ndarrays import Floats
from physics.explain.wording.phrases import distance, number
from physics.runtime.exercises.exercise import Call

_MOST_DRAWN = 500


def _look_at(canvas: Canvas, call: Call, rows: tuple[int, ...]) -> None:
    """An event that is about many bodies is drawn round those that it went wrong for."""
    bodies = [call.bodies[row] for row in rows if call.bodies[row]]
    movers = [body for body in bodies if not canvas.view.bodies["fixed"][body]] or bodies
    canvas.subjects, canvas.size = bodies, float(canvas.view.bodies["radius"][movers].min(initial=np.inf))
    canvas.centre, canvas.reach = canvas.poses[movers[0], :3], canvas.size
    canvas.take_in(*canvas.poses[movers, :3])
    for body, colour in zip(bodies[:2], (SIDE_A, SIDE_B)):
        if body in movers:
            canvas.sketch.label(
                canvas.poses[body, :3] - (0, 1.2 * canvas.size, 0), canvas.recording.name_of(body), colour
            )


def _both(canvas: Canvas, call: Call, start: Floats, yours: Floats, engines: Floats, texts: tuple[str, str]) -> None:
    """Two arrows to one scale, a little apart."""
    most = max(float(np.linalg.norm(yours)), float(np.linalg.norm(engines)), 1e-300)
    aside = canvas.beside((engines if engines.any() else yours + 1e-300) / most) * 0.12 * canvas.size
    for vector, colour, text, way in (
        (engines, GHOST, f"the engine's: {texts[1]}", -1),
        (yours, VERMILION if call.fault else GREEN, f"yours: {texts[0]}", 1),
    ):
        tail, span = start + aside * way, vector * (1.3 * canvas.size / most)
        canvas.sketch.arrows(tail, span, colour)
        canvas.sketch.label(tail + span + aside * 2 * way, text, colour, tail)
        canvas.take_in(tail + span)


def _sizes(unit: str, *vectors: Floats) -> tuple[str, str]:
    yours, engines = (f"{number(float(np.linalg.norm(each)))} {unit}" for each in vectors)
    return yours, engines


def _pairs(canvas: Canvas, call: Call) -> None:
    boxes = np.stack([call.inputs["lower"], call.inputs["upper"]], axis=1)
    canvas.sketch.boxes(boxes, GREY, 1, alpha=0.6, hidden=True)
    moving = canvas.view.bodies["fixed"][list(call.bodies)] == 0
    for i, j in call.answer["pairs"][:_MOST_DRAWN].tolist():
        ends = [boxes[row].mean(axis=0) for row in (i, j) if moving[row]]
        canvas.sketch.lines(ends[:1] + ends[-1:], GREEN, 3)
        canvas.sketch.dots(ends, GREEN, 7)
    if call.fault:
        _look_at(canvas, call, rows := call.fault.rows)
        for row, colour in zip(rows, (SIDE_A, SIDE_B)):
            canvas.sketch.boxes(boxes[row], colour, 3.5)
        meeting = (boxes[list(rows), 0].max(axis=0) + boxes[list(rows), 1].min(axis=0)) / 2
        missed = sorted(rows) not in call.answer["pairs"].tolist()
        canvas.sketch.label(meeting, "missed" if missed else "not a pair", VERMILION)


def _axis(canvas: Canvas, call: Call) -> None:
    """Each normal starts from the centre of the body that it would push."""
    for shape, colour in zip(canvas.entry.placements, (SIDE_A, SIDE_B)):
        canvas.sketch.wire(shape, colour, 2.5)
    yours, engines = (
        f"overlap {distance(x)}" if x >= 0 else f"gap {distance(-x)}"
        for x in (float(call.answer["overlap"]), float(call.expected["overlap"]))
    )
    _both(canvas, call, canvas.poses[canvas.lead, :3], call.answer["normal"], call.expected["normal"], (yours, engines))


def _step(canvas: Canvas, call: Call) -> None:
    """The change of velocity; or, if the position is what is wrong, how far that is from coasting."""
    _look_at(canvas, call, rows := call.fault.rows if call.fault else (0,))
    x, v, dt = call.inputs["x"][rows[0]], call.inputs["v"][rows[0]], call.inputs["dt"]
    by_place = call.fault is not None and "position" in call.fault.text
    key, start, name, unit = ("x", x + v * dt, "Δx − v·dt", "m") if by_place else ("v", v, "Δv", "m/s")
    yours, engines = call.answer[key][rows[0]] - start, call.expected[key][rows[0]] - start
    first, second = _sizes(unit, yours, engines)
    _both(canvas, call, x, yours, engines, (f"{name} = {first}", f"{name} = {second}"))


def _impulse(canvas: Canvas, call: Call) -> None:
    normal, point = call.inputs["normal"], np.array(call.point)
    yours, engines = (each["j"] * normal if "j" in each else each["total"] for each in (call.answer, call.expected))
    canvas.sketch.plane(point, normal, 0.6 * canvas.size, GREY)
    _both(canvas, call, point, yours, engines, _sizes("N·s", yours, engines))


def _rods(canvas: Canvas, call: Call) -> None:
    """The impulse on one rod's second end."""
    rods = call.inputs["rods"].tolist()
    i = call.fault.item if call.fault else 0
    _look_at(canvas, call, tuple(rods[i]))
    yours, engines = (each["impulses"][i] * call.inputs["directions"][i] for each in (call.answer, call.expected))
    end = call.bodies[rods[i][1]] or call.bodies[rods[i][0]]
    _both(canvas, call, canvas.poses[end, :3], yours, engines, _sizes("N·s", yours, engines))


_BY_ANSWER: dict[str, Callable[[Canvas, Call], None]] = {
    "pairs": _pairs, "normal": _axis, "x": _step, "j": _impulse, "total": _impulse, "impulses": _rods,
}  # fmt: skip


def answers(canvas: Canvas) -> None:
    call = canvas.recording.calls[canvas.entry.data.call]
    _BY_ANSWER[next(iter(call.answer))](canvas, call)
