"""The bodies, lights and cameras of a world: their descriptions, and the rows that those become."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from physics.layout import Form, Mode
from physics.scene.errors import Problem, SceneError, refuse, suggestion
from physics.scene.model import WORLD, Body, Placed, Scene, Settings
from physics.shapes.colliders import Collider, make_collider
from physics.shapes.polyhedron import ShapeError
from physics.shapes.shape import Shape, shape_of
from physics.shapes.surfaces import Floats, Ints
from physics.storage import Storage
from physics.tuning import GRAVITY
from physics.vectors import ZERO, Quat, Vec3, axes_of, from_degrees, rotate


@dataclass(frozen=True)
class Member:
    """A description, with the geometry made from it. Lights and cameras have none."""

    spec: Placed
    shape: Shape | None = None
    collider: Collider | None = None

    @classmethod
    def of(cls, spec: Placed) -> "Member":
        if not isinstance(spec, Body):
            return cls(spec)
        try:
            shape = shape_of(spec)
            return cls(spec, shape, make_collider(shape, spec.collider, spec.fixed))
        except ShapeError as error:
            if spec.file is not None:
                raise refuse(f"{spec.file}: {error}", "file") from None
            raise refuse(f"'{spec.name}' can't be used: {error}", "vertices") from None

    @property
    def fixed(self) -> bool:
        return not isinstance(self.spec, Body) or self.spec.fixed

    @property
    def centre_of_mass(self) -> Vec3:
        """From its origin, in its own frame."""
        return ZERO if self.shape is None else Vec3(*self.shape.centre_of_mass.tolist())


def members_of(scene: Scene) -> list[Member]:
    """Make every body's geometry, reading mesh files. Raises one SceneError for all that fail."""
    members, problems = [], []
    for i, spec in enumerate((*scene.bodies, *scene.lights, *scene.cameras)):
        try:
            members.append(Member.of(spec))
        except SceneError as error:
            problems += [Problem(("bodies", i, *problem.location), problem.message) for problem in error.problems]
    if problems:
        raise SceneError(problems)
    return members


def layer_bits(layers: Iterable[int] | None) -> int:
    return -1 if layers is None else sum({1 << layer - 1 for layer in layers})


def gravity_of(settings: Settings) -> Vec3:
    return Vec3(0.0, -GRAVITY * settings.gravity_scale if settings.gravity else 0.0, 0.0)


class Roster:
    """Numbers never change: a removed body leaves its row behind, and only its name is freed."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.members: list[Member] = []
        self.numbers: dict[str, int] = {}
        self.on_paths: list[int] = []
        self.revision = object()  # replaced by every change
        self.add(Member(Placed(name=WORLD)))

    def take_over(self, members: tuple[Member, ...], revision: object) -> None:
        """Adopt the members that go with rows just restored."""
        self.members, self.revision = list(members), revision
        present = np.flatnonzero(self.storage.used("bodies")["mode"] != Mode.REMOVED).tolist()
        self.numbers = {members[number].spec.name: number for number in present}
        self.on_paths = [number for number in present if members[number].spec.path]

    def number_of(self, name: str) -> int:
        if name not in self.numbers:
            raise refuse(f"nothing is named '{name}'; {suggestion(str(name), self.numbers)}")
        return self.numbers[name]

    def row(self, number: int) -> Any:
        return self.storage["bodies"][number]

    def pose(self, number: int) -> tuple[Vec3, Quat]:
        """Where its origin is, and how it is turned."""
        row = self.row(number)
        orientation = Quat(*row["orientation"].tolist())
        return Vec3(*row["position"].tolist()) + rotate(orientation, Vec3(*row["origin"].tolist())), orientation

    def unfixed(self) -> Ints:
        """The bodies that aren't static: free ones and those on a path."""
        rows = self.storage.used("bodies")
        moves = (rows["fixed"] == 0) & (rows["mode"] != Mode.REMOVED)
        moves[[number for number in self.on_paths if self.members[number].shape]] = True
        return np.flatnonzero(moves)

    def states(self, numbers: Ints) -> Floats:
        """Rows of origin, quaternion, velocity, spin, and 1 if asleep."""
        rows = self.storage["bodies"]
        origins = rows["position"][numbers] + np.einsum("nk,nki->ni", rows["origin"][numbers], rows["axes"][numbers])
        motions, asleep = self.storage["motions"][numbers].reshape(-1, 6), rows["mode"][numbers, None] == Mode.ASLEEP
        return np.hstack([origins, rows["orientation"][numbers], motions, asleep]) + 0.0  # which turns -0.0 into 0.0

    def add(self, member: Member) -> int:
        spec, number = member.spec, len(self.members)
        if spec.name in self.numbers:
            raise refuse(f"'{spec.name}' is taken; choose another name", "name")
        self.storage.reserve(bodies=number + 1)
        self.storage.root["body_count"] = number + 1
        self.storage["bodies"][number] = 0
        self.storage["motions"][number] = (spec.velocity, spec.spin) if isinstance(spec, Body) else 0.0
        self.row(number)["last_velocity"] = self.storage["motions"][number, 0]
        self.members.append(member)
        self.write(number, member, Vec3(*spec.position), from_degrees(spec.rotation))
        self.row(number)["acceleration"] = (
            0.0 if member.fixed else self.storage.root["gravity"] * self.row(number)["falls"]
        )
        return number

    def remove(self, number: int) -> None:
        del self.numbers[self.members[number].spec.name]
        self.on_paths = [other for other in self.on_paths if other != number]
        self.row(number)["mode"], self.revision = Mode.REMOVED, object()
        self.storage["motions"][number] = self.storage["mobilities"][number] = 0

    def write(self, number: int, member: Member, origin: Vec3, orientation: Quat) -> None:
        """Make a row agree with a description, at a pose. It is left awake; the `wake` stage gives it its mobility."""
        spec, row = member.spec, self.row(number)
        self.numbers.pop(self.members[number].spec.name, None)
        self.members[number], self.numbers[spec.name], self.revision = member, number, object()
        if (spec.path is not None) != (number in self.on_paths):
            self.on_paths = sorted(set(self.on_paths) ^ {number})
        row["mode"] = Mode.STATIC if member.fixed else Mode.AWAKE
        row["fixed"], row["island"], row["rest_time"], row["size"] = member.fixed, number, 0.0, math.inf
        row["position"] = row["last_position"] = origin + rotate(orientation, member.centre_of_mass)
        row["orientation"] = row["last_orientation"] = row["ahead"] = orientation
        row["axes"], row["origin"] = axes_of(orientation), -member.centre_of_mass
        row["collider"]["form"] = Form.NONE
        if member.fixed:
            self.storage["motions"][number] = self.storage["mobilities"][number] = 0
            row["inverse_inertia"] = row["unkicked"] = row["acceleration"] = row["speed"] = row["whirl"] = 0.0
        if isinstance(spec, Body) and member.shape and member.collider:
            self._write_geometry(row, member.shape, member.collider, spec)
            self._write_properties(row, member.shape, spec)

    def _write_geometry(self, row: Any, shape: Shape, collider: Collider, spec: Body) -> None:
        storage = self.storage
        index = (
            storage.hull_index(collider.hull)
            if collider.hull
            else storage.mesh_index(collider.tree)
            if collider.tree
            else 0
        )
        row["collider"] = (collider.form, collider.centre, collider.half, collider.radius, index)
        row["sweep_radius"], row["radius"] = collider.sweep_radius, shape.radius
        if not spec.fixed:
            half = shape.half - (0.0, shape.half[0], 0.0) if shape.form == Form.CAPSULE else shape.half
            row["shape"] = (
                shape.form,
                ZERO,
                half,
                0.0,
                storage.hull_index(shape.central_hull) if shape.central_hull else 0,
            )
            moments, row["principal"] = shape.principal
            row["size"], row["inertia"] = collider.size, spec.mass * moments
            row["inverse_inertia"] = 1.0 / row["inertia"]

    @staticmethod
    def _write_properties(row: Any, shape: Shape, spec: Body) -> None:
        row["mass"], row["falls"], row["collides"], row["bounce"] = spec.mass, spec.gravity, spec.collide, spec.bounce
        row["layers"], row["mask"] = layer_bits(spec.layers), layer_bits(spec.mask)
        row["friction"], row["rolling_friction"] = spec.friction, spec.rolling_friction
        row["static_friction"] = spec.friction if spec.static_friction is None else spec.static_friction
        row["drag_coefficient"] = shape.drag_coefficient if spec.drag_coefficient is None else spec.drag_coefficient
        row["pushed"] = True  # until a step finds otherwise
        row["drive_force"], row["resistance"] = (spec.drive.force, spec.drive.resistance) if spec.drive else (ZERO, 0.0)
