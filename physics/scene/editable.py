"""What edits are made of: the few things that a description and a running world can each be asked to do.

These only look up and store. What an edit means, and whether its keys are valid, is settled in `edits`.
"""

from typing import Any, Protocol

from physics.scene.joints import Joint
from physics.scene.model import Placed, Scene, Settings

Keys = dict[str, Any]
Triple = tuple[float, float, float]


class Moment(Protocol):
    """A snapshot of a running world. Only a world can read the rest of it."""

    @property
    def steps(self) -> int: ...

    @property
    def nbytes(self) -> int: ...


class Running(Protocol):
    """What only a running world can do."""

    def apply_force(self, name: str, force: Triple, at: Triple | None, torque: Triple) -> None: ...

    def apply_impulse(self, name: str, impulse: Triple, at: Triple | None) -> None: ...

    def pull(self, name: str | None, anchor: Triple, target: Triple) -> None: ...

    def walk(self, move: Triple, jump: bool, fly: bool, climb: bool) -> None: ...

    def become(self, scene: Scene) -> None: ...

    def revert(self, snapshot: Moment) -> None: ...


class Described(Protocol):
    """What only a description can do."""

    def split(self, name: str) -> None: ...


class Editable(Protocol):
    """A thing is a body, a light, a camera, a liquid or the player. `changes` says which keys were asked for."""

    def settings(self) -> Settings: ...

    def replace_settings(self, settings: Settings) -> None: ...

    def change_scene(self, changes: Keys) -> None: ...

    def thing(self, name: str) -> Placed: ...

    def add_thing(self, spec: Placed) -> None: ...

    def replace_thing(self, name: str, spec: Placed, changes: Keys) -> None: ...

    def remove_thing(self, name: str) -> None: ...

    def joint_keys(self, name: str, changes: Keys) -> Keys:
        """The keys that those changes are to be laid over."""

    def add_joint(self, spec: Joint) -> None: ...

    def replace_joint(self, name: str, spec: Joint, changes: Keys) -> None: ...

    def remove_joint(self, name: str) -> None: ...

    def running(self) -> Running:
        """A description refuses."""

    def described(self) -> Described:
        """A running world refuses."""
