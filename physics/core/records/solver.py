"""The solver's working copies of contacts and joints, `LANES` to a block."""

from typing import Annotated, NamedTuple

from physics.core.records.contacts import MAX_POINTS
from physics.core.records.joints import MOST_ROWS
from physics.core.records.motion import Motion, WideMobility, WideMotion
from physics.core.records.tables import Rows
from physics.core.vectors import WideVec3
from physics.native import Inline, Table, Wide, WideInt, struct

BLOCK_LINES = 44  # cache lines of a contact block worth fetching ahead: as far as its first point
HEAD_LINES, ROW_LINES = 15, 14  # and of a joint block: those before its totals, and those that a pass reads of a row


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
    mass: Wide  # effective: impulse for each unit of normal speed
    inverse_mass: Wide
    target: Wide  # least normal speed allowed
    impulse: Wide  # total so far
    gap: Wide
    curve: Wide  # what the drift adds to the gap, besides speed × time, because its bodies turn
    push: Wide  # split impulse so far
    first_impulse: Wide  # the total of the first half of the substep


@struct
class ContactBlock:
    """`LANES` manifolds, ready to solve side by side."""

    sides: Sides
    count: int  # most points in any lane
    rolls: bool  # some lane has rolling friction
    stands: bool  # it holds what loading its manifolds again would give, unless one of them has been rebuilt
    per_second: float  # makes forces of the impulses that it was left with
    used: Wide  # points in each lane
    size: Wide
    bounce: Wide
    normal: WideVec3
    centre_a: WideVec3
    centre_b: WideVec3
    coefficient: Wide
    twist_arm: Wide  # a twist uses up as much of the friction as a force at this lever
    inverse_twist_arm: Wide
    rolling_arm: Wide
    friction_inverse_mass: Wide
    twist_inverse_mass: Wide
    friction_mass: Wide
    twist_mass: Wide
    rolling_mass: Wide
    patch_mass: Wide  # for sliding and twisting together
    slip_per_twist: WideVec3
    slip_target: WideVec3  # not quite zero before the drift, if the surfaces move along arcs
    friction: WideVec3  # impulses so far
    twist: Wide
    rolling: WideVec3
    first_friction: WideVec3  # the totals of the first half of the substep
    first_couple: WideVec3
    points: Annotated[Table[PointRow], Inline(MAX_POINTS)]


@struct
class Aim:
    """What a row should do in one solve, and the impulse λ spent on it so far."""

    target: Wide  # for J·v
    least: Wide  # bounds on λ
    most: Wide
    impulse: Wide


@struct
class Row:
    """One equation of a joint: see `dynamics.joints.rows`."""

    on_a: WideMotion  # its Jacobian, for each body
    on_b: WideMotion
    real: Aim
    softness: Wide  # speed that it gives way by, for each unit of λ
    mass: Wide  # effective, with the rows before it held
    change: Wide  # of λ, in the latest pass
    trend: Wide  # where the passes so far have been taking λ
    law: int
    turning: bool  # C is an angle, and not a length
    padding: Annotated[Table[int], Inline(2)]  # keeps the wide numbers aligned
    error: Wide  # C
    coupling: Annotated[Table[Wide], Inline(MOST_ROWS)]  # with the rows before it: see joints.blocks.weigh_joints
    split: Aim
    stiffness: Wide  # of a spring
    damping: Wide
    speed: Wide  # of a motor
    strength: Wide


@struct
class JointRows:
    each: Annotated[Table[Row], Inline(MOST_ROWS)]
    count: int
    held: int  # how many of them, from the first
    errors_only: bool  # their Jacobians are not wanted
    per_second: float  # makes forces of the impulses that they were left with


@struct
class JointBlock:
    """`LANES` joints of one kind, ready to solve side by side."""

    sides: Sides
    size: Wide
    lever: Wide  # at which a change of spin counts as a speed
    gap: Wide  # how far its rigid rows are from zero: as a length, and as an angle
    twist: Wide
    payout: Wide
    first_on_a: WideMotion  # the totals of the first half of the slice
    first_on_b: WideMotion
    rows: JointRows


@struct
class Solver:
    contact_block_count: int
    contact_blocks: Annotated[Table[ContactBlock], Rows("pair")]  # impacts use the rows beyond the count
    joint_capacity: int
    joint_block_count: int
    joint_blocks: Annotated[Table[JointBlock], Rows("joint")]
    contact_ranks: Annotated[Table[int], Rows("pair")]  # of each block: neighbours of one rank share no moving body
    joint_ranks: Annotated[Table[int], Rows("joint")]
    places: Annotated[Table[int], Rows("body")]  # among the direct solver's unknowns


class Coming(NamedTuple):
    """An impact."""

    time: float
    key: int  # of its pair
    slot: int


@struct
class Impacts:
    possible: bool  # some contact can bounce
    happened: bool  # in this substep, so the offsets are in use
    offsets: Annotated[Table[Motion], Rows("body")]  # how far this substep's impacts have shifted each pose
    link_starts: Annotated[Table[int], Rows("body")]  # of each body's stretch of `links`
    links: Annotated[Table[int], Rows("link", times=2)]  # slots of manifolds, and those of joints made negative
    queue_count: int
    queue: Annotated[Table[Coming], Rows("pair", times=4)]
