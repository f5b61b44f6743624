"""The broad phase: give each shape a box, and find the pairs of boxes that overlap by the chosen method."""

from physics.collision.broad.all_pairs import compare_all
from physics.collision.broad.boxes import renew_boxes, swept_box
from physics.collision.broad.grid import search_grid
from physics.collision.broad.pairs import forget_pairs, keep_standing_pairs, patch_of, update_pairs
from physics.collision.broad.stand_in import ask_for_pairs
from physics.collision.broad.sweep import choose_axis, sort_intervals, sweep_intervals
from physics.collision.broad.tree import search_tree
from physics.core.asking import stands_in
from physics.core.bodies import expect_body, has_arrived, substep_of
from physics.core.events import SweepEnded, SweepSkipped
from physics.core.records.arrays import Arrays
from physics.core.records.settings import BroadPhase
from physics.core.records.stand_ins import Task
from physics.core.tracing import record, tracing
from physics.core.tuning import STRIP_SHAPES, TICKS
from physics.core.vectors import length
from physics.native import inlined, kernel, stage


@inlined
def _takes_part(w: Arrays, index: int) -> bool:
    return w.settings.collision and w.bodies[w.shapes[index].body].collides


@stage(reads="settings bodies motions shape_count shapes spaces frames", writes="flags sweep pairs")
def list_colliders(w: Arrays) -> None:
    """After an edit: which shapes take part in the sweep, space by space, and where they are."""
    sweep, carriers = w.sweep, w.frames.carriers
    forget_pairs(w)
    w.flags.resweep = True
    for i in range(w.frames.carrier_count):
        w.spaces[carriers[i]].end_interval = 0
    for index in range(w.shape_count):
        if _takes_part(w, index):
            w.spaces[w.bodies[w.shapes[index].body].space].end_interval += 1
    sweep.interval_count = 0
    for i in range(w.frames.carrier_count):
        space = w.spaces[carriers[i]]
        space.first_interval = sweep.interval_count
        sweep.interval_count += space.end_interval
        space.end_interval = space.first_interval
    for index in range(w.shape_count):
        if _takes_part(w, index):
            space = w.spaces[w.bodies[w.shapes[index].body].space]
            interval = sweep.intervals[space.end_interval]
            interval.shape, interval.body = index, w.shapes[index].body
            sweep.boxes[index], sweep.fixed[index] = swept_box(w, index, 0.0, False), w.bodies[interval.body].fixed
            space.end_interval += 1


@kernel
def _pairs_found(w: Arrays, first: int) -> int:
    """A pair with a mesh has a key for each of its patches, and counts once."""
    count = 0
    for i in range(first, min(w.sweep.found_count, w.pairs.capacity)):
        count += patch_of(w.sweep.found[i]) == 0
    return count


@kernel
def _live_pairs(w: Arrays) -> int:
    count = 0
    for i in range(w.pairs.live_count):
        count += w.manifolds[w.pairs.live[i]].patch == 0
    return count


@kernel
def search_space(w: Arrays, number: int) -> None:
    """Every method hands on the same pairs. They differ in how many tests that takes."""
    space, method, found, tests = w.spaces[number], w.settings.broad_phase, w.sweep.found_count, w.sweep.box_tests
    if stands_in(w, Task.BROAD_PHASE.value):
        ask_for_pairs(w, number)
        return
    if method == BroadPhase.SWEEP:
        sort_intervals(w, space, choose_axis(w, number))
        sweep_intervals(w, space)
    elif method == BroadPhase.ALL_PAIRS:
        compare_all(w, number)
    elif method == BroadPhase.GRID:
        search_grid(w, number)
    else:
        search_tree(w, number)
    count = space.end_interval - space.first_interval
    record(w, SweepEnded(count, w.sweep.box_tests - tests, _pairs_found(w, found)))


@kernel
def _find_pairs(w: Arrays, partial: bool) -> None:
    """Each space by itself, and only if something in it moves."""
    w.sweep.partial = partial
    if partial:
        keep_standing_pairs(w)
    else:
        w.sweep.found_count = w.sweep.box_tests = 0
    for i in range(w.active.body_count):
        w.spaces[w.bodies[w.active.bodies[i]].space].busy = True
    for i in range(w.frames.carrier_count):
        space = w.spaces[w.frames.carriers[i]]
        if space.busy and space.end_interval > space.first_interval:
            search_space(w, w.frames.carriers[i])
        space.busy = False
    for i in range(w.active.shape_count):
        w.sweep.renewed[w.active.shapes[i]] = False


@inlined
def _may_sweep_in_part(w: Arrays) -> bool:
    """When only a few boxes have changed since the last sweep. A small or a traced world is always swept whole."""
    usual = w.settings.broad_phase == BroadPhase.SWEEP and not stands_in(w, Task.BROAD_PHASE.value)
    return usual and not w.flags.resweep and w.sweep.interval_count >= 2 * STRIP_SHAPES and not tracing(w)


@stage(
    reads="settings clock shapes frames active",
    writes="flags bodies motions mobilities spaces sweep pairs impacts pushes stand_ins",
)
def freeze_crowds(w: Arrays) -> None:
    """As a scene loads: sweep only to see whether its bodies overlap past the limit."""
    _find_pairs(w, False)


@stage(
    reads="settings shape_count shapes frames active paces",
    writes="clock flags bodies motions mobilities spaces sweep pairs manifold_count manifolds impacts pushes ledger"
    " islands stand_ins",
)
def sweep(w: Arrays) -> int:
    """Find the pairs that may touch before the step ends.

    Returns 0, or the number of pairs to make room for before calling again.
    """
    clock = w.clock
    clock.substep, clock.h = clock.now // TICKS + 1, substep_of(w) * (TICKS - clock.now % TICKS) / TICKS
    w.trace.half = w.trace.iteration = 0
    for i in range(w.active.body_count):
        expect_body(w, w.active.bodies, i, 6)
        if has_arrived(w, w.active.bodies[i]):
            body, motion = w.bodies[w.active.bodies[i]], w.motions[w.active.bodies[i]]
            body.whirl = length(motion.angular) * body.sweep_radius
            body.speed = length(motion.linear) + body.whirl
    if w.sweep.interval_count == 0 and w.pairs.count == 0:
        return 0
    if not (renew_boxes(w) or w.flags.resweep):
        record(w, SweepSkipped(_live_pairs(w)))
        return 0
    _find_pairs(w, _may_sweep_in_part(w))
    w.flags.resweep = True
    if w.sweep.found_count + w.pairs.count > w.pairs.capacity:
        return w.sweep.found_count + w.pairs.count
    update_pairs(w)
    w.flags.resweep = False
    return 0
