"""An island's coming impacts, in a binary heap with the earliest on top. Ties go by the pairs' keys.

A contact whose moment changes is entered again, and its old entry is thrown away when it comes to the top.
"""

import math

from physics.collision.broad.pairs import pair_key
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.solver import Coming
from physics.native import LANES, inlined, kernel, lane_of


@inlined
def _precedes(first: Coming, second: Coming) -> bool:
    return first.time < second.time or (first.time == second.time and first.key < second.key)


@kernel
def expect_impact(w: Arrays, slot: int) -> None:
    """Enter a contact at its `impact_time`, if it has one."""
    manifold, heap, at = w.manifolds[slot], w.impacts.queue, w.impacts.queue_count
    if manifold.impact_time < math.inf:
        new = Coming(manifold.impact_time, pair_key(manifold.shape_a, manifold.shape_b) + manifold.patch, slot)
        while at > 0 and _precedes(new, heap[(at - 1) // 2]):
            heap[at], at = heap[(at - 1) // 2], (at - 1) // 2
        heap[at] = new
        w.impacts.queue_count += 1


@kernel
def _drop_top(w: Arrays) -> None:
    w.impacts.queue_count -= 1
    heap, count, at = w.impacts.queue, w.impacts.queue_count, 0
    while 2 * at + 1 < count:
        child = 2 * at + 2 if 2 * at + 2 < count and _precedes(heap[2 * at + 2], heap[2 * at + 1]) else 2 * at + 1
        if not _precedes(heap[child], heap[count]):
            break
        heap[at], at = heap[child], child
    heap[at] = heap[count]


@kernel
def queue_impacts(w: Arrays, island: Batch) -> None:
    """Afresh, from each contact's `impact_time`."""
    w.impacts.queue_count = 0
    for at in range(island.first_contact, island.end_contact):
        for lane in range(LANES):
            expect_impact(w, lane_of(w.solver.contact_blocks[at], lane).sides.slot)


@kernel
def next_impact(w: Arrays, island: Batch) -> int:
    """The slot of the contact that bounces first, or 0. It leaves room for each contact to be entered twice more."""
    if w.impacts.queue_count > 2 * w.pairs.touching_count:
        queue_impacts(w, island)
    while w.impacts.queue_count > 0:
        top = w.impacts.queue[0]
        if w.manifolds[top.slot].impact_time == top.time:
            return top.slot
        _drop_top(w)
    return 0
