"""How cost grows with bodies, threads, triangles and tracing: our engine against itself."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import physics
from tests.benchmarks.engines import Hurried, Ours
from tests.benchmarks.peers import race
from tests.benchmarks.workloads import WORKLOADS, pyramids, terrain
from tests.scenery import FLOOR, ball, box, scene

# A child's peak memory, as its parent is told it, includes the parent's own. Its status file has the true one.
_BENCH = "import app.cli; app.cli.main(); print(open('/proc/self/status').read())"
# Takes five steps for each line that it reads, prints their time, and starts over after 300.
_PAIRS = {"pyramids": 24, "rain": 8, "chains": 6}  # of processes. The shorter the step, the more they scatter
_STEPPER = """
import os, sys, time
from tests.benchmarks.engines import Ours
from tests.benchmarks.workloads import WORKLOADS
world = Ours(WORKLOADS[sys.argv[1]]()).world
start = world.snapshot()
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
print()
for _ in sys.stdin:
    if world.steps == 300:
        world.restore(start)
    before = time.perf_counter()
    world.step(5)
    print(time.perf_counter() - before)
"""


def bench(description, *flags):
    """`impulselab bench` in a process of its own: ms a step, and peak megabytes (on Linux)."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "s.yaml").write_text(json.dumps(description))
        command = [sys.executable, "-c", _BENCH, "bench", f"{scratch}/s.yaml", "--json", *flags]
        report, status = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.split("\n", 1)
    peak = int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return json.loads(report)["ms_per_step"], peak


def threads():
    yield ["Ten times the bodies", "One thread, ms a step", "Two", "Speed-up"]
    for name, engine in (("rain", Ours), *((name, Hurried) for name in WORKLOADS)):
        pair = [engine(WORKLOADS[name](10), threads) for threads in (1, 2)]
        one, two = race(pair)[0]
        yield [f"{name}, {pair[0].world.settings.effort}", f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}"]


def scale():
    yield ["Measure", "Result"]
    for name, workload in WORKLOADS.items():
        small, large = (bench(workload(scale), "--steps", "100")[1] for scale in (1, 10))
        yield [f"{name}: peak memory, and at ten times the bodies, MB", f"{small:.0f}, {large:.0f}"]

    awake, asleep, stirred = (Ours(pyramids(10) | {"world": {"sleep": sleep}}) for sleep in (False, True, True))
    stirred.world.add_body(**ball("spinner", 1, (0, 50, 0), spin=(0, 1, 0), gravity=False))
    times = [race([awake, asleep, stirred], 100)[0] for _ in range(2)][-1]
    for label, each in (("asleep", times[1]), ("asleep, and a ball awake", times[2])):
        yield [f"11,000 boxes {label}: share of a step with all awake", f"{each / times[0]:.2%}"]
    ten = [
        box(f"b{i}", (1, 1, 1), (i // 2 * 2, 0.5 + i % 2, 0)) if i < 6 else ball(f"b{i}", 0.5, (2 * i, i, 0))
        for i in range(10)
    ]
    each = bench(scene(FLOOR, *ten), "--steps", "3000")[0]
    yield ["ten bodies: × real time", f"{1000 / 60 / each:.0f}"]


def terrains():
    yield ["200 bodies on", "ms a step", "× the first"]
    grounds = {
        "10,000 triangles, 60 m across": (10_000, 60),
        "100,000 of the same size": (100_000, 190),
        "100,000 on the same 60 m": (100_000, 60),
    }
    times = race([Ours(terrain(*ground)) for ground in grounds.values()])[0]
    for label, each in zip(grounds, times):
        yield [label, f"{each:.2f}", f"{each / times[0]:.2f}"]


def _taking_turns(workload, places):
    """In fresh processes, since where one's memory happens to lie changes its speed by several per cent."""
    pipes = dict(stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    copies = [
        subprocess.Popen([sys.executable, "-u", "-c", _STEPPER, workload], cwd=place, **pipes) for place in places
    ]
    for copy in copies:
        copy.stdout.readline()
    turns = [[copy.stdin.write("\n") and float(copy.stdout.readline()) for copy in copies] for _ in range(60)]
    for copy in copies:
        copy.communicate()
    return turns


def tracing():
    """The engine as shipped, with tracing off, against a copy from which the recording has been cut."""
    yield ["Tracing off", "ms a step", "With no tracing compiled in", "Cost"]
    root = Path(physics.__file__).parents[1]
    with tempfile.TemporaryDirectory() as folder:
        for package in ("physics", "scenes", "tests"):
            shutil.copytree(root / package, Path(folder, package))
        for file in Path(folder, "physics").rglob("*.py"):
            file.write_text(file.read_text("utf-8").replace("rarely(w.trace.on)", "rarely(False)"), "utf-8")
        for name in WORKLOADS:
            ways = [(-1) ** pair for pair in range(_PAIRS[name])]  # each goes first as often as the other
            pairs = np.array([np.array(_taking_turns(name, (root, folder)[::way]))[:, ::way] for way in ways])
            costs, (ours, bare) = np.median(pairs[..., 0] / pairs[..., 1], axis=1) - 1, 200 * pairs.mean(axis=(0, 1))
            error = costs.std(ddof=1) / len(costs) ** 0.5
            yield [name, f"{ours:.2f}", f"{bare:.2f}", f"{costs.mean():+.1%} ± {error:.1%}"]
