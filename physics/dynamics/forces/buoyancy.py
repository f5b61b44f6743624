"""A liquid's forces on a body: Archimedes' upthrust at the middle of the submerged part, and drag."""

import math
from typing import NamedTuple

from physics.collision.convex import bounds_of_body
from physics.core.bodies import field_at
from physics.core.events import Cause, Kicked
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.motion import Motion
from physics.core.records.shapes import Form
from physics.core.records.spaces import Liquid
from physics.core.tracing import record
from physics.core.vectors import ZERO, Vec3, Y, clamp, cross, dot, greater, into, length, lesser, times, unit
from physics.dynamics.forces.drag import damping_loss, facing_area
from physics.dynamics.integrate import angular_momentum
from physics.native import kernel


class Immersed(NamedTuple):
    share: float  # of the body's volume
    moment: Vec3  # that share times its centroid, from the centre of mass


@kernel
def _cone(apex: Vec3, a: Vec3, b: Vec3, c: Vec3) -> Immersed:
    volume = dot(a - apex, cross(b - apex, c - apex)) / 6.0
    return Immersed(volume, (apex + a + b + c) * (volume / 4.0))


@kernel
def _triangle_below(up: Vec3, level: float, a: Vec3, b: Vec3, c: Vec3) -> Immersed:
    """The cone from a point of the surface to the wet part of a triangle. The waterline's own face then adds none."""
    apex, wet = up * level, (dot(a, up) < level) + (dot(b, up) < level) + (dot(c, up) < level)
    if wet == 0:
        return Immersed(0.0, ZERO)
    whole = _cone(apex, a, b, c)
    if wet == 3:
        return whole
    for _ in range(2):  # turn the corners until a is alone on its side
        if (dot(a, up) < level) != (wet == 1):
            a, b, c = b, c, a
    rise = level - dot(a, up)
    tip = _cone(apex, a, a + (b - a) * (rise / dot(b - a, up)), a + (c - a) * (rise / dot(c - a, up)))
    return tip if wet == 1 else Immersed(whole.share - tip.share, whole.moment - tip.moment)


@kernel
def part_below(w: Arrays, body: Body, level: float) -> Immersed:
    """The part of a body under a level plane, which lies `level` above its centre of mass."""
    if abs(level) >= body.radius:
        return Immersed(1.0 if level > 0.0 else 0.0, ZERO)
    if body.outline.form == Form.SPHERE:
        x = level / body.radius
        return Immersed((1.0 + x) ** 2 * (2.0 - x) / 4.0, Y * (-3.0 / 16.0 * body.radius * (1.0 - x * x) ** 2))
    mesh, up, volume, whole, moment = w.meshes[body.skin], into(body.axes, Y), 0.0, 0.0, ZERO
    for i in range(0, 3 * mesh.leaf_count * mesh.leaf_size, 3):
        if mesh.corners[i] >= 0:
            a, b, c = (
                mesh.vertices[mesh.corners[i]],
                mesh.vertices[mesh.corners[i + 1]],
                mesh.vertices[mesh.corners[i + 2]],
            )
            wet = _triangle_below(up, level, a, b, c)
            volume, whole, moment = volume + wet.share, whole + dot(a, cross(b, c)) / 6.0, moment + wet.moment
    return Immersed(volume / whole, times(body.axes, moment) / whole)


@kernel
def immersed_in(w: Arrays, body: Body, liquid: Liquid) -> Immersed:
    """Exact at the surface and the bottom. Across a side, it is the share of the body's box that lies within."""
    box = bounds_of_body(w, body)
    shared, span = lesser(box.high, liquid.bounds.high) - greater(box.low, liquid.bounds.low), box.high - box.low
    if liquid.space != body.space or min(shared.x, shared.z) <= 0.0:
        return Immersed(0.0, ZERO)
    top = part_below(w, body, liquid.bounds.high.y - body.position.y)
    bottom = part_below(w, body, liquid.bounds.low.y - body.position.y)
    within = clamp(shared.x * shared.z / (span.x * span.z), 0.0, 1.0)
    return Immersed((top.share - bottom.share) * within, (top.moment - bottom.moment) * within)


@kernel
def immerse(w: Arrays, index: int, liquid: Liquid, kicked: Motion) -> Motion:
    """Upthrust is the weight of the liquid pushed aside, ρ·V·g. Drag is ½ρC·A·v², and a linear part for the waves."""
    body, before, duration = w.bodies[index], w.motions[index], 0.5 * w.clock.h
    wet = immersed_in(w, body, liquid)
    if wet.share * liquid.density <= 1e-12:
        return kicked
    lift = field_at(w, body) * (-liquid.density * body.volume * duration) if body.falls else ZERO
    upthrust, torque = lift * wet.share, cross(wet.moment, lift)
    record(w, Kicked(index, body.falls, Cause.BUOYANCY.value, upthrust, duration, body.mass, kicked.linear))
    velocity, spin = kicked.linear + upthrust / body.mass, kicked.angular + times(w.mobilities[index].angular, torque)

    # A light, flat floater bobs faster than a substep can follow. Damp just that, as an implicit step would.
    per_area = length(lift) / body.volume / body.mass * 4.0 * duration
    stiff = per_area * facing_area(w, body, Y)
    if stiff > 0.01:  # only then is the true area at the waterline worth finding
        level, rise = liquid.bounds.high.y - body.position.y, 1e-4 * body.size
        stiff = (
            per_area * body.volume * (part_below(w, body, level + rise).share - part_below(w, body, level).share) / rise
        )
    calming = stiff * stiff / (0.25 + abs(stiff)) + 1e-12
    per_kilogram = liquid.density * wet.share / body.mass * duration
    area = facing_area(w, body, unit(before.linear))
    rate = (
        per_kilogram * (liquid.drag * body.volume + 0.5 * body.drag_coefficient * area * length(before.linear))
        + calming
    )
    loss = damping_loss(before.linear, velocity - before.linear + body.support * duration, rate)
    stirring = math.sqrt(liquid.drag**2 + dot(before.angular, before.angular) / 16.0)
    spin_loss = damping_loss(before.angular, spin - before.angular, per_kilogram * body.volume * stirring + calming)
    record(w, Kicked(index, True, Cause.LIQUID_DRAG.value, loss * body.mass, duration, body.mass, velocity))

    body.fields.buoyancy += upthrust
    body.ledger.drag += loss * body.mass
    body.last_push = Motion(body.last_push.linear + upthrust, body.last_push.angular + torque)
    turning = times(body.axes, angular_momentum(body, spin_loss))
    body.last_drag = Motion(body.last_drag.linear + loss * body.mass, body.last_drag.angular + turning)
    return Motion(velocity + loss, spin + spin_loss)
