"""The distance joint: a rod, or a spring, between two anchors."""

from physics.core.bodies import velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointBlock
from physics.core.vectors import Y, dot, length
from physics.dynamics.joints.ball import anchor_travel, anchor_velocity
from physics.native import kernel


@kernel
def load_spring(w: Arrays, joint: Joint, row: JointBlock, stretch: float) -> None:
    """Half a kick of F = −k·(x + β·h²·a) − c·v, written as a soft row.

    This is Newmark's method, which loses no energy. β = 1/12 gives the truest period, and β = 1/4
    stays stable however stiff the spring is. A plain implicit spring would damp itself.
    """
    duration, turn = 0.5 * w.clock.h, 2.0 * joint.frequency * w.clock.h
    inertia = (1.0 / 12.0 + min(turn * turn, 1.0) / 6.0) * joint.stiffness * w.clock.h * w.clock.h
    friction = 0.5 * joint.damping * duration
    before = velocity_at(w.bodies[joint.b].unkicked, row.arm_b) - velocity_at(w.bodies[joint.a].unkicked, row.arm_a)
    row.softness = 1.0 / (inertia + friction)
    speed = ((inertia - friction) * dot(before, row.axis) - joint.stiffness * stretch * duration) * row.softness
    row.real.point_target = row.axis * speed


@kernel
def load_distance(w: Arrays, joint: Joint, row: JointBlock) -> None:
    """Turns the gap between the anchors into the error in their distance."""
    distance = length(row.gap)
    row.axis = row.gap / distance if distance > 1e-12 else Y
    row.gap = row.axis * (distance - joint.length if joint.stiffness == 0.0 else 0.0)
    if joint.stiffness > 0.0:
        load_spring(w, joint, row, distance - joint.length)


@kernel
def aim_rod(w: Arrays, joint: Joint, row: JointBlock) -> None:
    """Ask for the speed along the rod that leaves it as long at the end of the drift as it is now."""
    span = row.gap + row.axis * joint.length
    growth = length(span + anchor_travel(w, joint, row)) - length(span)
    row.real.point_target = row.axis * (dot(anchor_velocity(w, joint, row), row.axis) - growth / w.clock.h)
