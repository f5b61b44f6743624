"""A convex body against a static mesh: find the nearby triangles, and merge their contacts by normal."""

import math
from typing import Annotated

from physics.collision.colliders.kinds import reach
from physics.collision.convex import Candidate, Convex, place, vertex
from physics.collision.narrow.advancement import advance_to_touch, rewind_points
from physics.collision.narrow.clip import clip_faces, find_points, reduce_points
from physics.collision.narrow.manifold import fill_manifold
from physics.collision.polygon import Polygon, Spot, add_spot
from physics.core.bodies import foresight
from physics.core.events import EdgeRefused, TriangleFound
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import MAX_POINTS
from physics.core.records.motion import Bounds
from physics.core.records.shapes import Face, Form, Hull, Mesh
from physics.core.tracing import record
from physics.core.tuning import IN_TOUCH, MESH_PATCHES, SAME_DIRECTION, SAME_NORMAL, SAME_PLANE
from physics.core.vectors import ZERO, Vec3, cross, dot, greater, into, length, lesser, sign, times, unit
from physics.native import Inline, Table, inlined, kernel, scratch, struct


@struct
class Triangle:
    """Room for one triangle as a flat hull with two faces."""

    vertices: Annotated[Table[Vec3], Inline(3)]
    faces: Annotated[Table[Face], Inline(2)]


@struct
class Patches:
    count: int
    deepest: Annotated[Table[float], Inline(MESH_PATCHES)]
    triangles: Annotated[Table[int], Inline(MESH_PATCHES)]
    slots: Annotated[Table[int], Inline(MESH_PATCHES)]  # of the manifolds that they were given
    polygons: Annotated[Table[Polygon], Inline(MESH_PATCHES)]


@inlined
def boxes_meet(a: Bounds, b: Bounds) -> bool:
    shared = lesser(a.high, b.high) - greater(a.low, b.low)
    return min(shared.x, min(shared.y, shared.z)) >= 0.0


@inlined
def distance_to_box(box: Bounds, point: Vec3) -> float:
    return length(point - greater(box.low, lesser(point, box.high)))


@inlined
def triangle_bounds(triangle: Triangle) -> Bounds:
    p, q, r = triangle.vertices[0], triangle.vertices[1], triangle.vertices[2]
    return Bounds(lesser(p, lesser(q, r)), greater(p, greater(q, r)))


@kernel
def next_leaf(mesh: Mesh, box: Bounds, node: int) -> int:
    """The tree's next leaf after `node` whose box meets this one, or 0. Start with node 0."""
    descend = node == 0
    node = max(node, 1)
    while True:
        if not descend:
            while node & 1:
                node >>= 1
            if node == 0:
                return 0
            node += 1
        descend = boxes_meet(mesh.nodes[node], box)
        if descend:
            if node >= mesh.leaf_count:
                return node
            node *= 2


@kernel
def load_triangle(w: Arrays, mesh: Mesh, index: int, box: Bounds, room: Triangle, shape: Convex) -> bool:
    """Make a triangle the shape's hull, unless it lies outside the box."""
    if mesh.corners[3 * index] < 0:
        return False
    for i in range(3):
        room.vertices[i] = mesh.vertices[mesh.corners[3 * index + i]]
    if not boxes_meet(triangle_bounds(room), box):
        return False
    p, q, r = room.vertices[0], room.vertices[1], room.vertices[2]
    pattern, normal = w.hulls[1], unit(cross(q - p, r - p))
    for i in range(2):
        room.faces[i] = pattern.faces[i]
        room.faces[i].normal = normal * (1.0 - 2.0 * i)
    shape.hull = Hull(room.vertices, room.faces, pattern.loops, pattern.edges, 3, 2, 3)
    return True


@kernel
def box_in_frame(frame: Convex, shape: Convex, travel: Vec3, room: float) -> Bounds:
    """The box around a travelling shape, in another's frame."""
    axes, local = frame.axes, into(frame.axes, travel)
    origin, grown = into(axes, frame.centre), Vec3(room, room, room)
    low = -Vec3(reach(shape, -axes.x), reach(shape, -axes.y), reach(shape, -axes.z))
    high = Vec3(reach(shape, axes.x), reach(shape, axes.y), reach(shape, axes.z))
    return Bounds(low - origin - grown + lesser(local, ZERO), high - origin + grown + greater(local, ZERO))


@kernel
def sticks_out(mesh: Mesh, triangle: int, direction: Vec3) -> bool:
    """Whether the triangle's edge or corner that leads in a direction is a convex or boundary one of the mesh.

    It isn't if some vertex joined to all of it leads farther: then a neighbouring triangle is in the way.
    """
    corners, tip = mesh.corners, mesh.corners[3 * triangle]
    for i in range(1, 3):
        if dot(mesh.vertices[corners[3 * triangle + i]] - mesh.vertices[tip], direction) > 0.0:
            tip = corners[3 * triangle + i]
    partner = -1
    for i in range(3):
        other = corners[3 * triangle + i]
        if other != tip and dot(unit(mesh.vertices[other] - mesh.vertices[tip]), direction) > -1e-6:
            partner = other
    for i in range(mesh.ring_starts[tip], mesh.ring_starts[tip + 1]):
        neighbour = mesh.rings[i]
        if dot(unit(mesh.vertices[neighbour] - mesh.vertices[tip]), direction) > 1e-6:
            if partner < 0:
                return False
            for j in range(mesh.ring_starts[partner], mesh.ring_starts[partner + 1]):
                if mesh.rings[j] == neighbour:
                    return False
    return True


@inlined
def _least_gap(patch: Polygon) -> float:
    least = math.inf
    for i in range(patch.count):
        least = min(least, patch.spots[i].gap)
    return least


@kernel
def touch_triangle(w: Arrays, pair: Candidate, mesh: Mesh, index: int, a: Convex, b: Convex, patch: Polygon) -> float:
    """Fill the patch with one triangle's contact. Returns the time that both shapes were moved to."""
    patch.count = 0
    axis, time = advance_to_touch(w, pair, a, b)
    if axis.gap > pair.margin:
        return time
    face = times(a.axes, a.hull.faces[0].normal)
    if abs(dot(face, axis.normal)) > SAME_PLANE or sticks_out(mesh, index, into(a.axes, axis.normal)):
        find_points(w, pair, a, b, axis, patch)
    else:
        record(w, EdgeRefused(pair.a, pair.b, axis.normal))
        if b.form != Form.SPHERE:  # a sphere touches the neighbour instead; a flat side may still cross this face
            patch.normal = face * sign(dot(b.centre - vertex(a, 0), face))
            clip_faces(w, pair, a, b, patch.normal, True, patch)
            if _least_gap(patch) < 2.0 * min(axis.gap, 0.0) - pair.resting_margin:  # it is beside it, not behind it
                patch.count = 0
    rewind_points(w, pair, patch, time)
    return time


@inlined
def _same_place(a: Spot, b: Spot, size: float) -> bool:
    return length(a.place - b.place) < IN_TOUCH * size


@kernel
def merge_patch(
    w: Arrays, pair: Candidate, new: Polygon, triangle: int, is_sphere: bool, same: float, patches: Patches
) -> int:
    """Add points to the patch whose normal is within a cosine of theirs, or start a patch, or replace the farthest.

    Returns that patch if they are now its deepest, or else -1.
    """
    least, at, farthest = _least_gap(new), -1, 0
    for i in range(patches.count):
        if dot(patches.polygons[i].normal, new.normal) > same:
            at = i
        if patches.deepest[i] > patches.deepest[farthest]:
            farthest = i
    if at < 0:
        if patches.count == MESH_PATCHES and patches.deepest[farthest] <= least:
            return -1
        at = farthest if patches.count == MESH_PATCHES else patches.count
        patches.count = max(patches.count, at + 1)
        patches.polygons[at].count, patches.deepest[at] = 0, math.inf
    patch = patches.polygons[at]
    deepest = least < patches.deepest[at]
    if deepest:
        patch.normal, patches.deepest[at], patches.triangles[at] = new.normal, least, triangle
        if is_sphere:
            patch.count = 0
    elif is_sphere:
        return -1
    if patch.count > 16 * MAX_POINTS:
        reduce_points(w, pair, patch)
    for i in range(new.count):
        spot, known = new.spots[i], False
        for j in range(patch.count):
            known |= _same_place(patch.spots[j], spot, pair.size)
        if not known:
            add_spot(patch, spot.place, spot.gap, spot.feature * 8191 + triangle)
            patch.spots[patch.count - 1].time = spot.time
    return at if deepest else -1


@kernel
def fill_manifolds(w: Arrays, pair: Candidate, first: int, patches: Patches) -> None:
    """Give each patch the manifold whose normal was nearest, so that it inherits the right forces."""
    taken = 0
    for at in range(patches.count):
        best, alignment = 0, -math.inf
        for i in range(MESH_PATCHES):
            manifold = w.manifolds[w.pairs.live[first + i]]
            score = dot(manifold.normal, patches.polygons[at].normal) if manifold.count > 0 else SAME_NORMAL
            if not taken >> i & 1 and score > alignment:
                best, alignment = i, score
        taken, patches.slots[at] = taken | 1 << best, w.pairs.live[first + best]
        fill_manifold(w, pair, patches.slots[at], patches.polygons[at])
        w.manifolds[patches.slots[at]].triangle = patches.triangles[at]
    for i in range(MESH_PATCHES):
        if not taken >> i & 1:
            w.manifolds[w.pairs.live[first + i]].count = 0


@kernel
def collide_mesh(w: Arrays, pair: Candidate, first: int, a: Convex, b: Convex) -> None:
    """Rebuild the manifolds live[first:] of one body and one mesh."""
    mesh = w.meshes[w.shapes[pair.shape_a].index]
    travel = (w.motions[pair.b].linear - w.motions[pair.a].linear) * foresight(w)
    box = box_in_frame(a, b, travel, pair.resting_margin)
    room, patch, patches = scratch(Triangle), scratch(Polygon), scratch(Patches)
    patches.count, same = 0, SAME_PLANE if b.form == Form.SPHERE else SAME_DIRECTION
    centre = into(a.axes, b.centre - a.centre)
    core = 0.0 if b.form == Form.SPHERE else length(b.half) + length(w.shapes[pair.shape_b].centre)
    within = core + b.radius + pair.margin
    leaf = next_leaf(mesh, box, 0)
    while leaf > 0:
        start = (leaf - mesh.leaf_count) * mesh.leaf_size
        for index in range(start, start + mesh.leaf_size):
            if not load_triangle(w, mesh, index, box, room, a):
                continue
            if distance_to_box(triangle_bounds(room), centre) > within:
                continue
            corner, face = vertex(a, 0), times(a.axes, a.hull.faces[0].normal)
            face *= sign(dot(b.centre - corner, face))
            if -reach(b, -face) - dot(corner, face) > pair.resting_margin + max(-dot(travel, face), 0.0):
                continue
            record(w, TriangleFound(pair.a, pair.b, index, corner, vertex(a, 1), vertex(a, 2)))
            if touch_triangle(w, pair, mesh, index, a, b, patch) > 0.0:
                place(w, pair.shape_a, 0.0, a)
                place(w, pair.shape_b, 0.0, b)
            if patch.count > 0:
                merge_patch(w, pair, patch, index, b.form == Form.SPHERE, same, patches)
        leaf = next_leaf(mesh, box, leaf)
    fill_manifolds(w, pair, first, patches)
