"""A place in a trace, and the ways to move it: along its story, or by event, pair, solver pass or stage."""

from dataclasses import dataclass

import numpy as np

from app.model.tour import tour_of
from physics import Event
from physics.core import events
from physics.core.ndarrays import Ints
from physics.explain.entry import Entry
from physics.explain.recording import Recording
from physics.explain.summary import summary

STAGES = (
    "sweep", "promote", "sat", "contact", "islands", "forces", "solve", "correct", "integrate", "sleep",
    "player", "spaces",
)  # fmt: skip
TITLES = {stage: "SAT" if stage == "sat" else stage.title() for stage in STAGES}
_STAGE_OF_CODE = np.array([STAGES.index(events.STAGE_OF[kind]) for kind in events.STAGE_OF])
_SECTION_OF_STAGE = np.array([0, 1, 1, 1, *range(4, 12)])  # a pair is promoted, separated and clipped in one go
_WORDS_PER_SECOND = 4.0


@dataclass(frozen=True)
class Stop:
    """One stage's events within a section."""

    stage: str
    indices: Ints


def _starts(*columns: Ints) -> Ints:
    """Where any column changes."""
    changed = np.zeros(len(columns[0]), dtype=bool)
    changed[:1] = True
    for column in columns:
        changed[1:] |= column[1:] != column[:-1]
    return np.flatnonzero(changed)


class Cursor:
    def __init__(self, recording: Recording, focus: tuple[str, ...], index: int = 0, note: str = "") -> None:
        self.recording, self.focus, self.note = recording, focus, note
        self.whole_stage = self.auto_play = False
        self.touring = True  # the story is listed, and auto-play follows it
        self._read = 0.0

        headers = recording.headers
        self.stages = _STAGE_OF_CODE[headers.code]
        section, ended = _SECTION_OF_STAGE[self.stages], recording.mask(events.PassEnded)
        in_solver, warming = (
            np.isin(section, [STAGES.index("solve"), STAGES.index("correct")]),
            recording.mask(events.WarmStarted),
        )
        pair = np.minimum(headers.a, headers.b) << 32 | np.maximum(headers.a, headers.b)
        passes = np.where(in_solver, (np.cumsum(ended) - ended) * 2048 + headers.iteration * ~warming, 0)
        self.substeps = _starts(headers.substep)
        self.sections = _starts(headers.substep, section)
        self.groups = _starts(headers.substep, section, passes, np.where(section == 1, pair, 0))
        pairs = _starts(headers.substep, section, pair)
        self.tour = tour_of(recording)
        self._stations = {
            "story": self.tour,
            "event": np.arange(len(recording)),
            "pair": pairs[headers.a[pairs] >= 0],
            "pass": self.groups[in_solver[self.groups]],
        }
        self.stops = [
            Stop(STAGES[stage], start + np.flatnonzero(self.stages[start:end] == stage))
            for start, end in zip(self.sections, [*self.sections[1:], len(recording)])
            for stage in np.unique(self.stages[start:end])
        ]
        self.go(index)

    def go(self, index: int, whole_stage: bool = False) -> None:
        self.index, self.whole_stage, self._read = int(index), whole_stage, 0.0
        self.entry = Entry(self.recording, self.index) if self.recording else None
        self.event = Event(self.entry) if self.entry else None  # the same, in words

    def title_of(self, stage: str) -> str:
        """It goes with the method that is in use."""
        settings = self.recording.settings
        methods = {"sweep": settings.broad_phase.replace("_", " ").capitalize(), "sat": settings.narrow_phase.upper()}
        return methods.get(stage, TITLES[stage])

    @property
    def stop(self) -> Stop:
        return self.stops[self._stop_number]

    @property
    def sentence(self) -> str:
        """About the event, or about its whole stage."""
        if self.event is None:
            return "Nothing happens in this step: everything here is asleep or static."
        return summary(self.recording, self.stop.indices) if self.whole_stage else self.event.text

    @property
    def _stop_number(self) -> int:
        return next(number for number, stop in enumerate(self.stops) if self.index in stop.indices)

    def move(self, unit: str, direction: int) -> bool:
        """False if there is no such place left in this step."""
        self.note = ""
        if unit == "stage":
            number = self._stop_number + direction if self.recording else -1
            found = [self.stops[number].indices[0]] if 0 <= number < len(self.stops) else []
        elif unit == "event" and self.whole_stage and direction > 0 and self.recording:
            found = [self.index]  # open the stage at its first event
        else:
            stations = self._stations[unit]
            found = list(stations[stations > self.index][:1] if direction > 0 else stations[stations < self.index][-1:])
        self.go(found[0] if found else self.index, whole_stage=unit == "stage")
        return bool(found)

    def move_to_last(self, unit: str) -> None:
        stations = [stop.indices[0] for stop in self.stops] if unit == "stage" else self._stations[unit]
        if len(stations):
            self.go(stations[-1], whole_stage=unit == "stage")

    def read_for(self, seconds: float) -> bool:
        """Whether the sentence on show has had time to be read."""
        self._read += seconds
        return self._read > (len(self.event.text.split()) if self.event else 4) / _WORDS_PER_SECOND
