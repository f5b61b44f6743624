"""The slider."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import Vec3, cross, dot, times
from physics.dynamics.joints.rows import Pose, along, anchors, hold, motor_and_limits, spring
from physics.dynamics.joints.weld import keep_from_turning
from physics.native import Wide, kernel


@kernel
def _keep_on_line(joint: Joint, a: Pose, b: Pose, rows: JointRows) -> tuple[Vec3, Vec3, Vec3, Wide]:
    """Returns the axis, both arms to b's anchor, and how far along the axis that is from a's."""
    arm_a, arm_b, gap = anchors(joint, a, b)
    axis, first = times(a.axes, joint.axis_a), times(a.axes, joint.zero_a)
    for direction in (first, cross(axis, first)):
        hold(rows, along(direction, arm_a + gap, arm_b), dot(gap, direction))
    keep_from_turning(joint, a, b, rows)
    return axis, arm_a + gap, arm_b, dot(gap, axis)


@kernel
def slider(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """b moves only along an axis of a, with a motor and limits along it."""
    axis, arm_a, arm_b, travel = _keep_on_line(joint, a, b, rows)
    motor_and_limits(rows, joint, along(axis, arm_a, arm_b), travel)


@kernel
def sprung_slider(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """The same, with a force of −k·x."""
    axis, arm_a, arm_b, travel = _keep_on_line(joint, a, b, rows)
    spring(rows, along(axis, arm_a, arm_b), travel, joint.stiffness, joint.damping)
    motor_and_limits(rows, joint, along(axis, arm_a, arm_b), travel)
