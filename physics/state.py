"""All that a world is: its settings, bodies and joints over one storage, and how each edit changes them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from physics import edits
from physics.collision.pairs import body_a, body_b
from physics.collision.sweep import list_colliders
from physics.dynamics.joints.snap import snap
from physics.dynamics.sleep import wake
from physics.layout import Correction, Mode, Response
from physics.linkage import Link, Linkage
from physics.roster import Member, Roster, gravity_of
from physics.scene.errors import refuse
from physics.scene.model import GEOMETRY_KEYS, ORIGIN, Body, Joint, Part, Scene, Settings, Vector, validate
from physics.storage import Saved, Storage
from physics.vectors import Vec3, from_degrees


@dataclass(frozen=True)
class Snapshot:
    """A whole world at one moment, warm-start and sleep state included. It is for this process, not for files."""

    steps: int
    _settings: Settings
    _members: tuple[Member, ...]
    _revision: object
    _links: tuple[Link | None, ...]
    _saved: Saved

    @property
    def nbytes(self) -> int:
        return self._saved.nbytes + 8 * (len(self._members) + len(self._links))


class _Vectors(Part):
    force: Vector = ORIGIN
    torque: Vector = ORIGIN
    impulse: Vector = ORIGIN
    anchor: Vector = ORIGIN
    target: Vector = ORIGIN
    at: Vector | None = None


class State:
    def __init__(self, scene: Scene, members: list[Member]) -> None:
        self.storage = Storage()
        self.storage.reserve(bodies=len(members) + 1, joints=len(scene.joints) + 1)
        self.steps = 0
        self._write_settings(scene.world)
        self.roster = Roster(self.storage)
        self.linkage = Linkage(self.roster)
        for member in members:
            self.roster.add(member)
        names = frozenset(joint.name for joint in scene.joints)
        for joint in scene.joints:
            self.linkage.add(joint, names)
        self.linkage.write()
        self._settle(snapping=bool(scene.joints))

    def save(self) -> Snapshot:
        members, links = tuple(self.roster.members), tuple(self.linkage.links)
        return Snapshot(self.steps, self.settings, members, self.roster.revision, links, self.storage.save())

    def restore(self, snapshot: Snapshot) -> None:
        self.steps, self.settings = snapshot.steps, snapshot._settings
        self.storage.restore(snapshot._saved)
        self.roster.take_over(snapshot._members, snapshot._revision)
        self.linkage.take_over(snapshot._links)

    def apply(self, edit: edits.Edit) -> None:
        """An edit that is refused changes nothing."""
        match edit:
            case edits.SetWorld(changes):
                self._set_world(self.settings.changed(changes))
            case edits.AddBody(keys):
                self._body_changed(self.roster.add(Member.of(validate(Body, keys))))
            case edits.SetBody(name, changes):
                self._set_body(self._editable(name), changes)
            case edits.RemoveBody(name):
                self.roster.remove(number := self._editable(name))
                self._body_changed(number)
            case edits.AddJoint(keys):
                self._joints_changed(self.linkage.add(validate(Joint, keys)), snapping=True)
            case edits.SetJoint(name, changes):
                self._joints_changed(self.linkage.find(name)[1], self.linkage.change(name, changes))
            case edits.RemoveJoint(name):
                link = self.linkage.find(name)[1]
                self.linkage.remove(name)
                self._joints_changed(link)
            case edits.ApplyForce() | edits.ApplyImpulse():
                self._push(edit)
            case edits.Pull():
                self._pull(edit)
            case _:
                raise TypeError(f"{edit!r} is not an edit")

    def _editable(self, name: str) -> int:
        if (number := self.roster.number_of(name)) == 0:
            raise refuse("the world itself can't be moved or removed")
        return number

    def _write_settings(self, settings: Settings) -> None:
        self.settings, root = settings, self.storage.root
        for key in ("collision", "promote", "sleep", "bounce", "substeps", "iterations", "warm_start"):
            root[key] = getattr(settings, key)
        root["gravity"], root["limit"] = gravity_of(settings), settings.bounds
        root["air_density"] = settings.air_density if settings.air else 0.0
        root["response"], root["correction"] = (
            Response[settings.on_contact.upper()],
            Correction[settings.correction.upper()],
        )
        root["sweep_axis"] = "xyz".find(settings.sweep_axis)

    def _set_world(self, settings: Settings) -> None:
        self._write_settings(settings)
        bodies, manifolds = self.storage.used("bodies"), self.storage.used("manifolds")
        bodies["rest_time"], manifolds["valid_until"], manifolds["packed_count"] = -1.0, -1.0, 0
        if settings.on_contact != "stick":
            bodies["mode"][bodies["mode"] == Mode.STUCK] = Mode.AWAKE
        self._settle()

    def _set_body(self, number: int, changes: dict[str, Any]) -> None:
        old = self.roster.members[number]
        kept = old.spec.given()
        if changes.get("shape", kept.get("shape")) != kept.get("shape"):
            kept = {key: value for key, value in kept.items() if key not in GEOMETRY_KEYS}
        spec = validate(type(old.spec), kept | changes)
        if self.roster.numbers.get(spec.name, number) != number:
            raise refuse(f"'{spec.name}' is taken; choose another name", "name")
        reshaped = not changes.keys().isdisjoint(GEOMETRY_KEYS | {"shape", "collider", "static", "path"})
        member = Member.of(spec) if reshaped else Member(spec, old.shape, old.collider)
        origin, orientation = self.roster.pose(number)
        origin = Vec3(*spec.position) if "position" in changes else origin
        self.roster.write(number, member, origin, from_degrees(spec.rotation) if "rotation" in changes else orientation)
        for i, key in enumerate(("velocity", "spin")):
            if key in changes and not member.fixed:
                self.storage["motions"][number, i] = getattr(spec, key)
                self.roster.row(number)["last_velocity"] = self.storage["motions"][number, 0]
        self._body_changed(number)

    def _disturb(self, numbers: set[int]) -> None:
        """Ask that these bodies wake, with all that they touch or are jointed to, and forget what their pairs knew."""
        bodies, pairs, joints = (self.storage.used(name) for name in ("bodies", "pairs", "joints"))
        chosen = list(numbers - {0})
        bodies["rest_time"][chosen] = -1.0
        paired: Any = body_a(pairs["key"]), body_b(pairs["key"])  # type: ignore[arg-type]
        for a, b in ((joints["a"], joints["b"]), paired):
            involved = np.isin(a, chosen) | np.isin(b, chosen)
            bodies["rest_time"][a[involved]] = bodies["rest_time"][b[involved]] = -1.0
        self.storage["manifolds"]["valid_until"][pairs["slot"][involved]] = -1.0

    def _body_changed(self, number: int) -> None:
        self._disturb({number})
        self.linkage.write({number})
        list_colliders.run(self.storage.address)
        boxes = self.storage.used("boxes")
        overlapping = ((boxes[:, 0] <= boxes[number, 1]) & (boxes[:, 1] >= boxes[number, 0])).all(axis=1)
        self.storage.used("bodies")["rest_time"][overlapping] = -1.0
        wake.run(self.storage.address)

    def _joints_changed(self, *links: Link, snapping: bool = False) -> None:
        sides = {side for link in links for side in (link.a, link.b)}
        self._disturb(sides)
        self.linkage.write(sides)
        self._settle(snapping)

    def _settle(self, snapping: bool = False) -> None:
        wake.run(self.storage.address)
        if snapping:
            snap.run(self.storage.address)
            self.storage.used("manifolds")["valid_until"] = -1.0
        list_colliders.run(self.storage.address)

    def _rouse(self, name: str) -> int:
        """Wake a body for a push, and return its number."""
        number = self.roster.number_of(name)
        row = self.roster.row(number)
        if row["fixed"]:
            raise refuse(f"'{name}' is static or on a path, so forces don't move it")
        row["rest_time"] = -1.0 if row["mode"] == Mode.ASLEEP else 0.0
        if row["mode"] == Mode.ASLEEP:
            wake.run(self.storage.address)
        return number

    def _push(self, edit: edits.ApplyForce | edits.ApplyImpulse) -> None:
        given = validate(_Vectors, {key: value for key, value in vars(edit).items() if key != "name"})
        number = self._rouse(edit.name)
        row, mobility = self.roster.row(number), self.storage["mobilities"][number]
        if row["mode"] != Mode.AWAKE:
            return
        arm = np.zeros(3) if given.at is None else given.at - row["position"]
        row["pushed"] = True
        row["last_velocity"] += np.multiply(given.impulse, mobility["linear"])  # it is no part of the last step
        row["force"] += given.force
        row["torque"] += np.cross(arm, given.force) + given.torque
        self.storage["motions"][number] += (
            np.array(given.impulse) * mobility["linear"],
            mobility["angular"] @ np.cross(arm, given.impulse),
        )

    def _pull(self, edit: edits.Pull) -> None:
        given, root = validate(_Vectors, {"anchor": edit.anchor, "target": edit.target}), self.storage.root
        root["pulled"] = 0 if edit.name is None else self._rouse(edit.name)
        root["pull_anchor"], root["pull_target"] = (
            self.roster.row(root["pulled"])["origin"] + given.anchor,
            given.target,
        )
