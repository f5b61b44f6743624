"""The boxes that every broad phase compares, and what becomes of two that overlap."""

from physics.collision.broad.pairs import may_collide, offer_pair
from physics.collision.convex import bounds_of
from physics.core.bodies import field_at, foresight, freeze, has_arrived, is_active, is_awake, substep_of
from physics.core.events import BoxesCompared, Unswept
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.motion import Bounds
from physics.core.records.shapes import Shape
from physics.core.records.sweep import Interval
from physics.core.tracing import record
from physics.core.tuning import (
    FAST_SLACK,
    FETCH_AHEAD,
    MARGIN,
    MOST_PAIRS,
    NOTICED_JUMP,
    PAIRS_EACH,
    SLACK,
    SPEED_SLACK,
)
from physics.core.vectors import ZERO, Vec3, component, greater, length, lesser
from physics.native import inlined, kernel, prefetch, rarely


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
def renew_boxes(w: Arrays) -> bool:
    """Every moving shape gets a box when the step begins, and another if it is about to leave that one.

    The others keep theirs, so that what one body does can't change the pairs of those far away. Returns whether any
    is new.
    """
    time_left = w.clock.h + substep_of(w) * (w.settings.substeps - w.clock.substep) if w.settings.continuous else 0.0
    renewed = False
    for i in range(w.active.shape_count):
        prefetch(w.shapes[w.active.shapes[min(i + FETCH_AHEAD // 2, w.active.shape_count - 1)]], 2)
        index = w.active.shapes[i]
        if has_arrived(w, w.shapes[index].body) and _needs_box(w, index, time_left):
            w.sweep.boxes[index], w.sweep.renewed[index], renewed = swept_box(w, index, time_left, True), True, True
            record(w, _unswept(w, w.shapes[index]))
    return renewed


@inlined
def is_sought(w: Arrays, interval: Interval) -> bool:
    """Whether the sweep looks for its pairs. Two of which that isn't so are never compared."""
    return w.sweep.renewed[interval.shape] if w.sweep.partial else is_active(w.bodies[interval.body])


@inlined
def _unswept(w: Arrays, shape: Shape) -> Unswept:
    velocity = w.motions[shape.body].linear
    jumps = not w.settings.continuous and length(velocity) * w.clock.h > NOTICED_JUMP * shape.size
    return Unswept(shape.body, jumps, velocity, w.clock.h, shape.size)


@inlined
def _needs_box(w: Arrays, index: int, time_left: float) -> bool:
    """With a fast effort a box lasts from step to step, while it is neither too small nor much too large."""
    begins = w.clock.now == 0
    if begins and not w.settings.fast:
        return True
    needed, box = swept_box(w, index, time_left if begins else foresight(w), False), w.sweep.boxes[index]
    below, above = needed.low - box.low, box.high - needed.high
    least, most = lesser(below, above), greater(below, above)
    loose = begins and max(most.x, max(most.y, most.z)) > FAST_SLACK * w.shapes[index].size
    return min(least.x, min(least.y, least.z)) < 0.0 or loose


@inlined
def shared_by(first: Bounds, second: Bounds) -> Vec3:
    """How far two boxes overlap along each axis. Negative is a gap."""
    return lesser(first.high, second.high) - greater(first.low, second.low)


@inlined
def least_axis(v: Vec3) -> int:
    return 0 if v.x < min(v.y, v.z) else 1 if v.y < v.z else 2


@kernel
def compare_shapes(w: Arrays, old: Interval, new: Interval) -> None:
    """Keep the pair if the boxes overlap on all three axes. Two resting shapes are never compared."""
    if is_active(w.bodies[old.body]) or is_active(w.bodies[new.body]):
        shared = shared_by(w.sweep.boxes[old.shape], w.sweep.boxes[new.shape])
        axis, w.sweep.box_tests = least_axis(shared), w.sweep.box_tests + 1
        allowed = component(shared, axis) < 0.0 or may_collide(w, old.body, new.body)
        record(w, BoxesCompared(old.body, new.body, axis, component(shared, axis), allowed))
        if component(shared, axis) >= 0.0 and allowed:
            offer_pair(w, old.shape, new.shape)


@inlined
def is_crowded_out(w: Arrays, new: Interval, pairs_before: int) -> bool:
    """Bodies at one spot make pairs as the square of their number, which would fill the memory. They are frozen."""
    found = w.sweep.found_count
    too_many = found > MOST_PAIRS + PAIRS_EACH * w.sweep.interval_count and found - pairs_before > PAIRS_EACH
    if rarely(too_many) and is_awake(w, new.body):
        w.sweep.found_count = pairs_before
        freeze(w, new.body, Mode.CROWDED.value)
        return True
    return False
