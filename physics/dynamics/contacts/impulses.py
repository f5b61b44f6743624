"""Sequential impulses for contacts (Catto, 2005). Each kernel works on manifolds that share no moving body."""

from typing import Annotated

from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock
from physics.core.tracing import next_block, record, tracing
from physics.core.vectors import TINY, across, capped, clamp, cross, dot, length
from physics.dynamics.contacts.blocks import couple_of, friction_used, normal_speed, slip_of
from physics.dynamics.contacts.responses import (
    friction_solved,
    normal_solved,
    pushed_apart,
    rubbed,
    turned,
    turning_resisted,
    warm_started,
)
from physics.dynamics.sides import strike, write_motions
from physics.native import Inline, Table, Wide, WideBool, aside, inlined, kernel, scratch, spread, struct, where


@kernel
def warm_start_contacts(w: Arrays, block: ContactBlock) -> None:
    """Apply the impulses that worked last time. In a resting stack they are already the answer."""
    sides, impulse, couple = block.sides, block.friction, couple_of(block)
    moment_a, moment_b = cross(block.centre_a, impulse) + couple, cross(block.centre_b, impulse) + couple
    for i in range(block.count):
        point = block.points[i]
        impulse += block.normal * point.impulse
        moment_a += point.lever_a * point.impulse
        moment_b += point.lever_b * point.impulse
    on_a, on_b = Motion(-impulse, -moment_a), Motion(impulse, moment_b)
    record(w, warm_started(w, block, on_a, on_b))
    a, b = strike(sides, w.motions[sides.a], w.motions[sides.b], on_a, on_b)
    write_motions(w.motions, sides, a, b)


@inlined
def solve_normal(
    w: Arrays, block: ContactBlock, i: int, a: Motion, b: Motion, told: bool
) -> tuple[Motion, Motion, Wide]:
    """Push just hard enough to reach the target speed. The running total may shrink, but never pull."""
    point = block.points[i]
    speed = normal_speed(block, point, a, b)
    change = max(point.mass * (point.target - speed), -point.impulse)
    if told:
        record(w, normal_solved(block, i, a, b, speed, change))
    point.impulse += change
    a, b = pushed_apart(block, point, a, b, change)
    return a, b, abs(change) * point.inverse_mass


@inlined
def solve_friction(
    w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion, told: bool
) -> tuple[Motion, Motion, Wide]:
    """Stop the slip if that takes no more than μ × the normal impulse.

    The limit is a circle: a cone's cross-section.
    """
    slip = slip_of(block, a, b)
    wanted = block.friction - slip * block.friction_mass
    total = capped(wanted, block.coefficient * load)
    change, block.friction = total - block.friction, total
    if told:
        record(w, friction_solved(block, a, b, slip, 0.0 * load, load, wanted, 0.0 * load, change))
    a, b = rubbed(block, a, b, change)
    return a, b, length(change) * block.friction_inverse_mass


@inlined
def solve_patch(
    w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion, told: bool
) -> tuple[Motion, Motion, Wide]:
    """Friction on a patch, where sliding and twisting share the one limit of μ × the normal impulse.

    If it can't stop both, it steps against both with one effective mass, and so shares itself as they do.
    """
    slip, rate, arm = slip_of(block, a, b), dot(b.angular - a.angular, block.normal), block.twist_arm
    most, old_twist = block.coefficient * load, where(arm > 0.0, block.twist, 0.0)
    twist = where(arm > 0.0, old_twist - rate * block.twist_mass, 0.0)
    untwisted = slip + block.slip_per_twist * (twist - old_twist)
    wanted = block.friction - untwisted * block.friction_mass
    grips = friction_used(block, wanted, twist) <= most
    wanted = where(grips, wanted, block.friction - slip * block.patch_mass)
    twist = where(grips, twist, old_twist - rate * arm * arm * block.patch_mass)
    share = min(1.0, most / max(friction_used(block, wanted, twist), TINY))

    torque = twist * share - old_twist
    block.twist += torque
    if told:
        record(
            w, turning_resisted(block, a, b, False, abs(rate), abs(twist) * share, abs(twist), block.normal * torque)
        )
    a, b = turned(block, a, b, block.normal * torque)
    change, block.friction = wanted * share - block.friction, wanted * share
    slip, lever, twisting = where(grips, untwisted, slip), where(grips, 0.0, arm), abs(twist) * block.inverse_twist_arm
    if told:
        record(w, friction_solved(block, a, b, slip, lever, load, wanted, twisting, change))
    a, b = rubbed(block, a, b, change)
    return a, b, max(length(change) * block.friction_inverse_mass, abs(torque) * arm * block.twist_inverse_mass)


@inlined
def solve_twist(
    w: Arrays, block: ContactBlock, most: Wide, idle: WideBool, a: Motion, b: Motion, told: bool
) -> tuple[Motion, Motion, Wide]:
    """Resist a spin about the normal by itself, as rolling friction does where only one point touches."""
    rate = dot(b.angular - a.angular, block.normal)
    wanted = block.twist - rate * block.twist_mass
    total = where(idle, block.twist, clamp(wanted, -most, most))
    change, block.twist = total - block.twist, total
    if told:
        record(w, turning_resisted(block, a, b, False, abs(rate), most, abs(wanted), block.normal * change))
    a, b = turned(block, a, b, block.normal * change)
    return a, b, abs(change) * block.size * block.twist_inverse_mass


@inlined
def solve_rolling(
    w: Arrays, block: ContactBlock, load: Wide, a: Motion, b: Motion, told: bool
) -> tuple[Motion, Motion, Wide]:
    """Rolling friction: a torque of at most coefficient × radius × normal force."""
    rate, most = across(b.angular - a.angular, block.normal), block.rolling_arm * load
    wanted = block.rolling - rate * block.rolling_mass
    total = capped(wanted, most)
    change, block.rolling = total - block.rolling, total
    if told:
        record(w, turning_resisted(block, a, b, True, length(rate), most, length(wanted), change))
    a, b = turned(block, a, b, change)
    return a, b, length(change) * block.size * block.twist_inverse_mass


@inlined
def solve_all_but_sliding(
    w: Arrays, block: ContactBlock, backwards: bool, told: bool
) -> tuple[Motion, Motion, Wide, Wide]:
    """Returns both motions, the total normal impulse and the largest change of speed.

    Taking the points in the opposite order on alternate passes cancels the tilt that going first gives.
    """
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    load = residual = spread(0.0)
    if told:
        next_block(w)
    for turn in range(block.count):
        i = block.count - 1 - turn if backwards else turn
        a, b, change = solve_normal(w, block, i, a, b, told)
        load, residual = load + block.points[i].impulse, max(residual, change)
    if block.rolls:
        a, b, change = solve_rolling(w, block, load, a, b, told)
        residual = max(residual, change)
        a, b, change = solve_twist(w, block, block.rolling_arm * load, block.twist_arm > 0.0, a, b, told)
        residual = max(residual, change)
    return a, b, load, residual


@inlined
def solve_rows(w: Arrays, block: ContactBlock, backwards: bool, told: bool) -> Wide:
    """One pass over a block's rows. Returns the largest change of speed in each lane."""
    a, b, load, residual = solve_all_but_sliding(w, block, backwards, told)
    if block.count > 1:
        a, b, change = solve_patch(w, block, load, a, b, told)
    else:
        a, b, change = solve_friction(w, block, load, a, b, told)
    write_motions(w.motions, block.sides, a, b)
    return max(residual, change)


@struct
class _Copy:
    blocks: Annotated[Table[ContactBlock], Inline(1)]


@aside
def _tell_of_pass(w: Arrays, block: ContactBlock, backwards: bool) -> None:
    """Take the pass on a copy, for its events."""
    copy, a, b = scratch(_Copy).blocks, w.motions[block.sides.a], w.motions[block.sides.b]
    copy[0] = block
    solve_rows(w, copy[0], backwards, True)
    write_motions(w.motions, block.sides, a, b)


@kernel
def solve_contacts(w: Arrays, block: ContactBlock, backwards: bool) -> Wide:
    """This is the engine's hottest loop, where even an untaken branch to the recorder costs registers.

    So the pass that counts has none, and is the same machine code whether or not the step is traced.
    """
    if tracing(w):
        _tell_of_pass(w, block, backwards)
    return solve_rows(w, block, backwards, False)
