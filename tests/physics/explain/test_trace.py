import json
from collections import defaultdict

import numpy as np
import pytest
from pytest import approx

import physics
from physics.core import events
from physics.core.records.schedule import Reason
from physics.explain.entry import Entry
from physics.explain.trace import recording_of
from tests.benchmarks.workloads import pyramids
from tests.physics.explain.examples import one_of_each_kind
from tests.scenery import after, ball, bits, box, floor, moving, world


@pytest.mark.parametrize("name", physics.presets())
def test_a_traced_run_is_the_untraced_one(name):
    traced, plain = physics.load(name), physics.load(name)
    for _ in range(60):
        traced.trace_step(most=5000)
        plain.step()
    assert bits(traced) == bits(plain)


@pytest.mark.parametrize(
    ("name", "steps"), [("tower", 55), ("test-lab", 40), ("ragdoll", 45), ("cradle", 43), ("feather-and-hammer", 5)]
)
def test_the_impulses_of_a_trace_add_up_to_each_change_of_momentum(name, steps):
    made = physics.load(name)
    made.step(steps)
    before, totals = {each.name: each.velocity for each in moving(made)}, defaultdict(lambda: np.zeros(3))
    recording = recording_of(made.trace_step())
    for entry in (Entry(recording, index) for index in range(len(recording))):
        if impulse := getattr(entry.data, "impulse", None):
            totals[entry.b] += impulse
            totals[entry.a] -= impulse
            assert entry.index % 50 or physics.Event(entry).as_dict()["impulse"] == list(impulse)
    for each in moving(made):
        assert totals[each.name] == approx(each.mass * (each.velocity - before[each.name]), abs=1e-9)


def test_every_kind_of_event_has_a_sentence_a_formula_and_its_source():
    examples = one_of_each_kind()
    assert set(examples) == set(events.STAGE_OF)
    for event in (physics.Event(entry) for _, entry in examples.values()):
        assert event.text[0].isupper() and event.text.endswith(".") and ". " not in event.text
        assert event.formula and f"def {event.as_dict()['function']}(" in event.source
        assert json.loads(json.dumps(event.as_dict(), allow_nan=False))["stage"] == event.stage


def test_every_reason_for_a_slice_has_words_of_its_own():
    _, example = one_of_each_kind()[events.Sliced]
    entries = [Entry(example.recording, example.index) for _ in Reason]
    for entry, reason in zip(entries, Reason):
        entry.data = entry.data._replace(reason=reason)
    assert len({physics.Event(entry).text for entry in entries}) == len(Reason)


def test_one_manifolds_impulses_are_read_together_and_chain_its_velocities():
    made = physics.load("tower")
    made.set(iterations=3)
    latest, recording = {}, recording_of(made.trace_step())
    for event in (Entry(recording, index) for index in range(len(recording))):
        if event.stage == "solve" and hasattr(motion := getattr(event.data, "motion", None), "b_before"):
            for name, before, now in (
                (event.a, motion.a_before, motion.a_after),
                (event.b, motion.b_before, motion.b_after),
            ):
                assert np.ravel(before) == approx(np.ravel(latest.get(name, before)), abs=1e-9)
                latest[name] = now
        elif event.stage != "solve":
            latest.clear()


def test_a_large_scene_is_traced_for_one_body_or_pair_and_says_when_it_is_cut_short():
    made = physics.World(pyramids())
    whole = made.trace_step(most=1000)
    assert len(whole) <= 1000 < whole.lost
    for focus in (("p3_1_2",), ("p3_1_2", "p3_0_2")):
        trace = made.trace_step(*focus)
        pairs = {frozenset((event.a, event.b)) for event in trace if event.a}
        assert not trace.lost and pairs and all(set(focus) <= pair for pair in pairs)


def test_a_sleeping_world_has_an_empty_trace():
    assert len(after(1, floor(), box("b", (1, 1, 1), (0, 0.5, 0)), sleep=True).trace_step()) == 0


def test_a_move_with_a_bounce_in_it_starts_from_where_the_body_was():
    balls = ball("A", 0.5, (-0.52, 0, 0), mass=2, velocity=(3, 0, 0)), ball("B", 0.5, (0.5, 0, 0), velocity=(-1, 0, 0))
    moves = [event for event in world(*balls, gravity=False, bounce=0.5).trace_step("A") if event.kind == "Moved"]
    lines = {line["symbol"]: line["value"] for line in moves[1].working}
    assert "moves 5.83 mm" in moves[1].text and "bouncing" in moves[1].text and lines["x.x"] == approx(-0.5075)


def test_a_bounce_says_why_its_two_speeds_differ():
    events = list(world(floor(), ball("b", 0.5, (0, 0.504, 0), velocity=(0, -1, 0)), bounce=0.5).trace_step())
    impact, impulse = (next(event for event in events if event.kind == kind) for kind in ("Impact", "NormalSolved"))
    assert "meet at 1.04 m/s, from 1 m/s as the slice began" in impact.text and "start of the slice" in impulse.text


def test_the_players_casts_are_not_told_as_a_pairs_axes():
    assert not [
        event for event in physics.load("obstacle-course").trace_step() if event.stage == "sat" and event.b == "world"
    ]
