"""GJK and EPA against brute force: the convex hull of every difference of two points."""

import random

import numpy as np
import pytest
from pytest import approx
from scipy.optimize import minimize
from scipy.spatial import ConvexHull

import physics
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.trace import recording_of
from tests.scenery import ball, body, box, floor, random_shape, world

POLYHEDRA = ("box", "ramp", "pyramid", "hull")


def chosen(*bodies, method="gjk"):
    made = world(*bodies, gravity=False, on_contact="ignore", substeps=1, narrow_phase=method)
    recording = recording_of(made.trace_step())
    return next((Entry(recording, index) for index in recording.find(ev.AxisChosen)), None)


def pair(seed, kinds):
    rng = random.Random(seed)
    return [random_shape(rng, name, [rng.uniform(-0.25, 0.25) for _ in "xyz"], kinds) for name in "ab"]


def corners(shape):
    return np.concatenate(
        [shape.hull_edge(i) for i in range(len(shape.collider.hull.edges) if shape.collider.hull else 12)]
    )


@pytest.mark.parametrize("seed", range(40))
def test_polyhedra_overlap_by_the_origins_distance_from_the_surface_of_their_difference(seed):
    if (entry := chosen(*pair(seed, POLYHEDRA))) is None:
        entry = chosen(*pair(seed + 100, POLYHEDRA))
    a, b = (np.unique(corners(shape), axis=0) for shape in entry.placements)
    hull = ConvexHull((b[:, None] - a).reshape(-1, 3))
    depth = -hull.equations[:, 3].max()
    if depth < 0:
        inside = {"type": "ineq", "fun": lambda p: -hull.equations @ (*p, 1), "jac": lambda p: -hull.equations[:, :3]}
        depth = -np.sqrt(minimize(lambda p: p @ p, hull.points.mean(axis=0), constraints=inside, tol=1e-14).fun)
    assert entry.data.overlap == approx(depth, abs=1e-6)


@pytest.mark.parametrize("seed", range(30))
def test_no_direction_parts_round_shapes_better(seed):
    if (entry := chosen(*pair(seed, ("sphere", "capsule", "cylinder", "box")))) is None:
        entry = chosen(*pair(seed + 100, ("sphere", "capsule", "cylinder", "box")))
    a, b = entry.placements
    tries = np.random.default_rng(seed).normal(size=(150, 3))
    tries = np.concatenate([tries, 0.02 * tries + entry.data.axis])
    overlaps = [a.shadow(axis)[1] - b.shadow(axis)[0] for axis in tries / np.linalg.norm(tries, axis=1, keepdims=True)]
    assert entry.data.overlap <= min(overlaps) + 5e-4


@pytest.mark.parametrize(
    ("first", "second", "depth"),
    [
        (ball("a", 0.5), ball("b", 0.25), 0.75),
        (ball("a", 0.5), body("b", "capsule", radius=0.2, height=2), 0.7),
        (
            body("a", "capsule", radius=0.1, height=2),
            body("b", "capsule", radius=0.2, height=2, rotation=(90, 0, 0)),
            0.3,
        ),
        (box("a", (1, 1, 1)), box("b", (1, 1, 1)), 1),
        (box("a", (1, 1, 1)), box("b", (1, 1, 1), (0, 1, 0)), 0),
    ],
)
def test_cores_that_coincide_cross_or_just_touch(first, second, depth):
    assert chosen(first, second).data.overlap == approx(depth, abs=1e-8)


def test_things_come_to_rest_as_they_do_with_sat():
    def heights(method):
        stack = [box(f"b{i}", (1, 0.5, 1), (0.05 * i, 0.26 + 0.51 * i, 0), rotation=(0, 20 * i, 0)) for i in range(4)]
        rest = [
            body(shape, shape, (3 + 2 * i, 0.6, 0)) for i, shape in enumerate(("sphere", "cylinder", "cone", "ramp"))
        ]
        log = body("log", "capsule", (-3, 0.4, 0), radius=0.3, height=2, rotation=(0, 0, 90))
        made = world(floor(), *stack, *rest, log, narrow_phase=method)
        made.step(120)
        assert not made.warnings
        return np.array([each.position for each in made.bodies])

    assert heights("gjk") == approx(heights("sat"), abs=5e-4)


def test_a_heap_stays_above_the_floor():
    made = physics.load("pile")
    made.set(narrow_phase="gjk")
    made.step(150)
    assert not made.warnings and min(each.position[1] for each in made.bodies if not each.description.static) > 0
