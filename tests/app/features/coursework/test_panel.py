from tests.physics.runtime.exercises.coursework import MISTAKES, written

BROKEN = "def broad_phase(lower, upper):\n    return lower[99]\n"


def test_a_file_is_run_only_on_purpose_and_is_followed_from_failure_to_first_difference(launch, tmp_path):
    (path := tmp_path / "mine.py").write_text(f"open(__file__ + '.ran', 'w')\n{BROKEN}")
    app = launch("two-boxes")
    app.keys("ctrl+o")
    app.type("##path", str(path))
    app.until(lambda state: "Run" in state["controls"])
    assert not (tmp_path / "mine.py.ran").exists()
    app.click("Run")
    state = app.until(lambda state: state["code"]["failure"])
    assert "line 3: broad_phase raised IndexError" in state["code"]["failure"]
    assert not state["playing"] and state["steps"] == 0

    written(tmp_path, *MISTAKES["broad_phase"][1][:2])
    app.until(lambda state: state["code"]["calls"] and not state["code"]["failure"])
    app.click("Go to the first difference")
    event = app.until(lambda state: state["event"])["event"]
    assert event["function"] == "broad_phase" and event["fault"]
