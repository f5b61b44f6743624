"""What a command is to simulate: a preset or a scene's file; or the scene of a lesson, by its name or its file."""

import os.path
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial, reduce
from typing import Any, NamedTuple

from physics.scene.errors import Problem, SceneError
from physics.scene.files.reader import SceneFile, built_in, open_scene, presets
from physics.scene.model import Scene
from physics.scene.overrides import override
from physics.scene.units import convert

Changes = Sequence[tuple[str, Any]]  # as for --set
_SHELF = "lessons"


class Source(NamedTuple):
    scene: Callable[[Changes], Scene]
    located: Callable[[], AbstractContextManager[None]]  # gives an error in that scene its place in the file


def _changed(scene: Scene, changes: Changes) -> Scene:
    return reduce(lambda scene, change: override(scene, *change), changes, scene)


def _of_lesson(file: SceneFile) -> Source:
    from app.features.lessons.model import LessonFile

    lesson = LessonFile.of(file)

    def slid(key: str, value: Any) -> float:
        try:
            return float(convert(value, lesson.sliders[key].unit))
        except (ValueError, TypeError) as error:
            raise SceneError([Problem((key,), str(error))]) from None

    def scene(changes: Changes) -> Scene:
        moved = {key: slid(key, value) for key, value in changes if key in lesson.sliders}
        return _changed(lesson.scene(lesson.defaults.moved(moved)), [each for each in changes if each[0] not in moved])

    return Source(scene, partial(lesson.at, "scene"))


def source_of(name: str) -> Source:
    """A preset or a file comes before a lesson of the same name, which `lessons/NAME` always gives."""
    lesson = name.removeprefix(f"{_SHELF}/")
    built = lesson in built_in(_SHELF) and name not in presets() and not os.path.isfile(name)
    file = open_scene(lesson, _SHELF) if built else open_scene(name)
    if isinstance(file.data, dict) and "scene" in file.data:
        return _of_lesson(file)
    return Source(partial(_changed, file.scene()), file.located)
