"""Readying a block of joints for the solver, and keeping what it found."""

import math

from physics.core.bodies import added
from physics.core.ledger import enter, joint_entry
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.ledger import ON_A, ON_B
from physics.core.records.motion import Mobility, Motion, WideMotion
from physics.core.records.solver import JointBlock, JointRows, Row
from physics.core.tuning import (
    ARM_SHARE,
    AT_LIMIT,
    CALM_ACCELERATION,
    JOINT_STRAIN,
    JOLT_TURN,
    MISSED_ARC,
    MOTOR_ROOM,
    OPEN_SOFTNESS,
    RECOVERY,
    SLOP,
    SURGE,
    SURGE_MEMORY,
    TENSION_MEMORY,
)
from physics.core.vectors import TINY, ZERO, clamp, dot, length, reciprocal, times
from physics.dynamics.joints.kinds import state_rows
from physics.dynamics.joints.rows import UNLIMITED, Pose, angle_of, has_limits
from physics.dynamics.sides import FREE, read_mobilities
from physics.native import (
    LANES,
    Wide,
    WideBool,
    WideInt,
    any_lane,
    inlined,
    kernel,
    lane_of,
    largest,
    scratch,
    spread,
    struct,
    where,
)


@inlined
def _pose_of(w: Arrays, index: WideInt) -> Pose:
    return Pose(w.bodies[index].position, w.bodies[index].axes)


@kernel
def measure(w: Arrays, block: JointBlock, a: Pose, b: Pose, rows: JointRows) -> None:
    rows.count = rows.held = 0
    joint = w.joints[block.sides.slot]
    state_rows(int(largest(joint.kind * 1.0)), w, joint, a, b, rows)  # an idle lane's kind is 0


@inlined
def rate_of(row: Row, a: Motion, b: Motion) -> Wide:
    """J·v."""
    on_a, on_b = row.on_a, row.on_b
    return (dot(on_a.linear, a.linear) + dot(on_a.angular, a.angular)) + (
        dot(on_b.linear, b.linear) + dot(on_b.angular, b.angular)
    )


@inlined
def is_rigid(row: Row) -> WideBool:
    """Whether its error should be zero: a spring's stretch is no error."""
    return (row.stiffness if row.law == Law.SPRING else spread(0.0 if row.law == Law.HOLD else 1.0)) <= 0.0


@inlined
def bending_of(block: JointBlock, i: int) -> Wide:
    """λ × the speed that looking ahead has made a row ask for. A taut rope's counts, like a rod's."""
    row = block.rows.each[i]
    held = row.error < SLOP * block.size if row.law == Law.STOP and not row.turning else is_rigid(row)
    return where(held, row.real.impulse * (row.real.target - block.payout if i == 0 else row.real.target), 0.0)


@kernel
def state_joints(w: Arrays, block: JointBlock) -> None:
    """State the rows as the joints stand."""
    joint, rows = w.joints[block.sides.slot], block.rows
    measure(w, block, _pose_of(w, block.sides.a), _pose_of(w, block.sides.b), rows)
    gap = twist = spread(0.0)
    for i in range(rows.count):
        row = rows.each[i]
        squared = where(is_rigid(row), row.error * row.error, 0.0)
        if row.law == Law.STOP and not row.turning:
            squared = min(row.error, 0.0) * min(row.error, 0.0)
        gap, twist = (gap, twist + squared) if row.turning else (gap + squared, twist)
    block.size, block.gap, block.twist = joint.size, math.sqrt(gap), math.sqrt(twist)
    block.lever = max(joint.size, ARM_SHARE * joint.arm)


@kernel
def load_joints(w: Arrays, block: JointBlock, duration: float, mass: float) -> None:
    """Their last forces, acting for `duration`, are the first guess. `mass` is that of their island."""
    joint, rows, gap = w.joints[block.sides.slot], block.rows, block.gap * block.gap
    # An open joint gives way a little, or a chain that can't reach would build up tension without end.
    strain = JOINT_STRAIN * block.size
    opened = gap / max(strain * strain + gap, TINY)
    keep, softness = duration * (1.0 - opened), opened * (OPEN_SOFTNESS / mass)
    for i in range(rows.count):
        row, aim, load = rows.each[i], rows.each[i].real, joint.loads[i]
        aim.target, aim.least, aim.most, row.softness = (
            0.0,
            -UNLIMITED,
            UNLIMITED,
            spread(0.0) if row.turning else softness,
        )
        if row.law == Law.STOP:
            aim.least, aim.target = 0.0, where((load > 0.0) | (row.error < AT_LIMIT), 0.0, FREE)
        elif row.law == Law.DRIVE:
            aim.least, aim.most = row.strength * (-0.5 * w.clock.h), row.strength * (0.5 * w.clock.h)
        aim.impulse = load * keep
    block.payout = joint.payout if w.flags.roped else spread(0.0)
    rows.each[0].real.target += block.payout
    aim_motor(rows)


@inlined
def aim_motor(rows: JointRows) -> None:
    """It asks for no more speed than its limits allow, or the two would fight pass after pass."""
    for i in range(rows.held, rows.count):
        row = rows.each[i]
        if row.law == Law.DRIVE:
            row.real.target = row.speed
            if i + 2 < rows.count:
                row.real.target = clamp(row.speed, rows.each[i + 1].real.target, -rows.each[i + 2].real.target)


@kernel
def _soften(w: Arrays, block: JointBlock, row: Row, inverse_mass: Wide) -> None:
    """Half a kick of F = −k·(x + β·h²·a) − c·v, written as a soft row.

    This is Newmark's method, which loses no energy. β = 1/12 gives the truest period, and β = 1/4
    stays stable however stiff the spring is. A plain implicit spring would damp itself.
    """
    h, stiffness = w.clock.h, row.stiffness
    beta = 1.0 / 12.0 + min(4.0 * stiffness * inverse_mass * h * h, 1.0) / 6.0
    inertia, friction = beta * stiffness * h * h, 0.25 * row.damping * h
    before = rate_of(row, w.bodies[block.sides.a].unkicked, w.bodies[block.sides.b].unkicked)
    row.softness = where(stiffness > 0.0, reciprocal(inertia + friction), row.softness)
    row.real.target = ((inertia - friction) * before - stiffness * row.error * 0.5 * h) * row.softness


@inlined
def response(mobility: Mobility, push: Motion) -> Motion:
    """M⁻¹ × an impulse and its moment: the change of motion."""
    return Motion(push.linear * mobility.linear, times(mobility.angular, push.angular))


@kernel
def weigh_joints(w: Arrays, block: JointBlock) -> None:
    """K = J·M⁻¹·Jᵀ says how each row's impulse changes each row's speed. Factor it as L·D·Lᵀ.

    Only held rows are eliminated. Each later row then feels the mass that it would with those held.
    """
    read_mobilities(w, block.sides)
    rows = block.rows
    for i in range(rows.count):
        row = rows.each[i]
        a, b = response(block.sides.mobility_a, row.on_a), response(block.sides.mobility_b, row.on_b)
        for j in range(i + 1):
            row.coupling[j] = rate_of(rows.each[j], a, b)
    for k in range(rows.count):
        pivot = rows.each[k]
        if pivot.law == Law.SPRING and any_lane(pivot.stiffness > 0.0):
            _soften(w, block, pivot, pivot.coupling[k])
        pivot.mass = mass = reciprocal(pivot.coupling[k] + pivot.softness)
        for i in range(k + 1, rows.count if k < rows.held else 0):
            row, share = rows.each[i], rows.each[i].coupling[k] * mass
            for j in range(k + 1, i + 1):
                row.coupling[j] -= share * rows.each[j].coupling[k]


@inlined
def totals_of(rows: JointRows, share: float) -> tuple[Motion, Motion]:
    """Jᵀ·λ: the impulse and its moment on a, and on b."""
    on_a = on_b = spread(Motion(ZERO, ZERO))
    for i in range(rows.count):
        row = rows.each[i]
        on_a, on_b = added(on_a, row.on_a, row.real.impulse * share), added(on_b, row.on_b, row.real.impulse * share)
    return on_a, on_b


@struct
class _Totals:
    on_a: WideMotion
    on_b: WideMotion


@inlined
def enter_joints(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> None:
    totals = scratch(_Totals)
    totals.on_a, totals.on_b = on_a, on_b
    for lane in range(LANES):
        slot, each = lane_of(block, lane).sides.slot, lane_of(totals, lane)
        if slot > 0:
            enter(w, joint_entry(w, slot, ON_A), each.on_a.linear, each.on_a.angular)
            enter(w, joint_entry(w, slot, ON_B), each.on_b.linear, each.on_b.angular)


@kernel
def _keep_awake(w: Arrays, block: JointBlock, i: int) -> None:
    """However slowly a motor turns, it is not at rest, unless it is stalled or against a limit."""
    rows, motor = block.rows, block.rows.each[i]
    room = min(rows.each[i + 1].error, rows.each[i + 2].error) if i + 2 < rows.count else spread(UNLIMITED)
    running = (abs(motor.speed) > 0.0) & (abs(motor.real.impulse) < motor.real.most) & (room > MOTOR_ROOM)
    for index in (block.sides.write_a, block.sides.write_b):
        w.bodies[index].rest_time = where(running, 0.0, w.bodies[index].rest_time)


@kernel
def _note_rates(w: Arrays, block: JointBlock, after_drift: bool) -> None:
    """For choosing the next slice: how hard the joint bends its bodies' paths, and how soon it will hit a limit."""
    curving, hit = spread(0.0), spread(math.inf)
    for i in range(block.rows.count):
        row = block.rows.each[i]
        if row.law == Law.STOP and after_drift:
            closing = block.payout - rate_of(row, w.motions[block.sides.a], w.motions[block.sides.b])
            leeway = spread(JOLT_TURN) if row.turning else JOLT_TURN * block.size
            hit = min(hit, (max(row.error, 0.0) + leeway) / max(closing, TINY))
        curving += abs(bending_of(block, i))
    if after_drift:
        w.joints[block.sides.slot].hit = hit
        joint, strain = w.joints[block.sides.slot], max(block.gap / max(block.size, TINY), block.twist)
        missed = strain > joint.strain + MISSED_ARC
        joint.strain, joint.haste = strain, max(where(missed, 2.0 / w.clock.h, 0.0), joint.haste / RECOVERY)
    else:
        w.joints[block.sides.slot].curving = curving / (w.clock.h * w.clock.h)


@inlined
def _surge(block: JointBlock, earlier: Wide, now: Wide) -> Wide:
    """The share of itself by which a joint's force has changed in a slice."""
    calm = CALM_ACCELERATION * reciprocal(max(block.sides.mobility_a.linear, block.sides.mobility_b.linear))
    return min(abs(now - earlier) / max(min(now, earlier) + calm, TINY), 4.0 * SURGE)


@kernel
def store_joints(w: Arrays, block: JointBlock, after_drift: bool, uneven: bool) -> None:
    """Keep the forces for the next warm start."""
    _note_rates(w, block, after_drift)
    joint, rows, per_second = w.joints[block.sides.slot], block.rows, 2.0 / w.clock.h
    for i in range(rows.count):
        joint.loads[i] = rows.each[i].real.impulse * per_second
        if rows.each[i].law == Law.DRIVE:
            _keep_awake(w, block, i)
    on_a, on_b = totals_of(rows, 1.0)
    earlier, joint.force = joint.force, on_b.linear * per_second
    if after_drift:
        joint.tension = max(length(joint.force), TENSION_MEMORY * joint.tension)
    if after_drift and uneven:
        joint.surge = max(_surge(block, length(earlier), length(joint.force)) / w.clock.h, SURGE_MEMORY * joint.surge)
    enter_joints(w, block, on_a, on_b)


@kernel
def count_turns(w: Arrays, block: JointBlock) -> None:
    """After a drift. The angle is reckoned from the spin, so that no whole turn is missed, and measured once a step."""
    joint, a, b = w.joints[block.sides.slot], w.bodies[block.sides.a], w.bodies[block.sides.b]
    if any_lane(joint.turns):
        joint.angle += dot(b.unkicked.angular - a.unkicked.angular, times(a.axes, joint.axis_a)) * w.clock.h
        if w.clock.substep == w.settings.substeps or has_limits(joint):
            joint.angle = angle_of(joint, _pose_of(w, block.sides.a), _pose_of(w, block.sides.b))
