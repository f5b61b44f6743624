"""The file that a teacher hands out. It holds whole lessons, and the sets of numbers that students are dealt."""

import json
import unicodedata
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from app.features.lessons.format import Lesson, NotEmpty, refuse_later_version
from app.features.lessons.model import LessonFile
from app.features.lessons.session import Session
from physics.scene.errors import Problem, SceneError, refuse
from physics.scene.files.reader import SceneFile, open_scene
from physics.scene.parts import Huge, Name, Part

VERSION = 1
MOST_LESSONS = 100


def is_homework(data: Any) -> bool:
    return isinstance(data, dict) and "homework" in data


def names_a_file(data: Any) -> bool:
    """The reader gives a mesh's `file` as a path."""
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return isinstance(data, Path) or any(map(names_a_file, inner))


def student_key(name: str) -> str:
    """Capitals and spacing don't make another student."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Numbers(Part):
    """For one question."""

    question: Annotated[int, Field(ge=1)]
    sliders: tuple[Name, ...]
    sets: Annotated[tuple[tuple[Huge, ...], ...], NotEmpty]


class Task(Part):
    lesson: Lesson
    numbers: tuple[Numbers, ...] = ()

    @model_validator(mode="after")
    def _fits_its_lesson(self) -> Self:
        known = {slider.name for slider in self.lesson.sliders}
        for i, each in enumerate(self.numbers):
            whole = all(len(values) == len(each.sliders) for values in each.sets)
            if not (whole and known.issuperset(each.sliders) and each.question <= len(self.lesson.sections)):
                raise refuse("these numbers don't fit their lesson", "numbers", i)
        return self


class Contents(Part):
    homework: str  # its title
    version: Annotated[int, Field(ge=1, le=VERSION)]
    salt: str
    tasks: Annotated[tuple[Task, ...], Field(max_length=MOST_LESSONS), NotEmpty]

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, data: Any) -> Any:
        refuse_later_version(data, VERSION)
        return data


@dataclass(frozen=True)
class Homework:
    file: SceneFile
    contents: Contents
    id: str  # of all that it says, however the file was saved

    @classmethod
    def of(cls, file: SceneFile) -> "Homework":
        """Raises SceneError."""
        if not is_homework(file.data):
            raise SceneError([Problem((), "this is not a homework file")], str(file.path))
        if names_a_file(file.data):
            raise SceneError([Problem((), "homework can't refer to other files")], str(file.path))
        return cls(file, file.read(Contents), sha256(json.dumps(file.data, sort_keys=True).encode()).hexdigest()[:20])

    @classmethod
    def open(cls, path: Path) -> "Homework":
        return cls.of(open_scene(path))

    @property
    def title(self) -> str:
        return self.contents.homework

    @property
    def lessons(self) -> list[Lesson]:
        return [task.lesson for task in self.contents.tasks]

    def session(self, number: int, student: str) -> Session:
        """Of the lesson with this number, from 0. A name always gets the same numbers and order of choices."""
        task, seed = self.contents.tasks[number], f"{self.id}\n{student_key(student)}\n{number}"
        source = LessonFile(self.file.path.stem, self.file, task.lesson, lambda key: ("tasks", number, "lesson", *key))
        varied = {}
        for each in task.numbers:
            lot = int(sha256(f"{seed}\n{each.question}".encode(errors="replace")).hexdigest(), 16)
            varied[each.question - 1] = dict(zip(each.sliders, each.sets[lot % len(each.sets)]))
        return Session(source, varied, seed)
