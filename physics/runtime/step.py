"""One step: its stages in order, the time that each takes, and their threads."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import perf_counter

from physics.collision.broad.sweep import sweep
from physics.collision.narrow.phase import narrow
from physics.core.tuning import MAX_THREADS, THREADED_BODIES, TICKS
from physics.dynamics.connect import SOMEBODY_WOKE, connect
from physics.dynamics.correct import correct
from physics.dynamics.forces.inertial import follow
from physics.dynamics.forces.kick import kick
from physics.dynamics.impacts import impacts
from physics.dynamics.integrate import begin_step, drift
from physics.dynamics.sleep import sleep, wake
from physics.dynamics.solver import solve
from physics.dynamics.work import meter
from physics.native import Stage
from physics.runtime.storage import Storage

TIMED = ("sweep", "narrow", "islands", "impacts", "forces", "solve", "correct", "integrate", "meter", "sleep")
_SUBSTEP = (
    ("forces", kick, 0), ("solve", solve, 0), ("meter", meter, None), ("correct", correct, None),
    ("integrate", drift, None),
    ("forces", kick, 1), ("solve", solve, 1), ("meter", meter, None),
)  # fmt: skip


def default_threads() -> int:
    return min(os.cpu_count() or 1, 4)


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS, "physics")


class Pipeline:
    def __init__(self, storage: Storage, threads: int) -> None:
        if not 1 <= threads <= MAX_THREADS:
            raise ValueError(f"threads must be from 1 to {MAX_THREADS}, not {threads}")
        self.storage, self.threads = storage, threads
        self.seconds = dict.fromkeys(TIMED, 0.0)  # since the world was made
        self.steps = 0

    def step(self) -> Iterator[None]:
        """It pauses after each slice of a substep, so that a window can draw while a long step goes on."""
        root, self.steps = self.storage.quick, self.steps + 1
        active = self._run("integrate", begin_step)
        if active == 0:
            root.substep = root.substeps
            return
        threads = self.threads if active >= THREADED_BODIES and not (root.tracing or root.inertial) else 1
        for substep in range(1, root.substeps + 1):
            root.substep, ticks_left = substep, TICKS
            while ticks_left > 0:  # once, unless a hard hit cuts the substep short
                root.ticks_left = ticks_left
                ticks_left -= self._collide(threads)
                if root.bouncy:
                    self._run("impacts", impacts)
                self._share(self._advance, min(threads, root.part_count))
                yield
        root.half, root.iteration = 1, 0
        self._run("sleep", sleep)

    def _collide(self, threads: int) -> int:
        """Sweep, promote, separate and clip, then form islands. Returns the ticks that the substep may take."""
        root = self.storage.quick
        while True:
            recorded = root.event_count, root.events_lost
            if pairs := self._run("sweep", sweep):
                self.storage.reserve(pairs=pairs)
            else:
                self._share(self._narrow, threads)
                if (ticks := self._run("islands", connect)) != SOMEBODY_WOKE:
                    return ticks
            root.event_count, root.events_lost = recorded  # the trace keeps only the attempt that stands
            if not pairs:
                self._run("sleep", wake)

    def _narrow(self, thread: int, threads: int) -> None:
        narrow.run(self.storage.address, thread, threads) if thread else self._run("narrow", narrow, thread, threads)

    def _advance(self, thread: int, threads: int) -> None:
        """Kick, drift, kick, with the solver after each kick."""
        root, metered = self.storage.quick, self.storage.metered
        parts, inertial = root.part_count, root.inertial
        address, seconds = self.storage.address, self.seconds if thread == 0 else dict.fromkeys(TIMED, 0.0)
        for part in range(thread, parts, threads):
            if inertial:
                self._run("forces", follow, part)
            then = perf_counter()
            for timer, stage, half in _SUBSTEP:  # in a small scene a call to `_run` would cost as much as its stage
                if metered or stage is not meter:
                    stage.run(address, part) if half is None else stage.run(address, half, part)
                    now = perf_counter()
                    seconds[timer], then = seconds[timer] + now - then, now
        if inertial:
            self._run("forces", follow, parts)

    def _run(self, timer: str, stage: Stage, *arguments: int) -> int:
        start = perf_counter()
        result = stage.run(self.storage.address, *arguments)
        self.seconds[timer] += perf_counter() - start
        return result

    @staticmethod
    def _share(work: Callable[[int, int], None], threads: int) -> None:
        """Each thread writes rows that no other reads, so the result is the same on any number of them."""
        if threads <= 1:
            return work(0, 1)
        others = [_workers().submit(work, thread, threads) for thread in range(1, threads)]
        try:
            work(0, threads)
        finally:
            for other in others:
                other.result()
