"""The events that tell of a joint's impulses. Each is made just before they are applied."""

from physics.core.events import ByRow, Exchange, Hastened, JointPushed, JointSolved, SolvedTogether, WarmStarted
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock
from physics.core.vectors import ZERO, Vec3, cross, dot, times
from physics.dynamics.joints.blocks import is_rigid, totals_of
from physics.dynamics.sides import strike
from physics.native import Wide, inlined, kernel, spread, where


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
    return WarmStarted(
        sides.a, sides.b, dot(impulse, impulse) > 0.0, True, _arm(w, block), 0.5 * w.clock.h, impulse, motion
    )


@inlined
def _total_before(block: JointBlock, i: int, split: bool) -> Wide:
    row = block.rows.each[min(i, block.rows.count - 1)]
    return (row.split.impulse if split else row.real.impulse) - row.change


@kernel
def _totals_before(block: JointBlock, first: int, split: bool) -> Vec3:
    second, third = _total_before(block, first + 1, split), _total_before(block, first + 2, split)
    return Vec3(_total_before(block, first, split), second, third)


@inlined
def _by_row(block: JointBlock, split: bool) -> ByRow:
    return ByRow(_totals_before(block, 0, split), _totals_before(block, 3, split), _totals_before(block, 6, split))


@inlined
def joint_solved(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> JointSolved:
    sides, arm, motion = block.sides, _arm(w, block), _exchange(w, block, on_a, on_b)
    motor = limit = spread(0.0)
    for i in range(block.rows.count):
        row = block.rows.each[i]
        if row.law == Law.DRIVE:
            motor += row.real.impulse
        elif row.law == Law.STOP:
            limit += row.real.impulse
    torque, totals = on_b.angular - cross(arm, on_b.linear), _by_row(block, False)
    return JointSolved(
        sides.a, sides.b, sides.slot > 0, sides.slot, arm, totals, motor, limit, torque, on_b.linear, motion
    )


@inlined
def hastened(w: Arrays, block: JointBlock, share: float, on_a: Motion, on_b: Motion) -> Hastened:
    sides, impulse, motion = block.sides, on_b.linear, _exchange(w, block, on_a, on_b)
    return Hastened(sides.a, sides.b, dot(impulse, impulse) > 0.0, sides.slot, _arm(w, block), share, impulse, motion)


@inlined
def solved_in_tree(w: Arrays, block: JointBlock, on_a: Motion, on_b: Motion) -> SolvedTogether:
    sides, arm, motion = block.sides, _arm(w, block), _exchange(w, block, on_a, on_b)
    earlier, torque = totals_of(block.rows, 1.0)[1].linear - on_b.linear, on_b.angular - cross(arm, on_b.linear)
    return SolvedTogether(sides.a, sides.b, sides.slot > 0, True, arm, earlier, torque, on_b.linear, motion)


@inlined
def joint_pushed(w: Arrays, block: JointBlock, a: Motion, b: Motion, on_b: Motion) -> JointPushed:
    sides, gap = block.sides, spread(ZERO)
    for i in range(block.rows.count):
        row = block.rows.each[i]
        gap += row.on_b.linear * where(is_rigid(row), row.error, 0.0)
    moved = on_b.linear * (sides.mobility_a.linear + sides.mobility_b.linear)
    shown, totals = dot(moved, moved) > 0.0, _by_row(block, True)
    return JointPushed(sides.a, sides.b, shown, sides.slot, _arm(w, block), totals, a, b, gap, moved)
