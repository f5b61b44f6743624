"""The broad phase. Pairs may come in any order, either way round, and more than once."""

import reprlib
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.stand_ins import Task
from physics.runtime.exercises.answers import Malformed
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import Keys, ball, between, box, floor, triple, weightless

STATEMENT = """\
Find every pair of boxes that overlap. The boxes are square to the axes.

lower: n×3, the corner of each box with the least x, y and z.
upper: n×3, its opposite corner.

Return the pairs of row numbers (i, j), in any order and either way round. Boxes that just touch count as
overlapping, and no box is paired with itself. Comparing every box with every other is right; can you do with
fewer tests? A box may be far larger than the rest, and there may be only one.
"""


def _shared(lower: Floats, upper: Floats, i: Any, j: Any) -> Floats:
    return np.minimum(upper[i], upper[j]) - np.maximum(lower[i], lower[j])


def expect(lower: Floats, upper: Floats) -> Answer:
    """All of the engine's methods find these, and then leave out the pairs in which nothing moves."""
    rows = range(len(lower))
    earlier = (np.flatnonzero(_shared(lower, upper, slice(j), j).min(axis=1) >= 0).tolist() for j in rows)
    return {"pairs": np.array(sorted((i, j) for j, some in zip(rows, earlier) for i in some), int).reshape(-1, 2)}


def read(value: Any, inputs: Inputs) -> Answer:
    if not isinstance(value, Iterable) or isinstance(value, str):
        raise Malformed(f"{reprlib.repr(value)}, and must return pairs of row numbers, like [(0, 1), (2, 5)]")
    count, pairs = len(inputs["lower"]), set()
    for pair in value:
        rows = tuple(pair) if isinstance(pair, Iterable) else ()
        if len(rows) != 2 or not all(isinstance(row, int | np.integer) for row in rows):
            raise Malformed(f"{reprlib.repr(pair)} among its pairs, where each must be two whole numbers")
        if not 0 <= min(rows) <= max(rows) < count:
            raise Malformed(f"the pair ({rows[0]}, {rows[1]}), and the rows go from 0 to {count - 1}")
        pairs.add((int(min(rows)), int(max(rows))))
    return {"pairs": np.array(sorted(pairs), int).reshape(-1, 2)}


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    """Two boxes that touch to within rounding may go either way."""
    found, wanted = ({(i, j) for i, j in each["pairs"].tolist()} for each in (answer, expected))
    for i, j in sorted(found ^ wanted):
        shared = _shared(inputs["lower"], inputs["upper"], i, j)
        if i == j:
            return Fault(f"it pairs row {i}, {{0}}, with itself", (i,))
        if shared.min() > 1e-12:
            return Fault(f"it misses ({i}, {j}): the boxes of {{0}} and {{1}} overlap", (i, j))
        if shared.min() < -1e-12:
            gap = f"{-shared.min():.3g} m apart along {'xyz'[shared.argmin()]}"
            return Fault(f"it has ({i}, {j}), but the boxes of {{0}} and {{1}} are {gap}", (i, j))
    return None


def cases(rng: Random) -> Iterator[Case]:
    def case(name: str, *bodies: Keys) -> Case:
        return Case(name, weightless(*bodies))

    def balls(places: Iterable[Any]) -> list[Keys]:
        return [ball(f"ball {i}", place) for i, place in enumerate(places, 1)]

    yield case("one box", *balls([(0, 0, 0)]))
    yield case("two that overlap", *balls([(0, 0, 0), (0.8, 0.8, 0)]))
    for axis, name in enumerate("xyz"):
        for way in (2, -2):
            yield case(f"two apart along {name} alone", *balls([(0, 0, 0), (np.eye(3)[axis] * way + 0.1).tolist()]))
    yield case("two that are the same", *balls([(0, 0, 0)] * 2))
    yield case("one within another", box("big", (0, 0, 0), (4, 4, 4)), ball("small", (1, 1, 1)))
    yield case("a cross, with no corner in the other", box("a", (0, 0, 0), (4, 1, 1)), box("b", (0, 0, 0), (1, 4, 2)))
    yield case("a stack, which starts at one x", *balls((0, y, 0) for y in range(4)))
    yield case("a long box that outlasts its neighbours", floor(), *balls((x, 0.5, 0) for x in (-3, -1, 1, 3)))
    yield case("far from the origin", *balls((-5000 + 0.9 * i, -5000, 5000 + 0.9 * i) for i in range(3)))
    for count in (4, 6, 8, 12, 16, 24, 40):
        reach = 0.8 * count ** (1 / 3)
        yield case(
            f"{count} at random",
            *(ball(f"ball {i + 1}", triple(rng, reach), between(rng, 0.2, 0.8)) for i in range(count)),
        )


EXERCISE = Exercise(Task.BROAD_PHASE, ("lower", "upper"), STATEMENT, "two-boxes", read, judge, cases)
