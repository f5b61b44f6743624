"""Which bodies a textbook integrator moves. None can hold a contact or a rigid joint, so those stay with Verlet."""

from physics.core.bodies import has_arrived, is_awake, takes_slice
from physics.core.events import Exempted
from physics.core.records.arrays import Arrays
from physics.core.records.checks import Fault
from physics.core.records.islands import Batch
from physics.core.records.settings import Integrator
from physics.core.tracing import record
from physics.dynamics.checks import find
from physics.dynamics.islands import is_loose
from physics.native import LANES, inlined, kernel, lane_of, rarely


@inlined
def is_plain(w: Arrays, index: int) -> bool:
    return rarely(w.settings.integrator != Integrator.VERLET) and w.paces[index].plain


@inlined
def samples_pull(w: Arrays, index: int) -> bool:
    """RK4 adds up gravitation's work from its own samples. The slice's two ends would err by far more than it does."""
    return rarely(w.settings.integrator == Integrator.RK4) and w.paces[index].plain


@kernel
def _has_only_springs(w: Arrays, batch: Batch) -> bool:
    only = batch.end_contact == batch.first_contact
    for at in range(batch.first_joint, batch.end_joint):
        for lane in range(LANES):
            slot = lane_of(w.solver.joint_blocks[at], lane).sides.slot
            joint = w.joints[slot]
            only &= slot == 0 or (
                is_loose(joint) and not (joint.slackens or joint.program > 0 or joint.breaks_at > 0.0)
            )
    return only


@kernel
def choose_plain(w: Arrays, batch: Batch) -> None:
    """For the bodies that are about to start a slice. A frame's inertial forces also need Verlet's two kicks."""
    only_springs = _has_only_springs(w, batch)
    for i in range(batch.first_body, batch.end_body):
        index = w.islands.members[i]
        if has_arrived(w, index):
            free = is_awake(w, index) and not w.bodies[index].walker
            w.paces[index].plain = free and only_springs and not w.spaces[w.bodies[index].space].inertial
            if free and not w.paces[index].plain:
                record(w, Exempted(index))
                find(w, index, Fault.INTEGRATOR.value)


@inlined
def is_sprung(w: Arrays, batch: Batch) -> bool:
    """Whether it is an island of springs whose slice a textbook integrator is taking now."""
    return is_plain(w, w.islands.members[batch.first_body]) and takes_slice(w, batch)
