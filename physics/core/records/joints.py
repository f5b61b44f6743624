"""Joints, as they last from step to step."""

from enum import IntEnum

from physics.core.vectors import Vec3
from physics.native import struct


class JointType(IntEnum):
    BALL = 0
    HINGE = 1
    DISTANCE = 2
    PLANE = 3


@struct
class Joint:
    kind: int
    active: bool
    a: int
    b: int
    size: float
    anchor_a: Vec3  # from each centre of mass, in that body's frame
    anchor_b: Vec3
    axis_a: Vec3  # the hinge's axis, and a direction across it that marks angle zero, in each body's frame
    axis_b: Vec3
    zero_a: Vec3
    zero_b: Vec3
    angle: float  # radians, counting whole turns
    lower: float
    upper: float
    motor_speed: float
    max_torque: float
    length: float
    stiffness: float  # N/m; zero for a rod
    damping: float  # N·s/m
    frequency: float  # rad/s
    force: Vec3  # on b in the last half substep
    torque: Vec3
    motor_torque: float
    limit_torque: float
