"""Words for what happens to one body: its forces, its move, and its sleep."""

import numpy as np

from physics.core import events as ev
from physics.core.records.bodies import Mode
from physics.core.records.schedule import Reason
from physics.core.tuning import SLEEP_TIME, TAUT_TURN
from physics.core.vectors import length
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, duration, number, vector
from physics.runtime.troubles import FROZEN_BECAUSE

INTEGRATORS = {
    "verlet": "Verlet",
    "euler": "explicit Euler",
    "symplectic": "symplectic Euler",
    "rk4": "RK4",
    "own": "your integrator",
}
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


def exempted(e: Entry, d: ev.Exempted) -> Words:
    return (
        f"Verlet moves {e.b} in this slice, since {INTEGRATORS[e.recording.integrator]} can't follow a"
        " contact, a rigid joint or a moving frame.",
        "half a kick, solve, drift, half a kick, solve",
    )


def sampled(e: Entry, d: ev.Sampled) -> Words:
    method, found = e.recording.settings.integrator, f"{number(length(d.acceleration))} m/s²"
    if method == "rk4":
        where = ("at the start", "half a step on", "half a step on, by the second", "a whole step on, by the third")
        return f"RK4's sample {d.number + 1} of 4 finds that {e.b} accelerates at {found} {where[d.number]}."
    order = (
        "moves at its old velocity, and only then changes it"
        if method == "euler"
        else "changes its velocity, and then moves at the new one"
    )
    return f"With {INTEGRATORS[method]}, {e.b} keeps its present acceleration of {found}: it {order}."


def linked(e: Entry, d: ev.Linked) -> Words:
    tie = f"The {'joint' if d.by_joint else 'contact'} of {e.a} and {e.b}"
    if d.island_a == 0:
        return (
            f"{tie} joins no islands, since impulses can't move one of them.",
            "what can't be moved carries no push across",
        )
    if d.island_a == d.island_b:
        return (
            f"{tie} closes a loop in an island that both are in already.",
            f"find({e.a}) = find({e.b}) = #{d.island_a}",
        )
    return (
        f"{tie} makes one island of their two.",
        f"union(#{d.island_a}, #{d.island_b}) → #{min(d.island_a, d.island_b)}",
    )


def islands_formed(e: Entry, d: ev.IslandsFormed) -> Words:
    return (
        f"The moving bodies make {count(d.islands, 'island')}"
        + (", which is solved as a whole." if d.islands == 1 else ", each solved by itself."),
        f"linked by {count(d.contacts, 'contact')} and {count(d.joints, 'joint')}",
    )


def kicked(e: Entry, d: ev.Kicked) -> Words:
    name, change = FORCES[d.cause].title, d.impulse / d.mass
    return f"{name} changes the velocity of {e.b} by {number(length(change))} m/s in {duration(d.duration)}."


def moved(e: Entry, d: ev.Moved) -> Words:
    turn, bounce = length(d.spin * d.duration + d.bounced.angular), ", bouncing on the way" * any(d.bounced.linear)
    return (
        f"In this slice of time {e.b} moves {distance(length(d.position - d.old_position))} and turns"
        f" {number(np.degrees(turn))}°{bounce}."
    )


def frozen(e: Entry, d: ev.Frozen) -> Words:
    reason = FROZEN_BECAUSE[Mode(d.mode)]
    return f"The safety rails freeze {e.b}, because {reason}."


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
