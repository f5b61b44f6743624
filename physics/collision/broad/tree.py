"""A bounding-volume tree, built from the top down: a box that misses a branch's box misses all that is in it."""

import math

from physics.collision.broad.boxes import compare_shapes, is_crowded_out, least_axis, shared_by
from physics.core.events import Branched, BranchTested, Looked, SearchStarted
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Bounds
from physics.core.records.spaces import Space
from physics.core.records.sweep import Branch, Interval
from physics.core.tracing import record
from physics.core.vectors import Vec3, component, greater, lesser
from physics.native import inlined, kernel

_END = -1  # of the walk through the tree
_FAR = Vec3(math.inf, math.inf, math.inf)


@inlined
def _centre_of(w: Arrays, interval: int) -> Vec3:
    box = w.sweep.boxes[w.sweep.intervals[interval].shape]
    return (box.low + box.high) * 0.5


@inlined
def _swap(first: Interval, second: Interval) -> None:
    first.shape, second.shape = second.shape, first.shape
    first.body, second.body = second.body, first.body


@kernel
def fit_branch(w: Arrays, branch: Branch) -> Bounds:
    """Give a branch the box that holds its shapes' boxes. Returns the one that holds their centres."""
    whole = centres = Bounds(_FAR, -_FAR)
    for i in range(branch.first, branch.end):
        box, centre = w.sweep.boxes[w.sweep.intervals[i].shape], _centre_of(w, i)
        whole = Bounds(lesser(whole.low, box.low), greater(whole.high, box.high))
        centres = Bounds(lesser(centres.low, centre), greater(centres.high, centre))
    branch.box = whole
    return centres


@kernel
def split_branch(w: Arrays, branch: Branch, centres: Bounds, left: Branch, right: Branch) -> None:
    """Cut across the middle of the axis along which the centres are spread widest."""
    axis, middle = least_axis(centres.low - centres.high), branch.first
    cut = component(centres.low + centres.high, axis) * 0.5
    for i in range(branch.first, branch.end):
        if component(_centre_of(w, i), axis) < cut:
            _swap(w.sweep.intervals[i], w.sweep.intervals[middle])
            middle += 1
    if middle == branch.first or middle == branch.end:  # all at one spot
        middle = (branch.first + branch.end) // 2
    left.first, left.end, right.first, right.end = branch.first, middle, middle, branch.end
    record(w, Branched(branch.box.low, branch.box.high, axis, cut, middle - branch.first, branch.end - middle))


@kernel
def build_tree(w: Arrays, space: Space) -> None:
    branches, at, count = w.sweep.branches, 0, 1
    branches[0].first, branches[0].end, branches[0].past = space.first_interval, space.end_interval, _END
    while at < count:
        branch = branches[at]
        centres, at = fit_branch(w, branch), at + 1
        if branch.end - branch.first > 1:
            split_branch(w, branch, centres, branches[count], branches[count + 1])
            branch.child, branches[count].past, branches[count + 1].past = count, count + 1, branch.past
            count += 2


@kernel
def descend(w: Arrays, interval: int) -> None:
    """Take a box down every branch that it overlaps. It looks only for earlier shapes, so no pair is found twice."""
    new, at = w.sweep.intervals[interval], 0
    while at != _END:
        branch = w.sweep.branches[at]
        at = branch.past
        if branch.first < interval and branch.end - branch.first == 1:
            compare_shapes(w, w.sweep.intervals[branch.first], new)
        elif branch.first < interval:
            shared, w.sweep.box_tests = shared_by(branch.box, w.sweep.boxes[new.shape]), w.sweep.box_tests + 1
            least = component(shared, least_axis(shared))
            record(w, BranchTested(new.body, branch.box.low, branch.box.high, branch.end - branch.first, least))
            if least >= 0.0:
                at = branch.child


@kernel
def search_tree(w: Arrays, number: int) -> None:
    space = w.spaces[number]
    record(w, SearchStarted(space.end_interval - space.first_interval, number, 0.0))
    build_tree(w, space)
    for i in range(space.first_interval, space.end_interval):
        new, before = w.sweep.intervals[i], w.sweep.found_count
        record(w, Looked(new.body, w.sweep.boxes[new.shape].low, w.sweep.boxes[new.shape].high, 0))
        descend(w, i)
        is_crowded_out(w, new, before)
