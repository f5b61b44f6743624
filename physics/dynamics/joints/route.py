"""A rope's way round its pulleys: straight along tangents, and in arcs between them.

A rope grips a pulley that can turn, so each *span* between two such is a joint by itself (Müller and others, 2018).
Rope that a pulley has wound on or off counts as an arc at that span's end.
"""

import math
from typing import NamedTuple

from physics.core.bodies import STILL, added
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.motion import Motion
from physics.core.tuning import NEAREST_FLEET, TANGENT_ROUNDS, TANGENT_TOLERANCE
from physics.core.vectors import TINY, ZERO, Vec3, across, cross, dot, into, length, times, unit
from physics.dynamics.joints.rows import Pose
from physics.native import inlined, kernel


class Circle(NamedTuple):
    centre: Vec3
    axis: Vec3
    radius: float


class Tangent(NamedTuple):
    """A straight stretch, with the unit radius to each of its ends."""

    start: Vec3
    end: Vec3
    leaving: Vec3
    meeting: Vec3


class Span(NamedTuple):
    length: float
    on_a: Motion  # how fast that grows with each side's motion
    on_b: Motion


@kernel
def _radius_toward(circle: Circle, point: Vec3, way: float) -> Vec3:
    """To where a line from the point touches it. `way` is 1 if the rope comes from there, and -1 if it goes."""
    offset = across(point - circle.centre, circle.axis)
    cosine, outward = min(circle.radius / max(length(offset), TINY), 1.0), unit(offset)
    return outward * cosine + cross(circle.axis, outward) * (way * math.sqrt(1.0 - cosine * cosine))


@kernel
def tangent(first: Circle, second: Circle) -> Tangent:
    """Aim from each at the other's latest point in turn, which also serves pulleys that are not parallel."""
    start, end, leaving, meeting = first.centre, second.centre, ZERO, ZERO
    for _ in range(TANGENT_ROUNDS):
        last, leaving = leaving, _radius_toward(first, end, -1.0)
        start = first.centre + leaving * first.radius
        meeting = _radius_toward(second, start, 1.0)
        end = second.centre + meeting * second.radius
        if dot(leaving - last, leaving - last) < TANGENT_TOLERANCE or first.radius == 0.0 or second.radius == 0.0:
            break
    return Tangent(start, end, leaving, meeting)


@kernel
def angle_about(axis: Vec3, start: Vec3, end: Vec3, near: float) -> float:
    """With as many whole turns as bring it nearest to another angle."""
    angle = math.atan2(dot(cross(start, end), axis), dot(start, end))
    return angle + math.tau * (((near - angle) / math.tau + 0.5) // 1.0)


@inlined
def _pose_of(w: Arrays, joint: Joint, index: int, a: Pose, b: Pose) -> Pose:
    return b if index == joint.b else a if index == joint.a else Pose(w.bodies[index].position, w.bodies[index].axes)


@kernel
def _circle(w: Arrays, joint: Joint, at: int, a: Pose, b: Pose) -> Circle:
    guide = w.guides[at]
    position, axes = _pose_of(w, joint, guide.body, a, b)
    return Circle(position + times(axes, guide.centre), times(axes, guide.axis), guide.radius)


@kernel
def _next_touching(w: Arrays, at: int, way: int) -> int:
    at += way
    while not w.guides[at].touching:
        at += way
    return at


@inlined
def _aside(circle: Circle, radial: Vec3, line: Vec3) -> Vec3:
    """Where a rope leaves a pulley's plane, the pulley's flange pulls it sideways too."""
    run = dot(cross(circle.axis, radial), line)
    return radial * (
        circle.radius * (1.0 - run / max(length(line), TINY)) / max(run, NEAREST_FLEET * circle.radius + TINY)
    )


@kernel
def _growth(first: Circle, second: Circle, line: Tangent, centre: Vec3) -> Motion:
    """How fast a stretch and its arcs lengthen as the second pulley's body moves, about a centre of mass."""
    apart = line.end - line.start
    at_end, at_start = unit(apart) - _aside(first, line.leaving, apart), _aside(second, line.meeting, apart)
    return Motion(at_end + at_start, cross(line.end - centre, at_end) + cross(line.start - centre, at_start))


@kernel
def _end_angle(w: Arrays, joint: Joint, at: int, radial: Vec3, a: Pose, b: Pose) -> float:
    guide = w.guides[at]
    return angle_about(guide.axis, guide.zero, into(_pose_of(w, joint, guide.body, a, b).axes, radial), guide.angle)


@kernel
def measure_span(w: Arrays, joint: Joint, a: Pose, b: Pose) -> Span:
    """A span with both ends on one body has that body as b."""
    at, last, whole, on_a, on_b, met = joint.first_guide, joint.end_guide - 1, 0.0, STILL, STILL, ZERO
    while at < last:
        following = _next_touching(w, at, 1)
        first, second = _circle(w, joint, at, a, b), _circle(w, joint, following, a, b)
        line = tangent(first, second)
        if at == joint.first_guide:
            angle = _end_angle(w, joint, at, line.leaving, a, b)
            on_a = added(
                STILL, _growth(first, second, line, _pose_of(w, joint, w.guides[at].body, a, b).position), -1.0
            )
        else:
            angle = angle_about(first.axis, met, line.leaving, w.guides[at].angle)
        whole, at, met = whole + first.radius * angle + length(line.end - line.start), following, line.meeting
        if at == last:
            whole -= second.radius * _end_angle(w, joint, at, met, a, b)
            on_b = _growth(first, second, line, b.position)
    if w.guides[joint.first_guide].body == joint.b:
        return Span(whole, STILL, added(on_b, on_a, 1.0))
    return Span(whole, on_a, on_b)


@kernel
def follow_span(w: Arrays, joint: Joint) -> None:
    """After a drift: count the turns, let the rope meet or leave static pulleys, and move the anchors to its ends."""
    side_a, side_b, first, last = w.bodies[joint.a], w.bodies[joint.b], joint.first_guide, joint.end_guide - 1
    a, b = Pose(side_a.position, side_a.axes), Pose(side_b.position, side_b.axes)
    for at in range(first + 1, last):
        guide, circle = w.guides[at], _circle(w, joint, at, a, b)
        coming = tangent(_circle(w, joint, _next_touching(w, at, -1), a, b), circle)
        going = tangent(circle, _circle(w, joint, _next_touching(w, at, 1), a, b))
        guide.angle = angle_about(circle.axis, coming.meeting, going.leaving, guide.angle)
        guide.touching = guide.angle >= 0.0
    going = tangent(_circle(w, joint, first, a, b), _circle(w, joint, _next_touching(w, first, 1), a, b))
    coming = tangent(_circle(w, joint, _next_touching(w, last, -1), a, b), _circle(w, joint, last, a, b))
    w.guides[first].angle = _end_angle(w, joint, first, going.leaving, a, b)
    w.guides[last].angle = _end_angle(w, joint, last, coming.meeting, a, b)
    joint.anchor_a, joint.anchor_b = into(a.axes, going.start - a.position), into(b.axes, coming.end - b.position)
    from_a, to_b = going.end - going.start, coming.end - coming.start
    joint.reach = from_a if side_b.fixed or (length(from_a) < length(to_b) and not side_a.fixed) else to_b
