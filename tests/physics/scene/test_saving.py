import os
import random
from pathlib import Path

import pytest
from pytest import approx

import physics
from physics.api.view import View
from physics.scene import edits
from physics.scene.files.plain import plain
from physics.scene.files.reader import open_scene
from physics.scene.files.writer import save_scene
from physics.scene.model import Scene
from physics.scene.parts import validate
from physics.scene.revise import revise
from tests.scenery import ball, bits, box, floor, random_shape, scene, world

TYPED = """\
# Two crates, for Monday
Title: Crates   # shown in the window
bodies:
  # The one that the others copy
  - &crate
    Name: first
    shape: Box
    mass: 2000 g
    position: [0, 50 cm, 0]
  # A spare
  - {<<: *crate, name: spare, position: [4, 0.5, 0]}
  # The heavy one goes last
  - {<<: *crate, name: second, position: [2, 0.5, 0]}
world: {air: on}
"""
AWKWARD = [
    "no",
    "1",
    "007",
    "1e3",
    "null",
    "~",
    "a: b",
    "# x",
    " lead",
    "é球",
    "[",
    "*x",
    "<<",
    "=1+1",
    "a\nb",
    "2026-01-01",
]


def saved_and_read(description, path, original=None):
    save_scene(description, path, original)
    return open_scene(path).scene()


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
@pytest.mark.parametrize("seed", range(8))
def test_save_then_load_gives_an_equal_world(tmp_path, seed, suffix):
    rng = random.Random(seed)
    names = rng.sample(AWKWARD, 6)
    bodies = [
        random_shape(rng, name, (i, 2, 0), mass=rng.expovariate(1e-3), label=name) for i, name in enumerate(names)
    ]
    joints = [dict(kind=kind, a=names[i], b=names[i + 1]) for i, kind in enumerate(("ball", "hinge", "distance"))]
    made = validate(
        Scene, scene(floor(), *bodies, joints=joints, air=True) | {"compare": {"substeps": 4}, "player": {}}
    )
    read = saved_and_read(made, tmp_path / f"scène{suffix}")
    assert plain(read) == plain(made) and read.compare.given() == {"substeps": 4}
    first, second = physics.World(made), physics.World(read)
    first.step(30), second.step(30)
    assert bits(first) == bits(second)


@pytest.mark.parametrize("name", physics.presets())
def test_a_presets_present_moment_resumes_with_the_same_bits(tmp_path, name):
    made, unsaved = physics.load(name), physics.load(name)
    made.step(45), unsaved.step(45)
    made.save(tmp_path / "now.yaml")
    resumed = physics.load(tmp_path / "now.yaml")
    for each in unsaved.bodies:
        assert resumed[each.name].position == approx(each.position, abs=2e-3)
    assert [joint.angle for joint in resumed.joints] == approx([joint.angle for joint in unsaved.joints], abs=0.01)
    made.step(45), resumed.step(45)
    assert bits(made) == bits(resumed)


def test_a_saved_door_still_stops_at_its_limit(tmp_path):
    hinge = dict(kind="hinge", a="world", b="door", anchor_b=(0, 0, -0.5), limits=(-10, 80))
    made = world(box("door", (0.05, 2, 1), spin=(0, 1, 0), velocity=(0.5, 0, 0)), joints=[hinge])
    made.step(40)
    made.save(tmp_path / "door.yaml")
    resumed = physics.load(tmp_path / "door.yaml")
    resumed.step(120)
    assert resumed["door"].rotation[1] == approx(80, abs=0.01)


def test_a_new_file_is_short(tmp_path):
    save_scene(validate(Scene, {"bodies": [ball("b", 0.25, (0, 5, 0), mass=1)]}), tmp_path / "s.yaml")
    assert (
        tmp_path / "s.yaml"
    ).read_text() == "version: 1\nbodies:\n  - {name: b, shape: sphere, radius: 0.25, position: [0, 5, 0]}\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_hand_written_file_keeps_its_comments_order_and_units(tmp_path, encoding):
    (path := tmp_path / "crates.yaml").write_text(TYPED, encoding)
    file = open_scene(path)
    made = [edits.SetBody("first", {"friction": 0.9}), edits.RemoveBody("spare"), edits.SetBody("second", {"mass": 1})]
    changed = revise(file.scene(), *made, edits.AddBody(ball("no", 0.1)))
    assert plain(saved_and_read(changed, path, file)) == plain(changed)
    text = path.read_text()
    kept = [
        "# Two crates",
        "Title: Crates",
        "# shown in",
        "# The one",
        "Name: first",
        "2000 g",
        "50 cm",
        "# The heavy",
        "air: on",
    ]
    assert sorted(kept, key=text.index) == kept and "version: 1" in text


@pytest.mark.parametrize("name", physics.presets())
def test_a_preset_is_saved_elsewhere_with_random_edits(tmp_path, name):
    file, rng = open_scene(name), random.Random(name)
    changed = file.scene()
    for changes in ({"friction": 0.123}, {"name": "no"}, None):
        target = rng.choice([each.name for each in physics.World(changed).bodies if each.name != "player"])
        changed = revise(changed, edits.SetBody(target, changes) if changes else edits.RemoveBody(target))
    read = saved_and_read(changed, tmp_path / "mine.yaml", file)
    assert plain(read, tmp_path) == plain(changed, tmp_path)
    assert len(physics.World(read).bodies) < len(physics.World(file.scene()).bodies)


def test_a_failed_save_leaves_the_old_file_and_says_why(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    (path := tmp_path / "crates.yaml").write_text(TYPED)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(physics.SceneError, match=r"crates\.yaml: not saved: No space left"):
        save_scene(Scene(), path)
    assert path.read_text() == TYPED and list(tmp_path.iterdir()) == [path]


def test_a_preset_is_never_overwritten(tmp_path):
    (link := tmp_path / "link.yaml").symlink_to(preset := open_scene("tower").path)
    for path in (preset, link):
        with pytest.raises(physics.SceneError, match="never overwritten"):
            save_scene(Scene(), Path(path))
    assert open_scene("tower").scene().title


def test_renaming_and_deleting_reach_joints_and_interiors():
    docking, lab = open_scene("docking").scene(), open_scene("cradle").scene()
    assert revise(docking, edits.SetBody("ship", {"name": "boat"})).player.inside == "boat"
    assert revise(docking, edits.RemoveBody("ship")).player is None
    renamed = physics.World(revise(lab, edits.SetBody("ball 1", {"name": "first"})))
    assert (
        len(View(renamed).joints_of("first"))
        == len(lab.joints) - len(revise(lab, edits.RemoveBody("ball 1")).joints)
        > 0
    )


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("bodies:\n- name: a\n  shape:\tbox\t# tabs\n  label: True\n", ["# tabs", "label: True"]),
        (
            "%YAML 1.1\n---\ntitle: 2024-13-45\nbodies: [{name: a, shape: box, friction: 1e-3}]\n",
            ["2024-13-45", "1e-3"],
        ),
        ("bodies:\n- &b {name: b, shape: box, Mass: 3}\n- {<<: *b, name: a}\n", ["Mass: 3"]),
        (
            "bodies: [\n  {name: a, shape: box}, # first\n  # between\n  {name: b, shape: box}\n]\n",
            ["# first", "# between"],
        ),
        (
            "bodies:\n- name: a\n  shape: box\n  position:\n  - 1 cm # east\n  - 2 cm\n  - 3 cm\n",
            ["1 cm # east", "3 cm"],
        ),
        ("world:\n  air: on # why\nbodies: [{name: a, shape: box}]\n", ["# why"]),
    ],
)
def test_files_of_many_styles_take_an_edit(tmp_path, text, kept):
    (path := tmp_path / "s.yaml").write_text(text)
    file, changes = open_scene(path), {"position": (0.01, 9, 0.03), "mass": None}
    changed = revise(file.scene(), edits.SetBody("a", changes), edits.SetWorld({"air": False}))
    assert plain(saved_and_read(changed, path, file)) == plain(changed)
    assert [part for part in kept if part not in path.read_text()] == []


def test_a_moment_saved_in_format_1_still_opens_whole():
    """The file stands for what users have stored. Never write it again."""
    made = physics.load(Path(__file__).with_name("saved") / "format-1.yaml")
    assert View(made).player.motor.memory.jumping and made["ship"].position == approx((1, 9, 0))
    made.step(120)
    assert made["player"].position == approx((2.98, 9.0, 0.0), abs=0.02)
    assert (made["raft"].position[1], made.joints[0].angle) == approx((1.05, 35.9), abs=0.1)


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"velocity": (float("nan"), 0, 0)}, "the velocity of 'b' is not a finite number"),
        ({"position": (0, float("inf"), 0)}, "the position of 'b' is not a finite number"),
        ({"spin": (1e30, 0, 0)}, "would not open again: 'b': .*spin"),
    ],
)
def test_a_scene_that_could_not_be_read_back_is_never_written(tmp_path, suffix, changes, cause):
    sound = validate(Scene, {"bodies": [ball("b", 0.25)]})
    old = save_scene(sound, path := tmp_path / f"s{suffix}")
    with pytest.raises(physics.SceneError, match=cause):
        save_scene(sound.model_copy(update={"bodies": (sound.bodies[0].model_copy(update=changes),)}), path)
    assert path.read_bytes() == old and list(tmp_path.iterdir()) == [path]


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_world_that_has_blown_up_is_not_saved(tmp_path):
    made = world(ball("b", 0.25, mass=1e-300))
    made["b"].apply_impulse((1e3, 0, 0))
    with pytest.raises(physics.SceneError, match=r"not saved.*'b'"):
        made.save(tmp_path / "s.yaml")
    assert not list(tmp_path.iterdir())
