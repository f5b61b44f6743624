"""A quick sample. `python -m tests.benchmarks random` tries 10,000."""

import pytest

import physics
from tests.random_scenes import random_scene, rigged_scene, try_scene
from tests.scenery import ball, box, moving


@pytest.mark.parametrize("effort", ["exact", "fast"])
@pytest.mark.parametrize("seed", range(60))
def test_nothing_gains_energy_escapes_or_freezes(seed, effort):
    outcome = try_scene(seed, effort=effort)
    assert outcome.sound, outcome


@pytest.mark.parametrize("seed", range(60))
def test_nor_with_ropes_tracks_hollow_bodies_forces_and_events(seed):
    outcome = try_scene(seed, rigged_scene)
    assert outcome.sound, outcome


@pytest.mark.parametrize("seed", range(20))
def test_distant_bodies_change_nothing(seed):
    description, _ = random_scene(seed)
    far = [
        box("far floor", (40, 1, 40), (900, -0.5, 0), static=True, bounce=1),
        box("far top", (0.3, 1, 0.3), (890, 0.6, 0), spin=(3, 90, 0)),
        ball("far", 0.2, (900, 0.5, -15), bounce=0.8, repeat=dict(count=25, step=(0.01, 0.1, 1))),
    ]
    alone, beside = physics.World(description), physics.World(description | {"bodies": description["bodies"] + far})
    alone.step(40), beside.step(40)
    for each in moving(alone):
        assert list(each.position) == list(beside[each.name].position), each.name
