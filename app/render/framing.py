"""What of a scene a camera should take in."""

import numpy as np

from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.scene.solids import ShapeKind

_GROUND = 30.0  # m: the radius from which a static body is the ground, and no sight in itself


def extent(view: View, space: int = 0) -> tuple[Floats, float]:
    """A sphere around what is worth looking at: the moving bodies, what they hang from, and scenery of their size."""
    rows = view.bodies
    solid = (rows["mode"] < Mode.LOST) & (rows["radius"] > 0) & (rows["space"] == space)
    free = solid & (rows["fixed"] == 0)
    chosen = free if free.any() else solid & (rows["radius"] < _GROUND)
    if not chosen.any():
        return np.array([0.0, 1.0, 0.0]), 3.0
    spread = np.ptp(rows["position"][chosen], axis=0).max() + rows["radius"][chosen].max()
    chosen |= solid & (rows["radius"] < 1.5 * spread)
    ridden = view.shapes["body"][view.shapes["form"] == Form.MESH].tolist()
    ridden = [number for number in ridden if getattr(view.members[number].spec, "shape", "") == ShapeKind.TRACK]
    rigged = [body for link in view.links if link and link.pulleys for body in link.pulleys]
    chosen[ridden + rigged] |= solid[ridden + rigged]
    centres, radii = rows["position"][chosen], rows["radius"][chosen, None]
    for number in ridden:  # a track's origin may be anywhere
        if chosen[number] and (shape := view.members[number].shape):
            at = np.count_nonzero(chosen[:number])
            centres[at], radii[at] = centres[at] + shape.middle @ rows["axes"][number], 0.7 * shape.half.max()
    joints = view.joints[1:]
    joints = joints[joints["end_guide"] == 0]
    joints = joints[rows["space"][np.maximum(joints["a"], joints["b"])] == space]
    points = np.concatenate([centres - radii, centres + radii, *(joints[f"anchor_{s}"][joints[s] == 0] for s in "ab")])
    if (solid & ~chosen).any():  # there is ground, so show where things will land
        points = np.concatenate([points, [centres.mean(axis=0) * (1, 0, 1)]])
    elif view.world.settings.gravitation:  # they will go round their centre of mass
        points = np.concatenate([points, 2 * np.average(centres, axis=0, weights=rows["mass"][chosen]) - points])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, max(0.55 * float(np.linalg.norm(high - low)), 4 * float(radii.min()))
