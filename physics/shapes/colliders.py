"""What a body touches with. `collision.colliders` has the kinds, and fits one to a shape."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.core.vectors import NO_TURN, ZERO, Quat, Vec3, length
from physics.shapes.polyhedron import Polyhedron
from physics.shapes.triangle_tree import TriangleTree


@dataclass(frozen=True, eq=False)
class Collider:
    """The geometry of a row of `shapes`. Its frame is its body's centre of mass and axes, unless it is displaced."""

    form: Form
    centre: Floats
    half: Floats
    radius: float = 0.0
    hull: Polyhedron | None = None
    tree: TriangleTree | None = None
    row: int | None = None  # of the table of kinds; by default its form's own
    offset: Vec3 = ZERO
    turn: Quat = NO_TURN
    bore: float = 0.0  # of a pipe or a shell, and of its lining

    @property
    def kind(self) -> int:
        return self.form if self.row is None else self.row

    @cached_property
    def size(self) -> float:
        """Its least extent."""
        if self.hull is not None:
            return self.hull.thickness()
        return 2 * self.radius or 2 * float(self.half.min())

    @cached_property
    def sweep_radius(self) -> float:
        """How far a radian of turning about the centre of mass can move its surface outward."""
        if self.bore and self.tree:  # a lining goes nowhere that its outside doesn't
            return 0.0
        core = {Form.SPHERE: 0.0, Form.CAPSULE: self.half[1]}.get(self.form, np.linalg.norm(self.half))
        return float(core + np.linalg.norm(self.centre) + length(self.offset))
