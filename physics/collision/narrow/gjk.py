"""The nearest points of two convex cores, by the Gilbert–Johnson–Keerthi method.

The difference of the two shapes is convex too, and its nearest point to the origin is their
separation. A simplex of up to four points of that difference is walked toward the origin.
"""

import math
from typing import Annotated

from physics.collision.colliders.kinds import support
from physics.collision.convex import Candidate, Convex
from physics.core.events import Corners, SimplexGrown
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import GJK_ROUNDS
from physics.core.vectors import ZERO, Vec3, X, cross, dot, unit
from physics.native import Inline, Table, inlined, kernel, rarely, struct


@struct
class Simplex:
    count: int
    differences: Annotated[Table[Vec3], Inline(4)]
    on_a: Annotated[Table[Vec3], Inline(4)]
    weights: Annotated[Table[float], Inline(4)]
    trial: Annotated[Table[float], Inline(4)]
    picked: Annotated[Table[int], Inline(4)]


@kernel
def _weigh(simplex: Simplex, subset: int) -> bool:
    """Barycentric weights of the origin's projection on some of the points; false if it falls outside them."""
    count, picked, weights = 0, simplex.picked, simplex.trial
    for i in range(simplex.count):
        weights[i] = 0.0
        if subset >> i & 1:
            picked[count] = i
            count += 1
    origin = simplex.differences[picked[0]]
    u = simplex.differences[picked[min(1, count - 1)]] - origin
    v = simplex.differences[picked[min(2, count - 1)]] - origin
    t = simplex.differences[picked[min(3, count - 1)]] - origin
    normal = cross(u, v)
    if count > 1 and (dot(u, u) if count == 2 else dot(normal, normal if count == 3 else t)) == 0.0:  # it is flat
        return False
    if count == 2:
        weights[picked[1]] = -dot(origin, u) / dot(u, u)
    elif count == 3:
        weights[picked[1]] = dot(cross(v, origin), normal) / dot(normal, normal)
        weights[picked[2]] = dot(cross(origin, u), normal) / dot(normal, normal)
    elif count == 4:
        weights[picked[1]] = -dot(origin, cross(v, t)) / dot(normal, t)
        weights[picked[2]] = -dot(origin, cross(t, u)) / dot(normal, t)
        weights[picked[3]] = -dot(origin, normal) / dot(normal, t)
    rest, inside = 1.0, True
    for i in range(1, count):
        rest -= weights[picked[i]]
        inside &= weights[picked[i]] > 0.0
    weights[picked[0]] = rest
    return inside and rest > 0.0


@kernel
def _blend(points: Table[Vec3], weights: Table[float], count: int) -> Vec3:
    total = ZERO
    for i in range(count):
        total += points[i] * weights[i]
    return total


@kernel
def _shrink(simplex: Simplex) -> Vec3:
    """Keep the part of the simplex that is nearest the origin, which includes the newest point."""
    newest, nearest, least = 1 << simplex.count - 1, ZERO, math.inf
    for others in range(newest):
        if _weigh(simplex, newest | others):
            point = _blend(simplex.differences, simplex.trial, simplex.count)
            if dot(point, point) < least:
                nearest, least = point, dot(point, point)
                for i in range(simplex.count):
                    simplex.weights[i] = simplex.trial[i]
    kept = 0
    for i in range(simplex.count):
        if simplex.weights[i] > 0.0:
            simplex.differences[kept], simplex.on_a[kept] = simplex.differences[i], simplex.on_a[i]
            simplex.weights[kept] = simplex.weights[i]
            kept += 1
    simplex.count = kept
    return nearest


@inlined
def uses_gjk(w: Arrays, pair: Candidate) -> bool:
    """For the whole test. A mesh's triangles and a track always have their own."""
    return rarely(w.settings.gjk) and w.shapes[pair.shape_a].form != Form.MESH


@inlined
def _corners(simplex: Simplex) -> Corners:
    points, last = simplex.differences, simplex.count - 1
    return Corners(simplex.count, points[0], points[min(1, last)], points[min(2, last)], points[last])


@kernel
def nearest_points(
    w: Arrays, pair: Candidate, a: Convex, b: Convex, inset: float, simplex: Simplex
) -> tuple[Vec3, Vec3]:
    """The nearest point of a's core, and the vector from it to b's: zero if the cores overlap."""
    simplex.count = 0
    on_a, between, least = a.centre, b.centre - a.centre + X * 1e-9, math.inf
    for _ in range(GJK_ROUNDS):
        point_a, point_b = support(a, between, inset), support(b, -between, inset)
        difference = point_b - point_a
        if least - dot(difference, between) <= 1e-9 * least < math.inf:
            break
        simplex.differences[simplex.count], simplex.on_a[simplex.count] = difference, point_a
        simplex.count += 1
        corners, nearest = _corners(simplex), _shrink(simplex)
        record(w, SimplexGrown(pair.a, pair.b, uses_gjk(w, pair), corners, point_a, point_b, -unit(between), nearest))
        if dot(nearest, nearest) >= least:
            break
        on_a, between, least = _blend(simplex.on_a, simplex.weights, simplex.count), nearest, dot(nearest, nearest)
        if simplex.count == 4 or least < 1e-20:
            return on_a, ZERO
    return on_a, between
