"""What one plot shows: its quantities, and their values in this run and beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Any, Literal, NamedTuple

import numpy as np

from app.model.run import Run
from physics.analysis.history import History
from physics.analysis.quantities import Probe
from physics.core.ndarrays import Floats
from physics.scene.bench import Graph, Measured, Tool
from physics.scene.parts import validate

TIME = Probe("time")
_MOST_POINTS = 4000


class Series(NamedTuple):
    name: str
    unit: str
    xs: Floats
    ys: Floats
    curve: int  # which of the plot's curves it goes with, for its colour and its marker
    style: Literal["run", "ghost", "earlier", "formula", "measured"] = "run"
    now: int | None = None  # the point of the present frame
    tag: str = ""  # an earlier run's letter

    @property
    def present(self) -> float:
        """Its value in this frame, without the rounding's noise."""
        value = float(self.ys[self.now])
        return 0.0 if abs(value) < 1e-9 * np.abs(np.nan_to_num(self.ys)).max() else value

    @property
    def thinned(self) -> tuple[Floats, Floats]:
        """Few enough points to draw in every frame."""
        stride = 1 + len(self.xs) // _MOST_POINTS
        return self.xs[::stride].copy(), self.ys[::stride].copy()


@dataclass
class Reading:
    """What is read off a plot, and where."""

    tool: Tool = "none"
    span: tuple[float, float] | None = None  # from where the mouse was pressed to where it was let go; or else all


@dataclass
class Plot:
    x: Probe = TIME
    curves: list[Probe] = field(default_factory=list)
    formula: tuple[Floats, Floats] | None = None  # points to draw over the curves
    law: str = ""  # that gives them
    measured: Measured | None = None  # of the first curve
    reading: Reading = field(default_factory=Reading)

    @classmethod
    def of(cls, graph: Graph) -> "Plot":
        x, curves = Probe.of(graph.against) if graph.against else TIME, [Probe.of(curve) for curve in graph.curves]
        return cls(x, curves, measured=graph.measured, reading=Reading(graph.tool, graph.range))

    @property
    def graph(self) -> Graph:
        """As a scene keeps it."""
        span = self.reading.span if self.reading.tool != "none" else None
        return validate(Graph, {
            "curves": [curve.curve for curve in self.curves],
            "against": None if self.timed else self.x.curve,
            "tool": None if self.reading.tool == "none" else self.reading.tool,
            "range": span,
            "measured": self.measured,
        })  # fmt: skip

    @property
    def measured_points(self) -> tuple[Floats, Floats]:
        xs, ys = (np.array(self.measured.points) + self.measured.shift).T if self.measured else np.zeros((2, 0))
        return xs.copy(), ys.copy()

    @property
    def timed(self) -> bool:
        return self.x == TIME

    def columns(self, history: History) -> dict[Probe, Floats]:
        """Time, the x quantity and each curve, over the frames that all of them have."""
        series = {probe: history.series(probe)[1] for probe in (TIME, self.x, *self.curves)}
        for probe, values in series.items():
            if probe.is_mean and len(values) > 1 and history.frames(probe)[0] == 0:  # no step comes before the start
                series[probe] = np.concatenate([values[1:2], values[1:]])
        shared = min(map(len, series.values()))
        return {probe: values[len(values) - shared :] for probe, values in series.items()}

    def _of_run(self, history: History, name: str, style: Any, time: float | None) -> Iterator[Series]:
        columns = self.columns(history)
        now = None if time is None else min(int(np.searchsorted(columns[TIME], time)), len(columns[TIME]) - 1)
        for i, curve in enumerate(self.curves if len(columns[TIME]) else ()):
            yield Series(name or curve.name, curve.unit, columns[self.x], columns[curve], i, style, now)

    def series(self, run: Run, earlier: Sequence[tuple[str, History]] = ()) -> list[Series]:
        """In the order of drawing."""
        found: list[Series] = []
        for tag, (name, history) in zip(ascii_uppercase, earlier):
            found += [each._replace(tag=tag) for each in self._of_run(history, name, "earlier", None)]
        if run.ghost:
            found += self._of_run(run.ghost.history, "the ghost", "ghost", run.world.time)
        found += self._of_run(run.history, "", "run", run.world.time)
        if self.measured:
            found.append(Series(self.measured.name, self.curves[0].unit, *self.measured_points, 0, "measured"))
        return found + ([Series(self.law, "", *self.formula, 0, "formula")] if self.formula else [])
