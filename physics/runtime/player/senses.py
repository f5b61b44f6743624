"""What the player finds around it, put as the motor's condition."""

import math

from physics.core.frames import Frame
from physics.core.vectors import (
    ZERO,
    Vec3,
    Y,
    across,
    cross,
    dot,
    length,
    rotate,
    unit,
)
from physics.locomotion.contract import (
    Affordance,
    Condition,
    Medium,
    Platform,
    Request,
)
from physics.locomotion.stride import TOUCHING, WEIGHTLESS
from physics.runtime.player.capsule import Capsule, Ground
from physics.runtime.roster import Roster
from physics.scene.model import Player

_SWIMS_FROM = 0.55  # of its height under the surface; less where it would float higher than that
_ARM = 0.1  # m: how near a wall must be to climb


class Senses:
    def __init__(self, roster: Roster, number: int) -> None:
        self.roster, self.storage, self.number = roster, roster.storage, number

    @property
    def spec(self) -> Player:
        return self.roster.members[self.number].spec  # type: ignore[return-value]

    def _field(self, state: Frame) -> tuple[Vec3, Vec3]:
        """The pull on something at rest where it is, and the Coriolis term."""
        space = self.storage["spaces"][self.roster.row(self.number)["space"]]
        gravity = Vec3(*space["gravity"].tolist())
        if not space["inertial"]:
            return gravity, ZERO
        acceleration, spin, spin_rate = (Vec3(*part) for part in space["after"].tolist())
        steady = gravity - acceleration - cross(spin, cross(spin, state.position)) - cross(spin_rate, state.position)
        return steady, cross(spin, state.velocity) * -2.0

    def mean_field(self, state: Frame, velocity: Vec3) -> Vec3:
        """Over the coming frame, found at the middle of a free flight."""
        if not self.storage.w.frames.inertial:
            return self._field(state)[0]
        field, step = ZERO, self.storage.w.settings.step
        for _ in range(3):
            halfway = velocity + field * (step / 2)
            steady, coriolis = self._field(Frame(state.position + (velocity + halfway) * (step / 4), velocity=halfway))
            field = steady + coriolis
        return field

    def capsule(self, state: Frame) -> Capsule:
        """Up is against its weight. With none, it is wherever its head points."""
        spec, axis = self.spec, rotate(state.orientation, Y)
        weight = self._field(state)[0] if spec.gravity is None else Vec3(*spec.gravity)
        hip, space = state.position - axis * (spec.height / 2 - spec.radius), int(self.roster.row(self.number)["space"])
        return Capsule(self.roster, spec, space, hip, axis, -unit(weight) if length(weight) >= WEIGHTLESS else axis)

    def platform(self, ground: Ground | None) -> Platform | None:
        if ground is None or not (member := self.roster.members[ground.body]).moves:
            return None
        return Platform(member.spec.name, *self.roster.motion_of(ground.body)[:2])

    def _water(self, capsule: Capsule, feet: Vec3) -> tuple[float | None, float]:
        """The highest surface of the liquids that it is in, and their mean density beside it."""
        top, mass, head = -math.inf, 0.0, feet.y + self.spec.height
        for space, (low, high), density, _ in self.storage.used("liquids").tolist():
            within = space == capsule.space and low[0] <= feet.x <= high[0] and low[2] <= feet.z <= high[2]
            if within and (wet := float(min(high[1], head) - max(low[1], feet.y))) > 0:
                top, mass = max(top, float(high[1])), mass + density * wet
        return (dot(feet._replace(y=top), capsule.up), mass / (min(top, head) - feet.y)) if mass else (None, 0.0)

    def probe(self, capsule: Capsule) -> tuple[Condition, Ground | None]:
        spec, up = self.spec, capsule.up
        feet, ground = capsule.hip - up * spec.radius, capsule.ground(capsule.hip, spec.stick + TOUCHING)
        level, (surface, density) = dot(feet, up), self._water(capsule, feet)
        deep = surface is not None and (surface - level) / spec.height > _SWIMS_FROM * min(
            1.4 * spec.density / density, 1
        )
        normal = ground.normal if ground else up
        return Condition(
            position=feet,
            medium=Medium.LIQUID if deep else Medium.SOLID if ground and ground.drop < TOUCHING else Medium.GAS,
            ground_level=level - ground.drop if ground else None,
            ground_normal=normal,
            ground_friction=self.storage.w.shapes[ground.shape].material.friction if ground else 0.0,
            ceiling=level + spec.height if any(dot(wall, up) < -0.99 for wall in capsule.walls) else None,
            water_surface=surface,
            water_density=density,
            platform=self.platform(ground),
            walls=tuple(normal if dot(wall, normal) > 0.9999 else wall for wall in capsule.walls),
            gravity=self._field(Frame(capsule.centre))[0],
            up=up,
            upright=capsule.axis,
            height=spec.height,
        ), ground

    def wall(self, capsule: Capsule, held: Vec3, request: Request) -> Affordance | None:
        """The fixed wall that it holds, whose normal is `held`; or the one that it is walking into."""
        toward = -held if held != ZERO else unit(across(request.move, capsule.up))
        hit = capsule.sweep(capsule.hip, toward * _ARM, fixed=True) if toward != ZERO else None
        if hit is None or abs(dot(hit.normal, capsule.up)) > 0.7:
            return None
        climbable = getattr(self.roster.members[hit.body].spec, "climbable", False)
        normal = unit(across(hit.normal, capsule.up))
        ledge = capsule.ledge(-normal) if climbable or request.climb else None
        return Affordance(normal, climbable, ledge and ledge - capsule.up * self.spec.radius)
