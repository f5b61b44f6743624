import math

import pytest
from pytest import approx

from tests.scenery import G, after, ball, body, box, energy, floor, watch, world


@pytest.mark.parametrize("scale", [1, 0.1, -2])
def test_a_throw_follows_its_parabola(scale):
    thrown = after(2, ball("b", 0.1, velocity=(4, 7, -2)), gravity_scale=scale)["b"]
    assert thrown.position == approx((8, 14 - 2 * G * scale, -4), abs=1e-9)
    assert thrown.velocity == approx((4, 7 - 2 * G * scale, -2), abs=1e-9)


def test_gravity_can_be_switched_off_for_the_world_or_for_one_body():
    assert after(1, ball("b", 0.1), gravity=False)["b"].position == approx((0, 0, 0))
    made = after(1, ball("floats", 0.1, gravity=False), ball("falls", 0.1, (1, 0, 0)))
    assert (made["floats"].position[1], made["falls"].position[1]) == approx((0, -G / 2))


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        (ball("b", 0.15), math.pi * 0.15**2),
        (box("b", (0.5, 0.01, 0.2)), 0.1),
        (box("b", (0.5, 0.01, 0.2), rotation=(0, 0, 90)), 0.002),
        (body("b", "cylinder", radius=0.1, height=0.5, rotation=(90, 0, 0)), 0.1),
        (body("b", "capsule", radius=0.1, height=0.5, rotation=(90, 0, 0)), 0.06 + math.pi * 0.01),
        (body("b", "pyramid", size=(0.4, 0.3, 0.5)), 0.2),
    ],
)
@pytest.mark.parametrize("mass", [0.001, 0.4])
def test_air_gives_the_terminal_velocity_of_the_facing_area(shape, area, mass):
    made = world(shape | dict(mass=mass, drag_coefficient=0.8), air=True, air_density=1.1)
    terminal = math.sqrt(2 * mass * G / (1.1 * 0.8 * area))
    speeds = watch(made, 3, lambda: -made["b"].velocity[1])
    assert speeds[[29, -1]] == approx([terminal * math.tanh(G * t / terminal) for t in (0.5, 3)], rel=2e-3)


def test_a_drive_works_against_friction_and_its_resistance():
    sled = box("b", (1, 0.2, 1), (0, 0.1, 0), mass=3, friction=0.2, drive=dict(force=(20, 0, 0), resistance=5))
    top = (20 - 0.2 * 3 * G) / 5
    assert after(1, floor(friction=0.2), sled)["b"].velocity[0] == approx(top * -math.expm1(-5 / 3), rel=1e-3)


def test_a_box_spun_about_its_middle_axis_flips_and_keeps_energy_and_angular_momentum():
    made = world(box("b", (0.3, 0.7, 1.2), spin=(0.04, 10, 0.03)), gravity=False)
    spinning, start = made["b"], energy(made)
    momentum = spinning.inertia @ spinning.spin
    upright = watch(made, 15, lambda: 1 - 2 * (spinning.orientation[1] ** 2 + spinning.orientation[3] ** 2))
    assert upright.min() < -0.99
    assert energy(made) == approx(start, rel=1e-3)
    assert spinning.inertia @ spinning.spin == approx(momentum, abs=1e-9)
    assert spinning.orientation @ spinning.orientation == approx(1, abs=1e-14)


def test_impulses_by_source_add_up_to_the_change_of_momentum():
    sled = box("b", (1, 0.2, 1), (0, 0.1, 0), mass=2, velocity=(3, 0, 1), drive=dict(force=(1, 0, 2), resistance=1))
    spring = dict(kind="distance", a="world", b="b", anchor_a=(-2, 1, 0), length=2, spring=dict(frequency=0.3))
    made = after(0.1, floor(), sled, joints=[spring], air=True)
    before = made["b"].velocity
    made["b"].apply_force((0, 0, 5))
    made.step()
    impulses = made["b"].impulses
    assert sum(impulse.any() for impulse in impulses.values()) == 7
    assert impulses["weight"] == approx((0, -2 * G / 60, 0))
    assert sum(impulses.values()) == approx(2 * (made["b"].velocity - before), abs=1e-12)


def test_the_safety_rails_freeze_and_name_a_body_while_the_rest_goes_on(caplog):
    rocket = ball("rocket", 0.1, (5, 0, 0), mass=1e-9, drive=dict(force=(1e15, 0, 0)))
    made = after(1, ball("stray", 0.1, velocity=(0, 0, 500)), rocket, ball("calm", 0.1, (9, 0, 0)), bounds=100)
    assert made.frozen == {"stray": "it left the world's bounds", "rocket": "its motion stopped being finite"}
    assert 97 < made["stray"].position[2] <= 100
    assert made["calm"].position[1] == approx(-G / 2)
    assert [record.args[0] for record in caplog.records] == ["rocket", "stray"]
