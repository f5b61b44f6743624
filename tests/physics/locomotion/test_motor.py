"""The motor by itself, against a host that knows only a plane, a water line and a platform."""

import doctest
import itertools
import json
import math
from pathlib import Path

import pytest
from pytest import approx

from physics.core.vectors import NO_TURN, ZERO, X, Y, compose, rotate, rotation_vector, turn_by
from physics.locomotion import (
    Affordance,
    Condition,
    Medium,
    Memory,
    Motor,
    MotorError,
    Platform,
    Profile,
    Request,
    Vec3,
)

G, DT = 9.81, 1 / 60
EAST, JUMP = Request(X), Request(jump=True)
OPTIONAL = ("jump", "slide", "water", "fly", "climb")


class Host:
    def __init__(
        self, start=ZERO, slope=0, friction=0.5, water=None, ceiling=None, platform=None, wall=None, **profile
    ):
        self.position, self.turned, self.frame, self.events = start, NO_TURN, 0, []
        self.slope, self.friction, self.water, self.ceiling = math.radians(slope), friction, water, ceiling
        self.platform, self.wall, self.floor = (
            platform or (lambda time: None),
            wall or (lambda position: None),
            lambda x: 0,
        )
        self.motor = Motor(self.condition(), Profile(**profile))

    def condition(self):
        x, y, _ = self.position
        level = x * math.tan(self.slope) + self.floor(x)
        self.position = self.position._replace(y=min(max(y, level), (self.ceiling or 1e9) - 1.8))
        deep = self.water is not None and self.water - self.position.y > 1
        return Condition(
            self.position, Medium.LIQUID if deep else Medium.SOLID if y <= level + 1e-9 else Medium.GAS, level,
            Vec3(-math.sin(self.slope), math.cos(self.slope), 0), self.friction, self.ceiling, self.water,
            platform=self.platform(self.frame * DT), climb=self.wall(self.position),
        )  # fmt: skip

    def run(self, seconds, request=None):
        """Returns the heights that it went through."""
        heights = []
        for _ in range(round(seconds * 60)):
            self.frame += 1
            self.motor.set_condition(self.motor.condition._replace(platform=self.platform(self.frame * DT)))
            before, tried = self.motor.velocity, self.motor.try_traverse(self.frame, request or Request())
            self.position, self.turned = self.position + tried.position, compose(tried.rotation, self.turned)
            final = self.motor.finalize(self.condition())
            assert before + tried.velocity + final.velocity == approx(self.motor.velocity)
            self.position += final.position
            self.events += final.events
            heights.append(self.position.y)
        return heights

    @property
    def told(self):
        return [event.kind for event in self.events]

    @property
    def gait(self):
        return self.motor.memory.gait


def test_a_second_try_in_a_frame_yields_nothing_and_an_open_one_blocks_the_next():
    motor = Host().motor
    assert motor.try_traverse(1, EAST).position.x > 0 and motor.try_traverse(1, EAST) is None
    for deed in (
        lambda: motor.try_traverse(2, EAST),
        lambda: setattr(motor, "profile", Profile()),
        lambda: motor.set_condition(motor.condition),
        lambda: motor.push(X),
    ):
        with pytest.raises(MotorError, match="frame 1 is still open"):
            deed()
    motor.finalize(motor.condition)
    assert motor.try_traverse(1, EAST) is None
    for deed in (motor.abort, lambda: motor.finalize(motor.condition)):
        with pytest.raises(MotorError, match="no open frame"):
            deed()


def test_an_aborted_frame_leaves_no_mark():
    motor = Host().motor
    before, first = motor.memory, motor.try_traverse(1, Request(X, jump=True))
    motor.abort()
    assert motor.memory == before and motor.try_traverse(2, Request(X, jump=True)) == first


def test_a_condition_pushed_between_frames_takes_effect_at_once():
    motor = Host().motor
    motor.set_condition(Condition(Y * 5))
    assert motor.try_traverse(1, JUMP).velocity == approx((0, -G * DT, 0))


@pytest.mark.parametrize(("friction", "tau"), [(0.5, 0.25), (2, 0.25), (0.05, 2.5)])
def test_speed_follows_drive_against_resistance_and_then_coasts(friction, tau):
    host = Host(friction=friction)
    host.run(0.5, EAST)
    speed, x = host.motor.velocity.x, host.position.x
    assert speed == approx(4 * -math.expm1(-0.5 / tau))
    host.motor.push(X * 3)
    host.run(30)
    assert host.position.x - x == approx((speed + 3) * tau, rel=1e-4)


@pytest.mark.parametrize("slope", [30, -40])
def test_it_walks_along_a_slope_at_full_speed_and_stands_still_on_it(slope):
    host = Host(slope=slope)
    host.run(1)
    assert host.position == approx(ZERO)
    host.run(4, EAST)
    assert host.motor.velocity == approx((4 * math.cos(host.slope), 4 * math.sin(host.slope), 0), abs=1e-5)
    assert not host.events


@pytest.mark.parametrize(("drop", "falls"), [(0.3, False), (0.4, True)])
def test_it_sticks_to_ground_that_drops_a_little(drop, falls):
    host = Host()
    host.floor = lambda x: -drop * (x > 1)
    host.run(2, EAST)
    assert ("fall start" in host.told) == falls and host.position.y == approx(-drop)


def test_past_the_slope_limit_it_slides():
    host = Host(slope=60)
    host.run(1, EAST)
    assert host.gait == "sliding"
    assert math.hypot(*host.motor.velocity) == approx(G * (math.sin(host.slope) - 0.25 * 0.5), rel=0.01)


def test_a_jump_tells_its_whole_story():
    host = Host(jump_height=2)
    assert max(host.run(DT, JUMP) + host.run(2)) == approx(2, abs=1e-3)
    assert host.told == ["jump start", "jump stop", "fall start", "fall stop", "greatest fall", "land"]
    assert [event.value for event in host.events[3:]] == approx([2, 2, math.sqrt(4 * G)], rel=0.03)
    host.motor.profile = Profile(jump_height=1)
    host.run(DT, JUMP), host.run(2)
    assert host.told.count("land") == 2 and host.told.count("greatest fall") == 1


def test_a_ceiling_ends_a_jump():
    host = Host(ceiling=2.1)
    host.run(DT, JUMP), host.run(0.1)
    assert "jump stop" in host.told and host.motor.velocity.y < 0


def test_two_motors_side_by_side_keep_their_own_tuning():
    earth, moon = Host(Y * 900, terminal_velocity=20), Host(Y * 900, gravity=(0, -1.62, 0))
    for _ in range(300):
        earth.run(DT), moon.run(DT)
    assert (earth.motor.velocity.y, moon.motor.velocity.y, moon.position.y) == approx((-20, -8.1, 900 - 20.25))


def test_flight_holds_its_height_and_thrusters_coast():
    flier, astronaut = Host(), Host(Y * 5, gravity=ZERO)
    flier.run(3, Request(Y, fly=True))
    assert flier.motor.velocity.y == approx(8, abs=1e-3)
    assert flier.run(5, Request(fly=True))[-1] == approx(24, abs=1e-3) and not flier.events
    astronaut.run(1, EAST), astronaut.run(5)
    assert astronaut.motor.velocity == approx((3, 0, 0))


def test_a_platform_hands_over_its_motion_once_on_landing_and_once_on_leaving():
    host = Host(Y, platform=lambda time: Platform("belt", X * (3 * time)))
    speeds = [(host.run(DT), host.motor.velocity.x)[1] for _ in range(300)]
    assert (
        speeds == sorted(speeds) and max(b - a for a, b in itertools.pairwise(speeds)) < 0.2 and speeds[-1] == approx(3)
    )
    for _ in range(3):
        speeds = [(host.run(DT, JUMP if i == 0 else None), host.motor.velocity.x)[1] for i in range(90)]
        assert speeds == approx([3] * 90, abs=1e-5)


def test_a_turning_platform_carries_and_turns_it_and_throws_it_off_along_the_tangent():
    host = Host(X * 2, platform=lambda time: Platform("table", ZERO, turn_by(Y * time)))
    host.motor.push(Vec3(0, 0, -2))
    host.run(2)
    assert host.position == approx(rotate(turn_by(Y * 2.0), X * 2), abs=0.01) and rotation_vector(
        host.turned
    ) == approx((0, 2, 0))
    host.run(DT, JUMP)
    assert host.motor.velocity._replace(y=0) == approx((host.position.z, 0, -host.position.x), abs=1e-3)


def test_it_floats_swims_drowns_and_breaches():
    host = Host(Y * 5, water=10, breath=2)
    host.run(3, Request(-Y))
    assert host.gait == "swimming" and host.told == ["drowning start"]
    host.run(20, EAST)
    assert host.position.y == approx(10 - 1.8 / 1.3, abs=1e-3) and host.motor.velocity.x == approx(2)
    assert max(host.run(DT, JUMP) + host.run(2)) == approx(10.5, abs=1e-3)
    assert host.told[1:5] == ["drowning stop", "breach start", "breach stop", "fall start"]


def ladder(position):
    return Affordance(-X, True, Vec3(1, 3, 0) if position.y > 2 else None) if position.x < 0.01 else None


def climber():
    host = Host(wall=ladder)
    host.floor = lambda x: 3 * (x > 0.9)
    return host


@pytest.mark.parametrize("by_resolver", [False, True])
def test_it_climbs_and_mantles(by_resolver):
    host = climber()
    if by_resolver:
        host.wall, host.motor.resolver = lambda _: None, lambda condition, _: ladder(condition.position)
    assert host.run(1, EAST)[-1] == approx(2, abs=0.05)
    host.run(0.1, EAST), host.run(1)
    assert host.told == ["climb start", "climb stop", "mantle start", "mantle stop"] and host.position == approx(
        (1, 3, 0)
    )


def test_a_validator_can_cancel_a_mantle_but_not_send_it_elsewhere():
    cancelled, misled = climber(), climber()
    cancelled.motor.validator = lambda mantle: mantle.progress < 0.2
    misled.motor.validator = lambda mantle: mantle._replace(target=X * 50)
    for host in (cancelled, misled):
        host.run(1.1, EAST), host.run(3)
    assert "slip" in cancelled.told and cancelled.position.y == 0 and misled.position == approx((1, 3, 0))


def test_it_slips_when_its_wall_goes():
    host = climber()
    host.run(0.5, EAST)
    host.wall = lambda _: None
    host.run(2)
    assert host.told[:4] == ["climb start", "climb stop", "slip", "fall start"]


@pytest.mark.parametrize("absent", OPTIONAL)
def test_any_optional_module_may_be_absent(absent):
    def used(modules):
        trials = {
            "jump": (Host(modules=modules), JUMP, "airborne"),
            "slide": (Host(slope=60, modules=modules), None, "sliding"),
            "water": (Host(water=5, modules=modules), None, "swimming"),
            "fly": (Host(modules=modules), Request(fly=True), "flying"),
            "climb": (Host(wall=ladder, modules=modules), EAST, "climbing"),
        }
        return {name for name, (host, request, gait) in trials.items() if host.run(0.2, request) and host.gait == gait}

    rest = tuple(module for module in OPTIONAL if module != absent)
    assert used(rest) == set(rest) and not used(())


def test_its_memory_is_plain_data_that_resumes_with_the_same_bits():
    host, twin = Host(), Host()
    host.run(0.3, Request(X, jump=True))
    memory = Memory.from_dict(json.loads(json.dumps(host.motor.memory.as_dict())))
    twin.position, twin.motor = host.position, Motor(host.motor.condition, memory=memory)
    assert twin.run(2, EAST) == host.run(2, EAST) and twin.motor.memory == host.motor.memory


def test_the_manuals_example():
    manual = doctest.testfile(
        str(Path(__file__).parents[3] / "docs/locomotion.md"), module_relative=False, encoding="utf-8"
    )
    assert manual.attempted > 3 and manual.failed == 0
