"""Lines, arrows, faces and labels to draw over the bodies, gathered into arrays."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from app.render.palette import INK, Colour
from physics.collision.colliders.kinds import KINDS as COLLIDERS
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, perpendicular
from physics.explain.shadows import Placement, placement
from physics.runtime.members import Member
from physics.shapes.colliders import Collider
from physics.shapes.curves import NO_TRACK, Track
from physics.shapes.polyhedron import CUBE, Polyhedron
from physics.shapes.surfaces import Floats, capsule_profile, cone_profile, cylinder_profile

_MOST_MESH_EDGES = 30_000


class Label(NamedTuple):
    place: Floats
    text: str
    colour: Colour
    tail: Floats | None  # of the arrow that it names, so that it can stand clear of the head
    symbol: bool = False  # the text is a vector's name, such as r_a, to be typeset
    steady: bool = False  # it would be false anywhere else, so it is left out rather than moved


def edges_of(hull: Polyhedron) -> Floats:
    return np.stack([hull.vertices[hull.edges["start"]], hull.vertices[hull.edges["end"]]], axis=1)


_CUBE_EDGES = edges_of(CUBE)


def _path(points: Floats) -> Floats:
    return np.stack([points[:-1], points[1:]], axis=1)


def ring(centre: ArrayLike, normal: ArrayLike, radius: float, corners: int = 32) -> Floats:
    """The corners of a regular polygon, the first one repeated at the end."""
    first = np.array(perpendicular(Vec3(*np.asarray(normal))))
    angles = np.linspace(0, 2 * np.pi, corners + 1)[:, None] + np.pi / 4
    return np.asarray(centre) + radius * (first * np.cos(angles) + np.cross(np.asarray(normal), first) * np.sin(angles))


def _track_lines(track: Track) -> Floats:
    profile, half_width = track.pieces["a"], track.curve.half_width
    if not track.curve.revolved:
        edges = np.stack([profile + (0, 0, half_width), profile - (0, 0, half_width)])
        return np.concatenate([_path(edges[0]), _path(edges[1]), edges[:, [0, -1]].transpose(1, 0, 2)])
    meridians = [profile[:, :1] * (x, 0, z) + profile * (0, 1, 0) for x, z in ((1, 0), (-1, 0), (0, 1), (0, -1))]
    rims = [ring((0, y, 0), (0, 1, 0), x, 48) for x, y, _ in profile[[0, -1]]]
    return np.concatenate([_path(points) for points in meridians + rims])


@lru_cache(maxsize=256)
def wireframe(collider: Collider) -> Floats:
    """Pairs of points, in the collider's frame."""
    if collider.hull:
        return edges_of(collider.hull)
    if collider.tree and collider.tree.track is not NO_TRACK:
        return _track_lines(collider.tree.track)
    if collider.tree:
        triangles = collider.tree.surface.triangles
        pairs = np.unique(np.sort(np.stack([triangles, np.roll(triangles, 1, axis=1)], axis=2).reshape(-1, 2)), axis=0)
        return collider.tree.vertices[pairs[:_MOST_MESH_EDGES]]
    if collider.form > Form.CYLINDER:
        return _CUBE_EDGES * collider.half + collider.centre
    radius, half = collider.half[0], collider.half[1] * (collider.form != Form.SPHERE)
    profile = cylinder_profile(radius, half) if collider.form == Form.CYLINDER else capsule_profile(radius, half, 8)
    if COLLIDERS[collider.kind].name == "cone":
        profile = cone_profile(radius, half)
    meridians = [
        np.stack([profile[:, 0] * x, profile[:, 1], profile[:, 0] * z], axis=1)
        for x, z in ((1, 0), (-1, 0), (0, 1), (0, -1))
    ]
    rims = [ring((0, height, 0), (0, 1, 0), radius) for height in {half, -half} if height < 0 or len(profile) > 3]
    return np.concatenate([_path(points) for points in meridians + rims]) + collider.centre


class Sketch:
    """Strokes are drawn on top of the bodies, unless they are `hidden` by them. Widths are in pixels."""

    def __init__(self) -> None:
        self.strokes: dict[bool, list[Floats]] = {True: [], False: []}  # rows of start, end, colour, width, head
        self.fills: list[Floats] = []  # rows of corner, colour
        self.labels: list[Label] = []

    def copy(self) -> "Sketch":
        other = Sketch()
        other.strokes = {hidden: list(parts) for hidden, parts in self.strokes.items()}
        other.fills, other.labels = list(self.fills), list(self.labels)
        return other

    def lines(
        self,
        pairs: ArrayLike,
        colour: Colour,
        width: float = 2,
        *,
        alpha: float = 1,
        head: float = 0,
        hidden: bool = False,
    ) -> None:
        ends = np.reshape(pairs, (-1, 6))
        rows = np.empty((len(ends), 12))
        rows[:, :6], rows[:, 6:] = ends, (*colour, alpha, width, head)
        self.strokes[hidden].append(rows)

    def path(
        self, points: ArrayLike, colour: Colour, width: float = 2, *, alpha: float = 1, hidden: bool = False
    ) -> None:
        self.lines(_path(np.asarray(points)), colour, width, alpha=alpha, hidden=hidden)

    def arrows(self, starts: ArrayLike, vectors: ArrayLike, colour: Colour, width: float = 4) -> None:
        tails, spans = np.reshape(starts, (-1, 3)), np.reshape(vectors, (-1, 3))
        pairs = np.hstack([tails, tails + spans])[spans.any(axis=1)]
        self.lines(pairs, colour, width, head=3 * width + 5)

    def dashes(self, start: Floats, end: Floats, colour: Colour, width: float, head: bool = False) -> None:
        stops = np.linspace(start, end, 14)
        self.lines(stops[:-2], colour, width)
        self.lines(stops[-3::2] if head else stops[-2:], colour, width, head=(3 * width + 5) * head)

    def arc(self, centre: Floats, axis: ArrayLike, radius: float, colour: Colour, width: float = 4) -> Floats:
        """An arrow that goes round an axis, as a torque turns. Returns its tip."""
        points = ring(centre, axis, radius)[:26]
        self.path(points[:-3], colour, width)
        self.arrows(points[-4], points[-1] - points[-4], colour, width)
        return points[-1]

    def dots(self, points: ArrayLike, colour: Colour, size: float = 10) -> None:
        pairs = np.tile(np.reshape(points, (-1, 3)), 2)
        self.lines(pairs, INK, size + 3)
        self.lines(pairs, colour, size)

    def face(self, corners: ArrayLike, colour: Colour, alpha: float = 0.3, width: float = 3) -> None:
        """A convex polygon with its outline; two corners give a line."""
        points = np.reshape(corners, (-1, 3))
        if width and len(points):
            self.path([*points, points[0]], colour, width)
        for i in range(1, len(points) - 1):
            self.fills.append(np.hstack([points[[0, i, i + 1]], np.tile((*colour, alpha), (3, 1))]))

    def plane(self, centre: ArrayLike, normal: ArrayLike, half: float, colour: Colour) -> None:
        self.face(ring(centre, normal, half * np.sqrt(2), 4)[:4], colour, 0.22, 1.5)

    def wire(self, shape: Placement, colour: Colour, width: float = 2, alpha: float = 1) -> None:
        self.lines(wireframe(shape.collider) @ shape.axes + shape.position, colour, width, alpha=alpha)

    def outline(
        self, member: Member, pose: Floats, colour: Colour, width: float = 2, alpha: float = 1, promoted: bool = True
    ) -> None:
        """The wires of all of a body's colliders."""
        for part in range(len(member.colliders)):
            self.wire(placement(member, pose, promoted, part), colour, width, alpha)

    def boxes(
        self, bounds: ArrayLike, colour: Colour, width: float = 1.5, *, alpha: float = 1, hidden: bool = False
    ) -> None:
        """World-aligned boxes, each given by its low and its high corner."""
        low, high = np.reshape(bounds, (-1, 2, 1, 1, 3)).transpose(1, 0, 2, 3, 4)
        self.lines(np.where(_CUBE_EDGES > 0, high, low), colour, width, alpha=alpha, hidden=hidden)

    def label(
        self, place: ArrayLike, text: str, colour: Colour = INK, tail: Floats | None = None, symbol: bool = False
    ) -> None:
        self.labels.append(Label(np.asarray(place, dtype=float), text, colour, tail, symbol))
