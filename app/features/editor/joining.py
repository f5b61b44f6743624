"""The tools that join bodies and push them, as edits."""

import math
from collections.abc import Container
from typing import Any

import numpy as np

from app.features.editor.aiming import is_wheel
from app.features.editor.operations import DIGITS, free_name, space_of, tidy, within
from physics import Hit
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3, Y, inverse, length, rotate
from physics.scene.edits import AddJoint, SetJoint, SetScene
from physics.scene.errors import refuse
from physics.scene.names import WORLD
from physics.scene.programme import Programme

_ROUND = math.radians(200)  # more than a line that only passes by can go round


def joined(view: View, kind: str, first: Hit, second: Hit, taken: Container[str], axis: Vec3 | None = None) -> AddJoint:
    """A socket, a hinge, a slider or a weld goes at the first point; a rod or a spring runs between the two."""
    pivot = first.point
    if view.members[view.number_of(first.body)].fixed:
        first, second = second, first
    if view.members[view.number_of(first.body)].fixed:
        raise refuse("Neither of those can move. Click a free body for at least one side of the joint.")
    a, b = WORLD if second.body == first.body else second.body, first.body
    frame_a = space_of(view, b) if a == WORLD else view.frame_of(view.number_of(a))
    frame_b = view.frame_of(view.number_of(b))
    keys: dict[str, Any] = {"name": free_name(kind, taken), "kind": kind.replace("socket", "ball"), "a": a, "b": b}
    if kind in ("rod", "spring"):
        stiffness = float(f"{40 * view.members[view.number_of(b)].mass:.1g}")  # for a swing of about a second
        keys |= {"kind": "distance", "spring": {"stiffness": stiffness} if kind == "spring" else None}
        keys |= {
            "anchor_a": tidy(within(frame_a, second.point), DIGITS),
            "anchor_b": tidy(within(frame_b, first.point), DIGITS),
        }
    else:
        keys["anchor_b"] = tidy(within(frame_b, pivot), DIGITS)
    if kind == "hinge" or (kind == "slider" and axis):
        own = tidy(rotate(inverse(frame_a.orientation), rotate(space_of(view, b).orientation, axis or Y)), DIGITS)
        keys["axis"] = None if own == Y and kind == "hinge" else own
    return AddJoint(keys)


def _frame_of(view: View, side: str, other: str) -> Frame:
    return space_of(view, other) if side == WORLD else view.frame_of(view.number_of(side))


def threaded(view: View, first: Hit, pulleys: list[str], last: Hit) -> AddJoint:
    """A rope goes round the far side of each pulley from the points before and after it."""
    way, over = [first.point, *(view.world[name].position for name in pulleys), last.point], []
    for name, before, centre, after in zip(pulleys, way, way[1:], way[2:]):
        axle = rotate(view.frame_of(view.number_of(name)).orientation, Y)
        over.append({"pulley": name, "clockwise": bool(np.cross(centre - before, after - centre) @ axle < 0)})
    body = next(
        (name for name in (first.body, *pulleys, last.body) if not view.members[view.number_of(name)].fixed), None
    )
    if body is None:
        raise refuse("None of those can move. Tie the rope to a free body, or lead it over one.")
    keys: dict[str, Any] = {"name": free_name("rope", view.joint_names), "kind": "rope", "over": over or None}
    for side, end in zip("ab", (first, last)):
        keys |= {side: end.body, f"anchor_{side}": tidy(within(_frame_of(view, end.body, body), end.point), DIGITS)}
    return AddJoint(keys)


def pulleys_along(view: View, path: Floats, leeway: float, ends: Container[str]) -> list[str]:
    """The wheels that a line drawn in the side view comes close to or goes round, in order."""
    found = []
    for number in view.present()[1:].tolist():
        if (name := view.members[number].spec.name) not in ends and is_wheel(view, name):
            spokes = (path - view.world[name].position)[:, :2]
            away, swept = np.linalg.norm(spokes, axis=1), np.unwrap(np.arctan2(spokes[:, 1], spokes[:, 0]))
            if away.min() < 1.3 * view.bodies["radius"][number] + leeway or abs(swept[-1] - swept[0]) > _ROUND:
                found.append((int(away.argmin()), name))
    return [name for _, name in sorted(found)]


def pushed(view: View, programme: Programme, spot: Hit, force: Floats | None = None) -> SetScene:
    """By default into the surface that was pointed at, with half the body's weight on Earth."""
    if (member := view.members[number := view.number_of(spot.body)]).fixed:
        raise refuse("That can't move. Start on a free body, for the force to act on.")
    force = -5 * member.mass * spot.normal if force is None else force
    name = free_name("force", {*(each.name or "" for each in programme.forces), *view.joint_names})
    central = np.allclose(spot.point, view.world[spot.body].centre_of_mass)
    keys = {"name": name, "body": spot.body, "force": in_space(view, spot.body, force)}
    at = None if central else tidy(within(view.frame_of(number), spot.point), DIGITS)
    return SetScene({"forces": [*programme.forces, keys | {"at": at}]})


def in_space(view: View, name: str, vector: Floats) -> tuple[float, ...]:
    """Along the axes of a body's space."""
    own = rotate(inverse(space_of(view, name).orientation), Vec3(*vector))
    return tidy(own, DIGITS - math.ceil(math.log10(length(own) or 1)))


def anchors_moved(view: View, name: str, anchors: Any, shift: Vec3) -> SetJoint:
    """A pivot moves on both sides. A rod or a rope moves only its end on a, and takes the length that results."""
    spec = view.joint_spec(name)
    frames = [_frame_of(view, spec.a, spec.b), _frame_of(view, spec.b, spec.a)]
    ends = {f"anchor_{side}": tidy(within(frame, end + shift)) for side, frame, end in zip("ab", frames, anchors)}
    if spec.over:
        return SetJoint(name, {"anchor_a": ends["anchor_a"], "length": None})
    if spec.takes("length"):
        length = round(float(np.linalg.norm(anchors[0] + shift - anchors[1])), 4)
        return SetJoint(name, {"anchor_a": ends["anchor_a"], "length": length})
    return SetJoint(name, ends)
