"""A light link pulled hard from both ends vibrates like a string, at ω = 2√(T / m·L) for beads on rods.

A slice must be short enough to follow that. Where even the shortest allowed is not, the link is made heavier for the
time being, as explicit finite-element codes do (mass scaling). That slows a vibration too fast to be seen, and adds
only about g·h²/L of the mass of the load.
"""

import math

from physics.core.bodies import mobility_of
from physics.core.events import MassScaled
from physics.core.records.arrays import Arrays
from physics.core.records.islands import NEVER, Batch
from physics.core.records.motion import Motion
from physics.core.tracing import record
from physics.core.tuning import FAST_TAUT_TURN, TAUT_TURN
from physics.core.vectors import TINY, Vec3, dot, length, times
from physics.native import inlined, kernel


@inlined
def inverse_inertia_across(w: Arrays, index: int, arm: Vec3) -> float:
    """Summed over the two axes across the arm, without any scaling."""
    turning = w.mobilities[index].angular
    along = dot(arm, times(turning, arm)) / max(dot(arm, arm), TINY)
    return (turning.x.x + turning.y.y + turning.z.z - along) * (1.0 + w.bodies[index].extra_inertia)


@inlined
def inverse_mass_of(w: Arrays, index: int) -> float:
    return w.mobilities[index].linear * (1.0 + w.bodies[index].extra_mass)


@inlined
def add_tension(w: Arrays, index: int, arm: Vec3, across: float, tension: float, sway: float, carried: float) -> None:
    """Add one joint's geometric stiffness to a body's ω²: T/L for a rod's end, and T × arm for turning.

    `sway` is 1/L for a rod. A joint whose anchors meet has none, but turning must then move the mass `carried`.
    """
    pace, reach = w.paces[index], length(arm)
    alone = tension * reach * (1.0 + reach * sway) * across
    pace.sideways += 2.0 * tension * sway * inverse_mass_of(w, index)
    pace.rocking += alone / (1.0 + 0.5 * carried * reach * reach * across)
    pace.rocking_alone += alone


@inlined
def taut_turn(batch: Batch) -> float:
    return FAST_TAUT_TURN if batch.hurried else TAUT_TURN


@kernel
def scale_mass(w: Arrays, index: int, h: float) -> None:
    """Give a body just enough mass and inertia that a slice of length h can follow its vibration."""
    body, pace, batch = w.bodies[index], w.paces[index], w.islands.batches[w.islands.batch_of[index]]
    per_rate = h * h / (taut_turn(batch) * taut_turn(batch))
    mass = max(pace.sideways * per_rate - 1.0, 0.0)
    inertia = max(pace.rocking * per_rate - 1.0, 0.0) * pace.rocking_alone / max(pace.rocking, TINY)
    if mass + inertia + body.extra_mass + body.extra_inertia > 0.0:
        velocity, spin = w.motions[index]  # what is added starts at rest, or it would bring energy with it
        velocity *= min(1.0, (1.0 + body.extra_mass) / (1.0 + mass))
        w.motions[index] = Motion(velocity, spin * min(1.0, (1.0 + body.extra_inertia) / (1.0 + inertia)))
        body.extra_mass, body.extra_inertia = mass, inertia
        w.mobilities[index], batch.stated_at = mobility_of(body), NEVER
        rate = math.sqrt(max(pace.sideways, pace.rocking))
        record(w, MassScaled(index, mass + inertia > 0.0, rate, h, 1.0 + mass, 1.0 + inertia))
