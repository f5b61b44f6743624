"""What one plot shows: its quantities, and their values in this run and beside it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np

from app.model.run import Run
from physics.analysis.history import History
from physics.analysis.quantities import Probe
from physics.core.ndarrays import Floats
from physics.scene.bench import Graph

TIME = Probe("time")
_MOST_POINTS = 4000


class Series(NamedTuple):
    name: str
    unit: str
    xs: Floats
    ys: Floats
    curve: int  # which of the plot's curves it goes with, for its colour and its marker
    style: Literal["run", "ghost", "formula"] = "run"
    now: int | None = None  # the point of the present frame

    @property
    def thinned(self) -> tuple[Floats, Floats]:
        """Few enough points to draw in every frame."""
        stride = 1 + len(self.xs) // _MOST_POINTS
        return self.xs[::stride].copy(), self.ys[::stride].copy()


@dataclass
class Plot:
    x: Probe = TIME
    curves: list[Probe] = field(default_factory=list)
    formula: tuple[Floats, Floats] | None = None  # points to draw over the curves

    @classmethod
    def of(cls, graph: Graph) -> "Plot":
        return cls(Probe.of(graph.against) if graph.against else TIME, [Probe.of(curve) for curve in graph.curves])

    @property
    def timed(self) -> bool:
        return self.x == TIME

    def columns(self, history: History) -> dict[Probe, Floats]:
        """Time, the x quantity and each curve, over the frames that all of them have."""
        series = {probe: history.series(probe)[1] for probe in (TIME, self.x, *self.curves)}
        shared = min(map(len, series.values()))
        return {probe: values[len(values) - shared :] for probe, values in series.items()}

    def _of_run(self, history: History, name: str, style: Any, time: float | None) -> Iterator[Series]:
        columns = self.columns(history)
        now = None if time is None else min(int(np.searchsorted(columns[TIME], time)), len(columns[TIME]) - 1)
        for i, curve in enumerate(self.curves if len(columns[TIME]) else ()):
            yield Series(name or curve.name, curve.unit, columns[self.x], columns[curve], i, style, now)

    def series(self, run: Run) -> list[Series]:
        """In the order of drawing."""
        found = list(self._of_run(run.ghost.history, "the ghost", "ghost", run.world.time)) if run.ghost else []
        found += self._of_run(run.history, "", "run", run.world.time)
        return found + ([Series("the formula", "", *self.formula, 0, "formula")] if self.formula else [])
