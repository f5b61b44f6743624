import math

import numpy as np
import pytest
from pytest import approx
from scipy.special import ellipk

import physics
from tests.scenery import G, after, ball, body, box, energy, floor, moving, scene, watch, world


def period(values):
    rising = np.flatnonzero((values[:-1] < 0) & (values[1:] >= 0))
    times = (rising + values[rising] / (values[rising] - values[rising + 1])) / 60
    return (times[-1] - times[0]) / (len(times) - 1)


def gap(joint):
    return np.linalg.norm(np.diff(joint.anchors, axis=0))


def hinge(b="b", a="world", **keys):
    return dict(kind="hinge", a=a, b=b, axis=(0, 0, 1)) | keys


def chain(count):
    links = [box(f"l{i}", (0.4, 0.1, 0.1), (0.5 * i + 0.25, 0, 0)) for i in range(count)]
    joints = [
        dict(kind="ball", a=f"l{i - 1}" if i else "world", b=f"l{i}", anchor_b=(-0.25, 0, 0)) for i in range(count)
    ]
    return links, joints


@pytest.mark.parametrize("kind", ["ball", "hinge", "distance"])
@pytest.mark.parametrize(("length", "degrees"), [(0.6, 100), (2, 15)])
def test_a_pendulum_keeps_its_exact_period_and_its_energy(kind, length, degrees):
    angle = math.radians(degrees)
    joint = hinge(anchor_a=(0, 0, 0)) if kind == "hinge" else dict(kind=kind, a="world", b="b", anchor_a=(0, 0, 0))
    made = world(ball("b", 0.1, (length * math.sin(angle), -length * math.cos(angle), 0)), joints=[joint])
    start, reduced = energy(made), length + (kind != "distance") * 0.004 / length
    swings = watch(made, 20, lambda: made["b"].position[0])
    assert period(swings) == approx(4 * math.sqrt(reduced / G) * ellipk(math.sin(angle / 2) ** 2), rel=2e-4)
    assert energy(made) == approx(start, abs=1e-3 * G * length * (1 - math.cos(angle)))
    assert np.linalg.norm(made["b"].position) == approx(length, abs=1e-5)


def test_a_double_pendulum_keeps_its_energy():
    links, joints = chain(2)
    made = world(*links, joints=joints)
    assert np.abs(watch(made, 20, lambda: energy(made))).max() < 0.01 * G


@pytest.mark.parametrize("load", [50, 500])
def test_a_light_chain_swings_a_heavy_load(load):
    links, joints = chain(10)
    made = world(*links[:-1], links[-1] | dict(mass=load), joints=joints)
    for _ in range(30):
        made.step(10)
        assert max(map(gap, made.joints)) < 0.002
        assert energy(made) == approx(0, abs=0.01 * load * G * 5)


def test_a_gyroscope_precesses_at_torque_over_angular_momentum():
    wheel = body(
        "b",
        "cylinder",
        (0.1, 0, 0),
        radius=0.3,
        height=0.05,
        rotation=(0, 0, 90),
        spin=(90, 0.242, 0),
        velocity=(0, 0, -0.0242),
    )
    x, _, z = after(4, wheel, joints=[dict(kind="ball", a="world", b="b", anchor_a=(0, 0, 0))])["b"].position
    assert math.atan2(-z, x) == approx(4 * G * 0.1 / (0.045 * 90), rel=0.01)


@pytest.mark.parametrize(("frequency", "damping"), [(0.7, 0), (4, 0), (1.5, 0.1)])
def test_a_spring_has_its_frequency_and_damping_for_two_masses(frequency, damping):
    spring = dict(kind="distance", a="a", b="b", length=2, spring=dict(frequency=frequency, damping=damping))
    made = world(ball("a", 0.1, mass=3), ball("b", 0.1, (2.3, 0, 0)), joints=[spring], gravity=False)
    times, natural = np.arange(1, 241) / 60, math.tau * frequency
    damped = natural * math.sqrt(1 - damping**2)
    exact = (
        0.3
        * np.exp(-damping * natural * times)
        * (np.cos(damped * times) + damping * natural / damped * np.sin(damped * times))
    )
    assert watch(made, 4, lambda: gap(made.joints[0]) - 2) == approx(exact, abs=1.5e-3)


def test_a_very_stiff_spring_is_stable():
    spring = dict(kind="distance", a="world", b="b", anchor_b=(0.1, 0.1, 0), spring=dict(frequency=500))
    made = world(box("b", (0.3, 0.3, 0.3), (1, 0, 0)), joints=[spring])
    assert watch(made, 5, lambda: energy(made)).max() < 0.05


def test_a_motor_spins_up_at_its_torque_and_holds_its_speed():
    made = after(1, box("b", (2, 0.2, 0.2), mass=3), joints=[hinge(motor=dict(speed=-5, max_torque=2))])
    assert made["b"].spin[2] == approx(-2 / 1.01, rel=1e-6)
    made.step(180)
    assert made["b"].spin[2] == approx(-5)


@pytest.mark.parametrize(("limits", "speed", "stop"), [((-20, 340), 4, 340), ((-300, 10), -4, -300), ((30, 30), 1, 30)])
def test_a_motor_against_a_limit_is_a_servo(limits, speed, stop):
    made = after(
        3,
        box("b", (1, 0.1, 0.1), (0.5, 0, 0)),
        joints=[hinge(anchor_a=(0, 0, 0), limits=limits, motor=dict(speed=speed, max_torque=50))],
    )
    assert made.joints[0].angle == approx(stop, abs=0.01)
    assert math.remainder(made["b"].rotation[2] - stop, 360) == approx(0, abs=0.01)


def test_a_falling_lid_stops_at_its_limit_without_overshoot():
    made = world(box("b", (1, 0.1, 1), (0.5, 0, 0)), joints=[hinge(anchor_a=(0, 0, 0), limits=(-55, 0))])
    angles = watch(made, 2, lambda: made.joints[0].angle)
    assert (angles.min(), angles[-1]) == approx((-55, -55), abs=0.01)


def test_the_hinge_axis_is_in_the_frame_of_a():
    post = box("post", (0.1, 0.1, 0.1), static=True, rotation=(0, 90, 0))
    made = after(1, post, ball("b", 0.3), joints=[hinge(a="post", motor=dict(speed=2, max_torque=9))])
    assert made["b"].spin == approx((2, 0, 0))


def test_a_ball_bounces_off_a_hinged_door_as_if_the_hinge_were_rigid():
    shot = ball("a", 0.1, (0.8, -0.5, 0), velocity=(0, 3, 0), friction=0)
    made = after(
        0.2,
        shot,
        box("b", (1, 0.1, 1), (0.5, 0, 0), mass=4),
        joints=[hinge(anchor_a=(0, 0, 0))],
        gravity=False,
        bounce=1,
    )
    felt = (4 * 1.01 / 12 + 1) / 0.8**2
    assert made["a"].velocity[1] == approx(3 * (1 - felt) / (1 + felt), rel=1e-4)


@pytest.mark.parametrize("collide", [False, True])
def test_jointed_bodies_collide_only_when_asked(collide):
    spring = dict(kind="distance", a="a", b="b", length=0.2, collide=collide, spring=dict(frequency=1, damping=1))
    made = after(3, ball("a", 0.5), ball("b", 0.5, (2, 0, 0)), joints=[spring], gravity=False)
    assert gap(made.joints[0]) == approx(1 if collide else 0.2, abs=1e-3)


def test_joints_snap_together_when_loaded_or_added():
    made = world(
        box("b", (1, 0.1, 0.1), (7, 3, -2)),
        ball("c", 0.1, (-5, 0, 0)),
        joints=[hinge(anchor_a=(0, 0, 0), anchor_b=(-0.5, 0, 0))],
    )
    made.add_joint(kind="ball", a="b", b="c", anchor_a=(0.5, 0, 0), anchor_b=(0, 0.2, 0))
    assert max(map(gap, made.joints)) < 1e-6
    assert not any(each.velocity.any() for each in made.bodies)


def test_a_later_change_converges_without_a_jump_or_added_speed():
    made = after(0.1, ball("b", 0.1, (0, -1, 0)), joints=[dict(kind="distance", a="world", b="b", name="rod")])
    made.joint("rod").set(length=4)
    heights = watch(made, 2, lambda: made["b"].position[1])
    assert np.abs(np.diff(heights, prepend=-1)).max() < 0.051
    assert (heights[-1], *made["b"].velocity) == approx((-4, 0, 0, 0), abs=1e-3)


def test_an_unreachable_chain_stretches_calmly_and_recovers():
    links, joints = chain(8)
    post = box("post", (0.1, 0.1, 0.1), (4, 0, 0), static=True)
    made = world(post, *links, joints=[*joints, dict(kind="ball", a="post", b="l7", anchor_a=(0, 0, 0))])
    made["post"].position = (7, 0, 0)
    made.step(180)
    places = watch(made, 3, lambda: [each.position for each in moving(made)])
    assert np.abs(np.diff(places, axis=0)).max() < 0.01
    assert np.abs(places[..., 1:]).max() < 0.5
    made["post"].position = (3, 0, 0)
    made.step(180)
    assert max(map(gap, made.joints)) < 1e-3


def test_a_joint_says_why_it_is_inactive():
    made = world(ball("a", 0.1), ball("b", 0.1, (1, 0, 0)), joints=[dict(kind="distance", a="a", b="b")])
    joint, seen = made.joint("joint 1"), []
    for change in (
        lambda: None,
        lambda: joint.set(enabled=False),
        lambda: joint.set(enabled=True),
        lambda: [b.set(static=True) for b in made.bodies],
        made["a"].remove,
    ):
        change()
        made.step()
        seen.append(joint.status)
    assert seen == [
        "active",
        "inactive: switched off",
        "active",
        "inactive: both sides are static",
        "inactive: 'a' was deleted",
    ]


def test_retargeting_keeps_the_anchor_and_the_axis_where_they_are():
    post = box("post", (1, 1, 1), (5, 2, 1), rotation=(10, 50, 70), static=True)
    made = after(0.3, post, box("b", (1, 0.1, 0.1), (0.5, 0, 0)), joints=[hinge(anchor_a=(0, 0, 0))])
    angle = made.joints[0].angle
    made.joints[0].set(a="post")
    assert made.joints[0].anchors == approx(np.zeros((2, 3)), abs=1e-6)
    made.step(5)
    assert made["b"].position[2] == approx(0, abs=1e-9)
    assert made.joints[0].angle == approx(made["b"].rotation[2], abs=1e-6) and made.joints[0].angle < angle


@pytest.mark.parametrize("group", ["lights", "cameras"])
def test_a_light_or_camera_on_a_path_drags_what_hangs_from_it(group):
    lifted = dict(name="hook", position=(0, 1, 0), path=dict(waypoints=[dict(at=2, position=(0, 3, 0))], ease=True))
    made = physics.World(scene(ball("b", 0.1), joints=[dict(kind="distance", a="hook", b="b")]) | {group: [lifted]})
    made.step(60)
    assert (made["b"].position[1], made["b"].velocity[1]) == approx((1, math.pi / 2), abs=2e-3)


def test_a_body_on_a_path_carries_its_load_and_lets_it_sleep_afterwards():
    tray = box(
        "tray",
        (3, 0.2, 3),
        path=dict(waypoints=[dict(at=1), dict(at=5, position=(4, 2, 0), rotation=(0, 90, 0))], ease=True),
    )
    made = after(7, floor(position=(0, -5, 0)), tray, box("b", (0.4, 0.4, 0.4), (1, 0.3, 0)), sleep=True)
    assert made["b"].position == approx((4, 2.3, -1), abs=0.01)
    assert made["b"].asleep
