"""One large island is shared among threads, and comes out the same to the bit."""

import itertools

import pytest

import physics
from physics.api.view import View
from physics.core.records.team import PIECES
from physics.runtime import step
from tests.scenery import FLOOR, ball, bits, box, scene


def bricks():
    """Each rests on four below it, and they all slide."""
    places = itertools.product(range(26), range(3), range(26))
    return scene(
        FLOOR,
        *(box(f"b{i}_{j}_{k}", (1, 1, 1), (1.05 * i + j / 2, j + 0.5, 1.05 * k + j / 2), velocity=(j, 0, k % 3 / 4))
          for i, j, k in places),
    )  # fmt: skip


def net():
    """Held at one edge."""
    knots = list(itertools.product(range(46), repeat=2))
    rods = [
        dict(kind="distance", a=f"k{i}_{k}", b=f"k{i + di}_{k + dk}")
        for i, k in knots
        for di, dk in ((1, 0), (0, 1))
        if max(i + di, k + dk) < 46 and i + di > 0
    ]
    return scene(*(ball(f"k{i}_{k}", 0.1, (i / 2, 0, k / 2), static=i == 0) for i, k in knots), joints=rods)


@pytest.mark.parametrize("effort", ["exact", "fast"])
@pytest.mark.parametrize("make", [bricks, net])
def test_any_number_of_threads_gives_the_same_bits(make, effort):
    worlds = [physics.World(make(), threads=threads) for threads in (1, 2, 5)]
    for each in worlds:
        each.set(effort=effort)
        each.step(3)
    assert View(worlds[0]).counts()["islands"] == 1
    assert bits(worlds[0]) == bits(worlds[1]) == bits(worlds[2])
    assert [(each._state.storage["team.pieces"]["job"] != 0).sum() for each in worlds] == [0, 2 * PIECES, 5 * PIECES]


def test_the_first_thread_does_the_pieces_of_any_that_never_turn_up(monkeypatch):
    alone, stood_up = physics.World(bricks(), threads=1), physics.World(bricks(), threads=3)
    monkeypatch.setattr(step.assist, "run", lambda *_: None)
    alone.step(2), stood_up.step(2)
    assert bits(alone) == bits(stood_up)
