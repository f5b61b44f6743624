import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.analysis.free_body import axes_for, balance, free_body, moments
from physics.analysis.quantities import Probe
from physics.api.view import View
from physics.core.records.bodies import Mode
from tests.scenery import G, after, ball, box, floor, moving, scene, ship, world

Z = np.array([0.0, 0.0, 1.0])


def by_label(body):
    return {each.label: each for each in body.free_body}


def stepped(name, steps, **sliders):
    made = physics.load(name, sliders=sliders) if isinstance(name, str) else physics.World(name)
    made.step(steps)
    return made


@pytest.mark.parametrize("name", physics.presets())
def test_on_every_preset_forces_add_up_to_m_a_and_torques_to_the_change_of_angular_momentum(name):
    made = physics.load(name)
    view, step = View(made), made.settings.time_step
    for frames in (0, 6, 23, 29, 37, 41):
        made.step(frames)
        bodies = [each for each in moving(made) if each.name != "player" and not each.asleep][:25]
        before = [(each.mass, each.inside, each.inertia @ each.spin) for each in bodies]
        made.step()
        for body, (mass, inside, momentum) in zip(bodies, before):
            if (
                body.name not in made
                or body.inside != inside
                or view.bodies["mode"][view.number_of(body.name)] != Mode.AWAKE
            ):
                continue
            forces, seen, where = body.free_body, free_body(view, body.name), (body.name, made.steps)
            largest = max((np.linalg.norm(each.force) for each in forces), default=0)
            slack = (
                1e-5 * largest + 1e-12 * mass + abs(1 - body.mass / mass) * largest
            )  # a burning body's mass is a mean
            torque = sum((each.moment_about(body.centre_of_mass) for each in forces), np.zeros(3))
            assert sum((each.force for each in forces), np.zeros(3)) == approx(
                body.mass * body.acceleration, abs=slack
            ), where
            slack *= 2 * view.bodies["radius"][view.number_of(body.name)]
            assert torque == approx(seen.turning, abs=slack), where
            if not inside:
                assert torque == approx((body.inertia @ body.spin - momentum) / step, abs=slack), where


def test_a_ladder_has_one_force_from_each_thing_that_it_touches_and_their_torques_balance():
    made = stepped("ladder", 120, θ=55)
    forces, sideways = by_label(made["ladder"]), 10 * G / 2 / math.tan(math.radians(55))
    assert made["ladder"].asleep and set(forces) == {
        "weight",
        "normal from floor",
        "normal from wall",
        "friction from floor",
    }
    assert forces["normal from wall"].force == approx((-sideways, 0, 0), abs=0.02 * sideways)
    assert forces["normal from wall"].point[:2] == approx((0, 4 * math.sin(math.radians(55))), abs=0.03)
    seen = free_body(View(made), "ladder")
    foot = forces["normal from floor"].point - made["ladder"].centre_of_mass
    found = moments(seen, foot, Z)
    levers = {each.label: lever for each, lever in zip(seen.forces, found.levers)}
    assert np.linalg.norm(levers["weight"].arm) == approx(2 * math.cos(math.radians(55)), abs=0.02)
    assert levers["weight"].torque == approx(-levers["normal from wall"].torque, rel=1e-3)
    assert (found.net, found.effects["I·α"]) == approx((0, 0), abs=0.01)


def test_a_swinging_rod_has_the_torque_of_its_weight_beside_i_alpha_about_its_hinge():
    hinge = dict(name="pin", kind="hinge", a="world", b="rod", anchor_b=(-1, 0, 0), axis=(0, 0, 1))
    made = after(0.3, box("rod", (2, 0.02, 0.02), (1, 0, 0), mass=3), joints=[hinge])
    pin = by_label(made["rod"])["force from pin"]
    assert pin.torque == approx((0, 0, 0), abs=1e-9) and pin.point == approx((0, 0, 0), abs=0.03)
    found = moments(free_body(View(made), "rod"), pin.point - made["rod"].centre_of_mass, Z)
    assert found.inertia == approx(3 * 2**2 / 3, rel=1e-3) and found.effects == {"I·α": approx(found.net, rel=3e-3)}
    assert found.net == approx(-3 * G * made["rod"].position[0], rel=0.01)


def test_a_rope_pulls_a_pulley_in_two_places_with_two_tensions():
    made = stepped("atwood", 30)
    rope = by_label(made["pulley"])["tension in rope"]
    assert [part.label for part in rope.parts] == ["tension in rope, toward left", "tension in rope, toward right"]
    assert [-part.force[1] for part in rope.parts] == approx(made.joint("rope").tensions)
    assert np.array([part.point for part in rope.parts]) == approx(np.array([(-0.4, 3.3, 0), (0.4, 3.3, 0)]), abs=1e-4)
    assert Probe("force y", "left", "tension in rope").read(made) == approx(made.joint("rope").tensions[0])


def test_a_rod_is_in_tension_or_compression_and_a_spring_is_a_spring():
    def force(height, **keys):
        rod = dict(kind="distance", a="world", b="b", anchor_a=(0, height, 0), **keys)
        return after(0.1, ball("b", 0.1), joints=[rod])["b"].free_body[-1]

    assert [
        (each.kind, each.source, each.label) for each in (force(1), force(-1), force(1, spring={"stiffness": 50}))
    ] == [
        ("tension", "joint 1", "tension in the rod"),
        ("compression", "joint 1", "compression in the rod"),
        ("spring", "joint 1", "spring force"),
    ]


def test_a_hollow_pushes_from_each_of_its_sides():
    sides = [dict(shape="box", size=(3, 0.1, 1), position=(x, 0, 0), rotation=(0, 0, 45 * x)) for x in (-1, 1)]
    trough = dict(name="trough", shape="compound", parts=sides, static=True, friction=0)
    normal = by_label(after(1, trough, ball("b", 0.5, (0, -0.2, 0)))["b"])["normal from trough"]
    assert normal.force == approx((0, G, 0), abs=1e-3)
    assert [np.linalg.norm(part.force) for part in normal.parts] == approx([G / math.sqrt(2)] * 2, rel=1e-3)


def test_each_attractor_and_each_of_a_scenes_forces_is_a_force_of_its_own():
    stars = [ball(name, 0.1, (x, 0, 0), mass=mass, static=True) for name, x, mass in (("sun", -2, 8), ("moon", 1, 0.5))]
    pushes = [
        dict(body="b", name="steady", force=(0, 5, 0), at=(0.1, 0, 0)),
        dict(body="b", name="growing", force=(0, 0, "=30*t")),
    ]
    made = stepped(scene(*stars, ball("b", 0.1, mass=2), gravity=False, gravitation=1) | {"forces": pushes}, 1)
    forces = by_label(made["b"])
    assert forces["gravitation from sun"].force == approx((-4, 0, 0), abs=2e-3)
    assert forces["gravitation from moon"].force == approx((1, 0, 0), abs=2e-3)
    assert forces["steady"].force == approx((0, 5, 0)) and forces["steady"].point == approx((0.1, 0, 0), abs=3e-3)
    assert forces["growing"].force == approx((0, 0, 30 / 120)) and forces["growing"].source == "growing"


def test_axes_turn_to_the_slope_or_to_the_velocity():
    made = stepped("friction-slopes", 30)
    seen = free_body(View(made), moving(made)[0].name)
    rows, angle = dict(balance(seen, axes_for(seen, "slope"))), math.radians(25)
    assert np.abs(rows["weight"]) == approx(seen.mass * G * np.array([math.sin(angle), math.cos(angle), 0]), abs=1e-3)
    assert rows["net force"] == approx(rows["m·a"], abs=1e-3) and rows["m·a"][1] == approx(0, abs=1e-3)
    assert axes_for(seen, "velocity") @ seen.velocity == approx((np.linalg.norm(seen.velocity), 0, 0), abs=1e-5)
    assert axes_for(seen, "turned", 90) == approx(np.array([(0, 1, 0), (-1, 0, 0), (0, 0, 1)]))


def test_a_resting_box_has_only_its_weight_and_the_floors_push():
    made = after(0.5, floor(), box("b", (1, 1, 1), (0, 0.5, 0), mass=2))
    assert [(each.kind, each.source, each.partner) for each in made["b"].free_body] == [
        ("weight", None, "the Earth"),
        ("normal", "floor", "floor"),
    ]


def test_a_ball_adrift_in_a_spinning_ship_is_forced_only_as_seen_from_inside():
    adrift = ball("b", 0.1, (1, 0, 0))
    made = world(ship("ship", adrift, keys={"spin": (0, 1, 0)}, inertial_forces=True, gravity=(0, 0, 0)), gravity=False)
    made.step(30)
    inside, outside = (free_body(View(made), "b", outside) for outside in (False, True))
    assert not outside.forces and not outside.acceleration.any()
    assert outside.velocity - inside.velocity == approx(np.cross((0, 1, 0), made["b"].position), abs=1e-6)
    outward = dict(balance(inside, inside.level))["centrifugal force"]
    assert outward == approx(made["b"].mass * made["b"].local_position, abs=0.02)
