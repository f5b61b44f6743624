"""The three things that the direct solver is asked for."""

import math

from physics.core.events import Placed, Purpose, SolvedDirectly
from physics.core.records.arrays import Arrays
from physics.core.records.direct import TRIPLES, Workspace
from physics.core.records.islands import Batch
from physics.core.records.motion import Motion
from physics.core.tracing import record
from physics.core.tuning import (
    DIRECT_BUDGET,
    JOINT_SLOP,
    LEAST_PENALTY,
    LEAST_SHARE,
    MOST_NEWTON_STEPS,
    PASS_COST,
    PENALTY,
    SLOP,
    TIE_COST,
    USUAL_CONTACT_STEPS,
    USUAL_JOINT_STEPS,
)
from physics.core.vectors import TINY, Vec3, length, times
from physics.dynamics.direct.answers import hand_back, keep_pushes
from physics.dynamics.direct.equations import list_equations
from physics.dynamics.direct.ordering import order_island
from physics.dynamics.direct.rounds import Task, solve_equations
from physics.native import inlined, kernel


@inlined
def _step_cost(room: Workspace) -> float:
    return room.cost + TIE_COST * room.tie_count


@inlined
def _affordable_steps(room: Workspace) -> int:
    return int(min(DIRECT_BUDGET / _step_cost(room), MOST_NEWTON_STEPS))


@kernel
def passes_worth(w: Arrays, batch: Batch, room: Workspace) -> float:
    """How many passes a direct solve costs as much as; infinity if the island is too large for one."""
    order_island(w, batch, room)
    blocks = batch.end_contact - batch.first_contact + batch.end_joint - batch.first_joint
    steps = USUAL_CONTACT_STEPS if batch.end_contact > batch.first_contact else USUAL_JOINT_STEPS
    return steps * _step_cost(room) / (PASS_COST * blocks) if steps <= _affordable_steps(room) else math.inf


@kernel
def _report(w: Arrays, room: Workspace, purpose: int, tolerance: float, accepted: bool) -> bool:
    rows, bodies = room.equation_count, room.unknown_count
    record(w, SolvedDirectly(purpose, bodies, rows, room.steps, room.error, tolerance, accepted))
    return accepted


@kernel
def rescue(w: Arrays, batch: Batch, room: Workspace) -> bool:
    """After `passes_worth`. Rows that contradict one another have no answer, and are left as the passes had them."""
    list_equations(w, room, False, 0.0)
    solve_equations(room, Task(batch.tolerance, batch.enough, batch.looped, _affordable_steps(room), PENALTY, 1.0, 1.0))
    solved = room.error <= max(batch.tolerance, batch.enough)
    if _report(w, room, Purpose.STALLED.value, batch.tolerance, solved):
        hand_back(w, room)
        batch.residual = room.error
    return solved


@inlined
def _change_of(room: Workspace, place: int) -> tuple[Vec3, Vec3]:
    unknown, u = room.unknowns[place], room.change
    at = TRIPLES * unknown.rank
    return u[at] * unknown.linear, times(unknown.angular, u[at + 1])


@kernel
def find_least_forces(w: Arrays, batch: Batch, room: Workspace) -> None:
    """Where supports are redundant, forces that only balance one another satisfy every row, and warm starts keep them.

    Penalties that start from nothing are like equal springs, which share a load with the least sum of squares. Those
    of friction and joints are far softer, so they do only what normal forces can't.
    Nothing is changed if any motion would be.
    """
    order_island(w, batch, room)
    if room.cost < math.inf:
        list_equations(w, room, False, 0.0)
        solve_equations(
            room, Task(batch.tolerance, batch.enough, True, _affordable_steps(room), LEAST_PENALTY, LEAST_SHARE, 0.0)
        )
        worst = room.error
        for place in range(room.unknown_count):
            linear, angular = _change_of(room, place)
            worst = max(worst, length(linear) + length(angular) * w.bodies[room.unknowns[place].body].size)
        if _report(w, room, Purpose.LEAST.value, batch.tolerance, worst <= max(batch.enough, batch.tolerance)):
            hand_back(w, room)


@kernel
def push_directly(w: Arrays, batch: Batch, room: Workspace, wanted: float, most_shift: float, most_turn: float) -> None:
    """The split impulse, afresh. Its rows are only right for small moves, so the whole answer is scaled down to fit.

    The cheapest move would often be to spin a light link, so turning is made dear, the more so the wider the gaps.
    """
    if passes_worth(w, batch, room) == math.inf:
        return
    tolerance, enough, share = JOINT_SLOP * batch.size, SLOP * batch.size, 1.0
    list_equations(w, room, True, batch.mass * min(wanted, most_shift) / most_turn)
    solve_equations(room, Task(tolerance, enough, batch.looped, _affordable_steps(room), PENALTY, 1.0, 0.0))
    if _report(w, room, Purpose.SPLIT.value, tolerance, room.error <= enough):
        for place in range(room.unknown_count):
            linear, angular = _change_of(room, place)
            share = min(share, most_shift / max(length(linear), TINY), most_turn / max(length(angular), TINY))
        for place in range(room.unknown_count):
            linear, angular = _change_of(room, place)
            index = room.unknowns[place].body
            record(w, Placed(index, linear * share - w.pushes[index].linear, linear * share, share))
            w.pushes[index] = Motion(linear * share, angular * share)
        keep_pushes(w, room, share)
