"""What the lab's checks on itself have found."""

from enum import IntEnum

from physics.native import struct


class Fault(IntEnum):
    UNSOLVED = 0
    OPEN_JOINT = 1
    ENERGY = 2
    TOO_FAST = 3
    INTEGRATOR = 4


@struct
class Finding:
    """About a body, and so about its island."""

    unsolved: float  # how far solves that missed their tolerance have let it go wrong, in metres
    last_unsolved: int  # the step of the latest
    faults: int  # a bit for each that was found in this step
    warned: int  # and for each that ever was
    joint: int  # that is open
    stray: float  # joules
