"""Closest points on straight segments."""

from physics.core.vectors import (
    TINY,
    Vec3,
    clamp,
    cross,
    dot,
)
from physics.native import inlined, kernel


@inlined
def closest_on_segment(start: Vec3, end: Vec3, point: Vec3) -> Vec3:
    along = end - start
    return start + along * clamp(dot(point - start, along) / max(dot(along, along), TINY), 0.0, 1.0)


@kernel
def closest_between_segments(start_a: Vec3, end_a: Vec3, start_b: Vec3, end_b: Vec3) -> tuple[Vec3, Vec3]:
    """Take the closest point of the two lines on a, then clamp to each segment in turn."""
    along_a, along_b = end_a - start_a, end_b - start_b
    normal = cross(along_a, along_b)
    share = dot(cross(start_b - start_a, along_b), normal) / max(dot(normal, normal), TINY)
    on_b = closest_on_segment(start_b, end_b, start_a + along_a * clamp(share, 0.0, 1.0))
    return closest_on_segment(start_a, end_a, on_b), on_b
