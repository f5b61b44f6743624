"""Pictures of the events that find contacts: promotion, separating axes and clipping."""

import math
import time

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import GREEN, GREY, INK, ROLES, SIDE_A, SIDE_B, VERMILION, YELLOW
from app.render.sketch import ring, wireframe
from physics.core import events as ev
from physics.core.ndarrays import Floats
from physics.core.records.shapes import Form
from physics.explain.wording.phrases import distance, number

_MORPH_SECONDS = 2.4


def promote(canvas: Canvas) -> None:
    """Each collider's wires leave its AABB and close in on it, over and over."""
    share = min(2 * (time.monotonic() / _MORPH_SECONDS % 1), 1.0) if canvas.entry.kind is ev.Promoted else 1.0
    for shape, colour in zip(canvas.entry.placements, (SIDE_A, SIDE_B)):
        if shape.form == Form.MESH:
            continue
        box, wires = shape.aligned_box(), wireframe(shape.collider) @ shape.axes + shape.position
        spokes = wires - box.position
        on_box = spokes / np.maximum(
            np.abs(spokes / np.maximum(box.collider.half, 1e-9)).max(axis=-1, keepdims=True), 1e-9
        )
        canvas.sketch.wire(box, GREY, 1.5)
        canvas.sketch.lines(
            box.position + on_box + (spokes - on_box) * (1.0 if shape.form == Form.SPHERE else share), colour, 3
        )
        if np.linalg.norm(shape.collider.half) < 6 * canvas.size:
            canvas.sketch.label(shape.centre, shape.noun, colour)


def triangle(canvas: Canvas) -> None:
    """The triangle under test, and those that were offered before it."""
    found = canvas.entry.earlier(ev.TriangleFound, since=(ev.Promoted, ev.Reused))
    if found is None:
        return
    start, offers = canvas.entry.earlier(ev.Promoted), canvas.recording.find(ev.TriangleFound)
    for index in offers[(offers > (start.index if start else 0)) & (offers < found.index)][-60:]:
        canvas.sketch.face(canvas.recording.data_at(index)[-3:], GREY, 0.1, 1)
    canvas.sketch.face(found.data[-3:], SIDE_A)


def foot(canvas: Canvas) -> None:
    """The nearest point of a track, with the circle that its curve follows there."""
    data = canvas.entry.data
    point, normal = np.array(data.point), np.array(data.normal)
    axle = np.cross(normal, canvas.beside(normal))
    if abs(data.bend) * canvas.size > 1e-3 and not data.on_edge:
        canvas.sketch.path(ring(point - normal / data.bend, axle, 1 / abs(data.bend), 96), GREEN, 2)
    canvas.arrow(point, normal, 1.6, ROLES["normal"], "normal")
    canvas.sketch.dots(point, YELLOW)
    text = f"gap {distance(-data.depth)}" if data.depth < 0 else f"overlap {distance(data.depth)}"
    canvas.sketch.label(point - normal * 0.5 * canvas.size, text)


def _edges(canvas: Canvas, axis: Floats) -> None:
    """The two edges; and side by side from one point, with their cross product."""
    edges = canvas.entry.edges
    corner = min((edge.mean(axis=0) for edge in edges), key=lambda middle: math.dist(middle, canvas.centre))
    ways = [(end - start) / math.dist(start, end) * 0.6 * canvas.size for start, end in edges]
    canvas.sketch.face(corner + np.array([0 * ways[0], ways[0], ways[0] + ways[1], ways[1]]), GREY, 0.25, 0)
    for edge, way, role in zip(edges, ways, "ab"):
        canvas.sketch.lines(edge, ROLES[role], 6)
        canvas.sketch.arrows(corner, way, ROLES[role], 3)
        canvas.symbol(corner + way, f"E_{role}", role, corner)
    canvas.arrow(corner, axis, 0.8, ROLES["normal"], "their cross product")


def advance(canvas: Canvas) -> None:
    """Each body that moves, where it was and where it will be tested next."""
    data = canvas.entry.data
    triangle(canvas)
    for shape, shift, colour in zip(canvas.entry.placements, (data.shift_a, data.shift_b), (SIDE_A, SIDE_B)):
        if any(shift):
            move = np.array(shift) * (1 - data.earlier / data.ahead)
            canvas.sketch.wire(shape, GREY, 1.5)
            canvas.sketch.wire(shape._replace(position=shape.position + move), colour, 2.5)
            canvas.sketch.arrows(shape.centre, move, colour, 3)
            canvas.sketch.label(shape.centre + move / 2, f"{distance(math.hypot(*move))} on", colour)
            canvas.take_in(shape.centre + move)
    canvas.arrow(canvas.centre, data.axis, 0.7, ROLES["normal"])


def shadows(canvas: Canvas) -> None:
    """The axis beside the two bodies, with each one's shadow on it."""
    sketch, data, (a, b) = canvas.sketch, canvas.entry.data, canvas.entry.placements
    triangle(canvas)
    axis = np.array(data.axis)
    if data.overlap < -canvas.size:  # the gap is drawn to scale
        canvas.take_in(b.farthest(-axis) + axis * data.overlap, b.farthest(-axis))
    if data.source == ev.Source.EDGES:
        _edges(canvas, axis)
    side, middle, most = canvas.beside(axis), float(canvas.centre @ axis), 1.25 * canvas.reach
    base = canvas.centre + side * 0.95 * canvas.reach

    def on_axis(position: float, lane: float = 0.0) -> Floats:
        return base + axis * np.clip(position - middle, -most, most) + side * lane * canvas.reach

    sketch.arrows(on_axis(-np.inf), 2.15 * most * axis, ROLES["normal"], 2.5)
    canvas.symbol(on_axis(np.inf), "n", "normal")
    for shape, colour, lane in ((a, SIDE_A, -0.06), (b, SIDE_B, 0.06)):
        ends = shape.shadow(axis)
        sketch.lines([on_axis(end, lane) for end in ends], colour, 9)
        if np.linalg.norm(shape.collider.half) < 6 * canvas.size:
            sketch.wire(shape, colour, 1.5, 0.8)
            for end, way in zip(ends, (-axis, axis)):
                if abs(end - middle) < most:
                    sketch.lines([shape.farthest(way), on_axis(end, lane)], colour, 1.5, alpha=0.55)
    end_a = a.shadow(axis)[1]
    start_b, apart = end_a - data.overlap, data.overlap < 0
    sketch.lines([on_axis(end_a), on_axis(start_b)], ROLES["gap"], 7)
    text = f"gap {distance(-data.overlap)}" if apart else f"overlap {distance(data.overlap)}"
    sketch.label(on_axis((end_a + start_b) / 2, 0.2), text, ROLES["gap"])
    if apart:
        sketch.plane(canvas.centre + axis * ((end_a + start_b) / 2 - middle), axis, 0.9 * canvas.reach, GREEN)


def clipping(canvas: Canvas) -> None:
    """The reference face, and what is left of the incident one."""
    sketch, entry, data = canvas.sketch, canvas.entry, canvas.entry.data
    if faces := entry.earlier(ev.FacesPicked, since=(ev.Promoted, ev.TriangleFound)):
        colours = (SIDE_A, SIDE_B) if faces.data.reference_is_a else (SIDE_B, SIDE_A)
        for outline, colour in zip((ev.Outline.REFERENCE, ev.Outline.INCIDENT), colours):
            corners = np.array(faces.outlines.get(outline, [])).reshape(-1, 3)
            small = len(corners) > 0 and np.ptp(corners, axis=0).max() < 12 * canvas.size
            sketch.face(corners, colour, 0.3 * small if isinstance(data, ev.FacesPicked) else 0.1 * small)
            if isinstance(data, ev.FacesPicked) and small:
                sketch.label(corners[np.argmax(corners[:, 1] * (1 - 2 * outline))], outline.name.lower(), colour)
    result = entry.outlines.get(ev.Outline.RESULT, [])
    sketch.face(result, YELLOW, 0.45 * isinstance(data, ev.Clipped), 3 * isinstance(data, ev.Clipped))
    sketch.dots(result, YELLOW)
    if isinstance(data, ev.Clipped):
        normal = np.array(data.plane)
        near = np.mean(result, axis=0) if result else canvas.centre
        sketch.plane(near - normal * ((near - data.through) @ normal), normal, canvas.size, ROLES["normal"])


def point(canvas: Canvas) -> None:
    """This point and the manifold's earlier ones. Green ones were matched for warm starting."""
    index, data = canvas.entry.index, canvas.entry.data
    while index >= 0 and isinstance(other := canvas.recording.data_at(index), ev.Touched) and other[:2] == data[:2]:
        canvas.sketch.dots(other.point, GREEN if other.matched else YELLOW, 15 if other == data else 9)
        index -= 1
    canvas.arrow(np.array(data.point), data.normal, 0.7, ROLES["normal"], "normal")
    canvas.sketch.label(
        data.point, f"matched, {number(data.force)} N" if data.matched else "new", GREEN if data.matched else INK
    )


def refusal(canvas: Canvas) -> None:
    triangle(canvas)
    data = canvas.entry.data
    canvas.arrow(np.array(getattr(data, "place", canvas.centre)), data.direction, 1.2, VERMILION, "refused")
