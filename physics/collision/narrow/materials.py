"""What two shapes' materials make of their contact."""

import math

from physics.collision.broad.pairs import place_of_pair
from physics.collision.convex import frame_of
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold
from physics.core.records.shapes import UNSTATED, Form, Material, Shape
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


@inlined
def _stated(a: float, b: float, otherwise: float) -> float:
    return _mean(a, b) if min(a, b) >= 0.0 else max(a, b) if max(a, b) >= 0.0 else otherwise


@kernel
def _as_stated(a: Material, b: Material, usual: Material) -> Material:
    """Static friction follows sliding friction, unless it is stated too."""
    sliding = _stated(a.friction, b.friction, usual.friction)
    static_a = a.friction if a.static_friction < 0.0 and b.friction >= 0.0 else a.static_friction
    static_b = b.friction if b.static_friction < 0.0 and a.friction >= 0.0 else b.static_friction
    static = _stated(static_a, static_b, sliding if max(a.friction, b.friction) >= 0.0 else usual.static_friction)
    rolling = _stated(a.rolling_friction, b.rolling_friction, usual.rolling_friction)
    return Material(sliding, static, rolling, _stated(a.bounce, b.bounce, usual.bounce))


@inlined
def _mean_material(w: Arrays, a: Material, b: Material) -> Material:
    bounce = _mean(w.settings.bounce if a.bounce < 0.0 else a.bounce, w.settings.bounce if b.bounce < 0.0 else b.bounce)
    rolling = 0.0 if w.settings.stated else _mean(a.rolling_friction, b.rolling_friction)
    return Material(_mean(a.friction, b.friction), _mean(a.static_friction, b.static_friction), rolling, bounce)


@inlined
def material_between(w: Arrays, a: Shape, b: Shape) -> Material:
    """The geometric mean of the two shapes' coefficients; or those that are stated, by one body or for the pair."""
    material = _mean_material(w, a.material, b.material)
    if w.settings.stated:
        material = _as_stated(a.stated, b.stated, material)
    at = place_of_pair(w.script.pair_keys, w.script.pair_count, a.body, b.body) if w.script.pair_count > 0 else -1
    return material if at < 0 else _as_stated(w.script.pair_materials[at], UNSTATED, material)


@kernel
def mix_materials(w: Arrays, manifold: Manifold) -> None:
    a, b = w.shapes[manifold.shape_a], w.shapes[manifold.shape_b]
    manifold.friction, manifold.static_friction, rolling, manifold.bounce = material_between(w, a, b)
    radius_a, radius_b = _rolling_radius(w, a, manifold.normal), _rolling_radius(w, b, manifold.normal)
    radius = min(radius_a, radius_b) if radius_a > 0.0 and radius_b > 0.0 else max(radius_a, radius_b)
    manifold.size, manifold.rolling_arm = min(a.size, b.size), rolling * radius
