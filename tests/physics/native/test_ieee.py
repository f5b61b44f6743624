import math

import numpy as np
import pytest

from tests.physics.native import samples
from tests.physics.native.interpreter import interpreted

pytestmark = pytest.mark.usefixtures("own_cache")


def test_operators_on_vectors_mean_the_same_in_both_modes():
    v, u = np.array([1.0, -2.0, 0.0]), np.array([0.5, 4.0, 8.0])
    of_vectors = [2 * v, 2 * v, 4 * v, 4 * v, v + u, v - u, -v, v / 4, v / 2]
    wanted = [*of_vectors, 2 * v, 4 * u, 2 * (v - u), -2 * v, (3 * (v + u) - u) / 4]
    np.testing.assert_array_equal(samples.operate(4.0), wanted)
    np.testing.assert_array_equal(interpreted(samples.operate, 4.0), wanted)


def test_a_vector_divided_by_zero_is_infinite_in_both_modes():
    compiled = samples.operate(0.0)
    np.testing.assert_array_equal(compiled[7], [math.inf, -math.inf, math.nan])
    np.testing.assert_array_equal(interpreted(samples.operate, 0.0), compiled)


def test_zeros_overflows_and_nans_mean_the_same_in_both_modes():
    compiled = samples.calculate()
    assert np.isinf(compiled[:, [0, 1, 3, 7]]).any(axis=0).all() and np.isnan(compiled[:, 4]).any()
    np.testing.assert_allclose(interpreted(samples.calculate), compiled, rtol=1e-15)
