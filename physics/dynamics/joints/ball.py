"""The ball-and-socket joint: two anchors stay together. A hinge is one of these with more to say."""

from physics.core.bodies import velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointBlock
from physics.core.vectors import Vec3, rotate
from physics.native import inlined, kernel


@inlined
def anchor_velocity(w: Arrays, joint: Joint, row: JointBlock) -> Vec3:
    """Of b's anchor, relative to a's."""
    return velocity_at(w.motions[joint.b], row.arm_b) - velocity_at(w.motions[joint.a], row.arm_a)


@inlined
def anchor_travel(w: Arrays, joint: Joint, row: JointBlock) -> Vec3:
    """How far the drift will really move b's anchor relative to a's: along arcs, not along their velocities."""
    swing_a = rotate(w.bodies[joint.a].ahead, joint.anchor_a) - row.arm_a
    swing_b = rotate(w.bodies[joint.b].ahead, joint.anchor_b) - row.arm_b
    return (w.motions[joint.b].linear - w.motions[joint.a].linear) * w.clock.h + swing_b - swing_a


@kernel
def aim_ball(w: Arrays, joint: Joint, row: JointBlock) -> None:
    """Ask for the velocity that leaves no new gap at the *end* of the drift.

    Asking for no relative velocity now would send the anchors off along a tangent, and dragging them
    back is what drains a game engine's pendulum.
    """
    row.real.point_target = anchor_velocity(w, joint, row) - anchor_travel(w, joint, row) / w.clock.h
