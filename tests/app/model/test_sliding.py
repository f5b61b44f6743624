"""Sliders, and what a reset keeps."""

import physics
from app.model.lab import Lab
from physics.scene.edits import SetWorld
from tests.scenery import ball, scene

SLIDERS = [dict(name="k", min=0, max=3, value=1)]


def test_a_slider_starts_the_scene_again_and_outlasts_a_reset_without_changing_the_file():
    lab = Lab(physics.World(scene(ball("b", 0.1, mass="=2*k"), sliders=SLIDERS, gravity_scale="=k")), "")
    lab.edits.apply(SetWorld({"air": True}))
    lab.playback.step()
    lab.workspace.slide({"k": 2})
    lab.workspace.reset()
    made = lab.run.world
    assert (made.steps, made["b"].mass, made.settings.gravity_scale, made.settings.air) == (0, 4, 2, True)
    assert not lab.guard.unsaved
    lab.workspace.slide({"k": 0})
    assert "mass" in lab.messages.problem and lab.run.world is made


def test_a_reset_undoes_what_an_event_has_switched():
    lab = Lab(physics.World(scene(ball("b", 0.1), events=[dict(at=0, set={"gravity": False})])), "")
    lab.playback.step()
    assert not lab.run.world.settings.gravity
    lab.workspace.reset()
    assert lab.run.world.settings.gravity
