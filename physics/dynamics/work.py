"""The work meter. An impulse J changes kinetic energy by exactly J·v̄, where v̄ is the mean of the velocities
before and after, so each source's work is found from its own impulses and not as what is left over.
"""

from physics.core.bodies import batches_in, members_in, velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.islands import Batch
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, JointBlock
from physics.core.vectors import ZERO, Vec3, cross, dot
from physics.native import LANES, inlined, kernel, lane_of, stage


@inlined
def mean_motion(w: Arrays, index: int, time: float) -> Motion:
    """Over the latest kick and solve. An impact happens `time` into its substep, when bodies have fallen a little."""
    body, now = w.bodies[index], w.motions[index]
    linear = (body.unkicked.linear + now.linear) * 0.5 + body.acceleration * time
    return Motion(linear, (body.unkicked.angular + now.angular) * 0.5)


@kernel
def _driven_work(w: Arrays, index: int, impulse: Vec3, moment: Vec3) -> None:
    """What a body on a path spends to keep to it, against these impulses on it."""
    if w.bodies[index].mode == Mode.DRIVEN:
        w.work.put_in -= dot(impulse, w.motions[index].linear) + dot(moment, w.motions[index].angular)


@kernel
def _meter_contact(w: Arrays, row: ContactBlock, time: float, share: float) -> None:
    a, b = mean_motion(w, row.sides.a, time), mean_motion(w, row.sides.b, time)
    impulse, torque = row.friction * share, (row.normal * row.twist + row.rolling) * share
    slip = velocity_at(b, row.centre_b) - velocity_at(a, row.centre_a)
    w.work.friction -= dot(impulse, slip) + dot(torque, b.angular - a.angular)
    moment = cross(row.centre_a, impulse) + torque
    for i in range(w.manifolds[row.sides.slot].count):
        point, size = row.points[i], row.points[i].impulse * share
        opening = dot(row.normal, b.linear - a.linear) + dot(point.lever_b, b.angular) - dot(point.lever_a, a.angular)
        w.work.impact -= size * opening
        impulse, moment = impulse + row.normal * size, moment + point.lever_a * size
    _driven_work(w, row.sides.a, -impulse, -moment)


@kernel
def _meter_joint(w: Arrays, row: JointBlock, time: float, share: float) -> None:
    """A damper or a brake counts as friction; a limit, or a rod that snaps taut, as impact."""
    joint = w.joints[row.sides.slot]
    a, b = mean_motion(w, joint.a, time), mean_motion(w, joint.b, time)
    impulse, torque = row.real.impulse * share, row.real.torque * share
    slip, spin = velocity_at(b, row.arm_b) - velocity_at(a, row.arm_a), b.angular - a.angular
    if joint.stiffness > 0.0:
        w.work.friction += joint.damping * dot(slip, row.axis) ** 2 * 0.5 * w.clock.h
    else:
        motor = row.real.motor * share * dot(spin, row.axis)
        w.work.impact -= dot(impulse, slip) + dot(torque, spin) - motor
        if joint.motor_speed == 0.0:
            w.work.friction -= motor
        else:
            w.work.put_in += motor
    _driven_work(w, joint.a, -impulse, -cross(row.arm_a, impulse) - torque)
    _driven_work(w, joint.b, impulse, cross(row.arm_b, impulse) + torque)


@kernel
def meter_batch(w: Arrays, batch: Batch, time: float, share: float) -> None:
    for lane in range(LANES):
        for i in range(batch.first_contact, batch.end_contact):
            if lane_of(w.solver.contact_blocks[i], lane).sides.slot > 0:
                _meter_contact(w, lane_of(w.solver.contact_blocks[i], lane), time, share)
        for i in range(batch.first_joint, batch.end_joint):
            if lane_of(w.solver.joint_blocks[i], lane).sides.slot > 0:
                _meter_joint(w, lane_of(w.solver.joint_blocks[i], lane), time, share)


@stage()
def meter(w: Arrays, part: int) -> None:
    """After a kick and its solve."""
    for number in batches_in(w, part):
        meter_batch(w, w.islands.batches[number], 0.0, 1.0)
    for i in members_in(w, part):
        body, mean = w.bodies[w.islands.members[i]], mean_motion(w, w.islands.members[i], 0.0)
        w.work.put_in += dot(body.last_push.linear, mean.linear) + dot(body.last_push.angular, mean.angular)
        w.work.drag -= dot(body.last_drag.linear, mean.linear) + dot(body.last_drag.angular, mean.angular)
        body.last_push = body.last_drag = Motion(ZERO, ZERO)
