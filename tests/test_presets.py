"""Each preset does what its description says."""

import math

import numpy as np
import pytest
from pytest import approx

import physics
from app.model.lab import Lab
from app.shell.panels.presets import TOPICS, thumbnail_of
from physics.analysis.quantities import check_plots
from physics.api.view import View
from tests.scenery import G, energy, moving, period, watch

CHECKS = {}


def check(function):
    CHECKS[function.__name__.replace("_", "-")] = function


def heights(made, prefix):
    return np.array([each.position[1] for each in made.bodies if each.name.startswith(prefix)])


def with_ghost(made, steps):
    lab = Lab(made, "")
    for _ in range(steps):
        lab.playback.step()
    return lab.run.ghost.view.world


def joint_gaps(made):
    return [np.linalg.norm(np.diff(j.anchors, axis=0)) for j in made.joints if j.description.kind != "distance"]


@check
def tower(made):
    made.step(30)
    assert heights(made, "box").max() == approx(3.9, abs=1e-3)
    made.step(900)
    assert heights(made, "box").max() < 1.6 and all(each.asleep for each in moving(made))


@check
def vacuum(made):
    made.step(171)
    assert [each.position[1] for each in moving(made)] == approx([4.3 - 0.981 * 2.85**2 / 2] * 4)


@check
def feather_and_hammer(made):
    start = made.snapshot()
    made.step(60)
    assert made["feather"].velocity[1] == approx(-0.81, abs=0.005) and made["hammer"].position[1] < 0.06
    made.restore(start)
    made.set(air=False)
    made.step(40)
    assert made["feather"].velocity == approx(made["hammer"].velocity)


@check
def sticky_centre(made):
    made.step(420)
    assert [each.position.any() for each in made.bodies] == [False, False, False, True]


@check
def promotion(made):
    ghost = with_ghost(made, 300)
    assert made["upper"].velocity == approx((0.6, 0.6, 0)) and ghost["upper"].velocity != approx((0.6, 0.6, 0), abs=0.1)


@check
def mismatched_colliders(made):
    made.step(120)
    assert (
        made["rolling box"].spin[2] > 3
        and made["ball"].spin[2] > 3
        and made["stuck ball"].asleep
        and made["box"].asleep
    )


@check
def friction_slopes(made):
    made.step(60)
    gains = [
        max(G * (math.sin(math.radians(25)) - mu * math.cos(math.radians(25))), 0) for mu in (0.1, 0.25, 0.4, 0.55)
    ]
    assert [np.linalg.norm(each.velocity) for each in moving(made)] == approx(gains, abs=1e-3)


@check
def bounce(made):
    made.step(50)
    apexes = watch(made, 1, lambda: heights(made, "ball")).max(axis=0) - 0.25
    assert apexes == approx([3 * e * e for e in (0, 0.5, 0.7, 0.9, 1)], abs=2e-3)


@check
def cradle(made):
    start = energy(made)
    made.step(50)
    rises = watch(made, 1, lambda: heights(made, "ball")).max(axis=0) - 0.7
    assert rises == approx([0, 0, 0, 0, 0.36], abs=2e-3)
    made.step(1200)
    assert energy(made) == approx(start, abs=0.02 * G * 0.36)


@check
def momentum_drive(made):
    made.step(360)
    assert made["puck"].velocity[0] == approx(2 * -math.expm1(-4.5), rel=1e-4)


@check
def tumbling(made):
    tilts = watch(made, 10, lambda: [each.orientation[1] ** 2 + each.orientation[3] ** 2 for each in made.bodies])
    assert tilts.max(axis=0) == approx([0, 1, 0], abs=0.01)


@check
def pile(made):
    made.step(1200)
    assert len(moving(made)) == 100 and all(each.asleep for each in moving(made))
    assert View(made).contacts().depths.max() < 1e-3


@check
def two_boxes(made):
    kinds = [event.kind for event in made.trace_step("base", "lid") if event.substep == 1]
    assert kinds.count("AxisTested") == 15 and {
        "Clipped",
        "Reduced",
        "NormalSolved",
        "FrictionSolved",
        "Pushed",
    } <= set(kinds)


@check
def what_if_warm_start(made):
    ghost = with_ghost(made, 240)
    assert made["box 10"].position[1] == approx(4.75, abs=0.005) and ghost["box 10"].position[1] < 4.6


@check
def what_if_iterations(made):
    ghost = with_ghost(made, 120)
    assert made["heavy"].position == approx((0, 1.7, 0), abs=0.005)
    assert np.linalg.norm(ghost["light"].position - (0, 0.5, 0)) > 0.2


@check
def what_if_substeps(made):
    ghost = with_ghost(made, 24)
    assert made["weight"].position[0] == approx(1.6, abs=0.01) and ghost["weight"].position[0] < 1.4


@check
def what_if_overlap(made):
    ghost = with_ghost(made, 30)
    assert made["box 3"].position[1] == approx(2.5, abs=1e-3) and ghost["box 3"].position[1] > 3


@check
def what_if_sweep_axis(made):
    made.step()
    wrong = View(made).counts()["box tests"]
    made.set(sweep_axis="auto")
    made.step()
    assert wrong > 5 * View(made).counts()["box tests"]


def _test_lab(made):
    labels = {each.description.label for each in made.bodies} - {""}
    assert labels == {
        "pendulum",
        "rod",
        "spring",
        "door",
        "motor windmill",
        "colliding chain",
        "two-rod swing",
        "trapdoor",
    }
    assert watch(made, 8, lambda: made.joint("latch").angle).min() < -30
    assert (made.joint("latch").angle, made["sails"].spin[2]) == approx((0, 2), abs=1e-3)
    assert -110.01 < made.joint("door hinge").angle < -30 and max(joint_gaps(made)) < 1e-4


CHECKS["test-lab"] = _test_lab


@check
def mesh_ramps(made):
    made.step(40)
    assert np.linalg.norm(made["fast ball"].velocity) > 2 * np.linalg.norm(made["slow ball"].velocity) > 1
    made.step(1200)
    assert all(each.asleep for each in moving(made)) and made["holds"].position[1] > 0.85
    assert made["slides"].position[1] < 0.6 and abs(made["topples"].rotation[2] - 33) > 80


@check
def hull_stack(made):
    made.step(600)
    assert made["roof"].position == approx((0, 2, 0), abs=2e-3) and all(each.asleep for each in moving(made))


@check
def terrain(made):
    start = energy(made)
    made.step(900)
    for each in moving(made):
        x, y, z = each.position
        assert 0.1 < y - (0.035 * (x * x + z * z) + 0.35 * math.sin(0.9 * x) * math.cos(0.8 * z)) < 0.7
    assert energy(made) < start / 2


@check
def double_pendulum(made):
    start = energy(made)
    apart = watch(made, 20, lambda: np.linalg.norm((made["blue lower"].position - made["red lower"].position)[:2]))
    assert apart[:60].max() < 1e-3 and apart.max() > 1 and energy(made) == approx(start, abs=0.01 * 4 * G)


@check
def ragdoll(made):
    assert watch(made, 12, lambda: max(joint_gaps(made))).max() < 2e-3
    assert made["head"].position[1] < 1.5 and made["head"].asleep


@check
def bridge(made):
    made.step(200)
    assert made["cargo"].position[1] == approx(2.75, abs=2e-3)
    assert made["boulder"].position[1] > 1.5 and max(joint_gaps(made)) < 1e-3


@check
def obstacle_course(made):
    made.step(600)
    assert made["raft"].position[1] == approx(-0.1, abs=1e-3) and made["player"].position == approx((0, 0, 9), abs=1e-3)


@check
def docking(made):
    made.step(60)
    assert made["player"].inside == "ship" and not made["ship"].position.any() and made["toolbox"].asleep
    assert np.linalg.norm(made["carrier"].position) == approx(100)


@check
def spinning_station(made):
    made.step(30)
    assert made["ball"].velocity == approx((8 * 0.99, 6 - 0.99, 0), abs=1e-3)
    assert np.linalg.norm(made["crate"].forces["normal"] + made["crate"].forces["friction"]) == approx(94.2, rel=0.01)


@check
def atwood(made):
    made.step(60)
    assert made["left"].velocity[1] == approx(0.3 * G / 4.8, rel=1e-4)


@check
def block_and_tackle(made):
    made.step(60)
    assert made["weight"].velocity[1] == approx(-4 * made["load"].velocity[1], rel=1e-4)
    assert made["load"].velocity[1] == approx(2 * G / (40 + 16 * 10.5 + 0.05 * (1 + 9)), rel=1e-3)


@check
def loop_the_loop(made):
    def least_normal_force(made):
        rows = watch(made, 2.5, lambda: (*made["ball"].position[:2], np.linalg.norm(made["ball"].forces["normal"])))
        return rows[(rows[:, 0] > -1) & (rows[:, 1] > 1.2), 2].min()

    assert least_normal_force(made) == approx(G * (2 * 2.4 / 0.9 - 5), rel=0.03)
    assert least_normal_force(physics.load("loop-the-loop", sliders={"h": 2.15})) == 0


@check
def skate_park(made):
    start = made["skater"].centre_of_mass[1]
    assert watch(made, 10, lambda: made["skater"].centre_of_mass[1])[300:].max() == approx(start, rel=2e-3)


@check
def solar_system(made):
    year = period(watch(made, 26, lambda: made["Earth"].position[1])) * 60 * made.settings.time_step
    assert year / 86400 == approx(365.25, rel=1e-3)


@check
def rocket(made):
    made.step(210)
    assert made["rocket"].velocity[1] == approx(32 * math.log(100 / 40 * 30 / 18) - 3.5 * G, abs=0.15)


@check
def ballistic_pendulum(made):
    rise = watch(made, 4, lambda: made["block"].position[1]).max() - 0.7
    assert rise == approx((0.02 * 250 / 2.02) ** 2 / (2 * G), rel=5e-3)


@check
def resonance(made):
    assert watch(made, 30, lambda: made["cart"].position[0])[-60:].max() == approx(3 / (0.6 * math.tau), rel=5e-3)


@check
def trebuchet(made):
    made.step(6 * 60)
    assert made["brick 17"].position[1] < 2 and not made.warnings


@check
def integrators(made):
    start = made.energy.mechanical
    ghost = with_ghost(made, 300)
    assert made.energy.mechanical == approx(start * (1 + 2.8 * 0.05**2) ** 300, rel=1e-6)
    assert ghost.energy.mechanical == approx(start, rel=0.05)


@check
def integrators_orbit(made):
    start = made.energy.mechanical
    ghost = with_ghost(made, 3000)
    assert made.energy.mechanical < 1.02 * start < 0
    assert np.abs(watch(ghost, 1, lambda: ghost.energy.mechanical) / start - 1).min() < 0.01


def searched(made):
    """The tests of the world and of its ghost, which have moved alike."""
    ghost = with_ghost(made, 60)
    assert made["ball"].position == approx(ghost["ball"].position, abs=1e-6) and made["ball"].velocity[0] < 4
    return [View(each).counts()["box tests"] for each in (made, ghost)]


@check
def broad_phase_grid(made):
    grid, every = searched(made)
    assert every == 38 * 37 / 2 and grid < every / 3


@check
def broad_phase_tree(made):
    assert max(searched(made)) < 38 * 37 / 2


@check
def gjk(made):
    trace = physics.load("gjk").trace_step()
    assert {"SimplexGrown", "PolytopeGrown"} <= {event.kind for event in trace if event.substep == 1}
    assert any(event.kind == "SimplexGrown" and "pyramid" in (event.a, event.b) for event in trace)
    ghost = with_ghost(made, 60)
    assert made["wedge"].position == approx(ghost["wedge"].position, abs=0.01)


@check
def tunnelling(made):
    ghost = with_ghost(made, 30)
    assert made["pellet"].position[0] > 2 and ghost["pellet"].position[0] == approx(-0.06, abs=1e-3)


@check
def ladder(made):
    made.step(120)
    slipping = physics.load("ladder", sliders={"θ": 43})
    slipping.step(120)
    assert made["ladder"].rotation[2] == approx(60, abs=0.01) and slipping["ladder"].rotation[2] < 20


@check
def hanging_sign(made):
    made.step(30)
    tensions = [joint.tensions[0] for joint in made.joints]
    assert tensions == approx([10 * G / 2, 10 * G * math.sqrt(3) / 2], rel=1e-3)


@check
def projectile_lab(made):
    steep = physics.load("projectile-lab", sliders={"θ": 60})
    for each in (made, steep):
        each.step(120)
        assert each["ball"].position[0] == approx(64 * math.sin(math.radians(60)) / G, abs=0.05)


@pytest.mark.parametrize("name", physics.presets())
def test_preset(name):
    made = physics.load(name)
    assert made.scene.title and made.scene.about and made.scene.topic in TOPICS
    check_plots(made.scene)
    assert thumbnail_of(name).is_file()
    CHECKS[name](made)
    assert not made.frozen
