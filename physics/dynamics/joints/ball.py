"""The ball-and-socket joint."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import X, Y, Z
from physics.dynamics.joints.rows import Pose, along, anchors, hold
from physics.native import inlined, spread


@inlined
def ball(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """Two anchors stay together, along x, y and z."""
    arm_a, arm_b, gap = anchors(joint, a, b)
    hold(rows, along(spread(X), arm_a, arm_b), gap.x)
    hold(rows, along(spread(Y), arm_a, arm_b), gap.y)
    hold(rows, along(spread(Z), arm_a, arm_b), gap.z)
