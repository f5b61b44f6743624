"""Things land as they are meant to, stay on their supports, and take numbers as a teacher types them."""

import math

import numpy as np
import pytest
from pytest import approx

import physics
from app.features.editor.dialogs import TEMPLATES
from app.features.editor.editing import Editing
from app.features.editor.fields import read_number
from app.features.editor.figures import added, convex_pieces, polygon
from app.features.editor.grouping import grouped
from app.features.editor.operations import placed
from app.features.editor.ramps import angle_of, with_angle
from app.features.editor.resting import reshape
from app.features.editor.slidable import NewSliders, Slid
from app.model.lab import Lab
from physics.core.vectors import Vec3
from physics.scene.edits import SetBody
from physics.scene.files.reader import open_scene
from tests.scenery import G, ball, box, floor, scene


def editing_of(description):
    lab = Lab(physics.World(description), "")
    editing = Editing(lab.run, lab.playback, lab.edits, lab.workspace, lab.selection)
    editing.begin()
    return editing


def template(name):
    return open_scene(name, "templates").scene()


def ramp(**keys):
    return dict(name="ramp", shape="ramp", size=(4, 2, 3), position=(0, 1, 0), static=True) | keys


def slides_at(description, name, degrees, friction):
    """From its very first step, with no drop and no tumble."""
    made = physics.World(description)
    made.step(12)
    gain = G * (math.sin(math.radians(degrees)) - friction * math.cos(math.radians(degrees)))
    return (
        np.linalg.norm(made[name].velocity) == approx(0.2 * gain, rel=2e-3) and np.linalg.norm(made[name].spin) < 1e-2
    )


@pytest.mark.parametrize("turn", [0, 40, 180])
@pytest.mark.parametrize("keys", [dict(shape="box"), dict(shape="pyramid"), dict(shape="cylinder", height=0.4)])
def test_in_3d_a_block_that_is_put_on_a_slope_lies_flat_on_it(turn, keys):
    editing = editing_of(scene(floor(), ramp(rotation=(0, turn, 0)), combine="stated"))
    hit = editing.run.view.pick(Vec3(0.1, 9, 0.1), Vec3(0, -9, 0))
    editing.make(placed(editing.run.view, "bodies", keys | dict(name="b", friction=0.1), hit, 0.1))
    assert slides_at(editing.workspace.scene, "b 1", math.degrees(math.atan(0.5)), 0.1)


@pytest.mark.parametrize(("height", "lands"), [(0.4, True), (1.0, True), (1.3, True), (2.0, False)])
def test_from_the_side_a_block_lands_if_it_is_in_a_ramp_or_near_it(height, lands):
    editing = editing_of(scene(floor(), ramp(), combine="stated"))
    keys = dict(shape="box", size=(0.6, 0.4, 0.4), position=(0, height, 0), friction=0)
    editing.make(*added(editing.run.view, "b", keys, 0.15))
    assert slides_at(editing.workspace.scene, "b 1", math.degrees(math.atan(0.5)), 0) == lands


def test_growing_a_body_keeps_it_on_its_support_and_its_riders_on_it():
    editing = editing_of(scene(floor(), box("table", (2, 1, 1), (0, 0.5, 0)), ball("b", 0.2, (0.5, 1.2, 0))))
    reshape(editing, SetBody("table", {"size": (2, 3, 1)}))
    reshape(editing, SetBody("b", {"radius": 0.5}))
    assert [editing.run.world[name].position[1] for name in ("table", "b")] == approx([1.5, 3.5])
    editing = editing_of(template("incline"))
    reshape(editing, SetBody("block", {"size": (1, 0.9, 0.4)}))
    assert slides_at(editing.workspace.scene, "block", 30, 0.2)


@pytest.mark.parametrize("turn", [0, 180])
def test_a_ramps_angle_carries_its_block_as_a_number_and_as_a_slider(turn):
    editing = editing_of(scene(floor(), ramp(rotation=(0, turn, 0)), combine="stated"))
    editing.make(
        *added(editing.run.view, "b", dict(shape="box", size=(0.4, 0.4, 0.4), position=(0, 1, 0), friction=0.1), 0.1)
    )
    reshape(editing, *with_angle(editing.run.view, "ramp", 35.0))
    assert angle_of(editing.run.world["ramp"].description) == 35 and slides_at(editing.workspace.scene, "b 1", 35, 0.1)
    sliders = NewSliders(editing.programme, "ramp")
    formula = sliders.named(Slid("angle", 35.0, "°", 0.1, 89.9))
    assert reshape(editing, *sliders.edits, *with_angle(editing.run.view, "ramp", formula)), editing.refusal
    assert angle_of(editing.run.world["ramp"].description).formula == "=θ"
    for degrees in (15, 35, 60):
        slid = editing.workspace.scene.slid({"θ": degrees})
        assert slides_at(slid, "b 1", degrees, 0.1) and slid.bodies[1].position[1] == approx(slid.bodies[1].size[1] / 2)


def test_a_size_that_is_made_a_slider_keeps_its_body_on_the_floor():
    editing = editing_of(scene(floor(), ball("b", 0.2, (0, 0.2, 0))))
    sliders = NewSliders(editing.programme, "b")
    changes = sliders.named({"radius": Slid("radius", 0.2, "m", 1e-6, 1e12)})
    assert reshape(editing, *sliders.edits, SetBody("b", changes))
    assert physics.World(editing.workspace.scene.slid({"r": 0.5}))["b"].position == approx((0, 0.5, 0))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2*3", 6),
        ("1/4", 0.25),
        ("2 × sin(30)", approx(1)),
        ("25 cm", 0.25),
        ("2*m1", "=2*m1"),
        ("=g", "=g"),
        ("2 kg", "2 kg"),
    ],
)
def test_a_field_takes_arithmetic(text, value):
    assert read_number(text, "m") == value


def test_a_concave_polygon_is_cut_into_few_convex_pieces_and_a_crossed_one_is_refused():
    corners = np.array([(0, 0, 0), (3, 0, 0), (3, 2, 0), (2, 2, 0), (2, 1, 0), (1, 1, 0), (1, 2, 0), (0, 2, 0)], float)
    assert len(convex_pieces(corners)) <= 4
    for way in (1, -1):
        made = physics.World({"bodies": [polygon(corners[::way]) | {"name": "cup", "density": 1}]})
        assert made["cup"].mass == approx(5 * 1.0) and made.raycast((1.5, 5, 0), (0, -1, 0)).distance == approx(4)
    with pytest.raises(physics.SceneError, match="don't cross"):
        polygon(corners[[0, 2, 1, 7]])


def test_grouping_keeps_mass_place_momentum_joints_and_forces():
    bodies = (
        box("a", (1, 0.2, 0.2), (0, 0, 0), rotation=(0, 0, 30), velocity=(3, 0, 0)),
        ball("b", 0.2, (1, 1, 0), mass=2),
    )
    joints = [
        dict(kind="weld", a="a", b="b"),
        dict(name="pin", kind="hinge", a="b", b="c", axis=(1, 0, 0), anchor_a=(0, 0.5, 0)),
    ]
    editing = editing_of(
        scene(*bodies, ball("c", 0.1, (1, 2, 0)), joints=joints) | {"forces": [dict(body="b", force=(0, 1, 0))]}
    )
    assert editing.make(*grouped(editing.run.view, editing.programme, ["a", "b"])), editing.refusal
    made = editing.run.world
    assert [each.name for each in made.bodies] == ["a", "c"] and [each.name for each in made.joints] == ["pin"]
    assert [made["a"].mass, *made["a"].centre_of_mass, *made["a"].velocity] == approx(
        [3, 2 / 3, 2 / 3, 0, 1, 0, 0], abs=1e-5
    )
    assert made.joint("pin").anchors == approx(np.array([(1, 1.5, 0)] * 2), abs=1e-5)
    made.step()
    assert next(each.point for each in made["a"].free_body if each.kind == "applied") == approx((1, 1, 0), abs=0.03)


def test_each_template_gives_its_textbook_answer():
    made = {name: physics.World(template(name)) for name in TEMPLATES}
    start = made["track"].energy.mechanical
    for each in made.values():
        each.step(60 + 60 * (each is made["collision"]))
        assert not each.warnings
    assert slides_at(template("incline"), "block", 30, 0.2) and made["pulley"]["left"].velocity[1] == approx(G / 5)
    assert made["pendulum"].joint("rod").length == approx(3, abs=1e-4)
    assert [each.velocity[0] for each in made["collision"].bodies[1:]] == approx([2 / 3, 8 / 3], rel=1e-4)
    assert made["orbit"]["planet"].position == approx((2 * math.cos(1), 2 * math.sin(1), 0), abs=1e-4)
    assert made["track"].energy.mechanical == approx(start, rel=2e-3) and made["track"]["ball"].position[0] > -1


def test_a_ball_lands_on_a_tracks_curve_and_not_on_its_tangent():
    editing = editing_of(template("track"))
    editing.make(
        *added(editing.run.view, "b", dict(shape="sphere", radius=0.2, position=(2.5, 3.2, 0), friction=0), 0.15)
    )
    made = editing.run.world
    start = made.energy.mechanical
    made.step(30)
    assert made.energy.mechanical == approx(start, rel=5e-4) and made["b 1"].position[0] < 2.3
