"""Bodies that attract one another, at toy and at real scale."""

import math

import pytest
from pytest import approx

import physics
from tests.scenery import (
    ball,
    box,
    drift,
    period,
    watch,
    world,
)

SUN, AU, DAY = 1.989e30, 1.496e11, 86400


@pytest.mark.parametrize("share", [0.8, 0.2])
def test_keplers_third_law(share):
    mu, axis = 101, 4 / (2 - share**2)
    planet = ball("p", 0.01, (4, 0, 0), mass=10, velocity=(0, share * math.sqrt(mu / 4), 0))
    made = world(ball("s", 0.01, mass=1000), planet, gravity=False, gravitation=0.1, sleep=True)
    assert made.energy.gravitational == approx(-250)
    across = watch(made, 12, lambda: made["p"].position[1] - made["s"].position[1])
    assert period(across) == approx(math.tau * math.sqrt(axis**3 / mu), rel=2e-3)
    assert drift(made, 4) < 0.01 * 250 / share and made.momentum[1] == approx(10 * share * math.sqrt(mu / 4))


def test_a_year_in_steps_of_a_day():
    speed = math.sqrt(6.6743e-11 * SUN / AU)
    bodies = (
        ball("sun", 7e8, mass=SUN, static=True),
        ball("earth", 6.4e6, (AU, 0, 0), mass=6e24, velocity=(0, 0, speed)),
    )
    made = world(*bodies, gravity=False, gravitation=True, time_step="1 day")
    assert period(watch(made, 14, lambda: made["earth"].position[2])) * 60 == approx(
        math.tau * AU / speed / DAY, rel=1e-4
    )
    assert made.time == 840 * DAY and math.hypot(*made["earth"].forces["gravitation"]) == approx(
        6e24 * speed**2 / AU, rel=1e-3
    )


def test_a_stone_falls_through_the_earth_and_back():
    bodies = ball("earth", 6.371e6, mass=5.972e24, collide=False), ball("b", 1, (0, 6.371e6, 0))
    made = world(*bodies, gravity=False, gravitation=True, time_step=30)
    assert period(watch(made, 7, lambda: made["b"].position[1])) * 1800 == approx(5061, rel=1e-3)


def test_a_box_rests_on_a_planet():
    made = world(ball("planet", 5, mass=2500), box("b", (1, 1, 1), (0, 7, 0)), gravity=False, gravitation=0.1)
    assert drift(made, 3) < 0.02
    assert made["b"].forces["normal"] == approx(-made["b"].forces["gravitation"], abs=1e-3)


def test_switching_it_is_work_put_in():
    made = world(ball("a", 0.1), ball("b", 0.1, (2, 0, 0)), gravity=False)
    for constant, energy in ((1, -0.5), (False, 0)):
        made.set(gravitation=constant)
        assert made.energy.gravitational == approx(energy) == made.energy.put_in


def test_an_orbit_too_quick_for_the_step_is_a_warning():
    made = world(
        ball("s", 0.1, mass=1e3),
        ball("p", 0.1, (1, 0, 0), velocity=(0, 31.6, 0)),
        gravity=False,
        gravitation=1,
        time_step=20,
        collision=False,
    )
    made.step()
    assert "too fast" in {each.kind for each in made.warnings} and "time_step" in made.warnings[0].remedy


def test_there_is_a_limit_on_bodies():
    with pytest.raises(physics.SceneError, match="5,000 bodies"):
        world(ball("b", 0.1, repeat=dict(count=5001, step=(1, 0, 0))), gravitation=True)


def test_a_static_body_of_one_kilogram_still_pulls_once_it_is_saved(tmp_path):
    made = world(ball("star", 0.1, mass=1, static=True), ball("b", 0.1, (2, 0, 0)), gravity=False, gravitation=1)
    made.save(tmp_path / "now.yaml")
    resumed = physics.load(tmp_path / "now.yaml")
    resumed.step()
    assert resumed["b"].acceleration[0] == approx(-1 / 4, rel=1e-3)
