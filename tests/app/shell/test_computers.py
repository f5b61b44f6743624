"""The real window on computers that differ: their graphics, monitors, keyboards and file dialogs."""

import json
import os
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pytest import approx

# Mesa's version override alone leaves its later extensions on, and they loosen the rules.
LATER_EXTENSIONS = (
    "ES2_compatibility ES3_compatibility framebuffer_no_attachments buffer_storage gpu_shader5"
    " shading_language_420pack explicit_uniform_location base_instance viewport_array"
    " clip_control sample_shading texture_gather"
)
PLAIN_MESA = {
    "MESA_GL_VERSION_OVERRIDE": "3.3FC",
    "MESA_GLSL_VERSION_OVERRIDE": "330",
    "MESA_EXTENSION_OVERRIDE": " ".join(f"-GL_ARB_{name}" for name in LATER_EXTENSIONS.split()),
}
KEY_CODES = {"w": 25, "a": 38, "z": 52, "m": 58, "2": 11, "3": 12, "6": 15, "-": 20, ".": 60}  # X's, by US position


@pytest.mark.parametrize("quality", ["high", "light"])
@pytest.mark.parametrize("computer", [{"depth_bits": 16}, {"variables": PLAIN_MESA}], ids=["16-bit depth", "plain 3.3"])
def test_the_scene_is_drawn_and_photographed_with_no_opengl_error(launch, tmp_path, quality, computer):
    (tmp_path / "impulselab").mkdir()
    preferences = {"quality": quality, "export_folder": str(tmp_path)}
    (tmp_path / "impulselab/preferences.json").write_text(json.dumps(preferences))
    app = launch("spinning-station", "--paused", "--size", "901x520", pixels=True, **computer)
    app.keys("d", "F12")
    scene = np.asarray(Image.open(next(tmp_path.glob("*.png"))))[:460, 300:]
    assert (scene == app.scene_pixels()[:460, :601]).all(axis=2).mean() > 0.99
    for half in (scene[:, :280], scene[:, 300:]):
        assert (half.max(axis=2) > 90).mean() > 0.05


def test_the_window_fits_a_scaled_screen_and_follows_a_move_to_a_projector(launch, large_display):
    subprocess.run(["xrdb", "-display", large_display, "-nocpp", "-merge"], input=b"Xft.dpi: 144\n", check=True)
    app = launch("--paused", "--size", "1600x900", display=large_display)
    assert [app.state[key] for key in ("size", "font_size", "padding")] == [[1920, 1080], 24, 18]

    def move_to(left, *monitor):
        app.pretend(monitor=monitor)
        app.settle()
        state = app.do("search", "--name", "Impulse Lab", "windowmove", left, 0)
        return [state[key] for key in ("size", "font_size", "padding")]

    assert move_to(10, 1024, 728, 1) == [[1024, 728], 16, 12]
    assert move_to(20, 1920, 1040, 1.5) == [[1350, 780], 24, 18]
    assert move_to(30, 1125, 700, 2) == [[1125, 700], 20, 15]  # the most that the panels fit at


def test_the_world_and_the_class_go_on_while_the_host_is_minimised(launch, second_display):
    host = launch("double-pendulum")
    host.click("Share")
    host.type("Port", "0")
    address, code = host.click("Host")["host"]
    host.pretend(minimised=True)
    steps = host.settle()["steps"]
    guest = launch("join", address, "--code", code, display=second_display)
    guest.until(lambda state: state["guest"] and state["steps"] > steps + 30)
    guest.until(lambda state: state["view_direction"] == approx(host.state["view_direction"], abs=0.01))
    host.pretend(minimised=False)
    assert not host.click("Pause")["playing"]


def test_on_azerty_letters_go_by_name_and_other_keys_by_position(launch, second_display):
    subprocess.run(["setxkbmap", "-display", second_display, "fr"], check=True)
    app = launch("docking", "--paused", display=second_display)
    assert [app.keys(KEY_CODES[position])["speed"] for position in "6-"] == [1, 0.5]
    assert app.keys(KEY_CODES["."])["steps"] == 1
    app.keys("e")
    assert app.keys(KEY_CODES["2"])["tool"].lower() == "rotate"
    assert app.keys(f"shift+{KEY_CODES['3']}")["tool"].lower() == "scale"
    shown = "\n".join(app.keys("e", KEY_CODES["z"])["walking_keys"])
    assert "ZQSD " in shown and "A/E roll" in shown and ",/N thrust" in shown
    start, ahead = np.array(app.state["bodies"]["player"]["position"]), -np.array(app.state["view_direction"])
    app.hold(KEY_CODES["w"], lambda state: (state["bodies"]["player"]["position"] - start) @ ahead > 0.3)
    assert app.hold(KEY_CODES["m"], lambda state: state["bodies"]["ship"]["velocity"][2] < -0.5)["playing"]


def test_on_a_mac_cmd_commands_and_the_delete_key_deletes(launch):
    app = launch("two-boxes", "--paused", mac=True)
    app.keys("e")
    app.click(app.state["bodies"]["lid"]["on_screen"])
    assert "lid" not in app.keys("BackSpace")["bodies"]
    assert "lid" in app.keys("super+z")["bodies"]


def test_in_a_slow_frame_each_key_keeps_the_modifiers_that_it_was_pressed_with(launch, tmp_path):
    (tmp_path / "mine.yaml").write_text("title: Mine\n")
    app = launch("vacuum", "--paused")
    assert app.do_at_once("key", "t", "keydown", "ctrl")["preferences"]["theme"] == "light"
    assert app.do_at_once("keyup", "ctrl", "key", "n")["selected"]
    app.keys("ctrl+o")
    app.click("##path")
    app.do("type", "mistake")
    app.do("keydown", "ctrl")
    app.do_at_once("keydown", "a", "keyup", "ctrl", "keyup", "a", "type", tmp_path / "mine.yaml")
    assert app.keys("Return")["title"] == "Mine"


def test_the_app_runs_on_while_browsing_and_takes_its_file_dialog_away(launch, tmp_path):
    """The stand-in for zenity notes its process, then waits to be told what was chosen."""
    opened, answer = tmp_path / "opened", tmp_path / "answer"
    opened.touch()
    os.mkfifo(answer)
    (tmp_path / "zenity").write_text(f"#!/bin/sh\necho $$ >> {opened}\nread path < {answer}\necho $path\n")
    (tmp_path / "zenity").chmod(0o755)
    (tmp_path / "mine.yaml").write_text("title: Mine\n")
    app = launch("--paused", variables={"PATH": f"{tmp_path}:{os.environ['PATH']}"})

    def browse(count):
        app.keys("ctrl+o")
        app.click("Browse…")
        app.until(lambda _: len(opened.read_text().split()) == count)
        return Path("/proc", opened.read_text().split()[-1])

    chooser = browse(1)
    app.click("Browse…")
    app.keys("Escape")
    assert len(opened.read_text().split()) == 1 and not chooser.exists()
    browse(2)
    answer.write_text(f"{tmp_path / 'mine.yaml'}\n")
    app.until(lambda state: state["title"] == "Mine")
    chooser = browse(3)
    app.process.send_signal(signal.SIGINT)
    app.process.wait(30)
    assert not chooser.exists()
