"""Which space a body belongs in. It comes in through a zone, and is out once it has left the zones and the hull."""

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.motion import Bounds
from physics.core.records.spaces import Space
from physics.core.tuning import ZONE_MARGIN
from physics.core.vectors import Vec3, dot, into, lesser
from physics.native import kernel, stage


@kernel
def _within(box: Bounds, point: Vec3, margin: float) -> bool:
    spare = lesser(point - box.low, box.high - point)
    return min(spare.x, min(spare.y, spare.z)) + margin > 0.0


@kernel
def _in_a_zone(w: Arrays, space: Space, point: Vec3, margin: float) -> bool:
    for i in range(space.first_zone, space.end_zone):
        if _within(w.frames.zones[i], point, margin):
            return True
    return False


@kernel
def _next_space(w: Arrays, number: int, point: Vec3, radius: float, size: float) -> int:
    """Leaving takes a margin more than entering, so nothing flickers. Only the smaller of two enters the other."""
    here = w.spaces[number]
    if here.end_zone > here.first_zone:
        clear = max(ZONE_MARGIN, 0.5 * size if w.bodies[number].collides else 0.0)  # or the hull would shove it
        if not (_within(here.hull, point, clear) or _in_a_zone(w, here, point, ZONE_MARGIN)):
            return w.bodies[number].space
    for i in range(1, w.frames.carrier_count if radius < w.frames.roomiest else 0):
        carrier, space = w.bodies[w.frames.carriers[i]], w.spaces[w.frames.carriers[i]]
        away = point - carrier.position
        if dot(away, away) < space.reach * space.reach and carrier.space == number and radius < carrier.radius:
            if _in_a_zone(w, space, into(carrier.axes, away) - carrier.origin, 0.0):
                return w.frames.carriers[i]
    return number


@stage(reads="bodies spaces frames")
def destination(w: Arrays, number: int, point: Vec3, radius: float, size: float) -> int:
    """The space, one step in or out, for something of this radius at a point of space `number`; or that space."""
    return _next_space(w, number, point, radius, size)


@stage(reads="bodies spaces active", writes="frames")
def crossings(w: Arrays) -> int:
    """List the bodies whose centres have crossed a boundary. Returns how many there are."""
    count = 0
    for i in range(w.active.body_count):
        body = w.bodies[w.active.bodies[i]]
        if body.mode == Mode.AWAKE and _next_space(w, body.space, body.position, body.radius, body.size) != body.space:
            w.frames.crossing[count] = w.active.bodies[i]
            count += 1
    return count
