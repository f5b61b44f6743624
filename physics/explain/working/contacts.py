"""The working of a contact's impulses: from masses, places and velocities to the normal impulse and friction."""

from functools import lru_cache
from typing import NamedTuple

from physics.core import events as ev
from physics.core.records.motion import Motion
from physics.core.tuning import CORRECTION, CORRECTION_STEP, SLOP
from physics.core.vectors import Vec3, length, perpendicular
from physics.core.vectors import cross as across_both
from physics.core.vectors import dot as along
from physics.explain.entry import Entry
from physics.explain.working.sheet import Working
from physics.explain.working.sides import Side, inverse_masses, sides_of
from physics.explain.working.terms import (
    Quantity,
    Term,
    constant,
    cross,
    dot,
    is_near,
    least,
    most,
    size_of,
    sqrt,
    square,
    total,
)  # fmt: skip


class Point(NamedTuple):
    sides: tuple[Side, Side]
    normal: Quantity
    levers: tuple[Quantity, ...]
    mass: Quantity


def _normal(a: Side, b: Side, direction: Vec3, place: Vec3) -> Quantity:
    return Quantity("n", direction, "", f"the normal, from {a.name} to {b.name}", "normal").drawn_from(place)


@lru_cache(maxsize=4096)
def _point(a: Side, b: Side, direction: Vec3, lever_a: Vec3, lever_b: Vec3) -> Point:
    """The solver keeps r×n. That gives the arm, but for its part along n, which is the same all over a patch."""
    arms = [
        across_both(direction, lever) + direction * along(direction, side.weight.arm)
        for side, lever in ((a, lever_a), (b, lever_b))
    ]
    normal = _normal(a, b, direction, b.weight.position + arms[1])
    levers = tuple(
        side.lever(side.arm_to(side.place(arm, "the contact point")), normal) for side, arm in zip((a, b), arms)
    )
    turnings = [
        side.given("k", side.turning(lever), "1/kg", "what turning adds to the inverse mass of {}")
        for side, lever in zip((a, b), levers)
        if side.turns
    ]
    meaning = "the effective mass: the impulse that changes the speed along n by 1 m/s"
    mass = Quantity("m_eff", constant(1) / total(inverse_masses(a, b) + turnings), "kg", meaning)
    return Point((a, b), normal, levers, mass)


def _opening(point: Point, motions: tuple[Motion, Motion], when: str = "") -> Term:
    """As `normal_speed` has it."""
    linear, angular = [], []
    for side, lever, motion in reversed(list(zip(point.sides, point.levers, motions))):
        if side.counts(motion):
            velocity, spin = side.motion(motion, when)
            linear.append(velocity if side.letter == "b" else -velocity)
            angular.append(dot(lever, spin) if side.letter == "b" else -dot(lever, spin))
    return total([dot(point.normal, total(linear, 3)), *angular])


def _slop(weighed: ev.Weighed) -> tuple[Quantity, Quantity]:
    size = Quantity("s", weighed.size, "m", "the size of the smaller body")
    return size, Quantity("slop", constant(SLOP) * size, "m", "overlap that is left alone, so that they stay in touch")


def _share() -> Quantity:
    return Quantity("β", CORRECTION, "", "the share of an overlap that one slice removes")


def _bounce_target(point: Point, impact: ev.Impact) -> Term:
    approach = -_opening(point, (impact.motion_a, impact.motion_b), " before the bounce")
    start = Quantity("u_0", approach, "m/s", "how fast the point was closing as the slice began")
    bounce = Quantity("e", impact.bounce, "", "the coefficient of restitution")
    if impact.closing * impact.ahead == 0:
        return bounce * start
    gained = _gained(impact)
    return bounce * Quantity("u", start + gained, "m/s", "its speed at the moment of impact") + gained


def _gained(impact: ev.Impact) -> Term:
    closing = Quantity("a", impact.closing, "m/s²", "the acceleration that brings them together")
    return closing * Quantity("t", impact.ahead, "s", "from the start of the slice to the impact")


def _resting_target(e: Entry, d: ev.NormalSolved, weighed: ev.Weighed) -> Term | float:
    h, terms = Quantity("h", weighed.duration, "s", "the slice of time"), []
    gap = Quantity("d", d.gap, "m", "the gap at this point; negative is overlap", "gap")
    if not e.half:
        terms.append(-most(gap, constant(0)) / h)
    if d.curve and not e.half:
        terms.append(-(Quantity("c", d.curve, "m", "what turning will add to the gap in the drift") / h))
    if e.recording.settings.correction == "baumgarte":
        terms.append(_share() * most(-gap - _slop(weighed)[1], constant(0)) / h)
    if terms and not is_near(total(terms), d.target):
        rest = d.target - Quantity("", total(terms), "", "").value
        terms.append(Quantity("u′", rest, "m/s", "the parting that a bounce in this slice has given, which is kept"))
    return total(terms) if terms else 0.0


def _target(e: Entry, d: ev.NormalSolved, point: Point, weighed: ev.Weighed) -> Quantity:
    source: Term | float
    if not e.in_impact:
        source = _resting_target(e, d, weighed)
        meaning = (
            "they touch, so they must not go on closing" if e.half else "the gap may close in this slice, and no more"
        )
    elif (impact := e.impact) and is_near(source := _bounce_target(point, impact), d.target):
        meaning = "the parting speed, as it would have been at the start of the slice"
    else:
        source, meaning = d.target, "a support only holds during a bounce"
    return Quantity("v_target", source, "m/s", meaning).recorded_as(d.target)


def normal_solved(e: Entry, d: ev.NormalSolved) -> Working:
    weighed = e.weighed(d.slot, of_joint=False)
    point = _point(*sides_of(e, weighed), d.direction, d.lever_a, d.lever)
    opening = _opening(point, (d.motion.a_before, d.motion.b_before))
    speed = Quantity("v_n", opening, "m/s", "how fast the gap is opening").recorded_as(d.speed)
    old = Quantity("λ_old", d.old_total, "N·s", "this point's total so far", "impulse")
    wanted = point.mass.recorded_as(d.mass) * (_target(e, d, point, weighed) - speed)
    change = Quantity("Δλ", most(wanted, -old), "N·s", "the impulse: it may take back, but never pull", "impulse")
    new = Quantity("λ", old + change, "N·s", "the new total", "impulse").recorded_as(d.total)
    return Working(change.recorded_as(d.total - d.old_total), new)


def impact(e: Entry, d: ev.Impact) -> Working:
    if d.closing * d.ahead:
        start = Quantity("u_0", d.speed - d.closing * d.ahead, "m/s", "how fast they closed as the slice began")
    speed = Quantity("u", start + _gained(d) if d.closing * d.ahead else d.speed, "m/s", "how fast they meet")
    bounce = Quantity("e", d.bounce, "", "the coefficient of restitution")
    return Working(Quantity("u′", bounce * speed, "m/s", "how fast they part", "impulse"))


class Patch(NamedTuple):
    normal: Quantity
    arms: tuple[Quantity, ...]
    mass: Quantity


@lru_cache(maxsize=2048)
def _patch(a: Side, b: Side, direction: Vec3, lever: float) -> Patch:
    normal = _normal(a, b, direction, b.weight.position + b.weight.arm)
    arms = tuple(side.arm_to(side.place(side.weight.arm, "the centre of pressure")) for side in (a, b))
    first = perpendicular(direction)
    tangents = [
        Quantity(f"t_{i}", tangent, "", "a direction along the surface")
        for i, tangent in enumerate((first, across_both(direction, first)), 1)
    ]
    terms, turning = inverse_masses(a, b), [(side, arm) for side, arm in zip((a, b), arms) if side.turns]
    for side, arm in turning:
        mean = total(side.turning(side.lever(arm, tangent)) for tangent in tangents) / constant(2)
        terms.append(side.given("k", mean, "1/kg", "what turning adds to the inverse mass of {}, over both tangents"))
    if lever and turning:
        arm = Quantity("ρ", lever, "m", "the patch's mean distance from its centre")
        twisting = square(arm) * total(side.turning(normal) for side, _ in turning)
        terms.append(Quantity("k_n", twisting, "1/kg", "what twisting adds, since it shares the friction"))
    mass = Quantity("m_t", constant(1) / total(terms), "kg", "the effective mass along the surface")
    return Patch(normal, arms, mass)


def _slip(d: ev.FrictionSolved, sides: tuple[Side, Side], patch: Patch) -> Quantity:
    surfaces = []
    for side, arm, motion in reversed(list(zip(sides, patch.arms, (d.motion.a_before, d.motion.b_before)))):
        if side.counts(motion):
            velocity, spin = side.motion(motion)
            surface = side.given("u", velocity + cross(spin, arm), "m/s", "the velocity of the surface of {}")
            surfaces.append(surface if side.letter == "b" else -surface)
    relative = Quantity("u", total(surfaces, 3), "m/s", "one surface against the other")
    slip = relative - Quantity("", dot(relative, patch.normal), "m/s", "its part along the normal") * patch.normal
    if any(d.aim):
        slip -= Quantity("u_arc", d.aim, "m/s", "the slip that keeps the grip through the drift's arcs")
    if d.patch or d.twisting:
        rest = d.slip - Vec3(*Quantity("", slip, "", "").values)
        if length(rest) > 1e-9 * length(d.slip):
            slip += Quantity("u_twist", rest, "m/s", "what the twist that was resisted just now has changed")
    return Quantity("v_t", slip, "m/s", "the slip").recorded_as(d.slip)


def friction_solved(e: Entry, d: ev.FrictionSolved) -> Working:
    sides = sides_of(e, e.weighed(d.slot, of_joint=False))
    patch = _patch(*sides, d.direction, d.patch)
    old = Quantity("J_old", d.total - d.impulse, "N·s", "the friction so far", "friction")
    wanted = Quantity("J_stop", old - patch.mass * _slip(d, sides, patch), "N·s", "what would stop the slip")
    coefficient = Quantity("μ", d.coefficient, "", "the coefficient of friction")
    load = Quantity("λ", d.load, "N·s", "the normal impulse of all its points", "impulse")
    limit = Quantity("J_max", coefficient * load, "N·s", "the most that friction can give", "friction")
    used = size_of(wanted.recorded_as(d.wanted))
    if d.twisting:
        twist = Quantity("J_twist", d.twisting, "N·s", "what stopping the twist would take of the same limit")
        used = sqrt(square(wanted) + square(twist))
    needed = Quantity("J_need", used, "N·s", "all that gripping would take")
    allowed = least(constant(1), limit / needed) if needed.value else 1.0
    share = Quantity("s", allowed, "", "1 if they grip, and less if they slide")
    new = Quantity("J_t", share * wanted, "N·s", "the new total", "friction").recorded_as(d.total)
    return Working(share, new, Quantity("ΔJ", new - old, "N·s", f"the impulse on {e.b}", "friction"))


def turning_resisted(e: Entry, d: ev.TurningResisted) -> Working:
    needed = Quantity("L_stop", d.wanted, "N·m·s", "the angular impulse that would stop it")
    meaning = "coefficient × radius × normal impulse" if d.rolling else "its share of the friction, times the lever"
    limit = Quantity("L_max", d.most, "N·m·s", meaning, "friction")
    return Working(Quantity("L", least(needed, limit), "N·m·s", "the new total", "friction"))


def pushed(e: Entry, d: ev.Pushed) -> Working:
    weighed = e.weighed(d.slot, of_joint=False)
    point, (size, slop) = _point(*sides_of(e, weighed), d.direction, d.lever_a, d.lever), _slop(weighed)
    excess = Quantity("δ", d.overlap, "m", "the overlap, as the drift would leave it", "gap") - slop
    cap = Quantity("d_max", constant(CORRECTION_STEP) * size, "m", "the most that one slice removes")
    if d.overlap > slop.value:
        aim = Quantity("d_aim", least(_share() * excess, cap), "m", "how far to move them apart")
    else:
        aim = Quantity("d_aim", excess, "m", "this point has room, and may give it up")
    so_far = Quantity("d_done", d.so_far, "m", "how far the earlier pushes have moved them")
    old = Quantity("λ_old", d.old_total, "kg·m", "this point's split impulse so far", "impulse")
    change = Quantity("Δλ", most(point.mass * (aim - so_far), -old), "kg·m", "the split impulse", "impulse")
    moved = Quantity("Δd", change / point.mass, "m", "how far it moves them apart").recorded_as(d.moved)
    return Working(aim.recorded_as(d.wanted), moved)
