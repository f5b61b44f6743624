"""Ordinary scenes that are hard on a solver, at default settings. None may raise a warning."""

import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.core.vectors import Quat, Vec3, rotate
from tests.scenery import G, after, ball, bits, body, box, floor, moving, on_slope, slope, watch, world


@pytest.fixture(autouse=True)
def no_warnings(caplog):
    yield
    assert not caplog.get_records("call")


def rod(a, b, **keys):
    return dict(kind="distance", a=a, b=b, **keys)


def lean(each):
    return math.degrees(math.acos(rotate(Quat(*each.orientation), Vec3(0, 1, 0)).y))


@pytest.mark.parametrize("effort", ["exact", "fast"])
def test_a_loaded_chain_does_the_same_to_the_bit_beside_a_crowd(effort):
    links = [box(f"l{i}", (0.4, 0.1, 0.1), (0.5 * i + 0.25, 0, 0), mass=300 if i == 7 else 1) for i in range(8)]
    joints = [dict(kind="ball", a=f"l{i - 1}" if i else "world", b=f"l{i}", anchor_b=(-0.25, 0, 0)) for i in range(8)]
    far = [
        floor(position=(500, -0.5, 0)),
        box("far", (1, 1, 1), (450, 0.7, 0), repeat=dict(count=600, step=(0.1, 0, 1.1))),
    ]
    alone, beside = (after(1, *links, *others, joints=joints, effort=effort) for others in ([], far))
    assert [list(alone[f"l{i}"].position) for i in range(8)] == [list(beside[f"l{i}"].position) for i in range(8)]


def test_a_weight_on_light_beads_swings_as_a_pendulum():
    beads = [ball(f"p{i}", 0.02, (0, -0.05 * (i + 1), 0), mass=0.004) for i in range(8)]
    beads[-1] |= dict(mass=8, velocity=(0.1, 0, 0))
    made = world(*beads, joints=[rod(f"p{i - 1}" if i else "world", f"p{i}") for i in range(8)])
    assert watch(made, 1.5, lambda: made["p7"].position[0]).max() == approx(0.1 * math.sqrt(0.4 / G), rel=0.01)


@pytest.mark.parametrize("ratio", [30, 100, 1000, 1e4, 1e5])
def test_a_double_pendulum_with_a_light_upper_bob_keeps_its_energy(ratio):
    bobs = ball("a", 0.02, (0, -1, 0), mass=1 / ratio), ball("b", 0.05, (1, -1, 0))
    made = world(*bobs, joints=[rod("world", "a"), rod("a", "b")])
    assert watch(made, 8, lambda: made.energy.mechanical) == approx(
        -G * (1 + 1 / ratio), abs=(0.005 if ratio <= 1000 else 0.012) * G
    )


def test_a_body_hung_off_centre_from_a_rod_keeps_its_energy():
    made = world(box("b", (0.1, 0.1, 0.1), (1, 0.1, 0)), joints=[rod("world", "b", anchor_b=(0.05, 0.05, 0))])
    assert watch(made, 6, lambda: made.energy.mechanical) == approx(0.1 * G, abs=0.01 * G)


@pytest.mark.parametrize("frequency", [12, 150])
def test_a_stiff_spring_keeps_its_energy(frequency):
    spring = rod("world", "b", spring=dict(frequency=frequency, damping=0))
    made = world(ball("b", 0.1, (1, 0, 0), velocity=(1, 0, 0)), joints=[spring], gravity=False)
    assert watch(made, 1, lambda: made.energy.mechanical) == approx(0.5, rel=0.005)


def test_far_anchors_add_no_energy():
    chip = box("chip", (0.03, 0.01, 0.04), (0, 10, 10), mass=900)
    globe = ball("globe", 3, (10, -10, 0), mass=120, velocity=(-0.1, -0.1, 0))
    pin = box("pin", (0.03, 0.05, 0.03), (-10, 10, 0), mass=500, velocity=(0.5, 2, 1.5), spin=(16, 9, -6))
    joints = [
        dict(kind="ball", a="chip", b=b, anchor_b=at) for b, at in (("globe", (2.8, -1, 0)), ("pin", (0, 0.02, -0.03)))
    ]
    made = after(0.1, chip, globe, pin, joints=joints, gravity=False)
    start = made.energy.mechanical
    assert watch(made, 3, lambda: made.energy.mechanical) == approx(start, rel=0.02)


@pytest.mark.parametrize("ratio", [1e4, 1e6])
def test_a_light_box_bears_a_heavy_one(ratio):
    made = after(2, floor(), box("a", (1, 1, 1), (0, 0.5, 0)), box("b", (1, 1, 1), (0.1, 1.55, 0), mass=ratio))
    assert made["b"].position == approx((0.1, 1.5, 0), abs=1e-3)


def test_a_die_lands_on_a_deck_of_cards_and_sleeps():
    deck = box("card", (0.06, 3e-4, 0.09), (0, 1.5e-4, 0), mass=0.002, repeat=dict(count=40, step=(0, 3e-4, 0)))
    die = box("die", (0.016,) * 3, (0.015, 0.05, -0.01), mass=0.006, rotation=(0, 35, 0))
    made = after(2, floor(), deck, die, sleep=True)
    assert made["die"].position[1] == approx(0.02, abs=5e-5) and made["die"].asleep


def test_a_block_stays_where_it_is_put_on_a_turntable():
    path = dict(waypoints=[dict(at=math.tau / 4, rotation=(0, 360, 0))], loop=True)
    table = body("table", "cylinder", (0, -0.01, 0), radius=0.2, height=0.02, path=path)
    made = after(10, table, box("b", (0.02,) * 3, (0.12, 0.01, 0), velocity=(0, 0, -0.48), spin=(0, 4, 0)))
    assert math.hypot(*made["b"].position[::2]) == approx(0.12, abs=1e-5)


def test_a_top_stays_up_and_keeps_its_energy():
    rim = [(0.04 * math.cos(math.tau * i / 16), 0.04, 0.04 * math.sin(math.tau * i / 16)) for i in range(16)]
    axis = np.array([math.sin(0.2), math.cos(0.2), 0])
    top = body(
        "b", "hull", vertices=[(0, 0, 0), *rim], rotation=(0, 0, -math.degrees(0.2)), spin=200 * axis, friction=1
    )
    made = after(0.5, floor(friction=1), top)
    start = made.energy.mechanical
    assert watch(made, 3, lambda: lean(made["b"])).max() < 16 and made.energy.mechanical == approx(start, rel=1e-3)


def test_a_coin_wobbles_on_without_losing_energy():
    tilt = math.radians(30)
    uphill, height = np.array([-math.cos(tilt), math.sin(tilt), 0]), 0.1 * math.sin(tilt) + 0.001 * math.cos(tilt)
    spin = uphill * math.sqrt(4 * G * math.sin(tilt) / 0.1)
    coin = body("b", "cylinder", (0, height, 0), radius=0.1, height=0.002, rotation=(0, 0, -30), spin=spin, friction=1)
    made = after(0.5, floor(friction=1), coin)
    start = made.energy.mechanical
    assert watch(made, 3, lambda: lean(made["b"])) == approx(30, abs=3)
    assert made.energy.mechanical == approx(start, rel=2e-3)


def test_a_puck_that_slides_and_spins_stops_doing_both_at_once():
    """An evenly pressed disc does, whatever it starts with (Farkas and others, 2003)."""
    puck = body(
        "b", "cylinder", (0, 0.001, 0), radius=0.1, height=0.002, velocity=(2, 0, 0), spin=(0, 60, 0), friction=0.2
    )
    made = world(floor(friction=0.2), puck)
    speeds = watch(made, 4, lambda: (made["b"].velocity[0], 0.1 * made["b"].spin[1]))
    stopped = (speeds > 1e-3).sum(axis=0)
    assert abs(stopped[0] - stopped[1]) <= 1 and stopped[0] / 60 > 2 * 2 / (0.2 * G)


def test_a_spinning_body_with_an_aabb_comes_to_rest():
    stone = body("b", "pyramid", (0, 0.3, 0), size=(0.05, 0.09, 0.1), mass=80, spin=(14, 8, 11), collider="aabb")
    made = world(floor(), stone | dict(rolling_friction=0.01), sleep=True)
    start = made.energy.mechanical
    assert watch(made, 10, lambda: made.energy.mechanical).max() <= 1.01 * start and made["b"].asleep


@pytest.mark.parametrize("degrees", [0.02, 0.2])
def test_a_ball_rolls_back_down_a_gentle_slope(degrees):
    slowing = 5 / 7 * G * math.sin(math.radians(degrees))
    rolling = ball(
        "b", 0.3, on_slope(degrees, 0.3), velocity=on_slope(degrees, 0, slowing), spin=(0, 0, -slowing / 0.3)
    )
    assert after(3, slope(degrees), rolling, sleep=True)["b"].velocity[0] == approx(-2 * slowing, rel=1e-3)


def test_a_box_flush_with_a_wall_is_not_squeezed():
    wall = box("wall", (1, 4, 4), (1, 2, 0), static=True)
    made = after(1, floor(), wall, box("b", (1, 1, 1), (0, 0.5, 0), mass=10, velocity=(1, 0, 0)))
    assert made["b"].forces["normal"] == approx((0, 10 * G, 0), abs=0.02)
    assert made["b"].forces["friction"] == approx((0, 0, 0), abs=0.02)


def test_three_wires_share_a_sign_equally_after_a_knock():
    wires = [rod("world", "b", anchor_a=(x, 1, 0), anchor_b=(x, 0, 0)) for x in (-1, 0, 1)]
    made = after(0.5, box("b", (2, 0.4, 0.1), mass=6, velocity=(0, -1, 0), spin=(0, 0, 2)), joints=wires)
    assert [joint.force[1] for joint in made.joints] == approx([2 * G] * 3, rel=1e-3)


@pytest.mark.parametrize("turn", [(0, 90, 0), (0, 0, 120), (90, 0, 0), (0, 0, 180), (0, 180, 0)])
def test_a_twisted_plank_goes_back_into_its_bridge_calmly(turn):
    made = physics.load("bridge")
    for name in ("boulder", "crate"):
        made[name].remove()
    made.step(30)
    made["plank 8"].rotation, fastest = turn, 5 if 180 in turn else 3  # with its ends swapped, the bridge falls a metre
    planks = [each for each in moving(made) if each.name.startswith("plank")]
    assert watch(made, 3, lambda: max(np.linalg.norm(each.velocity) for each in planks)).max() < fastest
    assert max(math.dist(*joint.anchors) for joint in made.joints) < 1e-3


def test_a_joint_that_an_edit_opens_closes_with_no_speed():
    hinge = dict(kind="hinge", a="world", b="b", anchor_b=(-0.5, 0, 0), axis=(0, 0, 1))
    made = world(box("b", (1, 0.2, 0.4), (0.5, 0, 0)), joints=[hinge], gravity=False)
    made["b"].set(position=(1, 2, 1), rotation=(70, 100, 10))
    assert watch(made, 2, lambda: made.energy.mechanical).max() < 1e-12
    assert math.dist(*made.joints[0].anchors) < 1e-4


def test_a_fast_hinge_counts_every_turn():
    hinge = dict(kind="hinge", a="world", b="b", axis=(0, 0, 1))
    made = after(0.5, ball("b", 0.1, spin=(0, 0, 900)), joints=[hinge], gravity=False)
    assert made.joints[0].angle == approx(math.degrees(450), rel=1e-6)


@pytest.mark.parametrize("length", [0.4, 1.7])
def test_changing_a_rods_length_keeps_angular_momentum_and_counts_the_work(length):
    made = after(0.3, ball("b", 0.05, (1, 0, 0), velocity=(0, 2, 0)), joints=[rod("world", "b")], gravity=False)
    made.joints[0].set(length=length)
    made.step(60)
    assert made.angular_momentum[2] == approx(2, rel=1e-4) and made.energy.total == approx(2, rel=5e-3)
    assert np.linalg.norm(made["b"].velocity) == approx(2 / length, rel=1e-3)


def test_a_snapshot_replays_a_sliced_run_to_the_bit():
    bobs = ball("a", 0.02, (0, -1, 0), mass=1e-3), ball("b", 0.05, (1, -1, 0))
    made = after(0.3, *bobs, joints=[rod("world", "a"), rod("a", "b")])
    other = physics.World()
    other.restore(made.snapshot())
    made.step(30), other.step(30)
    assert bits(made) == bits(other)
