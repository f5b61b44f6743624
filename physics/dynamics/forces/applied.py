"""Forces that someone applies: a body's own drive, a program's or an editor's force, and the mouse."""

from physics.core.bodies import velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.motion import Motion
from physics.core.tuning import PULL_LIMIT, PULL_RATE
from physics.core.vectors import Vec3, capped, cross, times
from physics.dynamics.forces.exert import Kick, exert, exert_moment
from physics.native import inlined, kernel


@inlined
def drive(kind: int, w: Arrays, kick: Kick) -> None:
    body = w.bodies[kick.body]
    if body.pushed:
        exert(w, kick, kind, body.drive_force * (kick.duration / body.mass))


@kernel
def pull(w: Arrays, body: Body, motion: Motion) -> tuple[Vec3, Vec3]:
    """The mouse's force and torque: a damped spring from the held point to the pointer."""
    arm = times(body.axes, w.mouse.anchor)
    stretch = w.mouse.target - body.position - arm
    wanted = stretch * (PULL_RATE * PULL_RATE) - velocity_at(motion, arm) * (2.0 * PULL_RATE)
    force = capped(wanted, PULL_LIMIT) * body.mass
    return force, cross(arm, force) - motion.angular * (0.5 * PULL_RATE * body.inertia.x)


@inlined
def applied(kind: int, w: Arrays, kick: Kick) -> None:
    body = w.bodies[kick.body]
    if body.pushed or kick.body == w.mouse.body:
        force, torque = body.force, body.torque
        if kick.body == w.mouse.body:
            held, turned = pull(w, body, kick.before)
            force, torque, body.rest_time = force + held, torque + turned, 0.0
        exert(w, kick, kind, force * (kick.duration / body.mass))
        exert_moment(w, kick, kind, torque * kick.duration)
