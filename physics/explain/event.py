"""One event of a trace, decoded: its numbers, its sentence and formula, and the kernel that recorded it."""

from __future__ import annotations

import inspect
import math
from collections.abc import Iterator
from functools import cache, cached_property
from types import CodeType
from typing import TYPE_CHECKING, Any, get_type_hints

import numpy as np

from physics.collision.narrow.separate import pick_test
from physics.core import events
from physics.core.vectors import ZERO, Vec3
from physics.explain.shadows import Placement, placement
from physics.explain.wording import describe
from physics.native.kernels import locate

if TYPE_CHECKING:
    from physics.explain.trace import Trace

_fields = cache(get_type_hints)
_PUBLIC = (
    "axis",
    "overlap",
    "point",
    "normal",
    "depth",
    "impulse",
    "torque",
    "residual",
    "matched",
    "triangle",
    "position",
)


def _decode(hint: type, numbers: Iterator[float]) -> Any:
    if hint in (float, int, bool):
        return hint(next(numbers))
    return hint(*(_decode(part, numbers) for part in _fields(hint).values()))


_PLACED = [kind for kind in events.KINDS if "b" in _fields(kind) or kind is events.SweepStarted]


class Event:
    """`stage`, `kind`, `substep`, `a`, `b`, `text`, `formula`, `source` and `as_dict` are public."""

    def __init__(self, trace: Trace, index: int) -> None:
        self._trace, self._index = trace, index
        self._row = trace._recorded[trace._places[index]]
        self._type = events.KINDS[self._row["code"]]
        self.stage = events.STAGE_OF[self._type]
        self.kind = self._type.__name__
        self.substep = int(self._row["substep"])
        self.a, self.b = (self._name(self._row[side]) if self._row[side] >= 0 else None for side in "ab")

    def __repr__(self) -> str:
        return f"<{self.stage}: {self.text}>"

    def _name(self, number: int) -> str:
        return self._trace._members[number].spec.name

    @property
    def _space(self) -> int:
        """The space that its numbers are in."""
        if self._type is events.Crossed:
            return self._data.new_space
        about = self if self.b is not None or self._type is events.SweepStarted else self._earlier(*_PLACED)
        if about is None:
            return 0
        return about._data.space if about.b is None else int(self._trace._spaces[max(about._row["a"], about._row["b"])])

    @cached_property
    def _data(self) -> Any:
        """The named tuple from `events` that the kernel recorded."""
        return _decode(self._type, iter(self._row["numbers"].tolist()))

    @cached_property
    def _words(self) -> tuple[str, str]:
        return describe(self)

    @property
    def text(self) -> str:
        """One plain sentence."""
        return self._words[0]

    @property
    def formula(self) -> str:
        """The rule that was applied, with this event's numbers."""
        return self._words[1]

    @property
    def source(self) -> str:
        """The code that did it."""
        return inspect.getsource(self._site[0])

    @property
    def _site(self) -> tuple[CodeType, int]:
        """The function that recorded it, and the line of that file."""
        return locate(int(self._row["site"]))

    def _earlier(self, *kinds: type, since: tuple[type, ...] = ()) -> Event | None:
        """The latest event of these kinds, this one included, unless one of `since` came after it."""
        wanted, barriers = ([events.KINDS.index(kind) for kind in group] for group in (kinds, since))
        codes = self._trace._headers["code"]
        for index in range(self._index, -1, -1):
            if codes[index] in wanted:
                return Event(self._trace, index)
            if codes[index] in barriers:
                break
        return None

    @property
    def _test(self) -> events.Test:
        """The pair test that a SAT event belongs to."""
        return events.Test(pick_test(*(side.form for side in self._placements)))

    @cached_property
    def _outlines(self) -> dict[events.Outline, list[Vec3]]:
        """The polygons recorded with this event."""
        places = self._trace._places
        first = places[self._index - 1] + 1 if self._index else 0
        outlines: dict[events.Outline, list[Vec3]] = {}
        for row in self._trace._recorded[first : places[self._index]]:
            corner = _decode(events.Corner, iter(row["numbers"].tolist()))
            outlines.setdefault(events.Outline(corner.outline), []).append(corner.place)
        return outlines

    @cached_property
    def _poses(self) -> np.ndarray:
        """Of every body, as the kernel saw them: a pair that was advanced to its moment of touch is shown there."""
        poses = self._trace._poses_at(self._index)
        if self.stage in ("sat", "contact") and self._type not in (events.Stuck, events.SeamIgnored):
            if advanced := self._earlier(events.Advanced, since=(events.Promoted, events.TriangleFound)):
                poses[advanced._data.a, :3] += advanced._data.shift_a
                poses[advanced._data.b, :3] += advanced._data.shift_b
        return poses

    @cached_property
    def _placements(self) -> tuple[Placement, Placement]:
        """The two colliders of a narrow-phase event."""
        found = self._earlier(events.TriangleFound, since=(events.Promoted, events.Reused))
        members, promote, data = self._trace._members, self._trace._settings.promote, self._data
        promoted = self._earlier(events.Promoted, since=(events.Reused,))
        shapes = (promoted._data.shape_a, promoted._data.shape_b) if promoted else (0, 0)
        a, b = (
            placement(members[number], self._poses[number], promote, self._trace._part_of(number, shape))
            for number, shape in zip((data.a, data.b), shapes)
        )
        return (Placement.triangle(found._data[-3:]) if found else a), b

    def as_dict(self) -> dict[str, Any]:
        """What `explain --json` prints."""
        data = self._data
        result: dict[str, Any] = {"stage": self.stage, "kind": self.kind, "text": self.text, "formula": self.formula}
        result |= {"substep": self.substep, "function": self._site[0].co_name, "line": self._site[1]}
        result |= {side: name for side, name in (("a", self.a), ("b", self.b)) if name is not None}
        if self.stage in ("solve", "correct") and self._row["iteration"]:
            result["iteration"] = int(self._row["iteration"])
        if isinstance(data, events.BoxesCompared):
            result["candidate"] = data.shared >= 0 and data.allowed
        for key in _PUBLIC:
            if key in data._fields:
                value = getattr(data, key)
                finite = not isinstance(value, float) or math.isfinite(value)
                result[key] = list(value + ZERO) if isinstance(value, Vec3) else value if finite else None
        return result
