"""A body's shape: what is drawn, what the air sees, and how its mass is spread."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.scene.model import Body, ShapeKind
from physics.shapes.mesh_files import read_mesh
from physics.shapes.polyhedron import CUBE, PYRAMID, RAMP, Polyhedron, ShapeError, convex_hull, mass_properties
from physics.shapes.surfaces import Surface, capsule_profile, cylinder_profile, lathe

_DRAG_COEFFICIENTS = {ShapeKind.SPHERE: 0.47, ShapeKind.CAPSULE: 0.6, ShapeKind.CYLINDER: 0.82, ShapeKind.BOX: 1.05}
_NOWHERE = np.zeros(3)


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

    @property
    def drag_coefficient(self) -> float:
        return _DRAG_COEFFICIENTS.get(self.kind, 1.0)

    @property
    def centre(self) -> Floats:
        """Of the box around it, from the centre of mass."""
        return self.middle - self.centre_of_mass

    @cached_property
    def principal(self) -> tuple[Floats, Floats]:
        """The moments of inertia in rising order, and their axes as rows."""
        moments, axes = np.linalg.eigh(self.inertia)
        for i in (1, 2):  # equal moments must be exactly equal: a symmetric body is cheaper to turn
            if moments[i] - moments[i - 1] <= 1e-12 * moments[i]:
                moments[i] = moments[i - 1]
        return moments, axes.T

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
        if self.form == Form.CYLINDER:
            return lathe(cylinder_profile(radius, half_height), segments)
        return self.mesh or (self.hull or Polyhedron(CUBE.vertices * self.half, CUBE.polygons)).surface


def _round(kind: ShapeKind, form: Form, radius: float, height: float, axial: float, transverse: float) -> Shape:
    half = np.array([radius, height / 2, radius])
    return Shape(kind, form, half, _NOWHERE, _NOWHERE, np.diag([transverse, axial, transverse]))


@lru_cache(maxsize=4096)
def primitive(kind: ShapeKind, size: tuple[float, float, float], radius: float, height: float) -> Shape:
    half, square = np.array(size) / 2, radius**2
    if kind == ShapeKind.BOX:
        return Shape(kind, Form.BOX, half, _NOWHERE, _NOWHERE, np.diag((half @ half - half**2) / 3))
    if kind == ShapeKind.SPHERE:
        return _round(kind, Form.SPHERE, radius, 2 * radius, 0.4 * square, 0.4 * square)
    if kind == ShapeKind.CYLINDER:
        return _round(kind, Form.CYLINDER, radius, height, square / 2, square / 4 + height**2 / 12)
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


def shape_of(body: Body) -> Shape:
    """Bodies with the same geometry share one Shape. Raises ShapeError."""
    if body.file is not None:
        return _from_points(body.shape, _Loaded(read_mesh(body.file)), None, body.scale, body.up, body.fixed)
    if body.vertices is not None:
        return _from_points(body.shape, body.vertices, body.triangles, body.scale, body.up, body.fixed)
    return primitive(body.shape, body.size, body.radius, body.height)
