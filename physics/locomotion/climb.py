"""The climb module: up what can be climbed, and over ledges."""

from collections.abc import Callable

from physics.core.vectors import ZERO, Vec3, across, dot, length
from physics.locomotion.contract import Affordance, Gait, Mantle
from physics.locomotion.stride import Stride

Validator = Callable[[Mantle], bool]
_PRESSING = 0.3  # of full speed, toward the wall
_PUSH_OFF = 2.5  # m/s
_REGRIP = 0.4  # s
_LIFTING = 0.6  # of a mantle; the rest goes forward
_ARRIVED = 0.2  # m


def let_go(stride: Stride, slipped: bool) -> None:
    memory = stride.memory
    stride.tell("mantle stop" if memory.gait == Gait.MANTLING else "climb stop")
    if slipped:
        stride.tell("slip")
    memory.gait, memory.mantle, memory.wall, memory.let_go = Gait.AIRBORNE, None, ZERO, _REGRIP


def take_hold(stride: Stride, wall: Affordance | None, validator: Validator | None) -> None:
    """Start, keep or lose a hold. The validator sees a mantle in every frame, and can only say yes or no."""
    memory, request = stride.memory, stride.request
    if memory.gait == Gait.MANTLING:
        if memory.mantle is None or (validator and not validator(memory.mantle)):
            let_go(stride, slipped=True)
        return
    climbing, pressing = memory.gait == Gait.CLIMBING, -dot(request.move, wall.normal) if wall else 0.0
    wants = pressing > _PRESSING and memory.let_go == 0.0
    mantle = Mantle(stride.condition.position, wall.ledge) if wall and wall.ledge else None
    if mantle and wants and (climbing or request.climb) and (validator is None or validator(mantle)):
        if climbing:
            stride.tell("climb stop")
        memory.gait, memory.mantle = Gait.MANTLING, mantle
        stride.tell("mantle start")
    elif wall is None or not wall.climbable:
        if climbing:
            let_go(stride, slipped=True)
    elif not climbing and wants:
        memory.gait, memory.wall = Gait.CLIMBING, wall.normal
        stride.tell("climb start")
    elif climbing and pressing <= _PRESSING and (request.jump or (pressing < 0 and stride.touches_ground)):
        memory.velocity = wall.normal * (_PUSH_OFF * request.jump)
        let_go(stride, slipped=False)


def climb(stride: Stride) -> None:
    """Toward the wall is up, and away from it is down."""
    wall, up, move = stride.memory.wall, stride.condition.up, stride.request.move
    way = up * -dot(move, wall) + across(across(move, wall), up) / 2
    stride.memory.velocity = way * stride.profile.climb_speed
    stride.accelerate(ZERO)


def _point_of(mantle: Mantle, up: Vec3) -> Vec3:
    """Up first and then over, so that the path clears the ledge's corner."""
    span = mantle.target - mantle.start
    lifted, over = min(mantle.progress / _LIFTING, 1.0), max(mantle.progress - _LIFTING, 0.0) / (1.0 - _LIFTING)
    return mantle.start + up * (dot(span, up) * lifted) + across(span, up) * over


def pull_up(stride: Stride) -> None:
    memory = stride.memory
    assert memory.mantle is not None
    progress = min(memory.mantle.progress + stride.seconds / stride.profile.mantle_time, 1.0)
    memory.mantle = memory.mantle._replace(progress=progress)
    stride.travel = _point_of(memory.mantle, stride.condition.up) - stride.condition.position - stride.carry
    memory.velocity = stride.travel / stride.seconds


def end_mantle(stride: Stride) -> None:
    """On arriving, or on being kept from its path."""
    if mantle := stride.memory.mantle:
        astray = length(_point_of(mantle, stride.condition.up) - stride.condition.position) > _ARRIVED
        if astray or mantle.progress == 1.0:
            stride.memory.velocity = ZERO
            let_go(stride, slipped=astray)
