"""The file that a student hands in. It has a name and the answers, and no marks and none of the questions' numbers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import ConfigDict, Field, StringConstraints, model_validator

from app.features.lessons.asking import Answer
from app.features.lessons.format import refuse_later_version
from app.features.lessons.homework.handout import Homework
from app.features.lessons.storing import as_yaml
from physics.scene.errors import Problem, SceneError, refuse
from physics.scene.files.reader import SceneFile
from physics.scene.parts import Name, Part

VERSION = 1
LONGEST_NAME = 100
Answers = dict[tuple[int, int], Answer]  # by lesson and section, from 0


def is_answers(data: Any) -> bool:
    return isinstance(data, dict) and "answers" in data


class Given(Part):
    model_config = ConfigDict(extra="ignore")

    lesson: Annotated[int, Field(ge=1)]
    question: Annotated[int, Field(ge=1)]
    answer: float | None = None  # a number, or a choice's place as this student saw it
    set: dict[Name, float] | None = None  # a challenge's controls


class Sheet(Part):
    model_config = ConfigDict(extra="ignore")

    version: Annotated[int, Field(ge=1, le=VERSION)]
    student: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)]
    title: str = ""
    id: str  # of the homework
    answers: tuple[Given, ...]

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, data: Any) -> Any:
        refuse_later_version(data, VERSION)
        return data


def written(homework: Homework, student: str, answers: Answers) -> bytes:
    """The id comes last, so that a file that was cut short is seen to be."""
    rows = [
        {"lesson": lesson + 1, "question": section + 1}
        | ({"set": dict(answer)} if isinstance(answer, Mapping) else {"answer": answer})
        for (lesson, section), answer in sorted(answers.items())
    ]
    return as_yaml(
        {"version": VERSION, "student": student, "title": homework.title, "answers": rows, "id": homework.id}
    )


class Misplaced(SceneError):
    """A file that may well be sound, but holds no answers to this homework."""

    def __init__(self, path: Path, reason: str) -> None:
        super().__init__([Problem((), reason)], str(path))


def read(homework: Homework, file: SceneFile) -> tuple[str, Answers]:
    """The student's name and answers. Raises SceneError."""
    if not is_answers(file.data):
        raise Misplaced(file.path, "this is not a file of answers")
    sheet, answers = file.read(Sheet), Answers()
    if sheet.id != homework.id:
        raise Misplaced(file.path, f"it answers another homework, or another copy of it: {sheet.title[:60]!r}")
    sizes = dict(enumerate((len(lesson.sections) for lesson in homework.lessons), 1))
    with file.located():
        for i, each in enumerate(sheet.answers):
            key, answer = (each.lesson - 1, each.question - 1), each.set or each.answer
            if each.question > sizes.get(each.lesson, 0):
                raise refuse("the homework has no such question", "answers", i)
            if key in answers or answer is None:
                raise refuse("a question needs exactly one answer", "answers", i)
            answers[key] = answer
    return sheet.student, answers
