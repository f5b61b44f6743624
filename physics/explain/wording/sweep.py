"""Words for the broad phase: the sweep, and the other ways to find pairs of boxes."""

from physics.core import events as ev
from physics.core.tuning import AXIS_LEAD, GRID_CELL
from physics.core.vectors import length
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, number, vector


def _inside(e: Entry, space: int) -> str:
    return f" inside {e.recording.name_of(space)}" * bool(space)


def sweep_started(e: Entry, d: ev.SweepStarted) -> Words:
    if e.recording.settings.sweep_axis != "auto":
        why = "as the settings ask"
    elif d.spread[d.direction] == max(d.spread):
        why = "where they are most spread out"
    else:
        why = f"which is kept until another axis has {AXIS_LEAD:g} times its spread"
    return (
        f"The boxes of {count(d.bodies, 'collider')}{_inside(e, d.space)} are sorted along {'xyz'[d.direction]},"
        f" {why}.",
        f"variance of the centres along x, y, z = {vector(d.spread)} m²",
    )


def sweep_skipped(e: Entry, d: ev.SweepSkipped) -> Words:
    return (
        f"Every body is still inside the box it was swept with, so the list of {count(d.pairs, 'pair')} stands.",
        "this substep's box ⊂ swept box, for every moving body",
    )


def opened(e: Entry, d: ev.Opened) -> Words:
    return (
        f"The sweep line reaches {e.b}, which joins the active list.",
        f"{'xyz'[d.direction]} from {number(d.low[d.direction])} to {number(d.high[d.direction])} m",
    )


def closed(e: Entry, d: ev.Closed) -> Words:
    return (
        f"The line has passed the end of {e.b}, which leaves the active list.",
        f"end {number(d.end)} m < line {number(d.line)} m",
    )


def boxes_compared(e: Entry, d: ev.BoxesCompared) -> Words:
    if d.shared < 0:
        verdict = f"are {distance(-d.shared)} apart along {'xyz'[d.direction]}, so the pair is rejected"
    elif d.allowed:
        verdict = "overlap on all three axes, so the pair is kept"
    else:
        verdict = "overlap, but a joint, their layers or their state keeps them from colliding"
    return (
        f"The boxes of {e.a} and {e.b} {verdict}.",
        f"min(ends) − max(starts) along {'xyz'[d.direction]} = {number(d.shared)} m",
    )


def unswept(e: Entry, d: ev.Unswept) -> Words:
    jump = length(d.velocity) * d.duration
    return (
        f"With no continuous detection, {e.b} is tested only where it is, though it is about to jump"
        f" {distance(jump)}, or {number(jump / d.size)} times its size."
    )


def search_started(e: Entry, d: ev.SearchStarted) -> Words:
    boxes, method = f"The boxes of {count(d.bodies, 'collider')}{_inside(e, d.space)}", e.recording.settings.broad_phase
    if method == "grid":
        return (
            f"{boxes} go into a grid of cells {distance(d.width)} wide.",
            f"width = {GRID_CELL:g} × the mean moving box",
        )
    if method == "tree":
        return f"{boxes} are sorted into a tree, from the top down.", "each branch's box holds all the boxes under it"
    return f"{boxes} are each compared with every other.", "n boxes make n(n − 1)/2 pairs"


def looked(e: Entry, d: ev.Looked) -> Words:
    deeds = {
        "all_pairs": "is compared with every box before it",
        "tree": "goes down the tree, looking for the boxes before it",
        "grid": f"lies in {count(d.cells, 'cell')}, and meets the boxes there and any oversized ones"
        if d.cells
        else "is too large for the grid, so it is compared with every other",
    }
    return f"The box of {e.b} {deeds[e.recording.settings.broad_phase]}.", f"from {vector(d.low)} to {vector(d.high)} m"


def branched(e: Entry, d: ev.Branched) -> Words:
    return (
        f"A branch of {d.below + d.above:,} boxes is cut across {'xyz'[d.direction]}: {d.below:,} and {d.above:,}.",
        f"the middle of their centres is at {'xyz'[d.direction]} = {number(d.cut)} m",
    )


def branch_tested(e: Entry, d: ev.BranchTested) -> Words:
    branch = f"a branch of {d.shapes:,} boxes"
    verdict = f"overlaps {branch}, so goes down" if d.shared >= 0 else f"misses {branch}, and so misses them all"
    return f"The box of {e.b} {verdict}.", f"min(ends) − max(starts), on the worst axis = {number(d.shared)} m"


def sweep_ended(e: Entry, d: ev.SweepEnded) -> Words:
    method = {"sweep": "The sweep", "all_pairs": "Trying all pairs", "grid": "The grid", "tree": "The tree"}
    return (
        f"{method[e.recording.settings.broad_phase]} made {count(d.tests, 'test')} for"
        f" {count(d.bodies * (d.bodies - 1) // 2, 'pair')} of boxes, and kept {count(d.kept, 'pair')}."
    )
