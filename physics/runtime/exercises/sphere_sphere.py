"""The test for two spheres."""

from collections.abc import Iterator
from random import Random

from physics.core.records.stand_ins import Task
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import ball, between, triple, weightless
from physics.runtime.exercises.separation import judge_axis, read

STATEMENT = """\
Find how two spheres touch.

centre_a, centre_b: three numbers each, in m.
radius_a, radius_b: in m.

Return (normal, overlap). The normal is the unit vector, from a toward b, along which b is soonest pushed clear. The
overlap is how far it must be pushed, in m. Answer for spheres that are apart too: the overlap is then minus the gap.
Where several normals are as good, any will do.
"""


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    a, radius_a, b, radius_b = inputs.values()
    return judge_axis(answer, expected, lambda axis: radius_a + radius_b - (b - a) @ axis, min(radius_a, radius_b))


def cases(rng: Random) -> Iterator[Case]:
    for name, place, radius in (
        ("overlapping along x", (0.8, 0, 0), 0.5),
        ("of unlike sizes", (0, -1, 0), 0.75),
        ("overlapping at a slant", (0.3, 0.4, 0), 0.5),
        ("just touching", (0, 0, 1), 0.5),
        ("apart", (0.9, 0.9, 0), 0.5),
        ("one within the other", (0.1, 0, 0), 0.2),
        ("with one centre", (0, 0, 0), 0.5),
    ):
        yield Case(name, weightless(ball("a", (0, 0, 0)), ball("b", place, radius)))
    for _ in range(13):
        a, b = (ball(name, triple(rng, 0.5), between(rng, 0.5, 0.9), velocity=triple(rng, 1)) for name in "ab")
        yield Case("at random", weightless(a, b))


EXERCISE = Exercise(
    Task.SPHERE_SPHERE, ("centre_a", "radius_a", "centre_b", "radius_b"), STATEMENT, "cradle", read, judge, cases
)
