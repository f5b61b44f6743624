"""A collider placed in the world, and how far it reaches in any direction."""

from typing import NamedTuple

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.motion import Bounds
from physics.core.records.shapes import Face, Form, Hull
from physics.core.vectors import (
    IDENTITY,
    Mat3,
    Vec3,
    axes_of,
    compose,
    dot,
    into,
    magnitudes,
    scaled,
    sign,
    times,
    turn_by,
    unit,
)
from physics.native import inlined, kernel, struct


@struct
class Convex:
    """A core, rounded by `radius`: a point, a segment along y, a cylinder along y, or a polyhedron."""

    form: int
    centre: Vec3
    axes: Mat3
    half: Vec3
    radius: float
    hull: Hull
    scale: Vec3  # of the hull's vertices: every box shares one cube


class Candidate(NamedTuple):
    """A pair of bodies from the sweep, and the lengths that its tests work to."""

    a: int
    b: int
    size: float
    margin: float  # surfaces farther apart can't meet in this substep
    resting_margin: float  # the same, leaving out their linear velocities
    preferred: int  # the Source of last time's axis


class Separation(NamedTuple):
    """The axis on which two colliders are farthest apart, or overlap least."""

    normal: Vec3  # from a to b
    gap: float  # negative is overlap
    source: int
    feature_a: int  # face or edge
    feature_b: int
    point: Vec3  # on a's surface, unless the source is a face


@inlined
def world_extent(body: Body, axes: Mat3) -> Vec3:
    """Half the size of the world-aligned box around the collider."""
    solid = body.collider
    if solid.form == Form.SPHERE:
        return solid.half
    half, grown = solid.half, 0.0
    if solid.form == Form.CAPSULE:
        half, grown = Vec3(0.0, half.y, 0.0), solid.radius
    return times(Mat3(magnitudes(axes.x), magnitudes(axes.y), magnitudes(axes.z)), half) + Vec3(grown, grown, grown)


@inlined
def bounds_of(body: Body) -> Bounds:
    centre, extent = body.position + times(body.axes, body.collider.centre), world_extent(body, body.axes)
    return Bounds(centre - extent, centre + extent)


@inlined
def promoted_form(w: Arrays, body: Body) -> int:
    """The form that the narrow phase sees."""
    return body.collider.form if w.settings.promote else Form.AABB.value


@kernel
def place(w: Arrays, index: int, time: float, shape: Convex) -> None:
    """Promote a body's AABB to its true collider, where it will be after `time` at its present motion."""
    body = w.bodies[index]
    solid, position, axes = body.collider, body.position, body.axes
    if time > 0.0:
        motion = w.motions[index]
        position += motion.linear * time
        axes = axes_of(compose(turn_by(motion.angular * time), body.orientation))
    shape.form, shape.axes, shape.half, shape.radius = promoted_form(w, body), axes, solid.half, solid.radius
    shape.centre = position + times(axes, solid.centre)
    if shape.form == Form.AABB:
        shape.axes, shape.half, shape.radius = IDENTITY, world_extent(body, axes), 0.0
    if shape.form == Form.AABB or shape.form == Form.BOX:
        shape.hull, shape.scale = w.hulls[0], shape.half
    elif shape.form >= Form.HULL:  # a mesh is tested one triangle at a time, and its caller supplies the hull
        shape.centre, shape.scale = position, Vec3(1.0, 1.0, 1.0)
        if shape.form == Form.HULL:
            shape.hull = w.hulls[solid.index]


@inlined
def vertex(shape: Convex, index: int) -> Vec3:
    return shape.centre + times(shape.axes, scaled(shape.hull.vertices[index], shape.scale))


@inlined
def corner_of(shape: Convex, face: Face, index: int) -> Vec3:
    return vertex(shape, shape.hull.loops[face.first + index])


@kernel
def farthest_vertex(shape: Convex, direction: Vec3) -> int:
    local, vertices = scaled(into(shape.axes, direction), shape.scale), shape.hull.vertices
    best, height = 0, dot(vertices[0], local)
    for i in range(1, shape.hull.vertex_count):
        if dot(vertices[i], local) > height:
            best, height = i, dot(vertices[i], local)
    return best


@kernel
def support(shape: Convex, direction: Vec3, inset: float) -> Vec3:
    """The core's farthest point along a direction. A cylinder is first shrunk by `inset` all round."""
    if shape.form >= Form.HULL:
        return vertex(shape, farthest_vertex(shape, direction))
    if shape.form == Form.SPHERE:
        return shape.centre
    local, half = into(shape.axes, direction), shape.half
    if shape.form == Form.CAPSULE:
        point = Vec3(0.0, sign(local.y) * half.y, 0.0)
    elif shape.form == Form.CYLINDER:
        point = unit(Vec3(local.x, 0.0, local.z)) * (half.x - inset) + Vec3(0.0, sign(local.y) * (half.y - inset), 0.0)
    else:
        point = scaled(Vec3(sign(local.x), sign(local.y), sign(local.z)), half)
    return shape.centre + times(shape.axes, point)


@kernel
def reach(shape: Convex, axis: Vec3) -> float:
    """Where the shape's shadow on a unit axis ends."""
    return dot(support(shape, axis, 0.0), axis) + shape.radius


@inlined
def gap_on_axis(a: Convex, b: Convex, axis: Vec3) -> float:
    """From the end of a's shadow on a unit axis to the start of b's, in metres; negative is overlap."""
    return -reach(b, -axis) - reach(a, axis)
