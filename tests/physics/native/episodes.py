"""Short runs that between them reach nearly every line of the kernels.

Compiled code fuses multiplies with adds, so the two modes round differently. Each run is too short to magnify that.
A cylinder's rim against a triangle does so within one step, as the search for nearest points ends at a tolerance.
So can a direct solve of a heap, whose stiff penalties cost digits.
"""

import random
from typing import NamedTuple

import numpy as np

import physics
from physics.scene.edits import Pull, SetSpace
from tests.physics.explain.examples import ALGORITHMS, SCRIPTED, SQUASHED, VALLEY
from tests.physics.runtime.exercises.coursework import EVERYTHING, RIGHT
from tests.scenery import (
    SHAPES,
    ball,
    body,
    box,
    floor,
    give_shapes,
    random_shape,
    rope,
    scene,
    sheet,
    ship,
    track,
    wheel,
)


class Episode(NamedTuple):
    scene: str | dict  # a preset's name, or a scene's keys
    start: float  # seconds into it
    steps: int
    meddle: object = None  # is given the world first, and may return more numbers to compare

    def write(self, path):
        """The moment at which it starts, as a file."""
        made = physics.load(self.scene) if isinstance(self.scene, str) else physics.World(self.scene)
        made.step(round(self.start * 60))
        made.save(path)

    def play(self, path):
        """Rows of numbers by name, and what froze. The last step is traced."""
        made = physics.load(path)
        seen = {"found": (self.meddle and self.meddle(made)) or [0.0]}
        made.step(self.steps - 1)
        focus = [each.name for each in made.bodies[: self.steps % 3]]  # none, a body or a pair
        assert all(event.text for event in made.trace_step(*focus, most=100))
        for each in made.bodies:
            seen[each.name] = [*each.position, *each.orientation, *each.velocity, *each.spin, each.asleep]
            seen[f"impulses on {each.name}"] = list(each.impulses.values())
        seen["energy"] = np.nan_to_num(made.energy)
        return {name: np.array(row, dtype=float) for name, row in seen.items()}, made.frozen


def heap(seed, ground, kinds=SHAPES, **settings):
    """Shapes falling on one another."""
    rng = random.Random(seed)
    places = [(0.6 * (i % 2), 0.5 + 0.8 * (i // 4), 0.6 * (i // 2 % 2)) for i in range(len(kinds))]
    shapes = [random_shape(rng, f"b{i}", at, [kinds[i]], rolling_friction=0.05) for i, at in enumerate(places)]
    return scene(ground, *shapes, **settings)


def probe(made):
    hits = [made.raycast((x, 30, 0.1), (0.01, -1, 0)) for x in (-0.75, 0, 0.5, 900)]
    hits += [made.capsule_cast((x, 9, 0.2), (x, 10, 0.3), 0.2, (0, -1, 0)) for x in (0, 0.9)]
    hits += [made.capsule_cast((0, 0, 0), (0.1, 1, 0), 0.3), made.raycast((0.6, 9, 0.6), (0, -1, 0))]
    return [number for hit in hits if hit for number in (hit.distance, hit.depth, *hit.normal)]


def rearrange(made):
    first, second, third = made.bodies[1:4]
    made.add_joint(kind="ball", a=first.name, b=second.name, anchor_a=(0.3, 0, 0), anchor_b=(-0.3, 0, 0))
    made.apply(Pull(second.name, (0.1, 0, 0), (0, 3, 0)))
    first.apply_force((1, 2, 3), at=(0, 1, 0))
    third.remove()
    made.add_joint(kind="plane", a="world", b=made.bodies[-1].name)


def switch(**settings):
    return lambda made: made.set(**settings)


def fling(made):
    made["b"].velocity = (1e9, 0, 0)
    made["c"].apply_force((1e15, 0, 0))


def reshape(made):
    give_shapes(made, "b", box("part", (0.3, 0.3, 0.3)), [(-0.4, 0, 0), (0.4, 0.1, 0)])


def reel(made):
    made.joints[0].set(length=0.5)


def twist(made):
    made["b"].set(rotation=(0, 60, 0), position=(1, 0.3, 0))


def walk(made):
    made.walk((0.3, 0, -1), jump=True)


def feel_the_frames(made):
    for each in made.bodies:
        if getattr(each.description, "interior", None):
            made.apply(SetSpace(each.name, {"inertial_forces": True}))


HILLS = sheet(6, 6, lambda x, z: 0.1 * np.sin(2 * x) * np.cos(z).item())
TILES = [box(f"tile {i}", (1, 1, 4), (i, -0.5, 0), static=True) for i in range(2)]
POOL = {"liquids": [{"size": (6, 0.6, 6), "position": (0, 0.3, 0)}]}
BAY = ship("bay", ball("leaver", 0.1, (1.9, 0, 0), velocity=(9, 0, 0)), zones=[{"size": (4, 4, 4)}])
GRID = [{"count": 13, "step": (1.5, 0, 0)}, {"count": 12, "step": (0, 0, 1.5)}]

CRATES = box("a", (1, 1, 1), rotation=(45, 0, 0)), box("b", (1, 1, 1), (0.1, 1.43, 0), rotation=(0, 0, 45))
LOGS = [body(name, "capsule", (0, y, 0.1), rotation=(0, 0, 90), velocity=(0, -y, 0)) for y, name in enumerate("ab")]
SHEETS = [sheet(2, 2) | {"name": f"sheet {x}", "position": (x, 0, 0)} for x in (-1, 1)]
SLIDER = box("b", (0.5, 0.5, 0.5), (0.2, 0.25, 0), velocity=(3, 0, 0))

ROD = dict(kind="distance", a="world", b="b")
HINGES = [dict(kind="hinge", a=a, b=b, anchor_b=(-0.5, 0, 0), axis=(0, 0, 1)) for a, b in (("world", "b"), ("b", "c"))]
LINKS = box("b", (0.9, 0.1, 0.1), (0.5, 0, 0)), box("c", (0.9, 0.1, 0.1), (1.5, 0, 0), mass=300)
LOAD = box("load", (1, 1, 1), (0.1, 1.5, 0), mass=300, velocity=(0.5, 0, 0), spin=(0, 0.3, 0), rolling_friction=0.05)
SHOT = ball("shot", 0.1, (0.8, -0.2, 0), velocity=(0, 3, 0))
LIGHT = ball("b", 0.5, (0, 0.5, 0), rolling_friction=0.05)

BOWL = track([(0, 0), (0.5, 0.05), (1, 0.2), (2, 0.8)], revolve=True)
HILL = track([(-2, -1), (-1, -0.25), (0, 0), (1, -0.25), (2, -1)], width=2, friction=0.4)
CONE = body("cone", "cone", (0, 0.5, 0), radius=0.4, height=1)
PIPE = wheel("pipe", 1, (0, 1, 0), inner_radius=0.9, height=1)
FORMULAS = [
    dict(body="b", force=("=-4*x - vx*abs(vx)", "=m*sqrt(1 + t) if y > -1 else 0", "=max(sin(90*t), min(z, exp(-t)))")),
    dict(body="b", torque=("=tanh(t) + ln(2 + t)", "=floor(t) + t % 1 + t^2", "=asin(t) + acos(t)/atan2(1, t)")),
    dict(body="b", force=(0, "=cos(t) / (t == 0 or 2)", 0), at=(0.2, 0, 0), frame="body", start=0.01, burn=0.5),
    dict(body="c", force=("=sqrt(-1 - t)", 0, 0)),
    dict(body="c", burn=100),
]
RAILS = [
    dict(kind="slider", a="world", b="b", limits=(-0.01, 1), spring=dict(stiffness=50)),
    dict(kind="slider", a="b", b="c", axis=(1, 1, 0), motor=dict(speed=1, max_force=10)),
    dict(kind="weld", a="c", b="shot"),
    dict(kind="hinge", a="world", b="flap", axis=(0, 0, 1), anchor_b=(-0.5, 0, 0), spring=dict(stiffness=5, damper=1)),
]
SLUNG = [
    wheel("upper", 0.2, (0.4, 2, 0), static=True),
    wheel("loose", 0.2, (0, 1, 0)),
    ball("b", 0.1, (0.6, 1, 0), mass=0.3),
    ball("c", 0.1, (3, 0, 0), velocity=(0, -3, 0)),
]
SLINGS = [
    rope("world", "b", anchor_a=(-0.2, 2, 0), over=[dict(pulley="loose", clockwise=False), "upper"]),
    rope("world", "c", anchor_a=(3, 1, 0), length="=1.02 - t"),
]
BEADS = [box(f"b{i}", (0.4, 0.1, 0.2), (0.25 + i / 2, 0, 0), spin=(i, 0, 1)) for i in range(8)]
STRUNG = [dict(kind="hinge", a=f"b{i - 1}" if i else "world", b=f"b{i}", anchor_b=(-0.25, 0, 0)) for i in range(8)]
MOONS = [ball(f"b{i}", 0.1, (i, 0.3 * i * i, 0), velocity=(0, 0, i), mass=1 + i, static=i == 0) for i in range(4)]


def rider(shape, position, **keys):
    return body("b", shape, position, velocity=(1, 0, 0.2)) | keys


EPISODES = {
    "by the book": Episode(ALGORITHMS | {"forces": [dict(body="bob", force=("=-vx + t", 0, 0))]}, 0, 1),
    "euler": Episode(scene(*MOONS, gravity=False, gravitation=1, integrator="euler", broad_phase="all_pairs"), 0, 1),
    "rk4 in a tree": Episode(scene(*MOONS, gravitation=1, integrator="rk4", broad_phase="tree", substeps=1), 0, 1),
    "gjk in a grid": Episode(
        scene(floor(), SLIDER | {"name": "c"}, *LOGS, narrow_phase="gjk", broad_phase="grid", substeps=1), 0, 1
    ),
    "scripted": Episode(SCRIPTED, 0, 2),
    "formulas": Episode(scene(ball("b", 0.5), ball("c", 0.5, (3, 0, 0)), forces=FORMULAS), 0, 2),
    "rails": Episode(
        scene(LINKS[0], LINKS[1] | {"mass": 1}, SHOT, box("flap", (1, 0.1, 0.1), (0, 3, 0)), joints=RAILS), 0, 1
    ),
    "chain": Episode(scene(*BEADS, joints=STRUNG, substeps=1), 0.1, 1),
    "slings": Episode(scene(*SLUNG, joints=SLINGS), 0, 1),
    "moons": Episode(scene(*MOONS, gravity=False, gravitation=1), 0, 2),
    "pairs": Episode(scene(floor(), SLIDER, pairs=[dict(a="floor", b="b", friction=0.1)], combine="stated"), 0, 1),
    "cone": Episode(scene(floor(), CONE, ball("b", 0.2, (0.42, 0.5, 0))), 0, 1, probe),
    "box in a valley": Episode(scene(VALLEY, rider("box", (0, 0.22, 0), size=(0.6, 0.4, 0.4))), 0, 2, probe),
    "box on a hill": Episode(scene(HILL, rider("box", (0.05, 0.2, 0.9), size=(0.6, 0.4, 0.4))), 0, 1),
    "wheel on a hill": Episode(scene(HILL, wheel("b", 0.3, (0, 0.3, 0), height=0.3, velocity=(1, 0, 0))), 0, 1),
    "log in a bowl": Episode(
        scene(BOWL, rider("capsule", (0, 0.22, 0), radius=0.2, height=1, rotation=(0, 0, 90))), 0, 1
    ),
    "cone in a bowl": Episode(scene(BOWL, CONE | {"position": (0.1, 0.54, 0)}), 0, 1),
    "ball in a pipe": Episode(scene(floor(), PIPE, rider("sphere", (0, 0.3, 0), radius=0.2)), 0, 1),
    "bounce": Episode("bounce", 0.7, 15),
    "struck door": Episode(scene(LINKS[0], SHOT, joints=HINGES[:1], bounce=0.8), 0, 2),
    "double pendulum": Episode("double-pendulum", 1, 2),
    "test lab": Episode("test-lab", 1, 2),
    "ragdoll": Episode("ragdoll", 0.8, 1),
    "slopes": Episode("friction-slopes", 0.5, 3),
    "air": Episode("feather-and-hammer", 0.2, 5, switch(air=True)),
    "drive": Episode("momentum-drive", 0.5, 2),
    "tumbling": Episode("tumbling", 1, 10),
    "sticky": Episode("sticky-centre", 2.1, 30),
    "terrain": Episode("terrain", 0.5, 1, probe),
    "station": Episode("spinning-station", 1, 3, walk),
    "docking": Episode("docking", 1, 2, feel_the_frames),
    "course": Episode("obstacle-course", 1, 3, walk),
    "heap": Episode(heap(1, floor()), 0.45, 1, probe),
    "bouncing heap": Episode(heap(2, floor(), bounce=0.6, air=True, effort="fast"), 0.3, 2, rearrange),
    "heap on hills": Episode(heap(3, HILLS, ("box", "sphere", "capsule", "hull")), 0.35, 2, probe),
    "wet heap": Episode(heap(4, floor(), air=True) | POOL, 0.1, 1),
    "plain boxes": Episode(heap(5, floor(), SHAPES[:4], promote=False, correction="baumgarte", iterations=3), 0.2, 5),
    "crossed edges": Episode(scene(CRATES[0] | {"static": True}, CRATES[1]), 0, 5),
    "logs": Episode(scene(*LOGS, gravity=False), 0, 2),
    "seam": Episode(scene(*TILES, SLIDER), 0, 3),
    "seam of meshes": Episode(scene(*SHEETS, SLIDER), 0, 2),
    "several shapes": Episode(scene(floor(), box("b", (1.1, 0.3, 0.3), (0, 0.15, 0))) | POOL, 0, 3, reshape),
    "sleep": Episode(scene(floor(), ball("b", 0.5, (0, 0.5, 0)), ball("c", 0.5, (0, 4, 0)), sleep=True), 0, 45),
    "bullet": Episode(scene(floor(), body("b", "capsule", (0, 3, 0), velocity=(1, -300, 0), spin=(9, 0, 90))), 0, 2),
    "flung": Episode(scene(floor(), ball("b", 0.5, (0, 2, 0)), ball("c", 0.5, (0, 9, 0), mass=1e-300)), 0, 2, fling),
    "doorway": Episode(scene(BAY, ball("comer", 0.1, (-2.3, 1, 0), velocity=(9, 0, 0)), gravity=False), 0, 6),
    "heavy on light": Episode(scene(floor(), LIGHT, LOAD), 0, 1),
    "twisted": Episode(scene(*LINKS, joints=HINGES), 0, 1, twist),
    "reeled": Episode(scene(ball("b", 0.1, (1, 0, 0), velocity=(0, 2, 0)), joints=[ROD]), 0, 1, reel),
    "coursework": Episode(EVERYTHING, 0, 3, lambda made: made.use_code(RIGHT)),
    "own edges": Episode(scene(CRATES[0] | {"static": True}, CRATES[1]), 0, 1, lambda made: made.use_code(RIGHT)),
    "python force": Episode("vacuum", 0, 1, lambda made: made.add_force(body="light ball", force=lambda t, x, v: -x)),
    "squashed": Episode(SQUASHED, 0, 1),
    "hurried heap": Episode(heap(6, floor(), SHAPES[:4], effort="fast"), 0.4, 2),
    "crowd": Episode(scene(floor(), ball("b", 0.5, (0, 0.5, 0), repeat=GRID), substeps=2), 0, 1),
}
