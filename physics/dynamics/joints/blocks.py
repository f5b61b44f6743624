"""Readying a block of joints for the solver."""

import math

from physics.core.bodies import added, inner
from physics.core.ledger import joint_entry
from physics.core.records.arrays import Arrays
from physics.core.records.joints import JOINT_LINES, Law
from physics.core.records.ledger import ON_A
from physics.core.records.motion import Mobility, Motion
from physics.core.records.solver import HEAD_LINES, ROW_LINES, JointBlock, JointRows, Row
from physics.core.tuning import ARM_SHARE, AT_LIMIT, JOINT_STRAIN, OPEN_SOFTNESS, SLOP
from physics.core.vectors import TINY, ZERO, clamp, reciprocal, times
from physics.dynamics.joints.kinds import state_rows
from physics.dynamics.joints.rows import UNLIMITED, Pose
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
    prefetch,
    spread,
    where,
)


@inlined
def pose_of(w: Arrays, index: WideInt) -> Pose:
    return Pose(w.bodies[index].position, w.bodies[index].axes)


@kernel
def measure(w: Arrays, block: JointBlock, a: Pose, b: Pose, rows: JointRows, errors_only: bool) -> None:
    rows.count, rows.held, rows.errors_only = 0, 0, errors_only
    joint = w.joints[block.sides.slot]
    state_rows(int(largest(joint.kind * 1.0)), w, joint, a, b, rows)  # an idle lane's kind is 0


@inlined
def rate_of(row: Row, a: Motion, b: Motion) -> Wide:
    """J·v."""
    return inner(row.on_a, a) + inner(row.on_b, b)


@inlined
def is_rigid(row: Row) -> WideBool:
    """Whether its error should be zero: a spring's stretch is no error."""
    return (row.stiffness if row.law == Law.SPRING else spread(0.0 if row.law == Law.HOLD else 1.0)) <= 0.0


@inlined
def is_springy(rows: JointRows) -> bool:
    """Whether some row is a spring with a stiffness, whose softness changes with each solve."""
    springy = False
    for i in range(rows.held, rows.count):
        springy |= rows.each[i].law == Law.SPRING and any_lane(rows.each[i].stiffness > 0.0)
    return springy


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
    measure(w, block, pose_of(w, block.sides.a), pose_of(w, block.sides.b), rows, False)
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
def load_joints(w: Arrays, block: JointBlock, duration: float, mass: float, kept: bool) -> None:
    """Their last forces, acting for `duration`, are the first guess. `mass` is that of their island.

    If the block has `kept` its impulses from the last solve, they give the very same forces as the joints would.
    """
    joint, rows, gap = w.joints[block.sides.slot], block.rows, block.gap * block.gap
    # An open joint gives way a little, or a chain that can't reach would build up tension without end.
    strain = JOINT_STRAIN * block.size
    opened = gap / max(strain * strain + gap, TINY)
    keep, softness = duration * (1.0 - opened), opened * (OPEN_SOFTNESS / mass)
    for i in range(rows.count):
        row, aim = rows.each[i], rows.each[i].real
        load = where(block.sides.slot > 0, aim.impulse * rows.per_second, 0.0) if kept else joint.loads[i]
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


@inlined
def expect_joints(w: Arrays, index: int) -> None:
    """While a block is worked on, ask for the next one's joints from memory, and for the sides of the one after."""
    blocks, last = w.solver.joint_blocks, w.solver.joint_block_count - 1
    prefetch(blocks[min(index + 2, last)], 3)
    for lane in range(LANES):
        prefetch(w.joints[lane_of(blocks[min(index + 1, last)], lane).sides.slot], JOINT_LINES)


@inlined
def expect_rows(w: Arrays, index: int) -> None:
    """And for its rows and ledger entries, as a slice begins."""
    blocks = w.solver.joint_blocks
    block, following = blocks[index], blocks[min(index + 1, w.solver.joint_block_count - 1)]
    prefetch(following, HEAD_LINES)
    for i in range(block.rows.count):
        prefetch(following.rows.each[i], ROW_LINES)
    for lane in range(LANES):
        prefetch(joint_entry(w, lane_of(following, lane).sides.slot, ON_A), 3)
