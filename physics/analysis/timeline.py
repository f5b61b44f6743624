"""A world's past: snapshots now and then, and every edit. Any frame is reached by replaying from the one before."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import copy

from physics.analysis.forerunner import Forerunner
from physics.api.world import World
from physics.explain.recording import Recording
from physics.explain.trace import recording_of
from physics.runtime.state import Snapshot
from physics.scene.edits import Edit, Revert

MEMORY_CAP = 256 * 2**20  # bytes; beyond it the oldest past is forgotten
KEYFRAME_STEPS = 20
_EDIT_BYTES = 1024  # a generous allowance for one edit


class Timeline:
    """A frame is the world after that many steps, with the edits that were made then."""

    def __init__(self, world: World, memory_cap: int = MEMORY_CAP) -> None:
        self.world, self.memory_cap = world, memory_cap
        self.last, self.forerunner = world.steps, Forerunner(world)
        self._keyframes: list[Snapshot] = [world.snapshot()]  # each is from before its frame's edits
        self._edits: dict[int, list[Edit]] = {}

    @property
    def first(self) -> int:
        return self._keyframes[0].steps

    @property
    def nbytes(self) -> int:
        made = [edit for edits in self._edits.values() for edit in edits]
        snapshots = [*self._keyframes, *(edit.snapshot for edit in made if isinstance(edit, Revert))]
        return sum(snapshot.nbytes for snapshot in snapshots) + _EDIT_BYTES * len(made)

    def apply(self, edit: Edit) -> None:
        """Make an edit in the present frame. If that lies in the past, the old future is dropped."""
        self.world.apply(edit)
        self.drop_future()
        self._edits.setdefault(self.world.steps, []).append(edit)

    def drop_future(self) -> None:
        if (now := self.world.steps) < self.last:
            del self._keyframes[self._keyframe_before(now) + 1 :]
            self._edits = {step: made for step, made in self._edits.items() if step <= now}
            self.last = now

    def step(self) -> None:
        self.world.step()
        self._arrive()

    def stepping(self) -> Iterator[None]:
        """`step`, with pauses in which the world may be drawn; or the forerunner's, if it has that step ready."""
        if not self.forerunner.hand_over():
            yield from self.world._stepping()
        self._arrive()

    def record_step(self, body: str | None = None, other: str | None = None) -> Recording:
        recording = recording_of(self.world.trace_step(body, other))
        self._arrive()
        return recording

    def preview(self, body: str | None = None, other: str | None = None) -> Recording:
        """The events of the step ahead, without taking it."""
        here = self.world.snapshot()
        try:
            return recording_of(self.world.trace_step(body, other))
        finally:
            self.world.restore(here)

    def seek(self, step: int) -> None:
        """Go to a frame, or to the nearest one that is kept."""
        step = min(max(step, self.first), self.last)
        keyframe = self._keyframes[self._keyframe_before(step)]
        if not keyframe.steps <= self.world.steps <= step:
            self.world.restore(keyframe)
            self._replay_edits()
        while self.world.steps < step:
            self.step()

    def replay(self, start: int) -> Iterator[World]:
        """Another world, in each frame from `start` to the last. This one stays where it is."""
        twin = copy(self)
        twin.world = World()
        twin.world._quiet = True
        twin.world.restore(self._keyframes[self._keyframe_before(start)])
        twin._replay_edits()
        for step in range(start, self.last + 1):
            twin.seek(step)
            yield twin.world

    def _keyframe_before(self, step: int) -> int:
        return bisect_right(self._keyframes, step, key=lambda frame: frame.steps) - 1

    def _replay_edits(self) -> None:
        for edit in self._edits.get(self.world.steps, ()):
            self.world.apply(edit)

    def _arrive(self) -> None:
        now = self.world.steps
        if now <= self.last:
            self._replay_edits()
            return
        self.last = now
        if now % KEYFRAME_STEPS == 0:
            self._keyframes.append(self.world.snapshot())
            while len(self._keyframes) > 1 and self.nbytes > self.memory_cap:
                del self._keyframes[0]
                self._edits = {step: made for step, made in self._edits.items() if step >= self.first}
