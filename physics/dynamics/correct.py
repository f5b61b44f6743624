"""The split impulse: remove overlap and joint gaps by moving bodies, without giving them any velocity."""

import math

from physics.core.bodies import batches_in, substep_of, takes_slice
from physics.core.records.arrays import Arrays
from physics.core.records.direct import Workspace
from physics.core.records.islands import Batch
from physics.core.records.settings import Correction
from physics.core.records.solver import ContactBlock
from physics.core.tracing import next_block, record, tracing
from physics.core.tuning import (
    CORRECTION,
    CORRECTION_ARC,
    CORRECTION_PASSES,
    CORRECTION_SPEED,
    CORRECTION_STEP,
    CORRECTION_TURN,
    DEEP,
    FAST_JOINT_SLOP,
    JOINT_SLOP,
    SLOP,
    STALLED_PUSH,
)
from physics.core.vectors import TINY, length
from physics.dynamics.contacts.blocks import expect_block, normal_speed
from physics.dynamics.contacts.responses import pushed, pushed_apart
from physics.dynamics.details import report_rows
from physics.dynamics.direct.uses import push_directly
from physics.dynamics.joints.gaps import aim_gaps, push_joints, twist_of
from physics.dynamics.schemes.eligible import is_sprung
from physics.dynamics.sides import write_motions
from physics.dynamics.team import share_contacts, share_joints
from physics.native import Wide, any_lane, entry_of, job, kernel, largest, spread, stage, where


@kernel
def aim_overlaps(w: Arrays, block: ContactBlock) -> bool:
    """Advance the gaps to the end of the drift, and aim to remove a share of any overlap. True if one is worth it."""
    a, b, worth_it = w.motions[block.sides.a], w.motions[block.sides.b], False
    for i in range(block.count):
        point = block.points[i]
        point.gap += normal_speed(block, point, a, b) * w.clock.h + point.curve
        excess = -point.gap - SLOP * block.size
        point.target = min(where(excess > 0.0, CORRECTION * excess, excess), CORRECTION_STEP * block.size)
        point.push = 0.0
        worth_it |= any_lane((excess > SLOP * block.size) & (block.used > i))
    return worth_it


@kernel
def push_contacts(w: Arrays, block: ContactBlock, backwards: bool) -> Wide:
    """The normal rows again, with displacements in place of velocities."""
    sides = block.sides
    a, b, residual = w.pushes[sides.a], w.pushes[sides.b], spread(0.0)
    next_block(w)
    for turn in range(block.count):
        point = block.points[block.count - 1 - turn if backwards else turn]
        so_far = normal_speed(block, point, a, b)
        change = max(point.mass * (point.target - so_far), -point.push)
        point.push += change
        a, b = pushed_apart(block, point, a, b, change)
        residual = max(residual, abs(change) * point.inverse_mass - JOINT_SLOP * block.size)
        record(w, pushed(block, point, so_far, change))
    write_motions(w.pushes, sides, a, b)
    return residual


@job
def _aim_contacts(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    """Returns 1 if an overlap is worth removing."""
    overlaps = False
    for i in range(first, end):
        expect_block(w, batch, i)
        overlaps |= aim_overlaps(w, w.solver.contact_blocks[i])
    return 1.0 if overlaps else 0.0


@job
def _pass_joints(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    residual = spread(0.0)
    for i in range(first, end):
        residual = max(residual, push_joints(w, w.solver.joint_blocks[i]))
    return largest(residual)


@job
def _pass_contacts(w: Arrays, batch: Batch, first: int, end: int, backwards: bool) -> float:
    residual = spread(0.0)
    for i in range(first, end):
        expect_block(w, batch, i)
        residual = max(residual, push_contacts(w, w.solver.contact_blocks[i], backwards))
    return largest(residual)


@job
def _widen_gaps(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    """By what the split impulse has moved each point."""
    for i in range(first, end):
        block = w.solver.contact_blocks[i]
        a, b = w.pushes[block.sides.a], w.pushes[block.sides.b]
        for k in range(block.count):
            block.points[k].gap += normal_speed(block, block.points[k], a, b)
    return 0.0


@kernel
def correct_batch(w: Arrays, batch: Batch, room: Workspace) -> None:
    splits, gaps = w.settings.correction == Correction.SPLIT, False
    slop, most_turn = FAST_JOINT_SLOP if batch.rushed else JOINT_SLOP, CORRECTION_TURN * w.clock.h / substep_of(w)
    most_turn = min(most_turn, math.sqrt(CORRECTION_ARC * CORRECTION_SPEED * w.clock.h / max(batch.arm, TINY)))
    overlaps = share_contacts(w, entry_of(_aim_contacts), batch, False) > 0.0 and splits
    for i in range(batch.first_joint, batch.end_joint):
        joints = w.solver.joint_blocks[i]
        gaps |= any_lane((joints.gap > slop * joints.size) | (twist_of(joints) > JOINT_SLOP))
        gaps |= w.flags.reeled and any_lane(w.joints[joints.sides.slot].reeling)  # `reel_rods` reads its impulse
    if not (overlaps or gaps):
        return
    for i in range(batch.first_joint, batch.end_joint):
        aim_gaps(w.solver.joint_blocks[i], CORRECTION, CORRECTION_SPEED * w.clock.h, most_turn)
    first = left = 0.0
    if tracing(w):
        report_rows(w, batch, True)
    for passes in range(min(batch.patience // 2 + 1, CORRECTION_PASSES) if batch.exact or not batch.hurried else 1):
        if tracing(w):
            w.trace.iteration = passes + 1
        left = share_joints(w, entry_of(_pass_joints), batch, False)
        if splits:
            left = max(left, share_contacts(w, entry_of(_pass_contacts), batch, (passes + w.clock.substep) % 2 == 0))
        first = left if passes == 0 else first
        if left <= 0.0:
            break
    stalled = left > max(STALLED_PUSH * first, CORRECTION * DEEP * batch.size * w.clock.h / substep_of(w))
    for i in range(batch.first_body, batch.end_body if gaps and batch.exact else batch.first_body):
        stalled |= length(w.pushes[w.islands.members[i]].angular) > 2.0 * most_turn
    if stalled and batch.exact and (splits or batch.end_contact == batch.first_contact):
        push_directly(w, batch, room, first, CORRECTION_SPEED * w.clock.h, most_turn)
    share_contacts(w, entry_of(_widen_gaps), batch, False)


@stage(reads="settings clock flags bodies motions mobilities joints islands paces", writes="solver team pushes")
def correct(w: Arrays, part: int, room: Workspace) -> None:
    for number in batches_in(w, part):
        if takes_slice(w, w.islands.batches[number]) and not is_sprung(w, w.islands.batches[number]):
            correct_batch(w, w.islands.batches[number], room)
