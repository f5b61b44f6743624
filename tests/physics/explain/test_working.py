"""Every line of working is true on a calculator, and comes to what the kernels got."""

import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.trace import recording_of
from physics.explain.working import WORKINGS, working_of
from tests.physics.explain.examples import one_of_each_kind
from tests.scenery import G, ball, box, floor, pinned, world

CALCULATOR = {"__builtins__": {}, "sqrt": math.sqrt, "abs": abs, "min": min, "max": max}


def faults_of(entry, checked):
    for quantity in working_of(entry).quantities:
        if quantity in checked:
            continue
        checked.add(quantity)
        for line in quantity.lines:
            if not math.isclose(eval(line.expression, CALCULATOR), line.value, rel_tol=3e-3, abs_tol=1e-9):
                yield entry.kind.__name__, line
        if quantity.recorded is not None:
            wanted = np.ravel(quantity.recorded)
            scale = max(
                [np.abs(wanted).max()]
                + [abs(x) for each in quantity.inputs for x in each.values if each.unit == quantity.unit]
            )
            if not np.abs(quantity.values - wanted).max() <= 1e-5 * scale + 1e-9:
                yield entry.kind.__name__, entry.index, quantity.name, quantity.values, wanted.tolist()


@pytest.mark.parametrize("name", physics.presets())
def test_on_every_preset(name):
    made, checked = physics.load(name), set()
    for wait in (0, 25, 34):
        made.step(wait)
        recording = recording_of(made.trace_step(most=20_000))
        for kind in WORKINGS:
            found = recording.find(kind)
            for index in found[:: len(found) // 12 + 1]:
                assert not list(faults_of(Entry(recording, index), checked))


def test_every_kind_with_an_impulse_or_an_overlap_is_worked():
    assert {kind for kind in ev.STAGE_OF if {"impulse", "overlap"} & set(kind._fields)} <= set(WORKINGS)
    for kind, (_, entry) in one_of_each_kind().items():
        if kind in WORKINGS:
            assert physics.Event(entry).as_dict()["working"] and not list(faults_of(entry, set()))


def lines_of(event):
    return {line["symbol"]: line for line in event.working}


def first(made, kind):
    return next(event for event in made.trace_step() if event.kind == kind)


def test_a_bounce_goes_from_the_masses_to_the_reduced_mass_and_the_impulse():
    balls = ball("a", 0.5, (-1.001, 0, 0), mass=2, velocity=(3, 0, 0)), ball("b", 0.5, mass=7)
    lines = lines_of(first(world(*balls, gravity=False, bounce=0.5), "NormalSolved"))
    assert (lines["m_a"]["value"], lines["m_b"]["value"]) == approx((2, 7))
    assert lines["m_eff"]["expression"] == "1/(1/2 + 1/7 + 0 + 0)" and lines["m_eff"]["value"] == approx(14 / 9)
    assert lines["v_target"]["expression"] == "0.5*3" and lines["Δλ"]["value"] == approx(1.5 * 14 / 9 * 3)


def test_a_corner_has_its_lever_arm_and_its_inertia_tensor():
    lines = lines_of(first(world(floor(), box("b", (2, 1, 0.5), (0, 0.5, 0), mass=12)), "NormalSolved"))
    assert [abs(lines[f"r_b.{axis}"]["value"]) for axis in "xyz"] == approx([1, 0.5, 0.25])
    assert [1 / lines[f"I_b⁻¹.{axis}"]["value"] for axis in ("xx", "yy", "zz")] == approx([1.25, 4.25, 5])
    assert 1 / lines["m_eff"]["value"] == approx(1 / 12 + 1 / 5 + 0.25**2 / 1.25)


def test_a_joint_has_its_constraint_its_jacobian_and_its_impulse():
    made = world(box("rod", (1, 0.01, 0.01), mass=3), joints=[pinned("rod", anchor_b=(-0.5, 0, 0))])
    event = first(made, "JointSolved")
    lines, sections = lines_of(event), working_of(event._entry).sections
    assert len(sections) == 6 and [each.symbol for each in list(sections.values())[2]] == ["C_2", "J_2", "Δλ_2", "λ_2"]
    assert lines["P.y"]["value"] == approx(3 * G / 4 / 480, rel=1e-3)  # a quarter of its weight, for half a substep


def test_numbers_that_nearly_cancel_are_shown_with_enough_digits():
    made = world(floor(), ball("b", 0.5, (0, 0.5, 0)), ball("c", 0.5, (0, 1.4937, 0)))
    formulas = [event.formula for event in made.trace_step() if event.kind == "AxisTested"]
    assert any("0.9937" in formula and formula.endswith("= 0.0063 m") for formula in formulas)


def test_a_deep_overlap_shows_the_cap_on_its_correction():
    lines = lines_of(first(world(floor(), ball("b", 0.5, (0, -0.25, 0))), "Pushed"))
    assert lines["d_aim"]["rule"] == "min(β·(δ − slop), d_max)" and lines["d_aim"]["value"] == approx(0.1)
