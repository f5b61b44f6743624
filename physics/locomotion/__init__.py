"""A deterministic locomotion motor. The names here are public, and docs/locomotion.md is their manual."""

from physics.core.vectors import Quat, Vec3
from physics.locomotion.contract import (
    Affordance,
    Condition,
    Gait,
    Happening,
    Mantle,
    Medium,
    Memory,
    MotorError,
    Platform,
    Request,
    Traversal,
)  # fmt: skip
from physics.locomotion.motor import Motor
from physics.scene.profile import Profile

__all__ = [
    "Affordance", "Condition", "Gait", "Happening", "Mantle", "Medium", "Memory", "Motor", "MotorError", "Platform",
    "Profile", "Quat", "Request", "Traversal", "Vec3",
]  # fmt: skip
