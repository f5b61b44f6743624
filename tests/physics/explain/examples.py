"""Scenes that between them record every kind of event."""

from functools import cache

import physics
from physics.core.events import STAGE_OF
from physics.explain.entry import Entry
from physics.explain.trace import recording_of
from tests.benchmarks.workloads import pyramids
from tests.physics.runtime.exercises.coursework import EVERYTHING, RIGHT
from tests.random_scenes import random_scene
from tests.scenery import ball, box, floor, rope, scene, sheet, ship, track, wheel, world

RODS = [dict(kind="distance", a=a, b=b) for a, b in (("world", "bead"), ("bead", "load"))]
BEADS = scene(
    ball("bead", 0.01, (0, -0.03, 0), mass=1e-7), ball("load", 0.01, (0, -0.06, 0), mass=1e3), joints=RODS, substeps=1
)
PRESS = box("press", (3, 1, 3), (0, 1.5, 0), path=dict(waypoints=[dict(at=0.1, position=(0, 0.5, 0))]))
SQUASHED = scene(floor(), box("a", (1, 1, 1), (0, 0.45, 0)), box("b", (1, 1, 1), (0, 1.4, 0), mass=1e4))
CRUSH = scene(floor(), box("crate", (1, 1, 1), (0, 0.5, 0)), PRESS)


VALLEY = track([(-2, 1), (-1, 0.25), (0, 0), (1, 0.25), (2, 1)])
SCRIPTED = scene(
    VALLEY,
    ball("rider", 0.2, (0, 0.2, 0)),
    wheel("pulley", 0.3, (4, 3, 0), static=True),
    *(box(name, (0.3, 0.3, 0.3), (x, 1.5, 0), mass=x) for name, x in (("left", 3.7), ("right", 4.3))),
    ball("putty", 0.1, (3.4, 1.5, 0), velocity=(9, 0, 0), sticky=True),
    ball("lamp", 0.2, (6, 1, 0), mass=5),
    joints=[rope("left", "right", over="pulley"), rope("world", "lamp", anchor_a=(6, 2, 0), breaks_at=20)],
    forces=[dict(body="rider", force=("=t", 0, 0), burn=0.1)],
    events=[dict(at=0.01, impulse=(1, 0, 0), body="rider")],
)

ALGORITHMS = scene(
    box("base", (2, 1, 2), static=True),
    box("lid", (1, 1, 1), (0.2, 1.1, 0), rotation=(20, 35, 10)),
    ball("bob", 0.2, (3, 1, 0), velocity=(0, 2, 1)),
    ball("shot", 0.2, (-3, 1, 0), velocity=(0, 0, 90)),
    joints=[dict(kind="distance", a="world", b="bob", anchor_a=(3, 2, 0), length=0.5, spring=dict(stiffness=20))],
    integrator="rk4",
    narrow_phase="gjk",
    continuous=False,
)


def reeled():
    made = world(ball("b", 0.1, (1, 0, 0), velocity=(0, 2, 0)), joints=[dict(kind="distance", a="world", b="b")])
    made.joints[0].set(length=0.5)
    return made


def _worlds():
    yield reeled(), 1
    for method in ("grid", "tree"):
        yield physics.World(ALGORITHMS | {"world": ALGORITHMS["world"] | {"broad_phase": method}}), 1
    yield physics.World(SCRIPTED), 2
    yield physics.World(BEADS), 1
    yield physics.World(CRUSH), 2
    yield physics.World(random_scene(125)[0]), 1  # a jerk too sudden to look ahead through
    yield physics.World(SQUASHED), 1
    (students := physics.World(EVERYTHING)).use_code(RIGHT)
    yield students, 1
    for name in ("two-boxes", "sticky-centre", "bounce", "what-if-overlap"):
        yield physics.load(name), 200
    for name in ("tower", "test-lab", "bridge", "terrain"):
        yield physics.load(name), 60
    yield (
        physics.World(scene(ship("ship", zones=[{"size": (6, 6, 6)}]), ball("b", 0.1, (2.9, 0, 0))) | {"player": {}}),
        1,
    )
    yield physics.World(pyramids() | {"bodies": pyramids()["bodies"][:120]}), 1
    tiles = [box(f"tile{i}", (1, 1, 4), (i, -0.5, 0), static=True) for i in range(3)]
    yield world(*tiles, box("b", (0.4, 0.4, 0.4), (0, 0.2, 0), velocity=(3, 0, 0))), 20
    yield (
        world(
            sheet(8, 8),
            ball("b", 0.3, (0, 0.3, 0), velocity=(1, 0, 0.4)),
            ball("stray", 0.1, (0, 9, 0), velocity=(0, 99, 0)),
            bounds=20,
        ),
        20,
    )
    yield (
        world(
            floor(friction=2),
            box("b", (0.1, 2, 0.1), (0, 1, 0), rotation=(0, 0, 30), velocity=(-3, -3, 0), friction=2),
            bounce=1,
        ),
        60,
    )


@cache
def one_of_each_kind():
    """For each kind: a world as it stood before a step, and an entry of that step's recording."""
    examples = {}
    for made, steps in _worlds():
        for _ in range(steps):
            before, recording = made.snapshot(), recording_of(made.trace_step())
            for kind in set(STAGE_OF) - set(examples):
                if len(found := recording.find(kind)):
                    examples[kind] = (physics.World(), Entry(recording, found[len(found) // 2]))
                    examples[kind][0].restore(before)
    return examples
