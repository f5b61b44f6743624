"""What a flat side view adds: graph paper, and the ground in cross-section."""

import math

import numpy as np

from app.render import palette
from app.render.camera import Camera
from app.render.renderer import Picture
from app.render.sketch import Sketch
from physics.api.view import View
from physics.core.records.shapes import Form

_WIDE = 5.0  # m, from its middle toward the camera


def cut_ground(picture: Picture, view: View) -> None:
    """A wide floor reaches behind the camera, and edge on it would vanish. Draw its cross-section in its place."""
    rows, shapes, layer = view.bodies, view.shapes, picture.layers[0]
    for shape in shapes[(shapes["form"] == Form.BOX) & (shapes["half"][:, 2] > _WIDE)]:
        number = shape["body"]
        if not rows["fixed"][number] or rows["space"][number] or layer.tints[number, 3] <= 0:
            continue
        corners = np.array([(-1, -1, 0), (1, -1, 0), (1, 1, 0), (-1, 1, 0)]) * shape["half"]
        picture.sketch.face(rows["position"][number] + corners @ rows["axes"][number], palette.GREY, 0.45, 1.5)
        layer.tints[number, 3] = 0


def draw_grid(sketch: Sketch, camera: Camera) -> None:
    """Lines on the plane z = 0, at a round spacing that suits the zoom, numbered in metres."""
    centre, half = camera.shot.target[:2], camera.height * np.array([camera.viewport[2] / camera.viewport[3], 1])
    decade = 10.0 ** math.floor(math.log10(half[1] / 2))
    spacing = decade * max(factor for factor in (1, 2, 5) if factor * decade <= half[1] / 2 * 1.001)
    low, high = centre - half, centre + half
    for axis in (0, 1):
        for i in range(math.ceil(low[axis] / spacing), math.floor(high[axis] / spacing) + 1):
            ends = np.array([[*low, 0], [*high, 0]])
            ends[:, axis] = i * spacing
            sketch.lines(ends, palette.GREY, 1.8 if i == 0 else 1, alpha=0.45, hidden=True)
            ends[0, 1 - axis] += 0.02 * half[1]
            if i % 2 == 0:
                sketch.label(ends[0], f"{'xy'[axis]} = {i * spacing:g} m", palette.GREY)
