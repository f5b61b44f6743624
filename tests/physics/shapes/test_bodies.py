"""Mass as the textbook states it: density, shells, cones, stated inertia and compounds; and coefficients as typed."""

import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.api.view import View
from tests.scenery import (
    G,
    after,
    ball,
    body,
    box,
    floor,
    resumed,
    world,
)

BAR, KNOB = dict(shape="box", size=(2, 1, 1)), dict(shape="sphere", radius=0.5, position=(3, 0, 0))


@pytest.mark.parametrize(
    ("keys", "mass", "moments"),
    [
        (dict(shape="sphere", radius=1, inner_radius=1, mass=3), 3, (2, 2, 2)),
        (dict(shape="sphere", radius=2, inner_radius=1, density=3 / math.pi), 28, [28 * 0.4 * 31 / 7] * 3),
        (dict(shape="cylinder", radius=2, inner_radius=1, height=2, density=1 / math.pi), 6, (9.5, 15, 9.5)),
        (dict(shape="cone", radius=1, height=4, density=3 / math.pi), 4, (3, 1.2, 3)),
        (dict(shape="ramp", size=(1, 2, 3), density=2, inertia=(3, 1, 2)), 6, (3, 1, 2)),
        (dict(shape="compound", parts=[BAR | {"mass": 6}, KNOB | {"mass": 3}]), 9, (1.3, 20.8, 20.8)),
        (dict(shape="compound", parts=[BAR | {"density": 3}, KNOB | {"mass": 3}], mass=18), 18, (2.6, 41.6, 41.6)),
        (dict(shape="compound", parts=[BAR, BAR | {"rotation": (0, 0, 90)}], mass=12), 12, (3.5, 3.5, 5)),
    ],
)
def test_mass_and_inertia(keys, mass, moments):
    made = world(dict(name="b") | keys)
    assert made["b"].mass == approx(mass) and made["b"].inertia == approx(np.diag(moments))


def test_mass_and_density_take_each_others_place_in_an_edit_but_not_in_a_file():
    crate = world(box("b", (1, 2, 3), density=10))["b"]
    for changes, mass in ((dict(size=(1, 1, 1)), 10), (dict(mass=4), 4), (dict(density=2), 2)):
        crate.set(**changes)
        assert crate.mass == approx(mass)
    with pytest.raises(physics.SceneError, match="not both"):
        world(box("b", (1, 1, 1), mass=1, density=1))


def test_a_cone_stands_or_lies_and_rolls_in_a_circle_about_its_tip():
    assert after(1, floor(), body("c", "cone", (0, 1.2, 0)))["c"].position == approx((0, 1, 0), abs=1e-3)
    half = math.atan(0.25)
    lying = dict(rotation=(0, 0, 90 + math.degrees(half)), friction=1)
    centre = 1.5 * np.array([math.cos(half), math.sin(half), 0])
    made = world(
        floor(), body("c", "cone", centre / 1.5, spin=(3, 0, 0), velocity=np.cross((3, 0, 0), centre), **lying)
    )
    start = made.energy.mechanical
    made.step(300)
    assert math.hypot(*made["c"].position) == approx(1, abs=5e-3) and made.energy.mechanical == approx(start, rel=1e-3)


def test_a_cup_holds_a_ball():
    sides = [((0.02, 0.3, 0.4), (x, 0.17, 0)) for x in (-0.19, 0.19)] + [
        ((0.4, 0.3, 0.02), (0, 0.17, z)) for z in (-0.19, 0.19)
    ]
    parts = [dict(shape="box", size=size, position=at) for size, at in [((0.4, 0.02, 0.4), (0, 0.01, 0)), *sides]]
    made = after(
        2, floor(), body("cup", "compound", parts=parts), ball("b", 0.05, (0, 1, 0), velocity=(0.2, 0, 0), mass=0.1)
    )
    assert made["b"].position[1] == approx(0.07, abs=1e-4) and abs(made["b"].position[0]) < 0.14


@pytest.mark.parametrize(
    ("own", "ground", "keys", "acts"),
    [
        (0.2, None, {}, math.sqrt(0.1)),
        (0.2, None, dict(combine="stated"), 0.2),
        (None, 0.3, dict(combine="stated"), 0.3),
        (0.2, 0.8, dict(combine="stated"), 0.4),
        (0.2, 0.8, dict(pairs=[dict(a="floor", b="b", friction=0.25)]), 0.25),
        (0.2, 0.8, dict(pairs=[dict(a="b", b="floor", bounce=0.1)]), 0.4),
    ],
)
def test_the_friction_that_acts(own, ground, keys, acts):
    made = after(
        0.5, floor(friction=ground), box("b", (1, 0.2, 1), (0, 0.1, 0), velocity=(3, 0, 0), friction=own), **keys
    )
    assert made["b"].velocity[0] == approx(3 - acts * G / 2)
    assert View(made).materials_of(View(made).number_of("b"))["floor"].friction == approx(acts)


def test_what_is_stated_stays_stated_through_a_save(tmp_path):
    bodies = [
        floor(),
        box("b", (1, 0.2, 1), (0, 0.1, 0), velocity=(3, 0, 0), friction=0.5),
        ball("c", 0.1, (0, 0.1, 3), velocity=(1, 0, 0), spin=(0, 0, -10)),
    ]
    made = physics.World(dict(world=dict(combine="stated"), bodies=[bodies[0] | {"friction": 0.08}, *bodies[1:]]))
    assert resumed(made, tmp_path, 1) < 1e-9
    made.step(60)
    assert (made["b"].velocity[0], made["c"].velocity[0]) == approx((3 - 0.2 * G, 1))
