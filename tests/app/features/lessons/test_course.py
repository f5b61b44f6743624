import json

from pytest import approx


def test_a_lesson_is_taken_by_keyboard_and_progress_is_remembered(launch, written, tmp_path):
    (kept := tmp_path / "impulselab" / "preferences.json").parent.mkdir()
    kept.write_text('{"quality": "light"}')
    app = launch("lesson", str(path := written("T + 0.05", "T + 0.02")), "--size", "640x400")
    right = app.state["lesson"]["right"]
    state = app.do("key", "Return", str(right), "space", "period", "i")
    assert (state["lesson"]["page"], state["lesson"]["answer"], state["steps"], state["event"]) == (0, right, 0, None)
    app.keys("Return", "Return", "Return")
    assert app.until(lambda state: state["lesson"]["outcomes"])["lesson"]["outcomes"][1][:2] == approx([2, 2])
    app.keys("Return")
    app.do("type", "0,64 s")
    assert app.keys("Return")["lesson"]["page"] == 5
    assert json.loads(kept.read_text())["progress"][str(path)]["answers"] == [right, 0.64]
