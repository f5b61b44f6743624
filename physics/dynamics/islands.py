"""Group bodies that touch or are jointed into islands, and pack their constraints into blocks for the solver."""

from typing import Annotated, Any

from physics.core.bodies import depth_of
from physics.core.layout import Arrays, Mode, Sides
from physics.core.tuning import CROWD, MAX_THREADS, PART_WEIGHT, SMALL_ISLAND
from physics.native import LANES, Inline, Table, inlined, kernel, lane_of, scratch, struct

# A constraint is sorted as one number: batch, then colour, then whether it has several points, then slot.
_SLOT_BITS, _CLASS_BITS = 30, 7
_SLOT_MASK = (1 << _SLOT_BITS) - 1
_COLOURS = 62  # constraints that find none free get a block each
SPARE_ROWS = 4  # of motions for each thread, which keeps them on separate cache lines


@struct
class _Classes:
    starts: Annotated[Table[int], Inline((1 << _CLASS_BITS) + 1)]


@inlined
def _is_awake(w: Arrays, index: int) -> bool:
    return w.bodies[index].mode == Mode.AWAKE


@inlined
def island_of(w: Arrays, index: int) -> int:
    """Union–find, with path halving."""
    while w.bodies[index].island != index:
        body = w.bodies[index]
        body.island = w.bodies[body.island].island
        index = body.island
    return index


@kernel
def link(w: Arrays, a: int, b: int) -> None:
    """Join two bodies' islands. Something immovable joins none: two towers on one floor are separate problems."""
    if _is_awake(w, a) and _is_awake(w, b):
        first, second = island_of(w, a), island_of(w, b)
        w.bodies[max(first, second)].island = min(first, second)
    else:
        w.bodies[a].grounded = w.bodies[b].grounded = True
    w.tallies[b if _is_awake(w, b) else a] += 1


@inlined
def joint_is_awake(w: Arrays, slot: int) -> bool:
    joint = w.joints[slot]
    return joint.active and (_is_awake(w, joint.a) or _is_awake(w, joint.b))


@kernel
def find_islands(w: Arrays) -> None:
    """Leaves in `tallies` the number of constraints of each island, at its root."""
    for i in range(w.active_count):
        body = w.bodies[w.active[i]]
        body.island, body.gripped, body.grounded = w.active[i], False, False
        w.tallies[w.active[i]] = 0
    for i in range(w.touching_count):
        manifold = w.manifolds[w.touching[i]]
        link(w, manifold.a, manifold.b)
        if manifold.friction > 0.0:
            w.bodies[manifold.a].gripped = w.bodies[manifold.b].gripped = True
    w.awake_joint_count = w.island_count = 0
    for slot in range(1, w.joint_count):
        if joint_is_awake(w, slot):
            link(w, w.joints[slot].a, w.joints[slot].b)
            w.awake_joint_count += 1
    for i in range(w.active_count):
        index = w.active[i]
        root = w.bodies[index].island = island_of(w, index)
        if root != index:
            w.tallies[root] += w.tallies[index]
            w.bodies[root].grounded |= w.bodies[index].grounded
        elif _is_awake(w, index):
            w.island_count += 1


@kernel
def _batch_with_room(w: Arrays, at: int, full: bool) -> int:
    if at >= 0 and not full:
        return at
    batch = w.batches[w.batch_count]
    batch.constraints = batch.end_body = batch.passes = 0
    w.batch_count += 1
    return w.batch_count - 1


@kernel
def _form_batches(w: Arrays) -> None:
    """Replaces each body's tally by its batch, and lists the members of each batch."""
    w.crowded, w.batch_count = w.touching_count + w.awake_joint_count > CROWD, 0
    shared = flying = -1
    for i in range(w.active_count):
        index = w.active[i]
        root = w.bodies[index].island
        if i > 0 and depth_of(w, index) != depth_of(w, w.active[i - 1]):
            shared = flying = -1
        if root == index:
            constraints = w.tallies[root]
            if constraints == 0:
                at = flying = _batch_with_room(w, flying, flying >= 0 and w.batches[flying].end_body >= PART_WEIGHT)
            elif w.crowded and constraints < SMALL_ISLAND:
                at = shared = _batch_with_room(
                    w, shared, shared >= 0 and w.batches[shared].constraints >= 4 * SMALL_ISLAND
                )
            else:
                at = _batch_with_room(w, -1, True)
            w.batches[at].constraints += constraints
            w.tallies[root] = at
        w.tallies[index] = w.tallies[root]
        w.batches[w.tallies[index]].end_body += 1
    bodies = 0
    for at in range(w.batch_count):
        batch = w.batches[at]
        batch.first_body, batch.end_body, bodies = bodies, bodies, bodies + batch.end_body
    for i in range(w.active_count):
        batch = w.batches[w.tallies[w.active[i]]]
        w.members[batch.end_body] = w.active[i]
        batch.end_body += 1


@kernel
def divide(w: Arrays) -> None:
    """Split the batches into parts, each of which can go through a whole substep by itself, on any thread.

    A trace reads best undivided, and a joint must see its driven side move at the right moment.
    """
    whole = w.tracing
    for slot in range(1, w.joint_count):
        whole |= min(w.bodies[w.joints[slot].a].mode, w.bodies[w.joints[slot].b].mode) == Mode.DRIVEN
    w.part_count, weight, last_depth = 0, 0, -1
    for at in range(w.batch_count):
        batch, depth = w.batches[at], depth_of(w, w.members[w.batches[at].first_body])
        if depth != last_depth or (weight >= PART_WEIGHT and not whole):
            w.part_starts[w.part_count], weight = at, 0
            w.part_count += 1
        last_depth = depth
        batch.part, weight = w.part_count - 1, weight + batch.constraints + batch.end_body - batch.first_body
    w.part_starts[w.part_count] = w.batch_count


@kernel
def _ticket(w: Arrays, a: int, b: int, slot: int, several: bool) -> int:
    """Give a constraint the first colour that neither of its moving bodies has used."""
    used = (w.bodies[a].colours if _is_awake(w, a) else 0) | (w.bodies[b].colours if _is_awake(w, b) else 0)
    colour = 0
    while colour < _COLOURS and used >> colour & 1:
        colour += 1
    w.bodies[a].colours |= 1 << colour
    w.bodies[b].colours |= 1 << colour
    return (w.tallies[b if _is_awake(w, b) else a] << _CLASS_BITS | 2 * colour + several) << _SLOT_BITS | slot


@kernel
def _counting_sort(
    w: Arrays, source: int, target: int, count: int, shift: int, mask: int, starts: Table[int], size: int
) -> None:
    """Stably, between two stretches of `queue`, by one field of the tickets."""
    for i in range(size + 1):
        starts[i] = 0
    for i in range(count):
        starts[(w.queue[source + i] >> shift & mask) + 1] += 1
    for i in range(size):
        starts[i + 1] += starts[i]
    for i in range(count):
        field = w.queue[source + i] >> shift & mask
        w.queue[target + starts[field]] = w.queue[source + i]
        starts[field] += 1


@kernel
def seat(w: Arrays, sides: Sides, lane: int, slot: int, a: int, b: int, part: int) -> None:
    """Put a constraint in a block's lane. Taking lane 0 blanks the others."""
    spare = w.body_count + SPARE_ROWS * (part % MAX_THREADS + 1)
    if lane == 0:
        sides.slot = sides.a = sides.b = 0
        sides.write_a = sides.write_b = spare
    row = lane_of(sides, lane)
    row.slot, row.a, row.b = slot, a, b
    row.write_a, row.write_b = a if _is_awake(w, a) else spare, b if _is_awake(w, b) else spare


@kernel
def _fill_blocks(w: Arrays, count: int, constraints: Table[Any], blocks: Table[Any], are_joints: bool) -> int:
    """Constraints of one colour share no moving body, so any of them can be solved side by side."""
    classes = 1 << _CLASS_BITS
    _counting_sort(w, 0, count, count, _SLOT_BITS, classes - 1, scratch(_Classes).starts, classes)
    _counting_sort(w, count, 0, count, _SLOT_BITS + _CLASS_BITS, -1, w.batch_starts, w.batch_count)
    filled = i = 0
    for at in range(w.batch_count):
        batch, first, lane, last_colour = w.batches[at], filled, LANES, -1
        while i < count and w.queue[i] >> _SLOT_BITS + _CLASS_BITS == at:
            slot, colour = w.queue[i] & _SLOT_MASK, (w.queue[i] >> _SLOT_BITS & classes - 1) // 2
            if lane == LANES or colour != last_colour or colour == _COLOURS:
                filled, lane = filled + 1, 0
            seat(w, blocks[filled - 1].sides, lane, slot, constraints[slot].a, constraints[slot].b, batch.part)
            i, lane, last_colour = i + 1, lane + 1, colour
        if are_joints:
            batch.first_joint, batch.end_joint = first, filled
        else:
            batch.first_contact, batch.end_contact = first, filled
    return filled


@kernel
def _clear_colours(w: Arrays) -> None:
    for i in range(w.active_count):
        w.bodies[w.active[i]].colours = 0


@kernel
def pack(w: Arrays) -> None:
    """The result depends only on which constraints there are, so a restored world packs as the original did."""
    find_islands(w)
    _form_batches(w)
    divide(w)
    _clear_colours(w)
    for i in range(w.touching_count):
        manifold = w.manifolds[w.touching[i]]
        w.queue[i] = _ticket(w, manifold.a, manifold.b, w.touching[i], manifold.count > 1)
    w.contact_block_count = _fill_blocks(w, w.touching_count, w.manifolds, w.contact_blocks, False)
    _clear_colours(w)
    count = 0
    for slot in range(1, w.joint_count):
        if joint_is_awake(w, slot):
            w.queue[count] = _ticket(w, w.joints[slot].a, w.joints[slot].b, slot, False)
            count += 1
    w.joint_block_count = _fill_blocks(w, count, w.joints, w.joint_blocks, True)
    w.repack = False
