"""The weld."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import times
from physics.dynamics.joints.ball import ball
from physics.dynamics.joints.hinge import keep_axes_in_line
from physics.dynamics.joints.rows import Pose, about, angle_of, hold
from physics.native import kernel


@kernel
def keep_from_turning(joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    keep_axes_in_line(joint, a, b, rows)
    hold(rows, about(times(a.axes, joint.axis_a)), angle_of(joint, a, b))


@kernel
def weld(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """A ball joint that can't turn."""
    ball(w, joint, a, b, rows)
    keep_from_turning(joint, a, b, rows)
