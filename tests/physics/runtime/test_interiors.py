import math

import numpy as np
import pytest
from pytest import approx

import physics
from physics.api.helm import command, helm_of
from physics.api.view import View
from physics.core.vectors import Vec3
from physics.runtime.interiors import Spaces
from physics.scene.edits import SetSpace
from tests.scenery import ORIGIN, G, ball, bits, box, scene, ship, watch, world

TUMBLING = dict(spin=(0.3, 0.5, -0.4), velocity=(40, 0, 5), size=(30, 20, 12))
DECK = box("deck", (8, 1, 8), (0, -0.5, 0), static=True)
DOOR = [{"position": (0, 0, 3), "size": (3, 3, 3)}]


def weightless(*bodies, **keys):
    return world(*bodies, gravity=False, **keys)


@pytest.fixture
def transfers(monkeypatch):
    """Each body's crossings, checked for continuity in the world frame as they happen."""
    seen, move = [], Spaces.move

    def checked(spaces, numbers, space):
        def state():
            rows = spaces.roster.states(spaces.roster.present())
            return np.hstack([rows[:, :3], rows[:, 7:13], (rows[:, 3:7, None] * rows[:, None, 3:7]).reshape(-1, 16)])

        before = state()
        move(spaces, numbers, space)
        assert np.abs(state() - before).max() < 1e-9
        seen.extend(tuple(spaces.roster.members[n].spec.name for n in (number, space)) for number in numbers)

    monkeypatch.setattr(Spaces, "move", checked)
    return seen


def test_a_tower_in_a_ship_spinning_far_away_stands_exactly_as_in_a_still_one():
    def tower(**keys):
        boxes = [box(f"b{i}", (0.5, 0.5, 0.5), (0, 0.25 + 0.5 * i, 0)) for i in range(10)]
        made = weightless(ship("ship", DECK, *boxes, keys=keys))
        made.step(300)
        return made["b9"].local_position.tolist()

    assert (
        tower(position=(1e6, 0, 0), spin=(3, 0, 4), velocity=(0, 100, 0)) == tower() == approx([0, 4.75, 0], abs=1e-3)
    )


def test_frames_nest_and_output_is_in_the_world_frame():
    shuttle = ship(
        "shuttle", ball("b", 0.1, velocity=(0.5, 0, 0)), gravity=ORIGIN, keys=dict(position=(3, 0, 0), spin=(0, 0, 1))
    )
    made = weightless(ship("carrier", shuttle, gravity=ORIGIN, keys=TUMBLING))
    track = made.run(2).bodies["b"]
    assert made["b"].local_position == approx((1, 0, 0)) and track.position[-1] == approx(made["b"].position)
    assert np.gradient(track.position, 1 / 60, axis=0)[1:-1] == approx(track.velocity[1:-1], abs=2e-3)
    made["b"].velocity = (1, 2, 3)
    made["b"].apply_impulse((1, 0, 0))
    assert made["b"].velocity == approx((2, 2, 3))


def test_spaces_never_touch_each_other_and_an_idle_one_is_not_swept():
    crates = [
        ship(f"s{i}", DECK | {"name": f"d{i}"}, box(f"c{i}", (1, 1, 1), (0, 0.5, 0)), keys={"position": (9 * i, 0, 0)})
        for i in range(20)
    ]
    made = weightless(*crates, sleep=True)
    made.step(60)
    made["c3"].apply_impulse((1, 0, 0))
    made.step()
    assert View(made).counts() | {"most passes": 0} == {
        "awake bodies": 1, "box tests": 1, "pairs": 1, "contacts": 1, "joints": 0, "islands": 1, "most passes": 0,
    }  # fmt: skip


@pytest.mark.parametrize("drive", [None, {"force": (2e6, 0, -1e6)}])
def test_with_inertial_forces_a_free_body_moves_as_it_would_outside(drive):
    brick = box("brick", (0.2, 0.4, 0.7), (2, 1, 0), velocity=(0.5, 0, 1), spin=(1, 0.2, 0))
    shuttle = ship(
        "shuttle", brick, gravity=ORIGIN, inertial_forces=True, keys=dict(position=(3, 0, 0), spin=(0, 0, 0.5))
    )
    made = weightless(ship("carrier", shuttle, gravity=ORIGIN, keys=TUMBLING | {"drive": drive}))
    inside = made["brick"]
    outside = weightless(brick | dict(position=inside.position, velocity=inside.velocity, spin=inside.spin))
    made.step(180), outside.step(180)
    assert inside.position == approx(outside["brick"].position, abs=1e-3)
    assert inside.spin == approx(outside["brick"].spin, abs=1e-3)
    assert all(inside.forces[name].any() for name in ("linear", "centrifugal", "coriolis", "euler"))
    assert sum(inside.forces.values()) == approx(inside.acceleration)


def test_a_sleeping_passenger_feels_its_lift_set_off():
    path = {"waypoints": [{"at": 2}, {"at": 4, "position": (0, 4, 0)}], "ease": True}
    made = world(
        ship("lift", DECK, box("crate", (1, 1, 1), (0, 0.5, 0)), inertial_forces=True, keys={"path": path}), sleep=True
    )
    made.step(120)
    assert made["crate"].asleep
    pushes = watch(made, 2, lambda: made["crate"].forces["normal"][1])
    assert pushes[1:] == approx(G + math.pi**2 / 2 * np.cos(np.arange(1, 120) * math.pi / 120), abs=0.02)


def test_magnetism_is_switched_for_one_space():
    made = weightless(ship("a", ball("x", 0.1)), ship("b", ball("y", 0.1), keys={"position": (9, 0, 0)}))
    made.apply(SetSpace("a", {"magnetism": False}))
    made.step(60)
    assert (made["x"].velocity[1], made["y"].velocity[1]) == approx((0, -G))


def test_a_body_flies_in_and_out_of_a_turning_ship_on_one_straight_line(transfers):
    hull = ship("ship", gravity=ORIGIN, inertial_forces=True, zones=DOOR, keys=dict(spin=(0.05, 0.1, 0.3)))
    made = weightless(hull, ball("b", 0.1, (0.3, 0, 6), velocity=(0, 0, -3)))
    made.step(240)
    assert transfers == [("b", "ship"), ("b", "world")] and made["b"].position == approx((0.3, 0, -6), abs=1e-3)


def test_nothing_flickers_at_a_boundary(transfers):
    spring = dict(kind="distance", a="b", b="c", length=0.2, spring={"frequency": 3})
    pair = [ball(name, 0.02, (x, 0, 4.499), collide=False) for name, x in (("b", -0.15), ("c", 0.15))]
    made = weightless(ship("ship", gravity=ORIGIN, zones=DOOR), *pair, joints=[spring])
    for step in range(200):
        for name in "bc":
            made[name].velocity = (made[name].velocity[0], 0, 0.2 * math.cos(step / 3))
        made.step()
    assert transfers == [("b", "ship"), ("c", "ship")]


def test_jointed_bodies_cross_together_unless_they_are_tied_down(transfers):
    chain = [ball(f"b{i}", 0.1, (0, 0, 5 + 0.4 * i), velocity=(0, 0, -1)) for i in range(3)]
    rods = [dict(kind="distance", a=f"b{i}", b=f"b{i + 1}") for i in range(2)]
    tied = ball("tied", 0.1, (1, 0, 4), velocity=(0, 0.1, 0))
    made = weightless(
        ship("ship", gravity=ORIGIN, zones=DOOR),
        *chain,
        tied,
        joints=[*rods, dict(kind="distance", a="world", b="tied")],
    )
    assert {len({made[f"b{i}"].inside for i in range(3)}) for _ in range(90) if not made.step()} == {1}
    assert transfers == [(f"b{i}", "ship") for i in range(3)]


def test_a_cycle_of_containment_is_refused_and_deleting_a_ship_takes_its_contents():
    made = weightless(ship("outer", ship("inner", ball("b", 0.1))), ball("free", 0.1, (9, 0, 0)))
    before = bits(made)
    for inside in ("outer", "inner"):
        with pytest.raises(physics.SceneError, match="inside itself"):
            made["outer"].inside = inside
    with pytest.raises(physics.SceneError, match="different spaces"):
        made.add_joint(kind="ball", a="b", b="free")
    assert bits(made) == before
    made["outer"].remove()
    made.step()
    assert [each.name for each in made.bodies] == ["free"]


def test_a_player_walks_in_a_tumbling_ship_as_on_firm_ground():
    player = {"script": [{"move": (0.2, 0, 0)}, {"at": 1, "jump": True}]}
    aboard = physics.World(
        scene(ship("ship", DECK, keys=TUMBLING), gravity=False) | {"player": player | {"inside": "ship"}}
    )
    ashore = physics.World(scene(DECK) | {"player": player})
    assert (
        watch(aboard, 3, lambda: aboard["player"].local_position) == watch(ashore, 3, lambda: ashore["player"].position)
    ).all()


def test_a_player_walks_right_round_the_spinning_station():
    made = physics.load("spinning-station")
    made["ball"].remove()
    made.walk((0, 0, -1))
    track = watch(made, 17, lambda: made["player"].local_position)
    assert np.ptp(np.unwrap(np.arctan2(track[:, 0], track[:, 1]))) > math.tau
    assert np.hypot(track[:, 0], track[:, 1]) == approx(10.03, abs=0.08)


def test_a_spacewalk_starts_with_the_ships_own_motion(transfers):
    made = physics.load("docking")
    made["ship"].set(spin=(0, 0.2, 0.1), velocity=(5, 0, 0))
    made.walk((0, 0, 1))
    while made["player"].inside:
        made.step()
    made.walk()
    velocity, turns = made["player"].velocity, watch(made, 1, lambda: made["player"].orientation)
    assert transfers == [("player", "world")] and made["player"].velocity == approx(velocity)
    assert np.abs(np.diff(turns, axis=0)).max() < 0.003


def test_a_flight_docks_walks_into_the_carrier_and_back_and_undocks(transfers, tmp_path):
    made = physics.load("docking")
    made["carrier"].spin, view = (0, 0, 0.01), View(made)

    def fly(until, **order):
        for _ in range(3000):
            if until():
                return
            made.apply(command(view, "ship", **order))
            made.step()
        pytest.fail("it never got there")

    def walk(way, until):
        made.walk((0, 0, way))
        assert any(made.step() or until() for _ in range(900))
        made.walk()
        made.step(60)

    fly(lambda: made["ship"].velocity[2] < -8, thrust=Vec3(0, 0, -1))
    fly(lambda: made["ship"].inside == "bay" and made["ship"].local_position[2] < 8)
    fly(lambda: np.linalg.norm(made["ship"].local_velocity) < 1e-3, brake=True)
    assert helm_of(view) == ("ship", "carrier", "bay")
    made.apply(SetSpace("bay", {"magnetism": True}))
    made.step(240)
    assert made["ship"].local_position[1] == approx(-3, abs=1e-3) and made["ship"].asleep

    made.save(tmp_path / "docked.yaml")
    resumed = physics.load(tmp_path / "docked.yaml")
    made.step(60), resumed.step(60)
    assert bits(made) == bits(resumed)

    def sidestep(x):
        for _ in range(120):
            made.walk((np.clip(x - made["player"].local_position[0], -1, 1), 0, 0))
            made.step()

    walk(1, lambda: made["player"].inside == "bay")
    behind, middle = made["player"].local_position[2], made["player"].local_position[0]
    sidestep(4)
    walk(-1, lambda: made["player"].local_position[2] < -10)
    sidestep(0)
    walk(-1, lambda: made["player"].inside == "carrier")
    assert helm_of(view) == (None, "carrier", "carrier") and made["player"].local_position[1] == approx(-4.5, abs=1e-3)
    walk(1, lambda: made["player"].inside == "bay")
    sidestep(4)
    walk(1, lambda: made["player"].local_position[2] > behind)
    sidestep(middle)
    walk(-1, lambda: made["player"].inside == "ship" and made["player"].local_position[2] < 1)

    made.apply(SetSpace("bay", {"magnetism": False}))
    fly(lambda: made["ship"].local_position[1] > -2.9, thrust=Vec3(0, 0.05, 0))
    fly(lambda: made["ship"].inside is None, thrust=Vec3(0, 0, 1))
    assert [place for who, place in transfers if who == "ship"] == ["carrier", "bay", "carrier", "world"]
    assert [place for who, place in transfers if who == "player"] == ["bay", "carrier", "bay", "ship"]


@pytest.mark.parametrize("rate", [0.8, 10])
def test_at_any_spin_what_floats_in_a_station_goes_straight_outside(rate):
    station = ship(
        "station", ball("b", 0.1, (2, 0, 9)), gravity=ORIGIN, inertial_forces=True, keys=dict(spin=(0, 0, rate))
    )
    made = physics.World(scene(station, gravity=False) | {"player": {"inside": "station", "position": (2, -0.9, 0)}})
    start = made["player"].velocity
    made.step(180)
    assert made["b"].position == approx((2, 6 * rate, 9), abs=1e-6)
    assert rate > 1 or made["player"].velocity == approx(start, abs=2e-3)


def test_an_edit_or_a_save_does_not_jolt_the_passengers_of_a_body_on_a_path(tmp_path):
    path = {"waypoints": [{"at": 10, "position": (50, 0, 0)}]}
    made = world(ship("train", DECK, box("crate", (1, 1, 1), (0, 0.5, 0)), inertial_forces=True, keys={"path": path}))
    for disturb in (lambda: made["train"].set(color="red"), lambda: made.save(tmp_path / "train.yaml")):
        made.step(30)
        disturb()
    made.step(30)
    assert made["crate"].local_position == approx((0, 0.5, 0), abs=1e-4)
