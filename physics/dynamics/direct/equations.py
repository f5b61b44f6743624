"""From the solver's blocks to one flat list of equations, and back."""

import math

from physics.core.bodies import STILL, is_awake
from physics.core.events import Exchange, SolvedTogether
from physics.core.records.arrays import Arrays
from physics.core.records.direct import FREEDOMS, Equation, Tie, Workspace
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, JointBlock
from physics.core.tracing import record
from physics.core.vectors import ZERO, Mat3, Vec3, cross, dot, into, perpendicular, product, times
from physics.dynamics.joints.blocks import added
from physics.dynamics.joints.rows import UNLIMITED
from physics.dynamics.sides import struck
from physics.native import Table, inlined, kernel, lane_of


@kernel
def _weigh_unknowns(w: Arrays, room: Workspace) -> None:
    origin, mass, first_moment, second_moment = w.bodies[room.unknowns[0].body].position, 0.0, ZERO, 0.0
    inertia = 0.0
    for place in range(room.unknown_count):
        unknown = room.unknowns[place]
        body = w.bodies[unknown.body]
        axes, inverse = product(body.axes, body.principal), body.inverse_inertia / (1.0 + body.extra_inertia)
        unknown.linear = math.sqrt(w.mobilities[unknown.body].linear)
        unknown.angular = Mat3(
            axes.x * math.sqrt(inverse.x), axes.y * math.sqrt(inverse.y), axes.z * math.sqrt(inverse.z)
        )
        arm, inertia = body.position - origin, inertia + body.inertia.z
        mass, first_moment = mass + body.mass, first_moment + arm * body.mass
        second_moment += body.mass * dot(arm, arm)
    inertia += max(second_moment - dot(first_moment, first_moment) / mass, 0.0)
    room.mass, room.reach = mass, math.sqrt(inertia / mass) if inertia > 0.0 else 1.0


@inlined
def _scale(w: Arrays, room: Workspace, row: Equation, at: int, index: int, place: int, on: Motion) -> float:
    """Write one side of the Jacobian for u. Returns that side's share of the inverse effective mass."""
    unknown, moves = room.unknowns[place], 1.0 if is_awake(w, index) else 0.0
    linear, angular = on.linear * (unknown.linear * moves), into(unknown.angular, on.angular) * moves
    row.scaled[at], row.scaled[at + 1], row.scaled[at + 2] = linear
    row.scaled[at + 3], row.scaled[at + 4], row.scaled[at + 5] = angular
    return dot(linear, linear) + dot(angular, angular)


@kernel
def _add(w: Arrays, room: Workspace, tie: Tie, on_a: Motion, on_b: Motion, lever: float, impulse: float) -> Equation:
    """A row that may only push, until the caller says otherwise. Its target is still to be put in `shortfall`."""
    row = room.equations[room.equation_count]
    room.equation_count = tie.end = room.equation_count + 1
    row.on_a, row.on_b, row.lever = added(STILL, on_a, lever), added(STILL, on_b, lever), lever
    row.at_a, row.at_b = FREEDOMS * room.unknowns[tie.unknown_a].rank, FREEDOMS * room.unknowns[tie.unknown_b].rank
    row.inverse_mass = _scale(w, room, row, 0, tie.a, tie.unknown_a, row.on_a)
    row.inverse_mass += _scale(w, room, row, FREEDOMS, tie.b, tie.unknown_b, row.on_b)
    row.size, row.shortfall, row.least, row.most = 1, 0.0, 0.0, UNLIMITED
    row.start, row.softness, row.coefficient = impulse / lever, 0.0, 0.0
    return row


@kernel
def _add_joint(w: Arrays, room: Workspace, tie: Tie, block: JointBlock, split: bool) -> None:
    tie.points, joint = 0, lane_of(block, tie.lane)
    tie.arm = times(w.bodies[tie.b].axes, w.joints[joint.sides.slot].anchor_b)
    for i in range(block.rows.count):
        given, lever = joint.rows.each[i], room.reach if block.rows.each[i].turning else 1.0
        aim = given.split if split else given.real
        row = _add(w, room, tie, given.on_a, given.on_b, lever, aim.impulse)
        row.shortfall, row.least, row.most = aim.target * lever, aim.least / lever, aim.most / lever
        row.softness = given.softness * lever * lever


@inlined
def _add_turning(w: Arrays, room: Workspace, tie: Tie, axis: Vec3, lever: float, torque: float) -> None:
    _add(w, room, tie, Motion(ZERO, -axis), Motion(ZERO, axis), lever, torque)


@kernel
def _share_limit(room: Workspace, first: int, coefficient: float) -> None:
    """The rows from this one on are one vector of friction."""
    head = room.equations[first]
    head.size, head.coefficient = room.equation_count - first, coefficient
    for at in range(first, room.equation_count):
        head.inverse_mass = max(head.inverse_mass, room.equations[at].inverse_mass)


@kernel
def _add_friction(w: Arrays, room: Workspace, tie: Tie, contact: ContactBlock) -> None:
    normal, first = contact.normal, room.equation_count
    tangents = perpendicular(normal), cross(normal, perpendicular(normal))
    if contact.coefficient > 0.0:
        for tangent in tangents:
            on_a = Motion(-tangent, cross(tangent, contact.centre_a))
            on_b = Motion(tangent, cross(contact.centre_b, tangent))
            row = _add(w, room, tie, on_a, on_b, 1.0, dot(contact.friction, tangent))
            row.shortfall = dot(contact.slip_target, tangent)
        if contact.twist_arm > 0.0:
            _add_turning(w, room, tie, normal, contact.twist_arm, contact.twist)
        _share_limit(room, first, contact.coefficient)
    if contact.rolling_arm > 0.0:
        for tangent in tangents:
            _add_turning(w, room, tie, tangent, room.reach, dot(contact.rolling, tangent))
        _share_limit(room, room.equation_count - 2, contact.rolling_arm / room.reach)
        if contact.twist_arm == 0.0:
            _add_turning(w, room, tie, normal, room.reach, contact.twist)
            _share_limit(room, room.equation_count - 1, contact.rolling_arm / room.reach)


@kernel
def _add_contact(w: Arrays, room: Workspace, tie: Tie, contact: ContactBlock, split: bool) -> None:
    tie.points, tie.arm = int(contact.used), contact.centre_b
    for i in range(tie.points):
        point = contact.points[i]
        on_a, on_b = Motion(-contact.normal, -point.lever_a), Motion(contact.normal, point.lever_b)
        _add(w, room, tie, on_a, on_b, 1.0, point.push if split else point.impulse).shortfall = point.target
    if not split:
        _add_friction(w, room, tie, contact)


@kernel
def list_equations(w: Arrays, room: Workspace, split: bool) -> None:
    """With `split`, they are about the split impulse's displacements, and not about velocities."""
    table, room.equation_count = w.pushes if split else w.motions, 0
    _weigh_unknowns(w, room)
    for at in range(room.tie_count):
        tie = room.ties[at]
        tie.first = tie.end = room.equation_count
        if tie.of_joint:
            _add_joint(w, room, tie, w.solver.joint_blocks[tie.block], split)
        else:
            _add_contact(w, room, tie, lane_of(w.solver.contact_blocks[tie.block], tie.lane), split)
        a, b = table[tie.a], table[tie.b]
        for i in range(tie.first, tie.end):
            row = room.equations[i]
            row.shortfall -= dot(row.on_a.linear, a.linear) + dot(row.on_a.angular, a.angular)
            row.shortfall -= dot(row.on_b.linear, b.linear) + dot(row.on_b.angular, b.angular)


@kernel
def _keep_contact(room: Workspace, tie: Tie, contact: ContactBlock, split: bool) -> None:
    for i in range(tie.points):
        if split:
            contact.points[i].push = room.equations[tie.first + i].impulse
        else:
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
def _keep_joint(room: Workspace, tie: Tie, joint: JointBlock, split: bool) -> None:
    for i in range(tie.end - tie.first):
        row = room.equations[tie.first + i]
        aim = joint.rows.each[i].split if split else joint.rows.each[i].real
        aim.impulse = row.impulse * row.lever


@kernel
def _apply(w: Arrays, room: Workspace, tie: Tie, table: Table[Motion], purpose: int) -> None:
    on_a = on_b = STILL
    for i in range(tie.first, tie.end):
        row = room.equations[i]
        on_a, on_b = added(on_a, row.on_a, row.impulse - row.start), added(on_b, row.on_b, row.impulse - row.start)
    a, b = table[tie.a], table[tie.b]
    new_a = struck(a, w.mobilities[tie.a], on_a.linear, on_a.angular)
    new_b = struck(b, w.mobilities[tie.b], on_b.linear, on_b.angular)
    torque, motion = on_b.angular - cross(tie.arm, on_b.linear), Exchange(a, b, new_a, new_b)
    shown = dot(on_b.linear, on_b.linear) + dot(torque, torque) > 0.0
    if purpose >= 0:
        record(w, SolvedTogether(tie.a, tie.b, shown, purpose, tie.of_joint, tie.arm, torque, on_b.linear, motion))
    if is_awake(w, tie.a):
        table[tie.a] = new_a
    if is_awake(w, tie.b):
        table[tie.b] = new_b


@kernel
def hand_back(w: Arrays, room: Workspace, split: bool, purpose: int) -> None:
    """Give the bodies the difference between the impulses found and those that they had, and the blocks the totals."""
    for at in range(room.tie_count):
        tie = room.ties[at]
        _apply(w, room, tie, w.pushes if split else w.motions, -1 if split else purpose)
        if tie.of_joint:
            _keep_joint(room, tie, lane_of(w.solver.joint_blocks[tie.block], tie.lane), split)
        else:
            _keep_contact(room, tie, lane_of(w.solver.contact_blocks[tie.block], tie.lane), split)
