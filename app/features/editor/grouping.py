"""Making several bodies one: the first becomes a compound, and takes over the others' joints and forces."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from app.features.editor.operations import DIGITS, tidy, within
from app.features.editor.resting import pose_keys
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.vectors import Vec3, from_degrees, rotate
from physics.scene.edits import Edit, RemoveBody, RemoveJoint, SetBody, SetJoint, SetScene
from physics.scene.errors import refuse
from physics.scene.model import Body
from physics.scene.programme import Force, Programme
from physics.scene.solids import SHAPE_KEYS, Component, ShapeKind
from physics.shapes.bodies import part_masses


def _parts_of(view: View, name: str, frame: Frame) -> Iterator[dict[str, Any]]:
    member, pose = view.members[number := view.number_of(name)], view.frame_of(number)
    spec = member.spec
    if not isinstance(spec, Body) or not member.shape or spec.shape == ShapeKind.TRACK or spec.interior or spec.path:
        raise refuse(f"'{name}' can't be a part: only plain bodies with no path and no interior can")
    masses = part_masses(spec, [part.shape for part in member.shape.parts]) if spec.parts else np.ones(1)
    solids: Sequence[Component | Body] = spec.parts or [spec]
    for solid, share in zip(solids, masses / masses.sum()):
        own = pose.outward(Frame(Vec3(*solid.position), from_degrees(solid.rotation))) if spec.parts else pose
        shape = {key: value for key, value in solid.given().items() if key in SHAPE_KEYS[solid.shape] | {"shape"}}
        yield shape | pose_keys(frame.inward(own)) | {"mass": float(f"{member.mass * share:.9g}")}


def _rejoined(view: View, name: str, frames: dict[str, Frame], first: str) -> Edit:
    spec, changes = view.joint_spec(name), dict[str, Any]()
    if not {each.pulley for each in spec.over}.isdisjoint(frames):
        raise refuse(f"'{name}' goes over one of these, and a part can't be a pulley; remove the rope first")
    if (spec.a in frames and spec.b in frames and not spec.over) or (spec.kind == "plane" and spec.b != first):
        return RemoveJoint(name)
    for side in (side for side in "ab" if getattr(spec, side) in frames):
        seen = frames[first].inward(frames[getattr(spec, side)])
        changes |= {
            side: first,
            f"anchor_{side}": tidy(seen.at(Vec3(*getattr(spec, f"anchor_{side}"))).position, DIGITS),
        }
        if side == "a" and spec.takes("axis"):
            changes["axis"] = tidy(rotate(seen.orientation, Vec3(*spec.direction)), DIGITS)
    return SetJoint(name, changes)


def grouped(view: View, programme: Programme, names: list[str]) -> list[Edit]:
    """It keeps their mass and momentum, and the first one's name and material. Raises SceneError."""
    bodies, first = [view.world[name] for name in names], names[0]
    if len({body.inside for body in bodies}) > 1:
        raise refuse("those are in different spaces; put them in one")
    frames = {name: view.frame_of(view.number_of(name)) for name in names}
    parts = [part for name in names for part in _parts_of(view, name, frames[first])]
    masses = [view.members[view.number_of(name)].mass for name in names]
    velocity = tidy(np.average([body.local_velocity for body in bodies], axis=0, weights=masses), DIGITS)
    keys = {"shape": "compound", "parts": parts, "velocity": velocity if any(velocity) else None}
    made: list[Edit] = [SetBody(first, keys | dict.fromkeys(("mass", "density", "inertia", "collider")))]
    made += [
        _rejoined(view, joint, frames, first)
        for joint in dict.fromkeys(j for name in names for j in view.joints_of(name))
    ]

    def moved(force: Force) -> Any:
        seen = frames[first].inward(frames[force.body])
        point = (
            within(frames[first], view.world[force.body].centre_of_mass)
            if force.at is None
            else seen.at(Vec3(*force.at)).position
        )
        turned = {
            key: tidy(rotate(seen.orientation, Vec3(*getattr(force, key))), DIGITS) for key in ("force", "torque")
        }
        return (
            force.given()
            | {"body": first, "at": tidy(point, DIGITS)}
            | (turned if force.frame == "body" and force.body != first else {})
        )

    if any(force.body in frames for force in programme.forces):
        made.append(
            SetScene({"forces": [moved(force) if force.body in frames else force for force in programme.forces]})
        )
    if any(event.body in names[1:] for event in programme.events):
        made.append(
            SetScene(
                {
                    "events": [
                        each.changed({"body": first}) if each.body in frames else each for each in programme.events
                    ]
                }
            )
        )
    last_first = sorted(
        made, key=lambda edit: -view.joint_names.index(edit.name) if isinstance(edit, RemoveJoint) else -math.inf
    )
    return [*last_first, *map(RemoveBody, names[1:])]
