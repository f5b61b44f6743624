"""The rope: straight, or a span of one that goes over pulleys."""

from physics.core.bodies import STILL, added
from physics.core.records.arrays import Arrays
from physics.core.records.joints import Joint
from physics.core.records.motion import WideMotion
from physics.core.records.solver import JointRows
from physics.core.vectors import length, unit
from physics.dynamics.joints.hinge import keep_axes_in_line
from physics.dynamics.joints.route import Span, measure_span
from physics.dynamics.joints.rows import Jacobian, Pose, WidePose, along, anchors, stop
from physics.native import LANES, Wide, WideInt, kernel, lane_of, scratch, struct


@kernel
def rope(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """Its anchors may come nearer than its length, but go no farther."""
    arm_a, arm_b, span = anchors(joint, a, b)
    stop(rows, along(-unit(span), arm_a, arm_b), joint.length - length(span))


@struct
class _Lanes:
    slot: WideInt
    a: WidePose
    b: WidePose
    route: Wide
    on_a: WideMotion
    on_b: WideMotion


@kernel
def guided_rope(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """The same for the length of its whole route. Each rope has its own pulleys, so they are measured one by one."""
    lanes = scratch(_Lanes)
    lanes.slot, lanes.a, lanes.b = joint.slot, a, b
    for lane in range(LANES):
        each = lane_of(lanes, lane)
        span = measure_span(w, w.joints[each.slot], each.a, each.b) if each.slot > 0 else Span(0.0, STILL, STILL)
        each.route, each.on_a, each.on_b = span.length, added(STILL, span.on_a, -1.0), added(STILL, span.on_b, -1.0)
    stop(rows, Jacobian(lanes.on_a, lanes.on_b, False), joint.length - lanes.route)


@kernel
def groove(w: Arrays, joint: Joint, a: Pose, b: Pose, rows: JointRows) -> None:
    """A loose pulley keeps its axle's direction. It stands on its rope, and rounding alone would topple it."""
    keep_axes_in_line(joint, a, b, rows)
