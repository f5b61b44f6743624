"""The bodies that are drawn in the side view, as keys and edits. All lie across the plane z = 0."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from mapbox_earcut import triangulate_float64

from app.features.editor.operations import free_name, tidy
from app.features.editor.resting import landed, pose_keys
from physics.api.view import View
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3, from_degrees
from physics.runtime.members import Member
from physics.scene.edits import AddBody, AddJoint, Edit
from physics.scene.errors import refuse
from physics.scene.model import Body
from physics.scene.names import WORLD
from physics.scene.parts import validate

ROUND = ("ball", "wheel", "hoop", "pulley")
DRAGGED = ("box", "ramp", *ROUND)
TRACED = ("polygon", "track")
_FACING = (90, 0, 0)


def _depth(*extents: float) -> float:
    return float(f"{min(extents):.3g}")


def snapped_angle(degrees: float) -> float:
    """To a whole degree, or to five if that is near."""
    return float(5 * round(degrees / 5) if abs(degrees - 5 * round(degrees / 5)) < 1.5 else round(degrees))


def dragged_out(tool: str, start: Floats, end: Floats, snapping: bool) -> dict[str, Any]:
    """A box from corner to corner, a ramp from its foot to its top, or something round from its centre to its rim."""
    (width, height, _), middle = np.abs(end - start), (start + end) / 2
    if tool == "box":
        return {"shape": "box", "size": tidy((width, height, _depth(width, height))), "position": tidy(middle)}
    if tool == "ramp":
        foot, top = (start, end) if end[1] > start[1] else (end, start)
        angle = math.degrees(math.atan2(height, width))
        height = round(width * math.tan(math.radians(min(max(snapped_angle(angle), 1), 85))) if snapping else height, 9)
        return {
            "shape": "ramp",
            "size": (*tidy([width]), height, _depth(width / 2)),
            "position": (*tidy(middle[:1]), round(foot[1] + height / 2, 9), 0.0),
            "rotation": (0, 180, 0) if top[0] < foot[0] else None,
            "static": True,
        }
    keys = {"radius": (radius := round(math.hypot(width, height), 6)), "position": tidy(start)}
    if tool == "ball":
        return keys | {"shape": "sphere"}
    extras: dict[str, dict[str, Any]] = {"hoop": {"inner_radius": round(0.9 * radius, 6)}, "pulley": {"static": True}}
    return keys | {"shape": "cylinder", "height": _depth(radius / 2), "rotation": _FACING} | extras.get(tool, {})


def _area(corners: Floats) -> float:
    return float(np.cross(corners, np.roll(corners, -1, axis=0))[:, 2].sum() / 2)


def _is_convex(corners: Floats) -> bool:
    sides = np.roll(corners, -1, axis=0) - corners
    turns = np.cross(sides, np.roll(sides, -1, axis=0))[:, 2]
    return bool((turns >= -1e-12).all())


def _crosses_itself(corners: Floats) -> bool:
    sides = np.roll(corners, -1, axis=0) - corners
    left = np.cross(sides[:, None], corners[None] - corners[:, None])[..., 2]
    straddles = left * np.roll(left, -1, axis=1) < -1e-18
    return bool((straddles & straddles.T).any())


def convex_pieces(corners: Floats) -> list[Floats]:
    """Of an anticlockwise outline: its triangles, joined wherever two stay convex (Hertel and Mehlhorn)."""
    triangles = triangulate_float64(np.ascontiguousarray(corners[:, :2]), np.array([len(corners)], np.uint32))
    pieces = [each if _area(corners[each]) > 0 else each[::-1] for each in triangles.reshape(-1, 3).tolist()]
    for a, b in [(each[i - 1], each[i]) for each in pieces for i in range(3) if each[i - 1] < each[i]]:
        sharing = [each for each in pieces if a in each and b in each]
        if len(sharing) == 2 and _is_convex(corners[union := sorted({*sharing[0], *sharing[1]})]):
            pieces = [each for each in pieces if each not in sharing] + [union]
    return [corners[each] for each in pieces if _area(corners[each]) > 1e-9 * _area(corners)]


def polygon(points: Sequence[Floats]) -> dict[str, Any]:
    """A hull, or a compound of them if it is concave. Raises SceneError."""
    corners = np.array(points)
    if len(corners) < 3 or _crosses_itself(corners) or abs(_area(corners)) < 1e-6 * np.ptp(corners) ** 2:
        raise refuse("A polygon needs three corners that are not in a line, and sides that don't cross.")
    middle = np.array(tidy((corners.min(axis=0) + corners.max(axis=0)) / 2))
    corners, half = (corners - middle)[:: 1 if _area(corners) > 0 else -1], _depth(*np.ptp(corners, axis=0)[:2] / 2) / 2
    hulls = [
        {"shape": "hull", "vertices": [tidy((x, y, z), 6) for z in (-half, half) for x, y, _ in piece]}
        for piece in convex_pieces(corners)
    ]
    return (hulls[0] if len(hulls) == 1 else {"shape": "compound", "parts": hulls}) | {"position": tidy(middle)}


def track(points: Sequence[Floats]) -> dict[str, Any]:
    width = _depth(float(np.ptp(points, axis=0).max()) / 4 or 1.0)
    return {"shape": "track", "points": [tidy(point[:2]) for point in points], "width": width}


def simplified(path: Floats, leeway: float) -> list[Floats]:
    """A freehand line's corners (Douglas and Peucker)."""
    chord = path[-1] - path[0]
    away = np.linalg.norm(
        np.cross(path - path[0], chord) / np.linalg.norm(chord) if np.linalg.norm(chord) > leeway else path - path[0],
        axis=1,
    )
    if away[at := int(away.argmax())] <= leeway or at in (0, len(path) - 1):
        return [path[0], path[-1]]
    return simplified(path[: at + 1], leeway)[:-1] + simplified(path[at:], leeway)


def spaced(path: Floats, gap: float) -> list[Floats]:
    """Points evenly along a freehand line."""
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(path, axis=0), axis=1))]
    stops = np.linspace(0, along[-1], max(round(along[-1] / gap), 1) + 1)
    return list(np.column_stack([np.interp(stops, along, column) for column in path.T]))


def plane_for(view: View, name: str) -> AddJoint:
    wanted = f"{name[:180]} in plane"
    return AddJoint(
        {
            "name": free_name(wanted, view.joint_names) if view.has_joint(wanted) else wanted,
            "kind": "plane",
            "a": WORLD,
            "b": name,
        }
    )


def planes_of(view: View, name: str) -> list[str]:
    return [joint for joint in view.joints_of(name) if view.world.joint(joint).description.kind == "plane"]


def settled(view: View, keys: dict[str, Any], reach: float) -> tuple[dict[str, Any], Member]:
    """Landed, if something is within reach under it. Raises SceneError."""
    member = Member.of(spec := validate(Body, {"name": "drawn"} | keys))
    pose = Frame(Vec3(*spec.position), from_degrees(spec.rotation))
    rest = landed(view, member, pose, reach) if reach else pose
    moved = {key: value for key, value in pose_keys(rest).items() if value != pose_keys(pose)[key]}
    return keys | moved, member


def added(view: View, noun: str, keys: dict[str, Any], reach: float) -> list[Edit]:
    """A free body is held to the plane."""
    (keys, member), name = settled(view, keys, reach), free_name(noun, view.world)
    return [AddBody({"name": name} | keys), *[plane_for(view, name)] * (not member.fixed)]
