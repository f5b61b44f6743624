"""The functions that a lesson's `measured` may call. They read the run itself, and know nothing of its formula."""

from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from app.features.lessons.format import EVENT_KINDS
from app.features.lessons.model import LessonFile, Setup
from app.features.lessons.pages import Page
from app.features.lessons.scope import Scope, plain_formula
from physics import Event, World
from physics.analysis.history import History
from physics.analysis.quantities import Probe
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.explain.trace import recording_of
from physics.scene.errors import SceneError, refuse, suggestion

MEASURES = ("value", "most", "least", "area", "rate", "when", "period", "count", "event")
_KEPT_RUNS = 16


class Outcome(NamedTuple):
    predicted: float
    measured: float
    label: str
    unit: str
    formula: str
    tolerance: float  # per cent

    @property
    def error(self) -> float:
        """In per cent. Against a prediction of zero, a measurement of 0.01 is 1%."""
        return 100 * abs(self.measured - self.predicted) / (abs(self.predicted) or 1)

    @property
    def holds(self) -> bool:
        return self.error <= self.tolerance

    def __str__(self) -> str:
        numbers = f"predicted {self.predicted:.6g} {self.unit}", f"measured {self.measured:.6g} {self.unit}"
        return f"{', '.join(map(str.strip, numbers))}, error {self.error:.3f} %"


class Measurements:
    """Of the first `steps` steps of a timeline."""

    def __init__(self, history: History, steps: int) -> None:
        self._history, self._steps = history, steps

    def _series(self, quantity: str, of: str) -> tuple[Floats, Floats]:
        times, values = self._history.series(Probe(quantity, of).check(self._history.timeline.world))
        kept = times <= View(self._history.timeline.world).calendar.time_at(self._steps)
        if not kept.any():
            raise refuse("the run has gone on too long to remember its start; reset it")
        return times[kept], values[kept]

    def _crossings(self, quantity: str, of: str, level: float) -> Floats:
        times, values = self._series(quantity, of)
        at = np.flatnonzero((values[:-1] < level) != (values[1:] < level))
        return times[at] + (level - values[at]) / (values[at + 1] - values[at]) * (times[at + 1] - times[at])

    def value(self, quantity: str, of: str = "", at: float = np.inf) -> float:
        return float(np.interp(at, *self._series(quantity, of)))

    def most(self, quantity: str, of: str = "", after: float = 0.0) -> float:
        times, values = self._series(quantity, of)
        return float(values[times >= after].max())

    def least(self, quantity: str, of: str = "", after: float = 0.0) -> float:
        times, values = self._series(quantity, of)
        return float(values[times >= after].min())

    def area(self, quantity: str, of: str = "", start: float = 0.0, end: float = np.inf) -> float:
        """By the trapezium rule."""
        times, values = self._series(quantity, of)
        within = np.clip(times, start, end)
        return float(np.trapezoid(np.interp(within, times, values), within))

    def rate(self, quantity: str, of: str, start: float, end: float) -> float:
        return (self.value(quantity, of, end) - self.value(quantity, of, start)) / (end - start)

    def when(self, quantity: str, of: str, level: float, after: float = 0.0) -> float:
        later = [time for time in self._crossings(quantity, of, level).tolist() if time >= after]
        if not later:
            raise refuse(f"{quantity} never passes {level:g} in this run")
        return later[0]

    def period(self, quantity: str, of: str, level: float = 0.0) -> float:
        alike = self._crossings(quantity, of, level)[::2]
        if len(alike) < 2:
            raise refuse(f"{quantity} doesn't go through a whole cycle in this run")
        return float(alike[-1] - alike[0]) / (len(alike) - 1)

    def _events(self, kind: str, of: str) -> list[Event]:
        """Those of the last step's first substep that has any."""
        if kind not in EVENT_KINDS:
            raise refuse(f"there is no event '{kind}'; {suggestion(str(kind), EVENT_KINDS)}")
        trace = next(self._history.timeline.replay(max(self._steps - 1, self._history.timeline.first))).trace_step(
            of or None
        )
        found = [trace[index] for index in recording_of(trace).find(EVENT_KINDS[kind]).tolist()]
        return [event for event in found if event.substep == found[0].substep]

    def count(self, kind: str, of: str = "") -> float:
        return len(self._events(kind, of))

    def event(self, kind: str, key: str, of: str = "") -> float:
        found = [event.as_dict() for event in self._events(kind, of)[:1]]
        if not found or key not in found[0]:
            raise refuse(f"the run's last step has no {kind} event with a '{key}'")
        return float(np.linalg.norm(found[0][key]) if isinstance(found[0][key], list) else found[0][key])

    @property
    def functions(self) -> dict[str, Callable[..., Any]]:
        return {name: getattr(self, name) for name in MEASURES}


def start(source: LessonFile, setup: Setup) -> World:
    """Raises SceneError."""
    scene = source.scene(setup)
    source.end(setup)
    with source.at("scene"):
        return World(scene)


class Runs:
    """Whole runs of one lesson's experiment, out of sight. The last few are kept, since results share them."""

    def __init__(self, source: LessonFile) -> None:
        self.source = source
        self._made: deque[tuple[Setup, History]] = deque(maxlen=_KEPT_RUNS)

    def history(self, setup: Setup) -> History:
        for made, history in self._made:
            if made == setup:
                return history
        timeline = Timeline(start(self.source, setup))
        for _ in range(self.source.end(setup)):
            timeline.step()
        self._made.append((setup, history := History(timeline)))
        return history

    def scope(self, setup: Setup, before: Setup | None = None, history: History | None = None) -> Scope:
        """One whose formulas can measure: a run of this setup, unless a history is given, and the run before."""
        functions = Measurements(history or self.history(setup), self.source.end(setup)).functions
        return replace(self.source.scope(setup), functions=functions, before=self.scope(before) if before else None)


def _blind(scope: Scope) -> Scope:
    return replace(scope, functions={}, before=_blind(scope.before) if scope.before else None)


def outcomes(source: LessonFile, page: Page, scope: Scope) -> list[Outcome]:
    """A result's formula can't read the run. Raises SceneError."""
    found = []
    for i, result in enumerate(source.lesson.sections[page.section].results):
        location = ("sections", page.section, "results", i)
        with source.at(*location, "label"):
            label = scope.text(result.label)
        with source.at(*location, "formula"):
            predicted = _blind(scope).number(result.formula)
        with source.at(*location, "measured"):
            measured = scope.number(result.measured)
        found.append(Outcome(predicted, measured, label, result.unit, plain_formula(result.formula), result.tolerance))
    return found


def verdict(source: LessonFile, page: Page, scope: Scope, strict: bool = False) -> tuple[bool, str]:
    """Whether a run wins a page's challenge, and the report on it. Unless strict, one that can't be measured loses."""
    question, won, report = source.lesson.sections[page.section].question, False, ""
    with nullcontext() if strict else suppress(SceneError):
        with source.at("sections", page.section, "question", "goal"):
            won = bool(scope.number(question.goal or "0"))
        with source.at("sections", page.section, "question", "report"):
            report = scope.text(question.report)
    return won, report
