"""Inertial forces: what a frame's own motion looks like from inside it."""

from physics.core.bodies import centrifugal, depth_of, is_active, velocity_at
from physics.core.events import Cause, Kicked
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.records.spaces import Whirl
from physics.core.tracing import record
from physics.core.tuning import STEP, TICKS
from physics.core.vectors import IDENTITY, Vec3, cross, dot, into, product, rotate, times, turn_by
from physics.dynamics.integrate import angular_momentum
from physics.native import kernel, stage


@kernel
def _follow_carrier(w: Arrays, number: int, share: float, per_second: float) -> None:
    """Find a frame's motion in the world. Its acceleration is the change since last time, whatever caused it."""
    space, carrier = w.spaces[number], w.bodies[number]
    outer, own, now = w.spaces[carrier.space], space.own, w.motions[number]
    space.own = Motion(
        own.linear + (now.linear - own.linear) * share, own.angular + (now.angular - own.angular) * share
    )
    arm = times(carrier.axes, carrier.origin)
    carried = velocity_at(outer.motion, times(outer.axes, carrier.position + arm))
    motion = Motion(
        carried + times(outer.axes, velocity_at(space.own, arm)),
        outer.motion.angular + times(outer.axes, space.own.angular),
    )
    acceleration = (motion.linear - space.motion.linear) * per_second
    spin_rate = (motion.angular - space.motion.angular) * per_second
    old, axes = space.axes, product(outer.axes, carrier.axes)
    space.before = Whirl(into(old, acceleration), into(old, space.motion.angular), into(old, spin_rate))
    space.after = Whirl(into(axes, acceleration), into(axes, motion.angular), into(axes, spin_rate))
    space.axes, space.motion = axes, motion


@stage()
def seat_frames(w: Arrays) -> None:
    """After an edit: take every frame's motion as it is, with no jolt."""
    w.spaces[0].axes = IDENTITY
    for i in range(1, w.frames.carrier_count):
        _follow_carrier(w, w.frames.carriers[i], 1.0, 0.0)


@stage()
def follow(w: Arrays, part: int) -> None:
    """Before a part's substep, when the spaces around its own have been through theirs; and after the last part."""
    if part == 0:
        w.frames.followed = 1
    depth = (
        w.frames.deepest
        if part == w.islands.part_count
        else depth_of(w, w.islands.members[w.islands.batches[w.islands.part_starts[part]].first_body])
    )
    time_left = STEP / w.settings.substeps * (w.settings.substeps - w.clock.substep + w.clock.ticks_left / TICKS)
    while w.frames.followed < w.frames.carrier_count and w.spaces[w.frames.carriers[w.frames.followed]].depth <= depth:
        number = w.frames.carriers[w.frames.followed]
        # A path changes its body's velocity once a step. The frame takes that change up evenly over the step.
        _follow_carrier(w, number, w.clock.h / time_left if w.bodies[number].fixed else 1.0, 1.0 / w.clock.h)
        w.frames.followed += 1


@kernel
def stir(w: Arrays) -> None:
    for i in range(1, w.frames.carrier_count):
        space, number = w.spaces[w.frames.carriers[i]], w.frames.carriers[i]
        while number > 0 and not is_active(w.bodies[number]):
            number = w.bodies[number].space
        space.stirred = space.inertial and number > 0


@kernel
def _turning(w: Arrays, index: int, frame: Whirl, spin: Vec3) -> Vec3:
    """The angular acceleration that Euler's equations gain when the true spin is this one plus the frame's."""
    body, true_spin = w.bodies[index], spin + frame.spin
    gyroscopic = cross(true_spin, times(body.axes, angular_momentum(body, true_spin)))
    gyroscopic -= cross(spin, times(body.axes, angular_momentum(body, spin)))
    return -frame.spin_rate - cross(frame.spin, spin) - times(w.mobilities[index].angular, gyroscopic)


@kernel
def _seen_turning(spin: Vec3, place: Vec3, velocity: Vec3, h: float, after_drift: bool) -> Vec3:
    """The velocity after the centrifugal and Coriolis kick, such that a free flight is exactly straight outside."""
    back = turn_by(spin * -h)
    if after_drift:
        return (place - rotate(back, place - velocity * h)) / h - cross(spin, place)
    return (rotate(back, place + (velocity + cross(spin, place)) * h) - place) / h


@kernel
def feel_frame(w: Arrays, index: int, after_drift: bool, kicked: Motion) -> Motion:
    """Linear −A, centrifugal −Ω×(Ω×r), Euler −α×r and Coriolis −2Ω×v, for half a substep."""
    body, duration, velocity = w.bodies[index], 0.5 * w.clock.h, kicked.linear
    frame = w.spaces[body.space].after if after_drift else w.spaces[body.space].before
    linear = frame.acceleration * -duration
    outward = centrifugal(frame.spin, body.position) * duration
    euler = cross(frame.spin_rate, body.position) * -duration
    start = w.motions[index].linear
    gain = velocity - start + linear + euler + body.support * duration
    coriolis = _seen_turning(frame.spin, body.position, start, w.clock.h, after_drift) - start - outward
    coriolis -= cross(frame.spin, gain) * duration  # on the half of the other forces' gain that it has on average
    for cause in range(Cause.LINEAR.value, Cause.CORIOLIS.value + 1):
        change = (linear, outward, euler, coriolis)[cause - Cause.LINEAR.value]
        record(w, Kicked(index, dot(change, change) > 0.0, cause, change * body.mass, duration, body.mass, velocity))
        velocity += change
    fields = body.fields
    fields.linear += linear * body.mass
    fields.centrifugal += outward * body.mass
    fields.euler += euler * body.mass
    fields.coriolis += coriolis * body.mass
    turn = _turning(w, index, frame, kicked.angular + _turning(w, index, frame, kicked.angular) * (0.5 * duration))
    body.last_push = Motion(
        body.last_push.linear + (velocity - kicked.linear) * body.mass,
        body.last_push.angular + times(body.axes, angular_momentum(body, turn * duration)),
    )
    return Motion(velocity, kicked.angular + turn * duration)
