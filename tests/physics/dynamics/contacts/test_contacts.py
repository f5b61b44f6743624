import math

import numpy as np
import pytest
from pytest import approx

from physics.api.view import View
from tests.scenery import G, after, ball, body, box, energy, floor, on_slope, slope, watch, world


def block_on(degrees, size=(1, 0.4, 1), **material):
    return slope(degrees, **material), box(
        "b", size, on_slope(degrees, size[1] / 2), rotation=(0, 0, degrees), **material
    )


def travel(made, seconds):
    start = made["b"].position
    made.step(round(60 * seconds))
    return np.linalg.norm(made["b"].position - start)


def test_static_friction_holds_a_block_that_sliding_friction_would_not():
    material = dict(friction=0.3, static_friction=0.6)
    assert travel(world(*block_on(30, **material)), 10) < 1e-6
    sliding = G * (math.sin(math.radians(32)) - 0.3 * math.cos(math.radians(32)))
    assert travel(world(*block_on(32, **material)), 2) == approx(2 * sliding, rel=5e-3)


@pytest.mark.parametrize("heading", [0, 0.4, 2.2])
def test_a_block_skids_the_textbook_distance_in_a_straight_line(heading):
    along = np.array([math.cos(heading), 0, math.sin(heading)])
    made = after(3, floor(friction=0.9), box("b", (1, 0.2, 1), (0, 0.1, 0), friction=0.1, velocity=4 * along))
    assert made["b"].position == approx(along * 16 / (2 * 0.3 * G) + (0, 0.1, 0), abs=1e-3)


@pytest.mark.parametrize(
    ("roller", "share"),
    [(dict(shape="sphere"), 5 / 7), (dict(shape="cylinder", height=0.6, rotation=(90, 0, 0)), 2 / 3)],
)
def test_the_rolling_race(roller, share):
    made = world(slope(25), dict(name="b", radius=0.2, position=on_slope(25, 0.2)) | roller)
    assert travel(made, 2) == approx(2 * share * G * math.sin(math.radians(25)), rel=1e-3)


def test_a_skidding_ball_rolls_on_at_five_sevenths_of_its_speed():
    assert after(2, floor(), ball("b", 0.2, (0, 0.2, 0), velocity=(7, 0, 0)))["b"].velocity[0] == approx(5, rel=1e-4)


def test_rolling_friction_stops_a_ball():
    rolling = ball("b", 0.5, (0, 0.5, 0), velocity=(3, 0, 0), spin=(0, 0, -6), rolling_friction=0.1)
    assert travel(world(floor(rolling_friction=0.1), rolling), 8) == approx(9 / (2 * 5 / 7 * 0.1 * G), rel=1e-3)


@pytest.mark.parametrize(
    "shape", [dict(shape="box", size=(0.4, 1.6, 1)), dict(shape="cylinder", radius=0.2, height=1.6)]
)
@pytest.mark.parametrize("beyond", [-1, 1])
def test_a_tall_body_topples_once_its_centre_passes_its_edge(shape, beyond):
    degrees = math.degrees(math.atan(0.25)) + beyond
    tall = dict(name="b", position=on_slope(degrees, 0.8), rotation=(0, 0, degrees), friction=1) | shape
    assert (travel(world(slope(degrees, friction=1), tall), 4) > 0.2) == (beyond > 0)


@pytest.mark.parametrize(("side", "twist"), [(1, 0), (0.2, 12)])
def test_a_tower_of_twenty_stands_true(side, twist):
    boxes = [box(f"b{i}", (side,) * 3, (0, side * (i + 0.5), 0), rotation=(0, twist * i, 0)) for i in range(20)]
    made = world(floor(), *boxes)
    assert np.abs(watch(made, 10, lambda: made["b19"].position) - (0, 19.5 * side, 0)).max() < 0.005 * side


def test_a_heap_beside_a_tower_does_not_unsettle_it():
    tower = [box(f"b{i}", (1, 1, 1), (-20, i + 0.5, 0)) for i in range(20)]
    heap = [
        box(f"h{i}", (0.8,) * 3, (i % 8 * 1.5, 1 + i // 64 * 1.5, i // 8 % 8 * 1.5), rotation=(i, 3 * i, 0))
        for i in range(320)
    ]
    made = world(floor(), *tower, *heap)
    assert np.abs(watch(made, 8, lambda: made["b19"].position) - (-20, 19.5, 0)).max() < 0.01


def test_a_light_box_bears_a_heavy_one():
    made = after(5, floor(), box("light", (1, 1, 1), (0, 0.5, 0)), box("b", (1, 1, 1), (0, 1.5, 0), mass=500))
    assert made["b"].position == approx((0, 1.5, 0), abs=2e-3)


def test_the_split_impulse_leaves_no_velocity_and_its_alternatives_do_what_they_say():
    def sunk(correction):
        return after(0.5, floor(), box("b", (1, 1, 1), (0, 0.4, 0)), gravity=False, correction=correction)["b"]

    assert (sunk("split").position[1], sunk("split").velocity[1]) == approx((0.5, 0), abs=3e-4)
    assert sunk("baumgarte").velocity[1] > 1
    assert sunk("none").position[1] == 0.4


@pytest.mark.parametrize(
    ("masses", "bounces", "speed"), [((2, 5), (1, 1), 3), ((4, 1), (0.36, 1), 0.05), ((1, 1), (0, 1), 80)]
)
def test_a_head_on_collision(masses, bounces, speed):
    (m, n), e = masses, math.sqrt(math.prod(bounces))
    first = ball("a", 0.2, (-0.44, 0, 0), mass=m, bounce=bounces[0], velocity=(speed, 0, 0))
    made = after(1, first, ball("b", 0.2, mass=n, bounce=bounces[1]), gravity=False)
    assert [made[name].velocity[0] * (m + n) / speed for name in "ab"] == approx([m - e * n, m * (1 + e)], abs=1e-6)


def test_a_cradle_passes_the_impact_to_its_last_ball():
    row = [ball(f"b{i}", 0.1, (0.2 * i, 0, 0), friction=0) for i in range(1, 9)]
    made = after(1, ball("b0", 0.1, (-0.13, 0, 0), velocity=(1.5, 0, 0), friction=0), *row, gravity=False, bounce=1)
    assert [each.velocity[0] for each in made.bodies] == approx([0] * 8 + [1.5], abs=1e-6)


@pytest.mark.parametrize(("cut", "speed"), [(20, 1), (75, 9)])
def test_a_cut_ball_leaves_along_the_line_of_centres(cut, speed):
    sin, cos = math.sin(math.radians(cut)), math.cos(math.radians(cut))
    cue = ball("a", 0.03, (-0.37, 0, -0.06 * sin), velocity=(speed, 0, 0), friction=0)
    made = after(1, cue, ball("b", 0.03), gravity=False, bounce=1)
    assert made["b"].velocity == approx(speed * cos * np.array([cos, 0, sin]), rel=1e-3)


@pytest.mark.parametrize("e", [0.5, 1])
@pytest.mark.parametrize("crate", [0, 0.3])
def test_a_ball_returns_to_e_squared_of_its_height_even_from_a_light_crate(e, crate):
    ground = [floor(), box("crate", (1, crate, 1), (0, crate / 2, 0), mass=0.1)] if crate else [floor()]
    made = after(0.8, *ground, ball("b", 0.1, (0, 2.1 + crate, 0)), bounce=e)
    assert made["b"].position[1] - 0.1 - crate + made["b"].velocity[1] ** 2 / (2 * G) == approx(2 * e * e, rel=2e-3)


def test_a_tumbling_elastic_box_keeps_its_energy():
    made = world(floor(), box("b", (0.4, 0.6, 1), (0, 3, 0), rotation=(20, 30, 40), friction=0), bounce=1)
    start = energy(made)
    assert watch(made, 20, lambda: energy(made)) == approx(start, rel=0.02)


def test_an_off_centre_hit_gives_speed_and_spin():
    shot = ball("a", 0.1, (-0.5, 0.7, 0), velocity=(6, 0, 0), friction=0)
    struck = after(0.1, shot, box("b", (0.2, 2, 0.2), mass=4), gravity=False, bounce=1)["b"]
    inertia = 4 * (0.2**2 + 2**2) / 12
    impulse = 12 / (1 + 1 / 4 + 0.49 / inertia)
    assert (struck.velocity[0], struck.spin[2]) == approx((impulse / 4, -impulse * 0.7 / inertia), rel=1e-4)


def test_a_near_miss_is_a_miss():
    shot = ball("b", 0.1, (-3, 0.603, 0), velocity=(35, 0, 0))
    assert after(0.5, box("block", (1, 1, 1), static=True), shot, gravity=False)["b"].velocity == approx((35, 0, 0))


@pytest.mark.parametrize(
    "shot",
    [ball("b", 0.05), box("b", (0.1, 0.01, 0.1), rotation=(10, 20, 30)), body("b", "capsule", radius=0.02, height=0.2)],
)
@pytest.mark.parametrize("bounce", [0, 1])
def test_a_fast_body_stays_between_thin_walls(shot, bounce):
    walls = [box(f"wall{x}", (0.005, 2000, 2000), (x, 0, 0), static=True) for x in (-0.7, 0.9)]
    made = world(*walls, shot | dict(velocity=(300, 0, 0)), gravity=False, bounce=bounce)
    places = watch(made, 0.5, lambda: made["b"].position[0])
    assert places.min() > -0.7 and 0.5 < places.max() < 0.9


def test_a_struck_body_is_not_knocked_through_the_wall_behind_it():
    wall, bullet = (
        box("wall", (0.01, 9, 9), (0.3, 0, 0), static=True),
        ball("a", 0.05, (-2, 0, 0), velocity=(250, 0, 0)),
    )
    assert after(0.5, wall, bullet, ball("b", 0.05, mass=0.1), gravity=False)["b"].position[0] < 0.3


@pytest.mark.parametrize(
    "mover", [box("b", (0.6, 0.3, 0.6), (-0.5, 0.1499, 0.1)), ball("b", 0.15, (-0.5, 0.1499, 0.1))]
)
def test_nothing_bumps_on_the_seam_between_flush_static_bodies(mover):
    tiles = [box(f"tile{i}", (1, 1, 4), (i - 0.5, -0.5, 0), static=True) for i in range(12)]
    made = world(*tiles, mover | dict(velocity=(5, 0, 0), friction=0))
    assert watch(made, 2, lambda: made["b"].velocity) == approx(np.tile((5, 0, 0), (120, 1)), abs=2e-3)


def test_a_real_step_does_stop_a_box():
    step = box("step", (2, 1, 2), (2, -0.49, 0), static=True)
    assert (
        after(2, floor(), step, box("b", (1, 0.1, 1), (0, 0.05, 0), velocity=(0.4, 0, 0), friction=0))["b"].position[0]
        < 0.51
    )


def closing(**keys):
    return after(
        2,
        ball("a", 0.5, (2, 3, 0), velocity=(2, 0, 0), **keys.pop("a", {})),
        box("b", (1, 1, 1), (4, 3, 0)),
        gravity=False,
        **keys,
    )


@pytest.mark.parametrize(
    "keys",
    [dict(on_contact="ignore"), dict(collision=False), dict(a=dict(collide=False)), dict(a=dict(layers=[2], mask=[2]))],
)
def test_switches_let_bodies_pass_through(keys):
    assert closing(**keys)["a"].position[0] == approx(6)
    assert closing()["a"].position[0] == approx(4.5, abs=1e-3)


def test_ignored_contacts_are_still_found():
    made = after(0.1, ball("a", 0.5), ball("b", 0.5, (0.8, 0, 0)), gravity=False, on_contact="ignore")
    assert View(made).contacts().depths == approx([0.2])


def test_sticking_bodies_jump_to_the_origin_and_stay():
    made = closing(on_contact="stick")
    made.set(gravity=True)
    made.step(30)
    assert [*made["a"].position, *made["b"].position] == [0] * 6


def test_a_collider_need_not_be_the_shape():
    cube = box("rolls", (0.6, 0.6, 0.6), on_slope(15, 0.3), rotation=(0, 0, 15), collider="sphere")
    made = after(2, slope(15), cube, ball("b", 0.3, on_slope(15, 0.3, z=2), rotation=(0, 0, 15), collider="obb"))
    assert made["rolls"].position[0] < -2
    assert travel(made, 1) < 1e-6


def test_an_aabb_collider_is_never_promoted():
    made = after(2, floor(), box("b", (1, 1, 1), (0, 1, 0), rotation=(0, 0, 45), collider="aabb"))
    assert (made["b"].position[1], made["b"].rotation[2]) == approx((math.sqrt(0.5), 45), abs=1e-3)
