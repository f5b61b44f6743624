"""A student's solver pass for rods, in place of the engine's."""

from physics.core.asking import RodsAsked, ask
from physics.core.bodies import added
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.solver import JointBlock
from physics.core.records.stand_ins import Rod, Task
from physics.core.tuning import SAME_ANSWER
from physics.core.vectors import ZERO, dot
from physics.dynamics.joints.blocks import rate_of, response
from physics.dynamics.sides import write_motions
from physics.native import LANES, aside, kernel, lane_of


@kernel
def _is_plain_rod(block: JointBlock, lane: int) -> bool:
    """A rigid distance joint whose line goes through the centre of mass of each body that it can move."""
    sides, row = lane_of(block, lane).sides, lane_of(block, lane).rows.each[0]
    rigid = sides.slot > 0 and block.rows.count == 1 and block.rows.each[0].law == Law.SPRING and row.stiffness <= 0.0
    return rigid and 0.0 < row.coupling[0] <= (1.0 + SAME_ANSWER) * (sides.mobility_a.linear + sides.mobility_b.linear)


@aside
def list_rods(w: Arrays, batch: Batch) -> int:
    """Those that the student's function solves, in the order of the engine's own pass. Returns how many."""
    w.stand_ins.rod_count = 0
    for at in range(batch.first_joint, batch.end_joint):
        for lane in range(LANES):
            each, rod = lane_of(w.solver.joint_blocks[at], lane), w.stand_ins.rods[w.stand_ins.rod_count]
            if _is_plain_rod(w.solver.joint_blocks[at], lane):
                rod.block, rod.lane, rod.slot, rod.a, rod.b = at, lane, each.sides.slot, each.sides.a, each.sides.b
                rod.inverse_mass_a, rod.inverse_mass_b = each.sides.mobility_a.linear, each.sides.mobility_b.linear
                rod.direction = each.rows.each[0].on_b.linear
                w.stand_ins.rod_count += 1
    return w.stand_ins.rod_count


@kernel
def _lane(w: Arrays, rod: Rod) -> JointBlock:
    return lane_of(w.solver.joint_blocks[rod.block], rod.lane)


@kernel
def withhold_rods(w: Arrays, withheld: bool) -> None:
    """While the engine's pass takes the other joints of their blocks, the rods' lanes are as idle ones."""
    for i in range(w.stand_ins.rod_count):
        rod = w.stand_ins.rods[i]
        lane = _lane(w, rod)
        row = lane.rows.each[0]
        lane.sides.slot, row.mass = (0, 0.0) if withheld else (rod.slot, 1.0 / (row.coupling[0] + row.softness))


@kernel
def _opening(w: Arrays, rod: Rod) -> float:
    return dot(w.motions[rod.b].linear - w.motions[rod.a].linear, rod.direction)


@kernel
def _push_along(w: Arrays, rod: Rod, impulse: float) -> None:
    lane = _lane(w, rod)
    sides, row = lane.sides, lane.rows.each[0]
    a = added(w.motions[rod.a], response(sides.mobility_a, row.on_a), impulse)
    write_motions(w.motions, sides, a, added(w.motions[rod.b], response(sides.mobility_b, row.on_b), impulse))
    row.real.impulse += impulse


@kernel
def ask_for_rods(w: Arrays) -> float:
    """Take the engine's pass, to have its answer, and then make it the student's. Returns the largest change of speed.

    What the spin of a body on a path adds to a rod's length goes into the target.
    """
    rods, count, residual = w.stand_ins.rods, w.stand_ins.rod_count, 0.0
    for i in range(count):
        rod, row = rods[i], _lane(w, rods[i]).rows.each[0]
        rod.velocity_a, rod.velocity_b = w.motions[rod.a].linear, w.motions[rod.b].linear
        rod.target = row.real.target - (rate_of(row, w.motions[rod.a], w.motions[rod.b]) - _opening(w, rod))
    for i in range(count):
        rod = rods[i]
        rod.expected = rod.answer = (rod.target - _opening(w, rod)) / (rod.inverse_mass_a + rod.inverse_mass_b)
        _push_along(w, rod, rod.expected)
    ask(w, Task.ROD_PASS.value, RodsAsked(count), ZERO, 0.0)
    for i in range(count):
        rod = rods[i]
        _push_along(w, rod, rod.answer - rod.expected)
        residual = max(residual, abs(rod.answer) * (rod.inverse_mass_a + rod.inverse_mass_b))
    return residual
