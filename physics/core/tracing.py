"""How a kernel records an event: `record(w, Kind(...))`, which costs one untaken branch while tracing is off."""

from collections.abc import Callable
from typing import Any

from physics.core.events import KINDS, STAGE_OF, column_of
from physics.core.records.arrays import Arrays
from physics.core.records.trace import EventRow
from physics.native import CALLER, aside, by_type, flatten, inlined, lanes_in, only_when, rarely, site_of


def _column(field: str) -> Callable[[Any], int]:
    return by_type(lambda kind: column_of(kind, field).start if field in kind._fields else -1)  # type: ignore[attr-defined]


_EVENT_KINDS = len(STAGE_OF)
_code, _column_a, _column_b, _column_shown = by_type(KINDS.index), _column("a"), _column("b"), _column("shown")


@inlined
def tracing(w: Arrays) -> bool:
    return rarely(w.trace.on)


@inlined
def _field(row: EventRow, column: int, otherwise: int) -> int:
    return int(row.numbers[column]) if column >= 0 else otherwise


@inlined
def _in_focus(w: Arrays, row: EventRow) -> bool:
    if w.trace.focus_a < 0 or row.b < 0:
        return True
    first, second = (
        row.a == w.trace.focus_a or row.b == w.trace.focus_a,
        row.a == w.trace.focus_b or row.b == w.trace.focus_b,
    )
    return (first and second) if w.trace.focus_b >= 0 and row.a >= 0 else (first or row.b == w.trace.focus_b)


@aside
def _add_rows(w: Arrays, event: Any, place: int) -> None:
    for lane in range(lanes_in(event)):
        row = w.trace.events[w.trace.count]
        flatten(event, lane, row.numbers)
        row.a, row.b = _field(row, _column_a(event), -1), _field(row, _column_b(event), -1)
        if _field(row, _column_shown(event), 1) and _in_focus(w, row):
            row.code, row.site, row.block, row.lane = _code(event), place, w.trace.block, lane
            row.substep, row.half, row.iteration = w.clock.substep, w.trace.half, w.trace.iteration
            if w.trace.count < w.trace.capacity:
                w.trace.count += 1
            else:
                w.trace.lost += row.code < _EVENT_KINDS


@only_when(tracing)
@inlined
def record(w: Arrays, event: Any, site: int = CALLER) -> None:
    """Add a row for each lane, with the line that called. Idle lanes and bodies out of focus are left out."""
    if tracing(w):
        _add_rows(w, event, site_of(site))


@inlined
def next_block(w: Arrays) -> None:
    """Lanes record in turn, row by row. This mark lets the trace be read one manifold at a time."""
    if tracing(w):
        w.trace.block += 1
