"""What the running world looks like: bodies, joints, labels, and the drawings that the overlay switches on."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from app.model.switches import Switches
from app.render import palette
from app.render.renderer import OWN_COLOUR, Layer, Picture
from app.render.sketch import Sketch, wireframe
from physics.api.view import View
from physics.core.ndarrays import Floats, Ints
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.core.vectors import Quat, Vec3, rotate
from physics.dynamics.joints.kinds import NUMBERS as JOINTS
from physics.explain.shadows import placement
from physics.explain.wording.phrases import distance
from physics.scene.model import Body, Camera, Light, Liquid, Placed
from physics.shapes.colliders import Collider

_MOST_DEPTH_LABELS = 12
_MOST_COILS = 50
_GROUND = 30.0  # m: the radius from which a static body is the ground, and no sight in itself
_SNORE = np.array([[(-1, 1, 0), (1, 1, 0)], [(1, 1, 0), (-1, -1, 0)], [(-1, -1, 0), (1, -1, 0)]]) * 0.13  # the letter Z
_MOST_GHOST_WIRES = 40
_CAMERA_LINES = np.array([[(0, 0, 0), (x, y, 1.5)] for x in (-1, 1) for y in (-0.7, 0.7)]) * 0.15


def turned(poses: Floats, vectors: Floats) -> Floats:
    """Vectors rotated by the poses' quaternions, with NumPy's broadcasting."""
    turn, parts = Quat(*np.moveaxis(poses[..., 3:], -1, 0)), Vec3(*np.moveaxis(np.asarray(vectors), -1, 0))
    return np.stack(rotate(turn, parts), axis=-1)


def blended(layer: Layer, numbers: Ints | list[int]) -> Floats:
    """The poses that some bodies are drawn at."""
    earlier, later = layer.earlier[numbers], layer.later[numbers]
    later[(earlier[:, 3:] * later[:, 3:]).sum(axis=1) < 0, 3:] *= -1  # the same turn, the short way round
    poses = earlier + (later - earlier) * layer.blend
    poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
    return poses


def drawn_frame(view: View, picture: Picture, name: str) -> tuple[Floats, Floats]:
    """A body's origin and axes, as it is drawn."""
    pose = blended(picture.layers[0], [number := view.number_of(name)])[0]
    return pose[:3] + turned(pose, view.bodies["origin"][number]), turned(pose, np.eye(3))


def _opacity(spec: Placed) -> float:
    return spec.drawn_opacity if isinstance(spec, Body) else 0.45 if isinstance(spec, Liquid) else 1.0


def own_colours(view: View) -> Floats:
    return _census(view, view.revision).tints.copy()


def drawn_layer(view: View, blend: float, tints: Floats) -> Layer:
    """Poses are blended within their spaces and only then composed, so that nothing shakes against its carrier."""
    layer = Layer(*view.local_poses(), blend, tints)
    if not view.carriers:
        return layer
    poses = view.in_world(blended(layer, np.arange(len(tints))))
    return Layer(poses, poses, 1.0, tints)


@dataclass(frozen=True)
class _Census:
    """What needs a pass over every member, and so is found once for each revision."""

    labelled: list[int]
    fixtures: list[int]  # lights and cameras
    by_collider: dict[Collider, list[int]]
    grid: Floats  # lines, for a scene with no ground
    tints: np.ndarray


@lru_cache(maxsize=2)
def _census(view: View, revision: object) -> _Census:
    present = np.flatnonzero(view.bodies["mode"] != Mode.REMOVED).tolist()
    by_collider, members = defaultdict(list), view.members
    for number in present:
        if (collider := members[number].collider) is not None:
            by_collider[collider].append(number)
    grid = np.zeros((0, 2, 3))
    grounds = (n for collider, numbers in by_collider.items() if min(collider.half[::2]) >= 1 for n in numbers)
    if not any(members[n].fixed and not members[n].spec.inside for n in grounds):
        level = min([0.0] + [np.floor(members[number].spec.position[1] - 2) for number in present[1:]])
        grid = np.array([[(k, level, -20), (k, level, 20)] for k in range(-20, 21)], dtype=float)
        grid = np.concatenate([grid, grid[..., ::-1]])
    fixtures = [number for number in present if isinstance(members[number].spec, Light | Camera)]
    tints = np.tile(np.array([*OWN_COLOUR[:3], 0], np.float32), (len(members), 1))
    tints[present, 3] = [_opacity(members[number].spec) for number in present]
    return _Census([number for number in present if members[number].spec.label], fixtures, by_collider, grid, tints)


def _coil(start: Floats, end: Floats) -> Floats:
    span = end - start
    sideways = np.cross(span, (0.0, 0.0, 1.0) if abs(span[2]) < 0.9 * np.linalg.norm(span) else (1.0, 0.0, 0.0))
    zigzag = (
        np.array([0, 0, *[1, -1] * 8, 0, 0])[:, None] * 0.07 * sideways / max(float(np.linalg.norm(sideways)), 1e-9)
    )
    return start + np.linspace(0, 1, len(zigzag))[:, None] * span + zigzag


def draw_joints(sketch: Sketch, view: View, layer: Layer) -> None:
    """Ball joints are cyan, hinges orange with a stub for the axis, and distance joints green.

    Inactive ones are grey.
    """
    rows, modes = view.joints, view.bodies["mode"]
    slots = np.flatnonzero(
        (rows["a"] != rows["b"])
        & (rows["kind"] != JOINTS["plane"])
        & (modes[rows["a"]] != Mode.REMOVED)
        & (modes[rows["b"]] != Mode.REMOVED)
    )
    if not len(slots):
        return
    a, b = rows["a"][slots], rows["b"][slots]
    spaces = view.bodies["space"][np.maximum(a, b)]  # within an interior, `world` is that interior's frame
    pose_a, pose_b = (blended(layer, np.where(side == 0, spaces, side)) for side in (a, b))
    anchors = (
        rows[key][slots] + view.bodies["origin"][spaces * (side == 0)]
        for key, side in (("anchor_a", a), ("anchor_b", b))
    )
    ends = np.stack([pose[:, :3] + turned(pose, anchor) for pose, anchor in zip((pose_a, pose_b), anchors)], axis=1)
    kinds, active = rows["kind"][slots], rows["active"][slots] == 1
    sketch.lines(ends[~active], palette.GREY, 1.5, alpha=0.6)
    sketch.dots(ends[~active], palette.GREY, 5)
    for name, kind in JOINTS.items():
        chosen, colour = active & (kinds == kind), palette.JOINTS[name]
        if not chosen.any():
            continue
        coiled = chosen & (rows["stiffness"][slots] > 0)
        coiled &= np.cumsum(coiled) <= _MOST_COILS
        for start, end in ends[coiled]:
            sketch.path(_coil(start, end), colour, 3, hidden=True)
        sketch.lines(ends[chosen & ~coiled], colour, 4, hidden=True)
        if kind != JOINTS["distance"]:
            for side, pose, at in (("a", pose_a, 0), ("b", pose_b, 1)):
                arms = chosen & (view.bodies["fixed"][rows[side][slots]] == 0)
                sketch.lines(np.hstack([pose[arms, :3], ends[arms, at]]), colour, 3, hidden=True)
        if kind == JOINTS["hinge"]:
            stubs = turned(pose_a[chosen], rows["axis_a"][slots][chosen]) * np.clip(
                rows["size"][slots][chosen, None], 0.15, 0.4
            )
            sketch.lines(np.hstack([ends[chosen, 0] - stubs, ends[chosen, 0] + stubs]), colour, 4)
        sketch.dots(ends[chosen] if kind == JOINTS["distance"] else ends[chosen, 0], colour, 6)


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


def _draw_colliders(sketch: Sketch, view: View, layer: Layer, census: _Census, switches: Switches) -> None:
    promote = view.world.settings.promote
    for collider, numbers in census.by_collider.items():
        poses, unpromoted = blended(layer, numbers)[:, None], not promote or collider.form == Form.AABB
        points = poses[..., :3] + turned(poses, wireframe(collider).reshape(1, -1, 3))
        bounds = np.stack([points.min(axis=1), points.max(axis=1)], axis=1)
        if collider.form == Form.SPHERE:
            bounds = bounds.mean(axis=1, keepdims=True) + np.array([[-1], [1]]) * collider.radius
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


def backdrop(view: View, layer: Layer, grid: bool = True) -> Picture:
    """The bodies, with what belongs to the scene itself: its grid, joints and lamps."""
    picture = Picture(view.members, view.revision, [layer], night=view.world.settings.stars)
    census = _census(view, view.revision)
    if grid and not picture.night:
        picture.sketch.lines(census.grid, palette.GREY, 1, alpha=0.3, hidden=True)
    draw_joints(picture.sketch, view, layer)
    _draw_fixtures(picture.sketch, view, layer, census)
    return picture


def running(
    view: View, blend: float, switches: Switches, selected: int | None, ghost: View | None, grid: bool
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
        sketch.wire(placement(view.members[selected], blended(layer, [selected])[0], True), palette.WHITE, 2.5, 0.9)
    if census.labelled and switches.labels:
        poses, members = blended(layer, census.labelled), [view.members[number] for number in census.labelled]
        halves = np.array([np.zeros(3) if member.shape is None else member.shape.half for member in members])
        poses[:, 1] += np.abs(turned(poses[:, None], halves[:, None] * np.eye(3))[..., 1]).max(axis=1)
        for member, pose in zip(members, poses):
            sketch.label(pose[:3], member.spec.label)
    if ghost is not None:
        tints = np.tile((*palette.GHOST, 0.0), (len(ghost.members), 1))
        tints[(ghost.bodies["fixed"] == 0) & (ghost.bodies["mode"] != Mode.REMOVED), 3] = 0.4
        shown = np.flatnonzero(tints[:, 3])
        picture.layers.append(drawn_layer(ghost, blend, tints))
        if len(shown) <= _MOST_GHOST_WIRES:  # wires show a ghost even inside its twin
            for number, pose in zip(shown.tolist(), blended(picture.layers[-1], shown)):
                sketch.wire(placement(ghost.members[number], pose, True), palette.GHOST, 1.5, 0.7)
    return picture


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
    centres, radii = rows["position"][chosen], rows["radius"][chosen, None]
    joints = view.joints[1:]
    joints = joints[rows["space"][np.maximum(joints["a"], joints["b"])] == space]
    points = np.concatenate([centres - radii, centres + radii, *(joints[f"anchor_{s}"][joints[s] == 0] for s in "ab")])
    if (solid & ~chosen).any():  # there is ground, so show where things will land
        points = np.concatenate([points, [centres.mean(axis=0) * (1, 0, 1)]])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, max(0.55 * float(np.linalg.norm(high - low)), 4 * float(radii.min()))
