"""Contacts on turning bodies. Their points move along arcs in a drift, and the velocities that hold them are tangents.

Before the drift, each row therefore aims at where its point will be. After it, the levers are moved there. A block on a
turntable would otherwise creep outwards by a·h/2 each second, and a top would lose its energy and fall.
"""

import math
from typing import NamedTuple

from physics.core.bodies import velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold, Surface
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock, PointRow
from physics.core.tuning import FOLLOWED_TURN, IN_TOUCH
from physics.core.vectors import ZERO, Mat3, Vec3, across, axes_of, cross, dot, times, unit
from physics.dynamics.contacts.blocks import normal_speed
from physics.native import Wide, WideBool, any_lane, inlined, kernel, rarely, spread, where


class Side(NamedTuple):
    turn: Mat3
    bulge: Vec3  # from its core to where it touches: a ball's core is its centre, and a rim's is on its axis
    later_bulge: Vec3
    share: Wide  # of that bulge, level with the centre of mass: a cone's shrinks toward its tip
    taper: Vec3  # and the share lost for each metre of arm


class Drift(NamedTuple):
    """What one slice does to a pair."""

    a: Side
    b: Side
    shift: Vec3  # of b's centre of mass against a's
    normal: Vec3
    later_normal: Vec3
    between: Vec3  # the normal to measure the later gap along: on a track, halfway from the first to the later one
    on_a: WideBool  # the point stays with a's corner or curve, and not with b's


class Later(NamedTuple):
    """A point after the drift."""

    arm_a: Vec3
    arm_b: Vec3
    apart: Vec3  # from a's surface to b's
    predictable: WideBool


@inlined
def _side(surface: Surface, turn: Mat3, outward: Vec3, later_outward: Vec3) -> Side:
    radius, ring = surface.radius, surface.ring
    bulge, later, share, taper = outward * radius, later_outward * radius, spread(1.0), spread(ZERO)
    if any_lane(ring > 0.0):
        bulge += unit(across(outward, surface.axis)) * ring
        later += unit(across(later_outward, times(turn, surface.axis))) * ring
        slope = where(ring > 0.0, surface.taper, 0.0)
        share, taper = 1.0 + slope * surface.rim, surface.axis * slope
    return Side(turn, bulge, later, share, taper)


@kernel
def _over_track(
    block: ContactBlock, manifold: Manifold, turn_a: Mat3, turn_b: Mat3, shift: Vec3, flat: Vec3
) -> tuple[Vec3, Vec3]:
    """The later normal follows the core of b. `flat` is what it would be on a plane."""
    bulge = _side(manifold.surface_b, turn_b, -block.normal, -block.normal).bulge
    core_a, core_b = block.centre_a - bulge, block.centre_b - bulge
    slide = shift + (times(turn_b, core_b) - core_b) - (times(turn_a, core_a) - core_a)
    later = where(manifold.curved, times(turn_a, unit(block.normal + times(manifold.bends, slide))), flat)
    return later, where(manifold.curved, unit(flat + later), flat)


@inlined
def _drift_of(w: Arrays, block: ContactBlock, manifold: Manifold, a: Motion, b: Motion) -> Drift:
    turn_a, turn_b = axes_of(w.bodies[block.sides.a].turn), axes_of(w.bodies[block.sides.b].turn)
    shift, normal, on_a, on_b = (b.linear - a.linear) * w.clock.h, block.normal, manifold.surface_a, manifold.surface_b
    later = unit(normal + across(shift, normal) * manifold.curvature)
    later = where(on_a.flat, times(turn_a, normal), where(on_b.flat, times(turn_b, normal), later))
    between = later
    if rarely(w.flags.curved):
        later, between = _over_track(block, manifold, turn_a, turn_b, shift, later)
    stays_with_a = on_b.flat | (where(on_a.flat, 1.0, on_a.radius + on_a.ring) <= 0.0)
    side_a, side_b = _side(on_a, turn_a, normal, later), _side(on_b, turn_b, -normal, -later)
    return Drift(side_a, side_b, shift, normal, later, between, stays_with_a)


@inlined
def _moved(side: Side, arm: Vec3) -> Vec3:
    """How far the drift moves a point of the surface, against its body's centre of mass."""
    share = side.share - dot(side.taper, arm)
    return times(side.turn, arm - side.bulge * share) + side.later_bulge * share - arm


@inlined
def later_point(drift: Drift, arm_a: Vec3, arm_b: Vec3, gap: Wide) -> Later:
    """Both arms lead to the point on a's surface, before and after."""
    moved_a, moved_b = _moved(drift.a, arm_a), _moved(drift.b, arm_b + drift.normal * gap)
    apart = drift.normal * gap + drift.shift + moved_b - moved_a
    later_a = arm_a + moved_a + where(drift.on_a, ZERO, across(apart, drift.between))
    most, swung = FOLLOWED_TURN * FOLLOWED_TURN, drift.later_normal - drift.normal
    reach = max(dot(arm_a, arm_a), dot(drift.a.bulge, drift.a.bulge))
    predictable = (dot(moved_a, moved_a) <= most * reach) & (dot(swung, swung) <= most)
    predictable &= dot(moved_b, moved_b) <= most * dot(arm_b, arm_b)
    return Later(later_a, later_a + (arm_b - arm_a) - drift.shift, apart, predictable)


@inlined
def _is_followed(block: ContactBlock, manifold: Manifold, point: PointRow) -> WideBool:
    """One that is still on its way may be about to bounce, which is timed along a straight line."""
    resting = (point.impulse > 0.0) | (block.bounce <= 0.0)
    return (point.gap < IN_TOUCH * block.size) & resting & manifold.follows


@kernel
def turning_of(w: Arrays, block: ContactBlock) -> Wide:
    """How far either side, or the normal between two balls, turns in this slice."""
    a, b = w.bodies[block.sides.a].unkicked, w.bodies[block.sides.b].unkicked
    rounding = (b.linear - a.linear) * w.manifolds[block.sides.slot].curvature
    squared = max(max(dot(a.angular, a.angular), dot(b.angular, b.angular)), dot(rounding, rounding))
    return math.sqrt(squared) * w.clock.h


@kernel
def aim_contacts_ahead(w: Arrays, block: ContactBlock) -> None:
    """Ask for the speeds that leave the gaps, and the grip, as they are at the *end* of the drift."""
    manifold, h = w.manifolds[block.sides.slot], w.clock.h
    a, b = w.motions[block.sides.a], w.motions[block.sides.b]
    drift, touching = _drift_of(w, block, manifold, a, b), block.used < 0.0
    for i in range(block.count):
        point = block.points[i]
        later = later_point(drift, manifold.points[i].arm_a, manifold.points[i].arm_b, point.gap)
        curve = dot(later.apart, drift.between) - point.gap - normal_speed(block, point, a, b) * h
        followed = _is_followed(block, manifold, point) & later.predictable & (block.used > i)
        curve, touching = where(followed, curve, 0.0), touching | followed
        point.target, point.curve = point.target - (curve - point.curve) / h, curve

    # Two corners or faces keep hold of one spot. Where a side rolls, the mean of the slips at both ends must vanish.
    later = later_point(drift, block.centre_a, block.centre_b, 0.0 * block.size)
    slip = velocity_at(b, block.centre_b) - velocity_at(a, block.centre_a)
    later_a = Motion(a.linear, w.bodies[block.sides.a].later_spin)
    later_b = Motion(b.linear, w.bodies[block.sides.b].later_spin)
    later_slip = velocity_at(later_b, later.arm_b) - velocity_at(later_a, later.arm_a)
    rolls = dot(drift.a.bulge, drift.a.bulge) + dot(drift.b.bulge, drift.b.bulge) > 0.0
    mean_slip = where(rolls, (slip + later_slip) * 0.5, later.apart / h)
    block.slip_target = where(touching & later.predictable, across(slip - mean_slip, block.normal), ZERO)


@kernel
def follow_contacts(w: Arrays, block: ContactBlock) -> None:
    """After the drift: move the normal and the levers to where the bodies now touch."""
    manifold, a, b = w.manifolds[block.sides.slot], w.bodies[block.sides.a].unkicked, w.bodies[block.sides.b].unkicked
    drift = _drift_of(w, block, manifold, a, b)
    centre = later_point(drift, block.centre_a, block.centre_b, 0.0 * block.size)
    followed = centre.predictable & manifold.follows
    normal = block.normal = where(followed, drift.later_normal, block.normal)
    block.centre_a = where(followed, centre.arm_a, block.centre_a)
    block.centre_b = where(followed, centre.arm_b, block.centre_b)
    block.friction, block.rolling = across(block.friction, normal), across(block.rolling, normal)
    for i in range(block.count):
        point, found = block.points[i], manifold.points[i]
        later = later_point(drift, found.arm_a, found.arm_b, found.gap)
        point.lever_a = where(followed, cross(later.arm_a, normal), point.lever_a)
        point.lever_b = where(followed, cross(later.arm_b, normal), point.lever_b)


@kernel
def bending_of_contacts(w: Arrays, block: ContactBlock) -> Wide:
    """The work that looking ahead has made them do."""
    work = dot(block.friction, block.slip_target)
    for i in range(block.count):
        work -= block.points[i].impulse * block.points[i].curve / w.clock.h
    return 0.5 * work


@kernel
def aim_contacts_straight(w: Arrays, block: ContactBlock) -> None:
    block.slip_target = spread(ZERO)
    for i in range(block.count):
        point = block.points[i]
        point.target, point.curve = point.target + point.curve / w.clock.h, 0.0
