"""A real window under Xvfb, driven by xdotool."""

import json
import os
import subprocess
import sys
import time
import uuid
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab


def x_server():
    if sys.platform != "linux":
        pytest.skip("the window tests drive an X server")
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"],
        pass_fds=[writer],
    )
    os.close(writer)
    with os.fdopen(reader) as announced:
        yield f":{announced.readline().strip()}"
    server.terminate()
    server.wait()


display = pytest.fixture(x_server, scope="session", name="display")
second_display = pytest.fixture(x_server, name="second_display")


class App:
    def __init__(self, display, folder, words):
        self.display, self.report = display, folder / f"{uuid.uuid4()}.json"
        self.environment = os.environ | {
            "DISPLAY": display,
            "XDG_CONFIG_HOME": str(folder),
            "XDG_STATE_HOME": str(folder),
        }
        script = Path(__file__).with_name("observed_app.py")
        self.process = subprocess.Popen([sys.executable, script, self.report, *words], env=self.environment)
        self.until(lambda state: state["frame"] > 5)
        self.do("mousemove", 700, 30)

    @property
    def state(self):
        return json.loads(self.report.read_text())

    def until(self, holds):
        deadline = time.monotonic() + 60
        while not (self.report.exists() and holds(state := self.state)):
            assert self.process.poll() is None, "the app has stopped"
            assert time.monotonic() < deadline, "the app never got there"
            time.sleep(0.01)
        return state

    def do(self, *words):
        """Send input, and return the state once the app has taken it in."""
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)
        sent = self.state["frame"]
        return self.until(lambda state: state["frame"] > sent + 4)

    def keys(self, *keys):
        return [self.do("key", key) for key in keys][-1]

    def click(self, target):
        """A control by its label, or a place."""
        if isinstance(target, str):
            target = self.until(lambda state: target in state["controls"])["controls"][target]
        self.do("mousemove", *map(round, target))
        return self.do("click", 1)

    def type(self, control, text):
        self.click(control)
        self.keys("ctrl+a")
        self.do("type", "--", text)
        return self.keys("Return")

    def drag(self, start, *stops):
        self.do("mousemove", *map(round, start))
        self.do("mousedown", 1)
        for stop in stops:
            self.do("mousemove", *map(round, stop))
        return self.do("mouseup", 1)

    def hold(self, key, holds):
        self.do("keydown", key)
        state = self.until(holds)
        self.do("keyup", key)
        return state

    def kill(self):
        self.process.kill()
        self.process.wait()

    def scene_pixels(self):
        return np.asarray(ImageGrab.grab((300, 0, 1280, 660), xdisplay=self.display))


@pytest.fixture
def launch(display, tmp_path):
    apps = []
    yield lambda *words, display=display: apps.append(App(display, tmp_path, words)) or apps[-1]
    for app in apps:
        app.kill()
