"""Help for chains. One pass carries a load only one link further, and a light link passes on very little of it.

Between passes, the joints' impulses are therefore carried further the way that they have been going,
as in the conjugate gradient method. A heavy ball on a light chain then takes tens of passes, not thousands.
"""

from physics.core.events import Hastened
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO, across, dot
from physics.dynamics.joints.rows import apply_joint
from physics.native import kernel, spread, total


@kernel
def follow_trend(w: Arrays, block: JointBlock, share: float) -> None:
    """Apply a share of the trend, then add the last pass to it.

    A motor and a limit are clamped, so they are left out.
    """
    sides, rows = block.sides, block.real
    impulse, torque = block.trend_impulse * share, block.trend_torque * share
    block.trend_impulse = impulse + rows.impulse - block.earlier_impulse
    block.trend_torque = torque + across(rows.torque - block.earlier_torque, block.axis)
    block.earlier_impulse = rows.impulse = rows.impulse + impulse
    block.earlier_torque = rows.torque = rows.torque + torque
    motion = apply_joint(block, w.motions, w.motions[sides.a], w.motions[sides.b], impulse, torque)[0]
    record(w, Hastened(sides.a, sides.b, dot(impulse, impulse) > 0.0, sides.slot, block.arm_b, share, impulse, motion))


@kernel
def hasten(w: Arrays, batch: Batch, starting: bool, last_change: float) -> float:
    """Returns how much the last pass changed. If that is more than the pass before, the trend is dropped."""
    change = 0.0
    for i in range(batch.first_joint, batch.end_joint):
        block = w.solver.joint_blocks[i]
        if starting:
            block.earlier_impulse, block.earlier_torque = block.real.impulse, block.real.torque
            block.trend_impulse = block.trend_torque = spread(ZERO)
        step = block.real.impulse - block.earlier_impulse
        change += total(dot(step, step))
    for i in range(batch.first_joint, batch.end_joint):
        follow_trend(w, w.solver.joint_blocks[i], change / last_change if change < last_change else 0.0)
    return change
