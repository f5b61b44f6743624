import numpy as np
import pytest
from pytest import approx

from physics.analysis.fits import area, fit, point_at

XS = np.linspace(2, 9, 200)
KNOWN = {
    "line": ({"a": -3.0, "b": 7.0}, lambda x, a, b: a * x + b),
    "parabola": ({"a": -4.905, "b": 12.0, "c": 1.5}, lambda x, a, b, c: a * x * x + b * x + c),
    "sine": ({"A": 0.4, "T": 1.3, "φ": 0.7, "C": 2.0}, lambda x, a, t, p, c: a * np.sin(2 * np.pi * x / t + p) + c),
    "exponential": ({"A": 5.0, "k": -0.8, "C": -1.0}, lambda x, a, k, c: a * np.exp(k * (x - 2)) + c),
}


@pytest.mark.parametrize("kind", KNOWN)
def test_a_fit_finds_known_numbers_and_its_errors_are_as_large_as_it_says(kind):
    (truth, curve), rng = KNOWN[kind], np.random.default_rng(1)
    clean = curve(XS, *truth.values())
    assert {each.symbol: each.value for each in fit(XS, clean, kind).parameters} == approx(truth, rel=1e-6)
    fits = [fit(XS, clean + rng.normal(0, 0.05, len(XS)), kind) for _ in range(150)]
    misses = [[(each.value - truth[each.symbol]) / each.error for each in found.parameters] for found in fits]
    assert np.std(misses, axis=0) == approx(1, abs=0.2) and np.mean(misses, axis=0) == approx(0, abs=0.3)
    assert fits[0].scatter == approx(0.05, rel=0.2)


def test_a_line_has_the_errors_of_anscombes_first_set():
    xs = np.array([10.0, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5])
    ys = np.array([8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68])
    slope, intercept = fit(xs, ys, "line").parameters
    assert (*slope[1:3], *intercept[1:3]) == approx((0.5001, 0.1179, 3.0001, 1.1247), abs=1e-4)


@pytest.mark.parametrize(("period", "size"), [(0.11, 1), (3.0, 1e11), (15.0, 1e-9)])
def test_a_sine_is_found_from_half_a_swing_to_sixty_at_any_scale(period, size):
    xs = np.sort(np.random.default_rng(2).uniform(0, 7, 600))
    found = fit(xs * size, size * np.cos(2 * np.pi * xs / period), "sine")
    assert [each.value / size for each in found.parameters[:2]] == approx([1, period], rel=1e-5)


@pytest.mark.parametrize("kind", KNOWN)
def test_too_few_points_are_refused_in_words(kind):
    with pytest.raises(ValueError, match="points or more"):
        fit(XS[:2], XS[:2], kind)


@pytest.mark.parametrize("kind", ["sine", "exponential"])
def test_a_flat_curve_has_no_period_and_no_rate(kind):
    with pytest.raises(ValueError, match="fits these points"):
        fit(XS, np.ones(len(XS)), kind)


def test_points_slopes_and_areas():
    assert point_at(XS, XS**2, 4.321) == approx((4.321**2, 2 * 4.321), rel=1e-4) and point_at(XS, XS, 1) is None
    assert area(XS, 3 * XS, 2.5, 7.77) == approx(1.5 * (7.77**2 - 2.5**2))
    turn = np.linspace(0, 2 * np.pi, 2000)
    assert area(np.sin(turn), np.cos(turn), -2, 2) == approx(np.pi, rel=1e-4)
    assert [point_at(np.sin(turn), np.cos(turn), 0.6, near)[0] for near in (0, 900)] == approx([0.8, -0.8], abs=1e-4)
