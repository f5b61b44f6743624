"""A student's collision impulse and friction impulse, in place of the engine's."""

from physics.core.asking import BounceAsked, FrictionAsked, Struck, ask
from physics.core.bodies import velocity_at
from physics.core.records.arrays import Arrays
from physics.core.records.contacts import Manifold
from physics.core.records.motion import Motion
from physics.core.records.solver import ContactBlock
from physics.core.records.stand_ins import Task
from physics.core.tuning import SAME_ANSWER
from physics.core.vectors import ZERO, Vec3, capped, dot, length
from physics.dynamics.contacts.blocks import slip_of
from physics.dynamics.contacts.impulses import solve_all_but_sliding, solve_twist
from physics.dynamics.contacts.responses import rubbed
from physics.dynamics.sides import write_motions
from physics.native import LANES, aside, kernel, lane_of, largest


@kernel
def _struck(w: Arrays, index: int, arm: Vec3, time: float) -> Struck:
    velocity, spin = w.motions[index]
    return Struck(arm, Motion(velocity + w.bodies[index].acceleration * time, spin), w.mobilities[index])


@aside
def ask_for_bounce(w: Arrays, manifold: Manifold, i: int, mass: float, speed: float, time: float) -> float:
    """The restitution that a student's impulse amounts to, at a point of this effective mass and speed of approach.

    That is what the passes aim for, so the impulse is the student's own wherever nothing else takes a part.
    """
    a, b, point, own = manifold.a, manifold.b, manifold.points[i], (1.0 + manifold.bounce) * speed * mass
    first, second = _struck(w, a, point.arm_a, time), _struck(w, b, point.arm_b, time)
    question = BounceAsked(a, b, w.bodies[b].position + point.arm_b, manifold.normal, manifold.bounce, first, second)
    impulse = ask(w, Task.COLLISION_IMPULSE.value, question, ZERO, own)[1]
    return manifold.bounce if abs(impulse - own) <= SAME_ANSWER * own else impulse / (mass * speed) - 1.0


@kernel
def _ask_for_friction(w: Arrays, lane: ContactBlock, points: int) -> float:
    """Returns the change of speed."""
    a, b, load = w.motions[lane.sides.a], w.motions[lane.sides.b], 0.0
    for i in range(points):
        load += lane.points[i].impulse
    if load == 0.0 and dot(lane.friction, lane.friction) == 0.0:
        return 0.0
    point = w.bodies[lane.sides.b].position + lane.centre_b
    velocity = velocity_at(b, lane.centre_b) - velocity_at(a, lane.centre_a) - lane.slip_target
    question = FrictionAsked(
        lane.sides.a, lane.sides.b, point, lane.normal, velocity, lane.friction_mass, lane.friction, load,
        lane.coefficient,
    )  # fmt: skip
    own = capped(lane.friction - slip_of(lane, a, b) * lane.friction_mass, lane.coefficient * load)
    total = ask(w, Task.FRICTION_IMPULSE.value, question, own, 0.0)[0]
    change, lane.friction = total - lane.friction, total
    a, b = rubbed(lane, a, b, change)
    write_motions(w.motions, lane.sides, a, b)
    return length(change) * lane.friction_inverse_mass


@kernel
def solve_asking_for_friction(w: Arrays, block: ContactBlock, backwards: bool) -> float:
    """One pass over a block. The student's function knows nothing of twisting, which so gets a limit of its own."""
    a, b, load, residual = solve_all_but_sliding(w, block, backwards, True)
    a, b, twisted = solve_twist(
        w, block, block.coefficient * load * block.twist_arm, block.twist_arm <= 0.0, a, b, True
    )
    write_motions(w.motions, block.sides, a, b)
    most = largest(max(residual, twisted))
    for lane in range(LANES):
        if lane_of(block, lane).sides.slot > 0:
            most = max(most, _ask_for_friction(w, lane_of(block, lane), block.count))
    return most
