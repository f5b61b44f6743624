"""The solver's loop: contacts and joints of each island, pass after pass, until nothing changes any more."""

from physics.core.bodies import batches_in, is_isotropic
from physics.core.events import PassEnded
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.tracing import record, tracing
from physics.core.tuning import (
    AGITATION,
    CROWD_TOLERANCE,
    FEWEST_PASSES,
    HASTEN_FROM,
    ISLAND_BUDGET,
    LOOKS_AHEAD,
    MOST_PASSES,
    TOLERANCE,
)
from physics.core.vectors import capped, dot, length
from physics.dynamics.contacts.blocks import (
    aim_after_drift,
    aim_before_drift,
    expect_block,
    expect_contacts,
    expect_entries,
    load_contacts,
    store_contacts,
    weigh_contacts,
)
from physics.dynamics.contacts.impulses import solve_contacts, warm_start_contacts
from physics.dynamics.integrate import free_turn
from physics.dynamics.joints.blocks import aim_joints, count_turns, load_joints, store_joints, weigh_joints
from physics.dynamics.joints.hasten import hasten
from physics.dynamics.joints.impulses import solve_joints, warm_start_joints
from physics.native import kernel, largest, spread, stage


@kernel
def iterate(w: Arrays, batch: Batch, number: int, tolerance: float, most: int, backwards: bool) -> int:
    """Each row's impulse upsets its neighbours a little less than before. Returns the number of passes."""
    progress = 0.0
    for passes in range(1, most + 1):
        if tracing(w):
            w.trace.iteration += 1
        if passes >= HASTEN_FROM and w.settings.iterations == 0:
            progress = hasten(w, batch, progress)
        residual = spread(0.0)
        for i in range(batch.first_joint, batch.end_joint):
            residual = max(residual, solve_joints(w, w.solver.joint_blocks[i]))
        for i in range(batch.first_contact, batch.end_contact):
            expect_block(w, batch, i)
            residual = max(residual, solve_contacts(w, w.solver.contact_blocks[i], backwards))
        backwards = not backwards
        record(w, PassEnded(number, largest(residual), tolerance, most))
        if largest(residual) <= tolerance:
            return passes
    return most


@kernel
def allowance(w: Arrays, batch: Batch, after_drift: bool) -> tuple[float, int]:
    """An island's tolerance and its most passes. Both depend on the island alone, so a heap can't unsettle a tower."""
    fastest, batch.turned = 0.0, False
    for i in range(batch.first_body, batch.end_body):
        body = w.bodies[w.islands.members[i]]
        fastest = max(fastest, body.speed)
        batch.turned |= (
            not is_isotropic(body) and dot(body.unkicked.angular, body.unkicked.angular) * w.clock.h * w.clock.h > 1e-8
        )
    if w.settings.iterations > 0:
        return -1.0, w.settings.iterations
    if not w.islands.crowded:
        return TOLERANCE, MOST_PASSES
    # A stack at rest needs many passes to stand true. A tumbling heap changes faster than more passes could follow.
    passes = int(ISLAND_BUDGET / (batch.constraints * (1.0 + (fastest / AGITATION) ** 2)))
    fewest = 1 if after_drift and batch.constraints > ISLAND_BUDGET // 4 else FEWEST_PASSES
    return TOLERANCE + CROWD_TOLERANCE * fastest, min(max(passes, fewest), MOST_PASSES)


@kernel
def look_ahead(w: Arrays, batch: Batch) -> None:
    """Predict where the drift will leave the joints' anchors, at the present velocities."""
    for i in range(batch.first_body, batch.end_body):
        body = w.bodies[w.islands.members[i]]
        if body.jointed:
            body.ahead = free_turn(body, w.motions[w.islands.members[i]].angular, w.clock.h)
    for i in range(batch.first_joint, batch.end_joint):
        aim_joints(w, w.solver.joint_blocks[i])


@kernel
def _note_support(w: Arrays, batch: Batch) -> None:
    for i in range(batch.first_body, batch.end_body):
        body = w.bodies[w.islands.members[i]]
        body.support = capped(
            (w.motions[w.islands.members[i]].linear - body.kicked) * (2.0 / w.clock.h), length(body.acceleration)
        )
        body.acceleration += body.support


@kernel
def solve_batch(w: Arrays, number: int, after_drift: bool) -> None:
    batch, duration = w.islands.batches[number], 0.5 * w.clock.h if w.settings.warm_start else 0.0
    tolerance, most = allowance(w, batch, after_drift)
    if tracing(w):
        w.trace.iteration = 0
    for i in range(batch.first_joint, batch.end_joint):
        if after_drift:
            count_turns(w, w.solver.joint_blocks[i])
        load_joints(w, w.solver.joint_blocks[i], duration)
        weigh_joints(w, w.solver.joint_blocks[i])
        warm_start_joints(w, w.solver.joint_blocks[i])
    for i in range(batch.first_contact, batch.end_contact):
        block = w.solver.contact_blocks[i]
        expect_block(w, batch, i)
        if not after_drift:
            expect_contacts(w, w.solver.contact_blocks[min(i + 1, batch.end_contact - 1)])
            load_contacts(w, block, duration)
        if not after_drift or batch.turned:
            weigh_contacts(w, block)
        if after_drift:
            aim_after_drift(w, block)
        else:
            aim_before_drift(w, block)
        warm_start_contacts(w, block)

    batch.passes, curved = 0, not after_drift and batch.end_joint > batch.first_joint
    for _ in range(LOOKS_AHEAD if curved and not w.islands.crowded and w.settings.iterations == 0 else 1):
        if curved:
            look_ahead(w, batch)
        passes = iterate(w, batch, number, tolerance, most, after_drift)
        batch.passes += passes
        if passes == 1:
            break

    for i in range(batch.first_joint, batch.end_joint):
        store_joints(w, w.solver.joint_blocks[i])
    if after_drift:
        for i in range(batch.first_contact, batch.end_contact):
            expect_block(w, batch, i)
            expect_contacts(w, w.solver.contact_blocks[min(i + 1, batch.end_contact - 1)])
            expect_entries(w, w.solver.contact_blocks[min(i + 1, batch.end_contact - 1)])
            store_contacts(w, w.solver.contact_blocks[i])
        _note_support(w, batch)


@stage()
def solve(w: Arrays, part: int, half: int) -> None:
    """Before the drift, find velocities that won't break a constraint; after it, ones that aren't breaking any."""
    for number in batches_in(w, part):
        if w.islands.batches[number].constraints > 0:
            solve_batch(w, number, half == 1)
