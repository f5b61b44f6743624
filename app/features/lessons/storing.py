"""Writing the files of lessons and homework."""

import re
from pathlib import Path
from typing import Any, ClassVar

import platformdirs
import yaml

from physics.scene.errors import Problem, SceneError
from physics.scene.files.replacing import write_whole
from physics.scene.files.writer import is_built_in

SUFFIXES = (".yaml", ".yml")


class _Dumper(yaml.SafeDumper):
    """Every scalar is read back as text, so only one that would be read as a blank needs quotes."""

    yaml_implicit_resolvers: ClassVar = {  # type: ignore[misc]
        first: [each for each in resolvers if each[0].endswith((":null", ":merge"))]
        for first, resolvers in yaml.SafeDumper.yaml_implicit_resolvers.items()
    }

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def as_texts(data: Any) -> Any:
    """A copy, as the reader of files would give it. What is blank is left out."""
    if isinstance(data, dict):
        return {key: as_texts(value) for key, value in data.items() if value is not None}
    if isinstance(data, list | tuple):
        return [as_texts(value) for value in data]
    return str(data).lower() if isinstance(data, bool) else str(data)


def as_yaml(data: dict[str, Any]) -> bytes:
    text = yaml.dump(
        as_texts(data), Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120
    )
    return text.encode(errors="replace")


def file_name(text: str, otherwise: str) -> str:
    """One that every system allows, and that stays in its folder."""
    name = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", text).split())[:60].strip(". ") or otherwise
    return f"_{name}" if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)", name) else name


def state_folder(name: str) -> Path:
    """For work that must outlast the window, though the user hasn't saved it."""
    return platformdirs.user_state_path("impulselab") / name


def store(path: Path, content: bytes) -> None:
    """Whole or not at all. Raises SceneError with the reason."""
    try:
        if is_built_in(path):
            raise PermissionError(0, "it is among the built-in files, which are never overwritten")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise SceneError([Problem((), f"not saved: {error.strerror}; choose another place")], str(path)) from None
