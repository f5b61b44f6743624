"""The sphere: a point, rounded by its radius."""

import numpy as np

from physics.collision.convex import Convex
from physics.collision.polygon import Polygon, add_spot
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, Y, length
from physics.native import inlined, kernel
from physics.shapes.colliders import Collider
from physics.shapes.shape import Shape


def fit(shape: Shape) -> Collider:
    radius = float(shape.half[0] if shape.form == Form.SPHERE else shape.half.mean())
    return Collider(Form.SPHERE, shape.centre, np.full(3, radius), radius)


@inlined
def support(sphere: Convex, direction: Vec3, inset: float) -> Vec3:
    return sphere.centre


@kernel
def distance(sphere: Convex, point: Vec3) -> tuple[Vec3, float]:
    apart = length(point - sphere.centre)
    return (point - sphere.centre) / apart if apart > 0.0 else Y, apart - sphere.radius


@kernel
def side(sphere: Convex, direction: Vec3, outline: Polygon) -> None:
    add_spot(outline, sphere.centre + direction * sphere.radius, 0.0, 1)
