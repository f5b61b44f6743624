"""Sticky bodies. They never bounce, and are brought to the moment of touch, where Python welds them."""

from physics.core.bodies import moment, velocity_at
from physics.core.events import Adhered
from physics.core.records.arrays import Arrays
from physics.core.tracing import record
from physics.core.tuning import IN_TOUCH, STICKY_HIT
from physics.core.vectors import dot, length
from physics.native import kernel


@kernel
def _approach(w: Arrays, slot: int) -> bool:
    """Returns whether they touch."""
    manifold = w.manifolds[slot]
    manifold.bounce = 0.0
    for i in range(manifold.count):
        point = manifold.points[i]
        relative = velocity_at(w.motions[manifold.a], point.arm_a) - velocity_at(w.motions[manifold.b], point.arm_b)
        closing = dot(relative, manifold.normal)
        if point.gap < IN_TOUCH * manifold.size:
            record(
                w, Adhered(manifold.a, manifold.b, w.bodies[manifold.b].position + manifold.centre_b, length(relative))
            )
            return True
        if closing * w.clock.h > point.gap:
            time = point.gap / closing + STICKY_HIT * manifold.size / length(relative)
            manifold.hard_hit = min(manifold.hard_hit, time)
    return False


@kernel
def find_adhesion(w: Arrays) -> int:
    """The slot of a contact at which a sticky body has just touched, or 0."""
    for i in range(w.pairs.live_count):
        manifold = w.manifolds[w.pairs.live[i]]
        a, b = w.bodies[manifold.a], w.bodies[manifold.b]
        if (a.sticky or b.sticky) and not (a.walker or b.walker) and manifold.built_at == moment(w):
            if _approach(w, w.pairs.live[i]):
                return w.pairs.live[i]
    return 0
