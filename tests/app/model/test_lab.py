import itertools
from types import SimpleNamespace

import pytest

import physics
from app.model.cursor import STAGES
from app.model.lab import Lab
from physics.analysis.breakpoints import Breakpoint
from physics.scene.edits import ApplyImpulse, SetWorld
from tests.benchmarks.workloads import pyramids
from tests.scenery import bits


def lab(name):
    return Lab(physics.load(name), name)


@pytest.mark.parametrize("rate", [13, 60, 144])
def test_the_result_does_not_depend_on_the_frame_rate(rate):
    running, stepped = lab("tower"), physics.load("tower")
    while running.world.steps < 100:
        running.advance(1 / rate)
    stepped.step(running.world.steps)
    assert bits(running.world) == bits(stepped)


def test_a_bad_file_leaves_the_scene_running(tmp_path):
    running = lab("tower")
    (tmp_path / "bad.yaml").write_text("bodies:\n  - {name: a, shape: blob}\n")
    assert not running.open(tmp_path / "bad.yaml") and "line 2" in running.problem
    running.advance(0.02)
    assert running.world.steps == 1 and "ball" in running.world


def test_stepping_by_stage_visits_every_stage_and_goes_on_into_the_next_step():
    paused, seen = lab("two-boxes"), []
    paused.step_stage()
    while paused.world.steps == 0:
        seen.append(paused.cursor.stop.stage)
        paused.step_stage()
    assert seen[:8] == list(STAGES[:8]) and seen[-1] == "sleep" and paused.cursor.recording.step == 2
    paused.step_stage(-1)
    assert (paused.cursor.recording.step, paused.cursor.stop.stage) == (1, "sleep")


@pytest.mark.parametrize("unit", ["event", "pair", "pass"])
def test_the_cursor_retraces_its_way(unit):
    paused, places = lab("two-boxes"), []
    paused.step_inside()
    for direction in [1] * 12 + [-1] * 11:
        paused.move_cursor(unit, direction)
        places.append(paused.cursor.index)
    assert places == places[::-1] and places[:12] == sorted(set(places))


def test_auto_play_moves_on_at_reading_pace():
    paused = lab("two-boxes")
    paused.step_inside()
    paused.cursor.auto_play = True
    for _ in range(200):
        paused.advance(0.1)
    assert 3 <= paused.cursor.index <= 10


def test_a_breakpoint_stops_inside_the_step_and_play_goes_on_past_it():
    running = lab("cradle")
    running.breakpoints.append(Breakpoint("ball 1", "touches", "ball 2"))
    while running.playing:
        running.advance(0.02)
    stopped = running.world.steps
    assert running.cursor.event.kind == "Impact" and running.cursor.recording.step == stopped + 1
    running.toggle_play()
    running.advance(0.001)
    assert running.playing and running.world.steps > stopped


def test_a_ghost_shares_edits_but_keeps_its_own_settings():
    running = lab("tower")
    running.compare({"sweep_axis": "z"})
    running.apply(SetWorld({"air": True, "sweep_axis": "y"}))
    for _ in range(50):
        running.step()
    running.seek(25)
    running.apply(ApplyImpulse("ball", (0, 9, 0)))
    running.step()
    ghost = running.ghost.view.world
    assert bits(ghost) == bits(running.world) and (ghost.settings.air, ghost.settings.sweep_axis) == (True, "z")


def test_a_large_world_is_drawn_in_mid_step_and_an_edit_waits_for_the_steps_end(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr("app.model.lab.time", SimpleNamespace(perf_counter=lambda: next(clock) * 0.008))
    running, whole = Lab(physics.World(pyramids()), ""), physics.World(pyramids())
    running.advance(0.02)
    assert running.in_mid_step
    running.apply(ApplyImpulse("p0_9_0", (1, 0, 0)))
    running.step()
    whole.step(), whole["p0_9_0"].apply_impulse((1, 0, 0)), whole.step()
    assert bits(running.world) == bits(whole)
