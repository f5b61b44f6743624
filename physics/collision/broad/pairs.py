"""The lasting table of pairs. Each owns a manifold, which carries its forces from one step to the next."""

import math

from physics.collision.convex import promoted_form
from physics.core.bodies import is_active, is_dynamic
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.shapes import Form
from physics.core.tuning import MESH_PATCHES
from physics.core.vectors import Vec3, dot
from physics.native import inlined, kernel

PATCH_BITS, BODY_BITS = 3, 28


@inlined
def pair_key(a: int, b: int) -> int:
    """Sorts by b, then by a, and leaves the lowest bits for the patch."""
    return (b << BODY_BITS | a) << PATCH_BITS


@inlined
def body_a(key: int) -> int:
    return key >> PATCH_BITS & (1 << BODY_BITS) - 1


@inlined
def body_b(key: int) -> int:
    return key >> PATCH_BITS + BODY_BITS


@kernel
def may_collide(w: Arrays, first: int, second: int) -> bool:
    """False for frozen bodies, two that forces can't move, layers that don't meet, and the sides of a joint."""
    a, b = w.bodies[first], w.bodies[second]
    if max(a.mode, b.mode) > Mode.STUCK or not (is_dynamic(a) or is_dynamic(b)):
        return False
    if a.layers & b.mask == 0 or b.layers & a.mask == 0 or (a.walker and b.fixed) or (b.walker and a.fixed):
        return False
    if not (a.jointed and b.jointed):
        return True
    key, low, high = pair_key(min(first, second), max(first, second)), 0, w.pairs.muted_count
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if w.pairs.muted[middle] < key else (low, middle)
    return low == w.pairs.muted_count or w.pairs.muted[low] != key


@kernel
def offer_pair(w: Arrays, first: int, second: int) -> None:
    """Note a pair found by the sweep. Pairs beyond the table's room are only counted."""
    a, b = min(first, second), max(first, second)
    if w.bodies[b].fixed:
        a, b = b, a
    for patch in range(MESH_PATCHES if promoted_form(w, w.bodies[a]) == Form.MESH else 1):
        if w.sweep.found_count < w.pairs.capacity:
            w.sweep.found[w.sweep.found_count] = pair_key(a, b) + patch
        w.sweep.found_count += 1


@kernel
def _sort_found(w: Arrays) -> None:
    """A counting sort by b, which leaves little for an insertion sort to do."""
    starts, keys = w.sweep.starts, w.sweep.in_order
    for index in range(w.body_count + 1):
        starts[index] = 0
    for i in range(w.sweep.found_count):
        starts[body_b(w.sweep.found[i]) + 1] += 1
    for index in range(w.body_count):
        starts[index + 1] += starts[index]
    for i in range(w.sweep.found_count):
        b = body_b(w.sweep.found[i])
        keys[starts[b]] = w.sweep.found[i]
        starts[b] += 1
    for i in range(1, w.sweep.found_count):
        key, at = keys[i], i
        while at > 0 and keys[at - 1] > key:
            keys[at] = keys[at - 1]
            at -= 1
        keys[at] = key


@inlined
def _rolling_radius(body: Body, normal: Vec3) -> float:
    if body.collider.form == Form.CYLINDER and abs(dot(body.axes.y, normal)) > 0.99:  # it stands on a cap
        return 0.0
    return body.collider.half.x if body.collider.form <= Form.CYLINDER and not body.fixed else 0.0


@inlined
def _mean(a: float, b: float) -> float:
    return a if a == b else math.sqrt(a * b)


@kernel
def mix_materials(w: Arrays, slot: int) -> None:
    """Each property of a pair is the geometric mean of the two bodies'."""
    manifold = w.manifolds[slot]
    a, b = w.bodies[manifold.a], w.bodies[manifold.b]
    manifold.size = min(a.size, b.size)
    manifold.friction = _mean(a.friction, b.friction)
    manifold.static_friction = _mean(a.static_friction, b.static_friction)
    manifold.bounce = _mean(
        w.settings.bounce if a.bounce < 0.0 else a.bounce, w.settings.bounce if b.bounce < 0.0 else b.bounce
    )
    radius_a, radius_b = _rolling_radius(a, manifold.normal), _rolling_radius(b, manifold.normal)
    radius = min(radius_a, radius_b) if radius_a > 0.0 and radius_b > 0.0 else max(radius_a, radius_b)
    manifold.rolling_arm = _mean(a.rolling_friction, b.rolling_friction) * radius


@kernel
def _new_manifold(w: Arrays, key: int) -> int:
    if w.pairs.free_count > 0:
        w.pairs.free_count -= 1
        slot = w.pairs.free_slots[w.pairs.free_count]
    else:
        slot = w.manifold_count
        w.manifold_count += 1
    manifold = w.manifolds[slot]
    manifold.a, manifold.b, manifold.patch = body_a(key), body_b(key), key & (1 << PATCH_BITS) - 1
    manifold.count = manifold.packed_count = manifold.axis_source = 0
    manifold.valid_until = -1.0
    return slot


@kernel
def update_pairs(w: Arrays) -> None:
    """Merge the sweep's pairs with the old ones. Old pairs that it didn't find survive only while asleep."""
    _sort_found(w)
    old = new = count = live = last_ground = 0
    w.pairs.seams = False
    while old < w.pairs.count or new < w.sweep.found_count:
        if new == w.sweep.found_count or (old < w.pairs.count and w.pairs.rows[old].key < w.sweep.in_order[new]):
            key, slot = w.pairs.rows[old].key, w.pairs.rows[old].slot
            old += 1
            a, b = w.bodies[body_a(key)], w.bodies[body_b(key)]
            if is_active(a) or is_active(b) or not (is_dynamic(a) or is_dynamic(b)):
                w.flags.repack |= w.manifolds[slot].packed_count > 0
                w.pairs.free_slots[w.pairs.free_count] = slot
                w.pairs.free_count += 1
                continue
        else:
            key = w.sweep.in_order[new]
            new += 1
            if old < w.pairs.count and w.pairs.rows[old].key == key:
                slot = w.pairs.rows[old].slot
                old += 1
            else:
                slot = _new_manifold(w, key)
            if w.bodies[body_a(key)].fixed:
                w.pairs.seams |= body_b(key) == body_b(last_ground) and body_a(key) != body_a(last_ground)
                last_ground = key
            w.pairs.live[live] = slot
            live += 1
        w.pairs.merged[count].key, w.pairs.merged[count].slot = key, slot
        count += 1
    for i in range(count):
        w.pairs.rows[i] = w.pairs.merged[i]
    w.pairs.count, w.pairs.live_count = count, live
