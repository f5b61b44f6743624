from tests.physics.native import samples
from tests.physics.native.interpreter import interpreted


def test_run_as_python_an_index_out_of_range_raises_and_a_negative_one_too():
    assert interpreted(samples.refused_indices) == [[-2, -1, 3, 4]] * 6
