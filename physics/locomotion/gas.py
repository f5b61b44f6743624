"""In the air: the fall and fly modules."""

from physics.core.vectors import across, capped, dot, length, unit
from physics.locomotion.contract import Gait
from physics.locomotion.stride import Stride


def fall(stride: Stride) -> None:
    """Nothing slows a fall sideways, so a jump from a moving platform keeps the platform's speed."""
    memory, profile, up = stride.memory, stride.profile, stride.condition.up
    if stride.weightless:
        wanted = stride.request.move + up * stride.request.jump
        stride.accelerate(stride.gravity + capped(wanted, 1.0) * (profile.thrust * stride.has("fly")))
        return
    steering, own = across(stride.request.move, up), across(memory.velocity - memory.inherited, up)
    steered = own + steering * (profile.air_control * stride.seconds)
    steered = capped(steered, max(length(own), profile.speed * length(steering)))
    down = unit(stride.gravity)
    room = max(profile.terminal_velocity - dot(memory.velocity, down), 0.0)
    stride.accelerate(capped(stride.gravity, room / stride.seconds) + (steered - own) / stride.seconds)


def fly(stride: Stride) -> None:
    wanted = stride.request.move + stride.condition.up * stride.request.jump
    stride.approach(capped(wanted, 1.0) * stride.profile.fly_speed, stride.profile.response)


def follow_flight(stride: Stride, descent: float) -> None:
    """At the end of a frame: a jump or a breach stops at its top, and a fall starts there."""
    memory = stride.memory
    airborne = memory.gait == Gait.AIRBORNE and not stride.weightless
    if not airborne or stride.rise <= 0:
        for kind, going in (("jump", memory.jumping), ("breach", memory.breaching)):
            if going:
                stride.tell(f"{kind} stop")
        memory.jumping = memory.breaching = False
    falling = airborne and stride.rise < 0
    if memory.fallen is None and falling:
        memory.fallen = 0.0
        stride.tell("fall start")
    if memory.fallen is not None:
        memory.fallen += max(descent, 0.0)
        if not falling:
            stride.tell("fall stop", memory.fallen)
            if memory.fallen > memory.greatest_fall:
                memory.greatest_fall = memory.fallen
                stride.tell("greatest fall", memory.fallen)
            memory.fallen = None
