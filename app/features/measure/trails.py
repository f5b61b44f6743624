"""Where bodies have been: trails and strobe flashes, of this run and of earlier ones."""

import numpy as np

from app.model.earlier import EarlierRuns
from app.model.run import Run
from app.model.switches import Switches
from app.render import palette
from app.render.models import colour_of
from app.render.poses import blended
from app.render.renderer import Picture
from app.render.sketch import Sketch
from physics.analysis.quantities import Pose
from physics.core.ndarrays import Floats

_TRAIL_FRAMES, _STROBE_FRAMES, _FLASHES = 900, 12, 30
_MOST_TRAILS, _MOST_EARLIER = 16, 4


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


def draw_past(sketch: Sketch, run: Run, name: str, switches: Switches, here: Floats) -> None:
    first, poses = _frames_before(run, name)
    if switches.trail:
        _trail(sketch, poses, here, palette.GREY, 2.5)
    if switches.strobe:
        member = run.view.members[run.view.number_of(name)]
        for pose in poses[-first % _STROBE_FRAMES :: _STROBE_FRAMES][-_FLASHES:]:
            if np.isfinite(pose[0]):
                sketch.outline(member, pose, palette.BLUE, 1.5, 0.55)


def draw_earlier(sketch: Sketch, run: Run, earlier: EarlierRuns, name: str | None, switches: Switches) -> None:
    """The whole trails of earlier runs, faded. The first of each has the run's name, at its highest point."""
    numbers = run.view.unfixed()[:_MOST_EARLIER].tolist() if switches.trails else []
    numbers = [run.view.number_of(name)] * switches.trail + numbers if name else numbers
    for title, history in earlier.named():
        for i, body in enumerate(dict.fromkeys(numbers)):
            points = history.series(Pose(run.view.members[body].spec.name))[1].reshape(-1, 7)[:, :3]
            if len(points := points[np.isfinite(points[:, 0])][:: 1 + len(points) // _TRAIL_FRAMES]) > 1:
                sketch.path(points, colour_of(run.view.members[body], body), 2, alpha=0.4)
                if not i:
                    sketch.label(points[points[:, 1].argmax()], title, palette.GREY)
