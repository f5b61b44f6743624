"""The wheel, built and installed as a user would have it: its launches, and its steps beside Numba's."""

import os
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from uv import find_uv_bin

ROOT = Path(__file__).parents[2]
_FIRST_FRAME = (
    "import os, app.cli; from app.shell.screen import Screen; f = Screen.frame;"
    " Screen.frame = lambda *a: (f(*a), os._exit(0)); app.cli.main([])"
)
_STEPS = """
import sys, time, physics
for name in sys.argv[1:]:
    (world := physics.load(name)).step()
    start = time.perf_counter()
    world.step(300)
    print((time.perf_counter() - start) / 300)
"""
_SCENES = ("vacuum", "double-pendulum", "tower", "terrain", "docking")


@contextmanager
def _installed():
    """A Python that has the wheel and nothing else, and an empty folder. Bytecode is compiled, as pip does."""
    with tempfile.TemporaryDirectory() as name:
        uv, folder = find_uv_bin(), Path(name)
        subprocess.run([uv, "build", "--wheel", "-q", "-p", sys.executable, "-o", folder, ROOT], check=True)
        subprocess.run([uv, "venv", "-q", "-p", sys.executable, venv := folder / "venv"], check=True)
        wheel = next(folder.glob("*.whl"))
        subprocess.run([uv, "pip", "install", "-q", "--compile-bytecode", "-p", venv, wheel], check=True)
        (empty := folder / "home").mkdir()
        yield Path(sysconfig.get_path("scripts", "venv", {"base": venv}), "python"), empty


def _launches(python, home, start_in):
    """The first finds no cache, not even Mesa's for shaders, and no preferences."""
    fresh = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "STATE")}
    home.mkdir(exist_ok=True)
    times = []
    for _ in range(6):
        start = time.perf_counter()
        subprocess.run([python, "-c", _FIRST_FRAME], cwd=start_in, env=os.environ | fresh, check=True)
        times.append(time.perf_counter() - start)
    return times[0], np.median(times[1:])


def startup():
    yield ["From the command to the first frame of the scene, s", "First launch", "Later, median of five", "Ratio"]
    with _installed() as (python, home):
        for name, *launch in (("wheel", python, home / "wheel", home), ("checkout", sys.executable, home, ROOT)):
            first, later = _launches(*launch)
            yield [name, f"{first:.2f}", f"{later:.2f}", f"{first / later:.2f}"]


def steps():
    def timed(python, start_in):
        done = subprocess.run([python, "-c", _STEPS, *_SCENES], cwd=start_in, capture_output=True, check=True)
        return list(map(float, done.stdout.split()))

    yield ["A step, best of nine runs in turn, µs", "Shipped kernels", "Numba"]
    with _installed() as (python, home):
        best = 1e6 * np.min([(timed(python, home), timed(sys.executable, ROOT)) for _ in range(9)], axis=0)
    for name, shipped, compiled in zip(_SCENES, *best):
        yield [name, f"{shipped:.0f}", f"{compiled:.0f}"]
