"""A static mesh as the narrow phase wants it: welded, with each vertex's neighbours and a bounding-volume tree."""

import numpy as np

from physics.shapes.curves import NO_TRACK, Track
from physics.shapes.polyhedron import ShapeError
from physics.shapes.surfaces import Surface

_LEAF_SIZE = 4


def welded(surface: Surface) -> Surface:
    """Join vertices that coincide and drop triangles with no area, so that inner edges are known as such."""
    grid = max(float(np.ptp(surface.vertices, axis=0).max()), 1e-30) * 1e-9
    _, first, number = np.unique(np.round(surface.vertices / grid), axis=0, return_index=True, return_inverse=True)
    vertices, triangles = surface.vertices[first], number.reshape(-1)[surface.triangles]
    p, q, r = vertices[triangles].transpose(1, 0, 2)
    triangles = triangles[np.linalg.norm(np.cross(q - p, r - p), axis=1) > 1e-12 * np.sum((q - p) ** 2, axis=1)]
    if not len(triangles):
        raise ShapeError("it is empty: no triangle has any area")
    return Surface(vertices, triangles)


class TriangleTree:
    """The arrays of a `Mesh`. Each level halves every node's triangles along their widest axis."""

    def __init__(self, surface: Surface, track: Track = NO_TRACK) -> None:
        self.track = track
        self.vertices, triangles = self.surface = welded(surface)
        count = len(triangles)
        depth = max(0, int(np.ceil(np.log2(count / _LEAF_SIZE))))
        self.leaf_count = 1 << depth
        self.leaf_size = -(-count // self.leaf_count)

        # Padding repeats triangles from all over the mesh, so that it stretches no node's box.
        padding = np.linspace(0, count - 1, self.leaf_count * self.leaf_size - count).astype(np.int64)
        stands_for = np.concatenate([np.arange(count), padding])
        corners = self.vertices[triangles[stands_for]]
        centres = corners.mean(axis=1)
        order: np.ndarray = np.arange(len(stands_for))
        for level in range(depth):
            order = order.reshape(1 << level, -1)
            grouped = centres[order]
            keys = np.take_along_axis(grouped, np.ptp(grouped, axis=1).argmax(axis=1)[:, None, None], axis=2)[..., 0]
            order = np.take_along_axis(order, np.argsort(keys, axis=1, kind="stable"), axis=1).reshape(-1)
        self.corners = np.where((order < count)[:, None], triangles[stands_for[order]], -1).astype(np.int64)

        self.nodes = np.zeros((2 * self.leaf_count, 2, 3))
        leaves = corners[order].reshape(self.leaf_count, -1, 3)
        self.nodes[self.leaf_count :] = np.stack([leaves.min(axis=1), leaves.max(axis=1)], axis=1)
        for level in reversed(range(depth)):
            children = self.nodes[2 << level : 4 << level].reshape(-1, 4, 3)
            self.nodes[1 << level : 2 << level] = np.stack([children.min(axis=1), children.max(axis=1)], axis=1)

        size, starts, ends = len(self.vertices), triangles.reshape(-1), np.roll(triangles, 1, axis=1).reshape(-1)
        links = np.unique(np.concatenate([starts * size + ends, ends * size + starts]))
        self.rings = (links % size).astype(np.int64)
        self.ring_starts = np.searchsorted(links // size, np.arange(size + 1)).astype(np.int64)
