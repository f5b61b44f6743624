"""Joints, each kind in a colour and a figure of its own. Inactive ones are grey, and broken ones are gone."""

import math
from typing import NamedTuple

import numpy as np

from app.render import palette
from app.render.palette import Colour
from app.render.poses import blended, turned
from app.render.renderer import Layer
from app.render.ropes import draw_rope, draw_threaded, sagging
from app.render.sketch import Sketch
from physics.api.view import View
from physics.core.ndarrays import Floats, Ints
from physics.core.records.bodies import Mode
from physics.dynamics.joints.kinds import NUMBERS
from physics.dynamics.joints.rows import UNLIMITED

_MOST_FIGURES = 50  # of each kind that is drawn one by one: coils, spirals and sags


class _Joints(NamedTuple):
    """Some rows of the table of joints, and how each is drawn to stand."""

    rows: np.ndarray
    poses: Floats  # of a and b
    ends: Floats  # their anchors
    free: np.ndarray  # whether each can move
    down: Floats

    def only(self, chosen: np.ndarray) -> "_Joints":
        return _Joints(*(column[chosen] for column in self))

    @property
    def axes(self) -> Floats:
        return turned(self.poses[:, 0], self.rows["axis_a"])

    @property
    def sprung(self) -> Ints:
        return np.flatnonzero(self.rows["stiffness"] > 0)[:_MOST_FIGURES]

    @property
    def stubs(self) -> Floats:
        """A length that shows beside the smaller body, and doesn't dwarf it."""
        sizes = self.rows["size"]
        return np.clip(sizes.clip(0.15, 0.4), 0.1 * sizes, 3 * sizes)[:, None]


def _coil(start: Floats, end: Floats, width: float) -> Floats:
    span = end - start
    sideways = np.cross(span, (0.0, 0.0, 1.0) if abs(span[2]) < 0.9 * np.linalg.norm(span) else (1.0, 0.0, 0.0))
    zigzag = np.array([0, 0, *[1, -1] * 8, 0, 0])[:, None] * sideways / max(float(np.linalg.norm(sideways)), 1e-300)
    return start + np.linspace(0, 1, len(zigzag))[:, None] * span + width * zigzag


def _pivots(sketch: Sketch, joints: _Joints, colour: Colour) -> None:
    """An arm from each free body's centre."""
    sketch.lines(np.concatenate([joints.poses[..., :3], joints.ends], axis=2)[joints.free], colour, 3, hidden=True)
    sketch.lines(joints.ends, colour, 4, hidden=True)
    sketch.dots(joints.ends[:, 0], colour, 6)


def _hinges(sketch: Sketch, joints: _Joints, colour: Colour) -> None:
    """A stub along the axis, and a spring as a spiral that winds up as the hinge turns."""
    pivots, axes, stubs = joints.ends[:, 0], joints.axes, joints.stubs
    sketch.lines(np.hstack([pivots - axes * stubs, pivots + axes * stubs]), colour, 4)
    for i in joints.sprung:
        zero, share = turned(joints.poses[i, 0], joints.rows["zero_a"][i]), np.linspace(0, 1, 70)[:, None]
        angles = share * (3 * math.tau + np.clip(joints.rows["angle"][i], -2 * math.tau, 2 * math.tau))
        outward = np.cos(angles) * zero + np.sin(angles) * np.cross(axes[i], zero)
        sketch.path(pivots[i] + outward * (0.2 + share) * stubs[i], colour, 2.5)
    _pivots(sketch, joints, colour)


def _rods(sketch: Sketch, joints: _Joints, colour: Colour) -> None:
    for i in (sprung := joints.sprung):
        rest = joints.rows["length"][i]
        width = np.clip(0.4 * joints.stubs[i, 0], 0.02 * rest, 0.15 * rest or math.inf)
        sketch.path(_coil(joints.ends[i, 0], joints.ends[i, 1], width), colour, 3, hidden=True)
    sketch.lines(np.delete(joints.ends, sprung, axis=0), colour, 4, hidden=True)
    sketch.dots(joints.ends, colour, 6)


def _sliders(sketch: Sketch, joints: _Joints, colour: Colour) -> None:
    """A rail, which ends at the limits or runs on a little beyond the body. A spring is fixed to its lower end."""
    rows, axes, zeros = joints.rows, joints.axes, joints.ends[:, 0]
    travel, room = ((joints.ends[:, 1] - zeros) * axes).sum(axis=1), 4 * rows["size"]
    limited, free = rows["upper"] < UNLIMITED, [np.minimum(travel - room / 4, -room), np.maximum(travel, 0) + room]
    rails = zeros[:, None] + np.where(limited, [rows["lower"], rows["upper"]], free).T[..., None] * axes[:, None]
    sketch.lines(rails, colour, 3, hidden=True)
    sketch.dots(rails[limited], colour, 9)
    for i in joints.sprung:
        coil = _coil(rails[i, 0], joints.ends[i, 1], 0.4 * joints.stubs[i, 0])
        sketch.path(coil, palette.JOINTS["distance"], 3, hidden=True)
    sketch.dots(joints.ends[:, 1], colour, 6)


def _ropes(sketch: Sketch, joints: _Joints, colour: Colour) -> None:
    slacks = joints.rows["length"] - np.linalg.norm(joints.ends[:, 1] - joints.ends[:, 0], axis=1)
    for i in (slackest := np.argsort(-slacks)[:_MOST_FIGURES]):
        draw_rope(sketch, sagging(joints.ends[i, 0], joints.ends[i, 1], slacks[i], joints.down[i]))
    sketch.lines(np.delete(joints.ends, slackest, axis=0), colour, 4, hidden=True)
    sketch.dots(joints.ends, colour, 6)


_FIGURES = {"hinge": _hinges, "distance": _rods, "slider": _sliders, "rope": _ropes}  # any other is drawn as a pivot


def _as_drawn(view: View, layer: Layer, rows: np.ndarray) -> _Joints:
    sides = np.stack([rows["a"], rows["b"]], axis=1)
    spaces = view.bodies["space"][sides.max(axis=1)]  # within an interior, `world` is that interior's frame
    poses = blended(layer, np.where(sides == 0, spaces[:, None], sides).ravel()).reshape(-1, 2, 7)
    anchors = np.stack([rows["anchor_a"], rows["anchor_b"]], axis=1)
    anchors += view.bodies["origin"][spaces[:, None] * (sides == 0)]
    down = turned(blended(layer, spaces), np.array([0.0, -1.0, 0.0]))
    return _Joints(rows, poses, poses[..., :3] + turned(poses, anchors), view.bodies["fixed"][sides] == 0, down)


def draw_joints(sketch: Sketch, view: View, layer: Layer) -> None:
    rows, there = view.joints, view.bodies["mode"] != Mode.REMOVED
    shown = (rows["a"] != rows["b"]) & there[rows["a"]] & there[rows["b"]]
    shown &= ~np.isin(rows["kind"], [NUMBERS[kind] for kind in ("plane", "rope, guided", "rope, groove")])
    for slot in np.flatnonzero((shown & (rows["active"] == 0)) | (rows["end_guide"] > 0)).tolist():
        if link := view.links[slot]:
            shown[slot] &= not link.broken
            if link.pulleys and slot == link.slots[0] and not link.broken and there[[link.a, link.b]].all():
                draw_threaded(sketch, view, layer, link)
    if not shown.any():
        return
    joints = _as_drawn(view, layer, rows[shown])
    active = joints.rows["active"] == 1
    sketch.lines(joints.ends[~active], palette.GREY, 1.5, alpha=0.6)
    sketch.dots(joints.ends[~active], palette.GREY, 5)
    for variant, number in NUMBERS.items():
        if (chosen := active & (joints.rows["kind"] == number)).any():
            kind = variant.partition(",")[0]
            _FIGURES.get(kind, _pivots)(sketch, joints.only(chosen), palette.JOINTS[kind])
