"""A host's things, joints and programme, as the keys that its guests are sent."""

from functools import lru_cache
from typing import Any

from app.features.sharing.messages import sendable
from physics.api.view import View
from physics.runtime.calendar import span
from physics.scene.files.plain import plain
from physics.scene.joints import Joint
from physics.scene.model import Liquid, Scene
from physics.scene.worked import formula_of
from physics.shapes.shape import Shape

_STREAMED = ("position", "rotation", "velocity", "spin")
# Guests of the first release refuse a setting that they don't know, and none of these changes what is shown.
_LATER_SETTINGS = (
    "gravitation",
    "combine",
    "effort",
    "time_step",
    "integrator",
    "broad_phase",
    "narrow_phase",
    "continuous",
)


@lru_cache(maxsize=64)
def inline(shape: Shape) -> dict[str, Any]:
    """A mesh file's geometry as scene keys."""
    vertices, triangles = shape.surface()
    return {"vertices": vertices.tolist(), **({"triangles": triangles.tolist()} if shape.mesh else {})}


def without_files(keys: dict[str, Any], shape: Shape | None) -> dict[str, Any]:
    """A body's or a part's keys, with its geometry in place of any file. The first release doesn't know `up`."""
    if shape and shape.parts:
        return keys | {"parts": [without_files(own, part.shape) for own, part in zip(keys["parts"], shape.parts)]}
    if shape and keys.keys() & {"file", "up"}:
        return {key: value for key, value in keys.items() if key not in ("file", "scale", "up")} | inline(shape)
    return keys


def thing_keys(view: View, number: int) -> dict[str, Any]:
    spec = view.members[number].spec
    keys = plain(view.spec_of(spec.name) if view.bodies["burnt"][number] else spec)
    if not (spec.path or isinstance(spec, Liquid)):
        keys = {key: value for key, value in keys.items() if key not in _STREAMED}
    return without_files(keys, view.members[number].shape)


def joint_keys(spec: Joint) -> dict[str, Any]:
    """Its anchors and length were read off its bodies, which may have been anywhere."""
    measured = {key: value for key in ("anchor_a", "anchor_b", "length") if not formula_of(value := getattr(spec, key))}
    capped = {key: sendable(value).tolist() for key, value in measured.items() if value is not None}
    return plain(spec.model_copy(update=capped | {"angle": 0.0}))


def top_keys(view: View, start: Scene) -> dict[str, Any]:
    settings = plain(view.world.settings)
    began = round(view.t - span(view.world.steps - view.epoch, view.world.settings.time_step), 9)
    return {
        "title": start.title,
        "about": start.about,
        "world": {key: value for key, value in settings.items() if key not in _LATER_SETTINGS},
        "player": plain(start.player and start.player.model_copy(update={"script": ()})),
        "settings": settings,
        "programme": plain(view.programme.model_copy(update={"start_time": max(began, 0.0)})),
        "eras": [list(era) for era in view.calendar.eras],
    }
