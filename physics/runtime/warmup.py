"""The first launch: compile the kernels into the cache, in other processes, and report progress."""

import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from physics.collision import queries, zones
from physics.collision.broad import phase
from physics.core.bodies import gather_poses
from physics.dynamics import frames
from physics.dynamics.forces.gravitation import attract_all
from physics.dynamics.joints import snap
from physics.native import INTERPRETED, Stage
from physics.runtime import step

# Stages that share kernels go to the same process, each with its rough share of the time.
_GROUPS = (
    {
        phase.list_colliders: 2, phase.sweep: 3, step.narrow: 14, queries.cast: 3, step.connect: 4,
        phase.freeze_crowds: 1, step.plan: 2, step.catch_up: 1, step.next_slice: 1,
        step.attract: 1, attract_all: 1,
        step.meter: 2, step.check: 1, step.follow: 1, frames.seat_frames: 1, zones.crossings: 1, zones.destination: 1,
    },
    {
        step.begin_step: 2, step.kick: 4, step.drift: 1, step.sleep: 1, step.wake: 1,
        gather_poses: 1, step.sample_slopes: 3,
        step.solve: 10, step.correct: 3, snap.snap: 2, step.impacts: 5,
    },
)  # fmt: skip


_intact: set[Stage] = set()


def _cached(stage: Stage) -> bool:
    if INTERPRETED:
        return True
    from physics.native.compiled import cache

    if stage not in _intact and cache.read(stage.name):
        _intact.add(stage)
    return stage in _intact


def compile_group(number: int) -> None:
    for stage in _GROUPS[number]:
        if not _cached(stage):
            stage.load()


def load_stages() -> None:
    """Read every stage from the cache now, so that no step pauses for one."""
    for stage in _GROUPS[0] | _GROUPS[1]:
        stage.load()


@cache
def ensure_compiled() -> None:
    Warmup().wait()


class Warmup:
    """Starts compiling whatever the cache lacks. A stage that is still missing afterwards compiles on first use."""

    def __init__(self) -> None:
        start = (
            "import sys; sys.path.insert(0, sys.argv[1]); import physics.runtime.warmup as w;"
            " w.compile_group(int(sys.argv[2]))"
        )
        self._processes = [
            subprocess.Popen(
                [sys.executable, "-P", "-c", start, str(Path(__file__).parents[2]), str(number)],
                stdin=subprocess.DEVNULL,
            )
            for number, group in enumerate(_GROUPS)
            if not all(_cached(stage) for stage in group)
        ]

    @property
    def running(self) -> bool:
        return any(process.poll() is None for process in self._processes)

    @property
    def progress(self) -> float:
        """From 0 to 1."""
        costs = _GROUPS[0] | _GROUPS[1]
        return sum(cost for stage, cost in costs.items() if _cached(stage)) / sum(costs.values())

    def cancel(self) -> None:
        for process in self._processes:
            process.kill()
            process.wait()

    def wait(self) -> None:
        """Block until done, with a progress bar on standard error."""
        if not self._processes:
            return
        from tqdm import tqdm

        try:
            with tqdm(
                total=100, bar_format="Compiling the engine (first launch only) {percentage:3.0f}% |{bar}| {elapsed}"
            ) as bar:
                while self.running:
                    time.sleep(0.2)
                    bar.update(round(100 * self.progress) - bar.n)
        finally:
            self.cancel()
