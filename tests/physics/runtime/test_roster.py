"""Rows that are given up and taken again."""

import math
import random

import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.history import History
from physics.analysis.quantities import Probe
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.scene import edits
from tests.scenery import after, ball, bits, box, floor, random_shape, scene, ship, world

POOL = {"name": "pool", "size": (4, 2, 4), "position": (0, 1, 0)}


def names(handles):
    return [each.name for each in handles]


def footprint(made):
    """All that a step loops over, and all that a snapshot or the storage holds."""
    storage = made._state.storage
    rows = [len(storage.used(table)) for table in ("bodies", "shapes", "joints", "spaces", "liquids", "pairs.rows")]
    return rows, made.snapshot().nbytes, len(storage["bodies"]), len(storage["joints"])


def test_adding_and_removing_in_turn_leaves_a_world_as_small_and_as_well_metered():
    made = world(ball("kept", 0.5, velocity=(3, 0, 0)), air=True)
    total, before = made.energy.total, footprint(made)
    for i in range(1000):
        passing = made.add_body(**ball(f"shot {i}", 0.1, (50, 0, 0), velocity=(0, 5, 0)))
        made.step(i % 20 == 0)
        passing.remove()
    assert made.energy.total == approx(total, abs=1e-3) and made.energy.drag > 1
    assert footprint(made) == before


def test_a_world_that_has_been_too_large_to_meter_is_metered_again():
    made = world(ball("kept", 0.5, velocity=(3, 0, 0)), air=True)
    total, rows = made.energy.total, footprint(made)[:2]
    crowd = [made.add_body(**ball(f"shot {i}", 0.1, (i + 5, 0, 0))) for i in range(600)]
    made.step(5)
    assert math.isnan(made.energy.total)
    for each in crowd:
        each.remove()
    made.step(30)
    assert made.energy.total == approx(total, abs=1e-3) and made.energy.drag > 0.1
    assert footprint(made)[:2] == rows


def test_joints_spaces_liquids_hulls_and_meshes_do_not_pile_up():
    rng, made = random.Random(1), physics.World(scene(floor()) | {"liquids": [POOL]})
    sizes = []
    for _ in range(60):
        added = [made.add_body(**random_shape(rng, kind, (0, 0.3, 0), [kind])) for kind in ("hull", "mesh")]
        added += [made.add_body(**random_shape(rng, "rock", (9, 0, 0), ["mesh"], static=True))]
        added += [made.add_body(**ship("ship", keys={"position": (0, 20, 0)}))]
        made.add_body(**ball("cargo", 0.1, inside="ship"))
        made.apply(edits.AddBody(POOL | {"name": "puddle"}, "liquids"))
        added += [made["puddle"], made.add_joint(kind="ball", a="hull", b="mesh")]
        made.step()
        for each in rng.sample(added, len(added)):
            each.remove()
        sizes.append((footprint(made)[0], len(made._state.storage.hulls) + len(made._state.storage.meshes)))
    assert all(rows == sizes[0][0] and geometry <= 4 for rows, geometry in sizes)


def test_dropping_unused_geometry_changes_no_bit_of_what_stays():
    def run(churn):
        rng = random.Random(2)
        spare = [random_shape(rng, f"spare {i}", (50 + i, 9, 0), ["hull", "mesh"], static=i % 2) for i in range(30)]
        kept = [random_shape(rng, f"kept {i}", (0, 1 + i, 0), ["hull"]) for i in range(3)]
        slab = floor(collider="mesh")
        made = physics.World(scene(*spare, slab, *kept, sweep_axis="x") | {"liquids": [POOL | {"density": 5}]})
        for each in spare * churn:
            made[each["name"]].remove()
        made.step(40)
        return [made[each["name"]].position.tobytes() for each in kept], len(made._state.storage.hulls)

    (untidied, all_hulls), (tidied, hulls) = run(False), run(True)
    assert tidied == untidied and hulls < all_hulls / 2


def test_lists_and_saved_files_keep_the_order_of_creation_and_default_names_go_on_counting(tmp_path):
    made = world(*(ball(name, 0.1, (x, 0, 0)) for x, name in enumerate("abc")))
    for name in "bc":
        made.add_joint(kind="distance", a="world", b=name)
    made["a"].remove()
    made.joint("joint 1").remove()
    made.add_body(**ball("d", 0.1, (5, 0, 0)))
    assert made.add_joint(kind="distance", a="world", b="d").name == "joint 3"
    made["b"].set(name="e")
    made.joint("joint 2").set(name="rod")
    assert View(made).number_of("d") == 1 and View(made).links[1].name == "joint 3"
    assert list(made.run(0).bodies) == ["e", "c", "d"]
    twin = physics.World()
    twin.restore(made.snapshot())
    made.save(tmp_path / "saved.yaml")
    for each in (twin, made, physics.load(tmp_path / "saved.yaml")):
        assert (names(each.bodies), names(each.joints)) == (["e", "c", "d"], ["rod", "joint 3"])


@pytest.mark.parametrize("name", ["a", "other"])
def test_a_handle_never_speaks_for_a_newcomer(name, tmp_path):
    made = world(ball("a", 0.1), ball("b", 0.1, (3, 0, 0)), joints=[dict(kind="ball", a="world", b="b", name="a")])
    old, old_joint, before = made["a"], made.joint("a"), made.snapshot()
    old.remove()
    old_joint.remove()
    new, new_joint = made.add_body(**ball(name, 0.1, mass=7)), made.add_joint(kind="ball", a="world", b="b", name=name)
    made.save(tmp_path / "saved.yaml")
    uses = [lambda: old.mass, lambda: old.set(mass=2), lambda: old.apply_impulse((1, 0, 0)), old.remove]
    for use in (*uses, lambda: old_joint.force, lambda: old_joint.set(enabled=False), old_joint.remove):
        with pytest.raises(physics.SceneError, match="'a'"):
            use()
    assert (new.mass, new_joint.status) == (7, "active")
    made.restore(before)
    assert (old.mass, old_joint.status) == (1, "active")
    with pytest.raises(physics.SceneError):
        new.remove()


def test_a_newcomer_inherits_no_pull_contact_or_impulse():
    made = after(0.5, box("old", (1, 1, 1), (0, 0.5, 0)), floor(), ball("last", 0.1, (9, 0.1, 0)))
    made.apply(edits.Pull("old", (0, 0, 0), (5, 0, 0)))
    made.step()
    made["old"].apply_force((900, 0, 0))
    made["old"].remove()
    new, view = made.add_body(**box("new", (1, 1, 1), (0, 9, 0))), View(made)
    assert view.number_of("new") == 1 and not view.pulling and not view.ledger_of(1)
    assert 1 not in (*view.contacts().a, *view.contacts().b)
    made.step(6)
    assert new.velocity == approx((0, -0.981, 0)) and [line.kind for line in view.ledger_of(1)] == ["weight"]


def test_a_joint_whose_side_was_removed_takes_no_newcomer_until_it_is_told_to():
    made = world(ball("bob", 0.1, (0, -1, 0)), ball("last", 0.1, (9, 0, 0)))
    rod = made.add_joint(kind="distance", a="world", b="bob")
    made["bob"].remove()
    new = made.add_body(**ball("bob", 0.1, (0, -1, 0)))
    made.step(1)
    assert rod.status == "inactive: 'bob' was deleted" and new.velocity[1] == approx(-9.81 / 60)
    rod.set(b="bob")
    made.step(30)
    assert rod.status == "active" and np.linalg.norm(new.velocity) < 0.01
    made.add_body(**ball("next", 0.1, (5, 0, 0)))
    assert View(made).number_of("next") == 1


def test_the_player_is_not_carried_by_a_newcomer_in_the_row_of_its_ground():
    raft = box("raft", (4, 1, 4), (0, -0.5, 0), mass=1e6, gravity=False)
    made = physics.World(scene(raft) | {"player": {}})
    made.step(30)
    made["raft"].remove()
    made.add_body(**raft | {"position": (50, 0, 0), "velocity": (9, 0, 0)})
    made.step(30)
    assert View(made).number_of("raft") == 1
    assert made["player"].position[::2] == approx((0, 0), abs=1e-6) and made["player"].position[1] < -1


def test_a_history_of_the_removed_body_does_not_go_on_with_the_newcomer():
    timeline = Timeline(world(ball("old", 0.1), ball("last", 0.1, (9, 0, 0))))
    timeline.step()
    timeline.apply(edits.RemoveBody("old"))
    timeline.apply(edits.AddBody(ball("new", 0.1, (4, 0, 0))))
    timeline.step()
    old, new = (History(timeline).series(Probe("x", name))[1] for name in ("old", "new"))
    assert old == approx([0, math.nan, math.nan], nan_ok=True) and new == approx([math.nan, 4, 4], nan_ok=True)


def test_a_past_full_of_comings_and_goings_replays_bit_for_bit():
    rng, timeline, seen = random.Random(3), Timeline(world(floor(), sleep=True)), {}
    made = timeline.world
    for step in range(150):
        loose = names(made.bodies[1:])
        if len(loose) < rng.randrange(8):
            timeline.apply(edits.AddBody(random_shape(rng, f"b{step}", (rng.uniform(-1, 1), 0.6, rng.uniform(-1, 1)))))
        elif len(loose) > 1 and rng.random() < 0.3:
            timeline.apply(edits.AddJoint(dict(zip("ab", rng.sample(loose, 2)), kind="distance")))
        elif loose and rng.random() < 0.5:
            timeline.apply(edits.RemoveBody(rng.choice(loose)))
        elif made.joints:
            timeline.apply(edits.RemoveJoint(rng.choice(made.joints).name))
        seen[step] = bits(made), names(made.bodies), names(made.joints)
        timeline.step()
    for step in rng.sample(range(150), 20):
        timeline.seek(step)
        assert (bits(made), names(made.bodies), names(made.joints)) == seen[step]
    for step, twin in zip(range(90, 150), timeline.replay(90)):
        assert bits(twin) == seen[step][0]
