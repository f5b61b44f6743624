"""One pass of sequential impulses over rods."""

from collections.abc import Iterator
from random import Random
from typing import Any

import numpy as np

from physics.core.records.stand_ins import Task
from physics.core.tuning import SAME_ANSWER
from physics.runtime.exercises.answers import numbers
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import Keys, ball, between, scene, triple

STATEMENT = """\
Take one pass of sequential impulses over some rods between point masses.

velocities: n×3, in m/s, a row for each body. You may change this array.
inverse_masses: n numbers, in 1/kg. It is 0 for a body that nothing can move.
rods: m×2, the row numbers (a, b) of each rod's ends.
directions: m×3, a unit vector along each rod, from a toward b.
targets: m speeds, in m/s, at which the rods' ends should be moving apart. They are not quite 0 where a rod is turning.

Take the rods once each, in order. Give each the impulse that brings it to its target, given what the rods before it
have done. Return those m impulses, in N·s: b gets impulse × direction, and a gets the opposite. The engine applies
them, and calls again until they are small. It itself solves any rod that could turn its bodies.
"""


def read(value: Any, inputs: Inputs) -> Answer:
    return {"impulses": numbers(value, "the impulses", inputs["targets"].shape)}


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    given, right = answer["impulses"], expected["impulses"]
    masses = 1 / inputs["inverse_masses"][inputs["rods"]].sum(axis=1)
    rounding = 1e-12 * masses * (1 + np.abs(inputs["velocities"]).max())
    for i in np.flatnonzero(np.abs(given - right) > SAME_ANSWER * np.abs(right).max() + rounding).tolist():
        needs = f"needs {right[i]:.6g} N·s{' after the rods before it' * (i > 0)}"
        return Fault(f"rod {i}, from {{0}} to {{1}}, {needs}, not {given[i]:.6g}", tuple(inputs["rods"][i].tolist()), i)
    return None


def cases(rng: Random) -> Iterator[Case]:
    def case(name: str, bodies: list[Keys], *rods: tuple[int, int], gravity: bool = True) -> Case:
        """The rods' ends count from 1, and 0 is the world's origin."""
        names = ["world", *(f"bob {i + 1}" for i in range(len(bodies)))]
        joints = [{"kind": "distance", "a": names[a], "b": names[b]} for a, b in rods]
        bobs = [body | {"name": name} for body, name in zip(bodies, names[1:])]
        return Case(name, scene(*bobs, world={"gravity": gravity, "collision": False, "substeps": 1}, joints=joints))

    def bob(position: Any, **keys: Any) -> Keys:
        return ball("", position, 0.1, **keys)

    yield case("a hanging bob", [bob((0, -1, 0))], (0, 1))
    yield case("a heavy bob", [bob((0, -1, 0), mass=5)], (0, 1))
    yield case("a swinging bob", [bob((0.6, -0.8, 0), velocity=(1.6, 1.2, 0))], (0, 1))
    pair = [bob((0, 0, 0), mass=2), bob((1, 0, 0), mass=0.5, velocity=(-1, 0, 0))]
    yield case("two free bodies, pushed together", pair, (1, 2), gravity=False)
    yield case("a chain of two", [bob((0, -1, 0)), bob((0, -2, 0))], (0, 1), (1, 2))
    yield case("two rods to one bob", [bob((1, -1, 0)), bob((2, 0, 0), static=True)], (0, 1), (1, 2))
    yield case("a triangle", [*pair, bob((0.5, 1, 0))], (1, 2), (2, 3), (3, 1), gravity=False)
    for count in (2, 3, 3, 4, 5):
        bobs = [
            bob((i + 1, *triple(rng, 0.4)[:2]), mass=between(rng, 1, 3), velocity=triple(rng, 1)) for i in range(count)
        ]
        yield case(f"a chain of {count}, at random", bobs, *((i, i + 1) for i in range(count)))


_PARAMETERS = ("velocities", "inverse_masses", "rods", "directions", "targets")
EXERCISE = Exercise(Task.ROD_PASS, _PARAMETERS, STATEMENT, "cradle", read, judge, cases)
