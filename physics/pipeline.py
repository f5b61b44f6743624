"""One step: its stages in order, the time that each takes, and their threads."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import perf_counter

from physics.collision.narrow import narrow
from physics.collision.sweep import sweep
from physics.dynamics.connect import SOMEBODY_WOKE, connect
from physics.dynamics.correct import correct
from physics.dynamics.forces import kick
from physics.dynamics.impacts import impacts
from physics.dynamics.integrate import begin_step, drift
from physics.dynamics.sleep import sleep, wake
from physics.dynamics.solver import solve
from physics.native import Stage
from physics.storage import Storage
from physics.tuning import MAX_THREADS, THREADED_BODIES, TICKS

TIMED = ("sweep", "narrow", "islands", "impacts", "forces", "solve", "correct", "integrate", "sleep")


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
        self._parts = 1

    def step(self) -> None:
        root, run, share = self.storage.root, self._run, self._share
        active = run("integrate", begin_step)
        if active == 0:
            return
        self._choose_parts(active)
        for substep in range(1, root["substeps"] + 1):
            root["substep"], ticks_left = substep, TICKS
            while ticks_left > 0:  # once, unless a hard hit cuts the substep short
                root["ticks_left"] = ticks_left
                ticks_left -= self._collide()
                if root["bouncy"]:
                    run("impacts", impacts)
                share("forces", kick, 0)
                share("solve", solve, 0)
                share("correct", correct)
                share("integrate", drift)
                share("forces", kick, 1)
                share("solve", solve, 1)
        run("sleep", sleep)

    def _collide(self) -> int:
        """Sweep, promote, separate and clip, then form islands. Returns the ticks that the substep may take."""
        root = self.storage.root
        while True:
            recorded = root["event_count"], root["events_lost"]
            if pairs := self._run("sweep", sweep):
                self.storage.reserve(pairs=pairs)
            else:
                self._share("narrow", narrow)
                if (ticks := self._run("islands", connect)) != SOMEBODY_WOKE:
                    return ticks
            root["event_count"], root["events_lost"] = recorded  # the trace keeps only the attempt that stands
            if not pairs:
                self._run("sleep", wake)

    def _choose_parts(self, active: int) -> None:
        root = self.storage.root
        self._parts = self.threads if active >= THREADED_BODIES and not root["tracing"] else 1
        if root["parts"] != self._parts:
            root["parts"], root["repack"] = self._parts, True

    def _run(self, timer: str, stage: Stage) -> int:
        start = perf_counter()
        result = stage.run(self.storage.address)
        self.seconds[timer] += perf_counter() - start
        return result

    def _share(self, timer: str, stage: Stage, *arguments: int) -> None:
        """Run a stage whose parts touch different rows, so that the result is the same on any number of threads."""
        start, address = perf_counter(), self.storage.address
        if self._parts == 1:
            stage.run(address, *arguments, 0)
        else:
            stage.load()
            others = [_workers().submit(stage.run, address, *arguments, part) for part in range(1, self._parts)]
            stage.run(address, *arguments, 0)
            for other in others:
                other.result()
        self.seconds[timer] += perf_counter() - start
