"""A scene's own forces: by formula, off centre, timed, or burning mass."""

import math

import pytest
from pytest import approx

from tests.scenery import (
    G,
    ball,
    drift,
    period,
    resumed,
    watch,
    world,
)


def pushed(*forces, keys=(), **settings):
    return world(
        ball("b", 0.1) | dict(keys), forces=[{"body": "b"} | each for each in forces], **{"gravity": False} | settings
    )


def test_a_force_acts_for_exactly_its_time_on_a_body_that_would_sleep():
    made = pushed(dict(force=(6, 0, 0), start=1.003, end=1.5101), sleep=True)
    made.step(120)
    assert made["b"].velocity[0] == approx(6 * 0.5071) and made.energy.put_in == approx(made.energy.kinetic)


def test_a_force_off_centre_turns_with_its_body():
    made = pushed(dict(force=(0, 2, 0), at=(0.1, 0, 0), torque=(0, 0, -0.19), frame="body"))
    made.step(60)
    assert made["b"].spin == approx((0, 0, 0.01 / 0.004))


def test_it_is_second_order_when_it_depends_on_velocity():
    def miss(substeps):
        made = pushed(dict(force=(0, "=-0.1*vy*abs(vy)", 0)), gravity=True, substeps=substeps)
        made.step(60)
        return made["b"].position[1] + 10 * math.log(math.cosh(math.sqrt(G / 10)))

    assert miss(4) / miss(8) == approx(4, rel=0.1) and abs(miss(4)) < 1e-5


def test_a_magnetic_force_does_no_work():
    made = pushed(dict(force=("=3*vy", "=-3*vx", 0)), keys=dict(velocity=(2, 0, 0)))
    assert period(watch(made, 10, lambda: made["b"].position[0])) == approx(math.tau / 3, rel=1e-4)
    assert made.energy.kinetic == approx(2, rel=1e-10)


def test_a_stiff_formula_takes_the_slices_that_it_needs():
    made = pushed(dict(force=("=-1e6*x", 0, 0)), keys=dict(velocity=(1, 0, 0)))
    made.step(6)
    assert made["b"].velocity[0] == approx(math.cos(100), abs=0.01) and not made.warnings


def test_one_too_stiff_to_follow_is_a_warning():
    (made := pushed(dict(force=("=-1e10*x", 0, 0)))).step()
    assert [each.kind for each in made.warnings] == ["too fast"]


def test_a_rocket_follows_tsiolkovsky_through_a_save(tmp_path):
    made = pushed(dict(force=(0, 300, 0), burn=1.5, end=4.005), keys=dict(mass=10), gravity=True)
    assert drift(made, 2) < 1e-6 and made["b"].mass == approx(7)
    made["b"].set(label="an edit leaves its mass")
    assert resumed(made, tmp_path, 3) < 1e-6
    made.step(180)
    assert made["b"].velocity[1] == approx(200 * math.log(10 / (10 - 1.5 * 4.005)) - 5 * G, rel=1e-6)


@pytest.mark.parametrize(
    ("keys", "kind"),
    [
        (dict(force=("=sqrt(1 - t)", 0, 0)), "formula"),
        (dict(burn=1), "burnt out"),
        (dict(burn="=0*ln(1 - t)"), "formula"),
    ],
)
def test_a_force_that_fails_is_named_and_switched_off(keys, kind):
    (made := pushed(dict(name="motor") | keys)).step(120)
    (warning,) = made.warnings
    assert (warning.kind, warning.time) == (kind, approx(1, abs=0.02)) and "'motor'" in warning.problem
    assert not made.frozen and made["b"].mass > 0


def test_forces_follow_their_bodies_through_edits():
    made = pushed()
    made.add_force(body="b", name="wind", force=(2, 0, 0))
    made["b"].set(name="c")
    made.step(60)
    made.remove_force("wind")
    made.step(60)
    assert made["c"].velocity[0] == approx(2)
    made.add_force(body="c", force=(1, 0, 0))
    made["c"].remove()
    made.add_body(name="c", shape="sphere")
    made.step(5)
    assert made["c"].velocity[0] == 0
