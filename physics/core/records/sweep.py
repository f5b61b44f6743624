"""The broad phase's boxes and lists."""

from typing import Annotated

from physics.core.records.motion import Bounds
from physics.core.records.tables import Rows
from physics.core.vectors import Vec3, WideVec3
from physics.native import Table, WideInt, struct


@struct
class Interval:
    """One shape's swept box, with the sweep axis first."""

    low: Vec3
    high: Vec3
    shape: int
    body: int


@struct
class IntervalBlock:
    low: WideVec3
    high: WideVec3
    shape: WideInt
    body: WideInt


@struct
class ActiveList:
    """The intervals that the sweep line is in."""

    first: int  # of its blocks in `opened`
    count: int


@struct
class Strip:
    """Resting bodies have a list of their own, because two of them are never compared."""

    moving: ActiveList
    resting: ActiveList


@struct
class CellEntry:
    interval: int
    next: int  # in its list
    cell: Vec3  # whole numbers


@struct
class Grid:
    heads: Annotated[Table[int], Rows("shape", times=2)]  # of each bucket's list. Several cells may share a bucket
    entry_count: int
    entries: Annotated[Table[CellEntry], Rows("shape", times=8)]


@struct
class Branch:
    """A node of the bounding-volume tree."""

    box: Bounds
    first: int  # its stretch of the intervals
    end: int
    child: int  # the first of its two
    past: int  # where a walk goes on once it is done with this branch


@struct
class Sweep:
    axis: int  # of the last sweep
    box_tests: int  # that it made
    boxes: Annotated[Table[Bounds], Rows("shape", kept="shape_count")]  # each holds its shape for the rest of the step
    fixed: Annotated[Table[bool], Rows("shape", kept="shape_count")]  # as its body is, for a loop over every pair
    renewed: Annotated[Table[bool], Rows("shape")]  # its box, just now
    partial: bool  # only those shapes' pairs are looked for, and the others' stand
    interval_count: int
    intervals: Annotated[Table[Interval], Rows("shape", kept="interval_count")]  # by space, then as last sorted
    strips: Annotated[Table[Strip], Rows("shape")]
    opened: Annotated[Table[IntervalBlock], Rows("shape", times=3)]
    found_count: int
    found: Annotated[Table[int], Rows("pair")]  # keys of the pairs whose boxes overlap
    in_order: Annotated[Table[int], Rows("pair")]  # the same, sorted
    starts: Annotated[Table[int], Rows("shape")]  # of each b's keys there
    grid: Grid
    branches: Annotated[Table[Branch], Rows("shape", times=2)]
