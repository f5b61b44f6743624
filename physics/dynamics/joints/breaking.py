"""Joints that break. One that a solve has overloaded gives nothing, so a blow goes through it."""

from physics.core.bodies import STILL, added
from physics.core.events import Broke, Exchange
from physics.core.ledger import book, enter_joint
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.ledger import Account
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.tuning import TOLERANCE
from physics.core.vectors import ZERO, length, reciprocal, times
from physics.dynamics.joints.blocks import totals_of
from physics.dynamics.sides import spare_row, strike, write_motions
from physics.native import LANES, Wide, kernel, lane_of, scratch, struct, where


@kernel
def _break(w: Arrays, block: JointBlock, lane: int, part: int, after_drift: bool) -> None:
    """Its lane is left idle, and what its spring had stored is lost."""
    each, on_a, on_b = lane_of(block, lane), STILL, STILL
    joint = w.joints[each.sides.slot]
    for i in range(block.rows.count):
        row = each.rows.each[i]
        on_a, on_b = added(on_a, row.on_a, -row.real.impulse), added(on_b, row.on_b, -row.real.impulse)
        if block.rows.each[i].law == Law.SPRING and w.ledger.metered:
            book(w, Account.IMPACT.value, -0.5 * row.stiffness * row.error * row.error)
        row.on_a = row.on_b = STILL
        row.real.impulse = row.real.least = row.real.most = row.mass = row.error = 0.0
    a, b, arm = w.motions[joint.a], w.motions[joint.b], times(w.bodies[joint.b].axes, joint.anchor_b)
    new_a, new_b = strike(each.sides, a, b, on_a, on_b)
    write_motions(w.motions, each.sides, new_a, new_b)
    force, motion = length(on_b.linear) * 2.0 / w.clock.h, Exchange(a, b, new_a, new_b)
    record(w, Broke(joint.a, joint.b, joint.slot, arm, force, joint.breaks_at, on_b.linear, motion))
    if after_drift:
        enter_joint(w, joint.slot, each.first_on_a, each.first_on_b)
    each.sides.slot = each.sides.a = each.sides.b = 0
    each.sides.write_a = each.sides.write_b = spare_row(w, part)
    each.gap = each.twist = each.payout = 0.0
    joint.active, joint.broken, joint.force = False, True, ZERO
    w.flags.news = w.flags.repack = True


@struct
class _Loads:
    share: Wide


@kernel
def break_weakest(w: Arrays, batch: Batch, after_drift: bool) -> bool:
    """The joint that is most overloaded, if any is by more than the solve's own tolerance could make it."""
    loads, weakest, its_lane, worst = scratch(_Loads), -1, 0, 1.0
    for at in range(batch.first_joint, batch.end_joint):
        block = w.solver.joint_blocks[at]
        joint = w.joints[block.sides.slot]
        most = joint.breaks_at * (0.5 * w.clock.h)
        if after_drift:  # a spring must finish its slice, or the energy would be out
            most = where(joint.stiffness > 0.0, 0.0, most)
        loads.share = (length(totals_of(block.rows, 1.0)[1].linear) - TOLERANCE * batch.lightest) * reciprocal(most)
        for lane in range(LANES):
            if lane_of(loads, lane).share > worst:
                weakest, its_lane, worst = at, lane, lane_of(loads, lane).share
    if weakest >= 0:
        _break(w, w.solver.joint_blocks[weakest], its_lane, batch.part, after_drift)
        batch.end_limb = batch.first_limb
    return weakest >= 0
