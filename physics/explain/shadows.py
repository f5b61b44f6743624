"""A collider's place and its shadow on an axis, for wording and drawing. The overlaps come from the kernels."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from physics.collision.colliders.kinds import KINDS, support
from physics.collision.convex import Convex
from physics.core.events import Core
from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.core.vectors import Mat3, Quat, Vec3, axes_of, compose, rotate
from physics.native import scratch
from physics.runtime.members import Member
from physics.shapes.colliders import Collider
from physics.shapes.polyhedron import CUBE, TRIANGLE, Polyhedron


class Placement(NamedTuple):
    collider: Collider
    position: Floats  # of its frame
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
    def noun(self) -> str:
        return KINDS[self.collider.kind].noun

    @property
    def centre(self) -> Floats:
        return self.position + self.collider.centre @ self.axes

    def farthest(self, direction: Floats) -> Floats:
        collider = self.collider
        if collider.form >= Form.HULL:
            points = collider.hull.vertices if collider.hull else CUBE.vertices * collider.half + collider.centre
            return self.position + points[np.argmax(points @ (self.axes @ direction))] @ self.axes
        shape = scratch(Convex)
        shape.kind, shape.centre, shape.half = collider.kind, Vec3(*self.centre), Vec3(*collider.half)
        shape.axes = Mat3(*(Vec3(*axis) for axis in self.axes))
        return direction * collider.radius + support(shape, Vec3(*direction.tolist()), 0.0)

    def shadow(self, axis: Floats) -> tuple[float, float]:
        return float(self.farthest(-axis) @ axis), float(self.farthest(axis) @ axis)

    def box_edge(self, along: int, toward: Floats) -> Floats:
        """The ends of a box's edge that runs along one of its axes, farthest in a direction."""
        corners = np.tile(np.where(self.axes @ toward < 0, -1, 1) * self.collider.half, (2, 1))
        corners[:, along] = -self.collider.half[along], self.collider.half[along]
        return self.centre + corners @ self.axes

    def hull_edge(self, number: int) -> Floats:
        collider = self.collider
        edge = (collider.hull or CUBE).edges[number]
        points = collider.hull.vertices if collider.hull else CUBE.vertices * collider.half + collider.centre
        return self.position + points[[edge["start"], edge["end"]]] @ self.axes

    def aligned_box(self) -> "Placement":
        """Its AABB."""
        low, high = np.array([self.shadow(axis) for axis in np.eye(3)]).T
        return Placement(Collider(Form.AABB, np.zeros(3), (high - low) / 2), (high + low) / 2, np.eye(3))


def placement(member: Member, pose: Floats, promote: bool, part: int = 0) -> Placement:
    """One of a member's colliders, with its body at a pose."""
    collider = member.colliders[part] if member.colliders else Collider(Form.SPHERE, np.zeros(3), np.zeros(3))
    turned = Quat(*pose[3:].tolist())
    placed = Placement(
        collider, pose[:3] + rotate(turned, collider.offset), np.array(axes_of(compose(turned, collider.turn)))
    )
    if promote and collider.form != Form.AABB:
        return placed
    if collider.form in (Form.HULL, Form.CYLINDER):  # the kernels box the collider's own box
        placed = placed._replace(collider=Collider(Form.BOX, collider.centre, collider.half))
    return placed.aligned_box()


def as_posed(collider: Collider, core: Core) -> Placement:
    """A collider where a test had it. What is not a polyhedron of its own is wholly described by the core."""
    if core.form < Form.HULL:
        collider = Collider(Form(core.form), np.zeros(3), np.array(core.half), core.radius, row=core.kind)
    return Placement(collider, np.array(core.centre), np.array(core.axes))
