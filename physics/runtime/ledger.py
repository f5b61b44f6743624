"""Reading the ledger: what acted on a body in its last waking step, a line for each kind from each source."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from physics.core.records.ledger import FRICTION, NORMAL, ON_A, ON_B, Entry
from physics.core.vectors import ZERO, Quat, Vec3, cross, dot, rotate, times
from physics.dynamics.forces.kinds import KINDS
from physics.runtime.storage import Storage

NAMES = tuple(dict.fromkeys(("weight", "normal", "friction", "joint", *(kind.name for kind in KINDS))))


class Line(NamedTuple):
    """In the frame of the body's space."""

    kind: str  # one of NAMES
    source: int  # the other body of a contact, or the slot of a joint; 0 for the rest
    impulse: Vec3
    point: Vec3  # where it acts
    couple: Vec3  # any angular impulse besides
    cause: int  # its row in the table of forces, or -1


class _Found(NamedTuple):
    kind: str
    source: int
    entry: Entry
    owner: int  # the body that the entry is on: this one, or the other side of a contact
    arm: Vec3  # from this body's centre of mass to about where it acts
    cause: int = -1


def _entries(storage: Storage, number: int) -> Iterator[_Found]:
    w = storage.w
    for i, kind in enumerate(KINDS):
        yield _Found(kind.name, 0, w.ledger.forces[number * len(KINDS) + i], number, ZERO, i)
    slots, manifolds, joints = storage.used("pairs.rows")["slot"], storage["manifolds"], storage.used("joints")
    for slot in slots[(manifolds["a"][slots] == number) | (manifolds["b"][slots] == number)].tolist():
        contact = w.manifolds[slot]
        for name, part in (("normal", NORMAL), ("friction", FRICTION)):
            other, arm = (contact.a, contact.centre_b) if contact.b == number else (contact.b, contact.centre_a)
            yield _Found(name, other, w.ledger.contacts[2 * slot + part], contact.b, arm)
    for key, side in (("a", ON_A), ("b", ON_B)):
        for slot in np.flatnonzero(joints[key] == number).tolist():
            arm = times(w.bodies[number].axes, getattr(w.joints[slot], f"anchor_{key}"))
            yield _Found("joint", slot, w.ledger.joints[2 * slot + side], number, arm)


def _current(storage: Storage, number: int) -> list[_Found]:
    body = storage.w.bodies[number]
    return (
        [] if body.fixed else [found for found in _entries(storage, number) if found.entry.step == body.last_step > 0]
    )


def lines_of(storage: Storage, number: int) -> list[Line]:
    """A force that is spread out, as a normal force or an upthrust is, acts at its centre of pressure."""
    lines = []
    for kind, source, entry, owner, arm, cause in _current(storage, number):
        impulse, moment = (entry.impulse, entry.moment) if owner == number else (-entry.impulse, -entry.counter_moment)
        if impulse == moment == ZERO:
            continue
        if kind in ("normal", "buoyancy") and dot(impulse, impulse) > 0:
            arm += cross(impulse, moment - cross(arm, impulse)) / dot(impulse, impulse)
        point = storage.w.bodies[number].position + arm
        lines.append(Line(kind, source, impulse, point, moment - cross(arm, impulse), cause))
    return sorted(lines, key=lambda line: line.source * (line.kind == "joint"))


def impulses_of(storage: Storage, number: int) -> dict[str, Vec3]:
    """The sum of each kind."""
    totals = dict.fromkeys(NAMES, ZERO)
    for line in lines_of(storage, number):
        totals[line.kind] += line.impulse
    return totals


def turn_entries(storage: Storage, numbers: list[int], turn: Quat) -> None:
    """These bodies have passed into a space whose axes are turned from the old one's."""
    for number in numbers:
        for _, _, entry, owner, *_ in _current(storage, number):
            if owner == number or owner not in numbers:
                entry.impulse, entry.moment = rotate(turn, entry.impulse), rotate(turn, entry.moment)
                entry.counter_moment = rotate(turn, entry.counter_moment)
