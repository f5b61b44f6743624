"""Pictures of GJK and EPA: the Minkowski difference beside the two bodies, with the simplex or the polytope in it."""

from itertools import combinations

import numpy as np
import scipy  # its packages load on first use

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import GREY, INK, PURPLE, ROLES, WHITE, YELLOW, Colour
from physics.core import events as ev
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3, length
from physics.explain.entry import Entry
from physics.explain.wording.phrases import distance

_TURNS = np.arange(200) + 0.5
_HEIGHTS, _ANGLES = 1 - _TURNS / 100, _TURNS * np.pi * (3 - np.sqrt(5))
_DIRECTIONS = np.stack(
    [np.sqrt(1 - _HEIGHTS**2) * np.cos(_ANGLES), _HEIGHTS, np.sqrt(1 - _HEIGHTS**2) * np.sin(_ANGLES)], axis=1
)
_CREASE = 0.9999  # cosine between two faces, below which their edge is drawn


def _hull(canvas: Canvas, points: Floats, colour: Colour, alpha: float, width: float) -> None:
    """Too few points, or flat ones, are jiggled into a solid."""
    hull = scipy.spatial.ConvexHull(np.tile(points, (4, 1)) if len(points) < 5 else points, qhull_options="QJ")
    for corners, normal, neighbours in zip(hull.simplices, hull.equations[:, :3], hull.neighbors):
        canvas.sketch.face(hull.points[corners], colour, alpha, 0)
        for i in np.flatnonzero(hull.equations[neighbours, :3] @ normal < _CREASE):
            canvas.sketch.lines(hull.points[np.delete(corners, i)], colour, width, alpha=0.7)


def _points_so_far(entry: Entry) -> list[Vec3]:
    """Of EPA's polytope: each face that it has tried, and the point that each added."""
    points, index = list(entry.data.corners[1:4]), entry.index - 1
    while index >= 0 and isinstance(data := entry.recording.data_at(index), ev.PolytopeGrown | ev.SimplexGrown):
        points += list(data.corners[1:][: data.corners.size]) + [data.on_b - data.on_a]
        index = index - 1 if isinstance(data, ev.PolytopeGrown) else -1
    return points


def difference(canvas: Canvas) -> None:
    """It is of the cores: a ball's is its centre, and a capsule's its axis. A large one is drawn to a smaller scale."""
    sketch, data, (a, b) = canvas.sketch, canvas.entry.data, canvas.entry.placements
    radius = a.collider.radius + b.collider.radius
    surface = np.unique([b.farthest(way) - a.farthest(-way) - way * radius for way in _DIRECTIONS], axis=0)
    spread, pair = float(np.linalg.norm(surface, axis=1).max()) or 1.0, canvas.reach
    scale, right = min(1.0, 2.2 * pair / spread), np.cross((0, 1, 0), canvas.toward_eye) + (1e-9, 0, 0)
    origin = canvas.centre + right / np.linalg.norm(right) * (1.1 * pair + scale * spread) + (0, 0.3 * pair, 0)
    for shape, point, role in zip((a, b), (data.on_a, data.on_b), "ab"):
        sketch.wire(shape, ROLES[role], 1.5)
        sketch.dots(point, ROLES[role])
        canvas.symbol(point, f"p_{role}", role)
    _hull(canvas, origin + scale * surface, GREY, 0.05, 1.2)
    shrunk = f", at 1:{1 / scale:.2g}" * (scale < 0.95)
    sketch.label(origin + scale * surface[surface[:, 1].argmax()], f"{canvas.entry.b} − {canvas.entry.a}{shrunk}", GREY)
    corners, newest = (
        origin + scale * np.array(data.corners[1:][: data.corners.size]),
        origin + scale * np.array(data.on_b - data.on_a),
    )
    if isinstance(data, ev.PolytopeGrown):
        _hull(canvas, origin + scale * np.array(_points_so_far(canvas.entry)), PURPLE, 0.06, 1.5)
        foot, text = np.array(data.direction) * data.distance, distance(abs(data.distance))
    else:
        foot, text = np.array(data.nearest), distance(length(data.nearest)) * (length(data.nearest) > 1e-10)
    for face in combinations(corners, 3):
        sketch.face(face, YELLOW, 0.3, 0)
    sketch.lines(list(combinations(corners, 2)), INK, 2.5)
    sketch.dots(corners, YELLOW, 7)
    sketch.dots(newest, ROLES["impulse"], 11)
    canvas.symbol(newest, "w", "impulse")
    sketch.lines([origin, origin + scale * foot], ROLES["gap"], 5)
    sketch.dots(origin, WHITE, 9)
    sketch.label(origin, "origin" + f", {text} away" * bool(text))
    canvas.take_in(origin + right / np.linalg.norm(right) * scale * spread)
    canvas.reach *= 0.45  # the picture is far wider than it is tall
