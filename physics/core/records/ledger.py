"""What has acted on each body, and the work that it did."""

from physics.core.vectors import Vec3
from physics.native import struct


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


@struct
class Work:
    """Since the world began, in joules."""

    put_in: float
    friction: float  # lost, like the next two
    drag: float
    impact: float
