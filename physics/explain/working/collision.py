"""The working of collision: the margin, each axis's overlap, the advance to the touch, GJK, and clipped corners."""

import math

import numpy as np

from physics.core import events as ev
from physics.core.tuning import MARGIN
from physics.explain.entry import Entry
from physics.explain.shadows import Placement
from physics.explain.wording.narrow import axis_name
from physics.explain.working.sheet import Working
from physics.explain.working.terms import Quantity, Role, Term, constant, cross, dot, least, size_of, total

_ROLES: tuple[Role, Role] = ("a", "b")


def search_ended(e: Entry, d: ev.SweepEnded) -> Working:
    count, tests = Quantity("n", d.bodies, "", "the number of boxes"), Quantity("T", d.tests, "", "the tests made")
    every = Quantity("T_all", count * (count - constant(1)) / constant(2), "", "every pair")
    return Working(Quantity("saved", every - tests, "", "the tests that were spared"))


def unswept(e: Entry, d: ev.Unswept) -> Working:
    velocity, h = (
        Quantity("v", d.velocity, "m/s", f"the velocity of {e.b}", "b"),
        Quantity("h", d.duration, "s", "the substep"),
    )
    return Working(Quantity("Δx", size_of(velocity) * h, "m", "how far it jumps before it is tested again"))


def promoted(e: Entry, d: ev.Promoted) -> Working:
    margin = constant(MARGIN) * Quantity("s", d.size, "m", "the size of the smaller body")
    if d.duration:
        h = Quantity("h", d.duration, "s", "what is left of the substep")
        speeds = [
            Quantity("g", d.field, "m/s²", "the acceleration of a fall") * h,
            Quantity("v_spin", d.whirl, "m/s", "the fastest that turning moves their surfaces"),
            Quantity("v", d.speed, "m/s", "the speed of one centre against the other"),
        ]
        margin += total(speeds) * h
    meaning = "surfaces that are farther apart get no contact"
    return Working(Quantity("margin", margin, "m", meaning, "gap").recorded_as(d.margin))


def _axis(e: Entry, d: ev.AxisTested) -> Quantity:
    source: Term | ev.Vec3 = d.axis
    if d.source == ev.Source.EDGES:
        edges = [end - start for start, end in e.edges]
        first, second = (
            Quantity(f"E_{role}", edge, "m", f"the edge of {name}", role)
            for edge, role, name in zip(edges, _ROLES, (e.a, e.b))
        )
        product = cross(first, second) if np.cross(*edges) @ d.axis > 0 else cross(second, first)
        square_to_both = Quantity("", product, "m²", "it is square to both edges")
        source = square_to_both / size_of(square_to_both)
    return Quantity("n", source, "", f"the axis: {axis_name(e)}", "normal").recorded_as(d.axis)


def _shadow_radius(box: Placement, role: Role, name: str | None, axis: Quantity) -> Quantity:
    terms = [
        Quantity(f"h_{role}{letter}", half, "m", f"half the size of {name} along its own {letter}", role)
        * size_of(dot(Quantity(f"e_{role}{letter}", own, "", f"the {letter} axis of {name}", role), axis))
        for letter, half, own in zip("xyz", box.collider.half, box.axes)
    ]
    return Quantity(f"R_{role}", total(terms), "m", f"half the shadow of {name}", role)


def _overlap(e: Entry, d: ev.AxisTested, symbol: str = "δ") -> Quantity:
    axis, sides = _axis(e, d), list(zip(e.placements, _ROLES, (e.a, e.b)))
    if e.test in (ev.Test.BOXES, ev.Test.ALIGNED_BOXES, ev.Test.SPHERES):
        first, second = (
            Quantity(f"x_{role}", shape.centre, "m", f"the centre of {name}", role) for shape, role, name in sides
        )
        between = Quantity("d", second - first, "m", "from one centre to the other")
        if e.test == ev.Test.SPHERES:
            radii = [
                Quantity(f"R_{role}", shape.collider.radius, "m", f"the radius of {name}", role)
                for shape, role, name in sides
            ]
            overlap = total(radii) - size_of(between)
        else:
            overlap = total(_shadow_radius(*side, axis) for side in sides) - size_of(dot(between, axis))
    else:
        ends = []
        for (shape, role, name), way, verb in zip(sides, (1, -1), ("ends", "starts")):
            point = Quantity(
                f"p_{role}", shape.farthest(way * np.array(d.axis)), "m", f"the point of {name} nearest the other", role
            )
            ends.append(Quantity(f"s_{role}", dot(point, axis), "m", f"where the shadow of {name} {verb}", role))
        overlap = ends[0] - ends[1]
    return Quantity(symbol, overlap, "m", f"the overlap along {axis_name(e)}; negative is a gap", "gap").recorded_as(
        d.overlap
    )


def axis_tested(e: Entry, d: ev.AxisTested) -> Working:
    return Working(_overlap(e, d))


def axis_chosen(e: Entry, d: ev.AxisChosen) -> Working:
    """Each kind of axis is represented by its best."""
    best: dict[int, Entry] = {}
    index = e.index - 1
    while index >= 0 and (tried := Entry(e.recording, index)).kind is ev.AxisTested:
        if tried.data.source not in best or tried.data.overlap <= best[tried.data.source].data.overlap:
            best[tried.data.source] = tried
        index -= 1
    symbols = ("δ_a", "δ_b", "δ_edge", "δ_near")
    overlaps = [_overlap(tried, tried.data, symbols[source]) for source, tried in sorted(best.items())]
    meaning = "the least overlap on any axis; negative is a gap"
    return Working(
        Quantity("δ", least(*overlaps) if overlaps else d.overlap, "m", meaning, "gap").recorded_as(d.overlap)
    )


def advanced(e: Entry, d: ev.Advanced) -> Working:
    gap = Quantity("d", -d.overlap, "m", "the gap", "gap")
    time = gap / Quantity("u", d.closing, "m/s", "the fastest that it can be closing")
    if d.earlier:
        time = Quantity("t_old", d.earlier, "s", "how far ahead they were already") + time
    if d.ahead < d.earlier - d.overlap / d.closing:
        time = least(Quantity("h", d.ahead, "s", "what is left of the substep"), time)
    return Working(Quantity("t", time, "s", "they can't touch before this").recorded_as(d.ahead))


def _support(e: Entry, d: ev.SimplexGrown | ev.PolytopeGrown) -> Quantity:
    on_a = Quantity("p_a", d.on_a, "m", f"the farthest point of {e.a}, against the search's direction", "a")
    on_b = Quantity("p_b", d.on_b, "m", f"the farthest point of {e.b}, along it", "b")
    return Quantity("w", on_b - on_a, "m", "the farthest point of the Minkowski difference", "impulse")


def simplex_grown(e: Entry, d: ev.SimplexGrown) -> Working:
    nearest = Quantity("q", d.nearest, "m", "the simplex's nearest point to the origin")
    return Working(
        _support(e, d), Quantity("d", size_of(nearest), "m", "the cores are no farther apart than this", "gap")
    )


def polytope_grown(e: Entry, d: ev.PolytopeGrown) -> Working:
    normal = Quantity("n", d.direction, "", "the normal of the polytope's nearest face", "normal")
    corner = Quantity("w_1", d.corners.first, "m", "a corner of that face")
    inner = Quantity("δ_min", dot(corner, normal), "m", "the depth is at least this", "gap")
    outer = Quantity("δ_max", dot(_support(e, d), normal), "m", "and at most this", "gap")
    return Working(Quantity("Δδ", outer - inner, "m", "how far the face is from the surface"))


def clipped(e: Entry, d: ev.Clipped) -> Working:
    """As `clip` does it: each corner's height, and a new corner wherever an edge crosses the plane."""
    plane = Quantity("m", d.plane, "", "the normal of the side's plane, pointing out", "normal")
    through, slop = Quantity("o", d.through, "m", "a point of that plane"), Quantity("slop", d.slop, "m", "leeway")
    corners = [Quantity(f"p_{i}", place, "m", "a corner") for i, place in enumerate(e.outlines[ev.Outline.INCIDENT], 1)]
    heights = [
        Quantity(f"h_{i}", dot(corner - through, plane) - slop, "m", "its height: it is cut off if this is above 0")
        for i, corner in enumerate(corners, 1)
    ]
    crossings: list[Quantity] = []
    for i in range(len(corners) <= 2, len(corners)):
        if (heights[i - 1].value > 0) != (heights[i].value > 0):
            share = Quantity(
                f"s_{len(crossings) + 1}", heights[i - 1] / (heights[i - 1] - heights[i]), "", "how far along the edge"
            )
            place = corners[i - 1] + share * (corners[i] - corners[i - 1])
            crossing = Quantity(
                f"q_{len(crossings) + 1}", place, "m", "a new corner, where an edge crosses the plane", "gap"
            )
            crossings.append(
                crossing.recorded_as(
                    min(e.outlines[ev.Outline.RESULT], key=lambda kept: math.dist(kept, crossing.values))
                )
            )
    return Working(*crossings, *heights)
