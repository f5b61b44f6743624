"""Bodies on their supports: landing one flat on what is under it, and keeping it there as it grows."""

import math
from collections.abc import Callable, Container, Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from app.features.editor.editing import Editing
from app.features.editor.faces import STEEPEST, depth_of, laid_flat
from app.features.editor.operations import DIGITS, tidy
from physics import SceneError
from physics.api.view import View
from physics.collision.queries import Probe
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Form
from physics.core.vectors import Vec3, to_degrees
from physics.runtime.members import Member
from physics.scene.edits import Edit, SetBody, SetScene, merged
from physics.scene.model import Body
from physics.scene.parts import validate
from physics.scene.sliders import slider_values
from physics.scene.solids import GEOMETRY_KEYS, ShapeKind
from physics.scene.worked import formula_of, with_sliders, work_out
from physics.shapes.polyhedron import ShapeError

_RESTING = 0.01  # of its size: the gap of a body that is on its support
_GROUND = 20  # times a body's size: what it can't be meant to be inside
_MOST_TRIED = 40
_CURVED = (Form.SPHERE, Form.CAPSULE, Form.CYLINDER, Form.MESH)


class Surface(NamedTuple):
    number: int
    point: Floats
    normal: Floats


def _nearest(view: View, surface: Surface, centre: Floats, size: float) -> Surface:
    """On a curve, the point that is straight down is not the one that a body would touch."""
    for _ in range(4):
        start = Vec3(*(centre + surface.normal * size).tolist())
        hit = view.cast_at(surface.number, Probe(start, start, 0.0, Vec3(*(surface.normal * -9 * size).tolist())))
        surface = Surface(surface.number, hit.point, hit.normal) if hit and hit.distance > 0 else surface
    return surface


def surfaces_under(view: View, centre: Floats, size: float, skipped: Container[str]) -> Iterator[Surface]:
    """Of each body near by, the top that is over or under a place. Only the world's own space is tried."""
    rows = view.bodies
    apart = np.linalg.norm(rows["position"] - centre, axis=1) - rows["radius"]
    near = np.flatnonzero((apart < 2 * size) & (rows["space"] == 0) & (rows["mode"] != Mode.REMOVED))
    for number in near[apart[near].argsort()][:_MOST_TRIED].tolist():
        member = view.members[number]
        if member.collider and member.spec.name not in skipped and getattr(member.spec, "collide", False):
            for rise in (0.9 * size, 2 * rows["radius"][number] + size):  # from above it, if that starts within it
                start = Vec3(*(centre + (0, rise, 0)).tolist())
                hit = view.cast_at(number, Probe(start, start, 0.0, Vec3(0.0, -rise - 8 * size, 0.0)))
                if not hit or hit.distance > 0:
                    break
            if hit and hit.normal[1] > STEEPEST:
                surface = Surface(number, hit.point, hit.normal)
                yield (
                    _nearest(view, surface, centre, size)
                    if view.shapes["form"][rows["first_shape"][number]] in _CURVED
                    else surface
                )


def landed(view: View, member: Member, pose: Frame, reach: float, skipped: Container[str] = ()) -> Frame:
    """On the highest surface that it is within reach of, or is sunk in. What is fixed lands only on the level."""
    shape, centre, found = member.shape, np.array(pose.position), []
    if shape is None or not member.collider or shape.kind == ShapeKind.TRACK:
        return pose
    for number, point, normal in surfaces_under(view, centre, shape.radius + reach, skipped):
        other, turned = (
            view.members[number],
            pose.orientation if member.fixed else laid_flat(shape, pose.orientation, normal),
        )
        depth = depth_of(shape, turned, normal)
        gap = (centre - point) @ normal - depth
        solid = other.fixed and (
            getattr(other.spec, "shape", "") == "ramp" or view.bodies["radius"][number] > _GROUND * shape.radius
        )
        sunk = (
            reach if member.fixed else math.inf if solid and not (other.shape and other.shape.mesh) else depth + reach
        )
        if -sunk < gap < reach and (normal[1] > 0.999 or not member.fixed):
            found.append(Frame(Vec3(*(centre - gap * normal).tolist()), turned))
    return max(found, key=lambda each: each.position.y, default=pose)


def pose_keys(pose: Frame) -> dict[str, Any]:
    return {"position": tidy(pose.position, DIGITS), "rotation": tidy(to_degrees(pose.orientation), DIGITS - 2)}


def support_of(view: View, name: str) -> Surface | None:
    """What it rests on."""
    member, pose = view.members[number := view.number_of(name)], view.frame_of(number)
    if member.shape is None or not member.collider or view.bodies["space"][number]:
        return None
    centre, size = np.array(pose.position), member.shape.radius
    for surface in surfaces_under(view, centre, size, {name}):
        gap = (centre - surface.point) @ surface.normal - depth_of(member.shape, pose.orientation, surface.normal)
        if abs(gap) < _RESTING * size:
            return surface
    return None


def riders_of(view: View, name: str) -> list[str]:
    """The free bodies that rest on it, and those that rest on them, lowest first."""
    rows, carriers = view.bodies, [view.number_of(name)]
    free = view.unfixed()
    near = free[np.linalg.norm(rows["position"][free] - rows["position"][carriers[0]], axis=1).argsort()][:_MOST_TRIED]
    for number in sorted(near.tolist(), key=lambda each: rows["position"][each, 1]):
        support = support_of(view, view.members[number].spec.name)
        carriers += [number] * (support is not None and support.number in carriers and number not in carriers)
    return [view.members[number].spec.name for number in carriers[1:]]


def _moved_by_formula(changes: dict[str, Any], reshaped: Callable[[dict[str, Any]], float], now: float) -> str | None:
    """How much farther it reaches as a formula, if one of its lengths is one. It is linear in any one of them."""
    for key, value in changes.items():
        for i, part in enumerate(value if isinstance(value, tuple | list) else [value]):
            if key in GEOMETRY_KEYS and isinstance(part, str) and part.startswith("="):
                at = float(work_out(part))
                more = [*value[:i], 1.5 * at, *value[i + 1 :]] if isinstance(value, tuple | list) else 1.5 * at
                if abs(rate := (reshaped(changes | {key: more}) - reshaped(changes)) / (0.5 * at)) > 1e-6:
                    return f"{rate:.9g}*({part[1:]}) + {reshaped(changes) - now - rate * at:.9g}"
    return None


def kept_on_support(view: View, edit: SetBody, sliders: Mapping[str, float]) -> SetBody:
    """A change of shape or size, with the move that leaves the body resting as it was."""
    spec, changes = view.world[edit.name].description, edit.changes
    if not isinstance(spec, Body) or "position" in changes or changes.keys().isdisjoint(GEOMETRY_KEYS | {"shape"}):
        return edit
    if any(map(formula_of, spec.position)) or spec.path or not (support := support_of(view, edit.name)):
        return edit
    pose = view.frame_of(view.number_of(edit.name))

    def reshaped(keys: dict[str, Any]) -> float:
        shape = Member.of(validate(Body, merged(spec.given_beside(keys), keys))).shape
        return depth_of(shape, pose.orientation, support.normal) if shape else 0.0

    try:
        with with_sliders(sliders):
            more, formula = reshaped(changes) - (now := reshaped({})), _moved_by_formula(changes, reshaped, now)
    except (SceneError, ShapeError):  # the edit itself will say why
        return edit
    position: list[float | str] = [*tidy(support.normal * more + pose.position, DIGITS)]
    for i in np.flatnonzero(np.abs(support.normal) > 1e-9) if formula else ():
        position[i] = f"={pose.position[i]:.9g} + {support.normal[i]:.9g}*({formula})".replace(" 1*(", " (")
    return SetBody(edit.name, changes | {"position": position}) if abs(more) > 1e-9 or formula else edit


def reshape(editing: Editing, *made: Edit) -> bool:
    """Make edits, keeping each resized body on its support, and its riders on it."""
    view, sliders = editing.run.view, slider_values(editing.programme.sliders)
    for edit in made:
        sliders |= slider_values(edit.changes.get("sliders")) if isinstance(edit, SetScene) else {}
    grown = [
        edit.name for edit in made if isinstance(edit, SetBody) and not edit.changes.keys().isdisjoint(GEOMETRY_KEYS)
    ]
    named = {edit.name for edit in made if isinstance(edit, SetBody)}
    riders = [
        rider for name in grown[:8] if name in view.world for rider in riders_of(view, name) if rider not in named
    ]
    supports = {rider: view.members[found.number].spec.name for rider in riders if (found := support_of(view, rider))}
    if not editing.make(
        *(kept_on_support(view, each, sliders) if isinstance(each, SetBody) else each for each in made)
    ):
        return False
    for rider, support in supports.items():
        _put_back(editing, rider, support)
    return True


def _put_back(editing: Editing, rider: str, support: str) -> None:
    view = editing.run.view
    member, pose = view.members[number := view.number_of(rider)], view.frame_of(number)
    if member.shape is None or any(map(formula_of, member.spec.position)) or support not in view.world:
        return
    size = view.bodies["radius"][view.number_of(support)] + member.shape.radius
    for surface in surfaces_under(view, np.array(pose.position), size, {rider}):
        if surface.number == view.number_of(support):
            turned = laid_flat(member.shape, pose.orientation, surface.normal)
            gap = (np.array(pose.position) - surface.point) @ surface.normal - depth_of(
                member.shape, turned, surface.normal
            )
            place = np.array(pose.position) - (0, gap / max(surface.normal[1], STEEPEST), 0)
            editing.make(SetBody(rider, pose_keys(Frame(Vec3(*place), turned))))
