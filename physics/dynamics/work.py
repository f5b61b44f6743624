"""The work meter. An impulse J changes kinetic energy by exactly J·v̄, where v̄ is the mean of the velocities
before and after, so each source's work is found from its own impulses and not as what is left over.
"""

from physics.core.bodies import STILL, batches_in, is_due, members_in, takes_slice, velocity_at
from physics.core.ledger import book
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.ledger import Account
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, JointBlock
from physics.core.vectors import Vec3, cross, dot
from physics.dynamics.forces.kinds import KINDS
from physics.dynamics.joints.blocks import rate_of
from physics.native import LANES, inlined, kernel, lane_of, stage

_ACCOUNTS = tuple(kind.account.value for kind in KINDS)


@inlined
def mean_motion(w: Arrays, index: int, time: float) -> Motion:
    """Over the latest kick and solve. An impact happens `time` into its substep, when bodies have fallen a little."""
    body, now = w.bodies[index], w.motions[index]
    linear = (body.unkicked.linear + now.linear) * 0.5 + body.acceleration * time
    return Motion(linear, (body.unkicked.angular + now.angular) * 0.5)


@inlined
def _work(impulse: Vec3, moment: Vec3, motion: Motion) -> float:
    return dot(impulse, motion.linear) + dot(moment, motion.angular)


@kernel
def _driven_work(w: Arrays, index: int, impulse: Vec3, moment: Vec3) -> None:
    """What a body on a path spends to keep to it, against these impulses on it."""
    if w.bodies[index].mode == Mode.DRIVEN:
        book(w, Account.PUT_IN.value, -_work(impulse, moment, w.motions[index]))


@kernel
def _meter_contact(w: Arrays, row: ContactBlock, time: float, share: float) -> None:
    a, b = mean_motion(w, row.sides.a, time), mean_motion(w, row.sides.b, time)
    impulse, torque = row.friction * share, (row.normal * row.twist + row.rolling) * share
    slip = velocity_at(b, row.centre_b) - velocity_at(a, row.centre_a)
    book(w, Account.FRICTION.value, dot(impulse, slip) + dot(torque, b.angular - a.angular))
    moment = cross(row.centre_a, impulse) + torque
    for i in range(w.manifolds[row.sides.slot].count):
        point, size = row.points[i], row.points[i].impulse * share
        opening = dot(row.normal, b.linear - a.linear) + dot(point.lever_b, b.angular) - dot(point.lever_a, a.angular)
        book(w, Account.IMPACT.value, size * opening)
        impulse, moment = impulse + row.normal * size, moment + point.lever_a * size
    _driven_work(w, row.sides.a, -impulse, -moment)


@kernel
def _meter_joint(w: Arrays, block: JointBlock, lane: int, time: float, share: float) -> None:
    """A damper or a brake counts as friction; a limit, or a rod that snaps taut, as impact."""
    joint = lane_of(block, lane)
    a, b = mean_motion(w, joint.sides.a, time), mean_motion(w, joint.sides.b, time)
    for i in range(block.rows.count):
        row, law = joint.rows.each[i], block.rows.each[i].law
        impulse, speed = row.real.impulse * share, rate_of(row, a, b)
        if law == Law.SPRING and row.stiffness > 0.0:
            book(w, Account.FRICTION.value, -row.damping * speed * speed * 0.5 * w.clock.h)
        elif law == Law.DRIVE:
            book(w, Account.FRICTION.value if row.speed == 0.0 else Account.PUT_IN.value, impulse * speed)
        else:
            book(w, Account.IMPACT.value, impulse * speed)
        _driven_work(w, joint.sides.a, row.on_a.linear * impulse, row.on_a.angular * impulse)
        _driven_work(w, joint.sides.b, row.on_b.linear * impulse, row.on_b.angular * impulse)


@kernel
def meter_batch(w: Arrays, batch: Batch, time: float, share: float) -> None:
    for lane in range(LANES):
        for i in range(batch.first_contact, batch.end_contact):
            if lane_of(w.solver.contact_blocks[i], lane).sides.slot > 0:
                _meter_contact(w, lane_of(w.solver.contact_blocks[i], lane), time, share)
        for i in range(batch.first_joint, batch.end_joint):
            if lane_of(w.solver.joint_blocks[i], lane).sides.slot > 0:
                _meter_joint(w, w.solver.joint_blocks[i], lane, time, share)


@stage()
def meter(w: Arrays, part: int) -> None:
    """After a kick and its solve."""
    for number in batches_in(w, part):
        if takes_slice(w, w.islands.batches[number]):
            meter_batch(w, w.islands.batches[number], 0.0, 1.0)
    for i in members_in(w, part):
        index = w.islands.members[i]
        mean, latest = mean_motion(w, index, 0.0), w.ledger.latest
        for kind in range(len(_ACCOUNTS) if is_due(w, index) else 0):
            at = index * len(_ACCOUNTS) + kind
            book(w, _ACCOUNTS[kind], _work(latest[at].linear, latest[at].angular, mean))
            latest[at] = STILL
