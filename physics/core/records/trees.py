"""An island's joints as a tree, in the order in which they are eliminated: see `dynamics.joints.trees`."""

from typing import Annotated, NamedTuple

from physics.core.records.motion import Motion
from physics.core.records.tables import Rows
from physics.core.vectors import Mat3
from physics.native import Inline, Table, struct

MOST_HELD = 6  # rows of one joint, when none is a motor or a limit


class JointedMobility(NamedTuple):
    """How an impulse and its moment change a body's motion, when other bodies hang on it. It is symmetric."""

    linear: Mat3
    mixed: Mat3  # velocity for each unit of moment
    angular: Mat3


@struct
class Node:
    """A body of a tree."""

    change: Motion  # on the way in, of its motion; on the way out, the impulse that it has been given
    mobility: JointedMobility
    joints: int  # how many of them are not yet in order
    burdened: bool  # some are
    sum_of_seats: int  # of the others, which is the seat of the last one


@struct
class Pivot:
    """A row, with those before it held."""

    on_leaf: Motion  # its Jacobian
    on_trunk: Motion
    moves_trunk: Motion  # for each unit of λ
    mass: float
    shortfall: float
    shares: Annotated[Table[float], Inline(MOST_HELD)]  # its row of L


@struct
class Limb:
    """A joint, once every other one of its *leaf* body has been eliminated. Its other side is the *trunk*."""

    block: int
    lane: int
    leaf: int
    trunk: int  # 0 if impulses don't move it
    leaf_is_b: bool
    forks: bool  # an earlier limb hangs on the same trunk
    pivots: Annotated[Table[Pivot], Inline(MOST_HELD)]


@struct
class Trees:
    nodes: Annotated[Table[Node], Rows("body")]
    limbs: Annotated[Table[Limb], Rows("joint")]
