"""Cutting a mesh file's polygons into triangles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from mapbox_earcut import triangulate_float64

from physics.core.ndarrays import Floats, Ints


def _ear_clipped(corners: Floats, normal: Floats) -> Ints:
    """One concave polygon, as seen along the axis that it faces most. Its triangles face the way that it does."""
    outline = np.ascontiguousarray(np.delete(corners, np.abs(normal).argmax(), axis=1))
    triangles = triangulate_float64(outline, np.array([len(outline)], np.uint32)).reshape(-1, 3).astype(np.int64)
    a, b, c = corners[triangles.T]
    return triangles if np.cross(b - a, c - a).sum(axis=0) @ normal >= 0 else triangles[:, ::-1]


def _cut(vertices: Floats, polygons: Ints) -> Iterable[Ints]:
    """Polygons of one size. A fan from the first corner is right unless one of its triangles faces backwards."""
    fan = np.array([(0, i, i + 1) for i in range(1, polygons.shape[1] - 1)])
    corners = vertices[polygons] - vertices[polygons[:, :1]]
    areas = np.cross(corners[:, 1:-1], corners[:, 2:])
    normals = areas.sum(axis=1)
    folded = (np.einsum("pti,pi->pt", areas, normals) < 0).any(axis=1)
    yield polygons[~folded][:, fan].reshape(-1, 3)
    for polygon, points, normal in zip(polygons[folded], corners[folded], normals[folded]):
        yield polygon[_ear_clipped(points, normal)]


def triangulated(vertices: Floats, polygons: Iterable[Sequence[int]]) -> Ints:
    by_size = defaultdict(list)
    for polygon in polygons:
        by_size[len(polygon)].append(polygon)
    parts = [part for size, alike in by_size.items() if size > 2 for part in _cut(vertices, np.array(alike, np.int64))]
    return np.concatenate([np.zeros((0, 3), np.int64), *parts])
