"""Seeded random scenes in a closed pen, with edits: every shape and joint, 1 cm to 10 m, 1 g to 1 t, to 50 m/s."""

import math
import random
from typing import NamedTuple

import numpy as np

import physics
from tests.scenery import SHAPES, G, box, moving, random_shape, scene

SECONDS = 2
GAIN = 0.02  # of the energy that there was to move with


class Outcome(NamedTuple):
    gained: float  # the most, as a share of that energy
    escaped: list[str]
    frozen: dict[str, str]
    warnings: list[physics.Trouble]

    @property
    def sound(self):
        return self.gained <= GAIN and not self.escaped and not self.frozen


def _between(rng, low, high):
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def _vector(rng, size):
    direction = np.array([rng.gauss(0, 1) for _ in range(3)])
    return (direction * size / np.linalg.norm(direction)).tolist()


def _body(rng, name, place, size):
    """Its shape is up to `size` across."""
    body = random_shape(rng, name, place, SHAPES)
    for key in body.keys() & {"size", "radius", "height", "vertices"}:
        body[key] = (np.array(body[key]) * size / 0.8).tolist()
    return body | dict(
        mass=_between(rng, 1e-3, 1e3),
        velocity=_vector(rng, _between(rng, 0.05, 50) * (rng.random() < 0.7)),
        spin=_vector(rng, rng.uniform(0, min(20, 10 / size)) * (rng.random() < 0.5)),
        friction=rng.choice([0, 0.3, 0.6, 1]),
        bounce=rng.choice([0, 0, 0.5, 0.9, 1]),
        rolling_friction=rng.choice([0, 0.02]),
    )


def _joint(rng, name, a, b, sizes):
    """It holds as the bodies stand, so one anchor may lie far outside its body."""
    joint = dict(
        name=name, kind=rng.choice(["ball", "hinge", "distance", "distance", "plane"]), a=a["name"], b=b["name"]
    )
    joint["a"] = "world" if joint["kind"] == "plane" else joint["a"]
    joint["anchor_b"] = _vector(rng, rng.choice([0, 0.5]) * sizes[b["name"]])
    if joint["kind"] == "distance":
        joint["anchor_a"] = a["anchor"] if "anchor" in a else _vector(rng, rng.choice([0, 0.5]) * sizes[a["name"]])
        if rng.random() < 0.4:
            joint["spring"] = dict(frequency=_between(rng, 0.5, 30), damping=rng.choice([0, 0.3]))
    elif joint["kind"] != "ball":
        joint["axis"] = _vector(rng, 1)
        if joint["kind"] == "hinge" and rng.random() < 0.4:
            joint["limits"] = (-rng.uniform(10, 120), rng.uniform(10, 120))
    return joint


def random_scene(seed, **settings):
    """Returns the scene, and half the width of its pen. Bodies start apart, on a grid."""
    rng = random.Random(seed)
    largest = _between(rng, 0.03, 10)
    cell, count = 2 * largest, rng.randint(2, 8)
    places = rng.sample([(x, y, z) for x in (-0.5, 0.5) for y in (-0.5, 0.5) for z in (-0.5, 0.5)], count)
    sizes = {f"b{i}": _between(rng, max(0.02, largest / 100), largest) for i in range(count)}
    bodies = [_body(rng, name, [cell * x for x in place], sizes[name]) for name, place in zip(sizes, places)]
    joints = []
    for i in range(count if rng.random() < 0.7 else 0):
        if rng.random() < 0.6:
            holder = rng.choice([dict(name="world", anchor=_vector(rng, cell)), *bodies[:i], *bodies[:i]])
            joints.append(_joint(rng, f"j{i}", holder, bodies[i], sizes))
    half, walls = 1.5 * cell, []
    for axis in range(3):
        for side in (-1, 1):
            size, place = [4 * half] * 3, [0.0] * 3
            size[axis], place[axis] = half / 5, side * 1.1 * half
            walls.append(box(f"wall {axis} {side}", size, place, static=True, bounce=rng.choice([0, 1])))
    settings = dict(gravity=rng.random() < 0.8, air=rng.random() < 0.2, sleep=True) | settings
    return scene(*walls, *bodies, joints=joints, **settings), half


def _edit(rng, made, half):
    """Each keeps its body in the pen, and may open or twist joints."""
    body, joint = rng.choice(moving(made)), rng.choice(made.joints) if made.joints else None
    match rng.choice(["velocity", "mass", "turn", "move", "length", "remove"]):
        case "velocity":
            body.velocity = _vector(rng, _between(rng, 0.05, 50))
        case "mass":
            body.set(mass=_between(rng, 1e-3, 1e3))
        case "turn":
            body.set(rotation=[rng.uniform(0, 360) for _ in range(3)], position=_inside(body.position, half))
        case "move":
            body.position = _inside(body.position + _vector(rng, half / 6), half)
        case "length" if joint and joint.description.kind == "distance":
            joint.set(length=rng.uniform(0.3, 0.6) * half)
        case "remove" if joint:
            joint.remove()


def _inside(position, half):
    return np.clip(position, -0.65 * half, 0.65 * half).tolist()


def try_scene(seed, **settings):
    """Energy is judged from the reported state and the work put in, whatever the bars of losses say."""
    description, half = random_scene(seed, **settings)
    made, rng = physics.World(description), random.Random(-seed)
    bodies, edits = moving(made), rng.sample(range(10, 80), rng.choice([0, 0, 1, 3]))
    gained, escaped, least, scale = 0.0, set(), math.inf, 0.0
    for step in range(SECONDS * 60):
        if step in edits:
            _edit(rng, made, half)
        if step % 5 == 0 or step in edits:
            energy = made.energy
            depth = sum(each.mass for each in bodies) * G * half * made.settings.gravity
            scale = max(scale, energy.mechanical + depth)
            least = min(least, energy.mechanical - energy.put_in)
            gained = max(gained, (energy.mechanical - energy.put_in - least) / max(scale, 1e-12))
            escaped |= {each.name for each in bodies if np.abs(each.centre_of_mass).max() > 1.1 * half}
        made.step()
    return Outcome(gained, sorted(escaped), made.frozen, made.warnings)
