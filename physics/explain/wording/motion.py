"""Words for what happens to one body: its forces, its move, and its sleep."""

import numpy as np

from physics.core import events as ev
from physics.core.records.bodies import Mode
from physics.core.records.schedule import Reason
from physics.core.tuning import SLEEP_TIME, TAUT_TURN
from physics.core.vectors import length
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, distance, duration, number, vector
from physics.runtime.troubles import FROZEN_BECAUSE

_SLICED_BECAUSE = {
    Reason.NONE: "it is catching up with the end of the substep",
    Reason.HIT: "a hard hit is coming in its island",
    Reason.SPIN: "something in its island turns fast",
    Reason.TENSION: "a light link in its island is pulled taut, and vibrates fast",
    Reason.SPRING: "a spring in its island is stiff",
    Reason.CURVING: "the joints of its island bend its paths sharply",
    Reason.SURGE: "the force in a joint of its island is changing fast",
    Reason.OPENING: "a joint of its island has begun to open in longer slices",
    Reason.FORCE: "a force on it changes fast as it moves",
    Reason.NEIGHBOUR: "it keeps time with a body that it may meet",
}


def sliced(e: Entry, d: ev.Sliced) -> Words:
    return (
        f"Only a slice of the substep is taken by {e.b}, because {_SLICED_BECAUSE[Reason(d.reason)]}.",
        f"h = {duration(d.substep)} / {number(d.substep / d.duration)} = {duration(d.duration)}",
    )


def mass_scaled(e: Entry, d: ev.MassScaled) -> Words:
    return (
        f"Even the shortest slice can't follow the vibration of {e.b}, so for now it has {number(d.mass)} times its"
        f" mass and {number(d.inertia)} times its inertia.",
        f"ω·h = {number(d.rate)} rad/s × {number(d.duration)} s = {number(d.rate * d.duration)} > {TAUT_TURN:g}",
    )


def happened(e: Entry, d: ev.Happened) -> Words:
    event = e.recording.happenings[d.number]
    if event.impulse is not None:
        deed, rule = f"gives {e.b} an impulse of {number(length(d.impulse))} N·s", f"J = {vector(d.impulse)} N·s"
    elif event.remove is not None:
        deed, rule = f"removes {event.remove}", f"t = {number(event.at)} s"
    else:
        deed = f"sets {', '.join(event.set or ())}"
        rule = "; ".join(f"{key} = {value}" for key, value in (event.set or {}).items())
    return f"At {number(event.at)} s, an event of the scene {deed}.", rule


def burnt(e: Entry, d: ev.Burnt) -> Words:
    return (
        f"In half a slice {e.b} burns {number(d.lost)} kg of its {number(d.mass)} kg.",
        f"Δm = −burn × time = −{number(d.lost / d.duration)} kg/s × {number(d.duration)} s = {number(-d.lost)} kg",
    )


def kicked(e: Entry, d: ev.Kicked) -> Words:
    name, law = FORCES[d.cause].title, FORCES[d.cause].law
    change = d.impulse / d.mass
    return (
        f"{name} changes the velocity of {e.b} by {number(length(change))} m/s in {duration(d.duration)}.",
        f"Δv = ({law}) / m × h/2 = {vector(d.impulse / d.duration)} N / {number(d.mass)} kg × {number(d.duration)} s"
        f" = {vector(change)} m/s",
    )


def moved(e: Entry, d: ev.Moved) -> Words:
    return (
        f"In this slice of time {e.b} moves {distance(length(d.position - d.old_position))} and turns"
        f" {number(np.degrees(length(d.spin) * d.duration))}°.",
        f"x + v·h + correction = {vector(d.old_position)} + {vector(d.velocity)} × {number(d.duration)}"
        f" + {vector(d.correction)} = {vector(d.position)} m",
    )


def frozen(e: Entry, d: ev.Frozen) -> Words:
    reason = FROZEN_BECAUSE[Mode(d.mode)]
    return f"The safety rails freeze {e.b}, because {reason}.", f"J = −m·v = {vector(d.impulse)} N·s"


def woken(e: Entry, d: ev.Woken) -> Words:
    return f"Something moving has reached its island, so {e.b} wakes.", "rest timer = 0 s"


def rest_timed(e: Entry, d: ev.RestTimed) -> Words:
    still = d.speed < d.threshold
    if d.under_way:
        return (
            f"Though {e.b} is slow, it moves steadily, so its rest timer is back at zero.",
            f"|v| + |ω|·r = {number(d.speed)} m/s, and the acceleration is what it has been for {SLEEP_TIME} s",
        )
    return (
        f"The rest timer of {e.b} {f'runs on to {d.timer:.2f} s' if still else 'is back at zero, since it moves'}.",
        f"|v| + |ω|·r = {number(d.speed)} {'<' if still else '≥'} {number(d.threshold)} m/s",
    )


def fell_asleep(e: Entry, d: ev.FellAsleep) -> Words:
    return (
        f"Its whole island has been still for long enough, so {e.b} sleeps.",
        f"least timer in the island ≥ {SLEEP_TIME} s",
    )
