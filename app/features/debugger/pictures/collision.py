"""Pictures of the events that find contacts: the sweep, promotion, separating axes and clipping."""

import time
from dataclasses import dataclass

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import GREEN, GREY, INK, PURPLE, SIDE_A, SIDE_B, VERMILION, YELLOW
from app.render.sketch import ring, wireframe
from physics.core import events as ev
from physics.core.ndarrays import Floats, Ints
from physics.core.records.shapes import Form
from physics.explain.entry import Entry
from physics.explain.wording.phrases import distance, number

_MORPH_SECONDS = 2.4


@dataclass(frozen=True)
class SweepState:
    """A sweep's intervals in sorted order, as they stand at one event."""

    axis: int
    bodies: Ints
    boxes: Floats
    reached: int  # how many the line has come to
    active: np.ndarray

    @classmethod
    def at(cls, entry: Entry) -> "SweepState | None":
        recording, started = entry.recording, entry.earlier(ev.SweepStarted)
        if started is None:
            return None
        ends = recording.find(ev.SweepEnded)
        end = min(ends[ends > started.index], default=len(recording))
        opened, closed = (
            found[(found > started.index) & (found < end)] for found in map(recording.find, (ev.Opened, ev.Closed))
        )
        bodies = recording.headers.b[opened]
        boxes = np.stack([recording.values(opened, ev.Opened, corner) for corner in ("low", "high")], axis=1)
        gone = np.isin(bodies, recording.headers.b[closed[closed <= entry.index]])
        active = (opened <= entry.index) & ~gone & (entry.index < end)
        return cls(started.data.direction, bodies, boxes, int((opened <= entry.index).sum()), active)

    @property
    def line(self) -> float | None:
        return float(self.boxes[self.reached - 1, 0, self.axis]) if self.active.any() else None


def sweep(canvas: Canvas) -> None:
    state, sketch, data = SweepState.at(canvas.entry), canvas.sketch, canvas.entry.data
    if state is None or not len(state.bodies):
        return
    sketch.boxes(state.boxes[~state.active], GREY, 1, alpha=0.5, hidden=True)
    sketch.boxes(state.boxes[state.active], GREEN, 2, hidden=True)
    for body, colour in zip(canvas.entry.bodies, (SIDE_A, SIDE_B)):
        sketch.boxes(state.boxes[state.bodies == body], colour, 3)
    moving = canvas.view.bodies["fixed"][state.bodies] == 0
    if state.line is not None and moving.any():
        low, high = state.boxes[moving, 0].min(axis=0) - 0.3, state.boxes[moving, 1].max(axis=0) + 0.3
        corners = np.where(np.roll([(0, 0, 0), (0, 1, 0), (0, 1, 1), (0, 0, 1)], state.axis, axis=1), high, low)
        corners[:, state.axis] = state.line
        sketch.face(corners, PURPLE, 0.2, 2)
        sketch.label(corners[2], "sweep line", PURPLE)
    if isinstance(data, ev.BoxesCompared):
        kept = data.shared >= 0 and data.allowed
        verdict = "kept" if kept else f"rejected on {'xyz'[data.direction]}" if data.shared < 0 else "not allowed"
        sketch.label(canvas.poses[canvas.lead, :3], verdict, GREEN if kept else VERMILION)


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
    canvas.arrow(point, normal, 1.6, INK, "normal")
    canvas.sketch.dots(point, YELLOW)
    text = f"gap {distance(-data.depth)}" if data.depth < 0 else f"overlap {distance(data.depth)}"
    canvas.sketch.label(point - normal * 0.5 * canvas.size, text)


def shadows(canvas: Canvas) -> None:
    """The axis beside the two bodies, with each one's shadow on it."""
    sketch, data, (a, b) = canvas.sketch, canvas.entry.data, canvas.entry.placements
    triangle(canvas)
    axis = np.array(data.axis)
    side, middle, most = canvas.beside(axis), float(canvas.centre @ axis), 1.25 * canvas.reach
    base = canvas.centre + side * 0.95 * canvas.reach

    def on_axis(position: float, lane: float = 0.0) -> Floats:
        return base + axis * np.clip(position - middle, -most, most) + side * lane * canvas.reach

    sketch.arrows(on_axis(-np.inf), 2.15 * most * axis, INK, 2)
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
    sketch.lines([on_axis(end_a), on_axis(start_b)], GREEN if apart else YELLOW, 7)
    text = f"gap {distance(-data.overlap)}" if apart else f"overlap {distance(data.overlap)}"
    sketch.label(on_axis((end_a + start_b) / 2, 0.2), text, GREEN if apart else INK)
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
        sketch.plane(near - normal * ((near - data.through) @ normal), normal, canvas.size, PURPLE)


def point(canvas: Canvas) -> None:
    """This point and the manifold's earlier ones. Green ones were matched for warm starting."""
    index, data = canvas.entry.index, canvas.entry.data
    while index >= 0 and isinstance(other := canvas.recording.data_at(index), ev.Touched) and other[:2] == data[:2]:
        canvas.sketch.dots(other.point, GREEN if other.matched else YELLOW, 15 if other == data else 9)
        index -= 1
    canvas.arrow(np.array(data.point), data.normal, 0.7, INK, "normal")
    canvas.sketch.label(
        data.point, f"matched, {number(data.force)} N" if data.matched else "new", GREEN if data.matched else INK
    )


def refusal(canvas: Canvas) -> None:
    triangle(canvas)
    data = canvas.entry.data
    canvas.arrow(np.array(getattr(data, "place", canvas.centre)), data.direction, 1.2, VERMILION, "refused")
