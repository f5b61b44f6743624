"""The records that hold a world while it runs. `Arrays` is the root, and kernels call it `w`.

Body 0 is the world itself: static, at the origin, with no collider. Lengths are metres. Vectors are in
the frame of their body's space, which is the world's or an interior's, unless a field says otherwise.
"""

from enum import IntEnum
from typing import Annotated, NamedTuple

from physics.core.vectors import Mat3, Quat, Vec3, WideMat3, WideVec3
from physics.native import Inline, Table, Wide, WideBool, WideInt, struct

MAX_POINTS = 4
EVENT_NUMBERS = 48
MANIFOLD_LINES = 10  # cache lines worth fetching ahead
BLOCK_LINES = 42  # the same for a contact block, as far as its first point


class Mode(IntEnum):
    """What moves a body. The order matters: see `is_active` and `is_dynamic`."""

    DRIVEN = 0  # on its path
    AWAKE = 1
    ASLEEP = 2
    STATIC = 3
    STUCK = 4  # by on_contact: stick
    LOST = 5  # frozen on leaving the world's bounds
    BROKEN = 6  # frozen when its motion stopped being finite
    REMOVED = 7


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


class JointType(IntEnum):
    BALL = 0
    HINGE = 1
    DISTANCE = 2
    PLANE = 3


class Response(IntEnum):
    SOLVE = 0
    STICK = 1
    IGNORE = 2


class Correction(IntEnum):
    SPLIT = 0
    BAUMGARTE = 1
    NONE = 2


class Motion(NamedTuple):
    """A velocity and a spin, or a small displacement and turn."""

    linear: Vec3
    angular: Vec3


class Mobility(NamedTuple):
    """Inverse mass and inverse inertia; zero for a body that impulses don't move."""

    linear: float
    angular: Mat3


class Bounds(NamedTuple):
    low: Vec3
    high: Vec3


WideMobility = Annotated[Mobility, "wide"]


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


@struct
class Ledger:
    """Impulses on one body during the last step, by source, in N·s."""

    weight: Vec3
    normal: Vec3
    friction: Vec3
    joint: Vec3
    drag: Vec3
    drive: Vec3
    applied: Vec3


@struct
class FieldLedger:
    """The same for liquids and inertial forces. It stands apart, since most worlds never touch it."""

    buoyancy: Vec3
    linear: Vec3
    centrifugal: Vec3
    coriolis: Vec3
    euler: Vec3


class Whirl(NamedTuple):
    """How a space's frame moves, in its own axes."""

    acceleration: Vec3  # of its origin
    spin: Vec3
    spin_rate: Vec3


@struct
class Space:
    """The world's, in row 0; or an interior's, in the row of the body that carries it."""

    gravity: Vec3
    inertial: bool
    stirred: bool  # it has inertial forces and its frame may be moving, so nothing in it sleeps
    depth: int
    busy: bool  # it has a body to sweep
    first_interval: int
    end_interval: int
    last_axis: int
    first_zone: int
    end_zone: int
    hull: Bounds  # the box around its carrier's shape
    reach: float  # of its zones, from its carrier's centre of mass
    before: Whirl  # at the start of this substep
    after: Whirl
    own: Motion  # its carrier's, as far as the frame has followed it
    axes: Mat3  # in the world frame, like the next
    motion: Motion  # of its origin


@struct
class Liquid:
    space: int
    bounds: Bounds
    density: float
    drag: float


@struct
class Work:
    """Since the world began, in joules."""

    put_in: float
    friction: float  # lost, like the next two
    drag: float
    impact: float


@struct
class Body:
    """Fields that are read together stand together, eight to a cache line."""

    position: Vec3  # of the centre of mass
    turned: float  # the farthest that turning can have moved its collider's surface, ever
    whirl: float  # the fastest that turning moves it now
    speed: float  # and that with its velocity
    size: float  # least extent; infinite for a static body, so that it never sets a pair's scale
    sweep_radius: float  # how far a radian of turning can move its collider's surface
    mode: int
    fixed: bool  # static or on a path, by its description
    island: int  # a member that stands for the whole island
    colours: int  # bit mask, used while constraints are packed
    gripped: bool  # by a contact with friction
    grounded: bool  # its island touches or hangs from something that forces don't move
    jointed: bool
    collides: bool
    layers: int
    mask: int
    space: int
    walker: bool  # the player, whose motor takes the place of forces and of contacts with fixed bodies
    last_position: Vec3  # when this step began
    last_orientation: Quat
    orientation: Quat
    axes: Mat3
    collider: Solid
    mass: float
    falls: bool
    pushed: bool  # by a drive, or in this step by the user
    unkicked: Motion  # before the latest half kick
    kicked: Vec3  # velocity after it
    acceleration: Vec3  # steady, leaving impacts out
    support: Vec3  # the part of that which contacts and joints give
    ledger: Ledger
    inertia: Vec3  # about the principal axes, in rising order
    inverse_inertia: Vec3
    principal: Mat3  # those axes, in the body's frame
    drive_force: Vec3
    resistance: float
    force: Vec3  # applied by the user, for one step
    torque: Vec3
    ahead: Quat  # orientation at the end of the substep, at the present spin
    last_velocity: Vec3  # when this step began
    last_push: Motion  # impulse of the drive and the user in the latest kick, for the work meter
    last_drag: Motion
    rest_time: float  # made negative to ask that a sleeping body's island be woken
    friction: float
    static_friction: float
    rolling_friction: float
    bounce: float  # negative inherits the world's
    drag_coefficient: float
    shape: Solid
    origin: Vec3  # of the shape, from the centre of mass, in the body's frame
    radius: float  # of a sphere about the centre of mass that holds the body
    clear: bool  # it is seen through, so the pointer looks past it
    volume: float
    skin: int  # into meshes: the closed surface that a liquid presses on
    fields: FieldLedger


@struct
class Point:
    arm_a: Vec3  # from each centre of mass to the point, which lies on a's surface
    arm_b: Vec3
    gap: float  # negative is overlap
    force: float  # along the normal in the last half substep, in newtons
    feature: int  # names the vertex or the crossing that made it


@struct
class Manifold:
    """The contact between two bodies. If one of them is fixed, that one is a."""

    a: int
    b: int
    count: int
    packed_count: int  # its count when constraints were last packed into blocks
    valid_until: float  # the two bodies' `turned`, plus their travel from `between`; negative once stale
    between: Vec3  # from a to b when it was built
    patch: int  # a pair with a mesh has several manifolds
    hard_hit: float  # how much of the substep may pass before looking again
    bounce: float
    size: float
    normal: Vec3  # from a to b
    centre_a: Vec3  # arms to where friction acts
    centre_b: Vec3
    friction: float
    static_friction: float
    rolling_arm: float  # rolling coefficient × radius
    twist_arm: float  # mean lever of friction about the normal
    slipping: bool
    friction_force: Vec3
    twist_torque: float
    rolling_torque: Vec3
    points: Annotated[Table[Point], Inline(MAX_POINTS)]
    axis_source: int  # where the winning axis came from last time
    triangle: int
    impact_time: float


@struct
class Pair:
    key: int  # see pairs.pair_key; the table is sorted by it
    slot: int  # into manifolds


@struct
class Joint:
    kind: int
    active: bool
    a: int
    b: int
    size: float
    anchor_a: Vec3  # from each centre of mass, in that body's frame
    anchor_b: Vec3
    axis_a: Vec3  # the hinge's axis, and a direction across it that marks angle zero, in each body's frame
    axis_b: Vec3
    zero_a: Vec3
    zero_b: Vec3
    angle: float  # radians, counting whole turns
    lower: float
    upper: float
    motor_speed: float
    max_torque: float
    length: float
    stiffness: float  # N/m; zero for a rod
    damping: float  # N·s/m
    frequency: float  # rad/s
    force: Vec3  # on b in the last half substep
    torque: Vec3
    motor_torque: float
    limit_torque: float


@struct
class Sides:
    """The two bodies of each lane's constraint. No moving body appears twice in a block."""

    slot: WideInt  # of the manifold or joint; an idle lane has 0, which is blank in both tables
    a: WideInt
    b: WideInt
    write_a: WideInt  # a again, or a spare row if impulses don't move it
    write_b: WideInt
    mobility_a: WideMobility
    mobility_b: WideMobility


@struct
class PointRow:
    lever_a: WideVec3  # arm × normal
    lever_b: WideVec3
    turn_a: WideVec3  # spin gained for each unit of impulse
    turn_b: WideVec3
    mass: Wide  # impulse for each unit of normal speed
    give: Wide  # its inverse
    target: Wide  # least normal speed allowed
    impulse: Wide  # total so far
    gap: Wide
    push: Wide  # split impulse so far
    first_impulse: Wide  # the total of the first half of the substep


@struct
class ContactBlock:
    """`LANES` manifolds, ready to solve side by side."""

    sides: Sides
    count: int  # most points in any lane
    rolls: bool  # some lane has rolling friction
    used: Wide  # points in each lane
    size: Wide
    bounce: Wide
    normal: WideVec3
    centre_a: WideVec3
    centre_b: WideVec3
    coefficient: Wide
    twist_arm: Wide
    rolling_arm: Wide
    friction_give: Wide
    twist_give: Wide
    friction_mass: Wide
    twist_mass: Wide
    rolling_mass: Wide
    friction: WideVec3  # impulses so far
    twist: Wide
    rolling: WideVec3
    first_friction: WideVec3
    points: Annotated[Table[PointRow], Inline(MAX_POINTS)]


@struct
class JointRows:
    """What a joint should do in one solve, and the impulses spent on it so far."""

    point_target: WideVec3  # relative velocity of the anchors
    swing_target: WideVec3  # relative spin across the axis
    least_rate: Wide  # about the axis
    most_rate: Wide
    motor_limit: Wide
    strength: Wide  # 0 switches the anchors' rows off
    impulse: WideVec3
    torque: WideVec3
    motor: Wide
    limit: Wide


@struct
class JointBlock:
    """`LANES` joints, ready to solve side by side."""

    sides: Sides
    hinges: bool  # some lane is a hinge
    is_hinge: WideBool  # it holds two axes in line
    is_distance: WideBool  # it holds the anchors along one line only
    size: Wide
    arm_a: WideVec3
    arm_b: WideVec3
    axis: WideVec3  # of the hinge, or along the rod
    softness: Wide
    motor_speed: Wide
    gap: WideVec3  # between the anchors
    swing: WideVec3  # the turn that tilts b's axis away from a's
    below: Wide  # angle left to each limit
    above: Wide
    point_mass: WideMat3
    coupling: WideMat3  # impulse that keeps the anchors together, for each unit of torque
    turn_mass: WideMat3  # inertia about the anchor, with the anchors held together
    axial_turn: WideVec3  # torque that spins b about the axis alone, for each unit along the axis
    axial_mass: Wide
    earlier_impulse: WideVec3  # the totals before this pass
    earlier_torque: WideVec3
    trend_impulse: WideVec3  # where the passes so far have been heading
    trend_torque: WideVec3
    real: JointRows
    split: JointRows


@struct
class Batch:
    """An island, several small ones of a crowd, or some bodies in free flight; and its ranges in the tables."""

    first_body: int  # into members
    end_body: int
    first_contact: int  # into contact_blocks
    end_contact: int
    first_joint: int  # into joint_blocks
    end_joint: int
    constraints: int
    part: int
    passes: int  # spent in the last solve
    turned: bool  # inertia tensors have changed since the blocks were weighed


@struct
class Interval:
    """One body's swept box, with the sweep axis first."""

    low: Vec3
    high: Vec3
    body: int


@struct
class IntervalBlock:
    low: WideVec3
    high: WideVec3
    body: WideInt


@struct
class EventRow:
    code: int
    a: int
    b: int
    site: int  # the line that recorded it
    block: int
    lane: int
    substep: int
    half: int
    iteration: int
    numbers: Annotated[Table[float], Inline(EVENT_NUMBERS)]


@struct
class Arrays:
    SET_BETWEEN_STAGES = ("tracing",)  # like the tables' addresses

    # Settings
    air_density: float  # zero in a vacuum
    bounce: float
    limit: float  # of the world, from the origin along each axis
    collision: bool
    promote: bool
    sleep: bool
    response: int
    substeps: int
    iterations: int  # zero: until converged
    warm_start: bool
    correction: int
    sweep_axis: int  # -1: the one that spreads bodies best
    pulled: int  # the body held by the mouse, or 0
    pull_anchor: Vec3  # in its frame
    pull_target: Vec3

    # Where the step has got to
    substep: int
    ticks_left: int
    h: float  # length of the present substep, or of its slice
    part_count: int  # see islands.divide
    repack: bool  # islands and blocks are out of date
    resweep: bool  # the pairs are
    crowded: bool  # see tuning.CROWD
    seams: bool  # some body is paired with two fixed ones
    bouncy: bool  # some contact can bounce
    bounced: bool  # offsets are in use
    last_axis: int
    box_tests: int  # made by the last sweep
    froze: bool  # a safety rail stopped some body in this step

    ever_froze: bool
    work: Work

    # One row for each body
    body_count: int
    bodies: Table[Body]
    motions: Table[Motion]  # with spare rows at the end: see Sides
    mobilities: Table[Mobility]
    offsets: Table[Motion]  # how far this substep's impacts have shifted the pose
    pushes: Table[Motion]  # what the split impulse will add to it
    boxes: Table[Bounds]  # swept
    active_count: int
    active: Table[int]  # awake and driven bodies
    interval_count: int
    intervals: Table[Interval]  # by space, and then in last sweep's order
    open_active: Table[IntervalBlock]
    open_resting: Table[IntervalBlock]
    members: Table[int]  # bodies by batch
    tallies: Table[int]  # scratch
    batch_starts: Table[int]  # scratch
    batch_count: int
    island_count: int
    batches: Table[Batch]
    part_starts: Table[int]  # the first batch of each part

    # Spaces and liquids
    inertial: bool  # some space has inertial forces
    deepest: int
    space_count: int
    spaces: Table[Space]
    carrier_count: int
    carriers: Table[int]  # rows of `spaces` in order of depth, from the world's
    followed: int  # how many of them have been brought up to the end of this substep
    roomiest: float  # the greatest radius of a carrier that has a zone
    zone_count: int
    zones: Table[Bounds]
    liquid_count: int
    liquids: Table[Liquid]

    # Geometry
    hulls: Table[Hull]  # 0 is the cube with corners at ±1, 1 a triangle
    meshes: Table[Mesh]

    # One row for each pair, up to pair_capacity
    pair_capacity: int
    pair_count: int
    pairs: Table[Pair]
    merged: Table[Pair]  # scratch
    found_count: int
    found: Table[int]  # keys from the sweep
    slot_count: int
    manifolds: Table[Manifold]
    free_count: int
    free_slots: Table[int]
    live_count: int
    live: Table[int]  # slots of the pairs with an active body
    touching_count: int
    touching: Table[int]  # those of them with points

    # Joints
    joint_count: int
    awake_joint_count: int
    joints: Table[Joint]
    muted_count: int
    muted: Table[int]  # sorted keys of jointed pairs that don't collide

    # The solver's working copies
    queue: Table[int]  # scratch, four for each pair and joint
    contact_block_count: int
    contact_blocks: Table[ContactBlock]  # impacts use the rows beyond the count
    joint_block_count: int
    joint_blocks: Table[JointBlock]

    # The trace
    tracing: bool
    focus_a: int  # record only events about this body, or -1
    focus_b: int  # and this one, or -1
    half: int
    iteration: int
    block: int  # counts blocks solved
    event_capacity: int
    event_count: int
    events_lost: int
    events: Table[EventRow]
