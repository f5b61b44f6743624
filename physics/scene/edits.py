"""Every change to a running world or to a description is one of these values. A timeline replays them.

Each edit's `make` is its whole meaning, for both. A new kind is one class here; guests may send it only if it is
also named in `SharedEdit`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal

from physics.scene.editable import Editable, Keys, Moment, Triple
from physics.scene.errors import refuse
from physics.scene.joints import JOINT_KIND_KEYS, Joint
from physics.scene.model import KINDS, Scene
from physics.scene.parts import validate
from physics.scene.solids import GEOMETRY_KEYS


class Edit(ABC):
    lasts: ClassVar[bool] = False  # it acts during the steps that follow, which therefore meter its work

    @abstractmethod
    def make(self, target: Editable) -> None:
        """Raises SceneError, and changes nothing, if it can't be made."""


def merged(kept: Keys, changes: Keys) -> Keys:
    """A body's or a joint's keys after a change. Another shape or kind drops the keys of the old one."""
    for kind, its_keys in (("shape", GEOMETRY_KEYS), ("kind", JOINT_KIND_KEYS)):
        if changes.get(kind, kept.get(kind)) != kept.get(kind):
            kept = {key: value for key, value in kept.items() if key not in its_keys}
    return kept | changes


@dataclass(frozen=True)
class SetWorld(Edit):
    changes: Keys  # of a scene's `world`

    def make(self, target: Editable) -> None:
        target.replace_settings(target.settings().changed(self.changes))


@dataclass(frozen=True)
class AddBody(Edit):
    keys: Keys  # as in that part of a scene
    group: Literal["bodies", "lights", "cameras", "liquids", "player"] = "bodies"

    def make(self, target: Editable) -> None:
        target.add_thing(validate(KINDS[self.group], self.keys))


@dataclass(frozen=True)
class SetBody(Edit):
    name: str  # of a body, a light, a camera, a liquid or the player
    changes: Keys  # None gives a key its default

    def make(self, target: Editable) -> None:
        old = target.thing(self.name)
        target.replace_thing(
            self.name, validate(type(old), merged(old.given_beside(self.changes), self.changes)), self.changes
        )


@dataclass(frozen=True)
class SetSpace(Edit):
    name: str  # of the body that has the interior
    changes: Keys

    def make(self, target: Editable) -> None:
        if not (interior := getattr(target.thing(self.name), "interior", None)):
            raise refuse(f"'{self.name}' has no interior; give it one first")
        SetBody(self.name, {"interior": interior.changed(self.changes)}).make(target)


@dataclass(frozen=True)
class RemoveBody(Edit):
    """What is inside it goes too. A description loses their joints; in a running world those become inactive."""

    name: str

    def make(self, target: Editable) -> None:
        target.remove_thing(self.name)


@dataclass(frozen=True)
class AddJoint(Edit):
    keys: Keys  # as in a scene's `joints`

    def make(self, target: Editable) -> None:
        target.add_joint(validate(Joint, self.keys))


@dataclass(frozen=True)
class SetJoint(Edit):
    name: str
    changes: Keys

    def make(self, target: Editable) -> None:
        keys = merged(target.joint_keys(self.name, self.changes), self.changes)
        target.replace_joint(self.name, validate(Joint, keys), self.changes)


@dataclass(frozen=True)
class RemoveJoint(Edit):
    name: str

    def make(self, target: Editable) -> None:
        target.remove_joint(self.name)


@dataclass(frozen=True)
class ApplyForce(Edit):
    """Acts throughout the next step."""

    lasts = True

    name: str
    force: Triple
    at: Triple | None = None  # a point in the world; the centre of mass by default
    torque: Triple = (0.0, 0.0, 0.0)

    def make(self, target: Editable) -> None:
        target.running().apply_force(self.name, self.force, self.at, self.torque)


@dataclass(frozen=True)
class ApplyImpulse(Edit):
    name: str
    impulse: Triple
    at: Triple | None = None

    def make(self, target: Editable) -> None:
        target.running().apply_impulse(self.name, self.impulse, self.at)


@dataclass(frozen=True)
class Pull(Edit):
    """Draw a point of a body toward a target, until the next Pull. With no name, let go."""

    lasts = True

    name: str | None = None
    anchor: Triple = (0.0, 0.0, 0.0)  # in the body's own frame
    target: Triple = (0.0, 0.0, 0.0)

    def make(self, target: Editable) -> None:
        target.running().pull(self.name, self.anchor, self.target)


@dataclass(frozen=True)
class Walk(Edit):
    """What the player is asked to do, until the next Walk."""

    lasts = True

    move: Triple = (0.0, 0.0, 0.0)  # in its own frame
    jump: bool = False
    fly: bool = False
    climb: bool = False

    def make(self, target: Editable) -> None:
        target.running().walk(self.move, bool(self.jump), bool(self.fly), bool(self.climb))


@dataclass(frozen=True)
class Become(Edit):
    """Go on from a scene's start, with the clock where it is."""

    scene: Scene

    def make(self, target: Editable) -> None:
        target.running().become(self.scene)


@dataclass(frozen=True)
class Revert(Edit):
    """Go on from a snapshot, with the clock where it is."""

    snapshot: Moment

    def make(self, target: Editable) -> None:
        target.running().revert(self.snapshot)


@dataclass(frozen=True)
class SetScene(Edit):
    changes: Keys  # of the top of a scene. A running world takes only the lists of its programme

    def make(self, target: Editable) -> None:
        target.change_scene(self.changes)


@dataclass(frozen=True)
class SplitRepeat(Edit):
    name: str  # of one of the copies

    def make(self, target: Editable) -> None:
        target.described().split(self.name)


SharedEdit = (
    SetWorld | AddBody | SetBody | SetSpace | RemoveBody | AddJoint | SetJoint | RemoveJoint | ApplyForce
    | ApplyImpulse | Pull
)  # fmt: skip
