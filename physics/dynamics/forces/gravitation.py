"""Newton's gravitation, summed over every pair. Each body is a point mass; within a body, a uniform ball."""

import math

from physics.core.bodies import is_active, is_due, members_in, time_at
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.vectors import ZERO, Vec3, dot
from physics.dynamics.forces.exert import Kick, exert
from physics.native import LANES, inlined, kernel, lane_of, largest, rarely, spread, stage, total, where


@inlined
def mutual_pull(kind: int, w: Arrays, kick: Kick) -> None:
    """Δv = Σ G·M / r² × h/2, toward each other body."""
    if rarely(w.settings.gravitation > 0.0):
        exert(w, kick, kind, w.bodies[kick.body].attraction * kick.duration)


@inlined
def _attracts(w: Arrays, body: Body) -> bool:
    return w.settings.gravitation > 0.0 and body.core > 0.0 and body.space == 0 and body.mode <= Mode.STUCK


@kernel
def _list_attractors(w: Arrays, within_step: bool) -> None:
    """One that is still waiting for its slice is taken where it will be by now."""
    count = 0
    for index in range(1, w.body_count):
        body = w.bodies[index]
        if _attracts(w, body):
            block, behind = w.gravitation.blocks[count // LANES], 0.0
            if count % LANES == 0:
                block.position, block.strength, block.core, block.share = spread(ZERO), 0.0, math.inf, 0.0
            if within_step and is_active(body) and not is_due(w, index):
                behind = time_at(w, w.clock.now) - time_at(w, w.paces[index].tick)
            source = lane_of(block, count % LANES)
            source.position = body.position + (w.motions[index].linear + body.acceleration * (0.5 * behind)) * behind
            source.strength, source.core = w.settings.gravitation * body.mass, body.core
            source.share, count = 1.0 if body.fixed else 0.5, count + 1
    w.gravitation.count = count


@kernel
def sum_attractions(w: Arrays, body: Body) -> None:
    pull, potential, energy, rate = spread(ZERO), spread(0.0), spread(0.0), spread(0.0)
    place, core, own = body.position, body.core, w.settings.gravitation * body.mass
    for at in range((w.gravitation.count + LANES - 1) // LANES if _attracts(w, body) else 0):
        other = w.gravitation.blocks[at]
        toward, inside = other.position - place, max(other.core, core)
        squared = dot(toward, toward)
        inverse = 1.0 / math.sqrt(max(squared, inside * inside))
        inverse = where(squared > 0.0, inverse, 0.0)  # it is among the sources itself
        cubed, depth = inverse * inverse * inverse, other.strength * inverse * (0.5 * squared * inverse * inverse - 1.5)
        pull, potential, energy = (
            pull + toward * (other.strength * cubed),
            potential + depth,
            energy + depth * other.share,
        )
        rate = max(rate, (other.strength + own) * cubed)
    body.attraction, body.orbit_rate = Vec3(total(pull.x), total(pull.y), total(pull.z)), largest(rate)
    body.potential, body.orbit_energy = total(potential), total(energy)


@kernel
def attract_due(w: Arrays, part: int) -> None:
    """The pull on each body that has just moved."""
    _list_attractors(w, True)
    for i in members_in(w, part):
        if is_due(w, w.islands.members[i]):
            sum_attractions(w, w.bodies[w.islands.members[i]])


@stage(reads="settings clock body_count motions islands paces", writes="bodies gravitation")
def attract(w: Arrays, part: int) -> None:
    """After a drift."""
    attract_due(w, part)


@stage(reads="settings clock body_count motions paces", writes="bodies gravitation")
def attract_all(w: Arrays) -> None:
    """After an edit."""
    _list_attractors(w, False)
    for index in range(1, w.body_count):
        sum_attractions(w, w.bodies[index])
