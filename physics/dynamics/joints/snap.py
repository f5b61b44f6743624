"""Bring joints together at once, when a scene is loaded or a joint is added. Velocities are left alone."""

from physics.core.bodies import STILL, mobility_of
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.vectors import axes_of, capped, compose, length, turn_by
from physics.dynamics.colouring import seat
from physics.dynamics.correct import push_joints
from physics.dynamics.islands import joint_is_awake
from physics.dynamics.joints.hinge import UNLIMITED
from physics.dynamics.joints.rows import clear_rows, load_joints, weigh_joints
from physics.native import kernel, largest, stage, where

_SWEEPS = 400
_CLOSED = 1e-9  # m or rad
_MOST_TURN = 0.2  # rad at a time: the rows are only right for small turns


@kernel
def _close(w: Arrays, slot: int) -> float:
    """Move one joint's two bodies to close it. Returns the error that it had."""
    joint, block = w.joints[slot], w.solver.joint_blocks[0]
    seat(w, block.sides, 0, slot, joint.a, joint.b, 0)
    load_joints(w, block, 0.0, False)
    beyond = -min(min(block.below, block.above), 0.0)
    error = largest(length(block.gap) + length(block.swing) + beyond)
    if error < _CLOSED:
        return error
    weigh_joints(w, block)
    rows = block.split
    clear_rows(rows)
    rows.point_target, rows.swing_target = -block.gap, -block.swing
    rows.least_rate = where(block.below < 0.0, min(beyond, _MOST_TURN), -UNLIMITED)
    rows.most_rate = where(block.above < 0.0, -min(beyond, _MOST_TURN), UNLIMITED)
    push_joints(w, block)
    for index in (joint.a, joint.b):
        body, push = w.bodies[index], w.pushes[index]
        if body.mode == Mode.AWAKE:
            body.position = body.last_position = body.position + push.linear
            orientation = compose(turn_by(capped(push.angular, _MOST_TURN)), body.orientation)
            body.orientation = body.last_orientation = orientation
            body.axes = axes_of(orientation)
            w.mobilities[index], w.pushes[index] = mobility_of(body), STILL
    return error


@stage()
def snap(w: Arrays) -> None:
    for _ in range(_SWEEPS):
        error = 0.0
        for slot in range(1, w.joint_count):
            if joint_is_awake(w, slot) and w.joints[slot].stiffness == 0.0:
                error = max(error, _close(w, slot))
        if error < _CLOSED:
            break
    w.flags.repack = True
