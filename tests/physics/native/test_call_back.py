import ctypes

import numpy as np

from physics.native import CALLBACK, Table, address_of, call_back, stage
from tests.physics.native.interpreter import interpreted


@stage()
def ask_between(numbers: Table[float], address: int) -> None:
    numbers[0] = 3.0
    call_back(address)
    numbers[1] = numbers[0] + 1.0


def doubled_by_python():
    numbers = np.zeros(2)
    callback = CALLBACK(lambda: numbers.__imul__(2) is None)
    ask_between.run(address_of(numbers), ctypes.cast(callback, ctypes.c_void_p).value)
    return numbers.tolist()


def test_python_called_from_a_kernel_sees_its_records_and_may_change_them():
    assert doubled_by_python() == interpreted(doubled_by_python) == [6, 7]
