"""Geometry, as kernels know it."""

from enum import IntEnum
from typing import NamedTuple

from physics.core.records.motion import Bounds
from physics.core.vectors import Mat3, Vec3
from physics.native import Table, struct


class Form(IntEnum):
    """The family of a shape, which picks its pair tests. CYLINDER stands for any solid turned about y."""

    SPHERE = 0
    CAPSULE = 1
    CYLINDER = 2
    AABB = 3
    BOX = 4
    HULL = 5
    MESH = 6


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


@struct
class Piece:
    """A stretch of a track's curve, in the plane z = 0: a + b·u + c·u² + d·u³, for u from 0 to 1."""

    middle: Vec3  # of a circle that holds it
    radius: float
    along: float  # the length of the curve before it
    bend: float  # its greatest curvature
    a: Vec3
    b: Vec3
    c: Vec3
    d: Vec3


class Curve(NamedTuple):
    pieces: int  # how many; 0 for a plain mesh. One more holds the end of the last
    closed: bool
    revolved: bool
    half_width: float
    horizon: float  # how far along it a rider meets it, so as to pass through where it crosses itself


class Mesh(NamedTuple):
    vertices: Table[Vec3]
    corners: Table[int]  # three for each triangle, in the order of the tree's leaves; -1 pads the last ones
    nodes: Table[Bounds]  # a complete binary tree: node n has children 2n and 2n + 1, and the root is 1
    ring_starts: Table[int]  # vertex v is joined to rings[ring_starts[v] : ring_starts[v + 1]]
    rings: Table[int]
    pieces: Table[Piece]  # of the smooth track that the triangles follow
    leaf_count: int
    leaf_size: int
    curve: Curve


class Material(NamedTuple):
    """Where only some are stated, the others are negative."""

    friction: float
    static_friction: float
    rolling_friction: float
    bounce: float


UNSTATED = Material(-1.0, -1.0, -1.0, -1.0)


@struct
class Shape:
    """One convex collider, or one mesh, of a body. Row 0 is blank, and so is any whose body is 0."""

    body: int
    next: int  # of the same body, or 0
    form: int
    displaced: bool  # its frame is not its body's, but `offset` and `turn` from that
    centre: Vec3
    size: float  # least extent; infinite on a fixed body, so that it never sets a pair's scale
    half: Vec3  # half extents; a capsule's half.y is that of its straight part
    radius: float  # of a sphere or a capsule
    kind: int  # its row in the table of colliders
    index: int  # into hulls or meshes
    material: Material  # a negative bounce inherits the world's
    stated: Material  # as its body states them
    bore: float  # the radius of its hollow. The next shape, a track, is the lining of that
    lines: bool  # it is such a lining
    tapers: bool  # it is a cone
    offset: Vec3
    turn: Mat3


@struct
class Outline:
    """A body as air and liquids meet it, about its centre of mass."""

    form: int
    half: Vec3
    hull: int
