"""A body's shape: what is drawn, what the air sees, and how its mass is spread."""

import math
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.core.vectors import Quat, Vec3, axes_of
from physics.scene.solids import ShapeKind, Solid
from physics.shapes.curves import NO_TRACK, Track
from physics.shapes.mesh_files import read_mesh
from physics.shapes.polyhedron import CUBE, PYRAMID, RAMP, Polyhedron, ShapeError, convex_hull, mass_properties
from physics.shapes.surfaces import Surface, capsule_profile, cone_profile, cylinder_profile, lathe, volume_of

_DRAG_COEFFICIENTS = {
    ShapeKind.SPHERE: 0.47,
    ShapeKind.CAPSULE: 0.6,
    ShapeKind.CYLINDER: 0.82,
    ShapeKind.BOX: 1.05,
    ShapeKind.CONE: 0.5,
}
_NOWHERE = np.zeros(3)
_THINNEST = 0.985  # of its radius: a pipe with a thinner wall is drawn with this inner one


def principal_of(inertia: Floats) -> tuple[Floats, Floats]:
    """The moments of inertia in rising order, and their axes as rows."""
    moments, axes = np.linalg.eigh(inertia)
    for i in (1, 2):  # equal moments must be exactly equal: a symmetric body is cheaper to turn
        if moments[i] - moments[i - 1] <= 1e-12 * moments[i]:
            moments[i] = moments[i - 1]
    return moments, axes.T


@dataclass(frozen=True, eq=False)
class Shape:
    """Places are measured from the shape's origin, in its own frame."""

    kind: ShapeKind
    form: Form
    half: Floats  # of the box around it
    middle: Floats  # of that box
    centre_of_mass: Floats
    inertia: Floats  # tensor about the centre of mass, for 1 kg
    hull: Polyhedron | None = None
    mesh: Surface | None = None
    inner: float = 0.0  # the radius of its hollow
    parts: tuple["Placing", ...] = ()
    track: Track = NO_TRACK

    @property
    def drag_coefficient(self) -> float:
        return _DRAG_COEFFICIENTS.get(self.kind, 1.0)

    @property
    def centre(self) -> Floats:
        """Of the box around it, from the centre of mass."""
        return self.middle - self.centre_of_mass

    @cached_property
    def volume(self) -> float:
        """Of its material."""
        (radius, half_height), inner = self.half[:2].tolist(), self.inner
        if self.parts:
            return sum(part.shape.volume for part in self.parts)
        if self.form <= Form.CAPSULE:
            return math.pi * (4 / 3 * (radius**3 - inner**3) + 2 * radius**2 * (half_height - radius))
        if self.form == Form.CYLINDER:
            return 2 * math.pi * (radius**2 - inner**2) * half_height / (3 if self.kind == ShapeKind.CONE else 1)
        return abs(volume_of(self.hull.surface if self.hull else self.surface()))

    @property
    def displacement(self) -> float:
        """The volume of liquid that it pushes aside: a shell is sealed."""
        if self.parts:
            return sum(part.shape.displacement for part in self.parts)
        return self.volume + 4 / 3 * math.pi * self.inner**3 * (self.form == Form.SPHERE)

    @cached_property
    def principal(self) -> tuple[Floats, Floats]:
        return principal_of(self.inertia)

    @cached_property
    def central_hull(self) -> Polyhedron | None:
        """The hull, measured from the centre of mass."""
        return None if self.hull is None else self.hull.shifted(-self.centre_of_mass)

    @cached_property
    def radius(self) -> float:
        """Of a sphere about the centre of mass that holds the shape."""
        if self.form <= Form.CAPSULE:
            return float(self.half[1])
        return float(np.linalg.norm(self.surface().vertices - self.centre_of_mass, axis=1).max())

    def surface(self, segments: int = 32) -> Surface:
        """Its triangles. Round shapes get `segments` around."""
        radius, half_height = self.half[:2]
        if self.form <= Form.CAPSULE:
            return lathe(capsule_profile(radius, half_height - radius, segments // 4), segments)
        if self.kind == ShapeKind.CONE:
            return lathe(cone_profile(radius, half_height), segments)
        if self.form == Form.CYLINDER:
            return lathe(cylinder_profile(radius, half_height, min(self.inner, _THINNEST * radius)), segments)
        return self.mesh or (self.hull or Polyhedron(CUBE.vertices * self.half, CUBE.polygons)).surface


class Placing(NamedTuple):
    """A part of a compound, in the frame of the whole."""

    shape: Shape
    position: Vec3
    turn: Quat
    collider: str | None

    def placed(self, points: Floats) -> Floats:
        return points @ np.array(axes_of(self.turn)) + self.position


def _round(kind: ShapeKind, form: Form, radius: float, height: float, axial: float, transverse: float) -> Shape:
    half = np.array([radius, height / 2, radius])
    return Shape(kind, form, half, _NOWHERE, _NOWHERE, np.diag([transverse, axial, transverse]))


@lru_cache(maxsize=4096)
def primitive(
    kind: ShapeKind, size: tuple[float, float, float], radius: float, height: float, inner: float = 0.0
) -> Shape:
    half, square = np.array(size) / 2, radius**2
    if kind == ShapeKind.BOX:
        return Shape(kind, Form.BOX, half, _NOWHERE, _NOWHERE, np.diag((half @ half - half**2) / 3))
    if kind == ShapeKind.SPHERE:
        ratio = inner / radius  # (1 − ratio⁵) / (1 − ratio³), in a form that serves a thin shell too
        moment = 0.4 * square * sum(ratio**n for n in range(5)) / sum(ratio**n for n in range(3))
        return replace(_round(kind, Form.SPHERE, radius, 2 * radius, moment, moment), inner=inner)
    if kind == ShapeKind.CONE:
        cone = _round(kind, Form.CYLINDER, radius, height, 0.3 * square, 0.15 * square + 3 * height**2 / 80)
        outline = convex_hull(np.unique(cone.surface().vertices, axis=0))
        return replace(cone, centre_of_mass=np.array([0, -height / 4, 0]), hull=outline)
    if kind == ShapeKind.CYLINDER:
        axial = (square + inner**2) / 2
        return replace(_round(kind, Form.CYLINDER, radius, height, axial, axial / 2 + height**2 / 12), inner=inner)
    if kind == ShapeKind.CAPSULE:
        straight = height - 2 * radius
        tube = straight / (straight + 4 * radius / 3)  # its share of the mass; the two round ends have the rest
        ends = 0.4 * square + straight**2 / 4 + 3 * straight * radius / 8
        transverse = tube * (square / 4 + straight**2 / 12) + (1 - tube) * ends
        return _round(kind, Form.CAPSULE, radius, height, (0.5 * tube + 0.4 * (1 - tube)) * square, transverse)
    pattern = RAMP if kind == ShapeKind.RAMP else PYRAMID
    hull = Polyhedron(pattern.vertices * half, pattern.polygons)
    return Shape(kind, Form.HULL, half, _NOWHERE, *mass_properties(hull.surface), hull)


@lru_cache(maxsize=64)
def _from_points(kind: ShapeKind, source: Any, triangles: Any, scale: float, up: str, fixed: bool) -> Shape:
    if isinstance(source, _Loaded):
        source, triangles = source.surface
    if len(source) == 0 or (kind == ShapeKind.MESH and len(triangles) == 0):
        raise ShapeError("it is empty")
    points = np.array(source, dtype=float) * scale
    if up == "z":  # a quarter turn about x, which keeps faces facing outward
        points = np.ascontiguousarray(points[:, (0, 2, 1)] * (1, 1, -1))
    low, high = points.min(axis=0), points.max(axis=0)
    half, middle = (high - low) / 2, (high + low) / 2
    mesh = Surface(points, np.array(triangles, dtype=np.int64)) if kind == ShapeKind.MESH else None
    if mesh is not None and fixed:
        return Shape(kind, Form.MESH, half, middle, _NOWHERE, np.eye(3), mesh=mesh)
    centre, inertia = mass_properties(convex_hull(points, most=None).surface)
    return Shape(kind, Form.HULL, half, middle, centre, inertia, convex_hull(points), mesh)


class _Loaded:
    """A file's surface as a cache key, by identity."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface

    def __hash__(self) -> int:
        return id(self.surface)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Loaded) and other.surface is self.surface


def simple_shape(body: Solid, fixed: bool) -> Shape:
    if body.file is not None:
        return _from_points(body.shape, _Loaded(read_mesh(body.file)), None, body.scale, body.up, fixed)
    if body.vertices is not None:
        return _from_points(body.shape, body.vertices, body.triangles, body.scale, body.up, fixed)
    return primitive(body.shape, body.size, body.radius, body.height, body.inner_radius)
