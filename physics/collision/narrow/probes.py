"""A body's corners, rims and edges each probe a track's true curve, for a normal of their own."""

import math
from typing import Annotated, NamedTuple

from physics.collision.colliders.kinds import side_toward
from physics.collision.convex import Candidate, Convex, spine, vertex
from physics.collision.narrow.curves import NO_FOOT, Foot, Search, bends_at, nearest_foot, next_foot, profile_of
from physics.collision.narrow.triangles import Patches, merge_patch
from physics.collision.polygon import MOST_CORNERS, Polygon, Spot, add_spot
from physics.core.bodies import foresight
from physics.core.events import FootFound
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import (
    ADVANCES,
    IN_TOUCH,
    MESH_PATCHES,
    PROBE_ROUNDS,
    PROBE_TOLERANCE,
    ROCKING,
    ROUNDING,
    SAME_PLANE,
    TIGHTEST_FIT,
)
from physics.core.vectors import (
    ZERO,
    Mat3,
    Vec3,
    Y,
    Z,
    across,
    clamp,
    cross,
    dot,
    into,
    length,
    outer,
    product,
    times,
    transposed,
    unit,
)
from physics.native import Inline, Table, inlined, kernel, scratch, struct


@struct
class Touches:
    patches: Patches
    bends: Annotated[Table[Mat3], Inline(MESH_PATCHES)]
    rocks: Annotated[Table[bool], Inline(MESH_PATCHES)]  # a straight edge lies on a hill, so it sets the normal
    spare: Polygon
    sharpest: float  # of the curvatures that the body may meet


class Job(NamedTuple):
    pair: Candidate
    search: Search
    track: Convex
    body: Convex
    radius: float  # of a ball that holds the body
    found: Touches


@inlined
def in_track(job: Job, point: Vec3) -> Vec3:
    return into(job.track.axes, point - job.track.centre)


@kernel
def _keep(w: Arrays, job: Job, foot: Foot, gap: float, bends: Mat3, rocks: bool, feature: int, time: float) -> None:
    axes, found, patch = job.track.axes, job.found, job.found.spare
    place = job.track.centre + times(axes, foot.point) + w.motions[job.pair.a].linear * time
    patch.count, patch.normal, curvature = 0, times(axes, foot.normal), bends.x.x + bends.y.y + bends.z.z
    record(w, FootFound(job.pair.a, job.pair.b, place, patch.normal, -gap, foot.first_bend, foot.on_edge))
    add_spot(patch, place, gap, feature)
    patch.spots[0].time, found.sharpest = time, max(found.sharpest, abs(curvature))
    at = merge_patch(w, job.pair, patch, 0, job.body.form == Form.SPHERE, SAME_PLANE, found.patches)
    if at >= 0:
        found.bends[at], found.rocks[at] = product(axes, product(bends, transposed(axes))), rocks


@kernel
def _probe_ball(w: Arrays, job: Job, centre: Vec3, radius: float, feature: int) -> None:
    """A closing ball is first advanced to where it will touch, since only there is its normal the true one."""
    pair, search, within = job.pair, job.search, radius + job.pair.margin
    velocity = into(job.track.axes, w.motions[pair.b].linear - w.motions[pair.a].linear)
    for mirrored in range(2 if search.mesh.curve.revolved and profile_of(search.mesh, centre)[0].x < within else 1):
        foot = next_foot(search, -1, centre, within, mirrored == 1)
        while foot.piece >= 0:
            later, time = foot, 0.0
            for _ in range(0 if mirrored else ADVANCES):
                gap, closing = later.height - radius, -dot(velocity, later.normal)
                if not IN_TOUCH * pair.size < gap < closing * (foresight(w) - time):
                    break
                time += gap / closing
                later = nearest_foot(search, centre + velocity * time, 2.0 * within)
            gap = later.height - radius + max(-dot(velocity, later.normal), 0.0) * time
            if later.piece >= 0 and not (mirrored and later.on_edge):
                _keep(w, job, later, gap, bends_at(later, later.height), False, feature, time)
            foot = next_foot(search, foot.piece, centre, within, mirrored == 1)


@kernel
def _within_width(job: Job, start: Vec3, end: Vec3) -> tuple[Vec3, Vec3, bool]:
    """The part of an edge that is over the track, if any is."""
    most = math.inf if job.search.mesh.curve.revolved else job.search.mesh.curve.half_width
    if min(start.z, end.z) > most or max(start.z, end.z) < -most:
        return start, end, False
    slope = (end - start) / (end.z - start.z) if end.z != start.z else ZERO
    return (
        start + slope * (clamp(start.z, -most, most) - start.z),
        end + slope * (clamp(end.z, -most, most) - end.z),
        True,
    )


@kernel
def _probe_middle(w: Arrays, job: Job, start: Vec3, end: Vec3, falling: float, rising: float, feature: int) -> None:
    """An edge that comes down to a hill and leaves it again is deepest where it is square to the normal."""
    low, high, way, foot = 0.0, 1.0, unit(end - start), NO_FOOT
    for _ in range(PROBE_ROUNDS):
        share = low + (high - low) * falling / (falling - rising)
        foot = nearest_foot(job.search, start + (end - start) * share, 2.0 * job.radius + job.pair.margin)
        slope = dot(foot.normal, way)
        if foot.piece < 0 or abs(slope) < PROBE_TOLERANCE:
            break
        low, falling, high, rising = (share, slope, high, rising) if slope < 0.0 else (low, falling, share, slope)
    gap = foot.height - job.body.radius
    if gap <= job.pair.margin and not foot.on_edge:
        bend = dot(way, times(bends_at(foot, 0.0), way))
        _keep(w, job, foot, gap, outer(way, way * bend), bend * job.pair.size > ROCKING, feature, 0.0)


@kernel
def _probe_edge(w: Arrays, job: Job, first: Spot, second: Spot, ring: float, ends: bool) -> None:
    """Any deepest point between its ends, and those too if asked. `ring` is the radius of their rim."""
    start, end, over = _within_width(job, in_track(job, first.place), in_track(job, second.place))
    within, way, falling, rising = 2.0 * job.radius + job.pair.margin, unit(end - start), 0.0, 0.0
    for which in range(2 if over else 0):
        foot = nearest_foot(job.search, end if which else start, within)
        falling, rising = rising, dot(foot.normal, way) if foot.piece >= 0 else 0.0
        if foot.height <= job.pair.margin and ends and not foot.on_edge:
            feature = second.feature if which else first.feature
            _keep(w, job, foot, foot.height, bends_at(foot, ring + foot.height), False, feature, 0.0)
    if falling < -PROBE_TOLERANCE and rising > PROBE_TOLERANCE:
        _probe_middle(w, job, start, end, falling, rising, (first.feature + 1) * MOST_CORNERS + second.feature)


@kernel
def _deepest_of_rim(job: Job, which: int, normal: Vec3, outline: Polygon, spot: Spot) -> None:
    """Turn toward the normal under the rim's point until that is its own: Newton's method."""
    for _ in range(PROBE_ROUNDS):
        side_toward(job.body, -normal, outline)
        if outline.count != 2:
            return
        spot.place = outline.spots[which].place
        foot = nearest_foot(job.search, in_track(job, spot.place), job.radius + job.pair.margin)
        miss = across(times(job.track.axes, foot.normal) - normal, job.body.axes.y)
        if foot.piece < 0 or foot.on_edge or length(miss) < PROBE_TOLERANCE:
            return
        way = unit(into(job.track.axes, miss))
        normal = unit(
            normal + miss / max(1.0 + job.body.half.x * dot(way, times(bends_at(foot, 0.0), way)), TIGHTEST_FIT)
        )


@kernel
def _probe_cap(w: Arrays, job: Job, cap: Polygon) -> None:
    """In a bowl a whole rim may touch. It stands on its deepest corner, and on three more spread round from there."""
    deepest, least = 0, math.inf
    for i in range(cap.count):
        _probe_edge(w, job, cap.spots[i], cap.spots[(i + 1) % cap.count], 0.0, False)
        foot = nearest_foot(job.search, in_track(job, cap.spots[i].place), 2.0 * job.radius + job.pair.margin)
        if foot.height < least and not foot.on_edge:
            deepest, least = i, foot.height
    for quarter in range(4):
        corner = cap.spots[(deepest + quarter * cap.count // 4) % cap.count]
        _probe_edge(w, job, corner, corner, 0.0, True)


@kernel
def _probe_wheel(w: Arrays, job: Job) -> None:
    """A cylinder or a cone: toward each part of the track that is near, its side's line or its cap's corners."""
    outline, spare, centre = scratch(Polygon), scratch(Polygon), in_track(job, job.body.centre)
    foot = next_foot(job.search, -1, centre, job.radius + job.pair.margin, False)
    while foot.piece >= 0:
        normal = times(job.track.axes, foot.normal)
        side_toward(job.body, -normal, outline)
        if outline.count == 2:
            _deepest_of_rim(job, 0, normal, spare, outline.spots[0])
            _deepest_of_rim(job, 1, normal, spare, outline.spots[1])
            _probe_edge(w, job, outline.spots[0], outline.spots[1], job.body.half.x, True)
        else:
            _probe_cap(w, job, outline)
        foot = next_foot(job.search, foot.piece, centre, job.radius + job.pair.margin, False)


@kernel
def _probe_section(w: Arrays, job: Job, face: Polygon, plane: Vec3, offset: float, feature: int) -> None:
    """The line in which a plane cuts a face."""
    ends, last = scratch(Polygon), face.spots[face.count - 1].place
    ends.count = 0
    for i in range(face.count):
        here = face.spots[i].place
        before, now = dot(in_track(job, last), plane) - offset, dot(in_track(job, here), plane) - offset
        if (before > 0.0) != (now > 0.0):
            add_spot(ends, last + (here - last) * (before / (before - now)), 0.0, feature + ends.count)
        last = here
    if ends.count == 2:
        _probe_edge(w, job, ends.spots[0], ends.spots[1], 0.0, False)


@kernel
def _probe_face(w: Arrays, job: Job) -> None:
    """A face can lie on a hill that none of its edges reaches: a dome, or a track narrower than itself."""
    face, curve, centre = scratch(Polygon), job.search.mesh.curve, in_track(job, job.body.centre)
    foot = nearest_foot(job.search, centre, job.radius + job.pair.margin)
    side_toward(job.body, -times(job.track.axes, foot.normal), face)
    if foot.piece >= 0 and face.count > 2 and curve.revolved:
        _probe_section(w, job, face, cross(profile_of(job.search.mesh, centre)[1], Y), 0.0, MOST_CORNERS)
    elif foot.piece >= 0 and face.count > 2:
        _probe_section(w, job, face, Z, curve.half_width * (1.0 - ROUNDING), MOST_CORNERS)
        _probe_section(w, job, face, -Z, curve.half_width * (1.0 - ROUNDING), MOST_CORNERS + 2)


@kernel
def probe_body(w: Arrays, job: Job) -> None:
    body, first, second = job.body, scratch(Spot), scratch(Spot)
    if body.form == Form.SPHERE:
        _probe_ball(w, job, in_track(job, body.centre), body.radius, 0)
    elif body.form == Form.CAPSULE:
        (first.place, second.place), first.feature, second.feature = spine(body), 1, 2
        _probe_ball(w, job, in_track(job, first.place), body.radius, 1)
        _probe_ball(w, job, in_track(job, second.place), body.radius, 2)
        _probe_edge(w, job, first, second, 0.0, False)
    elif body.form == Form.CYLINDER:
        _probe_wheel(w, job)
    else:
        for i in range(body.hull.edge_count):
            first.feature, second.feature = body.hull.edges[i].start, body.hull.edges[i].end
            first.place, second.place = vertex(body, first.feature), vertex(body, second.feature)
            _probe_edge(w, job, first, second, 0.0, True)
    if body.form >= Form.CYLINDER:
        _probe_face(w, job)
