"""A player's script: what it asks for in each step, and what is left of it later."""

import math

from physics.core.vectors import Vec3
from physics.locomotion.contract import Request
from physics.scene.model import Cue


def _due(cue: Cue, step: float) -> int:
    """After how many steps."""
    return math.ceil(cue.at / step - 1e-3)


def _held(script: tuple[Cue, ...], steps: int, step: float) -> dict[str, object]:
    past = sorted((cue for cue in script if _due(cue, step) <= steps), key=lambda cue: _due(cue, step))
    held = {key: value for cue in past for key in ("move", "fly", "climb") if (value := getattr(cue, key)) is not None}
    return held | {"jump": any(cue.jump and _due(cue, step) == steps for cue in past)}


def scripted(script: tuple[Cue, ...], steps: int, step: float) -> Request:
    """The request for the step after so many."""
    request = Request(**_held(script, steps, step))  # type: ignore[arg-type]
    return request._replace(move=Vec3(*request.move))


def remainder(script: tuple[Cue, ...], steps: int, step: float) -> tuple[Cue, ...]:
    """The same script for a scene that starts so many steps later."""
    later = [
        cue.changed({"at": round((_due(cue, step) - steps) * step, 4 - math.ceil(math.log10(step)))})
        for cue in script
        if _due(cue, step) > steps
    ]
    return (Cue.model_validate(_held(script, steps, step)), *later) if script else ()
