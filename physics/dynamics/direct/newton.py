"""Newton's method for one round, much as in MuJoCo's solver (Todorov, 2014).

The motion that balances the rows' penalties is the lowest point of a convex energy, whatever the masses.
"""

import math

from physics.core.bodies import STILL, added, inner
from physics.core.records.direct import TRIPLES, Equation, Workspace
from physics.core.records.motion import Motion
from physics.core.tuning import BOLD_STEPS, EASING, LINE_SEARCHES, LINE_TOLERANCE
from physics.core.vectors import TINY, Vec3, clamp, dot
from physics.dynamics.direct.cholesky import add_row, clear_matrix, factor, substitute
from physics.native import Table, inlined, kernel


@inlined
def _times_row(row: Equation, u: Table[Vec3]) -> float:
    a, b = Motion(u[row.at_a], u[row.at_a + 1]), Motion(u[row.at_b], u[row.at_b + 1])
    return inner(row.scaled_a, a) + inner(row.scaled_b, b)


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
def _is_unbalanced(room: Workspace, tolerance: float) -> bool:
    """Put Jᵀ·Δλ − u in `search`: downhill. Returns whether this is worth more speed than the tolerance in any row."""
    search = room.search
    for i in range(TRIPLES * room.unknown_count):
        search[i] = -room.change[i]
    for each in range(room.tie_count):
        tie, on_a, on_b = room.ties[each], STILL, STILL
        for at in range(tie.first, tie.end):
            row = room.equations[at]
            change = row.impulse - row.start
            on_a, on_b = added(on_a, row.scaled_a, change), added(on_b, row.scaled_b, change)
        for unknown, push in ((tie.unknown_a, on_a), (tie.unknown_b, on_b)):
            search[TRIPLES * room.unknowns[unknown].rank] += push.linear
            search[TRIPLES * room.unknowns[unknown].rank + 1] += push.angular
    for at in range(room.equation_count):
        if abs(_times_row(room.equations[at], search)) > tolerance:
            return True
    return False


@inlined
def _slides(head: Equation) -> bool:
    return head.size > 1 and 0.0 < head.slope < head.penalty


@kernel
def _free_sliding(room: Workspace, at: int) -> None:
    """Friction at its limit can still turn, but not grow: take its own direction out of the matrix again.

    That lets a step overshoot through zero slip, so it is only done as far as the last step foresaw that direction
    (Chan, Golub and Mulet, 1999).
    """
    head, mixed, agreement = room.equations[at], room.equations[room.equation_count], 0.0
    on_a = on_b = STILL
    for k in range(at, at + head.size):
        row, share = room.equations[k], room.equations[k].impulse / head.most
        agreement += row.foreseen * share
        on_a, on_b = added(on_a, row.scaled_a, share), added(on_b, row.scaled_b, share)
    mixed.at_a, mixed.at_b, head.freed = head.at_a, head.at_b, clamp(agreement, 0.0, 1.0) if room.steps > 0 else 1.0
    mixed.scaled_a, mixed.scaled_b = on_a, on_b
    add_row(room, mixed, -head.slope * head.freed)


@kernel
def _foresee_friction(room: Workspace, at: int) -> None:
    """What Newton's step expects of one vector of friction, as a share of its limit."""
    head, along, squared = room.equations[at], 0.0, 0.0
    for k in range(at, at + head.size if _slides(head) else at):
        along += head.freed * room.equations[k].impulse * room.equations[k].rate / (head.most * head.most)
    for k in range(at, at + head.size):
        row = room.equations[k]
        row.foreseen = row.impulse - row.slope * (row.rate - along * row.impulse)
        squared += row.foreseen * row.foreseen
    for k in range(at, at + head.size):
        room.equations[k].foreseen /= max(max(math.sqrt(squared), head.most), TINY)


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
                if _slides(row):
                    _free_sliding(room, at)
        factor(room)


@kernel
def _line_search(room: Workspace, most_tries: int) -> float:
    """How far along Newton's step the energy is least. It is not 1 if some row meets a bound on the way."""
    own_slope = own_curvature = 0.0
    for i in range(TRIPLES * room.unknown_count):
        own_slope += dot(room.change[i], room.search[i])
        own_curvature += dot(room.search[i], room.search[i])
    first = own_slope
    for at in range(room.equation_count):
        row = room.equations[at]
        row.rate = _times_row(row, room.search)
        first -= (row.impulse - row.start) * row.rate
    for at in range(room.equation_count):
        if room.equations[at].size > 1:
            _foresee_friction(room, at)
    low, high, distance = 0.0, math.inf, 1.0
    for tries in range(1, most_tries + 1):
        slope, curvature = find_impulses(room, distance)
        slope += own_slope + distance * own_curvature
        if abs(slope) <= LINE_TOLERANCE * abs(first) or tries == most_tries:
            break
        low, high = (distance, high) if slope < 0.0 else (low, distance)
        distance -= slope / max(curvature + own_curvature, TINY)
        distance = distance if low < distance < high else min(0.5 * (low + high), 2.0 * low + 1.0)
    return distance


@kernel
def balance(room: Workspace, tolerance: float, enough: float, most_steps: int) -> bool:
    """Newton's steps, until the motion is the one that the impulses give. False if the steps run out first.

    The first few are taken whole, which lets many rows change sides at once. The later ones surely go downhill.
    """
    bold_until = room.steps + BOLD_STEPS
    find_impulses(room, 0.0)
    while _is_unbalanced(room, tolerance):
        if room.steps >= most_steps:
            return False
        if room.steps >= bold_until:  # rounding may be all that is left
            tolerance = max(min(EASING * tolerance, enough), tolerance)
        _update_matrix(room, room.steps == 0)
        substitute(room)
        distance, room.steps = _line_search(room, 1 if room.steps < bold_until else LINE_SEARCHES), room.steps + 1
        for i in range(TRIPLES * room.unknown_count):
            room.change[i] += room.search[i] * distance
        for at in range(room.equation_count):
            room.equations[at].shortfall -= distance * room.equations[at].rate
    return True
