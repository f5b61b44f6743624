"""A liquid's forces on a body: Archimedes' upthrust at the middle of the submerged part, and drag."""

import math

from physics.core.bodies import field_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body
from physics.core.records.spaces import Liquid
from physics.core.tuning import BOBBING_DAMPED, BOBBING_NOTICED, SPIN_DRAG, WATERLINE_RISE
from physics.core.vectors import Y, cross, dot, length, times, unit
from physics.dynamics.forces.drag import damping_loss, facing_area
from physics.dynamics.forces.exert import Kick, exert, exert_moment, gain_so_far
from physics.dynamics.forces.immersion import immersed_in, part_below
from physics.dynamics.spin import angular_momentum
from physics.native import inlined, kernel


@inlined
def _liquids_for(w: Arrays, body: Body) -> range:
    """The player's motor does its own swimming."""
    return range(0 if body.walker else w.liquid_count)


@inlined
def upthrust(kind: int, w: Arrays, kick: Kick) -> None:
    """The weight of the liquid pushed aside, ρ·V·g."""
    body = w.bodies[kick.body]
    for i in _liquids_for(w, body):
        wet = immersed_in(w, body, w.liquids[i])
        if wet.share > 0.0 and body.falls:
            if_submerged = field_at(w, body) * (-w.liquids[i].density * body.volume * kick.duration)
            exert(w, kick, kind, if_submerged * wet.share / body.mass)
            exert_moment(w, kick, kind, cross(wet.moment, if_submerged))


@kernel
def _bobbing_damper(w: Arrays, body: Body, liquid: Liquid) -> float:
    """A light, flat floater bobs at ω² = ρ·g·A / m, which may be faster than a substep can follow.

    An implicit step would damp it at a rate of (ωh)². This does the same, but fades out for slower bobbing.
    """
    per_area = liquid.density * length(field_at(w, body)) * body.falls / body.mass * w.clock.h * w.clock.h
    phase_squared = per_area * facing_area(w, body, Y)
    if phase_squared > BOBBING_NOTICED:
        level, rise = liquid.bounds.high.y - body.position.y, WATERLINE_RISE * body.size
        layer = part_below(w, body, level + rise).share - part_below(w, body, level).share
        phase_squared = per_area * body.volume * abs(layer) / rise
    fade = phase_squared / (BOBBING_DAMPED + phase_squared)
    return phase_squared * fade


@inlined
def liquid_drag(kind: int, w: Arrays, kick: Kick) -> None:
    """½ρC·A·v² on the part that is under, and a part in proportion to v for the waves that it makes."""
    body = w.bodies[kick.body]
    for i in _liquids_for(w, body):
        liquid, (velocity, spin) = w.liquids[i], kick.before
        per_volume = liquid.density * immersed_in(w, body, liquid).share / body.mass * kick.duration
        if per_volume > 0.0:
            damper = _bobbing_damper(w, body, liquid)
            swept = 0.5 * body.drag_coefficient * facing_area(w, body, unit(velocity)) * length(velocity)
            rate = per_volume * (liquid.drag * body.volume + swept) + damper
            exert(w, kick, kind, damping_loss(velocity, gain_so_far(w, kick), rate))
            stirring = math.sqrt(liquid.drag**2 + dot(spin, spin) * SPIN_DRAG**2)
            loss = damping_loss(spin, kick.now.angular - spin, per_volume * body.volume * stirring + damper)
            exert_moment(w, kick, kind, times(body.axes, angular_momentum(body, loss)))
