"""The integrator. Any method of second order or better is right."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.stand_ins import Task
from physics.runtime.exercises.answers import parts
from physics.runtime.exercises.exercise import Answer, Case, Exercise, Fault, Inputs
from physics.runtime.exercises.props import Keys, ball, between, scene, triple

STATEMENT = """\
Move bodies on by one step of time, with a method of second order or better.

acceleration: a function. acceleration(t, x, v) gives the n×3 accelerations, in m/s², that the bodies would
    have at a time t with positions x and velocities v. Call it as often as you need.
t: the time now, in s.
x: n×3 positions, in m, a row for each body.
v: n×3 velocities, in m/s.
dt: the step, in s.

Return (x, v) at t + dt. The engine's method is velocity Verlet, but any other of second order will do. Forces may
depend on time and on velocity. The engine turns the bodies, and itself moves any that has a contact or a rigid joint.
"""
_LEEWAY = 4.0  # times the spread of the usual methods


def expect(acceleration: Callable[[float, Floats, Floats], Floats], t: float, x: Floats, v: Floats, h: float) -> Answer:
    """Verlet's answer, and how far from it the midpoint method, Heun's and RK4 land.

    They differ by terms in h³, which is all that another method of second order may differ by.
    """

    def slope(ahead: float, along: Floats) -> Floats:
        place, velocity = start + ahead * along
        return np.array([velocity, acceleration(t + ahead, place, velocity)])

    start = np.array([x, v])
    first = slope(0.0, start)
    second = slope(h / 2, first)
    third = slope(h / 2, second)
    end = x + (v + first[1] * h / 2) * h
    verlet = np.array([end, v + (first[1] + acceleration(t + h, end, v + first[1] * h)) * h / 2])
    means = second, (first + slope(h, first)) / 2, (first + 2 * second + 2 * third + slope(h, third)) / 6
    spread = np.linalg.norm(start + h * np.array(means) - verlet, axis=-1).max(axis=(0, 2))
    return {"x": verlet[0], "v": verlet[1], "spread": spread}


def read(value: Any, inputs: Inputs) -> Answer:
    return parts(value, x=inputs["x"].shape, v=inputs["v"].shape)


def judge(inputs: Inputs, answer: Answer, expected: Answer) -> Fault | None:
    for key, noun, unit, spread in zip("xv", ("position", "velocity"), ("m", "m/s"), expected["spread"]):
        misses = np.linalg.norm(answer[key] - expected[key], axis=1)
        rounding = 1e-9 * np.abs(expected[key] - inputs[key]).max() + 1e-13 * (1 + np.abs(expected[key]).max())
        if misses.max() > _LEEWAY * spread + rounding:
            usual = f"agree to {spread:.2g} {unit}" if spread > rounding else "are all exact"
            text = f"the {noun} of {{0}} is out by {misses.max():.3g} {unit}, where methods of second order {usual}"
            return Fault(text, (int(misses.argmax()),))
    return None


def _spring(a: str, b: str, stiffness: float, damper: float = 0.0) -> Keys:
    return {"kind": "distance", "a": a, "b": b, "length": 1, "spring": {"stiffness": stiffness, "damper": damper}}


def cases(rng: Random) -> Iterator[Case]:
    def case(name: str, *bodies: Keys, gravity: bool = False, world: Keys | None = None, **lists: Any) -> Case:
        settings = {"gravity": gravity, "collision": False, "time_step": 0.02, "substeps": 1} | (world or {})
        return Case(name, scene(*bodies, world=settings, **lists), 3)

    def small(name: str, position: Any, **keys: Any) -> Keys:
        return ball(name, position, 0.1, **keys)

    moving = small("ball", (0, 0, 0), velocity=(3, 4, 0))
    yield case("no force", moving)
    yield case("a drop", small("ball", (0, 2, 0)), gravity=True)
    yield case("a throw", moving, gravity=True)
    yield case("a spring", small("bob", (1.5, 0, 0), velocity=(2, 0, 0)), joints=[_spring("world", "bob", 20)])
    yield case("a force that grows with time", moving, forces=[{"body": "ball", "force": ["=50*t", 0, 0]}])
    yield case("drag", moving, forces=[{"body": "ball", "force": ["=-2*vx", "=-2*vy", 0]}])
    yield case("a magnet's force", moving, forces=[{"body": "ball", "force": ["=3*vy", "=-3*vx", 0]}])
    orbiting = small("moon", (2, 0, 0), velocity=(0, 2, 0))
    yield case("an orbit", small("planet", (0, 0, 0), mass=8), orbiting, world={"gravitation": 1})
    for count in (2, 3, 3, 4, 5, 6):
        masses = [between(rng, 1, 4) for _ in range(count)]
        row = [small(f"bob {i + 1}", (1.3 * i, 0, 0), mass=m, velocity=triple(rng, 2)) for i, m in enumerate(masses)]
        springs = [
            _spring(f"bob {i}", f"bob {i + 1}", between(rng, 5, 30), rng.random() // 0.5) for i in range(1, count)
        ]
        yield case(f"{count} bodies on springs", *row, gravity=True, joints=springs)


EXERCISE = Exercise(
    Task.INTEGRATOR, ("acceleration", "t", "x", "v", "dt"), STATEMENT, "integrators", read, judge, cases
)
