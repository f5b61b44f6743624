"""Every change to a running world is one of these values, applied between steps. A timeline replays them."""

from dataclasses import dataclass
from typing import Any

Triple = tuple[float, float, float]


@dataclass(frozen=True)
class SetWorld:
    changes: dict[str, Any]  # keys of a scene's `world`


@dataclass(frozen=True)
class AddBody:
    keys: dict[str, Any]  # as in a scene's `bodies`


@dataclass(frozen=True)
class SetBody:
    name: str  # of a body, a light or a camera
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


Edit = SetWorld | AddBody | SetBody | RemoveBody | AddJoint | SetJoint | RemoveJoint | ApplyForce | ApplyImpulse | Pull
