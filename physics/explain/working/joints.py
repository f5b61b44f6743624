"""The working of a joint: each row's constraint C, its Jacobian J, and its impulse λ."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from physics.core import events as ev
from physics.core.records.joints import Law
from physics.core.records.motion import Motion
from physics.core.vectors import length
from physics.dynamics.joints.rows import UNLIMITED
from physics.dynamics.sides import FREE
from physics.explain.entry import Entry
from physics.explain.wording.phrases import vector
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
    row,
    size_of,
    square,
    total,
)  # fmt: skip

_NEGLIGIBLE = 1e-13  # of the rows' own inverse masses: a coupling that is only rounding
_ASKS = {
    Law.HOLD: "the speed that leaves C as it is at the end of the drift",
    Law.SPRING: "the speed that Hooke's law gives, with F = −k·C − c·dC/dt",
    Law.STOP: "it may use up its room, and no more",
    Law.DRIVE: "the motor's speed",
}


class Equation(NamedTuple):
    stated: ev.RowStated
    direction: Quantity
    error: Quantity
    jacobian: Quantity
    couplings: dict[int, Quantity]  # with the rows before it
    mass: Quantity


def _law_of(stated: ev.RowStated) -> Law:
    return Law.HOLD if stated.law == Law.SPRING and not stated.stiffness else Law(stated.law)


def _is_in_use(stated: ev.RowStated) -> bool:
    """Joints that are solved side by side have the same rows, though only some have a motor or limits."""
    return stated.most > 0 if stated.law == Law.DRIVE else stated.error < 0.5 * UNLIMITED


def _heading(stated: ev.RowStated) -> str:
    way = f"about {vector(stated.on_b.angular)}" if stated.turning else f"along {vector(stated.on_b.linear)}"
    deed = {Law.HOLD: "holds", Law.SPRING: "is a spring", Law.STOP: "pushes one way", Law.DRIVE: "is a motor"}
    return f"Row {stated.row + 1} {deed[_law_of(stated)]}, {way}"


def _jacobian_parts(side: Side, stated: ev.RowStated, direction: Quantity, arm: Quantity) -> list[Term]:
    """Most rows act at an anchor or about an axis. A rope's and a slider's have levers of their own."""
    push, number, nothing = stated.on_b if side.letter == "b" else stated.on_a, str(stated.row + 1), total([], 3)
    usual = [nothing, direction] if stated.turning else [direction, cross(arm, direction)]
    usual = [term if side.letter == "b" or term is nothing else -term for term in usual]
    own = (("d", push.linear, "", "the way that the row pushes {}"), ("l", push.angular, "m", "its moment on {}"))
    parts = [term if is_near(term, given[1]) else side.given(*given, number) for term, given in zip(usual, own)]
    if parts[1] is usual[1] and not stated.turning:
        parts[1] = side.given("", parts[1], "m", "the moment about the centre of {}, for each N·s")
    return parts


def _error(stated: ev.RowStated, direction: Quantity, anchors: list[Quantity]) -> Quantity:
    span = anchors[1] - anchors[0]
    rod = size_of(span) - Quantity("L", stated.length, "m", "its length")
    fitting = (term for term in ((rod,) if stated.length else (dot(direction, span),)) if is_near(term, stated.error))
    source = stated.error if stated.turning else next(fitting, stated.error)
    meaning = {Law.STOP: "its room: C ≥ 0", Law.SPRING: "its stretch", Law.DRIVE: "a motor asks only for a speed"}
    told = meaning.get(_law_of(stated), "its error: C = 0")
    return Quantity(f"C_{stated.row + 1}", source, "rad" if stated.turning else "m", f"the constraint is {told}", "gap")


def _inverse_mass_unit(*rows: ev.RowStated) -> str:
    return ("1/kg", "1/(kg·m)", "1/(kg·m²)")[sum(each.turning for each in rows)]


def _softness(stated: ev.RowStated) -> Quantity:
    meaning = "its softness: the speed that it gives way by, for each unit of λ"
    return Quantity(f"γ_{stated.row + 1}", stated.softness, _inverse_mass_unit(stated, stated), meaning)


@lru_cache(maxsize=1024)
def _equations(a: Side, b: Side, counted: tuple[Side, ...], rows: tuple[ev.RowStated, ...]) -> list[Equation]:
    """K = J·M⁻¹·Jᵀ, with the held rows eliminated in turn, as `weigh_joints` does."""
    anchors = [side.place(side.weight.arm, "the anchor") for side in (a, b)]
    arms = {side: side.arm_to(anchor) for side, anchor in zip((a, b), anchors)}
    equations: list[Equation] = []
    for i, stated in enumerate(rows):
        stated = stated._replace(row=i)
        symbol, way = ("u", stated.on_b.angular) if stated.turning else ("n", stated.on_b.linear)
        direction = Quantity(f"{symbol}_{i + 1}", way, "", "the row's direction", "normal")
        parts = {side: _jacobian_parts(side, stated, direction, arms[side]) for side in counted}
        jacobian = Quantity(f"J_{i + 1}", row(*chain(*parts.values())), "", "its Jacobian row: dC/dt = J·v")
        changes = [
            change
            for side, (linear, angular) in parts.items()
            for change in (
                linear / side.mass if side.yields and not stated.turning else total([], 3),
                side.spin_from(angular) if side.turns else total([], 3),
            )
        ]
        response = Quantity(
            f"B_{i + 1}", row(*changes), "", "M⁻¹ × J transposed: the change of motion for each unit of λ"
        )
        own = dot(jacobian, response)
        couplings: dict[int, Quantity] = {}
        for j, other in enumerate([*equations, None]):
            earlier = other.couplings if other else couplings
            terms = [dot(other.jacobian, response) if other else own] + [
                -((couplings[k] * earlier[k] if other else square(couplings[k])) * equations[k].mass)
                for k in couplings
                if k in earlier and rows[k].law == Law.HOLD
            ]
            meaning = f"what λ of row {i + 1} does to the speed of row {j + 1}, with the rows before held"
            coupling = Quantity(f"K_{i + 1}{j + 1}", total(terms), _inverse_mass_unit(stated, rows[j]), meaning)
            if (
                other
                and abs(coupling.value)
                > _NEGLIGIBLE * (abs(Quantity("", own, "", "").value) / (other.mass.value or 1)) ** 0.5
            ):
                couplings[j] = coupling
        inverse = coupling + _softness(stated) if stated.softness else coupling
        source = constant(1) / inverse if coupling.value + stated.softness > 0 else 0.0
        mass = Quantity(f"m_{i + 1}", source, "kg·m²" if stated.turning else "kg", "the row's effective mass")
        equations.append(Equation(stated, direction, _error(stated, direction, anchors), jacobian, couplings, mass))
    return equations


def _clamped(wanted: Term, stated: ev.RowStated, old: Quantity) -> Term:
    for bound, name, pick in ((stated.least, "min", most), (stated.most, "max", least)):
        if abs(bound) < UNLIMITED:
            wanted = pick(wanted, Quantity(f"λ_{name}", bound, old.unit, "a bound on the row's total") - old)
    return wanted


def _solve(
    equations: list[Equation], state: Quantity, totals: list[float], split: bool
) -> list[tuple[Quantity, Quantity]]:
    """Forwards and then back, as `joint_impulses` does. Returns each row's change, and its new total."""
    changes, olds = {}, []
    for i, (stated, _, _, jacobian, couplings, mass) in enumerate(equations):
        units = (("m/s", "N·s"), ("rad/s", "N·m·s"), ("m", "kg·m"), ("rad", "kg·m²"))
        speed_unit, unit = units[2 * split + stated.turning]
        olds.append(old := Quantity(f"λ_{i + 1},old", totals[i], unit, "the row's total so far", "impulse"))
        if stated.target <= 0.5 * FREE:
            changes[i] = Quantity(f"Δλ_{i + 1}", -old, unit, "it has room, so it gives nothing", "impulse")
            continue
        asks = "a share of the error, to be removed" if split else _ASKS[_law_of(stated)]
        target = Quantity(f"{'d' if split else 'v'}_{i + 1},target", stated.target, speed_unit, asks)
        rate = Quantity(
            "", dot(jacobian, state), speed_unit, "how far C has moved" if split else "how fast C is changing"
        )
        terms = [target, -rate, *[-(_softness(stated) * old)] * bool(stated.softness)]
        terms += [-(coupling * changes[j]) for j, coupling in couplings.items()]
        final = stated.law != Law.HOLD or not any(i in later.couplings for later in equations)
        symbol, meaning = ("Δλ", "the row's impulse") if final else ("y", "its impulse if the later rows gave none")
        wanted = _clamped(mass * total(terms), stated, old)
        changes[i] = Quantity(f"{symbol}_{i + 1}", wanted, unit, meaning, "impulse" if final else "")
    for i in reversed(range(len(equations))):
        if changes[i].symbol.startswith("y"):
            others = total(later.couplings[i] * changes[j] for j, later in enumerate(equations) if i in later.couplings)
            source = changes[i] - equations[i].mass * others
            changes[i] = Quantity(f"Δλ_{i + 1}", source, changes[i].unit, "the row's impulse", "impulse")
    return [
        (changes[i], Quantity(f"λ_{i + 1}", old + changes[i], old.unit, "the row's new total", "impulse"))
        for i, old in enumerate(olds)
    ]


def _working(
    e: Entry, d: ev.JointSolved | ev.JointPushed, motions: tuple[Motion, Motion]
) -> tuple[Term, dict[str, list[Quantity]]]:
    """The impulse on b, and a section for each row."""
    split, sides = isinstance(d, ev.JointPushed), sides_of(e, e.weighed(d.joint, of_joint=True))
    moving = {side: motion for side, motion in zip(sides, motions) if side.counts(motion)}
    rows = tuple(filter(_is_in_use, e.rows(d.joint)))
    equations = _equations(*sides, tuple(moving), rows)
    if split:
        told = (("Δx", "m", "how far {} has been moved so far"), ("Δθ", "rad", "and how far turned"))
        parts = [side.given(s, x, *rest) for side, push in moving.items() for x, (s, *rest) in zip(push, told)]
    else:
        parts = [part for side, motion in moving.items() for part in side.motion(motion)]
    state = Quantity("q" if split else "v", row(*parts), "", "the motion of its bodies, as one column")
    solved = _solve(equations, state, [list(chain(*d.totals))[each.row] for each in rows], split)
    pushes = [change * each.direction for each, (change, _) in zip(equations, solved) if not each.stated.turning]
    sections = {_heading(each.stated): [each.error, each.jacobian, *pair] for each, pair in zip(equations, solved)}
    return total(pushes, 3), sections


def joint_solved(e: Entry, d: ev.JointSolved) -> Working:
    impulse, sections = _working(e, d, (d.motion.a_before, d.motion.b_before))
    result = Quantity("P", impulse, "N·s", f"the impulse on {e.b}", "impulse").recorded_as(d.impulse)
    return Working(result, sections=sections)


def joint_pushed(e: Entry, d: ev.JointPushed) -> Working:
    impulse, sections = _working(e, d, (d.push_a, d.push_b))
    split = Quantity("P", impulse, "kg·m", f"the split impulse on {e.b}", "impulse")
    apart = split * total(inverse_masses(*sides_of(e, e.weighed(d.joint, of_joint=True))))
    return Working(
        Quantity("Δx", apart, "m", "how far it moves one centre against the other").recorded_as(d.moved),
        sections=sections,
    )


def hastened(e: Entry, d: ev.Hastened) -> Working:
    share = Quantity("β", d.share, "", "the last pass's squared change, over that of the one before")
    trend = Quantity("P_trend", d.impulse / d.share, "N·s", "where the passes so far have been taking the impulse")
    return Working(Quantity("P", share * trend, "N·s", f"the impulse on {e.b}", "impulse"))


def broke(e: Entry, d: ev.Broke) -> Working:
    impulse = Quantity("P", d.impulse, "N·s", "the impulse that is taken back", "impulse")
    duration = Quantity("Δt", length(d.impulse) / d.force, "s", "half of the slice")
    force = Quantity("F", size_of(impulse) / duration, "N", "the force that it would bear").recorded_as(d.force)
    return Working(force, Quantity("F_max", d.strength, "N", "the force that it breaks at"))


def reeled(e: Entry, d: ev.Reeled) -> Working:
    lost = Quantity("ΔL", d.lost, "kg·m²/s", "the angular momentum that moving its ends would lose")
    span = Quantity("r", d.span, "m", "from one anchor to the other")
    impulse = Quantity("P", cross(lost, span) / square(span), "N·s", f"the impulse on {e.b}", "impulse")
    return Working(impulse.recorded_as(d.impulse))
