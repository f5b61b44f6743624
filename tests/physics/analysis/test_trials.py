import math
from concurrent.futures import CancelledError

import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.quantities import Probe
from physics.analysis.trials import Trials, result_of
from tests.scenery import G, ball, floor, scene


def throw(angle):
    velocity = (10 * math.cos(math.radians(angle)), 10 * math.sin(math.radians(angle)), 0)
    return physics.World(scene(floor(), ball("b", 0.1, (0, 0.1, 0), velocity=velocity))).scene


def oscillator(stiffness):
    spring = dict(kind="distance", a="world", b="b", anchor_a=(-2, 0, 0), length=2, spring={"stiffness": stiffness})
    return physics.World(scene(ball("b", 0.1, (0.3, 0, 0)), joints=[spring], gravity=False)).scene


@pytest.mark.parametrize("angle", [30, 60])
def test_a_sweep_reads_a_throws_range_to_the_nearest_step_and_its_height(angle):
    sine = math.sin(math.radians(angle))
    reach = result_of(Trials(throw, Probe("x", "b")).run(angle, 2), "when it first lands")
    assert reach == approx(100 * math.sin(math.radians(2 * angle)) / G, abs=10 / 60)
    assert result_of(Trials(throw, Probe("y", "b")).run(angle, 2), "greatest") == approx(
        0.1 + 50 * sine**2 / G, abs=1e-3
    )
    assert math.isnan(result_of(Trials(throw, Probe("x", "b")).run(angle, 0.5), "when it first lands"))


def test_a_sweep_reads_a_period():
    assert result_of(Trials(oscillator, Probe("x", "b")).run(40, 4), "period") == approx(math.tau / 40**0.5, rel=1e-4)


def test_a_slider_is_fitted_to_noisy_measurements_within_its_stated_error():
    times = np.linspace(0, 3, 60)
    measured = 0.3 * np.cos(math.sqrt(57.3) * times) + np.random.default_rng(3).normal(0, 0.01, 60)
    found = Trials(oscillator, Probe("x", "b")).fit(5, 150, times, measured)
    assert abs(found.value - 57.3) < 3 * found.error < 0.3 and found.scatter == approx(0.01, rel=0.3)


def test_a_slider_with_no_effect_is_refused_and_trials_can_be_stopped():
    trials = Trials(oscillator, Probe("z", "b"))
    with pytest.raises(physics.SceneError, match="doesn't change z of b"):
        trials.fit(5, 150, np.array([0, 0.05]), np.zeros(2))
    trials.stopped.set()
    with pytest.raises(CancelledError):
        trials.run(5, 1)
