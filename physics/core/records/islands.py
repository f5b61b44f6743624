"""Bodies that must be solved together, and the order in which their constraints are."""

from typing import Annotated

from physics.core.records.tables import Rows
from physics.native import Table, struct

NEVER = -1


@struct
class Batch:
    """An island, or some bodies in free flight; and its ranges in the tables."""

    first_body: int  # into members
    end_body: int
    first_contact: int  # into contact_blocks
    end_contact: int
    first_joint: int  # into joint_blocks
    end_joint: int
    first_limb: int  # into limbs; it has none unless its joints are many, and form no loop
    end_limb: int
    factored: bool  # they stand for its rows as those are now
    constraints: int
    part: int
    size: float  # the least of its bodies'
    mass: float  # of all of them
    lightest: float
    heaviest: float
    arm: float  # the longest from a body's centre of mass to an anchor
    hurried: bool  # by `effort: fast`, which spares an island whose joints are too delicate for it
    rushed: bool  # and in this slice nothing is visibly wrong with it
    stated_at: int  # the tick for which its joints' rows stand, or NEVER
    gaping: bool  # joints that an edit opened are still closing
    looped: bool  # only then can its supports be redundant
    lopsided: bool  # some member's mobility may change: as it turns, or because it is made heavier
    tolerance: float  # m/s: the passes have converged when one changes no speed by more
    easing: float  # m/s added to that by each pass
    enough: float  # m/s: after `patience` passes, they may stop at this
    patience: int
    most: int  # passes
    exact: bool  # if they stall, the direct solver may take over
    passes: int  # spent in the last solve
    residual: float  # m/s: what its last pass changed
    turning: float  # rad in this slice: the most that a side of any contact turns


@struct
class Ticket:
    """A constraint's claim to a lane of a block."""

    slot: int  # of its manifold or joint
    a: int
    b: int
    kind: int  # of joint; for a contact, 1 if it has several points
    grips: bool  # it has friction
    batch: int
    colour: int  # constraints of one colour share no moving body
    rank: int  # its place in the order of solving: by colour, then by kind


@struct
class Islands:
    count: int
    joint_count: int  # with an awake side
    constraints: Annotated[Table[int], Rows("body")]  # of each island, at the body that stands for it
    batch_of: Annotated[Table[int], Rows("body")]
    batch_count: int
    batches: Annotated[Table[Batch], Rows("body")]
    members: Annotated[Table[int], Rows("body")]  # bodies by batch
    part_count: int  # see islands.divide
    part_starts: Annotated[Table[int], Rows("body")]  # the first batch of each part
    large_count: int
    large: Annotated[Table[int], Rows("body")]  # the parts with an island that is worth several threads
    upset: Annotated[Table[bool], Rows("body")]  # its island's contacts have changed: see dynamics.packing
    parked: Annotated[Table[Batch], Rows("body")]  # islands that are not, at the bodies that stand for them
    ticket_count: int  # of the contacts that are to be packed
    limb_count: int
    most_blocks: int  # beyond which the gaps between them are closed
    tickets: Annotated[Table[Ticket], Rows("link")]
    by_rank: Annotated[Table[int], Rows("link")]  # places in `tickets`
    by_batch: Annotated[Table[int], Rows("link")]
    batch_starts: Annotated[Table[int], Rows("body")]  # of each batch's tickets there
