import pytest
from pytest import approx

from tests.scenery import after, ball, box, floor, moving, watch, world


def sleeping_stack():
    made = after(
        1.5,
        floor(),
        *(box(f"b{i}", (1, 1, 1), (0, i + 0.5, 0)) for i in range(3)),
        box("far", (1, 1, 1), (9, 0.5, 0)),
        sleep=True,
    )
    assert all(each.asleep for each in moving(made))
    return made


def test_an_island_wakes_together_and_leaves_others_asleep():
    made = sleeping_stack()
    made.add_body(**ball("shot", 0.3, (-1, 0.5, 0), velocity=(3, 0, 0), gravity=False))
    made.step(10)
    assert [made[name].asleep for name in ("b0", "b1", "b2", "far")] == [False, False, False, True]


@pytest.mark.parametrize(
    "change",
    [
        lambda made: made["b0"].remove(),
        lambda made: made["b0"].set(collide=False),
        lambda made: made["floor"].set(position=(0, -1.5, 0)),
        lambda made: made.set(gravity_scale=-1),
        lambda made: made["b0"].apply_impulse((0, 20, 0)),
    ],
)
def test_an_edit_wakes_what_depends_on_it(change):
    made = sleeping_stack()
    change(made)
    made.step(40)
    assert abs(made["b2"].position[1] - 2.5) > 0.9


def test_a_slow_swing_and_a_slow_drift_never_sleep():
    rod = dict(kind="distance", a="world", b="bob", anchor_a=(0, 30, 0))
    made = world(
        ball("bob", 0.5, (0.02, 0, 0)),
        ball("drifter", 0.5, (5, 0, 0), velocity=(1e-4, 0, 0), gravity=False),
        joints=[rod],
        sleep=True,
    )
    assert not watch(made, 25, lambda: made["bob"].asleep or made["drifter"].asleep).any()


def test_a_hung_body_sleeps_at_rest_and_follows_its_anchor_awake():
    hook = box("hook", (0.1, 0.1, 0.1), (0, 2, 0), static=True)
    made = after(1, hook, ball("b", 0.2), joints=[dict(kind="distance", a="hook", b="b")], sleep=True)
    assert made["b"].asleep
    made["hook"].position = (0, 8, 0)
    assert not watch(made, 1.9, lambda: made["b"].asleep).any()
    made.step(90)
    assert made["b"].asleep and made["b"].position == approx((0, 6, 0), abs=1e-3)
