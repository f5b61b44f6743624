"""Making entries in the ledger."""

from physics.core.records.arrays import Arrays
from physics.core.records.ledger import Entry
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
def book(w: Arrays, account: int, joules: float) -> None:
    """Work done on the bodies: negative for a loss."""
    w.ledger.work[account] += joules
