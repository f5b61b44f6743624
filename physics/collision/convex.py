"""A body's shape, placed in its space for the narrow phase."""

from typing import NamedTuple

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.motion import Bounds
from physics.core.records.shapes import Face, Form, Hull, Shape
from physics.core.vectors import (
    IDENTITY,
    Mat3,
    Vec3,
    axes_of,
    compose,
    dot,
    greater,
    into,
    lesser,
    magnitudes,
    product,
    scaled,
    times,
    turn_by,
)
from physics.native import inlined, kernel, rarely, struct


@struct
class Convex:
    """A core, rounded by `radius`: a point, a segment along y, a solid turned about y, or a polyhedron."""

    form: int
    kind: int
    centre: Vec3
    axes: Mat3
    half: Vec3
    radius: float
    hull: Hull
    scale: Vec3  # of the hull's vertices: every box shares one cube


class Candidate(NamedTuple):
    """A pair of shapes from the sweep, with their bodies and the lengths that its tests work to."""

    a: int
    b: int
    shape_a: int
    shape_b: int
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
def frame_of(shape: Shape, position: Vec3, axes: Mat3) -> tuple[Vec3, Mat3]:
    """A shape's own origin and axes, from its body's."""
    if rarely(shape.displaced):
        return position + times(axes, shape.offset), product(axes, shape.turn)
    return position, axes


@inlined
def _extent(shape: Shape, axes: Mat3) -> Vec3:
    """Half the size of the aligned box around a shape."""
    if shape.form == Form.SPHERE:
        return shape.half
    half, grown = shape.half, 0.0
    if shape.form == Form.CAPSULE:
        half, grown = Vec3(0.0, half.y, 0.0), shape.radius
    return times(Mat3(magnitudes(axes.x), magnitudes(axes.y), magnitudes(axes.z)), half) + Vec3(grown, grown, grown)


@inlined
def bounds_of(shape: Shape, body: Body) -> Bounds:
    origin, axes = frame_of(shape, body.position, body.axes)
    centre, extent = origin + times(axes, shape.centre), _extent(shape, axes)
    return Bounds(centre - extent, centre + extent)


@kernel
def bounds_of_body(w: Arrays, body: Body) -> Bounds:
    shape = w.shapes[body.first_shape]
    box = bounds_of(shape, body)
    while shape.next:
        shape = w.shapes[shape.next]
        more = bounds_of(shape, body)
        box = Bounds(lesser(box.low, more.low), greater(box.high, more.high))
    return box


@inlined
def promoted_form(w: Arrays, shape: Shape) -> int:
    """The form that the narrow phase sees."""
    return shape.form if w.settings.promote else Form.AABB.value


@kernel
def place(w: Arrays, index: int, time: float, placed: Convex) -> None:
    """Promote a shape's AABB to its true collider, where it will be after `time` at its body's present motion."""
    shape = w.shapes[index]
    body = w.bodies[shape.body]
    origin, axes = body.position, body.axes
    if time > 0.0:
        motion = w.motions[shape.body]
        origin += motion.linear * time
        axes = axes_of(compose(turn_by(motion.angular * time), body.orientation))
    origin, axes = frame_of(shape, origin, axes)
    placed.form, placed.kind, placed.centre = promoted_form(w, shape), shape.kind, origin + times(axes, shape.centre)
    placed.axes, placed.half, placed.radius = axes, shape.half, shape.radius
    if placed.form == Form.AABB:
        placed.kind, placed.axes, placed.half, placed.radius = Form.AABB.value, IDENTITY, _extent(shape, axes), 0.0
    if placed.form == Form.AABB or placed.form == Form.BOX:
        placed.hull, placed.scale = w.hulls[0], placed.half
    elif placed.form >= Form.HULL:  # a mesh is tested one triangle at a time, and its caller supplies the hull
        placed.centre, placed.scale = origin, Vec3(1.0, 1.0, 1.0)
        if placed.form == Form.HULL:
            placed.hull = w.hulls[shape.index]


@inlined
def spine(shape: Convex) -> tuple[Vec3, Vec3]:
    """The ends of a round shape's axis."""
    return shape.centre - shape.axes.y * shape.half.y, shape.centre + shape.axes.y * shape.half.y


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
