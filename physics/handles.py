"""A running world's bodies and joints, by name. Reading gives present values; assigning makes an edit."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from physics import edits
from physics.layout import Mode
from physics.scene import model
from physics.shapes.surfaces import Floats
from physics.tuning import STEP_RATE
from physics.vectors import to_degrees

if TYPE_CHECKING:
    from physics.world import World


def _triple(vector: Any) -> Any:
    return None if vector is None else tuple(np.ravel(vector).tolist())


class Body:
    """A body, light or camera. Vectors are copies, in the world frame and SI units."""

    def __init__(self, world: World, name: str) -> None:
        self._world, self._state, self.name = world, world._state, name
        self._state.roster.number_of(name)

    def __repr__(self) -> str:
        return f"<Body {self.name!r}>"

    @property
    def _number(self) -> int:
        return self._state.roster.number_of(self.name)

    @property
    def _row(self) -> Any:
        return self._state.roster.row(self._number)

    @property
    def description(self) -> model.Placed:
        """Its keys as in a scene file. Position, rotation, velocity and spin there are the last ones set."""
        return self._state.roster.members[self._number].spec

    @property
    def position(self) -> Floats:
        """Of the shape's origin."""
        return np.array(self._state.roster.pose(self._number)[0])

    @position.setter
    def position(self, value: ArrayLike) -> None:
        self.set(position=_triple(value))

    @property
    def rotation(self) -> Floats:
        """Degrees about world x, then y, then z."""
        return np.array(to_degrees(self._state.roster.pose(self._number)[1]))

    @rotation.setter
    def rotation(self, value: ArrayLike) -> None:
        self.set(rotation=_triple(value))

    @property
    def velocity(self) -> Floats:
        """Of the centre of mass."""
        return self._state.storage["motions"][self._number, 0].copy()

    @velocity.setter
    def velocity(self, value: ArrayLike) -> None:
        self.set(velocity=_triple(value))

    @property
    def spin(self) -> Floats:
        """In rad/s."""
        return self._state.storage["motions"][self._number, 1].copy()

    @spin.setter
    def spin(self, value: ArrayLike) -> None:
        self.set(spin=_triple(value))

    @property
    def orientation(self) -> Floats:
        """A unit quaternion: w, x, y, z."""
        return self._row["orientation"].copy()

    @property
    def centre_of_mass(self) -> Floats:
        return self._row["position"].copy()

    @property
    def mass(self) -> float:
        """Infinite for what forces don't move."""
        return math.inf if self._row["fixed"] else float(self._row["mass"])

    @property
    def inertia(self) -> Floats:
        """The tensor about the centre of mass, as the body is turned now."""
        row = self._row
        if row["fixed"]:
            return np.diag([math.inf] * 3)
        axes = row["principal"] @ row["axes"]
        return axes.T @ (axes / row["inverse_inertia"][:, None])

    @property
    def asleep(self) -> bool:
        return bool(self._row["mode"] == Mode.ASLEEP)

    @property
    def impulses(self) -> dict[str, Floats]:
        """What its last waking step gave it, in N·s: weight, normal, friction, joint, drag, drive and applied."""
        ledger = self._row["ledger"]
        return {source: ledger[source].copy() for source in ledger.dtype.names}

    @property
    def forces(self) -> dict[str, Floats]:
        """The same, as mean forces in newtons."""
        return {source: impulse * STEP_RATE for source, impulse in self.impulses.items()}

    @property
    def acceleration(self) -> Floats:
        """The mean over the last step, from its velocities."""
        return (self.velocity - self._row["last_velocity"]) * STEP_RATE

    def set(self, **changes: Any) -> None:
        """Change any of its scene keys."""
        self._world.apply(edits.SetBody(self.name, changes))
        self.name = str(changes.get("name", self.name))

    def apply_force(self, force: ArrayLike, at: ArrayLike | None = None, torque: ArrayLike = (0, 0, 0)) -> None:
        """Act throughout the next step, at a point in the world or else at the centre of mass."""
        self._world.apply(edits.ApplyForce(self.name, _triple(force), _triple(at), _triple(torque)))

    def apply_impulse(self, impulse: ArrayLike, at: ArrayLike | None = None) -> None:
        self._world.apply(edits.ApplyImpulse(self.name, _triple(impulse), _triple(at)))

    def remove(self) -> None:
        self._world.apply(edits.RemoveBody(self.name))


class Joint:
    def __init__(self, world: World, name: str) -> None:
        self._world, self._linkage, self.name = world, world._state.linkage, name
        self._linkage.find(name)

    def __repr__(self) -> str:
        return f"<Joint {self.name!r}>"

    @property
    def _row(self) -> Any:
        return self._linkage.storage["joints"][self._linkage.find(self.name)[0]]

    @property
    def description(self) -> model.Joint:
        return self._linkage.find(self.name)[1].spec

    @property
    def status(self) -> str:
        """'active', or 'inactive: ' and the reason."""
        return self._linkage.status(self._linkage.find(self.name)[1])

    @property
    def anchors(self) -> Floats:
        """Where a's and b's anchors are in the world, as two rows."""
        link = self._linkage.find(self.name)[1]
        return np.array([self._linkage.to_world(link.a, link.anchor_a), self._linkage.to_world(link.b, link.anchor_b)])

    @property
    def angle(self) -> float:
        """A hinge's angle in degrees, counting whole turns."""
        return math.degrees(self._row["angle"])

    @property
    def force(self) -> Floats:
        """On b, in newtons."""
        return self._row["force"].copy()

    def set(self, **changes: Any) -> None:
        """Change any of its scene keys."""
        self._world.apply(edits.SetJoint(self.name, changes))
        self.name = str(changes.get("name") or self.name)

    def remove(self) -> None:
        self._world.apply(edits.RemoveJoint(self.name))
