import random

import numpy as np
import pytest
from pytest import approx

import physics
from physics.api.view import View
from physics.collision.queries import Among, Probe
from physics.core.vectors import ZERO, Vec3, Y
from physics.locomotion import Gait
from tests.scenery import ORIGIN, ball, bits, box, floor, scene, sheet, slope, watch


def walker(*bodies, move=(1, 0, 0), cues=(), **player):
    return physics.World(scene(*bodies) | {"player": {"script": [{"move": move}, *cues], **player}})


def feet(made, seconds):
    return watch(made, seconds, lambda: made["player"].position)


def told(made):
    return [event.kind for _, event in View(made).player.past.log]


@pytest.mark.parametrize("ground", [floor(), sheet(20, 40)])
def test_it_reaches_its_speed_and_its_jump_height(ground):
    made = walker(ground, speed=3, jump_height=0.7, cues=[{"at": 2.5, "jump": True}])
    track = feet(made, 4)
    assert np.abs(track[:149, 1]).max() < 1e-3 and track[:, 1].max() == approx(0.7, abs=1e-3)
    assert np.diff(track[140:, 0]) * 60 == approx(3, abs=0.06)


def test_it_is_pushed_out_of_the_floor():
    assert feet(walker(floor(), move=(0, 0, 0), position=(0, -0.25, 0)), 0.1)[-1] == approx((0, 0, 0), abs=1e-3)


@pytest.mark.parametrize(("clearance", "passes"), [(0.9, False), (1.6, False), (1.78, False), (1.82, True)])
def test_a_bar_stops_it_unless_its_head_clears(clearance, passes):
    track = feet(walker(floor(), box("bar", (0.2, 0.2, 10), (3, clearance + 0.1, 0), static=True)), 3)
    assert (track[-1, 0] > 2.9) == passes and np.abs(track[:, 1]).max() < 1e-3


def test_it_slides_cleanly_along_a_wall_of_many_blocks_into_a_corner():
    wall = box("wall", (0.2, 3, 1), (1.1, 1.5, 0), static=True, repeat={"count": 12, "step": (0, 0, 1)})
    track = feet(walker(floor(), wall, box("end", (4, 3, 1), (0, 1.5, 10.5), static=True), move=(0.6, 0, 0.8)), 5)
    assert track[60:, 0] == approx(0.7, abs=1e-3) and track[-1, 2] == approx(9.7, abs=1e-3)
    assert np.diff(track[120:180, 2]) * 60 == approx(3.2, abs=0.02)


@pytest.mark.parametrize("speed", [0.5, 4, 10])
@pytest.mark.parametrize(("height", "climbs"), [(0.1, True), (0.34, True), (0.4, False), (0.6, False)])
def test_it_climbs_steps_up_to_its_step_height(height, climbs, speed):
    made = walker(floor(), box("step", (80, height, 4), (41, height / 2, 0), static=True), speed=speed)
    assert feet(made, 4)[-1, 1] == approx(height * climbs, abs=1e-3) and not told(made)


def test_it_goes_up_and_down_stairs_without_leaving_the_ground():
    stairs = box("stair", (9, 0.18, 4), (5.5, 0.09, 0), static=True, repeat={"count": 8, "step": (0.28, 0.18, 0)})
    made = walker(floor(), stairs, cues=[{"at": 1.5, "move": (-1, 0, 0)}])
    track = feet(made, 4.5)
    assert track[:, 1].max() == approx(1.44, abs=1e-3) and track[-1, 1] == approx(0, abs=1e-3) and not told(made)


@pytest.mark.parametrize(
    ("angle", "limit", "climbs"), [(30, 45, True), (44, 45, True), (46, 45, False), (60, 65, True), (20, 15, False)]
)
def test_the_slope_limit(angle, limit, climbs):
    height = feet(walker(floor(), slope(angle), position=(-2, 0, 0), slope_limit=limit), 4)[:, 1].max()
    assert height > 3 if climbs else height < 0.01


def test_it_pushes_a_light_crate_but_not_a_heavy_one():
    def pushed(mass):
        made = walker(floor(), box("crate", (1, 1, 1), (2, 0.5, 0), mass=mass))
        made.step(180)
        assert made["crate"].position[0] - made["player"].position[0] > 0.79
        return made["crate"].position[0] - 2

    assert pushed(10) > 7 and pushed(2000) < 0.02


def test_a_thrown_ball_and_an_impulse_add_to_its_motion_on_ice():
    made = walker(
        floor(friction=0), ball("b", 0.2, (-1, 1, 0), velocity=(10, 0, 0), mass=10, gravity=False), move=(0, 0, 0)
    )
    made.step(10)
    assert made["player"].velocity[0] == approx(100 / 80, rel=0.02)
    made["player"].apply_impulse((0, 0, 140))
    made.step()
    assert made["player"].velocity[2] == approx(2, rel=0.01)


@pytest.mark.parametrize("to", [(6, 0, 0), (0, 6, 0), (0, -6, 0)])
def test_it_rides_a_platform(to):
    made = walker(
        box("p", (2, 0.2, 2), (0, 0, 0), path={"waypoints": [{"at": 3, "position": to}], "ease": True}),
        move=(0, 0, 0),
        position=(0, 0.1, 0),
    )
    gaps = watch(made, 4, lambda: made["player"].position - made["p"].position)
    assert np.abs(gaps - (0, 0.1, 0)).max() < 2e-3


def test_a_raft_bears_its_weight():
    made = physics.World(
        scene(box("raft", (2, 0.4, 2), mass=400))
        | {"player": {"position": (0, 0.5, 0)}, "liquids": [dict(position=(0, -5, 0), size=(20, 10, 20))]}
    )
    made.step(900)
    assert made["raft"].position[1] == approx(0.2 - 470 / 4000, abs=2e-3)
    assert made["player"].position == approx(made["raft"].position + (0, 0.2, 0), abs=0.01)


def test_flight_is_solid_until_collision_is_off():
    made = walker(floor(), box("wall", (1, 9, 9), (3, 4, 0), static=True), position=(0, 2, 0), cues=[{"fly": True}])
    assert feet(made, 2)[-1] == approx((2.2, 2, 0), abs=1e-3)
    made.set(collision=False)
    assert feet(made, 1)[-1, 0] > 6


@pytest.mark.parametrize(
    ("start", "cues", "end", "event"),
    [
        ((10, 0, -1), [{"move": (0, 0, -1)}, {"at": 1.9, "move": (0, 0, 0)}], 3.5, "mantle stop"),
        (
            (11, 0, 4.5),
            [{"move": (0, 0, -1), "climb": True, "jump": True}, {"at": 0.8, "move": (0, 0, 0)}],
            2,
            "mantle stop",
        ),
        (
            (-2, 0, -5.5),
            [
                {"move": (0, 0, -1)},
                {"at": 1, "move": (0, 0, 0)},
                {"at": 3.5, "move": (0, 0, 1)},
                {"at": 5.5, "jump": True},
            ],
            0,
            "breach start",
        ),
        ((-9, 0, 8), [{"move": (0, 0, -1)}, {"at": 2.2, "move": (0, 0, 0)}], 2, None),
        ((-8, 2, 0), [{"move": (0.3, 0, 0)}], 0, None),
    ],
)
def test_each_obstacle_of_the_course_can_be_taken(start, cues, end, event):
    made = physics.load("obstacle-course")
    made["player"].set(position=start, script=cues)
    assert feet(made, 7)[-1, 1] == approx(end, abs=0.05) and (event is None or event in told(made))


def test_a_save_in_mid_jump_and_a_snapshot_both_resume_with_the_same_bits(tmp_path):
    made = physics.load("obstacle-course")
    made["player"].set(
        position=(7, 0.2, 6), script=[{"at": 0.5, "jump": True, "move": (0, 0, -0.4)}, {"at": 2, "jump": True}]
    )
    made.step(45)
    assert View(made).player.motor.memory.jumping
    unsaved = physics.World()
    unsaved.restore(made.snapshot())
    made.save(tmp_path / "jump.yaml")
    resumed, restored = physics.load(tmp_path / "jump.yaml"), physics.World()
    restored.restore(made.snapshot())
    for each in (made, resumed, restored, unsaved):
        each.step(150)
    assert bits(made) == bits(resumed) == bits(restored) and told(made) == told(resumed)
    assert made["player"].position == approx(unsaved["player"].position, abs=1e-6)


def test_the_debugger_shows_its_four_phases_and_their_impulses_add_up():
    made = walker(floor(), box("crate", (1, 1, 1), (1, 0.5, 0), mass=20), cues=[{"at": 0.5, "jump": True}])
    for _ in range(100):
        before, trace = made["player"].velocity, made.trace_step("player")
        impulses = [
            np.multiply(e.as_dict()["impulse"], 1 if e.b == "player" else -1) for e in trace if "impulse" in e.as_dict()
        ]
        assert [event.kind for event in trace[-4:]] == ["Probed", "Tried", "Applied", "Finalized"]
        assert sum(impulses) == approx(70 * (made["player"].velocity - before), abs=1e-8)


def test_a_random_walk_of_100000_frames_never_ends_inside_a_solid():
    made, rng, gaits = physics.load("obstacle-course"), random.Random(8), set()
    view, here = View(made), made["player"].position
    goals = [each.position for each in made.bodies if "fence" not in each.name]
    goals += [made["ladder"].position] * 4
    for frame in range(100_000):
        x, y, z = here
        if frame % 240 == 0:
            goal = rng.choice(goals) + (rng.gauss(0, 1), 0, rng.gauss(0, 1))
        if frame % 20 == 0:
            way = goal - here + [rng.gauss(0, 1) for _ in range(3)]
            made.walk(
                way, jump=rng.random() < 0.15 and y < 2.5, fly=frame % 2400 < 60 and y < 2.5, climb=rng.random() < 0.5
            )
        made.step()
        gaits.add(view.player.motor.intent)
        here = made["player"].position
        capsule = Probe(hip := Vec3(*here.tolist()) + Y * 0.3, hip + Y * 1.2, 0.3, ZERO)
        if hit := made._cast(capsule, Among(walking=True)):  # a loose body may press on it for a frame
            assert hit.depth < 0.15 and not made._cast(
                capsule._replace(radius=0.299), Among(walking=True, fixed=True)
            ), frame
        if max(abs(x), abs(z)) > 15 or frame % 1000 == 999:  # over the fence, or time for a fresh start from above
            made["player"].position = (np.clip(goal[0], -13, 13), 6, np.clip(goal[2] + 1.5, -11, 11))
    assert gaits == set(Gait) and not made.frozen


def test_a_jump_on_a_slope_lands_where_it_took_off():
    made = walker(slope(35), move=ORIGIN, position=(0, 0.07, 0), cues=[{"at": 0.5, "jump": True}])
    assert feet(made, 3)[-1, 0] == approx(0, abs=0.05) and "land" in told(made)


def test_an_edit_of_its_platform_is_no_ride():
    made = walker(floor(), box("crate", (1, 1, 1), (0, 0.5, 0), mass=50), move=ORIGIN, position=(0, 1, 0))
    made.step(10)
    made["crate"].position = (0, 0.5, 20)
    assert feet(made, 1)[-1] == approx(ORIGIN, abs=1e-3)


def test_it_gets_out_of_a_large_solid_without_going_through_the_floor():
    x, y, z = feet(walker(floor(), box("cube", (4, 4, 4), (0, 2, 0), static=True), move=ORIGIN), 1)[-1]
    assert y >= 4 or (y >= 0 and max(abs(x), abs(z)) >= 2.3)


def test_it_starts_upright_in_its_own_gravity():
    made = walker(box("roof", (9, 1, 9), (0, 0.5, 0), static=True), gravity=(0, 9.81, 0))
    assert feet(made, 0.5)[-1, 1] == approx(0, abs=1e-3) and made["player"].centre_of_mass[1] == approx(-0.9, abs=1e-3)


@pytest.mark.parametrize("density", [900, 2000, 13500])
def test_it_floats_by_its_density(density):
    pool = dict(position=(0, -5, 0), size=(20, 10, 20), density=density)
    made = physics.World({"player": {"density": 750}, "liquids": [pool]})
    assert feet(made, 15)[-60:, 1] == approx(-1.8 * 750 / density, abs=2e-3)


def test_a_force_that_beats_its_weight_lifts_it():
    made = walker(floor(), move=ORIGIN)
    for _ in range(60):
        made["player"].apply_force((0, 1400, 0))
        made.step()
    assert made["player"].velocity[1] == approx(20 - 9.81)


@pytest.mark.parametrize(
    "keys",
    [
        dict(path={"waypoints": [{"at": 1, "position": (37, 1.5, 0)}]}),
        dict(velocity=(40, 0, 0), mass=1e4, gravity=False),
    ],
)
def test_a_fast_wall_takes_it_along(keys):
    made = walker(floor(), box("wall", (0.2, 2.8, 9), (-3, 1.5, 0), **keys), move=ORIGIN)
    made.step(30)
    assert made["player"].position[0] > made["wall"].position[0] and made["player"].velocity[0] > 20


def test_wedged_in_a_corner_it_has_no_velocity():
    walls = [box(f"w{side}", (20, 3, 0.2), (0, 1.5, side), rotation=(0, 10 * side, 0), static=True) for side in (-1, 1)]
    made = walker(floor(), *walls)
    made.step(180)
    assert made["player"].velocity == approx(ORIGIN, abs=1e-3)
