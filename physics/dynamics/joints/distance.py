"""The distance joint."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.tuning import ROUNDING
from physics.core.vectors import Y, length, unit
from physics.dynamics.joints.rows import Pose, along, anchors, spring
from physics.native import inlined, where


@inlined
def distance(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """A rod, or a spring, between two anchors."""
    arm_a, arm_b, span = anchors(joint, a, b)
    direction = where(length(span) > ROUNDING, unit(span), Y)
    spring(rows, along(direction, arm_a, arm_b), length(span) - joint.length, joint.stiffness, joint.damping)
