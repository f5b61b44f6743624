"""The cylinder, along y."""

import math

import numpy as np

from physics.collision.colliders.box import distance_from_box
from physics.collision.convex import Convex, spine
from physics.collision.polygon import Polygon, add_spot
from physics.core.records.shapes import Form
from physics.core.tuning import CAP_CORNERS, CAP_TILT, LEVEL_CAP
from physics.core.vectors import Vec3, X, Y, across, cross, dot, into, length, sign, times, unit
from physics.native import kernel
from physics.shapes.colliders import Collider
from physics.shapes.shape import Shape


def fit(shape: Shape) -> Collider:
    radius = float(shape.half[::2].mean())
    return Collider(Form.CYLINDER, shape.centre, np.array([radius, shape.half[1], radius]))


@kernel
def support(cylinder: Convex, direction: Vec3, inset: float) -> Vec3:
    local, half = into(cylinder.axes, direction), cylinder.half
    point = unit(Vec3(local.x, 0.0, local.z)) * (half.x - inset) + Vec3(0.0, sign(local.y) * (half.y - inset), 0.0)
    return cylinder.centre + times(cylinder.axes, point)


@kernel
def distance(cylinder: Convex, point: Vec3) -> tuple[Vec3, float]:
    """In the plane through its axis and the point, a cylinder is a box."""
    local, half = into(cylinder.axes, point - cylinder.centre), cylinder.half
    out = math.sqrt(local.x * local.x + local.z * local.z)
    flat, apart = distance_from_box(Vec3(half.x, half.y, math.inf), Vec3(out, local.y, 0.0))
    outward = Vec3(local.x / out, 0.0, local.z / out) if out > 0.0 else X
    return times(cylinder.axes, outward * flat.x + Y * flat.y), apart


@kernel
def add_cap(cylinder: Convex, up: Vec3, outward: Vec3, outline: Polygon) -> None:
    """A polygon with a corner at the rim's lowest point, so that it rolls."""
    radius = cylinder.half.x
    first = (unit(outward) if length(outward) > LEVEL_CAP else cylinder.axes.x) * radius
    for i in range(CAP_CORNERS):
        angle = 2.0 * math.pi * i / CAP_CORNERS
        rim = first * math.cos(angle) + cross(up, first) * math.sin(angle)
        add_spot(outline, cylinder.centre + up * cylinder.half.y + rim, 0.0, CAP_CORNERS + i)


@kernel
def side(cylinder: Convex, direction: Vec3, outline: Polygon) -> None:
    """A line along its side, or a cap."""
    tilt, outward, radius = dot(cylinder.axes.y, direction), across(direction, cylinder.axes.y), cylinder.half.x
    if abs(tilt) < CAP_TILT:
        start, end = spine(cylinder)
        add_spot(outline, start + unit(outward) * radius, 0.0, 1)
        add_spot(outline, end + unit(outward) * radius, 0.0, 2)
    else:
        add_cap(cylinder, cylinder.axes.y * sign(tilt), outward, outline)
