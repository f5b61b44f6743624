"""The depth of an overlap, by the expanding polytope algorithm (van den Bergen, 2001).

The origin lies inside the difference of two shapes that overlap, and its distance from that surface is the depth.
GJK's last simplex is blown up, always at its face nearest the origin, until that face lies on the surface.
"""

import math
from typing import Annotated

from physics.collision.colliders.kinds import support
from physics.collision.convex import Candidate, Convex
from physics.collision.narrow.gjk import Simplex
from physics.core.events import Corners, PolytopeGrown
from physics.core.records.arrays import Arrays
from physics.core.tracing import record
from physics.core.tuning import EPA_POINTS, EPA_TOLERANCE
from physics.core.vectors import IDENTITY, ZERO, Vec3, across, column, cross, dot, length, unit
from physics.native import Inline, Table, inlined, kernel, scratch, struct

_FACETS = 2 * EPA_POINTS


@struct
class Facet:
    first: int
    second: int
    third: int
    normal: Vec3  # outward
    distance: float  # of its plane from the origin


@struct
class Polytope:
    count: int
    facet_count: int
    edge_count: int  # of the horizon: the rim of the facets that a new point can see
    differences: Annotated[Table[Vec3], Inline(EPA_POINTS)]
    on_a: Annotated[Table[Vec3], Inline(EPA_POINTS)]
    facets: Annotated[Table[Facet], Inline(_FACETS)]
    starts: Annotated[Table[int], Inline(3 * _FACETS)]
    ends: Annotated[Table[int], Inline(3 * _FACETS)]


@inlined
def _add_point(polytope: Polytope, on_a: Vec3, on_b: Vec3) -> None:
    polytope.differences[polytope.count], polytope.on_a[polytope.count] = on_b - on_a, on_a
    polytope.count += 1


@kernel
def _off_span(polytope: Polytope, v: Vec3) -> Vec3:
    """The part of a vector that leaves the point, line or plane of the corners so far."""
    points = polytope.differences
    if polytope.count == 1:
        return v
    if polytope.count == 2:
        return across(v, unit(points[1] - points[0]))
    normal = unit(cross(points[1] - points[0], points[2] - points[0]))
    return normal * dot(v, normal)


@kernel
def _fill_out(polytope: Polytope, a: Convex, b: Convex, flat: float) -> Vec3:
    """Add corners until there is a tetrahedron. If the difference has no volume, returns a direction across it."""
    while polytope.count < 4:
        best, highest, widest = ZERO, flat, ZERO
        for i in range(6):
            direction = _off_span(polytope, column(IDENTITY, i // 2) * (1.0 - 2.0 * (i % 2)))
            point = support(b, direction, 0.0) - support(a, -direction, 0.0)
            if length(_off_span(polytope, point - polytope.differences[0])) > highest and length(direction) > 0.1:
                best, highest = direction, length(_off_span(polytope, point - polytope.differences[0]))
            widest = direction if length(direction) > length(widest) else widest
        if highest == flat:
            return unit(widest)
        _add_point(polytope, support(a, -best, 0.0), support(b, best, 0.0))
    return ZERO


@kernel
def _add_facet(polytope: Polytope, first: int, second: int, third: int) -> None:
    """Its corners go anticlockwise, as seen from outside. One with no area is never the nearest."""
    facet, points = polytope.facets[polytope.facet_count], polytope.differences
    facet.first, facet.second, facet.third = first, second, third
    facet.normal = unit(cross(points[second] - points[first], points[third] - points[first]))
    facet.distance = dot(facet.normal, points[first]) if length(facet.normal) > 0.5 else math.inf
    polytope.facet_count += 1


@kernel
def _add_edge(polytope: Polytope, start: int, end: int) -> None:
    """An edge between two facets that are both removed is not on the horizon."""
    for i in range(polytope.edge_count):
        if polytope.starts[i] == end and polytope.ends[i] == start:
            polytope.edge_count -= 1
            polytope.starts[i], polytope.ends[i] = (
                polytope.starts[polytope.edge_count],
                polytope.ends[polytope.edge_count],
            )
            return
    polytope.starts[polytope.edge_count], polytope.ends[polytope.edge_count] = start, end
    polytope.edge_count += 1


@kernel
def _take_in(polytope: Polytope, flat: float) -> None:
    """Remove the facets that the newest point can see, and join it to the rim of the hole."""
    newest, kept, polytope.edge_count = polytope.count - 1, 0, 0
    for i in range(polytope.facet_count):
        facet = polytope.facets[i]
        if dot(facet.normal, polytope.differences[newest]) - facet.distance > flat:
            _add_edge(polytope, facet.first, facet.second)
            _add_edge(polytope, facet.second, facet.third)
            _add_edge(polytope, facet.third, facet.first)
        else:
            polytope.facets[kept] = facet
            kept += 1
    polytope.facet_count = kept
    for i in range(min(polytope.edge_count, _FACETS - kept)):
        _add_facet(polytope, polytope.starts[i], polytope.ends[i], newest)


@kernel
def _nearest_facet(polytope: Polytope) -> int:
    nearest = 0
    for i in range(1, polytope.facet_count):
        if polytope.facets[i].distance < polytope.facets[nearest].distance:
            nearest = i
    return nearest


@kernel
def _witness(polytope: Polytope, facet: Facet) -> Vec3:
    """The point of a that stands for the origin's foot on a facet."""
    points, on_a = polytope.differences, polytope.on_a
    origin = points[facet.first]
    u, v = points[facet.second] - origin, points[facet.third] - origin
    area = dot(cross(u, v), facet.normal)
    second, third = dot(cross(v, origin), facet.normal) / area, dot(cross(origin, u), facet.normal) / area
    return on_a[facet.first] * (1.0 - second - third) + on_a[facet.second] * second + on_a[facet.third] * third


@inlined
def _grown(pair: Candidate, polytope: Polytope, facet: Facet, on_a: Vec3, on_b: Vec3, done: bool) -> PolytopeGrown:
    points = polytope.differences
    corners = Corners(3, points[facet.first], points[facet.second], points[facet.third], ZERO)
    return PolytopeGrown(pair.a, pair.b, corners, on_a, on_b, facet.normal, facet.distance, done)


@kernel
def expand(w: Arrays, pair: Candidate, a: Convex, b: Convex, simplex: Simplex, near: Vec3) -> tuple[Vec3, Vec3]:
    """The direction from a to b in which the cores overlap least, and the point of a that is deepest in b."""
    polytope, tolerance = scratch(Polytope), EPA_TOLERANCE * pair.size
    polytope.count = polytope.facet_count = 0
    for i in range(simplex.count):
        _add_point(polytope, simplex.on_a[i], simplex.on_a[i] + simplex.differences[i])
    normal, least = _fill_out(polytope, a, b, tolerance), math.inf
    if polytope.count < 4:
        return normal, near
    _start_facets(polytope)
    while polytope.count < EPA_POINTS and polytope.facet_count > 0:
        facet = polytope.facets[_nearest_facet(polytope)]
        on_a, on_b = support(a, -facet.normal, 0.0), support(b, facet.normal, 0.0)
        height = dot(on_b - on_a, facet.normal)
        done = height - facet.distance <= tolerance
        record(w, _grown(pair, polytope, facet, on_a, on_b, done))
        if height < least and facet.distance < math.inf:
            normal, near, least = -facet.normal, _witness(polytope, facet), height
        if done:
            break
        _add_point(polytope, on_a, on_b)
        _take_in(polytope, 0.01 * tolerance)
    return normal, near


@kernel
def _start_facets(polytope: Polytope) -> None:
    points = polytope.differences
    turned = dot(cross(points[1] - points[0], points[2] - points[0]), points[3] - points[0]) > 0.0
    one, two = (2, 1) if turned else (1, 2)
    _add_facet(polytope, 0, one, two)
    _add_facet(polytope, one, 0, 3)
    _add_facet(polytope, two, one, 3)
    _add_facet(polytope, 0, two, 3)
