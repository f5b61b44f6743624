"""One pass of Coulomb friction at a contact."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from physics.core.records.stand_ins import Task
from physics.core.tuning import SAME_ANSWER
from physics.runtime.exercises.answers import numbers, spelled
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import Keys, ball, between, box, floor, scene, triple

STATEMENT = """\
Find the total impulse of friction at a contact, after one more pass of the solver.

velocity: of b's surface against a's, in m/s. It already includes the effect of so_far. Its part across the
    normal is the slip.
normal: a unit vector, from a toward b.
mass: the effective mass along the surface, in kg. An impulse J on b changes the slip by J / mass.
so_far: friction's total impulse on b from the earlier passes, in N·s.
load: the total impulse along the normal, in N·s.
mu: the coefficient of friction.

Return the new total on b, as three numbers. It stops the slip if Coulomb's law allows that, and otherwise goes as far
in the same direction as the law does allow. The engine applies the difference from so_far.
"""


def read(value: Any, inputs: Inputs) -> Answer:
    return {"total": numbers(value, "the total", (3,))}


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    """If the normal has turned, a little of `so_far` lies along it. That may be kept or dropped."""
    _, normal, mass, so_far, load, mu = inputs.values()
    total, right = answer["total"], expected["total"]
    slack = SAME_ANSWER * (np.linalg.norm(right) + mass) + 2 * abs(so_far @ normal)
    if np.linalg.norm(total - right) <= slack:
        return None
    if abs(total @ normal) > slack:
        return Fault(f"{total @ normal:.4g} N·s of the friction of {{0}} on {{1}} lies along the normal", (0, 1))
    if np.linalg.norm(total) > mu * load + slack:
        limit = f"Coulomb's law allows {mu * load:.4g} N·s"
        return Fault(f"the friction of {{0}} on {{1}} is {np.linalg.norm(total):.4g} N·s, where {limit}", (0, 1))
    return Fault(f"the friction of {{0}} on {{1}} must be {spelled(right, 4)} N·s, not {spelled(total, 4)}", (0, 1))


def cases(rng: Random) -> Iterator[Case]:
    def case(name: str, body: Keys, friction: float = 0.5, bounce: float = 0.0, **world: Any) -> Case:
        surface = {"friction": friction, "bounce": bounce, "rolling_friction": 0}
        return Case(name, scene(floor(**surface), body | surface, world=world), 2)

    crate, sphere = box("crate", (0, 0.5, 0)), ball("ball", (0, 0.5, 0))
    yield case("at rest", sphere)
    yield case("sliding along x", sphere | {"velocity": (2, 0, 0)})
    yield case("sliding at a slant", sphere | {"velocity": (2, 0, -1)})
    yield case("slow enough to grip", sphere | {"velocity": (0.01, 0, 0)})
    yield case("with no friction", sphere | {"velocity": (2, 0, 0)}, friction=0)
    yield case("a glancing bounce", sphere | {"velocity": (1, -2, 0), "position": (0, 0.51, 0)}, bounce=0.8)
    yield case("a crate that comes to a stop", crate | {"velocity": (0.06, 0, 0.03)})
    tilted = [each | {"rotation": (0, 0, 20)} for each in (floor(), crate | {"position": (-0.342, 0.44, 0)})]
    yield Case("a crate on a slope", scene(*tilted), 2)
    for _ in range(8):
        velocity = (between(rng, -2, 2), between(rng, -1, 0), between(rng, -2, 2))
        moving = {"velocity": velocity, "spin": triple(rng, 3), "mass": between(rng, 0.2, 8)}
        yield case("at random", sphere | moving, between(rng, 0.1, 1), between(rng, 0, 0.5))


_PARAMETERS = ("velocity", "normal", "mass", "so_far", "load", "mu")
EXERCISE = Exercise(Task.FRICTION_IMPULSE, _PARAMETERS, STATEMENT, "friction-slopes", read, judge, cases)
