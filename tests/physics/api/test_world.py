import doctest
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

import physics
from tests.benchmarks.workloads import chains, rain
from tests.scenery import after, ball, bits, box, floor, world


def test_the_public_api_is_what_the_manual_shows():
    assert (
        physics.__all__
        == "Body Energy Event Force Hit Joint Run SceneError Snapshot Trace Track Trouble World load presets".split()
    )
    assert all(getattr(physics, name) for name in physics.__all__)
    manual = doctest.testfile(
        str(Path(__file__).parents[3] / "docs/python-api.md"), module_relative=False, encoding="utf-8"
    )
    assert manual.attempted > 10 and manual.failed == doctest.testmod(physics).failed == 0


def test_the_engine_imports_nothing_that_needs_a_display():
    code = "import sys, physics; physics.load('tower').step(); print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "physics.api.world" in modules and not {"app", "moderngl", "glfw", "imgui_bundle", "trimesh"} & set(modules)


@pytest.mark.parametrize("name", ["tower", "pile", "test-lab", "terrain", "bridge"])
def test_a_snapshot_replays_bit_for_bit_here_and_in_another_world(name):
    made, other = physics.load(name), physics.World()
    made.step(70)
    snapshot = made.snapshot()
    made.step(200)
    expected = bits(made)
    made.bodies[-1].remove()
    made.add_body(**ball("extra", 1))
    for restored in (made, other):
        restored.restore(snapshot)
        restored.step(200)
        assert bits(restored) == expected and "extra" not in restored


def test_worlds_run_side_by_side_without_meeting():
    alone, first, second = physics.load("tower"), physics.load("tower"), physics.load("pile")
    alone.step(100)
    for _ in range(100):
        first.step()
        second.step()
    assert bits(first) == bits(alone)


@pytest.mark.parametrize("workload", [rain, chains])
def test_threads_do_not_change_a_bit(workload):
    worlds = [physics.World(workload(3), threads=threads) for threads in (1, 2, 5)]
    for each in worlds:
        each.step(60)
    assert bits(worlds[0]) == bits(worlds[1]) == bits(worlds[2])


def test_bodies_are_read_and_edited_by_name():
    made = after(0.5, ball("b", 0.5, velocity=(2, 0, 0)), gravity=False)
    made["b"].set(mass=4, shape="box", size=(1, 2, 3), name="c")
    made["c"].rotation = (10, 20, 30)
    assert (made["c"].mass, *made["c"].position, *made["c"].velocity) == approx((4, 1, 0, 0, 2, 0, 0))
    assert made["c"].rotation == approx((10, 20, 30))
    assert np.linalg.eigvalsh(made["c"].inertia) == approx(np.array([5, 10, 13]) / 3)
    assert "b" not in made


def test_a_force_lasts_one_step_and_acts_at_its_point():
    made = world(box("b", (1, 1, 1), mass=6), gravity=False)
    made["b"].apply_force((0, 0, 360), at=(0.5, 0, 0))
    made.step(3)
    assert (*made["b"].velocity, *made["b"].spin) == approx((0, 0, 1, 0, -3, 0))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda made: made["bal"], "did you mean 'ball'"),
        (lambda made: made["ball"].set(mass=-1), "mass: should be greater than 0"),
        (lambda made: made["ball"].set(name="floor"), "taken"),
        (lambda made: setattr(made["ball"], "velocity", (np.nan, 0, 0)), "velocity"),
        (lambda made: made["ball"].apply_force((1, 2)), "force: give 3 numbers"),
        (lambda made: made["floor"].apply_impulse((1, 0, 0)), "static"),
        (lambda made: made["world"].remove(), "world itself"),
        (lambda made: made.add_body(**ball("ball", 1)), "taken"),
        (lambda made: made.add_joint(kind="ball", a="ball", b="nobody"), "nothing is named 'nobody'"),
        (lambda made: made.set(ar=True), "did you mean 'air'"),
    ],
)
def test_a_bad_edit_names_its_cause_and_changes_nothing(edit, words):
    made, untouched = (world(floor(), ball("ball", 0.5, (0, 2, 0))) for _ in range(2))
    with pytest.raises(physics.SceneError, match=words):
        edit(made)
    made.step(50)
    untouched.step(50)
    assert bits(made) == bits(untouched)


@pytest.mark.parametrize(
    ("call", "limit"),
    [
        (lambda made: made.run(1e18), "1,000,000"),
        (lambda made: made.run(1e6), "20,000,000"),
        (lambda made: made.step(10**18), "60,000,000"),
        (lambda made: made.trace_step(most=10**12), "5,000,000"),
    ],
)
def test_an_absurd_amount_of_work_is_refused_before_any_is_done(call, limit):
    made = physics.load("tower")
    with pytest.raises(ValueError, match=limit):
        call(made)
    assert made.steps == 0
