"""Pipes and shells. What is in the hollow meets the lining, and anything else meets the outside."""

from physics.collision.colliders.kinds import distance_from, reach
from physics.collision.convex import Candidate, Convex
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tuning import SLACK, THREADED
from physics.core.vectors import ZERO, across, column, component, dot, length
from physics.native import kernel


@kernel
def is_in_hollow(w: Arrays, index: int, hollow: Convex, other: Convex) -> bool:
    """`hollow` is the outside or the lining, placed. The other shape must fit within it, or thread a pipe."""
    shape, axes = w.shapes[index], hollow.axes
    pipe = not w.meshes[shape.index].curve.revolved if shape.lines else shape.form == Form.CYLINDER
    axis, second = (axes.z, axes.y) if shape.lines else (axes.y, axes.z)
    open_along = axis if pipe else ZERO
    if other.form == Form.MESH:
        return False
    if other.form == Form.SPHERE:
        return length(across(other.centre - hollow.centre, open_along)) < shape.bore and (
            pipe or other.radius < shape.bore
        )
    fits = True
    for direction in (axes.x, second, axes.x if pipe else axis):
        middle = dot(hollow.centre, direction)
        fits &= (
            max(reach(other, direction) - middle, reach(other, -direction) + middle) < shape.half.x + SLACK * shape.bore
        )
    if fits or not pipe:
        return fits
    x, y, z = other.half
    longest = 1 if other.form <= Form.CYLINDER or y >= max(x, z) else 0 if x >= z else 2
    slim = max(component(other.half, (longest + 1) % 3), component(other.half, (longest + 2) % 3)) < shape.bore
    away, apart = distance_from(other, hollow.centre)
    threads = abs(dot(column(other.axes, longest), axis)) > THREADED
    return slim and threads and length(across(away * max(apart, 0.0), axis)) < shape.bore


@kernel
def is_wrong_side(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> bool:
    """Whether these two shapes leave their bodies' contact to another pair."""
    first, second = w.shapes[pair.shape_a], w.shapes[pair.shape_b]
    if first.lines:
        return not is_in_hollow(w, pair.shape_a, a, b)
    return w.settings.promote and (
        (first.bore > 0.0 and is_in_hollow(w, pair.shape_a, a, b))
        or (second.bore > 0.0 and is_in_hollow(w, pair.shape_b, b, a))
    )
