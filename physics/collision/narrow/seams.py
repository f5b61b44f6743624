"""A body sliding from one static surface onto a flush one must not trip on the second one's edge."""

import math

from physics.collision.colliders.kinds import reach
from physics.collision.convex import Convex, place
from physics.core.events import SeamIgnored
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import FLUSH
from physics.core.vectors import Vec3, dot, length, times
from physics.native import kernel, scratch


@kernel
def _top(w: Arrays, manifold: Manifold, direction: Vec3) -> float:
    """How far the fixed side of a contact reaches in a direction: its collider, or its triangle."""
    shape = scratch(Convex)
    place(w, manifold.shape_a, 0.0, shape)
    if shape.form != Form.MESH:
        return reach(shape, direction)
    mesh, top = w.meshes[w.shapes[manifold.shape_a].index], -math.inf
    if mesh.curve.pieces:  # a smooth track has no edge to trip on, but for its ends
        return dot(w.bodies[manifold.a].position + manifold.centre_a, direction)
    for i in range(3):
        corner = shape.centre + times(shape.axes, mesh.vertices[mesh.corners[3 * manifold.triangle + i]])
        top = max(top, dot(corner, direction))
    return top


@kernel
def drop_if_hidden(w: Arrays, edge: Manifold, ground: Manifold) -> None:
    """The ground keeps the body above its plane, so the body can't run into anything wholly beneath that plane."""
    velocity = w.motions[edge.b].linear - w.motions[ground.a].linear
    if dot(velocity, edge.normal - ground.normal) >= -1e-4 * length(velocity):
        return
    for i in range(ground.count):
        point = ground.points[i]
        if point.gap < FLUSH * ground.size:
            height = _top(w, edge, ground.normal) - dot(w.bodies[ground.a].position + point.arm_a, ground.normal)
            if height < FLUSH * ground.size:
                where = w.bodies[edge.a].position + edge.centre_a
                record(w, SeamIgnored(edge.a, edge.b, where, edge.normal, height))
                edge.count, edge.valid_until = 0, -1.0
            return


@kernel
def drop_seams(w: Arrays, first: int, end: int) -> None:
    """Check one body's contacts with fixed bodies, live[first:end], against each other."""
    for i in range(first, end):
        edge = w.manifolds[w.pairs.live[i]]
        for j in range(first, end):
            ground = w.manifolds[w.pairs.live[j]]
            if edge.count > 0 and ground.count > 0 and edge.shape_a != ground.shape_a:
                if w.bodies[edge.a].fixed and w.bodies[ground.a].fixed and w.settings.promote:
                    drop_if_hidden(w, edge, ground)
