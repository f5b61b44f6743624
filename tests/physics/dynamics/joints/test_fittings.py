"""Sliders, welds, springs by stiffness, joints that break, and sticky bodies."""

import math

import numpy as np
import pytest
from pytest import approx

from tests.scenery import (
    ORIGIN,
    G,
    after,
    ball,
    box,
    drift,
    period,
    pinned,
    resumed,
    watch,
    wheel,
    world,
)


def slider(**keys):
    return dict(kind="slider", a="world", b="b", **keys)


def test_a_slider_stops_at_limits_in_metres():
    made = after(2, box("b", (0.1, 0.2, 0.3), spin=(1, 2, 3)), joints=[slider(axis=(1, 1, 0), limits=("-50 cm", 400))])
    assert made.joints[0].travel == approx(-0.5, abs=1e-4) and made["b"].rotation == approx(ORIGIN, abs=1e-3)


def test_a_sliders_motor_has_a_force():
    made = after(1, ball("b", 0.1, mass=2), joints=[slider(motor=dict(speed="36 km/h", max_force=6))])
    assert made["b"].velocity == approx((3, 0, 0)) and made.energy.put_in == approx(9)
    made.step(300)
    assert made["b"].velocity == approx((10, 0, 0))


def test_a_bead_flies_out_along_a_turning_rod():
    rod = box("rod", (4, 0.02, 0.02), mass=1e6, spin=(0, 2, 0))
    made = after(
        1, rod, ball("b", 0.02, (0.1, 0, 0), velocity=(0, 0, -0.2)), joints=[slider() | {"a": "rod"}], gravity=False
    )
    assert math.hypot(*made["b"].position) == approx(0.1 * math.cosh(2), rel=1e-3)


def test_a_sprung_slider_swings_and_keeps_its_energy():
    made = world(ball("b", 0.1, mass=2, velocity=(1, 0, 0)), joints=[slider(spring=dict(stiffness=50))])
    assert period(watch(made, 5, lambda: made.joints[0].travel)) == approx(math.tau / 5, rel=1e-4)
    assert drift(made, 2) < 1e-3


@pytest.mark.parametrize("spring", [dict(stiffness="0.08 N·m/rad"), dict(frequency=2 / math.tau)])
def test_a_torsion_pendulum(spring):
    made = world(wheel("b", 0.2), joints=[pinned("b", spring=spring, angle=400)])
    assert made.energy.spring == approx(0.04 * math.radians(400) ** 2)
    assert period(watch(made, 10, lambda: made.joints[0].angle)) == approx(math.pi, rel=1e-4)
    assert drift(made, 2) < 1e-3


@pytest.mark.parametrize("stiffness", [0, 40])
def test_a_damper_takes_what_it_should(stiffness):
    spring = dict(kind="distance", a="world", b="b", spring=dict(stiffness=stiffness, damper=1.2))
    made = after(1, ball("b", 0.05, (2, 0, 0), velocity=(1, 0, 0)), joints=[spring], gravity=False)
    rate = np.sqrt(complex(stiffness - 0.36))
    assert made["b"].position[0] - 2 == approx(math.exp(-0.6) * (np.sin(rate) / rate).real, abs=1e-4)
    assert made.energy.total == approx(0.5, abs=1e-3)


def test_a_weld_holds_a_cantilever():
    made = after(
        1, box("b", (2, 0.1, 0.1), (1, 0, 0), mass=3), joints=[dict(kind="weld", a="world", b="b", anchor_b=(-1, 0, 0))]
    )
    assert (*made["b"].position, *made.joints[0].force) == approx((1, 0, 0, 0, 3 * G, 0), abs=1e-6)


@pytest.mark.parametrize("kind", ["rope", "distance", "ball", "weld", "hinge"])
@pytest.mark.parametrize(("share", "holds"), [(1.01, True), (0.99, False)])
def test_a_joint_breaks_just_above_its_strength(kind, share, holds):
    made = after(
        0.5, ball("b", 0.1, (0, -1, 0), mass=2), joints=[dict(kind=kind, a="world", b="b", breaks_at=2 * G * share)]
    )
    assert made["b"].velocity[1] == approx(0 if holds else -G / 2, abs=1e-6)
    assert made.joints[0].status == ("active" if holds else "inactive: it broke")


def test_a_blow_goes_through_a_weak_joint():
    bodies = box("pane", (0.1, 1, 1)), ball("b", 0.1, (-1, 0, 0), mass=9, velocity=(10, 0, 0))
    made = after(0.3, *bodies, joints=[dict(kind="weld", a="world", b="pane", breaks_at=50)], gravity=False)
    assert made.momentum[0] == approx(90, abs=0.3) and made.energy.total == approx(450, rel=1e-4)


def test_a_broken_spring_loses_what_it_stored_and_can_be_mended():
    spring = dict(kind="distance", a="world", b="b", spring=dict(stiffness=100), breaks_at=15)
    made = world(ball("b", 0.1, (0, -1, 0)), joints=[spring])
    assert drift(made, 0.5) < 2e-3 and made.energy.impact == approx(15**2 / 200, rel=0.05)
    made.joints[0].set(enabled=True, breaks_at=None)
    assert made.joints[0].status == "active" and made.energy.spring > 1


@pytest.mark.parametrize("speed", [2, 300])
def test_putty_sticks_where_it_hits_and_keeps_both_momenta(speed):
    putty = ball(
        "putty", 0.02, (-0.5, 0.3, 0), mass=0.2, velocity=(speed, speed / 5, 0), sticky=True, bounce=1, friction=0
    )
    made = world(box("rod", (0.04, 1, 0.04), bounce=1), putty, gravity=False)
    before = (*made.momentum, *made.angular_momentum)
    assert drift(made, 0.5) < 2e-3 * speed**2 / 10
    assert (*made.momentum, *made.angular_momentum) == approx(before, abs=2e-4 * speed)
    assert made["rod"].spin == approx(made["putty"].spin, abs=1e-3 * speed)
    assert math.dist(made["rod"].position, made["putty"].position) == approx(math.hypot(0.04, 0.392), abs=2e-3)
    assert [joint.name for joint in made.joints] == ["putty stuck to rod"]


def test_a_dart_stays_in_a_wall_when_it_is_saved(tmp_path):
    made = after(
        1,
        box("wall", (1, 9, 9), (2, 0, 0), static=True),
        ball("dart", 0.05, velocity=(10, 0, 0), sticky=True),
        sleep=True,
    )
    assert made["dart"].position == approx((1.45, -G * 0.145**2 / 2, 0), abs=1e-3)
    assert resumed(made, tmp_path, 1) < 1e-6 and len(made.joints) == 1


def test_a_bounce_on_a_stretched_spring_is_booked_truly():
    slider = dict(kind="slider", a="world", b="cart", spring=dict(stiffness=200))
    cart = box("cart", (0.2, 0.2, 0.2), velocity=(4, 0, 0))
    wall = box("wall", (0.2, 1, 1), (0.4, 0, 0), static=True)
    assert drift(world(cart, wall, joints=[slider], gravity=False, bounce=1), 2) < 0.08
