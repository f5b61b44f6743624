"""Pack each batch's constraints into blocks, by greedy graph colouring.

Constraints of one colour share no moving body, so any of them can be solved side by side, each in a lane of a block.
"""

from typing import Annotated, Any

from physics.core.bodies import is_awake
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Ticket
from physics.core.records.solver import Sides
from physics.core.tuning import SHARED_STRETCH, TEAM_ISLAND
from physics.dynamics.islands import joint_is_upset
from physics.dynamics.joints.kinds import KINDS as JOINTS
from physics.dynamics.sides import seat
from physics.native import LANES, Inline, Table, inlined, kernel, lane_of, lowest_clear_bit, scratch, struct

_OVERFLOW = 62  # a body's colours are the bits of one number; constraints that find none free all get this one
_KINDS = len(JOINTS)
_RANKS = (_OVERFLOW + 1) * _KINDS


@struct
class _RankStarts:
    places: Annotated[Table[int], Inline(_RANKS + 1)]


@inlined
def _colours_of(w: Arrays, index: int) -> int:
    return w.bodies[index].colours if is_awake(w, index) else 0


@kernel
def colour_constraint(w: Arrays, ticket: Ticket) -> None:
    """Give a constraint the first colour that neither of its moving bodies has used."""
    a, b = ticket.a, ticket.b
    colour = min(lowest_clear_bit(_colours_of(w, a) | _colours_of(w, b)), _OVERFLOW)
    w.bodies[a].colours |= 1 << colour
    w.bodies[b].colours |= 1 << colour
    ticket.colour, ticket.rank = colour, colour * _KINDS + ticket.kind
    ticket.batch = w.islands.batch_of[b if is_awake(w, b) else a]


@inlined
def _counting_sort(w: Arrays, count: int, by_batch: bool, starts: Table[int], size: int, result: Table[int]) -> None:
    """Sort the tickets by rank; or by batch, keeping the order of their ranks."""
    tickets = w.islands.tickets
    for key in range(size + 1):
        starts[key] = 0
    for i in range(count):
        starts[(tickets[i].batch if by_batch else tickets[i].rank) + 1] += 1
    for key in range(size):
        starts[key + 1] += starts[key]
    for i in range(count):
        at = w.islands.by_rank[i] if by_batch else i
        key = tickets[at].batch if by_batch else tickets[at].rank
        result[starts[key]] = at
        starts[key] += 1


@inlined
def _clashes(sides: Sides, lanes: int, ticket: Ticket) -> bool:
    """Whether one of a block's first lanes already moves a body of this constraint."""
    clashes = False
    for lane in range(lanes):
        for moved in (lane_of(sides, lane).write_a, lane_of(sides, lane).write_b):
            clashes |= (moved == ticket.a) | (moved == ticket.b)
    return clashes


@kernel
def _fill_blocks(w: Arrays, count: int, filled: int, blocks: Table[Any], ranks: Table[int], are_joints: bool) -> int:
    """Seat the tickets in order, after so many blocks. Returns their new number. The next colour may fill one up."""
    islands = w.islands
    _counting_sort(w, count, False, scratch(_RankStarts).places, _RANKS, islands.by_rank)
    _counting_sort(w, count, True, islands.batch_starts, islands.batch_count, islands.by_batch)
    seated = 0
    for at in range(islands.batch_count):
        batch, first, lane, colour, kind = islands.batches[at], filled, LANES, 0, 0
        while seated < count and islands.tickets[islands.by_batch[seated]].batch == at:
            ticket = islands.tickets[islands.by_batch[seated]]
            unsure = ticket.colour != colour or colour == _OVERFLOW
            if (
                lane == LANES
                or (are_joints and ticket.kind != kind)
                or (unsure and _clashes(blocks[filled - 1].sides, lane, ticket))
            ):
                ranks[filled], colour, kind = ticket.rank, ticket.colour, ticket.kind
                filled, lane, unsure = filled + 1, 0, colour == _OVERFLOW
            if unsure:
                ranks[filled - 1] = -filled  # a rank of its own
            spare = batch.part + (filled - first) // SHARED_STRETCH if batch.constraints >= TEAM_ISLAND else batch.part
            seat(w, blocks[filled - 1].sides, lane, ticket.slot, ticket.a, ticket.b, spare)
            seated, lane = seated + 1, lane + 1
        if are_joints:
            batch.first_joint, batch.end_joint = first, filled
        else:
            batch.first_contact, batch.end_contact = first, filled
    return filled


@kernel
def _clear_colours(w: Arrays) -> None:
    for i in range(w.active.body_count):
        if w.islands.upset[w.active.bodies[i]]:
            w.bodies[w.active.bodies[i]].colours = 0


@kernel
def pack_contacts(w: Arrays) -> None:
    """Within a colour those with one point come first, since a block costs as much as its busiest lane."""
    _clear_colours(w)
    solver, count, first = w.solver, w.islands.ticket_count, w.solver.contact_block_count
    for i in range(count):
        colour_constraint(w, w.islands.tickets[i])
    solver.contact_block_count = _fill_blocks(w, count, first, solver.contact_blocks, solver.contact_ranks, False)
    for i in range(first, solver.contact_block_count):
        solver.contact_blocks[i].stands = False


@kernel
def pack_joints(w: Arrays) -> None:
    solver, count, first = w.solver, 0, w.solver.joint_block_count
    if w.islands.joint_count > 0:
        _clear_colours(w)
    for slot in range(1, w.joint_count):
        if joint_is_upset(w, slot):
            joint, ticket = w.joints[slot], w.islands.tickets[count]
            ticket.slot, ticket.a, ticket.b, ticket.kind = slot, joint.a, joint.b, joint.kind
            colour_constraint(w, ticket)
            w.islands.batches[ticket.batch].arm = max(w.islands.batches[ticket.batch].arm, joint.arm)
            count += 1
    solver.joint_block_count = _fill_blocks(w, count, first, solver.joint_blocks, solver.joint_ranks, True)
