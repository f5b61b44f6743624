"""Rigid joints that form no loop are solved exactly, in a time proportional to their number.

From the tips inwards, each joint is eliminated: its inner body becomes as hard to move as it is with the outer ones
hanging on it. From the root outwards, each joint's impulse then follows from those nearer the root. This is
Gaussian elimination in an order that fills in nothing (Baraff, 1996).
"""

from physics.core.bodies import STILL, added, is_awake
from physics.core.events import Purpose, SolvedDirectly
from physics.core.records.arrays import Arrays
from physics.core.records.islands import Batch
from physics.core.records.joints import Law
from physics.core.records.motion import Mobility, Motion
from physics.core.records.solver import JointBlock
from physics.core.records.trees import JointedMobility, Limb
from physics.core.tracing import record
from physics.core.tuning import FAST_BEND, LOST_PIVOT, TREE_JOINTS
from physics.core.vectors import IDENTITY, ZERO, dot, into, outer, times
from physics.dynamics.joints.blocks import rate_of
from physics.dynamics.joints.impulses import apply_joints
from physics.dynamics.joints.reports import solved_in_tree
from physics.native import LANES, any_lane, inlined, kernel, lane_of, spread, where


@kernel
def _count_joints(w: Arrays, batch: Batch) -> int:
    """Each has a *seat*: its block's number times `LANES`, plus its lane."""
    count, nodes = 0, w.trees.nodes
    for i in range(batch.first_body, batch.end_body):
        nodes[w.islands.members[i]].joints = nodes[w.islands.members[i]].sum_of_seats = 0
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
            if leaf > 0:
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
def _burdened(mobility: JointedMobility, moved: Motion, mass: float) -> JointedMobility:
    """W − u·m·uᵀ, where u is how a row's impulse moves the body."""
    linear, angular = moved.linear * -mass, moved.angular * -mass
    return JointedMobility(
        mobility.linear + outer(linear, moved.linear),
        mobility.mixed + outer(linear, moved.angular),
        mobility.angular + outer(angular, moved.angular),
    )


@inlined
def _rate(jacobian: Motion, motion: Motion) -> float:
    return dot(jacobian.linear, motion.linear) + dot(jacobian.angular, motion.angular)


@kernel
def _eliminate(w: Arrays, limb: Limb) -> None:
    """Factor K = J·W·Jᵀ as L·D·Lᵀ, where W is each side's mobility so far. The world's node is always blank."""
    block, pivots = w.solver.joint_blocks[limb.block], limb.pivots
    leaf, trunk, count = w.trees.nodes[limb.leaf], w.trees.nodes[limb.trunk], block.rows.count
    for i in range(count):
        row, pivot = lane_of(block, limb.lane).rows.each[i], pivots[i]
        pivot.on_leaf, pivot.on_trunk = (row.on_b, row.on_a) if limb.leaf_is_b else (row.on_a, row.on_b)
        moves_leaf, moves_trunk = _response(leaf.mobility, pivot.on_leaf), _response(trunk.mobility, pivot.on_trunk)
        for j in range(i + 1):
            pivot.shares[j] = _rate(pivots[j].on_leaf, moves_leaf) + _rate(pivots[j].on_trunk, moves_trunk)
        pivot.shares[i] += row.softness
        pivot.moves_trunk, pivot.mass = moves_trunk, LOST_PIVOT * pivot.shares[i]
    for k in range(count):
        pivot = pivots[k]
        pivot.mass = mass = 1.0 / pivot.shares[k] if pivot.shares[k] > pivot.mass else 0.0
        for i in range(count - 1, k, -1):
            later, share = pivots[i], pivots[i].shares[k] * mass
            for j in range(k + 1, i + 1):
                later.shares[j] -= share * pivots[j].shares[k]
            later.shares[k], later.moves_trunk = share, added(later.moves_trunk, pivot.moves_trunk, -share)
        if limb.trunk > 0:
            trunk.mobility = _burdened(trunk.mobility, pivot.moves_trunk, mass)


@kernel
def _factor(w: Arrays, batch: Batch) -> None:
    for at in range(batch.first_limb, batch.end_limb):
        limb = w.trees.limbs[at]
        sides = lane_of(w.solver.joint_blocks[limb.block], limb.lane).sides
        w.trees.nodes[limb.leaf].mobility = _alone(sides.mobility_b if limb.leaf_is_b else sides.mobility_a)
        if limb.trunk > 0 and (at + 1 == batch.end_limb or w.trees.limbs[at + 1].leaf != limb.trunk):
            w.trees.nodes[limb.trunk].mobility = _alone(sides.mobility_a if limb.leaf_is_b else sides.mobility_b)
    for at in range(batch.first_limb, batch.end_limb):
        _eliminate(w, w.trees.limbs[at])
    batch.factored = True


@inlined
def _clear_changes(w: Arrays, batch: Batch) -> None:
    for at in range(batch.first_limb, batch.end_limb):
        limb = w.trees.limbs[at]
        w.trees.nodes[limb.leaf].change = STILL
        if limb.trunk > 0:
            w.trees.nodes[limb.trunk].change = STILL


@kernel
def _go_inwards(w: Arrays, batch: Batch) -> None:
    """Find how each trunk would move if its joint, and those beyond it, were all that there is."""
    _clear_changes(w, batch)
    for at in range(batch.first_limb, batch.end_limb):
        limb = w.trees.limbs[at]
        block, pivots = w.solver.joint_blocks[limb.block], limb.pivots
        leaf, trunk = w.trees.nodes[limb.leaf].change, w.trees.nodes[limb.trunk].change
        moved = trunk
        for i in range(block.rows.count):
            pivot, shortfall = pivots[i], lane_of(block, limb.lane).rows.each[i].change
            shortfall -= _rate(pivot.on_leaf, leaf) + _rate(pivot.on_trunk, trunk)
            for j in range(i):
                shortfall -= pivot.shares[j] * pivots[j].shortfall
            pivot.shortfall, moved = shortfall, added(moved, pivot.moves_trunk, shortfall * pivot.mass)
        if limb.trunk > 0:
            w.trees.nodes[limb.trunk].change = moved


@kernel
def _go_outwards(w: Arrays, batch: Batch) -> None:
    """Find each Δλ, given the impulses that the later limbs have put on its trunk."""
    _clear_changes(w, batch)
    for at in range(batch.end_limb - 1, batch.first_limb - 1, -1):
        limb = w.trees.limbs[at]
        block, pivots, given = w.solver.joint_blocks[limb.block], limb.pivots, w.trees.nodes[limb.trunk].change
        rows, on_leaf, on_trunk = lane_of(block, limb.lane).rows.each, STILL, given
        for i in range(block.rows.count - 1, -1, -1):
            pivot = pivots[i]
            change = (pivot.shortfall - _rate(pivot.moves_trunk, given)) * pivot.mass
            for j in range(block.rows.count - 1, i, -1):
                change -= pivots[j].shares[i] * rows[j].change
            rows[i].change = change
            on_leaf, on_trunk = added(on_leaf, pivot.on_leaf, change), added(on_trunk, pivot.on_trunk, change)
        w.trees.nodes[limb.leaf].change = on_leaf
        if limb.trunk > 0:
            w.trees.nodes[limb.trunk].change = on_trunk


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
