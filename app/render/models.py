"""The triangles of a world's bodies on the graphics card, in a number of draws that doesn't grow with the bodies."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import moderngl
import numpy as np
from numpy.typing import ArrayLike

from app.render import palette
from physics.core.records.shapes import Form
from physics.core.vectors import axes_of
from physics.runtime.members import Member
from physics.scene.model import Body, Liquid, Player
from physics.scene.solids import ShapeKind
from physics.shapes.shape import Placing, Shape, primitive
from physics.shapes.surfaces import Floats, Surface

_MERGED_VERTICES = 100_000  # a hull or mesh whose copies have more than this gets an instanced draw of its own
_FLUSH = 0.05  # m
_ROW = 1024  # texels


def _flat_shaded(surface: Surface) -> Floats:
    corners = surface.vertices[surface.triangles]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    kept = normals.any(axis=1)
    normals = normals[kept] / np.linalg.norm(normals[kept], axis=1, keepdims=True)
    return np.hstack([corners[kept].reshape(-1, 3), np.repeat(normals, 3, axis=0)])


def _smooth_shaded(surface: Surface) -> Floats:
    corners, normals = surface.vertices[surface.triangles], np.zeros_like(surface.vertices)
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    np.add.at(normals, surface.triangles, faces[:, None])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-300)
    return np.hstack([surface.vertices, normals])[surface.triangles[faces.any(axis=1)].ravel()]


def _placed(part: Placing, rows: Floats) -> Floats:
    return np.hstack([part.placed(rows[:, :3]), rows[:, 3:] @ np.array(axes_of(part.turn))])


@lru_cache(maxsize=256)
def _vertices(shape: Shape, segments: int) -> Floats:
    """Rows of position and normal, three for each triangle."""
    if shape.parts:
        return np.concatenate([_placed(part, _vertices(part.shape, segments)) for part in shape.parts])
    if shape.kind == ShapeKind.TRACK:
        return _smooth_shaded(shape.surface())
    rows = _flat_shaded(shape.surface(segments))
    if shape.form <= Form.CAPSULE:
        straight = shape.half[1] - shape.half[0]
        rows[:, 3:] = (rows[:, :3] - rows[:, 1:2].clip(-straight, straight) * (0, 1, 0)) / shape.half[0]
    elif shape.form == Form.CYLINDER:  # each normal is turned to lie in its vertex's own meridian
        side = (radii := np.hypot(rows[:, 0], rows[:, 2])) > 0
        outward = rows[side, :3:2] / radii[side, None]
        rows[side, 3::2] = outward * (rows[side, 3::2] * outward).sum(axis=1, keepdims=True)
    return rows


def _pattern(shape: Shape) -> Shape | None:
    """The shape of half extent 1 that this one is a scaled copy of. A sphere is a capsule with no stretch."""
    if shape.mesh or shape.kind == ShapeKind.HULL or (shape.inner and shape.form == Form.CYLINDER):
        return None
    if shape.form <= Form.CAPSULE:
        return primitive(ShapeKind.CAPSULE, (2, 2, 2), 1.0, 2.0 + 1e-6)
    return primitive(shape.kind, (2, 2, 2), 1.0, 2.0)


def _is_ground(member: Member) -> bool:
    """Wide, and no higher than the origin; or the floor of an interior; or a landscape."""
    if (shape := member.shape) is None or shape.mesh:
        return True
    low = member.spec.inside or member.spec.position[1] + shape.half[1] < _FLUSH
    return bool(low and min(shape.half[::2]) > 1 and not any(member.spec.rotation[::2]))


def colour_of(member: Member, number: int) -> palette.Colour:
    if isinstance(member.spec, Body | Liquid) and member.spec.color:
        return palette.parse(member.spec.color)
    if isinstance(member.spec, Player):
        return palette.SKY_BLUE
    if isinstance(member.spec, Body) and member.spec.shape == ShapeKind.TRACK:
        return palette.TRACK
    if not member.fixed:
        return palette.BODIES[number % len(palette.BODIES)]
    if member.spec.path:
        return palette.CARRIER
    return palette.GROUND if _is_ground(member) else palette.PLATFORM


def table_texture(context: moderngl.Context, texels: int) -> tuple[moderngl.Texture, np.ndarray]:
    """A texture that shaders read as a list of four-number rows, and an array to fill it from."""
    rows = texels // _ROW + 1
    return context.texture((_ROW, rows), 4, dtype="f4"), np.zeros((rows * _ROW, 4), np.float32)


class _Draw(NamedTuple):
    vertices: moderngl.Buffer
    indices: moderngl.Buffer
    numbers: moderngl.Buffer  # of bodies: one for each instance, or else for each vertex
    instanced: bool
    closed: bool  # its back faces can't be seen


class Models:
    def __init__(self, context: moderngl.Context, members: Sequence[Member], segments: int) -> None:
        self._context = context
        self.looks, table = table_texture(context, 3 * len(members))
        looks = table[: 3 * len(members)].reshape(-1, 12)
        copies: dict[Shape, list[int]] = defaultdict(list)
        for number, member in enumerate(members):
            if (shape := member.shape) is not None:
                pattern, is_round = _pattern(shape), shape.form <= Form.CAPSULE
                scale = (1, 1, 1) if pattern is None else (shape.half[0],) * 3 if is_round else shape.half
                stretch = shape.half[1] - shape.half[0] if is_round else 0
                gridded = isinstance(member.spec, Liquid) or getattr(member.spec, "static", False)
                looks[number] = (
                    *scale,
                    shape.form,
                    *colour_of(member, number),
                    gridded,
                    *(shape.middle if pattern else 0) - shape.centre_of_mass,
                    stretch,
                )
                copies[pattern or shape].append(number)
        self.looks.write(table)

        self._draws: list[_Draw] = []
        merged: list[tuple[Floats, int]] = []
        for shape, numbers in copies.items():
            vertices = _vertices(shape, segments)
            if _pattern(shape) or len(vertices) * len(numbers) > _MERGED_VERTICES:
                # Ground goes last, so that the depth test spares shading what the bodies hide.
                self._add_draw(vertices, sorted(numbers, key=lambda n: members[n].fixed), True, shape.mesh is None)
            else:
                merged += [(vertices, number) for number in numbers]
        self._draws.sort(key=lambda draw: -draw.vertices.size)
        if merged:
            owners = np.repeat([number for _, number in merged], [len(vertices) for vertices, _ in merged])
            self._add_draw(np.concatenate([vertices for vertices, _ in merged]), owners, False, False)
        self._arrays: dict[tuple[int, int], moderngl.VertexArray] = {}

    def _add_draw(self, vertices: Floats, numbers: ArrayLike, instanced: bool, closed: bool) -> None:
        indices = np.arange(len(vertices))
        if instanced and closed:  # a shared vertex is shaded once
            vertices, indices = np.unique(vertices.round(9), axis=0, return_inverse=True)
        arrays = np.asarray(vertices, np.float32), np.asarray(indices, np.int32), np.asarray(numbers, np.float32)
        first, second, third = map(self._context.buffer, arrays)
        self._draws.append(_Draw(first, second, third, instanced, closed))

    def draw(self, program: moderngl.Program) -> None:
        for i, draw in enumerate(self._draws):
            if (key := (i, program.glo)) not in self._arrays:
                layout = ("3f 3f", "corner", "normal") if program.get("normal", None) else ("3f 12x", "corner")
                content = [(draw.vertices, *layout), (draw.numbers, "f/i" if draw.instanced else "f", "body")]
                self._arrays[key] = self._context.vertex_array(program, content, draw.indices)
            (self._context.enable if draw.closed else self._context.disable)(moderngl.CULL_FACE)
            self._arrays[key].render(instances=draw.numbers.size // 4 if draw.instanced else 1)
