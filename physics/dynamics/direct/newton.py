"""Newton's method on an augmented Lagrangian (Hestenes, 1969), much as in MuJoCo's solver (Todorov, 2014).

Each row is made a stiff penalty: λ = guess + ρ × shortfall, clamped to its bounds. The motion that balances all of them
is the lowest point of a convex energy, which Newton's method finds whatever the masses. The λ found there is the next
guess, so that after a few rounds no shortfall is left. Friction's limits follow the normal impulses a round behind.
"""

import math
from typing import NamedTuple

from physics.core.records.direct import FREEDOMS, Equation, Workspace
from physics.core.tuning import (
    LIMIT_TOLERANCE,
    LINE_SEARCHES,
    LINE_TOLERANCE,
    MOST_PENALTY,
    MOST_ROUNDS,
    PENALTY_GROWTH,
    PENALTY_RAISES,
    SLOW_ROUND,
    STUCK_ROUND,
)
from physics.core.vectors import TINY, clamp
from physics.dynamics.direct.cholesky import add_row, clear_matrix, factor, substitute
from physics.native import Table, inlined, kernel


class Task(NamedTuple):
    tolerance: float
    enough: float  # an error that may be left, if the rows can't do better
    most_steps: int
    stiffness: float  # ρ of a contact's normal rows, in masses of the island
    share: float  # of that, for the other rows
    kept: float  # 1 to start from the present impulses, and 0 to forget them


@inlined
def _times_row(row: Equation, u: Table[float]) -> float:
    result = 0.0
    for i in range(FREEDOMS):
        result += row.scaled[i] * u[row.at_a + i] + row.scaled[FREEDOMS + i] * u[row.at_b + i]
    return result


@inlined
def _wanted(row: Equation, distance: float) -> float:
    """The impulse before clamping, so far along the direction of search."""
    return row.guess + row.penalty * (row.shortfall - distance * row.rate)


@kernel
def find_impulses(room: Workspace, distance: float) -> tuple[float, float]:
    """Each row's λ, so far along the search. Returns their share of the energy's slope there, and of its curvature."""
    slope, curvature, at = 0.0, 0.0, 0
    while at < room.equation_count:
        head, squared, along, rates = room.equations[at], 0.0, 0.0, 0.0
        if head.size == 1:
            wanted = _wanted(head, distance)
            head.impulse = clamp(wanted, head.least, head.most)
            head.slope = head.penalty if head.impulse == wanted and head.most > head.least else 0.0
            slope -= (head.impulse - head.start) * head.rate
            curvature += head.slope * head.rate * head.rate
        else:
            for i in range(at, at + head.size):
                row = room.equations[i]
                row.impulse = _wanted(row, distance)
                squared, along = squared + row.impulse * row.impulse, along + row.impulse * row.rate
                rates += row.rate * row.rate
            share = min(1.0, head.most / max(math.sqrt(squared), TINY))
            for i in range(at, at + head.size):
                row = room.equations[i]
                row.impulse, row.slope = row.impulse * share, row.penalty * share
                slope -= (row.impulse - row.start) * row.rate
            curvature += head.slope * (rates - (along * along / max(squared, TINY) if share < 1.0 else 0.0))
        at += head.size
    return slope, curvature


@kernel
def _imbalance(room: Workspace) -> float:
    """Put Jᵀ·Δλ − u in `search`: downhill. Returns the most speed that this is worth in any row."""
    search, worst = room.search, 0.0
    for i in range(FREEDOMS * room.unknown_count):
        search[i] = -room.change[i]
    for at in range(room.equation_count):
        row = room.equations[at]
        for i in range(FREEDOMS):
            search[row.at_a + i] += row.scaled[i] * (row.impulse - row.start)
            search[row.at_b + i] += row.scaled[FREEDOMS + i] * (row.impulse - row.start)
    for at in range(room.equation_count):
        worst = max(worst, abs(_times_row(room.equations[at], search)))
    return worst


@kernel
def _free_sliding(room: Workspace, at: int) -> None:
    """Friction at its limit can still turn, but not grow: take its own direction out of the matrix again."""
    head, mixed = room.equations[at], room.equations[room.equation_count]
    mixed.at_a, mixed.at_b = head.at_a, head.at_b
    for i in range(2 * FREEDOMS):
        mixed.scaled[i] = 0.0
        for k in range(at, at + head.size):
            mixed.scaled[i] += room.equations[k].scaled[i] * room.equations[k].impulse / head.most
    add_row(room, mixed, -head.slope)


@kernel
def _update_matrix(room: Workspace, stale: bool) -> None:
    for at in range(room.equation_count):
        stale |= room.equations[at].slope != room.equations[at].factored
    if stale:
        clear_matrix(room)
        for at in range(room.equation_count):
            row = room.equations[at]
            row.factored = row.slope
            if row.slope > 0.0:
                add_row(room, row, row.slope)
                if row.size > 1 and row.slope < row.penalty:
                    _free_sliding(room, at)
        factor(room)


@kernel
def _line_search(room: Workspace) -> float:
    """How far along Newton's step the energy is least. It is not 1 if some row meets a bound on the way."""
    own_slope = own_curvature = 0.0
    for i in range(FREEDOMS * room.unknown_count):
        own_slope += room.change[i] * room.search[i]
        own_curvature += room.search[i] * room.search[i]
    first = own_slope
    for at in range(room.equation_count):
        row = room.equations[at]
        row.rate = _times_row(row, room.search)
        first -= (row.impulse - row.start) * row.rate
    low, high, distance = 0.0, math.inf, 1.0
    for tries in range(1, LINE_SEARCHES + 1):
        slope, curvature = find_impulses(room, distance)
        slope += own_slope + distance * own_curvature
        if abs(slope) <= LINE_TOLERANCE * abs(first) or tries == LINE_SEARCHES:
            break
        low, high = (distance, high) if slope < 0.0 else (low, distance)
        distance -= slope / max(curvature + own_curvature, TINY)
        distance = distance if low < distance < high else min(0.5 * (low + high), 2.0 * low + 1.0)
    return distance


@kernel
def _balance(room: Workspace, tolerance: float, most_steps: int) -> bool:
    """Newton's steps, until the motion is the one that the impulses give. False if the steps run out first."""
    find_impulses(room, 0.0)
    while _imbalance(room) > tolerance:
        if room.steps >= most_steps:
            return False
        _update_matrix(room, room.steps == 0)
        substitute(room)
        distance, room.steps = _line_search(room), room.steps + 1
        for i in range(FREEDOMS * room.unknown_count):
            room.change[i] += distance * room.search[i]
        for at in range(room.equation_count):
            room.equations[at].shortfall -= distance * room.equations[at].rate
    return True


@kernel
def _follow_loads(room: Workspace, tolerance: float) -> bool:
    """Set friction's limits from the normal impulses. True if that changes nothing worth another round."""
    settled = True
    for at in range(room.tie_count):
        tie, load = room.ties[at], 0.0
        for i in range(tie.first, tie.first + tie.points):
            load += room.equations[i].impulse
        for i in range(tie.first + tie.points, tie.end):
            row = room.equations[i]
            if row.coefficient > 0.0:
                most, squared = row.coefficient * load, 0.0
                for k in range(i, i + row.size):
                    squared += room.equations[k].impulse * room.equations[k].impulse
                matters = row.slope < row.penalty or squared > most * most
                moved = abs(most - row.most)
                settled &= not matters or moved <= LIMIT_TOLERANCE * most or moved * row.inverse_mass <= tolerance
                row.least, row.most = -most, most
    return settled


@kernel
def _guess(room: Workspace, stiffness: float, share: float) -> None:
    """Start a round from the present impulses. A spring gives way, in series with its penalty."""
    for each in range(room.tie_count):
        tie = room.ties[each]
        at = tie.first
        while at < tie.end:
            head = room.equations[at]
            penalty = min(stiffness * room.mass, MOST_PENALTY / max(head.inverse_mass, TINY))
            penalty *= 1.0 if at < tie.first + tie.points else share
            for i in range(at, at + head.size):
                row = room.equations[i]
                row.penalty = penalty / (1.0 + penalty * row.softness)
                row.guess = row.impulse / (1.0 + penalty * row.softness)
            at += head.size


@inlined
def _miss(row: Equation) -> float:
    """The speed by which a row misses its law."""
    return (row.impulse - row.guess) / row.penalty - row.softness * row.impulse


@kernel
def _worst_miss(room: Workspace) -> float:
    worst = 0.0
    for at in range(room.equation_count):
        worst = max(worst, abs(_miss(room.equations[at])))
    return worst


@kernel
def _forgive(room: Workspace, kept: float) -> None:
    """Take what can't be met off the targets, and start again.

    A loop of hinges has rows that say the same but for rounding. Making them agree would take enormous forces.
    """
    for at in range(room.equation_count):
        row = room.equations[at]
        row.shortfall, row.impulse = row.shortfall - _miss(row), kept * row.start


@kernel
def solve_equations(room: Workspace, task: Task) -> None:
    """Leaves each row's impulse, and the `error`, which is infinite if they are of no use."""
    for i in range(FREEDOMS * room.unknown_count):
        room.change[i] = 0.0
    for at in range(room.equation_count):
        row = room.equations[at]
        row.impulse, row.rate, row.slope, row.penalty = row.start, 0.0, 0.0, 0.0
    _follow_loads(room, task.tolerance)
    for at in range(room.equation_count):
        room.equations[at].impulse *= task.kept
    room.steps, error, forgiven, stiffness, raises = 0, math.inf, 0.0, task.stiffness, 0
    for _ in range(MOST_ROUNDS):
        _guess(room, stiffness, task.share)
        if not _balance(room, task.tolerance, task.most_steps):
            room.error = math.inf
            return
        last, error = error, _worst_miss(room)
        room.error, stuck = forgiven + error, error > max(STUCK_ROUND * last, task.tolerance)
        if _follow_loads(room, task.tolerance) and error <= task.tolerance:
            return
        if error > task.enough:
            if error > SLOW_ROUND * last and raises < PENALTY_RAISES:
                stiffness, raises = stiffness * PENALTY_GROWTH, raises + 1
        elif stuck and forgiven > 0.0:
            return
        elif stuck:
            _forgive(room, task.kept)
            forgiven, error, room.error = error, math.inf, math.inf
