"""How a contact's two bodies move after each kind of impulse, and the events that tell of it."""

from physics.core.events import Exchange, FrictionSolved, NormalSolved, Pushed, TurningResisted, WarmStarted
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, PointRow
from physics.core.vectors import Vec3, cross, dot, length, times
from physics.dynamics.sides import FREE, strike, struck
from physics.native import Wide, inlined

_NOTICED = 1e-12  # of its limit: a smaller torque is rounding, and not worth an event


@inlined
def pushed_apart(block: ContactBlock, point: PointRow, a: Motion, b: Motion, size: Wide) -> tuple[Motion, Motion]:
    """After an impulse along the normal at a point."""
    on_a, on_b = block.normal * block.sides.mobility_a.linear, block.normal * block.sides.mobility_b.linear
    return (
        Motion(a.linear - on_a * size, a.angular - point.turn_a * size),
        Motion(b.linear + on_b * size, b.angular + point.turn_b * size),
    )


@inlined
def rubbed(block: ContactBlock, a: Motion, b: Motion, impulse: Vec3) -> tuple[Motion, Motion]:
    return (
        struck(a, block.sides.mobility_a, -impulse, cross(impulse, block.centre_a)),
        struck(b, block.sides.mobility_b, impulse, cross(block.centre_b, impulse)),
    )


@inlined
def turned(block: ContactBlock, a: Motion, b: Motion, torque: Vec3) -> tuple[Motion, Motion]:
    return (
        Motion(a.linear, a.angular - times(block.sides.mobility_a.angular, torque)),
        Motion(b.linear, b.angular + times(block.sides.mobility_b.angular, torque)),
    )


@inlined
def warm_started(w: Arrays, block: ContactBlock, on_a: Motion, on_b: Motion) -> WarmStarted:
    sides, impulse, a, b = block.sides, on_b.linear, w.motions[block.sides.a], w.motions[block.sides.b]
    (new_a, new_b), shown = strike(sides, a, b, on_a, on_b), dot(impulse, impulse) > 0.0
    motion = Exchange(a, b, new_a, new_b)
    return WarmStarted(sides.a, sides.b, shown, False, block.centre_b, 0.5 * w.clock.h, impulse, motion)


@inlined
def normal_solved(block: ContactBlock, i: int, a: Motion, b: Motion, speed: Wide, change: Wide) -> NormalSolved:
    sides, point = block.sides, block.points[i]
    new_a, new_b = pushed_apart(block, point, a, b, change)
    return NormalSolved(
        sides.a, sides.b, (block.used > i) & (point.target > FREE), i, sides.slot, point.lever_a, point.lever_b,
        block.centre_b, block.normal, point.gap, point.curve, speed, point.target, point.mass, point.impulse,
        point.impulse + change, block.normal * change, Exchange(a, b, new_a, new_b),
    )  # fmt: skip


@inlined
def friction_solved(
    block: ContactBlock,
    a: Motion,
    b: Motion,
    slip: Vec3,
    arm: Wide,
    load: Wide,
    wanted: Vec3,
    twisting: Wide,
    change: Vec3,
) -> FrictionSolved:
    sides, total, (new_a, new_b) = block.sides, block.friction, rubbed(block, a, b, change)
    return FrictionSolved(
        sides.a, sides.b, dot(total, total) + dot(change, change) > 0.0, sides.slot, block.centre_b, block.normal, slip,
        block.slip_target, arm, block.coefficient, load, wanted, twisting, total, change, Exchange(a, b, new_a, new_b),
    )  # fmt: skip


@inlined
def turning_resisted(
    block: ContactBlock, a: Motion, b: Motion, rolling: bool, rate: Wide, most: Wide, wanted: Wide, torque: Vec3
) -> TurningResisted:
    new_a, new_b = turned(block, a, b, torque)
    return TurningResisted(
        block.sides.a, block.sides.b, length(torque) > _NOTICED * most, rolling, block.centre_b, rate, most, wanted,
        torque, Exchange(a, b, new_a, new_b),
    )  # fmt: skip


@inlined
def pushed(block: ContactBlock, point: PointRow, so_far: Wide, change: Wide) -> Pushed:
    return Pushed(
        block.sides.a, block.sides.b, abs(change) > 0.0, block.sides.slot, point.lever_a, point.lever_b, block.centre_b,
        block.normal, -point.gap, point.target, so_far, point.push - change, change * point.inverse_mass,
    )  # fmt: skip
