"""Readings for every frame of a timeline. One that is asked for late is filled in by replaying the past."""

from dataclasses import dataclass, field
from typing import Any, Protocol

import numpy as np

from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.api.world import World
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP_RATE

MOST_FRAMES = 600 * STEP_RATE
_REPLAYED = 100_000  # bodies × frames: what may be replayed for a new reading without a long pause
_IDLE_FRAMES = 600  # a reading that nobody has asked for in this long is dropped


class Reader(Protocol):
    """A value that names one reading: equal readers share a history."""

    def read(self, world: World) -> Any: ...


@dataclass
class _Track:
    first: int
    values: list[Any] = field(default_factory=list)
    array: Floats | None = None  # the values so far, made when asked for
    idle: int = 0

    @property
    def end(self) -> int:
        return self.first + len(self.values)


class History:
    def __init__(self, timeline: Timeline, replays: bool = True) -> None:
        """A world that is only shown can't be replayed, so its readings start when they are first asked for."""
        self.timeline, self._replays = timeline, replays
        self._tracks: dict[Reader, _Track] = {}

    def observe(self) -> None:
        """Call after each step."""
        world = self.timeline.world
        for reader, track in list(self._tracks.items()):
            track.idle += 1
            if track.idle > _IDLE_FRAMES:
                del self._tracks[reader]
            elif not self._replays and not track.first <= world.steps + 1 >= track.end > world.steps - STEP_RATE:
                self._tracks[reader] = _Track(world.steps, [reader.read(world)], idle=track.idle)
            elif track.end == world.steps or (not self._replays and track.end < world.steps):
                track.values += [reader.read(world)] * (world.steps + 1 - track.end)
                if len(track.values) > 2 * MOST_FRAMES:
                    track.first, track.values, track.array = track.first + MOST_FRAMES, track.values[MOST_FRAMES:], None

    def branch(self) -> None:
        """Call after an edit: this frame has changed, and those after it are gone."""
        now = self.timeline.world.steps
        for track in self._tracks.values():
            track.first = min(track.first, now)
            del track.values[now - track.first :]
            track.array = None if track.array is None else track.array[: now - track.first]

    def frames(self, reader: Reader) -> tuple[int, list[Any]]:
        """The first frame that has a reading, and the readings from it to the timeline's end."""
        timeline = self.timeline
        if reader not in self._tracks:
            reach = _REPLAYED // len(View(timeline.world).members) * self._replays
            self._tracks[reader] = _Track(max(timeline.first * self._replays, timeline.last - reach))
        track = self._tracks[reader]
        track.idle = 0
        if track.end == timeline.last == timeline.world.steps:
            track.values.append(reader.read(timeline.world))
        elif track.end <= timeline.last and self._replays:
            if track.end < timeline.first:
                track = self._tracks[reader] = _Track(timeline.first)
            track.values += [reader.read(world) for world in timeline.replay(track.end)]
        return track.first, track.values

    def series(self, reader: Reader) -> tuple[Floats, Floats]:
        """Times and readings."""
        first, values = self.frames(reader)
        track = self._tracks[reader]
        if track.array is None:
            track.array = np.array(values, dtype=float)
        elif len(track.array) < len(values):
            track.array = np.concatenate([track.array, np.array(values[len(track.array) :], dtype=float)])
        return View(self.timeline.world).calendar.times_at(first + np.arange(len(values))), track.array
