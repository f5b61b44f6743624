"""Vectors, matrices and quaternions as immutable values. They work alike in kernels and in plain Python."""

from __future__ import annotations

import math
from typing import Annotated, NamedTuple

from physics.native import any_lane, inlined, kernel, where

_new = tuple.__new__  # twice as fast as calling the class. Compiled code has operators of its own


class Vec3(NamedTuple):
    x: float
    y: float
    z: float

    def __add__(self, other: Vec3) -> Vec3:  # type: ignore[override]
        return _new(Vec3, (self.x + other.x, self.y + other.y, self.z + other.z))

    def __sub__(self, other: Vec3) -> Vec3:
        return _new(Vec3, (self.x - other.x, self.y - other.y, self.z - other.z))

    def __neg__(self) -> Vec3:
        return _new(Vec3, (-self.x, -self.y, -self.z))

    def __mul__(self, factor: float) -> Vec3:  # type: ignore[override]
        return _new(Vec3, (self.x * factor, self.y * factor, self.z * factor))

    def __rmul__(self, factor: float) -> Vec3:  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float) -> Vec3:
        return _new(Vec3, (self.x / divisor, self.y / divisor, self.z / divisor))


class Mat3(NamedTuple):
    """A matrix by its columns. Those of a rotation are the turned x, y and z axes."""

    x: Vec3
    y: Vec3
    z: Vec3

    def __add__(self, other: Mat3) -> Mat3:  # type: ignore[override]
        return Mat3(self.x + other.x, self.y + other.y, self.z + other.z)

    def __sub__(self, other: Mat3) -> Mat3:
        return self + other * -1.0

    def __mul__(self, factor: float) -> Mat3:  # type: ignore[override]
        return Mat3(self.x * factor, self.y * factor, self.z * factor)

    def __rmul__(self, factor: float) -> Mat3:  # type: ignore[override]
        return self * factor


class Quat(NamedTuple):
    w: float
    x: float
    y: float
    z: float


WideVec3 = Annotated[Vec3, "wide"]
WideMat3 = Annotated[Mat3, "wide"]
WideQuat = Annotated[Quat, "wide"]

ZERO = Vec3(0.0, 0.0, 0.0)
X, Y, Z = Vec3(1.0, 0.0, 0.0), Vec3(0.0, 1.0, 0.0), Vec3(0.0, 0.0, 1.0)
IDENTITY = Mat3(X, Y, Z)
NO_TURN = Quat(1.0, 0.0, 0.0, 0.0)
TINY = 1e-150  # keeps a divisor off zero without changing any real quotient


@inlined
def dot(a: Vec3, b: Vec3) -> float:
    return a.x * b.x + a.y * b.y + a.z * b.z


@inlined
def cross(a: Vec3, b: Vec3) -> Vec3:
    return Vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)


@inlined
def length(v: Vec3) -> float:
    return math.sqrt(dot(v, v))


@inlined
def unit(v: Vec3) -> Vec3:
    """The direction of v; zero for zero."""
    return v * (1.0 / max(length(v), TINY))


@inlined
def across(v: Vec3, normal: Vec3) -> Vec3:
    """The part of v at right angles to a unit normal."""
    return v - normal * dot(v, normal)


@inlined
def capped(v: Vec3, most: float) -> Vec3:
    """v, shortened if need be to a length of `most`."""
    return v * min(1.0, most / max(length(v), TINY))


@inlined
def perpendicular(v: Vec3) -> Vec3:
    """Some unit vector at right angles to the unit vector v."""
    return unit(cross(v, X if abs(v.x) < 0.6 else Y))


@inlined
def scaled(v: Vec3, factors: Vec3) -> Vec3:
    return Vec3(v.x * factors.x, v.y * factors.y, v.z * factors.z)


@inlined
def magnitudes(v: Vec3) -> Vec3:
    return Vec3(abs(v.x), abs(v.y), abs(v.z))


@inlined
def lesser(a: Vec3, b: Vec3) -> Vec3:
    return Vec3(min(a.x, b.x), min(a.y, b.y), min(a.z, b.z))


@inlined
def greater(a: Vec3, b: Vec3) -> Vec3:
    return Vec3(max(a.x, b.x), max(a.y, b.y), max(a.z, b.z))


@inlined
def component(v: Vec3, index: int) -> float:
    return v.x if index == 0 else v.y if index == 1 else v.z


@inlined
def column(m: Mat3, index: int) -> Vec3:
    return m.x if index == 0 else m.y if index == 1 else m.z


@inlined
def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@inlined
def sign(value: float) -> float:
    """1 for zero and above, otherwise -1."""
    return 1.0 if value >= 0.0 else -1.0


@inlined
def reciprocal(value: float) -> float:
    """1 / value for a positive one, and otherwise zero: what can't be moved has no effective mass."""
    return where(value > 0.0, 1.0 / max(value, TINY), 0.0)


@inlined
def times(m: Mat3, v: Vec3) -> Vec3:
    """The product m·v. For a rotation: from its frame to the world's."""
    return m.x * v.x + m.y * v.y + m.z * v.z


@inlined
def into(m: Mat3, v: Vec3) -> Vec3:
    """The product mᵀ·v. For a rotation: from the world's frame into its own."""
    return Vec3(dot(m.x, v), dot(m.y, v), dot(m.z, v))


@inlined
def product(a: Mat3, b: Mat3) -> Mat3:
    return Mat3(times(a, b.x), times(a, b.y), times(a, b.z))


@inlined
def transposed(m: Mat3) -> Mat3:
    return Mat3(Vec3(m.x.x, m.y.x, m.z.x), Vec3(m.x.y, m.y.y, m.z.y), Vec3(m.x.z, m.y.z, m.z.z))


@inlined
def outer(a: Vec3, b: Vec3) -> Mat3:
    """The matrix a·bᵀ."""
    return Mat3(a * b.x, a * b.y, a * b.z)


@inlined
def symmetric_inverse(m: Mat3) -> Mat3:
    """The inverse of a symmetric, positive matrix; zero for the zero matrix."""
    adjugate = Mat3(cross(m.y, m.z), cross(m.z, m.x), cross(m.x, m.y))
    return adjugate * (1.0 / max(dot(m.x, adjugate.x), TINY))


@inlined
def compose(second: Quat, first: Quat) -> Quat:
    """One rotation after another, renormalised so that rounding never builds up."""
    a, b = Vec3(second.x, second.y, second.z), Vec3(first.x, first.y, first.z)
    w = second.w * first.w - dot(a, b)
    v = b * second.w + a * first.w + cross(a, b)
    shrink = 1.5 - 0.5 * (w * w + dot(v, v))  # 1/√n, to second order about n = 1
    return Quat(w * shrink, v.x * shrink, v.y * shrink, v.z * shrink)


@inlined
def turn_by(rotation: Vec3) -> Quat:
    """The turn about the vector's direction by its length in radians."""
    s = dot(rotation, rotation) / 4.0  # the half angle, squared
    w = 1.0 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320))))
    share = 0.5 + s * (-1 / 12 + s * (1 / 240 + s * (-1 / 10080 + s * (1 / 725760))))
    if any_lane(s >= 0.004):  # up to there the series are exact to rounding, and much cheaper than sine and cosine
        half = math.sqrt(s)
        w, share = where(s >= 0.004, math.cos(half), w), where(s >= 0.004, 0.5 * math.sin(half) / half, share)
    v = rotation * share
    return Quat(w, v.x, v.y, v.z)


@inlined
def rotate(q: Quat, v: Vec3) -> Vec3:
    axis = Vec3(q.x, q.y, q.z)
    twice = cross(axis, v) * 2.0
    return v + twice * q.w + cross(axis, twice)


@inlined
def inverse(q: Quat) -> Quat:
    return Quat(q.w, -q.x, -q.y, -q.z)


@inlined
def axes_of(q: Quat) -> Mat3:
    w, x, y, z = q
    return Mat3(
        Vec3(1.0 - 2.0 * (y * y + z * z), 2.0 * (x * y + w * z), 2.0 * (x * z - w * y)),
        Vec3(2.0 * (x * y - w * z), 1.0 - 2.0 * (x * x + z * z), 2.0 * (y * z + w * x)),
        Vec3(2.0 * (x * z + w * y), 2.0 * (y * z - w * x), 1.0 - 2.0 * (x * x + y * y)),
    )


@kernel
def rotation_vector(q: Quat) -> Vec3:
    """The inverse of `turn_by`, the short way round."""
    v = Vec3(q.x, q.y, q.z) * sign(q.w)
    return unit(v) * (2.0 * math.atan2(length(v), abs(q.w)))


def from_degrees(angles: tuple[float, float, float]) -> Quat:
    """The turn about world x, then y, then z."""
    q = NO_TURN
    for axis, angle in zip(IDENTITY, angles):
        if angle:
            q = compose(turn_by(axis * math.radians(angle)), q)
    return q


def to_degrees(q: Quat) -> Vec3:
    """The inverse of `from_degrees`."""
    m = axes_of(q)
    level = math.hypot(m.x.x, m.x.y)
    if level < 1e-9:  # x and z turn about the same line: give it all to x
        return Vec3(math.degrees(math.atan2(-m.z.y, m.y.y)), -90.0 * sign(m.x.z), 0.0)
    return Vec3(*map(math.degrees, (math.atan2(m.y.z, m.z.z), math.atan2(-m.x.z, level), math.atan2(m.x.y, m.x.x))))
