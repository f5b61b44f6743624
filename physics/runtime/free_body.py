"""A body's lines of the ledger as the forces of a free-body diagram: named, and each where it acts."""

import math
import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, axes_of, times
from physics.dynamics.forces import formula
from physics.dynamics.forces.kinds import KINDS
from physics.runtime.force import Force, resultant, uncoupled
from physics.runtime.ledger import Line, lines_of
from physics.runtime.links import Link
from physics.runtime.shares import attractions, scene_forces
from physics.runtime.state import State

INERTIAL = ("linear", "centrifugal", "coriolis", "euler")
_LABELS = {
    "linear": "inertial force", "centrifugal": "centrifugal force", "Coriolis": "Coriolis force",
    "inertial −mA": "inertial force", "Euler": "Euler force", "applied": "applied force", "drag": "air drag",
}  # fmt: skip
_PARTNERS = {"weight": "the Earth", "air drag": "the air", "liquid drag": "the liquid", "buoyancy": "the liquid"}
_NOUNS = {"distance": "rod", "ball": "ball joint"}
_NOISE = 1e-6  # of the largest force
_ALIGNED = math.cos(math.radians(20))  # the normal forces of one surface


def _plain(kind: str, cause: int, force: Floats, arm: Floats, torque: Floats) -> Force:
    label = KINDS[cause].label if cause >= 0 else kind
    label = _LABELS.get(label, label)
    return Force(kind, None, label, force, arm, torque, _PARTNERS.get(label))


def _other_end(state: State, slot: int, number: int) -> str:
    row = state.storage["joints"][slot]
    other = int(row["a"] if row["b"] == number else row["b"])
    return state.roster.members[other].spec.name if other else "its anchor"


def _spoken_name(state: State, number: int, link: Link) -> str:
    """One with no name of its own is "the rod", if it is the body's only one."""

    def noun(each: Link) -> str:
        return (
            "spring"
            if each.spec.kind == "distance" and each.spec.spring
            else _NOUNS.get(each.spec.kind, each.spec.kind)
        )

    if not re.fullmatch(r"joint \d+", link.name):
        return link.name
    joints = state.storage.used("joints")
    others = (state.linkage.links[slot] for slot in np.flatnonzero((joints["a"] == number) | (joints["b"] == number)))
    alone = all(each.name == link.name or noun(each) != noun(link) for each in others if each)
    return f"the {noun(link)}" if alone else link.name


def _of_joint(state: State, number: int, slot: int, found: Force) -> list[Force]:
    if (link := state.linkage.links[slot]) is None:
        return [replace(found, label="a joint that is gone")]
    spec, name, rows, row = (
        link.spec,
        _spoken_name(state, number, link),
        state.storage["bodies"],
        state.storage["joints"][slot],
    )
    found, reach = (
        replace(found, source=link.name, partner=name, label=f"force from {name}"),
        2 * rows["radius"][number],
    )
    if spec.kind == "rope" and row["slackens"]:
        toward = f", toward {_other_end(state, slot, number)}" * (number in link.pulleys or link.a == link.b)
        return [uncoupled(replace(found, kind="tension", label=f"tension in {name}{toward}"), reach)]
    if spec.kind == "distance":
        ends = [state.linkage.to_space(link.a, link.anchor_a), state.linkage.to_space(link.b, link.anchor_b)]
        pulls = (found.force @ np.array(ends[0] - ends[1]) > 0) == (number == link.b)
        kind = "spring" if spec.spring else "tension" if pulls else "compression"
        label = f"spring force from {name}".removesuffix(" from the spring") if spec.spring else f"{kind} in {name}"
        return [uncoupled(replace(found, kind=kind, label=label), reach + np.linalg.norm(found.point))]
    found = _in_mid_step(state, number, found)
    if spec.kind == "slider" and spec.spring:
        axis = row["axis_a"] @ rows["axes"][row["a"]]
        along = axis * (axis @ found.force)
        spring = replace(found, kind="spring", label=f"spring force from {name}", force=along, torque=np.zeros(3))
        return [replace(found, force=found.force - along), spring]
    return [found]


def _in_mid_step(state: State, number: int, found: Force) -> Force:
    """A force on a point that turns with the body acts, on the mean, where that was halfway through the step."""
    spins = state.storage["motions"][number, 1], state.storage["bodies"]["last_spin"][number]
    back = found.point - np.cross(np.mean(spins, axis=0), found.point) * (state.settings.time_step / 2)
    moved = replace(found, point=back, torque=found.moment_about(back))
    return uncoupled(moved, 0.2 * math.dist(back, found.point))


def _named(state: State, number: int, line: Line) -> list[Force]:
    w, step = state.storage.w, state.settings.time_step
    arm = np.array(line.point - w.bodies[number].position)
    found = _plain(line.kind, line.cause, np.array(line.impulse) / step, arm, np.array(line.couple) / step)
    if line.kind in ("normal", "friction"):
        other = state.roster.members[line.source].spec.name
        return [replace(found, source=other, partner=other, label=f"{line.kind} from {other}")]
    if line.kind == "joint":
        return _of_joint(state, number, line.source, found)
    if line.kind == "gravitation":
        return attractions(state, number, found)
    if KINDS[line.cause].act is formula.formula:
        return [_in_mid_step(state, number, each) for each in scene_forces(state, number, found)]
    if line.kind == "applied" and w.mouse.body == number:
        held = np.array(times(w.bodies[number].axes, w.mouse.anchor))
        return [replace(found, label="your pull", partner="your hand", point=held, torque=found.moment_about(held))]
    return [found]


def _by_surface(forces: list[Force]) -> list[Force]:
    """Forces of one name add up, except that a hollow pushes from each of its sides."""
    groups: list[list[Force]] = []
    for each in forces:
        for group in groups:
            first = group[0]
            aligned = each.force @ first.force >= _ALIGNED * np.linalg.norm(each.force) * np.linalg.norm(first.force)
            if each.label == first.label and (aligned or each.kind not in ("normal", "tension")):
                group.append(each)
                break
        else:
            groups.append([each])
    return [resultant(group) for group in groups]


def arrows_of(state: State, number: int) -> list[Force]:
    """One for each place where a source acts. Points are from the centre of mass, in the axes of the body's space."""
    name = state.roster.members[number].spec.name
    if state.storage["bodies"]["mode"][number] >= Mode.STUCK:
        return []
    if name in state.shown:
        return state.shown[name]
    if name in state.told:  # by a host of the first release
        step = state.settings.time_step
        return [_plain(k, -1, np.array(j) / step, np.zeros(3), np.zeros(3)) for k, j in state.told[name].items()]
    found = _by_surface([each for line in lines_of(state.storage, number) for each in _named(state, number, line)])
    return without_faint(found, float(state.storage["bodies"]["radius"][number]), _NOISE)


def without_faint(forces: list[Force], radius: float, share: float) -> list[Force]:
    """Less those under a share of the largest. A couple counts as the force that would give it at the body's rim."""
    sizes = [np.linalg.norm(each.force) + np.linalg.norm(each.torque) / (radius or 1.0) for each in forces]
    return [each for each, size in zip(forces, sizes) if size > share * max(sizes)]


def forces_of(state: State, number: int) -> list[Force]:
    """One for each kind from each source, in the world frame."""
    roster, groups = state.roster, defaultdict(list)
    space = roster.frame_of(roster.row(number)["space"])
    axes, centre = np.array(axes_of(space.orientation)), space.at(Vec3(*roster.row(number)["position"])).position
    for each in arrows_of(state, number):
        turned = replace(each, force=each.force @ axes, point=each.point @ axes + centre, torque=each.torque @ axes)
        groups[each.kind, each.source].append(turned)
    return [
        replace(resultant(parts), label=_common(parts), parts=tuple(parts)) if len(parts) > 1 else parts[0]
        for parts in groups.values()
    ]


def _common(parts: list[Force]) -> str:
    first = parts[0]
    return f"{first.kind} {'in' if first.kind == 'tension' else 'from'} {first.partner}" if first.source else first.kind
