import pytest

import physics
from app.model.cursor import STAGES
from app.model.lab import Lab
from physics.analysis.breakpoints import Breakpoint
from physics.explain.entry import Entry


def test_stepping_by_stage_visits_every_stage_and_goes_on_into_the_next_step():
    paused, seen = Lab(physics.load("two-boxes"), ""), []
    paused.debug.step_stage()
    while paused.run.world.steps == 0:
        seen.append(paused.debug.cursor.stop.stage)
        paused.debug.step_stage()
    assert seen[:9] == list(STAGES[:9]) and seen[-1] == "sleep" and paused.debug.cursor.recording.step == 2
    paused.debug.step_stage(-1)
    assert (paused.debug.cursor.recording.step, paused.debug.cursor.stop.stage) == (1, "sleep")


@pytest.mark.parametrize("unit", ["story", "event", "pair", "pass"])
def test_the_cursor_retraces_its_way(unit):
    paused, places = Lab(physics.load("two-boxes"), ""), []
    paused.debug.enter()
    for direction in [1] * 12 + [-1] * 11:
        paused.debug.move(unit, direction)
        places.append(paused.debug.cursor.index)
    assert places == places[::-1] and places[:12] == sorted(set(places))


def test_auto_play_moves_on_at_reading_pace():
    paused = Lab(physics.load("two-boxes"), "")
    paused.debug.enter()
    paused.debug.cursor.auto_play, paused.debug.cursor.touring = True, False
    for _ in range(200):
        paused.debug.advance(0.1)
    assert 3 <= paused.debug.cursor.index <= 10


def test_a_breakpoint_stops_inside_the_step_and_play_goes_on_past_it():
    running = Lab(physics.load("cradle"), "")
    running.watch.breakpoints.append(Breakpoint("ball 1", "touches", "ball 2"))
    while running.playback.playing:
        running.playback.advance(0.02)
    stopped = running.run.world.steps
    assert running.debug.cursor.event.kind == "Impact" and running.debug.cursor.recording.step == stopped + 1
    running.playback.toggle()
    running.playback.advance(0.001)
    assert running.playback.playing and running.run.world.steps > stopped


@pytest.mark.parametrize("name", physics.presets())
def test_the_story_is_short(name):
    paused = Lab(physics.load(name), "")
    paused.debug.enter()
    assert 1 <= len(paused.debug.cursor.tour) <= 24


def test_the_story_of_a_bounce_follows_the_pair_that_bounces():
    paused = Lab(physics.load("bounce"), "")
    while not any(event.kind == "Impact" for event in physics.Trace(paused.run.timeline.preview())):
        paused.playback.step()
    paused.debug.enter()
    story = [Entry(paused.debug.cursor.recording, index) for index in paused.debug.cursor.tour]
    kinds = [entry.kind.__name__ for entry in story]
    assert [kind for kind in kinds if kind in ("Touched", "Impact", "NormalSolved", "Moved")] == [
        "Touched",
        "Impact",
        "NormalSolved",
        "Moved",
    ]
    assert len({entry.b for entry in story if entry.stage in ("contact", "solve") and entry.b}) == 1
