"""Words for impacts, the solver's impulses, and the corrections that follow them."""

import math

from physics.core import events as ev
from physics.core.tuning import AT_LIMIT, MOST_BENDING
from physics.core.vectors import length
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, duration, number, vector

_RECKONED = ", with speeds reckoned at the start of the slice"
_NOTICED = 1e-3  # a twist that takes a smaller share of the friction is not worth a mention


def _joint_name(entry: Entry) -> str:
    link = entry.recording.links[entry.data.joint]
    return f"{link.spec.kind} joint '{link.name}'" if link else "joint"


def impact(e: Entry, d: ev.Impact) -> Words:
    start = d.speed - d.closing * d.ahead
    gained = f", from {number(start)} m/s as the slice began," * (number(start) != number(d.speed))
    return f"After {duration(d.ahead)}, {e.a} and {e.b} meet at {number(d.speed)} m/s{gained} and bounce."


def impact_trimmed(e: Entry, d: ev.ImpactTrimmed) -> Words:
    return (
        f"The bounce would have added energy, so {e.b} keeps only {number(100 * d.share)}% of its impulse.",
        f"J taken back = {vector(d.impulse)} N·s",
    )


def warm_started(e: Entry, d: ev.WarmStarted) -> Words:
    return (
        f"The {'joint' if d.of_joint else 'contact'} of {e.a} and {e.b} starts from the impulse that worked last time,"
        f" {number(length(d.impulse))} N·s."
    )


def sprung(e: Entry, d: ev.Sprung) -> Words:
    return f"The spring of the {_joint_name(e)} gives {e.b} {number(length(d.impulse))} N·s, as the integrator found."


def normal_solved(e: Entry, d: ev.NormalSolved) -> Words:
    wanted, change = d.mass * (d.target - d.speed), d.total - d.old_total
    if d.total == 0 and wanted < change:
        deed = "would have to pull, so its total is clamped to zero"
    else:
        deed = (
            f"{'pushes' if change >= 0 else 'eases off'} by {number(abs(change))} N·s, for a total of"
            f" {number(d.total)} N·s"
        )
    early = (impact := e.impact) is not None and impact.closing * impact.ahead != 0
    return f"Point {d.row + 1} between {e.a} and {e.b} {deed}{_RECKONED * early}."


def friction_solved(e: Entry, d: ev.FrictionSolved) -> Words:
    most, wanted = d.coefficient * d.load, math.hypot(length(d.wanted), d.twisting)
    outcome = "is clamped to the cone, so they slide" if wanted > most else "lies inside the cone, so they grip"
    if wanted > most and d.twisting > _NOTICED * wanted:
        return f"As {e.b} both slips on {e.a} at {number(length(d.slip))} m/s and twists, both share the friction."
    return f"The friction needed to stop {e.b} slipping on {e.a} at {number(length(d.slip))} m/s {outcome}."


def turning_resisted(e: Entry, d: ev.TurningResisted) -> Words:
    kind = "rolling" if d.rolling else "twisting"
    return f"Friction {'slows' if d.wanted > d.most else 'stops'} {e.b} {kind} on {e.a} at {number(d.rate)} rad/s."


def joint_solved(e: Entry, d: ev.JointSolved) -> Words:
    kind = link.spec.kind if (link := e.recording.links[d.joint]) else ""
    unit, parts = "N·m·s" if kind == "hinge" else "N·s", (("motor", d.motor), ("limit", d.limit * (kind != "rope")))
    extras = [f"its {what} gives {number(abs(size))} {unit}" for what, size in parts if size]
    if kind == "rope":
        return f"The {_joint_name(e)} pulls {e.b} with {number(d.limit)} N·s in all, just enough not to stretch."
    return (
        f"The {_joint_name(e)} gives {e.b} {number(length(d.impulse))} N·s to put its anchors' speed right"
        f"{''.join(f', and {extra}' for extra in extras)}."
    )


def routed(e: Entry, d: ev.Routed) -> Words:
    state = f"has {distance(d.slack)} of slack, so it can't pull yet" if d.slack > AT_LIMIT else "is taut"
    paying = f", and is {'let out' if d.payout > 0 else 'drawn in'} at {number(abs(d.payout))} m/s" * (d.payout != 0)
    return (
        f"Between {e.a} and {e.b}, the {_joint_name(e)} {state}{paying}.",
        f"C = length − route = {number(d.slack)} m; d(length)/dt = {number(d.payout)} m/s",
    )


def broke(e: Entry, d: ev.Broke) -> Words:
    return f"The {_joint_name(e)} would have to bear {number(d.force)} N, so it breaks, and its impulse is taken back."


def hastened(e: Entry, d: ev.Hastened) -> Words:
    return f"Pass after pass has moved the {_joint_name(e)} the same way, so it is carried further along that trend."


def pass_ended(e: Entry, d: ev.PassEnded) -> Words:
    done = d.residual <= d.tolerance
    return (
        f"Pass {e.iteration} changed no speed by more than {number(d.residual)} m/s"
        f"{', so this island has converged' if done else ''}.",
        f"residual {number(d.residual)} {'≤' if done else '>'} tolerance {number(d.tolerance)} m/s"
        if d.tolerance >= 0
        else f"residual {number(d.residual)} m/s; passes are fixed at {d.most}",
    )


def pushed(e: Entry, d: ev.Pushed) -> Words:
    return (
        f"A split impulse moves {e.a} and {e.b} {distance(abs(d.moved))} {'apart' if d.moved > 0 else 'back together'},"
        " and gives them no velocity."
    )


def joint_pushed(e: Entry, d: ev.JointPushed) -> Words:
    return (
        f"A split impulse moves the sides of the {_joint_name(e)} by {distance(length(d.moved))}, and"
        " gives them no velocity."
    )


_WHY_DIRECTLY = {
    ev.Purpose.STALLED: "The passes are converging too slowly, so",
    ev.Purpose.LEAST: "Its supports are redundant. To find the least forces that do the job,",
    ev.Purpose.SPLIT: "The split impulse's passes have stalled, so",
}


def solved_directly(e: Entry, d: ev.SolvedDirectly) -> Words:
    if d.purpose == ev.Purpose.TREE:
        return (
            f"The joints of this island's {d.bodies:,} bodies form no loop, so all {d.rows:,} of their rows are solved"
            " at once: from the tips inwards, and then back out.",
            "J·M⁻¹·J^T·Δλ = target − J·v, by elimination",
        )
    outcome = "" if d.accepted else "; it finds nothing better, and what the passes found stands"
    bodies = "1 body" if d.bodies == 1 else f"{d.bodies:,} bodies"
    left = f"{number(d.error)} {'m' if d.purpose == ev.Purpose.SPLIT else 'm/s'}" if d.error < math.inf else "unknown"
    return (
        f"{_WHY_DIRECTLY[ev.Purpose(d.purpose)]} Newton's method takes all {count(d.rows, 'row')} of this island's"
        f" {bodies} at once{outcome}.",
        f"(M + J^T·ρ·J)·Δv = J^T·Δλ, solved in {count(d.steps, 'step')}; error left: {left}",
    )


def solved_together(e: Entry, d: ev.SolvedTogether) -> Words:
    return (
        f"The direct solve changes the impulse of the {'joint' if d.of_joint else 'contact'} of {e.a} and {e.b} by"
        f" {number(length(d.impulse))} N·s."
    )


def reeled(e: Entry, d: ev.Reeled) -> Words:
    return (
        f"The {_joint_name(e)} has changed its length, so {e.b} gets {number(length(d.impulse))} N·s across it to keep"
        " the angular momentum."
    )


def aimed_straight(e: Entry, d: ev.AimedStraight) -> Words:
    if d.work == d.energy == 0:
        return (
            "Joints of this island are still open, so their arcs can't be foreseen, and its rows aim straight.",
            "target = 0",
        )
    return (
        "Aiming along the arcs would add energy to this island, so for this slice its rows aim straight instead.",
        f"½·Σ λ·target = {d.work:.3g} J > {MOST_BENDING} × kinetic energy = {MOST_BENDING * d.energy:.3g} J",
    )


def started_over(e: Entry, d: ev.StartedOver) -> Words:
    return (
        f"The passes have not converged and have added energy, so {e.b} gives back its impulses, and they start over.",
        f"kinetic energy {number(d.before)} J → {number(d.after)} J; J taken back = {vector(d.impulse)} N·s",
    )


def placed(e: Entry, d: ev.Placed) -> Words:
    return (
        f"In place of the passes' split impulses, the direct solve moves {e.b} {distance(length(d.total))}.",
        f"move = {number(d.share)} × its answer = {vector(d.total * 1000)} mm",
    )
