"""From a kernel's question to a function's arguments, and from its answer back."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from physics.collision.broad.stand_in import hand_on
from physics.core import events
from physics.core.asking import AxisAsked, BounceAsked, BoxesAsked, FrictionAsked, RodsAsked, Struck
from physics.core.records.shapes import Form
from physics.core.records.stand_ins import Task
from physics.core.vectors import Vec3, unit
from physics.runtime.exercises import broad_phase
from physics.runtime.exercises.collision_impulse import Side
from physics.runtime.exercises.exercise import Answer
from physics.runtime.storage import Storage


class Posed(NamedTuple):
    arguments: tuple[Any, ...]
    bodies: list[int]  # that its rows are about
    expect: Callable[[], Answer]  # the engine's answer. It must be asked for before one is delivered
    deliver: Callable[[Answer], None]
    event: Callable[[int], Any]  # from the call's number
    point: Vec3 | None = None


def _boxes(storage: Storage, asked: BoxesAsked) -> Posed:
    space = storage.w.spaces[asked.space]
    shapes = np.sort(storage["sweep.intervals"]["shape"][space.first_interval : space.end_interval])
    lower, upper = storage["sweep.boxes"][shapes].transpose(1, 0, 2)

    def deliver(answer: Answer) -> None:
        for first, second in shapes[answer["pairs"]].tolist():
            hand_on.run(storage.address, first, second)

    return Posed(
        (lower, upper),
        storage["shapes"]["body"][shapes].tolist(),
        lambda: broad_phase.expect(lower, upper),
        deliver,
        lambda call: events.OwnPairs(call, asked.space),
    )


def _collider(core: events.Core) -> tuple[Any, ...]:
    if core.form == Form.SPHERE:
        return np.array(core.centre), core.radius
    return np.array(core.centre), np.array(core.axes), np.array(core.half)


def _axis(storage: Storage, asked: AxisAsked) -> Posed:
    """With a sphere and a box, the sphere's arguments come first, and the normal goes out of the box."""
    desk, cores = storage.w.stand_ins, sorted((asked.first, asked.second), key=lambda core: core.form != Form.SPHERE)
    way = -1 if asked.first.form == Form.SPHERE != asked.second.form else 1

    def deliver(answer: Answer) -> None:
        desk.vector, desk.amount = unit(Vec3(*answer["normal"].tolist())) * way, float(answer["overlap"])

    return Posed(
        (*_collider(cores[0]), *_collider(cores[1])),
        [asked.a, asked.b][::way],
        lambda: {"normal": np.array(desk.vector) * way, "overlap": np.array(desk.amount)},
        deliver,
        lambda call: events.OwnAxis(asked.a, asked.b, call),
    )


def _side(struck: Struck) -> Side:
    (velocity, spin), (inverse_mass, inverse_inertia) = struck.motion, struck.mobility
    return Side(np.array(velocity), np.array(spin), np.array(struck.arm), inverse_mass, np.array(inverse_inertia))


def _bounce(storage: Storage, asked: BounceAsked) -> Posed:
    desk = storage.w.stand_ins
    return Posed(
        (_side(asked.first), _side(asked.second), np.array(asked.normal), asked.bounce),
        [asked.a, asked.b],
        lambda: {"j": np.array(desk.amount)},
        lambda answer: setattr(desk, "amount", float(answer["j"])),
        lambda call: events.OwnImpulse(asked.a, asked.b, call),
        asked.point,
    )


def _friction(storage: Storage, asked: FrictionAsked) -> Posed:
    desk, (velocity, normal, so_far) = storage.w.stand_ins, np.array([asked.velocity, asked.normal, asked.so_far])
    return Posed(
        (velocity, normal, asked.mass, so_far, asked.load, asked.coefficient),
        [asked.a, asked.b],
        lambda: {"total": np.array(desk.vector)},
        lambda answer: setattr(desk, "vector", Vec3(*answer["total"].tolist())),
        lambda call: events.OwnImpulse(asked.a, asked.b, call),
        asked.point,
    )


def _rods(storage: Storage, asked: RodsAsked) -> Posed:
    rods = storage["stand_ins.rods"][: asked.rods]
    bodies, firsts, rows = np.unique(np.concatenate([rods["a"], rods["b"]]), return_index=True, return_inverse=True)
    velocities, inverse_masses = (
        np.concatenate([rods[f"{field}_a"], rods[f"{field}_b"]])[firsts] for field in ("velocity", "inverse_mass")
    )
    return Posed(
        (velocities, inverse_masses, rows.reshape(2, -1).T, rods["direction"].copy(), rods["target"].copy()),
        bodies.tolist(),
        lambda: {"impulses": rods["expected"].copy()},
        lambda answer: np.copyto(rods["answer"], answer["impulses"]),
        lambda call: events.OwnPass(call, int(storage["bodies"]["space"][bodies[-1]])),
    )


QUESTIONS: dict[int, tuple[type, Callable[[Storage, Any], Posed]]] = {
    Task.BROAD_PHASE: (BoxesAsked, _boxes),
    Task.SPHERE_SPHERE: (AxisAsked, _axis),
    Task.SPHERE_BOX: (AxisAsked, _axis),
    Task.BOX_BOX: (AxisAsked, _axis),
    Task.COLLISION_IMPULSE: (BounceAsked, _bounce),
    Task.FRICTION_IMPULSE: (FrictionAsked, _friction),
    Task.ROD_PASS: (RodsAsked, _rods),
}
