"""A real window under Xvfb, driven by xdotool; and the whole screen, drawn with no window."""

import json
import os
import signal
import subprocess
import sys
import time
import uuid
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageGrab

import physics
from app.model.lab import Lab
from app.shell.studio import Studio


def x_server(size="1280x720"):
    if sys.platform != "linux":
        pytest.skip("the window tests drive an X server")
    reader, writer = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"],
        pass_fds=[writer],
    )
    os.close(writer)
    with os.fdopen(reader) as announced:
        yield f":{announced.readline().strip()}"
    server.terminate()
    server.wait()


display = pytest.fixture(x_server, scope="session", name="display")
second_display = pytest.fixture(x_server, name="second_display")


@pytest.fixture
def large_display():
    yield from x_server("1920x1080")


class App:
    def __init__(self, display, folder, words, pretence, variables):
        self.display, self.report = display, folder / f"{uuid.uuid4()}.json"
        self.pretend(**pretence)
        self.environment = os.environ | {
            **variables,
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

    def pretend(self, **pretence):
        (new := self.report.with_suffix(".next")).write_text(json.dumps(pretence))
        new.replace(self.report.with_suffix(".pretence"))

    def until(self, holds):
        """Later input waits two frames more, in which a dialog that this state opens or closes does so."""
        state = self._wait(holds)
        self._ready_at = state["frame"] + 2
        return state

    def _wait(self, holds):
        deadline = time.monotonic() + 60
        while not (self.report.exists() and holds(state := self.state)):
            assert self.process.poll() is None, "the app has stopped"
            assert time.monotonic() < deadline, "the app never got there"
            time.sleep(0.01)
        return state

    def do(self, *words):
        """Send input, and return the state once the app has taken it in, which imgui may spread over many frames."""
        self._get_ready()
        self._send(words)
        return self.settle()

    def do_at_once(self, *words):
        """The same, but all of it arrives between two frames, as it does when a frame is slow."""
        self._get_ready()
        self.process.send_signal(signal.SIGSTOP)
        self._send(words)
        self.process.send_signal(signal.SIGCONT)
        return self.settle()

    def _get_ready(self):
        return self._wait(lambda state: state["frame"] >= self._ready_at)

    def _send(self, words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def settle(self):
        sent = self.state["frame"]
        return self._wait(lambda state: state["frame"] > max(sent + 2, state["last_input"]) + 2)

    def keys(self, *keys):
        return [self.do("key", key) for key in keys][-1]

    def click(self, target):
        """A control by its label, or a place."""
        if isinstance(target, str):
            if target not in self.state["controls"]:
                self.until(lambda state: target in state["controls"])
            target = self._get_ready()["controls"][target]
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
        assert self.environment["LP_NO_RAST"] == "0", "launch it with pixels=True"
        return np.asarray(ImageGrab.grab((300, 0, 1280, 660), xdisplay=self.display))


@pytest.fixture
def launch(display, tmp_path):
    apps = []

    def launched(*words, display=display, variables=None, pixels=False, **pretence):
        """Mesa takes and checks every call, but fills in `pixels` only for a test that looks at them."""
        apps.append(App(display, tmp_path, words, pretence, (variables or {}) | {"LP_NO_RAST": str(int(not pixels))}))
        return apps[-1]

    yield launched
    for app in apps:
        app.kill()


@pytest.fixture(scope="session")  # a process has one imgui context
def only_studio():
    return Studio(Lab(physics.load("tower"), "tower"), (1100, 640), overlay=True)


@pytest.fixture
def studio(only_studio):
    """Any OpenGL error fails the test. The Measure panel, which outlasts a scene, starts closed."""
    only_studio.screen.features.dock.open = False
    yield only_studio
    assert only_studio.target.ctx.error == "GL_NO_ERROR"
