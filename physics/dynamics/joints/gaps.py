"""Closing joints by moving their bodies, with displacements in place of velocities."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.tuning import JOINT_SLOP
from physics.core.vectors import TINY
from physics.dynamics.joints.blocks import is_rigid
from physics.dynamics.joints.impulses import apply_joints, joint_impulses
from physics.dynamics.joints.reports import joint_pushed
from physics.dynamics.joints.rows import UNLIMITED
from physics.dynamics.sides import FREE
from physics.native import Wide, inlined, kernel, where


@inlined
def twist_of(block: JointBlock) -> Wide:
    """Its twist, and how far it has turned beyond its limits."""
    twist = block.twist
    for i in range(block.rows.held, block.rows.count):
        if block.rows.each[i].law == Law.STOP and block.rows.each[i].turning:
            twist += max(-block.rows.each[i].error, 0.0)
    return twist


@kernel
def aim_gaps(block: JointBlock, share: float, most_shift: float, most_turn: float) -> None:
    """Aim to remove a share of each row's error, up to so much."""
    shift_share = min(share, most_shift / max(block.gap, TINY))
    turn_share = min(share, most_turn / max(block.twist, TINY))
    for i in range(block.rows.count):
        row, aim = block.rows.each[i], block.rows.each[i].split
        aim.impulse = 0.0
        if row.law == Law.STOP:
            beyond, most = max(-row.error, 0.0), most_turn if row.turning else most_shift
            aim.target, aim.least, aim.most = where(beyond > 0.0, min(share * beyond, most), FREE), 0.0, UNLIMITED
        else:
            aim.target = -row.error * (turn_share if row.turning else shift_share)
            aim.most = where(is_rigid(row), UNLIMITED, 0.0)
            aim.least = -aim.most


@kernel
def push_joints(w: Arrays, block: JointBlock) -> Wide:
    """One pass of the split impulse. Returns how far it is from having converged."""
    a, b = w.pushes[block.sides.a], w.pushes[block.sides.b]
    on_a, on_b = joint_impulses(block, True, a, b)
    record(w, joint_pushed(w, block, a, b, on_b))
    return apply_joints(block, w.pushes, a, b, on_a, on_b) - JOINT_SLOP * block.size
