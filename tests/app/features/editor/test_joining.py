"""Tools that join and push."""

from functools import partial

import numpy as np
import pytest
from pytest import approx

import physics
from app.features.editor.drawing import THINGS
from app.features.editor.editing import Item
from app.features.editor.linking import JOINTS
from app.features.editor.operations import Held
from physics import Hit
from physics.core.vectors import Vec3
from tests.app.showing import show
from tests.scenery import G, ball, floor, wheel, world


@pytest.fixture
def editor(studio):
    yield studio.screen.features.editor
    studio.screen.features.editor.editing.open = False


def use(editor, tool, *clicks):
    editor.editing.begin()
    editor.take(tool)
    for name, point in clicks:
        hit = Hit(name, 1.0, np.array(point, float), np.array([0.0, 1.0, 0.0]), 0.0)
        editor.use(partial(editor.tool.click, hit))
    assert not editor.placing and not editor.editing.refusal


@pytest.mark.parametrize("order", [1, -1])
def test_three_clicks_make_an_atwood_machine(studio, editor, order):
    weights = ball("a", 0.1, (-0.3, 1, 0)), ball("b", 0.1, (0.3, 1, 0), mass=3)
    lab = show(studio, world(wheel("pulley", 0.3, (0, 3, 0), static=True), *weights))
    use(editor, "rope", *[("a", (-0.3, 1.1, 0)), ("pulley", (0, 3, 0)), ("b", (0.3, 1.1, 0))][::order])
    lab.run.world.step(30)
    assert lab.run.world["a"].velocity == approx((0, G / 4, 0), abs=1e-4)


def test_every_tool_makes_something_that_has_a_form_and_can_be_scaled_copied_and_run(studio, editor):
    lab = show(studio, world(floor()))
    for i, tool in enumerate(sorted(THINGS.keys() - {"mesh", "player", "polygon"})):
        use(editor, tool, ("floor", (9 * i, 0, 0)))
        studio.frame()
        assert editor.editing.make(*Held.of(lab.run.view, [f"{tool} 1"]).scaled(Vec3(2.0, 1.5, 1.0))) == (
            tool not in ("light", "camera")
        )
    for tool in (*JOINTS, "force"):
        place = lab.run.world["hoop 1"].position
        use(editor, tool, *[("hoop 1", place), ("world", place + 1)][: 1 + (tool != "force")])
        studio.frame()
        editor.editing.turn(True)
    editor.editing.choose(Item("thing", "parts 1"))
    editor.editing.duplicate()
    lab.run.world.step(5)
    assert "parts 2" in lab.run.world and not lab.messages.problem


@pytest.mark.parametrize("name", ["block-and-tackle", "rocket", "resonance", "skate-park", "solar-system"])
def test_showing_the_forms_changes_nothing(studio, editor, name):
    lab = show(studio, physics.load(name))
    editor.editing.begin()
    things = [Item("thing", each.name) for each in lab.run.world.bodies]
    for items in [[], *([item] for item in things + [Item("joint", name) for name in lab.run.view.joint_names])]:
        editor.editing.choose(*items)
        studio.frame()
    assert not lab.guard.unsaved and not editor.editing.refusal
