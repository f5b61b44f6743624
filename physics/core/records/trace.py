"""The events of a step that is being traced."""

from typing import Annotated

from physics.core.records.tables import Rows
from physics.native import Inline, Table, struct

EVENT_NUMBERS = 55


@struct
class EventRow:
    code: int
    a: int
    b: int
    site: int  # the line that recorded it
    block: int
    lane: int
    substep: int
    half: int
    iteration: int
    numbers: Annotated[Table[float], Inline(EVENT_NUMBERS)]


@struct
class Tape:
    SET_BETWEEN_STAGES = ("on",)  # like the tables' addresses, so that a stage need read it only once

    on: bool
    focus_a: int  # record only events about this body, or -1
    focus_b: int  # and this one, or -1
    half: int  # of the substep: 0 before the drift, 1 after it
    iteration: int
    block: int  # counts blocks solved
    capacity: int
    count: int
    lost: int
    events: Annotated[Table[EventRow], Rows()]
