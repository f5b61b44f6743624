"""How each interior's frame moves, which is what its inertial forces come from."""

from physics.core.bodies import depth_of, is_active, is_due, substep_of, velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.motion import Motion
from physics.core.records.spaces import Whirl
from physics.core.tuning import TICKS
from physics.core.vectors import IDENTITY, into, product, times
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


@stage(reads="bodies motions", writes="spaces frames")
def seat_frames(w: Arrays) -> None:
    """After an edit: take every frame's motion as it is, with no jolt."""
    w.spaces[0].axes = IDENTITY
    for i in range(1, w.frames.carrier_count):
        _follow_carrier(w, w.frames.carriers[i], 1.0, 0.0)


@kernel
def moving_carrier(w: Arrays, number: int) -> int:
    """The nearest active body that carries a space, or 0."""
    while number > 0 and not is_active(w.bodies[number]):
        number = w.bodies[number].space
    return number


@stage(reads="settings clock bodies motions islands paces", writes="spaces frames")
def follow(w: Arrays, part: int) -> None:
    """Before a part's substep, when the spaces around its own have been through theirs; and after the last part."""
    if part == 0:
        w.frames.followed = 1
    depth = (
        w.frames.deepest
        if part == w.islands.part_count
        else depth_of(w, w.islands.members[w.islands.batches[w.islands.part_starts[part]].first_body])
    )
    time_left = substep_of(w) * (w.settings.substeps - w.clock.start / TICKS)
    while w.frames.followed < w.frames.carrier_count and w.spaces[w.frames.carriers[w.frames.followed]].depth <= depth:
        number = w.frames.carriers[w.frames.followed]
        mover = moving_carrier(w, number)
        if mover == 0:
            _follow_carrier(w, number, 1.0, 0.0)
        elif is_due(w, mover):
            # A path changes its body's velocity once a step. The frame takes that change up evenly over the step.
            _follow_carrier(w, number, w.clock.h / time_left if w.bodies[number].fixed else 1.0, 1.0 / w.clock.h)
        w.frames.followed += 1


@kernel
def stir(w: Arrays) -> None:
    for i in range(1, w.frames.carrier_count):
        space = w.spaces[w.frames.carriers[i]]
        space.stirred = space.inertial and moving_carrier(w, w.frames.carriers[i]) > 0
