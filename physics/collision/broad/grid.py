"""A uniform grid, kept as a spatial hash (Teschner and others, 2003): only boxes that share a cell are compared."""

import math

from physics.collision.broad.boxes import compare_shapes, is_crowded_out
from physics.core.events import Looked, SearchStarted
from physics.core.records.arrays import Arrays
from physics.core.records.spaces import Space
from physics.core.records.sweep import Grid
from physics.core.tracing import record
from physics.core.tuning import GRID_CELL
from physics.core.vectors import Vec3, clamp, greater, length
from physics.native import inlined, kernel

_FARTHEST = 1e15  # cells from the origin that can be told apart
_WRAP = 1 << 20
_END = -1  # of a list


@kernel
def cell_width(w: Arrays, space: Space) -> float:
    """A little more than a usual box, so that most boxes lie in few cells and most cells hold few boxes."""
    total, count = 0.0, 0
    for i in range(space.first_interval, space.end_interval):
        if not w.bodies[w.sweep.intervals[i].body].fixed:
            box = w.sweep.boxes[w.sweep.intervals[i].shape]
            span = box.high - box.low
            total, count = total + max(span.x, max(span.y, span.z)), count + 1
    return GRID_CELL * total / count if total > 0.0 else 1.0


@inlined
def _index(position: float, width: float) -> float:
    return 1.0 * math.floor(clamp(position / width, -_FARTHEST, _FARTHEST))


@kernel
def cell_at(point: Vec3, width: float) -> Vec3:
    return Vec3(_index(point.x, width), _index(point.y, width), _index(point.z, width))


@inlined
def _bucket_of(cell: Vec3, buckets: int) -> int:
    return (int(cell.x) % _WRAP * 73856093 ^ int(cell.y) % _WRAP * 19349663 ^ int(cell.z) % _WRAP * 83492791) % buckets


@inlined
def _file(grid: Grid, first: int, interval: int, cell: Vec3) -> int:
    """Put an entry at the head of a list. Returns the new head."""
    entry = grid.entries[grid.entry_count]
    entry.interval, entry.next, entry.cell = interval, first, cell
    grid.entry_count += 1
    return grid.entry_count - 1


@kernel
def enter_cell(w: Arrays, interval: int, cell: Vec3, width: float, buckets: int) -> None:
    """Compare a box with those in a cell, and join them. Two that share several cells meet only in the first."""
    grid, new, bucket = w.sweep.grid, w.sweep.intervals[interval], _bucket_of(cell, buckets)
    at = grid.heads[bucket]
    while at != _END:
        entry = grid.entries[at]
        old, at = w.sweep.intervals[entry.interval], entry.next
        first_shared = cell_at(greater(w.sweep.boxes[old.shape].low, w.sweep.boxes[new.shape].low), width)
        if length(entry.cell - cell) == 0.0 and length(first_shared - cell) == 0.0:
            compare_shapes(w, old, new)
    grid.heads[bucket] = _file(grid, grid.heads[bucket], interval, cell)


@kernel
def search_grid(w: Arrays, number: int) -> None:
    """A box over two cells wide, such as a floor's, would fill too many. It is compared with every other."""
    space, grid, shapes = w.spaces[number], w.sweep.grid, w.sweep.intervals
    count, width = space.end_interval - space.first_interval, cell_width(w, space)
    record(w, SearchStarted(count, number, width))
    for bucket in range(2 * count):
        grid.heads[bucket] = _END
    grid.entry_count, oversized = 0, _END
    for i in range(space.first_interval, space.end_interval):
        new, before, box = shapes[i], w.sweep.found_count, w.sweep.boxes[shapes[i].shape]
        low = cell_at(box.low, width)
        span = cell_at(box.high, width) - low
        fits = max(span.x, max(span.y, span.z)) <= 1.0
        record(w, Looked(new.body, box.low, box.high, int((span.x + 1) * (span.y + 1) * (span.z + 1)) if fits else 0))
        if fits:
            for corner in range(8):
                shift = Vec3(1.0 * (corner & 1), 1.0 * (corner >> 1 & 1), 1.0 * (corner >> 2))
                if shift.x <= span.x and shift.y <= span.y and shift.z <= span.z:
                    enter_cell(w, i, low + shift, width, 2 * count)
            at = oversized
            while at != _END:
                compare_shapes(w, shapes[grid.entries[at].interval], new)
                at = grid.entries[at].next
        else:
            for j in range(space.first_interval, i):
                compare_shapes(w, shapes[j], new)
            oversized = _file(grid, oversized, i, low)
        is_crowded_out(w, new, before)
