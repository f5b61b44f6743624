"""A running world, described as a scene that starts from this moment."""

import math
from typing import Any

from physics.core.vectors import to_degrees
from physics.runtime.links import Link
from physics.runtime.player.script import remainder
from physics.runtime.state import State
from physics.scene.joints import Joint
from physics.scene.model import Body, Placed, Player, Scene, group_of
from physics.scene.names import GROUPS, PLAYER
from physics.scene.worked import program_of

_DIGITS = 9  # after the point: a nanometre


def _rounded(vector: Any) -> tuple[float, ...]:
    return tuple(round(float(part), _DIGITS) + 0.0 for part in vector)


def present_spec(state: State, number: int) -> Placed:
    """A member's keys with its pose and motion as they are now, in the frame of its space."""
    roster = state.roster
    spec, space, elapsed = roster.members[number].spec, roster.row(number)["space"], state.elapsed(state.steps)
    keys: dict[str, Any] = {"inside": roster.members[space].spec.name if space else None}
    if spec.path:  # a path is measured from where it began
        keys["path"] = spec.path.model_copy(update={"start": round(spec.path.start + elapsed, 12)})
        return spec.model_copy(update=keys)
    (origin, orientation), (velocity, spin) = roster.pose(number), state.storage["motions"][number]
    keys |= {"position": _rounded(origin), "rotation": _rounded(to_degrees(orientation))}
    if isinstance(spec, Body) and not spec.fixed:
        keys |= {"velocity": _rounded(velocity), "spin": _rounded(spin)}
        if burnt := float(roster.row(number)["burnt"]):
            keys |= {"mass": float(roster.row(number)["mass"]), "density": spec.density if spec.parts else None}
            keys["inertia"] = spec.inertia and tuple(moment * (1 - burnt) for moment in spec.inertia)
    if isinstance(spec, Player) and state.player:
        memory = state.player.motor.memory.as_dict()
        script = remainder(spec.script, round(elapsed / state.settings.time_step), state.settings.time_step)
        keys |= {"velocity": _rounded(velocity), "script": script, "state": memory}
    return spec.model_copy(update=keys)


def present_joint(state: State, link: Link) -> Joint:
    """With both anchors, and its length or angle: nothing is left to be read off the bodies as they stand."""
    names = {side: state.roster.members[getattr(link, side)].spec.name for side in "ab"}
    keys = names | {"name": link.name, "anchor_a": _rounded(link.anchor_a), "anchor_b": _rounded(link.anchor_b)}
    if link.spec.takes("length"):
        keys |= {"length": link.length if program_of(link.length) else round(link.length, _DIGITS)}
    if link.pulleys:
        keys |= {"over": state.linkage.over(link)}
    if link.spec.takes("angle"):
        keys |= {
            "angle": round(math.degrees(state.storage["joints"]["angle"][state.linkage.slots[link.name]]), _DIGITS)
        }
    return link.spec.model_copy(update=keys)


def describe(state: State, like: Scene) -> Scene:
    """`like` gives the title and the like. A joint whose side was deleted is left out."""
    groups: dict[str, Any] = {group: [] for group in (*GROUPS, PLAYER)}
    present = state.roster.present().tolist()
    for number in present[1:]:
        groups[group_of(spec := present_spec(state, number))].append(spec)
    there = set(present)
    joints = [present_joint(state, link) for link in state.linkage.present() if {link.a, link.b} <= there]
    timed = state.programme.forces or state.programme.events or any(program_of(joint.length) for joint in joints)
    programme = dict(state.programme) | {"start_time": round(state.t_at(state.steps), 12) if timed else 0.0}
    like = like.model_copy(update=programme)
    return like.changed(groups | {PLAYER: next(iter(groups[PLAYER]), None), "joints": joints, "world": state.settings})
