import pytest
from pytest import approx

from physics.analysis.breakpoints import Breakpoint, pairs_in_touch
from physics.api.view import View
from physics.explain.trace import recording_of
from tests.scenery import ball, box, floor, world


@pytest.mark.parametrize(
    ("point", "kind", "step"),
    [
        (Breakpoint("ball", "touches", "crate"), "Impact", 58),
        (Breakpoint("crate", "touches"), "Impact", 58),
        (Breakpoint("crate", "sleeps"), "FellAsleep", 31),
        (Breakpoint("crate", "wakes"), "Woken", 58),
        (Breakpoint("crate", "impulse", impulse=0.5), "NormalSolved", 58),
    ],
)
def test_a_breakpoint_finds_its_event(point, kind, step):
    shot = ball("ball", 0.1, (-2.52, 0.5, 0), velocity=(2, 0, 0), gravity=False, bounce=1)
    made = world(floor(), box("crate", (1, 1, 1), (0, 0.5, 0), bounce=0.5), shot, sleep=True)
    made.step()
    for _ in range(70):
        touching = pairs_in_touch(View(made))
        trace = made.trace_step(point.body)
        if (index := point.first_in(recording_of(trace), touching)) is not None:
            break
    assert (trace[index].kind, trace.step) == (kind, approx(step, abs=1))
