"""What the running world looks like: bodies, joints, labels, and the drawings that the overlay switches on."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from app.model.switches import Switches
from app.render import palette
from app.render.joints import draw_joints
from app.render.poses import blended, drawn_layer, turned
from app.render.renderer import OWN_COLOUR, Layer, Picture
from app.render.sketch import Sketch, wireframe
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.core.vectors import axes_of
from physics.explain.wording.phrases import distance
from physics.scene.model import Body, Camera, Light, Liquid, Placed
from physics.shapes.colliders import Collider

_MOST_DEPTH_LABELS = 12
_SNORE = np.array([[(-1, 1, 0), (1, 1, 0)], [(1, 1, 0), (-1, -1, 0)], [(-1, -1, 0), (1, -1, 0)]]) * 0.13  # the letter Z
_GRID = np.array([[(k, 0, -20), (k, 0, 20), (-20, 0, k), (20, 0, k)] for k in range(-20, 21)], dtype=float)
_MOST_GHOST_WIRES = 40
_CAMERA_LINES = np.array([[(0, 0, 0), (x, y, 1.5)] for x in (-1, 1) for y in (-0.7, 0.7)]) * 0.15


def _opacity(spec: Placed) -> float:
    return spec.drawn_opacity if isinstance(spec, Body) else 0.45 if isinstance(spec, Liquid) else 1.0


def own_colours(view: View) -> Floats:
    return _census(view, view.revision).tints.copy()


@dataclass(frozen=True)
class _Census:
    """What needs a pass over every member, and so is found once for each revision."""

    labelled: list[int]
    fixtures: list[int]  # lights and cameras
    by_collider: dict[Collider, list[int]]
    lowest: float | None  # the height of the lowest thing, in a scene with no ground
    tints: np.ndarray


@lru_cache(maxsize=2)
def _census(view: View, revision: object) -> _Census:
    present = np.flatnonzero(view.bodies["mode"] != Mode.REMOVED).tolist()
    by_collider, members = defaultdict(list), view.members
    for number in present:
        for collider in members[number].colliders:
            by_collider[collider].append(number)
    grounds = (n for collider, numbers in by_collider.items() if min(collider.half[::2]) >= 1 for n in numbers)
    grounded = any(members[n].fixed and not members[n].spec.inside for n in grounds)
    lowest = None if grounded else min((members[number].spec.position[1] for number in present[1:]), default=math.inf)
    fixtures = [number for number in present if isinstance(members[number].spec, Light | Camera)]
    tints = np.tile(np.array([*OWN_COLOUR[:3], 0], np.float32), (len(members), 1))
    tints[present, 3] = [_opacity(members[number].spec) for number in present]
    return _Census([number for number in present if members[number].spec.label], fixtures, by_collider, lowest, tints)


def _draw_contacts(sketch: Sketch, view: View, selected: int | None) -> None:
    """A dot, an arrow along the normal, and a red bar as long as the overlap is deep."""
    contacts = view.contacts()
    near = (contacts.forces > 0) | (contacts.depths > -1e-3 * contacts.sizes)
    points, normals, depths = contacts.points[near], contacts.normals[near], contacts.depths[near]
    sketch.arrows(points, normals * 0.45 * contacts.sizes[near, None], palette.INK, 2)
    sketch.lines(np.hstack([points, points - normals * np.maximum(depths, 0)[:, None]]), palette.VERMILION, 5)
    sketch.dots(points, palette.YELLOW, 6)
    mine = (contacts.a[near] == selected) | (contacts.b[near] == selected) | (selected is None and len(points) <= 4)
    for point, depth in list(zip(points[mine], depths[mine]))[:_MOST_DEPTH_LABELS]:
        sketch.label(point, f"depth {distance(round(max(depth, 0), 6))}")


def _wires(collider: Collider, poses: Floats) -> tuple[Floats, Floats]:
    """At each pose: the ends of the collider's wires, and the low and the high corner of the box round them."""
    wires = wireframe(collider) @ np.array(axes_of(collider.turn)) + collider.offset
    points = poses[:, None, :3] + turned(poses[:, None], wires.reshape(1, -1, 3))
    bounds = np.stack([points.min(axis=1), points.max(axis=1)], axis=1)
    if collider.form == Form.SPHERE:
        bounds = bounds.mean(axis=1, keepdims=True) + np.array([[-1], [1]]) * collider.radius
    return points, bounds


def _draw_colliders(sketch: Sketch, view: View, layer: Layer, census: _Census, switches: Switches) -> None:
    promote = view.world.settings.promote
    for collider, numbers in census.by_collider.items():
        points, bounds = _wires(collider, blended(layer, numbers))
        unpromoted = not promote or collider.form == Form.AABB
        if switches.boxes:
            sketch.boxes(bounds, palette.BLUE, 1.5, hidden=True)
        if switches.colliders and unpromoted:
            sketch.boxes(bounds, palette.INK, 1.5, alpha=0.8)
        elif switches.colliders:
            sketch.lines(points, palette.INK, 1.5, alpha=0.8, hidden=view.members[numbers[0]].fixed)


def _draw_fixtures(sketch: Sketch, view: View, layer: Layer, census: _Census) -> None:
    for number, pose in zip(census.fixtures, blended(layer, census.fixtures)):
        spec = view.members[number].spec
        if isinstance(spec, Light):
            sketch.dots(pose[:3], palette.parse(spec.color), 14)
        elif view.bodies["jointed"][number] or spec.label:
            sketch.lines(pose[:3] + turned(pose, _CAMERA_LINES), palette.INK)


def _draw_ghost(picture: Picture, ghost: View, blend: float) -> None:
    """Its moving bodies. A few also get wires, which show a ghost even inside its twin."""
    shown = (ghost.bodies["fixed"] == 0) & (ghost.bodies["mode"] != Mode.REMOVED)
    tints = np.tile((*palette.GHOST, 0.0), (len(ghost.members), 1))
    tints[shown, 3] = 0.4
    picture.layers.append(layer := drawn_layer(ghost, blend, tints))
    if shown.sum() > _MOST_GHOST_WIRES:
        return
    for collider, numbers in _census(ghost, ghost.revision).by_collider.items():
        if moving := [number for number in numbers if shown[number]]:
            points, bounds = _wires(collider, blended(layer, moving))
            if collider.form == Form.AABB:
                picture.sketch.boxes(bounds, palette.GHOST, 1.5, alpha=0.7)
            else:
                picture.sketch.lines(points, palette.GHOST, 1.5, alpha=0.7)


def backdrop(view: View, layer: Layer, grid: float = 1.0) -> Picture:
    """The bodies, with what belongs to the scene itself: its joints, lamps and grid. A grid of 0 m is left out."""
    picture = Picture(view.members, view.revision, [layer], night=view.world.settings.stars)
    census = _census(view, view.revision)
    if grid and census.lowest is not None and not picture.night:
        level = min(0.0, np.floor(census.lowest / grid - 2))
        picture.sketch.lines((_GRID + (0, level, 0)) * grid, palette.GREY, 1, alpha=0.3, hidden=True)
    draw_joints(picture.sketch, view, layer)
    _draw_fixtures(picture.sketch, view, layer, census)
    return picture


def running(
    view: View, blend: float, switches: Switches, selected: int | None, ghost: View | None, grid: float
) -> Picture:
    layer = drawn_layer(view, blend, own_colours(view))
    picture, census = backdrop(view, layer, grid), _census(view, view.revision)
    sketch = picture.sketch
    if switches.sleep:
        asleep = np.flatnonzero(view.bodies["mode"] == Mode.ASLEEP)
        layer.tints[asleep, :3] = palette.SLEEPING
        sketch.lines(
            (layer.later[asleep, None, None, :3] + _SNORE * view.bodies["size"][asleep, None, None, None]),
            palette.INK,
            1.5,
        )
    if switches.boxes or switches.colliders:
        _draw_colliders(sketch, view, layer, census, switches)
    if switches.contacts:
        _draw_contacts(sketch, view, selected)
    if selected is not None and view.members[selected].collider:
        sketch.outline(view.members[selected], blended(layer, [selected])[0], picture.highlight, 2, 0.8)
    if census.labelled and switches.labels:
        poses, members = blended(layer, census.labelled), [view.members[number] for number in census.labelled]
        halves = np.array([np.zeros(3) if member.shape is None else member.shape.half for member in members])
        poses[:, 1] += np.abs(turned(poses[:, None], halves[:, None] * np.eye(3))[..., 1]).max(axis=1)
        for member, pose in zip(members, poses):
            sketch.label(pose[:3], member.spec.label)
    if ghost is not None:
        _draw_ghost(picture, ghost, blend)
    return picture
