"""Rigid joints that form no loop are solved exactly, in a time proportional to their number.

From the tips inwards, each joint is eliminated: its inner body becomes as hard to move as it is with the outer ones
hanging on it. From the root outwards, each joint's impulse then follows from those nearer the root. This is
Gaussian elimination in an order that fills in nothing (Baraff, 1996).
"""

from physics.core.bodies import STILL, added, inner, is_awake
from physics.core.events import Purpose, SolvedDirectly
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.motion import Mobility, Motion
from physics.core.records.solver import JointBlock
from physics.core.records.trees import JointedMobility, Limb
from physics.core.tracing import record
from physics.core.tuning import FAST_BEND, LOST_PIVOT, TREE_JOINTS
from physics.core.vectors import IDENTITY, ZERO, Mat3, Vec3, into, outer, times
from physics.dynamics.joints.blocks import rate_of, response
from physics.dynamics.joints.impulses import apply_joints
from physics.dynamics.joints.reports import solved_in_tree
from physics.native import LANES, any_lane, inlined, kernel, lane_of, rarely, spread, where


@kernel
def _count_joints(w: Arrays, batch: Batch) -> int:
    """Each has a *seat*: its block's number times `LANES`, plus its lane."""
    count, nodes = 0, w.trees.nodes
    for i in range(batch.first_body, batch.end_body):
        node = nodes[w.islands.members[i]]
        node.joints, node.sum_of_seats, node.burdened = 0, 0, False
    for seat in range(batch.first_joint * LANES, batch.end_joint * LANES):
        sides = lane_of(w.solver.joint_blocks[seat // LANES], seat % LANES).sides
        count += sides.slot > 0
        for index in (sides.a, sides.b):
            if is_awake(w, index):
                nodes[index].joints, nodes[index].sum_of_seats = (
                    nodes[index].joints + 1,
                    nodes[index].sum_of_seats + seat,
                )
    return count


@kernel
def order_tree(w: Arrays, batch: Batch, first: int) -> None:
    """Pluck bodies that have one joint left. If a loop remains, even through the ground, the island has no limbs."""
    batch.first_limb = batch.end_limb = end = first
    if (batch.end_joint - batch.first_joint) * LANES < TREE_JOINTS:
        return
    count, nodes = _count_joints(w, batch), w.trees.nodes
    for i in range(batch.first_body, batch.end_body):
        leaf = w.islands.members[i]
        while leaf > 0 and nodes[leaf].joints == 1:
            seat, limb = nodes[leaf].sum_of_seats, w.trees.limbs[end]
            sides = lane_of(w.solver.joint_blocks[seat // LANES], seat % LANES).sides
            trunk = sides.a + sides.b - leaf
            limb.block, limb.lane, limb.leaf, limb.leaf_is_b = seat // LANES, seat % LANES, leaf, leaf == sides.b
            nodes[leaf].joints, end = 0, end + 1
            leaf = limb.trunk = trunk if is_awake(w, trunk) else 0
            limb.forks = leaf > 0 and nodes[leaf].burdened
            if leaf > 0:
                nodes[leaf].burdened = True
                nodes[leaf].joints, nodes[leaf].sum_of_seats = nodes[leaf].joints - 1, nodes[leaf].sum_of_seats - seat
    if end - first == count >= TREE_JOINTS:
        batch.end_limb = end


@kernel
def suits_tree(w: Arrays, batch: Batch) -> bool:
    """A motor, a limit or a rope is not linear, and springs need few passes.

    A few passes also do for a hurried island, until it bends across its hinges. They would leave it limp that way.
    """
    if batch.end_limb == batch.first_limb:
        return False
    needed = batch.exact
    for at in range(batch.first_joint, batch.end_joint):
        block = w.solver.joint_blocks[at]
        needed |= any_lane(block.twist > FAST_BEND)
        for i in range(block.rows.held, block.rows.count):
            if block.rows.each[i].law != Law.SPRING or any_lane(block.rows.each[i].stiffness > 0.0):
                return False
    return needed


@inlined
def _alone(mobility: Mobility) -> JointedMobility:
    return JointedMobility(IDENTITY * mobility.linear, IDENTITY * 0.0, mobility.angular)


@inlined
def _response(mobility: JointedMobility, push: Motion) -> Motion:
    linear = times(mobility.linear, push.linear) + times(mobility.mixed, push.angular)
    return Motion(linear, into(mobility.mixed, push.linear) + times(mobility.angular, push.angular))


@inlined
def _mirrored(m: Mat3) -> Mat3:
    """A symmetric matrix from one of its triangles, so that the other need not be worked out."""
    return Mat3(m.x, Vec3(m.x.y, m.y.y, m.y.z), Vec3(m.x.z, m.y.z, m.z.z))


@inlined
def _burdened(mobility: JointedMobility, moved: Motion, mass: float) -> JointedMobility:
    """W − u·m·uᵀ, where u is how a row's impulse moves the body."""
    linear, angular = moved.linear * -mass, moved.angular * -mass
    return JointedMobility(
        _mirrored(mobility.linear + outer(linear, moved.linear)),
        mobility.mixed + outer(linear, moved.angular),
        _mirrored(mobility.angular + outer(angular, moved.angular)),
    )


@inlined
def _turning_response(mobility: JointedMobility, moment: Vec3) -> Motion:
    return Motion(times(mobility.mixed, moment), times(mobility.angular, moment))


@kernel
def _couple(w: Arrays, limb: Limb) -> None:
    """K = J·W·Jᵀ, where W is each side's mobility so far."""
    block, pivots = w.solver.joint_blocks[limb.block], limb.pivots
    leaf, trunk = w.trees.nodes[limb.leaf], w.trees.nodes[limb.trunk]
    own = w.mobilities[limb.trunk]
    for i in range(block.rows.count):
        row, pivot = lane_of(block, limb.lane).rows.each[i], pivots[i]
        on_leaf, on_trunk = (row.on_b, row.on_a) if limb.leaf_is_b else (row.on_a, row.on_b)
        pivot.on_leaf, pivot.on_trunk = on_leaf, on_trunk
        if block.rows.each[i].turning:
            moves_leaf = _turning_response(leaf.mobility, on_leaf.angular)
        else:
            moves_leaf = _response(leaf.mobility, on_leaf)
        moves_trunk = _response(trunk.mobility, on_trunk) if limb.forks else response(own, on_trunk)
        for j in range(i + 1):
            pivot.shares[j] = inner(pivots[j].on_leaf, moves_leaf) + inner(pivots[j].on_trunk, moves_trunk)
        pivot.shares[i] += row.softness
        pivot.moves_trunk, pivot.mass = moves_trunk, LOST_PIVOT * pivot.shares[i]


@kernel
def _eliminate(w: Arrays, limb: Limb) -> None:
    """Factor K as L·D·Lᵀ, and hang the leaf on the trunk."""
    _couple(w, limb)
    count, pivots = w.solver.joint_blocks[limb.block].rows.count, limb.pivots
    for k in range(count):
        pivot = pivots[k]
        pivot.mass = mass = 1.0 / pivot.shares[k] if pivot.shares[k] > pivot.mass else 0.0
        for i in range(count - 1, k, -1):
            later, share = pivots[i], pivots[i].shares[k] * mass
            for j in range(k + 1, i + 1):
                later.shares[j] -= share * pivots[j].shares[k]
            later.shares[k], later.moves_trunk = share, added(later.moves_trunk, pivot.moves_trunk, -share)
    if limb.trunk > 0:
        mobility = w.trees.nodes[limb.trunk].mobility if limb.forks else _alone(w.mobilities[limb.trunk])
        for k in range(count):
            mobility = _burdened(mobility, pivots[k].moves_trunk, pivots[k].mass)
        w.trees.nodes[limb.trunk].mobility = mobility


@kernel
def _factor(w: Arrays, batch: Batch) -> None:
    for at in range(batch.first_limb, batch.end_limb):
        limb = w.trees.limbs[at]
        if not w.trees.nodes[limb.leaf].burdened:
            w.trees.nodes[limb.leaf].mobility = _alone(w.mobilities[limb.leaf])
        _eliminate(w, limb)
    batch.factored = True


@kernel
def _go_inwards(w: Arrays, batch: Batch) -> None:
    """Find how each trunk would move if its joint, and those beyond it, were all that there is."""
    for at in range(batch.first_limb, batch.end_limb):
        limb = w.trees.limbs[at]
        block, pivots, node = w.solver.joint_blocks[limb.block], limb.pivots, w.trees.nodes[limb.leaf]
        leaf = node.change if node.burdened else STILL
        moved = trunk = w.trees.nodes[limb.trunk].change if limb.forks else STILL
        for i in range(block.rows.count):
            pivot = pivots[i]
            shortfall = lane_of(block, limb.lane).rows.each[i].change - inner(pivot.on_leaf, leaf)
            if rarely(limb.forks):
                shortfall -= inner(pivot.on_trunk, trunk)
            for j in range(i):
                shortfall -= pivot.shares[j] * pivots[j].shortfall
            pivot.shortfall, moved = shortfall, added(moved, pivot.moves_trunk, shortfall * pivot.mass)
        if limb.trunk > 0:
            w.trees.nodes[limb.trunk].change = moved


@kernel
def _go_outwards(w: Arrays, batch: Batch) -> None:
    """Find each Δλ, given the impulses that the later limbs have put on its trunk."""
    for at in range(batch.first_limb, batch.end_limb):
        if w.trees.limbs[at].trunk > 0:
            w.trees.nodes[w.trees.limbs[at].trunk].change = STILL
    for at in range(batch.end_limb - 1, batch.first_limb - 1, -1):
        limb = w.trees.limbs[at]
        block, pivots, trunk = w.solver.joint_blocks[limb.block], limb.pivots, w.trees.nodes[limb.trunk]
        rows, on_leaf, given = lane_of(block, limb.lane).rows.each, STILL, trunk.change
        for i in range(block.rows.count - 1, -1, -1):
            pivot = pivots[i]
            change = (pivot.shortfall - inner(pivot.moves_trunk, given)) * pivot.mass
            for j in range(block.rows.count - 1, i, -1):
                change -= pivots[j].shares[i] * rows[j].change
            rows[i].change, on_leaf = change, added(on_leaf, pivot.on_leaf, change)
        for i in range(block.rows.count if limb.forks else 0):
            trunk.change = added(trunk.change, pivots[i].on_trunk, rows[i].change)
        w.trees.nodes[limb.leaf].change = on_leaf


@inlined
def _find_shortfalls(w: Arrays, block: JointBlock) -> None:
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    for i in range(block.rows.count):
        row = block.rows.each[i]
        shortfall = row.real.target - rate_of(row, a, b) - row.softness * row.real.impulse
        row.change = where(block.sides.slot > 0, shortfall, 0.0)


@kernel
def _give_impulses(w: Arrays, block: JointBlock) -> None:
    on_a = on_b = spread(Motion(ZERO, ZERO))
    for i in range(block.rows.count):
        row = block.rows.each[i]
        row.real.impulse += row.change
        on_a, on_b = added(on_a, row.on_a, row.change), added(on_b, row.on_b, row.change)
    record(w, solved_in_tree(w, block, on_a, on_b))
    apply_joints(block, w.motions, w.motions[block.sides.a], w.motions[block.sides.b], on_a, on_b)


@kernel
def _reported(w: Arrays, batch: Batch) -> SolvedDirectly:
    rows = 0
    for at in range(batch.first_limb, batch.end_limb):
        rows += w.solver.joint_blocks[w.trees.limbs[at].block].rows.count
    return SolvedDirectly(Purpose.TREE.value, batch.end_body - batch.first_body, rows, 1, 0.0, batch.tolerance, True)


@kernel
def solve_tree(w: Arrays, batch: Batch) -> None:
    """Afterwards every joint has the speeds that it asks for, until a contact upsets them."""
    if not batch.factored:
        _factor(w, batch)
    for at in range(batch.first_joint, batch.end_joint):
        _find_shortfalls(w, w.solver.joint_blocks[at])
    _go_inwards(w, batch)
    _go_outwards(w, batch)
    record(w, _reported(w, batch))
    for at in range(batch.first_joint, batch.end_joint):
        _give_impulses(w, w.solver.joint_blocks[at])
