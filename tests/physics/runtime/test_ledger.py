import random

import numpy as np
import pytest
from pytest import approx

import physics
from physics.api.view import View
from physics.scene.edits import Pull
from tests.scenery import SHAPES, G, after, ball, box, floor, moving, random_shape, scene


def heap(**settings):
    rng = random.Random(1)
    bodies = [random_shape(rng, kind, (i % 2 / 2, 0.6 + i * 0.7, 0), [kind]) for i, kind in enumerate(SHAPES)]
    return scene(floor(), *(each | {"rolling_friction": 0.05} for each in bodies), **settings)


def snapping_rods():
    """Each breaks on its way down: some before a drift, and some after one."""
    bobs = [ball(f"b{i}", 0.1, (1, 0, i), mass=1) for i in range(10)]
    rods = [dict(kind="distance", a="world", b=f"b{i}", anchor_a=(0, 0, i), breaks_at=5 + 2.3 * i) for i in range(10)]
    return scene(*bobs, joints=rods)


SCENES = {
    "rods that break": snapping_rods(),
    "heap": heap(),
    "bouncing in air": heap(bounce=0.6, air=True),
    "in a liquid": heap() | {"liquids": [{"size": (9, 2, 9), "position": (0, 1, 0), "density": 10}]},
    **{name: name for name in ("cradle", "ragdoll", "test-lab", "momentum-drive")},
}


@pytest.mark.parametrize("name", SCENES)
def test_a_bodys_lines_add_up_to_its_change_of_momentum_and_of_angular_momentum(name):
    made = physics.load(name) if SCENES[name] == name else physics.World(SCENES[name])
    made.set(sleep=False)
    view, bodies = View(made), moving(made)
    for step in range(90):
        if step == 40:
            made.apply(Pull(bodies[0].name, (0.1, 0, 0), (0, 3, 0)))
        bodies[-1].apply_force((1, 0, 0), at=bodies[-1].position + (0, 0.1, 0))
        before = [(each.mass * each.velocity, each.inertia @ each.spin) for each in bodies]
        made.step()
        for each, (momentum, angular) in zip(bodies, before):
            lines, where = view.ledger_of(view.number_of(each.name)), (each.name, step)
            moments = [
                np.cross(np.array(line.point) - each.centre_of_mass, line.impulse) + line.couple for line in lines
            ]
            gained = sum(np.array(line.impulse) for line in lines)
            assert gained == approx(each.mass * each.velocity - momentum, abs=1e-9), where
            assert sum(moments) == approx(each.inertia @ each.spin - angular, abs=1e-6), where


def test_each_line_names_its_source_and_acts_at_its_point():
    plank = box("plank", (4, 0.2, 1), (0, 1.1, 0), mass=6)
    rope = dict(kind="distance", a="world", b="plank", anchor_a=(2, 4, 0), anchor_b=(2, 0, 0))
    made = after(
        1, box("prop", (0.01, 1, 1), (-1, 0.5, 0), static=True), plank, ball("far", 1, (9, 0, 0)), joints=[rope]
    )
    view = View(made)
    lines = {(line.kind, line.source): line for line in view.ledger_of(view.number_of("plank"))}
    for key, newtons, x in ((("weight", 0), -6 * G, 0), (("normal", 1), 4 * G, -1), (("joint", 1), 2 * G, 2)):
        assert lines[key].impulse.y * 60 == approx(newtons, rel=0.01) and lines[key].point.x == approx(x, abs=0.01)
