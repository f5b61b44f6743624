"""Pictures of the player's four phases, and of a body crossing between spaces."""

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import BLUE, GREEN, GREY, INK, PURPLE, SIDE_B, YELLOW
from physics.core.vectors import length
from physics.explain.wording.phrases import distance, number


def _centre(canvas: Canvas) -> np.ndarray:
    data = canvas.entry.data
    canvas.poses[data.b, :3] = data.centre
    canvas.centre = np.array(data.centre)
    canvas.take_in(canvas.centre + (0, 1.2 * canvas.size, 0))
    return np.array(data.centre)


def probe(canvas: Canvas) -> None:
    data, centre = canvas.entry.data, _centre(canvas)
    feet = centre - np.array(data.direction) * canvas.size
    canvas.outline(data.b, BLUE, 2)
    if data.ground:
        canvas.sketch.plane(feet, data.direction, 0.7 * canvas.size, GREEN)
        canvas.arrow(feet, data.direction, 0.8, GREEN, f"ground, μ = {number(data.friction)}")
    else:
        canvas.sketch.label(feet, "no ground")


def attempt(canvas: Canvas) -> None:
    data, centre = canvas.entry.data, _centre(canvas)
    if length(data.move) > 0:
        canvas.arrow(centre + (0, 0.5 * canvas.size, 0), data.move, length(data.move), GREY, "request")
    canvas.arrow(
        centre, data.travel, 1.5 * (length(data.travel) > 1e-9), PURPLE, f"Δx = {distance(length(data.travel))}"
    )


def apply(canvas: Canvas) -> None:
    data, centre = canvas.entry.data, _centre(canvas)
    canvas.outline(data.b, GREY, 2, np.array([*centre - data.travel, *canvas.poses[data.b, 3:]]))
    scale = 1.5 / max(length(data.wanted), length(data.travel), 1e-6)
    canvas.arrow(centre, data.wanted, scale * length(data.wanted), PURPLE, "asked")
    canvas.arrow(centre, data.travel, scale * length(data.travel), SIDE_B, f"moved {distance(length(data.travel))}")


def finalize(canvas: Canvas) -> None:
    data, centre = canvas.entry.data, _centre(canvas)
    canvas.arrow(
        centre, data.velocity, min(length(data.velocity), 1.5), INK, f"v = {number(length(data.velocity))} m/s"
    )


def cross(canvas: Canvas) -> None:
    data = canvas.entry.data
    canvas.sketch.dots(canvas.poses[data.b, :3], YELLOW)
    canvas.arrow(
        canvas.poses[data.b, :3], data.velocity, 1.5, INK, f"{number(length(data.velocity))} m/s in this frame"
    )
