"""Words for the broad phase: sorting the boxes, and sweeping along them."""

from physics.core import events as ev
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, number, vector


def sweep_started(e: Entry, d: ev.SweepStarted) -> Words:
    inside = f" inside {e.recording.name_of(d.space)}" * bool(d.space)
    why = "where they are most spread out" if e.recording.settings.sweep_axis == "auto" else "as the settings ask"
    return (
        f"The boxes of {count(d.bodies, 'collider')}{inside} are sorted along {'xyz'[d.direction]}, {why}.",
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


def sweep_ended(e: Entry, d: ev.SweepEnded) -> Words:
    every = d.bodies * (d.bodies - 1) // 2
    return (
        f"The sweep made {count(d.tests, 'test')} in place of {every:,}, and kept {count(d.kept, 'pair')}.",
        f"tests saved = n(n − 1)/2 − {d.tests} = {every} − {d.tests} = {every - d.tests}",
    )
