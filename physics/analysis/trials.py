"""Running a scene for many values of one slider: to sweep a result, or to fit the slider to measurements."""

import math
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import cache
from threading import Event
from typing import Literal, NamedTuple

import numpy as np
import scipy  # its packages load on first use

from physics.analysis.history import MOST_FRAMES
from physics.analysis.quantities import QUANTITIES, Probe
from physics.api.world import World
from physics.core.ndarrays import Floats
from physics.scene.errors import refuse
from physics.scene.model import Scene

Result = Literal["at the end", "greatest", "least", "period", "when it first lands"]
_FIRST_GUESSES = 25


class Trial(NamedTuple):
    times: Floats
    values: Floats
    landing: int | None  # the first frame in which its subject is pushed by a contact, after one in which it is not


class SliderFit(NamedTuple):
    value: float
    error: float  # one standard deviation, from the scatter
    scatter: float  # the root mean square of the residuals


def period_of(times: Floats, values: Floats) -> float:
    """From the times at which it rises through the middle of its range. NaN if it never does so twice."""
    level = (np.nanmax(values) + np.nanmin(values)) / 2
    at = np.flatnonzero((values[:-1] < level) & (values[1:] >= level))
    rises = times[at] + (level - values[at]) / (values[at + 1] - values[at]) * (times[at + 1] - times[at])
    return float(np.diff(rises).mean()) if len(rises) > 1 else math.nan


def result_of(trial: Trial, result: Result) -> float:
    """NaN if the run has none."""
    if not np.isfinite(trial.values).any():
        return math.nan
    if result == "period":
        return period_of(trial.times, trial.values)
    if result == "when it first lands":
        return math.nan if trial.landing is None else float(trial.values[trial.landing])
    return float(
        trial.values[-1] if result == "at the end" else (np.nanmax if result == "greatest" else np.nanmin)(trial.values)
    )


def trial_world(scene: Scene) -> World:
    """One that logs nothing."""
    world = World(scene, threads=1)
    world._quiet = True
    return world


class Trials:
    """Its methods may run in a thread, and raise SceneError. Once it is stopped, they raise CancelledError."""

    def __init__(self, scene_at: Callable[[float], Scene], probe: Probe) -> None:
        self._scene_at, self._probe = scene_at, probe
        self.stopped, self.count = Event(), 0
        self.doubts: dict[float, str] = {}  # the first warning of each run that had one

    def run(self, value: float, seconds: float) -> Trial:
        world, probe, landing, touched = trial_world(self._scene_at(value)), self._probe, None, True
        if (steps := math.ceil(round(seconds / world.settings.time_step, 6))) > MOST_FRAMES:
            raise refuse(f"each run may have up to {MOST_FRAMES:,} steps; give a shorter time")
        rows, lands = [(0.0, probe.read(world))], QUANTITIES[probe.quantity].owner in ("body", "force")
        for step in range(1, steps + 1):
            if self.stopped.is_set():
                raise CancelledError
            world.step()
            rows.append((world.time, probe.read(world)))
            if lands and landing is None and probe.subject in world:
                was, touched = touched, bool(world[probe.subject].impulses["normal"].any())
                landing = step if touched and not was else None
        if world.warnings:
            self.doubts[value] = str(world.warnings[0])
        self.count += 1
        times, values = np.array(rows).T
        return Trial(times, values, landing)

    def fit(self, low: float, high: float, times: Floats, measured: Floats) -> SliderFit:
        """Least squares. The whole range is tried first, since a swing that is a period out also fits fairly well."""
        kept = np.isfinite(times + measured) & (times >= 0)
        times, measured = times[kept], measured[kept]
        if len(times) < 2 or not high > low:
            raise refuse("a fit needs two points from time 0 on, and a slider with a range")

        @cache
        def misses(value: float) -> Floats:
            return np.interp(times, *self.run(value, times.max())[:2]) - measured

        def cost(value: float) -> float:
            return float(np.nan_to_num(misses(value) @ misses(value), nan=1e300))

        guesses, gap = np.linspace(low, high, _FIRST_GUESSES, retstep=True)
        starts, close = sorted(guesses.tolist(), key=cost)[:2], {"xatol": 1e-5 * gap}
        bounds = [(max(start - gap, low), min(start + gap, high)) for start in starts]
        best = min(
            [
                starts[0],
                *(float(scipy.optimize.minimize_scalar(cost, bounds=each, options=close).x) for each in bounds),
            ],
            key=cost,
        )
        before, after = max(best - 0.01 * gap, low), min(best + 0.01 * gap, high)
        sway = float(np.linalg.norm(misses(after) - misses(before))) / (after - before)
        if not sway > 0:
            raise refuse(f"this slider doesn't change {self._probe.name}; choose another")
        self.doubts = {best: self.doubts[best]} if best in self.doubts else {}
        return SliderFit(best, math.sqrt(cost(best) / (len(times) - 1)) / sway, math.sqrt(cost(best) / len(times)))
