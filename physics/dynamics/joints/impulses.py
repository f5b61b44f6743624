"""Solving a block of joints. A joint's held rows are solved together and exactly, so a pendulum needs one pass."""

import math

from physics.core.bodies import added
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO, clamp, dot
from physics.dynamics.joints.blocks import rate_of, totals_of
from physics.dynamics.joints.reports import joint_solved, joint_warm_started
from physics.dynamics.sides import strike, write_motions
from physics.native import Table, Wide, inlined, kernel, spread


@kernel
def warm_start_joints(w: Arrays, block: JointBlock) -> None:
    """Apply the impulses that held the joints last time."""
    on_a, on_b = totals_of(block.rows, 1.0)
    record(w, joint_warm_started(w, block, on_a, on_b))
    apply_joints(block, w.motions, w.motions[block.sides.a], w.motions[block.sides.b], on_a, on_b)


@inlined
def joint_impulses(block: JointBlock, split: bool, a: Motion, b: Motion) -> tuple[Motion, Motion]:
    """Solve K·Δλ = target − J·v by substitution, forwards and then back. Returns Jᵀ·Δλ, on a and on b.

    A motor or a limit is clamped on the way forwards, and the held rows then make up for whatever it did.
    """
    rows, count, change = block.rows.each, block.rows.count, spread(0.0)  # the latest is not read back from its row
    for i in range(count):
        row = rows[i]
        aim = row.split if split else row.real
        shortfall = aim.target - rate_of(row, a, b) - row.softness * aim.impulse
        for j in range(i - 1):
            shortfall -= row.coupling[j] * rows[j].change
        shortfall -= row.coupling[max(i - 1, 0)] * change
        row.change = change = clamp(shortfall * row.mass, aim.least - aim.impulse, aim.most - aim.impulse)
    on_a = on_b = spread(Motion(ZERO, ZERO))
    for i in range(count - 1, -1, -1):
        row = rows[i]
        if i < block.rows.held and i + 1 < count:
            upset = spread(0.0)
            for j in range(count - 1, i + 1, -1):
                upset += rows[j].coupling[i] * rows[j].change
            change = row.change - (upset + rows[i + 1].coupling[i] * change) * row.mass
        else:
            change = row.change
        aim = row.split if split else row.real
        row.change, aim.impulse = change, aim.impulse + change
        on_a, on_b = added(on_a, row.on_a, change), added(on_b, row.on_b, change)
    return on_a, on_b


@inlined
def apply_joints(block: JointBlock, table: Table[Motion], a: Motion, b: Motion, on_a: Motion, on_b: Motion) -> Wide:
    """Returns how much this changed the bodies' relative motion, as a speed."""
    new_a, new_b = strike(block.sides, a, b, on_a, on_b)
    write_motions(table, block.sides, new_a, new_b)
    linear = new_b.linear - b.linear - new_a.linear + a.linear
    angular = (new_b.angular - b.angular - new_a.angular + a.angular) * block.lever
    return math.sqrt(dot(linear, linear) + dot(angular, angular))


@kernel
def solve_joints(w: Arrays, block: JointBlock) -> Wide:
    """One pass over a block of joints. Returns the change of speed in each lane."""
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    on_a, on_b = joint_impulses(block, False, a, b)
    record(w, joint_solved(w, block, on_a, on_b))
    return apply_joints(block, w.motions, a, b, on_a, on_b)
