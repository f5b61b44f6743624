"""Help for chains. One pass carries a load only one link further, and a light link passes on very little of it.

Between passes, the joints' impulses are therefore carried further the way that they have been going: the nonsmooth
nonlinear conjugate gradient method (Silcowitz, Niebe and Erleben, 2010). A heavy ball on a light chain then takes
tens of passes, not thousands.
"""

from physics.core.bodies import added
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO
from physics.dynamics.joints.impulses import apply_joints
from physics.dynamics.joints.reports import hastened
from physics.native import kernel, spread, total


@kernel
def follow_trend(w: Arrays, block: JointBlock, share: float) -> None:
    """Apply a share of the trend, then add the last pass to it. Motors and limits are clamped, so they are left out."""
    on_a = on_b = spread(Motion(ZERO, ZERO))
    for i in range(block.rows.count):
        row = block.rows.each[i]
        if row.law <= Law.SPRING:
            further = row.trend * share
            row.trend, row.real.impulse = further + row.change, row.real.impulse + further
            on_a, on_b = added(on_a, row.on_a, further), added(on_b, row.on_b, further)
    if share > 0.0:
        record(w, hastened(w, block, share, on_a, on_b))
        apply_joints(block, w.motions, w.motions[block.sides.a], w.motions[block.sides.b], on_a, on_b)


@kernel
def hasten(w: Arrays, batch: Batch, last_change: float) -> float:
    """Returns how much the last pass changed. If that is more than the pass before, the trend is dropped."""
    change = spread(0.0)
    for at in range(batch.first_joint, batch.end_joint):
        rows = w.solver.joint_blocks[at].rows
        for i in range(rows.count):
            if not rows.each[i].turning:
                change += rows.each[i].change * rows.each[i].change
            if last_change == 0.0:
                rows.each[i].trend = 0.0
    share = total(change) / last_change if total(change) < last_change else 0.0
    for at in range(batch.first_joint, batch.end_joint):
        follow_trend(w, w.solver.joint_blocks[at], share)
    return total(change)
