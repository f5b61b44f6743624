"""The stream and the guest's reckoning, on a simulated clock."""

import random

import numpy as np
import pytest
from pytest import approx

import physics
from app.features.sharing.first_release import is_readable
from app.features.sharing.messages import FROM_HOST
from app.features.sharing.motion import Packet
from app.features.sharing.replica import Replica
from app.features.sharing.streamer import Streamer
from physics.api.view import View
from tests.scenery import ball, box, floor, world


def relay(made, seconds, delay=0.1, jitter=0.03, each_step=lambda: None):
    """Returns the replica, the host's and the guest's positions by step, and the bytes of each step."""
    streamer, replica, rng, line, sizes = Streamer(), Replica(), random.Random(1), [], []
    host, guest = {}, {}

    def positions(of):
        return {each.name: each.position for each in of.bodies}

    replica.on_frame = lambda: guest.update({replica.world.steps: positions(replica.world)})
    for step in range(round(seconds * 60)):
        made.step(), each_step()
        host[made.steps], structure = positions(made), streamer.structure(View(made), made.scene, 0)
        parts = [structure.model_dump_json()] if structure else []
        parts.append(streamer.motion(View(made), 1, False).pack())
        parts = parts if step else streamer.welcome(made.steps, 1)
        line += [(max(step / 60 + delay + rng.uniform(-jitter, jitter), line[-1][0] if line else 0), parts)]
        sizes.append(sum(map(len, parts)))
        while line and line[0][0] <= step / 60:
            arrival, parts = line.pop(0)
            for part in parts:
                replica.receive(
                    Packet.unpack(part) if isinstance(part, bytes) else FROM_HOST.validate_json(part), arrival
                )
        replica.tick(step / 60)
    return replica, host, guest, sizes


def errors(host, guest):
    return np.array(
        [
            max(np.linalg.norm(at - host[step][name]) for name, at in seen.items() if name != "player")
            for step, seen in guest.items()
            if step in host
        ]
    )


def test_a_bouncing_ball_is_drawn_on_the_hosts_path_and_rests_exactly_where_it_does():
    made = world(
        floor(rolling_friction=0.6),
        ball("b", 0.2, (0, 2, 0), velocity=(4, 6, 0), rolling_friction=0.6, color="red"),
        box("c", (1, 0.5, 0.3), (0, 3, 3), spin=(3, 2, 1)),
        bounce=0.6,
        sleep=True,
    )
    replica, host, guest, sizes = relay(made, 14)
    assert list(guest) == list(range(1, len(guest) + 1)) and errors(host, guest).max() < 2.5e-3
    assert View(replica.world).poses().tolist() == View(made).poses().tolist() and replica.world["b"].asleep
    assert set(sizes[-60:]) == {len(Packet(0, 0, False, np.zeros(0), np.zeros(0)).pack())}


def test_news_that_comes_too_late_is_eased_in():
    made = world(floor(), ball("b", 0.2, (0, 2, 0), velocity=(4, 0, 0)), bounce=0.7)
    _, host, guest, _ = relay(made, 6, delay=0.4, jitter=0.35)
    path = np.array([seen["b"] for seen in guest.values()])
    assert errors(host, guest)[-1] < 0.05 and np.linalg.norm(np.diff(path, axis=0), axis=1).max() < 0.25


@pytest.mark.parametrize("name", ["terrain", "test-lab", "bridge", "spinning-station", "obstacle-course", "pile"])
def test_a_preset_arrives_whole(name):
    made = physics.load(name)
    replica, host, guest, sizes = relay(made, 3)
    assert [each.name for each in replica.world.bodies] == [each.name for each in made.bodies]
    assert [joint.name for joint in replica.world.joints] == [joint.name for joint in made.joints]
    assert errors(host, guest).max() < 0.02 and sum(sizes[1:]) / 3 < 170_000


def test_a_crossing_is_streamed_in_the_new_frame_and_a_copy_keeps_its_hinge_angles():
    made = physics.load("docking")
    made["ship"].set(position=(0, 0, -68), velocity=(0, 0, -6))
    replica, host, guest, _ = relay(made, 2)
    assert replica.world["ship"].inside == "bay" and errors(host, guest).max() < 5e-3

    replica, *_ = relay(physics.load("test-lab"), 2)
    truth = physics.load("test-lab")
    truth.step(replica.world.steps)
    copy = physics.World(View(replica.world).describe())
    assert (
        copy.joint("door hinge").angle == approx(truth.joint("door hinge").angle, abs=2)
        and copy.joint("door hinge").angle < -5
    )


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("mass", [1e-3, 1e-30, 1e-300])
@pytest.mark.parametrize("at", [None, (1e15, 1e15, 0)])
def test_a_body_that_has_blown_up_spoils_neither_the_stream_nor_a_welcome(mass, at):
    made = world(ball("wild", 0.1, (0, 5, 0), mass=mass), ball("calm", 0.1, (3, 5, 9)))
    streamer, view = Streamer(), View(made)
    streamer.structure(view, made.scene, 0)
    made["wild"].apply_impulse((1e15, 0, 1e15), at=at)
    for step in range(3):
        assert Packet.unpack(streamer.motion(view, 1, False).pack()).step == made.steps
        assert Packet.unpack(streamer.welcome(made.steps + 60 * step, 1)[1]).jump
        made.step()
    _, host, guest, _ = relay(made, 0.5)
    assert guest[max(guest)]["calm"] == approx(host[max(guest)]["calm"], abs=0.01)


def test_a_mesh_with_z_up_is_sent_already_turned():
    made = world(dict(name="b", shape="hull", vertices=np.vstack([np.diag((1, 2, 3)), np.zeros(3)]), up="z"))
    shown = relay(made, 0.3)[0].world["b"]
    assert "up" not in shown.description.given() and shown.inertia == approx(made["b"].inertia)


def test_a_rod_between_the_ends_of_the_world_can_be_sent():
    ends = ball("a", 0.1, (-1e15, 0, 0)), ball("b", 0.1, (1e15, 0, 0))
    made = world(*ends, joints=[dict(name="rod", kind="distance", a="a", b="b")])
    assert relay(made, 0.3)[0].world.joint("rod").description.length == 1e15


@pytest.mark.parametrize("name", ["block-and-tackle", "rocket", "skate-park", "solar-system", "ballistic-pendulum"])
def test_a_guest_follows_ropes_tracks_events_and_orbits_and_its_copy_goes_on_alike(name):
    replica, host, guest, _ = relay(made := physics.load(name), 2.5)
    scale = max(np.abs(each.position).max() for each in made.bodies)
    assert errors(host, guest).max() < 4e-3 * scale
    twin = physics.load(name)
    twin.step(replica.world.steps)
    assert replica.world.time == twin.time and View(replica.world).t == approx(twin.time)
    assert View(replica.world).joint_names == View(twin).joint_names
    copy = physics.World(View(replica.world).describe())
    copy.step(20), twin.step(20)
    assert copy.sliders == twin.sliders
    assert max(np.abs(each.position - twin[each.name].position).max() for each in copy.bodies) < 0.02 * scale


def test_a_guest_of_the_first_release_is_sent_only_the_settings_that_it_knows():
    made = world(ball("b", 0.1), combine="stated", effort="fast")
    assert Streamer().structure(View(made), made.scene, 0).top["world"] == {"sleep": False}


@pytest.mark.parametrize(
    ("keys", "readable"),
    [({}, True), ({"label": "=1+1", "mass": 1e25}, True), ({"density": 5}, False), ({"mass": 2e30}, False)]
    + [({"shape": "cone"}, False), ({"sticky": True}, False), ({"radius": "=1/4"}, False)],
)
def test_the_host_knows_what_the_first_release_can_read(keys, readable):
    made = world(ball("=b", 0.1) | keys)
    assert is_readable(Streamer().structure(View(made), made.scene, 0)) == readable
