"""List an island's bodies and ties, in an order that keeps its matrix narrow (reverse Cuthill–McKee)."""

import math

from physics.core.bodies import is_awake
from physics.core.records.arrays import Arrays
from physics.core.records.direct import MOST_TIES, MOST_TILES, MOST_UNKNOWNS, TRIPLES, Workspace
from physics.core.records.islands import Batch
from physics.core.records.solver import Sides
from physics.native import LANES, kernel, lane_of

_NONE = -1


@kernel
def _unknown_for(w: Arrays, room: Workspace, index: int) -> int:
    place = w.solver.places[index]
    if place >= room.unknown_count or room.unknowns[place].body != index:
        place = w.solver.places[index] = room.unknown_count
        room.unknowns[place].body, room.unknowns[place].first_tie = index, _NONE
        room.unknown_count += 1
    return place


@kernel
def _add_ties(w: Arrays, room: Workspace, sides: Sides, block: int, of_joint: bool) -> None:
    for lane in range(LANES):
        a, b = lane_of(sides, lane).a, lane_of(sides, lane).b
        if (is_awake(w, a) or is_awake(w, b)) and room.unknown_count + 2 <= MOST_UNKNOWNS:
            tie = room.ties[room.tie_count]
            tie.of_joint, tie.block, tie.lane, tie.a, tie.b = of_joint, block, lane, a, b
            tie.unknown_a = _unknown_for(w, room, a if is_awake(w, a) else b)
            tie.unknown_b = _unknown_for(w, room, b if is_awake(w, b) else a)
            tie.next_a, tie.next_b = room.unknowns[tie.unknown_a].first_tie, room.unknowns[tie.unknown_b].first_tie
            room.unknowns[tie.unknown_a].first_tie = room.unknowns[tie.unknown_b].first_tie = room.tie_count
            room.tie_count += 1


@kernel
def _search(room: Workspace, root: int) -> None:
    """Breadth first. The last to be found gets the first rank, so a tree's leaves come before its trunk."""
    count, found, unvisited = room.unknown_count, 0, 0
    for place in range(count):
        room.unknowns[place].rank = _NONE
    for done in range(count):
        if done == found:
            while room.unknowns[root].rank != _NONE:  # a frozen body can leave an island in pieces
                root, unvisited = unvisited, unvisited + 1
            room.order[found], room.unknowns[root].rank, found = root, count - 1 - found, found + 1
        place = room.order[done]
        unknown = room.unknowns[place]
        at, unknown.neighbour = unknown.first_tie, unknown.rank
        while at != _NONE:
            tie = room.ties[at]
            other, at = (tie.unknown_b, tie.next_a) if tie.unknown_a == place else (tie.unknown_a, tie.next_b)
            if room.unknowns[other].rank == _NONE:
                room.order[found], room.unknowns[other].rank, found = other, count - 1 - found, found + 1
            unknown.neighbour = min(unknown.neighbour, room.unknowns[other].rank)


@kernel
def _lay_out(room: Workspace) -> float:
    """Each row is kept from its first neighbour to the diagonal: a skyline, which factoring never leaves."""
    used, cost = 0, 0.0
    for rank in range(room.unknown_count):
        first = TRIPLES * room.unknowns[room.order[room.unknown_count - 1 - rank]].neighbour
        for row in range(TRIPLES * rank, TRIPLES * (rank + 1)):
            room.firsts[row], room.starts[row], width = first, used - first, row + 1 - first
            used, cost = used + width, cost + 0.5 * (3 * width - 1) ** 2 * 3
    return cost if used <= MOST_TILES else math.inf


@kernel
def order_island(w: Arrays, batch: Batch, room: Workspace) -> None:
    """Leaves a `cost` of infinity if the island doesn't fit the workspace."""
    room.unknown_count, room.tie_count, room.cost = 0, 0, math.inf
    if batch.constraints > MOST_TIES:
        return
    for at in range(batch.first_joint, batch.end_joint):
        _add_ties(w, room, w.solver.joint_blocks[at].sides, at, True)
    for at in range(batch.first_contact, batch.end_contact):
        _add_ties(w, room, w.solver.contact_blocks[at].sides, at, False)
    if 0 < room.unknown_count <= MOST_UNKNOWNS - 2:
        _search(room, 0)
        _search(room, room.order[room.unknown_count - 1])  # from one end, each level of the search is narrower
        room.cost = _lay_out(room)
