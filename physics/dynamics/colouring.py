"""Pack each batch's constraints into blocks, by greedy graph colouring.

Constraints of one colour share no moving body, so any of them can be solved side by side, each in a lane of a block.
"""

from typing import Annotated, Any

from physics.core.bodies import is_awake
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Ticket
from physics.core.tuning import FAST_ARM, SHARED_STRETCH, TEAM_ISLAND, UNEVEN
from physics.dynamics.islands import divide, find_islands, form_batches, joint_is_awake
from physics.dynamics.joints.kinds import KINDS as JOINTS
from physics.dynamics.joints.trees import order_tree
from physics.dynamics.sides import seat
from physics.native import LANES, Inline, Table, inlined, kernel, lowest_clear_bit, scratch, struct

_OVERFLOW = 62  # a body's colours are the bits of one number; a constraint that finds none free gets a block to itself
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


@kernel
def _fill_blocks(w: Arrays, count: int, blocks: Table[Any], ranks: Table[int], are_joints: bool) -> int:
    """Seat the tickets in order, with a new block for each colour or kind of joint. Returns the number of blocks."""
    islands = w.islands
    _counting_sort(w, count, False, scratch(_RankStarts).places, _RANKS, islands.by_rank)
    _counting_sort(w, count, True, islands.batch_starts, islands.batch_count, islands.by_batch)
    filled = seated = 0
    for at in range(islands.batch_count):
        batch, first, lane, last_group = islands.batches[at], filled, LANES, -1
        while seated < count and islands.tickets[islands.by_batch[seated]].batch == at:
            ticket = islands.tickets[islands.by_batch[seated]]
            group = ticket.rank if are_joints else ticket.colour
            if lane == LANES or group != last_group or ticket.colour == _OVERFLOW:
                ranks[filled] = -filled if ticket.colour == _OVERFLOW else ticket.rank
                filled, lane = filled + 1, 0
            spare = batch.part + (filled - first) // SHARED_STRETCH if batch.constraints >= TEAM_ISLAND else batch.part
            seat(w, blocks[filled - 1].sides, lane, ticket.slot, ticket.a, ticket.b, spare)
            seated, lane, last_group = seated + 1, lane + 1, group
        if are_joints:
            batch.first_joint, batch.end_joint = first, filled
        else:
            batch.first_contact, batch.end_contact = first, filled
    return filled


@kernel
def _clear_colours(w: Arrays) -> None:
    for i in range(w.active.body_count):
        w.bodies[w.active.bodies[i]].colours = 0


@kernel
def _pack_contacts(w: Arrays) -> None:
    """Within a colour those with one point come first, since a block costs as much as its busiest lane."""
    _clear_colours(w)
    count = w.pairs.touching_count
    for i in range(count):
        colour_constraint(w, w.islands.tickets[i])
    solver = w.solver
    solver.contact_block_count = _fill_blocks(w, count, solver.contact_blocks, solver.contact_ranks, False)
    for i in range(w.solver.contact_block_count):
        w.solver.contact_blocks[i].stands = False


@kernel
def _pack_joints(w: Arrays) -> None:
    _clear_colours(w)
    count = 0
    for slot in range(1, w.joint_count):
        if joint_is_awake(w, slot):
            joint, ticket = w.joints[slot], w.islands.tickets[count]
            ticket.slot, ticket.a, ticket.b, ticket.kind = slot, joint.a, joint.b, joint.kind
            colour_constraint(w, ticket)
            w.islands.batches[ticket.batch].arm = max(w.islands.batches[ticket.batch].arm, joint.arm)
            count += 1
    w.solver.joint_block_count = _fill_blocks(w, count, w.solver.joint_blocks, w.solver.joint_ranks, True)


@kernel
def pack(w: Arrays) -> None:
    """The result depends only on which constraints there are, so a restored world packs as the original did."""
    find_islands(w)
    form_batches(w)
    divide(w)
    _pack_contacts(w)
    _pack_joints(w)
    limbs = 0
    for at in range(w.islands.batch_count):
        batch = w.islands.batches[at]
        order_tree(w, batch, limbs)
        limbs = batch.end_limb
        delicate = batch.heaviest > UNEVEN * batch.lightest or batch.arm > FAST_ARM * batch.size
        batch.hurried = w.settings.fast and not (delicate and batch.end_joint > batch.first_joint)
    w.flags.repack = False
