"""Version 1 of the lesson format, which had one question and one result. It is read as a lesson of one section."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from app.features.lessons import format as latest
from physics.scene.bench import Drawing
from physics.scene.errors import Location, refuse
from physics.scene.parts import Name, Part, Versioned
from physics.scene.sliders import Slider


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
    panel: latest.Panel | None = None

    @model_validator(mode="after")
    def _knows_its_event(self) -> Self:
        latest.refuse_unknown_event(self.event)
        return self


def _literal(text: str) -> str:
    """In version 1, braces quoted nothing."""
    return text.replace("{", "{{").replace("}", "}}")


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
    result: latest.Result
    plot: latest.Plot | None = None
    hide: tuple[latest.Control, ...] = ()
    lock: tuple[latest.Control, ...] = ()

    def upgraded(self) -> latest.Lesson:
        """Not validated again, since the later format refuses some things that this one allowed."""
        old = self.question
        choices = tuple(
            latest.Choice.model_construct(text=_literal(text), right=number == old.answer)
            for number, text in enumerate(old.choices, 1)
        )
        section = latest.Section.model_construct(
            question=latest.Question.model_construct(
                text=_literal(old.text), why=_literal(old.why), choices=choices, shuffle=False
            ),
            steps=tuple(latest.Step(**step.given() | {"text": _literal(step.text)}) for step in self.steps),
            results=(self.result.changed({"label": _literal(self.result.label)}),),
        )
        kept = {key: value for key, value in self.given().items() if key in latest.Lesson.model_fields}
        changed: dict[str, Any] = {"version": latest.VERSION, "about": _literal(self.about), "sections": (section,)}
        return latest.Lesson.model_construct(**kept | changed)


def is_written_in(data: Any) -> bool:
    return isinstance(data, dict) and "sections" not in data and str(data.get("version") or 1) in ("1", "1.0")


def location_in(location: Location) -> Location:
    """Where a key of the upgraded lesson stands in the file."""
    match location:
        case ("sections", 0, "results", 0, *rest):
            return ("result", *rest)
        case ("sections", 0, *rest):
            return tuple(rest)
    return location
