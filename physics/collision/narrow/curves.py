"""The nearest points of a smooth track, in its own frame. Each is the *foot* of a perpendicular from some point."""

import math
from typing import NamedTuple

from physics.core.records.shapes import Mesh, Piece
from physics.core.tuning import FOOT_ROUNDS, FOOT_TOLERANCE, ROUNDING, SHARP, TIGHTEST_FIT
from physics.core.vectors import TINY, ZERO, Mat3, Vec3, X, Y, Z, clamp, cross, dot, length, outer, sign, unit
from physics.native import inlined, kernel


class Search(NamedTuple):
    """Which of a track's pieces to try, and which of its two sides counts."""

    mesh: Mesh
    first: int
    end: int
    along: float  # only those within `horizon` of this place on the curve
    horizon: float
    side: Vec3  # a point on that side
    reach: float  # but within so much of that place,
    hand: float  # the side is the curve's left (1) or right (-1): a plank's middle is behind a hill, seen from its end


class Foot(NamedTuple):
    piece: int  # -1 for none
    point: Vec3
    normal: Vec3
    height: float  # of the point above it
    on_edge: bool
    hand: float  # 1 if the point is on the curve's left
    first: Vec3  # the two principal directions, each with its curvature: positive on a hill
    first_bend: float
    second: Vec3
    second_bend: float


NO_FOOT = Foot(-1, ZERO, Y, math.inf, False, 1.0, X, 0.0, Z, 0.0)


@inlined
def profile_of(mesh: Mesh, point: Vec3) -> tuple[Vec3, Vec3]:
    """A point in the plane of the curve, and that plane's x axis."""
    if not mesh.curve.revolved:
        return Vec3(point.x, point.y, 0.0), X
    out = math.sqrt(point.x * point.x + point.z * point.z)
    return Vec3(out, point.y, 0.0), Vec3(point.x / out, 0.0, point.z / out) if out > 0.0 else X


@inlined
def _apart(mesh: Mesh, at: int, along: float) -> float:
    """How far along the curve a piece is from a place."""
    apart = abs(mesh.pieces[at].along - along)
    return min(apart, mesh.pieces[mesh.curve.pieces].along - apart) if mesh.curve.closed else apart


@inlined
def is_near(search: Search, at: int, flat: Vec3, within: float) -> bool:
    piece, apart = search.mesh.pieces[at], _apart(search.mesh, at, search.along)
    reach = within + piece.radius
    return dot(piece.middle - flat, piece.middle - flat) <= reach * reach and apart <= search.horizon + piece.radius


@inlined
def _on_piece(piece: Piece, u: float) -> tuple[Vec3, Vec3, Vec3]:
    """The point, and its first two derivatives."""
    heading = piece.b + (piece.c * 2.0 + piece.d * (3.0 * u)) * u
    return piece.a + (piece.b + (piece.c + piece.d * u) * u) * u, heading, piece.c * 2.0 + piece.d * (6.0 * u)


@kernel
def _square_on(piece: Piece, flat: Vec3) -> float:
    """Where the line to a point is square to the curve: Newton's method, kept within a bracket."""
    low, high, u = 0.0, 1.0, 0.5
    for _ in range(FOOT_ROUNDS):
        point, heading, turning = _on_piece(piece, u)
        slope, curvature = dot(point - flat, heading), dot(heading, heading) + dot(point - flat, turning)
        low, high = (u, high) if slope < 0.0 else (low, u)
        last, u = u, u - slope / max(curvature, TINY)
        u = u if low <= u <= high else 0.5 * (low + high)
        if abs(u - last) < FOOT_TOLERANCE:
            break
    return u


@kernel
def _foot_at(search: Search, at: int, u: float, at_end: bool, point: Vec3, out: Vec3) -> Foot:
    curve, (flat, heading, turning) = search.mesh.curve, _on_piece(search.mesh.pieces[at], u)
    way, sideways = unit(heading), cross(out, Y)
    z = 0.0 if curve.revolved else clamp(point.z, -curve.half_width, curve.half_width)
    foot, along, normal = out * flat.x + Y * flat.y + Z * z, out * way.x + Y * way.y, Y * way.x - out * way.y
    side, around = sign(dot(search.side - foot, normal)), 1.0 / flat.x if curve.revolved and flat.x > ROUNDING else 0.0
    side = search.hand if _apart(search.mesh, at, search.along) < search.reach else side
    beyond = abs(point.z - z) > ROUNDING and not curve.revolved
    if (at_end or beyond) and length(point - foot) > ROUNDING:
        edge, away = along if beyond else sideways, unit(point - foot)
        crossing = unit(cross(edge, away))
        return Foot(at, foot, away, length(point - foot), True, side, crossing, SHARP, edge, dot(away, out) * around)
    bend, normal = -side * cross(way, turning).z / max(dot(heading, heading), TINY), normal * side
    second = bend if curve.revolved and around == 0.0 else dot(normal, out) * around
    return Foot(at, foot, normal, dot(point - foot, normal), False, side, along, bend, sideways, second)


@kernel
def next_foot(search: Search, after: int, point: Vec3, within: float, mirrored: bool) -> Foot:
    """The next place after a piece where the distance to a point is least. `mirrored` looks across the axis."""
    pieces, curve, (flat, out) = search.mesh.pieces, search.mesh.curve, profile_of(search.mesh, point)
    if mirrored:
        flat, out = Vec3(-flat.x, flat.y, 0.0), -out
    for at in range(max(after + 1, search.first), search.end):
        if is_near(search, at, flat, within):
            following = pieces[0 if curve.closed and at == curve.pieces - 1 else at + 1]
            before, beyond = dot(pieces[at].a - flat, pieces[at].b) > 0.0, dot(following.a - flat, following.b) <= 0.0
            at_end = not curve.closed and ((before and at == 0) or (beyond and at == curve.pieces - 1))
            if at_end or not (before or beyond):
                u = (0.0 if before and at == 0 else 1.0) if at_end else _square_on(pieces[at], flat)
                foot = _foot_at(search, at, u, at_end, point, out)
                if abs(foot.height) <= within:
                    return foot
    return NO_FOOT


@kernel
def nearest_foot(search: Search, point: Vec3, within: float) -> Foot:
    best, foot = NO_FOOT, next_foot(search, -1, point, within, False)
    while foot.piece >= 0:
        best = foot if abs(foot.height) < abs(best.height) else best
        foot = next_foot(search, foot.piece, point, within, False)
    return best


@inlined
def _seen_from(bend: float, height: float) -> float:
    return bend / max(1.0 + bend * height, TIGHTEST_FIT)


@kernel
def bends_at(foot: Foot, height: float) -> Mat3:
    """How the normal turns as a point at this height above the foot moves: the shape operator of the offset surface."""
    first, second = _seen_from(foot.first_bend, height), _seen_from(foot.second_bend, height)
    return outer(foot.first, foot.first * first) + outer(foot.second, foot.second * second)
