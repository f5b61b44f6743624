import math

import numpy as np
import pytest
from pytest import approx

import physics
from tests.benchmarks.workloads import pyramids
from tests.scenery import G, after, ball, box, floor, moving, watch, world


@pytest.mark.parametrize(
    "name",
    ["tower", "ragdoll", "test-lab", "bridge", "terrain", "feather-and-hammer", "momentum-drive", "sticky-centre"],
)
def test_the_bars_of_a_lossy_scene_sum_to_a_constant(name):
    made = physics.load(name)
    start = made.energy.total
    totals = watch(made, 8, lambda: made.energy.total)
    lost = made.energy.friction + made.energy.drag + made.energy.impact
    assert lost > 1 and np.abs(totals - start).max() < 0.01 * lost


def test_each_loss_goes_to_its_own_bar():
    skid = after(2, floor(), box("b", (1, 0.2, 1), (0, 0.1, 0), velocity=(4, 0, 0))).energy
    assert (skid.friction, skid.drag, skid.impact) == approx((8, 0, 0), abs=1e-3)
    drop = after(0.7, floor(), ball("b", 0.2, (0, 2.2, 0)), bounce=0.5).energy
    assert (drop.friction, drop.drag, drop.impact) == approx((0, 0, 0.75 * 2 * G), abs=1e-6)
    coast = after(1, ball("b", 0.5, velocity=(9, 0, 0)), gravity=False, air=True).energy
    assert (coast.friction, coast.drag, coast.impact) == approx((0, 40.5 - coast.kinetic, 0))
    damper = dict(kind="distance", a="world", b="b", length=1, spring=dict(frequency=1, damping=0.5))
    assert after(5, ball("b", 0.1, (2, 0, 0)), joints=[damper], gravity=False).energy.friction == approx(
        2 * math.pi**2, rel=1e-3
    )


def test_motors_paths_and_the_user_put_work_in():
    motor = dict(kind="hinge", a="world", b="b", motor=dict(speed=99, max_torque=2))
    spun = after(1, ball("b", 1), joints=[motor])
    assert spun.energy.put_in == approx(2 * math.radians(spun.joints[0].angle)) == spun.energy.rotational
    lift = box("lift", (2, 0.2, 2), path=dict(waypoints=[dict(at=2, position=(0, 3, 0))], ease=True))
    made = after(2.5, lift, box("b", (1, 1, 1), (0, 0.6, 0)))
    assert made.energy.put_in == approx(3 * G, rel=0.01)
    total = made.energy.total
    made["b"].apply_impulse((0, 5, 0))
    made.add_body(**ball("new", 0.1, (5, 9, 0)))
    made.set(gravity_scale=2)
    assert made.energy.total == approx(total)


def test_a_world_too_large_to_meter_says_so():
    energy = physics.World(pyramids()).energy
    assert energy.gravitational > 0 and math.isnan(energy.friction) and math.isnan(energy.total)


@pytest.mark.parametrize("name", ["tower", "test-lab", "bridge", "cradle", "feather-and-hammer"])
def test_the_diagrams_forces_sum_to_mass_times_acceleration(name):
    made = physics.load(name)
    for _ in range(40):
        made.step(3)
        for each in moving(made):
            assert sum(each.forces.values()) == approx(each.mass * each.acceleration, abs=1e-2 if each.asleep else 1e-8)


def test_a_sleeping_body_keeps_the_forces_that_hold_it():
    resting = after(2, floor(), box("b", (1, 1, 1), (0, 0.5, 0), mass=3), sleep=True)["b"]
    assert resting.asleep and (resting.forces["weight"][1], resting.forces["normal"][1]) == approx(
        (-3 * G, 3 * G), rel=1e-4
    )


def test_momentum_and_angular_momentum_totals():
    made = world(
        ball("a", 1, (0, 2, 0), mass=5, velocity=(3, 0, 0), spin=(0, 0, 1)),
        ball("b", 0.1, (9, 0, 0), velocity=(0, 0, 1)),
    )
    assert (*made.momentum, *made.angular_momentum) == approx((15, 0, 1, 0, -9, 2 - 30))


def test_winding_a_hinges_spring_by_an_edit_is_work_put_in():
    hinge = dict(kind="hinge", a="world", b="b", axis=(0, 0, 1), spring={"stiffness": 4})
    made = world(box("b", (1, 1, 1), (0, 0, 0)), joints=[hinge], gravity=False)
    made["b"].rotation = (0, 0, 90)
    made.step(30)
    assert made.energy.put_in == approx(2 * (math.pi / 2) ** 2) and made.energy.total == approx(0, abs=0.01)


def test_easing_attracting_bodies_out_of_an_overlap_is_work_put_in():
    made = world(ball("a", 1, (-0.6, 0, 0)), ball("b", 1, (0.6, 0, 0)), gravity=False, gravitation=10)
    start = made.energy.total
    made.step(60)
    assert made.energy.put_in == approx(10 / 1.2 - 10 / 2, rel=0.1) and made.energy.total == approx(start, rel=0.04)
