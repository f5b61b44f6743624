"""Where a kernel leaves a question for someone's own Python function, and finds the answer."""

from enum import IntEnum
from typing import Annotated

from physics.core.records.tables import Rows
from physics.core.vectors import Vec3
from physics.native import Inline, Table, struct

QUESTION_NUMBERS = 64


class Task(IntEnum):
    """What a function may stand in for. All but the last are exercises."""

    INTEGRATOR = 0
    BROAD_PHASE = 1
    SPHERE_SPHERE = 2
    SPHERE_BOX = 3
    BOX_BOX = 4
    COLLISION_IMPULSE = 5
    FRICTION_IMPULSE = 6
    ROD_PASS = 7
    FORCE = 8


@struct
class Rod:
    """A rigid distance joint that turns neither of its bodies, as a pass begins."""

    block: int
    lane: int
    slot: int
    a: int
    b: int
    inverse_mass_a: float
    inverse_mass_b: float
    velocity_a: Vec3
    velocity_b: Vec3
    direction: Vec3  # from a to b
    target: float
    expected: float  # the engine's own impulse
    answer: float


@struct
class StandIns:
    chosen: int  # a bit for each task that has a function
    callback: int
    task: int
    question: Annotated[Table[float], Inline(QUESTION_NUMBERS)]
    vector: Vec3  # the engine's own answer, until the function has given one
    amount: float
    bounce: float  # the restitution that the latest impact was given
    rod_count: int
    rods: Annotated[Table[Rod], Rows("joint")]
