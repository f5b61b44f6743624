"""Ropes and pulleys, against the textbook."""

import math

import pytest
from pytest import approx

import physics
from tests.scenery import (
    G,
    after,
    ball,
    bits,
    box,
    drift,
    pinned,
    resumed,
    rope,
    watch,
    wheel,
    world,
)


def atwood(pulley=0.0, heavy=3.0, light=2.0, **keys):
    top = wheel("p", 0.1, **({"mass": pulley} if pulley else {"static": True}))
    joints = [rope("light", "heavy", over=["p"], name="line", **keys), *[pinned("p")] * bool(pulley)]
    return world(
        top,
        ball("light", 0.03, (-0.1, -9, 0), mass=light),
        ball("heavy", 0.03, (0.1, -1, 0), mass=heavy),
        joints=joints,
    )


@pytest.mark.parametrize(("pulley", "heavy", "light"), [(0, 3, 2), (2, 3, 2), (1e-3, 30, 20), (50, 0.2, 0.1)])
def test_atwoods_machine(pulley, heavy, light):
    made, a = atwood(pulley, heavy, light), (heavy - light) * G / (heavy + light + pulley / 2)
    assert drift(made, 1.5) < 1e-4 * heavy
    assert made["light"].velocity[1] == approx(1.5 * a, rel=1e-4) == -made["heavy"].velocity[1]
    assert made.joint("line").tensions == approx([light * (G + a), heavy * (G - a)][: 1 + bool(pulley)], rel=1e-3)
    assert made.joint("line").length == approx(10 + 0.1 * math.pi)


def test_a_block_and_tackle_lifts_four_times_the_effort():
    plane = dict(radius=0.1, height=0.02)
    bodies = [
        *(wheel(f"low {i}", position=(0.4 * i, -4, 0), mass=0.01, **plane) for i in range(2)),
        *(wheel(f"high {i}", position=(0.4 * i + 0.2, 0, 0), static=True, **plane) for i in range(2)),
        box("load", (0.6, 0.1, 0.1), (0.2, -4.3, 0), mass=8),
        ball("effort", 0.03, (0.7, -1, 0), mass=3),
    ]
    over = [each for i in range(2) for each in ({"pulley": f"low {i}", "clockwise": False}, f"high {i}")]
    joints = [
        rope("world", "effort", anchor_a=(-0.1, 0, 0), over=over),
        dict(kind="slider", a="world", b="load", axis=(0, 1, 0)),
    ]
    joints += [dict(kind="hinge", a="load", b=f"low {i}", axis=(0, 0, 1)) for i in range(2)]
    made = after(1, *bodies, joints=joints)
    assert made["load"].velocity[1] == approx(G * (12 - 8.02) / (48 + 8.02 + 0.005 * (1 + 9)), rel=1e-3)


def test_a_pulley_rides_a_rope_with_both_ends_fixed():
    line = rope("world", "world", anchor_a=(-1, 0, 0), anchor_b=(1, 0, 0), over=[{"pulley": "p", "clockwise": False}])
    made = world(wheel("p", 0.05, (0.5, -1, 0)), joints=[line])
    assert drift(made, 5) < 5e-3
    assert watch(made, 3, lambda: made["p"].position[0]).min() == approx(-0.5, abs=2e-3)


def test_a_beam_hangs_from_both_ends_of_one_rope():
    line = rope("beam", "beam", anchor_a=(-1, 0, 0), anchor_b=(1, 0, 0), over=["p"])
    made = after(1, wheel("p", 1e-3, static=True), box("beam", (2, 0.1, 0.1), (0, -1, 0), mass=4), joints=[line])
    assert made.joints[0].tensions == approx([4 * G / math.sqrt(2)], rel=1e-3)


def test_a_yo_yo_unwinds():
    made = after(
        1, wheel("y", 0.05, (0.05, -0.5, 0)), joints=[rope("world", "y", over=[{"pulley": "y", "clockwise": False}])]
    )
    assert made["y"].velocity[1] == approx(-2 * G / 3, rel=1e-5)


def test_a_bucket_turns_a_windlass():
    joints = [pinned("drum"), rope("drum", "bucket", over=["drum"])]
    made = after(2, wheel("drum", 0.2, mass=6), ball("bucket", 0.05, (0.2, -1, 0), mass=2), joints=joints)
    assert made["bucket"].velocity[1] == approx(-2 * G * 2 / 5, rel=1e-5)


def test_a_peg_catches_a_pendulum_which_rises_as_high_and_lets_it_go_again():
    start = (-math.sin(1), -math.cos(1), 0)
    over = [{"pulley": "peg", "clockwise": False}]
    made = world(
        wheel("peg", 0.01, (0.01, -0.4, 0), static=True), ball("b", 0.01, start), joints=[rope("world", "b", over=over)]
    )
    path = watch(made, 4, lambda: made["b"].position)
    assert path[path[:, 0] > 0, 1].max() == approx(start[1], abs=1e-3) and path[:, 0].max() < 0.61
    assert path[90:, 0].min() == approx(start[0], abs=1e-3)


def test_a_slack_rope_snaps_taut_and_keeps_momentum():
    bodies = ball("a", 0.1, velocity=(-3, 0, 0), mass=1), ball("b", 0.1, (1, 0, 0), mass=2)
    made = world(*bodies, joints=[rope("a", "b", length=2)], gravity=False)
    assert drift(made, 1) < 1e-9
    assert made["b"].velocity == approx((-1, 0, 0)) and made.energy.impact == approx(3)
    assert made.joints[0].length == approx(2)


def test_a_ropes_sides_collide_unless_it_says_otherwise():
    for keys, ends in (({}, 0.5), ({"collide": False}, 0)):
        bodies = ball("a", 0.1, velocity=(1, 0, 0)), ball("b", 0.1, (1, 0, 0))
        assert after(1.5, *bodies, joints=[rope("a", "b", **keys)], gravity=False)["b"].velocity[0] == approx(
            ends, abs=1e-6
        )


def test_a_swing_out_of_a_pulleys_plane_keeps_its_energy():
    made = atwood(heavy=2.05)
    made["heavy"].velocity = (0.5, 0, 2)
    assert drift(made, 3) < 2e-3 and made.energy.impact < 2e-3


@pytest.mark.parametrize("kind", ["rope", "distance"])
def test_a_winch_does_the_work_of_lifting(kind):
    made = world(
        ball("b", 0.05, (0, -3, 0), mass=2), joints=[dict(kind=kind, a="world", b="b", length="=3 - t^2/4")], sleep=True
    )
    assert drift(made, 2) < 1e-6
    assert made["b"].position[1] == approx(-2) and made["b"].forces["joint"][1] == approx(2 * (G + 0.5))
    assert made.energy.put_in == approx(2 * G + 1)


def test_a_length_that_stops_being_a_number_is_reported_and_held():
    made = after(2, ball("b", 0.05, (0, -2, 0)), joints=[rope("world", "b", name="line", length="=1 + sqrt(1 - t)")])
    assert [(w.kind, "'line'" in w.problem) for w in made.warnings] == [("formula", True)]
    assert made.joint("line").description.length == approx(1, abs=0.1) and not made.frozen


@pytest.mark.parametrize("pulley", [0, 2])
def test_a_rope_is_saved_rewound_and_edited_in_mid_run(pulley, tmp_path):
    (made := atwood(pulley)).step(40)
    moment = made.snapshot()
    made.step(20)
    first = bits(made)
    made.restore(moment)
    made.step(20)
    assert bits(made) == first and resumed(made, tmp_path, 0.5) < 1e-6
    made["p"].set(name="q", **({"static": True} if pulley else {"label": "top"}))
    made.step(10)
    assert made.joint("line").length == approx(10 + 0.1 * math.pi) and made["heavy"].acceleration[1] == approx(-G / 5)
    made["q"].remove()
    made.step()
    assert made["heavy"].acceleration[1] == approx(-G) and not made.joint("line").description.over


def test_a_pulley_must_be_a_cylinder_that_exists():
    for over, message in ((["a"], "must be a cylinder"), (["nothing"], "nothing is named")):
        with pytest.raises(physics.SceneError, match=rf"over\[0\].*{message}"):
            world(ball("a", 0.1), ball("b", 0.1, (1, 0, 0)), joints=[rope("a", "b", over=over)])
