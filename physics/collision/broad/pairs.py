"""The lasting table of pairs of shapes. Each owns a manifold, which carries its forces from one step to the next."""

from physics.collision.convex import promoted_form
from physics.core.bodies import is_active, is_dynamic, upset_islands
from physics.core.ledger import contact_entry
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.contacts import Manifold
from physics.core.records.ledger import FRICTION, NORMAL
from physics.core.records.shapes import Form
from physics.core.tuning import MESH_PATCHES
from physics.native import Table, inlined, kernel, rarely

_PATCHES, _SIDES = 1 << 3, 1 << 28  # more than a pair has patches, and than a world has bodies or shapes


@inlined
def pair_key(a: int, b: int) -> int:
    """Two numbers as one, which sorts by b and then by a. Add the patch to it."""
    return (b * _SIDES + a) * _PATCHES


@inlined
def side_a(key: int) -> int:
    return key // _PATCHES % _SIDES


@inlined
def side_b(key: int) -> int:
    return key // (_PATCHES * _SIDES)


@inlined
def patch_of(key: int) -> int:
    return key % _PATCHES


@inlined
def _body_of(w: Arrays, shape: int) -> Body:
    return w.bodies[w.shapes[shape].body]


@kernel
def place_of_pair(keys: Table[int], count: int, first: int, second: int) -> int:
    """A binary search for two bodies. Returns -1 if they are not there."""
    key, low, high = pair_key(min(first, second), max(first, second)), 0, count
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if keys[middle] < key else (low, middle)
    return low if low < count and keys[low] == key else -1


@kernel
def may_collide(w: Arrays, first: int, second: int) -> bool:
    """False for one body, frozen ones, two that forces can't move, layers that don't meet, and a joint's sides."""
    a, b = w.bodies[first], w.bodies[second]
    if first == second or max(a.mode, b.mode) > Mode.STUCK or not (is_dynamic(a) or is_dynamic(b)):
        return False
    if a.layers & b.mask == 0 or b.layers & a.mask == 0 or (a.walker and b.fixed) or (b.walker and a.fixed):
        return False
    return not (a.jointed and b.jointed and place_of_pair(w.pairs.muted, w.pairs.muted_count, first, second) >= 0)


@kernel
def offer_pair(w: Arrays, first: int, second: int) -> None:
    """Note two shapes found by the sweep. Pairs beyond the table's room are only counted."""
    a, b, sweep = min(first, second), max(first, second), w.sweep
    if sweep.fixed[b]:
        a, b = b, a
    if rarely(w.flags.curved) and (w.shapes[a].lines or w.shapes[b].lines):  # a lining is a, as any mesh is
        if w.shapes[a].form == w.shapes[b].form or not w.settings.promote:
            return
        a, b = (b, a) if w.shapes[b].lines else (a, b)
    for patch in range(MESH_PATCHES if promoted_form(w, w.shapes[a]) == Form.MESH else 1):
        if sweep.found_count < w.pairs.capacity:
            sweep.found[sweep.found_count] = pair_key(a, b) + patch
        sweep.found_count += 1


@kernel
def keep_standing_pairs(w: Arrays) -> None:
    """Begin with those of the last sweep whose boxes are both as they were."""
    sweep, kept = w.sweep, 0
    for i in range(sweep.found_count):
        key = sweep.found[kept] = sweep.in_order[i]
        kept += not (sweep.renewed[side_a(key)] | sweep.renewed[side_b(key)])
    sweep.found_count = kept


@kernel
def _sort_found(w: Arrays) -> None:
    """A counting sort by b, which leaves little for an insertion sort to do."""
    found, count, starts, keys = w.sweep.found, w.sweep.found_count, w.sweep.starts, w.sweep.in_order
    for index in range(w.shape_count + 1):
        starts[index] = 0
    for i in range(count):
        starts[side_b(found[i]) + 1] += 1
    for index in range(w.shape_count):
        starts[index + 1] += starts[index]
    for i in range(count):
        b = side_b(found[i])
        keys[starts[b]] = found[i]
        starts[b] += 1
    for i in range(1, count):
        key, at = keys[i], i
        while at > 0 and keys[at - 1] > key:
            keys[at] = keys[at - 1]
            at -= 1
        keys[at] = key


@kernel
def _new_manifold(w: Arrays, key: int) -> int:
    if w.pairs.free_count > 0:
        w.pairs.free_count -= 1
        slot = w.pairs.free_slots[w.pairs.free_count]
    else:
        slot = w.manifold_count
        w.manifold_count += 1
    manifold = w.manifolds[slot]
    manifold.shape_a, manifold.shape_b, manifold.patch = side_a(key), side_b(key), patch_of(key)
    manifold.a, manifold.b = w.shapes[manifold.shape_a].body, w.shapes[manifold.shape_b].body
    manifold.packed_count, manifold.riding, manifold.curved = 0, 0, False
    _empty_manifold(w, manifold)
    contact_entry(w, slot, NORMAL).step = contact_entry(w, slot, FRICTION).step = 0
    return slot


@kernel
def _empty_manifold(w: Arrays, manifold: Manifold) -> None:
    if manifold.packed_count > 0:
        upset_islands(w, manifold.a, manifold.b)
    manifold.count = manifold.packed_count = manifold.axis_source = 0
    manifold.valid_until, manifold.built_at = -1.0, -1


@kernel
def _free_manifold(w: Arrays, slot: int) -> None:
    w.pairs.free_slots[w.pairs.free_count] = slot
    w.pairs.free_count += 1


@kernel
def _is_asleep(w: Arrays, key: int) -> bool:
    a, b = _body_of(w, side_a(key)), _body_of(w, side_b(key))
    return (is_dynamic(a) or is_dynamic(b)) and not (is_active(a) or is_active(b))


@kernel
def update_pairs(w: Arrays) -> None:
    """Merge the sweep's pairs with the old ones.

    An old pair that it didn't find survives while it sleeps, or while the ledger has its impulses for this step.
    """
    _sort_found(w)
    pairs, found, found_count = w.pairs, w.sweep.in_order, w.sweep.found_count
    old = new = count = live = last_ground = 0
    pairs.seams = False
    while old < pairs.count or new < found_count:
        if new == found_count or (old < pairs.count and pairs.rows[old].key < found[new]):
            key, slot = pairs.rows[old].key, pairs.rows[old].slot
            old += 1
            if not _is_asleep(w, key):
                _empty_manifold(w, w.manifolds[slot])
                if contact_entry(w, slot, NORMAL).step != w.ledger.step:
                    _free_manifold(w, slot)
                    continue
        else:
            key = found[new]
            new += 1
            if old < pairs.count and pairs.rows[old].key == key:
                slot = pairs.rows[old].slot
                old += 1
            else:
                slot = _new_manifold(w, key)
            if w.sweep.fixed[side_a(key)]:
                pairs.seams |= side_b(key) == side_b(last_ground) and side_a(key) != side_a(last_ground)
                last_ground = key
            pairs.live[live] = slot
            live += 1
        pairs.merged[count].key, pairs.merged[count].slot = key, slot
        count += 1
    for i in range(count):
        pairs.rows[i] = pairs.merged[i]
    pairs.count, pairs.live_count = count, live


@kernel
def forget_pairs(w: Arrays) -> None:
    """Drop the pairs of shapes that have been removed, before their rows are given to others."""
    pairs, kept = w.pairs, 0
    for i in range(pairs.count):
        key = pairs.rows[i].key
        if w.shapes[side_a(key)].body and w.shapes[side_b(key)].body:
            pairs.rows[kept] = pairs.rows[i]
            kept += 1
        else:
            _free_manifold(w, pairs.rows[i].slot)
            pairs.live_count, w.flags.resweep, w.flags.repack = 0, True, True
    pairs.count = kept
