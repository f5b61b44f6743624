"""Passes of sequential impulses over one island, and when they stop."""

import math

from physics.core.asking import stands_in
from physics.core.bodies import substep_of
from physics.core.events import PassEnded
from physics.core.records.arrays import Arrays
from physics.core.records.direct import Workspace
from physics.core.records.islands import Batch
from physics.core.records.stand_ins import Task
from physics.core.tracing import record, tracing
from physics.core.tuning import (
    AGITATION,
    CROWDED_TOLERANCE,
    FAST_BUDGET,
    FAST_FEWEST_PASSES,
    FAST_JOINT_PASSES,
    FAST_TOLERANCE,
    FEW_LOOPS,
    FEWEST_PASSES,
    FINE_TOLERANCE,
    HASTEN_FROM,
    LOOSEST,
    MOST_PASSES,
    MOST_STIRRED,
    PASS_BUDGET,
    RELATIVE_TOLERANCE,
    SLOP,
    STALL_CHECK,
    STIRRED_TOLERANCE,
    TOLERANCE,
    UNSTIRRED,
)
from physics.core.vectors import dot
from physics.dynamics.contacts.blocks import expect_block
from physics.dynamics.contacts.impulses import solve_contacts
from physics.dynamics.contacts.stand_in import solve_asking_for_friction
from physics.dynamics.details import report_rows
from physics.dynamics.direct.uses import passes_worth, rescue
from physics.dynamics.joints.hasten import hasten
from physics.dynamics.joints.impulses import solve_joints
from physics.dynamics.joints.stand_in import ask_for_rods, list_rods, withhold_rods
from physics.dynamics.joints.trees import solve_tree, suits_tree
from physics.dynamics.team import share_bodies, share_contacts, share_joints
from physics.native import aside, entry_of, inlined, job, kernel, largest, spread


@kernel
def allow_exact(w: Arrays, batch: Batch) -> None:
    """An island too large to reach its tolerance soon may stop once no contact sinks by more than the slop."""
    batch.tolerance, batch.enough = min(TOLERANCE, FINE_TOLERANCE * batch.size), SLOP * batch.size / substep_of(w)
    batch.patience, batch.most = min(max(PASS_BUDGET // batch.constraints, FEWEST_PASSES), MOST_PASSES), MOST_PASSES
    batch.exact, batch.easing = True, 0.0


@kernel
def allow_for_stir(w: Arrays, batch: Batch) -> None:
    """A tumbling heap changes faster than its last digits could matter, if its masses are alike.

    A chain or a tower gets no such leeway: a wrong force all along it changes each body's speed very little.
    """
    crowd = batch.constraints - (batch.end_body - batch.first_body) - FEW_LOOPS
    if crowd <= 0 or batch.end_joint > batch.first_joint:
        return
    reference, stir = w.motions[w.islands.members[batch.first_body]].linear, 0.0
    for i in range(batch.first_body, batch.end_body):
        apart = w.motions[w.islands.members[i]].linear - reference
        stir = max(stir, dot(apart, apart))
    likeness = batch.lightest / batch.heaviest
    share = min(STIRRED_TOLERANCE * crowd * crowd, MOST_STIRRED) * likeness
    loose = min(share * (math.sqrt(stir) - UNSTIRRED), LOOSEST * batch.size / substep_of(w)) * w.clock.h / substep_of(w)
    batch.easing = batch.tolerance * crowd * CROWDED_TOLERANCE * likeness
    batch.tolerance, batch.enough = max(batch.tolerance, loose), max(batch.enough, loose)


@job
def _fastest(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    fastest = 0.0
    for i in range(first, end):
        fastest = max(fastest, w.bodies[w.islands.members[i]].speed)
    return fastest


@kernel
def allow_fast(w: Arrays, batch: Batch, after_drift: bool) -> None:
    """A stack at rest needs many passes to stand true. A tumbling heap changes faster than more could follow."""
    fastest = share_bodies(w, entry_of(_fastest), batch, False)
    passes = int(FAST_BUDGET / (batch.constraints * (1.0 + (fastest / AGITATION) ** 2)))
    fewest = 1 if after_drift and batch.constraints > FAST_BUDGET // 4 else FAST_FEWEST_PASSES
    fewest = FAST_JOINT_PASSES if batch.end_joint > batch.first_joint else fewest
    batch.tolerance = batch.enough = TOLERANCE + FAST_TOLERANCE * fastest
    batch.patience = batch.most = min(max(passes, fewest), MOST_PASSES)
    batch.exact, batch.easing = False, 0.0


@kernel
def allow_fixed(w: Arrays, batch: Batch) -> None:
    batch.tolerance, batch.enough = -1.0, SLOP * batch.size / substep_of(w)
    batch.patience = batch.most = w.settings.iterations
    batch.exact, batch.easing = False, 0.0


@job
def pass_joints(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    residual = spread(0.0)
    for i in range(first, end):
        residual = max(residual, solve_joints(w, w.solver.joint_blocks[i]))
    return largest(residual)


@job
def pass_contacts(w: Arrays, batch: Batch, first: int, end: int, backwards: bool) -> float:
    residual = spread(0.0)
    for i in range(first, end):
        expect_block(w, batch, i)
        residual = max(residual, solve_contacts(w, w.solver.contact_blocks[i], backwards))
    return largest(residual)


@kernel
def take_pass(w: Arrays, batch: Batch, backwards: bool) -> float:
    """Returns the largest change of speed that any row made."""
    residual = share_joints(w, entry_of(pass_joints), batch, backwards)
    return max(residual, share_contacts(w, entry_of(pass_contacts), batch, backwards))


@inlined
def is_students(w: Arrays, batch: Batch) -> bool:
    """Whether a student's function has a part in an island's passes. Any help would hide its mistakes."""
    rods = stands_in(w, Task.ROD_PASS.value) and list_rods(w, batch) > 0
    return rods or (stands_in(w, Task.FRICTION_IMPULSE.value) and batch.end_contact > batch.first_contact)


@aside
def take_students_pass(w: Arrays, batch: Batch, backwards: bool) -> float:
    residual = ask_for_rods(w) if w.stand_ins.rod_count > 0 else 0.0
    withhold_rods(w, True)
    for i in range(batch.first_joint, batch.end_joint):
        residual = max(residual, largest(solve_joints(w, w.solver.joint_blocks[i])))
    withhold_rods(w, False)
    for i in range(batch.first_contact, batch.end_contact):
        if stands_in(w, Task.FRICTION_IMPULSE.value):
            residual = max(residual, solve_asking_for_friction(w, w.solver.contact_blocks[i], backwards))
        else:
            residual = max(residual, largest(solve_contacts(w, w.solver.contact_blocks[i], backwards)))
    return residual


@kernel
def _passes_left(batch: Batch, passes: int, earlier: float) -> float:
    """If the residual goes on falling as it has since half as many passes. Infinity if that is too slow."""
    fall = math.log(earlier / batch.residual) / (0.5 * passes)
    if not fall > 0.0:
        return max(batch.patience - passes, 0.0) if batch.residual <= batch.enough else math.inf
    bearable = max(math.log(batch.residual / batch.enough) / fall, batch.patience - passes)
    left = min(math.log(batch.residual / batch.tolerance) / fall, bearable)
    return left if passes + left <= batch.most else math.inf


@kernel
def iterate(w: Arrays, batch: Batch, number: int, backwards: bool, room: Workspace) -> int:
    """Each row's impulse upsets its neighbours a little less than before. Returns the number of passes.

    When the passes still to come would cost more than solving the island directly, that is done instead.
    """
    progress, earlier, worth, check = 0.0, 0.0, 0.0, STALL_CHECK // 2
    students = is_students(w, batch)
    helped = w.settings.iterations == 0 and not students
    tree = helped and number >= 0 and suits_tree(w, batch)
    if tracing(w):
        report_rows(w, batch, False)
    for passes in range(1, batch.most + 1):
        if tracing(w):
            w.trace.iteration += 1
        if tree and (passes > 1 or not batch.exact):  # a loose tolerance would pass a chain that is bending
            solve_tree(w, batch)
        elif helped and passes >= HASTEN_FROM:
            progress = hasten(w, batch, progress)
        batch.residual = take_students_pass(w, batch, backwards) if students else take_pass(w, batch, backwards)
        backwards = not backwards
        if passes == 1 and number >= 0 and batch.tolerance > 0.0:
            batch.tolerance = max(batch.tolerance, min(RELATIVE_TOLERANCE * batch.residual, batch.enough))
        if batch.easing > 0.0:
            batch.tolerance = min(batch.tolerance + batch.easing, max(batch.enough, batch.tolerance))
        if passes >= batch.patience and batch.tolerance > 0.0:
            batch.tolerance = max(batch.tolerance, batch.enough)
        record(w, PassEnded(number, batch.residual, batch.tolerance, batch.most))
        if batch.residual <= batch.tolerance:
            return passes
        if passes == check and batch.exact and not students:
            if passes >= STALL_CHECK and worth < math.inf:
                worth = worth if worth > 0.0 else passes_worth(w, batch, room)
                if _passes_left(batch, passes, earlier) > worth:
                    if rescue(w, batch, room):
                        return passes
                    worth = math.inf
            earlier, check = batch.residual, 2 * check
    return batch.most
