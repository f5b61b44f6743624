"""What the three tests of a pair share. Any axis of least overlap is right, and so is any that parts two boxes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.tuning import AXIS_BIAS
from physics.runtime.exercises.answers import Malformed, parts, spelled
from physics.runtime.exercises.exercise import Answer, Fault, Inputs

_ROUNDING = 1e-6


def read(value: Any, inputs: Inputs) -> Answer:
    answer = parts(value, normal=(3,), overlap=())
    if not np.linalg.norm(answer["normal"]) > 0:
        raise Malformed("[0, 0, 0] for normal, which must have a length of 1")
    return answer


def shadow_radius(axes: Floats, half: Floats, axis: Floats) -> float:
    return float(np.abs(axes @ axis) @ half)


def judge_axis(
    answer: Answer, expected: Answer, overlap_along: Callable[[Floats], float], size: float, of_boxes: bool = False
) -> Fault | None:
    """The normal goes from the first body to the second. Boxes may prefer a face to an axis that is barely better."""
    normal, claimed, least = answer["normal"], float(answer["overlap"]), float(expected["overlap"])
    if abs((length := np.linalg.norm(normal)) - 1) > _ROUNDING:
        return Fault(f"the normal has a length of {length:.4g}, and must have 1")

    def is_right(overlap: float) -> bool:
        slack = (AXIS_BIAS * 4 if of_boxes else _ROUNDING) * size
        return overlap <= least + slack or (of_boxes and overlap < 0)

    if not is_right(true := overlap_along(normal)):
        if is_right(overlap_along(-normal)):
            return Fault("the normal points the wrong way: it must go from {0} to {1}", (0, 1))
        better = f"along {spelled(expected['normal'], 3)} it is only {least:.4g} m"
        return Fault(f"along its normal the overlap of {{0}} and {{1}} is {true:.4g} m, but {better}", (0, 1))
    if abs(claimed - true) > _ROUNDING * size:
        return Fault(f"along its normal the overlap of {{0}} and {{1}} is {true:.6g} m, not {claimed:.6g} m", (0, 1))
    return None
