"""What ropes and changing rods need before each solve: their routes followed, and their lengths paid out."""

import math

from physics.core.bodies import is_awake, time_at
from physics.core.events import Routed
from physics.core.programs import Circumstances, run_program
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO, times
from physics.dynamics.joints.route import follow_span
from physics.native import LANES, kernel, lane_of, where


@kernel
def length_at(w: Arrays, joint: Joint, time: float) -> float:
    wanted = run_program(w.script.length_code, joint.program, Circumstances(time, ZERO, ZERO, 0.0))
    return joint.spare + (0.0 if wanted < 0.0 else wanted)


@kernel
def _pay_out(w: Arrays, joint: Joint, after_drift: bool) -> None:
    """Before the drift it takes the mean rate over the slice, and after it the rate at that moment."""
    now, h = time_at(w, w.clock.now if after_drift else w.clock.start), w.clock.h
    earlier, later = (now - 0.25 * h, now + 0.25 * h) if after_drift else (now, now + h)
    present, rate = (
        length_at(w, joint, now),
        (length_at(w, joint, later) - length_at(w, joint, earlier)) / (later - earlier),
    )
    if abs(present) + abs(rate) < math.inf:
        joint.length, joint.last_payout, joint.payout = present, joint.payout, -rate if joint.slackens else rate
    else:
        joint.program, joint.payout, joint.failed, w.flags.news = 0, 0.0, True, True
    w.bodies[joint.b if is_awake(w, joint.b) else joint.a].rest_time = 0.0


@kernel
def tend_ropes(w: Arrays, block: JointBlock, after_drift: bool) -> None:
    for lane in range(LANES):
        joint = w.joints[lane_of(block, lane).sides.slot]
        if joint.program:
            _pay_out(w, joint, after_drift)
        if after_drift and joint.end_guide > joint.first_guide:
            follow_span(w, joint)


@kernel
def report_ropes(w: Arrays, block: JointBlock) -> None:
    for lane in range(LANES):
        joint, slack = w.joints[lane_of(block, lane).sides.slot], lane_of(block, lane).rows.each[0].error
        a, b, rate = w.bodies[joint.a], w.bodies[joint.b], -joint.payout if joint.slackens else joint.payout
        if joint.slackens or joint.program:
            start, end = a.position + times(a.axes, joint.anchor_a), b.position + times(b.axes, joint.anchor_b)
            record(w, Routed(joint.a, joint.b, joint.slot, slack if joint.slackens else 0.0, rate, start, end))


@kernel
def sum_pulls(w: Arrays, block: JointBlock) -> None:
    """For the mean tension over a step: that of one short slice is mostly the solve's tolerance."""
    joint = w.joints[block.sides.slot]
    joint.pulled = where(joint.pulled_in < w.ledger.step, 0.0, joint.pulled) + block.rows.each[0].real.impulse
    joint.pulled_in = w.ledger.step
