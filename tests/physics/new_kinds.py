"""A force, a joint and a collider that the engine lacks, as a contributor would write them, and a trial of each."""

from tests.scenery import after, ball, body, box, floor, world

WIND = '''"""A steady wind."""

from physics.core.records.arrays import Arrays
from physics.core.vectors import X
from physics.dynamics.forces.exert import Kick, exert
from physics.native import inlined


@inlined
def wind(kind: int, w: Arrays, kick: Kick) -> None:
    exert(w, kick, kind, X * (6.0 / w.bodies[kick.body].mass * kick.duration))
'''
RAIL = '''"""A bead on a straight wire."""

from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.solver import JointRows
from physics.core.vectors import cross, dot, times
from physics.dynamics.joints.rows import Pose, along, anchors, hold
from physics.native import inlined


@inlined
def rail(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    arm_a, arm_b, gap = anchors(joint, a, b)
    first = times(a.axes, joint.zero_a)
    second = cross(times(a.axes, joint.axis_a), first)
    hold(rows, along(first, arm_a + gap, arm_b), dot(gap, first))
    hold(rows, along(second, arm_a + gap, arm_b), dot(gap, second))
'''
CONE = '''"""A cone, with its tip up its y axis."""

import math

from physics.collision.colliders import cylinder
from physics.collision.convex import Convex
from physics.collision.polygon import Polygon, add_spot
from physics.core.vectors import Vec3, across, clamp, dot, length, perpendicular, unit
from physics.native import kernel

fit = cylinder.fit


@kernel
def _tip_and_rim(cone: Convex, direction: Vec3, inset: float) -> tuple[Vec3, Vec3]:
    up, outward = cone.axes.y * (cone.half.y - inset), across(direction, cone.axes.y)
    outward = unit(outward) if length(outward) > 1e-12 else perpendicular(cone.axes.y)
    return cone.centre + up, cone.centre - up + outward * (cone.half.x - inset)


@kernel
def support(cone: Convex, direction: Vec3, inset: float) -> Vec3:
    tip, rim = _tip_and_rim(cone, direction, inset)
    return tip if dot(tip - rim, direction) > 0.0 else rim


@kernel
def distance(cone: Convex, point: Vec3) -> tuple[Vec3, float]:
    tip, rim = _tip_and_rim(cone, point - cone.centre, 0.0)
    base, slant = cone.centre - cone.axes.y * cone.half.y, rim - tip
    if dot(point - base, cone.axes.y) < 0.0:
        return cylinder.distance(cone, point)
    away = point - tip - slant * clamp(dot(point - tip, slant) / dot(slant, slant), 0.0, 1.0)
    way = math.copysign(1.0, dot(away, across(tip - base, unit(slant))))
    return unit(away) * way, length(away) * way


@kernel
def side(cone: Convex, direction: Vec3, outline: Polygon) -> None:
    if dot(direction, cone.axes.y) < -0.9:
        cylinder.side(cone, direction, outline)
    else:
        tip, rim = _tip_and_rim(cone, direction, 0.0)
        add_spot(outline, tip, 0.0, 1)
        add_spot(outline, rim, 0.0, 2)
'''


def _story(made):
    return [(event.text, event.source) for event in made.trace_step()]


def blow():
    made = after(0.5, ball("b", 0.5, mass=2), gravity=False)
    return made["b"].velocity, made["b"].forces["wind"], made.energy, _story(made)


def slide():
    wire = dict(kind="rail", a="world", b="bead", axis=(3, -4, 0))
    made = after(0.5, ball("bead", 0.1, mass=2), joints=[wire])
    return made["bead"].velocity, made["bead"].forces["joint"], _story(made)


def stand():
    """A cone stands on the floor; a box and a ball come down on its slope, well within the cylinder around it."""
    cone = body("cone", "cylinder", (0, 1, 0), radius=1, height=2, collider="spike", mass=1000, friction=0)
    falling = dict(velocity=(0, -3, 0), gravity=False)
    made = world(
        floor(), cone, ball("ball", 0.1, (0.6, 1.3, 0), **falling), box("box", [0.1] * 3, (-0.6, 1.3, 0), **falling)
    )
    made.step(9)
    hit = made.raycast((0, 9, 0.5), (0, -1, 0))
    return hit.point, made["cone"].position, made["ball"].velocity, made["box"].velocity, _story(made)
