"""The separating axis that the kernels choose, against the convex hull of the two shapes' difference."""

import itertools
import random

import numpy as np
import pytest
from pytest import approx
from scipy.spatial import ConvexHull

from physics.api.view import View
from tests.scenery import SHAPES, after, ball, body, box, floor, random_shape, world

POLYHEDRA = ("box", "ramp", "pyramid", "hull")


def corners(made, name, segments=32):
    view = View(made)
    number = view.number_of(name)
    points = np.unique(view.members[number].shape.surface(segments).vertices, axis=0)
    return points @ view.bodies["axes"][number] + made[name].position


def pair(rng, kinds):
    place = [rng.uniform(-0.35, 0.35) for _ in range(3)]
    return world(
        random_shape(rng, "a", (0, 0, 0), kinds[:1]),
        random_shape(rng, "b", place, kinds[1:]),
        gravity=False,
        on_contact="ignore",
        substeps=1,
    )


def brute_force_overlap(a, b):
    """Exact if positive. If negative, the shapes are at least that far apart."""
    return -ConvexHull((a[:, None] - b[None]).reshape(-1, 3)).equations[:, 3].max()


@pytest.mark.parametrize("kinds", list(itertools.combinations_with_replacement(POLYHEDRA, 2)))
def test_sat_finds_the_least_overlap_of_polyhedra(kinds):
    rng, sources = random.Random(str(kinds)), set()
    for _ in range(40):
        made = pair(rng, kinds)
        a, b = corners(made, "a"), corners(made, "b")
        expected = brute_force_overlap(a, b)
        chosen = [event for event in made.trace_step() if event.kind == "AxisChosen"]
        if expected < 0:
            assert not chosen or chosen[0].as_dict()["overlap"] < 0
            continue
        found, contacts = chosen[0].as_dict(), View(made).contacts()
        assert found["overlap"] == approx(expected, abs=1e-9)
        assert (a @ found["axis"]).max() - (b @ found["axis"]).min() == approx(expected, abs=0.03)
        assert 1 <= len(contacts.depths) <= 4
        sources.add(chosen[0]._entry.data.source)
    assert sources == {0, 1, 2}  # a face of each, and a pair of edges


@pytest.mark.parametrize(
    "kinds",
    [
        pair
        for pair in itertools.combinations_with_replacement(SHAPES[:4] + ("hull",), 2)
        if {"sphere", "capsule", "cylinder"} & set(pair)
    ],
)
def test_round_shapes_touch_where_their_fine_hulls_do(kinds):
    rng = random.Random(str(kinds))
    for _ in range(4):
        made = pair(rng, kinds)
        a, b = corners(made, "a", 24), corners(made, "b", 24)
        planes = ConvexHull((a[:, None] - b[None]).reshape(-1, 3)).equations
        *normal, offset = planes[planes[:, 3].argmax()]
        if offset < 0:  # move b out until the hulls only just meet; the true shapes bulge a little beyond them
            made["b"].position = made["b"].position - np.array(normal) * offset
            made.step()
            assert 0 <= View(made).contacts().depths.max() + 1e-9 < 0.012


def test_two_boxes_get_all_fifteen_axes_and_crossed_edges_get_one_point():
    crossed = box("a", (2, 1, 1), rotation=(45, 0, 1)), box("b", (1, 1, 2), (0, 1.4, 0), rotation=(1, 0, 45))
    made = world(*crossed, gravity=False, on_contact="ignore", substeps=1)
    assert sum(event.kind == "AxisTested" for event in made.trace_step()) == 15
    contacts = View(made).contacts()
    assert contacts.points == approx(np.array([[0, 0.7, 0]]), abs=0.03)
    assert contacts.depths == approx([2**0.5 - 1.4], abs=1e-3)


def test_an_overhanging_face_is_clipped_to_the_one_below():
    made = after(0.1, box("a", (2, 1, 2), static=True), box("b", (2, 1, 1), (0.5, 1, 0)))
    assert sorted(View(made).contacts().points.round(3).tolist()) == [
        [x, 0.5, z] for x in (-0.5, 1) for z in (-0.5, 0.5)
    ]


def test_promotion_clears_what_aabbs_would_call_a_hit():
    def depths(promote):
        planks = [box(name, (3, 0.1, 1), (x, 0, 0), rotation=(0, 0, 40)) for name, x in (("a", 0), ("b", 0.6))]
        return View(after(1 / 60, *planks, gravity=False, promote=promote, on_contact="ignore")).contacts().depths

    assert len(depths(True)) == 0 and depths(False).max() > 0.5


@pytest.mark.parametrize(("upper", "lower"), list(itertools.product(SHAPES[:7], repeat=2)))
def test_every_kind_stops_every_kind(upper, lower):
    rng = random.Random(upper + lower)
    dropped = random_shape(rng, "b", (0, 1.5, 0), [upper], velocity=(0, -20, 0))
    made = after(0.1, random_shape(rng, "a", (0, 0, 0), [lower], mass=1e3), dropped, gravity=False)
    assert made["b"].velocity[1] > -19.5
    assert sum(each.mass * each.velocity for each in made.bodies) == approx((0, -20, 0), abs=1e-9)


@pytest.mark.parametrize("shape", ["capsule", "cylinder"])
def test_three_logs_stack(shape):
    def log(name, x, y):
        return body(name, shape, (x, y, 0), radius=0.2, height=2, rotation=(90, 0, 0), friction=1)

    top = 0.2 + 0.2 * 3**0.5
    made = after(4, floor(friction=1), log("left", -0.2, 0.2), log("right", 0.2, 0.2), log("top", 0, top))
    assert made["top"].position == approx((0, top, 0), abs=2e-3)


def test_a_hull_comes_to_rest_on_a_face():
    gem = body("b", "hull", (0, 1, 0), vertices=np.concatenate([np.eye(3), -np.eye(3)]) * 0.4, rotation=(50, 10, 25))
    assert after(5, floor(), gem)["b"].position[1] == approx(0.4 / 3**0.5, abs=2e-4)


def test_a_ball_rests_on_a_cylinders_cap():
    made = after(
        2, floor(), body("a", "cylinder", (0, 0.25, 0), radius=0.5, height=0.5), ball("b", 0.1, (0.3, 0.7, 0.1))
    )
    assert made["b"].position == approx((0.3, 0.6, 0.1), abs=1e-3)
