"""Read a scene from a YAML file or a preset, and say on which line each problem stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from physics.scene.errors import Location, Problem, SceneError, suggestion
from physics.scene.model import M, Scene, validate

_MERGE, _NULL = "tag:yaml.org,2002:merge", "tag:yaml.org,2002:null"
_MOST_VALUES = 10_000_000  # with aliases written out
_DEEPEST = 32


def _preset_folder() -> Path:
    return Path(str(resources.files("scenes")))


def built_in(shelf: str) -> list[str]:
    return sorted(file.stem for file in (_preset_folder() / shelf).glob("*.yaml"))


def presets() -> list[str]:
    """The names of the built-in scenes."""
    return built_in("")


def _line(node: yaml.Node) -> int:
    return node.start_mark.line + 1


class _Unpacker:
    """YAML nodes to plain data. Every scalar stays text, so that the model decides what `no` or `1e-3` means."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: list[Problem] = []
        self.values = 0

    def unpack(self, node: yaml.Node, location: Location) -> Any:
        self.values += 1
        if isinstance(node, yaml.ScalarNode):
            return None if node.tag == _NULL else node.value
        if len(location) > _DEEPEST or self.values > _MOST_VALUES:
            raise SceneError(
                [Problem(location[:2], "too deep or too large; look for an alias inside itself", _line(node))]
            )
        if isinstance(node, yaml.SequenceNode):
            return [self.unpack(item, (*location, i)) for i, item in enumerate(node.value)]
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key_node, value_node in node.value:
            key = str(key_node.value).lower() if isinstance(key_node, yaml.ScalarNode) else "?"
            value = self.unpack(value_node, (*location, key))
            sources = value if isinstance(value, list) else [value]
            if key_node.tag == _MERGE and all(isinstance(source, dict) for source in sources):
                for source in sources:
                    merged = source | merged
            elif key in own:
                self.problems.append(Problem((*location, key), "this key is given twice; remove one", _line(key_node)))
            elif value is not None:  # a key with nothing after it keeps its default
                own[key] = self.folder / value if key == "file" and isinstance(value, str) else value
        return merged | own


@dataclass(frozen=True)
class SceneFile:
    """A scene, and the text that it came from."""

    path: Path
    root: yaml.Node

    def line_of(self, location: Location) -> int:
        """The line of a key, or of the nearest thing around it that is written out."""
        node, line = self.root, _line(self.root)
        for part in location:
            if isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                node = node.value[part]
                line = _line(node)
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if str(key.value).lower() == part:
                        node, line = value, _line(key)
                        break
        return line

    @contextmanager
    def located(self) -> Iterator[None]:
        """Give any SceneError raised inside this file's name and lines."""
        try:
            yield
        except SceneError as error:
            if error.source:
                raise
            problems = [p._replace(line=p.line or self.line_of(p.location)) for p in error.problems]
            raise SceneError(sorted(problems, key=lambda p: p.line or 0), str(self.path)) from None

    def read(self, model: type[M]) -> M:
        unpacker = _Unpacker(self.path.absolute().parent)
        with self.located():
            data = unpacker.unpack(self.root, ())
            try:
                result = validate(model, data)
            except SceneError as error:
                raise SceneError(unpacker.problems + error.problems) from None
            if unpacker.problems:
                raise SceneError(unpacker.problems)
        return result

    def scene(self) -> Scene:
        return self.read(Scene)


def open_scene(name: str | PathLike[str], shelf: str = "") -> SceneFile:
    """Parse a file, or a built-in one from a subfolder of `scenes`, given by its name. A Path is always a file."""
    path = _preset_folder() / shelf / f"{name}.yaml" if name in built_in(shelf) else Path(name)
    try:
        root = yaml.compose(path.read_bytes(), Loader=yaml.CSafeLoader)
    except FileNotFoundError:
        problem = Problem((), f"no such file or preset; {suggestion(path.stem, built_in(shelf))}")
    except OSError as error:
        problem = Problem((), f"can't be read: {error.strerror}")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        problem = Problem(
            (), f"not valid YAML: {error.problem}; check brackets, and indent with spaces, not tabs", line
        )
    except yaml.YAMLError:
        problem = Problem((), "not a text file; save it as UTF-8")
    else:
        if root is not None:
            return SceneFile(path, root)
        problem = Problem((), "the file is empty; a scene needs at least `bodies: []`")
    raise SceneError([problem], str(path))
