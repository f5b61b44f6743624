import numpy as np
from pytest import approx

import physics


def test_a_box_box_collision_is_stepped_through_by_keyboard(launch):
    app = launch("two-boxes", "--paused")
    assert app.keys("i")["event"]["kind"] == "SweepStarted"
    while (event := app.keys("Down")["event"])["stage"] != "promote" or {event["a"], event["b"]} != {"base", "lid"}:
        assert event["substep"] == 1
    axes = [app.keys("Right")["event"] for _ in range(16)]
    assert [event["kind"] for event in axes] == ["AxisTested"] * 15 + ["AxisChosen"]
    assert axes[-1]["overlap"] == approx(min(event["overlap"] for event in axes[:-1]))
    assert app.keys("Left")["event"] == axes[-2]
    app.keys("x")
    app.until(lambda state: abs(np.dot(state["view_direction"], axes[-2]["axis"])) < 0.01)
    assert [app.keys("s")["event"]["stage"] for _ in range(4)] == [
        "contact",
        "contact",
        "forces",
        "solve",
    ]  # and islands
    assert app.keys("bracketright")["event"]["iteration"] > 0
    assert [app.keys(key)["steps"] for key in ("period", "comma")] == [1, 0]
    assert app.keys("Escape")["event"] is None and app.process.poll() is None


def test_an_event_is_reached_by_the_story_by_its_number_or_by_a_click_on_its_contact(launch):
    app, events = launch("two-boxes", "--paused"), list(physics.load("two-boxes").trace_step())
    app.keys("i")
    story = [app.keys("k")["event"]["kind"] for _ in range(3)]
    assert story == ["BoxesCompared", "SweepEnded", "Promoted"] and app.keys("j")["event"]["kind"] == "SweepEnded"
    assert app.type("##Go to", "57")["event"]["text"] == events[56].text
    app.keys("Escape", "period", "c")
    app.until(lambda state: state["camera_rests"])
    assert app.click(app.state["contacts"][-1])["event"]["kind"] == "NormalSolved"
