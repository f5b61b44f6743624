"""The editor, in a real window."""

from pytest import approx


def test_a_hinged_door_is_built_saved_and_reopened_and_swings(launch, tmp_path):
    app = launch("--paused")
    app.keys("ctrl+n")
    app.click("In the side view")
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
