"""A stack machine, for formulas that change as a scene runs. `scene.translate` writes its programs."""

import math
from enum import IntEnum
from typing import Annotated, NamedTuple

from physics.core.vectors import Vec3, component
from physics.native import Inline, Table, kernel, scratch, struct

DEEPEST_STACK = 64


class Op(IntEnum):
    """By how many numbers each takes from the stack: none, one, two or three. Each leaves one."""

    END = 0
    NUMBER = 1
    VARIABLE = 2
    ABS = 3
    FLOOR = 4
    SQRT = 5
    EXP = 6
    LN = 7
    TANH = 8
    SIN = 9
    COS = 10
    ASIN = 11
    ACOS = 12
    ADD = 13
    SUBTRACT = 14
    MULTIPLY = 15
    DIVIDE = 16
    POWER = 17
    MODULO = 18
    MIN = 19
    MAX = 20
    ATAN2 = 21
    LESS = 22
    EQUAL = 23
    CHOOSE = 24


class Instruction(NamedTuple):
    op: int
    number: float  # to put on the stack; or a place in VARIABLES


class Circumstances(NamedTuple):
    time: float
    place: Vec3
    velocity: Vec3
    mass: float


VARIABLES = ("t", "x", "y", "z", "vx", "vy", "vz", "m")


@struct
class _Stack:
    numbers: Annotated[Table[float], Inline(DEEPEST_STACK)]


@kernel
def _variable(now: Circumstances, which: int) -> float:
    if which == 0 or which == 7:
        return now.time if which == 0 else now.mass
    return component(now.place, which - 1) if which < 4 else component(now.velocity, which - 4)


@kernel
def _of_one(op: int, x: float) -> float:
    """Angles are radians here."""
    if op <= Op.SQRT:
        return abs(x) if op == Op.ABS else x // 1.0 if op == Op.FLOOR else math.sqrt(x)
    if op <= Op.TANH:
        return math.exp(x) if op == Op.EXP else math.log(x) if op == Op.LN else math.tanh(x)
    if op <= Op.COS:
        return math.sin(x) if op == Op.SIN else math.cos(x)
    return math.asin(x) if op == Op.ASIN else math.acos(x)


@kernel
def _of_two(op: int, x: float, y: float) -> float:
    if op <= Op.MULTIPLY:
        return x + y if op == Op.ADD else x - y if op == Op.SUBTRACT else x * y
    if op <= Op.MODULO:
        return x / y if op == Op.DIVIDE else x**y if op == Op.POWER else x % y
    if math.isnan(x) or math.isnan(y):  # it must not get lost in a comparison
        return math.nan
    if op <= Op.ATAN2:
        return min(x, y) if op == Op.MIN else max(x, y) if op == Op.MAX else math.atan2(x, y)
    return 1.0 if (x < y if op == Op.LESS else x == y) else 0.0


@kernel
def run_program(code: Table[Instruction], at: int, now: Circumstances) -> float:
    """The value of the formula whose instructions start at this place."""
    stack, top = scratch(_Stack).numbers, -1
    while code[at].op != Op.END:
        op, number = code[at]
        if op <= Op.VARIABLE:
            top += 1
            stack[top] = number if op == Op.NUMBER else _variable(now, int(number))
        elif op < Op.ADD:
            stack[top] = _of_one(op, stack[top])
        elif op < Op.CHOOSE:
            top -= 1
            stack[top] = _of_two(op, stack[top], stack[top + 1])
        else:
            top -= 2
            if not math.isnan(stack[top]):
                stack[top] = stack[top + 1] if stack[top] != 0.0 else stack[top + 2]
        at += 1
    return stack[0]
