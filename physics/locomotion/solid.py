"""On the ground: the move, slide and jump modules."""

import math

from physics.core.vectors import Vec3, across, capped, cross, dot, length, unit
from physics.locomotion.contract import Gait
from physics.locomotion.stride import Stride

_FULL_GRIP = 0.5  # the friction at which the profile's response holds
_LEAST_GRIP = 0.02  # even perfect ice can be left, slowly
_WEDGED = 0.2  # m/s: a slide this slow is stuck between two slopes, and can be jumped out of


def _along_ground(vector: Vec3, stride: Stride) -> Vec3:
    """Tilted into the ground's plane, with its heading kept."""
    up, normal = stride.condition.up, stride.condition.ground_normal
    return vector - up * (dot(vector, normal) / dot(up, normal))


def move(stride: Stride) -> None:
    """Friction scales the drive and the resistance alike, so ice has the same top speed but is slow to reach it."""
    level = across(stride.request.move, stride.condition.up)
    target = unit(_along_ground(level, stride)) * (length(level) * stride.profile.speed)
    grip = min(max(stride.condition.ground_friction / _FULL_GRIP, _LEAST_GRIP), 1.0)
    stride.approach(target, stride.profile.response / grip)


def keep_to_ground(stride: Stride, landing: bool) -> None:
    """A landing loses its fall. A walk keeps its speed over a change of slope."""
    velocity = stride.memory.velocity
    along = _along_ground(across(velocity, stride.condition.up), stride)
    stride.memory.velocity = (
        capped(along, length(velocity))
        if landing
        else unit(along)
        * min(length(velocity), length(along) / max(dot(stride.condition.up, stride.condition.ground_normal), 0.5))
    )


def slide(stride: Stride) -> None:
    """Past the slope limit it goes down under g·sin θ, less friction, and can steer only across the slope."""
    normal, memory = stride.condition.ground_normal, stride.memory
    memory.velocity, downhill = across(memory.velocity, normal), across(stride.gravity, normal)
    friction = stride.profile.slide_grip * stride.condition.ground_friction * max(-dot(stride.gravity, normal), 0.0)
    sideways = unit(cross(normal, stride.condition.up))
    steering = sideways * (dot(stride.request.move, sideways) * stride.profile.air_control / 2)
    stride.accelerate(downhill - unit(memory.velocity) * min(friction, 0.8 * length(downhill)) + steering)


def launch(stride: Stride, height: float, kind: str) -> None:
    """v = √(2gh), against whatever it stands on."""
    speed, memory = math.sqrt(2 * length(stride.gravity) * height), stride.memory
    memory.velocity = across(memory.velocity, stride.condition.up) + stride.condition.up * speed
    memory.gait, stride.took_off = Gait.AIRBORNE, True
    stride.tell(f"{kind} start", speed)


def jump(stride: Stride) -> None:
    gait = stride.memory.gait
    can_push = gait == Gait.WALKING or (gait == Gait.SLIDING and length(stride.memory.velocity) < _WEDGED)
    if stride.request.jump and can_push and stride.profile.jump_height > 0:
        stride.memory.jumping = True
        launch(stride, stride.profile.jump_height, "jump")
