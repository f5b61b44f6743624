"""Pairs that may touch, and where they do."""

from typing import Annotated

from physics.core.records.tables import Rows
from physics.core.vectors import Mat3, Vec3
from physics.native import Inline, Table, struct

MAX_POINTS = 4
MANIFOLD_LINES = 10  # cache lines worth fetching ahead
PAIR_LINES = 3  # and those of them that are read even if it is not rebuilt


@struct
class Point:
    arm_a: Vec3  # from each centre of mass to the point, which lies on a's surface
    arm_b: Vec3
    gap: float  # negative is overlap
    force: float  # along the normal in the last half substep, in newtons
    feature: int  # names the vertex or the crossing that made it


@struct
class Surface:
    """The shape of one side of a contact, near where it touches. With none of these, it is a corner or an edge."""

    flat: bool  # a face, which the normal turns with
    radius: float  # of a ball, or of a capsule
    ring: float  # radius of a cylinder's rim or side
    axis: Vec3  # of that ring
    taper: float  # on a cone: the share of that radius lost for each metre along the axis
    rim: float  # and how far along the axis its rim is, from the centre of mass


@struct
class Manifold:
    """The contact between two shapes, of the bodies a and b. A mesh is a; or else a fixed body is."""

    a: int
    b: int
    count: int
    rebuilt: bool  # since the solver last had it
    packed_count: int  # its count when constraints were last packed into blocks
    valid_until: float  # the two bodies' `turned`, plus their travel from `between`; negative once stale
    between: Vec3  # from a to b when it was built
    built_at: int  # the moment for which it is up to date: see `core.bodies.moment`
    hard_hit: float  # how much of the substep may pass before looking again
    rim_time: float  # and before the point has run too far round a rim
    bounce: float
    friction: float
    patch: int  # a pair with a mesh has several manifolds
    shape_a: int
    shape_b: int
    axis_source: int  # where the winning axis came from last time
    size: float
    normal: Vec3  # from a to b
    centre_a: Vec3  # arms to where friction acts
    centre_b: Vec3
    static_friction: float
    rolling_arm: float  # rolling coefficient × radius
    twist_arm: float  # mean distance of the touching patch from that centre
    slipping: bool
    friction_force: Vec3
    twist_torque: float
    rolling_torque: Vec3
    points: Annotated[Table[Point], Inline(MAX_POINTS)]
    follows: bool  # its points move as its bodies turn; they don't on an AABB
    surface_a: Surface
    surface_b: Surface
    curvature: float  # between two balls, or on a track: the most that the normal turns for each metre of sliding
    curved: bool  # a is a track, and the normal turns by `bends` × the shift of b's core
    triangle: int
    impact_time: float
    riding: int  # 1 + the piece of a track that b is on, or 0
    bends: Mat3


@struct
class Pair:
    key: int  # see pairs.pair_key; the table is sorted by it
    slot: int  # into manifolds


@struct
class Pairs:
    capacity: int
    count: int
    rows: Annotated[Table[Pair], Rows("pair", kept="count")]
    merged: Annotated[Table[Pair], Rows("pair")]  # the next `rows`, while they are being made
    free_count: int
    free_slots: Annotated[Table[int], Rows("pair", kept="free_count")]  # manifolds that no pair has
    live_count: int
    live: Annotated[Table[int], Rows("pair", kept="live_count")]  # slots of the pairs with an active body
    touching_count: int
    touching: Annotated[Table[int], Rows("pair")]  # those of them with points
    seams: bool  # some body is paired with two fixed ones
    muted_count: int
    muted: Annotated[Table[int], Rows("joint", kept="muted_count")]  # sorted keys of jointed bodies that don't collide
