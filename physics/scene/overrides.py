"""Changing one value of a scene by a dotted key, such as `air`, `ball.mass` or `ball.velocity.x`."""

from collections.abc import Container
from typing import Any

from physics.scene.contents import contents_of
from physics.scene.errors import Location, Problem, SceneError, refuse, suggestion
from physics.scene.model import Scene, Settings
from physics.scene.parts import Part
from physics.scene.sliders import slider_values


def _replaced(holder: Any, path: list[Any], value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    if isinstance(holder, tuple) and len(holder) == 3 and key in ("x", "y", "z") and not rest:
        return tuple(value if axis == key else part for axis, part in zip("xyz", holder))
    if isinstance(holder, tuple) and isinstance(key, int):
        return [_replaced(item, rest, value) if i == key else item for i, item in enumerate(holder)]
    if isinstance(holder, Part):
        return holder.given_beside([key]) | {key: _replaced(getattr(holder, key, None), rest, value)}
    return {key: _replaced(None, rest, value)}


def owner_of(key: str, names: Container[str]) -> tuple[str, list[str]] | None:
    """The longest name that a key starts with, since a name may hold a dot; and the keys that follow it."""
    parts = key.split(".")
    for count in range(len(parts) - 1, 0, -1):
        if (name := ".".join(parts[:count])) in names:
            return name, [part.lower() for part in parts[count:]]
    return None


def setting_of(key: str) -> str | None:
    return setting if (setting := key.lower().removeprefix("world.")) in Settings.model_fields else None


def change_to(part: Part, path: list[str], value: Any) -> dict[str, Any]:
    """The one key of a part that a value at this path changes."""
    return {path[0]: _replaced(part, path, value)[path[0]]}


def override(scene: Scene, key: str, value: Any) -> Scene:
    """A key is a slider or one of the world's keys, or starts with a name or with `world`. Raises SceneError."""
    named: dict[str, Location] = {force.name: ("forces", i) for i, force in enumerate(scene.forces) if force.name}
    named |= {entry.spec.name: entry.location for entries in reversed(contents_of(scene)) for entry in entries}
    try:
        if key in slider_values(scene.sliders):
            return scene.slid({key: value})
        if owner := owner_of(key, named):
            return scene.changed(_replaced(scene, [*named[owner[0]], *owner[1]], value))
        if setting := setting_of(key):
            return scene.changed({"world": scene.world.given() | {setting: value}})
    except SceneError as error:
        raise SceneError(Problem((key,), problem.message) for problem in error.problems) from None
    choices = [*slider_values(scene.sliders), *Settings.model_fields, *named]
    raise refuse(
        f"this is not a slider, a world key, or a name and its key; {suggestion(key.split('.')[0], choices)}", key
    )
