"""The broad phase's boxes and lists."""

from typing import Annotated

from physics.core.records.motion import Bounds
from physics.core.records.tables import Rows
from physics.core.vectors import Vec3, WideVec3
from physics.native import Table, WideInt, struct


@struct
class Interval:
    """One body's swept box, with the sweep axis first."""

    low: Vec3
    high: Vec3
    body: int


@struct
class IntervalBlock:
    low: WideVec3
    high: WideVec3
    body: WideInt


@struct
class Sweep:
    axis: int  # of the last sweep
    box_tests: int  # that it made
    boxes: Annotated[Table[Bounds], Rows("body", kept="body_count")]  # each holds its body for the rest of the step
    interval_count: int
    intervals: Annotated[Table[Interval], Rows("body", kept="interval_count")]  # by space, then as last sorted
    open_active: Annotated[Table[IntervalBlock], Rows("body")]
    open_resting: Annotated[Table[IntervalBlock], Rows("body")]
    found_count: int
    found: Annotated[Table[int], Rows("pair")]  # keys of the pairs whose boxes overlap
    in_order: Annotated[Table[int], Rows("pair")]  # the same, sorted
    starts: Annotated[Table[int], Rows("body")]  # of each b's keys there
