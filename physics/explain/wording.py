"""Each event as one plain sentence, and as a formula with its numbers filled in."""

from collections.abc import Callable
from typing import Any

import numpy as np

from physics.collision.colliders.kinds import KINDS as COLLIDERS
from physics.core import events as ev
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.core.tuning import CORRECTION, MARGIN, SLEEP_TIME
from physics.core.vectors import Vec3, length
from physics.dynamics.forces.kinds import KINDS as FORCES
from physics.explain.entry import Entry
from physics.locomotion.contract import EVENT_KINDS, Gait, Medium

Words = tuple[str, str]
_WORDINGS: dict[type, Callable[[Any, Any], Words]] = {}

TEST_REASONS = {
    ev.Test.SPHERES: "two spheres need only the distance between their centres",
    ev.Test.CLOSEST_POINT: "a sphere needs only the other's closest point",
    ev.Test.SEGMENTS: "two capsules need only the closest points of their spines",
    ev.Test.ALIGNED_BOXES: "two aligned boxes need only x, y and z",
    ev.Test.BOXES: "two boxes need up to 15 separating axes",
    ev.Test.HULLS: "hulls need an axis for every face, and for edges that can meet",
    ev.Test.ROUND: "a round side needs the flat faces and the line between nearest points",
    ev.Test.TRIANGLES: "a mesh is tested one nearby triangle at a time",
}


FROZEN_BECAUSE = {Mode.LOST: "it left the world's bounds", Mode.BROKEN: "its motion stopped being finite"}


def describe(entry: Entry) -> Words:
    return _WORDINGS[entry.kind](entry, entry.data)


def _words_for(kind: type) -> Callable[[Callable[[Any, Any], Words]], None]:
    return lambda function: _WORDINGS.__setitem__(kind, function)


def number(value: float) -> str:
    text = "0" if abs(value) < 1e-12 else f"{value:.0f}" if 1000 <= abs(value) < 1e7 else f"{value:.3g}"
    return text.replace("-", "−")


def vector(v: Vec3) -> str:
    """Parts too small to matter beside the largest are shown as zero."""
    return f"({', '.join(number(part if abs(part) > 1e-6 * max(map(abs, v)) else 0) for part in v)})"


def distance(metres: float) -> str:
    return f"{number(metres * 1000)} mm" if abs(metres) < 0.1 else f"{number(metres)} m"


def _term(value: float) -> str:
    return f"({number(value)})" if value <= -1e-12 else number(value)


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'s' * (amount != 1)}"


def _overlap(amount: float) -> str:
    return f"overlap by {distance(amount)}" if amount >= 0 else f"are {distance(-amount)} apart"


def axis_name(entry: Entry) -> str:
    """Where a SAT event's axis came from."""
    data, boxes = entry.data, entry.test in (ev.Test.BOXES, ev.Test.ALIGNED_BOXES)
    if data.source == ev.Source.NEAREST:
        return "the line between nearest points"
    if data.source == ev.Source.EDGES:
        first, second = ("xyz"[i] if boxes else i + 1 for i in (data.feature_a, data.feature_b))
        return f"edge {first} × edge {second}"
    name, feature = (entry.a, data.feature_a) if data.source == ev.Source.FACE_A else (entry.b, data.feature_b)
    return f"face {'xyz'[feature] if boxes else feature + 1} of {name}"


def joint_name(entry: Entry) -> str:
    link = entry.recording.links[entry.data.joint]
    return f"{link.spec.kind} joint '{link.name}'" if link else "joint"


# Sweep


@_words_for(ev.SweepStarted)
def _(e: Entry, d: ev.SweepStarted) -> Words:
    inside = f" inside {e.recording.name_of(d.space)}" * bool(d.space)
    why = "where they are most spread out" if e.recording.settings.sweep_axis == "auto" else "as the settings ask"
    return (
        f"The boxes of {count(d.bodies, 'collider')}{inside} are sorted along {'xyz'[d.direction]}, {why}.",
        f"variance of the centres along x, y, z = {vector(d.spread)} m²",
    )


@_words_for(ev.SweepSkipped)
def _(e: Entry, d: ev.SweepSkipped) -> Words:
    return (
        f"Every body is still inside the box it was swept with, so the list of {count(d.pairs, 'pair')} stands.",
        "this substep's box ⊂ swept box, for every moving body",
    )


@_words_for(ev.Opened)
def _(e: Entry, d: ev.Opened) -> Words:
    return (
        f"The sweep line reaches {e.b}, which joins the active list.",
        f"{'xyz'[d.direction]} from {number(d.low[d.direction])} to {number(d.high[d.direction])} m",
    )


@_words_for(ev.Closed)
def _(e: Entry, d: ev.Closed) -> Words:
    return (
        f"The line has passed the end of {e.b}, which leaves the active list.",
        f"end {number(d.end)} m < line {number(d.line)} m",
    )


@_words_for(ev.BoxesCompared)
def _(e: Entry, d: ev.BoxesCompared) -> Words:
    if d.shared < 0:
        verdict = f"are {distance(-d.shared)} apart along {'xyz'[d.direction]}, so the pair is rejected"
    elif d.allowed:
        verdict = "overlap on all three axes, so the pair is kept"
    else:
        verdict = "overlap, but a joint, their layers or their state keeps them from colliding"
    return (
        f"The boxes of {e.a} and {e.b} {verdict}.",
        f"min(ends) − max(starts) along {'xyz'[d.direction]} = {number(d.shared)} m",
    )


@_words_for(ev.SweepEnded)
def _(e: Entry, d: ev.SweepEnded) -> Words:
    every = d.bodies * (d.bodies - 1) // 2
    return (
        f"The sweep made {count(d.tests, 'test')} in place of {every:,}, and kept {count(d.kept, 'pair')}.",
        f"tests saved = n(n − 1)/2 − {d.tests} = {every} − {d.tests} = {every - d.tests}",
    )


# Promote


@_words_for(ev.Promoted)
def _(e: Entry, d: ev.Promoted) -> Words:
    def fate(name: str | None, kind: int) -> str:
        noun = COLLIDERS[kind].noun
        verb = "stays" if kind in (Form.SPHERE, Form.AABB) else "becomes"
        return f"{name} {verb} {'an' if noun[0] in 'oA' else 'a'} {noun}"

    return (
        f"For the exact test, {fate(e.a, d.kind_a)} and {fate(e.b, d.kind_b)}: {TEST_REASONS[ev.Test(d.test)]}.",
        f"margin = {MARGIN}·size + g·h² + speed·h = {distance(d.margin)}",
    )


@_words_for(ev.Reused)
def _(e: Entry, d: ev.Reused) -> Words:
    return (
        f"In this crowd {e.a} and {e.b} have barely moved, so their last result, with"
        f" {count(d.points, 'point')}, is kept.",
        f"travel left before testing again = {distance(d.travel_left)}",
    )


@_words_for(ev.TriangleFound)
def _(e: Entry, d: ev.TriangleFound) -> Words:
    return (
        f"The tree of {e.a} offers a triangle within reach of {e.b}.",
        f"corners {vector(d.first)}, {vector(d.second)}, {vector(d.third)}",
    )


# SAT


@_words_for(ev.AxisTested)
def _(e: Entry, d: ev.AxisTested) -> Words:
    end = e.placements[0].shadow(np.array(d.axis))[1]
    return (
        f"Along {axis_name(e)}, the shadows of {e.a} and {e.b} {_overlap(d.overlap)}.",
        f"overlap = end of a − start of b = {number(end)} − {_term(end - d.overlap)} = {number(d.overlap)} m",
    )


@_words_for(ev.AxisChosen)
def _(e: Entry, d: ev.AxisChosen) -> Words:
    if -d.overlap > d.margin:
        return (
            f"A plane fits between {e.a} and {e.b}, across {axis_name(e)}, so they can't touch in this substep.",
            f"gap {distance(-d.overlap)} > margin {distance(d.margin)}",
        )
    return (
        f"The winning axis is {axis_name(e)}, where {e.a} and {e.b} {_overlap(d.overlap)}: it is the contact normal.",
        f"least overlap = {number(d.overlap)} m, along n = {vector(d.axis)}",
    )


@_words_for(ev.Advanced)
def _(e: Entry, d: ev.Advanced) -> Words:
    return (
        f"With {e.a} and {e.b} closing, both are tested again where they will be {number(d.ahead * 1000)} ms from now.",
        f"advance by gap / closing speed = {number(-d.overlap)} m / {number(d.closing)} m/s",
    )


# Contact


@_words_for(ev.FacesPicked)
def _(e: Entry, d: ev.FacesPicked) -> Words:
    reference, incident = (e.a, e.b) if d.reference_is_a else (e.b, e.a)
    return (
        f"The face of {reference} is the reference, and the side of {incident} that looks back at it"
        " is the incident one.",
        f"incident side = the one with the least n·m, for n = {vector(d.direction)}",
    )


@_words_for(ev.Clipped)
def _(e: Entry, d: ev.Clipped) -> Words:
    return (
        f"Clipping to one edge of the reference leaves {count(d.after, 'corner')}, from {d.before}.",
        f"keep p where (p − {vector(d.through)})·{vector(d.plane)} ≤ 0",
    )


@_words_for(ev.Reduced)
def _(e: Entry, d: ev.Reduced) -> Words:
    return (
        f"Of {d.before} points, the deepest and the three that spread widest from it are kept.",
        f"{d.before} points → {d.after}",
    )


@_words_for(ev.EdgeRefused)
def _(e: Entry, d: ev.EdgeRefused) -> Words:
    return (
        f"This normal comes from an inner edge of {e.a}, which {e.b} must not bump on, so it is refused.",
        f"a neighbouring vertex lies farther along {vector(d.direction)}",
    )


@_words_for(ev.SeamIgnored)
def _(e: Entry, d: ev.SeamIgnored) -> Words:
    return (
        f"The edge of {e.a} is flush with the surface that {e.b} slides on, so this contact is dropped.",
        f"height above that surface = {distance(d.height)}",
    )


@_words_for(ev.Touched)
def _(e: Entry, d: ev.Touched) -> Words:
    history = (
        f"matches an earlier one, so it starts from {number(d.force)} N"
        if d.matched
        else "is new, so it starts from no force"
    )
    return (
        f"A point where {e.a} and {e.b} {_overlap(d.depth)} {history}.",
        f"p = {vector(d.point)}, n = {vector(d.normal)}, depth = {number(d.depth)} m",
    )


@_words_for(ev.Stuck)
def _(e: Entry, d: ev.Stuck) -> Words:
    return f"Contacts are set to stick, so {e.b} jumps to the origin and stays.", f"J = −m·v = {vector(d.impulse)} N·s"


# Forces


@_words_for(ev.Kicked)
def _(e: Entry, d: ev.Kicked) -> Words:
    name, law = FORCES[d.cause].title, FORCES[d.cause].law
    change = d.impulse / d.mass
    return (
        f"{name} changes the velocity of {e.b} by {number(length(change))} m/s in half a substep.",
        f"Δv = ({law}) / m × h/2 = {vector(d.impulse / d.duration)} N / {number(d.mass)} kg × {number(d.duration)} s"
        f" = {vector(change)} m/s",
    )


# Solve


@_words_for(ev.Impact)
def _(e: Entry, d: ev.Impact) -> Words:
    return (
        f"After {number(d.ahead * 1000)} ms of the substep, {e.a} and {e.b} meet at {number(d.speed)} m/s and bounce.",
        f"parting speed = e·u = {number(d.bounce)} × {number(d.speed)} = {number(d.bounce * d.speed)} m/s",
    )


@_words_for(ev.ImpactTrimmed)
def _(e: Entry, d: ev.ImpactTrimmed) -> Words:
    return (
        f"The bounce would have added energy, so {e.b} keeps only {number(100 * d.share)}% of its impulse.",
        f"J taken back = {vector(d.impulse)} N·s",
    )


@_words_for(ev.WarmStarted)
def _(e: Entry, d: ev.WarmStarted) -> Words:
    return (
        f"The {'joint' if d.of_joint else 'contact'} of {e.a} and {e.b} starts from the impulse that worked last time,"
        f" {number(length(d.impulse))} N·s.",
        f"J = last force × h/2 = {vector(d.impulse)} N·s",
    )


@_words_for(ev.NormalSolved)
def _(e: Entry, d: ev.NormalSolved) -> Words:
    wanted, change = d.mass * (d.target - d.speed), d.total - d.old_total
    if d.total == 0 and wanted < change:
        deed = "would have to pull, so its total is clamped to zero"
    else:
        deed = (
            f"{'pushes' if change >= 0 else 'eases off'} by {number(abs(change))} N·s, for a total of"
            f" {number(d.total)} N·s"
        )
    return (
        f"Point {d.row + 1} between {e.a} and {e.b} {deed}.",
        f"total = max(0, total + m·(target − vn)) = max(0, {number(d.old_total)} + {number(d.mass)} ×"
        f" ({number(d.target)}"
        f" − {_term(d.speed)})) = {number(d.total)} N·s",
    )


@_words_for(ev.FrictionSolved)
def _(e: Entry, d: ev.FrictionSolved) -> Words:
    most, wanted = d.coefficient * d.load, length(d.wanted)
    outcome = "is clamped to the cone, so they slide" if wanted > most else "lies inside the cone, so they grip"
    return (
        f"The friction needed to stop {e.b} slipping on {e.a} at {number(d.slip)} m/s {outcome}.",
        f"|J| = min(needed, μ·Jn) = min({number(wanted)}, {number(d.coefficient)} × {number(d.load)})"
        f" = {number(length(d.total))} N·s",
    )


@_words_for(ev.TurningResisted)
def _(e: Entry, d: ev.TurningResisted) -> Words:
    kind, rule = ("rolling", "c·r·Jn") if d.rolling else ("twisting", "μ·lever·Jn")
    return (
        f"Friction {'slows' if d.wanted > d.most else 'stops'} {e.b} {kind} on {e.a} at {number(d.rate)} rad/s.",
        f"|L| = min(needed, {rule}) = min({number(d.wanted)}, {number(d.most)}) N·m·s",
    )


@_words_for(ev.JointSolved)
def _(e: Entry, d: ev.JointSolved) -> Words:
    extras = [
        f"its {what} gives {number(abs(size))} N·m·s" for what, size in (("motor", d.motor), ("limit", d.limit)) if size
    ]
    return (
        f"The {joint_name(e)} gives {e.b} {number(length(d.impulse))} N·s to put its anchors' speed right"
        f"{''.join(f', and {extra}' for extra in extras)}.",
        f"J = −M·(v − target) = −M·{vector(d.slip)} = {vector(d.impulse)} N·s; torque {vector(d.torque)} N·m·s",
    )


@_words_for(ev.Hastened)
def _(e: Entry, d: ev.Hastened) -> Words:
    return (
        f"Pass after pass has moved the {joint_name(e)} the same way, so it is carried further along that trend.",
        f"J = β × trend = {vector(d.impulse)} N·s, where β = this pass's change / the last one's = {number(d.share)}",
    )


@_words_for(ev.PassEnded)
def _(e: Entry, d: ev.PassEnded) -> Words:
    done = d.residual <= d.tolerance
    return (
        f"Pass {e.iteration} changed no speed by more than {number(d.residual)} m/s"
        f"{', so this island has converged' if done else ''}.",
        f"residual {number(d.residual)} {'≤' if done else '>'} tolerance {number(d.tolerance)} m/s"
        if d.tolerance >= 0
        else f"residual {number(d.residual)} m/s; passes are fixed at {d.most}",
    )


# Correct, integrate and sleep


@_words_for(ev.Pushed)
def _(e: Entry, d: ev.Pushed) -> Words:
    return (
        f"A split impulse moves {e.a} and {e.b} {distance(abs(d.moved))} {'apart' if d.moved > 0 else 'back together'},"
        " and gives them no velocity.",
        f"aim = {CORRECTION} × (overlap − slop) = {distance(d.wanted)}, of an overlap of {distance(d.overlap)}",
    )


@_words_for(ev.JointPushed)
def _(e: Entry, d: ev.JointPushed) -> Words:
    return (
        f"A split impulse moves the sides of the {joint_name(e)} by {distance(length(d.moved))}, and"
        " gives them no velocity.",
        f"aim = {CORRECTION} × gap, of a gap of {distance(length(d.gap))}",
    )


@_words_for(ev.Moved)
def _(e: Entry, d: ev.Moved) -> Words:
    return (
        f"In this substep {e.b} moves {distance(length(d.position - d.old_position))} and turns"
        f" {number(np.degrees(length(d.spin) * d.duration))}°.",
        f"x + v·h + correction = {vector(d.old_position)} + {vector(d.velocity)} × {number(d.duration)}"
        f" + {vector(d.correction)} = {vector(d.position)} m",
    )


@_words_for(ev.Frozen)
def _(e: Entry, d: ev.Frozen) -> Words:
    reason = FROZEN_BECAUSE[Mode.LOST if d.finite else Mode.BROKEN]
    return f"The safety rails freeze {e.b}, because {reason}.", f"J = −m·v = {vector(d.impulse)} N·s"


@_words_for(ev.Woken)
def _(e: Entry, d: ev.Woken) -> Words:
    return f"Something moving has reached its island, so {e.b} wakes.", "rest timer = 0 s"


@_words_for(ev.RestTimed)
def _(e: Entry, d: ev.RestTimed) -> Words:
    still = d.speed < d.threshold
    return (
        f"The rest timer of {e.b} {f'runs on to {d.timer:.2f} s' if still else 'is back at zero, since it moves'}.",
        f"|v| + |ω|·r = {number(d.speed)} {'<' if still else '≥'} {number(d.threshold)} m/s",
    )


@_words_for(ev.FellAsleep)
def _(e: Entry, d: ev.FellAsleep) -> Words:
    return (
        f"Its whole island has been still for long enough, so {e.b} sleeps.",
        f"least timer in the island ≥ {SLEEP_TIME} s",
    )


# The player, and crossing between spaces


@_words_for(ev.Probed)
def _(e: Entry, d: ev.Probed) -> Words:
    ground = f", standing on {e.recording.name_of(d.ground)}" * bool(d.ground)
    return (
        f"Probe: the host tells the motor that the medium is {list(Medium)[d.medium]}{ground}.",
        f"ground normal = {vector(d.direction)}, friction = {number(d.friction)}"
        if d.ground
        else "no ground underfoot",
    )


@_words_for(ev.Tried)
def _(e: Entry, d: ev.Tried) -> Words:
    return (
        f"Try: the motor is {list(Gait)[d.gait]}, and asks to move {distance(length(d.travel))}.",
        f"request {vector(d.move)} → Δx = {vector(d.travel)} m, m·Δv = {vector(d.impulse)} N·s",
    )


@_words_for(ev.Applied)
def _(e: Entry, d: ev.Applied) -> Words:
    met = f"meeting {count(d.surfaces, 'surface')}" if d.surfaces else "with no wall in its way"
    return (
        f"Apply: the host sweeps the capsule {distance(length(d.travel))}, {met}.",
        f"asked {vector(d.wanted)} m, moved {vector(d.travel)} m",
    )


@_words_for(ev.Finalized)
def _(e: Entry, d: ev.Finalized) -> Words:
    told = ", ".join(kind for bit, kind in enumerate(EVENT_KINDS) if d.happened >> bit & 1)
    return (
        f"Finalize: in its new condition the motor is {list(Gait)[d.gait]}{f', and reports {told}' * bool(told)}.",
        f"v = {vector(d.velocity)} m/s, after m·Δv = {vector(d.impulse)} N·s",
    )


@_words_for(ev.Crossed)
def _(e: Entry, d: ev.Crossed) -> Words:
    old, new = (e.recording.name_of(space) if space else "the world" for space in (d.old_space, d.new_space))
    return (
        f"With its motion in the world unchanged, {e.b} passes from the frame of {old} to that of {new}.",
        f"v outside = V + Ω×r + v inside: {vector(d.old_velocity)} → {vector(d.velocity)} m/s",
    )
