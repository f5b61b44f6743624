"""Saving a scene. A file is replaced whole or not at all, and a preset never."""

import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

import yaml

from physics.scene.errors import Problem, SceneError
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile, preset_folder
from physics.scene.files.rewrite import is_one_line, rewritten
from physics.scene.limits import MOST_BYTES
from physics.scene.model import Scene


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(dict, lambda d, keys: d.represent_mapping("tag:yaml.org,2002:map", keys, is_one_line(keys)))
_Dumper.add_representer(list, lambda d, items: d.represent_sequence("tag:yaml.org,2002:seq", items, is_one_line(items)))


def text_of(scene: Scene, path: Path, original: SceneFile | None = None) -> str:
    """What to write at a path. With an original, its comments, order and spelling stay wherever nothing changed."""
    data: dict[str, Any] = plain(scene, path.absolute().parent)
    if path.suffix.lower() == ".json":
        return json.dumps(data, ensure_ascii=False, indent=1) + "\n"
    if original is not None and original.path.suffix.lower() != ".json":
        return rewritten(original, path, data)
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110)


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError, and then the old file is as it was."""
    path = path.resolve()  # through a link, which stays one
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(13, "it is read-only")
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".saving-") as folder:
        with (new := Path(folder, "new")).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.is_file():
            shutil.copymode(path, new)
        new.replace(path)


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(preset_folder().resolve())


def save_scene(scene: Scene, path: Path, original: SceneFile | None = None) -> bytes:
    """Returns what was written. Raises SceneError with the reason."""
    if is_built_in(path):
        reason = "it is among the presets, which are never overwritten; choose another folder"
    elif len(content := text_of(scene, path, original).encode()) > MOST_BYTES:
        reason = f"it would pass the limit of {MOST_BYTES:,} bytes, and not open again; remove something"
    else:
        try:
            write_whole(path, content)
            return content
        except OSError as error:
            reason = f"{error.strerror}; choose another place"
    raise SceneError([Problem((), f"not saved: {reason}")], str(path))
