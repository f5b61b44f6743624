"""Changing one value of a scene by a dotted key, such as `air`, `ball.mass` or `ball.velocity.x`."""

from typing import Any

from physics.scene.contents import contents_of
from physics.scene.errors import Problem, SceneError, refuse, suggestion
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
        return holder.given() | {key: _replaced(getattr(holder, key, None), rest, value)}
    return {key: _replaced(None, rest, value)}


def override(scene: Scene, key: str, value: Any) -> Scene:
    """A key is a slider or one of the world's keys, or starts with a name or with `world`. Raises SceneError."""
    named = {entry.spec.name: entry.location for entries in reversed(contents_of(scene)) for entry in entries}
    try:
        if key in slider_values(scene.sliders):
            return scene.slid({key: value})
        for name in sorted(named, key=len, reverse=True):  # a name may hold a dot
            if key.startswith(f"{name}."):
                return scene.changed(_replaced(scene, [*named[name], *key[len(name) + 1 :].lower().split(".")], value))
        if (setting := key.lower().removeprefix("world.")) in Settings.model_fields:
            return scene.changed({"world": scene.world.given() | {setting: value}})
    except SceneError as error:
        raise SceneError(Problem((key,), problem.message) for problem in error.problems) from None
    choices = [*slider_values(scene.sliders), *Settings.model_fields, *named]
    raise refuse(
        f"this is not a slider, a world key, or a name and its key; {suggestion(key.split('.')[0], choices)}", key
    )
