"""A step beside one of the first release, on that release's own presets and on the workloads. It needs git."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks.installed import ROOT
from tests.benchmarks.workloads import WORKLOADS

FIRST = "17c0742"
# Each line is a file to load, an effort to set, or a number of steps. It answers with the time that this took.
_STEPPER = """
import logging, os, sys, time, physics
logging.disable()
physics.World()
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
for word in map(str.strip, sys.stdin):
    start = time.perf_counter()
    if word.isdigit():
        world.step(int(word))
    elif word == "fast":
        world.set(effort=word)
    else:
        world = physics.load(word, threads=1)
    print(time.perf_counter() - start)
"""


def _tell(engine, line):
    print(line, file=engine.stdin)
    return float(engine.stdout.readline())


def _race(engines, scene, steps):
    """Microseconds a step for each, after the first step: the median of five rounds, in turns of ten steps."""
    rounds = []
    for _ in range(5):
        for engine in engines:
            _tell(engine, scene)
        _tell(engines[-1], "fast")
        turns = [[_tell(engine, count) for engine in engines] for count in (1, *[10] * (steps // 10))]
        rounds.append(1e6 * np.sum(turns[1:], axis=0) / steps)
    return np.median(rounds, axis=0)


def _row(label, first, exact, fast):
    return [label, f"{first:,.0f}", f"{exact / first:.2f}", f"{fast / first:.2f}"]


def beside_the_first():
    yield ["", "The first release, µs a step", "Now / then", "With `effort: fast`"]
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", FIRST], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-xC", folder], input=archive, check=True)
        pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        engines = [subprocess.Popen([sys.executable, "-uc", _STEPPER], cwd=at, **pipes) for at in (folder, ROOT, ROOT)]
        for preset in sorted(Path(folder, "scenes").glob("*.yaml")):
            yield _row(preset.stem, *_race(engines, preset, 180))
        for name, workload in WORKLOADS.items():
            (scene := Path(folder, f"{name}.yaml")).write_text(json.dumps(workload()))
            yield _row(name, *_race(engines, scene, 300))
        for engine in engines:
            engine.communicate()
