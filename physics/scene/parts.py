"""What every part of a description shares: its base class, its kinds of value, and validation with plain messages."""

from collections.abc import Container
from typing import Annotated, Any, ClassVar, Self, TypeVar, get_args

from PIL import ImageColor
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from physics.scene.errors import Location, Problem, SceneError, refuse, suggestion
from physics.scene.units import Unit
from physics.scene.worked import formula_of

FORMAT_VERSION = 1
LARGEST = 1e15
ORIGIN = (0.0, 0.0, 0.0)
_MOST_PROBLEMS = 200

M = TypeVar("M", bound="Part")


def key(default: Any, meaning: str) -> Any:
    """The meaning is the inspector's tooltip and the schema's description. A default of `...` makes the key needed."""
    return Field(default, description=meaning)


def exactly(count: int, example: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if isinstance(value, str | dict) or not hasattr(value, "__len__") or len(value) != count:
            raise ValueError(f"give {count} numbers, like {example}; write decimals with a point, not a comma")
        return value

    return BeforeValidator(check)


def _colour(text: str) -> str:
    try:
        ImageColor.getrgb(text)
    except ValueError:
        raise ValueError(f"'{text}' is not a colour; give a name like orange, or \"#e69f00\" in quotes") from None
    return text


AnyCase = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
Number = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
Huge = Annotated[float, Field(ge=-1e40, le=1e40)]
Amount = Annotated[float, Field(ge=0, le=LARGEST)]
Positive = Annotated[float, Field(ge=1e-6, le=1e12)]
Vector = Annotated[tuple[Number, Number, Number], exactly(3, "[0, 1.5, 0]")]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Colour = Annotated[str, Field(max_length=60), AfterValidator(_colour)]

Ratio = Annotated[Amount, Unit("")]
Share = Annotated[float, Field(ge=0, le=1), Unit("")]
Length = Annotated[Positive, Unit("m")]
Distance = Annotated[Amount, Unit("m")]
Seconds = Annotated[Amount, Unit("s")]
Speed = Annotated[Amount, Unit("m/s")]
Acceleration = Annotated[Amount, Unit("m/s²")]
Density = Annotated[Amount, Unit("kg/m³")]
Mass = Annotated[float, Field(gt=0, le=1e36), Unit("kg")]
Place = Annotated[Vector, Unit("m")]
Angles = Annotated[Vector, Unit("deg")]
Velocity = Annotated[Vector, Unit("m/s")]
Gravity = Annotated[Vector, Unit("m/s²")]
Direction = Annotated[Vector, Unit("")]
Extents = Annotated[tuple[Positive, Positive, Positive], exactly(3, "[1, 0.5, 1]"), Unit("m")]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)
    STATED: ClassVar[frozenset[str]] = frozenset()  # keys for which being written at all makes a difference
    RIVALS: ClassVar[tuple[tuple[str, str], ...]] = ()  # two ways to say one thing

    @model_validator(mode="before")
    @classmethod
    def _blank_is_default(cls, data: Any) -> Any:
        if isinstance(data, dict) and any(value is None for value in data.values()):
            return {name: value for name, value in data.items() if value is not None or name not in cls.model_fields}
        return data

    @classmethod
    def problems_across(cls, data: Any) -> list[Problem]:
        """Disagreements between parts. These are looked for even in data whose own keys have mistakes."""
        return []

    def given(self) -> dict[str, Any]:
        """The keys that were written, without the defaults."""
        return {name: getattr(self, name) for name in self.model_fields_set}

    def given_beside(self, changes: Container[str]) -> dict[str, Any]:
        """The same, less those that these keys take the place of."""
        ousted = {one for pair in self.RIVALS for one, other in (pair, pair[::-1]) if other in changes}
        return {name: value for name, value in self.given().items() if name not in ousted}

    def insists_on(self, name: str) -> bool:
        """Whether a key says something though it has its default's value."""
        value = getattr(self, name)
        return name in self.model_fields_set and (name in self.STATED or _has_formula(value))

    def changed(self, changes: dict[str, Any]) -> Self:
        """A validated copy with other values. None gives a key its default."""
        return validate(type(self), self.given_beside(changes) | changes)


def _has_formula(value: Any) -> bool:
    if isinstance(value, Part):
        return any(map(_has_formula, value.given().values()))
    return any(map(_has_formula, value)) if isinstance(value, tuple) else formula_of(value) is not None


def as_written(value: Any) -> Any:
    """With formulas in place of their values, to be worked out afresh."""
    if not _has_formula(value):
        return value
    if isinstance(value, Part):
        return {name: as_written(each) for name, each in value.given().items()}
    return [as_written(each) for each in value] if isinstance(value, tuple) else formula_of(value)


class Versioned(Part):
    """The top of a file."""

    version: Annotated[int, Field(ge=1, le=FORMAT_VERSION)] = key(FORMAT_VERSION, "Of the file format")

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, data: Any) -> Any:
        version = str(data.get("version") or FORMAT_VERSION) if isinstance(data, dict) else ""
        if (whole := version.partition(".")[0]).isdecimal() and int(whole[:9]) != FORMAT_VERSION:
            raise refuse(f"this Impulse Lab reads format {FORMAT_VERSION}, not {version}; upgrade it", "version")
        return data


def parts_in(annotation: Any) -> list[type[Part]]:
    if isinstance(annotation, type) and issubclass(annotation, Part):
        return [annotation]
    return [part for argument in get_args(annotation) for part in parts_in(argument)]


def _owner(model: type[Part], location: Location) -> type[Part]:
    """The model that a key belongs in."""
    for name in location[:-1]:
        if isinstance(name, str) and name in model.model_fields:
            model = next(iter(parts_in(model.model_fields[name].annotation)), model)
    return model


def _problems(model: type[Part], error: Any) -> list[Problem]:
    location: Location = error["loc"]
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, SceneError):
        return [Problem(location + problem.location, problem.message) for problem in cause.problems]
    if error["type"] == "extra_forbidden":
        if str(location[-1])[:1].isdecimal():
            return [Problem(location, "a comma has split a number in two; write decimals with a point")]
        return [
            Problem(location, f"unknown key; {suggestion(str(location[-1]), _owner(model, location).model_fields)}")
        ]
    if error["type"] == "missing":
        return [Problem(location, "this key is needed; add it")]
    if cause is not None:
        return [Problem(location, str(cause))]
    wanted = {
        "model_type": "should be keys with values",
        "tuple_type": "should be a list",
        "string_too_short": "should be some text",
        "bool_parsing": "should be true or false",
    }.get(error["type"], error["msg"].replace("Input s", "s").replace(", unable to parse string as a number", ""))
    given = error["input"]
    shown = "a list" if isinstance(given, list) else "keys" if isinstance(given, dict) else repr(str(given)[:60])
    return [Problem(location, f"{wanted}, but is {shown}")]


def validate(model: type[M], data: Any) -> M:
    """Check plain data against a model, or raise a SceneError with every problem."""
    across = model.problems_across(data)
    try:
        result = model.model_validate(data)
    except ValidationError as failure:
        errors = failure.errors(include_url=False)
        problems = [problem for error in errors[:_MOST_PROBLEMS] for problem in _problems(model, error)]
        if len(errors) > _MOST_PROBLEMS:
            problems.append(Problem(errors[_MOST_PROBLEMS]["loc"], "more mistakes follow; mend those above first"))
        raise SceneError(dict.fromkeys(problems + across)) from None
    if across:
        raise SceneError(across)
    return result
