"""The functions that a lesson's `measured` may call. They read the run itself, and know nothing of its formula."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np

from app.features.lessons.model import EVENT_KINDS, LessonFile
from physics import Event, World
from physics.analysis.history import History
from physics.analysis.quantities import Probe
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.explain.trace import recording_of
from physics.scene.errors import refuse, suggestion
from physics.scene.formulas import evaluate

TOLERANCE = 1.0  # per cent


class Outcome(NamedTuple):
    predicted: float
    measured: float

    @property
    def error(self) -> float:
        """In per cent. Against a prediction of zero, a measurement of 0.01 is 1%."""
        return 100 * abs(self.measured - self.predicted) / (abs(self.predicted) or 1)

    @property
    def holds(self) -> bool:
        return self.error <= TOLERANCE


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
        return {name: getattr(self, name) for name in ("value", "most", "rate", "when", "period", "count", "event")}


def outcome(source: LessonFile, values: Mapping[str, float], history: History) -> Outcome:
    result, steps = source.lesson.result, source.frame(source.lesson.seconds, values, "seconds")
    with source.at("result", "formula"):
        predicted = evaluate(result.formula, values)
    with source.at("result", "measured"):
        return Outcome(predicted, evaluate(result.measured, values, Measurements(history, steps).functions))


def start(source: LessonFile, values: Mapping[str, float]) -> World:
    """The lesson's world, once every name and time in the lesson has been found to make sense in it."""
    lesson, scene = source.lesson, source.scene(values)
    with source.at("scene"):
        world = World(scene)
    source.frame(lesson.seconds, values, "seconds")
    for i, step in enumerate(lesson.steps):
        source.frame(step.until or "0", values, "steps", i, "until")
        with source.at("steps", i, "select"):
            world[step.select or "world"]
        views = ["side", "scene", "split", *(camera.name for camera in scene.cameras)]
        with source.at("steps", i, "view"):
            if step.view is not None and step.view not in views:
                raise refuse(f"there is no such view; {suggestion(step.view, views)}")
    if plot := lesson.plot:
        with source.at("plot"):
            for subject in plot.of or ("",):
                Probe(plot.x, subject).check(world), Probe(plot.y, subject).check(world)
            evaluate(plot.formula or "0", {**values, "t": 0.0})
    return world


def run_alone(source: LessonFile, values: Mapping[str, float]) -> Outcome:
    timeline = Timeline(start(source, values))
    for _ in range(source.frame(source.lesson.seconds, values, "seconds")):
        timeline.step()
    return outcome(source, values, History(timeline))
