"""Words for the player's four phases, and for a body that crosses between spaces."""

from physics.core import events as ev
from physics.core.vectors import length
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, number, vector
from physics.locomotion.contract import EVENT_KINDS, Gait, Medium


def probed(e: Entry, d: ev.Probed) -> Words:
    ground = f", standing on {e.recording.name_of(d.ground)}" * bool(d.ground)
    return (
        f"Probe: the host tells the motor that the medium is {list(Medium)[d.medium]}{ground}.",
        f"ground normal = {vector(d.direction)}, friction = {number(d.friction)}"
        if d.ground
        else "no ground underfoot",
    )


def tried(e: Entry, d: ev.Tried) -> Words:
    return (
        f"Try: the motor is {list(Gait)[d.gait]}, and asks to move {distance(length(d.travel))}.",
        f"request {vector(d.move)} → Δx = {vector(d.travel)} m, m·Δv = {vector(d.impulse)} N·s",
    )


def applied(e: Entry, d: ev.Applied) -> Words:
    met = f"meeting {count(d.surfaces, 'surface')}" if d.surfaces else "with no wall in its way"
    return (
        f"Apply: the host sweeps the capsule {distance(length(d.travel))}, {met}.",
        f"asked {vector(d.wanted)} m, moved {vector(d.travel)} m",
    )


def finalized(e: Entry, d: ev.Finalized) -> Words:
    told = ", ".join(kind for bit, kind in enumerate(EVENT_KINDS) if d.happened >> bit & 1)
    return (
        f"Finalize: in its new condition the motor is {list(Gait)[d.gait]}{f', and reports {told}' * bool(told)}.",
        f"v = {vector(d.velocity)} m/s, after m·Δv = {vector(d.impulse)} N·s",
    )


def crossed(e: Entry, d: ev.Crossed) -> Words:
    old, new = (e.recording.name_of(space) if space else "the world" for space in (d.old_space, d.new_space))
    return (
        f"With its motion in the world unchanged, {e.b} passes from the frame of {old} to that of {new}.",
        f"v outside = V + Ω×r + v inside: {vector(d.old_velocity)} → {vector(d.velocity)} m/s",
    )
