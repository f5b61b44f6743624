import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.history import History
from physics.analysis.photogate import Photogate, passages
from physics.analysis.quantities import QUANTITIES, Probe
from physics.analysis.timeline import Timeline
from physics.scene.edits import RemoveBody, SetBody
from tests.scenery import G, after, ball, box, floor, world


def stepped(made, steps):
    timeline = Timeline(made)
    for _ in range(steps):
        timeline.step()
    return timeline, History(timeline)


def test_every_quantity_can_be_read():
    made = physics.load("test-lab")
    made.step(30)
    subjects = {"body": "door", "joint": "door hinge", "system": "", "force": "door"}
    assert all(
        math.isfinite(Probe(name, subjects[entry.owner], "weight" * (entry.owner == "force")).check(made).read(made))
        for name, entry in QUANTITIES.items()
    )


def test_a_reading_asked_for_late_covers_the_past_and_follows_a_branch():
    (timeline, history), height = stepped(world(ball("b", 0.1)), 90), Probe("y", "b")
    timeline.seek(30)
    times, values = history.series(height)
    assert times == approx(np.arange(91) / 60) and values == approx(-G * times**2 / 2) and timeline.world.steps == 30
    timeline.apply(SetBody("b", {"position": (0, 5, 0), "velocity": (0, 0, 0), "gravity": False}))
    history.branch()
    for _ in range(2):
        timeline.step()
        history.observe()
    timeline.apply(RemoveBody("b"))
    history.branch()
    assert history.series(height)[1][29:] == approx([values[29], 5, 5, math.nan], nan_ok=True)


@pytest.mark.parametrize("speed", [0.7, 3, 90])
@pytest.mark.parametrize("flag", [box("b", (0.2, 0.5, 0.5)), ball("b", 0.1)])
def test_a_photogate_times_a_passage_to_far_less_than_a_step(flag, speed):
    _, history = stepped(
        world(floor(position=(0, -0.4, 0)), flag | dict(velocity=(speed, 0, 0)), gravity=False, collision=False), 150
    )
    (passage,) = passages(history.frames(Photogate((1, 0, -1), (1, 0, 1)))[1])
    assert passage == ("b", approx(0.9 / speed, rel=1e-6), approx(0.2 / speed, rel=1e-5))


def test_a_plane_joint_keeps_a_body_in_two_dimensions():
    tossed = box("b", (1, 0.3, 0.5), (0, 2, 1), velocity=(2, 0, 3), spin=(4, 5, 6))
    made = after(0.3, floor(), tossed, joints=[dict(kind="plane", a="world", b="b")])
    assert (*made["b"].position, *made["b"].spin) == approx((0.6, 2 - G * 0.045, 1, 0, 0, 6), abs=1e-5)
    made.add_body(**ball("shot", 0.2, (0.9, 1.2, 0), velocity=(0, 0, 9), mass=5))
    made.step(120)
    assert (made["b"].position[2], *made["b"].orientation[1:3]) == approx((1, 0, 0), abs=1e-4)


def test_a_run_comes_back_as_arrays():
    run = world(floor(), ball("b", 0.1, (0, 9, 0), velocity=(2, 0, 0))).run(1, every=6)
    assert run.time == approx(np.arange(11) / 10) and list(run.bodies) == ["b"]
    assert run.bodies["b"].position[:, 0] == approx(2 * run.time) and run.bodies["b"].velocity[:, 1] == approx(
        -G * run.time
    )
