"""What a lesson file may say. docs/writing-lessons.md describes every key."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, ValidationInfo, field_validator, model_validator

from physics.core.events import STAGE_OF
from physics.scene.bench import Drawing
from physics.scene.errors import Location, refuse, suggestion
from physics.scene.formulas import plain_name
from physics.scene.parts import Name, Part
from physics.scene.sliders import Slider

VERSION = 2
MOST_CHOICES = 9  # one for each digit key
EVENT_KINDS = {kind.__name__: kind for kind in STAGE_OF}
Control = Literal["world", "what-if", "show", "bodies"]
Panel = Literal["plot", "forces", "energy"]
Kind = Literal["choice", "number", "challenge"]
Words = Annotated[str, Field(min_length=1)]
PerCent = Annotated[float, Field(ge=0, le=100)]

KEYS_OF: dict[Kind, tuple[str, ...]] = {
    "choice": ("choices", "shuffle"),
    "number": ("answer", "unit", "tolerance", "within", "mistakes"),
    "challenge": ("goal", "controls", "solution", "report", "hint"),
}


def _not_empty(items: tuple[Any, ...]) -> tuple[Any, ...]:
    if not items:
        raise ValueError("give at least one")
    return items


NotEmpty = AfterValidator(_not_empty)  # min_length would also complain of a list whose only item has a mistake


def refuse_later_version(data: Any, known: int) -> None:
    version = str(data.get("version") or known) if isinstance(data, dict) else ""
    if (whole := version.partition(".")[0]).isdecimal() and int(whole[:9]) > known:
        raise refuse(f"this Impulse Lab reads formats up to {known}, not {version}; upgrade it", "version")


class Constant(Part):
    name: Name
    label: str = ""
    value: str
    unit: str = ""

    @model_validator(mode="after")
    def _is_a_symbol(self) -> Self:
        if not plain_name(self.name).isidentifier():
            raise refuse("give a name that a formula can use: a letter, and then letters, digits or _", "name")
        return self


class Choice(Part):
    text: Words
    right: bool = False
    reply: str = ""


class Mistake(Part):
    answer: str
    reply: Words


class Question(Part):
    """Its keys tell its kind."""

    text: Words
    why: str = ""
    vary: tuple[Name, ...] | None = None

    choices: Annotated[tuple[Choice, ...], Field(max_length=MOST_CHOICES)] = ()
    shuffle: bool = True

    answer: str | None = None
    unit: str = ""
    tolerance: PerCent = 2.0
    within: Annotated[float, Field(ge=0)] = 0.0
    mistakes: tuple[Mistake, ...] = ()

    goal: str | None = None
    controls: tuple[Name, ...] = ()
    solution: dict[Name, str] = Field(default_factory=dict)
    report: str = ""
    hint: str = ""

    @property
    def kind(self) -> Kind:
        return "choice" if self.choices else "challenge" if self.goal is not None else "number"

    @field_validator("solution")
    @classmethod
    def _spelt_as_its_controls(cls, solution: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        """A file's keys are read in lower case."""
        controls = info.data.get("controls", ())
        spellings = {name.lower(): name for name in controls} | {name: name for name in controls}
        return {spellings.get(name, name): formula for name, formula in solution.items()}

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if not self.choices and self.answer is None and self.goal is None:
            raise refuse("give it choices, or a number's answer, or a challenge's goal")
        for kind, keys in KEYS_OF.items():
            if kind != self.kind and (stray := sorted(self.model_fields_set.intersection(keys))):
                raise refuse(f"this key is for a {kind} question, and this is a {self.kind} question", stray[0])
        if self.kind == "choice" and len(self.choices) < 2:
            raise refuse("give at least two choices", "choices")
        if self.kind == "choice" and sum(choice.right for choice in self.choices) != 1:
            raise refuse("mark exactly one choice with right: true", "choices")
        if self.kind == "challenge" and not self.controls:
            raise refuse("name the sliders that the student may move", "controls")
        if self.kind == "challenge" and not (self.solution and self.solution.keys() <= set(self.controls)):
            raise refuse(f"give values that win, for the controls: {', '.join(self.controls)}", "solution")
        return self


class Plot(Part):
    y: str
    x: str = "time"
    of: tuple[Name, ...] = ()
    formula: str | None = None


class Settings(Part):
    """What a section or a step may change. Each holds until a later one changes it."""

    set: dict[Name, str] = Field(default_factory=dict)
    world: dict[Name, Any] = Field(default_factory=dict)
    keep: bool = True
    seconds: str | None = None
    select: Name | None = None
    view: Name | None = None
    show: tuple[Drawing, ...] | None = None
    panel: Panel | None = None
    plot: Plot | None = None


def refuse_unknown_event(event: str | None) -> None:
    if event is not None and event not in EVENT_KINDS:
        raise refuse(f"there is no such event; {suggestion(event, EVENT_KINDS)}", "event")


class Step(Settings):
    text: str
    until: str | None = None
    event: str | None = None

    @model_validator(mode="after")
    def _knows_its_event(self) -> Self:
        refuse_unknown_event(self.event)
        return self


class Result(Part):
    label: str
    unit: str = ""
    formula: str
    measured: str
    tolerance: PerCent = 1.0


class Section(Settings):
    """A question, the steps that test it, and the results that settle it."""

    question: Question
    steps: tuple[Step, ...] = ()
    results: tuple[Result, ...] = ()


class Lesson(Part):
    version: Annotated[int, Field(ge=VERSION, le=VERSION)] = VERSION
    title: str
    topic: str = "Mechanics"
    order: int = 0
    about: str = ""
    misconception: str = ""
    sliders: tuple[Slider, ...] = ()
    constants: tuple[Constant, ...] = ()
    scene: dict[str, Any]
    seconds: str
    plot: Plot | None = None
    sections: Annotated[tuple[Section, ...], Field(max_length=50), NotEmpty]
    hide: tuple[Control, ...] = ()
    lock: tuple[Control, ...] = ()

    @property
    def results(self) -> list[Result]:
        return [result for section in self.sections for result in section.results]

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, data: Any) -> Any:
        refuse_later_version(data, VERSION)
        return data

    @model_validator(mode="after")
    def _has_one_meaning_for_each_name(self) -> Self:
        taken = {"t": "the time", "before": "a function"}
        for key in ("sliders", "constants"):
            for i, symbol in enumerate(getattr(self, key)):
                if (name := plain_name(symbol.name)) in taken:
                    raise refuse(f"'{symbol.name}' is already {taken[name]}; choose another name", key, i, "name")
                taken[name] = f"a {key[:-1]}"
        return self

    @model_validator(mode="after")
    def _names_only_its_sliders(self) -> Self:
        known = [slider.name for slider in self.sliders]
        for i, section in enumerate(self.sections):
            named: dict[Location, tuple[str, ...]] = {
                ("set",): tuple(section.set),
                ("question", "vary"): section.question.vary or (),
                ("question", "controls"): section.question.controls,
                **{("steps", j, "set"): tuple(step.set) for j, step in enumerate(section.steps)},
            }
            for location, names in named.items():
                for name in names:
                    if name not in known:
                        raise refuse(f"'{name}' is not a slider; {suggestion(name, known)}", "sections", i, *location)
        return self
