"""The table of colliders, and the questions that the narrow phase asks of any of them.

A collider is what touches; it need not be the shape that is drawn.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from types import ModuleType
from typing import NamedTuple

from physics.collision.colliders import box, capsule, cone, cylinder, hull, sphere
from physics.collision.convex import Convex
from physics.collision.polygon import Polygon
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, compose, dot, from_degrees
from physics.native import inlined, kernel, one_of
from physics.scene.solids import ShapeKind
from physics.shapes.colliders import Collider
from physics.shapes.curves import lining
from physics.shapes.shape import Shape
from physics.shapes.triangle_tree import TriangleTree


class Kind(NamedTuple):
    name: str  # in a scene
    noun: str  # in the debugger
    fit: Callable[[Shape], Collider]  # estimates one for any shape; its `form` picks the pair tests
    geometry: ModuleType  # with the kernels `support`, `distance` and `side`


# The first rows are in the order of `Form`, so that a form's own kind has that form's number.
KINDS = (
    Kind("sphere", "sphere", sphere.fit, sphere),
    Kind("capsule", "capsule", capsule.fit, capsule),
    Kind("cylinder", "cylinder", cylinder.fit, cylinder),
    Kind("aabb", "AABB", box.fit_aligned, box),
    Kind("obb", "oriented box", box.fit, box),
    Kind("hull", "convex hull", hull.fit, hull),
    Kind("mesh", "triangle mesh", hull.fit_mesh, hull),
    Kind("cone", "cone", cylinder.fit, cone),
)
_support = one_of([kind.geometry.support for kind in KINDS])
_distance = one_of([kind.geometry.distance for kind in KINDS])
_side = one_of([kind.geometry.side for kind in KINDS])


@lru_cache(maxsize=4096)
def make_collider(shape: Shape, name: str | None, fixed: bool) -> Collider:
    """The shape's own kind by default. A moving mesh collides as its hull."""
    name = name or ("cone" if shape.kind == ShapeKind.CONE else None)
    number = [kind.name for kind in KINDS].index(name) if name else shape.form
    number = Form.HULL if number == Form.MESH and not fixed else number
    return replace(KINDS[number].fit(shape), row=int(number))


def _with_lining(shape: Shape, outside: Collider) -> tuple[Collider, Collider]:
    pipe = shape.form == Form.CYLINDER
    track, turn = lining(shape.inner, 2 * shape.half[1] if pipe else None), from_degrees((90.0 * pipe, 0.0, 0.0))
    tree = TriangleTree(track.surface, track)
    inside = Collider(Form.MESH, shape.centre, shape.half[[0, 2, 1]], tree=tree, turn=turn, bore=shape.inner)
    return replace(outside, bore=shape.inner), inside


@lru_cache(maxsize=4096)
def make_colliders(shape: Shape, name: str | None, fixed: bool) -> tuple[Collider, ...]:
    """A compound has its parts', and a hollow shape a lining, unless one kind is asked for the whole."""
    if shape.inner and not name:
        return _with_lining(shape, make_collider(shape, None, fixed))
    if name or not shape.parts:
        return (make_collider(shape, name, fixed),)
    made = []
    for part in shape.parts:
        offset = Vec3(*(part.placed(part.shape.centre_of_mass) - shape.centre_of_mass).tolist())
        for each in make_colliders(part.shape, part.collider, fixed):
            made.append(replace(each, offset=offset, turn=compose(part.turn, each.turn)))
    return tuple(made)


@kernel
def support(shape: Convex, direction: Vec3, inset: float) -> Vec3:
    """The core's farthest point along a direction. One with a sharp, round rim is first shrunk by `inset`."""
    return _support(shape.kind, shape, direction, inset)


@kernel
def distance_from(shape: Convex, point: Vec3) -> tuple[Vec3, float]:
    """The direction from a shape's surface out to a point, and the distance: negative from inside."""
    return _distance(shape.kind, shape, point)


@kernel
def side_toward(shape: Convex, direction: Vec3, outline: Polygon) -> None:
    """The part of a shape that faces a direction: a face, a cap, a line along a round side, or a point."""
    outline.count = 0
    _side(shape.kind, shape, direction, outline)


@kernel
def reach(shape: Convex, axis: Vec3) -> float:
    """Where the shape's shadow on a unit axis ends."""
    return dot(support(shape, axis, 0.0), axis) + shape.radius


@inlined
def gap_on_axis(a: Convex, b: Convex, axis: Vec3) -> float:
    """From the end of a's shadow on a unit axis to the start of b's, in metres; negative is overlap."""
    return -reach(b, -axis) - reach(a, axis)
