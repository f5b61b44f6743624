"""What two shapes' materials make of their contact."""

import math

from physics.collision.convex import frame_of
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold
from physics.core.records.shapes import Form, Shape
from physics.core.tuning import STANDING
from physics.core.vectors import Vec3, dot
from physics.native import inlined, kernel


@inlined
def _rolling_radius(w: Arrays, shape: Shape, normal: Vec3) -> float:
    body = w.bodies[shape.body]
    if shape.form == Form.CYLINDER and abs(dot(frame_of(shape, body.position, body.axes)[1].y, normal)) > STANDING:
        return 0.0
    return shape.half.x if shape.form <= Form.CYLINDER and not body.fixed else 0.0


@inlined
def _mean(a: float, b: float) -> float:
    return a if a == b else math.sqrt(a * b)


@kernel
def mix_materials(w: Arrays, manifold: Manifold) -> None:
    """Each property of a pair is the geometric mean of the two shapes'."""
    a, b, usual = w.shapes[manifold.shape_a], w.shapes[manifold.shape_b], w.settings.bounce
    manifold.size = min(a.size, b.size)
    manifold.friction = _mean(a.friction, b.friction)
    manifold.static_friction = _mean(a.static_friction, b.static_friction)
    manifold.bounce = _mean(usual if a.bounce < 0.0 else a.bounce, usual if b.bounce < 0.0 else b.bounce)
    radius_a, radius_b = _rolling_radius(w, a, manifold.normal), _rolling_radius(w, b, manifold.normal)
    radius = min(radius_a, radius_b) if radius_a > 0.0 and radius_b > 0.0 else max(radius_a, radius_b)
    manifold.rolling_arm = _mean(a.rolling_friction, b.rolling_friction) * radius
