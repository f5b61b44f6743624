"""The threads that work on one island together."""

from typing import Annotated

from physics.core.records.tables import Rows
from physics.native import Inline, Table, struct

IDLE, POSTED, TAKEN = 0, 1, 2
PIECES = 5  # of one thread's share of a job


@struct
class Piece:
    """A stretch of a job. Only the thread that has changed its status last may touch the rest."""

    status: Annotated[Table[int], Inline(1)]
    job: int
    batch: int
    first: int
    end: int
    flag: bool
    result: float
    padding: Annotated[Table[int], Inline(9)]  # keeps it off its neighbours' cache lines


@struct
class Team:
    size: int  # 0 while every thread works by itself
    pieces: Annotated[Table[Piece], Rows("thread", times=PIECES)]
