"""Each method finds the acceleration in one place or in four, and shares it out between a slice's two kicks.

Explicit Euler kicks only after the drift, and symplectic Euler only before it. RK4's new position is
x + h·v + h²·(a₁ + a₂ + a₃)/6, so it kicks by h·(a₁ + a₂ + a₃)/6 before, and by h·(a₂ + a₃ + a₄)/6 after.
"""

from typing import NamedTuple

from physics.core.bodies import STILL, added, batches_in, is_awake, is_due, members_in, time_at, velocity_at
from physics.core.events import Sampled
from physics.core.ledger import note_work
from physics.core.records.arrays import Arrays
from physics.core.records.ledger import ON_A, ON_B, Account
from physics.core.records.motion import Motion
from physics.core.records.schemes import Planned
from physics.core.records.settings import Integrator
from physics.core.tracing import record
from physics.core.tuning import INSTANT, ROUNDING
from physics.core.vectors import ZERO, axes_of, compose, cross, dot, length, times, turn_by, unit
from physics.dynamics.forces.exert import Kick
from physics.dynamics.forces.gravitation import attract_due
from physics.dynamics.forces.kinds import FORCE_COUNT, apply_forces
from physics.dynamics.joints.blocks import response
from physics.dynamics.schemes.eligible import is_sprung, samples_pull
from physics.native import LANES, inlined, kernel, lane_of, scratch, stage


class Sample(NamedTuple):
    """A moment at which a method finds the forces, and for how long they act in each kick. All are in seconds."""

    ahead: float
    before: float
    after: float


@kernel
def sample_of(integrator: int, number: int, h: float) -> Sample:
    if integrator == Integrator.EULER:
        return Sample(0.0, 0.0, h)
    if integrator == Integrator.SYMPLECTIC:
        return Sample(0.0, h, 0.0)
    ahead = 0.0 if number == 0 else h if number == 3 else h / 2.0
    return Sample(ahead, h / 6.0 if number < 3 else 0.0, h / 6.0 if number > 0 else 0.0)


@inlined
def _plan(w: Arrays, planned: Planned, index: int, push: Motion, sample: Sample) -> None:
    """`push` is a force on a body, and its torque."""
    planned.before, planned.after = added(planned.before, push, sample.before), added(planned.after, push, sample.after)
    if is_awake(w, index):
        w.schemes.trials[index].slope = added(w.schemes.trials[index].slope, response(w.mobilities[index], push), 1.0)


@kernel
def remember(w: Arrays, index: int) -> None:
    body, trial = w.bodies[index], w.schemes.trials[index]
    trial.position, trial.orientation, trial.motion = body.position, body.orientation, w.motions[index]
    trial.rest_before = trial.rest_after = ZERO
    trial.slope, trial.mean = Motion(body.acceleration if is_awake(w, index) else ZERO, ZERO), ZERO
    for at in range(index * FORCE_COUNT, (index + 1) * FORCE_COUNT):
        w.schemes.forces[at].before = w.schemes.forces[at].after = STILL


@kernel
def try_ahead(w: Arrays, index: int, ahead: float) -> None:
    """Go on from the start of the slice, at the velocity and the acceleration of the last sample."""
    body, trial, last = w.bodies[index], w.schemes.trials[index], w.motions[index]
    body.position = trial.position + last.linear * ahead
    body.orientation = compose(turn_by(last.angular * ahead), trial.orientation) if ahead > 0.0 else trial.orientation
    body.axes, w.motions[index] = axes_of(body.orientation), added(trial.motion, trial.slope, ahead)


@kernel
def sample_forces(w: Arrays, index: int, sample: Sample) -> None:
    """Kick for an instant. The ledger's page for the world itself takes it down, and no event tells of it."""
    kick, ledger, told, lost = scratch(Kick), w.ledger.forces, w.trace.count, w.trace.lost
    kick.body, kick.first_entry, kick.duration, kick.after_drift = index, 0, INSTANT * w.clock.h, False
    kick.before = kick.now = w.motions[index]
    kick.sampling, kick.time = True, time_at(w, w.clock.start) + sample.ahead
    apply_forces(w, kick)
    w.trace.count, w.trace.lost, w.schemes.trials[index].slope = told, lost, STILL
    for kind in range(FORCE_COUNT):
        push = Motion(ledger[kind].impulse / kick.duration, ledger[kind].moment / kick.duration)
        _plan(w, w.schemes.forces[index * FORCE_COUNT + kind], index, push, sample)
        ledger[kind].impulse = ledger[kind].moment = ZERO
        w.ledger.latest[kind] = STILL


@kernel
def sample_spring(w: Arrays, slot: int, sample: Sample) -> None:
    """F = −k·x − c·v, along the line between its anchors."""
    joint, on_a, on_b = w.joints[slot], w.schemes.springs[2 * slot + ON_A], w.schemes.springs[2 * slot + ON_B]
    a, b = w.bodies[joint.a], w.bodies[joint.b]
    arm_a, arm_b = times(a.axes, joint.anchor_a), times(b.axes, joint.anchor_b)
    span = b.position + arm_b - a.position - arm_a
    relative = velocity_at(w.motions[joint.b], arm_b) - velocity_at(w.motions[joint.a], arm_a)
    line = unit(span) if length(span) > ROUNDING else unit(relative)
    force = line * (-joint.stiffness * (length(span) - joint.length) - joint.damping * dot(relative, line))
    if sample.ahead == 0.0:
        on_a.before = on_a.after = on_b.before = on_b.after = STILL
    _plan(w, on_a, joint.a, Motion(-force, cross(force, arm_a)), sample)
    _plan(w, on_b, joint.b, Motion(force, cross(arm_b, force)), sample)


@inlined
def takes_plain_slice(w: Arrays, index: int) -> bool:
    return is_due(w, index) and is_awake(w, index) and w.paces[index].plain


@kernel
def _go_ahead(w: Arrays, part: int, ahead: float) -> None:
    """All go together, since each may pull on the others."""
    for i in members_in(w, part):
        if is_due(w, w.islands.members[i]):
            try_ahead(w, w.islands.members[i], ahead)
    if w.settings.gravitation > 0.0:
        attract_due(w, part)


@kernel
def sample_all(w: Arrays, part: int, sample: Sample) -> None:
    for i in members_in(w, part):
        if takes_plain_slice(w, w.islands.members[i]):
            sample_forces(w, w.islands.members[i], sample)
    for at in batches_in(w, part):
        batch = w.islands.batches[at]
        for block in range(batch.first_joint, batch.end_joint if is_sprung(w, batch) else batch.first_joint):
            for lane in range(LANES):
                if lane_of(w.solver.joint_blocks[block], lane).sides.slot > 0:
                    sample_spring(w, lane_of(w.solver.joint_blocks[block], lane).sides.slot, sample)


@kernel
def take_sample(w: Arrays, part: int, number: int) -> None:
    """The acceleration of every body, where the last sample says that it will be."""
    sample = sample_of(w.settings.integrator, number, w.clock.h)
    if number > 0:
        _go_ahead(w, part, sample.ahead)
    sample_all(w, part, sample)
    for i in members_in(w, part):
        index = w.islands.members[i]
        if takes_plain_slice(w, index):
            trial, position, velocity = w.schemes.trials[index], w.bodies[index].position, w.motions[index].linear
            trial.mean += trial.slope.linear * ((sample.before + sample.after) / w.clock.h)
            if samples_pull(w, index):
                power = w.bodies[index].mass * dot(w.bodies[index].attraction, velocity)
                note_work(w, index, Account.STORED.value, power * (sample.before + sample.after))
            record(w, Sampled(index, number, w.clock.h, sample.ahead, position, velocity, trial.slope.linear))


@stage(
    reads="settings mouse clock body_count mobilities shapes hulls meshes joints spaces liquid_count liquids islands"
    " paces solver",
    writes="flags bodies motions script gravitation schemes ledger stand_ins",
)
def sample_slopes(w: Arrays, part: int) -> None:
    """Work out both kicks, and leave every body where it was."""
    for i in members_in(w, part):
        if is_due(w, w.islands.members[i]):
            remember(w, w.islands.members[i])
    samples = 4 if w.settings.integrator == Integrator.RK4 else 1
    for number in range(samples):
        take_sample(w, part, number)
    if samples > 1:
        _go_ahead(w, part, 0.0)
