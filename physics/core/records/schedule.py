"""Where each body has got to in the step. Time is counted in ticks: see `tuning.TICKS`."""

from enum import IntEnum

from physics.native import struct


class Reason(IntEnum):
    """Why an island takes less than a whole substep at a time."""

    NONE = 0
    HIT = 1
    SPIN = 2
    TENSION = 3
    SPRING = 4
    CURVING = 5
    SURGE = 6
    OPENING = 7
    NEIGHBOUR = 8
    FORCE = 9


@struct
class Pace:
    tick: int  # that the body's pose and motion are for
    until: int  # the end of its next slice
    slices: int  # that it has taken in this step
    due: bool  # that slice is being taken now
    cell: int  # a body that stands for all that must keep time with this one
    reason: int
    plain: bool  # a textbook integrator takes that slice
    hit: float  # the longest slice that its contacts allow, in seconds
    rim_time: float  # and that its rims do
    sideways: float  # ω² of its vibration across the rods that pull on it
    rocking: float  # ω² of its rocking between its joints
    rocking_alone: float  # the same, if it did not have to move its neighbours with it
