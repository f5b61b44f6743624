"""One frame in the making: what the modules read, and what they change."""

import math
from dataclasses import dataclass, field

from physics.core.vectors import NO_TURN, ZERO, Quat, Vec3, dot, length
from physics.locomotion.contract import Condition, Gait, Happening, Medium, Memory, Request
from physics.scene.profile import Profile

TOUCHING = 2e-3  # m
WEIGHTLESS = 0.05  # m/s²


@dataclass
class Stride:
    profile: Profile
    memory: Memory
    condition: Condition
    request: Request
    seconds: float
    travel: Vec3 = ZERO
    carry: Vec3 = ZERO
    turn: Quat = NO_TURN
    took_off: bool = False
    events: list[Happening] = field(default_factory=list)

    def has(self, module: str) -> bool:
        return module in self.profile.modules

    def tell(self, kind: str, value: float = 0.0) -> None:
        self.events.append(Happening(kind, value))

    @property
    def gravity(self) -> Vec3:
        return self.condition.gravity if self.profile.gravity is None else Vec3(*self.profile.gravity)

    @property
    def weightless(self) -> bool:
        return length(self.gravity) < WEIGHTLESS

    @property
    def level(self) -> float:
        return dot(self.condition.position, self.condition.up)

    @property
    def rise(self) -> float:
        """The upward speed."""
        return dot(self.memory.velocity, self.condition.up)

    @property
    def drop(self) -> float:
        """From the feet down to the ground."""
        if self.condition.ground_level is None:
            return 0.0 if self.condition.medium == Medium.SOLID else math.inf
        return self.level - self.condition.ground_level

    @property
    def touches_ground(self) -> bool:
        """A host with no ground level says so by the medium alone. The bottom of a pool needs the level."""
        return self.condition.medium == Medium.SOLID or self.drop < TOUCHING

    @property
    def walkable(self) -> bool:
        return is_walkable(self.condition.ground_normal, self.condition.up, self.profile)

    @property
    def grounded(self) -> bool:
        return self.memory.gait in (Gait.WALKING, Gait.SLIDING)

    def approach(self, target: Vec3, time_constant: float) -> None:
        """A steady drive against resistance in proportion to speed, integrated exactly: dv/dt = (target − v)/τ."""
        gap, share = self.memory.velocity - target, -math.expm1(-self.seconds / time_constant)
        self.travel = target * self.seconds + gap * (time_constant * share)
        self.memory.velocity -= gap * share

    def accelerate(self, acceleration: Vec3) -> None:
        self.travel = (self.memory.velocity + acceleration * (self.seconds / 2)) * self.seconds
        self.memory.velocity += acceleration * self.seconds


def is_walkable(normal: Vec3, up: Vec3, profile: Profile) -> bool:
    return dot(normal, up) >= math.cos(math.radians(profile.slope_limit)) - 1e-6
