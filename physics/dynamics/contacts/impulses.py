"""Sequential impulses for contacts. Each kernel works on a block of manifolds that share no moving body."""

from physics.core.bodies import velocity_at
from physics.core.events import Exchange, FrictionSolved, NormalSolved, TurningResisted, WarmStarted
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.contacts import MANIFOLD_LINES
from physics.core.records.islands import Batch
from physics.core.records.motion import Mobility, Motion
from physics.core.records.settings import Correction
from physics.core.records.solver import BLOCK_LINES, ContactBlock, PointRow
from physics.core.tracing import next_block, record, tracing
from physics.core.tuning import CORRECTION, SLOP, UNCACHED_ISLAND
from physics.core.vectors import TINY, Mat3, Vec3, across, capped, clamp, cross, dot, length, reciprocal, times
from physics.dynamics.sides import read_mobilities, struck, write_motions
from physics.native import LANES, Wide, inlined, kernel, lane_of, prefetch, rarely, spread, where

FREE = -1e30  # a target speed that never calls for an impulse


@inlined
def expect_contacts(w: Arrays, block: ContactBlock) -> None:
    """Manifolds lie scattered in memory, so ask for a block's while the one before it is being prepared."""
    for lane in range(LANES):
        prefetch(w.manifolds[lane_of(block, lane).sides.slot], MANIFOLD_LINES)


@inlined
def expect_block(w: Arrays, batch: Batch, index: int) -> None:
    """An island this large has left the cache by each pass. Ask for the next block while this one is worked on."""
    if rarely(batch.constraints > UNCACHED_ISLAND):
        prefetch(w.solver.contact_blocks[min(index + 1, batch.end_contact - 1)], BLOCK_LINES)


@kernel
def load_contacts(w: Arrays, block: ContactBlock, duration: float) -> None:
    """Copy manifolds into the lanes. Their last forces, acting for `duration`, are the first guess at the impulses."""
    block.count, block.rolls = 0, False
    for lane in range(LANES):
        block.count = max(block.count, w.manifolds[lane_of(block, lane).sides.slot].count)
    for lane in range(LANES):
        row = lane_of(block, lane)
        manifold = w.manifolds[row.sides.slot]
        normal = manifold.normal
        row.used, row.size, row.bounce, row.normal = manifold.count, manifold.size, manifold.bounce, normal
        row.centre_a, row.centre_b = manifold.centre_a, manifold.centre_b
        row.coefficient = manifold.friction if manifold.slipping else manifold.static_friction
        row.twist_arm = manifold.twist_arm * row.coefficient + manifold.rolling_arm
        row.rolling_arm = manifold.rolling_arm
        row.friction, row.twist = manifold.friction_force * duration, manifold.twist_torque * duration
        row.rolling = manifold.rolling_torque * duration
        block.rolls |= manifold.rolling_arm > 0.0
        for i in range(block.count):
            point, into = manifold.points[i if i < manifold.count else 0], row.points[i]
            into.lever_a, into.lever_b = cross(point.arm_a, normal), cross(point.arm_b, normal)
            into.gap, into.impulse = point.gap, point.force * duration if i < manifold.count else 0.0


@inlined
def _trace_of(m: Mat3) -> Wide:
    return m.x.x + m.y.y + m.z.z


@inlined
def _sideways_give(mobility: Mobility, arm: Vec3, normal: Vec3) -> Wide:
    """Velocity gained at a point for each unit of impulse there, summed over two tangents."""
    lever, turning = cross(arm, normal), mobility.angular
    about_all = _trace_of(turning) * dot(arm, arm) - dot(arm, times(turning, arm))
    return 2.0 * mobility.linear + about_all - dot(lever, times(turning, lever))


@kernel
def weigh_contacts(w: Arrays, block: ContactBlock) -> None:
    """The mass that each row feels: 1 / (1/ma + 1/mb + the turning of both)."""
    read_mobilities(w, block.sides)
    a, b, normal = block.sides.mobility_a, block.sides.mobility_b, block.normal
    for i in range(block.count):
        point = block.points[i]
        point.turn_a, point.turn_b = times(a.angular, point.lever_a), times(b.angular, point.lever_b)
        point.give = a.linear + b.linear + dot(point.lever_a, point.turn_a) + dot(point.lever_b, point.turn_b)
        point.mass = where(block.used > i, reciprocal(point.give), 0.0)
    # One mass for both tangents, so that sliding friction points straight against the slip.
    give = _sideways_give(a, block.centre_a, normal) + _sideways_give(b, block.centre_b, normal)
    block.friction_give, block.friction_mass = 0.5 * give, reciprocal(0.5 * give)
    turning = a.angular + b.angular
    twisting = dot(normal, times(turning, normal))
    block.twist_give, block.twist_mass = twisting, reciprocal(twisting)
    block.rolling_mass = where(twisting > 0.0, 1.5 / max(_trace_of(turning) - twisting, TINY), 0.0)


@inlined
def normal_speed(block: ContactBlock, point: PointRow, a: Motion, b: Motion) -> Wide:
    """How fast the gap at a point is opening."""
    return dot(block.normal, b.linear - a.linear) + (dot(point.lever_b, b.angular) - dot(point.lever_a, a.angular))


@inlined
def along_normal(block: ContactBlock, point: PointRow, a: Motion, b: Motion, size: Wide) -> tuple[Motion, Motion]:
    """Both motions after an impulse that pushes the bodies apart at a point."""
    on_a, on_b = block.normal * block.sides.mobility_a.linear, block.normal * block.sides.mobility_b.linear
    return (
        Motion(a.linear - on_a * size, a.angular - point.turn_a * size),
        Motion(b.linear + on_b * size, b.angular + point.turn_b * size),
    )


@inlined
def _baumgarte(w: Arrays, block: ContactBlock, point: PointRow) -> Wide:
    """The what-if alternative to the split impulse: push overlap out with real velocity, which stays behind."""
    rate = CORRECTION / w.clock.h if w.settings.correction == Correction.BAUMGARTE else 0.0
    return max(-point.gap - SLOP * block.size, 0.0) * rate


@kernel
def aim_before_drift(w: Arrays, block: ContactBlock) -> None:
    """Each point may close its gap during the drift, and no more."""
    for i in range(block.count):
        point = block.points[i]
        point.target = max(point.gap, 0.0) * (-1.0 / w.clock.h) + _baumgarte(w, block, point)
        if w.impacts.happened:
            shift = normal_speed(block, point, w.impacts.offsets[block.sides.a], w.impacts.offsets[block.sides.b])
            point.target -= shift / w.clock.h
            point.gap += shift


@kernel
def aim_after_drift(w: Arrays, block: ContactBlock) -> None:
    """Points that touch must not go on closing. One that is about to bounce is left to the next substep's impacts."""
    keep = 1.0 if w.settings.warm_start else 0.0
    for i in range(block.count):
        point = block.points[i]
        touching = (point.impulse > 0.0) | ((point.gap < SLOP * block.size) & (block.bounce <= 0.0))
        point.target = where(touching, _baumgarte(w, block, point), FREE)
        point.first_impulse, point.impulse = point.impulse, point.impulse * keep
    block.first_friction = block.friction
    block.friction, block.twist, block.rolling = block.friction * keep, block.twist * keep, block.rolling * keep


@kernel
def warm_start_contacts(w: Arrays, block: ContactBlock) -> None:
    """Apply the impulses that worked last time. In a resting stack they are already the answer."""
    sides, normal = block.sides, block.normal
    a, b = w.motions[sides.a], w.motions[sides.b]
    torque = normal * block.twist + block.rolling
    impulse = block.friction
    moment_a, moment_b = cross(block.centre_a, impulse) + torque, cross(block.centre_b, impulse) + torque
    for i in range(block.count):
        point = block.points[i]
        impulse += normal * point.impulse
        moment_a += point.lever_a * point.impulse
        moment_b += point.lever_b * point.impulse
    new_a, new_b = struck(a, sides.mobility_a, -impulse, -moment_a), struck(b, sides.mobility_b, impulse, moment_b)
    record(
        w,
        WarmStarted(
            sides.a, sides.b, dot(impulse, impulse) > 0.0, False, block.centre_b, impulse, Exchange(a, b, new_a, new_b)
        ),
    )
    write_motions(w.motions, sides, new_a, new_b)


@inlined
def solve_normal(w: Arrays, block: ContactBlock, i: int, a: Motion, b: Motion) -> tuple[Motion, Motion, Wide]:
    """Push just hard enough to reach the target speed. The running total may shrink, but never pull."""
    point = block.points[i]
    speed, old_total = normal_speed(block, point, a, b), point.impulse
    change = max(point.mass * (point.target - speed), -old_total)
    point.impulse = old_total + change
    if tracing(w):
        new_a, new_b = along_normal(block, point, a, b, change)
        record(w, NormalSolved(
            block.sides.a, block.sides.b, (block.used > i) & (point.target > FREE), i, block.sides.slot, point.lever_b,
            block.centre_b, block.normal, speed, point.target, point.mass, old_total, point.impulse,
            block.normal * change, Exchange(a, b, new_a, new_b),
        ))  # fmt: skip
    a, b = along_normal(block, point, a, b, change)
    return a, b, abs(change) * point.give


@inlined
def _rubbed(block: ContactBlock, a: Motion, b: Motion, impulse: Vec3) -> tuple[Motion, Motion]:
    return (
        struck(a, block.sides.mobility_a, -impulse, cross(impulse, block.centre_a)),
        struck(b, block.sides.mobility_b, impulse, cross(block.centre_b, impulse)),
    )


@inlined
def solve_friction(w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion) -> tuple[Motion, Motion, Wide]:
    """Stop the slip if that takes no more than μ × the normal impulse.

    The limit is a circle: a cone's cross-section.
    """
    slip = across(velocity_at(b, block.centre_b) - velocity_at(a, block.centre_a), block.normal)
    wanted = block.friction - slip * block.friction_mass
    total = capped(wanted, block.coefficient * load)
    change, block.friction = total - block.friction, total
    if tracing(w):
        new_a, new_b = _rubbed(block, a, b, change)
        record(w, FrictionSolved(
            block.sides.a, block.sides.b, dot(total, total) + dot(change, change) > 0.0, block.centre_b, block.normal,
            length(slip), block.coefficient, load, wanted, total, change, Exchange(a, b, new_a, new_b),
        ))  # fmt: skip
    a, b = _rubbed(block, a, b, change)
    return a, b, length(change) * block.friction_give


@inlined
def _turned(block: ContactBlock, a: Motion, b: Motion, torque: Vec3) -> tuple[Motion, Motion]:
    return (
        Motion(a.linear, a.angular - times(block.sides.mobility_a.angular, torque)),
        Motion(b.linear, b.angular + times(block.sides.mobility_b.angular, torque)),
    )


@inlined
def solve_twist(w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion) -> tuple[Motion, Motion, Wide]:
    """Friction against turning about the normal."""
    rate, most = dot(b.angular - a.angular, block.normal), block.twist_arm * load
    wanted = block.twist - rate * block.twist_mass
    total = clamp(wanted, -most, most)
    change, block.twist = total - block.twist, total
    if tracing(w):
        new_a, new_b = _turned(block, a, b, block.normal * change)
        record(w, TurningResisted(
            block.sides.a, block.sides.b, abs(change) > 1e-12 * most, False, block.centre_b, abs(rate), most,
            abs(wanted), block.normal * change, Exchange(a, b, new_a, new_b),
        ))  # fmt: skip
    a, b = _turned(block, a, b, block.normal * change)
    return a, b, abs(change) * block.twist_arm * block.twist_give


@inlined
def solve_rolling(w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion) -> tuple[Motion, Motion, Wide]:
    """Rolling friction: a torque of at most coefficient × radius × normal force."""
    rate, most = across(b.angular - a.angular, block.normal), block.rolling_arm * load
    wanted = block.rolling - rate * block.rolling_mass
    total = capped(wanted, most)
    change, block.rolling = total - block.rolling, total
    if tracing(w):
        new_a, new_b = _turned(block, a, b, change)
        record(w, TurningResisted(
            block.sides.a, block.sides.b, length(change) > 1e-12 * most, True, block.centre_b, length(rate), most,
            length(wanted), change, Exchange(a, b, new_a, new_b),
        ))  # fmt: skip
    a, b = _turned(block, a, b, change)
    return a, b, length(change) * block.size * block.twist_give


@kernel
def solve_contacts(w: Arrays, block: ContactBlock, backwards: bool) -> Wide:
    """One pass over a block's rows. Returns the largest change of speed in each lane.

    Taking the points in the opposite order on alternate passes cancels the tilt that going first gives.
    """
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    load = residual = spread(0.0)
    next_block(w)
    for turn in range(block.count):
        i = block.count - 1 - turn if backwards else turn
        a, b, change = solve_normal(w, block, i, a, b)
        load, residual = load + block.points[i].impulse, max(residual, change)
    if block.rolls:
        a, b, change = solve_rolling(w, block, load, a, b)
        residual = max(residual, change)
    if block.rolls or block.count > 1:
        a, b, change = solve_twist(w, block, load, a, b)
        residual = max(residual, change)
    a, b, change = solve_friction(w, block, load, a, b)
    write_motions(w.motions, block.sides, a, b)
    return max(residual, change)


@inlined
def enter_contact(w: Arrays, a: int, b: int, normal: Vec3, friction: Vec3) -> None:
    """Enter impulses on b, and their opposites on a, in the bodies' ledgers."""
    if w.bodies[a].mode == Mode.AWAKE:
        w.bodies[a].ledger.normal -= normal
        w.bodies[a].ledger.friction -= friction
    if w.bodies[b].mode == Mode.AWAKE:
        w.bodies[b].ledger.normal += normal
        w.bodies[b].ledger.friction += friction


@kernel
def store_contacts(w: Arrays, block: ContactBlock) -> None:
    """Keep the forces for the next warm start, and the gaps in case the manifold is reused."""
    per_second = 2.0 / w.clock.h
    for lane in range(LANES):
        row = lane_of(block, lane)
        if row.sides.slot == 0:
            break
        manifold, load, first_load = w.manifolds[row.sides.slot], 0.0, 0.0
        for i in range(manifold.count):
            point = row.points[i]
            manifold.points[i].force, manifold.points[i].gap = point.impulse * per_second, point.gap
            load, first_load = load + point.impulse, first_load + point.first_impulse
        manifold.friction_force, manifold.twist_torque = row.friction * per_second, row.twist * per_second
        manifold.rolling_torque = row.rolling * per_second
        manifold.slipping = load > 0.0 and dot(row.friction, row.friction) >= (0.999999 * row.coefficient * load) ** 2
        enter_contact(w, manifold.a, manifold.b, row.normal * (load + first_load), row.friction + row.first_friction)
