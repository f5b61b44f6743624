"""An installed app's window, seen and driven from outside, since nothing of the tests is in its process."""

import os
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import ImageGrab

DIST = Path(__file__).parents[2] / "dist"
_PATIENCE = 180  # s, after which a hang counts as a failure


def wait_for(answer):
    deadline = time.monotonic() + _PATIENCE
    while not (found := answer()):
        assert time.monotonic() < deadline, "it never got there"
        time.sleep(0.2)
    return found


class Desktop:
    def __init__(self, command, environment):
        self._display = environment["DISPLAY"]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)  # under Wine, Python can't use a file
        self._process = subprocess.Popen(command, env=environment, cwd="/", start_new_session=True, **pipes)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if failure:
            self.photograph("failed")
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def _xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self._display}
        return subprocess.run(["xdotool", *words], env=environment, capture_output=True, text=True).stdout

    def _pixels(self):
        return np.asarray(ImageGrab.grab(xdisplay=self._display)).astype(int)

    def wait_for_window(self):
        wait_for(lambda: self._xdotool("search", "--onlyvisible", "--name", "^Impulse Lab$"))
        wait_for(lambda: len(np.unique(self._pixels())) > 3)

    def wait_for_scene(self):
        """The picture that is shown while it loads has few colours."""
        self.wait_for_window()
        wait_for(lambda: len(np.unique(self._pixels() @ (1, 256, 65536))) > 2000)
        self._xdotool("mousemove", "640", "60", "click", "1")  # there is no window manager to give it the keyboard

    def press(self, keys):
        """Returns once much of the screen has changed, as it does when a dialog dims it or stops doing so."""
        before = self._pixels()
        self._xdotool("key", keys)
        wait_for(lambda: (abs(self._pixels() - before).max(axis=2) > 8).mean() > 0.5)

    def photograph(self, name):
        (folder := DIST / "screenshots").mkdir(exist_ok=True)
        ImageGrab.grab(xdisplay=self._display).save(folder / f"{name}.png")
