import numpy as np
import pytest
from pytest import approx

from tests.scenery import ball, body, box, sheet, world


@pytest.mark.parametrize(
    ("target", "height"),
    [
        (ball("b", 0.5), 0.4),
        (box("b", (1, 2, 1)), 1),
        (body("b", "capsule", radius=0.5, height=2), 0.9),
        (body("b", "cylinder", radius=0.5, height=3, rotation=(90, 0, 0)), 0.4),
        (body("b", "ramp", size=(2, 2, 2)), 0.3),
        (body("b", "pyramid", size=(2, 2, 2)), 0.4),
        (sheet(20, 10, lambda x, z: x / 2, name="b"), 0.15),
    ],
)
def test_a_ray_meets_every_kind_of_collider(target, height):
    made = world(target)
    hit = made.raycast((0.3, 5, 0), (0, -2, 0))
    assert (hit.body, hit.distance) == ("b", approx(5 - height, abs=1e-6))
    assert hit.point == approx((0.3, height, 0), abs=1e-6) and hit.normal[1] > 0.4
    assert made.raycast((0.3, 5, 0), (0, 1, 0)) is None
    assert made.raycast((0.3, 5, 0), (0, -1, 0), distance=3) is None


def test_a_ray_takes_the_nearest_body_of_the_layers_asked_for():
    made = world(
        ball("far", 1, (9, 0, 0), layers=[2]), ball("near", 1, (4, 0, 0)), ball("off", 1, (2, 0, 0), collide=False)
    )
    assert made.raycast((0, 0, 0), (1, 0, 0)).body == "near"
    assert made.raycast((0, 0, 0), (1, 0, 0), layers=[2]).body == "far"


@pytest.mark.parametrize("ground", [box("ground", (20, 2, 20), (0, -1, 0)), sheet(10, 20, name="ground")])
def test_a_capsule_is_cast_and_reports_overlap(ground):
    made = world(ground, box("bar", (0.2, 0.2, 4), (3, 1.7, 0)))
    hit = made.capsule_cast((0, 0.5, 0), (0, 1.7, 0), 0.3, (1, 0, 0))
    assert (hit.body, hit.distance) == ("bar", approx(2.6, abs=1e-6))
    assert (hit.point[0], *hit.normal) == approx((2.9, -1, 0, 0), abs=1e-6)
    sunk = made.capsule_cast((0.4, 0.25, 0.3), (0.4, 1.5, 0.3), 0.3)
    assert (sunk.body, sunk.depth, *sunk.normal, *sunk.point) == approx(
        ("ground", 0.05, 0, 1, 0, 0.4, 0, 0.3), abs=1e-6
    )
    assert made.capsule_cast((0, 0.5, 0), (0, 1.5, 0), 0.3) is None


def test_a_bad_query_is_refused():
    with pytest.raises(ValueError, match="direction must be three finite numbers"):
        world().raycast((0, 0, 0), (np.nan, 0, 0))


@pytest.mark.parametrize("side", [1, -1])
def test_a_ray_meets_a_mesh_with_the_normal_on_its_own_side(side):
    made = world(sheet(6, 6, lambda x, z: 0.1 * x * z))
    hits = [made.raycast((x, 30 * side, 0.1), (0.01, -side, 0)) for x in np.linspace(-2, 2, 40)]
    assert all(hit.normal[1] * side > 0.9 for hit in hits)
