"""Every change to a running world is one of these values, applied between steps. A timeline replays them."""

from dataclasses import dataclass
from typing import Any, Literal, Protocol

from physics.scene.model import Scene

Triple = tuple[float, float, float]


class Moment(Protocol):
    """A snapshot of a running world. Only a world can read the rest of it."""

    @property
    def steps(self) -> int: ...

    @property
    def nbytes(self) -> int: ...


@dataclass(frozen=True)
class SetWorld:
    changes: dict[str, Any]  # keys of a scene's `world`


@dataclass(frozen=True)
class AddBody:
    keys: dict[str, Any]  # as in that part of a scene
    group: Literal["bodies", "lights", "cameras", "liquids", "player"] = "bodies"


@dataclass(frozen=True)
class SetBody:
    name: str  # of a body, a light, a camera, a liquid or the player
    changes: dict[str, Any]  # None gives a key its default


@dataclass(frozen=True)
class SetSpace:
    name: str  # of the body that has the interior
    changes: dict[str, Any]


@dataclass(frozen=True)
class RemoveBody:
    name: str


@dataclass(frozen=True)
class AddJoint:
    keys: dict[str, Any]  # as in a scene's `joints`


@dataclass(frozen=True)
class SetJoint:
    name: str
    changes: dict[str, Any]


@dataclass(frozen=True)
class RemoveJoint:
    name: str


@dataclass(frozen=True)
class ApplyForce:
    """Acts throughout the next step."""

    name: str
    force: Triple
    at: Triple | None = None  # a point in the world; the centre of mass by default
    torque: Triple = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class ApplyImpulse:
    name: str
    impulse: Triple
    at: Triple | None = None


@dataclass(frozen=True)
class Pull:
    """Draw a point of a body toward a target, until the next Pull. With no name, let go."""

    name: str | None = None
    anchor: Triple = (0.0, 0.0, 0.0)  # in the body's own frame
    target: Triple = (0.0, 0.0, 0.0)


@dataclass(frozen=True)
class Walk:
    """What the player is asked to do, until the next Walk."""

    move: Triple = (0.0, 0.0, 0.0)  # in its own frame
    jump: bool = False
    fly: bool = False
    climb: bool = False


@dataclass(frozen=True)
class Become:
    """Go on from a scene's start, with the clock where it is."""

    scene: Scene


@dataclass(frozen=True)
class Revert:
    """Go on from a snapshot, with the clock where it is."""

    snapshot: Moment


@dataclass(frozen=True)
class SetScene:
    """For a description only, like the next."""

    changes: dict[str, Any]  # keys of the top of a scene


@dataclass(frozen=True)
class SplitRepeat:
    name: str  # of one of the copies


SharedEdit = (
    SetWorld | AddBody | SetBody | SetSpace | RemoveBody | AddJoint | SetJoint | RemoveJoint | ApplyForce
    | ApplyImpulse | Pull
)  # fmt: skip
Edit = SharedEdit | Walk | Become | Revert | SetScene | SplitRepeat
