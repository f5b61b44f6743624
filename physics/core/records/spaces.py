"""Frames of reference, their boundaries, and the liquids in them."""

from typing import Annotated, NamedTuple

from physics.core.records.motion import Bounds, Motion
from physics.core.records.tables import Rows
from physics.core.vectors import Mat3, Vec3
from physics.native import Table, struct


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
class Frames:
    """What holds for all spaces together."""

    inertial: bool  # some space has inertial forces
    deepest: int
    carrier_count: int
    carriers: Annotated[Table[int], Rows(kept="carrier_count")]  # rows of `spaces` by depth, from the world's
    followed: int  # how many of them have been brought up to the end of this substep
    roomiest: float  # the greatest radius of a carrier that has a zone
    zone_count: int
    zones: Annotated[Table[Bounds], Rows(kept="zone_count")]
    crossing: Annotated[Table[int], Rows("body")]  # bodies that have just passed a boundary


@struct
class Liquid:
    space: int
    bounds: Bounds
    density: float
    drag: float
