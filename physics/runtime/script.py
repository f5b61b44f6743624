"""From a programme's forces and pairs to their rows, and back when a kernel has switched one off."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from physics.collision.broad.pairs import pair_key
from physics.core.programs import VARIABLES, Instruction, Op
from physics.core.records.programme import Failure, Push
from physics.core.vectors import ZERO, Vec3, into
from physics.dynamics.forces.formula import circumstances, push_vector
from physics.native import dtype_of
from physics.runtime.body_rows import stated_by
from physics.runtime.roster import Roster
from physics.runtime.trouble import FORMULA_REMEDY, Trouble
from physics.scene.programme import Force, Programme
from physics.scene.translate import number
from physics.scene.worked import Called, program_of

_FAILURES = {
    Failure.NOT_FINITE: (
        "formula",
        "{} stopped being a finite number, and was switched off",
        FORMULA_REMEDY,
    ),
    Failure.BURNT_OUT: (
        "burnt out",
        "{} had burnt all of that body's mass, and was switched off",
        "Give it an `end`, for when the fuel runs out",
    ),
}


def append_program(code: list[Instruction], value: float) -> int:
    """Returns where it starts."""
    start = len(code)
    code += (*(program_of(value) or number(value)), Instruction(Op.END, 0.0))
    return start


def _responds(force: Force) -> bool:
    used = {VARIABLES[int(which)] for part in force.force for op, which in program_of(part) if op == Op.VARIABLE}
    return bool(used - {"t", "m"}) or isinstance(force.force[0], Called)


def functions_of(programme: Programme) -> list[Callable[..., Any]]:
    """Those that give its forces and torques, in order."""
    vectors = (vector for force in programme.forces for vector in (force.force, force.torque))
    return [vector[0].function for vector in vectors if isinstance(vector[0], Called)]


def write_forces(roster: Roster, programme: Programme) -> None:
    storage, script, forces = roster.storage, roster.storage.w.script, programme.forces
    if not forces and script.push_count <= 1:
        return
    bodies, code, numbers = storage.used("bodies"), list[Instruction](), count(1)
    pushes, bodies["first_push"] = np.zeros(len(forces) + 1, dtype_of(Push)), 0
    for at, force in enumerate(forces, 1):
        push, body = pushes[at], roster.row(roster.number_of(force.body))
        push["programs"] = [append_program(code, value) for value in (*force.force, *force.torque, force.burn)]
        push["functions"] = [
            next(numbers) if isinstance(each[0], Called) else 0 for each in (force.force, force.torque)
        ]
        push["arm"] = ZERO if force.at is None else body["origin"] + force.at
        push["turns"], push["responds"] = force.frame == "body", _responds(force)
        push["start"], push["end"] = force.start, math.inf if force.end is None else force.end
        push["next"], body["first_push"], body["pushed"] = body["first_push"], at, True
    storage.fill("script.pushes", pushes)
    storage.fill("script.code", code)
    script.burning = any(force.burn != 0 for force in forces)
    script.responsive, storage.w.flags.repack = bool(pushes["responds"].any()), True


class Acting(NamedTuple):
    """A force as it is now, in its body's frame."""

    spec: Force
    body: int
    arm: Vec3  # from the centre of mass
    force: Vec3
    torque: Vec3


def acting(roster: Roster, programme: Programme, t: float) -> Iterator[Acting]:
    w = roster.storage.w
    for at, spec in enumerate(programme.forces, 1):
        push, body = w.script.pushes[at], w.bodies[number := roster.number_of(spec.body)]
        if push.start <= t < push.end and not body.fixed:
            now = circumstances(body, t, w.motions[number].linear)
            with suppress(ArithmeticError, ValueError, TypeError):  # the next step will report it
                force, torque = (into(body.axes, push_vector(w, body, push, first, now)) for first in (0, 3))
                yield Acting(spec, number, push.arm, force, torque)


def write_pairs(roster: Roster, programme: Programme) -> None:
    if programme.pairs or roster.storage.w.script.pair_count:
        sides = [sorted(map(roster.number_of, (pair.a, pair.b))) for pair in programme.pairs]
        rows = sorted(zip((pair_key(*numbers) for numbers in sides), map(stated_by, programme.pairs)))
        roster.storage.fill("script.pair_keys", [key for key, _ in rows])
        roster.storage.fill("script.pair_materials", [material for _, material in rows])


def read_failures(roster: Roster, programme: Programme, time: float) -> tuple[Programme, list[Trouble]]:
    """The programme, with an end to each force that has failed."""
    forces, troubles, pushes = list(programme.forces), [], roster.storage.used("script.pushes")[1:]
    for at in np.flatnonzero(pushes["failure"]).tolist():
        (kind, problem, remedy), force = _FAILURES[pushes["failure"][at]], forces[at]
        named = force.title if force.name else f"{force.title} (number {at + 1} of `forces`)"
        troubles.append(Trouble(kind, time, (force.body,), problem.format(named), remedy))
        forces[at], pushes["failure"][at] = force.model_copy(update={"end": float(pushes["end"][at])}), 0
    return programme.model_copy(update={"forces": tuple(forces)}), troubles
