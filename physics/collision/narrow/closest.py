"""Closest points: all that a sphere needs against any collider, and two capsules against each other."""

import math

from physics.collision.convex import Convex, corner_of, vertex
from physics.core.records.shapes import Form
from physics.core.vectors import (
    IDENTITY,
    TINY,
    Vec3,
    Y,
    clamp,
    column,
    component,
    cross,
    dot,
    greater,
    into,
    length,
    lesser,
    magnitudes,
    perpendicular,
    sign,
    times,
    unit,
)
from physics.native import inlined, kernel


@inlined
def closest_on_segment(start: Vec3, end: Vec3, point: Vec3) -> Vec3:
    along = end - start
    return start + along * clamp(dot(point - start, along) / max(dot(along, along), TINY), 0.0, 1.0)


@kernel
def closest_between_segments(start_a: Vec3, end_a: Vec3, start_b: Vec3, end_b: Vec3) -> tuple[Vec3, Vec3]:
    """Take the closest point of the two lines on a, then clamp to each segment in turn."""
    along_a, along_b = end_a - start_a, end_b - start_b
    normal = cross(along_a, along_b)
    share = dot(cross(start_b - start_a, along_b), normal) / max(dot(normal, normal), TINY)
    on_b = closest_on_segment(start_b, end_b, start_a + along_a * clamp(share, 0.0, 1.0))
    return closest_on_segment(start_a, end_a, on_b), on_b


@inlined
def spine(shape: Convex) -> tuple[Vec3, Vec3]:
    """The ends of a capsule's or a cylinder's axis."""
    return shape.centre - shape.axes.y * shape.half.y, shape.centre + shape.axes.y * shape.half.y


@kernel
def _from_box(half: Vec3, point: Vec3) -> tuple[Vec3, float]:
    outside = point - greater(-half, lesser(point, half))
    if dot(outside, outside) > 0.0:
        return unit(outside), length(outside)
    beyond = magnitudes(point) - half
    nearest = 0 if beyond.x > max(beyond.y, beyond.z) else 1 if beyond.y >= beyond.z else 2
    return column(IDENTITY, nearest) * sign(component(point, nearest)), component(beyond, nearest)


@kernel
def _from_hull(shape: Convex, point: Vec3) -> tuple[Vec3, float]:
    hull = shape.hull
    top, height = 0, -math.inf
    for i in range(hull.face_count):
        above = dot(point - corner_of(shape, hull.faces[i], 0), times(shape.axes, hull.faces[i].normal))
        if above > height:
            top, height = i, above
    face = hull.faces[top]
    normal, over_face = times(shape.axes, face.normal), True
    for i in range(face.count):
        start = corner_of(shape, face, i)
        side = unit(cross(corner_of(shape, face, (i + 1) % face.count) - start, normal))
        over_face &= dot(point - start, side) <= 1e-12
    if over_face or height < 0.0:
        return normal, height
    away, distance = normal, math.inf
    for i in range(hull.edge_count):
        offset = point - closest_on_segment(vertex(shape, hull.edges[i].start), vertex(shape, hull.edges[i].end), point)
        if length(offset) < distance:
            away, distance = offset, length(offset)
    return (unit(away) if distance > 0.0 else normal), distance


@kernel
def distance_from(shape: Convex, point: Vec3) -> tuple[Vec3, float]:
    """The direction from a shape's surface out to a point, and the distance: negative from inside."""
    if shape.form >= Form.HULL:
        return _from_hull(shape, point)
    if shape.form <= Form.CAPSULE:
        core = shape.centre
        if shape.form == Form.CAPSULE:
            core += shape.axes.y * clamp(dot(point - core, shape.axes.y), -shape.half.y, shape.half.y)
        distance = length(point - core)
        if distance == 0.0:
            return (Y if shape.form == Form.SPHERE else perpendicular(shape.axes.y)), -shape.radius
        return (point - core) / distance, distance - shape.radius
    local = into(shape.axes, point - shape.centre)
    if shape.form == Form.CYLINDER:  # a box, in the plane through its axis and the point
        out = math.sqrt(local.x * local.x + local.z * local.z)
        flat, distance = _from_box(Vec3(shape.half.x, shape.half.y, math.inf), Vec3(out, local.y, 0.0))
        outward = Vec3(local.x / out, 0.0, local.z / out) if out > 0.0 else Vec3(1.0, 0.0, 0.0)
        return times(shape.axes, outward * flat.x + Y * flat.y), distance
    direction, distance = _from_box(shape.half, local)
    return times(shape.axes, direction), distance
