"""How a kernel asks a Python function to stand in for it: a student's exercise, or a program's force."""

from typing import Any, NamedTuple

from physics.core.events import Core
from physics.core.programs import Circumstances
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Mobility, Motion
from physics.core.vectors import Vec3
from physics.native import call_back, flatten, inlined, rarely


class BoxesAsked(NamedTuple):
    space: int


class AxisAsked(NamedTuple):
    a: int
    b: int
    first: Core
    second: Core


class Struck(NamedTuple):
    """One side of an impact, at its moment."""

    arm: Vec3
    motion: Motion
    mobility: Mobility


class BounceAsked(NamedTuple):
    a: int
    b: int
    point: Vec3
    normal: Vec3
    bounce: float
    first: Struck
    second: Struck


class FrictionAsked(NamedTuple):
    a: int
    b: int
    point: Vec3
    normal: Vec3
    velocity: Vec3
    mass: float
    so_far: Vec3
    load: float
    coefficient: float


class RodsAsked(NamedTuple):
    rods: int


class ForceAsked(NamedTuple):
    function: int  # its place among the programme's
    now: Circumstances


@inlined
def stands_in(w: Arrays, task: int) -> bool:
    return rarely(w.stand_ins.chosen & (1 << task) != 0)


@inlined
def ask(w: Arrays, task: int, question: Any, vector: Vec3, amount: float) -> tuple[Vec3, float]:
    """Give the engine's own answer too. It is what the function's is compared with, and it stands if that one fails."""
    desk = w.stand_ins
    desk.task, desk.vector, desk.amount = task, vector, amount
    flatten(question, 0, desk.question)
    call_back(desk.callback)
    return desk.vector, desk.amount
