"""The wheel, as a user gets it. installer/check_bundles.py tries the installers, which takes far longer."""

import os
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import imageio.v2 as imageio
import numpy as np
import pytest
from packaging.requirements import Requirement
from uv import find_uv_bin

from installer.kernels.systems import SYSTEMS, chosen_system

ROOT = Path(__file__).parents[1]
# Between them they have contacts, meshes, joints, interiors, a traced step and a ray.
RESULTS = """
import physics
for name in ("tower", "terrain", "double-pendulum", "docking"):
    world = physics.load(name)
    world.step(40)
    print(*(float(x) for body in world.bodies for x in body.position))
"""
TRACED = """
import physics
world = physics.load("two-boxes")
print(world.raycast((0, 9, 0), (0, -1, 0)).distance, [event.source for event in world.trace_step()])
"""
WITHOUT_AVX2 = """
from numpy._core._multiarray_umath import __cpu_features__
__cpu_features__["AVX2"] = False
from physics.native.shipped import library
assert "baseline" in library().__file__
"""


def numbers(printed):
    return np.array(printed.split(), float)


@pytest.mark.skipif(not chosen_system(), reason="on this system the wheel has no kernels")
def test_the_wheel_runs_the_checkouts_engine_with_no_compiler(tmp_path):
    """One test, so that the wheel is built once. It is linked from what the other tests have compiled."""

    def run(python, *words, status=0, **variables):
        environment = os.environ | variables
        done = subprocess.run([python, *words], cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    uv, venv = find_uv_bin(), tmp_path / "venv"
    subprocess.run([uv, "build", "--wheel", "-q", "-p", sys.executable, "-o", tmp_path, ROOT], check=True)
    subprocess.run([uv, "venv", "-q", "-p", sys.executable, venv], check=True)
    subprocess.run([uv, "pip", "install", "-q", "-p", venv, *tmp_path.glob("*.whl")], cwd=tmp_path, check=True)
    scripts, site = (Path(sysconfig.get_path(part, "venv", {"base": venv})) for part in ("scripts", "purelib"))
    python, command = scripts / "python", scripts / "impulselab"
    assert (site / "physics").is_dir() and not (site / "numba").exists()

    said = run(command, "render", "terrain", "--seconds", "0.2", "--size", "320x180", "--out", "out.mp4")
    frames = list(imageio.get_reader(tmp_path / "out.mp4").iter_data())
    assert "Compiling" not in said and len(frames) == 7 and len(np.unique(frames[-1].reshape(-1, 3), axis=0)) > 500

    compiled = run(sys.executable, "-c", RESULTS + TRACED, PYTHONPATH=str(ROOT))
    assert run(python, "-c", RESULTS + TRACED) == compiled
    plain = numbers(run(python, "-c", WITHOUT_AVX2 + RESULTS))
    assert plain == pytest.approx(numbers(compiled[: compiled.rindex("\n", 0, -1)]), abs=1e-3)  # it rounds differently

    source = site / "physics/core/tuning.py"
    edited = source.read_bytes() + b"# edited\n"
    source.unlink()  # it is a link into uv's cache
    source.write_bytes(edited)
    assert "extra [compiler]" in run(command, "run", "two-boxes", "--seconds", "0.1", status=2)
    assert run(command, "run", "two-boxes", "--seconds", "0.05", IMPULSELAB_INTERPRET="1").startswith("time,body")


def test_numba_is_needed_on_just_the_systems_that_get_no_kernels():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    (numba,) = (each for each in map(Requirement, project["dependencies"]) if each.name == "numba")
    assert numba.specifier == Requirement(*project["optional-dependencies"]["compiler"]).specifier
    for system in ("linux", "win32", "darwin", "freebsd14"):
        for machine in ("x86_64", "AMD64", "arm64", "ARM64", "aarch64"):
            shipped = (system, machine) in [each.marker for each in SYSTEMS.values()]
            assert numba.marker.evaluate({"sys_platform": system, "platform_machine": machine}) != shipped
