"""A lesson's file, and the scenes that it makes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any

from app.features.lessons import first_format
from app.features.lessons.format import Lesson
from app.features.lessons.scope import Scope
from physics.core.programs import VARIABLES
from physics.core.tuning import STEP_RATE
from physics.runtime.calendar import span
from physics.scene.errors import Location, Problem, SceneError, refuse
from physics.scene.files.reader import SceneFile, built_in, open_scene
from physics.scene.formulas import evaluate, filled_in, names_in, parse
from physics.scene.model import Scene, Settings
from physics.scene.parts import validate
from physics.scene.sliders import Slider
from physics.scene.worked import with_sliders

SHELF = "lessons"
LONGEST = 60.0  # s of watching


@dataclass(frozen=True)
class Setup:
    """All that decides one run of the experiment."""

    values: dict[str, float]  # of the sliders
    seconds: str
    world: dict[str, Any] = field(default_factory=dict)  # in place of the scene's own settings
    seconds_at: Location = field(default=("seconds",), compare=False)

    def moved(self, values: Mapping[str, float]) -> "Setup":
        return replace(self, values=self.values | dict(values))


@dataclass(frozen=True)
class LessonFile:
    """A lesson, with its text at hand, so that an error in a formula can give its line."""

    name: str
    file: SceneFile
    lesson: Lesson
    placed: Callable[[Location], Location] = tuple  # where a key of the lesson stands in the file

    @classmethod
    def of(cls, file: SceneFile) -> "LessonFile":
        if first_format.is_written_in(file.data):
            return cls(file.path.stem, file, file.read(first_format.Lesson).upgraded(), first_format.location_in)
        return cls(file.path.stem, file, file.read(Lesson))

    @classmethod
    def open(cls, name: str | PathLike[str]) -> "LessonFile":
        return cls.of(open_scene(name, SHELF))

    @property
    def sliders(self) -> dict[str, Slider]:
        return {slider.name: slider for slider in self.lesson.sliders}

    @property
    def defaults(self) -> Setup:
        return Setup({slider.name: slider.value for slider in self.lesson.sliders}, self.lesson.seconds)

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        """Errors within are those of this key."""
        location = self.placed(location)
        with self.file.located():
            try:
                yield
            except SceneError as error:
                if error.source:
                    raise
                raise SceneError(
                    Problem(location + problem.location, problem.message) for problem in error.problems
                ) from None

    def scope(self, setup: Setup, before: Setup | None = None) -> Scope:
        values = dict(setup.values)
        for i, constant in enumerate(self.lesson.constants):
            with self.at("constants", i, "value"):
                values[constant.name] = Scope(values).number(constant.value)
        units = {each.name: each.unit for each in self.lesson.sliders}
        units |= {each.name: each.unit for each in self.lesson.constants}
        return Scope(values, units, before=self.scope(before) if before else None)

    def _scene_data(self, setup: Setup) -> dict[str, Any]:
        data = self.lesson.scene
        own = data.get("world") or {}
        return data | {"world": own | setup.world} if setup.world and isinstance(own, dict) else data

    def scene(self, setup: Setup) -> Scene:
        """Any value of the scene that starts with `=` is a formula of the sliders and the constants."""
        values = self.scope(setup).values

        def filled(data: Any, location: Location) -> Any:
            if isinstance(data, dict):
                return {key: filled(value, (*location, key)) for key, value in data.items()}
            if isinstance(data, list):
                return [filled(value, (*location, i)) for i, value in enumerate(data)]
            if isinstance(data, str) and data.startswith("="):
                with self.at(*location):
                    varies = (names_in(parse(data[1:])) - values.keys()) & set(VARIABLES)
                    return f"={filled_in(data[1:], values)}" if varies else evaluate(data[1:], values)
            return data

        data = {"title": self.lesson.title} | filled(self._scene_data(setup), ("scene",))
        with self.at("scene"):
            return validate(Scene, data)

    def time_step(self, setup: Setup) -> float:
        world = self._scene_data(setup).get("world")
        with self.at("scene", "world"), with_sliders(self.scope(setup).values):
            return validate(
                Settings, {"time_step": world.get("time_step") if isinstance(world, dict) else None}
            ).time_step

    def frame(self, formula: str, setup: Setup, *location: str | int) -> int:
        """The number of steps in a time."""
        time_step, scope = self.time_step(setup), self.scope(setup)
        longest = span(LONGEST * STEP_RATE, time_step)
        with self.at(*location):
            if not 0 <= (seconds := scope.number(formula)) <= longest:
                raise refuse(f"give a time from 0 to {longest:g} s, not {seconds:g}")
        return round(seconds * (1 / time_step))

    def end(self, setup: Setup) -> int:
        """The experiment's last frame."""
        return self.frame(setup.seconds, setup, *setup.seconds_at)


def is_lesson_data(data: Any) -> bool:
    """A lesson has its scene under a `scene` key, which a scene's own file never has."""
    return isinstance(data, dict) and "scene" in data


def is_lesson(source: str | PathLike[str]) -> bool:
    try:
        return is_lesson_data(open_scene(source).data)
    except SceneError:
        return False


def shipped() -> list[LessonFile]:
    """The built-in lessons, in their suggested order."""
    return sorted(map(LessonFile.open, built_in(SHELF)), key=lambda each: each.lesson.order)
