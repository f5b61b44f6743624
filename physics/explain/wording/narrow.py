"""Words for the narrow phase: promotion, separating axes and contact points."""

from physics.collision.colliders.kinds import KINDS as COLLIDERS
from physics.core import events as ev
from physics.core.records.shapes import Form
from physics.core.vectors import length
from physics.explain.entry import Entry
from physics.explain.wording.phrases import Words, count, distance, duration, number, vector

TEST_REASONS = {
    ev.Test.SPHERES: "two spheres need only the distance between their centres",
    ev.Test.CLOSEST_POINT: "a sphere needs only the other's closest point",
    ev.Test.SEGMENTS: "two capsules need only the closest points of their spines",
    ev.Test.ALIGNED_BOXES: "two aligned boxes need only x, y and z",
    ev.Test.BOXES: "two boxes need up to 15 separating axes",
    ev.Test.HULLS: "hulls need an axis for every face, and for edges that can meet",
    ev.Test.ROUND: "a round side needs the flat faces and the line between nearest points",
    ev.Test.CURVE: "on a smooth surface, each corner or curve finds its own nearest point",
    ev.Test.GJK: "GJK needs only each one's farthest point in any direction",
    ev.Test.TRIANGLES: "a mesh is tested one nearby triangle at a time",
}


def _overlap(amount: float) -> str:
    return f"overlap by {distance(amount)}" if amount >= 0 else f"are {distance(-amount)} apart"


def axis_name(entry: Entry) -> str:
    """Where a SAT event's axis came from."""
    data, boxes = entry.data, entry.test in (ev.Test.BOXES, ev.Test.ALIGNED_BOXES)
    if data.source == ev.Source.NEAREST:
        return "the direction that GJK or EPA found" if entry.test == ev.Test.GJK else "the line between nearest points"
    if data.source == ev.Source.EDGES:
        first, second = ("xyz"[i] if boxes else i + 1 for i in (data.feature_a, data.feature_b))
        return f"edge {first} × edge {second}"
    name, feature = (entry.a, data.feature_a) if data.source == ev.Source.FACE_A else (entry.b, data.feature_b)
    return f"face {'xyz'[feature] if boxes else feature + 1} of {name}"


def promoted(e: Entry, d: ev.Promoted) -> Words:
    def fate(name: str | None, kind: int) -> str:
        noun = COLLIDERS[kind].noun
        noun = "smooth curve" if d.test == ev.Test.CURVE and kind == Form.MESH else noun
        verb = "stays" if kind in (Form.SPHERE, Form.AABB) else "becomes"
        return f"{name} {verb} {'an' if noun[0] in 'oA' else 'a'} {noun}"

    return f"For the exact test, {fate(e.a, d.kind_a)} and {fate(e.b, d.kind_b)}: {TEST_REASONS[ev.Test(d.test)]}."


def reused(e: Entry, d: ev.Reused) -> Words:
    return (
        f"Since {e.a} and {e.b} have barely moved against each other, their last result, with"
        f" {count(d.points, 'point')}, is kept.",
        f"travel left before testing again = {distance(d.travel_left)}",
    )


def triangle_found(e: Entry, d: ev.TriangleFound) -> Words:
    return (
        f"The tree of {e.a} offers a triangle within reach of {e.b}.",
        f"corners {vector(d.first)}, {vector(d.second)}, {vector(d.third)}",
    )


def axis_tested(e: Entry, d: ev.AxisTested) -> Words:
    return f"Along {axis_name(e)}, the shadows of {e.a} and {e.b} {_overlap(d.overlap)}."


def axis_chosen(e: Entry, d: ev.AxisChosen) -> Words:
    if -d.overlap > d.margin:
        why = "they can't touch in this substep" if e.recording.settings.continuous else "they don't touch now"
        return (
            f"Across {axis_name(e)}, {e.a} and {e.b} are {distance(-d.overlap)} apart, beyond their margin of"
            f" {distance(d.margin)}, so {why}."
        )
    return f"The winning axis is {axis_name(e)}, and {e.a} and {e.b} {_overlap(d.overlap)}."


def simplex_grown(e: Entry, d: ev.SimplexGrown) -> Words:
    shape = ("a point", "a line", "a triangle", "a tetrahedron")[d.corners.size - 1]
    away = length(d.nearest)
    outcome = "holds the origin: they overlap" if away < 1e-10 else f"comes within {distance(away)} of the origin"
    return f"GJK adds a point of {e.b} − {e.a} to its simplex, which is now {shape} and {outcome}."


def polytope_grown(e: Entry, d: ev.PolytopeGrown) -> Words:
    face = f"EPA's face nearest the origin is {distance(abs(d.distance))} from it, and"
    if d.done:
        return f"{face} lies on the surface of {e.b} − {e.a}, so it gives the way out."
    return f"{face} {e.b} − {e.a} reaches farther that way, so the polytope grows."


def advanced(e: Entry, d: ev.Advanced) -> Words:
    return f"With {e.a} and {e.b} closing, both are tested again where they will be {duration(d.ahead)} from now."


def foot_found(e: Entry, d: ev.FootFound) -> Words:
    lie = (
        "at its edge"
        if d.on_edge
        else "where it is straight"
        if abs(d.bend) < 1e-6
        else (f"on a {'hill' if d.bend > 0 else 'hollow'} of radius {distance(1 / abs(d.bend))}")
    )
    return (
        f"The nearest point of {e.a} to this part of {e.b} is {lie}, and the normal there is the curve's own.",
        f"(p − C(s))·C′(s) = 0 at C = {vector(d.point)} m; gap = {distance(-d.depth)}",
    )


def faces_picked(e: Entry, d: ev.FacesPicked) -> Words:
    reference, incident = (e.a, e.b) if d.reference_is_a else (e.b, e.a)
    return (
        f"The face of {reference} is the reference, and the side of {incident} that looks back at it"
        " is the incident one.",
        f"incident side = the one with the least n·m, for n = {vector(d.direction)}",
    )


def clipped(e: Entry, d: ev.Clipped) -> Words:
    return f"Clipping to one edge of the reference leaves {count(d.after, 'corner')}, from {d.before}."


def reduced(e: Entry, d: ev.Reduced) -> Words:
    return (
        f"Of {d.before} points, the deepest and the three that spread widest from it are kept.",
        f"{d.before} points → {d.after}",
    )


def edge_refused(e: Entry, d: ev.EdgeRefused) -> Words:
    return (
        f"This normal comes from an inner edge of {e.a}, which {e.b} must not bump on, so it is refused.",
        f"a neighbouring vertex lies farther along {vector(d.direction)}",
    )


def seam_ignored(e: Entry, d: ev.SeamIgnored) -> Words:
    return (
        f"The edge of {e.a} is flush with the surface that {e.b} slides on, so this contact is dropped.",
        f"height above that surface = {distance(d.height)}",
    )


def touched(e: Entry, d: ev.Touched) -> Words:
    history = (
        f"matches an earlier one, so it starts from {number(d.force)} N"
        if d.matched
        else "is new, so it starts from no force"
    )
    return (
        f"A point where {e.a} and {e.b} {_overlap(d.depth)} {history}.",
        f"p = {vector(d.point)}, n = {vector(d.normal)}, depth = {number(d.depth)} m",
    )


def stuck(e: Entry, d: ev.Stuck) -> Words:
    return f"Contacts are set to stick, so {e.b} jumps to the origin and stays.", f"J = −m·v = {vector(d.impulse)} N·s"


def adhered(e: Entry, d: ev.Adhered) -> Words:
    return (
        f"One of {e.a} and {e.b} is sticky, so now that they touch they are welded together.",
        f"weld at {vector(d.point)} m; it has {number(d.speed)} m/s of sliding left to stop",
    )
