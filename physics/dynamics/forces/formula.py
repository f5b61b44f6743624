"""A scene's own forces: by formula, off centre and timed. Each is taken at the middle of the time that it acts for."""

import math

from physics.core.asking import ForceAsked, ask
from physics.core.bodies import STILL, added, substep_of, time_at
from physics.core.programs import Circumstances, run_program
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.motion import Motion
from physics.core.records.programme import Failure, Push
from physics.core.records.stand_ins import Task
from physics.core.tuning import MIDPOINT_ROUNDS, MIDPOINT_TOLERANCE, NUDGE
from physics.core.vectors import IDENTITY, ZERO, Vec3, column, cross, length, times
from physics.dynamics.forces.exert import Kick, exert, exert_moment
from physics.native import inlined, kernel


@kernel
def circumstances(body: Body, time: float, velocity: Vec3) -> Circumstances:
    return Circumstances(time, body.position + times(body.axes, body.origin), velocity, body.mass)


@kernel
def fail(w: Arrays, push: Push, time: float, failure: int) -> None:
    push.end, push.failure, w.flags.news = max(time, push.start), failure, True


@kernel
def push_vector(w: Arrays, body: Body, push: Push, first: int, now: Circumstances) -> Vec3:
    """Its force, from program 0 on, or its torque, from program 3."""
    code, starts, function = w.script.code, push.programs, push.functions[first // 3]
    x, y = run_program(code, starts[first], now), run_program(code, starts[first + 1], now)
    value = Vec3(x, y, run_program(code, starts[first + 2], now))
    if function > 0:
        value = ask(w, Task.FORCE.value, ForceAsked(function - 1, now), ZERO, 0.0)[0]
    return times(body.axes, value) if push.turns else value


@kernel
def _with_moment(w: Arrays, body: Body, push: Push, now: Circumstances, since: float) -> Motion:
    """A push's force, and its moment about the centre of mass. One that is not finite ends at `since`."""
    force, torque = push_vector(w, body, push, 0, now), push_vector(w, body, push, 3, now)
    if length(force) + length(torque) < math.inf:
        return Motion(force, torque + cross(times(body.axes, push.arm), force))
    fail(w, push, since, Failure.NOT_FINITE.value)
    return STILL


@kernel
def _impulses(w: Arrays, body: Body, start: float, end: float, velocity: Vec3) -> Motion:
    """Of all of a body's pushes between two times, with their moment."""
    found, at = STILL, body.first_push
    while at:
        push = w.script.pushes[at]
        first, last, at = max(start, push.start), min(end, push.end), push.next
        if last > first:
            now = circumstances(body, 0.5 * (first + last), velocity)
            found = added(found, _with_moment(w, body, push, now, first), last - first)
        if push.end > end:
            body.rest_time = 0.0
    return found


@kernel
def _sampled_impulses(w: Arrays, kick: Kick) -> Motion:
    """A push that starts or ends within the slice counts for its share of it."""
    body, start = w.bodies[kick.body], time_at(w, w.clock.start)
    found, at, now = STILL, body.first_push, circumstances(body, kick.time, kick.before.linear)
    while at:
        push = w.script.pushes[at]
        share, at = min(push.end - start, w.clock.h) - max(push.start - start, 0.0), push.next
        if share > 0.0:
            found = added(found, _with_moment(w, body, push, now, start), kick.duration * share / w.clock.h)
        if push.end > start:
            body.rest_time = 0.0
    return found


@kernel
def midpoint_impulses(w: Arrays, kick: Kick) -> Motion:
    """The implicit midpoint rule: use the velocity halfway through the kick, found by trying again and again.

    A force across the velocity, as a magnet's is, then does no work.
    """
    body, start = w.bodies[kick.body], time_at(w, w.clock.start) + kick.duration * kick.after_drift
    others, change = (body.acceleration - body.pushing) * kick.duration, body.pushing * kick.duration
    for _ in range(MIDPOINT_ROUNDS):
        found = _impulses(w, body, start, start + kick.duration, kick.before.linear + (others + change) * 0.5)
        last, change = change, found.linear / body.mass
        if length(change - last) <= MIDPOINT_TOLERANCE * length(change):
            break
    if kick.after_drift:
        body.pushing = change / kick.duration
    return found


@inlined
def formula(kind: int, w: Arrays, kick: Kick) -> None:
    """F(t, x, v), and its moment about the centre of mass."""
    body = w.bodies[kick.body]
    if body.pushed and body.first_push:
        impulse, moment = _sampled_impulses(w, kick) if kick.sampling else midpoint_impulses(w, kick)
        exert(w, kick, kind, impulse / body.mass)
        exert_moment(w, kick, kind, moment)


@kernel
def _slope(w: Arrays, body: Body, push: Push, now: Circumstances, shift: Vec3, gain: Vec3) -> float:
    """How much a nudge changes the force: the lesser of the two ways, since a jump is no stiffness."""
    force, (time, place, velocity, mass) = push_vector(w, body, push, 0, now), now
    ahead = push_vector(w, body, push, 0, Circumstances(time, place + shift, velocity + gain, mass))
    behind = push_vector(w, body, push, 0, Circumstances(time, place - shift, velocity - gain, mass))
    slope = min(length(ahead - force), length(behind - force)) / length(shift + gain)
    return slope if slope < math.inf else 0.0


@kernel
def formula_rate(w: Arrays, index: int) -> float:
    """ω² of the quickest motion that a body's pushes give it: k/m for a spring, and (c/m)² for a drag."""
    body, stiffness, drag = w.bodies[index], 0.0, 0.0
    now, nudge, at = (
        circumstances(body, time_at(w, w.clock.now), w.motions[index].linear),
        NUDGE * body.size,
        body.first_push,
    )
    while at:
        push, springy, viscous = w.script.pushes[at], 0.0, 0.0
        for axis in range(3 if push.responds and push.start < now.time + substep_of(w) and now.time < push.end else 0):
            springy = max(springy, _slope(w, body, push, now, column(IDENTITY, axis) * nudge, ZERO))
            viscous = max(viscous, _slope(w, body, push, now, ZERO, column(IDENTITY, axis) * nudge))
        stiffness, drag, at = stiffness + springy / body.mass, drag + viscous / body.mass, push.next
    return max(stiffness, drag * drag)
