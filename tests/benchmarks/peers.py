"""Time, quality and accuracy beside Box3D and Rapier. Every engine is judged from its poses alone."""

import itertools
import math
import time

import numpy as np

import physics
from app.render.poses import turned
from physics.api.view import View
from physics.core.vectors import Quat, to_degrees
from tests.benchmarks.engines import ENGINES, Hurried, Ours
from tests.benchmarks.workloads import WORKLOADS, balls, rain
from tests.scenery import FLOOR, G, ball, box, scene

STEPS, ROUNDS = 300, 3


def race(engines, steps=STEPS):
    """Milliseconds a step for each, and each one's poses. They take turns, so a noisy machine slows them alike."""
    seconds, poses = np.zeros(len(engines)), [[engine.poses()] for engine in engines]
    for _ in range(steps // 10):
        for i, engine in enumerate(engines):
            start = time.perf_counter()
            for _ in range(10):
                engine.step()
            seconds[i] += time.perf_counter() - start
            poses[i].append(engine.poses())
    return 1000 * seconds / steps, [np.array(history) for history in poses]


def deepest_overlap(poses):
    """Of the heap as it ends, measured by one narrow phase for all."""
    bodies = [
        body | dict(position=pose[:3], rotation=to_degrees(Quat(*pose[3:])))
        for body, pose in zip(rain(round(len(poses[-1]) / 1000))["bodies"], poses[-1])
    ]
    judge = physics.World(scene(*bodies, gravity=False, on_contact="ignore"))
    judge.step()
    return View(judge).contacts().depths.max()


def widest_gap(poses):
    links = poses.reshape(len(poses), -1, 20, 7)
    halves = turned(links, np.array([0.25, 0, 0]))
    return np.linalg.norm((links[..., :3] - halves)[:, :, 1:] - (links[..., :3] + halves)[:, :, :-1], axis=-1).max()


QUALITY = {
    "pyramids": {
        "most sink": lambda poses: (poses[0] - poses[-1])[:, 1].max(),
        "most shift": lambda poses: np.abs(poses[0] - poses[-1])[:, [0, 2]].max(),
    },
    "rain": {"deepest overlap": deepest_overlap},
    "chains": {"widest gap": widest_gap},
    "balls": {},
}


def path_of(engine, seconds, *bodies, **keys):
    """The last body's position after each step."""
    made = engine(scene(*bodies, **keys))
    return np.array([made.step() or made.poses()[-1, :3] for _ in range(round(60 * seconds))])


def throw(engine):
    return 1000 * math.dist(path_of(engine, 1.5, ball("b", 0.1, velocity=(3, 2, 0)))[-1], (4.5, 3 - G * 1.125, 0))


def pendulum(engine):
    hinge = dict(kind="hinge", a="world", b="b", axis=(0, 0, 1), anchor_a=(0, 0, 0), anchor_b=(-1, 0, 0))
    return 100 * abs(path_of(engine, 30, ball("b", 0.1, (1, 0, 0)), joints=[hinge])[-90:, 1].max())


def bounce(engine):
    heights = path_of(engine, 30, FLOOR | dict(bounce=1), ball("b", 0.2, (0, 1.2, 0), bounce=1))[:, 1]
    return 100 * abs(heights[-60:].max() - 1.2)


def cradle(engine):
    row = [
        ball(f"b{i}", 0.1, (0.2 * i - 0.1 * (i == 0), 0, 0), bounce=1, friction=0, velocity=(2 * (i == 0), 0, 0))
        for i in range(5)
    ]
    places = path_of(engine, 1, *row, gravity=False)[:, 0]
    return 100 * abs((places[-1] - places[-2]) * 60 / 2 - 1)


def tower(engine):
    return 1000 * abs(
        19.5 - path_of(engine, 10, FLOOR, *(box(f"b{i}", (1, 1, 1), (0, i + 0.5, 0)) for i in range(20)))[-1, 1]
    )


def gas(engine):
    def energy():
        return (made.velocities() ** 2).sum() / 2 + G * made.poses()[-1000:, 1].sum()

    made = engine(balls())
    start, _ = energy(), race([made])
    return 100 * abs(energy() / start - 1)


ACCURACY = {
    "balls: energy error after 5 s, %": gas,
    "a 1.5 s throw: miss, mm": throw,
    "a pendulum: energy error after 30 s, %": pendulum,
    "an elastic ball: height error after 30 s, %": bounce,
    "a cradle: last ball's speed error, %": cradle,
    "20 stacked boxes: sink, mm": tower,
}


def _raced(workloads, scale, rounds):
    yield ["", *(engine.name for engine in ENGINES), "Ours / faster peer: exact, fast"]
    for name, workload in workloads.items():
        races = [race([engine(workload(scale)) for engine in ENGINES]) for _ in range(rounds)]
        times = np.median([times for times, _ in races], axis=0)
        yield [
            f"{name}: ms a step",
            *(f"{each:.2f}" for each in times),
            ", ".join(f"{ours / times[2:].min():.2f}" for ours in times[:2]) if len(times) > 2 else "",
        ]
        for label, measure in QUALITY[name].items():
            yield [f"{name}: {label}, mm", *(f"{1000 * measure(poses):.2f}" for poses in races[0][1]), ""]


def side_by_side():
    yield from _raced(WORKLOADS | {"balls": balls}, 1, ROUNDS)
    for label, error in ACCURACY.items():
        yield [label, *(f"{error(engine):.2f}" for engine in ENGINES), ""]


def ten_times():
    return _raced(WORKLOADS, 10, 1)


def profile():
    stages = ("sweep", "narrow", "islands", "forces", "solve", "correct", "integrate")
    yield ["Share of the stages' time, %", *stages]
    for (name, workload), engine in itertools.product(WORKLOADS.items(), (Ours, Hurried)):
        seconds = View((made := engine(workload())).world).seconds
        race([made])
        shares = (f"{100 * seconds[stage] / sum(seconds.values()):.0f}" for stage in stages)
        yield [f"{name}, {made.world.settings.effort}", *shares]
