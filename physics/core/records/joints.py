"""Joints, as they last from step to step."""

from enum import IntEnum
from typing import Annotated

from physics.core.vectors import Vec3
from physics.native import Inline, Table, struct

MOST_ROWS = 9  # of one joint: five held, a spring, a motor and two limits
JOINT_LINES = 7  # cache lines worth fetching ahead


class Law(IntEnum):
    """What a row asks for. `dynamics.joints.rows` has a function for each."""

    HOLD = 0
    SPRING = 1
    STOP = 2
    DRIVE = 3


@struct
class Joint:
    kind: int  # its place in the table of joints
    active: bool
    turns: bool  # it has an axis, and keeps count of its angle
    spans: bool  # its anchors stand apart, and it only pulls or pushes along the line between them
    a: int
    b: int
    size: float
    arm: float  # the longer of its anchors' distances from a free body's centre of mass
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
    strength: float  # of its motor
    length: float  # between the anchors; zero where they meet
    stiffness: float  # N/m; zero for a rod
    damping: float  # N·s/m
    force: Vec3  # on b in the last half substep
    tension: float  # the greatest that this has lately been
    curving: float  # J/s²: force × the acceleration that its rows asked for by looking ahead
    surge: float  # 1/s: how fast its force has lately been changing, as a share of itself
    haste: float  # 1/s: the fewest slices a second that have lately kept it closed
    hit: float  # the longest slice that its limits allow, in seconds
    strain: float  # how far it is open: in sizes, or in radians
    least_strain: float  # since it opened
    open_time: float  # since it was last that little open
    reeling: bool  # an edit has changed a rod's length, and it has not yet got there
    loads: Annotated[Table[float], Inline(MOST_ROWS)]  # each row's force or torque then
    slot: int  # its own
    breaks_at: float  # N, or zero
    broken: bool
    slackens: bool  # it is a rope, or a span of one between pulleys that it grips
    first_guide: int  # of such a span: its two ends, and the static pulleys between them
    end_guide: int
    reach: Vec3  # along the shorter of its two straight ends
    program: int  # where that of its length starts in `length_code`, or 0
    failed: bool  # that gave no number
    spare: float  # what its length is, beyond the program's
    payout: float  # m/s: how fast the program is changing its first row
    pulled: float  # N·s: along a rope, in the step `pulled_in`
    pulled_in: int
    last_payout: float  # in the solve before


@struct
class Guide:
    """A pulley on a rope's way; with no radius, an anchor. Its vectors are in its body's frame."""

    body: int
    place: int  # among its rope's pulleys, or -1
    centre: Vec3  # from the centre of mass
    axis: Vec3  # the rope goes anticlockwise about it
    zero: Vec3  # marks an angle of nothing
    radius: float
    angle: float  # rad, counting whole turns: of the rope's wrap, or at a span's end from `zero` to the rope
    touching: bool
