"""Readying a block of contacts for the solver, and keeping what it found."""

import math

from physics.core.bodies import velocity_at
from physics.core.ledger import contact_entry, enter_contact
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import MANIFOLD_LINES
from physics.core.records.islands import Batch
from physics.core.records.ledger import FRICTION, NORMAL
from physics.core.records.motion import Mobility, Motion
from physics.core.records.settings import Correction
from physics.core.records.solver import BLOCK_LINES, ContactBlock, PointRow
from physics.core.tuning import AT_FRICTION_LIMIT, BOUNCE_KEPT, CORRECTION, ROUNDING, SLOP, UNCACHED_ISLAND
from physics.core.vectors import TINY, ZERO, Mat3, Vec3, WideVec3, across, cross, dot, length, reciprocal, times
from physics.dynamics.contacts.patch import friction_ellipse
from physics.dynamics.sides import FREE, read_mobilities
from physics.native import (
    LANES,
    Wide,
    any_lane,
    inlined,
    kernel,
    lane_of,
    largest,
    prefetch,
    rarely,
    scratch,
    spread,
    struct,
    where,
)


@inlined
def expect_contacts(w: Arrays, block: ContactBlock) -> None:
    """Manifolds lie scattered in memory, so ask for a block's while the one before it is being prepared."""
    for lane in range(LANES):
        prefetch(w.manifolds[lane_of(block, lane).sides.slot], MANIFOLD_LINES)


@inlined
def expect_entries(w: Arrays, block: ContactBlock) -> None:
    for lane in range(LANES):
        prefetch(contact_entry(w, lane_of(block, lane).sides.slot, NORMAL), 3)


@inlined
def expect_block(w: Arrays, batch: Batch, index: int) -> None:
    """An island this large has left the cache by each pass. Ask for the next block while this one is worked on."""
    if rarely(batch.constraints > UNCACHED_ISLAND):
        prefetch(w.solver.contact_blocks[min(index + 1, batch.end_contact - 1)], BLOCK_LINES)


@inlined
def slip_of(block: ContactBlock, a: Motion, b: Motion) -> Vec3:
    """How fast b's surface slides over a's, beyond what the coming drift calls for."""
    return across(velocity_at(b, block.centre_b) - velocity_at(a, block.centre_a), block.normal) - block.slip_target


@inlined
def friction_used(block: ContactBlock, friction: Vec3, twist: Wide) -> Wide:
    """Sliding and twisting together, as one impulse to compare with μ × the normal one."""
    return math.sqrt(dot(friction, friction) + (twist * block.inverse_twist_arm) * (twist * block.inverse_twist_arm))


@kernel
def load_contacts(w: Arrays, block: ContactBlock, duration: float) -> None:
    """Copy manifolds into the lanes. Their last forces, acting for `duration`, are the first guess at the impulses."""
    manifold = w.manifolds[block.sides.slot]
    normal, rolling_arm = manifold.normal, manifold.rolling_arm
    block.used, block.size, block.bounce, block.normal = manifold.count, manifold.size, manifold.bounce, normal
    block.count, block.rolls = int(largest(block.used)), any_lane(rolling_arm > 0.0)
    block.centre_a, block.centre_b = manifold.centre_a, manifold.centre_b
    block.coefficient = where(manifold.slipping, manifold.friction, manifold.static_friction)
    block.twist_arm, block.rolling_arm, block.slip_target = manifold.twist_arm, rolling_arm, spread(ZERO)
    block.stands = not any_lane(manifold.slipping)
    if any_lane(manifold.slipping & (block.twist_arm > 0.0)):
        a, b = w.motions[block.sides.a], w.motions[block.sides.b]
        speed, rate = length(slip_of(block, a, b)), dot(b.angular - a.angular, normal)
        block.twist_arm, share = friction_ellipse(block.twist_arm, manifold.slipping, speed, rate)
        block.coefficient *= share
    block.twist_arm = where(block.twist_arm > ROUNDING, block.twist_arm, 0.0)
    block.inverse_twist_arm = reciprocal(block.twist_arm)
    block.friction = manifold.friction_force * duration
    block.twist = where(block.twist_arm + rolling_arm > 0.0, manifold.twist_torque * duration, 0.0)
    block.rolling = manifold.rolling_torque * duration if block.rolls else spread(ZERO)
    for i in range(block.count):
        point, row = manifold.points[i], block.points[i]
        row.lever_a, row.lever_b = cross(point.arm_a, normal), cross(point.arm_b, normal)
        row.gap, row.curve, row.impulse = point.gap, 0.0, where(block.used > i, point.force * duration, 0.0)


@kernel
def reload_contacts(w: Arrays, block: ContactBlock, duration: float) -> bool:
    """A block at rest need only scale its impulses, which gives the very same numbers. False if it must be loaded."""
    if not block.stands or any_lane(w.manifolds[block.sides.slot].rebuilt):
        return False
    block.friction, block.twist = (
        block.friction * block.per_second * duration,
        block.twist * block.per_second * duration,
    )
    block.rolling = block.rolling * block.per_second * duration
    for i in range(block.count):
        block.points[i].impulse = block.points[i].impulse * block.per_second * duration
    return True


@inlined
def _trace_of(m: Mat3) -> Wide:
    return m.x.x + m.y.y + m.z.z


@inlined
def _tangent_inverse_mass(mobility: Mobility, arm: Vec3, normal: Vec3) -> Wide:
    """Velocity gained at a point for each unit of impulse there: the mean over two tangents."""
    lever, turning = cross(arm, normal), mobility.angular
    about_all = _trace_of(turning) * dot(arm, arm) - dot(arm, times(turning, arm))
    return 0.5 * (2.0 * mobility.linear + about_all - dot(lever, times(turning, lever)))


@kernel
def weigh_contacts(w: Arrays, block: ContactBlock) -> None:
    """The effective mass of each row: 1 / (1/ma + 1/mb + (r×n)·I⁻¹(r×n) for each body)."""
    read_mobilities(w, block.sides)
    a, b, normal = block.sides.mobility_a, block.sides.mobility_b, block.normal
    for i in range(block.count):
        point = block.points[i]
        point.turn_a, point.turn_b = times(a.angular, point.lever_a), times(b.angular, point.lever_b)
        point.inverse_mass = a.linear + b.linear + dot(point.lever_a, point.turn_a) + dot(point.lever_b, point.turn_b)
        point.mass = where(block.used > i, reciprocal(point.inverse_mass), 0.0)
    # One mass for both tangents, so that sliding friction points straight against the slip.
    sideways = _tangent_inverse_mass(a, block.centre_a, normal) + _tangent_inverse_mass(b, block.centre_b, normal)
    block.friction_inverse_mass, block.friction_mass = sideways, reciprocal(sideways)
    turning = a.angular + b.angular
    twisting = dot(normal, times(turning, normal))
    block.twist_inverse_mass, block.twist_mass = twisting, reciprocal(twisting)
    if block.rolls:
        block.rolling_mass = where(twisting > 0.0, 1.5 / max(_trace_of(turning) - twisting, TINY), 0.0)
    if block.count > 1:
        block.patch_mass = reciprocal(sideways + twisting * block.twist_arm * block.twist_arm)
        carried = cross(times(a.angular, normal), block.centre_a) + cross(times(b.angular, normal), block.centre_b)
        block.slip_per_twist = across(carried, normal)


@inlined
def normal_speed(block: ContactBlock, point: PointRow, a: Motion, b: Motion) -> Wide:
    """How fast the gap at a point is opening."""
    return dot(block.normal, b.linear - a.linear) + (dot(point.lever_b, b.angular) - dot(point.lever_a, a.angular))


@inlined
def deepest_overlap(block: ContactBlock) -> Wide:
    """In sizes."""
    deepest = spread(0.0)
    for i in range(block.count):
        deepest = max(deepest, where(block.used > i, -block.points[i].gap, 0.0))
    return deepest / max(block.size, TINY)


@inlined
def _baumgarte(w: Arrays, block: ContactBlock, point: PointRow) -> Wide:
    """The what-if alternative to the split impulse: push overlap out with real velocity, which stays behind."""
    rate = CORRECTION / w.clock.h if w.settings.correction == Correction.BAUMGARTE else 0.0
    return max(-point.gap - SLOP * block.size, 0.0) * rate


@kernel
def aim_before_drift(w: Arrays, block: ContactBlock) -> None:
    """Speculative contacts: each point may close its gap during the drift, and no more."""
    for i in range(block.count):
        point = block.points[i]
        point.target = max(point.gap, 0.0) * (-1.0 / w.clock.h) + _baumgarte(w, block, point)
        if w.impacts.happened:
            shift = normal_speed(block, point, w.impacts.offsets[block.sides.a], w.impacts.offsets[block.sides.b])
            parting = normal_speed(block, point, w.bodies[block.sides.a].unkicked, w.bodies[block.sides.b].unkicked)
            most = max(max(BOUNCE_KEPT * parting, point.target), 0.0)  # more than the bounce gave would add energy
            point.target, point.gap = min(point.target - shift / w.clock.h, most), point.gap + shift


@kernel
def aim_after_drift(w: Arrays, block: ContactBlock) -> None:
    """Points that touch must not go on closing. One that is about to bounce is left to the next substep's impacts."""
    keep = 1.0 if w.settings.warm_start else 0.0
    for i in range(block.count):
        point = block.points[i]
        touching = (point.impulse > 0.0) | ((point.gap < SLOP * block.size) & (block.bounce <= 0.0))
        point.target = where(touching, _baumgarte(w, block, point), FREE)
        point.first_impulse, point.impulse = point.impulse, point.impulse * keep
    block.first_friction, block.first_couple, block.slip_target = block.friction, couple_of(block), spread(ZERO)
    block.friction, block.twist, block.rolling = block.friction * keep, block.twist * keep, block.rolling * keep


@inlined
def couple_of(block: ContactBlock) -> Vec3:
    """Friction's angular impulse on b, besides the moment of its sliding part."""
    return block.normal * block.twist + block.rolling


@struct
class _Totals:
    normal: WideVec3
    moment: WideVec3
    counter_moment: WideVec3
    friction: WideVec3
    friction_moment: WideVec3
    friction_counter_moment: WideVec3


@inlined
def enter_impulses(w: Arrays, block: ContactBlock, share: float, both_halves: bool) -> None:
    """Enter a share of a block's impulses in the ledger, and with `both_halves` those from before the drift."""
    load, about_a, about_b, totals = spread(0.0), spread(ZERO), spread(ZERO), scratch(_Totals)
    friction, couple = block.friction * share, couple_of(block) * share
    for i in range(block.count):
        point = block.points[i]
        size = point.impulse * share + (point.first_impulse if both_halves else spread(0.0))
        load, about_a, about_b = load + size, about_a + point.lever_a * size, about_b + point.lever_b * size
    if both_halves:
        friction, couple = friction + block.first_friction, couple + block.first_couple
    totals.normal, totals.moment, totals.counter_moment = block.normal * load, about_b, about_a
    totals.friction, totals.friction_moment = friction, cross(block.centre_b, friction) + couple
    totals.friction_counter_moment = cross(block.centre_a, friction) + couple
    for lane in range(LANES):
        slot, each = lane_of(block, lane).sides.slot, lane_of(totals, lane)
        if slot > 0:
            enter_contact(w, contact_entry(w, slot, NORMAL), each.normal, each.moment, each.counter_moment)
            entry = contact_entry(w, slot, FRICTION)
            enter_contact(w, entry, each.friction, each.friction_moment, each.friction_counter_moment)


@kernel
def store_contacts(w: Arrays, block: ContactBlock, both_halves: bool) -> None:
    """Keep the forces for the next warm start, and the gaps in case the manifold is reused.

    If the levers have not moved, both halves of the slice go into the ledger at once.
    """
    manifold, per_second = w.manifolds[block.sides.slot], 2.0 / w.clock.h
    load = spread(0.0)
    for i in range(block.count):
        row = block.points[i]
        manifold.points[i].force, manifold.points[i].gap = row.impulse * per_second, row.gap
        load += row.impulse
    manifold.friction_force, manifold.twist_torque = block.friction * per_second, block.twist * per_second
    if block.rolls:
        manifold.rolling_torque = block.rolling * per_second
    limit = AT_FRICTION_LIMIT * block.coefficient * load
    manifold.slipping = slipping = (load > 0.0) & (friction_used(block, block.friction, block.twist) >= limit)
    manifold.rebuilt, block.per_second = False, per_second
    block.stands &= both_halves and not any_lane(slipping)
    enter_impulses(w, block, 1.0, both_halves)
