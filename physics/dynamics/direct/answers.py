"""From the equations' impulses back to the bodies and the solver's blocks."""

from physics.core.bodies import STILL, added, is_awake
from physics.core.events import Exchange, SolvedTogether
from physics.core.records.arrays import Arrays
from physics.core.records.direct import Tie, Workspace
from physics.core.records.solver import ContactBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO, cross, dot
from physics.dynamics.sides import struck
from physics.native import kernel, lane_of


@kernel
def _keep_contact(room: Workspace, tie: Tie, contact: ContactBlock) -> None:
    for i in range(tie.points):
        contact.points[i].impulse = room.equations[tie.first + i].impulse
    friction, couple = ZERO, ZERO
    for i in range(tie.first + tie.points, tie.end):
        row = room.equations[i]
        friction += row.on_b.linear * row.impulse
        couple += (row.on_b.angular - cross(contact.centre_b, row.on_b.linear)) * row.impulse
    if tie.end > tie.first + tie.points:
        contact.friction, contact.twist = friction, dot(couple, contact.normal)
        contact.rolling = couple - contact.normal * contact.twist if contact.rolling_arm > 0.0 else ZERO


@kernel
def _apply(w: Arrays, room: Workspace, tie: Tie) -> None:
    on_a = on_b = STILL
    earlier = ZERO
    for i in range(tie.first, tie.end):
        row = room.equations[i]
        on_a, on_b = added(on_a, row.on_a, row.impulse - row.start), added(on_b, row.on_b, row.impulse - row.start)
        earlier += row.on_b.linear * row.start
    a, b = w.motions[tie.a], w.motions[tie.b]
    new_a = struck(a, w.mobilities[tie.a], on_a.linear, on_a.angular)
    new_b = struck(b, w.mobilities[tie.b], on_b.linear, on_b.angular)
    torque, motion = on_b.angular - cross(tie.arm, on_b.linear), Exchange(a, b, new_a, new_b)
    shown = dot(on_b.linear, on_b.linear) + dot(torque, torque) > 0.0
    record(w, SolvedTogether(tie.a, tie.b, shown, tie.of_joint, tie.arm, earlier, torque, on_b.linear, motion))
    if is_awake(w, tie.a):
        w.motions[tie.a] = new_a
    if is_awake(w, tie.b):
        w.motions[tie.b] = new_b


@kernel
def hand_back(w: Arrays, room: Workspace) -> None:
    """Give the bodies the difference between the impulses found and those that they had, and the blocks the totals."""
    for at in range(room.tie_count):
        tie = room.ties[at]
        _apply(w, room, tie)
        if tie.of_joint:
            rows = lane_of(w.solver.joint_blocks[tie.block], tie.lane).rows.each
            for i in range(tie.first, tie.end):
                rows[i - tie.first].real.impulse = room.equations[i].impulse * room.equations[i].lever
        else:
            _keep_contact(room, tie, lane_of(w.solver.contact_blocks[tie.block], tie.lane))


@kernel
def keep_pushes(w: Arrays, room: Workspace, share: float) -> None:
    """A rod that is being reeled in needs to know its own."""
    for at in range(room.tie_count):
        tie = room.ties[at]
        for i in range(tie.first, tie.end if tie.of_joint else tie.first):
            aim = lane_of(w.solver.joint_blocks[tie.block], tie.lane).rows.each[i - tie.first].split
            aim.impulse = room.equations[i].impulse * room.equations[i].lever * share
