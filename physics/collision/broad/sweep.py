"""Sweep and prune: sort the shapes' boxes along one axis, and compare only those whose intervals are open together."""

import math

from physics.collision.broad.boxes import is_crowded_out, is_sought
from physics.collision.broad.pairs import may_collide, offer_pair
from physics.collision.broad.strips import Cuts, cut_strips, strip_at
from physics.core.events import BoxesCompared, Closed, Opened, SweepStarted
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import PLACE_LINES
from physics.core.records.spaces import Space
from physics.core.records.sweep import ActiveList, Interval, IntervalBlock
from physics.core.tracing import record, tracing
from physics.core.tuning import AXIS_LEAD, FETCH_AHEAD
from physics.core.vectors import ZERO, Vec3, component, greater, lesser, scaled
from physics.native import LANES, any_lane, inlined, kernel, lane_of, prefetch, scratch, spread

_SORT_GAPS = (19930, 8858, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1)  # Ciura's, for Shell sort
_NOWHERE = Vec3(math.inf, math.inf, math.inf)


@kernel
def choose_axis(w: Arrays, number: int) -> int:
    """The axis along which the boxes' centres vary most. It takes a clear lead to replace the last one."""
    space, total, squares = w.spaces[number], ZERO, ZERO
    count = space.end_interval - space.first_interval
    for i in range(space.first_interval, space.end_interval):
        box = w.sweep.boxes[w.sweep.intervals[i].shape]
        centre = (box.low + box.high) * 0.5
        total, squares = total + centre, squares + scaled(centre, centre)
    mean = total / count
    variance = squares / count - scaled(mean, mean)
    axis = space.last_axis
    for other in range(3):
        if component(variance, other) > AXIS_LEAD * component(variance, axis) + 1e-9:
            axis = other
    w.sweep.axis = space.last_axis = axis if w.settings.sweep_axis < 0 else w.settings.sweep_axis
    record(w, SweepStarted(w.sweep.axis, count, variance, number))
    return w.sweep.axis


@inlined
def _axis_first(v: Vec3, axis: int) -> Vec3:
    return v if axis == 0 else Vec3(v.y, v.z, v.x) if axis == 1 else Vec3(v.z, v.x, v.y)


@kernel
def sort_intervals(w: Arrays, space: Space, axis: int) -> None:
    """Shell sort by where each interval starts: nearly free on last step's order, and never quadratic on a grid."""
    intervals, held, first = w.sweep.intervals, scratch(Interval), space.first_interval
    for i in range(first, space.end_interval):
        box = w.sweep.boxes[intervals[i].shape]
        intervals[i].low, intervals[i].high = _axis_first(box.low, axis), _axis_first(box.high, axis)
    for gap in _SORT_GAPS:
        for i in range(first + gap, space.end_interval):
            if intervals[i - gap].low.x > intervals[i].low.x:
                _copy(intervals[i], held)
                at = i
                while at >= first + gap and intervals[at - gap].low.x > held.low.x:
                    intervals[at] = intervals[at - gap]
                    at -= gap
                intervals[at] = held


@inlined
def _copy(source: Interval | IntervalBlock, target: Interval | IntervalBlock) -> None:
    target.low, target.high, target.shape, target.body = source.low, source.high, source.shape, source.body


@inlined
def _entry(w: Arrays, opened: ActiveList, index: int) -> IntervalBlock:
    """An active list keeps `LANES` intervals to a block, so that they can be ruled out together."""
    return lane_of(w.sweep.opened[opened.first + index // LANES], index % LANES)


@kernel
def open_interval(w: Arrays, opened: ActiveList, new: Interval) -> None:
    """Add an interval to an active list."""
    if opened.count % LANES == 0:
        block = w.sweep.opened[opened.first + opened.count // LANES]
        block.low = block.high = spread(_NOWHERE)
    _copy(new, _entry(w, opened, opened.count))
    opened.count += 1


@kernel
def close_interval(w: Arrays, opened: ActiveList, old: IntervalBlock, line: float) -> None:
    """The sweep line has passed an interval's end, so the last one of the list takes its place."""
    record(w, Closed(old.body, old.high.x, line))
    opened.count -= 1
    last = _entry(w, opened, opened.count)
    _copy(last, old)
    last.low = last.high = _NOWHERE


@kernel
def compare_boxes(w: Arrays, old: IntervalBlock, new: Interval) -> None:
    """Keep the pair if the boxes overlap on all three axes, and nothing forbids the bodies to collide."""
    shared = lesser(old.high, new.high) - greater(old.low, new.low)
    least = 1 if shared.y < shared.z else 2
    allowed = component(shared, least) < 0.0 or may_collide(w, old.body, new.body)
    record(w, BoxesCompared(old.body, new.body, (w.sweep.axis + least) % 3, component(shared, least), allowed))
    if component(shared, least) >= 0.0 and allowed:
        offer_pair(w, old.shape, new.shape)


@inlined
def _none_matters(block: IntervalBlock, low: Vec3, high: Vec3) -> bool:
    """Whether every interval of a block is still open, and clear of a box on one of the other two axes."""
    near = (block.low.y <= high.y) & (block.high.y >= low.y) & (block.low.z <= high.z) & (block.high.z >= low.z)
    return not any_lane(near | (block.high.x < low.x))


@kernel
def pass_line(w: Arrays, opened: ActiveList, new: Interval, cuts: Cuts, strip: int) -> None:
    """Move the sweep line to a new interval: close those that it has left, and compare it with the rest.

    The list is read from its end, since closing one moves the last. Two that share several strips meet in the first.
    """
    low, high, index, starts_here = new.low, new.high, opened.count, strip_at(cuts, new.low) == strip
    while index > 0:
        block = (index - 1) // LANES
        if _none_matters(w.sweep.opened[opened.first + block], low, high) and not tracing(w):
            index = block * LANES
        while index > block * LANES:
            index -= 1
            old = _entry(w, opened, index)
            if not old.high.x >= low.x:
                close_interval(w, opened, old, low.x)
            elif starts_here or strip_at(cuts, old.low) == strip:
                compare_boxes(w, old, new)
    w.sweep.box_tests += opened.count


@kernel
def sweep_intervals(w: Arrays, space: Space) -> None:
    """Each interval in turn is compared with those that are open, and then opened itself."""
    sweep, cuts = w.sweep, cut_strips(w, space)
    for i in range(space.first_interval, space.end_interval):
        coming = sweep.intervals[min(i + FETCH_AHEAD // 4, space.end_interval - 1)]
        prefetch(w.bodies[coming.body], PLACE_LINES)
        prefetch(w.shapes[coming.shape], 1)
        new, before = sweep.intervals[i], sweep.found_count
        record(w, Opened(new.body, sweep.axis, sweep.boxes[new.shape].low, sweep.boxes[new.shape].high))
        moves, first, end = is_sought(w, new), strip_at(cuts, new.low), strip_at(cuts, new.high) + 1
        for strip in range(first, end):
            pass_line(w, sweep.strips[strip].moving, new, cuts, strip)
            if moves:
                pass_line(w, sweep.strips[strip].resting, new, cuts, strip)
        if not (moves and is_crowded_out(w, new, before)):
            for strip in range(first, end):
                open_interval(w, sweep.strips[strip].moving if moves else sweep.strips[strip].resting, new)
