"""Bodies are turned four at a time, and none feels who shares its lanes."""

import itertools

import pytest

from tests.scenery import box, world

SIZES = {"cube": (1, 1, 1), "top": (1, 1, 2), "disc": (2, 2, 1), "brick": (1, 2, 3)}


def spinner(name, kind, rate, x):
    return box(name, SIZES[kind], (x, 0, 0), spin=(0.3 * rate, rate, -0.5 * rate), rotation=(10, 20, 30))


@pytest.mark.parametrize(("kind", "rate"), list(itertools.product(SIZES, (2, 90))))
def test_a_body_turns_the_same_to_the_bit_beside_any_others(kind, rate):
    others = [spinner(f"{k} {r}", k, r, 9 * i) for i, (k, r) in enumerate(itertools.product(SIZES, (1, 200)), 1)]
    outcomes = set()
    for company in ([], others[:3], others[3:6], others[5:], others[1:7]):
        made = world(*company, spinner("it", kind, rate, 0), gravity=False)
        made.step(20)
        outcomes.add((*made["it"].rotation, *made["it"].spin))
    assert len(outcomes) == 1
