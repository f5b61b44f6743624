"""Timed events, and the length of a step."""

import numpy as np
import pytest
from pytest import approx

import physics
from tests.scenery import G, after, ball, box, resumed, world

CARTS = (
    box("a", (0.2, 0.1, 0.1), (-0.1, 0, 0), velocity=(1, 0, 0)),
    box("b", (0.2, 0.1, 0.1), (0.1, 0, 0), mass=3, velocity=(1, 0, 0)),
)


@pytest.mark.parametrize("at", [0, 0.5, 0.5071])
def test_an_explosion_comes_at_its_exact_time(at, tmp_path):
    events = [dict(at=at, remove="catch"), dict(at=at, impulse=(2.4, 0, 0), body="b", against="a")]
    made = after(0.25, *CARTS, joints=[dict(kind="weld", name="catch", a="a", b="b")], events=events, gravity=False)
    assert resumed(made, tmp_path, 1) < 1e-8
    made.step(45)
    assert made["b"].position[0] == approx(1.1 + 0.8 * (1 - at)) and made.momentum[0] == approx(4)
    assert made.energy.total == approx(2) and made.time == 1


def test_an_event_sets_keys_as_the_command_line_does():
    changes = {"gravity": "false", "B.1.velocity.x": "=2*v", "push.force.z": 1}
    sliders, forces = [dict(name="v", min=0, max=9, value=3)], [dict(body="B.1", name="push")]
    made = after(1, ball("B.1", 0.1), events=[dict(at=0.51, set=changes)], sliders=sliders, forces=forces)
    assert made["B.1"].velocity == approx((6, -0.51 * G, 0.49))


def test_a_removed_body_is_rewound_and_leaves_a_gap_in_a_run():
    made = world(*CARTS, events=[dict(at=0.11, remove="b"), dict(at=0.2, impulse=(1, 0, 0), body="b")])
    start, run = made.snapshot(), made.run(0.3)
    assert (
        "b" not in made
        and np.isnan(run.bodies["b"].position[7:]).all()
        and not np.isnan(run.bodies["a"].position).any()
    )
    made.restore(start)
    made.step(6)
    assert any(event.text == "At 0.11 s, an event of the scene removes b." for event in made.trace_step())


def test_an_event_that_cant_be_made_is_a_warning():
    made = after(0.2, *CARTS, events=[dict(at=0, set={"b.static": True}), dict(at=0.1, impulse=(1, 0, 0), body="b")])
    assert [each.kind for each in made.warnings] == ["event"]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (dict(remove="c"), "nothing is named 'c'"),
        (dict(set={"a.mass": -1}), "greater than 0"),
        (dict(set={"a.mas": 1}), "did you mean 'mass'"),
        (dict(set={"gravty": 1}), "did you mean 'gravity'"),
        (dict(impulse=(1, 0, 0)), "name the body"),
        (dict(), "one of remove, set and impulse"),
    ],
)
def test_a_wrong_event_is_refused(event, message):
    with pytest.raises(physics.SceneError, match=message):
        world(*CARTS, events=[dict(at=1) | event])


@pytest.mark.parametrize("time_step", [1e-4, 0.1, 2])
def test_time_follows_the_step(time_step):
    lift = box("lift", (1, 1, 1), (9, 0, 0), path=dict(waypoints=[dict(at=100, position=(9, 100, 0))]))
    run = (made := world(ball("b", 0.1), lift, time_step=time_step)).run(10 * time_step)
    assert run.time == approx(np.arange(11) * time_step) and made["b"].position[1] == approx(-G * made.time**2 / 2)
    assert made["b"].forces["weight"][1] == approx(-G) == made["b"].acceleration[1]
    made.set(time_step=time_step / 2)
    made.step(4)
    assert made.time == approx(12 * time_step) == made["lift"].position[1]
