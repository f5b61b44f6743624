"""In a liquid: the water module."""

from physics.core.vectors import capped, clamp, dot
from physics.locomotion.solid import launch
from physics.locomotion.stride import Stride

_WATER = 1000.0  # kg/m³: a denser liquid drags in proportion
_NOSE = 0.92  # of its height


def _depth(stride: Stride) -> float:
    """Of its feet."""
    surface = stride.condition.water_surface
    return 0.0 if surface is None else surface - stride.level


def _head_is_under(stride: Stride) -> bool:
    return _depth(stride) > _NOSE * stride.condition.height


def breach(stride: Stride) -> None:
    if stride.request.jump and not _head_is_under(stride) and not stride.weightless:
        stride.memory.breaching = True
        launch(stride, max(_depth(stride), 0.0) + stride.profile.breach_height, "breach")


def swim(stride: Stride) -> None:
    """Upthrust in proportion to how deep it is, and a stroke against linear drag. No stroke lifts it out."""
    profile, condition = stride.profile, stride.condition
    stroke = capped(stride.request.move + condition.up * stride.request.jump, 1.0)
    if not _head_is_under(stride):
        stroke -= condition.up * max(dot(stroke, condition.up), 0.0)
    share = clamp(_depth(stride) / condition.height, 0.0, 1.0)
    net = stride.gravity * (1.0 - share * condition.water_density / profile.density)
    drag = profile.water_drag * max(condition.water_density / _WATER, 1.0)
    stride.approach(stroke * profile.swim_speed + net / drag, 1.0 / drag)


def breathe(stride: Stride) -> None:
    memory = stride.memory
    memory.under = memory.under + stride.seconds if stride.has("water") and _head_is_under(stride) else 0.0
    if memory.drowning != (memory.under > stride.profile.breath):
        memory.drowning = not memory.drowning
        stride.tell("drowning start" if memory.drowning else "drowning stop")
