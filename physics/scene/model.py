"""What a scene may say. docs/scene-format.md describes every key, and a test keeps the two in step."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from PIL import ImageColor
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from physics.scene.errors import Location, Problem, SceneError, refuse, suggestion

FORMAT_VERSION = 1
WORLD = "world"
LAYER_COUNT = 32

M = TypeVar("M", bound=BaseModel)


class ShapeKind(StrEnum):
    BOX = "box"
    SPHERE = "sphere"
    CAPSULE = "capsule"
    CYLINDER = "cylinder"
    RAMP = "ramp"
    PYRAMID = "pyramid"
    HULL = "hull"
    MESH = "mesh"


class ColliderKind(StrEnum):
    AABB = "aabb"
    OBB = "obb"
    SPHERE = "sphere"
    CAPSULE = "capsule"
    CYLINDER = "cylinder"
    HULL = "hull"
    MESH = "mesh"


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _exactly(count: int, example: str) -> BeforeValidator:
    def check(value: Any) -> Any:
        if isinstance(value, str) or not hasattr(value, "__len__") or len(value) != count:
            raise ValueError(f"give {count} numbers, like {example}; write decimals with a point, not a comma")
        return value

    return BeforeValidator(check)


def _colour(text: str) -> str:
    try:
        ImageColor.getrgb(text)
    except ValueError:
        raise ValueError(f"'{text}' is not a colour; give a name like orange, or \"#e69f00\" in quotes") from None
    return text


def _bounce(value: float) -> float:
    if value != -1 and not 0 <= value <= 1:
        raise ValueError("give 0 to 1, or -1 for the world's bounce")
    return value


_AnyCase = BeforeValidator(_lower)
_LARGEST = 1e15
Number = Annotated[float, Field(ge=-_LARGEST, le=_LARGEST)]
Amount = Annotated[float, Field(ge=0, le=_LARGEST)]
Length = Annotated[float, Field(ge=1e-6, le=1e9)]
Vector = Annotated[tuple[Number, Number, Number], _exactly(3, "[0, 1.5, 0]")]
Extents = Annotated[tuple[Length, Length, Length], _exactly(3, "[1, 0.5, 1]")]
Corners = Annotated[tuple[int, int, int], _exactly(3, "[0, 1, 2]")]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Colour = Annotated[str, AfterValidator(_colour)]
Layers = tuple[Annotated[int, Field(ge=1, le=LAYER_COUNT)], ...]
ORIGIN = (0.0, 0.0, 0.0)


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    def given(self) -> dict[str, Any]:
        """The keys that were written, without the defaults."""
        return {key: getattr(self, key) for key in self.model_fields_set}

    def changed(self, changes: dict[str, Any]) -> Self:
        """A validated copy with other values."""
        return validate(type(self), self.given() | changes)


class Settings(Part):
    gravity: bool = True
    gravity_scale: Annotated[float, Field(ge=-1e4, le=1e4)] = 1.0
    collision: bool = True
    promote: bool = True
    on_contact: Annotated[Literal["solve", "stick", "ignore"], _AnyCase] = "solve"
    air: bool = False
    air_density: Amount = 1.225
    bounce: Annotated[float, Field(ge=0, le=1)] = 0.0
    sleep: bool = True
    bounds: Annotated[float, Field(gt=0, le=_LARGEST)] = 1e7
    substeps: Annotated[int, Field(ge=1, le=64)] = 4
    iterations: Annotated[int, Field(ge=0, le=1000)] = 0
    warm_start: bool = True
    correction: Annotated[Literal["split", "baumgarte", "none"], _AnyCase] = "split"
    sweep_axis: Annotated[Literal["auto", "x", "y", "z"], _AnyCase] = "auto"


class Drive(Part):
    force: Vector = ORIGIN
    resistance: Amount = 0.0


class Waypoint(Part):
    at: Annotated[float, Field(gt=0, le=_LARGEST)]
    position: Vector | None = None
    rotation: Vector | None = None


class Route(Part):
    waypoints: Annotated[tuple[Waypoint, ...], Field(min_length=1)]
    loop: bool = False
    ease: bool = False

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        for i, (earlier, later) in enumerate(zip(self.waypoints, self.waypoints[1:]), 1):
            if later.at <= earlier.at:
                raise refuse(f"give a time after the previous waypoint's {earlier.at:g} s", "waypoints", i, "at")
        return self


class Placed(Part):
    """Anything with a name and a place, which a joint can therefore hang from."""

    name: Name
    position: Vector = ORIGIN
    rotation: Vector = ORIGIN
    path: Route | None = None
    label: str = ""


_SHAPE_KEYS = {
    ShapeKind.BOX: {"size"},
    ShapeKind.RAMP: {"size"},
    ShapeKind.PYRAMID: {"size"},
    ShapeKind.SPHERE: {"radius"},
    ShapeKind.CAPSULE: {"radius", "height"},
    ShapeKind.CYLINDER: {"radius", "height"},
    ShapeKind.HULL: {"vertices", "file", "scale"},
    ShapeKind.MESH: {"vertices", "triangles", "file", "scale"},
}
GEOMETRY_KEYS = frozenset().union(*_SHAPE_KEYS.values())


class Body(Placed):
    shape: Annotated[ShapeKind, _AnyCase]
    size: Extents = (1.0, 1.0, 1.0)
    radius: Length = 0.5
    height: Length = 2.0
    vertices: tuple[Vector, ...] | None = None
    triangles: tuple[Corners, ...] | None = None
    file: Path | None = None
    scale: Length = 1.0
    collider: Annotated[ColliderKind | None, _AnyCase] = None
    velocity: Vector = ORIGIN
    spin: Vector = ORIGIN
    static: bool = False
    gravity: bool = True
    collide: bool = True
    layers: Layers = (1,)
    mask: Layers | None = None
    mass: Annotated[float, Field(gt=0, le=1e25)] = 1.0
    bounce: Annotated[float, AfterValidator(_bounce)] = -1.0
    friction: Amount = 0.5
    static_friction: Amount | None = None
    rolling_friction: Amount = 0.05
    drag_coefficient: Amount | None = None
    drive: Drive | None = None
    color: Colour | None = None

    @property
    def fixed(self) -> bool:
        return self.static or self.path is not None

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        allowed = _SHAPE_KEYS[self.shape]
        for key in sorted(self.model_fields_set & GEOMETRY_KEYS - allowed):
            raise refuse(f"a {self.shape} has no {key}; it takes {', '.join(sorted(allowed))}", key)
        if self.shape == ShapeKind.CAPSULE and self.height < 2 * self.radius:
            raise refuse(f"a capsule's height includes its round ends, so give {2 * self.radius:g} or more", "height")
        if "file" in allowed and (self.file is None) == (self.vertices is None):
            raise refuse(f"give a {self.shape} either vertices or a file", "shape")
        if self.shape == ShapeKind.MESH and (self.vertices is None) != (self.triangles is None):
            raise refuse("a mesh's vertices and triangles go together; give both, or a file", "shape")
        for i, corners in enumerate(self.triangles or ()):
            if not all(0 <= corner < len(self.vertices or ()) for corner in corners):
                raise refuse(f"vertices are numbered from 0 to {len(self.vertices or ()) - 1}", "triangles", i)
        return self


class Light(Placed):
    color: Colour = "white"
    intensity: Amount = 1.0


class Camera(Placed):
    look_at: Vector = ORIGIN


class Motor(Part):
    speed: Number = 0.0
    max_torque: Amount


class Spring(Part):
    frequency: Annotated[float, Field(gt=0, le=1e6)]
    damping: Amount = 0.0


_JOINT_KEYS = {"ball": set(), "hinge": {"axis", "limits", "motor"}, "distance": {"length", "spring"}, "plane": {"axis"}}
JOINT_KIND_KEYS = frozenset().union(*_JOINT_KEYS.values())


class Joint(Part):
    kind: Annotated[Literal["ball", "hinge", "distance", "plane"], _AnyCase]
    a: Name
    b: Name
    name: Name | None = None
    anchor_a: Vector | None = None
    anchor_b: Vector | None = None
    collide: bool = False
    enabled: bool = True
    axis: Vector | None = None
    limits: Annotated[tuple[Number, Number], _exactly(2, "[-90, 90]")] | None = None
    motor: Motor | None = None
    length: Amount | None = None
    spring: Spring | None = None

    @property
    def direction(self) -> tuple[float, float, float]:
        """The axis. By default a hinge is upright, like a door's, and a plane faces the side view."""
        return self.axis or ((0.0, 0.0, 1.0) if self.kind == "plane" else (0.0, 1.0, 0.0))

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        for key in sorted(self.model_fields_set & JOINT_KIND_KEYS - _JOINT_KEYS[self.kind]):
            raise refuse(f"a {self.kind} joint has no {key}; remove it, or change the kind", key)
        if self.a == self.b:
            raise refuse(f"both sides are '{self.a}'; name two different things", "b")
        if self.kind == "plane" and self.a != WORLD:
            raise refuse("a plane belongs to the world; write `a: world`", "a")
        if max(map(abs, self.direction)) < 1e-9:
            raise refuse("give a direction, like [0, 0, 1]", "axis")
        if self.limits and not 0 <= self.limits[1] - self.limits[0] <= 360:
            raise refuse("give the lower limit first, and the upper at most 360 degrees above it", "limits")
        return self


class Versioned(Part):
    """The top of a file."""

    version: int = FORMAT_VERSION

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, data: Any) -> Any:
        version = str(data.get("version", FORMAT_VERSION)) if isinstance(data, dict) else ""
        if version.isdecimal() and int(version[:9]) != FORMAT_VERSION:
            raise refuse(f"this Impulse Lab reads format {FORMAT_VERSION}, not {version}; upgrade it", "version")
        return data


class Scene(Versioned):
    title: str = ""
    about: str = ""
    world: Settings = Settings()
    compare: Settings | None = None
    show: tuple[Annotated[Literal["contacts", "boxes", "colliders", "sleep"], _AnyCase], ...] = ()
    bodies: tuple[Body, ...] = ()
    joints: tuple[Joint, ...] = ()
    lights: tuple[Light, ...] = ()
    cameras: tuple[Camera, ...] = ()

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        problems, names, joint_names = [], {WORLD}, set()
        for group in ("bodies", "lights", "cameras"):
            for i, thing in enumerate(getattr(self, group)):
                if thing.name in names:
                    problems.append(Problem((group, i, "name"), f"'{thing.name}' is taken; choose another name"))
                names.add(thing.name)
        for i, joint in enumerate(self.joints):
            for side, name in (("a", joint.a), ("b", joint.b)):
                if name not in names:
                    advice = suggestion(name, sorted(names))
                    problems.append(Problem(("joints", i, side), f"nothing is named '{name}'; {advice}"))
            if joint.name is not None and joint.name in joint_names:
                problems.append(Problem(("joints", i, "name"), f"'{joint.name}' is taken; choose another name"))
            joint_names.add(joint.name)
        if problems:
            raise SceneError(problems)
        return self


def _parts_in(annotation: Any) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [part for argument in get_args(annotation) for part in _parts_in(argument)]


def _owner(model: type[BaseModel], location: Location) -> type[BaseModel]:
    """The model that a key belongs in."""
    for key in location[:-1]:
        if isinstance(key, str) and key in model.model_fields:
            model = next(iter(_parts_in(model.model_fields[key].annotation)), model)
    return model


def _problems(model: type[BaseModel], error: Any) -> list[Problem]:
    location: Location = error["loc"]
    cause = error.get("ctx", {}).get("error")
    if isinstance(cause, SceneError):
        return [Problem(location + problem.location, problem.message) for problem in cause.problems]
    if error["type"] == "extra_forbidden":
        owner = _owner(model, location)
        return [Problem(location, f"unknown key; {suggestion(str(location[-1]), owner.model_fields)}")]
    if error["type"] == "missing":
        return [Problem(location, "this key is needed; add it")]
    if cause is not None:
        return [Problem(location, str(cause))]
    wanted = {"model_type": "should be keys with values", "tuple_type": "should be a list"}.get(error["type"])
    wanted = wanted or error["msg"].replace("Input s", "s").replace(", unable to parse string as a number", "")
    return [Problem(location, f"{wanted}, but is {str(error['input'])[:60]!r}")]


def validate(model: type[M], data: Any) -> M:
    """Check plain data against a model, or raise a SceneError with every problem."""
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        raise SceneError(problem for error in failure.errors() for problem in _problems(model, error)) from None
