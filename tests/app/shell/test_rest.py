import json

from websockets.sync.client import connect

from tests.scenery import box, floor, scene


def at_rest(app):
    """Once three frames running have gone by unseen."""
    undrawn = app.state["frame"] - app.state["drawn"]
    return app.until(lambda state: state["frame"] - state["drawn"] > undrawn + 3)


def test_a_still_window_stops_drawing_until_a_key_a_file_or_a_guest_changes_something(launch, tmp_path):
    keys = scene(floor(), box("crate", (1, 1, 1), (0, 0.5, 0)), sleep=True)
    (path := tmp_path / "still.json").write_text(json.dumps(keys))
    app = launch(str(path), "--paused", resting=True)
    app.click("Share")
    app.type("Port", "0")
    address, code = app.click("Host")["host"]
    drawn = at_rest(app)["drawn"]
    assert at_rest(app)["drawn"] == drawn

    with connect(f"ws://{address}", proxy=None) as line:
        line.send(json.dumps(dict(type="hello", version=1, code=code, name="Ada", token="a" * 16)))
        assert json.loads(line.recv(30))["type"] == "rights"
        app.until(lambda state: state["drawn"] > drawn)  # the count of guests
    drawn = at_rest(app)["drawn"]
    path.write_text("bodies: [")
    app.until(lambda state: state["trouble"] and state["drawn"] > drawn)

    at_rest(app)
    assert app.keys("space")["playing"]
    steps = at_rest(app)["steps"]
    assert steps >= 30 and at_rest(app)["steps"] > steps
