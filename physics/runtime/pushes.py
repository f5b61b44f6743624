"""The user's forces, impulses and pulls. They are given in the world frame, and act in their body's space."""

import numpy as np

from physics.core.frames import Frame
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, inverse, rotate
from physics.dynamics.sleep import wake
from physics.runtime.roster import Roster
from physics.scene.editable import Triple
from physics.scene.errors import refuse
from physics.scene.parts import ORIGIN, Part, Vector, validate


class _Vectors(Part):
    force: Vector = ORIGIN
    torque: Vector = ORIGIN
    impulse: Vector = ORIGIN
    anchor: Vector = ORIGIN
    target: Vector = ORIGIN
    move: Vector = ORIGIN
    at: Vector | None = None


def checked(move: Triple) -> Vec3:
    return Vec3(*validate(_Vectors, {"move": move}).move)


def _rouse(roster: Roster, name: str) -> int:
    """Wake a body for a push, and return its number."""
    number = roster.number_of(name)
    row = roster.row(number)
    if row["fixed"]:
        raise refuse(f"'{name}' is static or on a path, so forces don't move it")
    row["rest_time"] = -1.0 if row["mode"] == Mode.ASLEEP else 0.0
    if row["mode"] == Mode.ASLEEP:
        wake.run(roster.storage.address)
    return number


def push(roster: Roster, name: str, **vectors: Triple | None) -> None:
    """With any of `force`, `torque`, `impulse` and `at`."""
    given = validate(_Vectors, vectors)
    number, storage = _rouse(roster, name), roster.storage
    row, mobility = roster.row(number), storage["mobilities"][number]
    if row["mode"] != Mode.AWAKE:
        return
    space = roster.frame_of(row["space"])
    force, torque, impulse = (
        np.array(rotate(inverse(space.orientation), Vec3(*each))) for each in (given.force, given.torque, given.impulse)
    )
    arm = np.zeros(3) if given.at is None else np.array(space.inward(Frame(Vec3(*given.at))).position) - row["position"]
    row["pushed"], row["disturbed"] = True, row["disturbed"] or impulse.any()
    row["last_velocity"] += impulse * mobility["linear"]  # it is no part of the last step
    row["last_spin"] += mobility["angular"] @ np.cross(arm, impulse)
    row["force"] += force
    row["torque"] += np.cross(arm, force) + torque
    storage["motions"][number] += (impulse * mobility["linear"], mobility["angular"] @ np.cross(arm, impulse))


def pull(roster: Roster, name: str | None, anchor: Triple, target: Triple) -> None:
    given, w = validate(_Vectors, {"anchor": anchor, "target": target}), roster.storage.w
    w.mouse.body = 0 if name is None else _rouse(roster, name)
    row = roster.row(w.mouse.body)
    w.mouse.anchor = row["origin"] + given.anchor
    w.mouse.target = roster.frame_of(row["space"]).inward(Frame(Vec3(*given.target))).position
