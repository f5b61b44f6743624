"""A body's shape and mass, from its description. A compound's are summed over its parts."""

from functools import lru_cache

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, axes_of, from_degrees
from physics.scene.model import Body
from physics.scene.solids import ShapeKind
from physics.shapes.curves import track_through
from physics.shapes.polyhedron import ShapeError, convex_hull
from physics.shapes.shape import Placing, Shape, simple_shape
from physics.shapes.surfaces import Surface, joined


def part_masses(body: Body, shapes: list[Shape]) -> Floats:
    """With nothing stated, they are only in proportion."""
    return np.array(
        [part.mass or (part.density or body.density or 1.0) * shape.volume for part, shape in zip(body.parts, shapes)]
    )


@lru_cache(maxsize=256)
def _compound(parts: tuple[Placing, ...], shares: tuple[float, ...]) -> Shape:
    """The parallel axis theorem moves each part's inertia to the common centre of mass."""
    centres = np.array([part.placed(part.shape.centre_of_mass) for part in parts])
    centre, inertia = shares @ centres, np.zeros((3, 3))
    for part, share, arm in zip(parts, shares, centres - centre):
        axes = np.array(axes_of(part.turn))
        inertia += share * (axes.T @ part.shape.inertia @ axes + arm @ arm * np.eye(3) - np.outer(arm, arm))
    mesh = joined([Surface(part.placed((own := part.shape.surface()).vertices), own.triangles) for part in parts])
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    half, middle, hull = (high - low) / 2, (high + low) / 2, convex_hull(mesh.vertices)
    return Shape(ShapeKind.COMPOUND, Form.HULL, half, middle, centre, inertia, hull, mesh, parts=parts)


@lru_cache(maxsize=64)
def _track(points: tuple[tuple[float, float], ...], closed: bool, width: float, revolve: bool) -> Shape:
    mesh = (track := track_through(np.array(points, float), closed, width, revolve)).surface
    low, high = mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)
    half = (high - low) / 2 + 1e-3 * (high - low).max()  # the curve bulges a little between its triangles' corners
    return Shape(ShapeKind.TRACK, Form.MESH, half, (high + low) / 2, np.zeros(3), np.eye(3), mesh=mesh, track=track)


def shape_of(body: Body) -> Shape:
    """Bodies with the same geometry share one Shape. Raises ShapeError."""
    if body.shape == ShapeKind.TRACK:
        return _track(body.points, body.closed, body.width, body.revolve)
    if not body.parts:
        return simple_shape(body, body.fixed)
    shapes = [simple_shape(part, body.fixed) for part in body.parts]
    if not (masses := part_masses(body, shapes)).sum() > 0:
        raise ShapeError("its parts have no volume; give each a mass")
    parts = tuple(
        Placing(shape, Vec3(*part.position), from_degrees(part.rotation), part.collider)
        for part, shape in zip(body.parts, shapes)
    )
    return _compound(parts, tuple(masses / masses.sum()))


def mass_of(body: Body, shape: Shape) -> float:
    """A mass that a compound states is shared as its parts' are."""
    if "mass" in body.model_fields_set or not (body.density or any(part.mass or part.density for part in body.parts)):
        return body.mass
    if body.parts:
        return float(part_masses(body, [part.shape for part in shape.parts]).sum())
    return (body.density or 0.0) * shape.volume
