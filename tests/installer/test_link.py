"""Small stages, linked as the engine's are, and called as Numba's would be."""

import ctypes
import math
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
from llvmlite import ir
from numba.core import types
from uv import find_uv_bin

from installer.kernels.link import link
from installer.kernels.systems import SYSTEMS, chosen_system
from physics.core.vectors import Vec3
from physics.native import CALLBACK, Table, address_of, call_back, shipped, stage
from physics.native.compiled import cache
from physics.native.compiled.lanes import builtin

pytestmark = pytest.mark.skipif(not chosen_system(), reason="on this system the wheel has no kernels")


class Mixed(NamedTuple):
    first: bool
    count: int
    at: Vec3
    last: bool


@stage()
def mix(given: Mixed, scale: float, flip: bool) -> Mixed:
    return Mixed(given.last, given.count + 1, given.at * math.exp(scale), flip)


@stage()
def ask(numbers: Table[float], address: int) -> None:
    numbers[0] = 3.0
    call_back(address)
    numbers[1] = numbers[0] + 1.0


def ask_c(address: int) -> int:
    """Like `call_back`, for a C function that returns an int."""


@builtin(ask_c, lambda address: types.int64)
def _ask_c(context, builder, signature, values):
    function = builder.inttoptr(values[0], ir.FunctionType(ir.IntType(32), []).as_pointer())
    return builder.sext(builder.call(function, []), ir.IntType(64))


@stage()
def answer_of(address: int) -> int:
    return ask_c(address)


@stage()
def gamma(x: float) -> float:
    return math.gamma(x)


@pytest.fixture(scope="module")
def zig(tmp_path_factory):
    """Only a build needs it, so the tests' own environment lacks it."""
    folder = tmp_path_factory.mktemp("zig")
    groups = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))["dependency-groups"]
    install = [find_uv_bin(), "pip", "install", "-q", "-p", sys.executable, "--target", folder, *groups["linker"]]
    subprocess.run(install, cwd=folder, check=True)
    return folder


@pytest.fixture(autouse=True)
def building(zig, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(zig))
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(shipped, "FOLDER", tmp_path)


@pytest.fixture
def library(tmp_path):
    link([mix, ask, answer_of], chosen_system(), tmp_path)
    return shipped.library.__wrapped__()


def test_arguments_and_results_are_converted_as_numba_converts_them(library):
    run = getattr(library, mix.full_name)
    for given in (
        (Mixed(False, -(2**62), Vec3(1.0, 2.0, 3.0), True), 0.5, False),
        (Mixed(np.True_, np.int32(7), Vec3(1, np.float32(2), np.int64(3)), 0), 1, "yes"),
        (Mixed(1, 2.0, Vec3(True, 0.0, math.inf), None), np.float64(-1), np.True_),
    ):
        assert repr(run(*given)) == repr(mix.run(*given))
    for wrong in ((), (Mixed(True, None, Vec3(0, 0, 0), True), 0.0, True), (Mixed(True, 1, Vec3(0, 0, 0), 1), "x", 1)):
        with pytest.raises(TypeError):
            run(*wrong)


def test_a_stage_calls_back_into_python(library):
    run, numbers = getattr(library, ask.full_name), np.zeros(2)
    double = CALLBACK(lambda: numbers.__imul__(2) is None)
    assert run(address_of(numbers), ctypes.cast(double, ctypes.c_void_p).value) is None
    assert numbers.tolist() == [6, 7]


def test_a_stage_runs_without_the_gil(library):
    """It calls, straight and with no Python between, the function that tells whether its thread has the GIL."""
    address = ctypes.cast(ctypes.pythonapi.PyGILState_Check, ctypes.c_void_p).value
    assert ctypes.pythonapi.PyGILState_Check() == 1 and getattr(library, answer_of.full_name)(address) == 0


@pytest.mark.parametrize(
    ("system", "magic"), [("linux", b"\x7fELF"), ("windows", b"MZ"), ("macos", b"\xcf\xfa\xed\xfe")]
)
def test_each_system_gets_its_own_kind_of_library_for_each_processor(system, magic, tmp_path):
    link([mix, ask], system, tmp_path / system)
    files = sorted((tmp_path / system).iterdir())
    assert [file.stem for file in files] == sorted(map(shipped.stem_of, SYSTEMS[system].processors))
    assert all(file.read_bytes().startswith(magic) for file in files)


def test_a_stage_that_needs_numba_at_run_time_stops_the_build(tmp_path):
    with pytest.raises(ImportError, match="The stage gamma needs numba_gamma"):
        link([gamma], "linux", tmp_path)
