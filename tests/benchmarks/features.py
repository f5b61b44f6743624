"""What large files, idle ships and a full class cost."""

import json
import math
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import physics
from app.features.sharing.client import Client
from app.features.sharing.motion import Packet
from physics.scene import limits
from physics.scene.files.writer import save_scene
from tests.benchmarks.engines import Ours
from tests.benchmarks.peers import race
from tests.benchmarks.workloads import pyramids
from tests.scenery import FLOOR, ball, box, scene, ship

_COMMAND = "import app.cli; app.cli.main(); print(open('/proc/self/status').read())"


def _whole_command(*words):
    start = time.perf_counter()
    status = subprocess.run([sys.executable, "-c", _COMMAND, *map(str, words)], capture_output=True, text=True).stdout
    return time.perf_counter() - start, int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def files():
    yield ["The whole command", "Seconds", "MB"]
    with tempfile.TemporaryDirectory() as folder:
        path, mesh = Path(folder, "s.yaml"), Path(folder, "m.obj")
        save_scene(physics.World(pyramids(10)).scene, path)
        seconds, peak = _whole_command("run", path, "--seconds", 0, "--csv", Path(folder, "out.csv"))
        yield ["loading 11,000 bodies, and writing their first frame", f"{seconds:.1f}", f"{peak:.0f}"]
        mesh.write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\n" + "f 1 2 3\n" * (limits.MOST_TRIANGLES + 1))
        costs = []
        for text in (
            "#" * 2 * limits.MOST_BYTES,
            "bodies: " + "[" * 1_000_000,
            "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}*a{i}]\n" for i in range(30)),
            "bodies:\n" + "".join(f"- {{name: b{i}, shape: box, position: [{i}, 0, 0]}}\n" for i in range(100_001)),
            "bodies: [{name: b, shape: box, repeat: [&r {count: 999, step: [1, 0, 0]}, *r, *r]}]",
            "bodies: [{name: b, shape: mesh, static: true, file: m.obj}]",
        ):
            path.write_text(text)
            costs.append(_whole_command("check", path))
    seconds, peak = map(max, zip(*costs))
    yield [
        "the worst of six refusals: size, nesting, aliases, bodies, repeats, triangles",
        f"{seconds:.1f}",
        f"{peak:.0f}",
    ]


def gravitation():
    """A star with a disc of small bodies in circular orbits, and a cold cloud that falls in on itself."""
    rng = random.Random(1)

    def orbiting(i):
        radius, angle = rng.uniform(5, 30), rng.uniform(0, math.tau)
        sin, cos, speed = math.sin(angle), math.cos(angle), math.sqrt(1000 / radius)
        place = (radius * cos, radius * sin, rng.uniform(-0.5, 0.5))
        return ball(f"b{i}", 0.05, place, velocity=(-speed * sin, speed * cos, 0), mass=0.001)

    disc = [ball("star", 1, mass=1000), *map(orbiting, range(999))]
    cloud = [ball(f"b{i}", 0.2, [rng.uniform(-30, 30) for _ in range(3)]) for i in range(1000)]
    yield ["1,000 attracting bodies, for 5 s", "ms a step", "× real time"]
    for name, bodies in (("a disc round a star", disc), ("a cloud", cloud)):
        (milliseconds,), _ = race([Ours(scene(*bodies, gravity=False, gravitation=1))])
        yield [name, f"{milliseconds:.1f}", f"{1000 / 60 / milliseconds:.1f}"]


def ships():
    yield ["Ships with a sleeping stack of ten inside", "One, µs a step", "100", "Ratio"]
    stack = box("crate", (0.3, 0.3, 0.3), (0, 0.15, 0), repeat={"count": 10, "step": (0, 0.3, 0)})
    inside = box("deck", (4, 0.2, 4), (0, -0.1, 0), static=True), stack
    for label, motion in (("at rest", {}), ("drifting and turning", {"velocity": (0, 0, 1), "spin": (0, 1, 0)})):
        fleets = [
            ship(
                "ship", *inside, zones=[{"size": (5, 7, 5)}], keys=motion | {"repeat": {"count": n, "step": (20, 0, 0)}}
            )
            for n in (1, 100)
        ]
        runners = [Ours(scene(fleet, gravity=False, sleep=True)) for fleet in fleets]
        one, hundred = [race(runners)[0] for _ in range(2)][-1]
        yield [label, f"{1000 * one:.1f}", f"{1000 * hundred:.1f}", f"{hundred / one:.2f}"]


def classroom(guests=30, seconds=20):
    """The host is `impulselab serve`. The guests share this process: they check every message, but draw nothing."""
    yield [f"{guests} guests, 200 balls bouncing in a pen", ""]
    rng = random.Random(1)
    walls = [box(f"wall {i}", size, at, static=True) for i, (size, at) in enumerate(
        [((1, 40, 13), (x, 20, 0)) for x in (-6.5, 6.5)] + [((13, 40, 1), (0, 20, z)) for z in (-6.5, 6.5)]
    )]  # fmt: skip
    balls = [
        ball(
            f"b{i}",
            0.25,
            (i % 10 - 4.5, 2 + i // 100, i // 10 % 10 - 4.5),
            velocity=[rng.uniform(-3, 3) for _ in "xyz"],
            friction=0,
        )
        for i in range(200)
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "s.json").write_text(json.dumps(scene(FLOOR, *walls, *balls, bounce=1)))
        command = [sys.executable, "-m", "app", "serve", f"{folder}/s.json", "--port", "0", "--code", "c"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as host:
            address = re.search(r"\S+:\d+", host.stderr.readline())[0]
            clients, marks = [Client(address, "c", f"Guest {i}") for i in range(guests)], []
            for duration in (3, seconds):
                end = time.monotonic() + duration
                while time.monotonic() < end:
                    time.sleep(0.01)
                    for client in clients:
                        while not client.inbox.empty():
                            if isinstance((item := client.inbox.get())[1], Packet) and client is clients[0]:
                                latest = item[0], item[1].step
                marks.append((*latest, [client.bytes_read for client in clients]))
            host.terminate()
    (start, first, before), (end, last, after) = marks
    yield ["the host's steps a second", f"{(last - first) / (end - start):.1f}"]
    yield ["kB/s to the busiest guest", f"{max(b - a for a, b in zip(before, after)) / (end - start) / 1000:.0f}"]
    yield ["guests still there", str(sum(b > a for a, b in zip(before, after)))]
