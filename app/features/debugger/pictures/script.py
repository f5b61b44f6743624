"""Pictures of what a scene's script and rigging do: timed events, burning, ropes, breaking and sticking."""

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.features.debugger.pictures.motion import place_of
from app.render.palette import GREEN, INK, ORANGE, PURPLE, ROLES, VERMILION, YELLOW
from app.render.sketch import ring
from physics.core.vectors import length
from physics.explain.wording.phrases import distance, number


def happening(canvas: Canvas) -> None:
    data = canvas.entry.data
    event, place = canvas.recording.happenings[data.number], canvas.poses[data.b, :3]
    if event.impulse is not None:
        canvas.arrow(place, data.impulse, 1.5, ROLES["impulse"], f"J = {number(length(data.impulse))} N·s")
        return
    settings = ", ".join(f"{key} = {value}" for key, value in (event.set or {}).items())
    canvas.outline(data.b, PURPLE, 3)
    if event.remove and canvas.view.has_joint(event.remove):
        place = canvas.view.world.joint(event.remove).anchors.mean(axis=0)
    canvas.sketch.label(place, settings or f"{event.remove} is removed", PURPLE)


def burning(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.outline(data.b, ORANGE, 3)
    canvas.sketch.label(canvas.poses[data.b, :3], f"{number(data.mass)} kg − {number(data.lost)} kg", VERMILION)


def route(canvas: Canvas) -> None:
    """The span's ends, and whether it is taut."""
    data = canvas.entry.data
    ends = np.array([data.start, data.end])
    taut = data.slack <= 1e-6 * max(canvas.size, length(data.end - data.start))
    text = ("taut" if taut else f"slack {distance(data.slack)}") + f", {number(data.payout)} m/s" * bool(data.payout)
    canvas.sketch.dots(ends, YELLOW)
    canvas.sketch.label(ends[1], text, INK if taut else GREEN)


def breaking(canvas: Canvas) -> None:
    data = canvas.entry.data
    place = place_of(canvas, data)
    spokes = ring(place, canvas.toward_eye, 0.5 * canvas.size, 8)[:8] - place
    canvas.sketch.lines(np.hstack([place + 0.4 * spokes, place + spokes]), VERMILION, 3)
    canvas.sketch.label(place, f"breaks: {number(data.force)} N > {number(data.strength)} N", VERMILION)


def sticking(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.sketch.dots(data.point, PURPLE, 14)
    canvas.sketch.label(data.point, f"welded here, at {number(data.speed)} m/s", PURPLE)
