"""The work meter. An impulse J changes kinetic energy by exactly J·v̄, where v̄ is the mean of the velocities
before and after, so each source's work is found from its own impulses and not as what is left over.
"""

from physics.core.bodies import STILL, batches_in, is_awake, is_due, members_in, takes_slice, velocity_at
from physics.core.ledger import note_work
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.ledger import Account
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, JointBlock, Row, Sides
from physics.core.vectors import ZERO, Vec3, cross, dot
from physics.dynamics.audit import close_accounts, gravity_on
from physics.dynamics.forces.kinds import KINDS
from physics.dynamics.joints.blocks import rate_of
from physics.dynamics.schemes.eligible import samples_pull
from physics.native import LANES, inlined, kernel, lane_of, stage

_ACCOUNTS = tuple(kind.account.value for kind in KINDS)
BEFORE_DRIFT, AFTER_DRIFT, IN_IMPACT = 0, 1, 2


@inlined
def mean_motion(w: Arrays, index: int, when: int, time: float) -> Motion:
    """Over the latest kick and solve, leaving out gravity's part of the kick: its work is reckoned from the drift.

    An impact happens `time` into its slice, when bodies have fallen a little.
    """
    body, now = w.bodies[index], w.motions[index]
    fallen = (gravity_on(w, body) + (body.attraction if body.mode == Mode.AWAKE else ZERO)) * (
        (0.25 if when == AFTER_DRIFT else -0.25) * w.clock.h
    )
    linear = (body.unkicked.linear + now.linear) * 0.5 + (body.acceleration * time if when == IN_IMPACT else fallen)
    return Motion(linear, (body.unkicked.angular + now.angular) * 0.5)


@inlined
def _work(impulse: Vec3, moment: Vec3, motion: Motion) -> float:
    return dot(impulse, motion.linear) + dot(moment, motion.angular)


@kernel
def _note(w: Arrays, sides: Sides, account: int, joules: float) -> None:
    note_work(w, sides.b if is_awake(w, sides.b) else sides.a, account, joules)


@kernel
def _driven_work(w: Arrays, sides: Sides, index: int, impulse: Vec3, moment: Vec3) -> None:
    """What a body on a path spends to keep to it, against these impulses on it."""
    if w.bodies[index].mode == Mode.DRIVEN:
        _note(w, sides, Account.PUT_IN.value, -_work(impulse, moment, w.motions[index]))


@kernel
def _meter_contact(w: Arrays, row: ContactBlock, when: int, time: float, share: float) -> None:
    a, b = mean_motion(w, row.sides.a, when, time), mean_motion(w, row.sides.b, when, time)
    impulse, torque = row.friction * share, (row.normal * row.twist + row.rolling) * share
    slip = velocity_at(b, row.centre_b) - velocity_at(a, row.centre_a)
    _note(w, row.sides, Account.FRICTION.value, dot(impulse, slip) + dot(torque, b.angular - a.angular))
    about_a, about_b = cross(row.centre_a, impulse) + torque, cross(row.centre_b, impulse) + torque
    for i in range(w.manifolds[row.sides.slot].count):
        point, size = row.points[i], row.points[i].impulse * share
        opening = dot(row.normal, b.linear - a.linear) + dot(point.lever_b, b.angular) - dot(point.lever_a, a.angular)
        _note(w, row.sides, Account.IMPACT.value, size * opening)
        impulse += row.normal * size
        about_a, about_b = about_a + point.lever_a * size, about_b + point.lever_b * size
    _driven_work(w, row.sides, row.sides.a, -impulse, -about_a)
    _driven_work(w, row.sides, row.sides.b, impulse, about_b)


@inlined
def _is_mending(w: Arrays, sides: Sides) -> bool:
    return w.bodies[sides.a].mending or w.bodies[sides.b].mending


@kernel
def _meter_spring(w: Arrays, sides: Sides, row: Row, speed: float, when: int) -> None:
    stretch = row.error
    if when == BEFORE_DRIFT and w.impacts.happened:  # as the slice really began
        stretch -= rate_of(row, w.impacts.offsets[sides.a], w.impacts.offsets[sides.b])
    stored = 0.5 * row.stiffness * stretch * stretch
    _note(w, sides, Account.FRICTION.value, -row.damping * speed * speed * 0.5 * w.clock.h)
    _note(w, sides, Account.STORED.value, stored if when == BEFORE_DRIFT else -stored)
    if when == BEFORE_DRIFT and _is_mending(w, sides):
        moved = rate_of(row, w.pushes[sides.a], w.pushes[sides.b])
        _note(w, sides, Account.PUT_IN.value, row.stiffness * moved * (row.error + 0.5 * moved))


@kernel
def _meter_joint(w: Arrays, block: JointBlock, lane: int, when: int, time: float, share: float) -> None:
    """A damper or a brake counts as friction; a limit, or a rod that snaps taut, as impact.

    A joint that merely holds does no work. What the method makes of that is an error: see `audit`.
    """
    joint = lane_of(block, lane)
    sides = joint.sides
    a, b = mean_motion(w, sides.a, when, time), mean_motion(w, sides.b, when, time)
    for i in range(block.rows.count):
        row, law = joint.rows.each[i], block.rows.each[i].law
        impulse, speed = row.real.impulse * share, rate_of(row, a, b)
        if i == 0 and w.joints[sides.slot].program:
            paying = 0.5 * (joint.payout + w.joints[sides.slot].last_payout)
            _note(w, sides, Account.PUT_IN.value, impulse * paying)
            speed -= paying
        if law == Law.SPRING and row.stiffness > 0.0:
            if when != IN_IMPACT:  # which is over too soon for it to act
                _meter_spring(w, sides, row, speed, when)
        elif law == Law.DRIVE:
            _note(w, sides, Account.FRICTION.value if row.speed == 0.0 else Account.PUT_IN.value, impulse * speed)
        elif law == Law.STOP or when == IN_IMPACT:
            _note(w, sides, Account.IMPACT.value, impulse * speed)
        elif when == BEFORE_DRIFT and _is_mending(w, sides):
            parting = rate_of(row, w.bodies[sides.a].unkicked, w.bodies[sides.b].unkicked)
            _note(w, sides, Account.IMPACT.value, 0.5 * impulse * parting)
        else:
            w.ledger.balances[sides.b if is_awake(w, sides.b) else sides.a].held += impulse * speed
        _driven_work(w, sides, sides.a, row.on_a.linear * impulse, row.on_a.angular * impulse)
        _driven_work(w, sides, sides.b, row.on_b.linear * impulse, row.on_b.angular * impulse)


@kernel
def meter_batch(w: Arrays, batch: Batch, when: int, time: float, share: float) -> None:
    for lane in range(LANES if w.ledger.metered else 0):
        for i in range(batch.first_contact, batch.end_contact):
            if lane_of(w.solver.contact_blocks[i], lane).sides.slot > 0:
                _meter_contact(w, lane_of(w.solver.contact_blocks[i], lane), when, time, share)
        for i in range(batch.first_joint, batch.end_joint):
            if lane_of(w.solver.joint_blocks[i], lane).sides.slot > 0:
                _meter_joint(w, w.solver.joint_blocks[i], lane, when, time, share)


@kernel
def meter_shift(w: Arrays, index: int, shift: Vec3) -> None:
    """An impact moves the start of a body's path, and the forces on it work over that distance too."""
    body = w.bodies[index]
    driven = body.pushed or w.spaces[body.space].inertial or w.liquid_count > 0
    outside = body.acceleration - body.support - body.attraction - gravity_on(w, body)
    if driven or w.settings.air_density > 0.0:
        note_work(w, index, Account.PUT_IN.value if driven else Account.DRAG.value, body.mass * dot(outside, shift))
    note_work(w, index, Account.STORED.value, body.mass * dot(body.support + body.attraction, shift))


@kernel
def _meter_body(w: Arrays, index: int, when: int) -> None:
    """Its forces; and the lifting that puts right what an edit left overlapping or apart, which the editor pays for."""
    mean, latest, body = mean_motion(w, index, when, 0.0), w.ledger.latest, w.bodies[index]
    for kind in range(len(_ACCOUNTS)):
        at = index * len(_ACCOUNTS) + kind
        if _ACCOUNTS[kind] != Account.STORED:
            note_work(w, index, _ACCOUNTS[kind], _work(latest[at].linear, latest[at].angular, mean))
        latest[at] = STILL
    drifting = body.unkicked if when == AFTER_DRIFT else w.motions[index]
    if body.mode == Mode.AWAKE and not samples_pull(w, index):
        note_work(w, index, Account.STORED.value, 0.5 * w.clock.h * body.mass * dot(body.attraction, drifting.linear))
    pulled = body.mass * dot(body.attraction, w.pushes[index].linear) if body.mode == Mode.AWAKE else 0.0
    if when == BEFORE_DRIFT:  # the split impulse moves it against the pull of others, as it does against its weight
        note_work(w, index, Account.STORED.value, pulled)
    if when == BEFORE_DRIFT and body.mending:
        lifting = -body.mass * dot(gravity_on(w, body), w.pushes[index].linear) - pulled
        note_work(w, index, Account.PUT_IN.value, lifting)
        w.ledger.balances[index].peak += abs(lifting)


@stage(
    reads="settings clock bodies motions joints spaces manifolds islands paces solver impacts pushes findings",
    writes="ledger",
)
def meter(w: Arrays, part: int, half: int) -> None:
    """After a kick and its solve."""
    for number in batches_in(w, part):
        if takes_slice(w, w.islands.batches[number]):
            meter_batch(w, w.islands.batches[number], half, 0.0, 1.0)
    for i in members_in(w, part):
        if is_due(w, w.islands.members[i]):
            _meter_body(w, w.islands.members[i], half)
    if half == AFTER_DRIFT:
        close_accounts(w, part)
