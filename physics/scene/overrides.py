"""Changing one value of a scene by a dotted key, such as `air`, `ball.mass` or `ball.velocity.x`."""

from typing import Any

from physics.scene.errors import Problem, SceneError, refuse, suggestion
from physics.scene.model import Part, Scene, Settings

_GROUPS = ("bodies", "lights", "cameras", "joints")


def _replaced(holder: Any, path: list[str], value: Any) -> Any:
    if not path:
        return value
    key, *rest = path
    if isinstance(holder, tuple) and len(holder) == 3 and key in ("x", "y", "z") and not rest:
        return tuple(value if axis == key else part for axis, part in zip("xyz", holder))
    if isinstance(holder, Part):
        return holder.given() | {key: _replaced(getattr(holder, key, None), rest, value)}
    return {key: _replaced(None, rest, value)}


def override(scene: Scene, key: str, value: Any) -> Scene:
    """A key starts with a name, with `world`, or with one of the world's own keys. Raises SceneError."""
    named = [(thing.name, group, i) for group in _GROUPS for i, thing in enumerate(getattr(scene, group)) if thing.name]
    try:
        for name, group, i in sorted(named, key=lambda entry: -len(entry[0])):  # a name may hold a dot
            if key.startswith(f"{name}."):
                things = list(getattr(scene, group))
                things[i] = _replaced(things[i], key[len(name) + 1 :].lower().split("."), value)
                return scene.changed({group: things})
        if (setting := key.lower().removeprefix("world.")) in Settings.model_fields:
            return scene.changed({"world": scene.world.changed({setting: value})})
    except SceneError as error:
        raise SceneError(Problem((key,), problem.message) for problem in error.problems) from None
    choices = [*Settings.model_fields, *(name for name, _, _ in named)]
    raise refuse(f"this is not a world key, or a name and its key; {suggestion(key.split('.')[0], choices)}", key)
