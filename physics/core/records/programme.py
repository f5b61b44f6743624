"""A scene's forces and pairs, as kernels know them."""

from enum import IntEnum
from typing import Annotated

from physics.core.programs import Instruction
from physics.core.records.shapes import Material
from physics.core.records.tables import Rows
from physics.core.vectors import Vec3
from physics.native import Inline, Table, struct


class Failure(IntEnum):
    """Why a formula has been switched off."""

    NONE = 0
    NOT_FINITE = 1
    BURNT_OUT = 2


@struct
class Push:
    """One entry of a scene's `forces`. Row 0 is blank."""

    next: int  # on the same body, or 0
    programs: Annotated[Table[int], Inline(7)]  # places in `code`: of the force, the torque and the burn
    functions: Annotated[Table[int], Inline(2)]  # in Python, for the force and the torque: from 1, or 0 for none
    arm: Vec3  # from the centre of mass, in the body's frame
    turns: bool  # with the body
    responds: bool  # to the body's place or velocity
    start: float
    end: float
    failure: int


@struct
class Script:
    push_count: int
    pushes: Annotated[Table[Push], Rows(kept="push_count")]
    code_count: int
    code: Annotated[Table[Instruction], Rows(kept="code_count")]
    length_count: int
    length_code: Annotated[Table[Instruction], Rows(kept="length_count")]
    pair_count: int
    pair_keys: Annotated[Table[int], Rows(kept="pair_count")]  # sorted
    pair_materials: Annotated[Table[Material], Rows(kept="pair_count")]
    responsive: bool  # some push responds
    burning: bool  # some push burns mass
