"""Bounces, earliest first, each at its own moment within the substep and from the speed at that moment."""

import math

from physics.core.asking import stands_in
from physics.core.bodies import field_at, substep_of, takes_slice, velocity_at
from physics.core.events import Impact, ImpactTrimmed
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.contacts import Manifold
from physics.core.records.direct import Workspace
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock
from physics.core.records.stand_ins import Task
from physics.core.tracing import record
from physics.core.tuning import (
    BOUNCE_SPEED,
    BOUNCE_TOUCH,
    ENERGY_ROUNDING,
    FAST_IMPACT_GROUP,
    FAST_IMPACT_PASSES,
    IMPACT_GROUP,
    IMPACT_TOLERANCE,
    IMPACTS,
    REFUSED_SHARE,
)
from physics.core.vectors import dot, symmetric_inverse, times
from physics.dynamics.contacts.blocks import enter_impulses, load_contacts, weigh_contacts
from physics.dynamics.contacts.stand_in import ask_for_bounce
from physics.dynamics.impact_group import Group, gather_group, links_of, list_links, load_on, sides_of
from physics.dynamics.impact_queue import expect_impact, next_impact, queue_impacts
from physics.dynamics.joints.blocks import load_joints, state_joints, totals_of, weigh_joints
from physics.dynamics.joints.outcomes import enter_joints
from physics.dynamics.passes import allow_exact, iterate
from physics.dynamics.sides import FREE, seat
from physics.dynamics.spin import follow_orientation, free_turn
from physics.dynamics.work import IN_IMPACT, meter_batch, meter_shift
from physics.native import LANES, inlined, kernel, lane_of, scratch, stage


@inlined
def _along_normal(manifold: Manifold, i: int, a: Motion, b: Motion) -> float:
    point = manifold.points[i]
    return dot(velocity_at(b, point.arm_b) - velocity_at(a, point.arm_a), manifold.normal)


@inlined
def _acceleration(w: Arrays, manifold: Manifold) -> float:
    return dot(w.bodies[manifold.b].acceleration - w.bodies[manifold.a].acceleration, manifold.normal)


@kernel
def _state_at(w: Arrays, manifold: Manifold, i: int, time: float) -> tuple[float, float]:
    """A point's gap, and the speed at which it opens, at a moment of the substep."""
    speed = _along_normal(manifold, i, w.motions[manifold.a], w.motions[manifold.b])
    shift = _along_normal(manifold, i, w.impacts.offsets[manifold.a], w.impacts.offsets[manifold.b])
    gap, acceleration = manifold.points[i].gap + shift, _acceleration(w, manifold)
    return gap + (speed + 0.5 * acceleration * time) * time, speed + acceleration * time


@kernel
def time_of_impact(w: Arrays, manifold: Manifold, now: float) -> float:
    """When a point next arrives fast enough to bounce, or infinity.

    What gravity or the contact's own load adds in two substeps is resting, not impact. A fixed
    threshold would swallow slow collisions on an air track.
    """
    if manifold.bounce == 0.0:
        return math.inf
    acceleration, first = _acceleration(w, manifold), math.inf
    pressing = load_on(manifold) * (w.mobilities[manifold.a].linear + w.mobilities[manifold.b].linear)
    falling = abs(dot(field_at(w, w.bodies[manifold.b]), manifold.normal))
    least = BOUNCE_SPEED + 2.0 * max(falling, pressing) * substep_of(w)
    for i in range(manifold.count):
        gap, speed = _state_at(w, manifold, i, now)
        squared = speed * speed - 2.0 * acceleration * max(gap, 0.0)
        if squared > least * least and (speed < 0.0 or (acceleration < 0.0 and gap > 0.0)):
            first = min(first, now + 2.0 * max(gap, 0.0) / (math.sqrt(squared) - speed))
    return first if first < w.clock.h else math.inf


@kernel
def coast(w: Arrays, index: int, time: float) -> None:
    """Move a body on freely, or back for a negative time."""
    body, motion = w.bodies[index], w.motions[index]
    body.position += motion.linear * time
    body.orientation = free_turn(body, motion.angular, time)
    follow_orientation(w, index)


@kernel
def _mark_touching(w: Arrays, manifold: Manifold, block: ContactBlock, time: float) -> None:
    for i in range(manifold.count):
        touching = _state_at(w, manifold, i, time)[0] < BOUNCE_TOUCH * manifold.size
        block.points[i].target = 0.0 if touching else FREE


@kernel
def aim_bounce(w: Arrays, manifold: Manifold, block: ContactBlock, time: float, is_struck: bool) -> float:
    """Newton's rule for the struck pair: part at e × the speed of approach. Its supports only hold.

    Returns the fastest approach.
    """
    fastest, gained = 0.0, _acceleration(w, manifold) * time
    for i in range(manifold.count):
        point = lane_of(block, 0).points[i]
        speed = _along_normal(manifold, i, w.motions[manifold.a], w.motions[manifold.b])
        if point.target > FREE:
            bounce = manifold.bounce
            if is_struck and stands_in(w, Task.COLLISION_IMPULSE.value) and -speed - gained > BOUNCE_SPEED:
                bounce = w.stand_ins.bounce = ask_for_bounce(w, manifold, i, point.mass, -speed - gained, time)
            point.target = -bounce * (speed + gained) - gained if is_struck else min(speed, 0.0)
            fastest = max(fastest, -speed - gained)
    return fastest


@kernel
def _energy_share(w: Arrays, group: Group, time: float) -> float:
    """The share of an impact's impulses that adds no energy. With friction, Newton's rule alone can add some."""
    linear = quadratic = 0.0
    for i in range(group.count):
        for index in sides_of(w, group.links[i]):
            if w.bodies[index].mode == Mode.DRIVEN:  # a bat does add energy
                return 1.0
    for i in range(group.body_count):
        index, before = group.bodies[i], group.before[i]
        body, after = w.bodies[index], w.motions[index]
        change, turn = after.linear - before.linear, after.angular - before.angular
        torque = times(symmetric_inverse(w.mobilities[index].angular), turn)
        mass = 1.0 / w.mobilities[index].linear
        linear += mass * dot(before.linear + body.acceleration * time, change) + dot(before.angular, torque)
        quadratic += 0.5 * (mass * dot(change, change) + dot(turn, torque))
    return max(-linear / quadratic, 0.0) if linear + quadratic > ENERGY_ROUNDING * quadratic else 1.0


@kernel
def _load_group(w: Arrays, group: Group, time: float, batch: Batch) -> float:
    """Move the group to the moment of impact and give each link a spare block. Returns the speed of approach."""
    batch.first_contact = batch.end_contact = w.solver.contact_block_count
    batch.first_joint = batch.end_joint = w.solver.joint_block_count
    for i in range(group.count):
        if group.links[i] > 0:
            manifold, block = w.manifolds[group.links[i]], w.solver.contact_blocks[batch.end_contact]
            seat(w, block.sides, 0, group.links[i], manifold.a, manifold.b, 0)
            load_contacts(w, block, 0.0)
            _mark_touching(w, manifold, block, time)
            batch.end_contact += 1
    for i in range(group.body_count):
        coast(w, group.bodies[i], time)
        group.before[i] = w.motions[group.bodies[i]]
    speed = 0.0
    for at in range(batch.first_contact, batch.end_contact):
        block = w.solver.contact_blocks[at]
        weigh_contacts(w, block)
        manifold = w.manifolds[lane_of(block, 0).sides.slot]
        speed = max(speed, aim_bounce(w, manifold, block, time, at == batch.first_contact))
    for i in range(group.count):
        if group.links[i] < 0:
            joint, joints = w.joints[-group.links[i]], w.solver.joint_blocks[batch.end_joint]
            seat(w, joints.sides, 0, -group.links[i], joint.a, joint.b, 0)
            state_joints(w, joints)
            load_joints(w, joints, 0.0, math.inf, False)
            for k in range(joints.rows.count):
                row = joints.rows.each[k]
                if row.law == Law.DRIVE or (row.law == Law.SPRING and joint.stiffness > 0.0):  # these take time to act
                    row.real.least = row.real.most = 0.0
            weigh_joints(w, joints)
            batch.end_joint += 1
    return speed


@kernel
def _enter_group(w: Arrays, batch: Batch, share: float) -> None:
    for at in range(batch.first_contact, batch.end_contact):
        enter_impulses(w, w.solver.contact_blocks[at], share, False)
    for at in range(batch.first_joint, batch.end_joint):
        on_a, on_b = totals_of(w.solver.joint_blocks[at].rows, share)
        enter_joints(w, w.solver.joint_blocks[at], on_a, on_b)


@inlined
def _impact(w: Arrays, manifold: Manifold, time: float, speed: float) -> Impact:
    a, b, place = manifold.a, manifold.b, w.bodies[manifold.b].position + manifold.centre_b
    closing, bounce = -_acceleration(w, manifold), w.stand_ins.bounce
    return Impact(a, b, place, manifold.normal, time, speed, closing, bounce, w.motions[a], w.motions[b])


@kernel
def bounce(w: Arrays, island: Batch, slot: int, group: Group, room: Workspace) -> None:
    """Coast to the impact, exchange impulses, and coast back along the new path to the start of the substep.

    The drift then carries each body through the bounce as if it had always been on that path.
    """
    manifold, batch = w.manifolds[slot], scratch(Batch)
    time, w.stand_ins.bounce = manifold.impact_time, manifold.bounce
    gather_group(w, slot, FAST_IMPACT_GROUP if island.hurried else IMPACT_GROUP, group)
    speed = _load_group(w, group, time, batch)
    w.trace.iteration = 0
    record(w, _impact(w, manifold, time, speed))
    batch.constraints, batch.size, batch.looped = island.constraints, island.size, island.looped
    allow_exact(w, batch)
    batch.constraints, batch.tolerance = group.count, IMPACT_TOLERANCE * speed
    if island.hurried:
        batch.most, batch.exact = FAST_IMPACT_PASSES, False
    iterate(w, batch, -1, False, room)
    share = _energy_share(w, group, time) if w.stand_ins.bounce == manifold.bounce else 1.0  # a mistake must show
    _enter_group(w, batch, share)
    for i in range(group.body_count):
        index, before = group.bodies[i], group.before[i]
        after, offset = w.motions[index], w.impacts.offsets[index]
        change = Motion((after.linear - before.linear) * share, (after.angular - before.angular) * share)
        if share < 1.0:
            w.motions[index] = Motion(before.linear + change.linear, before.angular + change.angular)
            record(w, ImpactTrimmed(index, (w.motions[index].linear - after.linear) * w.bodies[index].mass, share))
        w.impacts.offsets[index] = Motion(offset.linear - change.linear * time, offset.angular - change.angular * time)
        w.bodies[index].unkicked = before
        meter_shift(w, index, change.linear * -time)
    meter_batch(w, batch, IN_IMPACT, time, share)
    for i in range(group.body_count):
        coast(w, group.bodies[i], -time)
    for i in range(group.body_count):
        for at in links_of(w, group.bodies[i]):
            if w.impacts.links[at] > 0:
                w.manifolds[w.impacts.links[at]].impact_time = time_of_impact(w, w.manifolds[w.impacts.links[at]], time)
                expect_impact(w, w.impacts.links[at])
    if manifold.impact_time <= time and share < REFUSED_SHARE:  # it would only be refused again
        manifold.impact_time = math.inf


@kernel
def _time_impacts(w: Arrays, island: Batch) -> None:
    for at in range(island.first_contact, island.end_contact):
        for lane in range(LANES):
            manifold = w.manifolds[lane_of(w.solver.contact_blocks[at], lane).sides.slot]
            manifold.impact_time = time_of_impact(w, manifold, 0.0)
    queue_impacts(w, island)


@stage(
    reads="settings clock flags body_count joint_count joints guides spaces liquid_count pairs islands paces pushes",
    writes="bodies motions mobilities manifolds impacts solver trees team ledger stand_ins",
)
def impacts(w: Arrays, room: Workspace) -> None:
    group = scratch(Group)
    for at in range(w.islands.batch_count):
        island = w.islands.batches[at]
        if not takes_slice(w, island):
            continue
        _time_impacts(w, island)
        for _ in range(IMPACTS + (island.constraints // 4 if island.hurried else 2 * island.constraints)):
            earliest = next_impact(w, island)
            if earliest == 0:
                break
            if not w.impacts.happened:
                list_links(w)
                w.impacts.happened = True
            bounce(w, island, earliest, group, room)
