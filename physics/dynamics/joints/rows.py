"""What a kind of joint is written with.

A *row* is one equation C = 0, or one inequality C ≥ 0, about two bodies' poses. Its *Jacobian* J says how fast C
changes with their motion: dC/dt = J·v. The same J says which way the row's impulse λ pushes them: by Jᵀ·λ.
"""

import math
from typing import Annotated, NamedTuple

from physics.core.records.joints import Joint, Law
from physics.core.records.motion import Motion
from physics.core.records.solver import JointRows, Row
from physics.core.vectors import ZERO, Mat3, Vec3, cross, dot, times
from physics.native import Wide, any_lane, inlined, spread

UNLIMITED = 1e30


class Pose(NamedTuple):
    position: Vec3  # of the centre of mass
    axes: Mat3


WidePose = Annotated[Pose, "wide"]


class Jacobian(NamedTuple):
    on_a: Motion
    on_b: Motion
    turning: bool  # C is an angle, and not a length


@inlined
def along(direction: Vec3, arm_a: Vec3, arm_b: Vec3) -> Jacobian:
    """For the distance from a point of a to a point of b, in a direction."""
    return Jacobian(Motion(-direction, cross(direction, arm_a)), Motion(direction, cross(arm_b, direction)), False)


@inlined
def about(axis: Vec3) -> Jacobian:
    """For the angle that b has turned against a, about an axis."""
    return Jacobian(Motion(spread(ZERO), -axis), Motion(spread(ZERO), axis), True)


@inlined
def _opposite(jacobian: Jacobian) -> Jacobian:
    a, b, turning = jacobian
    return Jacobian(Motion(-a.linear, -a.angular), Motion(-b.linear, -b.angular), turning)


@inlined
def anchors(joint: Joint, a: Pose, b: Pose) -> tuple[Vec3, Vec3, Vec3]:
    """The arm from each centre of mass to its anchor, and the gap from a's anchor to b's."""
    arm_a, arm_b = times(a.axes, joint.anchor_a), times(b.axes, joint.anchor_b)
    return arm_a, arm_b, b.position + arm_b - a.position - arm_a


@inlined
def angle_of(joint: Joint, a: Pose, b: Pose) -> Wide:
    """b's turn about the axis. It counts whole turns, so that limits may span a full one."""
    axis, zero_a, zero_b = times(a.axes, joint.axis_a), times(a.axes, joint.zero_a), times(b.axes, joint.zero_b)
    angle = math.atan2(dot(cross(zero_a, zero_b), axis), dot(zero_a, zero_b))
    return angle + math.tau * math.floor((joint.angle - angle) / math.tau + 0.5)


@inlined
def _add(rows: JointRows, law: int, jacobian: Jacobian, error: Wide) -> Row:
    row = rows.each[rows.count]
    row.error = error
    if not rows.errors_only:
        row.law, row.turning, row.on_a, row.on_b = law, jacobian.turning, jacobian.on_a, jacobian.on_b
    rows.count += 1
    return row


@inlined
def hold(rows: JointRows, jacobian: Jacobian, error: Wide) -> None:
    """C = 0, whatever it takes. These rows come first."""
    _add(rows, Law.HOLD.value, jacobian, error)
    rows.held = rows.count


@inlined
def spring(rows: JointRows, jacobian: Jacobian, stretch: Wide, stiffness: Wide, damping: Wide) -> None:
    """F = −k·C − c·dC/dt. With no stiffness it is rigid."""
    row = _add(rows, Law.SPRING.value, jacobian, stretch)
    row.stiffness, row.damping = stiffness, damping


@inlined
def stop(rows: JointRows, jacobian: Jacobian, room: Wide) -> None:
    """C ≥ 0: it pushes, and never pulls."""
    _add(rows, Law.STOP.value, jacobian, room)


@inlined
def has_limits(joint: Joint) -> bool:
    return any_lane(joint.active & (joint.upper < UNLIMITED))  # an idle lane's joint is all zeros


@inlined
def motor_and_limits(rows: JointRows, joint: Joint, jacobian: Jacobian, travel: Wide) -> None:
    """For a joint's one free way to move, in which it has come as far as `travel`. These rows come last."""
    if has_limits(joint) or any_lane(joint.strength > 0.0):
        row = _add(rows, Law.DRIVE.value, jacobian, spread(0.0))
        row.speed, row.strength = joint.motor_speed, joint.strength
    if has_limits(joint):
        stop(rows, jacobian, travel - joint.lower)
        stop(rows, _opposite(jacobian), joint.upper - travel)
