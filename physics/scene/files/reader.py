"""Read a scene from a YAML file or a preset, and say on which line each problem stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import resources
from os import PathLike
from pathlib import Path
from typing import Any

from physics.scene.errors import Problem, SceneError, suggestion
from physics.scene.files.parsing import lines_of, parse
from physics.scene.files.pasting import pasting_faults
from physics.scene.limits import MOST_BYTES
from physics.scene.model import Scene
from physics.scene.parts import M, validate


def preset_folder() -> Path:
    return Path(str(resources.files("scenes")))


def built_in(shelf: str) -> list[str]:
    return sorted(file.stem for file in (preset_folder() / shelf).glob("*.yaml"))


def presets() -> list[str]:
    """The names of the built-in scenes."""
    return built_in("")


@dataclass(frozen=True)
class SceneFile:
    """A file's data, and the bytes that it came from."""

    path: Path
    content: bytes
    data: Any
    problems: list[Problem]

    @classmethod
    def of(cls, path: Path, content: bytes) -> "SceneFile":
        try:
            return cls(path, content, *parse(content, path.absolute().parent))
        except SceneError as error:
            raise SceneError(error.problems, str(path)) from None

    @contextmanager
    def located(self) -> Iterator[None]:
        """Give any SceneError raised inside this file's name and lines."""
        try:
            yield
        except SceneError as error:
            if error.source:
                raise
            lines = lines_of(self.content, {problem.location for problem in error.problems})
            problems = [p._replace(line=p.line or lines[p.location]) for p in error.problems]
            refused = {problem.line for problem in problems}
            problems[:0] = [fault for fault in pasting_faults(self.content) if fault.line in refused]
            raise SceneError(sorted(problems, key=lambda p: p.line or 0), str(self.path)) from None

    def read(self, model: type[M]) -> M:
        with self.located():
            try:
                result = validate(model, self.data)
            except SceneError as error:
                raise SceneError(self.problems + error.problems) from None
            if self.problems:
                raise SceneError(self.problems)
        return result

    def scene(self) -> Scene:
        return self.read(Scene)


def open_scene(name: str | PathLike[str], shelf: str = "") -> SceneFile:
    """Parse a file, or a built-in one from a subfolder of `scenes`, given by its name. A Path is always a file."""
    path = preset_folder() / shelf / f"{name}.yaml" if name in built_in(shelf) else Path(name)
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        message = f"no such file or preset; {suggestion(path.stem, built_in(shelf))}"
    except OSError as error:
        message = f"can't be read: {error.strerror}"
    else:
        return SceneFile.of(path, content)
    raise SceneError([Problem((), message)], str(path))
