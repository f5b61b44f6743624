"""The split impulse: remove overlap and joint gaps by moving bodies, without giving them any velocity."""

from physics.core.bodies import batches_in
from physics.core.events import JointPushed, Pushed
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.settings import Correction
from physics.core.records.solver import ContactBlock, JointBlock
from physics.core.tracing import next_block, record, tracing
from physics.core.tuning import (
    CORRECTION,
    CORRECTION_PASSES,
    CORRECTION_SPEED,
    CORRECTION_STEP,
    CORRECTION_TURN,
    JOINT_SLOP,
    SLOP,
)
from physics.core.vectors import capped, dot, length
from physics.dynamics.contacts.blocks import expect_block, normal_speed
from physics.dynamics.contacts.responses import pushed_apart
from physics.dynamics.joints.hinge import UNLIMITED
from physics.dynamics.joints.rows import apply_joint, clear_rows, joint_impulse
from physics.dynamics.sides import write_motions
from physics.native import Wide, any_lane, kernel, largest, spread, stage, where


@kernel
def aim_overlaps(w: Arrays, block: ContactBlock) -> bool:
    """Advance the gaps to the end of the drift, and aim to remove a share of any overlap. True if one is worth it."""
    a, b, worth_it = w.motions[block.sides.a], w.motions[block.sides.b], False
    for i in range(block.count):
        point = block.points[i]
        point.gap += normal_speed(block, point, a, b) * w.clock.h
        excess = -point.gap - SLOP * block.size
        point.target, point.push = (
            min(where(excess > 0.0, CORRECTION * excess, excess), CORRECTION_STEP * block.size),
            0.0,
        )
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
        change = max(point.mass * (point.target - normal_speed(block, point, a, b)), -point.push)
        point.push += change
        a, b = pushed_apart(block, point, a, b, change)
        residual = max(residual, abs(change) * point.inverse_mass - JOINT_SLOP * block.size)
        record(w, Pushed(
            sides.a, sides.b, abs(change) > 0.0, point.lever_b, block.centre_b, block.normal, -point.gap, point.target,
            change * point.inverse_mass,
        ))  # fmt: skip
    write_motions(w.pushes, sides, a, b)
    return residual


@kernel
def aim_gaps(w: Arrays, block: JointBlock) -> bool:
    """Aim to close a share of each joint's gap, no faster than looks calm. True if one is worth it."""
    rows = block.split
    clear_rows(rows)
    rows.strength = where(block.softness > 0.0, 0.0, 1.0)  # a spring's stretch is no error
    rows.point_target = capped(block.gap * -CORRECTION, CORRECTION_SPEED * w.clock.h)
    rows.swing_target = capped(block.swing * -CORRECTION, CORRECTION_TURN)
    rows.least_rate = where(block.below < 0.0, min(-CORRECTION * block.below, 0.2 * CORRECTION_TURN), -UNLIMITED)
    rows.most_rate = where(block.above < 0.0, max(CORRECTION * block.above, -0.2 * CORRECTION_TURN), UNLIMITED)
    turned = length(block.swing) - min(min(block.below, block.above), 0.0)
    return any_lane((length(block.gap) > JOINT_SLOP * block.size) | (turned > JOINT_SLOP))


@kernel
def push_joints(w: Arrays, block: JointBlock) -> Wide:
    """The joints' rows again, with displacements in place of velocities."""
    sides = block.sides
    a, b = w.pushes[sides.a], w.pushes[sides.b]
    _, impulse, torque = joint_impulse(block, block.split, a, b)
    change = apply_joint(block, w.pushes, a, b, impulse, torque)[1]
    moved = impulse * (sides.mobility_a.linear + sides.mobility_b.linear)
    record(w, JointPushed(sides.a, sides.b, dot(moved, moved) > 0.0, sides.slot, block.arm_b, block.gap, moved))
    return change - JOINT_SLOP * block.size


@kernel
def correct_batch(w: Arrays, batch: Batch) -> None:
    overlaps = gaps = False
    for i in range(batch.first_contact, batch.end_contact):
        expect_block(w, batch, i)
        overlaps |= aim_overlaps(w, w.solver.contact_blocks[i])
    for i in range(batch.first_joint, batch.end_joint):
        gaps |= aim_gaps(w, w.solver.joint_blocks[i])
    overlaps &= w.settings.correction == Correction.SPLIT
    if not (overlaps or gaps):
        return
    end_contact = batch.end_contact if w.settings.correction == Correction.SPLIT else batch.first_contact
    for passes in range(1 if w.islands.crowded else CORRECTION_PASSES):
        if tracing(w):
            w.trace.iteration = passes + 1
        residual = spread(0.0)
        for i in range(batch.first_joint, batch.end_joint):
            residual = max(residual, push_joints(w, w.solver.joint_blocks[i]))
        for i in range(batch.first_contact, end_contact):
            expect_block(w, batch, i)
            residual = max(residual, push_contacts(w, w.solver.contact_blocks[i], (passes + w.clock.substep) % 2 == 0))
        if largest(residual) <= 0.0:
            break
    for i in range(batch.first_contact, batch.end_contact):
        block = w.solver.contact_blocks[i]
        a, b = w.pushes[block.sides.a], w.pushes[block.sides.b]
        for k in range(block.count):
            block.points[k].gap += normal_speed(block, block.points[k], a, b)


@stage()
def correct(w: Arrays, part: int) -> None:
    for number in batches_in(w, part):
        correct_batch(w, w.islands.batches[number])
