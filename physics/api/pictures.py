"""Pictures for a notebook. They need no display: the faces are sorted by depth, and painted from the back."""

import io
import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from physics.core.durations import moment
from physics.core.ndarrays import Floats
from physics.core.tuning import STEP_RATE
from physics.core.vectors import Quat, Vec3, axes_of
from physics.runtime.links import Link
from physics.runtime.members import Member
from physics.runtime.rigging import present_wraps, route_of
from physics.runtime.state import State
from physics.scene.model import Body, Camera
from physics.shapes.shape import Shape

_SIZE, _FINER = (560, 350), 2  # it is painted at twice the size, which smooths its edges
_MOST_FRAMES, _MOST_FACES = 90, 600_000  # in one animation
_COLOURS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#f0e442", "#0072b2", "#d55e00")
_BACKDROP, _STATIC, _SHADOW, _INK = "#dde7f2", "#d3d6d9", "#adb1b6", "#1b2430"
_DOT = 3 * _FINER  # pixels: the least radius that a body is drawn with
_LIGHT = np.array([0.35, 0.8, 0.49])


class Cast(NamedTuple):
    """All that a picture needs of a world, as it stood at one moment."""

    members: tuple[Member, ...]
    poses: dict[int, Floats]  # each origin and quaternion, by number
    links: list[tuple[Link, list[float | None]]]  # each with how far it wraps its pulleys

    @classmethod
    def of(cls, state: State) -> "Cast":
        present = state.roster.present()
        poses = dict(zip(present.tolist(), state.roster.states(present)[:, :7]))
        links = [link for link in state.linkage.present() if not link.broken and link.bodies <= poses.keys()]
        wraps = [present_wraps(state.storage, link) if link.pulleys else [] for link in links]
        return cls(tuple(state.roster.members), poses, list(zip(links, wraps)))


@lru_cache(maxsize=256)
def _faces(shape: Shape) -> Floats:
    if shape.parts:
        return np.concatenate([part.placed(_faces(part.shape)) for part in shape.parts])
    surface = shape.surface(20)
    return surface.vertices[surface.triangles]


def _placed(points: Floats, pose: Floats) -> Floats:
    return points @ np.array(axes_of(Quat(*pose[3:]))) + pose[:3]


def _wires(cast: Cast, poses: Mapping[int, Floats]) -> Iterator[Floats]:
    """A line for each joint. One that has no length is drawn as an arm to each body that moves."""
    for link, wraps in (each for each in cast.links if each[0].bodies <= poses.keys()):
        if link.pulleys:
            route = route_of(link, cast.members, lambda n: (Vec3(*poses[n][:3]), Quat(*poses[n][3:])), wraps)
            yield from (np.array([line.start, line.end]) for line in route.lines)
        elif link.spec.kind != "plane":
            ends = [
                _placed(np.array(anchor), poses[n]) for n, anchor in ((link.a, link.anchor_a), (link.b, link.anchor_b))
            ]
            arms = [
                [poses[n][:3]] * (cast.members[n].moves and not link.spec.takes("length")) for n in (link.a, link.b)
            ]
            yield np.array([*arms[0], *ends, *arms[1]])


class _Painter:
    """It looks as the scene's first camera does, with no perspective, and takes in all that moves in any frame."""

    def __init__(self, cast: Cast, frames: list[dict[int, Floats]]) -> None:
        self._cast, specs = cast, [cast.members[number].spec for number in cast.poses]
        eye = next((np.subtract(each.position, each.look_at) for each in specs if isinstance(each, Camera)), _LIGHT * 0)
        back = eye / np.linalg.norm(eye) if eye[::2].any() else np.array([0.28, 0.32, 0.905])
        right = np.cross((0, 1, 0), back) / math.hypot(*back[::2])
        self._axes = np.array([right, np.cross(right, back), back])  # as pixels count: right, down, and nearer
        self._shapes = {n: each.shape for n in cast.poses if (each := cast.members[n]).collider and each.shape}
        moving = [n for n in self._shapes if cast.members[n].moves] or list(self._shapes)
        spots = [(frame[n][:3], self._shapes[n].radius) for frame in frames for n in moving if n in frame]
        spots += [(point, 0.0) for wire in _wires(cast, frames[0]) for point in wire]
        centres, radii = (np.array(each) for each in zip(*spots or [(np.zeros(3), 1.0)]))
        low, high = ((centres @ self._axes[:2].T + way * radii[:, None]) for way in (-1, 1))
        self._middle = (low.min(axis=0) + high.max(axis=0)) / 2
        self._scale = 0.8 * _FINER * float((_SIZE / (high.max(axis=0) - low.min(axis=0)).clip(1e-9)).min())
        self._scenery = Image.new("RGB", (_SIZE[0] * _FINER, _SIZE[1] * _FINER), _BACKDROP)
        still = [n for n in self._shapes if not cast.members[n].moves]
        still.sort(key=lambda n: -self._shapes[n].radius)  # the ground first
        self._ground = self._level_of(still[0]) if still else None
        for number in still:
            self._paint(self._scenery, {number: cast.poses[number]})

    def _level_of(self, number: int) -> Floats | None:
        """The lower and upper corners of a box that lies square to the axes, as a floor does."""
        shape, pose = self._shapes[number], self._cast.poses[number]
        level = shape.kind == "box" and abs(pose[3]) == 1
        return np.array([pose[:3] - shape.half, pose[:3] + shape.half]) if level else None

    def _shade(self, pen: ImageDraw.ImageDraw, poses: Mapping[int, Floats]) -> None:
        """Shadows straight down, which show how high things are."""
        for number, pose in poses.items():
            if (ground := self._ground) is not None and pose[1] > ground[1, 1]:
                flat = _placed(_faces(self._shapes[number]), pose).clip(
                    (ground[0, 0], ground[1, 1], ground[0, 2]), ground[1]
                )
                for outline in self._pixels(flat).reshape(-1, 6).tolist():
                    pen.polygon(outline, _SHADOW)

    def _pixels(self, points: Floats) -> Floats:
        seen = (points @ self._axes[:2].T - self._middle) * self._scale + np.multiply(_SIZE, _FINER / 2)
        return seen.clip(-1e6, 1e6)

    def _paint(self, image: Image.Image, poses: Mapping[int, Floats]) -> None:
        """A body with an interior shows its far walls, and so what is inside."""
        faces, colours = [np.zeros((0, 3, 3))], [np.zeros((0, 3))]
        for number, pose in poses.items():
            member, larger = self._cast.members[number], max(_DOT / (self._scale * self._shapes[number].radius), 1)
            corners = _placed(_faces(self._shapes[number]) * larger, pose)
            normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
            normals /= np.linalg.norm(normals, axis=1, keepdims=True).clip(1e-300)
            facing, spec = normals @ self._axes[2], member.spec
            hollow, sheet = isinstance(spec, Body) and spec.interior, self._shapes[number].mesh
            shown = facing < 0 if hollow else facing != 0 if sheet else facing > 0
            name = getattr(spec, "color", None) or (_COLOURS[number % len(_COLOURS)] if member.moves else _STATIC)
            light = 0.72 + 0.28 * (normals[shown] @ _LIGHT) * np.sign(facing[shown])
            faces.append(corners[shown])
            colours.append(np.outer(light, ImageColor.getrgb(name)[:3]))
        corners, pen = np.concatenate(faces), ImageDraw.Draw(image)
        order = np.argsort(corners.mean(axis=1) @ self._axes[2])
        for outline, colour in zip(
            self._pixels(corners[order]).reshape(-1, 6).tolist(), np.concatenate(colours)[order].astype(int).tolist()
        ):
            pen.polygon(outline, tuple(colour))

    def picture(self, poses: Mapping[int, Floats], time: float) -> Image.Image:
        image = self._scenery.copy()
        pen, font = ImageDraw.Draw(image), ImageFont.load_default(14 * _FINER)
        moving = {n: poses[n] for n in self._shapes if n in poses and self._cast.members[n].moves}
        self._shade(pen, moving)
        for wire in _wires(self._cast, poses):
            pen.line(self._pixels(wire).ravel().tolist(), _INK, 2 * _FINER)
        self._paint(image, moving)
        metres, (left, bottom) = 10.0 ** math.floor(math.log10(image.width / 3 / self._scale)), (24, image.height - 24)
        pen.line((left, bottom, left + metres * self._scale, bottom), _INK, 2 * _FINER)
        pen.text((left, bottom - 8), f"{metres:g} m", _INK, font, "ld")
        pen.text((left, 20), f"t = {moment(time)}", _INK, font)
        return image.reduce(_FINER)


def still(state: State) -> bytes:
    """A PNG."""
    cast, file = Cast.of(state), io.BytesIO()
    _Painter(cast, [cast.poses]).picture(cast.poses, state.time).save(file, "PNG")
    return file.getvalue()


def animation(cast: Cast, tracks: Mapping[int, Floats], times: Floats, steps_each: int) -> bytes:
    """A GIF, at the window's pace, of some of a run's frames. A track's rows are poses, and NaN once it is gone."""
    faces = sum(len(_faces(shape)) for number in tracks if (shape := cast.members[number].shape))
    wanted = max(min(_MOST_FRAMES, _MOST_FACES // max(faces, 1)), 2)
    stride = max(math.ceil(len(times) / wanted), math.ceil(3 / steps_each))  # a GIF counts in hundredths of a second
    chosen = range(0, len(times), stride)
    frames = [cast.poses | {number: track[i] for number, track in tracks.items()} for i in chosen]
    frames = [{number: pose for number, pose in frame.items() if np.isfinite(pose).all()} for frame in frames]
    painter, file = _Painter(cast, frames), io.BytesIO()
    first, *rest = (painter.picture(frame, times[i]) for frame, i in zip(frames, chosen))
    first.save(
        file,
        "GIF",
        save_all=True,
        append_images=rest,
        loop=0,
        duration=min(1000 * stride * steps_each / STEP_RATE, 500),
    )
    return file.getvalue()
