"""What contacts and joints do alike with the two bodies of each lane."""

from physics.core.records.arrays import Arrays
from physics.core.records.motion import Mobility, Motion
from physics.core.records.solver import Sides
from physics.core.vectors import Vec3, cross, times
from physics.native import Table, inlined

FREE = -1e30  # a target speed that never calls for an impulse


@inlined
def read_mobilities(w: Arrays, sides: Sides) -> None:
    sides.mobility_a, sides.mobility_b = w.mobilities[sides.a], w.mobilities[sides.b]


@inlined
def write_motions(table: Table[Motion], sides: Sides, a: Motion, b: Motion) -> None:
    table[sides.write_a] = a
    table[sides.write_b] = b


@inlined
def struck(motion: Motion, mobility: Mobility, impulse: Vec3, moment: Vec3) -> Motion:
    """Δv = J / m, and Δω = I⁻¹ · its moment about the centre of mass."""
    return Motion(motion.linear + impulse * mobility.linear, motion.angular + times(mobility.angular, moment))


@inlined
def exchange(
    sides: Sides, a: Motion, b: Motion, arm_a: Vec3, arm_b: Vec3, impulse: Vec3, torque: Vec3
) -> tuple[Motion, Motion]:
    """Newton's third law: an impulse and an angular impulse on b, and their opposites on a."""
    return (
        struck(a, sides.mobility_a, -impulse, -cross(arm_a, impulse) - torque),
        struck(b, sides.mobility_b, impulse, cross(arm_b, impulse) + torque),
    )
