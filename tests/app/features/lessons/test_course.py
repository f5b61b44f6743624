from pytest import approx


def test_a_lesson_is_completed(launch):
    app = launch("--paused")
    app.click("Lessons")
    assert app.click("free-fall")["title"] == "Free fall"
    assert app.click("Next")["lesson"]["page"] == 0
    app.click("##choice 3")
    assert app.click("##h")["lesson"]["values"]["h"] < 1.5
    for page in (1, 2, 3):
        app.click("Next")
        state = app.until(lambda state: not state["playing"])
        assert state["lesson"]["page"] == page
    predicted, measured = state["lesson"]["outcome"]
    assert predicted == approx((2 * state["lesson"]["values"]["h"] / 9.81) ** 0.5) and measured == approx(
        predicted, rel=0.01
    )
