"""The box: one that turns with its body (OBB), or one that stays square to the axes (AABB)."""

from physics.collision.colliders.hull import add_face
from physics.collision.convex import Convex
from physics.collision.polygon import Polygon
from physics.core.records.shapes import Form
from physics.core.vectors import (
    IDENTITY,
    Vec3,
    column,
    component,
    dot,
    greater,
    into,
    length,
    lesser,
    magnitudes,
    scaled,
    sign,
    times,
    unit,
)
from physics.native import inlined, kernel
from physics.shapes.colliders import Collider
from physics.shapes.shape import Shape


def fit(shape: Shape) -> Collider:
    return Collider(Form.BOX, shape.centre, shape.half)


def fit_aligned(shape: Shape) -> Collider:
    return Collider(Form.AABB, shape.centre, shape.half)


@inlined
def support(box: Convex, direction: Vec3, inset: float) -> Vec3:
    local = into(box.axes, direction)
    return box.centre + times(box.axes, scaled(Vec3(sign(local.x), sign(local.y), sign(local.z)), box.half))


@kernel
def distance_from_box(half: Vec3, point: Vec3) -> tuple[Vec3, float]:
    """In the box's own frame."""
    outside = point - greater(-half, lesser(point, half))
    if dot(outside, outside) > 0.0:
        return unit(outside), length(outside)
    beyond = magnitudes(point) - half
    nearest = 0 if beyond.x > max(beyond.y, beyond.z) else 1 if beyond.y >= beyond.z else 2
    return column(IDENTITY, nearest) * sign(component(point, nearest)), component(beyond, nearest)


@kernel
def distance(box: Convex, point: Vec3) -> tuple[Vec3, float]:
    direction, apart = distance_from_box(box.half, into(box.axes, point - box.centre))
    return times(box.axes, direction), apart


@kernel
def side(box: Convex, direction: Vec3, outline: Polygon) -> None:
    """The cube's faces are in the order +x, −x, +y, −y, +z, −z."""
    local = into(box.axes, direction)
    size = magnitudes(local)
    axis = 0 if size.x > max(size.y, size.z) else 1 if size.y > size.z else 2
    add_face(box, 2 * axis + (0 if component(local, axis) > 0.0 else 1), outline)
