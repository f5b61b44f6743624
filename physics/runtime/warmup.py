"""A checkout's first launch: compile the kernels into the cache, in other processes, and report progress."""

import subprocess
import sys
import time
from functools import cache
from pathlib import Path

from physics.native import INTERPRETED, Stage, all_stages

# Stages that share kernels go to the same process: these to the first, and all others to the second.
_TOGETHER = {
    "list_colliders", "sweep", "narrow", "cast", "connect", "freeze_crowds", "plan", "catch_up", "next_slice",
    "attract", "attract_all", "meter", "check", "follow", "seat_frames", "crossings", "destination",
}  # fmt: skip
_COSTS = {"narrow": 10, "solve": 7, "impacts": 4, "connect": 3, "kick": 3}  # roughly, where most stages take 1
_STAGES = all_stages()
_GROUPS = [[stage for stage in _STAGES if (stage.name in _TOGETHER) == first] for first in (True, False)]
_intact: set[Stage] = set()


def _cached(stage: Stage) -> bool:
    if INTERPRETED or stage.shipped:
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
    """Load every stage now, so that no step pauses for one."""
    for stage in _STAGES:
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
        costs = {stage: _COSTS.get(stage.name, 1) for stage in _STAGES}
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
