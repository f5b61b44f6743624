"""Group bodies that touch or are jointed into islands, the islands into batches, and the batches into parts."""

import math

from physics.core.bodies import depth_of, is_anisotropic, is_awake
from physics.core.events import IslandsFormed, Linked
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.islands import NEVER
from physics.core.records.joints import Joint
from physics.core.records.settings import Integrator
from physics.core.tracing import record
from physics.core.tuning import PART_WEIGHT, TEAM_ISLAND
from physics.native import inlined, kernel

_NONE = -1


@inlined
def island_of(w: Arrays, index: int) -> int:
    """Union–find, with path halving."""
    while w.bodies[index].island != index:
        body = w.bodies[index]
        body.island = w.bodies[body.island].island
        index = body.island
    return index


@kernel
def link(w: Arrays, a: int, b: int, by_joint: bool) -> None:
    """Join two bodies' islands. Something immovable joins none: two towers on one floor are separate problems."""
    if is_awake(w, a) and is_awake(w, b):
        first, second = island_of(w, a), island_of(w, b)
        w.bodies[max(first, second)].island = min(first, second)
        record(w, Linked(a, b, by_joint, first, second))
    else:
        w.bodies[a].grounded = w.bodies[b].grounded = True
        record(w, Linked(a, b, by_joint, 0, 0))
    w.islands.constraints[b if is_awake(w, b) else a] += 1


@inlined
def joint_is_awake(w: Arrays, slot: int) -> bool:
    joint = w.joints[slot]
    return joint.active and (is_awake(w, joint.a) or is_awake(w, joint.b))


@inlined
def joint_is_upset(w: Arrays, slot: int) -> bool:
    return (w.islands.upset[w.joints[slot].a] or w.islands.upset[w.joints[slot].b]) and joint_is_awake(w, slot)


@inlined
def is_loose(joint: Joint) -> bool:
    """Whether it is nothing but a spring."""
    return joint.spans and joint.stiffness > 0.0


@kernel
def find_islands(w: Arrays) -> None:
    """Among the upset bodies. Each one's `island` becomes the lowest-numbered member, which counts the constraints."""
    islands, active = w.islands, w.active.bodies
    for i in range(w.active.body_count):
        if islands.upset[active[i]]:
            body = w.bodies[active[i]]
            body.island, body.gripped, body.grounded = active[i], False, False
            islands.constraints[active[i]] = 0
    for i in range(islands.ticket_count):
        ticket = islands.tickets[i]
        link(w, ticket.a, ticket.b, False)
        if ticket.grips:
            w.bodies[ticket.a].gripped = w.bodies[ticket.b].gripped = True
    islands.joint_count = islands.count = 0
    for slot in range(1, w.joint_count):
        islands.joint_count += joint_is_awake(w, slot)
        if joint_is_upset(w, slot):
            link(w, w.joints[slot].a, w.joints[slot].b, True)
    for i in range(w.active.body_count):
        index = active[i]
        root = w.bodies[index].island = island_of(w, index)
        if root == index:
            islands.count += is_awake(w, index)
        elif islands.upset[index]:
            islands.constraints[root] += islands.constraints[index]
            w.bodies[root].grounded |= w.bodies[index].grounded
    record(w, IslandsFormed(islands.count, w.pairs.touching_count, islands.joint_count))


@kernel
def _new_batch(w: Arrays, constraints: int) -> int:
    batch = w.islands.batches[w.islands.batch_count]
    batch.constraints, batch.end_body, batch.passes, batch.arm = constraints, 0, 0, 0.0
    batch.size, batch.lopsided, batch.mass, batch.lightest, batch.heaviest = math.inf, False, 0.0, math.inf, 0.0
    batch.stated_at, batch.gaping = NEVER, False
    w.islands.batch_count += 1
    return w.islands.batch_count - 1


@kernel
def form_batches(w: Arrays) -> None:
    """Each island is a batch, except that bodies in free flight share one."""
    islands, active = w.islands, w.active.bodies
    islands.batch_count, flying = 0, _NONE
    for i in range(w.active.body_count):
        index, root = active[i], w.bodies[active[i]].island
        if i > 0 and depth_of(w, index) != depth_of(w, active[i - 1]):
            flying = _NONE
        if root == index:
            if islands.constraints[root] > 0:
                islands.batch_of[root] = _new_batch(w, islands.constraints[root])
            else:
                if flying == _NONE or islands.batches[flying].end_body >= PART_WEIGHT:
                    flying = _new_batch(w, 0)
                islands.batch_of[root] = flying
        islands.batch_of[index] = islands.batch_of[root]
        batch = islands.batches[islands.batch_of[index]]
        body = w.bodies[index]
        batch.end_body, batch.size, batch.mass = batch.end_body + 1, min(batch.size, body.size), batch.mass + body.mass
        batch.lightest, batch.heaviest = min(batch.lightest, body.mass), max(batch.heaviest, body.mass)
        batch.looped = batch.constraints >= batch.end_body + w.bodies[root].grounded  # the ground is one more body
        batch.lopsided |= (
            is_anisotropic(body) or body.jointed or body.walker or (w.script.burning and body.first_push > 0)
        )
    _list_members(w)


@kernel
def _list_members(w: Arrays) -> None:
    """A counting sort: each batch's `end_body` comes in as its number of members."""
    islands, listed = w.islands, 0
    for at in range(islands.batch_count):
        batch = islands.batches[at]
        batch.first_body, batch.end_body, listed = listed, listed, listed + batch.end_body
    for i in range(w.active.body_count):
        batch = islands.batches[islands.batch_of[w.active.bodies[i]]]
        islands.members[batch.end_body] = w.active.bodies[i]
        batch.end_body += 1


@kernel
def divide(w: Arrays) -> None:
    """Split the batches into parts, each of which can go through a whole substep by itself, on any thread.

    A trace reads best undivided, bodies that attract must all have moved, and so must the driven side of a joint.
    A textbook integrator samples all the bodies together.
    """
    islands, whole = w.islands, w.trace.on or w.settings.gravitation > 0.0 or w.settings.integrator != Integrator.VERLET
    for slot in range(1, w.joint_count):
        whole |= min(w.bodies[w.joints[slot].a].mode, w.bodies[w.joints[slot].b].mode) == Mode.DRIVEN
    islands.part_count, islands.large_count, weight, last_depth = 0, 0, 0, _NONE
    for at in range(islands.batch_count):
        batch = islands.batches[at]
        depth = depth_of(w, islands.members[batch.first_body])
        if depth != last_depth or (weight >= PART_WEIGHT and not whole):
            islands.part_starts[islands.part_count], weight = at, 0
            islands.part_count += 1
        last_depth, batch.part = depth, islands.part_count - 1
        listed = islands.large_count > 0 and islands.large[islands.large_count - 1] == batch.part
        if batch.constraints >= TEAM_ISLAND and not listed:
            islands.large[islands.large_count] = batch.part
            islands.large_count += 1
        weight += batch.constraints + batch.end_body - batch.first_body
    islands.part_starts[islands.part_count] = islands.batch_count
