"""Bring joints together at once, when a scene is loaded or a joint is added. Velocities are left alone."""

import math

from physics.core.bodies import STILL, mobility_of
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.tuning import SNAP_SWEEPS, SNAP_TURN, SNAPPED
from physics.core.vectors import axes_of, capped, compose, turn_by
from physics.dynamics.islands import is_loose, joint_is_awake
from physics.dynamics.joints.blocks import load_joints, state_joints, weigh_joints
from physics.dynamics.joints.gaps import aim_gaps, push_joints, twist_of
from physics.dynamics.joints.rows import UNLIMITED
from physics.dynamics.sides import seat
from physics.native import kernel, largest, stage


@kernel
def _close(w: Arrays, slot: int) -> float:
    """Move one joint's two bodies to close it. Returns the error that it had."""
    joint, block = w.joints[slot], w.solver.joint_blocks[0]
    seat(w, block.sides, 0, slot, joint.a, joint.b, 0)
    state_joints(w, block)
    load_joints(w, block, 0.0, math.inf, False)
    error = largest(block.gap + twist_of(block))
    if error < SNAPPED:
        return error
    aim_gaps(block, 1.0, UNLIMITED, SNAP_TURN)
    weigh_joints(w, block)
    push_joints(w, block)
    for index in (joint.a, joint.b):
        body, push = w.bodies[index], w.pushes[index]
        if body.mode == Mode.AWAKE:
            body.position = body.last_position = body.position + push.linear
            orientation = compose(turn_by(capped(push.angular, SNAP_TURN)), body.orientation)
            body.orientation = body.last_orientation = orientation
            body.axes = axes_of(orientation)
            w.mobilities[index], w.pushes[index] = mobility_of(body), STILL
    return error


@stage(reads="clock body_count joint_count joints guides", writes="flags bodies mobilities solver pushes")
def snap(w: Arrays) -> None:
    for _ in range(SNAP_SWEEPS):
        error = 0.0
        for slot in range(1, w.joint_count):
            if joint_is_awake(w, slot) and not is_loose(w.joints[slot]):
                error = max(error, _close(w, slot))
        if error < SNAPPED:
            break
    w.flags.repack = True
