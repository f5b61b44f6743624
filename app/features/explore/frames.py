"""Seeing from a moving frame: riding with a carrier, and the split view of one motion from outside and inside."""

from dataclasses import replace

import numpy as np

from app.model.lab import Lab
from app.render import palette
from app.render.camera import Camera
from app.render.renderer import Picture
from app.render.scenery import blended, turned
from app.render.sketch import Sketch
from physics.analysis.quantities import Pose
from physics.api.view import View
from physics.scene.names import WORLD
from physics.shapes.surfaces import Floats

_TRAIL = 900  # frames
_STARS = np.random.default_rng(0).normal(size=(900, 3))
_STARS /= np.linalg.norm(_STARS, axis=1, keepdims=True)


def drawn_frame(view: View, picture: Picture, name: str) -> tuple[Floats, Floats]:
    """A body's origin and axes, as it is drawn."""
    pose = blended(picture.layers[0], [number := view.number_of(name)])[0]
    return pose[:3] + turned(pose, view.bodies["origin"][number]), turned(pose, np.eye(3))


def draw_stars(sketch: Sketch, camera: Camera) -> None:
    """They keep their directions in the world, so they show any turning of the camera's frame."""
    places = np.tile(camera.eye + _STARS * 0.8 * camera.far, 2)
    for stars, size, alpha in ((places[:120], 3.2, 1.0), (places[120:], 1.8, 0.75)):
        sketch.lines(stars, palette.WHITE, size, alpha=alpha, hidden=True)


def subject_of(lab: Lab) -> tuple[str, str] | None:
    """The selected body if it is in an interior, or else the first free one that is; and its carrier."""
    rows = lab.run.view.bodies
    free = (
        [number for number in lab.run.view.unfixed().tolist() if rows["space"][number]] if lab.run.view.carriers else []
    )
    names = [lab.run.view.members[number].spec.name for number in free]
    name = lab.selection.name if lab.selection.name in names else next(iter(names), None)
    return None if name is None else (name, lab.run.world[name].inside or WORLD)


class SplitView:
    """The window's own camera looks from outside. A second one, turned like it, rides with the carrier."""

    def __init__(self, lab: Lab, outside: Camera) -> None:
        self.lab, self.outside, self.inside, self.on = lab, outside, Camera(), False

    def _trail(self, picture: Picture, camera: Camera, name: str, frame: str, title: str) -> Picture:
        view, sketch = self.lab.run.view, picture.sketch.copy()
        times, poses = self.lab.run.history.series(Pose(name, frame))
        points = poses[times < self.lab.run.world.time - 1e-6][-_TRAIL:, :3]
        origin, axes = drawn_frame(view, picture, frame)
        here = blended(picture.layers[0], [view.number_of(name)])[0, :3]
        colour = palette.ORANGE if frame == WORLD else palette.GREEN
        sketch.path([*origin + points[np.isfinite(points[:, 0])] @ axes, here], colour, 3.5)
        sketch.label(camera.shot.target + camera.axes[1] * 0.9 * camera.height, title, colour)
        return replace(picture, sketch=sketch)

    def views(self, picture: Picture) -> list[tuple[Picture, Camera]]:
        """Halves the outside camera's viewport."""
        if not self.on or (subject := subject_of(self.lab)) is None:
            return [(picture, self.outside)]
        (name, carrier), (left, top, width, height) = subject, self.outside.viewport
        self.outside.viewport, self.inside.viewport = (
            (left, top, (half := round(width / 2)), height),
            (left + half, top, width - half, height),
        )
        origin, axes = drawn_frame(self.lab.run.view, picture, carrier)
        shape = self.lab.run.view.members[self.lab.run.view.number_of(carrier)].shape
        self.inside.mount(origin, axes)
        self.inside.shot = replace(
            self.outside.shot, target=origin, height=1.25 * float(shape.half.max()) if shape else 4.0
        )
        return [
            (self._trail(picture, self.outside, name, WORLD, "From outside"), self.outside),
            (self._trail(picture, self.inside, name, carrier, f"From inside {carrier}"), self.inside),
        ]
