"""The broad phase by brute force."""

from physics.collision.broad.boxes import compare_shapes, is_crowded_out
from physics.core.events import Looked, SearchStarted
from physics.core.records.arrays import Arrays
from physics.core.tracing import record
from physics.native import kernel


@kernel
def compare_all(w: Arrays, number: int) -> None:
    """Compare each box with every one before it: n(n − 1)/2 tests."""
    space, shapes = w.spaces[number], w.sweep.intervals
    record(w, SearchStarted(space.end_interval - space.first_interval, number, 0.0))
    for i in range(space.first_interval, space.end_interval):
        new, before = shapes[i], w.sweep.found_count
        record(w, Looked(new.body, w.sweep.boxes[new.shape].low, w.sweep.boxes[new.shape].high, 0))
        for j in range(space.first_interval, i):
            compare_shapes(w, shapes[j], new)
        is_crowded_out(w, new, before)
