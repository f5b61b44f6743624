"""How much of a body is in a liquid, and where the middle of that part is."""

from typing import NamedTuple

from physics.collision.convex import bounds_of_body
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.shapes import Form
from physics.core.records.spaces import Liquid
from physics.core.vectors import ZERO, Vec3, Y, clamp, cross, dot, greater, into, lesser, times
from physics.native import kernel


class Immersed(NamedTuple):
    share: float  # of the body's volume
    moment: Vec3  # that share times its centroid, from the centre of mass


@kernel
def _cone(apex: Vec3, a: Vec3, b: Vec3, c: Vec3) -> Immersed:
    volume = dot(a - apex, cross(b - apex, c - apex)) / 6.0
    return Immersed(volume, (apex + a + b + c) * (volume / 4.0))


@kernel
def _triangle_below(up: Vec3, level: float, a: Vec3, b: Vec3, c: Vec3) -> Immersed:
    """The cone from a point of the surface to the wet part of a triangle. The waterline's own face then adds none."""
    apex, wet = up * level, (dot(a, up) < level) + (dot(b, up) < level) + (dot(c, up) < level)
    if wet == 0:
        return Immersed(0.0, ZERO)
    whole = _cone(apex, a, b, c)
    if wet == 3:
        return whole
    for _ in range(2):  # turn the corners until a is alone on its side
        if (dot(a, up) < level) != (wet == 1):
            a, b, c = b, c, a
    rise = level - dot(a, up)
    tip = _cone(apex, a, a + (b - a) * (rise / dot(b - a, up)), a + (c - a) * (rise / dot(c - a, up)))
    return tip if wet == 1 else Immersed(whole.share - tip.share, whole.moment - tip.moment)


@kernel
def part_below(w: Arrays, body: Body, level: float) -> Immersed:
    """The part of a body under a level plane, which lies `level` above its centre of mass."""
    if abs(level) >= body.radius:
        return Immersed(1.0 if level > 0.0 else 0.0, ZERO)
    if body.outline.form == Form.SPHERE:
        x = level / body.radius
        return Immersed((1.0 + x) ** 2 * (2.0 - x) / 4.0, Y * (-3.0 / 16.0 * body.radius * (1.0 - x * x) ** 2))
    mesh, up, volume, whole, moment = w.meshes[body.skin], into(body.axes, Y), 0.0, 0.0, ZERO
    vertices, corners = mesh.vertices, mesh.corners
    for i in range(0, 3 * mesh.leaf_count * mesh.leaf_size, 3):
        if corners[i] >= 0:
            a, b, c = vertices[corners[i]], vertices[corners[i + 1]], vertices[corners[i + 2]]
            wet = _triangle_below(up, level, a, b, c)
            volume, whole, moment = volume + wet.share, whole + dot(a, cross(b, c)) / 6.0, moment + wet.moment
    return Immersed(volume / whole, times(body.axes, moment) / whole)


@kernel
def immersed_in(w: Arrays, body: Body, liquid: Liquid) -> Immersed:
    """Exact at the surface and the bottom. Across a side, it is the share of the body's box that lies within."""
    box = bounds_of_body(w, body)
    shared, span = lesser(box.high, liquid.bounds.high) - greater(box.low, liquid.bounds.low), box.high - box.low
    if liquid.space != body.space or min(shared.x, shared.z) <= 0.0:
        return Immersed(0.0, ZERO)
    top = part_below(w, body, liquid.bounds.high.y - body.position.y)
    bottom = part_below(w, body, liquid.bounds.low.y - body.position.y)
    within = clamp(shared.x * shared.z / (span.x * span.z), 0.0, 1.0)
    return Immersed((top.share - bottom.share) * within, (top.moment - bottom.moment) * within)
