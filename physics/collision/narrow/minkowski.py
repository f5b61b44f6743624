"""`narrow_phase: gjk`: one test for any two convex shapes, which asks only for their farthest points."""

from physics.collision.colliders.kinds import gap_on_axis
from physics.collision.convex import Candidate, Convex, Separation
from physics.collision.narrow.epa import expand
from physics.collision.narrow.gjk import Simplex, nearest_points
from physics.collision.narrow.sat import NO_AXIS, axis_chosen, choose, consider, posed
from physics.core.events import Source
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import GJK_TOUCH
from physics.core.vectors import ZERO, Vec3, dot, length, sign, times, unit
from physics.native import kernel, scratch


@kernel
def facing_side(w: Arrays, pair: Candidate, owner: Convex, other: Convex, toward: Vec3, source: int) -> Separation:
    """The face or cap that looks most nearly in a direction. Clipping needs one, to give more than a single point."""
    if owner.form < Form.CYLINDER:
        return NO_AXIS
    outward, feature = owner.axes.y * sign(dot(owner.axes.y, toward)), 0
    for i in range(owner.hull.face_count if owner.form > Form.CYLINDER else 0):
        normal = times(owner.axes, owner.hull.faces[i].normal)
        if i == 0 or dot(normal, toward) > dot(outward, toward):
            outward, feature = normal, i
    normal, gap = outward if source == Source.FACE_A else -outward, gap_on_axis(owner, other, outward)
    return consider(w, pair, NO_AXIS, Separation(normal, gap, source, feature, feature, ZERO))


@kernel
def separate_by_gjk(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """GJK finds the direction between two cores that are apart, and EPA the way out for two that overlap."""
    record(w, posed(pair, a, b))
    simplex = scratch(Simplex)
    near, between = nearest_points(w, pair, a, b, 0.0, simplex)
    normal = unit(between)
    if length(between) < GJK_TOUCH * pair.size:
        normal, near = expand(w, pair, a, b, simplex, near)
    found = Separation(normal, gap_on_axis(a, b, normal), Source.NEAREST.value, 0, 0, near + normal * a.radius)
    best = consider(w, pair, NO_AXIS, found)
    if best.gap <= pair.margin and min(a.form, b.form) > Form.SPHERE:
        face_a = facing_side(w, pair, a, b, normal, Source.FACE_A.value)
        best = choose(pair, face_a, facing_side(w, pair, b, a, -normal, Source.FACE_B.value), best)
    record(w, axis_chosen(pair, best))
    return best
