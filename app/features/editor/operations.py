"""What the editor's tools do, as edits. They read a world and change nothing."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import count
from typing import Any

import numpy as np

from app.features.editor.faces import STEEPEST, depth_of, laid_flat
from physics import Hit
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.vectors import Vec3, from_degrees, inverse, rotate, to_degrees
from physics.runtime.members import Member
from physics.scene import references
from physics.scene.edits import AddBody, AddJoint, Edit, SetBody
from physics.scene.joints import Joint
from physics.scene.model import KINDS, Body, Liquid, Placed, Player, group_of
from physics.scene.names import PLAYER, WORLD
from physics.scene.parts import validate
from physics.scene.solids import SHAPE_KEYS, Component

_LEAST = 1e-3  # m
DIGITS = 6  # after the point, where a body must just touch another


def tidy(vector: Iterable[float], digits: int = 4) -> tuple[float, ...]:
    """The pointer is no finer than this, and files stay readable."""
    return tuple(round(float(part), digits) + 0.0 for part in vector)


def free_name(wanted: str, taken: Container[str]) -> str:
    stem = re.sub(r" \d+$", "", wanted)[:190]
    return next(name for number in count(1) if (name := f"{stem} {number}") not in taken and f"{name} 1" not in taken)


def space_of(view: View, name: str) -> Frame:
    return view.frame_of(int(view.bodies["space"][view.number_of(name)]))


def within(frame: Frame, point: Iterable[float]) -> Vec3:
    return frame.inward(Frame(Vec3(*point))).position


def _enlarged(part: Component, factor: float) -> dict[str, Any]:
    lengths = (SHAPE_KEYS[part.shape] & {"size", "radius", "inner_radius", "height", "scale"}) | {"position"}
    return part.given() | {key: (np.array(getattr(part, key)) * factor).round(6).tolist() for key in lengths}


@dataclass(frozen=True)
class Held:
    """Things as they were when a drag began, in the world frame."""

    poses: dict[str, Frame]
    specs: dict[str, Placed]

    @classmethod
    def of(cls, view: View, names: Iterable[str]) -> "Held":
        """What hangs from a fixed one comes along. What is inside a chosen one needs no move of its own."""
        chosen = {view.number_of(name) for name in names}
        numbers = chosen.union(*(view.group_of(number) for number in chosen if view.members[number].fixed))
        specs = {n: view.members[n].spec for n in sorted(numbers) if numbers.isdisjoint(view.around(n))}
        return cls(
            {spec.name: view.frame_of(n) for n, spec in specs.items()},
            {spec.name: spec for n, spec in specs.items() if n in chosen},
        )

    def moved(self, view: View, start: Frame, end: Frame, always_turned: bool = False) -> list[SetBody]:
        """All together, as a handle went from one pose to another. One that may turn back is `always_turned`."""
        made, turned = [], always_turned or start.orientation != end.orientation
        for name, pose in self.poses.items():
            if name in view.world:
                local = space_of(view, name).inward(end.outward(start.inward(pose)))
                changes = {"position": tidy(local.position, DIGITS)}
                if turned and not isinstance(view.members[view.number_of(name)].spec, Liquid):
                    changes["rotation"] = tidy(to_degrees(local.orientation), DIGITS - 2)
                made.append(SetBody(name, changes))
        return made

    def scaled(self, factors: Vec3) -> list[SetBody]:
        """Each along its own axes. A round shape takes the factor that has changed most."""

        def boldest(*choices: float) -> float:
            return max(choices, key=lambda factor: abs(factor - 1))

        made = []
        for name, spec in self.specs.items():
            if not isinstance(spec, Body | Liquid | Player):
                continue
            changes: dict[str, Any]
            if isinstance(spec, Liquid) or (isinstance(spec, Body) and spec.shape in ("box", "ramp", "pyramid")):
                changes = {"size": tidy(np.maximum(np.multiply(spec.size, factors), _LEAST))}
            elif isinstance(spec, Body) and spec.shape in ("hull", "mesh"):
                changes = {"scale": float(f"{max(spec.scale * boldest(*factors), 1e-6):.4g}")}
            elif isinstance(spec, Body) and spec.shape == "sphere":
                changes = {"radius": round(max(spec.radius * boldest(*factors), _LEAST), 4)}
            elif isinstance(spec, Body) and spec.shape == "track":
                points = [tidy(np.multiply(point, factors[:2])) for point in spec.points]
                changes = {"points": points, "width": round(max(spec.width * factors.z, _LEAST), 4)}
            elif isinstance(spec, Body) and spec.shape == "compound":
                changes = {"parts": [_enlarged(part, boldest(*factors)) for part in spec.parts]}
            else:
                radius = round(max(spec.radius * boldest(factors.x, factors.z), _LEAST), 4)
                least = _LEAST if getattr(spec, "shape", "") in ("cylinder", "cone") else 2 * radius
                changes = {"radius": radius, "height": max(round(spec.height * factors.y, 4), least)}
            if isinstance(spec, Body) and spec.inner_radius:
                changes["inner_radius"] = min(
                    round(spec.inner_radius * changes["radius"] / spec.radius, 4), changes["radius"]
                )
            made.append(SetBody(name, changes))
        return made


def placed(view: View, group: str, keys: dict[str, Any], spot: Hit, grid: float) -> AddBody:
    """Resting on the surface that was pointed at, and in that surface's space."""
    name = PLAYER if group == PLAYER else free_name(keys.get("name") or group, view.world)
    space = space_of(view, spot.body)
    point, normal = (
        np.array(within(space, spot.point)),
        np.array(rotate(inverse(space.orientation), Vec3(*spot.normal))),
    )
    keys = keys | {"name": name, "inside": view.world[spot.body].inside}
    shape = (member := Member.of(validate(KINDS[group], keys))).shape
    if grid:
        shift = np.round(point / grid) * grid - point
        point += shift - normal * (shift @ normal)
    if shape is None:
        point += 2 * normal
    elif group != PLAYER:  # whose position is that of its feet
        turned = from_degrees(keys.get("rotation", (0, 0, 0)))
        if (
            group == "bodies"
            and not member.fixed
            and normal[1] > STEEPEST
            and (flat := laid_flat(shape, turned, normal)) != turned
        ):
            turned, keys["rotation"] = flat, tidy(to_degrees(flat), DIGITS - 2)
        point += normal * depth_of(shape, turned, normal)
    if group == "cameras":
        keys["look_at"], point = tidy(spot.point, 2), point + np.array([0.0, 0.0, 6.0])
    return AddBody(keys | {"position": tidy(point, DIGITS)}, group)  # type: ignore[arg-type]


def duplicated(view: View, specs: list[Placed], joints: list[Joint]) -> list[Edit]:
    """Copies beside the originals, with what is inside them and the joints among them or to what is fixed."""
    specs = [spec for spec in specs if not isinstance(spec, Player)]
    taken, names = (
        {member.spec.name for member in view.members} | {joint.name or "" for joint in joints},
        {WORLD: WORLD},
    )
    for spec in specs:
        taken.add(names.setdefault(spec.name, free_name(spec.name, taken)))
    outer = [spec for spec in specs if spec.inside not in names]
    shapes = [shape for spec in outer if (shape := view.members[view.number_of(spec.name)].shape)]
    width = np.ptp([spec.position[0] for spec in outer] or [0]) + 2 * max(
        (shape.half[0] for shape in shapes), default=0.25
    )
    shift, moved = np.array([round(1.1 * width, 2), 0, 0]), {spec.name for spec in outer}
    made: list[Edit] = []
    for spec in sorted(specs, key=lambda spec: len(view.around(view.number_of(spec.name)))):
        keys = spec.given()
        keys |= {"name": names[spec.name], "inside": names.get(spec.inside or "", spec.inside)}
        if spec.name in moved:
            keys["position"] = tidy(spec.position + shift)
        made.append(AddBody(keys, group_of(spec)))  # type: ignore[arg-type]
    for joint in joints:
        left = [side for side in "ab" if getattr(joint, side) not in names or getattr(joint, side) == WORLD]
        if any(each.pulley not in names for each in joint.over):
            continue
        if len(left) == 2 or not all(view.members[view.number_of(getattr(joint, side))].fixed for side in left):
            continue
        taken.add(name := free_name(joint.name or joint.kind, taken))
        keys = joint.given() | {"name": name, "a": names.get(joint.a, joint.a), "b": names.get(joint.b, joint.b)}
        keys |= {"over": references.threaded(joint, names)} if joint.over else {}
        for side in left if moved & {joint.a, joint.b} else ():
            axes = view.bodies["axes"][view.number_of(getattr(joint, side))]
            keys[f"anchor_{side}"] = tidy(keys[f"anchor_{side}"] + axes @ shift)
        made.append(AddJoint(keys))
    return made
