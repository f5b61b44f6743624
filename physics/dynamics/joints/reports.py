"""The events that tell of a joint's impulses. Each is made just before they are applied."""

import math

from physics.core.events import Exchange, Hastened, JointPushed, JointSolved, WarmStarted
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock
from physics.core.vectors import ZERO, Vec3, cross, dot, times
from physics.dynamics.joints.blocks import is_rigid, rate_of
from physics.dynamics.sides import strike
from physics.native import inlined, kernel, spread, where


@kernel
def _exchange(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> Exchange:
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    new_a, new_b = strike(block.sides, a, b, on_a, on_b)
    return Exchange(a, b, new_a, new_b)


@kernel
def _arm(w: Arrays, block: JointBlock) -> Vec3:
    return times(w.bodies[block.sides.b].axes, w.joints[block.sides.slot].anchor_b)


@inlined
def joint_warm_started(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> WarmStarted:
    sides, impulse, motion = block.sides, on_b.linear, _exchange(w, block, on_a, on_b)
    return WarmStarted(sides.a, sides.b, dot(impulse, impulse) > 0.0, True, _arm(w, block), impulse, motion)


@inlined
def joint_solved(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> JointSolved:
    sides, arm, motion = block.sides, _arm(w, block), _exchange(w, block, on_a, on_b)
    slip, swing, motor, limit = spread(ZERO), spread(0.0), spread(0.0), spread(0.0)
    for i in range(block.rows.count):
        row = block.rows.each[i]
        miss = rate_of(row, motion.a_before, motion.b_before) - row.real.target
        if row.law == Law.DRIVE:
            motor += row.real.impulse
        elif row.law == Law.STOP:
            limit += row.real.impulse
        elif row.turning:
            swing += miss * miss
        else:
            slip += row.on_b.linear * (miss + row.softness * (row.real.impulse - row.change))
    torque = on_b.angular - cross(arm, on_b.linear)
    return JointSolved(
        sides.a, sides.b, sides.slot > 0, sides.slot, arm, slip, math.sqrt(swing), motor, limit, torque, on_b.linear,
        motion,
    )  # fmt: skip


@inlined
def hastened(w: Arrays, block: JointBlock, share: float, on_a: Motion, on_b: Motion) -> Hastened:
    sides, impulse, motion = block.sides, on_b.linear, _exchange(w, block, on_a, on_b)
    return Hastened(sides.a, sides.b, dot(impulse, impulse) > 0.0, sides.slot, _arm(w, block), share, impulse, motion)


@inlined
def joint_pushed(w: Arrays, block: JointBlock, on_b: Motion) -> JointPushed:
    sides, gap = block.sides, spread(ZERO)
    for i in range(block.rows.count):
        row = block.rows.each[i]
        gap += row.on_b.linear * where(is_rigid(row), row.error, 0.0)
    moved = on_b.linear * (sides.mobility_a.linear + sides.mobility_b.linear)
    return JointPushed(sides.a, sides.b, dot(moved, moved) > 0.0, sides.slot, _arm(w, block), gap, moved)
