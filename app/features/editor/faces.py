"""How a shape meets a flat surface."""

import math

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.core.vectors import Quat, Vec3, axes_of, compose, turn_by
from physics.scene.solids import ShapeKind
from physics.shapes.polyhedron import CUBE
from physics.shapes.shape import Shape

STEEPEST = 0.15  # the least upward part of a support's normal


def _axes(orientation: Quat) -> Floats:
    return np.array(axes_of(orientation))


def depth_of(shape: Shape, orientation: Quat, normal: Floats) -> float:
    """How far it reaches from its origin, against a normal."""
    down, (radius, half) = _axes(orientation) @ -normal, shape.half[:2]
    if shape.form <= Form.CAPSULE:
        return float(radius + (half - radius) * abs(down[1]))
    if shape.kind == ShapeKind.CYLINDER:
        return float(half * abs(down[1]) + radius * math.hypot(down[0], down[2]))
    return float((shape.surface().vertices @ down).max())


def laid_flat(shape: Shape, orientation: Quat, normal: Floats) -> Quat:
    """Turned as little as it takes to put a face on a surface. A wheel on its rim, or a ball, stays as it is."""
    down = _axes(orientation) @ -normal
    if shape.form == Form.SPHERE or (shape.form <= Form.CYLINDER and abs(down[1]) < 0.5):
        return orientation
    faces = (
        np.array([(0, 1.0, 0), (0, -1.0, 0)]) if shape.form <= Form.CYLINDER else (shape.hull or CUBE).faces["normal"]
    )
    face = faces[(faces @ down).argmax()] @ _axes(orientation)
    about = np.cross(face, -normal)
    angle = math.atan2(size := float(np.linalg.norm(about)), face @ -normal)
    return compose(turn_by(Vec3(*about * (angle / size))), orientation) if size > 1e-9 else orientation
