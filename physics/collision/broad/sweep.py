"""Sweep and prune: sort the shapes' boxes along one axis, and compare only those whose intervals are open together."""

import math

from physics.collision.broad.pairs import forget_pairs, may_collide, offer_pair, update_pairs
from physics.collision.convex import bounds_of
from physics.core.bodies import field_at, freeze, has_arrived, is_active, is_awake, substep_of
from physics.core.events import BoxesCompared, Closed, Opened, SweepEnded, SweepSkipped, SweepStarted
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.motion import Bounds
from physics.core.records.spaces import Space
from physics.core.records.sweep import Interval, IntervalBlock
from physics.core.tracing import record, tracing
from physics.core.tuning import AXIS_LEAD, MARGIN, MOST_PAIRS, PAIRS_EACH, SLACK, SPEED_SLACK, TICKS
from physics.core.vectors import ZERO, Vec3, component, greater, length, lesser, scaled
from physics.native import LANES, Table, any_lane, inlined, kernel, lane_of, rarely, scratch, stage

_SORT_GAPS = (19930, 8858, 3937, 1750, 701, 301, 132, 57, 23, 10, 4, 1)  # Ciura's, for Shell sort
_NOWHERE = Vec3(math.inf, math.inf, math.inf)


@inlined
def swept_box(w: Arrays, index: int, time: float, spare: bool) -> Bounds:
    """The box that holds a shape for the next `time` seconds, if its motion stays much as it is."""
    shape = w.shapes[index]
    body = w.bodies[shape.body]
    box, travel = bounds_of(shape, body), w.motions[shape.body].linear * time
    room = min(body.whirl * time, 2.0 * body.sweep_radius) + length(field_at(w, body)) * time * time
    if not body.fixed:
        room += (MARGIN + SLACK) * shape.size + SPEED_SLACK * body.speed * time if spare else MARGIN * shape.size
    grown = Vec3(room, room, room)
    return Bounds(box.low + lesser(travel, ZERO) - grown, box.high + greater(travel, ZERO) + grown)


@kernel
def renew_boxes(w: Arrays) -> None:
    """Every moving shape gets a box when the step begins, and another if it is about to leave that one.

    The others keep theirs, so that what one body does can't change the pairs of those far away.
    """
    time_left = w.clock.h + substep_of(w) * (w.settings.substeps - w.clock.substep)
    for i in range(w.active.shape_count):
        index = w.active.shapes[i]
        if has_arrived(w, w.shapes[index].body) and (w.clock.now == 0 or _leaves_box(w, index)):
            w.sweep.boxes[index], w.flags.resweep = swept_box(w, index, time_left, True), True


@inlined
def _leaves_box(w: Arrays, index: int) -> bool:
    needed, box = swept_box(w, index, w.clock.h, False), w.sweep.boxes[index]
    spare = lesser(needed.low - box.low, box.high - needed.high)
    return min(spare.x, min(spare.y, spare.z)) < 0.0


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
def _entry(opened: Table[IntervalBlock], index: int) -> IntervalBlock:
    """An active list keeps `LANES` intervals to a block, so that they can be ruled out together."""
    return lane_of(opened[index // LANES], index % LANES)


@kernel
def open_interval(opened: Table[IntervalBlock], count: int, new: Interval) -> int:
    """Add an interval to an active list; returns the list's new length."""
    if count % LANES == 0:
        for lane in range(LANES):
            _entry(opened, count + lane).low = _entry(opened, count + lane).high = _NOWHERE
    _copy(new, _entry(opened, count))
    return count + 1


@kernel
def close_interval(w: Arrays, opened: Table[IntervalBlock], count: int, old: IntervalBlock, line: float) -> int:
    """The sweep line has passed an interval's end, so the last one of the list takes its place."""
    record(w, Closed(old.body, old.high.x, line))
    last = _entry(opened, count - 1)
    _copy(last, old)
    last.low = last.high = _NOWHERE
    return count - 1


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
def pass_line(w: Arrays, opened: Table[IntervalBlock], count: int, new: Interval) -> int:
    """Move the sweep line to a new interval: close those that it has left, and compare it with the rest.

    The list is read from its end, since closing one moves the last. Returns its new length.
    """
    low, high, index = new.low, new.high, count
    while index > 0:
        block = (index - 1) // LANES
        if _none_matters(opened[block], low, high) and not tracing(w):
            index = block * LANES
        while index > block * LANES:
            index -= 1
            old = _entry(opened, index)
            if old.high.x >= low.x:
                compare_boxes(w, old, new)
            else:
                count = close_interval(w, opened, count, old, low.x)
    return count


@inlined
def _is_too_crowded(w: Arrays, new: Interval, pairs_before: int) -> bool:
    """Bodies at one spot make pairs as the square of their number, which would fill the memory."""
    found = w.sweep.found_count
    return (
        found > MOST_PAIRS + PAIRS_EACH * w.sweep.interval_count
        and found - pairs_before > PAIRS_EACH
        and is_awake(w, new.body)
    )


@kernel
def sweep_intervals(w: Arrays, space: Space) -> None:
    """Resting bodies have an active list of their own, because two of them are never compared."""
    sweep, found = w.sweep, w.sweep.found_count
    moving = resting = tests = 0
    for i in range(space.first_interval, space.end_interval):
        new, before = sweep.intervals[i], sweep.found_count
        record(w, Opened(new.body, sweep.axis, sweep.boxes[new.shape].low, sweep.boxes[new.shape].high))
        moving = pass_line(w, sweep.open_active, moving, new)
        tests += moving
        if is_active(w.bodies[new.body]):
            resting = pass_line(w, sweep.open_resting, resting, new)
            tests += resting
            if rarely(_is_too_crowded(w, new, before)):
                sweep.found_count = before
                freeze(w, new.body, Mode.CROWDED.value)
            else:
                moving = open_interval(sweep.open_active, moving, new)
        else:
            resting = open_interval(sweep.open_resting, resting, new)
    sweep.box_tests += tests
    record(w, SweepEnded(space.end_interval - space.first_interval, tests, sweep.found_count - found))


@inlined
def _takes_part(w: Arrays, index: int) -> bool:
    return w.settings.collision and w.bodies[w.shapes[index].body].collides


@stage(reads="settings bodies motions shape_count shapes spaces frames", writes="flags sweep pairs")
def list_colliders(w: Arrays) -> None:
    """After an edit: which shapes take part in the sweep, space by space, and where they are."""
    sweep, carriers = w.sweep, w.frames.carriers
    forget_pairs(w)
    for i in range(w.frames.carrier_count):
        w.spaces[carriers[i]].end_interval = 0
    for index in range(w.shape_count):
        if _takes_part(w, index):
            w.spaces[w.bodies[w.shapes[index].body].space].end_interval += 1
    sweep.interval_count = 0
    for i in range(w.frames.carrier_count):
        space = w.spaces[carriers[i]]
        space.first_interval = sweep.interval_count
        sweep.interval_count += space.end_interval
        space.end_interval = space.first_interval
    for index in range(w.shape_count):
        if _takes_part(w, index):
            space = w.spaces[w.bodies[w.shapes[index].body].space]
            interval = sweep.intervals[space.end_interval]
            interval.shape, interval.body = index, w.shapes[index].body
            sweep.boxes[index] = swept_box(w, index, 0.0, False)
            space.end_interval += 1


@kernel
def _find_pairs(w: Arrays) -> None:
    """Each space by itself, and only if something in it moves."""
    w.sweep.found_count = w.sweep.box_tests = 0
    for i in range(w.active.body_count):
        w.spaces[w.bodies[w.active.bodies[i]].space].busy = True
    for i in range(w.frames.carrier_count):
        space = w.spaces[w.frames.carriers[i]]
        if space.busy and space.end_interval > space.first_interval:
            sort_intervals(w, space, choose_axis(w, w.frames.carriers[i]))
            sweep_intervals(w, space)
        space.busy = False


@stage(
    reads="settings clock shapes frames active",
    writes="flags bodies motions mobilities spaces sweep pairs impacts pushes",
)
def freeze_crowds(w: Arrays) -> None:
    """As a scene loads: sweep only to see whether its bodies overlap past the limit."""
    _find_pairs(w)


@stage(
    reads="settings shape_count shapes frames active paces",
    writes="clock flags bodies motions mobilities spaces sweep pairs manifold_count manifolds impacts pushes ledger",
)
def sweep(w: Arrays) -> int:
    """Find the pairs that may touch before the step ends.

    Returns 0, or the number of pairs to make room for before calling again.
    """
    clock = w.clock
    clock.substep, clock.h = clock.now // TICKS + 1, substep_of(w) * (TICKS - clock.now % TICKS) / TICKS
    w.trace.half = w.trace.iteration = 0
    for i in range(w.active.body_count):
        if has_arrived(w, w.active.bodies[i]):
            body, motion = w.bodies[w.active.bodies[i]], w.motions[w.active.bodies[i]]
            body.whirl = length(motion.angular) * body.sweep_radius
            body.speed = length(motion.linear) + body.whirl
    if w.sweep.interval_count == 0 and w.pairs.count == 0:
        return 0
    renew_boxes(w)
    if not w.flags.resweep:
        record(w, SweepSkipped(w.pairs.live_count))
        return 0
    _find_pairs(w)
    if w.sweep.found_count + w.pairs.count > w.pairs.capacity:
        return w.sweep.found_count + w.pairs.count
    update_pairs(w)
    w.flags.resweep = False
    return 0
