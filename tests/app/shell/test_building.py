"""The editor, the player and the class, in real windows."""

import numpy as np
from pytest import approx


def test_a_hinged_door_is_built_saved_and_reopened_and_swings(launch, tmp_path):
    app = launch("--paused")
    app.keys("ctrl+n")
    assert app.click("Create")["editor"]["at_start"]
    app.click("Box")
    app.click(app.state["ground"])
    for key, value in (("size 1", 1), ("size 2", 2), ("size 3", "5 cm"), ("position 2", 1.05), ("velocity 3", -1)):
        app.type(f"##{key}", str(value))
    x, y = app.state["bodies"]["box 1"]["on_screen"]
    app.click("Hinge")
    app.click((x - 22, y))
    assert app.click((x, y - 200))["joints"] == {"hinge 1": {"angle": 0, "status": "active"}}
    app.keys("ctrl+s")
    app.type("##path", str(tmp_path / "door"))
    app.until(lambda state: not state["editor"]["unsaved"])
    assert "size: [1, 2, 0.05]" in (tmp_path / "door.yaml").read_text()
    app.click("Step")
    app.until(lambda state: not state["editor"]["at_start"])
    assert app.click("Reset")["editor"]["at_start"]
    app.kill()
    state = launch(str(tmp_path / "door.yaml")).until(lambda state: state["joints"]["hinge 1"]["angle"] > 60)
    assert state["bodies"]["box 1"]["position"][1] == approx(1.05, abs=1e-3)


def test_handles_undo_and_work_that_outlives_a_crash(launch, tmp_path):
    (path := tmp_path / "s.yaml").write_text(
        "cameras: [{name: c, position: [0, 0, 12]}]\nbodies: [{name: crate, shape: box}]\n"
    )
    app = launch(str(path), "--paused")
    app.keys("e")
    x, y = app.state["bodies"]["crate"]["on_screen"]
    app.click((x, y))

    def crate():
        return app.state["bodies"]["crate"]["keys"]

    app.drag((x + 28, y), (x + 50, y), (x + 100, y))
    moved = crate()["position"]
    assert moved[0] > 0.5 and moved[0] == round(moved[0], 1) and moved[1:] == [0, 0]
    app.keys("ctrl+z", "3")
    app.drag((x + 28, y), (x + 50, y), (x + 80, y))
    assert "position" not in crate() and crate()["size"][0] > 1.2 and crate()["size"][1:] == [1, 1]
    app.keys("2")
    app.drag((x + 45, y - 45), (x + 20, y - 60), (x - 45, y - 45))
    assert crate()["rotation"] == [0, 0, 90]
    assert "crate 1" in app.keys("ctrl+d")["bodies"] and "crate 1" not in app.keys("Delete")["bodies"]

    frame = app.state["frame"]
    app.until(lambda state: state["frame"] > frame + 60 and any((tmp_path / "impulselab/unsaved").glob("*.json")))
    app.kill()
    app = launch("--paused")
    assert app.click("Recover it")["editor"]["unsaved"] and crate()["rotation"] == [0, 0, 90]

    app.keys("ctrl+s")
    assert "rotation: [0, 0, 90]" in path.read_text()
    path.write_text("title: Changed outside\n")
    app.until(lambda state: state["title"] == "Changed outside")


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


def test_a_class_follows_the_host_and_keeps_a_copy(launch, second_display):
    host = launch("two-boxes", "--paused")
    host.click("Share")
    assert "not an address" in host.click("Join")["problem"]
    assert not host.click("Close")["problem"]
    host.click("Share")
    host.type("Port", "0")
    address, code = host.click("Host")["host"]
    guest = launch("join", address, "--code", code, "--name", "Ada##%s", display=second_display)
    guest.until(lambda state: state["guest"] and state["title"] == host.state["title"])

    host.keys("period", "period", "period", "comma")
    guest.until(lambda state: state["steps"] == 2)
    event = host.keys("i", "Down", "Down", "Right")["event"]
    guest.until(lambda state: state["guest"]["slide"] == event["text"])
    host.keys("Escape")
    host.drag((900, 100), (950, 110), (1050, 130))
    guest.until(lambda state: state["view_direction"] == approx(host.state["view_direction"], abs=0.01))

    assert not guest.click("Air drag")["settings"]["air"]
    host.click("guests")
    host.click("edits")
    guest.until(lambda state: state["guest"]["may_edit"])
    guest.click("Air drag")
    for app in (host, guest):
        app.until(lambda state: state["settings"]["air"])

    assert guest.click("Take a copy")["guest"] is None and guest.keys("period")["steps"] == 1
    guest.click("Rejoin")
    host.click("Lessons")
    host.click("free-fall")
    host.click("Discard them")  # the guest's edit
    guest.until(
        lambda state: state["guest"] and "Predict first" in state["guest"]["page"] and "heavy" in state["bodies"]
    )
    host.click("##remove")
    state = guest.until(lambda state: state["news"])
    assert "removed" in state["news"] and "heavy" in state["bodies"] and state["editor"]["unsaved"]
