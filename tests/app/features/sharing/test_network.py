"""Real hosts and guests, as processes on loopback."""

import csv
import json
import os
import queue
import random
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress

import numpy as np
import pytest
from pytest import approx
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

import physics
from app.features.sharing import messages as m
from app.features.sharing.client import Client
from app.features.sharing.guest import Guest
from app.features.sharing.motion import Packet
from app.features.sharing.server import Server
from app.model.lab import Lab
from physics.scene import edits
from physics.scene.joints import Joint
from physics.scene.model import Body
from tests.scenery import ball, box, floor, scene

CODE = "tiger"
DOOR = scene(
    floor(), box("door", (0.05, 2, 1), (0, 1.1, 0.5)), box("crate", (1, 1, 1), (5, 2, 0)),
    joints=[dict(name="hinge", kind="hinge", a="world", b="door", anchor_b=(0, 0, -0.5))], sleep=True,
)  # fmt: skip


@pytest.fixture
def start(tmp_path):
    processes = []

    def run(*words):
        processes.append(
            subprocess.Popen([sys.executable, "-m", "app", *map(str, words)], stderr=subprocess.PIPE, text=True)
        )
        return processes[-1]

    def host(description=DOOR, *words, port=0):
        (tmp_path / "scene.json").write_text(json.dumps(description))
        process = run("serve", tmp_path / "scene.json", "--port", port, "--code", CODE, *words)
        process.address = re.search(r"127\.0\.0\.1:\d+", process.stderr.readline())[0]
        return process

    run.host = host
    yield run
    for process in processes:
        process.kill()
        process.wait()
        process.stderr.close()


def guest_of(address, name=""):
    """With the lab that it is in, as `lab`."""
    lab = Lab(physics.World(), "")
    guest = Guest(lab.run, lab.playback, lab.workspace, lab.selection, Client(address, CODE, name))
    guest.lab = lab
    return guest


@pytest.fixture
def join():
    guests = []

    def joined(address, name="Guest"):
        guests.append(guest := guest_of(address, name))
        return until(guest, lambda: guest.lab.run.remote)

    yield joined
    for guest in guests:
        guest.client.close()


def until(guest, holds):
    deadline, then = time.monotonic() + 40, time.monotonic()
    while not holds():
        assert then < deadline, guest.ending or guest.notice
        time.sleep(0.01)
        guest.advance(-then + (then := time.monotonic()))
    return guest


def hello(**keys):
    return json.dumps(dict(type="hello", version=1, code=CODE, name="x", token=os.urandom(8).hex()) | keys)


def close_code(address, *sent):
    with connect(f"ws://{address}", proxy=None) as line, pytest.raises(ConnectionClosed) as closed:
        for message in sent:
            line.send(message)
        while True:
            line.recv(30)
    return closed.value.rcvd and closed.value.rcvd.code


class Line:
    """A relay on loopback that delays what the host says, and can be cut."""

    def __init__(self, address, delay=0.0, jitter=0.0):
        self.listener, self.ends = socket.create_server(("127.0.0.1", 0)), []
        self.address, self.port = f"127.0.0.1:{self.listener.getsockname()[1]}", int(address.split(":")[1])
        self.lag = lambda rng=random.Random(1): delay + rng.uniform(-jitter, jitter)  # noqa: B008
        self.spawn(self.accept)

    def spawn(self, work, *arguments):
        def quietly():
            with suppress(OSError):
                work(*arguments)

        threading.Thread(target=quietly, daemon=True).start()

    def accept(self):
        while True:
            self.ends += (ends := [self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.port))])
            for source, target in (ends, ends[::-1]):
                target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self.spawn(self.read, source, waiting := queue.SimpleQueue())
                self.spawn(self.write, target, waiting)

    def read(self, source, waiting):
        while data := source.recv(65536):
            waiting.put((time.monotonic() + self.lag(), data))

    def write(self, target, waiting):
        while True:
            due, data = waiting.get()
            time.sleep(max(due - time.monotonic(), 0))
            target.sendall(data)

    def cut(self):
        for end in self.ends[:]:
            end.shutdown(socket.SHUT_RDWR)


def test_a_late_joiner_gets_live_edits_and_a_resting_world_exactly(start, join):
    host = start.host(DOOR | {"player": {"position": (0, 1, 5)}}, "--allow-edits")
    first = join(host.address, "First")
    first.lab.edits.apply(edits.SetJoint("hinge", {"motor": {"speed": 4, "max_torque": 50}, "limits": (0, 60)}))
    first.lab.edits.apply(
        edits.AddBody(
            dict(
                name="rock",
                shape="hull",
                file=physics.load("terrain").scene.bodies[0].file,
                scale=0.01,
                static=True,
                position=(0, 9, 0),
            )
        )
    )
    first.lab.edits.apply(edits.SetWorld({"air": True}))
    until(first, lambda: first.lab.run.world.joint("hinge").angle > 59.9 and first.lab.run.world["crate"].asleep)
    late = join(host.address)
    world = late.lab.run.world
    assert world.steps > 30 and world.settings.air and world["rock"].description.vertices
    assert world.joint("hinge").description.limits == (0, 60) and world.joint("hinge").angle == approx(60, abs=0.1)
    until(first, lambda: first.lab.run.world.steps > world.steps + 5)
    assert (
        world["crate"].position.tolist()
        == first.lab.run.world["crate"].position.tolist()
        == approx([5, 0.5, 0], abs=1e-3)
    )
    assert first.lab.run.world["player"].position == approx((0, 0, 5), abs=1e-3)
    until(late, lambda: {"Host", "First"} <= {name for name, _ in late.figures.figures.values()})
    first.lab.edits.apply(edits.RemoveJoint("hinge")), first.lab.edits.apply(edits.RemoveBody("crate"))
    until(first, lambda: "crate" not in first.lab.run.world)
    until(late, lambda: "crate" not in world and not world.joints)


def test_strangers_and_nonsense_are_turned_away_and_the_class_goes_on(start, join):
    address = start.host().address
    watcher = join(address)
    watcher.client.send(m.Ask(edits=[("RemoveBody", {"name": "crate"})]))
    until(watcher, lambda: "Guests watch" in watcher.notice)

    assert close_code(address, hello(version=2, anything="else")) == m.Farewell.WRONG_VERSION
    for garbage in ("{", b"\x80\x04cos\nsystem\n.", "[" * 100_000, json.dumps({"type": "here", "figure": 1})):
        assert close_code(address, garbage) == close_code(address, hello(), garbage) == m.Farewell.MALFORMED
    assert close_code(address, hello(), "x" * (m.GUEST_BYTES + 1)) in (1009, None)
    assert close_code(address, hello(), *['{"type": "here"}'] * 1000) in (m.Farewell.TOO_FAST, None)
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://{address}", origin="http://localhost", proxy=None).close()
    wrong = start("join", address, "--code", "lion", "--csv", "-")
    assert (wrong.communicate()[1].strip(), wrong.returncode) == (m.REASONS[m.Farewell.WRONG_CODE], 2)
    codes = [close_code(address, hello(code="é")) for _ in range(m.GUESSES)] + [close_code(address, hello())]
    assert (codes[0], codes[-1]) == (m.Farewell.WRONG_CODE, m.Farewell.TOO_MANY_GUESSES)

    steps = watcher.lab.run.world.steps
    assert "crate" in until(watcher, lambda: watcher.lab.run.world.steps > steps + 30).lab.run.world


def test_a_guest_that_may_edit_still_names_no_file(start, join):
    guest = join(start.host(DOOR, "--allow-edits").address)
    guest.client.send(m.Ask(edits=[("AddBody", {"keys": {"name": "x", "shape": "mesh", "file": "scene.obj"}})]))
    until(guest, lambda: "can't be named" in guest.notice)


def test_one_guests_absurd_impulse_sends_nobody_away(start, join):
    address = start.host(scene(ball("b", 0.1, mass=1e-9), ball("calm", 0.1, (3, 0, 9))), "--allow-edits").address
    vandal, watcher = join(address), join(address)
    vandal.lab.edits.apply(edits.ApplyImpulse("b", (1e15, 0, 0)))
    vandal.lab.edits.apply(edits.SetWorld({"air": True}))  # by which to know that the host has made both
    until(vandal, lambda: vandal.ending or vandal.lab.run.world.settings.air)
    steps = vandal.lab.run.world.steps
    for guest in (vandal, watcher, join(address)):
        assert not until(guest, lambda guest=guest: guest.ending or guest.lab.run.world.steps > steps + 30).ending


def test_a_guest_outwaits_a_silence_longer_than_it_waits_to_connect(monkeypatch):
    monkeypatch.setattr("app.features.sharing.client._FIRST_TRIES", 0.3)
    calls = []

    def hesitate(line):
        calls.append(line.recv())
        time.sleep(1)
        line.send(m.Refusal(reason="late").model_dump_json())
        for _ in line:
            pass

    with serve(hesitate, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        client = Client(f"127.0.0.1:{server.socket.getsockname()[1]}", CODE, "")
        assert client.inbox.get(timeout=20)[1].reason == "late" and len(calls) == 1
        client.close()


def test_any_fields_in_an_edit_are_made_or_refused():
    made, rng = physics.World(DOOR), random.Random(0)
    values = [
        None,
        True,
        0,
        -1,
        1e300,
        "",
        "door",
        "world",
        "hinge",
        "box",
        [],
        [[]],
        {},
        {"a": []},
        [1, 2, 3],
        ["a", {}, 1],
    ]
    outcomes = set()
    for _ in range(4000):
        keys = {
            rng.choice([*Body.model_fields, *Joint.model_fields]): rng.choice(values) for _ in range(rng.randint(1, 2))
        }
        base = rng.choice([{}, box("new", (1, 1, 1)), dict(kind="ball", a="door", b="crate")])
        fields = dict(
            name=rng.choice(["door", "hinge", "world"]),
            changes=keys,
            keys=base | keys,
            force=rng.choice(values),
            impulse=rng.choice(values),
        )
        before = made.snapshot()
        try:
            made.apply(m.read_edit(rng.choice([*m._EDITS, "Become"]), fields))
            made.step()
            outcomes.add("made")
        except physics.SceneError:
            outcomes.add("refused")
        made.restore(before)
    assert outcomes == {"made", "refused"}


def test_a_killed_client_is_forgotten_and_a_cut_line_is_mended(start, join, tmp_path):
    host = start.host(DOOR, "--allow-edits")
    doomed = start("join", host.address, "--code", CODE, "--name", "Doomed", "--csv", tmp_path / "log.csv")
    assert host.stderr.readline() == "Doomed has joined\n"
    doomed.kill()
    assert host.stderr.readline() == "Doomed has left\n"
    line = Line(host.address)
    far, near = join(line.address), join(host.address)
    line.cut()
    near.lab.edits.apply(edits.RemoveBody("crate"))
    until(near, lambda: "crate" not in near.lab.run.world)
    assert not until(far, lambda: "crate" not in far.lab.run.world).ending


def test_when_the_host_is_killed_the_guest_says_so_and_keeps_a_copy(start, join, tmp_path):
    host = start.host()
    logger = start(
        "join", host.address, "--code", CODE, "--csv", tmp_path / "log.csv", "--save", tmp_path / "kept.yaml"
    )
    host.stderr.readline()
    guest = join(host.address)
    until(guest, lambda: guest.lab.run.world["crate"].asleep)
    host.kill()
    until(guest, lambda: guest.ending)
    assert "host has gone" in guest.ending and guest.lab.run.remote is None and guest.lab.workspace.document.unsaved
    assert "host has gone" in logger.communicate()[1] and logger.returncode == 1
    for world in (guest.lab.run.world, physics.load(tmp_path / "kept.yaml")):
        assert world["crate"].position == approx((5, 0.5, 0), abs=0.01) and world.joint("hinge").status == "active"


def test_over_a_slow_line_a_thrown_ball_keeps_to_the_hosts_path(start, tmp_path):
    thrown = scene(floor(bounce=0.97), ball("b", 0.2, (0, 1, 0), velocity=(5, 9, 0), bounce=0.97, friction=0), air=True)
    host = start.host(thrown)
    guest = start(
        "join", Line(host.address, 0.1, 0.03).address, "--code", CODE, "--seconds", 3, "--csv", tmp_path / "log.csv"
    )
    assert (guest.communicate()[1], guest.returncode) == ("", 0)
    with (tmp_path / "log.csv").open() as file:
        rows = np.array([[float(row[key]) for key in ("time", "x", "y", "z")] for row in csv.DictReader(file)])
    steps, truth = np.round(rows[:, 0] * 60).astype(int), physics.World(thrown).run(rows[-1, 0]).bodies["b"].position
    assert len(rows) > 100 and set(np.diff(steps)) == {1}
    assert np.linalg.norm(rows[:, 1:] - truth[steps], axis=1).max() < 0.05


def test_a_guest_that_never_reads_is_cut_off_and_costs_the_host_no_more_than_its_backlog():
    server = Server(0, CODE)
    with connect(f"ws://{server.address}", proxy=None, max_queue=1, close_timeout=0) as line:
        line.send(hello())
        while not server.visitors:
            time.sleep(0.01)
        visitor, most = server.visitors[0], 0
        server.send([b""], visitor, welcome=True)
        for _ in range(2000):
            server.send([bytes(100_000)])
            time.sleep(0.001)
            if not server.visitors:
                break
            most = max(most, visitor.connection.transport.get_write_buffer_size())
        assert not server.visitors and m.BACKLOG / 2 < most <= m.BACKLOG + 101_000
    server.close()


@pytest.mark.parametrize(
    ("said", "message"),
    [
        (b"\x01garbage", "not of this protocol"),
        (
            m.Structure(step=0, whole=True, things={1: ("bodies", {"name": "x", "shape": "mesh", "file": "x.obj"})}),
            "can't be named",
        ),
        (m.Structure(step=0, whole=True, things={1: ("bodies", {"name": "x", "shape": "box", "mass": -1})}), "mass"),
    ],
)
def test_a_guest_checks_its_host_too(said, message):
    def lie(line):
        line.send(said if isinstance(said, bytes) else said.model_dump_json())
        line.send(Packet(0, 1, True, np.zeros(0), np.zeros(0)).pack())
        for _ in line:
            pass

    with serve(lie, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        guest = guest_of(f"127.0.0.1:{server.socket.getsockname()[1]}")
        assert message in until(guest, lambda: guest.ending).ending and not guest.lab.run.world.bodies


def test_a_guest_of_the_first_release_stays_until_the_scene_has_a_later_key_and_is_then_told_to_upgrade(start, join):
    host = start.host(DOOR, "--allow-edits")
    with connect(f"ws://{host.address}", proxy=None, max_size=None) as old, pytest.raises(ConnectionClosed) as closed:
        old.send(hello())
        kinds, guest = set(), join(host.address)
        while "forces" not in kinds:
            kinds |= {json.loads(data)["type"]} if isinstance(data := old.recv(30), str) else set()
        guest.ask(edits.AddBody(dict(name="later", shape="cone")))
        until(guest, lambda: "later" in guest.view.world)
        while True:
            if isinstance(data := old.recv(30), str):
                assert "cone" not in data and json.loads(data)["type"] not in m.LATER
    assert closed.value.rcvd.code == close_code(host.address, hello()) == m.Farewell.WRONG_VERSION
    assert "upgrade" in m.REASONS[m.Farewell.WRONG_VERSION] and not kinds & m.LATER


def test_a_guest_gets_the_forces_on_the_body_that_it_selects(start, join):
    guest = join(start.host().address)
    guest.lab.selection.select("crate")
    until(guest, lambda: "normal from floor" in [each.label for each in guest.view.world["crate"].free_body])
    guest.lab.selection.select("door")
    until(guest, lambda: any(each.source == "hinge" for each in guest.view.world["door"].free_body))
