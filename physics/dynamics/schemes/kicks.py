"""Giving the impulses that a textbook integrator has worked out, in place of Verlet's kicks and of the solver."""

from physics.core.bodies import freeze
from physics.core.events import Exchange, Sprung
from physics.core.ledger import enter_joint
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.islands import NEVER, Batch
from physics.core.records.ledger import ON_A, ON_B
from physics.core.records.motion import Motion
from physics.core.records.settings import Integrator
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.tuning import RUNAWAY_SPEED
from physics.core.vectors import ZERO, dot, length, times
from physics.dynamics.forces.exert import Kick, exert, exert_moment
from physics.dynamics.forces.kinds import FORCE_COUNT
from physics.dynamics.joints.blocks import state_joints
from physics.dynamics.sides import read_mobilities, strike, write_motions
from physics.native import LANES, inlined, kernel, lane_of, scratch


@inlined
def _duration(w: Arrays) -> float:
    """For which the forces of a kick act. Both of Euler's methods have only one."""
    return 0.5 * w.clock.h if w.settings.integrator >= Integrator.RK4 else w.clock.h


@kernel
def kick_as_planned(w: Arrays, index: int, after_drift: bool) -> None:
    """Each force as the method found it: at the start of the slice, or the mean of three samples."""
    body, kick = w.bodies[index], scratch(Kick)
    kick.body, kick.first_entry, kick.duration, kick.now = index, index * FORCE_COUNT, _duration(w), w.motions[index]
    for kind in range(FORCE_COUNT):
        planned = w.schemes.forces[kick.first_entry + kind]
        impulse, moment = planned.after if after_drift else planned.before
        exert(w, kick, kind, impulse / body.mass)
        exert_moment(w, kick, kind, moment)
    rest = w.schemes.trials[index].rest_after if after_drift else w.schemes.trials[index].rest_before
    kick.now = Motion(kick.now.linear + rest, kick.now.angular)
    if not length(kick.now.linear) + length(kick.now.angular) < RUNAWAY_SPEED:
        freeze(w, index, Mode.BROKEN.value)
        return
    w.motions[index] = body.kicked = kick.now
    body.acceleration, body.support = w.schemes.trials[index].mean, ZERO


@kernel
def kick_spring(w: Arrays, lane: JointBlock, after_drift: bool) -> None:
    """The spring's impulse as the method found it, on both of its ends."""
    slot, row = lane.sides.slot, lane.rows.each[0]
    joint, for_a, for_b = w.joints[slot], w.schemes.springs[2 * slot + ON_A], w.schemes.springs[2 * slot + ON_B]
    on_a, on_b = (for_a.after, for_b.after) if after_drift else (for_a.before, for_b.before)
    a, b = w.motions[joint.a], w.motions[joint.b]
    new_a, new_b = strike(lane.sides, a, b, on_a, on_b)
    arm, shown = times(w.bodies[joint.b].axes, joint.anchor_b), dot(on_b.linear, on_b.linear) > 0.0
    record(w, Sprung(joint.a, joint.b, shown, slot, arm, _duration(w), on_b.linear, Exchange(a, b, new_a, new_b)))
    write_motions(w.motions, lane.sides, new_a, new_b)
    enter_joint(w, slot, on_a, on_b)
    row.real.impulse, joint.force = (
        dot(on_b.linear, row.on_b.linear),
        (for_b.before.linear + for_b.after.linear) / w.clock.h,
    )
    joint.loads[0] = dot(joint.force, row.on_b.linear)


@kernel
def kick_springs(w: Arrays, batch: Batch, after_drift: bool) -> None:
    batch.stated_at = NEVER
    for at in range(batch.first_joint, batch.end_joint):
        block = w.solver.joint_blocks[at]
        state_joints(w, block)
        read_mobilities(w, block.sides)
        for lane in range(LANES):
            if lane_of(block, lane).sides.slot > 0:
                kick_spring(w, lane_of(block, lane), after_drift)
