"""The impulse of a bounce."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from physics.core.ndarrays import Floats
from physics.core.records.stand_ins import Task
from physics.core.tuning import SAME_ANSWER
from physics.runtime.exercises.answers import numbers
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import Keys, ball, between, box, floor, triple, turned, weightless

STATEMENT = """\
Find the impulse with which two bodies bounce, at one point and with no friction.

a, b: the bodies, each with
    .velocity: of its centre of mass, in m/s.
    .spin: its angular velocity, in rad/s.
    .arm: from its centre of mass to the point, in m.
    .inverse_mass: in 1/kg. It is 0 for a body that nothing can move.
    .inverse_inertia: 3×3, in the world's frame, in 1/(kg·m²).
normal: a unit vector, from a toward b.
bounce: the coefficient of restitution, from 0 to 1.

Return j, in N·s: b gets j × normal at the point, and a gets the opposite. The points are approaching now, and must
then part at `bounce` times that speed. The engine asks wherever bounce is above 0, and itself holds what rests.
"""


class Side(NamedTuple):
    velocity: Floats
    spin: Floats
    arm: Floats
    inverse_mass: float
    inverse_inertia: Floats


def read(value: Any, inputs: Inputs) -> Answer:
    return {"j": numbers(value, "j", ())}


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    given, right, bounce = float(answer["j"]), float(expected["j"]), inputs["bounce"]
    if abs(given - right) <= SAME_ANSWER * right:
        return None
    outcome = f"{{0}} and {{1}} would part at {given / right * (1 + bounce) - 1:.4g} times their speed of approach"
    return Fault(f"with {given:.6g} N·s, {outcome}; {bounce:.4g} takes {right:.6g} N·s", (0, 1))


def cases(rng: Random) -> Iterator[Case]:
    def case(name: str, a: Keys, b: Keys, bounce: float) -> Case:
        return Case(name, weightless(*({"bounce": bounce, "friction": 0} | body for body in (a, b))), 12)

    still, coming = ball("b", (0, 0, 0)), ball("a", (-1.02, 0, 0), velocity=(2, 0, 0))
    yield case("equal balls, head on", coming, still, 1)
    yield case("with half the bounce", coming, still, 0.5)
    yield case("of unlike masses", coming | {"mass": 3}, still | {"mass": 0.5}, 0.8)
    yield case("both moving", coming, still | {"velocity": (1, 0, 0)}, 0.8)
    yield case("a ball on the floor", floor(), ball("ball", (0, 0.52, 0), velocity=(1, -2, 0)), 0.7)
    yield case("a glancing blow", coming | {"position": (-0.83, 0.6, 0)}, still, 0.9)
    yield case("near one end of a plank", coming, box("plank", (-0.4, 0.8, 0), (0.2, 2, 0.2)), 0.6)
    yield case(
        "hit by a spinning plank",
        box("plank", (0, 0, 0), (2, 0.2, 0.2), spin=(0, 0, 3)),
        ball("ball", (0.8, 0.62, 0)),
        0.6,
    )
    for _ in range(12):
        moving = {"mass": between(rng, 0.5, 5), "spin": triple(rng, 3), "velocity": (between(rng, -2, 2), -6, 0)}
        tumbling = box("box", (0, 0.9, 0), triple(rng, 1.0, 0.4), rotation=turned(rng), **moving)
        slab = box("slab", (0, -0.25, 0), (4, 0.5, 3), mass=between(rng, 2, 9), spin=triple(rng, 0.2))
        first, second = rng.sample([tumbling, slab], 2)
        yield case("at random", first, second, between(rng, 0.1, 1))


EXERCISE = Exercise(Task.COLLISION_IMPULSE, ("a", "b", "normal", "bounce"), STATEMENT, "bounce", read, judge, cases)
