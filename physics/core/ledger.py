"""Making entries in the ledger."""

from physics.core.records.arrays import Arrays
from physics.core.records.ledger import ON_A, ON_B, Entry
from physics.core.records.motion import Motion
from physics.core.vectors import Vec3
from physics.native import inlined


@inlined
def enter(w: Arrays, entry: Entry, impulse: Vec3, moment: Vec3) -> None:
    if entry.step == w.ledger.step:
        impulse, moment = entry.impulse + impulse, entry.moment + moment
    entry.step, entry.impulse, entry.moment = w.ledger.step, impulse, moment


@inlined
def contact_entry(w: Arrays, slot: int, kind: int) -> Entry:
    return w.ledger.contacts[2 * slot + kind]


@inlined
def joint_entry(w: Arrays, slot: int, side: int) -> Entry:
    return w.ledger.joints[2 * slot + side]


@inlined
def enter_joint(w: Arrays, slot: int, on_a: Motion, on_b: Motion) -> None:
    enter(w, joint_entry(w, slot, ON_A), on_a.linear, on_a.angular)
    enter(w, joint_entry(w, slot, ON_B), on_b.linear, on_b.angular)


@inlined
def book(w: Arrays, account: int, joules: float) -> None:
    """Work done on the bodies: negative for a loss."""
    w.ledger.work[account] += joules


@inlined
def note_work(w: Arrays, index: int, account: int, joules: float) -> None:
    """Work done within a slice. It is booked when the slice of this body's island ends."""
    if w.ledger.metered:
        w.ledger.balances[index].work[account] += joules


@inlined
def enter_contact(w: Arrays, entry: Entry, impulse: Vec3, moment: Vec3, counter_moment: Vec3) -> None:
    entry.counter_moment = entry.counter_moment + counter_moment if entry.step == w.ledger.step else counter_moment
    enter(w, entry, impulse, moment)
