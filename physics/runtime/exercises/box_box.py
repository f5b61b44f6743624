"""The separating axis test for two boxes."""

from collections.abc import Iterator
from random import Random

from physics.core.ndarrays import Floats
from physics.core.records.stand_ins import Task
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import box, triple, turned, weightless
from physics.runtime.exercises.separation import judge_axis, read, shadow_radius

STATEMENT = """\
Find how two boxes touch, by the separating axis test.

centre_a, centre_b: three numbers each, in m.
axes_a, axes_b: 3×3. axes_a[0], axes_a[1] and axes_a[2] are unit vectors along a's three edges.
half_a, half_b: half of the box's length along each of those, in m.

Return (normal, overlap). The normal is the unit vector, from a toward b, along which the boxes' shadows overlap
least. The overlap is by how much they do, in m. Where several axes are as good, any will do. If the boxes are apart,
give any axis that shows it, and minus the gap along that one. The engine clips the faces along your normal.
"""


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    a, axes_a, half_a, b, axes_b, half_b = inputs.values()

    def overlap(axis: Floats) -> float:
        return shadow_radius(axes_a, half_a, axis) + shadow_radius(axes_b, half_b, axis) - (b - a) @ axis

    return judge_axis(answer, expected, overlap, min(half_a.min(), half_b.min()), of_boxes=True)


def cases(rng: Random) -> Iterator[Case]:
    for name, first, place, second in (
        ("one on the other, with parallel edges", (0, 0, 0), (0.2, 0.9, 0), (0, 0, 0)),
        ("one under the other", (0, 0, 0), (0.2, -0.9, 0), (0, 0, 0)),
        ("an edge of b on a face of a", (0, 0, 0), (0, 1.1, 0), (0, 0, 30)),
        ("a corner of a on a face of b", (30, 0, 40), (0, 1.2, 0), (0, 0, 0)),
        ("edge across edge", (0, 0, 45), (0, 1.3, 0), (45, 0, 0)),
        ("apart, as a face shows", (0, 0, 0), (1.05, 1.05, 0), (0, 0, 45)),
        ("apart, as only two edges show", (0, 0, 45), (0, 1.43, 0), (45, 0, 0)),
        ("two axes as good", (0, 0, 0), (0.8, 0.8, 0), (0, 0, 0)),
        ("with one centre", (0, 0, 0), (0, 0, 0), (0, 20, 0)),
    ):
        yield Case(name, weightless(box("a", (0, 0, 0), rotation=first), box("b", place, rotation=second)))
    for _ in range(21):
        pair = (box(name, triple(rng, 0.45), triple(rng, 1.8, 0.8), rotation=turned(rng)) for name in "ab")
        yield Case("at random", weightless(*pair))


_PARAMETERS = ("centre_a", "axes_a", "half_a", "centre_b", "axes_b", "half_b")
EXERCISE = Exercise(Task.BOX_BOX, _PARAMETERS, STATEMENT, "two-boxes", read, judge, cases)
