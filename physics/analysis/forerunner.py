"""A large world's next steps, taken on another thread while the world itself stands still to be drawn."""

import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from physics.api.world import World
from physics.core.tuning import BODIES_AHEAD
from physics.runtime.state import Snapshot

_MOST_STEPS, _MOST_BYTES = 8, 128 * 2**20  # that are kept ready


class _Taken(NamedTuple):
    after: Snapshot
    seconds: dict[str, float]  # by stage
    passes: np.ndarray  # of each island, which no snapshot holds


def _take_step(twin: World, start: Snapshot | None = None) -> _Taken:
    if start:
        twin.restore(start)
    storage, stepper = twin._state.storage, twin._stepper
    stepper.time_stages()
    stepper.seconds.update(dict.fromkeys(stepper.seconds, 0.0))
    twin.step()
    passes = storage["islands.batches"]["passes"][: storage.w.islands.batch_count].copy()
    return _Taken(twin.snapshot(), dict(stepper.seconds), passes)


class Forerunner:
    """A twin goes ahead, and the world becomes each of its snapshots in turn. Any change to the world voids them."""

    def __init__(self, world: World) -> None:
        self._world, self._state = world, world._state
        self._thread = ThreadPoolExecutor(1, "forerunner")
        self._twin: World | None = None
        self._ahead: deque[Future[_Taken]] = deque()
        self._depth, self._edition = 1, self._state.edition
        self._start = self._here  # what the first of the steps ahead starts from

    @property
    def _here(self) -> tuple[int, int]:
        return self._state.steps, self._state.edition

    @property
    def _is_worthwhile(self) -> bool:
        """A player and Python functions live outside the snapshots, so they keep a world on its own thread."""
        state = self._state
        return state.storage.w.active.body_count > BODIES_AHEAD and not (state.player or state.deputy.engaged)

    def is_busy(self) -> bool:
        """Whether the next step is on its way, and so should be waited for. It sets the twin going if need be.

        While changes keep coming, as in a drag, the twin would never finish a step, so it is not started.
        """
        changed, self._edition = self._edition != self._state.edition, self._state.edition
        if self._start != self._here or not self._is_worthwhile:
            self._give_up()
        if not self._ahead and not changed and self._is_worthwhile:
            self._set_out()
        return bool(self._ahead) and not self._ahead[0].done()

    def hand_over(self) -> bool:
        """Bring the world one step on, if that step is ready."""
        if self._start != self._here:
            self._give_up()
        if not (self._ahead and self._ahead[0].done()):
            return False
        world, taken, known = self._world, self._ahead.popleft().result(), len(self._state.troubles)
        world.restore(taken.after)
        self._state.storage["islands.batches"]["passes"][: len(taken.passes)] = taken.passes
        world._stepper.steps += 1
        for stage, seconds in taken.seconds.items():
            world._stepper.seconds[stage] += seconds
        world._report(known)
        self._start, self._edition = self._here, self._state.edition
        self._top_up()
        return True

    def _set_out(self) -> None:
        if self._twin is None:
            self._twin = World(threads=max(min(self._world._stepper.threads, (os.cpu_count() or 1) - 1), 1))
            self._twin._quiet = True
        here, self._start = self._world.snapshot(), self._here
        self._depth = min(max(_MOST_BYTES // here.nbytes, 2), _MOST_STEPS)
        self._ahead.append(self._thread.submit(_take_step, self._twin, here))
        self._top_up()

    def _top_up(self) -> None:
        while self._twin and len(self._ahead) < self._depth:
            self._ahead.append(self._thread.submit(_take_step, self._twin))

    def _give_up(self) -> None:
        while self._ahead:
            self._ahead.pop().cancel()
