"""Each integrator gives what a student's own loop gives."""

import math

import numpy as np
import pytest
from pytest import approx

from tests.scenery import G, ball, bits, box, floor, watch, world

METHODS = ["euler", "symplectic", "rk4"]


def loop(method, acceleration, x, v, h, steps):
    x, v = np.array(x, float), np.array(v, float)
    for step in range(steps):
        t = step * h
        if method == "euler":
            x, v = x + h * v, v + h * acceleration(t, x, v)
        elif method == "symplectic":
            v = v + h * acceleration(t, x, v)
            x = x + h * v
        else:
            slopes = [(0, 0)]
            for ahead in (0, h / 2, h / 2, h):
                speed = v + ahead * slopes[-1][1]
                slopes.append((speed, acceleration(t + ahead, x + ahead * slopes[-1][0], speed)))
            x, v = (
                now + h / 6 * sum(w * k[i] for w, k in zip((0, 1, 2, 2, 1), slopes)) for i, now in enumerate((x, v))
            )
    return x, v


def state(made):
    return np.array([each.position for each in made.bodies]), np.array([each.velocity for each in made.bodies])


def agrees(made, method, acceleration, h, steps, within=1e-10):
    wanted = loop(method, acceleration, *state(made), h, steps)
    made.step(steps)
    return np.array(state(made)) == approx(np.array(wanted), abs=within)


@pytest.mark.parametrize("method", METHODS)
def test_two_bodies_on_a_damped_spring_under_gravity(method):
    def acceleration(t, x, v):
        line = (x[1] - x[0]) / (span := np.linalg.norm(x[1] - x[0]))
        force = line * (-12 * (span - 4) - 0.3 * (v[1] - v[0]) @ line)
        return np.array([-force / 2, force / 3]) + (0, -G, 0)

    spring = dict(kind="distance", a="a", b="b", length=4, spring=dict(stiffness=12, damper=0.3))
    bodies = ball("a", 0.1, mass=2, velocity=(0, 1, 0)), ball("b", 0.1, (4.3, 0, 0), mass=3, velocity=(0, 0, 1))
    assert agrees(
        world(*bodies, joints=[spring], integrator=method, time_step=0.1, substeps=1), method, acceleration, 0.1, 30
    )


@pytest.mark.parametrize("method", METHODS)
def test_a_force_of_time_place_and_velocity(method):
    def acceleration(t, x, v):
        return (-4 * x - 0.5 * v + t) * (0.5, 0, 0)

    forces = [dict(body="b", force=("=-4*x - 0.5*vx + t", 0, 0))]
    made = world(
        ball("b", 0.1, (1, 0, 0), mass=2), forces=forces, gravity=False, integrator=method, time_step=0.2, substeps=1
    )
    assert agrees(made, method, acceleration, 0.2, 25)


@pytest.mark.parametrize("method", METHODS)
def test_two_bodies_in_orbit(method):
    def acceleration(t, x, v):
        pull = (x[1] - x[0]) / np.linalg.norm(x[1] - x[0]) ** 3
        return np.array([pull * 1, -pull * 30])

    bodies = ball("star", 0.1, mass=30), ball("planet", 0.1, (3, 0, 0), velocity=(0, 3, 0))
    made = world(*bodies, gravity=False, gravitation=1, integrator=method, time_step=0.1, substeps=1)
    assert agrees(made, method, acceleration, 0.1, 40, 1e-9)


@pytest.mark.parametrize("speed", [0.55, 0.6, 0.7])
def test_rk4_is_warned_of_in_orbit_only_once_its_energy_is_really_out(speed):
    bodies = ball("star", 0.1, mass=1, static=True), ball("comet", 0.04, (1.5, 0, 0), velocity=(0, speed, 0))
    made = world(*bodies, gravity=False, gravitation=1, integrator="rk4", time_step=0.13, substeps=1)
    start = made.energy.mechanical
    assert watch(made, 2, lambda: made.energy.mechanical) == approx(start, rel=0.01) and not made.warnings


@pytest.mark.parametrize("method", METHODS)
def test_air_drag(method):
    def acceleration(t, x, v):
        return -0.5 * 1.225 * 0.5 * math.pi * 0.25 * np.linalg.norm(v) * v + (0, -G, 0)

    made = world(
        ball("b", 0.5, velocity=(9, 0, 0), drag_coefficient=0.5), air=True, integrator=method, time_step=0.1, substeps=1
    )
    assert agrees(made, method, acceleration, 0.1, 20, 1e-4)


def test_explicit_euler_gains_energy_and_the_lab_names_the_cause():
    spring = dict(kind="distance", a="world", b="b", spring=dict(stiffness=9))
    made = world(
        ball("b", 0.1, (20, 0, 0), velocity=(1, 0, 0)),
        joints=[spring],
        gravity=False,
        integrator="euler",
        time_step=0.1,
        substeps=1,
    )
    totals = watch(made, 0.25, lambda: made.energy.total)
    assert totals == approx(0.5 * 1.09 ** np.arange(1, 16))
    assert [warning.kind for warning in made.warnings] == ["energy"] and "`integrator`" in made.warnings[0].remedy


@pytest.mark.parametrize("method", METHODS)
def test_contacts_and_rigid_joints_stay_with_verlet_and_the_lab_says_so(method):
    bodies = floor(), box("crate", (1, 1, 1), (0, 0.5, 0), velocity=(2, 0, 0)), ball("bob", 0.1, (5, 3, 0))
    rod = dict(kind="distance", a="world", b="bob", anchor_a=(4, 3, 0))
    chosen, usual = world(*bodies, joints=[rod], integrator=method), world(*bodies, joints=[rod])
    chosen.step(60), usual.step(60)
    assert bits(chosen) == bits(usual)
    assert [warning.kind for warning in chosen.warnings] == ["integrator"] and "verlet" in chosen.warnings[0].problem
