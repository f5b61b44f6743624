"""What a textbook integrator works out for a slice, before the slice is taken."""

from typing import Annotated

from physics.core.records.motion import Motion
from physics.core.records.tables import Rows
from physics.core.vectors import Quat, Vec3
from physics.native import Table, struct


@struct
class Trial:
    """A body as its slice begins, while it is put in other places to find the forces there."""

    position: Vec3
    orientation: Quat
    motion: Motion
    slope: Motion  # its acceleration and angular acceleration at the latest of those places
    mean: Vec3  # the acceleration over the slice
    tried_position: Vec3  # where a student's integrator asks for the forces
    tried_velocity: Vec3
    rest_before: Vec3  # the velocity that its answer calls for in each kick, beyond what the forces give
    rest_after: Vec3


@struct
class Planned:
    """An impulse and its moment, for each of the two kicks."""

    before: Motion
    after: Motion


@struct
class Schemes:
    trials: Annotated[Table[Trial], Rows("body")]
    forces: Annotated[Table[Planned], Rows("force")]  # for each body, one of each kind of force
    springs: Annotated[Table[Planned], Rows("joint", times=2)]  # on a, and on b
