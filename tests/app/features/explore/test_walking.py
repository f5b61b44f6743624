import numpy as np


def test_walking_by_keyboard(launch):
    app = launch("tower")
    assert app.keys("w")["looking"]
    start = np.array(app.until(lambda state: state["gait"] == "walking")["bodies"]["player"]["position"])
    ahead = -np.array(app.state["view_direction"])
    app.hold("w", lambda state: (state["bodies"]["player"]["position"] - start) @ ahead > 1.5)
    app.hold("space", lambda state: state["bodies"]["player"]["position"][1] > 0.5)
    for _ in range(2):
        state = app.do("mousemove_relative", 150, 0)
    assert np.cross(ahead, state["view_direction"])[1] > 0.3
    app.keys("F1")
    app.until(lambda state: state["gait"] == "flying")
    assert not app.keys("Escape")["looking"]


def test_flying_the_ship_from_inside(launch):
    app = launch("docking")
    app.keys("w")
    app.hold("m", lambda state: state["bodies"]["ship"]["velocity"][2] < -1)
    app.hold("Left", lambda state: state["view_direction"][0] > 0.1)
    app.keys("b")
    app.until(lambda state: state["gait"] == "airborne")
