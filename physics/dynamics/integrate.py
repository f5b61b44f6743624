"""The drift between a substep's two kicks: bodies move on at constant momentum and angular momentum."""

import math

from physics.core.bodies import STILL, batches_in, depth_of, freeze, is_active, surface_speed, takes_slice
from physics.core.events import Moved
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.islands import NEVER, Batch
from physics.core.records.motion import Motion
from physics.core.tracing import record, tracing
from physics.core.tuning import CORRECTION_TURN, SLEEP_SPEED
from physics.core.vectors import Quat, Vec3, capped, compose, dot, inverse, length, magnitudes, rotate, times, turn_by
from physics.dynamics.joints.reel import reel_rods
from physics.dynamics.spin import Company, angular_momentum, fill_company, follow_orientation, free_turn, spin_for
from physics.dynamics.team import share_bodies
from physics.native import entry_of, inlined, job, kernel, lane_of, scratch, stage


@kernel
def _carried(body: Body, spin: Vec3, turn: Quat) -> Vec3:
    """The spin whose angular momentum is turned as the body is about to be, which leaves its energy as it is."""
    return spin_for(body, rotate(turn, times(body.axes, angular_momentum(body, spin))))


@inlined
def _moved(w: Arrays, index: int, correction: Vec3, position: Vec3, orientation: Quat) -> Moved:
    """It tells of where the body really was, before any bounce in this slice moved the start of its path."""
    body, (velocity, spin), bounced = w.bodies[index], w.motions[index], w.impacts.offsets[index]
    start, turned = body.position - bounced.linear, compose(turn_by(-bounced.angular), body.orientation)
    return Moved(index, w.clock.h, velocity, spin, bounced, correction, start, turned, position, orientation)


@kernel
def drift_body(w: Arrays, index: int, orientation: Quat) -> None:
    """x += v·h, and the split impulse's correction on top. `orientation` is where its spin alone would turn it."""
    body, motion, push = w.bodies[index], w.motions[index], w.pushes[index]
    position = body.position + motion.linear * w.clock.h + push.linear
    reach = magnitudes(position)
    if not (
        reach.x <= w.settings.limit
        and reach.y <= w.settings.limit
        and reach.z <= w.settings.limit
        and dot(motion.angular, motion.angular) < math.inf
    ):
        freeze(w, index, Mode.LOST.value if reach.x + reach.y + reach.z < math.inf else Mode.BROKEN.value)
        return
    if not w.settings.fast:  # for contacts to follow
        body.turn = compose(orientation, inverse(body.orientation))
    body.turned += length(motion.angular) * body.sweep_radius * w.clock.h
    if dot(push.linear, push.linear) + dot(push.angular, push.angular) > 0.0:
        righting = turn_by(capped(push.angular, CORRECTION_TURN))
        orientation = compose(righting, orientation)
        if body.jointed and body.mending:
            w.motions[index] = Motion(motion.linear, _carried(body, motion.angular, righting))
        body.turned += length(push.angular) * body.sweep_radius
        if surface_speed(body, push) > SLEEP_SPEED * w.clock.h:  # it is still being put right
            body.rest_time = 0.0
        w.pushes[index] = STILL
    elif body.mending:
        body.mending = False
    record(w, _moved(w, index, push.linear, position, orientation))
    if w.impacts.happened:
        body.turned += length(w.impacts.offsets[index].angular) * body.sweep_radius
        w.impacts.offsets[index] = STILL
    body.position, body.orientation = position, orientation


@job
def drift_bodies(w: Arrays, batch: Batch, first: int, end: int, _: bool) -> float:
    company = scratch(Company)
    while first < end:
        first = fill_company(w, company, first, end, False)
        if company.count > 0:
            company.orientation = free_turn(w.bodies[company.index], w.motions[company.index].angular, w.clock.h)
            for lane in range(company.count):
                drift_body(w, lane_of(company, lane).index, lane_of(company, lane).orientation)
            follow_orientation(w, company.index)
    return 0.0


@stage(
    reads="settings clock islands paces solver",
    writes="flags bodies motions mobilities joints impacts team pushes ledger",
)
def drift(w: Arrays, part: int) -> None:
    for number in batches_in(w, part):
        share_bodies(w, entry_of(drift_bodies), w.islands.batches[number], False)
    for number in batches_in(w, part):
        if w.flags.reeled and takes_slice(w, w.islands.batches[number]):
            reel_rods(w, w.islands.batches[number])


@kernel
def list_active(w: Arrays) -> None:
    active = w.active
    active.body_count = active.shape_count = 0
    for depth in range(w.frames.deepest + 1 if w.frames.inertial else 1):
        for index in range(1, w.body_count):
            if is_active(w.bodies[index]) and depth_of(w, index) == depth:
                active.bodies[active.body_count], shape = index, w.bodies[index].first_shape
                active.body_count += 1
                while shape:
                    active.shapes[active.shape_count], shape = shape, w.shapes[shape].next
                    active.shape_count += 1


@kernel
def _mark_start(w: Arrays, resumed: bool) -> None:
    for i in range(w.active.body_count):
        body, pace = w.bodies[w.active.bodies[i]], w.paces[w.active.bodies[i]]
        pace.tick = pace.until = pace.slices = 0
        if not resumed:
            body.last_position, body.last_orientation = body.position, body.orientation
            body.last_velocity, body.last_spin = w.motions[w.active.bodies[i]]
        if body.mode != Mode.ASLEEP:  # the forces that held a sleeper go on holding it
            body.last_step = w.ledger.step


@stage(
    reads="settings body_count motions shapes spaces frames", writes="clock flags bodies active islands paces ledger"
)
def begin_step(w: Arrays, time: float, resumed: bool) -> int:
    """Remember where bodies start, and turn the ledger's page; or go on after an event. Returns how many may move."""
    for at in range(w.islands.batch_count):  # rows stand from step to step, unless a length follows the time
        batch = w.islands.batches[at]
        batch.stated_at = 0 if batch.stated_at == w.clock.now and not w.flags.roped else NEVER
    w.clock.time, w.clock.rounds, w.clock.now = time, w.clock.rounds + 1, 0
    w.ledger.step, w.flags.froze = w.ledger.step + (not resumed), w.flags.froze and resumed
    _mark_start(w, resumed)
    if w.flags.repack:
        list_active(w)
        _mark_start(w, resumed)
    w.flags.resweep |= w.flags.repack or tracing(w) or not w.settings.fast
    return w.active.body_count
