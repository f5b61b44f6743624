"""The breakpoints that are set, and taking a step while watching for them."""

from dataclasses import dataclass

from app.model.run import Run
from physics.analysis.breakpoints import Breakpoint, pairs_in_touch
from physics.explain.recording import Recording


@dataclass(frozen=True)
class Halt:
    """A breakpoint, and the event that met it."""

    point: Breakpoint
    recording: Recording
    index: int
    focus: tuple[str, ...]


class Watch:
    def __init__(self, run: Run) -> None:
        self._run = run
        self.breakpoints: list[Breakpoint] = []
        self._excused = -1  # a frame

    @property
    def armed(self) -> bool:
        return bool(self.breakpoints) and self._run.world.steps != self._excused

    def add(self, point: Breakpoint) -> None:
        if point not in self.breakpoints:
            self.breakpoints.append(point)

    def excuse_next_step(self) -> None:
        """So that playing on from a breakpoint doesn't stop at the same event again."""
        self._excused = self._run.world.steps

    def rearm(self) -> None:
        self._excused = -1

    def step(self) -> Halt | None:
        """Take a step, and find the first of its events that meets a breakpoint."""
        run, points = self._run, self.breakpoints
        touching, bodies = pairs_in_touch(run.view), {point.body for point in points}
        focus = tuple(name for name in bodies if len(bodies) == 1 and name in run.world)
        recording = run.timeline.record_step(*focus)
        found = ((point, point.first_in(recording, touching)) for point in points)
        halts = [Halt(point, recording, index, focus) for point, index in found if index is not None]
        return min(halts, key=lambda halt: halt.index, default=None)
