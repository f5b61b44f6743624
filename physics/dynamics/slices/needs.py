"""How long a slice an island can take, from the rates of what goes on in it."""

import math

from physics.core.bodies import expect_body, field_at, kinetic_energy, substep_of, velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import MOVING_LINES, PLACE_LINES
from physics.core.records.contacts import Manifold
from physics.core.records.islands import Batch
from physics.core.records.schedule import Reason
from physics.core.records.solver import JointBlock
from physics.core.tuning import (
    CURVING_SHARE,
    ENERGY_FLOOR,
    FEWEST_HIT_SLICES,
    FEWEST_SLICES,
    JOLT_TURN,
    MOST_HIT_SLICES,
    MOST_SLICES,
    SLICE_BUDGET,
    SPIN_TURN,
    SPRING_TURN,
    SPRUNG_HIT,
    SURGE,
    UNEVEN,
    WHIP_BENDING,
)
from physics.core.vectors import TINY, Vec3, across, clamp, cross, dot, length, reciprocal, times
from physics.dynamics.joints.blocks import expect_joints
from physics.dynamics.slices.tension import add_tension, inverse_inertia_across, inverse_mass_of, taut_turn
from physics.native import (
    LANES,
    Wide,
    any_lane,
    inlined,
    kernel,
    lane_of,
    largest,
    scratch,
    spread,
    struct,
    total,
    where,
)


@struct
class Need:
    time: float  # the longest slice found so far
    reason: int
    shortest: float  # that a lasting reason may ask for
    shortest_hit: float
    shortest_whip: float  # a whip cracks in microseconds, and then it is over


@struct
class _Totals:
    """Over an island."""

    energy: float  # kinetic
    weight: float
    disturbed: bool
    hurried: bool
    gaping: bool
    curving: float
    surge: float
    sprung: bool
    folds: bool  # it has two links, or a rod and an arm, which can pull straight


@inlined
def _ask(need: Need, time: float, reason: int) -> None:
    shortest = need.shortest_whip if reason == Reason.SURGE else need.shortest
    time = max(time, need.shortest_hit if reason == Reason.HIT else shortest)
    if time < need.time:
        need.time, need.reason = time, reason


@inlined
def _follow(need: Need, rate_squared: float, angle: float, reason: int) -> None:
    """Something that goes round at this rate may go through so many radians in a slice."""
    if rate_squared * need.time * need.time > angle * angle:
        _ask(need, angle / math.sqrt(rate_squared), reason)


@inlined
def may_whip(batch: Batch) -> bool:
    """A heavy body that pulls light links straight does so almost in an instant. Contacts would mask the signs."""
    return batch.heaviest > UNEVEN * batch.lightest and batch.end_contact == batch.first_contact and not batch.hurried


@kernel
def _span_needs(w: Arrays, block: JointBlock, arm_a: Vec3, arm_b: Vec3, totals: _Totals, need: Need) -> Wide:
    """For rods, springs and ropes, whose anchors stand apart. Returns their lengths, or 0 where the anchors meet."""
    sides, joint = block.sides, w.joints[block.sides.slot]
    apart = (joint.length > 0.0) | (joint.stiffness > 0.0) | joint.slackens
    guided = joint.slackens & (joint.end_guide > joint.first_guide)
    span = where(guided, joint.reach, w.bodies[sides.b].position + arm_b - w.bodies[sides.a].position - arm_a)
    lever = where(apart, max(length(span), JOLT_TURN * max(where(guided, 0.0, joint.length), joint.size)), 0.0)
    totals.folds |= any_lane(apart & (joint.stiffness == 0.0) & (dot(arm_a, arm_a) + dot(arm_b, arm_b) > 0.0))
    sway = reciprocal(lever)
    swing = across(velocity_at(w.motions[sides.b], arm_b) - velocity_at(w.motions[sides.a], arm_a), span * sway) * sway
    _follow(need, largest(dot(swing, swing)), SPIN_TURN, Reason.SPIN.value)
    if not totals.hurried:
        turn_a, turn_b = cross(arm_a, span * sway), cross(arm_b, span * sway)
        inverse_mass = inverse_mass_of(w, sides.a) + inverse_mass_of(w, sides.b)
        inverse_mass += dot(turn_a, times(w.mobilities[sides.a].angular, turn_a))
        inverse_mass += dot(turn_b, times(w.mobilities[sides.b].angular, turn_b))
        _follow(need, largest(joint.stiffness * inverse_mass), SPRING_TURN, Reason.SPRING.value)
    return lever


@kernel
def _axle_spring_needs(w: Arrays, block: JointBlock, need: Need) -> None:
    """For the spring of a hinge or a slider."""
    sides, joint = block.sides, w.joints[block.sides.slot]
    axis, a, b = times(w.bodies[sides.a].axes, joint.axis_a), w.mobilities[sides.a], w.mobilities[sides.b]
    sliding = inverse_mass_of(w, sides.a) + inverse_mass_of(w, sides.b)
    inverse_mass = where(joint.turns, dot(axis, times(a.angular + b.angular, axis)), sliding)
    _follow(need, largest(joint.stiffness * inverse_mass), SPRING_TURN, Reason.SPRING.value)


@kernel
def _joint_needs(w: Arrays, block: JointBlock, totals: _Totals, need: Need) -> None:
    sides, joint = block.sides, w.joints[block.sides.slot]
    arm_a, arm_b = times(w.bodies[sides.a].axes, joint.anchor_a), times(w.bodies[sides.b].axes, joint.anchor_b)
    across_a, across_b = inverse_inertia_across(w, sides.a, arm_a), inverse_inertia_across(w, sides.b, arm_b)
    inverse_masses = inverse_mass_of(w, sides.a) + inverse_mass_of(w, sides.b)
    span, tension, sprung = spread(0.0), joint.tension, any_lane(joint.stiffness > 0.0)
    if any_lane(joint.spans):
        span = _span_needs(w, block, arm_a, arm_b, totals, need)
    elif sprung and not totals.hurried:
        _axle_spring_needs(w, block, need)
    carried_a = where(span > 0.0, 0.0, 1.0 / max(inverse_masses + dot(arm_b, arm_b) * across_b, TINY))
    carried_b = where(span > 0.0, 0.0, 1.0 / max(inverse_masses + dot(arm_a, arm_a) * across_a, TINY))
    if totals.disturbed:  # it may be about to bear the whole island, and to whirl it round
        lever = max(where(span > 0.0, span, joint.size), max(length(arm_a), length(arm_b)))
        tension = max(tension, totals.weight + 2.0 * totals.energy * reciprocal(lever))
    add_tension(w, sides.write_a, arm_a, across_a, tension, reciprocal(span), carried_a)
    add_tension(w, sides.write_b, arm_b, across_b, tension, reciprocal(span), carried_b)
    if totals.gaping:
        joint.haste = 0.0
    elif not totals.hurried:
        _ask(need, 1.0 / max(largest(where(joint.active, joint.haste, 0.0)), TINY), Reason.OPENING.value)
    if not totals.hurried:
        totals.surge = max(totals.surge, largest(where(joint.active, joint.surge, 0.0)))
        totals.curving += total(where(joint.active, joint.curving, 0.0))
    totals.sprung |= sprung
    _ask(need, -largest(where(joint.active, -joint.hit, -math.inf)), Reason.HIT.value)


@kernel
def _jolt_needs(w: Arrays, manifold: Manifold, size: float, sprung: bool, need: Need) -> None:
    """A hit can set a link spinning at once. Have it come in a slice that is already short enough for that.

    A bounce moves the start of its slice's path, which would stretch a spring for nothing: that needs a shorter one.
    """
    for i in range(manifold.count):
        point = manifold.points[i]
        relative = velocity_at(w.motions[manifold.a], point.arm_a) - velocity_at(w.motions[manifold.b], point.arm_b)
        if dot(relative, manifold.normal) > 0.0:
            way = max(point.gap, 0.0) + JOLT_TURN * size
            if sprung and manifold.bounce > 0.0 and point.force == 0.0:
                way = max(0.7 * point.gap, SPRUNG_HIT * size)
            _ask(need, way / dot(relative, manifold.normal), Reason.HIT.value)


@kernel
def _jointed_needs(w: Arrays, batch: Batch, need: Need) -> None:
    totals, members = scratch(_Totals), w.islands.members
    totals.energy, totals.weight, totals.curving, totals.surge, totals.disturbed = 0.0, 0.0, 0.0, 0.0, False
    totals.gaping = w.bodies[members[batch.first_body]].gaping > 0.0
    totals.folds, totals.hurried, totals.sprung = batch.end_body - batch.first_body > 1, batch.hurried, False
    for i in range(batch.first_body, batch.end_body):
        totals.disturbed |= w.bodies[members[i]].disturbed
        w.bodies[members[i]].disturbed = False
    for i in range(batch.first_body, batch.end_body if totals.disturbed or not batch.hurried else 0):
        body = w.bodies[members[i]]
        totals.energy += kinetic_energy(body, w.motions[members[i]])
        totals.weight += body.mass * length(field_at(w, body))
    for i in range(batch.first_joint, batch.end_joint):
        expect_joints(w, i)
        _joint_needs(w, w.solver.joint_blocks[i], totals, need)
    for i in range(batch.first_contact, batch.first_contact if batch.hurried else batch.end_contact):
        for lane in range(LANES):
            manifold = w.manifolds[lane_of(w.solver.contact_blocks[i], lane).sides.slot]
            _jolt_needs(w, manifold, batch.size, totals.sprung, need)
    for i in range(batch.first_body, batch.end_body):
        pace = w.paces[members[i]]
        _follow(need, max(pace.sideways, pace.rocking), taut_turn(batch), Reason.TENSION.value)
    if totals.disturbed and totals.energy > 0.0:  # its joints may be about to jerk it
        _ask(need, 0.0, Reason.HIT.value)
    if totals.energy > 0.0 and totals.folds and not batch.hurried:
        share, energy = CURVING_SHARE * batch.constraints, totals.energy + ENERGY_FLOOR * totals.weight * batch.size
        _follow(need, 0.5 * totals.curving / energy, math.sqrt(share), Reason.CURVING.value)
    if may_whip(batch):
        _follow(need, totals.surge * totals.surge, SURGE, Reason.SURGE.value)
        peak = 0.5 * totals.curving / max(totals.energy + ENERGY_FLOOR * totals.weight * batch.size, TINY)
        _follow(need, peak, math.sqrt(WHIP_BENDING), Reason.SURGE.value)  # where the force has stopped rising


@kernel
def find_need(w: Arrays, batch: Batch, need: Need) -> None:
    """The work of one substep is bounded, so a large island can have fewer slices than a small one."""
    affordable = 0 if batch.hurried else SLICE_BUDGET // batch.constraints
    need.shortest = substep_of(w) / clamp(affordable, FEWEST_SLICES, MOST_SLICES)
    need.shortest_hit = substep_of(w) / clamp(affordable, FEWEST_HIT_SLICES, MOST_HIT_SLICES)
    spent = w.paces[w.islands.members[batch.first_body]].slices >= min(affordable, MOST_SLICES)
    need.shortest_whip = need.shortest if spent else 0.0
    need.time, need.reason = substep_of(w), Reason.NONE.value
    for i in range(batch.first_body, batch.end_body):
        expect_body(w, w.islands.members, i, MOVING_LINES if batch.end_joint > batch.first_joint else PLACE_LINES)
        index = w.islands.members[i]
        body, spin = w.bodies[index], w.motions[index].angular
        _ask(need, w.paces[index].hit, Reason.HIT.value)
        _ask(need, w.paces[index].rim_time, Reason.SPIN.value)
        if body.jointed or (body.sweep_radius > 0.0 and not batch.hurried):
            _follow(need, dot(spin, spin), SPIN_TURN, Reason.SPIN.value)
    if batch.end_joint > batch.first_joint:
        _jointed_needs(w, batch, need)
