from pytest import approx


def test_a_lesson_is_completed(launch, written):
    app = launch("lesson", str(written()))
    assert app.click("Next")["lesson"]["page"] == 0
    state = app.keys("1", "space", "period", "i", "s")
    assert (state["lesson"]["answer"], state["steps"], state["event"]) == (1, 0, None)
    for page in (1, 2, 3):
        app.keys("Return")
        state = app.until(lambda state: not state["playing"])
        assert state["lesson"]["page"] == page
    assert state["lesson"]["outcomes"][1][:2] == approx([2, 2])
