"""The platform module. While it rides, the motor's velocity is against the platform, so each hand-over happens once."""

from physics.core.vectors import ZERO, across, compose, dot, inverse, rotate, rotation_vector, turn_by
from physics.locomotion.stride import Stride


def ride(stride: Stride) -> None:
    """Go with the platform's change of transform since the last frame, and turn with it about the upright."""
    memory, (was, now), up = stride.memory, (stride.memory.platform, stride.condition.platform), stride.condition.up
    if was is None or now is None or was.identity != now.identity:
        return
    turn = compose(now.orientation, inverse(was.orientation))
    angle, position = rotation_vector(turn), stride.condition.position
    stride.carry = now.position + rotate(turn, position - was.position) - position
    stride.turn = turn_by(up * dot(angle, up))
    memory.platform, memory.carried = now, rotate(turn_by(angle / 2), stride.carry) / stride.seconds  # chord to tangent
    if memory.boarding:
        memory.velocity = across(memory.velocity - memory.carried, stride.condition.ground_normal)
        memory.boarding = False
    else:
        memory.velocity = rotate(stride.turn, memory.velocity)


def change_platform(stride: Stride) -> None:
    """Leaving adds the old one's velocity. The new one's is taken off in the next frame, once it has been seen."""
    memory, now = stride.memory, stride.condition.platform if stride.grounded else None
    if (memory.platform and memory.platform.identity) != (now and now.identity):
        memory.velocity, memory.inherited = memory.velocity + memory.carried, memory.carried
        memory.platform, memory.carried, memory.boarding = now, ZERO, now is not None
    if stride.grounded:
        memory.inherited = ZERO
