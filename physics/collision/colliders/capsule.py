"""The capsule: a segment along y, rounded by its radius."""

import numpy as np

from physics.collision.convex import Convex, spine
from physics.collision.polygon import Polygon, add_spot
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, clamp, dot, length, perpendicular, sign
from physics.native import inlined, kernel
from physics.shapes.colliders import Collider
from physics.shapes.shape import Shape


def fit(shape: Shape) -> Collider:
    radius = float(shape.half[::2].mean())
    return Collider(Form.CAPSULE, shape.centre, np.array([radius, max(shape.half[1] - radius, 0), radius]), radius)


@inlined
def support(capsule: Convex, direction: Vec3, inset: float) -> Vec3:
    return capsule.centre + capsule.axes.y * (sign(dot(capsule.axes.y, direction)) * capsule.half.y)


@kernel
def distance(capsule: Convex, point: Vec3) -> tuple[Vec3, float]:
    along = capsule.axes.y
    core = capsule.centre + along * clamp(dot(point - capsule.centre, along), -capsule.half.y, capsule.half.y)
    apart = length(point - core)
    return (point - core) / apart if apart > 0.0 else perpendicular(along), apart - capsule.radius


@kernel
def side(capsule: Convex, direction: Vec3, outline: Polygon) -> None:
    start, end = spine(capsule)
    add_spot(outline, start + direction * capsule.radius, 0.0, 1)
    add_spot(outline, end + direction * capsule.radius, 0.0, 2)
