"""The motor's two phases. It never probes the world: its host gives it a condition, and applies what it returns."""

import math
from collections.abc import Callable
from copy import copy

from physics.core.tuning import STEP
from physics.core.vectors import (
    NO_TURN,
    ZERO,
    Vec3,
    across,
    capped,
    compose,
    cross,
    dot,
    length,
    perpendicular,
    turn_by,
    unit,
)
from physics.locomotion import climb, gas, liquid, platforms, solid
from physics.locomotion.contract import Affordance, Condition, Gait, Medium, Memory, MotorError, Request, Traversal
from physics.locomotion.stride import TOUCHING, Stride
from physics.scene.profile import Profile

Resolver = Callable[[Condition, Request], Affordance | None]
_MOVES = {
    Gait.WALKING: solid.move, Gait.SLIDING: solid.slide, Gait.AIRBORNE: gas.fall, Gait.FLYING: gas.fly,
    Gait.SWIMMING: liquid.swim, Gait.CLIMBING: climb.climb, Gait.MANTLING: climb.pull_up,
}  # fmt: skip
_HOLDING = (Gait.CLIMBING, Gait.MANTLING)
_RIGHTING = 6.0  # 1/s


def _right_itself(stride: Stride) -> None:
    upright, up, memory = stride.condition.upright, stride.condition.up, stride.memory
    share = -math.expm1(-_RIGHTING * stride.seconds)
    turn = memory.spin * stride.seconds
    if upright is not None and length(upright - up) > 1e-12:
        axis = cross(upright, up)
        angle = math.atan2(length(axis), dot(upright, up))
        turn += (unit(axis) if length(axis) > 1e-15 else perpendicular(up)) * (angle * share)
    if turn != ZERO:
        memory.spin = memory.spin * (1.0 - share) if length(memory.spin) > 1e-9 else ZERO
        stride.turn = compose(turn_by(turn), stride.turn)


def _stop_at_walls(stride: Stride) -> None:
    memory, condition = stride.memory, stride.condition
    walls = [wall for wall in condition.walls if memory.gait != Gait.WALKING or wall != condition.ground_normal]
    if walls:
        velocity = memory.velocity + memory.carried
        for normal in walls:
            velocity -= normal * min(dot(velocity, normal), 0.0)
        for normal in walls:  # the last has turned it back into an earlier one, so only their crease is left
            if dot(velocity, normal) < -1e-9:
                crease = unit(cross(normal, next((wall for wall in reversed(walls) if wall != normal), ZERO)))
                velocity = crease * dot(velocity, crease)
        memory.velocity = velocity - memory.carried
    if condition.ceiling is not None and stride.level + condition.height > condition.ceiling - TOUCHING:
        memory.velocity -= condition.up * max(stride.rise, 0.0)


def _next_gait(stride: Stride) -> Gait:
    """What the condition leaves it doing."""
    memory, condition = stride.memory, stride.condition
    if memory.gait == Gait.FLYING or memory.gait in _HOLDING:
        return memory.gait
    if condition.medium == Medium.LIQUID and stride.has("water") and not (memory.breaching and stride.rise > 0):
        return Gait.SWIMMING
    if stride.weightless or stride.took_off:
        return Gait.AIRBORNE
    if memory.gait == Gait.WALKING and stride.walkable and stride.drop <= stride.profile.stick:
        return Gait.WALKING
    caught_up = condition.platform is not None and condition.ground_normal in condition.walls  # by a rising platform
    if stride.touches_ground and (
        stride.grounded or caught_up or dot(memory.velocity, condition.ground_normal) <= 1e-9
    ):
        return Gait.WALKING if stride.walkable else Gait.SLIDING if stride.has("slide") else Gait.AIRBORNE
    return Gait.AIRBORNE


def _settle(stride: Stride, descent: float) -> Vec3:
    """Take up a fresh condition. Returns the move that keeps the feet on the ground."""
    memory, was, velocity = stride.memory, stride.memory.gait, stride.memory.velocity
    memory.gait = _next_gait(stride)
    _stop_at_walls(stride)
    if memory.gait == Gait.WALKING:
        solid.keep_to_ground(stride, landing=was != Gait.WALKING)
    platforms.change_platform(stride)
    gas.follow_flight(stride, descent)
    if stride.grounded and was == Gait.AIRBORNE and (speed := -dot(velocity, stride.condition.up)) > 0:
        stride.tell("land", speed)
    return stride.condition.up * -stride.drop if memory.gait == Gait.WALKING else ZERO


class Motor:
    """`resolver` finds a wall to climb, in place of the condition's; `validator` may cancel a mantle."""

    def __init__(
        self,
        condition: Condition,
        profile: Profile | None = None,
        *,
        memory: Memory | None = None,
        resolver: Resolver | None = None,
        validator: climb.Validator | None = None,
        seconds: float = STEP,
    ) -> None:
        if not 0 < seconds < math.inf:
            raise ValueError(f"a frame must last longer than 0 s, not {seconds}")
        self._profile, self._condition, self._memory = profile or Profile(), condition, copy(memory) or Memory()
        self.resolver, self.validator, self._seconds = resolver, validator, seconds
        self._open: Stride | None = None
        self._frame: int | None = None
        if memory is None:
            self.set_condition(condition)

    def _check_closed(self, deed: str) -> None:
        if self._open is not None:
            raise MotorError(f"can't {deed}: frame {self._frame} is still open; finalize or abort it first")

    def _stride(self, request: Request) -> Stride:
        return Stride(self._profile, copy(self._memory), self._condition, request, self._seconds)

    @property
    def profile(self) -> Profile:
        return self._profile

    @profile.setter
    def profile(self, profile: Profile) -> None:
        self._check_closed("change the profile")
        self._profile = profile

    @property
    def condition(self) -> Condition:
        return self._condition

    @property
    def memory(self) -> Memory:
        """A copy, as of the last finalized frame."""
        return copy(self._memory)

    @property
    def velocity(self) -> Vec3:
        return self._memory.velocity + self._memory.carried

    def set_condition(self, condition: Condition) -> None:
        """Between frames: the platform has moved on, say, or the character has been put elsewhere."""
        self._check_closed("set a condition")
        self._condition = condition
        stride = self._stride(Request())
        gait = _next_gait(stride)
        if self._memory.fallen is None or gait == Gait.AIRBORNE:  # a fall ends in a frame, which can tell of it
            if gait == Gait.WALKING != stride.memory.gait:
                solid.keep_to_ground(stride, landing=True)
            stride.memory.gait = gait
            platforms.change_platform(stride)
        self._memory = stride.memory

    def push(self, velocity: Vec3) -> None:
        """Between frames: add what something outside has done to its velocity."""
        self._check_closed("push")
        memory, normal = self._memory, self._condition.ground_normal
        if memory.gait in (Gait.WALKING, Gait.SLIDING):
            if dot(velocity + self._stride(Request()).gravity * self._seconds, normal) > 0:  # it beats the weight
                memory.gait = Gait.AIRBORNE
            else:
                velocity = across(velocity, normal)
        memory.velocity += velocity

    def try_traverse(self, frame: int, request: Request) -> Traversal | None:
        """Open a frame, and return what the request would do. A second try in the same frame returns None."""
        if frame == self._frame:
            return None
        self._check_closed(f"try frame {frame}")
        stride = self._stride(request._replace(move=capped(Vec3(*request.move), 1.0)))
        platforms.ride(stride)
        self._choose_gait(stride)
        _MOVES[stride.memory.gait](stride)
        _right_itself(stride)
        self._frame, self._open = frame, stride
        change = stride.memory.velocity + stride.memory.carried - self.velocity
        return Traversal(change, stride.carry + stride.travel, stride.turn, stride.carry, tuple(stride.events))

    def _choose_gait(self, stride: Stride) -> None:
        memory, flying = stride.memory, stride.request.fly and stride.has("fly")
        memory.let_go = max(memory.let_go - stride.seconds, 0.0)
        if stride.has("climb") and not flying:
            wall = self.resolver(stride.condition, stride.request) if self.resolver else stride.condition.climb
            climb.take_hold(stride, wall, self.validator)
        elif memory.gait in _HOLDING:
            climb.let_go(stride, slipped=False)
        if flying or memory.gait == Gait.FLYING:
            memory.gait = Gait.FLYING if flying else Gait.AIRBORNE
        if (memory.gait, False) in ((Gait.SWIMMING, stride.has("water")), (Gait.SLIDING, stride.has("slide"))):
            memory.gait = Gait.AIRBORNE
        if memory.gait == Gait.SWIMMING:
            liquid.breach(stride)
        elif stride.has("jump"):
            solid.jump(stride)

    def _close(self, deed: str) -> Stride:
        stride, self._open = self._open, None
        if stride is None:
            raise MotorError(f"there is no open frame to {deed}; try one first")
        return stride

    @property
    def intent(self) -> Gait:
        """What it is doing in the open frame, or else between frames."""
        return (self._open.memory if self._open else self._memory).gait

    def finalize(self, condition: Condition) -> Traversal:
        """Close the frame, given the condition after the move. Returns the last deltas, and all the frame's events."""
        stride = self._close("finalize")
        tried, descent = stride.memory.velocity + stride.memory.carried, stride.condition.position - condition.position
        stride.condition = condition
        climb.end_mantle(stride)
        shift = _settle(stride, dot(descent, condition.up))
        liquid.breathe(stride)
        self._memory, self._condition = stride.memory, condition._replace(position=condition.position + shift, walls=())
        return Traversal(self.velocity - tried, shift, NO_TURN, ZERO, tuple(stride.events))

    def abort(self) -> None:
        """Close the frame as if it had not been tried."""
        self._close("abort")
