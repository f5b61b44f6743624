"""The last resort. Passes that start from nothing can only take energy away, but a stale warm start can add it."""

from physics.core.bodies import expect_body, kinetic_energy, substep_of
from physics.core.events import StartedOver
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import MOVING_LINES
from physics.core.records.islands import Batch
from physics.core.tracing import record
from physics.core.tuning import ENERGY_FLOOR, GRAVITY, SUSPECT, WILD_GAIN
from physics.core.vectors import ZERO
from physics.native import kernel, spread


@kernel
def _forget_impulses(w: Arrays, batch: Batch) -> None:
    for at in range(batch.first_joint, batch.end_joint):
        rows = w.solver.joint_blocks[at].rows
        for i in range(rows.count):
            rows.each[i].real.impulse = 0.0
    for at in range(batch.first_contact, batch.end_contact):
        block = w.solver.contact_blocks[at]
        block.friction, block.rolling, block.twist = spread(ZERO), spread(ZERO), 0.0
        for i in range(block.count):
            block.points[i].impulse = 0.0


@kernel
def start_over(w: Arrays, batch: Batch) -> bool:
    """Take back the impulses of a solve that has neither converged nor kept to the energy it was given."""
    if batch.residual <= batch.tolerance or batch.residual * substep_of(w) < SUSPECT * batch.size:
        return False
    before = after = 0.0
    for i in range(batch.first_body, batch.end_body):
        expect_body(w, w.islands.members, i, MOVING_LINES)
        index = w.islands.members[i]
        before += kinetic_energy(w.bodies[index], w.bodies[index].kicked)
        after += kinetic_energy(w.bodies[index], w.motions[index])
    if after <= WILD_GAIN * (before + ENERGY_FLOOR * batch.mass * GRAVITY * batch.size) + before:
        return False
    for i in range(batch.first_body, batch.end_body):
        index = w.islands.members[i]
        body = w.bodies[index]
        record(w, StartedOver(index, (body.kicked.linear - w.motions[index].linear) * body.mass, before, after))
        w.motions[index] = body.kicked
    _forget_impulses(w, batch)
    return True
