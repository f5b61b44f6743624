"""Triangles for round shapes: for drawing them, and for giving one a hull or mesh collider."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from physics.core.ndarrays import Floats, Ints


class Surface(NamedTuple):
    vertices: Floats  # (n, 3)
    triangles: Ints  # (m, 3), anticlockwise from outside


def lathe(profile: Floats, segments: int) -> Surface:
    """Turn a profile of (radius, y) points, from the bottom up, about the y axis."""
    angles = np.arange(segments) * 2 * np.pi / segments
    radii, heights = profile[:, :1], profile[:, 1:]
    vertices = np.stack([radii * np.cos(angles), heights + 0 * angles, -radii * np.sin(angles)], axis=-1)
    here = np.arange((len(profile) - 1) * segments).reshape(-1, segments)
    beside = np.roll(here, -1, axis=1)
    triangles = np.stack([here, beside, beside + segments, here, beside + segments, here + segments], axis=-1)
    return Surface(vertices.reshape(-1, 3), triangles.reshape(-1, 3))


def capsule_profile(radius: float, half_straight: float, rings: int) -> Floats:
    """With no straight part, this is a sphere's."""
    angles = np.linspace(0, np.pi / 2, rings + 1)
    top = np.stack([radius * np.cos(angles), radius * np.sin(angles) + half_straight], axis=-1)
    top[-1, 0] = 0.0
    return np.concatenate([top[::-1] * (1, -1), top])


def cylinder_profile(radius: float, half_height: float, inner: float = 0.0) -> Floats:
    corners = [(inner, -half_height), (radius, -half_height), (radius, half_height), (inner, half_height)]
    return np.array(corners + corners[:1] * bool(inner), dtype=float)


def cone_profile(radius: float, half_height: float) -> Floats:
    return np.array([(0, -half_height), (radius, -half_height), (0, half_height)], dtype=float)


def joined(surfaces: Sequence[Surface]) -> Surface:
    starts = np.cumsum([0] + [len(each.vertices) for each in surfaces])
    triangles = [each.triangles + start for each, start in zip(surfaces, starts)]
    return Surface(np.concatenate([each.vertices for each in surfaces]), np.concatenate(triangles))


def volume_of(surface: Surface) -> float:
    """Of a closed one."""
    return float(np.linalg.det(surface.vertices[surface.triangles] - surface.vertices.mean(axis=0)).sum() / 6)
