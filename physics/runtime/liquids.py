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
    if shape.form == Form.SPHERE:
        return shape.displacement, None
    vertices, triangles = shape.hull.surface if shape.hull and not shape.parts else shape.surface(24)
    return shape.displacement, TriangleTree(Surface(vertices - shape.centre_of_mass, triangles))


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
