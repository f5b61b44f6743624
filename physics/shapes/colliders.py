"""The collider factory. A collider is what touches; it need not be the shape that is drawn.

To add a kind, add it to `ColliderKind` and to `FACTORY`, and give `collision.separate` its pair tests.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from physics.core.records.shapes import Form
from physics.scene.model import ColliderKind
from physics.shapes.polyhedron import Polyhedron, convex_hull
from physics.shapes.shape import Shape
from physics.shapes.surfaces import Floats, Surface
from physics.shapes.triangle_tree import TriangleTree


@dataclass(frozen=True, eq=False)
class Collider:
    """Places are measured from the body's centre of mass. The fields are those of `layout.Solid`."""

    form: Form
    centre: Floats
    half: Floats
    radius: float = 0.0
    hull: Polyhedron | None = None
    tree: TriangleTree | None = None

    @cached_property
    def size(self) -> float:
        """Its least extent."""
        if self.hull is not None:
            return self.hull.thickness()
        return 2 * self.radius or 2 * float(self.half.min())

    @cached_property
    def sweep_radius(self) -> float:
        """How far a radian of turning about the centre of mass can move its surface outward."""
        core = (
            self.half[1]
            if self.form == Form.CAPSULE
            else 0.0
            if self.form == Form.SPHERE
            else np.linalg.norm(self.half)
        )
        return float(core + np.linalg.norm(self.centre))


def _centre(shape: Shape) -> Floats:
    return shape.middle - shape.centre_of_mass


def _box(form: Form) -> Callable[[Shape], Collider]:
    return lambda shape: Collider(form, _centre(shape), shape.half)


def _sphere(shape: Shape) -> Collider:
    radius = float(shape.half[0] if shape.form == Form.SPHERE else shape.half.mean())
    return Collider(Form.SPHERE, _centre(shape), np.full(3, radius), radius)


def _capsule(shape: Shape) -> Collider:
    radius = float(shape.half[::2].mean())
    return Collider(Form.CAPSULE, _centre(shape), np.array([radius, max(shape.half[1] - radius, 0), radius]), radius)


def _cylinder(shape: Shape) -> Collider:
    radius = float(shape.half[::2].mean())
    return Collider(Form.CYLINDER, _centre(shape), np.array([radius, shape.half[1], radius]))


def _hull(shape: Shape) -> Collider:
    hull = shape.central_hull or convex_hull(shape.surface().vertices - shape.centre_of_mass)
    return Collider(Form.HULL, _centre(shape), shape.half, hull=hull)


def _mesh(shape: Shape) -> Collider:
    vertices, triangles = shape.surface()
    tree = TriangleTree(Surface(vertices - shape.centre_of_mass, triangles))
    return Collider(Form.MESH, _centre(shape), shape.half, tree=tree)


FACTORY: dict[ColliderKind, Callable[[Shape], Collider]] = {
    ColliderKind.AABB: _box(Form.AABB),
    ColliderKind.OBB: _box(Form.BOX),
    ColliderKind.SPHERE: _sphere,
    ColliderKind.CAPSULE: _capsule,
    ColliderKind.CYLINDER: _cylinder,
    ColliderKind.HULL: _hull,
    ColliderKind.MESH: _mesh,
}


@lru_cache(maxsize=4096)
def make_collider(shape: Shape, kind: ColliderKind | None, fixed: bool) -> Collider:
    """The shape's own kind by default; any other is estimated from its size. A moving mesh collides as its hull."""
    kind = kind or (ColliderKind.OBB if shape.form == Form.BOX else ColliderKind[shape.form.name])
    return FACTORY[ColliderKind.HULL if kind == ColliderKind.MESH and not fixed else kind](shape)
