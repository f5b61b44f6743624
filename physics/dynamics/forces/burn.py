"""Burning mass. Half of a slice's loss comes before it and half after, so the slice has the mass of its middle."""

import math

from physics.core.bodies import is_awake, kinetic_energy, mobility_of
from physics.core.events import Burnt
from physics.core.ledger import book
from physics.core.programs import run_program
from physics.core.records.arrays import Arrays
from physics.core.records.islands import NEVER
from physics.core.records.ledger import Account
from physics.core.records.programme import Failure
from physics.core.tracing import record
from physics.core.tuning import LAST_MASS
from physics.core.vectors import dot
from physics.dynamics.audit import gravity_on
from physics.dynamics.forces.formula import circumstances, fail
from physics.native import kernel


@kernel
def _lose(w: Arrays, index: int, lost: float, duration: float) -> None:
    """What is burnt leaves at the body's own velocity, and takes its share of the energy along."""
    body = w.bodies[index]
    kept, height = 1.0 - lost / body.mass, body.potential - dot(gravity_on(w, body), body.position)
    record(w, Burnt(index, body.mass, lost, duration))
    if w.ledger.metered:
        book(w, Account.PUT_IN.value, (kept - 1.0) * kinetic_energy(body, w.motions[index]) - lost * height)
    body.mass, body.inertia, body.inverse_inertia = body.mass * kept, body.inertia * kept, body.inverse_inertia / kept
    body.burnt, w.mobilities[index] = 1.0 - (1.0 - body.burnt) * kept, mobility_of(body)
    w.islands.batches[w.islands.batch_of[index]].stated_at = NEVER
    w.flags.repack = True  # its island's mass has changed


@kernel
def burn(w: Arrays, index: int, start: float, end: float) -> None:
    body, at = w.bodies[index], w.bodies[index].first_push if is_awake(w, index) else 0
    while at:
        push = w.script.pushes[at]
        first, last, at = max(start, push.start), min(end, push.end), push.next
        if last > first:
            now = circumstances(body, 0.5 * (first + last), w.motions[index].linear)
            lost = run_program(w.script.code, push.programs[6], now) * (last - first)
            if not abs(lost) < math.inf:
                fail(w, push, first, Failure.NOT_FINITE.value)
            elif lost > 0.0 and (1.0 - lost / body.mass) * (1.0 - body.burnt) < LAST_MASS:
                fail(w, push, first, Failure.BURNT_OUT.value)
            elif lost != 0.0:
                _lose(w, index, lost, last - first)
