"""The matrix H = 1 + Σ ρ·JᵀJ of Newton's method, and Cholesky's way to solve with it: H = L·Lᵀ."""

import math

from physics.core.records.direct import FREEDOMS, Equation, Workspace
from physics.native import inlined, kernel


@kernel
def clear_matrix(room: Workspace) -> None:
    """To the identity, which is the mass matrix in these units."""
    for row in range(FREEDOMS * room.unknown_count):
        for column in range(room.firsts[row], row):
            room.matrix[room.starts[row] + column] = 0.0
        room.matrix[room.starts[row] + row] = 1.0


@inlined
def _add_square(room: Workspace, row: Equation, side: int, at: int, weight: float) -> None:
    for i in range(FREEDOMS):
        start, left = room.starts[at + i] + at, weight * row.scaled[side + i]
        for j in range(i + 1):
            room.matrix[start + j] += left * row.scaled[side + j]


@kernel
def add_row(room: Workspace, row: Equation, weight: float) -> None:
    """H += weight·JᵀJ, on and below the diagonal."""
    _add_square(room, row, 0, row.at_a, weight)
    _add_square(room, row, FREEDOMS, row.at_b, weight)
    if row.at_a != row.at_b:
        upper, lower = (0, FREEDOMS) if row.at_a < row.at_b else (FREEDOMS, 0)
        for i in range(FREEDOMS):
            start = room.starts[max(row.at_a, row.at_b) + i] + min(row.at_a, row.at_b)
            left = weight * row.scaled[lower + i]
            for j in range(FREEDOMS):
                room.matrix[start + j] += left * row.scaled[upper + j]


@kernel
def factor(room: Workspace) -> None:
    """Replace H by L, with the reciprocals of its diagonal. No pivot is below 1, unless by rounding."""
    matrix = room.matrix
    for i in range(FREEDOMS * room.unknown_count):
        row = room.starts[i]
        for j in range(room.firsts[i], i + 1):
            other, left = room.starts[j], matrix[row + j]
            for k in range(max(room.firsts[i], room.firsts[j]), j):
                left -= matrix[row + k] * matrix[other + k]
            matrix[row + j] = left * matrix[other + j] if j < i else 1.0 / math.sqrt(max(left, 1.0))


@kernel
def substitute(room: Workspace) -> None:
    """Replace `search` by H⁻¹·search: forwards through L, and back through Lᵀ."""
    matrix, x, count = room.matrix, room.search, FREEDOMS * room.unknown_count
    for i in range(count):
        row, left = room.starts[i], x[i]
        for k in range(room.firsts[i], i):
            left -= matrix[row + k] * x[k]
        x[i] = left * matrix[row + i]
    for i in range(count - 1, -1, -1):
        row = room.starts[i]
        found = x[i] = x[i] * matrix[row + i]
        for k in range(room.firsts[i], i):
            x[k] -= matrix[row + k] * found
