"""Bodies. Body 0 is the world itself: static, at the origin, with no collider."""

from enum import IntEnum
from typing import Annotated

from physics.core.records.motion import Motion
from physics.core.records.shapes import Outline
from physics.core.records.tables import Rows
from physics.core.vectors import Mat3, Quat, Vec3, WideVec3
from physics.native import Table, Wide, struct

PLACE_LINES, MOVING_LINES = 3, 13  # of a body's cache lines: those that pairs read, and all that a slice does


class Mode(IntEnum):
    """What moves a body. The order matters: see `is_active` and `is_dynamic`."""

    DRIVEN = 0  # on its path
    AWAKE = 1
    ASLEEP = 2
    STATIC = 3
    STUCK = 4  # by on_contact: stick
    LOST = 5  # frozen on leaving the world's bounds
    CROWDED = 6  # frozen for overlapping too many others
    BROKEN = 7  # frozen when its motion stopped being finite
    REMOVED = 8


@struct
class Body:
    """Fields that are read together stand together, eight to a cache line."""

    position: Vec3  # of the centre of mass
    turned: float  # the farthest that turning can have moved its collider's surface, ever
    whirl: float  # the fastest that turning moves it now
    speed: float  # and that with its velocity
    size: float  # the least of its shapes'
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
    first_shape: int  # 0 for a light, a camera or a liquid
    mass: float
    falls: bool
    mending: bool  # it has been placed or edited, and overlaps and gaps from that may still be closing
    pushed: bool  # by a drive, or in this step by the user
    unkicked: Motion  # before the latest half kick
    kicked: Motion  # and after it
    acceleration: Vec3  # steady, leaving impacts out
    support: Vec3  # the part of that which contacts and joints give
    last_step: int  # that it was awake in, by the ledger's count
    inertia: Vec3  # about the principal axes, in rising order
    inverse_inertia: Vec3
    principal: Mat3  # those axes, in the body's frame
    drive_force: Vec3
    resistance: float
    force: Vec3  # applied by the user, for one step
    torque: Vec3
    turn: Quat  # that the present slice will give it, at its present spin
    later_spin: Vec3  # after that turn
    extra_mass: float  # shares of its own that it is given for now: see dynamics.slices.tension
    extra_inertia: float
    disturbed: bool  # it is new, edited or woken, so its joints' last forces are no guide
    gaping: float  # s: above zero while joints that an edit opened, in the island that it stands for, are closing
    uneasy: bool  # the forces in the island that it stands for may not be the least that would do
    last_velocity: Vec3  # when this step began
    last_spin: Vec3
    rest_time: float  # made negative to ask that a sleeping body's island be woken
    rest_velocity: Vec3  # when that timer started
    drag_coefficient: float
    outline: Outline
    origin: Vec3  # of the shape, from the centre of mass, in the body's frame
    radius: float  # of a sphere about the centre of mass that holds the body
    clear: bool  # it is seen through, so the pointer looks past it
    volume: float
    skin: int  # into meshes: the closed surface that a liquid presses on
    core: float  # the radius within which its pull weakens; zero if it takes no part in gravitation
    attraction: Vec3  # the acceleration that the others give it
    potential: float  # theirs, where it is: in J/kg
    orbit_energy: float  # J/kg: the same, with only half of that of other free bodies, so that a pair counts once
    orbit_rate: float  # ω² of its orbit about the one that would turn it fastest
    sticky: bool
    first_push: int  # or 0
    pushing: Vec3  # the part of its acceleration that its pushes give
    burnt: float  # share of the mass in its description that it has lost


@struct
class Active:
    """The bodies that may move in this step: awake ones, and those on their way along a path."""

    body_count: int
    bodies: Annotated[Table[int], Rows("body", kept="body_count")]
    shape_count: int
    shapes: Annotated[Table[int], Rows("shape", kept="shape_count")]  # theirs


@struct
class Rest:
    """Marks on islands, each at the row of the body that stands for it."""

    restless: Annotated[Table[bool], Rows("body")]  # some member has moved lately
    called: Annotated[Table[bool], Rows("body")]  # some member has asked to be woken


@struct
class Attractors:
    """`LANES` bodies, as sources of gravitation."""

    position: WideVec3
    strength: Wide  # G·m
    core: Wide
    share: Wide  # of a pair's energy that the other body has: all, if this one is fixed


@struct
class Gravitation:
    count: int
    blocks: Annotated[Table[Attractors], Rows("body")]
