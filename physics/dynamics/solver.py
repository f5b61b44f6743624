"""One solve of each island: ready its rows, start from the last impulses, take passes, and keep what was found."""

import math

from physics.core.bodies import batches_in, takes_slice
from physics.core.records.arrays import Arrays
from physics.core.records.direct import Workspace
from physics.core.records.islands import NEVER, Batch
from physics.core.tracing import tracing
from physics.core.tuning import (
    CLOSED_JOINT,
    FAST_GAP,
    FAST_STRAIN,
    GAPING_TIME,
    LEAST_FORCES_UP_TO,
    NOTICED_TURN,
    OPEN_JOINT,
)
from physics.core.vectors import TINY, capped, length
from physics.dynamics.ahead import aim_straight, follows_contacts, solve_ahead
from physics.dynamics.checks import note_unsolved
from physics.dynamics.contacts.blocks import (
    aim_after_drift,
    aim_before_drift,
    deepest_overlap,
    enter_impulses,
    expect_block,
    expect_contacts,
    expect_entries,
    load_contacts,
    reload_contacts,
    store_contacts,
    weigh_contacts,
)
from physics.dynamics.contacts.impulses import warm_start_contacts
from physics.dynamics.contacts.turning import follow_contacts, turning_of
from physics.dynamics.direct.uses import find_least_forces
from physics.dynamics.joints.blocks import (
    expect_joints,
    expect_rows,
    is_springy,
    load_joints,
    state_joints,
    weigh_joints,
)
from physics.dynamics.joints.breaking import break_weakest
from physics.dynamics.joints.impulses import warm_start_joints
from physics.dynamics.joints.outcomes import count_turns, hold_over_joints, store_joints
from physics.dynamics.joints.winch import report_ropes, sum_pulls, tend_ropes
from physics.dynamics.passes import allow_exact, allow_fast, allow_fixed, allow_for_stir, is_students, iterate
from physics.dynamics.restart import start_over
from physics.dynamics.schemes.eligible import is_sprung
from physics.dynamics.schemes.kicks import kick_springs
from physics.dynamics.slices.needs import may_whip
from physics.dynamics.team import share_bodies, share_contacts, share_joints
from physics.native import entry_of, inlined, job, kernel, largest, spread, stage, where


@kernel
def _time_gaping(w: Arrays, batch: Batch, strain: float) -> None:
    """It ends when the joints are closed, or have been nearly so for a while."""
    first = w.bodies[w.islands.members[batch.first_body]]
    if first.gaping > 0.0:
        for i in range(batch.first_joint, batch.end_joint):
            strain = max(strain, largest(w.solver.joint_blocks[i].twist))
        left = GAPING_TIME if strain > OPEN_JOINT else first.gaping - 0.5 * w.clock.h
        first.gaping = left if strain > CLOSED_JOINT else 0.0
    batch.gaping = first.gaping > 0.0


@inlined
def _warm_duration(w: Arrays) -> float:
    """For how long the last forces act, to make the first guess."""
    return 0.5 * w.clock.h if w.settings.warm_start else 0.0


@job
def ready_joints(w: Arrays, batch: Batch, first: int, end: int, after_drift: bool) -> float:
    """Returns the widest gap, in sizes. Rows that were stated after the last drift still stand before the next."""
    strain, stale = spread(0.0), after_drift or w.impacts.happened or batch.stated_at != w.clock.start
    for i in range(first, end):
        block = w.solver.joint_blocks[i]
        if after_drift:
            count_turns(w, block)
        else:
            expect_joints(w, i)
            expect_rows(w, i)
        if w.flags.roped:
            tend_ropes(w, block, after_drift)
        if stale:
            state_joints(w, block)
        if tracing(w) and not after_drift:
            report_ropes(w, block)
        load_joints(w, block, _warm_duration(w), batch.mass, after_drift or not stale)
        if stale or is_springy(block.rows):
            weigh_joints(w, block)
            batch.factored = False
        warm_start_joints(w, block)
        gap = where(w.joints[block.sides.slot].reeling, 0.0, block.gap) if w.flags.reeled else block.gap
        strain = max(strain, gap / max(block.size, TINY))
    return largest(strain)


@job
def ready_contacts(w: Arrays, batch: Batch, first: int, end: int, hurried: bool) -> float:
    """Before the drift. Returns the deepest overlap of a hurried island, in sizes; or how far any other's turn."""
    most, duration = spread(0.0), _warm_duration(w)
    for i in range(first, end):
        block, following = w.solver.contact_blocks[i], w.solver.contact_blocks[min(i + 1, end - 1)]
        expect_block(w, batch, i)
        if not following.stands:
            expect_contacts(w, following)
        stands = reload_contacts(w, block, duration)
        if not stands:
            load_contacts(w, block, duration)
        if batch.lopsided or not stands:
            weigh_contacts(w, block)
        aim_before_drift(w, block)
        most = max(most, deepest_overlap(block) if hurried else turning_of(w, block))
        warm_start_contacts(w, block)
    return largest(most)


@job
def ready_contacts_again(w: Arrays, batch: Batch, first: int, end: int, followed: bool) -> float:
    """After the drift."""
    for i in range(first, end):
        block = w.solver.contact_blocks[i]
        expect_block(w, batch, i)
        if followed:
            enter_impulses(w, block, 1.0, False)
            follow_contacts(w, block)
        if followed or (batch.lopsided and (batch.turning > NOTICED_TURN or batch.passes > 1)):
            weigh_contacts(w, block)
        aim_after_drift(w, block)
        warm_start_contacts(w, block)
    return 0.0


@kernel
def _get_ready(w: Arrays, batch: Batch, after_drift: bool) -> None:
    strain = share_joints(w, entry_of(ready_joints), batch, after_drift)
    batch.stated_at = w.clock.now if after_drift else NEVER
    _time_gaping(w, batch, strain)
    if after_drift:
        share_contacts(w, entry_of(ready_contacts_again), batch, follows_contacts(batch))
    else:
        most = share_contacts(w, entry_of(ready_contacts), batch, batch.hurried)
        batch.turning = math.inf if batch.hurried else most
        batch.rushed = batch.hurried and most < FAST_STRAIN and strain < FAST_GAP


@job
def _keep_joints(w: Arrays, batch: Batch, first: int, end: int, after_drift: bool) -> float:
    for i in range(first, end):
        if after_drift:
            store_joints(w, w.solver.joint_blocks[i], may_whip(batch))
        else:
            hold_over_joints(w, w.solver.joint_blocks[i], batch.hurried)
        if w.flags.roped:
            sum_pulls(w, w.solver.joint_blocks[i])
    return 0.0


@job
def _keep_contacts(w: Arrays, batch: Batch, first: int, end: int, both_halves: bool) -> float:
    for i in range(first, end):
        expect_block(w, batch, i)
        expect_contacts(w, w.solver.contact_blocks[min(i + 1, end - 1)])
        expect_entries(w, w.solver.contact_blocks[min(i + 1, end - 1)])
        store_contacts(w, w.solver.contact_blocks[i], both_halves)
    return 0.0


@job
def _keep_supports(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    for i in range(first, end):
        body = w.bodies[w.islands.members[i]]
        gained = (w.motions[w.islands.members[i]].linear - body.kicked.linear) * (2.0 / w.clock.h)
        body.support = capped(gained, length(body.acceleration))
        body.acceleration += body.support
    return 0.0


@kernel
def _ease_supports(w: Arrays, batch: Batch, room: Workspace, step_begins: bool) -> None:
    """Once a step, if the forces have changed since the last time."""
    first = w.bodies[w.islands.members[batch.first_body]]
    first.uneasy |= batch.passes > 1
    if step_begins and first.uneasy and batch.looped:
        find_least_forces(w, batch, room)
        first.uneasy = False


@kernel
def solve_batch(w: Arrays, number: int, after_drift: bool, room: Workspace) -> None:
    batch = w.islands.batches[number]
    if tracing(w):
        w.trace.iteration = 0
    _get_ready(w, batch, after_drift)

    if w.settings.iterations > 0:
        allow_fixed(w, batch)
    elif batch.rushed:
        allow_fast(w, batch, after_drift)
    else:
        allow_exact(w, batch)
        allow_for_stir(w, batch)
    batch.passes = 0
    if not after_drift and (batch.end_joint > batch.first_joint or follows_contacts(batch)):
        solve_ahead(w, batch, number, room)
    else:
        batch.passes = iterate(w, batch, number, after_drift, room)
    if w.settings.iterations == 0 and start_over(w, batch):
        if not after_drift:
            aim_straight(w, batch)
        batch.passes += iterate(w, batch, number, after_drift, room)
    while w.flags.breakable and break_weakest(w, batch, after_drift):
        batch.passes += iterate(w, batch, number, after_drift, room)
    if batch.residual > max(batch.enough, batch.tolerance) and (batch.exact or w.settings.iterations > 0):
        note_unsolved(w, batch)
    if batch.exact and batch.constraints <= LEAST_FORCES_UP_TO and not is_students(w, batch):
        _ease_supports(w, batch, room, not after_drift and w.clock.start == 0)

    share_joints(w, entry_of(_keep_joints), batch, after_drift)
    if after_drift:
        share_contacts(w, entry_of(_keep_contacts), batch, not follows_contacts(batch))
        share_bodies(w, entry_of(_keep_supports), batch, True)


@stage(
    reads="settings clock body_count mobilities script active paces schemes impacts",
    writes="flags bodies motions joints guides manifolds islands solver trees team ledger findings stand_ins",
)
def solve(w: Arrays, part: int, half: int, room: Workspace) -> None:
    """Before the drift, find velocities that won't break a constraint; after it, ones that aren't breaking any."""
    for number in batches_in(w, part):
        if is_sprung(w, w.islands.batches[number]):
            kick_springs(w, w.islands.batches[number], half == 1)
        elif takes_slice(w, w.islands.batches[number]):
            solve_batch(w, number, half == 1, room)
