"""Seeded random scenes of every shape and joint."""

import random

import numpy as np
import pytest
from pytest import approx

from physics.api.view import View
from tests.scenery import G, energy, floor, moving, random_shape, sheet, watch, world


def random_world(seed, *ground, **settings):
    rng = random.Random(seed)

    def somewhere(reach):
        return np.array([rng.uniform(-reach, reach) for _ in range(3)])

    bodies, joints = [], []
    for i in range(16):
        place = np.array([i % 2 - 0.5, 1 + i // 4, i // 2 % 2 - 0.5]) * 1.7
        inward = somewhere(1) + (np.array([0, 4, 0]) - place) * (not ground)
        material = dict(
            friction=rng.uniform(0, 1), bounce=rng.choice([0, 0.4, 0.9]), rolling_friction=rng.choice([0, 0.1])
        )
        bodies.append(
            random_shape(rng, f"b{i}", place, velocity=inward, spin=somewhere(3), mass=rng.uniform(0.5, 4), **material)
        )
    for i in rng.sample(range(12), 6):
        joint = dict(
            kind=rng.choice(["ball", "hinge", "distance"]), a=f"b{i}", b=f"b{i + 4}", collide=rng.random() < 0.5
        )
        if joint["kind"] == "distance":
            joint |= dict(anchor_a=somewhere(0.1), spring=rng.choice([None, dict(frequency=2, damping=0.2)]))
        else:
            joint |= dict(anchor_a=somewhere(0.8))
        if joint["kind"] == "hinge":
            joint |= dict(axis=somewhere(1), limits=rng.choice([None, (-40, 70)]))
        joints.append(joint)
    return world(*ground, *bodies, joints=joints, **settings)


def lowest_points(made):
    view = View(made)
    return [
        (view.members[n].shape.surface(16).vertices @ view.bodies["axes"][n] + origin)[:, 1].min()
        for n, origin in zip(view.unfixed(), view.states(view.unfixed())[:, :3])
    ]


@pytest.mark.parametrize("seed", range(24))
def test_a_heap_stays_finite_above_the_floor_and_gains_no_energy(seed):
    made = random_world(seed, (floor() if seed % 2 else sheet(60, 90)) | dict(bounce=0.8, rolling_friction=0.1))
    start, weight = energy(made), G * sum(each.mass for each in moving(made))
    for _ in range(24):
        made.step(10)
        assert energy(made) <= start + 1e-4 * weight
        assert min(lowest_points(made)) > -0.01
    assert not made.frozen
    assert energy(made) < 0.5 * start


@pytest.mark.parametrize("seed", range(24))
def test_weightless_bodies_keep_their_momentum_and_gain_no_energy(seed):
    made = random_world(seed, gravity=False, sleep=True)

    def momentum():
        return sum(each.mass * each.velocity for each in made.bodies)

    def angular_momenta():
        return np.array(
            [np.cross(b.centre_of_mass - (0, 4, 0), b.mass * b.velocity) + b.inertia @ b.spin for b in made.bodies]
        )

    linear, angular, start = momentum(), angular_momenta(), energy(made)
    assert watch(made, 2, lambda: energy(made)).max() <= start * 1.001
    assert momentum() == approx(linear, abs=1e-9)
    assert angular_momenta().sum(axis=0) == approx(angular.sum(axis=0), abs=0.02 * np.abs(angular).sum())
