"""Forming islands and packing their constraints into blocks, again whenever a contact begins or ends.

Only the islands that it *upsets* are taken apart. They get new blocks after all the others, which stand as they are.
An island's blocks depend only on which constraints it has, so a restored world packs as the original did.
"""

from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.tracing import tracing
from physics.core.tuning import FAST_ARM, SPARE_BLOCKS, UNEVEN
from physics.dynamics.colouring import pack_contacts, pack_joints
from physics.dynamics.islands import divide, find_islands, form_batches
from physics.dynamics.joints.trees import order_tree
from physics.native import inlined, kernel


@inlined
def _root_of(w: Arrays, batch: Batch) -> int:
    return w.islands.members[batch.first_body]


@kernel
def _is_mostly_upset(w: Arrays) -> bool:
    """Then it is quicker to start afresh. Sparing the rest has its own cost, for each body."""
    balance = w.active.body_count // 2
    for at in range(w.islands.batch_count):
        batch = w.islands.batches[at]
        balance += batch.constraints if w.islands.upset[_root_of(w, batch)] else -batch.constraints
    return balance >= 0


@kernel
def _upset_all(w: Arrays) -> None:
    islands = w.islands
    for index in range(w.body_count):
        islands.upset[index] = False
    for i in range(w.active.body_count):
        islands.upset[w.active.bodies[i]] = True
    islands.ticket_count = w.pairs.touching_count
    w.solver.contact_block_count = w.solver.joint_block_count = islands.limb_count = 0


@kernel
def _park_the_rest(w: Arrays) -> bool:
    """Spread the marks to whole islands, and set the others aside. False if the new blocks might find no room."""
    islands, solver, joints, contacts = w.islands, w.solver, 0, 0
    for i in range(w.active.body_count):
        islands.upset[w.active.bodies[i]] = islands.upset[w.bodies[w.active.bodies[i]].island]
    for slot in range(1, w.joint_count):
        joints += islands.upset[w.joints[slot].a] | islands.upset[w.joints[slot].b]
    for i in range(w.pairs.touching_count):
        contacts += islands.upset[islands.tickets[i].a] | islands.upset[islands.tickets[i].b]
    if (
        solver.contact_block_count + solver.joint_block_count > islands.most_blocks
        or solver.contact_block_count + contacts > w.pairs.capacity
        or max(solver.joint_block_count, islands.limb_count) + joints > solver.joint_capacity
    ):
        return False
    for at in range(islands.batch_count):
        islands.parked[_root_of(w, islands.batches[at])] = islands.batches[at]
    islands.ticket_count = 0
    for i in range(w.pairs.touching_count):
        if islands.upset[islands.tickets[i].a] | islands.upset[islands.tickets[i].b]:
            islands.tickets[islands.ticket_count] = islands.tickets[i]
            islands.ticket_count += 1
    return True


@inlined
def _take_back(batch: Batch, parked: Batch) -> None:
    batch.first_contact, batch.end_contact = parked.first_contact, parked.end_contact
    batch.first_joint, batch.end_joint = parked.first_joint, parked.end_joint
    batch.first_limb, batch.end_limb, batch.arm = parked.first_limb, parked.end_limb, parked.arm
    batch.stated_at, batch.factored = parked.stated_at, parked.factored


@kernel
def pack(w: Arrays) -> None:
    islands = w.islands
    whole = w.flags.repack or tracing(w) or _is_mostly_upset(w) or not _park_the_rest(w)
    if whole:
        _upset_all(w)
    find_islands(w)
    form_batches(w)
    divide(w)
    pack_contacts(w)
    pack_joints(w)
    for at in range(islands.batch_count):
        batch = islands.batches[at]
        if batch.constraints > 0 and not islands.upset[_root_of(w, batch)]:
            _take_back(batch, islands.parked[_root_of(w, batch)])
        else:
            order_tree(w, batch, islands.limb_count)
            islands.limb_count = batch.end_limb
        delicate = batch.heaviest > UNEVEN * batch.lightest or batch.arm > FAST_ARM * batch.size
        batch.hurried = w.settings.fast and not (delicate and batch.end_joint > batch.first_joint)
    for i in range(w.active.body_count):
        islands.upset[w.active.bodies[i]] = False
    if whole:
        islands.most_blocks = int((w.solver.contact_block_count + w.solver.joint_block_count) * (1.0 + SPARE_BLOCKS))
    w.flags.repack = w.flags.upset = False
