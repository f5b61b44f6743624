"""A light link pulled hard from both ends vibrates like a string, and a substep must be short enough to follow it."""

import math

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.tuning import TAUT_TURN
from physics.core.vectors import Vec3, dot, length, times, unit
from physics.native import kernel


@kernel
def _turning_give(w: Arrays, index: int, anchor: Vec3) -> float:
    """The arm's length × the inverse inertia about the two axes across it."""
    arm, turning = unit(times(w.bodies[index].axes, anchor)), w.mobilities[index].angular
    return length(anchor) * (turning.x.x + turning.y.y + turning.z.z - dot(arm, times(turning, arm)))


@kernel
def taut_time(w: Arrays) -> float:
    """The longest stable time step for any joint between two moving bodies: ω² = tension × arm / inertia."""
    squared = 0.0
    for slot in range(1, w.joint_count):
        joint = w.joints[slot]
        if joint.active and w.bodies[joint.a].mode == Mode.AWAKE and w.bodies[joint.b].mode == Mode.AWAKE:
            give = max(_turning_give(w, joint.a, joint.anchor_a), _turning_give(w, joint.b, joint.anchor_b))
            squared = max(squared, length(joint.force) * give)
    return TAUT_TURN / math.sqrt(squared) if squared > 0.0 else math.inf
