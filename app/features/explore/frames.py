"""Seeing from a moving frame: the stars, and the split view of one motion from outside and inside."""

from dataclasses import replace

import numpy as np

from app.model.run import Run
from app.render import palette
from app.render.camera import Camera
from app.render.poses import blended, drawn_frame
from app.render.renderer import Picture
from app.render.sketch import Sketch
from physics.analysis.quantities import Pose
from physics.api.view import View
from physics.scene.names import WORLD

_TRAIL = 900  # frames
_STARS = np.random.default_rng(0).normal(size=(900, 3))
_STARS /= np.linalg.norm(_STARS, axis=1, keepdims=True)


def draw_stars(sketch: Sketch, camera: Camera) -> None:
    """They keep their directions in the world, so they show any turning of the camera's frame."""
    places = np.tile(camera.eye + _STARS * 0.8 * camera.far, 2)
    for stars, size, alpha in ((places[:120], 3.2, 1.0), (places[120:], 1.8, 0.75)):
        sketch.lines(stars, palette.WHITE, size, alpha=alpha, hidden=True)


def _subject_of(view: View, selected: str | None) -> tuple[str, str] | None:
    """The selected body if it is in an interior, or else the first free one that is; and its carrier."""
    rows = view.bodies
    free = [number for number in view.unfixed().tolist() if rows["space"][number]] if view.carriers else []
    names = [view.members[number].spec.name for number in free]
    name = selected if selected in names else next(iter(names), None)
    return None if name is None else (name, view.world[name].inside or WORLD)


class SplitView:
    """The window's own camera looks from outside. A second one, turned like it, rides with the carrier."""

    def __init__(self, run: Run, outside: Camera) -> None:
        self._run, self.outside, self.inside = run, outside, Camera()

    def _trail(self, picture: Picture, camera: Camera, name: str, frame: str, title: str) -> Picture:
        view, sketch = self._run.view, picture.sketch.copy()
        times, poses = self._run.history.series(Pose(name, frame))
        points = poses[times < self._run.world.time][-_TRAIL:, :3]
        origin, axes = drawn_frame(view, picture, frame)
        here = blended(picture.layers[0], [view.number_of(name)])[0, :3]
        colour = palette.ORANGE if frame == WORLD else palette.GREEN
        sketch.path([*origin + points[np.isfinite(points[:, 0])] @ axes, here], colour, 3.5)
        sketch.label(camera.shot.target + camera.axes[1] * 0.9 * camera.height, title, colour)
        return replace(picture, sketch=sketch)

    def views(self, picture: Picture, selected: str | None) -> list[tuple[Picture, Camera]]:
        """Halves the outside camera's viewport."""
        if (subject := _subject_of(self._run.view, selected)) is None:
            return [(picture, self.outside)]
        (name, carrier), (left, top, width, height) = subject, self.outside.viewport
        self.outside.viewport, self.inside.viewport = (
            (left, top, (half := round(width / 2)), height),
            (left + half, top, width - half, height),
        )
        origin, axes = drawn_frame(self._run.view, picture, carrier)
        shape = self._run.view.members[self._run.view.number_of(carrier)].shape
        self.inside.mount(origin, axes)
        self.inside.shot = replace(
            self.outside.shot, target=origin, height=1.25 * float(shape.half.max()) if shape else 4.0
        )
        return [
            (self._trail(picture, self.outside, name, WORLD, "From outside"), self.outside),
            (self._trail(picture, self.inside, name, carrier, f"From inside {carrier}"), self.inside),
        ]
