import json

import numpy as np
from PIL import Image
from pytest import approx

from tests.app.cli.test_commands import command


def test_the_overlays_switches_take_effect(launch):
    app = launch("feather-and-hammer", "--paused")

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
    assert [app.keys("s")["event"]["stage"] for _ in range(3)] == ["contact", "forces", "solve"]
    assert app.keys("bracketright")["event"]["iteration"] > 0
    assert [app.keys(key)["steps"] for key in ("period", "comma")] == [1, 0]
    assert app.keys("Escape")["event"] is None and app.process.poll() is None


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


def test_measuring_and_taking_the_results_home(launch, tmp_path):
    (tmp_path / "impulselab").mkdir()
    (tmp_path / "impulselab/preferences.json").write_text(json.dumps({"export_folder": str(tmp_path / "home")}))
    app = launch("vacuum", "--paused")
    app.keys("m", "n", "n", "period", "period")
    app.click("Forces")
    x, y = app.state["controls"]["Add a curve"]
    app.click("Add a curve")
    app.click((x + 60, y + 68))  # the second of the selected body's quantities
    app.click("Save CSV")
    for section in ("Plot", "Instruments", "Ruler"):
        app.click(section)
    app.keys("g")
    app.until(lambda state: abs(state["view_direction"][0]) + abs(state["view_direction"][1]) < 1e-4)
    for name in ("light ball", "heavy ball"):
        state = app.click(app.state["bodies"][name]["on_screen"])
    assert float(state["readings"][0].removesuffix(" m")) == approx(1.4, abs=0.03)
    for control in ("Export", "Screenshot", "Record GIF"):
        app.click(control)
    app.click("stop")
    table, clip, picture = sorted((tmp_path / "home").iterdir(), key=lambda path: path.suffix)
    header, *rows = table.read_text("utf-8-sig").splitlines()
    assert header == "time (s),y of light ball (m)" and float(rows[2].split(",")[1]) == approx(4.3 - 0.981 / 1800)
    assert Image.open(picture).size == (1280, 720) and Image.open(clip).format == "GIF"


def test_the_panels_work_by_keyboard_and_preferences_last(launch):
    app = launch("vacuum", "--paused")
    assert app.keys("F6", "Down", "Down", "Down", "Down", "space")["settings"]["air"] and not app.state["playing"]
    assert app.keys("Escape", "space")["playing"]
    app.keys("t", "p")
    app.kill()
    assert launch("vacuum").state["preferences"].items() >= {"theme": "light", "presenting": True}.items()
