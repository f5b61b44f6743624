"""The hinge: a ball joint whose two axes stay in line, with limits and a motor about them."""

import math

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointBlock
from physics.core.vectors import across, cross, dot, rotate, times
from physics.native import kernel

UNLIMITED = 1e30
_AT_LIMIT = 1e-6  # rad


@kernel
def update_angle(w: Arrays, joint: Joint) -> None:
    """b's turn about the axis. It counts whole turns, so that limits may span a full one."""
    a, b = w.bodies[joint.a], w.bodies[joint.b]
    zero_a, zero_b = times(a.axes, joint.zero_a), times(b.axes, joint.zero_b)
    angle = math.atan2(dot(cross(zero_a, zero_b), times(a.axes, joint.axis_a)), dot(zero_a, zero_b))
    joint.angle = angle + math.tau * math.floor((joint.angle - angle) / math.tau + 0.5)


@kernel
def load_hinge(w: Arrays, joint: Joint, row: JointBlock, after_drift: bool) -> None:
    row.axis = times(w.bodies[joint.a].axes, joint.axis_a)
    row.swing = cross(row.axis, times(w.bodies[joint.b].axes, joint.axis_b))
    if joint.upper < UNLIMITED or (after_drift and w.clock.substep == w.settings.substeps):
        update_angle(w, joint)
    rows = row.real
    row.below, row.above, row.motor_speed = joint.angle - joint.lower, joint.upper - joint.angle, joint.motor_speed
    rows.motor_limit = joint.max_torque * 0.5 * w.clock.h
    if not after_drift:  # it may turn as far as a limit
        rows.least_rate, rows.most_rate = -max(row.below, 0.0) / w.clock.h, max(row.above, 0.0) / w.clock.h
    else:  # and stops there
        rows.least_rate = 0.0 if joint.limit_torque > 0.0 or row.below < _AT_LIMIT else -UNLIMITED
        rows.most_rate = 0.0 if joint.limit_torque < 0.0 or row.above < _AT_LIMIT else UNLIMITED


@kernel
def aim_hinge(w: Arrays, joint: Joint, row: JointBlock) -> None:
    """Ask for the spin that leaves the axes no more tilted at the end of the drift."""
    swing = cross(rotate(w.bodies[joint.a].ahead, joint.axis_a), rotate(w.bodies[joint.b].ahead, joint.axis_b))
    spin = w.motions[joint.b].angular - w.motions[joint.a].angular
    row.real.swing_target = across(spin - (swing - row.swing) / w.clock.h, row.axis)
