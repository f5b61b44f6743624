"""What drag in air and in a liquid have in common."""

import math

from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, cross, dot, into, magnitudes
from physics.native import kernel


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
    decay = -math.expm1(-rate)
    return velocity * -decay - gain * (1.0 - decay / rate)
