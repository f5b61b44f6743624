"""Ray and capsule queries. Both ask a collider for its distance, so they work on every kind."""

import math
from typing import NamedTuple

from physics.collision.convex import Candidate, Convex, Separation, bounds_of, place
from physics.collision.narrow.separate import separate
from physics.collision.narrow.triangles import Triangle, box_in_frame, boxes_meet, load_triangle, next_leaf
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Bounds
from physics.core.records.shapes import Form
from physics.core.tuning import QUERY_ROUNDS, QUERY_TOUCH
from physics.core.vectors import (
    ZERO,
    Mat3,
    Vec3,
    Y,
    component,
    cross,
    dot,
    greater,
    into,
    length,
    lesser,
    perpendicular,
    unit,
)
from physics.native import kernel, scratch, stage


class Probe(NamedTuple):
    """A capsule from start to end that moves by `travel`. With no length and no radius it is a ray."""

    start: Vec3
    end: Vec3
    radius: float
    travel: Vec3


class Among(NamedTuple):
    """Which bodies a probe can meet."""

    space: int = 0
    mask: int = -1
    only: int = 0  # unless it is 0, the one body to try
    ghosts: bool = False  # also those whose collision is off
    fixed: bool = False  # only those that forces don't move
    walking: bool = False  # not the player; and what the probe starts in counts only if it moves deeper
    opaque: bool = False  # not those that are seen through
    but: int = 0  # a body to pass by


class Found(NamedTuple):
    body: int  # 0 for nothing
    shape: int
    distance: float  # travelled
    depth: float  # of an overlap at the start
    point: Vec3
    normal: Vec3


@kernel
def _shape_probe(probe: Probe, shape: Convex) -> None:
    half = length(probe.end - probe.start) / 2.0
    along = unit(probe.end - probe.start) if half > 0.0 else Y
    shape.kind = shape.form = Form.CAPSULE.value if half > 0.0 else Form.SPHERE.value
    shape.centre, shape.radius = (probe.start + probe.end) * 0.5, probe.radius
    shape.axes = Mat3(perpendicular(along), along, cross(perpendicular(along), along))
    shape.half = Vec3(probe.radius, half, probe.radius)


@kernel
def _first_touch(w: Arrays, index: int, target: Convex, probe: Probe, walking: bool, best: Found) -> Found:
    """Move the probe to the separating plane again and again: it can't touch a convex target sooner."""
    shape, direction, distance = scratch(Convex), unit(probe.travel), 0.0
    _shape_probe(probe, shape)
    body = w.shapes[index].body
    pair = Candidate(body, 0, index, 0, 1e-6, math.inf, math.inf, 0)
    for _ in range(QUERY_ROUNDS):
        axis: Separation = separate(w, pair, target, shape)
        closing = -dot(direction, axis.normal)
        if axis.gap <= QUERY_TOUCH:
            if walking and closing < 1e-6 and dot(direction, direction) > 0.0:
                return best
            if distance == best.distance and -axis.gap <= best.depth and best.body > 0:
                return best
            depth = max(-axis.gap, 0.0) if distance == 0.0 else 0.0
            return Found(body, index, distance, depth, axis.point, axis.normal)
        if closing <= 0.0 or distance + axis.gap / closing > best.distance:
            return best
        distance += axis.gap / closing
        shape.centre += direction * (axis.gap / closing)
    return best


@kernel
def _crosses(box: Bounds, start: Vec3, travel: Vec3, room: float) -> bool:
    """Whether a point's path comes within `room` of a box, by the slab method."""
    enter, leave = 0.0, 1.0
    for axis in range(3):
        low = component(box.low - start, axis) - room
        high = component(box.high - start, axis) + room
        step = component(travel, axis)
        if step != 0.0:
            enter, leave = max(enter, min(low / step, high / step)), min(leave, max(low / step, high / step))
        elif low > 0.0 or high < 0.0:
            return False
    return enter <= leave


@kernel
def _cast_at_mesh(w: Arrays, index: int, target: Convex, probe: Probe, walking: bool, best: Found) -> Found:
    mesh, room, shape = w.meshes[w.shapes[index].index], scratch(Triangle), scratch(Convex)
    _shape_probe(probe, shape)
    box = box_in_frame(target, shape, probe.travel, QUERY_TOUCH)
    start, travel = into(target.axes, shape.centre - target.centre), into(target.axes, probe.travel)
    leaf = next_leaf(mesh, box, 0)
    while leaf > 0:
        if _crosses(mesh.nodes[leaf], start, travel, shape.half.y + shape.radius + QUERY_TOUCH):
            first = (leaf - mesh.leaf_count) * mesh.leaf_size
            for triangle in range(first, first + mesh.leaf_size):
                if load_triangle(w, mesh, triangle, box, room, target):
                    best = _first_touch(w, index, target, probe, walking, best)
        leaf = next_leaf(mesh, box, leaf)
    if best.shape == index and probe.radius == 0.0 and best.distance > 0.0 and dot(best.normal, probe.travel) > 0.0:
        # A triangle has no thickness, so rounding may leave a ray just behind it.
        return Found(best.body, index, best.distance, best.depth, best.point, -best.normal)
    return best


@kernel
def _is_among(w: Arrays, number: int, among: Among) -> bool:
    body = w.bodies[number]
    if body.layers & among.mask == 0 or body.space != among.space or number == among.but:
        return False
    if (among.walking and body.walker) or (among.fixed and not body.fixed) or (among.opaque and body.clear):
        return False
    return among.ghosts or body.collides


@stage(reads="settings clock body_count bodies motions shapes hulls meshes")
def cast(w: Arrays, probe: Probe, among: Among) -> Found:
    """The first body that the probe meets; of those that it starts in, the deepest."""
    best, target = Found(0, 0, length(probe.travel), 0.0, ZERO, ZERO), scratch(Convex)
    grown = Vec3(probe.radius, probe.radius, probe.radius)
    low, high = lesser(probe.start, probe.end) - grown, greater(probe.start, probe.end) + grown
    path = Bounds(low + lesser(probe.travel, ZERO), high + greater(probe.travel, ZERO))
    for number in range(max(among.only, 1), among.only + 1 if among.only else w.body_count):
        index = w.bodies[number].first_shape if _is_among(w, number, among) else 0
        while index:
            if boxes_meet(bounds_of(w.shapes[index], w.bodies[number]), path) and not w.shapes[index].lines:
                place(w, index, 0.0, target)
                if target.form == Form.MESH:
                    best = _cast_at_mesh(w, index, target, probe, among.walking, best)
                else:
                    best = _first_touch(w, index, target, probe, among.walking, best)
            index = w.shapes[index].next
    return best
