"""The player's capsule among the colliders of one space. Its place is that of its lower sphere's centre, the hip."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from physics.collision.queries import Among, Found, Probe, cast
from physics.core.vectors import ZERO, Vec3, across, cross, dot, length, perpendicular, rotate, turn_by, unit
from physics.locomotion.stride import is_walkable
from physics.runtime.roster import Roster
from physics.scene.model import Player

SKIN = 1e-4  # m kept between the capsule and what it touches
_SLIDES = 5
_PUSHES = 6
_ON_EDGE = 0.25  # the least upward share of a normal at which an edge still bears the capsule
_NUDGE = 3e-3  # m


class Ground(NamedTuple):
    body: int
    shape: int
    drop: float  # to rest on it
    normal: Vec3  # of the face, where the capsule is on an edge
    point: Vec3


@dataclass
class Capsule:
    roster: Roster
    spec: Player
    space: int
    hip: Vec3
    axis: Vec3
    up: Vec3
    passing: int = 0  # a body that it takes no notice of
    fixed_only: bool = False  # nor of any that forces move
    walls: list[Vec3] = field(default_factory=list)  # normals of what has stopped it

    @property
    def centre(self) -> Vec3:
        return self.hip + self.axis * (self.spec.height / 2 - self.spec.radius)

    def turn_to(self, axis: Vec3, about_centre: bool) -> None:
        """Or else about the hip, which keeps it on the ground."""
        if about_centre and axis != self.axis:
            self.hip += (self.axis - axis) * (self.spec.height / 2 - self.spec.radius)
        self.axis = axis

    def cast(self, probe: Probe, fixed: bool = False, only: int = 0) -> Found | None:
        storage = self.roster.storage
        if not storage.w.settings.collision:
            return None
        tracing, storage.w.trace.on = storage.w.trace.on, False  # its axes are no pair's, and Applied tells of it
        found = cast.run(
            storage.address,
            probe,
            Among(self.space, only=only, fixed=fixed or self.fixed_only, walking=True, but=self.passing),
        )
        storage.w.trace.on = tracing
        return found if found.body else None

    def sweep(self, hip: Vec3, travel: Vec3, fixed: bool = False, only: int = 0) -> Found | None:
        radius = self.spec.radius
        return self.cast(Probe(hip, hip + self.axis * (self.spec.height - 2 * radius), radius, travel), fixed, only)

    def free_way(self, hip: Vec3, travel: Vec3) -> tuple[Vec3, Found | None]:
        """Where a straight move ends."""
        hit = self.sweep(hip, travel)
        return hip + (travel if hit is None else unit(travel) * hit.distance + hit.normal * SKIN), hit

    def walkable(self, normal: Vec3) -> bool:
        return is_walkable(normal, self.up, self.spec)

    def _is_fixed(self, body: int) -> bool:
        return self.roster.members[body].fixed

    def ground(self, hip: Vec3, reach: float) -> Ground | None:
        """What it would rest on within reach below. On an edge, the face beyond decides whether it can stand."""
        hit = self.sweep(hip, self.up * -reach)
        if hit is None:
            return None
        rise = dot(hit.normal, self.up)
        point, normal = hip - self.up * hit.distance - hit.normal * self.spec.radius, hit.normal
        if _ON_EDGE < rise < 1.0 - 1e-9:
            above = point - unit(across(normal, self.up)) * _NUDGE + self.up * (10 * _NUDGE)
            face = self.cast(Probe(above, above, 0.0, self.up * (-20 * _NUDGE)))
            if face and face.distance > 0 and self.walkable(face.normal):
                normal = face.normal
        if not self.walkable(normal):  # at the foot of a steep slope, the floor is just as near
            floor = self.sweep(hip + unit(across(normal, self.up)) * _NUDGE, self.up * -(hit.distance + _NUDGE))
            if floor and self.walkable(floor.normal):
                return Ground(floor.body, floor.shape, min(floor.distance, hit.distance) - SKIN, floor.normal, point)
        return Ground(hit.body, hit.shape, hit.distance - SKIN / max(rise, _ON_EDGE), normal, point)

    def _step_up(self, travel: Vec3, floor: float) -> bool:
        """Up, across and down again. It counts only if that ends on ground no more than a step above the floor."""
        across_step = across(travel, self.up)
        raised = self.free_way(self.hip, self.up * self.spec.step_height)[0]
        for ahead in (across_step, unit(across_step) * max(length(across_step), self.spec.radius / 10)):
            beyond, blocked = self.free_way(raised, ahead)
            ground = None if blocked else self.ground(beyond, dot(raised - self.hip, self.up) + _NUDGE)
            if ground and self.walkable(ground.normal) and dot(beyond - self.hip, self.up) - ground.drop > SKIN:
                if dot(ground.point, self.up) - floor > self.spec.step_height + _NUDGE:
                    return False
                self.hip = beyond - self.up * ground.drop
                return True
        return False

    def slide(self, travel: Vec3, floor: float | None = None) -> None:
        """Move as far as it can, and then along what it meets. On foot, `floor` is the level of the ground."""
        planes: list[Vec3] = []
        wanted = travel
        for _ in range(_SLIDES):
            if length(travel) < 1e-9 or dot(travel, wanted) <= 0:
                return
            self.hip, hit = self.free_way(self.hip, travel)
            if hit is None:
                return
            travel, normal = travel * (1.0 - hit.distance / length(travel)), hit.normal
            if floor is not None and not self.walkable(normal):
                heavy = self._is_fixed(hit.body) or self.roster.row(hit.body)["mass"] > self.spec.mass / 2
                if heavy and dot(normal, self.up) > -1e-3 and self._step_up(travel, floor):
                    return
                if length(level := across(normal, self.up)) > 1e-6:
                    normal = unit(level)  # to a walker a steep slope or an overhang is a wall, not a way up or down
            # The solver shares momentum with what can move, so only the rest takes velocity here.
            if self._is_fixed(hit.body) and (floor is None or not self.walkable(normal)):
                self.walls.append(normal)
            travel = across(travel, normal)
            for plane in planes:
                if dot(travel, plane) < -1e-12:
                    crease = unit(cross(plane, normal))
                    travel = crease * dot(travel, crease)
            planes.append(normal)

    def push_out(self) -> bool:
        """Out of whatever it overlaps. Returns whether it is free; if not, it is at least out of fixed bodies."""
        for fixed in (False, True):
            for _ in range(_PUSHES):
                if (hit := self.sweep(self.hip, ZERO, fixed)) is None:
                    return not fixed
                way = hit.normal * (hit.depth + SKIN)
                if self._is_fixed(hit.body):
                    if hit.depth > self.spec.radius and self._shut_off(way, hit.body):
                        return self._escape(hit.body)
                    self.hip += way
                    self.walls.append(hit.normal)
                else:  # a loose body must not shove it through a wall
                    wall = self.sweep(self.hip, way, fixed=True)
                    self.hip += way if wall is None else unit(way) * wall.distance + wall.normal * SKIN
        return hit is not None and self._escape(hit.body)

    def _shut_off(self, way: Vec3, around: int) -> bool:
        """Whether its centre would pass through another fixed body than the one around it."""
        self.passing = around
        hit, self.passing = self.cast(Probe(self.centre, self.centre, 0.0, way), fixed=True), 0
        return hit is not None

    def _escape(self, crusher: int) -> bool:
        """Caught between fixed bodies, as under a lift: slip out to the nearest free place that no wall shuts off."""
        side = perpendicular(self.up)
        ways = [self.up, *(rotate(turn_by(self.up * (i * math.tau / 8)), side) for i in range(8))]
        pressing = [number for number in self.roster.on_paths if self.sweep(self.hip, ZERO, only=number)] or [crusher]
        for distance in (0.05 * 1.4**i for i in range(20)):
            for way in ways:
                if self.sweep(self.hip + way * distance, ZERO) is None and not self._shut_off(
                    way * distance, pressing[0]
                ):
                    self.hip += way * distance
                    return True
        return False

    def ledge(self, toward: Vec3) -> Vec3 | None:
        """Where its hip would be on top of the wall ahead, if that is in reach and there is room to get there."""
        raised = self.free_way(self.hip, self.up * (0.75 * self.spec.height))[0]
        beyond, blocked = self.free_way(raised, toward * (1.5 * self.spec.radius))
        ground = None if blocked else self.ground(beyond, dot(raised - self.hip, self.up))
        if ground and self.walkable(ground.normal) and self._is_fixed(ground.body):
            return beyond - self.up * (ground.drop - SKIN)
        return None
