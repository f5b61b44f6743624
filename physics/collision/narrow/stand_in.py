"""A student's test for two spheres, a sphere and a box, or two boxes, in place of the engine's."""

from physics.collision.convex import Candidate, Convex, Separation
from physics.collision.narrow.sat import core_of, on_box_edges, posed
from physics.collision.narrow.separate import separate
from physics.core.asking import AxisAsked, ask, stands_in
from physics.core.events import Source
from physics.core.records.arrays import Arrays
from physics.core.records.shapes import Form
from physics.core.records.stand_ins import Task
from physics.core.tracing import record
from physics.core.tuning import SAME_DIRECTION
from physics.core.vectors import ZERO, Vec3, column, cross, dot, sign, unit
from physics.native import aside, inlined, kernel, rarely


@kernel
def _task_of(a: Convex, b: Convex) -> int:
    """-1 if no exercise is about these two."""
    simpler, harder = min(a.form, b.form), max(a.form, b.form)
    if harder == Form.SPHERE:
        return Task.SPHERE_SPHERE.value
    if not Form.AABB <= harder <= Form.BOX:
        return -1
    return Task.SPHERE_BOX.value if simpler == Form.SPHERE else Task.BOX_BOX.value if simpler >= Form.AABB else -1


@inlined
def asks_for_axis(w: Arrays, a: Convex, b: Convex) -> bool:
    return rarely(w.stand_ins.chosen != 0) and _task_of(a, b) >= 0 and stands_in(w, _task_of(a, b))


@kernel
def _face_along(box: Convex, normal: Vec3) -> tuple[int, float]:
    """The box's axis that is nearest to a direction, and the cosine between them."""
    best, cosine = 0, 0.0
    for i in range(3):
        if abs(dot(column(box.axes, i), normal)) > abs(cosine):
            best, cosine = i, dot(column(box.axes, i), normal)
    return best, cosine


@kernel
def _features_along(a: Convex, b: Convex, normal: Vec3, gap: float, prefer_b: bool) -> Separation:
    """The face or the two edges that an axis belongs to, which are what clipping needs."""
    (i, with_a), (j, with_b) = _face_along(a, normal), _face_along(b, normal)
    if abs(with_b) > SAME_DIRECTION and (prefer_b or abs(with_a) <= SAME_DIRECTION):
        return Separation(column(b.axes, j) * sign(with_b), gap, Source.FACE_B.value, 0, j, ZERO)
    if abs(with_a) > SAME_DIRECTION:
        return Separation(column(a.axes, i) * sign(with_a), gap, Source.FACE_A.value, i, 0, ZERO)
    nearest = -1.0
    for edges in range(9):
        cosine = abs(dot(unit(cross(column(a.axes, edges // 3), column(b.axes, edges % 3))), normal))
        if cosine > nearest:
            nearest, i, j = cosine, edges // 3, edges % 3
    return on_box_edges(a, b, Separation(normal, gap, Source.EDGES.value, i, j, ZERO))


@aside
def ask_for_axis(w: Arrays, pair: Candidate, a: Convex, b: Convex) -> Separation:
    """The student gives a normal and an overlap, and the engine finds the contact points along that normal."""
    told, lost = w.trace.count, w.trace.lost
    own = separate(
        w, Candidate(pair.a, pair.b, pair.shape_a, pair.shape_b, pair.size, 1e30, 1e30, pair.preferred), a, b
    )
    w.trace.count, w.trace.lost = told, lost
    record(w, posed(pair, a, b))
    normal, overlap = ask(w, _task_of(a, b), AxisAsked(pair.a, pair.b, core_of(a), core_of(b)), own.normal, -own.gap)
    if min(a.form, b.form) > Form.SPHERE:
        return _features_along(a, b, normal, -overlap, own.source == Source.FACE_B)
    on_a = a.centre + normal * a.radius if a.form == Form.SPHERE else b.centre - normal * (b.radius - overlap)
    return Separation(normal, -overlap, Source.NEAREST.value, 0, 0, on_a)
