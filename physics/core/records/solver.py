"""The solver's working copies of contacts and joints, `LANES` to a block."""

from typing import Annotated

from physics.core.records.contacts import MAX_POINTS
from physics.core.records.motion import Motion, WideMobility
from physics.core.records.tables import Rows
from physics.core.vectors import WideMat3, WideVec3
from physics.native import Inline, Table, Wide, WideBool, WideInt, struct

BLOCK_LINES = 44  # cache lines of a contact block worth fetching ahead: as far as its first point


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
    friction_inverse_mass: Wide
    twist_inverse_mass: Wide
    friction_mass: Wide
    twist_mass: Wide
    rolling_mass: Wide
    friction: WideVec3  # impulses so far
    twist: Wide
    rolling: WideVec3
    first_friction: WideVec3  # the totals of the first half of the substep
    first_couple: WideVec3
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
class Solver:
    contact_block_count: int
    contact_blocks: Annotated[Table[ContactBlock], Rows("pair")]  # impacts use the rows beyond the count
    joint_block_count: int
    joint_blocks: Annotated[Table[JointBlock], Rows("joint")]


@struct
class Impacts:
    possible: bool  # some contact can bounce
    happened: bool  # in this substep, so the offsets are in use
    offsets: Annotated[Table[Motion], Rows("body")]  # how far this substep's impacts have shifted each pose
    link_starts: Annotated[Table[int], Rows("body")]  # of each body's stretch of `links`
    links: Annotated[Table[int], Rows("link", times=2)]  # slots of manifolds, and those of joints made negative
