"""Which test a pair of colliders gets, and the tests for round ones."""

from physics.collision.colliders.kinds import distance_from, gap_on_axis, reach
from physics.collision.convex import Candidate, Convex, Separation, spine, vertex
from physics.collision.narrow.gjk import Simplex, nearest_points
from physics.collision.narrow.sat import (
    NO_AXIS,
    axis_chosen,
    best_face,
    choose,
    consider,
    posed,
    separate_boxes,
    separate_hulls,
)
from physics.collision.segments import closest_between_segments
from physics.core.events import Source, Test
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import RIM
from physics.core.vectors import ZERO, Vec3, across, cross, dot, length, perpendicular, sign, unit
from physics.native import inlined, kernel, scratch


@kernel
def pick_test(form_a: int, form_b: int) -> int:
    """The cheapest test that is right for two forms."""
    simpler, harder = min(form_a, form_b), max(form_a, form_b)
    if simpler == Form.SPHERE:
        return Test.SPHERES.value if harder == Form.SPHERE else Test.CLOSEST_POINT.value
    if simpler <= Form.CYLINDER:
        return Test.SEGMENTS.value if harder == Form.CAPSULE else Test.ROUND.value
    if harder <= Form.BOX:
        return Test.ALIGNED_BOXES.value if harder == Form.AABB else Test.BOXES.value
    return Test.HULLS.value


@inlined
def _nearest(normal: Vec3, gap: float, point: Vec3) -> Separation:
    return Separation(normal, gap, Source.NEAREST.value, 0, 0, point)


@kernel
def separate_sphere(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """One axis is enough: the line from the sphere's centre to the nearest point of the other shape."""
    if b.form == Form.SPHERE:
        normal, distance = distance_from(a, b.centre)
        return consider(w, pair, NO_AXIS, _nearest(normal, distance - b.radius, b.centre - normal * distance))
    normal, distance = distance_from(b, a.centre)
    return consider(w, pair, NO_AXIS, _nearest(-normal, distance - a.radius, a.centre - normal * a.radius))


@kernel
def separate_capsules(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """Two capsules are two spheres, at the nearest points of their spines."""
    (start_a, end_a), (start_b, end_b) = spine(a), spine(b)
    on_a, on_b = closest_between_segments(start_a, end_a, start_b, end_b)
    distance, normal = length(on_b - on_a), unit(on_b - on_a)
    if distance < 1e-12:
        crossing = cross(a.axes.y, b.axes.y)
        normal = unit(crossing) if length(crossing) > 1e-9 else perpendicular(a.axes.y)
    return consider(w, pair, NO_AXIS, _nearest(normal, distance - a.radius - b.radius, on_a + normal * a.radius))


@kernel
def _flat_side(w: Arrays, pair: Candidate, owner: Convex, other: Convex, source: int) -> Separation:
    """The best of a polyhedron's faces or a cylinder's caps. A capsule has none."""
    if owner.form > Form.CYLINDER:
        return best_face(w, pair, owner, other, source)
    best = NO_AXIS
    if owner.form == Form.CYLINDER:
        for cap in range(2):
            outward = owner.axes.y * (1.0 - 2.0 * cap)
            normal = outward if source == Source.FACE_A else -outward
            gap = gap_on_axis(owner, other, outward)
            best = consider(w, pair, best, Separation(normal, gap, source, cap, cap, ZERO))
    return best


@kernel
def _try_both_ways(
    w: Arrays, pair: Candidate, a: Convex, b: Convex, best: Separation, line: Vec3, near: Vec3
) -> Separation:
    if length(line) < 1e-9:
        return best
    axis = unit(line)
    forward, backward = gap_on_axis(a, b, axis), gap_on_axis(a, b, -axis)
    axis *= sign(forward - backward)
    point = near + axis * (reach(a, axis) - dot(near, axis))
    return consider(w, pair, best, _nearest(axis, max(forward, backward), point))


@kernel
def separate_round(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """A capsule or cylinder has endlessly many normals. Try the flat sides, then the line between nearest points."""
    face_a = _flat_side(w, pair, a, b, Source.FACE_A.value)
    if face_a.gap > pair.margin:
        return face_a
    face_b = _flat_side(w, pair, b, a, Source.FACE_B.value)
    if face_b.gap > pair.margin:
        return face_b
    inset = RIM * min(pair.size, min(_thickness(a), _thickness(b)))
    near, between = nearest_points(w, pair, a, b, inset, scratch(Simplex))
    best = _try_both_ways(w, pair, a, b, NO_AXIS, between, near)
    round_one, other = (a, b) if a.form <= b.form else (b, a)
    if other.form <= Form.CYLINDER:  # exact for two lying side by side, or crossed
        best = _try_both_ways(w, pair, a, b, best, across(b.centre - a.centre, a.axes.y), near)
        best = _try_both_ways(w, pair, a, b, best, cross(a.axes.y, b.axes.y), near)
    elif length(between) == 0.0:  # too deep for nearest points
        for i in range(other.hull.edge_count):
            along = vertex(other, other.hull.edges[i].end) - vertex(other, other.hull.edges[i].start)
            best = _try_both_ways(w, pair, a, b, best, cross(round_one.axes.y, unit(along)), near)
    return choose(pair, face_a, face_b, best)


@inlined
def _thickness(shape: Convex) -> float:
    return 2.0 * min(shape.half.x, shape.half.y) if shape.form == Form.CYLINDER else 1e30


@kernel
def separate(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """The axis of least overlap, or the first one found with a gap wider than the pair's margin."""
    record(w, posed(pair, a, b))
    test = pick_test(a.form, b.form)
    if test <= Test.CLOSEST_POINT:
        best = separate_sphere(w, pair, a, b)
    elif test == Test.SEGMENTS:
        best = separate_capsules(w, pair, a, b)
    elif test <= Test.BOXES:
        best = separate_boxes(w, pair, a, b)
    elif test == Test.HULLS:
        best = separate_hulls(w, pair, a, b)
    else:
        best = separate_round(w, pair, a, b)
    record(w, axis_chosen(pair, best))
    return best
