import math

import numpy as np
import pytest
from pytest import approx

import physics
from tests.scenery import G, ball, body, box, floor, scene, watch

POOL = dict(position=(0, -5, 0), size=(20, 10, 20))


def pool(*bodies, density=1000):
    return physics.World(scene(*bodies) | {"liquids": [POOL | {"density": density}]})


@pytest.mark.parametrize(
    ("keys", "volume"),
    [
        (dict(shape="box", size=(1, 2, 0.5)), 1),
        (dict(shape="sphere", radius=0.5), math.pi / 6),
        (dict(shape="cylinder", radius=0.5, height=2), math.pi / 2),
        (dict(shape="capsule", radius=0.5, height=2), math.pi / 4 + math.pi / 6),
        (dict(shape="ramp"), 1 / 2),
        (dict(shape="pyramid"), 1 / 3),
        (dict(shape="hull", vertices=[(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]), 1 / 6),
    ],
)
def test_upthrust_is_the_weight_of_the_liquid_pushed_aside(keys, volume):
    made = pool(dict(name="b", position=(0, -4, 0), rotation=(20, 30, 40), mass=900, **keys), density=800)
    made.step()
    assert made["b"].forces["buoyancy"] == approx((0, 800 * volume * G, 0))
    assert sum(made["b"].forces.values()) == approx(900 * made["b"].acceleration)


@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
def test_a_ball_floats_with_its_share_of_volume_under(share):
    made = pool(ball("b", 0.5, (0, 1, 0), mass=share * 1000 * math.pi / 6))
    made.step(1200)
    depth = 0.5 - made["b"].position[1]
    assert depth**2 * (1.5 - depth) * 2 == approx(share, abs=1e-4)


def test_a_plank_on_end_falls_flat_and_a_stone_sinks():
    plank = box("plank", (2, 0.2, 1), rotation=(0, 0, 80), mass=200)
    made = pool(plank, body("stone", "box", (5, 0, 0), mass=2500), floor(position=(0, -3.5, 0)))
    start = made.energy.total
    made.step(1200)
    assert abs(math.sin(math.radians(made["plank"].rotation[2]))) < 1e-3 and made["plank"].position[1] == approx(
        0, abs=1e-3
    )
    assert made["stone"].forces["normal"][1] == approx(1500 * G, rel=1e-3)
    assert made.energy.total == approx(start, abs=0.005 * 2500 * G * 2.5)


def test_a_very_light_body_is_steady_and_one_beside_the_pool_falls_freely():
    made = pool(box("foam", (0.1, 0.1, 0.1), (0, -1, 0), mass=0.002), ball("dry", 0.2, (11, 0, 0)))
    heights = watch(made, 10, lambda: made["foam"].position[1])
    assert np.ptp(heights[-60:]) < 1e-3 and 0.04 < heights[-1] < 0.09 and made["dry"].velocity[1] == approx(-10 * G)


def test_a_liquid_can_be_edited_while_it_runs():
    made = pool(box("raft", (2, 0.5, 2), mass=800))
    made["liquid 1"].set(position=(0, -4, 0), density=2000)
    made.step(900)
    assert made["raft"].position[1] == approx(1.15, abs=1e-3)
    made["liquid 1"].remove()
    made.step()
    assert made["raft"].acceleration[1] == approx(-G)


def test_a_light_flat_board_settles():
    made = pool(box("board", (4, 0.2, 4), (0, 0.3, 0), rotation=(3, 0, 0)))
    made.step(600)
    assert np.abs(made["board"].velocity).max() < 1e-3 and made["board"].position[1] == approx(0.1, abs=1e-3)
