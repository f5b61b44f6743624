"""The cone, with its tip up its y axis."""

import math

from physics.collision.colliders.cylinder import add_cap
from physics.collision.convex import Convex
from physics.collision.polygon import Polygon, add_spot
from physics.collision.segments import closest_on_segment
from physics.core.tuning import ROUNDING
from physics.core.vectors import Vec3, across, dot, length, unit
from physics.native import kernel


@kernel
def _tip_and_rim(cone: Convex, direction: Vec3) -> tuple[Vec3, Vec3]:
    """The ends of the line on its side that faces a direction."""
    up, outward = cone.axes.y * cone.half.y, across(direction, cone.axes.y)
    outward = unit(outward) if length(outward) > ROUNDING * length(direction) else cone.axes.x
    return cone.centre + up, cone.centre - up + outward * cone.half.x


@kernel
def support(cone: Convex, direction: Vec3, inset: float) -> Vec3:
    """It is shrunk about the centre of the largest ball within it, which moves every side in alike."""
    tip, rim = _tip_and_rim(cone, direction)
    inradius = 2.0 * cone.half.x * cone.half.y / (cone.half.x + length(tip - rim))
    middle, point = (
        cone.centre + cone.axes.y * (inradius - cone.half.y),
        tip if dot(tip - rim, direction) > 0.0 else rim,
    )
    return point + (middle - point) * (inset / inradius)


@kernel
def distance(cone: Convex, point: Vec3) -> tuple[Vec3, float]:
    """In the plane through its axis and the point, a cone is a triangle."""
    (tip, rim), base = _tip_and_rim(cone, point - cone.centre), cone.centre - cone.axes.y * cone.half.y
    slope = unit(across(tip - base, unit(rim - tip)))
    beside, below = dot(point - tip, slope), dot(base - point, cone.axes.y)
    from_side, from_base = point - closest_on_segment(tip, rim, point), point - closest_on_segment(base, rim, point)
    away = from_side if length(from_side) < length(from_base) else from_base
    if max(beside, below) < ROUNDING or length(away) < ROUNDING:
        return (slope, beside) if beside > below else (-cone.axes.y, below)
    return unit(away), length(away)


@kernel
def side(cone: Convex, direction: Vec3, outline: Polygon) -> None:
    """Its base, or a line along its side: whichever faces the direction more nearly."""
    tip, rim = _tip_and_rim(cone, direction)
    if -dot(direction, cone.axes.y) > math.sqrt(0.5 - 0.5 * cone.half.x / length(tip - rim)):
        add_cap(cone, -cone.axes.y, across(direction, cone.axes.y), outline)
    else:
        add_spot(outline, rim, 0.0, 1)
        add_spot(outline, tip, 0.0, 2)
