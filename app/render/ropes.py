"""Ropes: straight when taut, sagging when slack, and wrapped round their pulleys."""

import math

import numpy as np

from app.render import palette
from app.render.poses import blended
from app.render.renderer import Layer
from app.render.sketch import Sketch
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.core.vectors import Quat, Vec3, Y, length, perpendicular, rotate
from physics.dynamics.joints.route import Circle
from physics.runtime.links import Link
from physics.runtime.rigging import Route

_TAUT = 0.003  # of its length: less slack than this is not drawn, since a guest's poses are no finer
_ALONG = np.linspace(0, 1, 25)[:, None]
_ARC_STEP = math.radians(10)
_WIDTH = 4


def sagging(start: Floats, end: Floats, slack: float, down: Floats) -> Floats:
    """The points of a parabola that is longer than its chord by the slack."""
    chord = end - start
    whole = (size := float(np.linalg.norm(chord))) + slack
    if (slack := slack - _TAUT * whole) <= 0:
        return np.array([start, end])
    way = chord / size if size else down
    across = down - way * (down @ way)
    if np.linalg.norm(across) < 0.2:  # an upright rope buckles sideways
        across = np.array(perpendicular(Vec3(*way))) if abs(way[2]) > 0.9 else np.cross(way, (0.0, 0.0, 1.0))
    bow = (across / np.linalg.norm(across) * size + down * slack) * 4 * _ALONG * (1 - _ALONG)
    curves = start + chord * _ALONG + (depths := np.linspace(0, 1, 40) ** 2)[:, None, None] * bow
    lengths = np.maximum.accumulate(np.linalg.norm(np.diff(curves, axis=1), axis=2).sum(axis=1))
    return start + chord * _ALONG + np.interp(size + slack, lengths, depths) * bow


def _arc(circle: Circle, radial: Vec3, wrap: float) -> Floats:
    angles = np.linspace(0, wrap, int(abs(wrap) / _ARC_STEP) + 2)[:, None]
    outward = np.cos(angles) * np.array(radial) + np.sin(angles) * np.cross(circle.axis, radial)
    return np.array(circle.centre) + 1.01 * circle.radius * outward


def way_of(route: Route, slacks: list[float], down: Floats) -> Floats:
    """A rope's points from a to b. Each span's slack goes to its longest stretch."""
    nodes, lines, points = route.touched, route.lines, []
    spans = np.cumsum([not node.slides for node in nodes[:-1]]) - 1
    sizes = np.array([length(line.end - line.start) for line in lines])
    longest = {int(np.argmax(np.where(spans == span, sizes, -1))): slack for span, slack in enumerate(slacks)}
    if nodes[0].circle.radius:  # an end that is wound on a drum
        points.append(_arc(nodes[0].circle, lines[0].leaving, math.tau))
    for i, (line, node) in enumerate(zip(lines, nodes[1:])):
        points.append(sagging(np.array(line.start), np.array(line.end), longest.get(i, 0.0), down))
        if node.circle.radius:
            points.append(_arc(node.circle, line.meeting, node.wrap if i < len(lines) - 1 else math.tau))
    return np.concatenate(points)


def draw_rope(sketch: Sketch, points: Floats, active: bool = True) -> None:
    sketch.path(points, palette.JOINTS["rope"] if active else palette.GREY, _WIDTH if active else 1.5, hidden=True)


def draw_threaded(sketch: Sketch, view: View, layer: Layer, rope: Link) -> None:
    """One that goes over pulleys."""
    space = int(view.bodies["space"][rope.pulleys[0]])

    def posed(body: int) -> tuple[Vec3, Quat]:
        pose = blended(layer, [body or space])[0].tolist()
        turn = Quat(*pose[3:])
        return Vec3(*pose[:3]) + rotate(turn, Vec3(*view.bodies["origin"][body or space].tolist())), turn

    route, slacks = view.route_of(rope, posed)
    points = way_of(route, slacks if rope.spec.enabled else [], -np.array(rotate(posed(0)[1], Y)))
    draw_rope(sketch, points, rope.spec.enabled)
    tied = [node.circle.centre for node in route.nodes if not node.circle.radius]
    sketch.dots(tied, palette.JOINTS["rope"], 6)
