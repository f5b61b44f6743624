"""A large world is cut into strips along the sweep, each with its own active lists.

Otherwise the sweep line would cross the world's whole width, and ten times the bodies could take a hundred times the
tests. A traced sweep has one strip, so that it can be drawn as one line. It finds the same pairs.
"""

import math
from typing import NamedTuple

from physics.collision.broad.boxes import is_sought
from physics.core.bodies import is_active
from physics.core.records.arrays import Arrays
from physics.core.records.spaces import Space
from physics.core.tracing import tracing
from physics.core.tuning import STRIP_SHAPES, STRIP_WIDTH
from physics.core.vectors import TINY, ZERO, Vec3, clamp, component, scaled
from physics.native import LANES, inlined, kernel


class Cuts(NamedTuple):
    """The outermost strips go on for ever."""

    across: int  # which of an interval's coordinates is cut up: 1 or 2
    start: float
    per_metre: float
    strips: int


@inlined
def strip_at(cuts: Cuts, corner: Vec3) -> int:
    place = (component(corner, cuts.across) - cuts.start) * cuts.per_metre
    return int(min(place, cuts.strips - 1.0)) if place > 0.0 else 0


@kernel
def _fit_cuts(w: Arrays, space: Space) -> Cuts:
    """Across the way in which the moving boxes are spread most, and several of them wide."""
    total, squares, widths, count = ZERO, ZERO, ZERO, TINY
    for i in range(space.first_interval, space.end_interval):
        interval = w.sweep.intervals[i]
        if is_active(w.bodies[interval.body]):
            centre = (interval.low + interval.high) * 0.5
            total, squares = total + centre, squares + scaled(centre, centre)
            widths, count = widths + (interval.high - interval.low), count + 1.0
    mean = total / count
    variance = squares / count - scaled(mean, mean)
    across = 1 if variance.y > variance.z else 2
    span = 4.0 * math.sqrt(max(component(variance, across), 0.0))
    fitting = span / max(STRIP_WIDTH * component(widths, across) / count, TINY)
    strips = int(clamp(fitting, 1.0, (space.end_interval - space.first_interval) / STRIP_SHAPES)) if fitting > 1 else 1
    return Cuts(across, component(mean, across) - 0.5 * span, strips / max(span, TINY), strips)


@kernel
def _count_entries(w: Arrays, space: Space, cuts: Cuts) -> int:
    """Each list's `count` becomes the most that it could hold. Returns their sum."""
    strips, entries = w.sweep.strips, 0
    for strip in range(cuts.strips):
        strips[strip].moving.count = strips[strip].resting.count = 0
    for i in range(space.first_interval, space.end_interval):
        interval = w.sweep.intervals[i]
        for strip in range(strip_at(cuts, interval.low), strip_at(cuts, interval.high) + 1):
            opened = strips[strip].moving if is_sought(w, interval) else strips[strip].resting
            opened.count, entries = opened.count + 1, entries + 1
    return entries


@kernel
def cut_strips(w: Arrays, space: Space) -> Cuts:
    """And give each its empty lists. If many boxes would lie in several strips, there are fewer."""
    count = space.end_interval - space.first_interval
    cuts = Cuts(1, 0.0, 0.0, 1) if count < 2 * STRIP_SHAPES or tracing(w) else _fit_cuts(w, space)
    while _count_entries(w, space, cuts) > 2 * count:
        cuts = Cuts(cuts.across, cuts.start, cuts.per_metre * (cuts.strips // 2) / cuts.strips, cuts.strips // 2)
    blocks = 0
    for strip in range(cuts.strips):
        for opened in (w.sweep.strips[strip].moving, w.sweep.strips[strip].resting):
            opened.first, blocks, opened.count = blocks, blocks + opened.count // LANES + 1, 0
    return cuts
