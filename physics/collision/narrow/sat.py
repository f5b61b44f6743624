"""The separating axis test for boxes and hulls: two convex shapes are apart if their shadows on any axis are."""

import math

from physics.collision.colliders.kinds import reach
from physics.collision.convex import Candidate, Convex, Separation, corner_of, vertex
from physics.collision.segments import closest_between_segments
from physics.core.events import AxisChosen, AxisTested, Core, Posed, Source
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import AXIS_BIAS, PARALLEL, SAME_DIRECTION
from physics.core.vectors import (
    ZERO,
    Vec3,
    column,
    component,
    cross,
    dot,
    into,
    magnitudes,
    scaled,
    sign,
    times,
    unit,
)
from physics.native import CALLER, inlined, kernel

NO_AXIS = Separation(ZERO, -math.inf, Source.FACE_A.value, 0, 0, ZERO)


@inlined
def consider(w: Arrays, pair: Candidate, best: Separation, trial: Separation, site: int = CALLER) -> Separation:
    """Whichever of the two axes shows the larger gap."""
    normal, gap, source, feature_a, feature_b, _ = trial
    record(w, AxisTested(pair.a, pair.b, normal, -gap, source, feature_a, feature_b), site)
    return trial if trial.gap > best.gap else best


@inlined
def axis_chosen(pair: Candidate, best: Separation) -> AxisChosen:
    return AxisChosen(pair.a, pair.b, best.normal, -best.gap, best.source, best.feature_a, best.feature_b, pair.margin)


@inlined
def core_of(shape: Convex) -> Core:
    return Core(shape.kind, shape.form, shape.centre, shape.axes, shape.half, shape.radius)


@inlined
def posed(pair: Candidate, a: Convex, b: Convex) -> Posed:
    return Posed(pair.a, pair.b, core_of(a), core_of(b))


@kernel
def choose(pair: Candidate, face_a: Separation, face_b: Separation, other: Separation) -> Separation:
    """The axis of least overlap, preferring faces to edges and last time's face, so that contacts don't flicker."""
    bias = AXIS_BIAS * pair.size
    best = face_b if face_b.gap > face_a.gap + (-bias if pair.preferred == Source.FACE_B else bias) else face_a
    if other.gap > best.gap + bias and dot(other.normal, best.normal) < SAME_DIRECTION:
        return other
    gap = max(other.gap, max(face_a.gap, face_b.gap))
    return Separation(best.normal, gap, best.source, best.feature_a, best.feature_b, other.point)


@inlined
def shadow_radius(box: Convex, axis: Vec3) -> float:
    """Half the length of a box's shadow on a unit axis."""
    return dot(magnitudes(into(box.axes, axis)), box.half)


@inlined
def box_axis(a: Convex, b: Convex, axis: Vec3, source: int, i: int, j: int) -> Separation:
    """The gap between two boxes' shadows on a unit axis, which is turned to point from a to b."""
    apart = dot(b.centre - a.centre, axis)
    gap = abs(apart) - shadow_radius(a, axis) - shadow_radius(b, axis)
    return Separation(axis * sign(apart), gap, source, i, j, ZERO)


@kernel
def _box_edge(box: Convex, along: int, toward: Vec3) -> tuple[Vec3, Vec3]:
    local = into(box.axes, toward)
    corner = box.centre + times(box.axes, scaled(Vec3(sign(local.x), sign(local.y), sign(local.z)), box.half))
    return corner, corner - column(box.axes, along) * (2.0 * sign(component(local, along)) * component(box.half, along))


@kernel
def separate_boxes(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """Try the three face normals of each box, then the nine directions across an edge of each."""
    face_a = face_b = edges = NO_AXIS
    for i in range(3):
        face_a = consider(w, pair, face_a, box_axis(a, b, column(a.axes, i), Source.FACE_A.value, i, 0))
        if face_a.gap > pair.margin:
            return face_a
    if a.form == Form.AABB and b.form == Form.AABB:  # the other twelve would repeat these three
        return face_a
    for j in range(3):
        face_b = consider(w, pair, face_b, box_axis(a, b, column(b.axes, j), Source.FACE_B.value, 0, j))
        if face_b.gap > pair.margin:
            return face_b
    for i in range(3):
        for j in range(3):
            across = cross(column(a.axes, i), column(b.axes, j))
            if dot(across, across) > PARALLEL:
                edges = consider(w, pair, edges, box_axis(a, b, unit(across), Source.EDGES.value, i, j))
                if edges.gap > pair.margin:
                    return edges
    best = choose(pair, face_a, face_b, edges)
    return on_box_edges(a, b, best) if best.source == Source.EDGES else best


@inlined
def on_box_edges(a: Convex, b: Convex, best: Separation) -> Separation:
    """An axis across two edges, with the point where they come nearest."""
    start_a, end_a = _box_edge(a, best.feature_a, best.normal)
    start_b, end_b = _box_edge(b, best.feature_b, -best.normal)
    point = closest_between_segments(start_a, end_a, start_b, end_b)[0]
    return Separation(best.normal, best.gap, best.source, best.feature_a, best.feature_b, point)


@kernel
def best_face(w: Arrays, pair: Candidate, owner: Convex, other: Convex, source: int) -> Separation:
    """The face of a polyhedron that the other shape is farthest in front of."""
    best = NO_AXIS
    for i in range(owner.hull.face_count):
        face = owner.hull.faces[i]
        outward = times(owner.axes, face.normal)
        gap = -reach(other, -outward) - dot(corner_of(owner, face, 0), outward)
        normal = outward if source == Source.FACE_A else -outward
        best = consider(w, pair, best, Separation(normal, gap, source, i, i, ZERO))
        if best.gap > pair.margin:
            break
    return best


@kernel
def best_edges(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """The best axis across an edge of each hull.

    Two edges can touch only if each lies on its own hull's silhouette as seen along the other, and
    they face one another. That test is four dot products, and it spares projecting the vertices.
    """
    best = NO_AXIS
    for j in range(b.hull.edge_count):
        edge_b = b.hull.edges[j]
        start_b, end_b = vertex(b, edge_b.start), vertex(b, edge_b.end)
        along_b = unit(end_b - start_b)
        seen_by_a = into(a.axes, along_b)
        left_b = times(b.axes, b.hull.faces[edge_b.left].normal)
        right_b = times(b.axes, b.hull.faces[edge_b.right].normal)
        for i in range(a.hull.edge_count):
            edge_a = a.hull.edges[i]
            side = dot(seen_by_a, a.hull.faces[edge_a.left].normal)
            if side * dot(seen_by_a, a.hull.faces[edge_a.right].normal) >= 0.0:
                continue
            start_a, end_a = vertex(a, edge_a.start), vertex(a, edge_a.end)
            if side * dot(end_a - start_a, left_b) <= 0.0 or side * dot(end_a - start_a, right_b) >= 0.0:
                continue
            across = cross(unit(end_a - start_a), along_b) * sign(side)
            if dot(across, across) > PARALLEL:
                axis, point = unit(across), closest_between_segments(start_a, end_a, start_b, end_b)[0]
                trial = Separation(axis, dot(start_b - start_a, axis), Source.EDGES.value, i, j, point)
                best = consider(w, pair, best, trial)
                if best.gap > pair.margin:
                    return best
    return best


@kernel
def separate_hulls(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """Try every face normal of each hull, then the directions across an edge of each."""
    face_a = best_face(w, pair, a, b, Source.FACE_A.value)
    if face_a.gap > pair.margin:
        return face_a
    face_b = best_face(w, pair, b, a, Source.FACE_B.value)
    if face_b.gap > pair.margin:
        return face_b
    return choose(pair, face_a, face_b, best_edges(w, pair, a, b))
