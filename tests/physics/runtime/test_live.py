import pytest

import physics
from physics.scene import edits, limits
from tests.scenery import ball, bits, floor, scene


def full():
    bodies = floor(), ball("a", 0.5, (3, 2, 0)), ball("b", 0.5, (5, 2, 0))
    return physics.World(scene(*bodies, joints=[dict(kind="distance", a="a", b="b")]) | {"player": {}})


@pytest.mark.parametrize(
    ("add", "make_room", "words"),
    [
        (edits.AddBody(ball("c", 0.5)), edits.RemoveBody("a"), "has 3 bodies.*the limit; remove one"),
        (edits.AddBody({"name": "lamp"}, "lights"), edits.RemoveBody("a"), "has 3 bodies, lights"),
        (edits.AddJoint(dict(kind="ball", a="world", b="a")), edits.RemoveJoint("joint 1"), "has 1 joints.*the limit"),
    ],
)
def test_a_full_world_refuses_more_and_stays_whole_until_room_is_made(add, make_room, words, monkeypatch):
    monkeypatch.setattr(limits, "MOST_BODIES", 3)
    monkeypatch.setattr(limits, "MOST_JOINTS", 1)
    made, untouched = full(), full()
    with pytest.raises(physics.SceneError, match=words):
        made.apply(add)
    made.step(40)
    untouched.step(40)
    assert bits(made) == bits(untouched) and made.energy == untouched.energy
    made.apply(make_room)
    made.apply(add)
    with pytest.raises(physics.SceneError, match=words):
        made.apply(add)
