"""Joints that form no loop are solved at once."""

import random

import numpy as np
import pytest
from pytest import approx

from tests.scenery import G, bits, box, drift, moving, world


def mobile(seed, count=12, hung=True, **keys):
    """Boxes of 0.1 to 100 kg, each jointed to an earlier one, from either side. They don't collide."""
    rng, bodies, joints = random.Random(seed), [], []
    for i in range(count):
        at, spin = ([rng.uniform(-2, 2) for _ in "xyz"] for _ in range(2))
        bodies.append(box(f"b{i}", (0.5, 0.7, 0.9), at, mass=10 ** rng.uniform(-1, 2), spin=spin))
        if i or hung:
            kind = rng.choice(["ball", "hinge", "weld", "slider", "distance"])
            a, b = (f"b{rng.randrange(i)}", f"b{i}")[:: rng.choice((1, -1))] if i else ("world", "b0")
            joints.append(dict(kind=kind, a=a, b=b))
    return world(*bodies, joints=joints, collision=False, **keys)


def string(count=10, last=(), more=(), **keys):
    """Beads of 1 kg, hanging straight down. `last` has the lowest joint's keys."""
    beads = [box(f"b{i}", (0.2, 0.2, 0.2), (0, -1 - i, 0), mass=1) for i in range(count)]
    joints = [
        dict(kind="hinge", axis=(0, 0, 1), a=f"b{i - 1}" if i else "world", b=f"b{i}", anchor_b=(0, 0.5, 0))
        for i in range(count)
    ]
    return world(*beads, joints=[*joints[:-1], joints[-1] | dict(last), *more], **keys)


def after_each_tree(made):
    """What the next pass found left to do, in m/s."""
    events = [event for event in made.trace_step() if event.kind in ("SolvedDirectly", "PassEnded")]
    return [then.as_dict()["residual"] for event, then in zip(events, events[1:]) if "no loop" in event.text]


@pytest.mark.parametrize("seed", range(6))
def test_any_tree_leaves_nothing_for_the_next_pass(seed):
    left = after_each_tree(mobile(seed, hung=seed % 2))
    assert left and max(left) < 1e-8


def test_each_joint_bears_the_weight_below_it_from_the_first_step():
    (made := string(40)).step()
    assert [joint.force[1] for joint in made.joints] == approx([G * (40 - i) for i in range(40)], rel=1e-7)


def test_a_tree_adrift_keeps_its_momentum_and_its_energy():
    (made := mobile(7, hung=False, gravity=False)).step()
    assert drift(made, 1) < 0.002 * made.energy.total
    assert sum(each.mass * np.array(each.velocity) for each in moving(made)) == approx((0, 0, 0), abs=1e-9)


@pytest.mark.parametrize(
    "keys",
    [
        dict(count=7),
        dict(more=[dict(kind="ball", a="world", b="b9")]),
        dict(more=[dict(kind="distance", a="b2", b="b6")]),
        dict(last=dict(limits=(-10, 10))),
        dict(last=dict(spring=dict(stiffness=5))),
        dict(iterations=4),
    ],
)
def test_few_joints_loops_limits_springs_and_fixed_passes_are_left_to_the_passes(keys):
    assert after_each_tree(string()) and not after_each_tree(string(**keys))


def test_a_joint_that_breaks_frees_what_is_below_it_in_the_same_solve():
    (made := string(last=dict(breaks_at=5))).step(6)
    assert made["b9"].velocity[1] == approx(-0.1 * G) and made.joints[0].force[1] == approx(9 * G, rel=2e-3)


def test_tracing_a_tree_changes_no_bit():
    straight, traced = mobile(3), mobile(3)
    straight.step(3), traced.step(), traced.trace_step(), traced.step()
    assert bits(straight) == bits(traced)


def test_idle_lanes_give_a_block_no_rows_for_limits():
    (made := string(9)).step()
    blocks = made._state.storage["solver.joint_blocks"][:3]
    assert set(blocks["rows"]["count"]) == {5}
