import math
import random

import numpy as np
import pytest
from pytest import approx

from tests.scenery import (
    SHAPES,
    G,
    after,
    ball,
    body,
    box,
    energy,
    floor,
    moving,
    on_slope,
    random_shape,
    sheet,
    watch,
    world,
)


@pytest.mark.parametrize("heading", [0, math.pi / 4, 2.5])
@pytest.mark.parametrize(
    "mover",
    [
        box("b", (0.9, 0.3, 0.7)),
        ball("b", 0.15),
        body("b", "capsule", radius=0.15, height=1, rotation=(0, 0, 90)),
        body("b", "cylinder", radius=0.4, height=0.3),
    ],
)
def test_nothing_bumps_on_inner_edges(mover, heading):
    velocity = (3 * math.cos(heading), 0, 3 * math.sin(heading))
    made = world(sheet(30, 12), mover | dict(position=(0, 0.15, 0), velocity=velocity, friction=0))
    assert np.abs(watch(made, 1.5, lambda: made["b"].velocity) - velocity).max() < 2e-3


@pytest.mark.parametrize("degrees", [10, 30])
def test_a_ball_rolls_down_a_mesh_as_down_a_plane(degrees):
    tilted = sheet(24, 20, lambda x, z: x * math.tan(math.radians(degrees)))
    made = after(1.5, tilted, ball("b", 0.3, on_slope(degrees, 0.3, z=0.1)))
    assert np.linalg.norm(made["b"].velocity) == approx(1.5 * 5 / 7 * G * math.sin(math.radians(degrees)), rel=1e-4)


@pytest.mark.parametrize("shape", ["ramp", "pyramid"])
@pytest.mark.parametrize("collider", ["hull", "mesh"])
def test_a_ball_rolls_off_a_ramp_or_pyramid_and_coasts_to_a_stop(shape, collider):
    hill = body("hill", shape, (0, 0.5, 0), size=(4, 1, 4), static=True, collider=collider, rolling_friction=0.1)
    made = world(floor(rolling_friction=0.1), hill, ball("b", 0.2, (-0.3, 1.2, 0), rolling_friction=0.1), sleep=True)
    start = energy(made)
    assert watch(made, 12, lambda: energy(made)).max() < start + 1e-3
    assert made["b"].asleep and made["b"].position[0] < -3 and made["b"].position[1] == approx(0.2, abs=1e-3)


def test_a_box_slides_off_a_ramp_and_not_into_the_floor():
    hill = body("hill", "ramp", (0, 1, 0), size=(4, 2, 4), static=True, collider="mesh")
    degrees = math.degrees(math.atan(0.5))
    made = world(
        floor(),
        hill,
        box("b", (0.5, 0.2, 0.5), np.add(on_slope(degrees, 0.1), (0, 1, 0)), rotation=(0, 0, degrees), friction=0.01),
    )
    assert watch(made, 3, lambda: made["b"].position[1]).min() > 0.099
    assert made["b"].position[0] < -3


def test_a_box_balances_on_a_ridge_and_a_ball_rests_in_a_groove():
    ridge = after(2, sheet(8, 8, lambda x, z: -2 * abs(x)), box("b", (1, 0.2, 1), (0, 0.15, 0.3)))
    groove = after(2, sheet(8, 8, lambda x, z: abs(x)), ball("b", 0.3, (0, 0.6, 0.3)))
    assert ridge["b"].position == approx((0, 0.1, 0.3), abs=2e-3)
    assert groove["b"].position == approx((0, 0.3 * 2**0.5, 0.3), abs=2e-3)


@pytest.mark.parametrize("kind", SHAPES)
@pytest.mark.parametrize("side", [1, -1])
def test_a_fast_body_does_not_pass_through_either_side_of_a_sheet(kind, side):
    shot = random_shape(random.Random(kind), "b", (0.2, 3 * side, 0.1), [kind], velocity=(0, -150 * side, 0))
    made = world(sheet(40, 80), shot, gravity=False)
    assert (watch(made, 0.25, lambda: made["b"].centre_of_mass[1]) * side).min() > 0


def test_a_moving_mesh_stacks_as_its_hull():
    tray = sheet(4, 1, lambda x, z: 0.3 * (max(abs(x), abs(z)) > 0.4)) | dict(static=False, position=(0, 0.2, 0))
    made = after(2, floor(), tray, ball("b", 0.1, (0, 1, 0)))
    assert (made["sheet"].position[1], made["b"].position[1]) == approx((0, 0.4), abs=1e-3)


def test_boxes_come_to_rest_on_bumpy_ground():
    ground = sheet(30, 25, lambda x, z: 0.8 * math.sin(x / 3) * math.cos(z / 4))
    places = [(2 * (n % 10) - 9, 1.5, 3 * (n // 10) - 4.5) for n in range(40)]
    made = after(
        5,
        ground,
        *(box(f"b{n}", (0.6, 0.6, 0.6), at, rotation=(n, 2 * n, 0)) for n, at in enumerate(places)),
        sleep=True,
    )
    assert all(each.asleep for each in moving(made)) and not made.warnings
