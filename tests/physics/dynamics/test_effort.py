"""What `effort: fast` gives up, and what it doesn't."""

import numpy as np
import pytest

import physics
from physics.api.view import View
from tests.benchmarks.workloads import chains, rain
from tests.scenery import ball, bits, pinned, world


def slices_of(made, name):
    made.step(2)
    return made._state.storage["paces"]["slices"][View(made).number_of(name)]


@pytest.mark.parametrize(("stated", "free", "jointed"), [(4, 2, 4), (8, 4, 8), (1, 1, 1)])
def test_it_takes_half_the_substeps_except_where_there_are_joints(stated, free, jointed):
    hinge = pinned("bob", anchor_a=(0, 0, 0), anchor_b=(-1, 0, 0))
    made = world(
        ball("bob", 0.2, (1, 0, 0)), ball("free", 0.2, (9, 0, 0)), joints=[hinge], effort="fast", substeps=stated
    )
    assert (slices_of(made, "free"), slices_of(made, "bob"), made.settings.substeps) == (free, jointed, stated)


def test_a_chain_that_has_struck_itself_keeps_near_its_plane():
    whole = chains()
    made = physics.World({"world": {"effort": "fast"}, "bodies": whole["bodies"][:20], "joints": whole["joints"][:20]})
    aside = [np.abs(track.position[:, 2]).max() for track in made.run(15, every=10).bodies.values()]
    assert max(aside) < 0.1 and not made.warnings


def test_boxes_that_last_from_step_to_step_replay_and_trace_to_the_bit():
    straight, restored = physics.World(rain() | {"world": {"effort": "fast"}}), physics.World()
    straight.step(150)
    restored.restore(straight.snapshot())
    straight.step(10)
    restored.step(4), restored.trace_step("r0_0_0"), restored.step(5)
    assert bits(straight) == bits(restored)
