"""Turn a patch of points into a pair's manifold, handing on the forces of the points that were there before."""

import math
from typing import Annotated

from physics.collision.convex import Candidate, promoted_form
from physics.collision.narrow.clip import reduce_points
from physics.collision.narrow.materials import mix_materials
from physics.collision.narrow.surfaces import describe_surfaces
from physics.collision.polygon import Polygon
from physics.core.bodies import velocity_at
from physics.core.events import Touched
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.contacts import MAX_POINTS, Manifold, Point
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import HARD_HIT, IN_TOUCH, MATCH_DISTANCE, SAME_NORMAL, SLIDING_SPEED
from physics.core.vectors import ZERO, Vec3, across, cross, dot, length
from physics.native import Inline, Table, inlined, kernel, scratch, struct


@struct
class OldPoints:
    count: int
    points: Annotated[Table[Point], Inline(MAX_POINTS)]


@kernel
def take_match(old: OldPoints, feature: int, arm: Vec3, size: float) -> float:
    """Hand over the force of the old point made by the same feature, or else of one close by; -1 if there is none."""
    best, nearest = -1, MATCH_DISTANCE * size
    for i in range(old.count):
        distance = -1.0 if old.points[i].feature == feature else length(old.points[i].arm_b - arm)
        if distance < nearest:
            best, nearest = i, distance
    if best < 0:
        return -1.0
    force = old.points[best].force
    old.count -= 1
    old.points[best] = old.points[old.count]
    return force


@inlined
def _mean_lever(corners: int) -> float:
    """An evenly pressed patch's mean distance from its middle, as a share of its corners'."""
    return 0.5 if corners <= 3 else 2.0 / 9.0 * (3.0 - (math.pi / corners) ** 2)  # ⅔ for a disc, 0.53 for a square


@inlined
def _weight_of(point: Point, load: float, level: float) -> float:
    return point.force if load > 0.0 else 1.0 if point.gap <= level else 0.0


@kernel
def _find_friction_centre(manifold: Manifold, corners: int) -> None:
    """Friction acts at the centre of pressure, or with no forces known yet at the middle of the points that touch."""
    if manifold.count == 1:
        point = manifold.points[0]
        manifold.centre_a, manifold.centre_b, manifold.twist_arm = point.arm_a, point.arm_b, 0.0
        return
    deepest, load = math.inf, 0.0
    for i in range(manifold.count):
        deepest, load = min(deepest, manifold.points[i].gap), load + manifold.points[i].force
    level, first = max(deepest, 0.0) + IN_TOUCH * manifold.size, manifold.points[0]
    weights, spread, centre_a, offset = 0.0, 0.0, ZERO, ZERO
    for i in range(manifold.count):
        point, weight = manifold.points[i], _weight_of(manifold.points[i], load, level)
        weights += weight
        centre_a, offset = centre_a + point.arm_a * weight, offset + (point.arm_b - first.arm_b) * weight
    offset /= weights
    manifold.centre_a, manifold.centre_b = centre_a / weights, first.arm_b + offset
    for i in range(manifold.count):  # a difference of mean squares would leave nanometres where there is no patch
        away = manifold.points[i].arm_b - first.arm_b - offset
        spread += _weight_of(manifold.points[i], load, level) * dot(away, away)
    manifold.twist_arm = _mean_lever(corners) * math.sqrt(spread / weights)


@inlined
def _tumbling_arm(body: Body) -> float:
    """An AABB swells and shrinks as its body turns, which would lift it for ever. So touching brakes that turning."""
    return 0.0 if body.fixed else 2.0 * body.sweep_radius


@kernel
def fill_manifold(w: Arrays, pair: Candidate, slot: int, patch: Polygon) -> None:
    """Replace a manifold's points by the patch's."""
    manifold, old = w.manifolds[slot], scratch(OldPoints)
    old.count = manifold.count if dot(manifold.normal, patch.normal) > SAME_NORMAL else 0
    for i in range(old.count):
        old.points[i] = manifold.points[i]
    corners, old_centre = patch.count, manifold.centre_b
    reduce_points(w, pair, patch)
    manifold.count, manifold.normal, manifold.rebuilt = patch.count, patch.normal, True
    manifold.hard_hit = manifold.rim_time = math.inf
    if patch.count == 0:
        return
    if old.count == 0:
        manifold.friction_force = manifold.rolling_torque = ZERO
        manifold.twist_torque, manifold.slipping = 0.0, False
    manifold.friction_force = across(manifold.friction_force, patch.normal)
    manifold.rolling_torque = across(manifold.rolling_torque, patch.normal)
    mix_materials(w, manifold)

    a, b, motion_a, motion_b = w.bodies[pair.a], w.bodies[pair.b], w.motions[pair.a], w.motions[pair.b]
    # An AABB doesn't turn with its body, so a push on it has no lever.
    pivots_a = promoted_form(w, w.shapes[pair.shape_a]) != Form.AABB
    pivots_b = promoted_form(w, w.shapes[pair.shape_b]) != Form.AABB
    manifold.follows = pivots_a and pivots_b and not w.settings.fast
    if manifold.follows:
        describe_surfaces(w, manifold)
    elif not (pivots_a and pivots_b):
        manifold.rolling_arm = manifold.rolling_arm if w.settings.promote else 0.0
        manifold.rolling_arm += (0.0 if pivots_a else _tumbling_arm(a)) + (0.0 if pivots_b else _tumbling_arm(b))
    for i in range(patch.count):
        spot, point = patch.spots[i], manifold.points[i]
        point.arm_a = spot.place - a.position - motion_a.linear * spot.time if pivots_a else ZERO
        point.arm_b = spot.place - b.position - motion_b.linear * spot.time if pivots_b else ZERO
        force = take_match(old, spot.feature, point.arm_b, pair.size)
        point.gap, point.feature, point.force = spot.gap, spot.feature, max(force, 0.0)
        record(w, Touched(pair.a, pair.b, spot.place, patch.normal, -spot.gap, force >= 0.0, point.force))
        closing = dot(velocity_at(motion_a, point.arm_a) - velocity_at(motion_b, point.arm_b), patch.normal)
        if closing * w.clock.h > max(HARD_HIT * pair.size, spot.gap):
            manifold.hard_hit = min(manifold.hard_hit, (max(spot.gap, 0.0) + 0.5 * HARD_HIT * pair.size) / closing)
    _find_friction_centre(manifold, corners)
    manifold.twist_torque += dot(cross(old_centre - manifold.centre_b, manifold.friction_force), patch.normal)
    slip = velocity_at(motion_b, manifold.centre_b) - velocity_at(motion_a, manifold.centre_a)
    manifold.slipping |= length(across(slip, patch.normal)) > SLIDING_SPEED
