"""Conservative advancement (Mirtich, 1996).

Look at a closing pair where it will touch, not where it is: only there is its normal the true one.
"""

from physics.collision.convex import Candidate, Convex, Separation, place
from physics.collision.narrow.gjk import uses_gjk
from physics.collision.narrow.minkowski import separate_by_gjk
from physics.collision.narrow.separate import separate
from physics.collision.narrow.stand_in import ask_for_axis, asks_for_axis
from physics.collision.polygon import Polygon
from physics.core.bodies import foresight, velocity_at
from physics.core.events import Advanced
from physics.core.records.arrays import Arrays
from physics.core.tracing import record
from physics.core.tuning import ADVANCES, FAST_TOUCH, HARD_HIT, TOUCH
from physics.core.vectors import dot
from physics.native import kernel


@kernel
def advance_to_touch(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> tuple[Separation, float]:
    """Advance both shapes by gap over closing speed until they touch, part, or the substep ends.

    Returns their separation then, and the time. The shapes are left where they were at that time.
    """
    motion_a, motion_b = w.motions[pair.a], w.motions[pair.b]
    whirl = w.bodies[pair.a].whirl + w.bodies[pair.b].whirl
    if whirl * w.clock.h < HARD_HIT * pair.size:  # slow turning is left to the margin
        whirl = 0.0
    near, time, advances = (FAST_TOUCH if w.settings.fast else TOUCH) * pair.size, 0.0, 0
    while True:
        if asks_for_axis(w, a, b):
            axis = ask_for_axis(w, pair, a, b)
        else:
            axis = separate_by_gjk(w, pair, a, b) if uses_gjk(w, pair) else separate(w, pair, a, b)
        closing = dot(motion_a.linear - motion_b.linear, axis.normal) + whirl
        travel = closing * (foresight(w) - time)
        if not near < axis.gap <= travel + pair.resting_margin or travel <= 2.0 * near or advances == ADVANCES:
            return axis, time
        if axis.gap > travel and time == 0.0 and whirl == 0.0:  # out of reach at their present speeds
            return axis, time
        earlier, time, advances = time, min(w.clock.h, time + axis.gap / closing), advances + 1
        place(w, pair.shape_a, time, a)
        place(w, pair.shape_b, time, b)
        shift_a, shift_b = motion_a.linear * time, motion_b.linear * time
        record(w, Advanced(pair.a, pair.b, axis.normal, -axis.gap, closing, earlier, time, shift_a, shift_b))


@kernel
def rewind_points(w: Arrays, pair: Candidate, patch: Polygon, time: float) -> None:
    """Take the gaps found at `time` back to the start of the substep, and drop the points that stay out of reach."""
    motion_a, motion_b = w.motions[pair.a], w.motions[pair.b]
    centre_a = w.bodies[pair.a].position + motion_a.linear * time
    centre_b = w.bodies[pair.b].position + motion_b.linear * time
    kept = 0
    for i in range(patch.count):
        spot = patch.spots[i]
        relative = velocity_at(motion_b, spot.place - centre_b) - velocity_at(motion_a, spot.place - centre_a)
        closing = max(-dot(relative, patch.normal), 0.0)
        if spot.gap - closing * (foresight(w) - time) <= pair.resting_margin:
            keep = patch.spots[kept]
            keep.place, keep.feature, keep.gap, keep.time = spot.place, spot.feature, spot.gap + closing * time, time
            kept += 1
    patch.count = kept
