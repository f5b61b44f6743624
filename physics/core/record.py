"""How a kernel records an event: `record(w, Kind(...))`, which costs one untaken branch while tracing is off."""

import operator
from typing import Any

from numba.core import types

from physics.core.events import KINDS
from physics.core.layout import EVENT_NUMBERS, Arrays, EventRow
from physics.native import LANES, inlined, rarely
from physics.native.lanes import WideType, builtin, is_wide, leaves
from physics.native.structs import Reference, TableType


def _lanes_in(event: Any) -> int:
    raise NotImplementedError("only kernels record events")


@builtin(_lanes_in, lambda event: types.int64)
def _count_lanes(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return context.get_constant(types.int64, LANES if is_wide(signature.args[0]) else 1)


def _flatten(row: EventRow, event: Any, lane: int) -> None:
    """Write one lane of the event into the row: its kind, its bodies, and every number in order."""
    raise NotImplementedError("only kernels record events")


@builtin(_flatten, lambda row, event, lane: types.none)
def _emit_flatten(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    row_type, (row, event, lane), kind = Reference(EventRow), values, signature.args[1]

    def in_lane(part: Any, value: Any) -> tuple[Any, Any]:
        return (part.element, builder.extract_element(value, lane)) if isinstance(part, WideType) else (part, value)

    for name, default in (("code", KINDS.index(kind.instance_class)), ("a", -1), ("b", -1), ("shown", 1)):
        part, value = types.int64, context.get_constant(types.int64, default)
        if name in kind.fields:
            at = kind.fields.index(name)
            part, value = in_lane(kind[at], builder.extract_value(event, at))
        context.get_setattr(name, types.none(row_type, part))(builder, (row, value))

    table = context.get_getattr(row_type, "numbers")(context, builder, row_type, row, "numbers")
    numbers = leaves(builder, kind, event)
    if len(numbers) > EVENT_NUMBERS:
        raise TypeError(f"{kind.instance_class.__name__} has more than {EVENT_NUMBERS} numbers")
    for at, leaf in enumerate(numbers):
        part, value = in_lane(*leaf)
        store = context.get_function(operator.setitem, types.none(TableType(types.float64), types.int64, part))
        store(builder, (table, context.get_constant(types.int64, at), value))
    return context.get_dummy_value()


@inlined  # a call would make the hot loops around it keep their vectors in memory
def _keep(w: Arrays, lane: int) -> None:
    """Keep the row just written, unless it is an idle lane or about other bodies than those in focus."""
    row = w.events[w.event_count]
    if not row.shown:
        return
    if w.focus_a >= 0 and row.b >= 0:
        first, second = row.a == w.focus_a or row.b == w.focus_a, row.a == w.focus_b or row.b == w.focus_b
        if not ((first and second) if w.focus_b >= 0 and row.a >= 0 else (first or row.b == w.focus_b)):
            return
    row.block, row.lane = w.block, lane
    row.substep, row.half, row.iteration = w.substep, w.half, w.iteration
    if w.event_count < w.event_capacity:
        w.event_count += 1
    else:
        w.events_lost += 1


@inlined
def record(w: Arrays, event: Any) -> None:
    if rarely(w.tracing):
        for lane in range(_lanes_in(event)):
            _flatten(w.events[w.event_count], event, lane)
            _keep(w, lane)


def _numbers(value: Any) -> list[float]:
    return [number for part in value for number in _numbers(part)] if isinstance(value, tuple) else [value]


def note(storage: Any, event: Any) -> None:
    """`record` for Python, of an event about one body."""
    root = storage.root
    if not root["tracing"] or (root["focus_a"] >= 0 and event.b not in (root["focus_a"], root["focus_b"])):
        return
    row, numbers = storage["events"][root["event_count"]], _numbers(event)
    row["code"], row["a"], row["b"], row["shown"] = KINDS.index(type(event)), -1, event.b, True
    row["substep"], row["half"], row["iteration"], row["lane"] = root["substeps"], 1, 0, 0
    row["numbers"][: len(numbers)] = numbers
    root["event_count" if root["event_count"] < root["event_capacity"] else "events_lost"] += 1


@inlined
def next_block(w: Arrays) -> None:
    """Lanes record in turn, row by row. This mark lets the trace be read one manifold at a time."""
    if rarely(w.tracing):
        w.block += 1
