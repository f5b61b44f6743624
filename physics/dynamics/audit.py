"""At the end of each slice, an island's change of energy is set against the work that was done on it.

What the work doesn't explain is *stray*. It goes under no bar, so it shows in the total, and `checks` warns of it.
"""

from physics.core.bodies import batches_in, is_awake, is_due, kinetic_energy
from physics.core.ledger import book
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.checks import Fault
from physics.core.records.ledger import Account
from physics.core.tuning import JAMMED
from physics.core.vectors import TINY, ZERO, Vec3, dot
from physics.native import inlined, kernel


@inlined
def gravity_on(w: Arrays, body: Body) -> Vec3:
    return w.spaces[body.space].gravity if body.falls and body.mode == Mode.AWAKE else ZERO


@inlined
def _height_energy(w: Arrays, body: Body) -> float:
    """Counted from where it began the step, so that no digits are lost far from the origin."""
    return -body.mass * dot(gravity_on(w, body), body.position - body.last_position)


@kernel
def open_account(w: Arrays, index: int) -> None:
    """As a body's slice begins."""
    body, balance = w.bodies[index], w.ledger.balances[index]
    kinetic = kinetic_energy(body, w.motions[index])
    balance.energy, balance.peak = kinetic + _height_energy(w, body), max(balance.peak, kinetic)


@kernel
def _take_work(w: Arrays, first: int, end: int, account: int) -> float:
    joules = 0.0
    for i in range(first, end):
        work = w.ledger.balances[w.islands.members[i]].work
        joules, work[account] = joules + work[account], 0.0
    return joules


@kernel
def _book_losses(w: Arrays, first: int, end: int, owed: float, held: float) -> tuple[float, float]:
    """A loss never shrinks: a gain is set against the other losses, or kept back against later ones.

    Joints share in a contact's blow, so their work `held` counts as impact when the contacts' is about as great.
    Returns the work booked, and what is still kept back.
    """
    friction, drag = _take_work(w, first, end, Account.FRICTION.value), _take_work(w, first, end, Account.DRAG.value)
    impact = _take_work(w, first, end, Account.IMPACT.value)
    if abs(held) <= JAMMED * (abs(friction) + abs(impact)):
        impact += held
    net = friction + drag + impact + owed
    if not net < 0.0:
        return 0.0, net
    share = net / (min(friction, 0.0) + min(drag, 0.0) + min(impact, 0.0))
    book(w, Account.FRICTION.value, min(friction, 0.0) * share)
    book(w, Account.DRAG.value, min(drag, 0.0) * share)
    book(w, Account.IMPACT.value, min(impact, 0.0) * share)
    return net, 0.0


@kernel
def _close(w: Arrays, first: int, end: int, gaping: bool) -> None:
    """Stray energy is shared as the peaks are, so each body takes a fair part with it if the island breaks up.

    While joints that an edit opened are closing, it is part of that edit's work instead, until they are found
    not to close.
    """
    gained, stray, owed, held, peaks, whole = 0.0, 0.0, 0.0, 0.0, 0.0, True
    for i in range(first, end):
        index = w.islands.members[i]
        body, balance = w.bodies[index], w.ledger.balances[index]
        kinetic = kinetic_energy(body, w.motions[index])
        gained, stray = gained + kinetic + _height_energy(w, body) - balance.energy, stray + balance.stray
        balance.peak, held, balance.held = max(balance.peak, kinetic), held + balance.held, 0.0
        owed, peaks, whole = owed + balance.owed, peaks + balance.peak, whole and is_awake(w, index)
    put_in, (lost, owed) = _take_work(w, first, end, Account.PUT_IN.value), _book_losses(w, first, end, owed, held)
    unexplained = gained - put_in - lost - _take_work(w, first, end, Account.STORED.value)
    book(w, Account.PUT_IN.value, put_in + unexplained if gaping else put_in)
    stray += 0.0 if gaping else unexplained
    for i in range(first, end if whole else first):  # a frozen body has its own warning
        balance = w.ledger.balances[w.islands.members[i]]
        share = (balance.peak + TINY) / (peaks + TINY * (end - first))
        balance.stray, balance.owed = stray * share, owed * share


@kernel
def close_accounts(w: Arrays, part: int) -> None:
    for number in batches_in(w, part):
        batch = w.islands.batches[number]
        each = batch.end_body - batch.first_body if batch.constraints > 0 else 1
        for first in range(batch.first_body, batch.end_body, each):
            if is_due(w, w.islands.members[first]):
                hopeless = w.findings[w.islands.members[first]].warned & (1 << Fault.OPEN_JOINT.value) > 0
                _close(w, first, first + each, batch.gaping and not hopeless)
