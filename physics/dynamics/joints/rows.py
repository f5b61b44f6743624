"""Solving a block of joints. All of one joint's rows are solved together and exactly, so a pendulum needs one pass."""

import math

from physics.core.bodies import velocity_at
from physics.core.events import Exchange, JointSolved, WarmStarted
from physics.core.ledger import enter, joint_entry
from physics.core.records.arrays import Arrays
from physics.core.records.joints import JointType
from physics.core.records.ledger import ON_A, ON_B
from physics.core.records.motion import Motion
from physics.core.records.solver import JointBlock, JointRows
from physics.core.tracing import record
from physics.core.tuning import JOINT_STRAIN
from physics.core.vectors import (
    IDENTITY,
    TINY,
    ZERO,
    Mat3,
    Vec3,
    across,
    clamp,
    cross,
    dot,
    into,
    length,
    outer,
    product,
    symmetric_inverse,
    times,
    transposed,
)
from physics.dynamics.joints.ball import aim_ball
from physics.dynamics.joints.distance import aim_rod, load_distance
from physics.dynamics.joints.hinge import UNLIMITED, aim_hinge, load_hinge
from physics.dynamics.joints.plane import load_plane
from physics.dynamics.sides import exchange, read_mobilities, write_motions
from physics.native import LANES, Table, Wide, inlined, kernel, lane_of, spread, where


@kernel
def clear_rows(rows: JointRows) -> None:
    rows.point_target = rows.swing_target = rows.impulse = rows.torque = spread(ZERO)
    rows.motor_limit = rows.motor = rows.limit = 0.0
    rows.least_rate, rows.most_rate, rows.strength = -UNLIMITED, UNLIMITED, 1.0


@kernel
def load_joints(w: Arrays, block: JointBlock, duration: float, after_drift: bool) -> None:
    """Measure the joints as they are now. Their last forces, acting for `duration`, are the first guess."""
    clear_rows(block.real)
    block.axis = block.swing = spread(ZERO)
    block.softness = block.motor_speed = 0.0
    block.below = block.above = UNLIMITED
    block.hinges = False
    for lane in range(LANES):
        row = lane_of(block, lane)
        joint = w.joints[row.sides.slot]
        a, b, rows = w.bodies[joint.a], w.bodies[joint.b], row.real
        row.arm_a, row.arm_b, row.size = times(a.axes, joint.anchor_a), times(b.axes, joint.anchor_b), joint.size
        row.gap = b.position + row.arm_b - a.position - row.arm_a
        row.is_hinge = joint.kind == JointType.HINGE or joint.kind == JointType.PLANE
        row.is_distance = joint.kind >= JointType.DISTANCE
        block.hinges |= row.is_hinge
        if joint.kind == JointType.HINGE:
            load_hinge(w, joint, row, after_drift)
        elif joint.kind == JointType.PLANE:
            load_plane(w, joint, row, after_drift)
        elif joint.kind == JointType.DISTANCE:
            load_distance(w, joint, row)
        rows.impulse, rows.torque, rows.motor, rows.limit = (
            joint.force,
            joint.torque,
            joint.motor_torque,
            joint.limit_torque,
        )
    # A chain that can't reach would otherwise build up tension without end.
    strain = JOINT_STRAIN * block.size
    keep = duration * strain * strain / max(strain * strain + dot(block.gap, block.gap), TINY)
    rows = block.real
    rows.impulse = where(block.is_distance, block.axis * dot(rows.impulse, block.axis), rows.impulse) * keep
    rows.motor, rows.limit = rows.motor * keep, rows.limit * keep
    rows.torque = across(rows.torque, block.axis) * keep + block.axis * (rows.motor + rows.limit)


@inlined
def _crossed(m: Mat3, arm: Vec3) -> Mat3:
    """Each column × arm: turns spins into velocities at the arm's end."""
    return Mat3(cross(m.x, arm), cross(m.y, arm), cross(m.z, arm))


@kernel
def weigh_joints(w: Arrays, block: JointBlock) -> None:
    """The mass that the anchors feel, and then the inertia felt while the anchors are held together."""
    read_mobilities(w, block.sides)
    a, b, axis = block.sides.mobility_a, block.sides.mobility_b, block.axis
    swept_a, swept_b = _crossed(a.angular, block.arm_a), _crossed(b.angular, block.arm_b)
    give = _crossed(transposed(swept_a), block.arm_a) + _crossed(transposed(swept_b), block.arm_b)
    give += IDENTITY * (a.linear + b.linear)
    along = dot(axis, times(give, axis)) + block.softness
    block.point_mass = where(block.is_distance, outer(axis, axis / max(along, TINY)), symmetric_inverse(give))
    if block.hinges:
        swept = swept_a + swept_b
        block.coupling = product(block.point_mass, swept)
        turn_give = a.angular + b.angular - product(transposed(swept), block.coupling)
        block.turn_mass = where(block.is_hinge, symmetric_inverse(turn_give), IDENTITY * 0.0)
        block.axial_mass = dot(axis, times(block.turn_mass, axis))
        block.axial_turn = times(block.turn_mass, axis) / max(block.axial_mass, TINY)


@kernel
def aim_joints(w: Arrays, block: JointBlock) -> None:
    for lane in range(LANES):
        row = lane_of(block, lane)
        joint = w.joints[row.sides.slot]
        if joint.kind != JointType.DISTANCE:
            aim_ball(w, joint, row)
        elif joint.stiffness == 0.0:
            aim_rod(w, joint, row)
        if row.is_hinge:
            aim_hinge(w, joint, row)


@kernel
def warm_start_joints(w: Arrays, block: JointBlock) -> None:
    """Apply the impulses that held the joints last time."""
    sides, impulse = block.sides, block.real.impulse
    a, b = w.motions[sides.a], w.motions[sides.b]
    new_a, new_b = exchange(sides, a, b, block.arm_a, block.arm_b, impulse, block.real.torque)
    record(
        w,
        WarmStarted(
            sides.a, sides.b, dot(impulse, impulse) > 0.0, True, block.arm_b, impulse, Exchange(a, b, new_a, new_b)
        ),
    )
    write_motions(w.motions, sides, new_a, new_b)


@inlined
def _turn_about_axis(block: JointBlock, rows: JointRows, rate: Wide) -> Wide:
    """The rate that the hinge ends with: the motor spends what torque it has, and a limit does the rest."""
    mass, give = block.axial_mass, 1.0 / max(block.axial_mass, TINY)
    rate -= (rows.motor + rows.limit) * give
    wanted = clamp(block.motor_speed, rows.least_rate, rows.most_rate)
    rows.motor = clamp((wanted - rate) * mass, -rows.motor_limit, rows.motor_limit)
    rate += rows.motor * give
    allowed = clamp(rate, rows.least_rate, rows.most_rate)
    rows.limit = (allowed - rate) * mass
    return allowed


@inlined
def joint_impulse(block: JointBlock, rows: JointRows, a: Motion, b: Motion) -> tuple[Vec3, Vec3, Vec3]:
    """The anchors' unwanted velocity, and the impulse and torque that meet every row's target at once."""
    slip = velocity_at(b, block.arm_b) - velocity_at(a, block.arm_a) - rows.point_target + rows.impulse * block.softness
    impulse, torque = times(block.point_mass, slip) * -rows.strength, spread(ZERO)
    if block.hinges:
        spin = b.angular - a.angular - rows.swing_target - into(block.coupling, slip)  # once the anchors are held
        rate = _turn_about_axis(block, rows, dot(block.axial_turn, spin))
        torque = block.axial_turn * (block.axial_mass * rate) - times(block.turn_mass, spin)
        impulse -= times(block.coupling, torque)
    rows.impulse, rows.torque = rows.impulse + impulse, rows.torque + torque
    return slip, impulse, torque


@inlined
def apply_joint(
    block: JointBlock, table: Table[Motion], a: Motion, b: Motion, impulse: Vec3, torque: Vec3
) -> tuple[Exchange, Wide]:
    """Also returns how much this changed the bodies' relative motion, as a speed."""
    new_a, new_b = exchange(block.sides, a, b, block.arm_a, block.arm_b, impulse, torque)
    write_motions(table, block.sides, new_a, new_b)
    linear = impulse * (block.sides.mobility_a.linear + block.sides.mobility_b.linear)
    angular = (new_b.angular - b.angular - new_a.angular + a.angular) * block.size
    return Exchange(a, b, new_a, new_b), math.sqrt(dot(linear, linear) + dot(angular, angular))


@kernel
def solve_joints(w: Arrays, block: JointBlock) -> Wide:
    """One pass over a block of joints. Returns the change of speed in each lane."""
    sides, rows = block.sides, block.real
    a, b = w.motions[sides.a], w.motions[sides.b]
    slip, impulse, torque = joint_impulse(block, rows, a, b)
    motion, change = apply_joint(block, w.motions, a, b, impulse, torque)
    record(w, JointSolved(
        sides.a, sides.b, sides.slot > 0, sides.slot, block.arm_b,
        where(block.is_distance, block.axis * dot(slip, block.axis), slip),
        where(block.is_hinge, length(across(b.angular - a.angular - rows.swing_target, block.axis)), 0.0),
        rows.motor, rows.limit, torque, impulse, motion,
    ))  # fmt: skip
    return change


@inlined
def enter_joint(w: Arrays, row: JointBlock, share: float) -> None:
    impulse, torque = row.real.impulse * share, row.real.torque * share
    enter(w, joint_entry(w, row.sides.slot, ON_A), -impulse, -cross(row.arm_a, impulse) - torque)
    enter(w, joint_entry(w, row.sides.slot, ON_B), impulse, cross(row.arm_b, impulse) + torque)


@kernel
def store_joints(w: Arrays, block: JointBlock) -> None:
    """Keep the forces for the next warm start."""
    per_second = 2.0 / w.clock.h
    for lane in range(LANES):
        row = lane_of(block, lane)
        if row.sides.slot == 0:
            break
        joint, rows = w.joints[row.sides.slot], row.real
        joint.force, joint.torque = rows.impulse * per_second, rows.torque * per_second
        joint.motor_torque, joint.limit_torque = rows.motor * per_second, rows.limit * per_second
        enter_joint(w, row, 1.0)
        if joint.max_torque > 0.0 and joint.motor_speed != 0.0 and abs(rows.motor) < rows.motor_limit:
            if min(row.below, row.above) > 1e-3:  # however slowly a motor turns, it is not at rest
                w.bodies[joint.a].rest_time = w.bodies[joint.b].rest_time = 0.0
