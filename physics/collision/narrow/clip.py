"""From a separating axis to contact points: clip the facing side of one shape to the other's."""

import math

from physics.collision.colliders.kinds import side_toward, support
from physics.collision.convex import Candidate, Convex, Separation, farthest_vertex, vertex
from physics.collision.polygon import MOST_CORNERS, Polygon, add_spot
from physics.core.events import Clipped, Corner, FacesPicked, Outline, Reduced, Source
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import MAX_POINTS
from physics.core.records.shapes import Form
from physics.core.tracing import record, tracing
from physics.core.tuning import AXIS_BIAS, GAP_WEIGHT, LYING, SAME_DIRECTION, SLOP, TOUCH_BONUS
from physics.core.vectors import Vec3, cross, dot, length, unit
from physics.native import inlined, kernel, scratch


@kernel
def record_outline(w: Arrays, pair: Candidate, polygon: Polygon, outline: int) -> None:
    if tracing(w):
        for i in range(polygon.count):
            record(w, Corner(pair.a, pair.b, outline, polygon.spots[i].place))


@inlined
def _crossing_name(start: int, end: int, side: int) -> int:
    """A hash, as the feature number for where an edge crosses a side. It stays the same from step to step."""
    return ((start * 67 + side + 1) * 2**20 + end % 2**20) % 2**48


@kernel
def clip(w: Arrays, pair: Candidate, source: Polygon, plane: Vec3, through: Vec3, side: int, result: Polygon) -> None:
    """Sutherland–Hodgman: keep what lies behind a plane, with a new corner wherever an edge crosses it."""
    result.count = 0
    limit = dot(through, plane) + SLOP * pair.size  # without the slop, aligned stacks would swap corners by rounding
    last = source.spots[source.count - 1]
    for i in range(source.count):
        spot = source.spots[i]
        before, now = dot(last.place, plane) - limit, dot(spot.place, plane) - limit
        if (before > 0.0) != (now > 0.0) and (i > 0 or source.count > 2):
            crossing = last.place + (spot.place - last.place) * (before / (before - now))
            add_spot(result, crossing, 0.0, _crossing_name(last.feature, spot.feature, side))
        if now <= 0.0:
            add_spot(result, spot.place, 0.0, spot.feature)
        last = spot
    record_outline(w, pair, source, Outline.INCIDENT.value)
    record_outline(w, pair, result, Outline.RESULT.value)
    record(w, Clipped(pair.a, pair.b, plane, through, SLOP * pair.size, source.count, result.count))


@kernel
def clip_faces(w: Arrays, pair: Candidate, a: Convex, b: Convex, normal: Vec3, on_a: bool, patch: Polygon) -> None:
    """The face that gave the axis is the reference. Clip the other shape's nearest side to its edges."""
    outward = normal if on_a else -normal
    reference, incident, spare = scratch(Polygon), scratch(Polygon), scratch(Polygon)
    side_toward(a if on_a else b, outward, reference)
    side_toward(b if on_a else a, -outward, incident)
    record_outline(w, pair, reference, Outline.REFERENCE.value)
    record_outline(w, pair, incident, Outline.INCIDENT.value)
    record(w, FacesPicked(pair.a, pair.b, on_a, outward))
    if reference.count < 3:  # a tip has no sides to clip to
        return
    start = reference.spots[reference.count - 1].place
    for side in range(reference.count):
        if incident.count == 0:
            break
        end = reference.spots[side].place
        clip(w, pair, incident, unit(cross(end - start, outward)), start, side, spare)
        incident, spare, start = spare, incident, end
    for i in range(incident.count):
        spot = incident.spots[i]
        gap = dot(spot.place - reference.spots[0].place, outward)
        add_spot(patch, spot.place - outward * gap if on_a else spot.place, gap, spot.feature * 2 + on_a)


@kernel
def _line_toward(shape: Convex, direction: Vec3, line: Polygon) -> bool:
    """The straight edge or round side that lies across a direction at the shape's far end, if there is one."""
    if shape.form <= Form.CYLINDER:
        side_toward(shape, direction, line)
        return line.count == 2 and abs(dot(unit(line.spots[1].place - line.spots[0].place), direction)) < LYING
    tip, flattest = farthest_vertex(shape, direction), LYING
    line.count = 0
    for i in range(shape.hull.edge_count):
        edge = shape.hull.edges[i]
        start, end = vertex(shape, edge.start), vertex(shape, edge.end)
        if (edge.start == tip or edge.end == tip) and abs(dot(unit(end - start), direction)) < flattest:
            line.count, flattest = 0, abs(dot(unit(end - start), direction))
            add_spot(line, start, 0.0, 1)
            add_spot(line, end, 0.0, 2)
    return line.count == 2


@kernel
def clip_lines(w: Arrays, pair: Candidate, a: Convex, b: Convex, normal: Vec3, patch: Polygon) -> None:
    """Two lines that lie along each other, as stacked logs do, touch at both ends of their shared stretch."""
    line_a, line_b, spare = scratch(Polygon), scratch(Polygon), scratch(Polygon)
    if not (_line_toward(a, normal, line_a) and _line_toward(b, -normal, line_b)):
        return
    start, end = line_a.spots[0].place, line_a.spots[1].place
    along = unit(end - start)
    if abs(dot(along, unit(line_b.spots[1].place - line_b.spots[0].place))) < SAME_DIRECTION:
        return
    clip(w, pair, line_b, along, end, 0, spare)
    if spare.count > 0:
        clip(w, pair, spare, -along, start, 1, line_b)
        for i in range(line_b.count):
            spot = line_b.spots[i]
            on_a = start + along * dot(spot.place - start, along)
            add_spot(patch, on_a, dot(spot.place - on_a, normal), spot.feature)


@kernel
def find_points(w: Arrays, pair: Candidate, a: Convex, b: Convex, axis: Separation, patch: Polygon) -> None:
    """Fill the patch with the points where two shapes touch, or soon may."""
    patch.count, patch.normal = 0, axis.normal
    is_round = min(a.form, b.form) <= Form.CYLINDER
    if axis.source <= Source.FACE_B:
        clip_faces(w, pair, a, b, axis.normal, axis.source == Source.FACE_A, patch)
        if patch.count == 0 and axis.gap < -AXIS_BIAS * pair.size and not is_round:  # they overlap beside the face
            tip = support(b, -axis.normal, 0.0) if axis.source == Source.FACE_A else support(a, axis.normal, 0.0)
            add_spot(patch, tip, axis.gap, 0)
        if patch.count > 0 or not is_round:
            return
    elif is_round and min(a.form, b.form) > Form.SPHERE:
        clip_lines(w, pair, a, b, axis.normal, patch)
    if patch.count == 0:
        add_spot(patch, axis.point, axis.gap, axis.feature_a << 8 | axis.feature_b)


@inlined
def _bring_forward(patch: Polygon, to: int, index: int) -> None:
    patch.spots[patch.count] = patch.spots[to]
    patch.spots[to] = patch.spots[index]
    patch.spots[index] = patch.spots[patch.count]


@kernel
def reduce_points(w: Arrays, pair: Candidate, patch: Polygon) -> None:
    """Keep four: the deepest point, the farthest from it, and the farthest to each side of that line."""
    if patch.count <= MAX_POINTS:
        return
    patch.count = min(patch.count, MOST_CORNERS - 1)
    spots, tie = patch.spots, SLOP * pair.size
    bonus = TOUCH_BONUS * pair.size if w.shapes[pair.shape_a].form == Form.MESH else 0.0
    for rank in range(MAX_POINTS):
        best, best_score = rank, -math.inf
        sideways = unit(cross(spots[1].place - spots[0].place, patch.normal))
        for i in range(rank, patch.count):
            offset = spots[i].place - spots[0].place
            if rank == 0:
                score = -spots[i].gap
            else:
                score = length(offset) if rank == 1 else dot(offset, sideways) * (1.0 if rank == 2 else -1.0)
                score -= GAP_WEIGHT * spots[i].gap  # a point that touches is worth more than one that only may
                score += bonus if spots[i].gap < tie else 0.0
            if score > best_score + tie:
                best, best_score = i, score
        _bring_forward(patch, rank, best)
    before, patch.count = patch.count, MAX_POINTS
    record_outline(w, pair, patch, Outline.RESULT.value)
    record(w, Reduced(pair.a, pair.b, before, MAX_POINTS))
