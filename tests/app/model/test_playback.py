import itertools
import threading
import time
from types import SimpleNamespace

import pytest

import physics
from app.model.lab import Lab
from physics.analysis import forerunner
from physics.api.view import View
from physics.scene.edits import ApplyImpulse
from tests.benchmarks.workloads import pyramids, rain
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


def test_slow_motion_or_an_earlier_world_is_not_taken_for_falling_behind():
    lab = Lab(physics.load("two-boxes"), "")
    lab.playback.speed = 0.25
    lab.playback.advance(1)
    lab.playback.speed = 1.0
    assert lab.playback.keeps_up
    lab.playback.advance(1e6)
    assert not lab.playback.keeps_up
    lab.workspace.begin(physics.load("tower"), "")
    assert lab.playback.keeps_up


def beside(description):
    lab = Lab(physics.World(description), "")
    lab.playback.beside = True
    return lab


def play_until(lab, steps):
    while lab.run.world.steps < steps:
        lab.playback.advance(1 / 60)
        time.sleep(0.002)  # as a window does between frames
    lab.playback.finish_step()


def test_a_large_worlds_steps_are_taken_on_another_thread_with_the_same_bits(monkeypatch):
    lab, plain = beside(rain()), physics.World(rain())
    monkeypatch.setattr(lab.run.world, "_stepping", lambda: pytest.fail("a step was taken on the window's thread"))
    play_until(lab, 45)
    plain.step(lab.run.world.steps)
    assert bits(lab.run.world) == bits(plain)
    assert lab.run.view.counts() == View(plain).counts() and lab.run.view.counts()["most passes"] > 0
    assert lab.run.view.steps_taken == plain.steps and lab.run.view.seconds["solve"] > 0


def test_a_frame_does_not_wait_for_a_step_that_is_under_way(monkeypatch):
    lab, gate, take = beside(pyramids()), threading.Event(), forerunner._take_step
    monkeypatch.setattr(forerunner, "_take_step", lambda *given: gate.wait() and take(*given))
    try:
        for _ in range(5):
            lab.playback.advance(1 / 25)
            assert (lab.run.world.steps, lab.playback.blend) == (0, 1.0)
    finally:
        gate.set()
    play_until(lab, 1)


def test_an_edit_or_a_rewind_voids_the_steps_taken_ahead():
    lab, plain = beside(pyramids()), physics.World(pyramids())
    play_until(lab, 3)
    plain.step(lab.run.world.steps)
    lab.edits.apply(ApplyImpulse("p0_9_0", (1, 0, 0)))
    plain["p0_9_0"].apply_impulse((1, 0, 0))
    play_until(lab, 8)
    lab.playback.seek(1)
    lab.playback.toggle()
    play_until(lab, 12)
    plain.step(lab.run.world.steps - plain.steps)
    assert bits(lab.run.world) == bits(plain)


def test_a_large_world_goes_on_while_every_frame_edits_it():
    lab = beside(pyramids())
    for _ in range(8):
        lab.edits.apply(ApplyImpulse("p0_9_0", (0.01, 0, 0)))
        lab.playback.advance(1 / 60)
    lab.playback.finish_step()
    assert lab.run.world.steps == 8
