"""The working of what happens to one body: its kicks, its move, and impulses that come from outside the passes."""

import math
from typing import Any

from physics.core import events as ev
from physics.core.vectors import Vec3
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.explain.working.sheet import Working
from physics.explain.working.terms import Quantity, Term, constant, total


def _mass(e: Entry, mass: float) -> Quantity:
    return Quantity("m", mass, "kg", f"the mass of {e.b}", "b")


def _impulse(e: Entry, source: Term | Vec3, symbol: str = "J") -> Quantity:
    return Quantity(symbol, source, "N·s", f"the impulse on {e.b}", "impulse").recorded_as(e.data.impulse)


def _duration(e: Entry, seconds: float) -> Quantity:
    whole = e.recording.settings.integrator in ("euler", "symplectic") and e.sample is not None
    return Quantity("Δt", seconds, "s", "the slice of time" if whole else "half of the slice of time")


def kicked(e: Entry, d: ev.Kicked) -> Working:
    kind, mass = FORCES[d.cause], _mass(e, d.mass)
    force: Term | Vec3 = d.impulse / d.duration
    if kind.name == "weight":
        force = mass * Quantity("g", d.impulse / (d.duration * d.mass), "m/s²", "the gravitational field")
    impulse = _impulse(e, Quantity("F", force, "N", f"{kind.title.lower()}: {kind.law}") * _duration(e, d.duration))
    return Working(Quantity("Δv", impulse / mass, "m/s", f"the change of velocity of {e.b}", "b"))


def warm_started(e: Entry, d: ev.WarmStarted) -> Working:
    force = Quantity("F", d.impulse / d.duration, "N", "the force that it bore last time")
    return Working(_impulse(e, force * _duration(e, d.duration), "P" if d.of_joint else "J"))


def sprung(e: Entry, d: ev.Sprung) -> Working:
    force = Quantity("F", d.impulse / d.duration, "N", "−k·x − c·v, as the integrator's samples found it")
    return Working(_impulse(e, force * _duration(e, d.duration), "P"))


def solved_together(e: Entry, d: ev.SolvedTogether) -> Working:
    symbol = "P" if d.of_joint else "J"
    new = Quantity(f"{symbol}_new", d.earlier + d.impulse, "N·s", "the total that the direct solve found")
    return Working(_impulse(e, new - Quantity(f"{symbol}_old", d.earlier, "N·s", "the passes' total"), symbol))


def happened(e: Entry, d: ev.Happened) -> Working:
    impulse, mass = _impulse(e, d.impulse), e.recording.masses[d.b]
    if not (any(d.impulse) and 0 < mass < math.inf):
        return Working(impulse)
    return Working(Quantity("Δv", impulse / _mass(e, mass), "m/s", f"the change of velocity of {e.b}", "b"))


def changed(e: Entry, d: Any) -> Working:
    """For an event that sets a body's velocity."""
    if not 0 < (mass := e.recording.masses[d.b]) < math.inf:
        return Working(_impulse(e, d.impulse))
    return Working(_impulse(e, _mass(e, mass) * Quantity("Δv", d.impulse / mass, "m/s", "its change of velocity", "b")))


def moved(e: Entry, d: ev.Moved) -> Working:
    velocity = Quantity("v", d.velocity, "m/s", f"the velocity of {e.b}, after the first kick and solve", "b")
    terms = [velocity * Quantity("h", d.duration, "s", "the slice of time")]
    if any(d.bounced.linear):
        terms.append(Quantity("x_bounce", d.bounced.linear, "m", "(v before − v after) × the time until its bounce"))
    if any(d.correction):
        terms.append(Quantity("x_split", d.correction, "m", "the split impulse's correction"))
    travel, start = (
        Quantity("Δx", total(terms), "m", "its move", "impulse"),
        Quantity("x", d.old_position, "m", "where it was", "b"),
    )
    return Working(Quantity("x′", start + travel, "m", "where it is now", "b").recorded_as(d.position))


def sampled(e: Entry, d: ev.Sampled) -> Working:
    """Each sample in the textbook's form, and after the last one the whole step."""
    samples, h = [each.data for each in e.samples], Quantity("h", d.duration, "s", "the time step")
    places: list[Quantity] = []
    velocities: list[Quantity] = []
    slopes: list[Quantity] = []
    for i, sample in enumerate(samples, 1):
        ahead = h if i == 4 else h / constant(2)
        place = places[0] + ahead * velocities[-1] if places else sample.position
        velocity = velocities[0] + ahead * slopes[-1] if places else sample.velocity
        when = "at the start" if i == 1 else f"for sample {i}"
        places.append(Quantity(f"x_{i}", place, "m", f"its place {when}", "b").recorded_as(sample.position))
        velocities.append(Quantity(f"v_{i}", velocity, "m/s", f"its velocity {when}", "b").recorded_as(sample.velocity))
        slopes.append(Quantity(f"a_{i}", sample.acceleration, "m/s²", f"F/m, at x_{i} and v_{i}", "impulse"))
    method = e.recording.settings.integrator
    if method == "rk4" and len(samples) < 4:
        return Working(*([places[-1], velocities[-1]] if len(samples) > 1 else []), slopes[-1])

    def weighted(each: list[Quantity]) -> Term:
        if method != "rk4":
            return h * each[0]
        return h / constant(6) * (each[0] + constant(2) * each[1] + constant(2) * each[2] + each[3])

    new = Quantity("v′", velocities[0] + weighted(slopes), "m/s", "its velocity after the step", "b")
    travel = h * new if method == "symplectic" else weighted(velocities)
    return Working(Quantity("x′", places[0] + travel, "m", "its place after the step", "b"), new)
