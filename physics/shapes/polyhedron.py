"""Convex polyhedra: their faces and edges for the separating axis test, and their exact mass properties."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from physics.core.ndarrays import Floats, Ints
from physics.core.records.shapes import Edge, Face
from physics.core.tuning import MAX_HULL_VERTICES
from physics.native import dtype_of
from physics.shapes.surfaces import Surface

_COPLANAR = 1e-6  # of the hull's extent: wide enough for the single precision of mesh files


class ShapeError(ValueError):
    """Geometry that can't make a body."""


@dataclass(frozen=True, eq=False)
class Polyhedron:
    vertices: Floats
    polygons: tuple[tuple[int, ...], ...]  # anticlockwise from outside

    def shifted(self, offset: Floats) -> "Polyhedron":
        return Polyhedron(self.vertices + offset, self.polygons)

    @cached_property
    def loops(self) -> Ints:
        return np.concatenate(self.polygons, dtype=np.int64)

    @cached_property
    def faces(self) -> np.ndarray:
        faces = np.zeros(len(self.polygons), dtype_of(Face))
        faces["count"] = [len(polygon) for polygon in self.polygons]
        faces["first"] = np.cumsum(faces["count"]) - faces["count"]
        for face, polygon in zip(faces, self.polygons):
            corners = self.vertices[list(polygon)] - self.vertices[polygon[0]]
            area = np.cross(corners[:-1], corners[1:]).sum(axis=0)
            face["normal"] = area / np.linalg.norm(area)
        return faces

    @cached_property
    def edges(self) -> np.ndarray:
        owner = {(p[i - 1], p[i]): face for face, p in enumerate(self.polygons) for i in range(len(p))}
        rows = [(start, end, face, owner[end, start]) for (start, end), face in owner.items() if start < end]
        return np.array(rows, dtype_of(Edge))

    @cached_property
    def surface(self) -> Surface:
        fans = [(p[0], p[i], p[i + 1]) for p in self.polygons for i in range(1, len(p) - 1)]
        return Surface(self.vertices, np.array(fans))

    def thickness(self) -> float:
        """Its least extent across any face."""
        return float(np.ptp(self.vertices @ self.faces["normal"].T, axis=0).min())


def mass_properties(surface: Surface) -> tuple[Floats, Floats]:
    """The centre of mass of a uniform solid, and its inertia tensor there for 1 kg, summed over tetrahedra."""
    inside = surface.vertices.mean(axis=0)
    corners = surface.vertices[surface.triangles] - inside
    shares = np.linalg.det(corners)
    shares /= shares.sum()
    sums = corners.sum(axis=1)
    centre = shares @ sums / 4
    second = (np.einsum("t,tci,tcj->ij", shares, corners, corners) + np.einsum("t,ti,tj->ij", shares, sums, sums)) / 20
    second -= np.outer(centre, centre)
    return inside + centre, np.trace(second) * np.eye(3) - second


def convex_hull(points: Floats, most: int | None = MAX_HULL_VERTICES) -> Polyhedron:
    """The hull with coplanar faces merged. Beyond `most` vertices, Qhull keeps those that stand out farthest."""
    from scipy.spatial import ConvexHull, QhullError  # slow to import, and most scenes have no hull

    try:
        extent = float(np.ptp(points, axis=0).max())
        options = f"Qt C-{_COPLANAR}" + (f" Q9 TA{most - 4}" if most else "")
        hull = ConvexHull((points - points.mean(axis=0)) / extent if extent else points, qhull_options=options)
    except (QhullError, ValueError):
        raise ShapeError("it is flat, so it has no volume; give it thickness, or make it a static mesh") from None
    used, simplices = np.unique(hull.simplices, return_inverse=True)
    vertices, simplices = points[used], simplices.reshape(-1, 3)
    planes, plane_of = np.unique(hull.equations, axis=0, return_inverse=True)
    order = np.argsort(plane_of, kind="stable")
    polygons = []
    for plane, triangles in zip(planes, np.split(simplices[order], np.cumsum(np.bincount(plane_of))[:-1])):
        members = np.unique(triangles)
        spokes = vertices[members] - vertices[members].mean(axis=0)
        angles = np.arctan2(spokes @ np.cross(plane[:3], spokes[0]), spokes @ spokes[0])
        polygons.append(tuple(members[np.argsort(angles)].tolist()))
    return Polyhedron(vertices, tuple(polygons))


def _corners(*rows: tuple[int, int, int]) -> Floats:
    return np.array(rows, dtype=float)


# Each fills the cube from -1 to 1. Clipping relies on the order of the cube's faces: +x, -x, +y, -y, +z, -z.
_BASE = ((-1, -1, -1), (1, -1, -1), (1, -1, 1), (-1, -1, 1))
CUBE = Polyhedron(
    _corners(*_BASE, (-1, 1, -1), (1, 1, -1), (1, 1, 1), (-1, 1, 1)),
    ((1, 5, 6, 2), (0, 3, 7, 4), (4, 7, 6, 5), (0, 1, 2, 3), (2, 6, 7, 3), (0, 4, 5, 1)),
)
RAMP = Polyhedron(
    _corners(*_BASE, (1, 1, -1), (1, 1, 1)), ((0, 1, 2, 3), (1, 4, 5, 2), (0, 3, 5, 4), (2, 5, 3), (0, 4, 1))
)
PYRAMID = Polyhedron(_corners(*_BASE, (0, 1, 0)), ((0, 1, 2, 3), (1, 4, 2), (2, 4, 3), (3, 4, 0), (0, 4, 1)))
TRIANGLE = Polyhedron(_corners((0, 0, 0), (1, 0, 0), (0, 1, 0)), ((0, 1, 2), (0, 2, 1)))
