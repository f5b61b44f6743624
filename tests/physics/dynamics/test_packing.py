"""A contact that begins or ends has only its own islands packed again, and that changes no bit."""

import pytest

import physics
from physics.api.view import View
from physics.runtime import step
from tests.benchmarks.workloads import chains, pyramids
from tests.scenery import ball, bits, box, scene


def yard(effort):
    """Walls at rest and swinging chains, while balls strike one of each and a platform carries another box."""
    links = chains()
    bodies = [body | {"position": (body["position"][0], 12, 9 + body["position"][2])} for body in links["bodies"][:60]]
    joints = [j | {"anchor_a": (0, 12, 9 + j["anchor_a"][2])} if j["a"] == "world" else j for j in links["joints"][:60]]
    made = scene(
        *pyramids()["bodies"][:276],
        *bodies,
        ball("shot", 0.5, (-65, 7.5, -36), velocity=(0, 0, -9), mass=3000),
        ball("pebble", 0.1, (3, 12.2, 9), velocity=(0, -3, 0)),
        ball("bouncer", 0.3, (20, 0.4, 20), bounce=0.9),
        box("platform", (2, 0.2, 2), (30, 1, 30), path={"waypoints": [{"at": 9, "position": (33, 1, 30)}]}),
        box("load", (0.5, 0.5, 0.5), (30, 1.35, 30)),
        box("dropped", (0.3, 0.3, 0.3), (30.8, 1.8, 30.6)),
        joints=joints,
    )
    made["world"]["effort"] = effort
    return physics.World(made)


@pytest.mark.parametrize("effort", ["exact", "fast"])
def test_it_gives_the_same_bits_as_packing_the_whole_world_every_time(effort, monkeypatch):
    partly, wholly = yard(effort), yard(effort)
    partly.step(150)
    connect, flags = step.connect.run, wholly._state.storage.w.flags
    monkeypatch.setattr(step.connect, "run", lambda address: setattr(flags, "repack", True) or connect(address))
    wholly.step(150)
    assert bits(partly) == bits(wholly)
    assert View(partly).counts() == View(wholly).counts()


def test_a_far_wall_keeps_its_blocks_while_a_ball_bounces():
    made = physics.World(scene(ball("bouncer", 0.3, (20, 0.4, 20), bounce=0.9), *pyramids()["bodies"][:56]))
    w, wall, bouncer = made._state.storage.w, View(made).number_of("p0_0_0"), View(made).number_of("bouncer")
    walls, balls = set(), set()
    for _ in range(60):
        made.step()
        walls.add(w.islands.batches[w.islands.batch_of[wall]].first_contact)
        balls.add(w.islands.batches[w.islands.batch_of[bouncer]].constraints)
    assert balls == {0, 1} and walls == {0}


def test_the_next_colour_fills_up_a_block():
    links = chains()
    made = physics.World(scene(*links["bodies"][:20], joints=links["joints"][:20]))
    made.step()
    sides = made._state.storage["solver.joint_blocks"][: made._state.storage.w.solver.joint_block_count]["sides"]
    assert sorted(sides["slot"].ravel()) == list(range(1, 21))
    assert all(len({*block["a"], *block["b"]}) == 8 for block in sides)
