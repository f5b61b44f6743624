"""Words for what happens to one body: its forces, its move, and its sleep."""

import numpy as np

from physics.core import events as ev
from physics.core.records.bodies import Mode
from physics.core.tuning import SLEEP_TIME
from physics.core.vectors import length
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, distance, number, vector

FROZEN_BECAUSE = {Mode.LOST: "it left the world's bounds", Mode.BROKEN: "its motion stopped being finite"}


def kicked(e: Entry, d: ev.Kicked) -> Words:
    name, law = FORCES[d.cause].title, FORCES[d.cause].law
    change = d.impulse / d.mass
    return (
        f"{name} changes the velocity of {e.b} by {number(length(change))} m/s in half a substep.",
        f"Δv = ({law}) / m × h/2 = {vector(d.impulse / d.duration)} N / {number(d.mass)} kg × {number(d.duration)} s"
        f" = {vector(change)} m/s",
    )


def moved(e: Entry, d: ev.Moved) -> Words:
    return (
        f"In this substep {e.b} moves {distance(length(d.position - d.old_position))} and turns"
        f" {number(np.degrees(length(d.spin) * d.duration))}°.",
        f"x + v·h + correction = {vector(d.old_position)} + {vector(d.velocity)} × {number(d.duration)}"
        f" + {vector(d.correction)} = {vector(d.position)} m",
    )


def frozen(e: Entry, d: ev.Frozen) -> Words:
    reason = FROZEN_BECAUSE[Mode.LOST if d.finite else Mode.BROKEN]
    return f"The safety rails freeze {e.b}, because {reason}.", f"J = −m·v = {vector(d.impulse)} N·s"


def woken(e: Entry, d: ev.Woken) -> Words:
    return f"Something moving has reached its island, so {e.b} wakes.", "rest timer = 0 s"


def rest_timed(e: Entry, d: ev.RestTimed) -> Words:
    still = d.speed < d.threshold
    return (
        f"The rest timer of {e.b} {f'runs on to {d.timer:.2f} s' if still else 'is back at zero, since it moves'}.",
        f"|v| + |ω|·r = {number(d.speed)} {'<' if still else '≥'} {number(d.threshold)} m/s",
    )


def fell_asleep(e: Entry, d: ev.FellAsleep) -> Words:
    return (
        f"Its whole island has been still for long enough, so {e.b} sleeps.",
        f"least timer in the island ≥ {SLEEP_TIME} s",
    )
