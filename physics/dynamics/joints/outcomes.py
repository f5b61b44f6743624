"""Keeping what a solve found for a block of joints: forces, ledger entries, angles and rates."""

import math

from physics.core.bodies import added
from physics.core.ledger import enter_joint
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.motion import Motion, WideMotion
from physics.core.records.solver import JointBlock
from physics.core.tuning import (
    CALM_ACCELERATION,
    JOLT_TURN,
    MISSED_ARC,
    MOTOR_ROOM,
    RECOVERY,
    SURGE,
    SURGE_MEMORY,
    TENSION_MEMORY,
    TICKS,
)
from physics.core.vectors import TINY, dot, length, reciprocal, times
from physics.dynamics.joints.blocks import bending_of, pose_of, rate_of, totals_of
from physics.dynamics.joints.rows import UNLIMITED, angle_of, has_limits
from physics.native import LANES, Wide, any_lane, inlined, kernel, lane_of, scratch, spread, struct, where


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
            enter_joint(w, slot, each.on_a, each.on_b)


@kernel
def _keep_awake(w: Arrays, block: JointBlock, i: int) -> None:
    """However slowly a motor turns, it is not at rest, unless it is stalled or against a limit."""
    rows, motor = block.rows, block.rows.each[i]
    room = min(rows.each[i + 1].error, rows.each[i + 2].error) if i + 2 < rows.count else spread(UNLIMITED)
    running = (abs(motor.speed) > 0.0) & (abs(motor.real.impulse) < motor.real.most) & (room > MOTOR_ROOM)
    for index in (block.sides.write_a, block.sides.write_b):
        w.bodies[index].rest_time = where(running, 0.0, w.bodies[index].rest_time)


@kernel
def _note_curving(w: Arrays, block: JointBlock) -> None:
    """For choosing the next slice: how hard the joint bends its bodies' paths."""
    curving = spread(0.0)
    for i in range(block.rows.count):
        curving += abs(bending_of(block, i))
    w.joints[block.sides.slot].curving = curving / (w.clock.h * w.clock.h)


@kernel
def _note_limits(w: Arrays, block: JointBlock) -> None:
    """And how soon it will hit a limit, and whether it has begun to open."""
    joint, hit = w.joints[block.sides.slot], spread(math.inf)
    for i in range(block.rows.held, block.rows.count):
        row = block.rows.each[i]
        if row.law == Law.STOP:
            closing = block.payout - rate_of(row, w.motions[block.sides.a], w.motions[block.sides.b])
            leeway = spread(JOLT_TURN) if row.turning else JOLT_TURN * block.size
            hit = min(hit, (max(row.error, 0.0) + leeway) / max(closing, TINY))
    strain = max(block.gap / max(block.size, TINY), block.twist)
    haste = where(strain > joint.strain + MISSED_ARC, 2.0 / w.clock.h, 0.0)
    joint.hit, joint.strain, joint.haste = hit, strain, max(haste, joint.haste / RECOVERY)


@inlined
def _surge(block: JointBlock, earlier: Wide, now: Wide) -> Wide:
    """The share of itself by which a joint's force has changed in a slice."""
    calm = CALM_ACCELERATION * reciprocal(max(block.sides.mobility_a.linear, block.sides.mobility_b.linear))
    return min(abs(now - earlier) / max(min(now, earlier) + calm, TINY), 4.0 * SURGE)


@inlined
def _close_solve(w: Arrays, block: JointBlock) -> tuple[Motion, Motion]:
    block.rows.per_second = 2.0 / w.clock.h
    for i in range(block.rows.held, block.rows.count):
        if block.rows.each[i].law == Law.DRIVE:
            _keep_awake(w, block, i)
    return totals_of(block.rows, 1.0)


@kernel
def hold_over_joints(w: Arrays, block: JointBlock, hurried: bool) -> None:
    """Before the drift. The impulses stay in the block, until the slice is over."""
    block.first_on_a, block.first_on_b = _close_solve(w, block)
    if not hurried:
        _note_curving(w, block)


@kernel
def store_joints(w: Arrays, block: JointBlock, uneven: bool) -> None:
    """After it. Keep the forces for the next warm start, and enter both halves of the slice in the ledger."""
    (on_a, on_b), joint, rows = _close_solve(w, block), w.joints[block.sides.slot], block.rows
    _note_limits(w, block)
    for i in range(rows.count):
        joint.loads[i] = rows.each[i].real.impulse * rows.per_second
    joint.force, now = on_b.linear * rows.per_second, length(on_b.linear) * rows.per_second
    joint.tension = max(now, TENSION_MEMORY * joint.tension)
    if uneven:
        earlier = length(block.first_on_b.linear) * rows.per_second
        joint.surge = max(_surge(block, earlier, now) / w.clock.h, SURGE_MEMORY * joint.surge)
    enter_joints(w, block, added(on_a, block.first_on_a, 1.0), added(on_b, block.first_on_b, 1.0))


@kernel
def count_turns(w: Arrays, block: JointBlock) -> None:
    """After a drift. The angle is reckoned from the spin, so that no whole turn is missed, and measured once a step."""
    joint, a, b = w.joints[block.sides.slot], w.bodies[block.sides.a], w.bodies[block.sides.b]
    if any_lane(joint.turns):
        joint.angle += dot(b.unkicked.angular - a.unkicked.angular, times(a.axes, joint.axis_a)) * w.clock.h
        if w.clock.now == w.settings.substeps * TICKS or has_limits(joint):
            joint.angle = angle_of(joint, pose_of(w, block.sides.a), pose_of(w, block.sides.b))
