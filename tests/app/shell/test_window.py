from pytest import approx

from tests.app.cli.test_commands import command


def test_the_overlays_switches_take_effect(launch):
    app = launch("feather-and-hammer", "--paused", pixels=True)

    def feather_after_three_steps():
        app.click("Reset")
        return [app.click("Step") for _ in range(3)][-1]["bodies"]["feather"]["velocity"][1]

    assert -0.46 < feather_after_three_steps() < -0.4
    assert not app.click("Air drag")["settings"]["air"]
    assert feather_after_three_steps() == approx(-9.81 / 20)
    app.click("Moon")
    assert feather_after_three_steps() == approx(-1.62 / 20)

    app.click("Earth")
    app.click("Play")
    app.until(lambda state: state["steps"] > 90)
    assert not app.click("Pause")["playing"]
    plain = app.scene_pixels()
    app.click("Contacts")
    assert (app.scene_pixels() != plain).any(axis=2).sum() > 200
    assert [app.click("Step stage")["steps"], app.click("Step out")["event"]] == [app.state["steps"], None]


def test_selecting_pulling_firing_and_steering(launch):
    app = launch("momentum-drive")
    x, y = app.state["bodies"]["sled"]["on_screen"]
    assert app.click((x, y))["selected"] == "sled"
    for action in (
        ("mousedown", 1),
        ("mousemove", round(x - 40), round(y - 20)),
        ("mousemove", round(x - 120), round(y - 60)),
    ):
        app.do(*action)
    app.until(lambda state: state["bodies"]["sled"]["position"][0] < -1.5)
    app.do("mouseup", 1)
    app.do("keydown", "Right")
    app.until(lambda state: state["bodies"]["sled"]["velocity"][0] > 1.5)
    app.do("keyup", "Right")
    assert "shot 1" in app.keys("b")["bodies"]


def test_a_bad_file_is_reported_and_the_scene_runs_on(launch, tmp_path):
    (tmp_path / "bad.yaml").write_text("bodies:\n  - {name: a, shape: box, mas: 1}\n")
    app = launch("bounce")
    app.keys("ctrl+o")
    app.click("##path")
    app.do("type", tmp_path / "bad.yaml")
    app.keys("Return")
    state = app.until(lambda state: state["problem"])
    assert "line 2" in state["problem"] and "'mass'" in state["problem"]
    state = app.until(lambda later: later["steps"] > state["steps"] + 10)
    assert state["title"] == "Bounce" and not app.keys("Escape")["problem"]


def test_an_old_opengl_gets_a_remedy(display):
    done = command(DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert done.returncode == 2 and "Update the graphics driver" in done.stderr and "Traceback" not in done.stderr


def test_the_panels_work_by_keyboard_and_preferences_last(launch):
    app = launch("vacuum", "--paused")
    assert app.keys("F6", "Down", "Down", "Down", "Down", "space")["settings"]["air"] and not app.state["playing"]
    assert app.keys("Escape", "space")["playing"]
    app.keys("t", "p")
    app.kill()
    assert launch("vacuum").state["preferences"].items() >= {"theme": "light", "presenting": True}.items()
