"""The solver's loop: contacts and joints of each island, pass after pass, until nothing changes any more."""

from physics.core.bodies import batches_in, is_isotropic, takes_slice
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.tracing import tracing
from physics.core.tuning import FAST_STRAIN, LOOKS_AHEAD, NOTICED_TURN
from physics.core.vectors import TINY, capped, compose, inverse, length
from physics.dynamics.contacts.blocks import (
    aim_after_drift,
    aim_before_drift,
    deepest_overlap,
    expect_block,
    expect_contacts,
    expect_entries,
    load_contacts,
    store_contacts,
    weigh_contacts,
)
from physics.dynamics.contacts.impulses import warm_start_contacts
from physics.dynamics.integrate import free_turn
from physics.dynamics.joints.blocks import aim_joints, count_turns, load_joints, store_joints, weigh_joints
from physics.dynamics.joints.impulses import warm_start_joints
from physics.dynamics.passes import allow_exact, allow_fast, allow_fixed, iterate
from physics.native import kernel, largest, spread, stage


@kernel
def _has_turned(w: Arrays, batch: Batch) -> bool:
    for i in range(batch.first_body, batch.end_body):
        body = w.bodies[w.islands.members[i]]
        if not is_isotropic(body) and length(body.unkicked.angular) * w.clock.h > NOTICED_TURN:
            return True
    return False


@kernel
def look_ahead(w: Arrays, batch: Batch) -> None:
    """Predict where the drift will leave the joints' anchors, at the present velocities."""
    for i in range(batch.first_body, batch.end_body):
        body = w.bodies[w.islands.members[i]]
        if body.jointed:
            body.turn = compose(
                free_turn(body, w.motions[w.islands.members[i]].angular, w.clock.h), inverse(body.orientation)
            )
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
    batch.turned, strain = after_drift and _has_turned(w, batch), spread(0.0)
    if tracing(w):
        w.trace.iteration = 0
    for i in range(batch.first_joint, batch.end_joint):
        if after_drift:
            count_turns(w, w.solver.joint_blocks[i])
        load_joints(w, w.solver.joint_blocks[i], duration)
        weigh_joints(w, w.solver.joint_blocks[i])
        strain = max(strain, w.solver.joint_blocks[i].gap / max(w.solver.joint_blocks[i].size, TINY))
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
        if w.settings.fast:
            strain = max(strain, deepest_overlap(block))
    hurried = w.settings.fast and largest(strain) < FAST_STRAIN
    if w.settings.iterations > 0:
        allow_fixed(w, batch)
    elif hurried:
        allow_fast(w, batch, after_drift)
    else:
        allow_exact(w, batch)

    batch.passes, curved = 0, not after_drift and batch.end_joint > batch.first_joint
    for _ in range(LOOKS_AHEAD if curved and not hurried and w.settings.iterations == 0 else 1):
        if curved:
            look_ahead(w, batch)
        passes = iterate(w, batch, number, after_drift)
        batch.passes += passes
        if passes == 1:
            break

    for i in range(batch.first_joint, batch.end_joint):
        store_joints(w, w.solver.joint_blocks[i], after_drift)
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
        if takes_slice(w, w.islands.batches[number]):
            solve_batch(w, number, half == 1)
