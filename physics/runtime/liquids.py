"""A world's liquids: their rows, and what a body needs in order to float."""

from functools import lru_cache

import numpy as np

from physics.core.records.shapes import Form
from physics.runtime.roster import Roster
from physics.scene.model import Liquid
from physics.shapes.shape import Shape
from physics.shapes.surfaces import Surface
from physics.shapes.triangle_tree import TriangleTree


@lru_cache(maxsize=4096)
def _skin(shape: Shape) -> tuple[float, TriangleTree | None]:
    """Its volume and its closed surface. A round shape's surface is faceted, but its volume is exact."""
    radius, half_height = shape.half[:2]
    ball = 4 / 3 * np.pi * radius**3
    if shape.form == Form.SPHERE:
        return ball, None
    vertices, triangles = shape.hull.surface if shape.hull else shape.surface(24)
    volume = {
        Form.CAPSULE: ball + 2 * np.pi * radius**2 * (half_height - radius),
        Form.CYLINDER: 2 * np.pi * radius**2 * half_height,
    }.get(shape.form, np.linalg.det(vertices[triangles] - shape.centre_of_mass).sum() / 6)
    return volume, TriangleTree(Surface(vertices - shape.centre_of_mass, triangles))


def write_liquids(roster: Roster, changed: int | None = None) -> None:
    """After a change to one member, or to any."""
    storage = roster.storage
    if changed is None or isinstance(roster.members[changed].spec, Liquid):
        changed, numbers = None, roster.present().tolist()
        storage.fill("liquids", [
            (row["space"], row["position"] + np.outer((-0.5, 0.5), spec.size), spec.density, spec.drag)
            for row, spec in ((roster.row(n), roster.members[n].spec) for n in numbers)
            if isinstance(spec, Liquid)
        ])  # fmt: skip
        storage.used("bodies")["rest_time"] = -1.0
    for number in (numbers if changed is None else [changed]) if storage.w.liquid_count else ():
        if (shape := roster.members[number].shape) and not roster.members[number].fixed:
            row, (volume, skin) = roster.row(number), _skin(shape)
            row["volume"], row["skin"] = volume, storage.mesh_index(skin) if skin else 0
