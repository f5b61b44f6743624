"""Small stages that try out the language of kernels, and what the tests ask of them in either mode."""

import itertools
import math
import sys
from typing import Annotated

import numpy as np

import physics
from physics.core.vectors import Mat3, Vec3
from physics.dynamics.contacts import impulses
from physics.native import Inline, Table, address_of, dtype_of, kernel, largest, scratch, spread, stage, struct
from tests.scenery import ball, floor, world

EXTREMES = (0.0, -0.0, 1.0, -2.5, 1e200, -1e200, 1e-320, math.inf, -math.inf, math.nan)


@stage()
def double(x: float) -> float:
    return 2.0 * x


@stage()
def vector_operators(out: Table[Vec3], v: Vec3, u: Vec3, x: float) -> None:
    out[0], out[1], out[2], out[3] = 2 * v, v * 2, x * v, v * x
    out[4], out[5], out[6], out[7], out[8] = v + u, v - u, -v, v / x, v / 2
    m = Mat3(v, u, v - u)
    out[9], out[10], out[11], out[12] = (2 * m).x, (m * x).y, (m + m).z, (m - 3 * m).x
    v += u
    v *= 3
    v -= u
    v /= x
    out[13] = v


@stage()
def arithmetic(out: Table[float], x: float, y: float) -> None:
    out[0], out[1], out[2], out[3] = x / y, x * y, x - y, x**2
    out[4], out[5], out[6], out[7] = math.sqrt(x), math.sin(x), math.cos(x), math.expm1(x)
    out[8], out[9], out[10], out[11] = min(x, y), max(x, y), math.atan2(x, y), x**y
    out[12], out[13] = largest(min(spread(x), y)), largest(max(spread(x), y))
    out[14] = largest(spread(x) / y)
    out[15] = x
    out[15] /= y


def operate(x):
    out = np.zeros((14, 3))
    vector_operators.run(address_of(out), Vec3(1.0, -2.0, 0.0), Vec3(0.5, 4.0, 8.0), x)
    return out


def calculate():
    out = np.zeros((len(EXTREMES) ** 2, 16))
    for row, (x, y) in zip(out, itertools.product(EXTREMES, repeat=2)):
        arithmetic.run(address_of(row), x, y)
    return out


@struct
class Shelf:
    inline: Annotated[Table[float], Inline(3)]
    apart: Table[float]


@kernel
def _table(shelf: Shelf, which: int) -> Table[float]:
    return (shelf.inline, shelf.apart, scratch(Shelf).inline)[which]


@stage()
def read(shelf: Shelf, which: int, index: int) -> float:
    return _table(shelf, which)[index]


@stage()
def write(shelf: Shelf, which: int, index: int) -> None:
    _table(shelf, which)[index] = 1.0


def refused_indices():
    """For reading and for writing each kind of table, all of three rows."""
    shelf, apart = np.zeros(1, dtype_of(Shelf)), np.zeros(3)
    shelf["apart"] = address_of(apart)
    found = []
    for use, which in itertools.product((read, write), range(3)):
        found.append([])
        for index in range(-2, 5):
            try:
                use.run(address_of(shelf), which, index)
            except IndexError:
                found[-1].append(index)
    return found


def modules_after_a_run():
    made = physics.load("cradle")
    made.trace_step()[0].as_dict()
    made.raycast((0, 9, 0), (0, -1, 0))
    return {name.partition(".")[0] for name in sys.modules}


def stop_in_the_solver():
    """Does what a debugger does. Returns the stack at the first line reached in the contact solver, and its locals."""
    made, stops = world(floor(), ball("b", 0.5, (0, 0.5, 0))), []

    def watch(frame, event, argument):
        if frame.f_code.co_filename != impulses.__file__:
            return None
        if event == "line" and not stops:
            names, caller = [], frame
            while caller:
                names.append(caller.f_code.co_name)
                caller = caller.f_back
            stops.append((names, frame.f_lineno, repr(frame.f_locals["block"]), frame.f_locals["w"].bodies[2].mass))
        return watch

    sys.settrace(watch)
    made.step()
    sys.settrace(None)
    return stops[0]
