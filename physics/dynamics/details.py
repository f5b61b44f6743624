"""For the debugger's working: what stays the same from pass to pass is recorded once, as the passes begin."""

from physics.core.events import RowStated, Weighed, Weight
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.solver import JointBlock, Sides
from physics.core.tracing import record
from physics.core.vectors import Vec3, times
from physics.native import Wide, inlined, kernel


@inlined
def _weighed(w: Arrays, sides: Sides, of_joint: bool, arm_a: Vec3, arm_b: Vec3, size: Wide) -> Weighed:
    a = Weight(w.bodies[sides.a].position, sides.mobility_a, arm_a)
    b = Weight(w.bodies[sides.b].position, sides.mobility_b, arm_b)
    return Weighed(sides.a, sides.b, sides.slot > 0, sides.slot, of_joint, a, b, size, w.clock.h)


@kernel
def _report_joints(w: Arrays, block: JointBlock, split: bool) -> None:
    sides, joint = block.sides, w.joints[block.sides.slot]
    arm_a, arm_b = times(w.bodies[sides.a].axes, joint.anchor_a), times(w.bodies[sides.b].axes, joint.anchor_b)
    record(w, _weighed(w, sides, True, arm_a, arm_b, block.size))
    for i in range(block.rows.count):
        row = block.rows.each[i]
        aim = row.split if split else row.real
        stated = RowStated(
            sides.a, sides.b, sides.slot > 0, sides.slot, i, row.law, row.turning, row.on_a, row.on_b, row.error,
            aim.target, aim.least, aim.most, row.softness, row.stiffness, row.damping, joint.length,
        )  # fmt: skip
        record(w, stated)


@kernel
def report_rows(w: Arrays, batch: Batch, split: bool) -> None:
    for i in range(batch.first_joint, batch.end_joint):
        _report_joints(w, w.solver.joint_blocks[i], split)
    for i in range(batch.first_contact, batch.end_contact):
        block = w.solver.contact_blocks[i]
        record(w, _weighed(w, block.sides, False, block.centre_a, block.centre_b, block.size))
