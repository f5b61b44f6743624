"""Islands sleep and wake as one: a body that rests on a moving one is not at rest for long."""

from physics.collision.broad.boxes import swept_box
from physics.core.bodies import field_at, halt, mobility_of
from physics.core.events import FellAsleep, RestTimed, Woken
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.tracing import record
from physics.core.tuning import (
    ADRIFT_SPEED,
    FAST_STEADY,
    GAPING_TIME,
    GRAVITY,
    SLEEP_SMALLEST,
    SLEEP_SPEED,
    SLEEP_TIME,
    SLEEP_UNGRIPPED,
    STEADY,
)
from physics.core.vectors import ZERO, Vec3, clamp, length
from physics.dynamics.frames import stir
from physics.dynamics.integrate import list_active
from physics.native import inlined, kernel, stage


@inlined
def _slow_for(body: Body) -> float:
    return SLEEP_SPEED * clamp(2.0 * body.radius, SLEEP_SMALLEST, 1.0)


@kernel
def resting_speed(w: Arrays, body: Body) -> float:
    """The speed below which a body counts as still. A drifting island has nothing to stop it, so it never does."""
    if not w.bodies[body.island].grounded:
        return ADRIFT_SPEED
    grip = clamp(length(field_at(w, body)) / GRAVITY, SLEEP_UNGRIPPED, 1.0) if body.gripped else SLEEP_UNGRIPPED
    return _slow_for(body) * grip


@kernel
def is_under_way(w: Arrays, body: Body, velocity: Vec3) -> bool:
    """Whether it is slow but steady, as a ball is at the top of its run up a slope. Trembling is not steady."""
    mean = (velocity - body.rest_velocity) / body.rest_time
    going = length(velocity) + length(mean) * SLEEP_TIME
    wavering = length((velocity - body.last_velocity) / w.settings.step - mean) * SLEEP_TIME
    least = _slow_for(body) * (FAST_STEADY if w.settings.fast else SLEEP_UNGRIPPED)
    return going > least and wavering < STEADY * going


@kernel
def time_rest(w: Arrays, index: int) -> float:
    """How long the body has been still, in seconds."""
    body, motion = w.bodies[index], w.motions[index]
    speed, threshold = length(motion.linear) + length(motion.angular) * body.radius, resting_speed(w, body)
    if body.rest_time <= 0.0:
        body.rest_velocity = body.last_velocity
    body.rest_time = body.rest_time + w.settings.step if speed < threshold and not w.spaces[body.space].stirred else 0.0
    under_way = body.rest_time >= SLEEP_TIME and is_under_way(w, body, motion.linear)
    body.rest_time = 0.0 if under_way else body.rest_time
    record(w, RestTimed(index, body.island, speed, threshold, under_way, body.rest_time))
    return body.rest_time


@stage(
    reads="settings clock shapes frames active",
    writes="flags bodies motions mobilities spaces sweep impacts pushes rest",
)
def sleep(w: Arrays) -> None:
    """End the step: applied forces lapse, and islands whose every member has been still for long enough sleep."""
    restless = w.rest.restless
    if w.frames.inertial:
        stir(w)
    for i in range(w.active.body_count):
        body = w.bodies[w.active.bodies[i]]
        if body.pushed:
            body.force = body.torque = ZERO
            body.pushed = body.resistance + length(body.drive_force) + body.first_push > 0.0
        restless[body.island] = False
    if not w.settings.sleep or w.settings.gravitation > 0.0:  # a pull that changes must be felt
        return
    for i in range(w.active.body_count):
        body = w.bodies[w.active.bodies[i]]
        if body.mode == Mode.AWAKE and time_rest(w, w.active.bodies[i]) < SLEEP_TIME:
            restless[body.island] = True
    for i in range(w.active.body_count):
        body = w.bodies[w.active.bodies[i]]
        if body.mode == Mode.AWAKE and not restless[body.island]:
            impulse = halt(w, w.active.bodies[i], Mode.ASLEEP.value)
            record(w, FellAsleep(w.active.bodies[i], body.island, impulse))
            shape = body.first_shape
            while shape:
                w.sweep.boxes[shape], shape = swept_box(w, shape, 0.0, False), w.shapes[shape].next


@stage(reads="clock body_count shapes frames", writes="flags bodies mobilities spaces active paces rest ledger")
def wake(w: Arrays) -> None:
    """Wake every island in which some body has asked for it."""
    called = w.rest.called
    for index in range(w.body_count):
        called[index] = False
    for index in range(w.body_count):
        if w.bodies[index].rest_time < 0.0:
            called[w.bodies[index].island] = True
            w.bodies[index].rest_time = 0.0
    for _ in range(w.frames.deepest + 1 if w.frames.inertial else 1):  # a woken carrier wakes what it carries
        stir(w)
        for index in range(w.body_count):
            body = w.bodies[index]
            if body.mode == Mode.ASLEEP and (called[body.island] or w.spaces[body.space].stirred):
                body.mode, body.rest_time = Mode.AWAKE.value, 0.0
                body.last_step = w.ledger.step
                w.paces[index].tick = w.paces[index].until = w.clock.now
                record(w, Woken(index, body.island))
            if body.mode == Mode.AWAKE and (called[body.island] or w.mobilities[index].linear == 0.0):
                w.mobilities[index], body.disturbed = mobility_of(body), True
                body.mending, body.uneasy, body.gaping = True, True, GAPING_TIME
    list_active(w)
    w.flags.repack = w.flags.resweep = True
