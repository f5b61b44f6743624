"""The hinge."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import cross, dot, length, times
from physics.dynamics.joints.ball import ball
from physics.dynamics.joints.rows import Pose, about, angle_of, has_limits, hold, motor_and_limits, spring
from physics.native import inlined, kernel, spread, where

_REVERSED = 1e-6  # rad short of half a turn, where any way back is as good as another


@inlined
def keep_axes_in_line(joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """b's axis may not tilt away from a's. The error is 2·sin(θ/2), which grows all the way to half a turn."""
    axis, first, other = times(a.axes, joint.axis_a), times(a.axes, joint.zero_a), times(b.axes, joint.axis_b)
    second, between = cross(axis, first), length(axis + other)
    tilt = where(between > _REVERSED, cross(axis, other) * (2.0 / max(between, _REVERSED)), first * 2.0)
    hold(rows, about(first), dot(tilt, first))
    hold(rows, about(second), dot(tilt, second))


@inlined
def hinge(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """A ball joint whose two axes stay in line, with a motor and limits about them."""
    ball(w, joint, a, b, rows)
    keep_axes_in_line(joint, a, b, rows)
    angle = angle_of(joint, a, b) if has_limits(joint) else spread(0.0)
    motor_and_limits(rows, joint, about(times(a.axes, joint.axis_a)), angle)


@kernel
def sprung_hinge(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """The same, with a torque of −k·θ."""
    ball(w, joint, a, b, rows)
    keep_axes_in_line(joint, a, b, rows)
    turning, angle = about(times(a.axes, joint.axis_a)), angle_of(joint, a, b)
    spring(rows, turning, angle, joint.stiffness, joint.damping)
    motor_and_limits(rows, joint, turning, angle)
