"""Half a substep's worth of weight, drive, applied force and drag. A substep is kick, drift, kick."""

import math

from physics.core.bodies import members_in, velocity_at
from physics.core.events import Cause, Kicked
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.motion import Motion
from physics.core.tracing import record, tracing
from physics.core.tuning import PULL_LIMIT, PULL_RATE, RUNAWAY_SPEED
from physics.core.vectors import ZERO, Vec3, capped, compose, cross, dot, length, times, turn_by, unit
from physics.dynamics.forces.buoyancy import immerse
from physics.dynamics.forces.drag import damping_loss, facing_area
from physics.dynamics.forces.inertial import feel_frame
from physics.dynamics.integrate import freeze
from physics.native import kernel, rarely, stage


@kernel
def resist(w: Arrays, body: Body, velocity: Vec3, gain: Vec3, duration: float) -> tuple[Vec3, Vec3]:
    """The velocity taken by air drag, ½ρC·A·v², and by the drive's resistance, k·v, while other forces add `gain`.

    Both are treated as linear over the kick and integrated exactly, so a feather is as stable as a hammer.
    """
    drive_rate, drag_rate = body.resistance / body.mass * duration, 0.0
    if w.settings.air_density > 0.0:
        middle = velocity + gain * 0.5
        factor = (
            0.5
            * w.settings.air_density
            * body.drag_coefficient
            * facing_area(w, body, unit(middle))
            / body.mass
            * duration
        )
        drag_rate = factor * length(middle)
        drag_rate = 2.0 * drag_rate / (1.0 + math.sqrt(1.0 + 2.0 * drag_rate))  # at the kick's middle speed
    rate = drive_rate + drag_rate
    if rate < 1e-12:
        return ZERO, ZERO
    loss = damping_loss(velocity, gain, rate)
    return loss * (drag_rate / rate), loss * (drive_rate / rate)


@kernel
def pull(w: Arrays, body: Body, motion: Motion) -> tuple[Vec3, Vec3]:
    """The mouse's force and torque: a damped spring from the held point to the pointer."""
    arm = times(body.axes, w.mouse.anchor)
    stretch = w.mouse.target - body.position - arm
    wanted = stretch * (PULL_RATE * PULL_RATE) - velocity_at(motion, arm) * (2.0 * PULL_RATE)
    force = capped(wanted, PULL_LIMIT) * body.mass
    return force, cross(arm, force) - motion.angular * (0.5 * PULL_RATE * body.inertia.x)


@kernel
def push_and_drag(w: Arrays, index: int, weight: Vec3) -> Motion:
    """A body's motion after its drive, the user's forces and the air have acted beside its weight."""
    body, motion, duration = w.bodies[index], w.motions[index], 0.5 * w.clock.h
    force, torque = body.force, body.torque
    if index == w.mouse.body:
        held, turned = pull(w, body, motion)
        force, torque, body.rest_time = force + held, torque + turned, 0.0
    per_newton = w.mobilities[index].linear * duration
    drive, applied = body.drive_force * per_newton, force * per_newton
    drag, resistance = resist(w, body, motion.linear, weight + drive + applied + body.support * duration, duration)
    velocity = motion.linear + weight
    for cause in range(Cause.DRAG.value, Cause.APPLIED.value + 1):
        change = drag if cause == Cause.DRAG else drive + resistance if cause == Cause.DRIVE else applied
        record(w, Kicked(index, dot(change, change) > 0.0, cause, change * body.mass, duration, body.mass, velocity))
        velocity += change
    body.last_push, body.last_drag = (
        Motion((drive + applied) * body.mass, torque * duration),
        Motion((drag + resistance) * body.mass, ZERO),
    )
    body.ledger.drag += drag * body.mass
    body.ledger.drive += (drive + resistance) * body.mass
    body.ledger.applied += applied * body.mass
    return Motion(velocity, motion.angular + times(w.mobilities[index].angular, torque) * duration)


@kernel
def kick_body(w: Arrays, index: int, after_drift: bool) -> None:
    """Δv = F / m × h / 2. For weight, the mass cancels."""
    body, motion, duration = w.bodies[index], w.motions[index], 0.5 * w.clock.h
    space = w.spaces[body.space]
    weight = space.gravity * duration if body.falls else ZERO
    impulse = weight * body.mass
    record(w, Kicked(index, dot(weight, weight) > 0.0, Cause.WEIGHT.value, impulse, duration, body.mass, motion.linear))
    body.ledger.weight += impulse
    kicked = Motion(motion.linear + weight, motion.angular)
    if body.pushed or w.settings.air_density > 0.0 or index == w.mouse.body:
        kicked = push_and_drag(w, index, weight)
    if rarely(space.inertial) and not body.walker:
        kicked = feel_frame(w, index, after_drift, kicked)
    for liquid in range(0 if body.walker else w.liquid_count):
        kicked = immerse(w, index, w.liquids[liquid], kicked)
    if not dot(kicked.linear, kicked.linear) + dot(kicked.angular, kicked.angular) < RUNAWAY_SPEED * RUNAWAY_SPEED:
        freeze(w, index, Mode.BROKEN.value)
        return
    w.motions[index] = kicked
    if after_drift:
        body.kicked, body.acceleration, body.support = kicked.linear, (kicked.linear - motion.linear) / duration, ZERO


@stage()
def kick(w: Arrays, part: int, half: int) -> None:
    if tracing(w):
        w.trace.half, w.trace.iteration = half, 0
    for i in members_in(w, part):
        index = w.islands.members[i]
        body = w.bodies[index]
        body.unkicked = w.motions[index]
        if body.mode == Mode.AWAKE:
            kick_body(w, index, half == 1)
        elif body.mode == Mode.DRIVEN:
            body.ahead = compose(turn_by(w.motions[index].angular * w.clock.h), body.orientation)
