"""What each side of a contact is like where it touches, so that the solver can tell where the point will go."""

import math

from physics.collision.convex import frame_of
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold, Surface
from physics.core.records.shapes import Form, Hull
from physics.core.tuning import ON_RIM, RIM_TURN, SAME_PLANE
from physics.core.vectors import TINY, ZERO, Vec3, across, dot, into, length, magnitudes
from physics.native import inlined, kernel


@kernel
def _has_face(hull: Hull, outward: Vec3) -> bool:
    for i in range(hull.face_count):
        if dot(hull.faces[i].normal, outward) > SAME_PLANE:
            return True
    return False


@inlined
def _describe(w: Arrays, index: int, outward: Vec3, may_be_flat: bool, surface: Surface) -> None:
    shape = w.shapes[index]
    body = w.bodies[shape.body]
    surface.flat, surface.radius, surface.ring, surface.axis = False, 0.0, 0.0, ZERO
    if shape.form <= Form.CAPSULE:
        surface.radius = shape.radius
        return
    origin, axes = frame_of(shape, body.position, body.axes)
    local = into(axes, outward)
    if shape.form == Form.CYLINDER and local.x * local.x + local.z * local.z > ON_RIM * ON_RIM:
        surface.ring, surface.axis = shape.half.x, axes.y
        surface.taper = 0.5 / shape.half.y if shape.tapers else 0.0
        surface.rim = dot(origin - body.position, axes.y) + shape.centre.y - shape.half.y
    elif may_be_flat and shape.form == Form.BOX:
        x, y, z = magnitudes(local)
        surface.flat = max(x, max(y, z)) > SAME_PLANE
    elif may_be_flat:
        surface.flat = shape.form != Form.HULL or _has_face(w.hulls[shape.index], local)


@inlined
def _rim_time(surface: Surface, normal: Vec3, spin: Vec3) -> float:
    """A coin that is nearly flat wobbles slowly, but the point where it touches races round its rim."""
    return RIM_TURN * length(across(normal, surface.axis)) / max(length(across(spin, surface.axis)), TINY)


@kernel
def describe_surfaces(w: Arrays, manifold: Manifold) -> None:
    a, b, normal = manifold.surface_a, manifold.surface_b, manifold.normal
    _describe(w, manifold.shape_a, normal, True, a)
    _describe(w, manifold.shape_b, -normal, not a.flat, b)
    balls = w.shapes[manifold.shape_a].form == Form.SPHERE and w.shapes[manifold.shape_b].form == Form.SPHERE
    manifold.curvature, manifold.curved = 1.0 / (a.radius + b.radius) if balls else 0.0, False
    if (a.ring > 0.0 and b.flat) or (b.ring > 0.0 and a.flat):
        spin = across(w.motions[manifold.b].angular - w.motions[manifold.a].angular, normal)
        time = _rim_time(a if a.ring > 0.0 else b, normal, spin)
        manifold.rim_time = time if time < w.clock.h else math.inf
