"""The convex hull. A mesh is tested one triangle at a time, and each is a flat hull."""

import math

from physics.collision.convex import Convex, corner_of, farthest_vertex, vertex
from physics.collision.polygon import Polygon, add_spot
from physics.collision.segments import closest_on_segment
from physics.core.records.shapes import Form
from physics.core.tuning import ROUNDING
from physics.core.vectors import Vec3, cross, dot, into, length, times, unit
from physics.native import inlined, kernel
from physics.shapes.colliders import Collider
from physics.shapes.polyhedron import convex_hull
from physics.shapes.shape import Shape
from physics.shapes.surfaces import Surface
from physics.shapes.triangle_tree import TriangleTree

_CORNER_NAMES = 256  # more than any face has


def fit(shape: Shape) -> Collider:
    hull = shape.central_hull or convex_hull(shape.surface().vertices - shape.centre_of_mass)
    return Collider(Form.HULL, shape.centre, shape.half, hull=hull)


def fit_mesh(shape: Shape) -> Collider:
    vertices, triangles = shape.surface()
    tree = TriangleTree(Surface(vertices - shape.centre_of_mass, triangles), shape.track)
    return Collider(Form.MESH, shape.centre, shape.half, tree=tree)


@inlined
def support(shape: Convex, direction: Vec3, inset: float) -> Vec3:
    return vertex(shape, farthest_vertex(shape, direction))


@kernel
def distance(shape: Convex, point: Vec3) -> tuple[Vec3, float]:
    """From the face that the point is highest above, if it lies over that face; or else from the nearest edge."""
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
        outward = unit(cross(corner_of(shape, face, (i + 1) % face.count) - start, normal))
        over_face &= dot(point - start, outward) <= ROUNDING
    if over_face or height < 0.0:
        return normal, height
    away, apart = normal, math.inf
    for i in range(hull.edge_count):
        offset = point - closest_on_segment(vertex(shape, hull.edges[i].start), vertex(shape, hull.edges[i].end), point)
        if length(offset) < apart:
            away, apart = offset, length(offset)
    return (unit(away) if apart > 0.0 else normal), apart


@inlined
def add_face(shape: Convex, index: int, outline: Polygon) -> None:
    face = shape.hull.faces[index]
    for i in range(face.count):
        add_spot(outline, corner_of(shape, face, i), 0.0, index * _CORNER_NAMES + i)


@kernel
def side(shape: Convex, direction: Vec3, outline: Polygon) -> None:
    """The face that looks most nearly along the direction, of those that hold the farthest vertex."""
    local, tip, best, alignment = into(shape.axes, direction), farthest_vertex(shape, direction), 0, -math.inf
    for i in range(shape.hull.edge_count):
        edge = shape.hull.edges[i]
        if edge.start == tip or edge.end == tip:
            face = edge.left if edge.start == tip else edge.right
            if dot(shape.hull.faces[face].normal, local) > alignment:
                best, alignment = face, dot(shape.hull.faces[face].normal, local)
    add_face(shape, best, outline)
