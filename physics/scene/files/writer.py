"""Saving a scene. A file is replaced whole or not at all, and a preset never."""

import json
import math
import os.path
from pathlib import Path
from typing import Any

import yaml

from physics.scene.errors import Problem, SceneError
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile, preset_folder
from physics.scene.files.replacing import write_whole
from physics.scene.files.rewrite import is_one_line, rewritten
from physics.scene.limits import MOST_BYTES
from physics.scene.model import Scene
from physics.scene.parts import validate


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(dict, lambda d, keys: d.represent_mapping("tag:yaml.org,2002:map", keys, is_one_line(keys)))
_Dumper.add_representer(list, lambda d, items: d.represent_sequence("tag:yaml.org,2002:seq", items, is_one_line(items)))


def _text_of(data: dict[str, Any], path: Path, original: SceneFile | None) -> str:
    """What to write at a path. With an original, its comments, order and spelling stay wherever nothing changed."""
    if path.suffix.lower() == ".json":
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    if original is not None and original.path.suffix.lower() != ".json":
        return rewritten(original, path, data)
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def _not_finite(data: Any, place: str = "the scene") -> str | None:
    """Where the first number that is none stands, as in "the velocity of 'ball'"."""
    if isinstance(data, dict):
        owner = repr(data["name"]) if "name" in data else place
        return next(filter(None, (_not_finite(value, f"the {key} of {owner}") for key, value in data.items())), None)
    if isinstance(data, list):
        return next(filter(None, (_not_finite(value, place) for value in data)), None)
    return place if isinstance(data, float) and not math.isfinite(data) else None


def _readable_content(scene: Scene, path: Path, original: SceneFile | None) -> bytes:
    """Raises SceneError if what would be written could not be opened again."""
    if place := _not_finite(data := plain(scene, path.absolute().parent)):
        raise _not_saved(path, f"{place} is not a finite number; rewind to before that happened, or remove it")
    try:
        content = _text_of(data, path, original).encode()
    except UnicodeError:
        raise _not_saved(path, "a name or a mesh's path has bytes that are not text; rename it") from None
    if len(content) > MOST_BYTES:
        raise _not_saved(path, f"it would pass the limit of {MOST_BYTES:,} bytes, and not open again; remove something")
    try:
        validate(Scene, SceneFile.of(path, content).data)
    except SceneError as error:
        location, message, _ = error.problems[0]
        thing = data[location[0]][location[1]] if len(location) > 1 and isinstance(location[1], int) else None
        name = repr(thing["name"]) if isinstance(thing, dict) and "name" in thing else ""
        raise _not_saved(path, f"it would not open again: {Problem(location, message).describe(name)}") from None
    return content


def _not_saved(path: Path, reason: str) -> SceneError:
    return SceneError([Problem((), f"not saved: {reason}")], str(path))


def is_built_in(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(preset_folder().resolve())


def save_scene(scene: Scene, path: Path, original: SceneFile | None = None) -> bytes:
    """Returns what was written. Raises SceneError with the reason."""
    if is_built_in(path):
        raise _not_saved(path, "it is among the presets, which are never overwritten; choose another folder")
    content = _readable_content(scene, path, original)
    try:
        write_whole(path, content)
    except OSError as error:
        raise _not_saved(path, f"{error.strerror}; choose another place") from None
    return content
