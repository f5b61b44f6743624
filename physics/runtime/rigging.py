"""Laying a rope over its pulleys, as the bodies stand."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from physics.core.records.joints import Guide
from physics.core.vectors import ZERO, Quat, Vec3, Y, inverse, length, rotate, turn_by
from physics.dynamics.joints.route import Circle, Tangent, angle_about, measure_span, tangent
from physics.dynamics.joints.rows import Pose
from physics.native import dtype_of
from physics.runtime.links import Link
from physics.runtime.members import Member
from physics.runtime.roster import Roster
from physics.runtime.storage import Storage

_UNSURE = math.radians(210), math.radians(270)  # a wrap between these may as well be a rope that doesn't touch
Posed = Callable[[int], tuple[Vec3, Quat]]  # a body's origin and orientation


class Node(NamedTuple):
    """An end of a rope, or a pulley on its way. An end that is tied to its own pulley is wound on it, as on a drum."""

    body: int
    local: Circle  # from its body's origin, in that frame
    circle: Circle
    place: int | None  # in `over`
    wrap: float = 0.0
    slides: bool = False  # the rope does, on a static pulley

    @property
    def touching(self) -> bool:
        return self.wrap >= 0 or not self.slides


class Route(NamedTuple):
    nodes: list[Node]

    @property
    def touched(self) -> list[Node]:
        return [node for node in self.nodes if node.touching]

    @property
    def lines(self) -> list[Tangent]:
        """Between those."""
        return [tangent(first.circle, second.circle) for first, second in pairwise(self.touched)]

    @property
    def length(self) -> float:
        arcs = sum(node.wrap * node.circle.radius for node in self.touched)
        return arcs + sum(length(line.end - line.start) for line in self.lines)

    @property
    def spans(self) -> list[list[Node]]:
        ends = [i for i, node in enumerate(self.nodes) if not node.slides]
        return [self.nodes[first : last + 1] for first, last in pairwise(ends)]


def _nodes(link: Link, members: Sequence[Member], posed: Posed) -> list[Node]:
    def node(body: int, local: Circle, place: int | None = None) -> Node:
        origin, turn = posed(body)
        return Node(
            body, local, Circle(origin + rotate(turn, local.centre), rotate(turn, local.axis), local.radius), place
        )

    nodes = [
        node(body, Circle(ZERO, -Y if each.clockwise else Y, float(getattr(members[body].spec, "radius", 0))), i)
        for i, (body, each) in enumerate(zip(link.pulleys, link.spec.over))
    ]
    first, last = link.pulleys[:1] != (link.a,), link.pulleys[-1:] != (link.b,)
    nodes = [node(link.a, Circle(link.anchor_a, Y, 0.0))] * (first or (not last and len(nodes) == 1)) + nodes
    nodes += [node(link.b, Circle(link.anchor_b, Y, 0.0))] * last
    return [
        each._replace(slides=0 < i < len(nodes) - 1 and not members[each.body].moves) for i, each in enumerate(nodes)
    ]


def _wrap(before: Node, node: Node, after: Node, near: float | None) -> float:
    """With nothing to go by, it is under a turn; and negative if the rope would otherwise cross itself steeply."""
    coming, going = tangent(before.circle, node.circle), tangent(node.circle, after.circle)
    wrap = angle_about(node.circle.axis, coming.meeting, going.leaving, math.pi if near is None else near)
    shorter = min(length(line.end - line.start) for line in (coming, going))
    crosses = wrap > _UNSURE[0] and shorter > node.circle.radius * abs(math.tan(wrap / 2))
    return wrap - math.tau if near is None and (crosses or wrap > _UNSURE[1]) else wrap


def route_of(link: Link, members: Sequence[Member], posed: Posed, wraps: Sequence[float | None]) -> Route:
    """`wraps` are about how far the rope goes round each pulley, in radians."""
    nodes = _nodes(link, members, posed)
    near = [None if node.place is None else wraps[node.place] for node in nodes]
    nodes = [node._replace(wrap=wrap or 0.0) for node, wrap in zip(nodes, near)]
    for _ in range(2):  # the first time settles which it touches
        for i in range(1, len(nodes) - 1):
            before, after = (next(n for n in side if n.touching) for side in (nodes[i - 1 :: -1], nodes[i + 1 :]))
            near[i] = wrap = _wrap(before, nodes[i], after, near[i])
            nodes[i] = nodes[i]._replace(wrap=wrap)
    return Route(nodes)


def stated_wraps(link: Link) -> list[float | None]:
    return [None if each.wrap is None else math.radians(each.wrap) for each in link.spec.over]


def present_wraps(storage: Storage, link: Link) -> list[float | None]:
    """As the kernels have counted them."""
    wraps, guides = [0.0] * len(link.pulleys), storage["guides"]
    for row in storage["joints"][list(link.slots)]:
        for at in range(row["first_guide"], row["end_guide"]):
            if guides["place"][at] >= 0:
                wraps[guides["place"][at]] += float(guides["angle"][at]) * (-1 if at == row["end_guide"] - 1 else 1)
    return list(wraps)


def slack_of(storage: Storage, slot: int) -> float:
    """By how much a span over pulleys is longer than its way, in metres."""
    w, joint = storage.w, storage.w.joints[slot]
    a, b = (Pose(w.bodies[side].position, w.bodies[side].axes) for side in (joint.a, joint.b))
    return joint.length - measure_span(w, joint, a, b).length


def guides_of(roster: Roster, span: list[Node], ends_rope: bool) -> tuple[np.ndarray, float]:
    """A span's rows of `guides`, and its length as they measure it. A gripped pulley's wrap goes to the later span."""
    route, guides = (
        Route([*span[:-1], span[-1]._replace(wrap=span[-1].wrap * ends_rope)]),
        np.zeros(len(span), dtype_of(Guide)),
    )
    for guide, node in zip(guides, span):
        guide["body"], guide["place"] = node.body, -1 if node.place is None else node.place
        guide["centre"], guide["axis"] = roster.row(node.body)["origin"] + node.local.centre, node.local.axis
        guide["radius"], guide["angle"], guide["touching"] = node.local.radius, node.wrap, node.touching
    guides["angle"][-1], lines = -route.nodes[-1].wrap, route.lines
    for guide, node, radial in ((guides[0], span[0], lines[0].leaving), (guides[-1], span[-1], lines[-1].meeting)):
        own = rotate(inverse(roster.pose(node.body)[1]), radial)
        guide["zero"] = rotate(turn_by(node.local.axis * -float(guide["angle"])), own)
    return guides, route.length
