"""What a still window costs."""

import os
import subprocess
import sys
import tempfile
import time

import psutil

_CASES = {"paused": ["tower", "--paused"], "a lesson's question": ["lesson", "pendulum"], "asleep": ["two-boxes"]}


def still_window():
    yield ["A still window, over 12 s", "Share of a core"]
    for name, words in _CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            own = os.environ | {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
            window = psutil.Process(subprocess.Popen([sys.executable, "-m", "app", *words], env=own).pid)
            time.sleep(12)
            share = window.cpu_percent(12)
            window.kill()
        yield [name, f"{share:.1f}%"]
