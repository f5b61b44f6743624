"""The tools that join bodies and push them, as edits."""

from collections.abc import Container
from typing import Any

import numpy as np

from app.features.editor.operations import free_name, space_of, tidy, within
from physics import Hit
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.vectors import Vec3, Y, inverse, rotate
from physics.scene.edits import AddJoint, SetJoint, SetScene
from physics.scene.errors import refuse
from physics.scene.names import WORLD
from physics.scene.programme import Programme


def joined(view: View, kind: str, first: Hit, second: Hit, taken: Container[str]) -> AddJoint:
    """A ball, a hinge, a slider or a weld goes at the first point; a rod or a spring runs between the two."""
    pivot = first.point
    if view.members[view.number_of(first.body)].fixed:
        first, second = second, first
    if view.members[view.number_of(first.body)].fixed:
        raise refuse("Neither of those can move. Click a free body for at least one side of the joint.")
    a, b = WORLD if second.body == first.body else second.body, first.body
    frame_a = space_of(view, b) if a == WORLD else view.frame_of(view.number_of(a))
    frame_b = view.frame_of(view.number_of(b))
    keys: dict[str, Any] = {"name": free_name(kind, taken), "kind": kind, "a": a, "b": b}
    if kind in ("rod", "spring"):
        keys |= {"kind": "distance", "spring": {"frequency": 1, "damping": 0.1} if kind == "spring" else None}
        keys |= {
            "anchor_a": tidy(within(frame_a, second.point), 3),
            "anchor_b": tidy(within(frame_b, first.point), 3),
        }
    else:
        keys["anchor_b"] = tidy(within(frame_b, pivot), 3)
    if kind == "hinge":
        upright = tidy(rotate(inverse(frame_a.orientation), rotate(space_of(view, b).orientation, Y)))
        keys["axis"] = None if upright == Y else upright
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
        keys |= {side: end.body, f"anchor_{side}": tidy(within(_frame_of(view, end.body, body), end.point), 3)}
    return AddJoint(keys)


def pushed(view: View, programme: Programme, spot: Hit) -> SetScene:
    """A force into the surface that was pointed at, of half the body's weight on Earth."""
    if (member := view.members[number := view.number_of(spot.body)]).fixed:
        raise refuse("That can't move. Click a free body for the force to act on.")
    inward = rotate(inverse(space_of(view, spot.body).orientation), Vec3(*-spot.normal))
    name = free_name("force", {*(force.name or "" for force in programme.forces), *view.joint_names})
    keys = {"name": name, "body": spot.body, "force": tidy(inward * (5 * member.mass), 3)}
    return SetScene({"forces": [*programme.forces, keys | {"at": tidy(within(view.frame_of(number), spot.point), 3)}]})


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
