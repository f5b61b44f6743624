"""The lab's checks on itself. Each finds a fault once for any body. An open joint also keeps it awake."""

import math

from physics.core.bodies import field_at, is_awake, is_paced
from physics.core.records.arrays import Arrays
from physics.core.records.checks import Fault
from physics.core.records.islands import Batch
from physics.core.tuning import (
    CLOSING,
    ENERGY_FLOOR,
    FAST_STRAIN,
    LONG_ARM,
    LOST_ENERGY,
    OPEN_JOINT,
    OPEN_TIME,
    STRAY_ENERGY,
    TOLERANCE,
    UNSOLVED_TRAVEL,
)
from physics.core.vectors import length
from physics.dynamics.islands import joint_is_awake
from physics.native import kernel, stage


@kernel
def note_unsolved(w: Arrays, batch: Batch) -> None:
    """A solve has ended above its tolerance. What matters is how far that lets bodies go wrong, step after step."""
    finding = w.findings[w.islands.members[batch.first_body]]
    earlier = finding.unsolved if finding.last_unsolved >= w.ledger.step - 1 else 0.0
    finding.unsolved, finding.last_unsolved = earlier + 0.5 * w.clock.h * batch.residual, w.ledger.step


@kernel
def find(w: Arrays, index: int, fault: int) -> int:
    """Returns 1 if this is news."""
    finding = w.findings[index]
    if finding.warned & (1 << fault):
        return 0
    finding.faults |= 1 << fault
    return 1


@kernel
def _check_energy(w: Arrays, first: int, end: int) -> int:
    stray = scale = 0.0
    for i in range(first, end):
        body, balance = w.bodies[w.islands.members[i]], w.ledger.balances[w.islands.members[i]]
        if is_awake(w, w.islands.members[i]):
            floor = body.mass * (length(field_at(w, body)) * ENERGY_FLOOR * body.size + TOLERANCE)
            stray, scale = stray + balance.stray, scale + max(balance.peak, floor)
    w.findings[w.islands.members[first]].stray = stray
    excused = w.settings.fast or w.findings[w.islands.members[first]].warned & (1 << Fault.OPEN_JOINT.value) > 0
    wrong = stray > STRAY_ENERGY * scale or (-stray > LOST_ENERGY * scale and not excused)
    return find(w, w.islands.members[first], Fault.ENERGY.value) if wrong else 0


@kernel
def _check_batch(w: Arrays, batch: Batch) -> int:
    found, index = 0, w.islands.members[batch.first_body]
    if w.findings[index].last_unsolved == w.ledger.step and w.findings[index].unsolved > UNSOLVED_TRAVEL * batch.size:
        found += find(w, index, Fault.UNSOLVED.value)
    each = batch.end_body - batch.first_body if batch.constraints > 0 else 1
    for first in range(batch.first_body, batch.end_body if w.ledger.metered else batch.first_body, each):
        found += _check_energy(w, first, first + each)
    return found


@kernel
def _check_joint(w: Arrays, slot: int) -> int:
    joint = w.joints[slot]
    if joint.strain < (FAST_STRAIN if w.settings.fast else OPEN_JOINT) * max(1.0, joint.arm / (LONG_ARM * joint.size)):
        joint.least_strain, joint.open_time = math.inf, 0.0
        return 0
    if joint.strain < max(CLOSING * joint.least_strain, joint.least_strain - 1.0):
        joint.least_strain, joint.open_time = joint.strain, 0.0
    joint.open_time += w.settings.step
    index = joint.b if is_awake(w, joint.b) else joint.a
    if joint.open_time <= OPEN_TIME + w.settings.step:  # it must not fall asleep before it has been judged
        w.bodies[index].rest_time = 0.0
    if joint.open_time <= OPEN_TIME:
        return 0
    w.findings[index].joint = slot
    return find(w, index, Fault.OPEN_JOINT.value)


@stage(reads="settings joint_count spaces script active islands ledger", writes="bodies joints findings")
def check(w: Arrays) -> int:
    """Once a step. Returns the number of new findings."""
    found = 0
    for at in range(w.islands.batch_count):
        found += _check_batch(w, w.islands.batches[at])
    for i in range(w.active.body_count if is_paced(w) else 0):
        found += w.findings[w.active.bodies[i]].faults > 0
    for slot in range(1, w.joint_count):
        if joint_is_awake(w, slot):
            found += _check_joint(w, slot)
    return found
