"""The augmented Lagrangian method (Hestenes, 1969).

Each row is made a stiff penalty: λ = guess + ρ × shortfall, clamped to its bounds. The λ that balances them all is the
next guess, so after a few rounds no shortfall is left. Friction's limits follow the normal impulses a round behind.
"""

import math
from typing import NamedTuple

from physics.core.records.direct import TRIPLES, Equation, Workspace
from physics.core.tuning import (
    ENOUGH_ROUNDS,
    LIMIT_TOLERANCE,
    MOST_PENALTY,
    MOST_ROUNDS,
    PENALTY_GROWTH,
    PENALTY_RAISES,
    SLOW_ROUND,
    STUCK_ROUND,
)
from physics.core.vectors import TINY, ZERO
from physics.dynamics.direct.newton import balance
from physics.native import inlined, kernel


class Task(NamedTuple):
    tolerance: float
    enough: float  # an error that may be left, if the rows can't do better
    looped: bool  # so some rows may be redundant
    most_steps: int
    stiffness: float  # ρ of a contact's normal rows, in masses of the island
    share: float  # of that, for the other rows
    kept: float  # 1 to start from the present impulses, and 0 to forget them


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
    for i in range(TRIPLES * room.unknown_count):
        room.change[i] = ZERO
    for at in range(room.equation_count):
        row = room.equations[at]
        row.impulse, row.rate, row.slope, row.penalty = row.start, 0.0, 0.0, 0.0
    _follow_loads(room, task.tolerance)
    for at in range(room.equation_count):
        room.equations[at].impulse *= task.kept
    room.steps, error, forgiven, stiffness, raises = 0, math.inf, 0.0, task.stiffness, 0
    room.error = math.inf
    for rounds in range(MOST_ROUNDS):
        _guess(room, stiffness, task.share)
        if not balance(room, task.tolerance, task.enough, task.most_steps):
            for at in range(room.equation_count):  # the last round's answer stands, if there was one
                room.equations[at].impulse = room.equations[at].balanced
            return
        for at in range(room.equation_count):
            room.equations[at].balanced = room.equations[at].impulse
        last, error = error, _worst_miss(room)
        room.error, stuck = forgiven + error, error > max(STUCK_ROUND * last, task.tolerance)
        if _follow_loads(room, task.tolerance) and error <= task.tolerance:
            return
        if error > (task.enough if task.looped else task.tolerance):
            if error > SLOW_ROUND * last and raises < PENALTY_RAISES:
                stiffness, raises = stiffness * PENALTY_GROWTH, raises + 1
        elif (stuck and forgiven > 0.0) or rounds >= ENOUGH_ROUNDS:
            return
        elif stuck:
            _forgive(room, task.kept)
            forgiven, error = error, math.inf
