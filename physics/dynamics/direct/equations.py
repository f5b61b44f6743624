"""From the solver's blocks to one flat list of equations."""

import math

from physics.core.bodies import STILL, added, inner, is_awake
from physics.core.records.arrays import Arrays
from physics.core.records.direct import TRIPLES, Equation, Tie, Workspace
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, JointBlock
from physics.core.vectors import ZERO, Mat3, Vec3, cross, dot, into, length, perpendicular, product, times
from physics.dynamics.joints.rows import UNLIMITED
from physics.native import inlined, kernel, lane_of


@kernel
def _longest_arm(w: Arrays, room: Workspace, place: int) -> float:
    index, at = room.unknowns[place].body, room.unknowns[place].first_tie
    longest = w.bodies[index].radius
    while at >= 0:
        tie = room.ties[at]
        if tie.of_joint:
            joint = w.joints[lane_of(w.solver.joint_blocks[tie.block], tie.lane).sides.slot]
            longest = max(longest, length(joint.anchor_a if joint.a == index else joint.anchor_b))
        at = tie.next_a if tie.unknown_a == place else tie.next_b
    return longest


@kernel
def _weigh_unknowns(w: Arrays, room: Workspace, steadying: float) -> None:
    """Each body's moments of inertia gain `steadying` for each metre of its longest arm."""
    origin, mass, first_moment, second_moment = w.bodies[room.unknowns[0].body].position, 0.0, ZERO, 0.0
    inertia = 0.0
    for place in range(room.unknown_count):
        unknown = room.unknowns[place]
        body = w.bodies[unknown.body]
        axes, inverse = product(body.axes, body.principal), body.inverse_inertia / (1.0 + body.extra_inertia)
        if steadying > 0.0:
            extra = inverse * (steadying * _longest_arm(w, room, place))
            inverse = Vec3(inverse.x / (1.0 + extra.x), inverse.y / (1.0 + extra.y), inverse.z / (1.0 + extra.z))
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
def _scale(w: Arrays, room: Workspace, index: int, place: int, on: Motion) -> Motion:
    """One side of the Jacobian for u."""
    unknown, moves = room.unknowns[place], 1.0 if is_awake(w, index) else 0.0
    return Motion(on.linear * (unknown.linear * moves), into(unknown.angular, on.angular) * moves)


@kernel
def _add(w: Arrays, room: Workspace, tie: Tie, on_a: Motion, on_b: Motion, lever: float, impulse: float) -> Equation:
    """A row that may only push, until the caller says otherwise. Its target is still to be put in `shortfall`."""
    row = room.equations[room.equation_count]
    room.equation_count = tie.end = room.equation_count + 1
    row.on_a, row.on_b, row.lever = added(STILL, on_a, lever), added(STILL, on_b, lever), lever
    row.at_a, row.at_b = TRIPLES * room.unknowns[tie.unknown_a].rank, TRIPLES * room.unknowns[tie.unknown_b].rank
    row.scaled_a = a = _scale(w, room, tie.a, tie.unknown_a, row.on_a)
    row.scaled_b = b = _scale(w, room, tie.b, tie.unknown_b, row.on_b)
    row.inverse_mass = inner(a, a) + inner(b, b)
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
        row = _add(w, room, tie, given.on_a, given.on_b, lever, 0.0 if split else aim.impulse)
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
        _add(w, room, tie, on_a, on_b, 1.0, 0.0 if split else point.impulse).shortfall = point.target
    if not split:
        _add_friction(w, room, tie, contact)


@kernel
def list_equations(w: Arrays, room: Workspace, split: bool, steadying: float) -> None:
    """With `split`, they are about the split impulse's displacements from nothing, and not about velocities."""
    room.equation_count = 0
    _weigh_unknowns(w, room, steadying)
    for at in range(room.tie_count):
        tie = room.ties[at]
        tie.first = tie.end = room.equation_count
        if tie.of_joint:
            _add_joint(w, room, tie, w.solver.joint_blocks[tie.block], split)
        else:
            _add_contact(w, room, tie, lane_of(w.solver.contact_blocks[tie.block], tie.lane), split)
        a, b = w.motions[tie.a], w.motions[tie.b]
        for i in range(tie.first, tie.first if split else tie.end):
            row = room.equations[i]
            row.shortfall -= inner(row.on_a, a) + inner(row.on_b, b)
