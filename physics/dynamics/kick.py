"""Half a substep's worth of every force. A substep is kick, drift, kick: the velocity Verlet method."""

from physics.core.bodies import batches_in, expect_body, freeze, is_awake, is_due
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import MOVING_LINES, Mode
from physics.core.records.islands import Batch
from physics.core.tracing import tracing
from physics.core.tuning import RUNAWAY_SPEED
from physics.core.vectors import ZERO, dot
from physics.dynamics.forces.exert import Kick
from physics.dynamics.forces.kinds import FORCE_COUNT, apply_forces
from physics.dynamics.schemes.eligible import is_plain
from physics.dynamics.schemes.kicks import kick_as_planned
from physics.dynamics.team import share_bodies
from physics.native import entry_of, inlined, job, prefetch, scratch, stage


@inlined
def kick_body(w: Arrays, index: int, after_drift: bool) -> None:
    body, kick = w.bodies[index], scratch(Kick)
    kick.body, kick.first_entry = index, index * FORCE_COUNT
    kick.duration, kick.after_drift, kick.sampling = 0.5 * w.clock.h, after_drift, False
    kick.before = kick.now = w.motions[index]
    apply_forces(w, kick)
    velocity, spin = kick.now
    if not dot(velocity, velocity) + dot(spin, spin) < RUNAWAY_SPEED * RUNAWAY_SPEED:
        freeze(w, index, Mode.BROKEN.value)
        return
    w.motions[index] = body.kicked = kick.now
    if after_drift:
        body.acceleration, body.support = (velocity - kick.before.linear) / kick.duration, ZERO


@job
def kick_bodies(w: Arrays, batch: Batch, first: int, end: int, after_drift: bool) -> float:
    for i in range(first, end):
        coming = expect_body(w, w.islands.members, i, MOVING_LINES * (not after_drift))
        prefetch(w.ledger.forces[coming * FORCE_COUNT], 2)
        index = w.islands.members[i]
        if is_due(w, index):
            w.bodies[index].unkicked = w.motions[index]
            if is_plain(w, index) and is_awake(w, index):
                kick_as_planned(w, index, after_drift)
            elif is_awake(w, index):
                kick_body(w, index, after_drift)
    return 0.0


@stage(
    reads="settings mouse clock shapes hulls meshes spaces liquid_count liquids active islands paces schemes",
    writes="flags bodies motions mobilities script impacts team pushes ledger stand_ins",
)
def kick(w: Arrays, part: int, half: int) -> None:
    if tracing(w):
        w.trace.half, w.trace.iteration = half, 0
    for number in batches_in(w, part):
        share_bodies(w, entry_of(kick_bodies), w.islands.batches[number], half == 1)
