"""What `effort: fast` gives up, and what it doesn't."""

import numpy as np
import pytest

import physics
from physics.api.view import View
from tests.benchmarks.peers import widest_gap
from tests.benchmarks.workloads import chains, rain
from tests.scenery import G, ball, bits, pinned, scene, world


def slices_of(made, name):
    made.step(2)
    return made._state.storage["paces"]["slices"][View(made).number_of(name)]


@pytest.mark.parametrize(("stated", "taken"), [(4, 2), (8, 4), (1, 1)])
def test_it_takes_half_the_substeps_with_joints_or_without(stated, taken):
    hinge = pinned("bob", anchor_a=(0, 0, 0), anchor_b=(-1, 0, 0))
    made = world(
        ball("bob", 0.2, (1, 0, 0)), ball("free", 0.2, (9, 0, 0)), joints=[hinge], effort="fast", substeps=stated
    )
    assert (slices_of(made, "free"), slices_of(made, "bob"), made.settings.substeps) == (taken, taken, stated)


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


@pytest.mark.parametrize("load", [1, 20])
def test_a_chain_that_cracks_like_a_whip_keeps_its_joints_shut_and_gains_no_energy(load):
    whole = chains()
    links = [link | {"mass": load if i == 19 else 1} for i, link in enumerate(whole["bodies"][:20])]
    made = physics.World(scene(*links, joints=whole["joints"][:20], effort="fast", collision=False))
    poses, energies = [], []
    for _ in range(300):
        made.step()
        poses.append(View(made).poses()[1:])
        energies.append(made.energy.mechanical)
    assert widest_gap(np.array(poses)) < 0.008
    assert max(energies) < 0.02 * (19 + load) * G * 5 and not made.warnings


@pytest.mark.parametrize("effort", ["exact", "fast"])
def test_a_whirling_rod_that_is_shortened_gets_to_its_length_and_keeps_angular_momentum(effort):
    rod = dict(kind="distance", a="world", b="bob")
    made = world(ball("bob", 0.2, (1, 0, 0), mass=1, velocity=(0, 1, 0)), joints=[rod], gravity=False, effort=effort)
    made.joints[0].set(length=0.5)
    made.step(300)
    assert np.linalg.norm(made["bob"].position) == pytest.approx(0.5, abs=1e-3)
    assert np.linalg.norm(made["bob"].velocity) == pytest.approx(2, rel=2e-3)
