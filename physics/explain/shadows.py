"""A collider's place and its shadow on an axis, for wording and drawing. The overlaps come from the kernels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from physics.core.records.shapes import Form
from physics.core.vectors import Quat, Vec3, axes_of
from physics.runtime.members import Member
from physics.shapes.colliders import Collider
from physics.shapes.polyhedron import CUBE, TRIANGLE, Polyhedron
from physics.shapes.surfaces import Floats


class Placement(NamedTuple):
    collider: Collider
    position: Floats  # of the body's centre of mass
    axes: Floats  # as rows

    @classmethod
    def triangle(cls, corners: Sequence[Vec3]) -> "Placement":
        points = np.array(corners)
        middle = points.mean(axis=0)
        hull = Polyhedron(points - middle, TRIANGLE.polygons)
        return cls(Collider(Form.HULL, np.zeros(3), np.ptp(points, axis=0) / 2, hull=hull), middle, np.eye(3))

    @property
    def form(self) -> Form:
        return self.collider.form

    @property
    def centre(self) -> Floats:
        return self.position + self.collider.centre @ self.axes

    def farthest(self, direction: Floats) -> Floats:
        collider, local = self.collider, self.axes @ direction
        if collider.form > Form.CYLINDER:
            points = collider.hull.vertices if collider.hull else CUBE.vertices * collider.half + collider.centre
            return self.position + points[np.argmax(points @ local)] @ self.axes
        point = np.array([0.0, np.sign(local[1]) * collider.half[1] * (collider.form != Form.SPHERE), 0.0])
        if collider.form == Form.CYLINDER and (flat := np.hypot(local[0], local[2])) > 0:
            point[::2] = local[::2] / flat * collider.half[0]
        return self.centre + (point + local * collider.radius) @ self.axes

    def shadow(self, axis: Floats) -> tuple[float, float]:
        return float(self.farthest(-axis) @ axis), float(self.farthest(axis) @ axis)

    def aligned_box(self) -> "Placement":
        """Its AABB."""
        low, high = np.array([self.shadow(axis) for axis in np.eye(3)]).T
        return Placement(Collider(Form.AABB, np.zeros(3), (high - low) / 2), (high + low) / 2, np.eye(3))


def placement(member: Member, pose: Floats, promote: bool) -> Placement:
    collider = member.collider or Collider(Form.SPHERE, np.zeros(3), np.zeros(3))
    placed = Placement(collider, pose[:3], np.array(axes_of(Quat(*pose[3:]))))
    if promote and collider.form != Form.AABB:
        return placed
    if collider.form in (Form.HULL, Form.CYLINDER):  # the kernels box the collider's own box
        placed = placed._replace(collider=Collider(Form.BOX, collider.centre, collider.half))
    return placed.aligned_box()
