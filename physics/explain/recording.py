"""The rows that one step recorded, with as much of the world as it takes to read them."""

from collections.abc import Iterator
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from physics.core import events
from physics.core.events import column_of, unflattened
from physics.core.ndarrays import Floats, Ints
from physics.core.vectors import Vec3
from physics.runtime.links import Link
from physics.runtime.state import State

_BY_LANE = (events.NormalSolved, events.FrictionSolved, events.TurningResisted, events.Pushed)
_SEARCHED = 512  # details at a time


class Before(NamedTuple):
    """The world as a step began."""

    poses: Floats
    spaces: Ints
    links: tuple[Link | None, ...]


class Headers(NamedTuple):
    """A column for each of the fields that every event has."""

    code: Ints  # its kind's place in `events.KINDS`
    a: Ints  # a body's number, or -1
    b: Ints
    substep: Ints
    half: Ints
    iteration: Ints
    site: Ints


def _codes(*kinds: type) -> list[int]:
    return [events.KINDS.index(kind) for kind in kinds]


def _one_manifold_at_a_time(rows: np.ndarray) -> np.ndarray:
    """The lanes of a block share no moving body, so reading them one after another tells the same story."""
    by_lane = np.isin(rows["code"], _codes(*_BY_LANE))
    goes_on = np.concatenate([[False], by_lane[1:] & by_lane[:-1] & (np.diff(rows["block"]) == 0)])[: len(rows)]
    return rows[np.lexsort((rows["lane"], np.cumsum(~goes_on)))]


class Recording:
    """Events are known by their index. Most questions take many at once, since a step may have 200,000."""

    def __init__(self, state: State, rows: np.ndarray, lost: int, before: Before) -> None:
        """Made just after the step."""
        start, spaces, links = before
        self.step, self.lost, self.settings, self.spaces = state.steps, lost, state.settings, spaces
        self.members, self.happenings = tuple(state.roster.members), tuple(state.happenings)
        self.calls, self.integrator = tuple(state.deputy.calls), state.integrator
        self.links = tuple(now or was for now, was in zip_longest(state.linkage.links, links))
        self.masses: list[float] = state.storage.used("bodies")["mass"].tolist()
        self._start, self._end = start, state.roster.poses()[1]
        self._shapes = {n: state.roster.shapes_of(n) for n, each in enumerate(self.members) if len(each.colliders) > 1}
        self._rows = _one_manifold_at_a_time(rows)
        self._places = np.flatnonzero(~np.isin(self._rows["code"], _codes(*events.DETAILS)))
        self._found: dict[tuple[type, ...], Ints] = {}
        self._details: dict[type, tuple[Ints, Floats]] = {}

    def __len__(self) -> int:
        return len(self._places)

    @cached_property
    def headers(self) -> Headers:
        return Headers(*(self._rows[name][self._places] for name in Headers._fields))

    def name_of(self, body: int) -> str:
        return self.members[body].spec.name

    def part_of(self, body: int, shape: int) -> int:
        """Which of a body's colliders a row of shapes is."""
        return self._shapes[body].index(shape) if shape in self._shapes.get(body, ()) else 0

    def kind_at(self, index: int) -> type:
        return events.KINDS[self.headers.code[index]]

    def data_at(self, index: int) -> Any:
        """The named tuple from `events` that the kernel recorded."""
        return unflattened(self.kind_at(index), iter(self._rows[self._places[index]]["numbers"].tolist()))

    def outlines_at(self, index: int) -> dict[events.Outline, list[Vec3]]:
        """The polygons recorded with an event."""
        first = self._places[index - 1] + 1 if index else 0
        outlines: dict[events.Outline, list[Vec3]] = {}
        rows = self._rows[first : self._places[index]]
        for row in rows[rows["code"] == _codes(events.Corner)[0]]:
            corner = unflattened(events.Corner, iter(row["numbers"].tolist()))
            outlines.setdefault(events.Outline(corner.outline), []).append(corner.place)
        return outlines

    def details_before(self, index: int, kind: type, **fields: float) -> Iterator[Any]:
        """The details of a kind that have these values, from the last one before an event backwards."""
        if kind not in self._details:
            places = np.flatnonzero(self._rows["code"] == _codes(kind)[0])
            self._details[kind] = places, self._rows["numbers"][places]
        places, numbers = self._details[kind]
        for end in range(int(np.searchsorted(places, self._places[index])), 0, -_SEARCHED):
            some = numbers[max(end - _SEARCHED, 0) : end][::-1]
            wanted = [some[:, column_of(kind, field).start] == value for field, value in fields.items()]
            for found in np.flatnonzero(np.all(wanted, axis=0)):
                yield unflattened(kind, iter(some[found].tolist()))

    def poses_at(self, index: int) -> Floats:
        """Every body's centre of mass and quaternion at an event. Bodies out of focus are interpolated."""
        headers, moves = self.headers, self.find(events.Moved)
        share = (headers.substep[index] - 1 + headers.half[index]) / self.settings.substeps_taken
        poses = self._start + (self._end - self._start) * share
        poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
        for chosen, age in ((moves[moves > index][::-1], "old_"), (moves[moves <= index], "")):
            parts = [self.values(chosen, events.Moved, age + field) for field in ("position", "orientation")]
            poses[headers.b[chosen]] = np.hstack(parts)
        return poses

    def mask(self, *kinds: type) -> np.ndarray:
        """For each event, whether it is of one of these kinds."""
        return np.isin(self.headers.code, _codes(*kinds))

    def find(self, *kinds: type) -> Ints:
        if kinds not in self._found:
            self._found[kinds] = np.flatnonzero(self.mask(*kinds))
        return self._found[kinds]

    def latest(self, index: int, *kinds: type, since: tuple[type, ...] = ()) -> int | None:
        """The last event of these kinds up to and including an index, unless one of `since` came after it."""
        wanted, barriers, codes = _codes(*kinds), _codes(*since), self.headers.code
        for earlier in range(index, -1, -1):
            if codes[earlier] in wanted:
                return earlier
            if codes[earlier] in barriers:
                break
        return None

    def values(self, indices: Ints, kind: type, field: str) -> Floats:
        """One field of many events of a kind, a row each."""
        return self._rows["numbers"][self._places[indices], column_of(kind, field)]
