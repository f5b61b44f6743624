"""Every broad phase hands on the pairs that brute force finds."""

import itertools
import random

import numpy as np
import pytest

import physics
from physics.api.view import View
from physics.core import events as ev
from physics.explain.trace import recording_of
from tests.scenery import ball, bits, box, floor, random_shape, sheet, world

METHODS = ["sweep", "all_pairs", "grid", "tree"]


def crowd(seed):
    rng = random.Random(seed)
    bodies = [
        box("plank", (9, 0.2, 0.5)),
        box("post", (0.2, 30, 0.2), static=True),
        ball("twin", 0.3),
        ball("twin 2", 0.3),
    ]
    for i in range(70):
        place = [rng.uniform(-3, 3) for _ in "xyz"]
        bodies.append(
            random_shape(rng, f"b{i}", place) | ({"static": True} if i % 7 == 0 else {"velocity": place[::-1]})
        )
    return bodies


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("seed", range(4))
def test_the_pairs_are_those_whose_boxes_overlap(seed, method):
    made = world(*crowd(seed), substeps=1, on_contact="ignore", broad_phase=method)
    recording, fixed = recording_of(made.trace_step()), View(made).bodies["fixed"]
    boxes = {d.b: (d.low, d.high) for d in map(recording.data_at, recording.find(ev.Opened, ev.Looked))}
    wanted = [
        (a, b)
        for a, b in itertools.combinations(sorted(boxes), 2)
        if not (fixed[a] and fixed[b])
        and (np.minimum(boxes[a][1], boxes[b][1]) >= np.maximum(boxes[a][0], boxes[b][0])).all()
    ]
    compared = map(recording.data_at, recording.find(ev.BoxesCompared))
    kept = sorted(tuple(sorted(d[:2])) for d in compared if d.shared >= 0 and d.allowed)
    assert len(boxes) == 74 and kept == wanted and recording.data_at(recording.find(ev.SweepEnded)[0]).kept == len(kept)


@pytest.mark.parametrize("method", METHODS[1:])
def test_a_run_is_the_same_to_the_bit(method):
    usual, other = physics.load("pile"), physics.load("pile")
    other.set(broad_phase=method), usual.set(broad_phase="sweep")
    usual.step(60), other.step(60)
    assert bits(usual) == bits(other)


def test_all_but_brute_force_spare_most_tests():
    lattice = ball("b", 0.2, repeat=[dict(count=20, step=(1, 0, 0)), dict(count=20, step=(0, 0, 1))])
    tests = {}
    for method in METHODS:
        recording = recording_of(world(lattice, substeps=1, broad_phase=method).trace_step())
        tests[method] = recording.data_at(recording.find(ev.SweepEnded)[0]).tests
    assert tests.pop("all_pairs") == 400 * 399 // 2 and max(tests.values()) < 8000


def test_a_pair_with_a_mesh_counts_once():
    told = [
        event.text for event in world(sheet(4, 4), ball("b", 0.3, (0, 0.3, 0))).trace_step() if event.stage == "sweep"
    ]
    assert "The sweep made 1 test for 1 pair of boxes, and kept 1 pair." in told and "list of 1 pair " in told[-1]


def test_the_sweep_says_when_it_keeps_an_axis_that_is_not_the_widest():
    made = world(ball("a", 0.1), ball("b", 0.1, (1, 0, 1.1)), gravity=False)
    assert "along x, which is kept until another axis has 1.5 times its spread" in made.trace_step()[0].text


@pytest.mark.parametrize("wall", [box("wall", (2, 0.02, 2), static=True), sheet(2, 2)], ids=["box", "mesh"])
@pytest.mark.parametrize("continuous", [True, False])
def test_only_continuous_detection_stops_a_bullet(wall, continuous):
    made = world(wall, ball("b", 0.05, (0.1, 1.3, 0.2), velocity=(0, -200, 0)), continuous=continuous)
    made.step(3)
    assert (made["b"].position[1] > 0) == continuous


def test_without_it_slow_bodies_still_rest():
    made = world(floor(), box("b", (1, 1, 1), (0, 1.5, 0)), continuous=False)
    made.step(120)
    assert made["b"].position[1] == pytest.approx(0.5, abs=1e-3)
