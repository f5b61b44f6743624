import pytest

import physics
from app.model.lab import Lab
from physics.scene.edits import SetBody
from tests.physics.runtime.exercises.coursework import MISTAKES, line_of, written
from tests.scenery import ball, floor, scene

DROP = scene(floor(), ball("ball", 0.5, (0, 1, 0)), bounce=0.5)
WEAK = MISTAKES["collision_impulse"][0][:2]


def lab_with(path, keys=DROP):
    (lab := Lab(physics.World(keys), "")).coursework.open(path)
    return lab


def play(lab, frames):
    for _ in range(frames):
        lab.playback.advance(1 / 60)
        lab.coursework.advance(1 / 60)


def test_the_engine_runs_beside_the_code_as_a_ghost_until_the_code_is_put_away(tmp_path):
    lab = lab_with(written(tmp_path, *WEAK))
    for _ in range(30):
        lab.playback.step()
    assert lab.run.world["ball"].position[1] < 0.51 and lab.run.ghost.view.world["ball"].position[1] > 0.6
    lab.workspace.open("two-boxes")
    assert lab.run.ghost and lab.run.view.code and not lab.run.ghost.view.code
    lab.coursework.close()
    assert not lab.run.ghost and not lab.run.view.code


def test_going_to_the_first_difference_plays_until_that_call_and_stops_inside_it(tmp_path):
    lab = lab_with(written(tmp_path, *WEAK))
    lab.coursework.go_to_difference()
    while lab.playback.playing:
        play(lab, 1)
    entry = lab.debug.cursor.entry
    assert lab.run.world.steps == 19 and entry.call.exercise.name == "collision_impulse" and entry.call.fault
    assert entry.index in lab.debug.cursor.tour and lab.coursework.calls["sphere_box"]
    lab.debug.leave()
    lab.playback.seek(3)
    lab.coursework.go_to_difference()
    assert (lab.run.world.steps, lab.debug.cursor.index) == (19, entry.index)
    lab.playback.seek(3)
    lab.edits.apply(SetBody("ball", {"position": (0, 50, 0)}))
    assert lab.coursework.difference is None


def test_a_failure_pauses_just_before_its_step_and_a_save_goes_on_from_the_start(tmp_path):
    path = written(tmp_path, "-(1 + bounce)", "-(1 + restitution)")
    lab = lab_with(path)
    for _ in range(2):
        lab.playback.playing = True
        while lab.playback.playing:
            play(lab, 1)
        assert lab.run.world.steps == lab.run.timeline.last == lab.run.ghost.timeline.last == 19
        assert (
            lab.coursework.failure.line == line_of(path, "restitution") and "restitution" in lab.coursework.failed_line
        )
    lab.debug.enter()
    play(lab, 1)
    assert lab.debug.cursor is None and lab.run.world.steps == 19

    path.write_text("def broken(:")
    lab.coursework.advance(1)
    assert "not valid Python" in lab.coursework.unloadable.message and lab.run.world.steps == 19
    written(tmp_path)
    lab.coursework.advance(1)
    assert (
        lab.run.world.steps == 0 and lab.playback.playing and not (lab.coursework.unloadable or lab.coursework.failure)
    )
    for _ in range(25):
        lab.playback.step()
    assert lab.run.world.steps == 25 and lab.coursework.difference is None


def test_saving_the_code_does_not_throw_an_edited_run_away(tmp_path):
    lab = lab_with(written(tmp_path))
    lab.playback.step()
    lab.edits.worked_on = True
    written(tmp_path, *WEAK)
    lab.coursework.advance(1)
    assert lab.run.world.steps == 1 and lab.coursework.waits_for_reset
    lab.workspace.reset()
    assert not lab.coursework.waits_for_reset


@pytest.mark.parametrize("key", ["code", "world.code"])
def test_no_scene_can_name_code(key, tmp_path):
    (path := tmp_path / "mine.py").write_text("open(__file__ + '.ran', 'w')")
    keys = {"world": {"code": str(path)}} if key == "world.code" else {key: str(path)}
    with pytest.raises(physics.SceneError):
        physics.World(keys)
    assert not (tmp_path / "mine.py.ran").exists()
