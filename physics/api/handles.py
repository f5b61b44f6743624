"""A running world's bodies and joints, by name. Reading gives present values; assigning makes an edit."""

import math
from typing import Any, Protocol

import numpy as np
from numpy.typing import ArrayLike

from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, axes_of, from_degrees, rotate, to_degrees
from physics.explain.tables import html_table
from physics.runtime.energy import stretch_of
from physics.runtime.force import Force
from physics.runtime.free_body import forces_of
from physics.runtime.links import Link
from physics.runtime.pushes import checked
from physics.runtime.state import State
from physics.scene import edits, joints, model
from physics.scene.errors import SceneError, refuse

_SHOWN = {"position": "m", "rotation": "°", "velocity": "m/s", "spin": "rad/s", "acceleration": "m/s²"}  # in a notebook


class _World(Protocol):
    _state: State

    def apply(self, edit: edits.Edit) -> None: ...


def _triple(vector: Any) -> Any:
    return None if vector is None else tuple(np.ravel(vector).tolist())


def _replaced(name: str, lookup: str) -> SceneError:
    return refuse(f"this '{name}' is gone, and another has its name; {lookup} gives that one")


class Body:
    """A body, light, camera or liquid, or the player. Vectors are copies, in the world frame and SI units."""

    def __init__(self, world: _World, name: str) -> None:
        self._world, self._state, self.name = world, world._state, name
        self._stamp = self._state.roster.stamps[self._state.roster.number_of(name)]

    def __repr__(self) -> str:
        return f"<Body {self.name!r}>"

    def _repr_html_(self) -> str:
        readings = [(name.replace("_", " "), getattr(self, name), unit) for name, unit in _SHOWN.items()]
        moved = math.isfinite(self.mass) and not isinstance(self.description, model.Player)
        readings += [(force.label, force.force, "N") for force in (self.free_body if moved else ())]
        rows = [
            (name, *(f"{part:.6g}" for part in np.ravel(value).round(12) + 0.0), unit) for name, value, unit in readings
        ]
        return html_table(f"{self.name}: {self.mass:g} kg{', asleep' * self.asleep}", rows, ("", "x", "y", "z", ""))

    @property
    def _number(self) -> int:
        number = self._state.roster.number_of(self.name)
        if self._state.roster.stamps[number] != self._stamp:
            raise _replaced(self.name, f"world[{self.name!r}]")
        return number

    @property
    def _name(self) -> str:
        """For an edit: it must still be this body's."""
        return self._state.roster.members[self._number].spec.name

    @property
    def _row(self) -> Any:
        return self._state.roster.row(self._number)

    @property
    def description(self) -> model.Placed:
        """Its keys as in a scene file. Position, rotation, velocity and spin there are the last ones set."""
        return self._state.roster.members[self._number].spec

    @property
    def _space(self) -> Frame:
        return self._state.roster.frame_of(self._row["space"])

    @property
    def _motion(self) -> Frame:
        own = self._state.roster.motion_of(self._number)
        return self._space.outward(own) if self._row["space"] else own

    def _outward(self, vector: Floats) -> Floats:
        return np.array(rotate(self._space.orientation, Vec3(*vector))) if self._row["space"] else vector.copy()

    def _set_in_world(self, key: str, value: ArrayLike) -> None:
        """Scene keys are in the frame of its space."""
        given = _triple(value)
        if self._row["space"]:
            given = checked(given)
            wanted: dict[str, Any] = {"orientation": from_degrees(given)} if key == "rotation" else {key: given}
            given = getattr(self._space.inward(self._motion._replace(**wanted)), *wanted)
            given = to_degrees(given) if key == "rotation" else given
        self.set(**{key: given})

    @property
    def inside(self) -> str | None:
        """The body whose interior it is in. Assigning another leaves it where it is in the world."""
        return self._state.roster.members[space].spec.name if (space := self._row["space"]) else None

    @inside.setter
    def inside(self, name: str | None) -> None:
        self.set(inside=name)

    @property
    def local_position(self) -> Floats:
        """In the frame of its space, like the next."""
        return np.array(self._state.roster.pose(self._number)[0])

    @property
    def local_velocity(self) -> Floats:
        return self._state.storage["motions"][self._number, 0].copy()

    @property
    def position(self) -> Floats:
        """Of the shape's origin."""
        return (
            np.array(self._state.roster.frame_of(self._number).position) if self._row["space"] else self.local_position
        )

    @position.setter
    def position(self, value: ArrayLike) -> None:
        self._set_in_world("position", value)

    @property
    def rotation(self) -> Floats:
        """Degrees about world x, then y, then z."""
        return np.array(to_degrees(self._motion.orientation))

    @rotation.setter
    def rotation(self, value: ArrayLike) -> None:
        self._set_in_world("rotation", value)

    @property
    def velocity(self) -> Floats:
        """Of the centre of mass."""
        return np.array(self._motion.velocity)

    @velocity.setter
    def velocity(self, value: ArrayLike) -> None:
        self._set_in_world("velocity", value)

    @property
    def spin(self) -> Floats:
        """In rad/s."""
        return np.array(self._motion.spin)

    @spin.setter
    def spin(self, value: ArrayLike) -> None:
        self._set_in_world("spin", value)

    @property
    def orientation(self) -> Floats:
        """A unit quaternion: w, x, y, z."""
        return np.array(self._motion.orientation)

    @property
    def centre_of_mass(self) -> Floats:
        return np.array(self._motion.position)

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
        axes = row["principal"] @ np.array(axes_of(self._motion.orientation))
        return axes.T @ (axes * row["inertia"][:, None])

    @property
    def asleep(self) -> bool:
        return bool(self._row["mode"] == Mode.ASLEEP)

    @property
    def impulses(self) -> dict[str, Floats]:
        """What its last waking step gave it, in N·s, by source."""
        return {kind: self._outward(np.array(each)) for kind, each in self._state.impulses_of(self._number).items()}

    @property
    def forces(self) -> dict[str, Floats]:
        """The same, as mean forces in newtons."""
        return {source: impulse / self._state.settings.time_step for source, impulse in self.impulses.items()}

    @property
    def free_body(self) -> list[Force]:
        """The same again, one for each kind from each source, each where it acts."""
        return forces_of(self._state, self._number)

    @property
    def acceleration(self) -> Floats:
        """The mean over the last step, from its velocities within its space."""
        change = (self.local_velocity - self._row["last_velocity"]) * (
            self._row["mode"] <= Mode.AWAKE or self._row["fixed"]
        )
        return self._outward(change) / self._state.settings.time_step

    def set(self, **changes: Any) -> None:
        """Change any of its scene keys."""
        self._world.apply(edits.SetBody(self._name, changes))
        self.name = str(changes.get("name", self.name))

    def apply_force(self, force: ArrayLike, at: ArrayLike | None = None, torque: ArrayLike = (0, 0, 0)) -> None:
        """Act throughout the next step, at a point in the world or else at the centre of mass."""
        self._world.apply(edits.ApplyForce(self._name, _triple(force), _triple(at), _triple(torque)))

    def apply_impulse(self, impulse: ArrayLike, at: ArrayLike | None = None) -> None:
        self._world.apply(edits.ApplyImpulse(self._name, _triple(impulse), _triple(at)))

    def remove(self) -> None:
        self._world.apply(edits.RemoveBody(self._name))


class Joint:
    def __init__(self, world: _World, name: str) -> None:
        self._world, self._linkage, self.name = world, world._state.linkage, name
        self._stamp = self._linkage.stamps[self._linkage.find(name)[0]]

    def __repr__(self) -> str:
        return f"<Joint {self.name!r}>"

    @property
    def _found(self) -> tuple[int, Link]:
        slot, link = self._linkage.find(self.name)
        if self._linkage.stamps[slot] != self._stamp:
            raise _replaced(self.name, f"world.joint({self.name!r})")
        return slot, link

    @property
    def _link(self) -> Link:
        return self._found[1]

    @property
    def _row(self) -> Any:
        return self._linkage.storage["joints"][self._found[0]]

    @property
    def description(self) -> joints.Joint:
        return self._link.spec

    @property
    def status(self) -> str:
        """'active', or 'inactive: ' and the reason."""
        return self._linkage.status(self._link)

    @property
    def anchors(self) -> Floats:
        """Where a's and b's anchors are in the world, as two rows."""
        link = self._link
        ends = (self._linkage.to_space(link.a, link.anchor_a), self._linkage.to_space(link.b, link.anchor_b))
        return np.array([self._space.at(end).position for end in ends])

    @property
    def _space(self) -> Frame:
        roster, link = self._linkage.roster, self._link
        return roster.frame_of(roster.row(link.a or link.b)["space"])

    @property
    def angle(self) -> float:
        """A hinge's angle in degrees, counting whole turns."""
        return math.degrees(self._row["angle"])

    @property
    def force(self) -> Floats:
        """On b, in newtons."""
        return np.array(rotate(self._space.orientation, Vec3(*self._rows["force"][-1])))

    @property
    def _rows(self) -> Any:
        rows = self._linkage.storage["joints"][list(self._link.slots)]
        return rows[rows["slackens"] == rows["slackens"][0]]  # less those that keep loose pulleys upright

    @property
    def tensions(self) -> list[float]:
        """A rope's over the last step, in newtons: one for each span from a to b, between the pulleys that it grips."""
        means = self._rows["pulled"] * self._rows["active"] / self._world._state.settings.time_step
        return means.tolist() if self.description.kind == "rope" else []

    @property
    def length(self) -> float:
        """From anchor to anchor as they stand, by way of any pulleys."""
        link = self._link
        return self._linkage.route(link).length if link.pulleys else math.dist(*self.anchors)

    @property
    def travel(self) -> float:
        """How far a slider's b has gone along its axis, in metres."""
        sliding = self.description.kind == "slider"
        return float(stretch_of(self._rows, self._linkage.storage["bodies"])[0]) if sliding else 0.0

    def set(self, **changes: Any) -> None:
        """Change any of its scene keys."""
        self._world.apply(edits.SetJoint(self._link.name, changes))
        self.name = str(changes.get("name") or self.name)

    def remove(self) -> None:
        self._world.apply(edits.RemoveJoint(self._link.name))
