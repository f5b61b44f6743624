"""The solve before the drift looks ahead, to where the drift's arcs will leave the anchors and the contact points."""

from physics.core.bodies import kinetic_energy
from physics.core.events import AimedStraight
from physics.core.records.arrays import Arrays
from physics.core.records.direct import Workspace
from physics.core.records.islands import Batch
from physics.core.tracing import record
from physics.core.tuning import LOOKS_AHEAD, MOST_BENDING, NOTICED_TURN
from physics.dynamics.contacts.blocks import expect_contacts
from physics.dynamics.contacts.turning import aim_contacts_ahead, aim_contacts_straight, bending_of_contacts
from physics.dynamics.joints.aims import aim_joints, aim_joints_straight, bending_of_joints
from physics.dynamics.passes import iterate
from physics.dynamics.spin import Company, fill_company, foresee_turn
from physics.dynamics.team import share_bodies, share_contacts, share_joints
from physics.native import entry_of, inlined, job, kernel, scratch, spread, total


@inlined
def follows_contacts(batch: Batch) -> bool:
    return batch.turning > NOTICED_TURN and not batch.hurried


@inlined
def _followed(batch: Batch) -> range:
    return range(batch.first_contact, batch.end_contact if follows_contacts(batch) else batch.first_contact)


@job
def _foresee_turns(w: Arrays, batch: Batch, first: int, end: int, followed: bool) -> float:
    company = scratch(Company)
    while first < end:
        first = fill_company(w, company, first, end, not followed)
        if company.count > 0:
            foresee_turn(w.bodies[company.index], w.motions[company.index].angular, w.clock.h, batch.rushed)
    return 0.0


@job
def _aim_joints(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    for i in range(first, end):
        aim_joints(w, w.solver.joint_blocks[i])
    return 0.0


@job
def _aim_contacts(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    for i in range(first, end):
        expect_contacts(w, w.solver.contact_blocks[min(i + 1, end - 1)])
        aim_contacts_ahead(w, w.solver.contact_blocks[i])
    return 0.0


@kernel
def look_ahead(w: Arrays, batch: Batch) -> None:
    """Aim each row from the present velocities."""
    share_bodies(w, entry_of(_foresee_turns), batch, follows_contacts(batch))
    share_joints(w, entry_of(_aim_joints), batch, False)
    if follows_contacts(batch):
        share_contacts(w, entry_of(_aim_contacts), batch, False)


@kernel
def _has_run_away(w: Arrays, batch: Batch) -> bool:
    """Bending a path takes work, ½·λ·target, which the solve after the drift takes back. That holds while it is small.

    A sudden pull can make it large: more spin then calls for more bending, and that gives more spin.
    """
    bending, energy = spread(0.0), 0.0
    for i in range(batch.first_joint, batch.end_joint):
        bending += bending_of_joints(w.solver.joint_blocks[i])
    for i in _followed(batch):
        bending += bending_of_contacts(w, w.solver.contact_blocks[i])
    for i in range(batch.first_body, batch.end_body):
        energy += kinetic_energy(w.bodies[w.islands.members[i]], w.motions[w.islands.members[i]])
        if total(bending) <= MOST_BENDING * energy:
            return False
    record(w, AimedStraight(total(bending), energy))
    return True


@kernel
def aim_straight(w: Arrays, batch: Batch) -> None:
    for i in range(batch.first_joint, batch.end_joint):
        aim_joints_straight(w, w.solver.joint_blocks[i])
    for i in _followed(batch):
        aim_contacts_straight(w, w.solver.contact_blocks[i])


@kernel
def solve_ahead(w: Arrays, batch: Batch, number: int, room: Workspace) -> None:
    """The passes change the velocities, and so the aims. Go round until they stand."""
    if batch.gaping:  # the rows of open joints don't foretell their arcs
        record(w, AimedStraight(0.0, 0.0))
        aim_straight(w, batch)
        batch.passes = iterate(w, batch, number, False, room)
        return
    for _ in range(LOOKS_AHEAD):
        look_ahead(w, batch)
        passes = iterate(w, batch, number, False, room)
        batch.passes += passes
        if _has_run_away(w, batch):
            aim_straight(w, batch)
            batch.passes += iterate(w, batch, number, False, room)
            return
        if passes == 1 or not 0.0 < batch.tolerance < batch.enough:
            return
