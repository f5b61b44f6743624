from dataclasses import dataclass

import pytest

import physics
from physics.api.view import View
from physics.scene import edits
from physics.scene.contents import contents_of
from physics.scene.revise import revise
from tests.scenery import ball, box, floor, ship, world


@dataclass(frozen=True)
class Weigh(edits.Edit):
    """A kind of edit that the engine has never heard of."""

    name: str
    factor: float

    def make(self, target):
        edits.SetBody(self.name, {"mass": target.thing(self.name).mass * self.factor}).make(target)


def start():
    bodies = floor(), ball("a", 0.5, (0, 2, 0), mass=2), box("b", (1, 1, 1), (3, 2, 0)), ship("ship", size=(1, 1, 1))
    return world(*bodies, joints=[dict(kind="hinge", a="a", b="b", name="link", limits=(-10, 10))])


def resolved(made):
    scene = View(made).describe()
    return scene.world.model_dump(), [[entry.spec.model_dump() for entry in part] for part in contents_of(scene)]


@pytest.mark.parametrize(
    "edit",
    [
        edits.SetWorld({"air": True}),
        edits.AddBody(ball("c", 1, (9, 9, 9))),
        edits.AddBody({"name": "lamp"}, "lights"),
        edits.SetBody("a", {"shape": "box", "name": "crate", "mass": None}),
        edits.SetSpace("ship", {"magnetism": False}),
        edits.RemoveBody("b"),
        edits.AddJoint(dict(kind="distance", a="world", b="a")),
        edits.SetJoint("link", {"kind": "ball"}),
        edits.RemoveJoint("link"),
        Weigh("a", 3),
    ],
    ids=lambda edit: type(edit).__name__,
)
def test_an_edit_means_the_same_to_a_running_world_and_to_its_description(edit):
    running = start()
    described = physics.World(revise(running.scene, edit))
    running.apply(edit)
    assert resolved(running) == resolved(described) != resolved(start())


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (edits.SetBody("a", {"size": (1, 1, 1)}), "a sphere has no size"),
        (edits.SetSpace("a", {"magnetism": False}), "'a' has no interior"),
        (edits.SetJoint("link", {"length": 2}), "a hinge joint has no length"),
        (Weigh("a", -1), "mass: should be greater than 0"),
    ],
)
def test_both_refuse_a_bad_edit_in_the_same_words(edit, words):
    made = start()
    for attempt in (made.apply, lambda edit: revise(made.scene, edit)):
        with pytest.raises(physics.SceneError, match=words):
            attempt(edit)


def test_each_refuses_what_only_the_other_can_do():
    made = start()
    with pytest.raises(physics.SceneError, match="press Play first"):
        revise(made.scene, edits.ApplyImpulse("a", (1, 0, 0)))
    with pytest.raises(physics.SceneError, match="belongs to the starting scene"):
        made.apply(edits.SetScene({"title": "New"}))
