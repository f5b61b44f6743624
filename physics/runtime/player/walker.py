"""The player: a motor's host in a world. It probes the colliders for the motor, and applies the motor's deltas.

In the solver's step the capsule is an ordinary mass that meets only loose bodies, so that it pushes them and is
pushed. Afterwards it is put back, the change of its velocity goes to the motor, and the motor moves it.
"""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from physics.core.events import Applied, Finalized, Probed, Tried
from physics.core.ledger import book
from physics.core.records.bodies import Mode
from physics.core.records.ledger import Account
from physics.core.tracing import record
from physics.core.vectors import (
    NO_TURN,
    ZERO,
    Vec3,
    Y,
    Z,
    across,
    axes_of,
    compose,
    cross,
    dot,
    length,
    rotate,
    rotation_vector,
    turn_by,
    unit,
)
from physics.dynamics.sleep import wake
from physics.locomotion.contract import (
    EVENT_KINDS,
    Affordance,
    Condition,
    Gait,
    Happening,
    Medium,
    Memory,
    Request,
)
from physics.locomotion.motor import Motor
from physics.runtime.player.capsule import Capsule, Ground
from physics.runtime.player.script import scripted
from physics.runtime.player.senses import Senses
from physics.runtime.roster import Roster
from physics.scene.model import Player

_LOGGED = 12
_BRACED = 1e9  # kg: against a wall, the capsule can't give way


class Recollection(NamedTuple):
    """What a snapshot keeps of the player besides its row."""

    memory: Memory
    condition: Condition
    request: Request = Request()  # from the keyboard, in the player's own frame
    ground: Ground | None = None
    landing: Vec3 = ZERO  # velocity lost to a loose body, which the next step hands on to it
    squeezed: bool = False
    log: tuple[tuple[float, Happening], ...] = ()


class Walker:
    motor: Motor

    def __init__(self, roster: Roster, number: int, past: Recollection | None = None) -> None:
        self.roster, self.storage, self.number = roster, roster.storage, number
        self._senses = Senses(roster, number)
        if past is None:
            self.past = Recollection(Memory(), Condition(ZERO))
            if not (self.spec.state or any(self.spec.rotation)):
                self._stand_upright()
            self.reseat(Memory.from_dict(self.spec.state))
            if not (self.spec.state or any(self.spec.velocity)):  # put on a platform, it rides it from the start
                self._remember(boarding=False)
        else:
            self.past, self.motor = past, self._motor(past.condition, past.memory)

    @property
    def spec(self) -> Player:
        return self._senses.spec

    def _stand_upright(self) -> None:
        up = self._senses.capsule(self.roster.motion_of(self.number)).up
        if up != Y:
            turn = turn_by((unit(cross(Y, up)) if up.x or up.z else Z) * math.acos(max(min(up.y, 1.0), -1.0)))
            self.roster.write(self.number, self.roster.members[self.number], Vec3(*self.spec.position), turn)
            wake.run(self.storage.address)

    @property
    def _step(self) -> float:
        return self.storage.w.settings.step

    def _motor(self, condition: Condition, memory: Memory) -> Motor:
        return Motor(condition, self.spec, memory=memory, resolver=self._wall, seconds=self._step)

    def _remember(self, **changes: Any) -> None:
        self.motor = self._motor(self.motor.condition, replace(self.motor.memory, **changes))

    def keep_time(self) -> None:
        """After the length of a step may have changed."""
        self._remember()

    def accept_platform(self) -> None:
        """After an edit: if that moved or renamed its platform, it was no motion for the player to go along with."""
        if (was := self.motor.memory.platform) and (now := self._senses.platform(self.past.ground)) and now != was:
            self._remember(platform=now)

    def forget_ground(self, removed: list[int]) -> None:
        if self.past.ground and self.past.ground.body in removed:
            self.past = self.past._replace(ground=None)

    def save(self) -> Recollection:
        return self.past._replace(memory=self.motor.memory, condition=self.motor.condition)

    def reseat(self, memory: Memory) -> None:
        """Take up its row's pose and motion, after an edit or a crossing."""
        state = self.roster.motion_of(self.number)
        if length(memory.velocity + memory.carried - state.velocity) > 1e-8:
            memory.velocity, memory.carried, memory.platform, memory.gait = state.velocity, ZERO, None, Gait.AIRBORNE
            memory.mantle, memory.inherited = None, ZERO
        condition, ground = self._senses.probe(self._senses.capsule(state))
        if memory.platform and condition.platform and memory.platform.identity == condition.platform.identity:
            memory.platform = condition.platform
        self.past = self.past._replace(ground=ground, landing=ZERO)
        self.motor = self._motor(condition, memory)
        self.motor.set_condition(condition)

    def crossed(self) -> None:
        """Its memory's vectors belong to the old space."""
        old, state = self.motor.memory, self.roster.motion_of(self.number)
        gait = Gait.FLYING if old.gait == Gait.FLYING else Gait.AIRBORNE
        self.reseat(
            Memory(
                gait,
                state.velocity,
                state.spin,
                jumping=old.jumping,
                fallen=old.fallen,
                greatest_fall=old.greatest_fall,
            )
        )

    def _wall(self, _: Condition, request: Request) -> Affordance | None:
        """The motor's resolver."""
        return self._senses.wall(self._moving, self.motor.memory.wall, request)

    def _write_velocity(self, velocity: Vec3, spin: Vec3) -> None:
        """The motor's changes of energy count as work put in."""
        was = Vec3(*self.storage["motions"][self.number, 0].tolist())
        book(self.storage.w, Account.PUT_IN, self.spec.mass * (dot(velocity, velocity) - dot(was, was)) / 2)
        self.storage["motions"][self.number] = velocity, spin

    def before_step(self) -> None:
        """Hand the capsule to the solver. On a loose body it has its weight, so that a raft or a seesaw feels it."""
        row, past, mass = self.roster.row(self.number), self.past, self.spec.mass
        if row["mode"] != Mode.AWAKE:
            return
        self._start, row["rest_time"] = self.roster.motion_of(self.number), 0.0
        self._write_velocity(ZERO if past.squeezed else self._start.velocity, ZERO)
        if past.squeezed:
            row["mass"], self.storage["mobilities"][self.number]["linear"] = _BRACED, 1 / _BRACED
        elif self._on_loose_body:
            row["force"] += (self.motor.condition.gravity + past.landing / self._step) * mass
            row["pushed"] = True

    @property
    def _on_loose_body(self) -> bool:
        ground = self.past.ground
        standing = self.motor.intent in (Gait.WALKING, Gait.SLIDING)
        return standing and ground is not None and not self.roster.members[ground.body].fixed

    def _take_push(self) -> Vec3:
        """Give the motor what the solver, or the user, did to the capsule. Returns the impulse that it leaves out."""
        row, mass = self.roster.row(self.number), self.spec.mass
        solved = Vec3(*self.storage["motions"][self.number, 0].tolist())
        if self.past.squeezed:
            row["mass"], self.storage["mobilities"][self.number]["linear"] = mass, 1 / mass
        elif length(push := solved - self.motor.velocity) > 1e-12:
            if self._on_loose_body:  # what its weight and its support left over is no push
                condition = self.motor.condition
                push = across(push - condition.gravity * self._step - self.past.landing, condition.ground_normal)
            self.motor.push(push)
        return (self.motor.velocity - solved) * mass

    def _meet_paths(self, capsule: Capsule) -> Vec3:
        """A body on a path has jumped ahead, so sweep the capsule backward against it. Returns the impulse it gives."""
        before, under = self.motor.velocity, self.past.ground.body if self.past.ground else 0
        for number in self.roster.on_paths:
            shift = Vec3(*self.storage["motions"][number, 0].tolist()) * self._step
            if number != under and shift != ZERO and (hit := capsule.sweep(capsule.hip + shift, -shift, only=number)):
                if not capsule.walkable(hit.normal):
                    capsule.passing, behind = number, 1 - hit.distance / length(shift)
                    capsule.slide(hit.normal * (dot(shift, hit.normal) * behind))
                    capsule.passing = 0
                    self.motor.push(hit.normal * max(dot(shift / self._step - self.motor.velocity, hit.normal), 0.0))
        return (self.motor.velocity - before) * self.spec.mass

    def _request(self, steps: int) -> Request:
        if self.spec.script:
            return scripted(self.spec.script, steps, self._step)
        return self.past.request._replace(move=rotate(self._start.orientation, self.past.request.move))

    def after_step(self, steps: int, time: float) -> None:
        """Probe, try, apply, finalize. `steps` counts those before this one, from the start of the script."""
        row, motor, spec, number = self.roster.row(self.number), self.motor, self.spec, self.number
        if row["mode"] != Mode.AWAKE:
            return
        start, ground, left_out = self._start, self.past.ground, self._take_push()
        self._moving = capsule = self._senses.capsule(start)
        left_out += self._meet_paths(capsule)
        motor.set_condition(
            motor.condition._replace(
                platform=self._senses.platform(ground), gravity=self._senses.mean_field(start, motor.velocity)
            )
        )
        seen = motor.condition
        medium, under = list(Medium).index(seen.medium), ground.body if ground and seen.medium == Medium.SOLID else 0
        record(
            self.storage.w,
            Probed(number, start.position, medium, under, seen.ground_normal, seen.ground_friction, left_out),
        )

        request = self._request(steps)
        tried = motor.try_traverse(steps, request)
        assert tried is not None
        gait = list(Gait).index(motor.intent)
        record(
            self.storage.w,
            Tried(number, start.position, gait, request.move, tried.position, tried.velocity * spec.mass),
        )

        orientation = start.orientation if tried.rotation == NO_TURN else compose(tried.rotation, start.orientation)
        capsule.turn_to(rotate(orientation, Y), about_centre=motor.intent not in (Gait.WALKING, Gait.SLIDING))
        origin, to_centre = capsule.hip, capsule.centre - capsule.hip
        free = self._apply(capsule, tried.position, tried.carry)
        record(
            self.storage.w,
            Applied(number, capsule.hip + to_centre, tried.position, capsule.hip - origin, len(capsule.walls)),
        )

        was_down, (condition, ground) = self._on_loose_body, self._senses.probe(capsule)
        final = motor.finalize(condition)
        centre = capsule.hip + final.position + to_centre
        row["position"], row["orientation"], row["axes"] = centre, orientation, axes_of(orientation)
        self._write_velocity(motor.velocity, rotation_vector(tried.rotation) / self._step)
        log = (*self.past.log, *((time, event) for event in final.events))[-_LOGGED:]
        self.past = self.past._replace(ground=ground, landing=ZERO, squeezed=not free, log=log)
        if self._on_loose_body and not was_down:
            self.past = self.past._replace(landing=condition.up * -max(dot(final.velocity, condition.up), 0.0))
        happened = sum({1 << EVENT_KINDS.index(event.kind) for event in final.events})
        gait = list(Gait).index(motor.intent)
        record(self.storage.w, Finalized(number, centre, gait, happened, motor.velocity, final.velocity * spec.mass))

    def _apply(self, capsule: Capsule, travel: Vec3, carry: Vec3) -> bool:
        """The platform has moved already, so its carry is a move of its own. Returns whether the capsule ends free."""
        ground, on_foot = self.past.ground, self.motor.intent == Gait.WALKING
        if carry != ZERO and ground is not None:
            capsule.passing = ground.body
            capsule.slide(carry)
            capsule.passing = 0
        # At speed, a loose body behind it may have gone past the place where it stood. The solver has met those.
        capsule.fixed_only = length(travel) > self.spec.radius / 2
        capsule.slide(travel - carry, dot(ground.point + carry, capsule.up) if on_foot and ground else None)
        capsule.fixed_only = False
        return capsule.push_out()
