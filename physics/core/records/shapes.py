"""Geometry, as kernels know it."""

from enum import IntEnum
from typing import NamedTuple

from physics.core.records.motion import Bounds
from physics.core.vectors import Vec3
from physics.native import Table, struct


class Form(IntEnum):
    """The geometry of a collider or of a shape, as kernels know it."""

    SPHERE = 0
    CAPSULE = 1
    CYLINDER = 2
    AABB = 3
    BOX = 4
    HULL = 5
    MESH = 6
    NONE = 7


@struct
class Face:
    normal: Vec3
    first: int  # its corners are loops[first : first + count], anticlockwise from outside
    count: int


@struct
class Edge:
    start: int
    end: int
    left: int  # the face that runs from start to end
    right: int


class Hull(NamedTuple):
    vertices: Table[Vec3]
    faces: Table[Face]
    loops: Table[int]
    edges: Table[Edge]
    vertex_count: int
    face_count: int
    edge_count: int


class Mesh(NamedTuple):
    vertices: Table[Vec3]
    corners: Table[int]  # three for each triangle, in the order of the tree's leaves; -1 pads the last ones
    nodes: Table[Bounds]  # a complete binary tree: node n has children 2n and 2n + 1, and the root is 1
    ring_starts: Table[int]  # vertex v is joined to rings[ring_starts[v] : ring_starts[v + 1]]
    rings: Table[int]
    leaf_count: int
    leaf_size: int


@struct
class Solid:
    """A collider or a shape, in its body's frame."""

    form: int
    centre: Vec3  # from the centre of mass
    half: Vec3  # half extents; a capsule's half.y is that of its straight part
    radius: float  # of a sphere or a capsule
    index: int  # into hulls or meshes
