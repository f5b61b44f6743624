import physics
from app.model.lab import Lab


def test_a_bad_file_leaves_the_scene_running(tmp_path):
    running = Lab(physics.load("tower"), "")
    (tmp_path / "bad.yaml").write_text("bodies:\n  - {name: a, shape: blob}\n")
    assert not running.workspace.open(tmp_path / "bad.yaml") and "line 2" in running.messages.problem
    running.playback.advance(0.02)
    assert running.run.world.steps == 1 and "ball" in running.run.world
