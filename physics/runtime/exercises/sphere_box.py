"""The test for a sphere and a box."""

from collections.abc import Iterator
from random import Random

from physics.core.records.stand_ins import Task
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import ball, between, box, triple, turned, weightless
from physics.runtime.exercises.separation import judge_axis, read, shadow_radius

STATEMENT = """\
Find how a sphere touches a box that may be turned.

centre, radius: of the sphere, in m.
box_centre: three numbers, in m.
axes: 3×3. axes[0], axes[1] and axes[2] are unit vectors along the box's three edges.
half: half of the box's length along each of those, in m.

Return (normal, overlap). The normal is the unit vector, out of the box, along which the sphere is soonest pushed
clear. The overlap is how far it must be pushed, in m; if they are apart, it is minus the gap. The sphere's centre may
be inside the box. Where several normals are as good, any will do.
"""


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    """The box is the first body."""
    centre, radius, box_centre, axes, half = inputs.values()
    return judge_axis(
        answer, expected, lambda axis: radius + shadow_radius(axes, half, axis) - (centre - box_centre) @ axis, radius
    )


def cases(rng: Random) -> Iterator[Case]:
    for name, place, rotation in (
        ("on a face", (0.2, 0.9, 0), (0, 0, 0)),
        ("under a face", (0.2, -0.9, 0), (0, 0, 0)),
        ("on an edge", (1.2, 0.8, 0), (0, 0, 0)),
        ("on a corner", (-1.2, 0.7, 1.7), (0, 0, 0)),
        ("apart, off a corner", (1.4, 0.9, 1.9), (0, 0, 0)),
        ("on a turned box", (0.4, 1, 0), (0, 0, 30)),
        ("with its centre inside", (0.8, 0.1, 0), (0, 0, 0)),
        ("with its centre inside, near the bottom", (0.5, -0.3, 1), (0, 0, 0)),
        ("with its centre on a face", (0.2, 0.5, 0), (0, 0, 0)),
        ("with one centre", (0, 0, 0), (0, 0, 0)),
    ):
        yield Case(name, weightless(box("box", (0, 0, 0), (2, 1, 3), rotation=rotation), ball("ball", place)))
    for _ in range(14):
        block = box("box", triple(rng, 0.3), triple(rng, 1.6, 0.8), rotation=turned(rng))
        pair = [block, ball("ball", triple(rng, 0.6), between(rng, 0.5, 0.7))]
        yield Case("at random", weightless(*rng.sample(pair, 2)))


EXERCISE = Exercise(
    Task.SPHERE_BOX, ("centre", "radius", "box_centre", "axes", "half"), STATEMENT, "bounce", read, judge, cases
)
