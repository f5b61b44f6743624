import itertools
from types import SimpleNamespace

import pytest

import physics
from app.model.lab import Lab
from physics.scene.edits import ApplyImpulse
from tests.benchmarks.workloads import pyramids
from tests.scenery import bits


@pytest.mark.parametrize("rate", [13, 60, 144])
def test_the_result_does_not_depend_on_the_frame_rate(rate):
    running, stepped = Lab(physics.load("tower"), ""), physics.load("tower")
    while running.run.world.steps < 100:
        running.playback.advance(1 / rate)
    stepped.step(running.run.world.steps)
    assert bits(running.run.world) == bits(stepped)


def test_a_large_world_is_drawn_in_mid_step_and_an_edit_waits_for_the_steps_end(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr("app.model.playback.time", SimpleNamespace(perf_counter=lambda: next(clock) * 0.008))
    running, whole = Lab(physics.World(pyramids()), ""), physics.World(pyramids())
    running.playback.advance(0.02)
    assert running.playback.in_mid_step
    running.edits.apply(ApplyImpulse("p0_9_0", (1, 0, 0)))
    running.playback.step()
    whole.step(), whole["p0_9_0"].apply_impulse((1, 0, 0)), whole.step()
    assert bits(running.run.world) == bits(whole)
