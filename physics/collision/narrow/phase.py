"""The narrow phase: promote each pair from the sweep to its true colliders, and build its manifold."""

import math

from physics.collision.convex import Candidate, Convex, place
from physics.collision.narrow.advancement import advance_to_touch, rewind_points
from physics.collision.narrow.clip import find_points
from physics.collision.narrow.gjk import uses_gjk
from physics.collision.narrow.hollows import is_wrong_side
from physics.collision.narrow.manifold import fill_manifold
from physics.collision.narrow.separate import pick_test
from physics.collision.narrow.stand_in import asks_for_axis
from physics.collision.narrow.tracks import collide_track
from physics.collision.narrow.triangles import collide_mesh
from physics.collision.polygon import Polygon
from physics.core.bodies import field_at, foresight, has_arrived, is_active, moment
from physics.core.events import Promoted, Reused, Test
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import MANIFOLD_LINES, PAIR_LINES, Manifold
from physics.core.records.shapes import Form
from physics.core.tracing import record
from physics.core.tuning import FAST_REUSE_TRAVEL, FETCH_AHEAD, MARGIN, MESH_PATCHES, REUSE_TRAVEL
from physics.core.vectors import length
from physics.native import inlined, kernel, prefetch, rarely, scratch, stage


@inlined
def _promoted(w: Arrays, pair: Candidate, a: Convex, b: Convex, test: int, field: float, speed: float) -> Promoted:
    whirl = w.bodies[pair.a].whirl + w.bodies[pair.b].whirl
    return Promoted(
        pair.a, pair.b, pair.shape_a, pair.shape_b, a.kind, b.kind, test, pair.margin, pair.size, field, whirl, speed,
        foresight(w),
    )  # fmt: skip


@kernel
def collide_pair(w: Arrays, at: int) -> float:
    """Rebuild the manifold of live pair `at`. Returns how far its bodies may travel before it is stale."""
    manifold = w.manifolds[w.pairs.live[at]]
    prefetch(manifold, MANIFOLD_LINES)
    body_a, body_b, h = w.bodies[manifold.a], w.bodies[manifold.b], foresight(w)
    shape_a, shape_b = manifold.shape_a, manifold.shape_b
    size = min(w.shapes[shape_a].size, w.shapes[shape_b].size)
    field, speed = length(field_at(w, body_b)), length(w.motions[manifold.b].linear - w.motions[manifold.a].linear)
    resting_margin = MARGIN * size + (field * h + body_a.whirl + body_b.whirl) * h
    margin = resting_margin + speed * h
    pair = Candidate(manifold.a, manifold.b, shape_a, shape_b, size, margin, resting_margin, manifold.axis_source)

    a, b, patch = scratch(Convex), scratch(Convex), scratch(Polygon)
    place(w, shape_a, 0.0, a)
    place(w, shape_b, 0.0, b)
    if rarely(w.flags.curved) and is_wrong_side(w, pair, a, b):
        for patch_number in range(MESH_PATCHES if a.form == Form.MESH else 1):
            w.manifolds[w.pairs.live[at + patch_number]].count = 0
        return 0.0
    if a.form == Form.MESH:
        test = Test.CURVE.value if w.meshes[w.shapes[shape_a].index].curve.pieces else Test.TRIANGLES.value
    else:
        test = Test.GJK.value if uses_gjk(w, pair) and not asks_for_axis(w, a, b) else pick_test(a.form, b.form)
    record(w, _promoted(w, pair, a, b, test, field, speed))
    if test == Test.CURVE:
        collide_track(w, pair, at, a, b)
        return REUSE_TRAVEL * size
    if test == Test.TRIANGLES:
        collide_mesh(w, pair, at, a, b)
        return (FAST_REUSE_TRAVEL if w.settings.fast else REUSE_TRAVEL) * size

    axis, time = advance_to_touch(w, pair, a, b)
    if axis.gap > margin:
        manifold.count = 0
        return axis.gap - (0.5 * MARGIN * size if w.settings.fast else resting_margin) if time == 0.0 else 0.0
    find_points(w, pair, a, b, axis, patch)
    rewind_points(w, pair, patch, time)
    fill_manifold(w, pair, w.pairs.live[at], patch)
    manifold.axis_source = axis.source
    return (FAST_REUSE_TRAVEL if w.settings.fast else REUSE_TRAVEL) * size


@inlined
def update_pair(w: Arrays, at: int, manifold: Manifold) -> None:
    """A pair that has barely moved keeps its manifold, whose gaps the solver keeps up to date."""
    a, b = w.bodies[manifold.a], w.bodies[manifold.b]
    between, turned = b.position - a.position, a.turned + b.turned
    coming = (w.motions[manifold.b].linear - w.motions[manifold.a].linear) * w.clock.h
    shift = length(between + coming - manifold.between)
    travel_left = manifold.valid_until - turned - (a.whirl + b.whirl) * w.clock.h - shift
    if travel_left > 0.0:
        manifold.hard_hit = manifold.rim_time = math.inf
        record(w, Reused(manifold.a, manifold.b, manifold.count, travel_left))
    elif manifold.patch == 0:
        manifold.valid_until, manifold.between = turned + collide_pair(w, at), between


@stage(
    reads="settings clock flags bodies motions shapes hulls meshes spaces script pairs paces",
    writes="manifolds stand_ins",
)
def narrow(w: Arrays, stretch: int, stretches: int) -> None:
    """Bring the manifolds of the bodies that have just moved up to date, in one of so many stretches."""
    for at in range(w.pairs.live_count * stretch // stretches, w.pairs.live_count * (stretch + 1) // stretches):
        prefetch(w.manifolds[w.pairs.live[min(at + FETCH_AHEAD, w.pairs.live_count - 1)]], PAIR_LINES)
        manifold = w.manifolds[w.pairs.live[at]]
        mover = manifold.b if is_active(w.bodies[manifold.b]) else manifold.a
        if has_arrived(w, mover) and manifold.built_at != moment(w):
            manifold.built_at = moment(w)
            update_pair(w, at, manifold)
