"""A rod whose length is changed pulls along its own line, so it keeps angular momentum, as a skater's arms do.

The split impulse brings the ends in and leaves their velocities alone, which would lose m·Δr × v. This gives it back.
"""

from physics.core.bodies import is_awake, kinetic_energy
from physics.core.events import Exchange, Reeled
from physics.core.ledger import enter, joint_entry, note_work
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.ledger import ON_A, ON_B, Account
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.tuning import JOINT_SLOP
from physics.core.vectors import TINY, Vec3, cross, dot, times
from physics.dynamics.sides import struck
from physics.native import LANES, any_lane, kernel, lane_of


@kernel
def _give(w: Arrays, slot: int, side: int, index: int, impulse: Vec3, arm: Vec3) -> Motion:
    body, before = w.bodies[index], w.motions[index]
    enter(w, joint_entry(w, slot, side), impulse, cross(arm, impulse))
    if is_awake(w, index):
        w.motions[index] = struck(before, w.mobilities[index], impulse, cross(arm, impulse))
        note_work(w, index, Account.PUT_IN.value, kinetic_energy(body, w.motions[index]) - kinetic_energy(body, before))
    return w.motions[index]


@kernel
def _reel(w: Arrays, lane: JointBlock) -> None:
    slot, row = lane.sides.slot, lane.rows.each[0]
    joint = w.joints[slot]
    a, b, motion_a, motion_b = w.bodies[joint.a], w.bodies[joint.b], w.motions[joint.a], w.motions[joint.b]
    arm_a, arm_b = times(a.axes, joint.anchor_a), times(b.axes, joint.anchor_b)
    span = b.position + arm_b - a.position - arm_a
    lost = cross(motion_b.linear - motion_a.linear, row.on_b.linear * row.split.impulse)
    impulse = cross(lost, span) / max(dot(span, span), TINY)
    new_a, new_b = _give(w, slot, ON_A, joint.a, -impulse, arm_a), _give(w, slot, ON_B, joint.b, impulse, arm_b)
    motion = Exchange(motion_a, motion_b, new_a, new_b)
    record(w, Reeled(joint.a, joint.b, dot(impulse, impulse) > 0.0, slot, arm_b, lost, span, impulse, motion))
    joint.reeling = (-row.error if joint.slackens else abs(row.error)) > 2.0 * JOINT_SLOP * joint.size


@kernel
def reel_rods(w: Arrays, batch: Batch) -> None:
    """After the drift."""
    for at in range(batch.first_joint, batch.end_joint):
        block = w.solver.joint_blocks[at]
        for lane in range(LANES if any_lane(w.joints[block.sides.slot].reeling) else 0):
            if w.joints[lane_of(block, lane).sides.slot].reeling:
                _reel(w, lane_of(block, lane))
