"""Drag. Each kind is treated as linear over a kick and integrated exactly, so a feather is as stable as a hammer."""

import math

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.shapes import Form
from physics.core.tuning import NEGLIGIBLE_DRAG
from physics.core.vectors import TINY, ZERO, Vec3, cross, dot, into, length, magnitudes, unit
from physics.dynamics.forces.exert import Kick, exert, gain_so_far
from physics.native import inlined, kernel


@kernel
def facing_area(w: Arrays, body: Body, heading: Vec3) -> float:
    """The area of the body's shadow along a unit direction, in m²."""
    shape, local = body.outline, into(body.axes, heading)
    half, disc = shape.half, math.pi * shape.half.x * shape.half.x
    if shape.form == Form.SPHERE:
        return disc
    if shape.form <= Form.CYLINDER:
        side = 4.0 * half.x * half.y * math.sqrt(local.x * local.x + local.z * local.z)
        return side + (disc if shape.form == Form.CAPSULE else disc * abs(local.y))
    if shape.form == Form.BOX:
        return 4.0 * dot(magnitudes(local), Vec3(half.y * half.z, half.z * half.x, half.x * half.y))
    hull, twice = w.hulls[shape.hull], 0.0
    for i in range(hull.face_count):
        face = hull.faces[i]
        for k in range(face.count if dot(face.normal, local) > 0.0 else 0):
            start, end = hull.loops[face.first + k], hull.loops[face.first + (k + 1) % face.count]
            twice += dot(cross(hull.vertices[start], hull.vertices[end]), local)
    return twice / 2.0


@kernel
def damping_loss(velocity: Vec3, gain: Vec3, rate: float) -> Vec3:
    """What linear drag takes in a kick while other forces add `gain`, exactly. `rate` is k/m × the kick's length."""
    if rate < NEGLIGIBLE_DRAG:
        return ZERO
    decay = -math.expm1(-rate)
    return velocity * -decay - gain * (1.0 - decay / rate)


@inlined
def air_drag(kind: int, w: Arrays, kick: Kick) -> None:
    """½ρC·A·v², at the speed that the body has in the middle of the kick."""
    if w.settings.air_density > 0.0:
        body, velocity, gain = w.bodies[kick.body], kick.before.linear, gain_so_far(w, kick)
        middle, resisted = velocity + gain * 0.5, _resistance_rate(body, kick)
        area = facing_area(w, body, unit(middle))
        rate = 0.5 * w.settings.air_density * body.drag_coefficient * area / body.mass * kick.duration * length(middle)
        rate = 2.0 * rate / (1.0 + math.sqrt(1.0 + 2.0 * rate))  # since the drag itself lowers that speed
        exert(w, kick, kind, damping_loss(velocity, gain, rate + resisted) * (rate / max(rate + resisted, TINY)))


@inlined
def _resistance_rate(body: Body, kick: Kick) -> float:
    return body.resistance / body.mass * kick.duration


@inlined
def resistance(kind: int, w: Arrays, kick: Kick) -> None:
    """k·v, against a drive."""
    body = w.bodies[kick.body]
    if body.pushed:
        exert(w, kick, kind, damping_loss(kick.before.linear, gain_so_far(w, kick), _resistance_rate(body, kick)))
