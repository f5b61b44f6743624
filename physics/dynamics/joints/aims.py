"""What a joint's rows ask for before the drift."""

import math

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Law
from physics.core.records.solver import JointBlock, JointRows, Row
from physics.core.tuning import FOLLOWED_TURN, TRUE_TWIST
from physics.core.vectors import axes_of, clamp, dot, product
from physics.dynamics.joints.blocks import aim_motor, bending_of, is_rigid, measure, rate_of
from physics.dynamics.joints.rows import Pose
from physics.native import Wide, WideInt, inlined, kernel, scratch, spread, where


@inlined
def _pose_ahead(w: Arrays, index: WideInt) -> Pose:
    body = w.bodies[index]
    return Pose(body.position + w.motions[index].linear * w.clock.h, product(axes_of(body.turn), body.axes))


@inlined
def _aim(w: Arrays, row: Row, unchanged: Wide) -> None:
    """`unchanged` is the speed that leaves its error as it is. A stop may use up its room."""
    if row.law == Law.STOP:
        row.real.target = unchanged - max(row.error, 0.0) / w.clock.h
    else:
        row.real.target = where(is_rigid(row), unchanged, row.real.target)


@kernel
def aim_joints(w: Arrays, block: JointBlock) -> None:
    """Ask for the speed that leaves each row's error as it is at the *end* of the drift, which moves along arcs.

    Asking for J·v = 0 now would send the anchors off along a tangent, and dragging them back is what drains a
    game engine's pendulum.
    """
    sides, rows, ahead = block.sides, block.rows, scratch(JointRows)
    measure(w, block, _pose_ahead(w, sides.a), _pose_ahead(w, sides.b), ahead, True)
    a, b, per_second = w.motions[sides.a], w.motions[sides.b], 1.0 / w.clock.h
    spin = math.sqrt(max(dot(a.angular, a.angular), dot(b.angular, b.angular)))
    trust = clamp(2.0 - spin * (w.clock.h / FOLLOWED_TURN), 0.0, 1.0)
    for i in range(rows.count):
        row = rows.each[i]
        unchanged = (rate_of(row, a, b) - (ahead.each[i].error - row.error) * per_second) * trust
        _aim(w, row, where(block.twist < TRUE_TWIST, unchanged, 0.0) if row.turning else unchanged)
    rows.each[0].real.target += block.payout
    aim_motor(rows)


@kernel
def aim_joints_straight(w: Arrays, block: JointBlock) -> None:
    for i in range(block.rows.count):
        _aim(w, block.rows.each[i], spread(0.0))
    block.rows.each[0].real.target += block.payout
    aim_motor(block.rows)


@kernel
def bending_of_joints(block: JointBlock) -> Wide:
    """The work that looking ahead has made them do."""
    work = spread(0.0)
    for i in range(block.rows.count):
        work += bending_of(block, i)
    return 0.5 * work
