"""The lab says when its numbers can't be trusted."""

import numpy as np
import pytest
from pytest import approx

import physics
from tests.scenery import after, ball, box, floor, scene, watch, world

PRESS = box("press", (3, 1, 3), (0, 1.6, 0), path=dict(waypoints=[dict(at=2, position=(0, 0.8, 0))]))


def short_rod():
    joints = [dict(kind="distance", a="world", b="b", anchor_a=(x, 0, 0), length=1) for x in (-2, 2)]
    return world(ball("b", 0.1), ball("bystander", 0.1, (0, 0, 9)), joints=joints, sleep=True)


def test_a_crushed_body_is_named_with_the_time_and_a_remedy(caplog):
    (warning, *_) = after(1, floor(), box("crate", (1, 1, 1), (0, 0.5, 0)), PRESS).warnings
    assert (warning.kind, warning.bodies) == ("unsolved", ("crate",)) and 0.25 < warning.time < 0.4
    assert "crushed" in warning.remedy and caplog.messages[0] == str(warning) and "'crate'" in str(warning)


def test_a_joint_that_stays_open_is_told_once_and_a_replay_does_not_log_it_again(caplog):
    made = short_rod()
    start = made.snapshot()
    made.step(180)
    (warning,) = [each for each in made.warnings if each.kind == "open joint"]
    assert warning.bodies == ("world", "b") and "stays open" in warning.problem and warning.time < 1.5
    told, found = list(caplog.messages), made.warnings
    made.restore(start)
    assert not made.warnings
    made.step(180)
    assert made.warnings == found and caplog.messages == told


def test_energy_from_no_source_is_reported_and_shows_in_the_total():
    made = world(floor(), box("b", (1, 1, 1), (0, 0.1, 0)), correction="baumgarte")
    start = made.energy.total
    made.step(30)
    (warning,) = made.warnings
    assert warning.kind == "energy" and "gained" in warning.problem and "`correction`" in warning.remedy
    assert made.energy.total > start + 10 and made.energy.impact >= 0


def test_lifting_what_was_placed_in_the_floor_counts_as_work_put_in():
    made = after(1, floor(), box("b", (1, 1, 1), (0, 0.1, 0)))
    assert not made.warnings and made.energy.put_in == approx(0.4 * 9.81, rel=1e-3)


@pytest.mark.parametrize("name", ["ragdoll", "cradle", "test-lab", "double-pendulum", "bounce", "bridge"])
def test_no_loss_ever_shrinks(name):
    made = physics.load(name)
    losses = watch(made, 3, lambda: made.energy[-3:])
    assert losses.min() >= 0 and np.diff(losses, axis=0).min() >= 0 and not made.warnings


def test_bodies_piled_on_one_spot_are_refused_or_frozen_by_name():
    heap = ball("b", 0.5, repeat=dict(count=1000, step=(0, 0, 0)))
    with pytest.raises(physics.SceneError, match=r"'b \d+' and at least .* overlap"):
        physics.World(scene(heap))
    made = world(*(ball(f"b{i}", 0.5, (2 * i, 0, 0), velocity=(-120 * i, 0, 0)) for i in range(600)), gravity=False)
    made.step()
    assert made.frozen and all("overlap" in reason for reason in made.frozen.values())
