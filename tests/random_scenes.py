"""Seeded random scenes in a closed pen, with edits: every shape and joint, 1 cm to 10 m, 1 g to 1 t, to 50 m/s."""

import math
import random
from typing import NamedTuple

import numpy as np

import physics
from physics.core.tuning import TOLERANCE
from physics.runtime.members import Member
from physics.scene.joints import JOINT_KIND_KEYS
from physics.scene.model import Body
from physics.scene.parts import validate
from physics.scene.solids import GEOMETRY_KEYS, Component
from tests.scenery import SHAPES, G, box, moving, pinned, random_shape, rope, scene, track, wheel

SECONDS = 2
PART_KEYS = Component.model_fields.keys() - {"mass"}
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


def _reshaped(rng, body, size):
    """The same body, as a cone, a hoop, a shell or a compound of about its size."""
    kept = {key: value for key, value in body.items() if key not in GEOMETRY_KEYS}
    radius, inner = 0.3 * size, rng.choice([0.5, 0.9, 1]) * 0.3 * size
    parts = [
        {key: value for key, value in _body(rng, "", _vector(rng, size / 4), size / 3).items() if key in PART_KEYS}
        for _ in range(rng.randint(2, 4))
    ]
    return kept | rng.choice(
        [
            dict(shape="cone", radius=radius, height=rng.uniform(0.3, 0.8) * size),
            dict(shape="cylinder", radius=radius, inner_radius=inner, height=rng.uniform(0.1, 0.6) * size),
            dict(shape="sphere", radius=radius, inner_radius=inner),
            dict(shape="compound", parts=parts),
        ]
    )


def _refitted(rng, joint):
    """The same joint, as a rope, a slider, a weld or a sprung hinge. It may break."""
    kept = {key: value for key, value in joint.items() if key not in JOINT_KIND_KEYS}
    spring = dict(frequency=_between(rng, 0.5, 10), damping=rng.choice([0, 0.3]))
    kinds = [dict(kind="weld"), dict(kind="slider", axis=_vector(rng, 1)), dict(kind="hinge", spring=spring)]
    strength = dict(breaks_at=_between(rng, 1, 1e4)) if rng.random() < 0.2 else {}
    return kept | (dict(kind="rope") if joint["kind"] == "distance" else rng.choice(kinds)) | strength


def rigged_scene(seed, **settings):
    """A random scene with ropes and pulleys, sliders, welds, hollow and compound bodies, a track, forces and events."""
    (made, half), rng = random_scene(seed, **settings), random.Random(f"rigging {seed}")
    walls, bodies, joints = made["bodies"][:6], made["bodies"][6:], made["joints"]
    sizes = [2 * Member.of(validate(Body, body)).shape.radius for body in bodies]
    bodies = [_reshaped(rng, body, size) if rng.random() < 0.4 else body for body, size in zip(bodies, sizes)]
    bodies = [body | {"sticky": rng.random() < 0.05} for body in bodies]
    joints = [_refitted(rng, joint) if rng.random() < 0.6 else joint for joint in joints]
    a, b = rng.sample(bodies, 2)
    if rng.random() < 0.3:
        ends = [(side["position"][0], side["position"][1]) for side in (a, b)]
        mass, fixed = math.sqrt(a["mass"] * b["mass"]), rng.random() < 0.5
        walls.append(wheel("pulley", half / 20, (0, 0.85 * half, 0), height=half / 20, mass=mass, static=fixed))
        over = [dict(pulley="pulley", clockwise=ends[0] < ends[1])]
        joints += [rope(a["name"], b["name"], name="line", over=over), pinned("pulley") | {"name": "axle"}][: 2 - fixed]
    if rng.random() < 0.3:
        revolve = rng.random() < 0.5
        points = [(x * half, half * (0.25 * x * x - 0.98)) for x in np.linspace(-1 + revolve, 1, 7).tolist()]
        walls.append(
            track(points, friction=rng.choice([0, 0.5]), **({"revolve": True} if revolve else {"width": 2 * half}))
        )
    push = dict(body=a["name"], force=[f"={x:.6g}*m*cos(200*t)" for x in _vector(rng, 10)], end=rng.uniform(0.2, 2))
    kick = dict(
        at=rng.uniform(0, 1.5), impulse=_vector(rng, 3 * min(a["mass"], b["mass"])), body=a["name"], against=b["name"]
    )
    made |= {"forces": [push] * (rng.random() < 0.3), "events": [kick] * (rng.random() < 0.3)}
    if rng.random() < 0.15:
        made["world"] |= {"gravitation": half**3 / sum(body["mass"] for body in bodies)}
    return made | {"bodies": walls + bodies, "joints": joints}, half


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


def try_scene(seed, maker=random_scene, **settings):
    """Energy is judged from the reported state and the work put in, whatever the bars of losses say."""
    description, half = maker(seed, **settings)
    made, rng = physics.World(description), random.Random(-seed)
    bodies, edits = moving(made), rng.sample(range(10, 80), rng.choice([0, 0, 1, 3]))
    gained, escaped, least, scale = 0.0, set(), math.inf, 0.0
    noise = sum(each.mass for each in bodies) * TOLERANCE**2  # of a scene at rest
    for step in range(SECONDS * 60):
        if step in edits:
            _edit(rng, made, half)
        if step % 5 == 0 or step in edits:
            energy = made.energy
            depth = sum(each.mass for each in bodies) * G * half * made.settings.gravity
            scale = max(scale, energy.mechanical + depth, abs(energy.gravitational) * bool(made.settings.gravitation))
            least = min(least, energy.mechanical - energy.put_in)
            gained = max(gained, (energy.mechanical - energy.put_in - least) / max(scale, noise))
            escaped |= {each.name for each in bodies if np.abs(each.centre_of_mass).max() > 1.1 * half}
        made.step()
    return Outcome(gained, sorted(escaped), made.frozen, made.warnings)
