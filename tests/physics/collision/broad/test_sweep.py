import itertools
import random

import numpy as np
import pytest

import physics
from physics.api.view import View
from tests.benchmarks.workloads import balls, pyramids
from tests.scenery import bits, box, random_shape, world


@pytest.mark.parametrize("axis", ["auto", "x", "y", "z"])
@pytest.mark.parametrize("seed", range(5))
def test_the_sweep_finds_what_brute_force_finds_and_each_pair_once(seed, axis):
    rng = random.Random(seed)

    def somewhere(reach):
        return [rng.uniform(-reach, reach) for _ in range(3)]

    bodies = [
        random_shape(
            rng, f"b{i}", somewhere(2.5), ("box", "sphere", "capsule"), static=i % 5 == 0, velocity=somewhere(9)
        )
        for i in range(70)
    ]
    made = world(*bodies, box("plank", (9, 0.2, 0.5)), substeps=1, on_contact="ignore", sweep_axis=axis)
    found = [frozenset((event.a, event.b)) for event in made.trace_step() if event.as_dict().get("candidate")]
    view = View(made)
    boxes = view.swept_boxes
    expected = {
        frozenset((view.members[a].spec.name, view.members[b].spec.name))
        for a, b in itertools.combinations(range(1, len(boxes)), 2)
        if (np.minimum(boxes[a, 1], boxes[b, 1]) >= np.maximum(boxes[a, 0], boxes[b, 0])).all()
        and not (view.members[a].fixed and view.members[b].fixed)
    }
    assert len(found) == len(expected) > 20 and set(found) == expected


def test_the_sweep_picks_the_axis_that_spreads_a_row():
    def tests_made(axis):
        made = world(*(box(f"b{i}", (1, 1, 1), (0, 0, 2 * i)) for i in range(50)), sweep_axis=axis)
        made.step()
        return View(made).counts()["box tests"]

    assert (tests_made("auto"), tests_made("x")) == (0, 50 * 49 // 2)


def pairs_of(made):
    return made._state.storage.used("pairs.rows")["key"].tolist()


@pytest.mark.parametrize("planks", [2, 400])
def test_strips_find_the_same_pairs_even_among_boxes_that_lie_across_them_all(planks):
    rng = random.Random(planks)

    def somewhere():
        return rng.uniform(-20, 20), rng.uniform(-1, 1), rng.uniform(-15, 15)

    bodies = [box(f"b{i}", (1, 1, 1), somewhere(), static=i % 5 == 0, velocity=somewhere()) for i in range(600)]
    bodies += [box(f"p{i}", (0.05, 0.05, 40), somewhere(), static=True) for i in range(planks)]
    swept, searched = (world(*bodies, on_contact="ignore", broad_phase=method) for method in ("sweep", "all_pairs"))
    swept.step(), searched.step()
    assert pairs_of(swept) == pairs_of(searched) and len(pairs_of(swept)) > 500


def test_ten_times_the_pyramids_take_about_ten_times_the_box_tests():
    def tests_made(scale):
        made = physics.World(pyramids(scale))
        made.step()
        return View(made).counts()["box tests"]

    assert tests_made(10) < 20 * tests_made(1)


def test_sweeping_again_for_only_the_new_boxes_changes_no_bit():
    swept, searched = (physics.World(balls() | {"world": {"broad_phase": method}}) for method in ("sweep", "tree"))
    swept.step(50), searched.step(50)
    assert bits(swept) == bits(searched) and swept._state.storage.w.sweep.partial
