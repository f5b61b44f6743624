"""The plane joint, for 2D problems."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import dot, times
from physics.dynamics.joints.hinge import keep_axes_in_line
from physics.dynamics.joints.rows import Pose, along, anchors, hold
from physics.native import inlined


@inlined
def plane(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """b's anchor stays in a plane of a, and b turns only about that plane's normal."""
    arm_a, arm_b, gap = anchors(joint, a, b)
    normal = times(a.axes, joint.axis_a)
    hold(rows, along(normal, arm_a + gap, arm_b), dot(gap, normal))
    keep_axes_in_line(joint, a, b, rows)
