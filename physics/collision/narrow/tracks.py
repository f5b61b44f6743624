"""A convex body against a smooth track."""

import math

from physics.collision.colliders.kinds import reach
from physics.collision.convex import Candidate, Convex
from physics.collision.narrow.advancement import rewind_points
from physics.collision.narrow.clip import find_points
from physics.collision.narrow.curves import NO_FOOT, Foot, Search, is_near, next_foot, profile_of
from physics.collision.narrow.probes import Job, Touches, in_track, probe_body
from physics.collision.narrow.separate import separate
from physics.collision.narrow.triangles import fill_manifolds, merge_patch
from physics.core.events import Source
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold
from physics.core.records.shapes import Form
from physics.core.tuning import FLUSH, ROUNDING, SAME_PLANE, TRACK_TRAVEL, TRACK_TURN
from physics.core.vectors import IDENTITY, TINY, ZERO, Mat3, Vec3, Y, cross, dot, length, reciprocal, times, unit
from physics.native import kernel, scratch


@kernel
def _meet_end(w: Arrays, job: Job, at: int) -> None:
    """A track's end is a straight edge, which a flat side can tip over. It is a capsule with no thickness."""
    mesh, axes, edge, patch = job.search.mesh, job.track.axes, scratch(Convex), job.found.spare
    piece, (flat, out) = mesh.pieces[at], profile_of(mesh, in_track(job, job.body.centre))
    if length(piece.a - flat) > job.radius + job.pair.margin or (mesh.curve.revolved and piece.a.x <= ROUNDING):
        return
    onward = times(axes, unit(out * piece.b.x + Y * piece.b.y)) * (1.0 if at > 0 else -1.0)
    sideways, half = (
        times(axes, cross(out, Y)),
        min(job.radius, piece.a.x) if mesh.curve.revolved else mesh.curve.half_width,
    )
    edge.form = edge.kind = Form.CAPSULE.value
    edge.centre, edge.radius = job.track.centre + times(axes, out * piece.a.x + Y * piece.a.y), 0.0
    edge.axes, edge.half = Mat3(onward, sideways, cross(onward, sideways)), Vec3(0.0, half, 0.0)
    axis = separate(w, job.pair, edge, job.body)
    if axis.gap <= job.pair.margin and dot(axis.normal, onward) > -FLUSH:
        find_points(w, job.pair, edge, job.body, axis, patch)
        rewind_points(w, job.pair, patch, 0.0)
        kept = merge_patch(w, job.pair, patch, 1, False, SAME_PLANE, job.found.patches) if patch.count else -1
        if kept >= 0:
            job.found.bends[kept], job.found.rocks[kept] = IDENTITY * 0.0, axis.source == Source.FACE_B


@kernel
def _ridden(job: Job, search: Search, centre: Vec3) -> Foot:
    """The foot of the body's centre that its surface is nearest to resting on."""
    within = 1.5 * job.radius + job.pair.margin
    best, least, foot = NO_FOOT, math.inf, next_foot(search, -1, centre, within, False)
    while foot.piece >= 0:
        toward = -times(job.track.axes, foot.normal)
        gap = abs(foot.height - reach(job.body, toward) + dot(job.body.centre, toward))
        best, least = (foot, gap) if gap < least else (best, least)
        foot = next_foot(search, foot.piece, centre, within, False)
    return best


@kernel
def _search_for(w: Arrays, job: Job, manifold: Manifold) -> Search:
    """Only the pieces near the body. On a track that crosses itself, only those near the one that it rides."""
    mesh, centre, within = job.search.mesh, in_track(job, job.body.centre), 3.0 * job.radius + job.pair.margin
    side, along = ZERO if w.shapes[job.pair.shape_a].lines else centre, mesh.pieces[max(manifold.riding - 1, 0)].along
    horizon, flat = max(mesh.curve.horizon, within), profile_of(mesh, centre)[0]
    search = Search(mesh, 0, mesh.curve.pieces, along, horizon if manifold.riding else math.inf, side, 0.0, 1.0)
    foot = _ridden(job, search, centre)
    manifold.riding, along, first, end = foot.piece + 1, mesh.pieces[max(foot.piece, 0)].along, mesh.curve.pieces, 0
    search = Search(mesh, 0, mesh.curve.pieces, along, horizon if manifold.riding else math.inf, side, 0.0, 1.0)
    for at in range(mesh.curve.pieces):
        if is_near(search, at, flat, within):
            first, end = min(first, at), at + 1
            if is_near(search, at, flat, job.radius + job.pair.margin):
                job.found.sharpest = max(job.found.sharpest, mesh.pieces[at].bend)
    handed = 2.0 * (job.radius + mesh.pieces[foot.piece].radius) if manifold.riding and job.body.radius == 0.0 else 0.0
    return Search(mesh, first, end, along, search.horizon, side, handed, foot.hand)


@kernel
def _describe_bends(w: Arrays, manifold: Manifold, bends: Mat3, rocks: bool, sharpest: float) -> None:
    """Tell the solver how the normal will turn. Under a straight edge, a hill is like a cylinder."""
    speed, bend = length(w.motions[manifold.b].linear - w.motions[manifold.a].linear), bends.x.x + bends.y.y + bends.z.z
    if rocks:
        way = unit(bends.x if bends.x.x > 0.3 * bend else bends.y if bends.y.y > 0.3 * bend else bends.z)
        manifold.surface_a.flat, manifold.surface_b.flat, manifold.surface_b.ring = False, True, 0.0
        manifold.surface_a.ring, manifold.surface_a.axis = reciprocal(bend), cross(way, manifold.normal)
        manifold.surface_a.taper = 0.0
    else:
        manifold.curved, manifold.bends = True, bends
        manifold.curvature = math.sqrt(dot(bends.x, bends.x) + dot(bends.y, bends.y) + dot(bends.z, bends.z))
    time = max(TRACK_TURN / max(sharpest, TINY), TRACK_TRAVEL * manifold.size) / max(speed, TINY)
    manifold.rim_time = time if time < w.clock.h else math.inf


@kernel
def collide_track(w: Arrays, pair: Candidate, first: int, a: Convex, b: Convex) -> None:
    """Rebuild the manifolds live[first:] of one body and one track."""
    mesh, found = w.meshes[w.shapes[pair.shape_a].index], scratch(Touches)
    radius = b.radius if b.form == Form.SPHERE else length(b.half) + length(w.shapes[pair.shape_b].centre) + b.radius
    found.patches.count, found.sharpest = 0, 0.0
    job = Job(pair, Search(mesh, 0, 0, 0.0, 0.0, ZERO, 0.0, 1.0), a, b, radius, found)
    job = Job(pair, _search_for(w, job, w.manifolds[w.pairs.live[first]]), a, b, radius, found)
    if job.search.end > job.search.first:
        probe_body(w, job)
        if b.form > Form.SPHERE and not mesh.curve.closed:
            if job.search.first == 0:
                _meet_end(w, job, 0)
            if job.search.end == mesh.curve.pieces:
                _meet_end(w, job, mesh.curve.pieces)
    fill_manifolds(w, pair, first, found.patches)
    for at in range(found.patches.count):
        _describe_bends(w, w.manifolds[found.patches.slots[at]], found.bends[at], found.rocks[at], found.sharpest)
