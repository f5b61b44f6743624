"""What a flat side view adds: graph paper, and the ground in cross-section."""

import math

import numpy as np

from app.render import palette
from app.render.camera import Camera
from app.render.poses import blended, turned
from app.render.renderer import Picture
from app.render.sketch import Label, Sketch
from app.render.spacing import round_step
from physics.api.view import View
from physics.core.records.shapes import Form
from physics.scene.solids import ShapeKind

_UNITS = ((1e9, "million km", 1e9), (1e3, "km", 1e3), (0.05, "m", 1.0), (1e-4, "mm", 1e-3))  # from a spacing up
_LABELLED = 260  # pixels of height, below which the numbers would hide the scene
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


def cut_tracks(picture: Picture, view: View) -> None:
    """Edge on, a track would vanish, or hide what rides in it. Draw its curve, and let the rest be seen through."""
    rows, layer = view.bodies, picture.layers[0]
    for number in view.shapes["body"][view.shapes["form"] == Form.MESH].tolist():
        if (shape := view.members[number].shape) and shape.kind == ShapeKind.TRACK and layer.tints[number, 3] > 0:
            pose, layer.tints[number, 3] = blended(layer, [number])[0], min(layer.tints[number, 3], 0.25)
            for side in (1, -1)[: 1 + shape.track.curve.revolved]:
                points = shape.track.pieces["a"] * (side, 1, 1) + rows["origin"][number]
                picture.sketch.path(pose[:3] + turned(pose, points), palette.INK, 3, hidden=True)


def round_length(metres: float, spacing: float) -> str:
    """In a unit that suits a grid's spacing."""
    unit, size = next(((unit, size) for least, unit, size in _UNITS if spacing >= least), ("µm", 1e-6))
    return f"{metres / size:g} {unit}"


def draw_grid(sketch: Sketch, camera: Camera) -> None:
    """Lines on the plane z = 0, at a round spacing that suits the zoom, and numbered."""
    centre, half = camera.shot.target[:2], camera.height * np.array([camera.viewport[2] / camera.viewport[3], 1])
    spacing = round_step(half[1] / 3.2)
    low, high = centre - half, centre + half
    for axis in (0, 1):
        for i in range(math.ceil(low[axis] / spacing), math.floor(high[axis] / spacing) + 1):
            ends = np.array([[*low, 0], [*high, 0]])
            ends[:, axis] = i * spacing
            sketch.lines(ends, palette.GREY, 1.8 if i == 0 else 1, alpha=0.45, hidden=True)
            ends[0, 1 - axis] += 0.02 * half[1]
            if i % 2 == 0 and camera.viewport[3] > _LABELLED:
                text = f"{'xy'[axis]} = {round_length(i * spacing, spacing)}"
                sketch.labels.append(Label(ends[0], text, palette.GREY, None, steady=True))
