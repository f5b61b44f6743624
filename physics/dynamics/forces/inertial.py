"""Inertial forces: what a frame's own motion looks like from inside it."""

from physics.core.bodies import centrifugal
from physics.core.records.arrays import Arrays
from physics.core.records.spaces import Whirl
from physics.core.vectors import Vec3, cross, rotate, times, turn_by
from physics.dynamics.forces.exert import Kick, exert, exert_moment, gain_so_far
from physics.dynamics.spin import angular_momentum
from physics.native import inlined, kernel, rarely


@inlined
def _feels_frame(w: Arrays, kick: Kick) -> bool:
    body = w.bodies[kick.body]
    return rarely(w.spaces[body.space].inertial) and not body.walker


@inlined
def _frame(w: Arrays, kick: Kick) -> Whirl:
    space = w.spaces[w.bodies[kick.body].space]
    return space.after if kick.after_drift else space.before


@inlined
def linear(kind: int, w: Arrays, kick: Kick) -> None:
    """−A: the frame's origin accelerates."""
    if _feels_frame(w, kick):
        exert(w, kick, kind, _frame(w, kick).acceleration * -kick.duration)


@inlined
def outward(kind: int, w: Arrays, kick: Kick) -> None:
    """The centrifugal force, −Ω×(Ω×r)."""
    if _feels_frame(w, kick):
        exert(w, kick, kind, centrifugal(_frame(w, kick).spin, w.bodies[kick.body].position) * kick.duration)


@kernel
def _turning(w: Arrays, index: int, frame: Whirl, spin: Vec3) -> Vec3:
    """The angular acceleration that Euler's equations gain when the true spin is this one plus the frame's."""
    body, true_spin = w.bodies[index], spin + frame.spin
    gyroscopic = cross(true_spin, times(body.axes, angular_momentum(body, true_spin)))
    gyroscopic -= cross(spin, times(body.axes, angular_momentum(body, spin)))
    return -frame.spin_rate - cross(frame.spin, spin) - times(w.mobilities[index].angular, gyroscopic)


@inlined
def euler(kind: int, w: Arrays, kick: Kick) -> None:
    """−α×r: the frame's spin changes. The torques of a turning frame go with it, taken at the kick's middle."""
    if _feels_frame(w, kick):
        body, frame, spin = w.bodies[kick.body], _frame(w, kick), kick.now.angular
        exert(w, kick, kind, cross(frame.spin_rate, body.position) * -kick.duration)
        halfway = spin + _turning(w, kick.body, frame, spin) * (0.5 * kick.duration)
        turn = _turning(w, kick.body, frame, halfway) * kick.duration
        exert_moment(w, kick, kind, times(body.axes, angular_momentum(body, turn)))


@kernel
def _seen_turning(spin: Vec3, place: Vec3, velocity: Vec3, h: float, after_drift: bool) -> Vec3:
    """The velocity after the centrifugal and Coriolis kick, such that a free flight is exactly straight outside."""
    back = turn_by(spin * -h)
    if after_drift:
        return (place - rotate(back, place - velocity * h)) / h - cross(spin, place)
    return (rotate(back, place + (velocity + cross(spin, place)) * h) - place) / h


@inlined
def coriolis(kind: int, w: Arrays, kick: Kick) -> None:
    """−2Ω×v, on the velocity that it had, and on the half of the other forces' gain that it has on average."""
    if _feels_frame(w, kick):
        spin, place, start = _frame(w, kick).spin, w.bodies[kick.body].position, kick.before.linear
        flung = centrifugal(spin, place) * kick.duration
        change = _seen_turning(spin, place, start, w.clock.h, kick.after_drift) - start - flung
        exert(w, kick, kind, change - cross(spin, gain_so_far(w, kick) - flung) * kick.duration)
