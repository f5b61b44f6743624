"""How a body turns when no torque acts on it. These kernels take one body, or one in each lane."""

import math

from physics.core.bodies import is_active, is_anisotropic, is_due, mobility_of
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.motion import Motion
from physics.core.tuning import TUMBLE_PIECES, TUMBLE_TURN
from physics.core.vectors import (
    Quat,
    Vec3,
    WideQuat,
    axes_of,
    compose,
    dot,
    into,
    inverse,
    length,
    product,
    rotate,
    scaled,
    times,
    turn_by,
)
from physics.native import LANES, WideInt, any_lane, inlined, kernel, lane_of, largest, struct, where


@inlined
def angular_momentum(body: Body, spin: Vec3) -> Vec3:
    """I·ω, in the body's own frame."""
    return times(body.principal, scaled(into(body.principal, into(body.axes, spin)), body.inertia))


@kernel
def _turn_about(orientation: Quat, momentum: Vec3, axis: Vec3, rate: float) -> tuple[Quat, Vec3]:
    turn = turn_by(axis * (dot(momentum, axis) * rate))
    return compose(orientation, turn), rotate(inverse(turn), momentum)


@kernel
def _tumble(body: Body, orientation: Quat, momentum: Vec3, first: float, third: float, pieces: float) -> Quat:
    """Turn about the first and the third axis by turns, in pieces."""
    for piece in range(int(largest(pieces))):
        turned, momentum = _turn_about(orientation, momentum, body.principal.x, 0.5 * first / pieces)
        turned, momentum = _turn_about(turned, momentum, body.principal.z, third / pieces)
        turned, momentum = _turn_about(turned, momentum, body.principal.x, 0.5 * first / pieces)
        orientation = where(pieces > piece, turned, orientation)
    return orientation


@kernel
def free_turn(body: Body, spin: Vec3, time: float) -> Quat:
    """The orientation after turning freely.

    Turning by ω·h would gain energy, since ω wanders while L stays put. So turn about L as if every
    moment of inertia were the middle one, then make up the difference about the other two axes. Each
    part is exact, and together they keep L exactly and energy without drift.
    """
    plain = compose(turn_by(spin * time), body.orientation)
    if not any_lane(is_anisotropic(body)):
        return plain
    momentum, inverses, axes = angular_momentum(body, spin), body.inverse_inertia, body.principal
    orientation = compose(body.orientation, turn_by(momentum * (inverses.y * time)))
    first, third = (inverses.x - inverses.y) * time, (inverses.z - inverses.y) * time
    axis, tumbles = where(first == 0.0, axes.z, axes.x), (first != 0.0) & (third != 0.0)
    turned = compose(orientation, turn_by(axis * (dot(momentum, axis) * (first + third))))  # for a symmetric top
    if any_lane(tumbles):
        pieces = 1.0 + math.floor(min(TUMBLE_PIECES - 1.0, length(spin) * abs(time) / TUMBLE_TURN))
        turned = where(tumbles, _tumble(body, orientation, momentum, first, third, where(tumbles, pieces, 1.0)), turned)
    return where(is_anisotropic(body), turned, plain)


@inlined
def spin_for(body: Body, momentum: Vec3) -> Vec3:
    """I⁻¹·L."""
    axes = product(body.axes, body.principal)
    return times(axes, scaled(into(axes, momentum), body.inverse_inertia))


@kernel
def foresee_turn(body: Body, spin: Vec3, time: float, roughly: bool) -> None:
    """Note how a drift at this spin would turn a body, and the spin that it would be left with."""
    turn, later = turn_by(spin * time), spin
    if not roughly and any_lane(is_anisotropic(body)):
        turn = where(is_anisotropic(body), compose(free_turn(body, spin, time), inverse(body.orientation)), turn)
        momentum = rotate(inverse(turn), times(body.axes, angular_momentum(body, spin)))
        later = where(is_anisotropic(body), rotate(turn, spin_for(body, momentum)), spin)
    body.turn, body.later_spin = turn, later


@kernel
def follow_orientation(w: Arrays, index: int) -> None:
    """Bring a body's axes, inertia tensor and spin into line with its new orientation, at constant L."""
    body = w.bodies[index]
    wobbles, axes = (body.mode == Mode.AWAKE.value) & is_anisotropic(body), axes_of(body.orientation)
    if not any_lane(wobbles):
        body.axes = axes
        return
    velocity, spin = w.motions[index]
    momentum = times(body.axes, angular_momentum(body, spin)) * (1.0 + body.extra_inertia)
    body.axes = axes
    w.mobilities[index] = mobility = where(wobbles, mobility_of(body), w.mobilities[index])
    w.motions[index] = Motion(velocity, where(wobbles, times(mobility.angular, momentum), spin))


@struct
class Company:
    """Bodies that are turned side by side. Spare lanes repeat the first."""

    index: WideInt
    orientation: WideQuat
    count: int


@inlined
def fill_company(w: Arrays, company: Company, first: int, end: int, only_jointed: bool) -> int:
    """With the next of the `members` that move in this slice. Returns the place after the last that it looked at."""
    company.count = 0
    while first < end and company.count < LANES:
        index, first = w.islands.members[first], first + 1
        if is_due(w, index) and is_active(w.bodies[index]) and (w.bodies[index].jointed or not only_jointed):
            for lane in range(company.count, company.count + 1 if company.count else LANES):
                lane_of(company, lane).index = index
            company.count += 1
    return first
