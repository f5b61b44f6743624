"""All that a world is: its settings, bodies, joints, spaces and player over one storage, and how edits change them."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from physics.collision.broad.sweep import list_colliders
from physics.core.records.bodies import Mode
from physics.core.records.ledger import Account
from physics.core.records.settings import Correction, Response
from physics.core.tuning import GRAVITY, STEP
from physics.core.vectors import Vec3, from_degrees
from physics.dynamics.joints.snap import snap
from physics.dynamics.sleep import wake
from physics.locomotion.contract import Memory, Request
from physics.runtime import ledger, pushes
from physics.runtime.interiors import Spaces
from physics.runtime.linkage import Link, Linkage
from physics.runtime.liquids import write_liquids
from physics.runtime.members import Member, members_of
from physics.runtime.paths import pose_at, steer
from physics.runtime.player.walker import Recollection, Walker
from physics.runtime.roster import Roster
from physics.runtime.storage import Saved, Storage
from physics.scene import edits
from physics.scene.contents import contents_of
from physics.scene.errors import refuse
from physics.scene.model import GEOMETRY_KEYS, KINDS, Body, Joint, Placed, Player, Scene, Settings
from physics.scene.names import PLAYER
from physics.scene.parts import validate
from physics.scene.revise import merged


@dataclass(frozen=True)
class Snapshot:
    """A whole world at one moment, warm-start and sleep state included. It is for this process, not for files."""

    steps: int
    _epoch: int
    _settings: Settings
    _members: tuple[Member, ...]
    _revision: object
    _links: tuple[Link | None, ...]
    _player: tuple[int, Recollection] | None
    _saved: Saved

    @property
    def nbytes(self) -> int:
        return self._saved.nbytes + 8 * (len(self._members) + len(self._links))


def _single(spec: Placed) -> Placed:
    if isinstance(spec, Body) and (spec.repeat or (spec.interior and (spec.interior.bodies or spec.interior.joints))):
        raise refuse("a running world takes bodies one at a time; add each, with `inside` for those in an interior")
    return spec


class State:
    def __init__(self, scene: Scene, members: list[Member]) -> None:
        joints = [entry.spec for entry in contents_of(scene).joints]
        self.storage = Storage()
        self.storage.reserve(body=len(members) + 1, shape=len(members) + 1, joint=len(joints) + 1)
        self.steps = self.epoch = 0  # paths and scripts count from the epoch
        self.told: dict[str, dict[str, Vec3]] = {}  # impulses by body and kind, in a world that is only shown
        self._write_settings(scene.world)
        self.roster = roster = Roster(self.storage)
        self.linkage = Linkage(roster)
        self.spaces = Spaces(roster, self.linkage)
        for member in members:
            roster.add(member)
        for number in roster.on_paths:
            spec = roster.members[number].spec
            if spec.path and spec.path.start:
                roster.write(number, roster.members[number], *pose_at(spec, spec.path, 0.0))
        steer(roster, STEP)  # what is on a path is under way from the start, so its passengers feel no jolt
        bodies = self.storage.used("bodies")
        bodies["space"][1:] = [
            self.spaces.number_of(member.spec.inside) if member.spec.inside else 0 for member in members
        ]
        self.spaces.write()
        roster.let_fall(slice(None))
        write_liquids(roster)
        for joint in joints:
            self.linkage.add(joint)
        self.linkage.write()
        self._settle(snapping=bool(joints))
        self.player = Walker(roster, roster.number_of(PLAYER)) if scene.player else None

    def save(self) -> Snapshot:
        roster, player = self.roster, (self.player.number, self.player.save()) if self.player else None
        members, links = tuple(roster.members), tuple(self.linkage.links)
        return Snapshot(
            self.steps, self.epoch, self.settings, members, roster.revision, links, player, self.storage.save()
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.steps, self.epoch, self.settings = snapshot.steps, snapshot._epoch, snapshot._settings
        self.storage.restore(snapshot._saved)
        self.roster.take_over(snapshot._members, snapshot._revision)
        self.linkage.take_over(snapshot._links)
        self.player = snapshot._player and Walker(self.roster, *snapshot._player)

    def apply(self, edit: edits.Edit) -> None:
        """An edit that is refused changes nothing."""
        match edit:
            case edits.SetWorld(changes):
                self._set_world(self.settings.changed(changes))
            case edits.AddBody(keys, group):
                self._add_body(_single(validate(KINDS[group], keys)))
            case edits.SetBody(name, changes):
                self._set_body(self._editable(name), changes)
            case edits.SetSpace(name, changes):
                interior = self.spaces.interior(self.spaces.number_of(name))
                self._set_body(self._editable(name), {"interior": interior and interior.changed(changes)})
            case edits.RemoveBody(name):
                gone = [*self.spaces.within(number := self._editable(name)), number]
                self._disturb(set(gone))
                for each in gone:
                    self.roster.remove(each)
                for each in gone:
                    self._body_changed(each)
            case edits.AddJoint(keys):
                self._joints_changed(self.linkage.add(validate(Joint, keys)), snapping=True)
            case edits.SetJoint(name, changes):
                self._joints_changed(self.linkage.find(name)[1], self.linkage.change(name, changes))
            case edits.RemoveJoint(name):
                link = self.linkage.find(name)[1]
                self.linkage.remove(name)
                self._joints_changed(link)
            case edits.ApplyForce() | edits.ApplyImpulse():
                pushes.push(self.roster, edit)
            case edits.Pull():
                pushes.pull(self.roster, edit)
            case edits.Walk():
                self._walk(edit)
            case edits.Become(scene):
                self._go_on_from(State(scene, members_of(scene)).save())
            case edits.Revert(Snapshot() as snapshot):
                self._go_on_from(snapshot)
            case edits.SetScene() | edits.SplitRepeat():
                raise refuse("this belongs to the starting scene; edit that instead")
            case _:
                raise TypeError(f"{edit!r} is not an edit")
        if self.player and not isinstance(edit, edits.Walk):
            self.player.accept_platform()

    def impulses_of(self, number: int) -> dict[str, Vec3]:
        """By kind, in its last waking step, in the frame of its space."""
        return ledger.impulses_of(self.storage, number) | self.told.get(self.roster.members[number].spec.name, {})

    def _go_on_from(self, snapshot: Snapshot) -> None:
        work = self.storage.w.ledger.work
        done = [work[account] for account in Account]
        self.restore(replace(snapshot, steps=self.steps, _epoch=snapshot._epoch + self.steps - snapshot.steps))
        for account, joules in enumerate(done):
            work[account] = joules

    def _editable(self, name: str) -> int:
        if (number := self.roster.number_of(name)) == 0:
            raise refuse("the world itself can't be moved or removed")
        return number

    def _write_settings(self, settings: Settings) -> None:
        self.settings, w = settings, self.storage.w
        for key in ("collision", "promote", "sleep", "bounce", "substeps", "iterations", "warm_start"):
            setattr(w.settings, key, getattr(settings, key))
        self.storage["spaces"]["gravity"][0] = 0.0, -GRAVITY * settings.gravity_scale * settings.gravity, 0.0
        w.settings.limit, w.settings.air_density = settings.bounds, settings.air_density if settings.air else 0.0
        w.settings.response = Response[settings.on_contact.upper()]
        w.settings.correction = Correction[settings.correction.upper()]
        w.settings.sweep_axis = "xyz".find(settings.sweep_axis)

    def _set_world(self, settings: Settings) -> None:
        self._write_settings(settings)
        bodies, manifolds = self.storage.used("bodies"), self.storage.used("manifolds")
        bodies["rest_time"], manifolds["valid_until"], manifolds["packed_count"] = -1.0, -1.0, 0
        if settings.on_contact != "stick":
            bodies["mode"][bodies["mode"] == Mode.STUCK] = Mode.AWAKE
        self._settle()

    def _add_body(self, spec: Placed) -> None:
        space, member = self.spaces.number_of(spec.inside), Member.of(spec)
        self.roster.row(number := self.roster.add(member))["space"] = space
        self.roster.let_fall([number])
        self._body_changed(number)

    def _set_body(self, number: int, changes: dict[str, Any]) -> None:
        """A new `inside` keeps its place in the world, and takes along what is jointed to it."""
        roster, old = self.roster, self.roster.members[number]
        spec = _single(validate(type(old.spec), merged(old.spec, changes)))
        if roster.numbers.get(spec.name, number) != number:
            raise refuse(f"'{spec.name}' is taken; choose another name", "name")
        if self.spaces.interior(number) and not getattr(spec, "interior", None) and self.spaces.within(number):
            raise refuse(f"'{old.spec.name}' has things inside; take them out first", "interior")
        reshaped = not changes.keys().isdisjoint(GEOMETRY_KEYS | {"shape", "collider", "static", "path", "state"})
        member = Member.of(spec) if reshaped else Member(spec, old.shape, old.colliders)
        if "inside" in changes and (space := self.spaces.number_of(spec.inside)) != roster.row(number)["space"]:
            group, anchors = self.linkage.group_of(number)
            if anchors or (old.fixed and len(group) > 1) or spec.path:
                raise refuse(
                    f"'{old.spec.name}' is held in its space by a joint or a path; remove that first", "inside"
                )
            for each in group:
                self.spaces.check_not_within(each, space)
            self._disturb(group)
            self.spaces.move(sorted(group), space)
        origin, orientation = roster.pose(number)
        origin = Vec3(*spec.position) if "position" in changes else origin
        mode, motion = roster.row(number)["mode"], self.storage["motions"][number].copy()
        roster.write(number, member, origin, from_degrees(spec.rotation) if "rotation" in changes else orientation)
        if spec.path and mode == Mode.DRIVEN:
            roster.row(number)["mode"], self.storage["motions"][number] = mode, motion
        for i, key in enumerate(("velocity", "spin")):
            if key in changes and not member.fixed:
                self.storage["motions"][number, i] = getattr(spec, key)
                roster.row(number)["last_velocity"] = self.storage["motions"][number, 0]
        self._body_changed(number, was_hollow=bool(getattr(old.spec, "interior", None)))

    def _disturb(self, numbers: set[int]) -> None:
        """Ask that these bodies wake, with all that they touch or are jointed to, and forget what their pairs knew."""
        bodies, pairs, joints = (self.storage.used(name) for name in ("bodies", "pairs.rows", "joints"))
        chosen = list(numbers - {0})
        bodies["rest_time"][chosen] = -1.0
        manifolds = self.storage["manifolds"]
        paired = manifolds["a"][pairs["slot"]], manifolds["b"][pairs["slot"]]
        for a, b in ((joints["a"], joints["b"]), paired):
            involved = np.isin(a, chosen) | np.isin(b, chosen)
            bodies["rest_time"][a[involved]] = bodies["rest_time"][b[involved]] = -1.0
        manifolds["valid_until"][pairs["slot"][involved]] = -1.0

    def _body_changed(self, number: int, was_hollow: bool = False) -> None:
        bodies = self.storage.used("bodies")
        self._disturb({number})
        if was_hollow or self.spaces.interior(number):
            self.spaces.write()
            bodies["rest_time"][bodies["space"] == number] = -1.0
        write_liquids(self.roster, number)
        self.linkage.write({number})
        list_colliders.run(self.storage.address)
        boxes, owners = self.storage.used("sweep.boxes"), self.storage.used("shapes")["body"]
        for low, high in boxes[owners == number]:
            near = owners[((boxes[:, 0] <= high) & (boxes[:, 1] >= low)).all(axis=1)]
            bodies["rest_time"][near[bodies["space"][near] == bodies["space"][number]]] = -1.0
        wake.run(self.storage.address)
        if isinstance(self.roster.members[number].spec, Player):
            if bodies["mode"][number] == Mode.REMOVED:
                self.player = None
            elif self.player is None:
                self.player = Walker(self.roster, number)
            else:
                self.player.reseat(Memory(greatest_fall=self.player.motor.memory.greatest_fall))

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

    def _walk(self, edit: edits.Walk) -> None:
        if self.player is None:
            raise refuse("this world has no player; add one first")
        request = Request(pushes.checked(edit.move), bool(edit.jump), bool(edit.fly), bool(edit.climb))
        self.player.past = self.player.past._replace(request=request)
