"""The ledger: every impulse on every body, by kind and by source, and the work that they did."""

from enum import IntEnum
from typing import Annotated

from physics.core.records.motion import Motion
from physics.core.records.tables import Rows
from physics.core.vectors import Vec3
from physics.native import Inline, Table, struct

NORMAL, FRICTION = 0, 1  # a contact's two entries
ON_A, ON_B = 0, 1  # a joint's


class Account(IntEnum):
    """Which energy bar an impulse's work goes to."""

    PUT_IN = 0
    FRICTION = 1
    DRAG = 2
    IMPACT = 3
    STORED = 4  # as potential energy, whose bars are found from positions instead


@struct
class Entry:
    """The impulses of one kind, from one source, on one body, summed over a step."""

    step: int  # that they were made in, so nothing need be cleared
    impulse: Vec3
    moment: Vec3  # about the body's centre of mass
    counter_moment: Vec3  # for a contact: about the other body's


@struct
class Balance:
    """One body's part of its island's energy accounts, in joules."""

    energy: float  # kinetic and gravitational, when its slice began
    work: Annotated[Table[float], Inline(len(Account))]  # done on it since then
    held: float  # by the rigid rows of its joints, in that slice
    owed: float  # gained where there should only be losses; later ones cancel it first
    stray: float  # energy that has come from no source
    peak: float  # the most kinetic energy that it has had, and what closing gaps has cost: the scale of its errors


@struct
class Ledger:
    """An entry's place says whose it is, so that each thread writes only its own."""

    step: int
    metered: bool  # work is measured
    work: Annotated[Table[float], Inline(len(Account))]  # joules gained through each account, since the world began
    balances: Annotated[Table[Balance], Rows("body", kept="body_count")]
    force_count: int
    forces: Annotated[Table[Entry], Rows("force", kept="force_count")]  # for each body, one of each kind of force
    latest: Annotated[Table[Motion], Rows("force")]  # what the last kick added to each of those, until it is metered
    contacts: Annotated[Table[Entry], Rows("pair", kept="manifold_count", times=2)]  # on b; a has the opposite
    joints: Annotated[Table[Entry], Rows("joint", kept="joint_count", times=2)]
