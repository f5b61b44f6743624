"""What passes between a motor and its host. Vectors are in the host's frame, and a level is a height along `up`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, Self

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError, with_config

from physics.core.tuning import GRAVITY
from physics.core.vectors import NO_TURN, ZERO, Quat, Vec3, Y
from physics.scene.errors import Problem, SceneError


class MotorError(RuntimeError):
    """The host has broken the order of try, then finalize or abort."""


class Medium(StrEnum):
    SOLID = "solid"
    GAS = "gas"
    LIQUID = "liquid"


class Gait(StrEnum):
    WALKING = "walking"
    SLIDING = "sliding"
    AIRBORNE = "airborne"
    FLYING = "flying"
    SWIMMING = "swimming"
    CLIMBING = "climbing"
    MANTLING = "mantling"


EVENT_KINDS = (
    "jump start", "jump stop", "breach start", "breach stop", "fall start", "fall stop", "land", "greatest fall",
    "drowning start", "drowning stop", "climb start", "climb stop", "mantle start", "mantle stop", "slip",
)  # fmt: skip


class Happening(NamedTuple):
    kind: str  # one of EVENT_KINDS
    value: float = 0.0  # m/s for a start of a jump or breach, and for a landing; metres for a fall


class Platform(NamedTuple):
    identity: str
    position: Vec3
    orientation: Quat = NO_TURN


class Affordance(NamedTuple):
    """A wall at hand."""

    normal: Vec3
    climbable: bool = False
    ledge: Vec3 | None = None  # where the feet could stand on top of it


class Mantle(NamedTuple):
    start: Vec3
    target: Vec3
    progress: float = 0.0  # from 0 to 1


class Condition(NamedTuple):
    """All that a motor knows of the world."""

    position: Vec3  # of the feet
    medium: Medium = Medium.GAS
    ground_level: float | None = None  # where the feet would rest, if there is ground close below
    ground_normal: Vec3 = Y
    ground_friction: float = 0.5
    ceiling: float | None = None
    water_surface: float | None = None
    water_density: float = 1000.0
    platform: Platform | None = None  # the ground, if it can move
    climb: Affordance | None = None
    walls: tuple[Vec3, ...] = ()  # normals of what stopped the last move
    gravity: Vec3 = Y * -GRAVITY
    up: Vec3 = Y
    upright: Vec3 | None = None  # the character's own up, which the motor eases toward `up`
    height: float = 1.8


class Request(NamedTuple):
    move: Vec3 = ZERO  # a direction, no longer than 1
    jump: bool = False
    fly: bool = False
    climb: bool = False  # reach for a ledge


class Traversal(NamedTuple):
    """Deltas for the host to apply."""

    velocity: Vec3
    position: Vec3
    rotation: Quat
    carry: Vec3  # the part of `position` that is the platform's
    events: tuple[Happening, ...]


@with_config(ConfigDict(extra="forbid", allow_inf_nan=False))
@dataclass
class Memory:
    """All that a motor carries from one frame to the next. It holds nothing of the host's."""

    gait: Gait = Gait.AIRBORNE
    velocity: Vec3 = ZERO  # against the platform, while it rides one
    spin: Vec3 = ZERO  # given from outside; it dies away
    platform: Platform | None = None
    boarding: bool = False  # it has landed on the platform, and not yet taken up its motion
    carried: Vec3 = ZERO  # the platform's velocity under it
    inherited: Vec3 = ZERO  # from the platform that it left
    jumping: bool = False
    breaching: bool = False
    fallen: float | None = None  # metres, while it falls
    greatest_fall: float = 0.0
    under: float = 0.0  # seconds with its head in a liquid
    drowning: bool = False
    wall: Vec3 = ZERO  # the normal of what it climbs
    let_go: Annotated[float, Field(ge=0)] = 0.0  # seconds before it can take hold again
    mantle: Mantle | None = None

    def as_dict(self) -> dict[str, Any]:
        """Plain data, exact, with defaults left out."""
        return TypeAdapter(Memory).dump_python(self, mode="json", exclude_defaults=True)

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        try:
            return TypeAdapter(cls).validate_python(data)
        except ValidationError as failure:
            problems = (Problem(("state", *e["loc"][:1]), f"{e['msg']}; remove `state`") for e in failure.errors())
            raise SceneError(problems) from None
