"""What of a scene a camera should take in."""

from functools import lru_cache

import numpy as np

from physics.analysis.trials import trial_world
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.scene.model import Scene
from physics.scene.solids import ShapeKind

_LOOKING_AHEAD = 12_000  # bodies × steps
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


def action(scene: Scene, steps: int, axes: Floats) -> tuple[Floats, Floats] | None:
    """The middle and the half extents, along some axes, of where its bodies go. None if finding out would take long."""
    if scene.player or len(scene.bodies) * steps > _LOOKING_AHEAD:
        return None
    view = View(world := trial_world(scene))
    if view.carriers or not len(free := view.unfixed()) or len(free) * steps > _LOOKING_AHEAD:
        return None
    joints = view.joints[1:][view.joints["end_guide"][1:] == 0]
    points = [joints[f"anchor_{side}"][joints[side] == 0] @ axes.T for side in "ab"]
    for link in view.links:
        points += [view.bodies["position"][list(link.bodies - {0})] @ axes.T] if link else []
    for _ in range(0, steps + 1, 3):
        places, radii = view.bodies["position"][free] @ axes.T, view.bodies["radius"][free, None]
        points += [places - radii, places + radii]
        world.step(3)
    low, high = (end(np.concatenate(points), axis=0) for end in (np.min, np.max))
    return ((low + high) / 2 @ axes, (high - low) / 2) if np.isfinite(low + high).all() else None


@lru_cache(maxsize=2)
def floor_of(view: View, revision: object) -> float | None:
    """The top of the highest wide slab at or under the origin; or else that of the widest slab. They lie level."""
    rows, slabs = view.bodies, []
    for number in np.flatnonzero(
        (rows["mode"] == Mode.STATIC) & (rows["space"] == 0) & (rows["axes"][:, 1, 1] > 0.999)
    ):
        if (
            (shape := view.members[number].shape)
            and shape.kind == ShapeKind.BOX
            and min(shape.half[::2]) > shape.half[1]
        ):
            slabs.append((min(shape.half[::2]), float(rows["position"][number, 1] + shape.half[1])))
    grounds = [top for half, top in slabs if half >= 2 and top < 1e-6]
    return max(grounds) if grounds else max(slabs)[1] if slabs else None
