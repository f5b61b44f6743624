"""A body that touches with several shapes."""

import pytest
from pytest import approx

from physics.api.view import View
from tests.scenery import G, ball, box, floor, give_shapes, world

BALL = ball("part", 0.25)


def dumbbell(*others, height=0.25, part=BALL, turn=(0, 0, 0), **settings):
    """Two parts, 2 m apart, with nothing between them. Its inertia is that of the bar that is drawn."""
    made = world(box("dumbbell", (2.5, 1, 1), (0, height, 0), mass=4, friction=0), *others, **settings)
    give_shapes(made, "dumbbell", part, [(-1, 0, 0), (1, 0, 0)], turn)
    return made


@pytest.mark.parametrize(
    ("part", "turn", "height"),
    [(BALL, (0, 0, 0), 0.25), (box("part", (0.4, 0.6, 1)), (90, 0, 0), 0.5)],
)
def test_it_lands_level_on_both_and_they_balance_its_weight(part, turn, height):
    made = dumbbell(floor(), height=0.8, part=part, turn=turn)
    made.step(60)
    assert made["dumbbell"].position == approx((0, height, 0), abs=1e-3)
    contacts = View(made).contacts()
    assert (contacts.forces.sum(), contacts.forces @ contacts.points[:, 0]) == approx((4 * G, 0), abs=0.01)
    assert abs(contacts.points[:, 0]).min() > 0.7


def test_a_ball_and_a_ray_pass_between_its_shapes_and_meet_either():
    made = dumbbell(ball("ball", 0.2, (0, 0, -2), velocity=(0, 0, 4)), height=0, gravity=False)
    made.step(60)
    assert made["ball"].velocity == approx((0, 0, 4)) and not made["dumbbell"].velocity.any()
    assert made.raycast((0, 5, 0), (0, -1, 0)) is None
    assert [made.raycast((x, 5, 0), (0, -1, 0)).distance for x in (-1, 1)] == approx([4.75] * 2)


def test_a_hit_on_one_shape_moves_and_turns_the_whole_as_the_textbook_says():
    made = dumbbell(ball("ball", 0.2, (1, 0, -1), velocity=(0, 0, 4)), height=0, gravity=False, bounce=1)
    made.step(10)
    inertia = 4 * (2.5**2 + 1) / 12
    impulse = 2 * 4 / (1 / 1 + 1 / 4 + 1 / inertia)
    assert made["ball"].velocity == approx((0, 0, 4 - impulse), abs=0.01)
    assert made["dumbbell"].velocity == approx((0, 0, impulse / 4), abs=0.01)
    assert made["dumbbell"].spin == approx((0, -impulse / inertia, 0), abs=0.02)


def test_its_own_shapes_never_touch_and_all_go_when_it_is_removed():
    made = world(ball("b", 0.5), gravity=False)
    give_shapes(made, "b", BALL, [(-0.1, 0, 0), (0, 0, 0), (0.1, 0, 0)])
    made.step(5)
    assert not len(View(made).contacts().a) and not made["b"].position.any()
    made["b"].remove()
    assert len(View(made).shapes) == 1 and made.raycast((0, 5, 0), (0, -1, 0)) is None
