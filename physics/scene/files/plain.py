"""A description as plain data, short: defaults are left out, and whole numbers lose their point."""

import os.path
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from physics.scene.joints import Pulley
from physics.scene.model import Scene
from physics.scene.parts import Part
from physics.scene.programme import Programme
from physics.scene.solids import GEOMETRY_KEYS
from physics.scene.worked import Worked, WorkedCount

_FIRST = ("version", "name", "kind", "shape")
_LAST = tuple(Programme.model_fields)


@cache
def _defaults(model: type[Part]) -> dict[str, Any]:
    """In the order that keys are written."""
    names = sorted(model.model_fields, key=lambda n: (n not in _FIRST, n not in GEOMETRY_KEYS and n != "position"))
    if "position" in names and "size" in names:
        names.insert(max(names.index(n) for n in GEOMETRY_KEYS & set(names)), names.pop(names.index("position")))
    if model is Scene:
        names = [name for name in names if name not in _LAST] + list(_LAST)
        names.insert(names.index("world"), names.pop(names.index("sliders")))
    return {name: model.model_fields[name].default for name in names}


def _path(path: Path, folder: Path | None) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix() if folder else str(path)
    except ValueError:  # on another drive
        return str(path)


def plain(value: Any, folder: Path | None = None) -> Any:
    """Files are named from `folder`."""
    match value:
        case Pulley(clockwise=True, wrap=None):
            return value.pulley
        case Part():
            return {
                # A ghost's settings are differences, so one that equals the default still says something.
                name: plain(given.given() if name == "compare" else given, folder)
                for name, default in _defaults(type(value)).items()
                if (given := getattr(value, name)) != default or name == "version" or value.insists_on(name)
            }
        case dict():
            return {name: plain(item, folder) for name, item in value.items()}
        case tuple() | list():
            return [plain(item, folder) for item in value]
        case Worked() | WorkedCount():
            return value.formula
        case Enum():
            return value.value
        case Path():
            return _path(value, folder)
        case float():
            return int(value) if value.is_integer() and abs(value) < 1e15 else float(value)
    return value
