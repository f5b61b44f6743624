"""A track's curve: the cubic spline through its points, cut into pieces that each turn only a little."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from physics.core.ndarrays import Floats
from physics.core.records.shapes import Curve, Piece
from physics.native import dtype_of
from physics.shapes.surfaces import Surface, lathe

_PIECE_TURN = math.radians(4)
_MOST_CUTS = 64  # between two points
_SAMPLES = 4000  # in looking for a crossing
_AROUND = 96  # triangles round a revolved track


@dataclass(frozen=True, eq=False)
class Track:
    pieces: np.ndarray
    curve: Curve

    @property
    def surface(self) -> Surface:
        profile, half_width = self.pieces["a"], self.curve.half_width
        if self.curve.revolved:
            return lathe(np.stack([profile[:, 0].clip(0), profile[:, 1]], axis=1), _AROUND)
        vertices = np.stack([profile + (0, 0, half_width), profile - (0, 0, half_width)], axis=1).reshape(-1, 3)
        return Surface(vertices, (np.arange(0, len(vertices) - 2, 2)[:, None] + (0, 2, 3, 0, 3, 1)).reshape(-1, 3))


NO_TRACK = Track(np.zeros(1, dtype_of(Piece)), Curve(0, False, False, 0.0, 0.0))


def _horizon(spline: Any, whole: float, closed: bool) -> float:
    """Half the shortest way along the curve from a place back to itself."""
    from scipy.spatial import KDTree

    spacing = whole / _SAMPLES
    near = KDTree(spline(np.arange(_SAMPLES) * spacing)).query_pairs(1.5 * spacing, output_type="ndarray")
    apart = np.abs(near[:, 1] - near[:, 0])
    apart = np.minimum(apart, _SAMPLES - apart) if closed else apart
    return float(np.min(apart * spacing / 2, where=apart > _SAMPLES // 100, initial=math.inf))


def _cuts(spline: Any, knots: Floats) -> Floats:
    headings = spline(np.linspace(knots[:-1], knots[1:], 17), 1)
    turns = np.abs(np.diff(np.unwrap(np.arctan2(headings[..., 1], headings[..., 0]), axis=0), axis=0)).max(axis=0) * 16
    counts = np.clip(np.ceil(turns / _PIECE_TURN), 1, _MOST_CUTS).astype(int)
    return np.concatenate([*(np.linspace(a, b, n + 1)[:-1] for a, b, n in zip(knots, knots[1:], counts)), knots[-1:]])


def track_through(points: Floats, closed: bool, width: float, revolved: bool) -> Track:
    """Its parameter is the distance from point to point. A point that repeats the one before is passed over."""
    from scipy.interpolate import CubicSpline  # slow to import, and most scenes have no track

    points = np.pad(np.vstack([points, points[:1]]) if closed else points, ((0, 0), (0, 1)))
    chords = np.linalg.norm(np.diff(points, axis=0), axis=1)
    apart = chords > 1e-9 * chords.max()
    points, knots = points[np.r_[True, apart]], np.r_[0, np.cumsum(chords[apart])]
    points[-1] = points[0] if closed else points[-1]
    spline = CubicSpline(knots, points, bc_type="periodic" if closed else "not-a-knot")
    cuts = _cuts(spline, knots)
    pieces, spans = np.zeros(len(cuts), dtype_of(Piece)), np.r_[np.diff(cuts), 1.0][:, None]
    for order, key in enumerate("abcd"):
        pieces[key] = spline(cuts, order) * spans**order / math.factorial(order)
    pieces["along"], pieces["middle"] = cuts, spline(cuts + spans[:, 0] / 2)
    pieces["radius"] = 0.5 * sum(order * np.linalg.norm(pieces[key], axis=1) for order, key in enumerate("abcd"))
    bends = (
        np.abs(np.cross(spline(cuts, 1), spline(cuts, 2))[:, 2])
        / np.linalg.norm(spline(cuts, 1), axis=1).clip(1e-9) ** 3
    )
    pieces["bend"] = np.maximum(bends, np.r_[bends[1:], 0])
    return Track(pieces, Curve(len(cuts) - 1, closed, revolved, width / 2, _horizon(spline, knots[-1], closed)))


def lining(radius: float, height: float | None) -> Track:
    """The inside of a pipe, along z; or with no height, of a shell."""
    angles = np.linspace(0, math.tau if height else math.pi, 97)
    points = radius * np.stack([np.sin(angles), -np.cos(angles)], axis=1)
    return track_through(points, bool(height), height or 0.0, not height)
