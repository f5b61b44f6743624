"""Smooth tracks, and the linings of pipes and shells."""

import math

import numpy as np
import pytest
from pytest import approx

from physics.api.view import View
from tests.scenery import (
    G,
    after,
    ball,
    body,
    box,
    drift,
    floor,
    on_slope,
    period,
    ring,
    track,
    watch,
    wheel,
    world,
)

VALLEY = [(x / 2, x * x / 16) for x in range(-10, 11)]
HILLS = [(x / 2, 0.5 * math.cos(x / 2)) for x in range(-13, 14)]


def in_ring(radius, angle):
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle)), 0


def test_the_normal_force_round_a_loop_is_the_textbooks():
    made = world(track(ring(1), closed=True), ball("b", 0.05, (0, -0.95, 0), velocity=(7.5, 0, 0)))
    readings = watch(made, 3, lambda: (math.hypot(*made["b"].forces["normal"]), made["b"].position[1]))
    height = (readings[1:, 1] + readings[:-1, 1]) / 2
    assert readings[1:, 0] == approx(7.5**2 / 0.95 - 2 * G - 3 * G * height / 0.95, abs=0.2)
    assert drift(made, 20) < 0.01 and made.energy.impact < 0.01


@pytest.mark.parametrize(
    ("rider", "share"),
    [(ball("b", 0.2), 0.4), (wheel("b", 0.2, height=0.1), 0.5), (wheel("b", 0.2, height=0.1, inner_radius=0.2), 1)],
)
def test_a_round_body_rolls_in_a_hollow(rider, share):
    made = world(track(ring(1), closed=True, friction=2), rider | dict(position=in_ring(0.8, 3), friction=2))
    assert period(watch(made, 10, lambda: made["b"].position[0])) == approx(
        math.tau * math.sqrt(0.8 * (1 + share) / G), rel=5e-4
    )


RIDERS = {
    "ball": ball("b", 0.1),
    "wheel": wheel("b", 0.1, height=0.1),
    "capsule": body("b", "capsule", radius=0.1, height=0.5, rotation=(90, 0, 0)),
    "box": box("b", (0.3, 0.2, 0.2)),
    "wide box": box("b", (0.3, 0.2, 2)),
}


@pytest.mark.parametrize("friction", [0, 1])
@pytest.mark.parametrize("rider", RIDERS)
def test_what_rides_over_hills_keeps_its_energy(rider, friction):
    if friction and "box" in rider:
        friction = 0.01
    keys = dict(position=(0, 0.6, 0), velocity=(1, 0, 0), spin=(0, 0, -0.48 if "box" in rider else -10 * friction))
    made = world(track(HILLS, friction=friction), RIDERS[rider] | keys | dict(friction=friction))
    assert drift(made, 2) < 0.01 and made["b"].position[0] > 3
    assert made.energy.impact < 0.03 and (friction == 0.01 or made.energy.friction < 0.01)
    assert View(made).contacts().depths.max() < 1e-4


def test_a_box_slides_to_and_fro_without_loss():
    made = world(
        track(VALLEY), box("b", (0.3, 0.1, 0.2), (0, 0.05 + 0.15**2 / 4, 0), velocity=(5, 0, 0), spin=(0, 0, 2.57))
    )
    made.step(30)
    start = made.energy.mechanical
    made.step(900)
    assert made.energy.mechanical == approx(start, rel=1e-3)


def test_a_block_leaves_a_dome_at_two_thirds_of_its_height():
    dome = track([(math.sin(math.radians(a)), math.cos(math.radians(a))) for a in range(0, 91, 5)], revolve=True)
    made = world(dome, ball("b", 0.01, (0, 1.01, 0), velocity=(0.01, 0, 0.01)))
    path = watch(made, 2.2, lambda: (made["b"].position[1], math.hypot(*made["b"].velocity[::2])))
    assert path[-1, 0] < 0.4 and path[-1, 1] == approx(2 / 3 * math.sqrt(2 / 3 * G * 1.01), rel=2e-3)


@pytest.mark.parametrize("rider", ["ball", "box"])
def test_a_banked_curve_needs_no_friction(rider):
    road, (x, y, _) = track([(6 + d, d * math.tan(math.pi / 6)) for d in (-2, 0, 2)], revolve=True), on_slope(30, 0.1)
    speed = math.sqrt((6 + x) * G * math.tan(math.pi / 6))
    keys = dict(
        position=(6 + x, y + 5e-4 * (rider == "box"), 0),
        rotation=(0, 0, 30),
        velocity=(0, 0, speed),
        spin=(0, -speed / (6 + x), 0),
    )
    made = world(road, RIDERS[rider] | keys)
    assert np.ptp(watch(made, 10, lambda: made["b"].position[1])) < 5e-3 and made["b"].position[1] == approx(
        y, abs=5e-3
    )


def test_a_ball_comes_to_rest_in_a_funnel():
    made = after(
        6, track([(0, 0), (1, 1)], revolve=True, friction=1), ball("b", 0.1, (0.3, 0.6, 0.1), rolling_friction=0.1)
    )
    assert made["b"].position == approx((0, 0.1 * math.sqrt(2), 0), abs=1e-3)


def test_a_rider_passes_where_a_loop_crosses_itself():
    loop = [
        (-4, 0),
        (-3, 0),
        (-2, 0),
        (-1, 0),
        *[(x + 0.03 * (i - 6), y + 1) for i, (x, y) in enumerate(ring(1, 12))],
        (1, 0),
        (2, 0),
        (3, 0),
        (5, 0),
    ]
    made = world(track(loop), ball("b", 0.1, (-3.5, 0.1, 0), velocity=(8, 0, 0)))
    assert watch(made, 1.8, lambda: made["b"].position[1]).max() > 1.85 and made["b"].position[0] > 2
    assert made.energy.mechanical == approx(32 + 0.1 * G, rel=0.01)


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("rider", RIDERS)
def test_nothing_tunnels_through_either_side(rider, side):
    made = after(
        0.05,
        track(HILLS),
        RIDERS[rider] | dict(position=(0.7, 2 * side, 0), velocity=(0, -80 * side, 0)),
        gravity=False,
    )
    x, y, _ = made["b"].position
    assert (y - 0.5 * math.cos(x)) * side > 0.09


@pytest.mark.parametrize("rider", RIDERS)
def test_a_rider_goes_off_the_end_and_onto_the_floor_unhindered(rider):
    ramp = track([(-x / 2, x * x / 16) for x in range(7)])
    made = after(2, floor(friction=0), ramp, RIDERS[rider] | dict(position=(2, 0.1, 0), velocity=(-4, 0, 0)))
    made.step(90)
    assert made["b"].position[0] > 0.5 and made["b"].velocity[0] == approx(4, rel=0.01)


def test_a_box_tips_off_an_end():
    for x, falls in ((0.95, False), (1.05, True)):
        made = after(1.5, track([(0, 0), (1, 0)], friction=1), box("b", (0.6, 0.1, 0.2), (x, 0.05, 0)))
        assert (made["b"].position[1] < -0.3) if falls else made["b"].position == approx((x, 0.05, 0), abs=1e-4)


def test_a_plank_rocks_on_a_hill():
    made = world(
        track(ring(1), closed=True, friction=2), box("b", (1, 0.02, 0.2), (0, 1.01, 0), spin=(0, 0, 0.05), friction=2)
    )
    expected = math.tau * math.sqrt((1.0004 / 12 + 1e-4) / (G * 0.99))
    assert period(watch(made, 5, lambda: made["b"].rotation[2])) == approx(expected, rel=2e-3)


def test_a_ball_drops_through_a_hoop_and_a_hoop_swings_on_a_nail():
    hoop = body("hoop", "cylinder", radius=0.3, inner_radius=0.28, height=0.05)
    assert after(1, hoop | {"static": True}, ball("b", 0.1, (0.1, 1, 0)))["b"].velocity[1] == approx(-G)
    assert after(1, hoop | {"static": True}, ball("b", 0.4, (0, 1, 0)))["b"].position[1] == approx(
        0.025 + math.sqrt(0.16 - 0.28**2), abs=1e-3
    )
    nail = wheel("nail", 1e-3, (0, 0.279, 0), height=2, static=True, friction=2)
    made = world(nail, hoop | dict(rotation=(90, 0, 0), velocity=(0.028, 0, 0), spin=(0, 0, 0.1), friction=2))
    expected = math.tau * math.sqrt(((0.09 + 0.28**2) / 2 + 0.28**2) / (G * 0.28))
    assert period(watch(made, 6, lambda: made["hoop"].position[0])) == approx(expected, rel=5e-3)


def test_a_ball_stays_in_a_rolling_shell():
    made = world(
        floor(), ball("shell", 0.5, (0, 0.5, 0), inner_radius=0.45, velocity=(2, 0, 0)), ball("b", 0.1, (0, 0.5, 0))
    )
    assert drift(made, 3) < 0.02 and math.dist(made["b"].position, made["shell"].position) == approx(0.35, abs=1e-3)


@pytest.mark.parametrize("shape", ["cylinder", "cone"])
def test_a_body_stands_still_on_its_cap_in_a_bowl(shape):
    bowl = track([(x, x * x) for x in (0, 0.1, 0.2, 0.3, 0.4)], revolve=True, friction=0.5)
    made = after(2, bowl, body("b", shape, (0.02, 0.07, 0.01), radius=0.1, height=0.1))
    assert drift(made, 1) < 1e-5 and np.linalg.norm(made["b"].spin) < 1e-3
