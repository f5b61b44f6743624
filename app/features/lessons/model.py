"""What a lesson file may say. docs/writing-lessons.md describes every key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from physics.core.events import STAGE_OF
from physics.core.programs import VARIABLES
from physics.core.tuning import STEP_RATE
from physics.runtime.calendar import span
from physics.scene.bench import Drawing
from physics.scene.errors import Location, Problem, SceneError, refuse, suggestion
from physics.scene.files.reader import SceneFile, built_in, open_scene
from physics.scene.formulas import evaluate, filled_in, names_in, parse
from physics.scene.model import Scene, Settings
from physics.scene.parts import Name, Part, Versioned, validate
from physics.scene.sliders import Slider
from physics.scene.worked import with_sliders

SHELF = "lessons"
LONGEST = 60.0  # s of watching
Control = Literal["world", "what-if", "show", "bodies"]
EVENT_KINDS = {kind.__name__: kind for kind in STAGE_OF}


class Question(Part):
    text: str
    choices: Annotated[tuple[str, ...], Field(min_length=2)]
    answer: Annotated[int, Field(ge=1)]
    why: str

    @model_validator(mode="after")
    def _has_its_answer(self) -> Self:
        if self.answer > len(self.choices):
            raise refuse(f"give the number of a choice, from 1 to {len(self.choices)}", "answer")
        return self


class Step(Part):
    text: str
    until: str | None = None
    event: str | None = None
    select: Name | None = None
    view: Name | None = None
    show: tuple[Drawing, ...] | None = None
    panel: Literal["plot", "forces", "energy"] | None = None

    @model_validator(mode="after")
    def _knows_its_event(self) -> Self:
        if self.event is not None and self.event not in EVENT_KINDS:
            raise refuse(f"there is no such event; {suggestion(self.event, EVENT_KINDS)}", "event")
        return self


class Result(Part):
    label: str
    unit: str = ""
    formula: str
    measured: str


class Plot(Part):
    y: str
    x: str = "time"
    of: tuple[Name, ...] = ()
    formula: str | None = None


class Lesson(Versioned):
    title: str
    topic: str = "Mechanics"
    order: int = 0
    about: str = ""
    scene: dict[str, Any]
    sliders: tuple[Slider, ...] = ()
    seconds: str
    question: Question
    steps: Annotated[tuple[Step, ...], Field(min_length=1)]
    result: Result
    plot: Plot | None = None
    hide: tuple[Control, ...] = ()
    lock: tuple[Control, ...] = ()


@dataclass(frozen=True)
class LessonFile:
    """A lesson, with its text at hand, so that an error in a formula can give its line."""

    name: str
    file: SceneFile
    lesson: Lesson

    @classmethod
    def open(cls, name: str | PathLike[str]) -> "LessonFile":
        file = open_scene(name, SHELF)
        return cls(file.path.stem, file, file.read(Lesson))

    @property
    def defaults(self) -> dict[str, float]:
        return {slider.name: slider.value for slider in self.lesson.sliders}

    @contextmanager
    def at(self, *location: str | int) -> Iterator[None]:
        with self.file.located():
            try:
                yield
            except SceneError as error:
                raise SceneError(
                    Problem(location + problem.location, problem.message) for problem in error.problems
                ) from None

    def scene(self, values: Mapping[str, float]) -> Scene:
        """Any value of the scene that starts with `=` is a formula of the sliders."""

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

        data = {"title": self.lesson.title} | filled(self.lesson.scene, ("scene",))
        with self.at("scene"):
            return validate(Scene, data)

    def time_step(self, values: Mapping[str, float]) -> float:
        world = self.lesson.scene.get("world")
        with self.at("scene", "world"), with_sliders(values):
            return validate(
                Settings, {"time_step": world.get("time_step") if isinstance(world, dict) else None}
            ).time_step

    def frame(self, formula: str, values: Mapping[str, float], *location: str | int) -> int:
        """The number of steps in a time."""
        time_step = self.time_step(values)
        with self.at(*location):
            if not 0 <= (seconds := evaluate(formula, values)) <= (longest := span(LONGEST * STEP_RATE, time_step)):
                raise refuse(f"give a time from 0 to {longest:g} s, not {seconds:g}")
        return round(seconds * (1 / time_step))


def is_lesson(source: str | PathLike[str]) -> bool:
    """A lesson's file has its scene under a `scene` key, which a scene's own file never has."""
    try:
        data = open_scene(source).data
    except SceneError:
        return False
    return isinstance(data, dict) and "scene" in data


def shipped() -> list[LessonFile]:
    """The built-in lessons, in their suggested order."""
    return sorted(map(LessonFile.open, built_in(SHELF)), key=lambda each: each.lesson.order)
