"""Pictures of the broad phases: the sweep, all pairs, the grid and the tree."""

from dataclasses import dataclass
from itertools import permutations, product

import numpy as np

from app.features.debugger.pictures.canvas import Canvas
from app.render.palette import GREEN, GREY, PURPLE, SIDE_A, SIDE_B, VERMILION
from physics.core import events as ev
from physics.core.ndarrays import Floats, Ints
from physics.explain.entry import Entry
from physics.explain.recording import Recording

_MOST_GRID_LINES = 60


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


def _sweep(canvas: Canvas) -> None:
    state, sketch = SweepState.at(canvas.entry), canvas.sketch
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


def _boxes_of(recording: Recording, found: Ints, kind: type) -> Floats:
    return np.stack([recording.values(found, kind, corner) for corner in ("low", "high")], axis=1)


def _grid(canvas: Canvas, boxes: Floats, width: float, own: Floats | None) -> None:
    """The lines of the layer of cells that most boxes are in, and the cells of one box."""
    low, high = np.floor(boxes[:, 0].min(axis=0) / width), np.floor(boxes[:, 1].max(axis=0) / width) + 1
    flat = int(np.argmin(high - low))
    for across, along in permutations({0, 1, 2} - {flat}):
        lines = np.tile(low, (int(min(high[across] - low[across], _MOST_GRID_LINES)) + 1, 2, 1))
        lines[:, :, across] += np.arange(len(lines))[:, None]
        lines[:, 1, along], lines[:, :, flat] = high[along], np.median(np.floor(boxes[:, 1, flat] / width))
        canvas.sketch.lines(lines * width, PURPLE, 1.5, alpha=0.7)
    if own is not None:
        cells = np.array(list(product(*({start, end} for start, end in np.floor(own / width).T))))
        canvas.sketch.boxes(np.stack([cells, cells + 1], axis=1) * width, GREEN, 2.5)


def _search(canvas: Canvas, start: Entry) -> None:
    entry, recording, sketch, data = canvas.entry, canvas.recording, canvas.sketch, canvas.entry.data
    ends = recording.find(ev.SweepEnded)
    end = min(ends[ends > start.index], default=len(recording))
    looked, branched = (
        found[(found > start.index) & (found < end)] for found in map(recording.find, (ev.Looked, ev.Branched))
    )
    boxes, bodies = _boxes_of(recording, looked, ev.Looked), recording.headers.b[looked]
    sketch.boxes(boxes, GREY, 1, alpha=0.6, hidden=True)
    for body, colour in zip(entry.bodies, (SIDE_A, SIDE_B)):
        sketch.boxes(boxes[bodies == body], colour, 3)
    latest, moving = entry.earlier(ev.Looked, since=(ev.SweepEnded,)), canvas.view.bodies["fixed"][bodies] == 0
    if start.data.width and moving.any():
        own = (
            np.array([latest.data.low, latest.data.high])
            if latest and latest.index > start.index and latest.data.cells
            else None
        )
        _grid(canvas, boxes[moving], start.data.width, own)
    sketch.boxes(
        _boxes_of(recording, branched[branched <= max(entry.index, start.index + 1)], ev.Branched),
        PURPLE,
        1.2,
        alpha=0.5,
    )
    if isinstance(data, ev.Branched | ev.BranchTested):
        missed = isinstance(data, ev.BranchTested) and data.shared < 0
        sketch.boxes([data.low, data.high], VERMILION if missed else GREEN, 3.5)
        text = (
            f"{data.below} | {data.above}"
            if isinstance(data, ev.Branched)
            else f"{'misses' if missed else 'overlaps'} {data.shapes}"
        )
        sketch.label(
            np.clip(canvas.centre, data.low, data.high) if entry.b else (data.low + data.high) / 2,
            text,
            VERMILION if missed else GREEN,
        )


def boxes(canvas: Canvas) -> None:
    """As the method in use has them at this event."""
    sketch, data = canvas.sketch, canvas.entry.data
    _search(canvas, start) if (start := canvas.entry.earlier(ev.SearchStarted)) else _sweep(canvas)
    if isinstance(data, ev.BoxesCompared):
        kept = data.shared >= 0 and data.allowed
        verdict = "kept" if kept else f"rejected on {'xyz'[data.direction]}" if data.shared < 0 else "not allowed"
        sketch.label(canvas.poses[canvas.lead, :3], verdict, GREEN if kept else VERMILION)


def jump(canvas: Canvas) -> None:
    """Where a body is tested, and where it will be tested next."""
    data = canvas.entry.data
    later = canvas.poses[data.b] + (*data.velocity * data.duration, 0, 0, 0, 0)
    canvas.outline(data.b, SIDE_B, 2)
    canvas.outline(data.b, GREY, 2, later)
    canvas.sketch.arrows(canvas.poses[data.b, :3], data.velocity * data.duration, VERMILION, 3)
    canvas.sketch.label(later[:3], "tested next here", GREY)
    canvas.take_in(later[:3])
