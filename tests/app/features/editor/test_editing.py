"""The editor's model, with no window."""

import random
from contextlib import suppress

import numpy as np
import pytest
from pytest import approx

import physics
from app.features.editor import recovery
from app.features.editor.caretaker import Caretaker
from app.features.editor.editing import Editing, Item
from app.features.editor.filing import Filing
from app.features.editor.joining import joined
from app.features.editor.operations import Held, placed
from app.model.lab import Lab
from app.model.preferences import Preferences
from physics import Hit
from physics.core.frames import Frame
from physics.core.vectors import Vec3, from_degrees
from physics.scene import edits
from physics.scene.files.plain import plain
from tests.scenery import ball, bits, box, floor, scene

UP = np.array([0.0, 1, 0])


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(recovery, "_folder", lambda: tmp_path / "state")


def editor(source):
    lab = Lab(physics.World(source if isinstance(source, dict) else None), "")
    assert isinstance(source, dict) or lab.workspace.open(source)
    editing = Editing(lab.run, lab.playback, lab.edits, lab.workspace, lab.selection)
    editing.begin()
    return lab, editing


def save(lab, path):
    Filing(lab.run, lab.playback, lab.edits, lab.workspace, Preferences()).save(path)


def caretaker_of(lab, preferences=None):
    return Caretaker(lab.run, lab.edits, lab.workspace, lab.messages, preferences or Preferences())


def look(editing, caretaker):
    editing.seal()
    caretaker._next_look = 0
    caretaker.look_after()


def random_change(editing, rng):
    view, world = editing.run.view, editing.run.world
    names = [view.members[number].spec.name for number in view.present()[1:]]
    first, second = (Hit(rng.choice(names), 1, np.array([rng.uniform(-3, 3), 1, 0]), UP, 0) for _ in "ab")
    items = [Item("thing", name) for name in names] + [Item("joint", joint.name) for joint in world.joints]
    editing.choose(*rng.sample(items, 2))
    key, value = rng.choice(
        [
            ("mass", 3),
            ("name", "no"),
            ("shape", "capsule"),
            ("static", True),
            ("mass", -1),
            ("inside", second.body),
            ("interior", {}),
            ("interior", None),
            ("repeat", {"count": 2, "step": (1, 0, 0)}),
        ]
    )
    turn = Frame(Vec3(1, 0, 0), from_degrees((0, 0, 20)))
    rng.choice(
        [
            editing.delete,
            editing.duplicate,
            lambda: editing.make(edits.SetBody(first.body, {key: value})),
            lambda: editing.make(edits.SetBody(first.body, {key: value})),
            lambda: editing.make(edits.SetWorld({"air": rng.random() < 0.5})),
            lambda: editing.make(
                placed(view, *rng.choice([("bodies", {"shape": "ramp"}), ("lights", {}), ("cameras", {})]), first, 0.1)
            ),
            lambda: editing.make(
                joined(
                    view, rng.choice(["ball", "hinge", "rod", "spring"]), first, second, {j.name for j in world.joints}
                )
            ),
            lambda: editing.make(*Held.of(view, [first.body]).moved(view, Frame(), turn)),
            lambda: editing.make(*Held.of(view, [first.body]).scaled(Vec3(1.2, 0.7, 1))),
        ]
    )()
    editing.seal()


@pytest.mark.parametrize("at_start", [True, False])
@pytest.mark.parametrize("seed", range(9))
def test_any_run_of_edits_is_undone_and_redone(seed, at_start, tmp_path):
    (lab, editing), rng = editor(["test-lab", "docking", "obstacle-course"][seed % 3]), random.Random(seed)
    editing.at_start = at_start

    def state():
        return plain(lab.workspace.scene), plain(lab.run.view.describe()), bits(lab.run.world)

    start = state()
    for _ in range(25):
        with suppress(physics.SceneError):  # a joint between two static bodies
            random_change(editing, rng)
    end = state()
    assert end != start
    save(lab, tmp_path / "edited.yaml")
    assert plain(physics.load(tmp_path / "edited.yaml").scene, tmp_path) == plain(lab.workspace.scene, tmp_path)
    for back, wanted in ((True, start), (False, end)):
        while editing.can_turn(back):
            editing.turn(back)
        assert state() == wanted


def test_a_drag_is_one_undo_and_carries_what_hangs_from_the_anchor():
    bobs = [ball(f"bob {i}", 0.1, (0, 3 - i, 0)) for i in (1, 2)]
    rods = [dict(kind="distance", a=a, b=b) for a, b in (("hook", "bob 1"), ("bob 1", "bob 2"))]
    lab, editing = editor(scene(box("hook", (1, 1, 1), (0, 3, 0), static=True), *bobs, ball("other", 0.1), joints=rods))
    held = Held.of(lab.run.view, ["hook"])
    for x in (1, 2):
        editing.make(*held.moved(lab.run.view, Frame(), Frame(Vec3(x, 0, 0))))
    editing.seal()
    assert [each.position[0] for each in lab.run.world.bodies] == [2, 2, 2, 0]
    editing.turn(True)
    assert not lab.workspace.document.unsaved and not editing.can_turn(True)


def paused(source, steps=20):
    lab, editing = editor(source)
    for _ in range(steps):
        lab.playback.step()
    editing.follow_run()
    return lab, editing


def test_a_change_in_mid_run_takes_effect_at_once_and_outlasts_a_reset():
    lab, editing = paused("atwood")
    speed = lab.run.world["left"].velocity[1]
    assert editing.make(edits.SetBody("left", {"mass": 7}), edits.AddBody(ball("new", 0.1, (3, 1, 0))))
    assert (lab.run.world.steps, lab.run.world["left"].velocity[1], lab.run.world["left"].mass) == (20, speed, 7)
    assert lab.workspace.document.unsaved and not lab.edits.worked_on
    lab.workspace.reset()
    assert lab.run.world["left"].mass == 7 and lab.run.world["left"].position[1] == 1.3 and "new" in lab.run.world


def test_undoing_in_mid_run_takes_the_change_out_of_both_and_then_goes_on_into_the_building():
    lab, editing = editor("atwood")
    editing.make(edits.SetBody("right", {"mass": 4})), editing.seal()
    lab.playback.step(), editing.follow_run()
    editing.make(edits.SetBody("left", {"mass": 7})), editing.seal()
    lab.edits.apply(edits.SetWorld({"air": True})), editing.seal()

    def masses():
        return [
            (each["left"].mass, each["right"].mass, each.steps)
            for each in (lab.run.world, physics.World(lab.workspace.scene))
        ]

    for back, left, right, steps in (
        (True, 7, 4, 1),
        (True, 2, 4, 1),
        (False, 7, 4, 1),
        (True, 2, 4, 1),
        (True, 2, 2.3, 0),
    ):
        editing.turn(back)
        assert masses() == [(left, right, steps), (left, right, 0)]


def test_in_mid_run_past_events_repeats_and_unnamed_joints_stay_as_they_were_meant():
    rods = [dict(kind="distance", a="world", b=f"b {i}", anchor_a=(i, 2, 0)) for i in (1, 2, 3)]
    row = ball("b", 0.1, (1, 0, 0), repeat={"count": 3, "step": (1, 0, 0)})
    lab, editing = paused(scene(row, joints=rods) | {"events": [{"at": 0.1, "set": {"air": True}}]})
    later = {"at": 0.5, "remove": "b 3"}
    for edit in (
        edits.SetScene({"events": [*editing.programme.events, later]}),
        edits.SetBody("b 2", {"mass": 5}),
        edits.RemoveJoint("joint 1"),
        edits.SetJoint("joint 2", {"breaks_at": 99}),
    ):
        assert editing.make(edit), editing.refusal
    start = physics.World(lab.workspace.scene)
    assert [each.at for each in lab.run.view.programme.events] == [0.5] and len(start.scene.events) == 2
    assert [each.mass for each in start.bodies] == [1, 5, 1] and start.joint("joint 2").description.b == "b 2"
    assert start.joint("joint 2").description.breaks_at == 99 and not lab.edits.worked_on


def test_a_thing_is_placed_on_the_surface_and_in_its_space():
    lab, editing = editor("docking")
    hit = lab.run.view.pick(Vec3(1.02, 0, -110), Vec3(0, -9, 0))
    editing.make(placed(lab.run.view, "bodies", {"shape": "sphere", "name": "sphere"}, hit, 0.1))
    assert (lab.run.world["sphere 1"].inside, lab.selection.name) == ("carrier", "sphere 1")
    assert lab.run.world["sphere 1"].position == approx((1, -4, -110))


def test_a_changed_file_reloads_and_a_mistake_in_it_leaves_the_last_good_scene(tmp_path):
    (path := tmp_path / "s.yaml").write_text("title: one\n")
    lab, editing = editor(path)
    caretaker = caretaker_of(lab, preferences := Preferences())
    editing.make(edits.AddBody(floor()))
    path.write_text("title: second\n")
    look(editing, caretaker)
    assert lab.workspace.scene.title == "second" and not lab.guard.unsaved and preferences.recent == [str(path)]
    path.write_text("titel: third one\n")
    look(editing, caretaker)
    assert lab.workspace.scene.title == "second" and "line 1" in lab.workspace.document.trouble
    with pytest.raises(physics.SceneError, match="another program"):
        save(lab, path)
    assert "third" in path.read_text()
    editing.turn(True)
    assert "floor" in lab.run.world


def test_leaving_unsaved_work_waits_for_an_answer_and_saving_clears_its_draft(tmp_path):
    lab, editing = editor("tower")
    caretaker, left = caretaker_of(lab), []
    editing.make(edits.RemoveBody("ball"))
    lab.guard.leave_scene(lambda: left.append(1))
    look(editing, caretaker)
    assert not left and len(list((tmp_path / "state").glob("*.json"))) == 1 and not recovery.abandoned()
    save(lab, tmp_path / "mine.yaml")
    lab.guard.go_on()
    look(editing, caretaker)
    assert left and not list((tmp_path / "state").iterdir())


def test_work_on_what_only_the_run_has_outlasts_the_editor_and_a_reload(tmp_path):
    (path := tmp_path / "s.yaml").write_text("title: one\n")
    lab, editing = editor(path)
    caretaker = caretaker_of(lab)
    editing.at_start = False
    lab.edits.apply(edits.AddBody(floor()))
    editing.make(edits.SetBody("floor", {"friction": 0.1}))
    editing.begin()
    path.write_text("title: second\n")
    look(editing, caretaker)
    assert "floor" in lab.run.world and lab.workspace.scene.title == "second" and lab.guard.unsaved


def test_a_door_is_copied_with_its_hinge_and_keeps_it_when_repeated():
    hinge = dict(kind="hinge", a="floor", b="door", anchor_b=(-0.5, 0, 0))
    lab, editing = editor(scene(floor(rotation=(0, 30, 0)), box("door", (1, 2, 0.1), (0, 1, 0)), joints=[hinge]))
    editing.choose(Item("thing", "door"))
    editing.duplicate()
    assert lab.run.world.joints[1].anchors == approx(np.array([[0.6, 1, 0]] * 2), abs=1e-3)
    editing.make(edits.SetBody("door 1", {"repeat": {"count": 2, "step": (2, 0, 0)}}))
    assert lab.selection.name == lab.run.world.joints[1].description.b == "door 1 1"
