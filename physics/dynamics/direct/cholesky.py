"""The matrix H = 1 + Σ ρ·JᵀJ of Newton's method, and Cholesky's way to solve with it: H = L·Lᵀ.

It is kept in tiles of 3×3, two to a body each way, and a tile's `x`, `y` and `z` are its rows. Nine sums then go on
side by side, where one alone would wait for each of its own terms.
"""

import math

from physics.core.bodies import added
from physics.core.records.direct import TRIPLES, Equation, Workspace
from physics.core.records.motion import Motion
from physics.core.vectors import IDENTITY, ZERO, Mat3, Vec3, into, outer, times
from physics.native import inlined, kernel


@kernel
def clear_matrix(room: Workspace) -> None:
    """To the identity, which is the mass matrix in these units."""
    for row in range(TRIPLES * room.unknown_count):
        for column in range(room.firsts[row], row):
            room.matrix[room.starts[row] + column] = Mat3(ZERO, ZERO, ZERO)
        room.matrix[room.starts[row] + row] = IDENTITY


@inlined
def _add_product(room: Workspace, row: int, column: int, left: Motion, right: Motion, weight: float) -> None:
    """H += weight·left·rightᵀ, from that tile on, but for a tile above the diagonal."""
    upper, lower = room.starts[row] + column, room.starts[row + 1] + column
    linear, angular = left.linear * weight, left.angular * weight
    room.matrix[upper] += outer(right.linear, linear)
    if column < row:
        room.matrix[upper + 1] += outer(right.angular, linear)
    room.matrix[lower] += outer(right.linear, angular)
    room.matrix[lower + 1] += outer(right.angular, angular)


@kernel
def add_row(room: Workspace, row: Equation, weight: float) -> None:
    """H += weight·JᵀJ."""
    a, b = row.at_a, row.at_b
    if a == b:
        both = added(row.scaled_a, row.scaled_b, 1.0)
        _add_product(room, a, a, both, both, weight)
        return
    _add_product(room, a, a, row.scaled_a, row.scaled_a, weight)
    _add_product(room, b, b, row.scaled_b, row.scaled_b, weight)
    if a > b:
        _add_product(room, a, b, row.scaled_a, row.scaled_b, weight)
    else:
        _add_product(room, b, a, row.scaled_b, row.scaled_a, weight)


@inlined
def _less(v: Vec3, m: Mat3, u: Vec3) -> Vec3:
    """v − m·u, for a tile."""
    return Vec3(
        v.x - m.x.x * u.x - m.x.y * u.y - m.x.z * u.z,
        v.y - m.y.x * u.x - m.y.y * u.y - m.y.z * u.z,
        v.z - m.z.x * u.x - m.z.y * u.y - m.z.z * u.z,
    )


@inlined
def _forwards(root: Mat3, v: Vec3) -> Vec3:
    """L⁻¹·v, for a tile on the diagonal."""
    x = v.x * root.x.x
    y = (v.y - root.y.x * x) * root.y.y
    return Vec3(x, y, (v.z - root.z.x * x - root.z.y * y) * root.z.z)


@inlined
def _backwards(root: Mat3, v: Vec3) -> Vec3:
    """L⁻ᵀ·v."""
    z = v.z * root.z.z
    y = (v.y - root.z.y * z) * root.y.y
    return Vec3((v.x - root.z.x * z - root.y.x * y) * root.x.x, y, z)


@inlined
def _root_of(m: Mat3) -> Mat3:
    """L for one tile, with the reciprocals of its diagonal. No pivot is below 1, unless by rounding."""
    xx = 1.0 / math.sqrt(max(m.x.x, 1.0))
    yx, zx = m.y.x * xx, m.z.x * xx
    yy = 1.0 / math.sqrt(max(m.y.y - yx * yx, 1.0))
    zy = (m.z.y - zx * yx) * yy
    zz = 1.0 / math.sqrt(max(m.z.z - zx * zx - zy * zy, 1.0))
    return Mat3(Vec3(xx, 0.0, 0.0), Vec3(yx, yy, 0.0), Vec3(zx, zy, zz))


@kernel
def factor(room: Workspace) -> None:
    """Replace H by L."""
    matrix = room.matrix
    for i in range(TRIPLES * room.unknown_count):
        row = room.starts[i]
        for j in range(room.firsts[i], i + 1):
            other, (x, y, z) = room.starts[j], matrix[row + j]
            for k in range(max(room.firsts[i], room.firsts[j]), j):
                own, theirs = matrix[row + k], matrix[other + k]
                x, y, z = _less(x, theirs, own.x), _less(y, theirs, own.y), _less(z, theirs, own.z)
            if j < i:
                root = matrix[other + j]
                matrix[row + j] = Mat3(_forwards(root, x), _forwards(root, y), _forwards(root, z))
            else:
                matrix[row + j] = _root_of(Mat3(x, y, z))


@kernel
def substitute(room: Workspace) -> None:
    """Replace `search` by H⁻¹·search: forwards through L, and back through Lᵀ."""
    matrix, x, count = room.matrix, room.search, TRIPLES * room.unknown_count
    for i in range(count):
        row, left = room.starts[i], x[i]
        for k in range(room.firsts[i], i):
            left -= into(matrix[row + k], x[k])
        x[i] = _forwards(matrix[row + i], left)
    for i in range(count - 1, -1, -1):
        row = room.starts[i]
        found = x[i] = _backwards(matrix[row + i], x[i])
        for k in range(room.firsts[i], i):
            x[k] -= times(matrix[row + k], found)
