"""After the narrow phase: decide what each contact leads to, and form the islands."""

import math

from physics.collision.convex import bounds_of
from physics.collision.narrow.seams import drop_seams
from physics.core.bodies import (
    halt,
    is_active,
    is_awake,
    is_dynamic,
    kinetic_energy,
    moment,
    upset_islands,
    velocity_at,
)
from physics.core.events import Stuck
from physics.core.ledger import book
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.contacts import Manifold
from physics.core.records.ledger import Account
from physics.core.records.settings import Response
from physics.core.tracing import record
from physics.core.tuning import FETCH_AHEAD, SLOP
from physics.core.vectors import dot, times
from physics.dynamics.adhesion import find_adhesion
from physics.dynamics.packing import pack
from physics.native import inlined, kernel, prefetch, stage

CONNECTED, SOMEBODY_WOKE, SOMEBODY_STUCK = 0, 1, 2


@kernel
def meets(w: Arrays, manifold: Manifold) -> bool:
    """Whether the two bodies touch now, or will by the end of the substep."""
    for i in range(manifold.count):
        point = manifold.points[i]
        relative = velocity_at(w.motions[manifold.b], point.arm_b) - velocity_at(w.motions[manifold.a], point.arm_a)
        if point.gap + min(dot(relative, manifold.normal), 0.0) * w.clock.h <= SLOP * manifold.size:
            return True
    return False


@kernel
def stick(w: Arrays, index: int) -> None:
    """on_contact: stick sends a body to the origin for good."""
    body = w.bodies[index]
    if is_dynamic(body) and not body.walker:
        motion, gravity = w.motions[index], w.spaces[body.space].gravity
        book(w, Account.IMPACT.value, -kinetic_energy(body, motion))
        journey = body.position + times(body.axes, body.origin)
        book(w, Account.PUT_IN.value, body.falls * body.mass * dot(gravity, journey))
        impulse = halt(w, index, Mode.STUCK.value)
        record(w, Stuck(index, impulse))
        body.position = body.last_position = -times(body.axes, body.origin)
        body.last_orientation = body.orientation
        w.flags.resweep, shape = True, body.first_shape
        while shape:
            w.sweep.boxes[shape], shape = bounds_of(w.shapes[shape], body), w.shapes[shape].next


@kernel
def _stick_all(w: Arrays) -> None:
    count = 0
    for i in range(w.pairs.live_count):
        if w.manifolds[w.pairs.live[i]].built_at == moment(w) and meets(w, w.manifolds[w.pairs.live[i]]):
            w.pairs.touching[count] = w.pairs.live[i]
            count += 1
    for i in range(count):
        stick(w, w.manifolds[w.pairs.touching[i]].a)
        stick(w, w.manifolds[w.pairs.touching[i]].b)


@inlined
def _disturbs(w: Arrays, a: int, b: int) -> bool:
    """If one of two linked bodies moves and the other sleeps, ask for it to be woken."""
    first, second = w.bodies[min(a, b)], w.bodies[max(a, b)]
    sleeper, mover = (first, second) if first.mode == Mode.ASLEEP else (second, first)
    if sleeper.mode == Mode.ASLEEP and is_active(mover):
        sleeper.rest_time = -1.0
        return True
    return False


@kernel
def _wakes_any(w: Arrays) -> bool:
    woke = False
    for i in range(w.pairs.touching_count):
        woke |= _disturbs(w, w.islands.tickets[i].a, w.islands.tickets[i].b)
    for slot in range(1, w.joint_count):
        woke |= w.joints[slot].active and _disturbs(w, w.joints[slot].a, w.joints[slot].b)
    return woke


@kernel
def _drop_all_seams(w: Arrays) -> None:
    """Pairs are sorted by b, so each moving shape's contacts are neighbours."""
    first = grounds = 0
    for i in range(w.pairs.live_count + 1):
        if i == w.pairs.live_count or w.manifolds[w.pairs.live[i]].shape_b != w.manifolds[w.pairs.live[first]].shape_b:
            if grounds > 1 and w.manifolds[w.pairs.live[first]].built_at == moment(w):
                drop_seams(w, first, i)
            first, grounds = i, 0
        if i < w.pairs.live_count and w.manifolds[w.pairs.live[i]].count > 0:
            grounds += w.bodies[w.manifolds[w.pairs.live[i]].a].fixed


@kernel
def _list_touching(w: Arrays) -> None:
    """And begin a ticket for each, so that packing need not visit the manifolds again.

    Whether a pair touches is as good as random, so every one is written down, and only those that do are counted.
    """
    count, bouncy = 0, False
    for i in range(w.pairs.live_count if w.settings.response == Response.SOLVE else 0):
        prefetch(w.manifolds[w.pairs.live[min(i + FETCH_AHEAD, w.pairs.live_count - 1)]], 2)
        slot, ticket = w.pairs.live[i], w.islands.tickets[count]
        manifold = w.manifolds[slot]
        touches, points = manifold.count > 0, min(manifold.count, 2)
        if points != manifold.packed_count:
            manifold.packed_count = points
            upset_islands(w, manifold.a, manifold.b)
        w.pairs.touching[count] = ticket.slot = slot
        ticket.a, ticket.b, ticket.kind, ticket.grips = manifold.a, manifold.b, points - 1, manifold.friction > 0.0
        count, bouncy = count + touches, bouncy | (touches & (manifold.bounce > 0.0))
        if touches & (min(manifold.hard_hit, manifold.rim_time) < math.inf):
            pace = w.paces[manifold.b if is_awake(w, manifold.b) else manifold.a]
            pace.hit, pace.rim_time = min(pace.hit, manifold.hard_hit), min(pace.rim_time, manifold.rim_time)
    w.pairs.touching_count, w.impacts.possible = count, bouncy


@stage(
    reads="settings clock body_count shapes hulls meshes joint_count joints spaces frames script active",
    writes="flags bodies motions mobilities sweep pairs manifolds islands paces impacts solver trees pushes ledger",
)
def connect(w: Arrays) -> int:
    """Unless it returns CONNECTED, collision must be run again first."""
    if w.pairs.seams:
        _drop_all_seams(w)
    if w.settings.response == Response.STICK:
        _stick_all(w)
    if w.flags.sticky and w.settings.response == Response.SOLVE:
        w.flags.adhering = find_adhesion(w)
        if w.flags.adhering:
            return SOMEBODY_STUCK
    for i in range(w.active.body_count):
        w.paces[w.active.bodies[i]].hit = w.paces[w.active.bodies[i]].rim_time = math.inf
    _list_touching(w)
    if w.flags.repack and _wakes_any(w):
        return SOMEBODY_WOKE
    if w.flags.repack or w.flags.upset:
        pack(w)
    return CONNECTED
