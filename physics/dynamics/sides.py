"""What contacts and joints do alike with the two bodies of each lane."""

from physics.core.bodies import is_awake
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Mobility, Motion
from physics.core.records.solver import Sides
from physics.core.tuning import MAX_THREADS, SPARE_ROWS
from physics.core.vectors import Vec3, times
from physics.native import Table, inlined, kernel, lane_of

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
def strike(sides: Sides, a: Motion, b: Motion, on_a: Motion, on_b: Motion) -> tuple[Motion, Motion]:
    """Both motions after an impulse and its moment on each."""
    new_a = struck(a, sides.mobility_a, on_a.linear, on_a.angular)
    return new_a, struck(b, sides.mobility_b, on_b.linear, on_b.angular)


@inlined
def spare_row(w: Arrays, spare: int) -> int:
    """Of the motions: where what doesn't move is written. Threads that shared one would wait for its cache line."""
    return w.body_count + SPARE_ROWS * (spare % MAX_THREADS + 1)


@kernel
def seat(w: Arrays, sides: Sides, lane: int, slot: int, a: int, b: int, spare: int) -> None:
    """Put a constraint in a block's lane. Taking lane 0 blanks the others."""
    spare = spare_row(w, spare)
    if lane == 0:
        sides.slot = sides.a = sides.b = 0
        sides.write_a = sides.write_b = spare
    row = lane_of(sides, lane)
    row.slot, row.a, row.b = slot, a, b
    row.write_a, row.write_b = a if is_awake(w, a) else spare, b if is_awake(w, b) else spare
