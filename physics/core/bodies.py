"""Small questions about bodies that every stage asks."""

from physics.core.events import Frozen
from physics.core.records.arrays import Arrays
from physics.core.records.bodies import Body, Mode
from physics.core.records.islands import Batch
from physics.core.records.motion import Mobility, Motion
from physics.core.records.settings import Integrator
from physics.core.tracing import record
from physics.core.tuning import FETCH_AHEAD, TICKS
from physics.core.vectors import IDENTITY, NO_TURN, ZERO, Mat3, Vec3, cross, dot, into, length, outer, product, scaled
from physics.native import Table, Wide, inlined, kernel, prefetch, rarely, stage, where

_MOMENTS = 1 << 24  # more than a step has ticks
STILL = Motion(ZERO, ZERO)
IMMOBILE = Mobility(0.0, Mat3(ZERO, ZERO, ZERO))


@inlined
def is_active(body: Body) -> bool:
    """Whether it may move in this step."""
    return body.mode <= Mode.AWAKE


@inlined
def is_awake(w: Arrays, index: int) -> bool:
    return w.bodies[index].mode == Mode.AWAKE


@inlined
def is_due(w: Arrays, index: int) -> bool:
    """Whether an active body is among those that take the present slice."""
    return w.paces[index].due


@inlined
def takes_slice(w: Arrays, batch: Batch) -> bool:
    """Whether a batch is an island that takes the present slice."""
    return batch.constraints > 0 and is_due(w, w.islands.members[batch.first_body])


@inlined
def expect_body(w: Arrays, order: Table[int], place: int, lines: int) -> int:
    """In a loop over the active bodies, ask for one that is still to come. Returns which."""
    index = order[min(place + FETCH_AHEAD // 4, w.active.body_count - 1)]
    prefetch(w.bodies[index], lines)
    return index


@inlined
def has_arrived(w: Arrays, index: int) -> bool:
    """Whether an active body has got to the tick that collision looks at."""
    return w.paces[index].tick == w.clock.now


@inlined
def substep_of(w: Arrays) -> float:
    return w.settings.step / w.settings.substeps


@inlined
def foresight(w: Arrays) -> float:
    """How far ahead collision looks, in seconds."""
    return w.clock.h if w.settings.continuous else 0.0


@inlined
def time_at(w: Arrays, tick: int) -> float:
    """The scene's t."""
    return w.clock.time + substep_of(w) * tick / TICKS


@inlined
def is_paced(w: Arrays) -> bool:
    """Whether some force may be too quick for a whole substep."""
    return w.script.responsive or w.settings.gravitation > 0.0 or w.settings.integrator != Integrator.VERLET


@inlined
def moment(w: Arrays) -> int:
    """A number for the present tick of the present step."""
    return w.clock.rounds * _MOMENTS + w.clock.now


@inlined
def is_dynamic(body: Body) -> bool:
    """Whether forces move it, or would on waking it."""
    return body.mode == Mode.AWAKE or body.mode == Mode.ASLEEP


@inlined
def is_anisotropic(body: Body) -> bool:
    """Whether its inertia differs from axis to axis, as a ball's or a cube's does not."""
    return body.inverse_inertia.x != body.inverse_inertia.z


@inlined
def velocity_at(motion: Motion, arm: Vec3) -> Vec3:
    return motion.linear + cross(motion.angular, arm)


@inlined
def surface_speed(body: Body, motion: Motion) -> float:
    """The fastest that the collider's surface can advance. A ball's spin adds nothing."""
    return length(motion.linear) + length(motion.angular) * body.sweep_radius


@inlined
def kinetic_energy(body: Body, motion: Motion) -> float:
    """½m·v² + ½I·ω², about the principal axes."""
    spin = into(body.principal, into(body.axes, motion.angular)) if is_anisotropic(body) else motion.angular
    return 0.5 * (body.mass * dot(motion.linear, motion.linear) + dot(scaled(spin, spin), body.inertia))


@inlined
def centrifugal(spin: Vec3, place: Vec3) -> Vec3:
    return -cross(spin, cross(spin, place))


@inlined
def field_at(w: Arrays, body: Body) -> Vec3:
    """The acceleration of something let go at rest where this body is."""
    space = w.spaces[body.space]
    if rarely(space.inertial):
        return space.gravity - space.after.acceleration + centrifugal(space.after.spin, body.position)
    return space.gravity + body.attraction if rarely(w.settings.gravitation > 0.0) else space.gravity


@inlined
def depth_of(w: Arrays, index: int) -> int:
    """With inertial forces, a space must wait for the one around it to move. Without them all go together."""
    return w.spaces[w.bodies[index].space].depth if w.frames.inertial else 0


@kernel
def mobility_of(body: Body) -> Mobility:
    """Inverse mass, and the inverse inertia tensor turned to the body's present orientation."""
    axes = where(is_anisotropic(body), product(body.axes, body.principal), IDENTITY)
    inverse = body.inverse_inertia * (1.0 / (1.0 + body.extra_inertia))
    tensor = outer(axes.x, axes.x * inverse.x) + outer(axes.y, axes.y * inverse.y) + outer(axes.z, axes.z * inverse.z)
    return Mobility(1.0 / (body.mass * (1.0 + body.extra_mass)), tensor)


@kernel
def halt(w: Arrays, index: int, mode: int) -> Vec3:
    """Stop a body and take it out of the solver's hands. Returns the impulse that this took."""
    body = w.bodies[index]
    impulse = w.motions[index].linear * -body.mass
    body.mode, body.whirl, body.unkicked, body.turn = mode, 0.0, STILL, NO_TURN
    body.kicked = STILL
    body.acceleration = body.support = body.later_spin = ZERO
    w.motions[index] = STILL
    w.pushes[index] = STILL
    w.impacts.offsets[index] = STILL
    w.mobilities[index] = IMMOBILE
    w.flags.repack = True
    return impulse


@kernel
def freeze(w: Arrays, index: int, mode: int) -> None:
    """The safety rail: one body's trouble must not reach the rest."""
    impulse = halt(w, index, mode)
    record(w, Frozen(index, mode != Mode.BROKEN, mode, impulse))
    w.flags.froze = w.flags.ever_froze = w.flags.resweep = True


@kernel
def upset_islands(w: Arrays, a: int, b: int) -> None:
    """A contact between two bodies has begun, ended or changed its kind."""
    w.flags.upset = True
    for index in (a, b):
        w.flags.repack |= w.bodies[index].mode == Mode.ASLEEP
        if is_awake(w, index):
            w.islands.upset[w.bodies[index].island] = True


@stage(reads="body_count bodies")
def gather_poses(w: Arrays, earlier: Table[float], later: Table[float]) -> None:
    """For drawing: rows of centre of mass and quaternion, in one pass over the bodies' large records."""
    for index in range(w.body_count):
        prefetch(w.bodies[min(index + 8, w.body_count - 1)], 4)
        body, at = w.bodies[index], 7 * index
        earlier[at], earlier[at + 1], earlier[at + 2] = body.last_position
        earlier[at + 3], earlier[at + 4], earlier[at + 5], earlier[at + 6] = body.last_orientation
        later[at], later[at + 1], later[at + 2] = body.position
        later[at + 3], later[at + 4], later[at + 5], later[at + 6] = body.orientation


@inlined
def batches_in(w: Arrays, part: int) -> range:
    return range(w.islands.part_starts[part], w.islands.part_starts[part + 1])


@inlined
def members_in(w: Arrays, part: int) -> range:
    """Places in `members`."""
    return range(
        w.islands.batches[w.islands.part_starts[part]].first_body,
        w.islands.batches[w.islands.part_starts[part + 1] - 1].end_body,
    )


@inlined
def inner(a: Motion, b: Motion) -> float:
    """Their dot product, as vectors of six: J·v, for one side of a row."""
    return dot(a.linear, b.linear) + dot(a.angular, b.angular)


@inlined
def added(total: Motion, part: Motion, share: Wide) -> Motion:
    return Motion(total.linear + part.linear * share, total.angular + part.angular * share)
