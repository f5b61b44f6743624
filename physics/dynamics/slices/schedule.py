"""Which bodies move next, and for how long: block time steps, as in simulations of star clusters.

Each body has its own tick. A *cell* is the bodies that must keep time together, because they touch, are jointed or
are near enough to meet. A cell waits at its own tick until every other has got as far as the end of its slice, so one
that is reached unexpectedly can still have its slice cut short.
"""

import math

from physics.core.bodies import has_arrived, is_active, is_awake, is_paced, substep_of, time_at
from physics.core.events import Sliced
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Mode
from physics.core.records.checks import Fault
from physics.core.records.islands import Batch
from physics.core.records.schedule import Reason
from physics.core.records.settings import Integrator
from physics.core.tracing import record
from physics.core.tuning import FEWEST_SLICES, FORCE_TURN, MOST_SLICES, ORBIT_BUDGET, TICKS, UNFOLLOWED_TURN
from physics.core.vectors import TINY, clamp, turn_by
from physics.dynamics.audit import open_account
from physics.dynamics.checks import find
from physics.dynamics.forces.burn import burn
from physics.dynamics.forces.formula import formula_rate
from physics.dynamics.schemes.eligible import choose_plain, is_plain
from physics.dynamics.slices.needs import Need, find_need
from physics.dynamics.slices.tension import scale_mass
from physics.native import inlined, kernel, scratch, stage


@kernel
def ticks_for(w: Arrays, time: float) -> int:
    """The longest slice within this time. It starts at a multiple of its length, so it at most doubles each time."""
    ticks = TICKS
    while ticks > 1 and (w.clock.now % ticks > 0 or ticks * substep_of(w) > time * TICKS):
        ticks //= 2
    return ticks


@kernel
def _plan_island(w: Arrays, batch: Batch) -> int:
    need = scratch(Need)
    find_need(w, batch, need)
    until = w.clock.now + ticks_for(w, need.time)
    for i in range(batch.first_body, batch.end_body):
        w.paces[w.islands.members[i]].until, w.paces[w.islands.members[i]].reason = until, need.reason
    return until


@kernel
def _plan_for_forces(w: Arrays, index: int) -> int:
    """Returns the end of a body's slice, once that is short enough for its own forces too."""
    pace, rate = w.paces[index], math.sqrt(max(formula_rate(w, index), w.bodies[index].orbit_rate))
    shortest = substep_of(w) / clamp(ORBIT_BUDGET // max(w.gravitation.count, 1), FEWEST_SLICES, MOST_SLICES)
    if rate * shortest > UNFOLLOWED_TURN:
        find(w, index, Fault.TOO_FAST.value)
    until = w.clock.now + ticks_for(w, max(FORCE_TURN / max(rate, TINY), shortest))
    if until < pace.until:
        pace.until, pace.reason = until, Reason.FORCE.value
    return pace.until


@inlined
def _cell_of(w: Arrays, index: int) -> int:
    """Union–find, with path halving."""
    while w.paces[index].cell != index:
        pace = w.paces[index]
        pace.cell = w.paces[pace.cell].cell
        index = pace.cell
    return index


@inlined
def _keep_time(w: Arrays, a: int, b: int) -> None:
    """Join two cells, which then take the shorter of their slices."""
    if has_arrived(w, b) and has_arrived(w, a) and is_active(w.bodies[a]) and is_active(w.bodies[b]):
        first, second = w.paces[_cell_of(w, a)], w.paces[_cell_of(w, b)]
        if second.until < first.until:
            first.cell = second.cell
        else:
            second.cell = first.cell


@kernel
def _form_cells(w: Arrays) -> None:
    for i in range(w.pairs.live_count):
        _keep_time(w, w.manifolds[w.pairs.live[i]].a, w.manifolds[w.pairs.live[i]].b)
    for slot in range(1, w.joint_count):
        if w.joints[slot].active:
            _keep_time(w, w.joints[slot].a, w.joints[slot].b)
    for i in range(w.active.body_count if w.frames.inertial else 0):
        carrier = w.bodies[w.active.bodies[i]].space
        if w.spaces[carrier].inertial:  # it feels every jolt of what carries it
            while carrier > 0:
                _keep_time(w, w.active.bodies[i], carrier)
                carrier = w.bodies[carrier].space
    for i in range(w.active.body_count):
        index = w.active.bodies[i]
        if has_arrived(w, index):
            pace = w.paces[index]
            pace.cell = _cell_of(w, index)
            if w.paces[pace.cell].until < pace.until:
                pace.until, pace.reason = w.paces[pace.cell].until, Reason.NEIGHBOUR.value


@stage(
    reads="settings motions mobilities joint_count spaces frames script active pairs manifolds islands gravitation"
    " solver",
    writes="clock bodies joints paces findings stand_ins",
)
def plan(w: Arrays) -> None:
    """Choose the next slice of the bodies that have just moved, and move the clock on to the earliest end of any."""
    earliest = end = w.clock.substep * TICKS
    for i in range(w.active.body_count):
        pace = w.paces[w.active.bodies[i]]
        if pace.tick == w.clock.now:
            pace.until, pace.cell, pace.reason = end, w.active.bodies[i], Reason.NONE.value
            pace.sideways = pace.rocking = pace.rocking_alone = 0.0
        earliest = min(earliest, pace.until)
    for at in range(w.islands.batch_count):
        batch = w.islands.batches[at]
        first = w.islands.members[batch.first_body]
        if w.settings.integrator != Integrator.VERLET:
            choose_plain(w, batch)
        if batch.constraints > 0 and has_arrived(w, first) and not is_plain(w, first):
            earliest = min(earliest, _plan_island(w, batch))
    for i in range(w.active.body_count if is_paced(w) else 0):
        index = w.active.bodies[i]
        if has_arrived(w, index) and is_awake(w, index) and not is_plain(w, index):
            earliest = min(earliest, _plan_for_forces(w, index))
    if earliest < end:
        _form_cells(w)
    w.clock.now = earliest


@stage(reads="clock bodies active pairs manifolds", writes="paces")
def catch_up(w: Arrays) -> int:
    """Cut short the slice of any waiting cell that has just been approached. Returns 1 if there is one."""
    found = 0
    for i in range(w.pairs.live_count):
        a, b = w.manifolds[w.pairs.live[i]].a, w.manifolds[w.pairs.live[i]].b
        if has_arrived(w, a) != has_arrived(w, b) and is_active(w.bodies[a]) and is_active(w.bodies[b]):
            w.paces[w.paces[b if has_arrived(w, a) else a].cell].until, found = w.clock.now, 1
    for i in range(w.active.body_count * found):
        pace = w.paces[w.active.bodies[i]]
        if pace.tick < w.clock.now and w.paces[pace.cell].until == w.clock.now:
            pace.until, pace.reason = w.clock.now, Reason.NEIGHBOUR.value
    return found


@inlined
def _get_ready(w: Arrays, index: int) -> None:
    body, pace, h = w.bodies[index], w.paces[index], w.clock.h
    record(w, Sliced(index, h < substep_of(w), pace.reason, h, substep_of(w)))
    if w.script.burning:
        burn(w, index, time_at(w, pace.tick), time_at(w, pace.tick) + 0.5 * h)
    if w.ledger.metered:
        open_account(w, index)
    if body.mode == Mode.DRIVEN:
        body.turn, body.later_spin = turn_by(w.motions[index].angular * h), w.motions[index].angular
    elif body.jointed and is_awake(w, index):
        scale_mass(w, index, h)


@stage(
    reads="settings spaces active", writes="clock flags bodies motions mobilities script islands paces impacts ledger"
)
def next_slice(w: Arrays) -> int:
    """Of the bodies whose slices end now, mark those that start earliest as due. Returns how many they are."""
    clock, count = w.clock, 0
    clock.start, w.impacts.happened = clock.now, False
    for i in range(w.active.body_count):
        pace = w.paces[w.active.bodies[i]]
        if pace.due:
            if w.script.burning:
                burn(w, w.active.bodies[i], time_at(w, clock.now) - 0.5 * clock.h, time_at(w, clock.now))
            pace.tick, pace.due, pace.slices = clock.now, False, pace.slices + 1
        elif pace.until == clock.now:
            clock.start = min(clock.start, pace.tick)
    if clock.start < clock.now:
        clock.h = substep_of(w) * (clock.now - clock.start) / TICKS
        w.trace.half = w.trace.iteration = 0
        for i in range(w.active.body_count):
            pace = w.paces[w.active.bodies[i]]
            if pace.tick == clock.start and pace.until == clock.now:
                pace.due, count = True, count + 1
                _get_ready(w, w.active.bodies[i])
    return count
