"""Recording one step, and the trace that results."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import overload

import numpy as np

from physics.core import events
from physics.core.events import column_of
from physics.explain.event import Event
from physics.runtime.state import State
from physics.shapes.surfaces import Floats, Ints

MOST_EVENTS = 200_000
_LARGEST_TRACE = 5_000_000  # events
_BY_LANE = (events.NormalSolved, events.FrictionSolved, events.TurningResisted, events.Pushed)


def codes(*kinds: type) -> list[int]:
    return [events.KINDS.index(kind) for kind in kinds]


def _one_manifold_at_a_time(rows: np.ndarray) -> np.ndarray:
    """The lanes of a block share no moving body, so reading them one after another tells the same story."""
    by_lane = np.isin(rows["code"], codes(*_BY_LANE))
    goes_on = np.concatenate([[False], by_lane[1:] & by_lane[:-1] & (np.diff(rows["block"]) == 0)])[: len(rows)]
    return rows[np.lexsort((rows["lane"], np.cumsum(~goes_on)))]


class Trace(Sequence[Event]):
    """The events of one step, in order. `lost` counts those that didn't fit; the step itself was whole."""

    def __init__(self, state: State, rows: np.ndarray, lost: int, start: Floats, spaces: Ints) -> None:
        self.step, self.lost = state.steps, lost
        self._settings, self._members, self._links = (
            state.settings,
            tuple(state.roster.members),
            tuple(state.linkage.links),
        )
        self._start, self._end = start, state.roster.poses()[1]
        self._shapes = {n: state.roster.shapes_of(n) for n, each in enumerate(self._members) if len(each.colliders) > 1}
        self._spaces = spaces  # of the bodies, when the step began
        self._recorded = _one_manifold_at_a_time(rows)
        self._places = np.flatnonzero(self._recorded["code"] != codes(events.Corner)[0])

    def __len__(self) -> int:
        return len(self._places)

    @overload
    def __getitem__(self, index: int) -> Event: ...
    @overload
    def __getitem__(self, index: slice) -> list[Event]: ...
    def __getitem__(self, index: int | slice) -> Event | list[Event]:
        chosen = range(len(self))[index]
        return [Event(self, i) for i in chosen] if isinstance(chosen, range) else Event(self, chosen)

    @cached_property
    def _headers(self) -> dict[str, Ints]:
        """A column for each of the fields that every event has."""
        return {name: self._recorded[name][self._places] for name in ("code", "a", "b", "substep", "half", "iteration")}

    def _part_of(self, body: int, shape: int) -> int:
        """Which of a body's colliders a row of shapes is."""
        return self._shapes[body].index(shape) if shape in self._shapes.get(body, ()) else 0

    def _find(self, *kinds: type) -> Ints:
        return np.flatnonzero(np.isin(self._headers["code"], codes(*kinds)))

    def _values(self, indices: Ints, kind: type, field: str) -> Floats:
        """One field of many events of a kind, a row each."""
        return self._recorded["numbers"][self._places[indices], column_of(kind, field)]

    def _poses_at(self, index: int) -> Floats:
        """Every body's centre of mass and quaternion at an event. Bodies out of focus are interpolated."""
        headers, moves = self._headers, self._find(events.Moved)
        share = (headers["substep"][index] - 1 + headers["half"][index]) / self._settings.substeps
        poses = self._start + (self._end - self._start) * share
        poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
        for chosen, age in ((moves[moves > index][::-1], "old_"), (moves[moves <= index], "")):
            parts = [self._values(chosen, events.Moved, age + field) for field in ("position", "orientation")]
            poses[headers["b"][chosen]] = np.hstack(parts)
        return poses


def record_step(state: State, step: Callable[[], None], body: str | None, other: str | None, most: int) -> Trace:
    if not 1 <= most <= _LARGEST_TRACE:
        raise ValueError(f"a trace needs room for at least one event and at most {_LARGEST_TRACE:,}, not {most}")
    storage, w, start = state.storage, state.storage.w, state.roster.poses()[1]
    spaces = storage.used("bodies")["space"].copy()
    focus = [state.roster.number_of(name) for name in (body, other) if name is not None]
    storage.resize("trace.events", most + 1, keep=False)  # kernels write an event before deciding whether to keep it
    w.trace.focus_a, w.trace.focus_b = (*focus, -1, -1)[:2]
    w.trace.capacity, w.trace.count, w.trace.lost = most, 0, 0
    w.trace.on = w.flags.repack = True
    try:
        step()
    finally:
        w.trace.on, w.flags.repack = False, True
    return Trace(state, storage["trace.events"][: w.trace.count], int(w.trace.lost), start, spaces)
