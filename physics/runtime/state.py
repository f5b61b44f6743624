"""All that a world is: its settings, bodies, joints, spaces and player over one storage."""

from dataclasses import dataclass, replace

from physics.collision.broad.sweep import list_colliders
from physics.core.records.ledger import Account
from physics.core.records.settings import Correction, Response
from physics.core.tuning import GRAVITY, STEP
from physics.core.vectors import Vec3
from physics.dynamics.joints.snap import snap
from physics.dynamics.sleep import wake
from physics.runtime import ledger
from physics.runtime.interiors import Spaces
from physics.runtime.linkage import Link, Linkage
from physics.runtime.liquids import write_liquids
from physics.runtime.members import Member
from physics.runtime.paths import pose_at, steer
from physics.runtime.player.walker import Recollection, Walker
from physics.runtime.roster import Roster
from physics.runtime.storage import Saved, Storage
from physics.scene.contents import contents_of
from physics.scene.model import Scene, Settings
from physics.scene.names import PLAYER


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


class State:
    def __init__(self, scene: Scene, members: list[Member]) -> None:
        joints = [entry.spec for entry in contents_of(scene).joints]
        self.storage = Storage()
        self.storage.reserve(body=len(members) + 1, shape=len(members) + 1, joint=len(joints) + 1)
        self.steps = self.epoch = 0  # paths and scripts count from the epoch
        self.told: dict[str, dict[str, Vec3]] = {}  # impulses by body and kind, in a world that is only shown
        self.write_settings(scene.world)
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
        self.settle(snapping=bool(joints))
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

    def impulses_of(self, number: int) -> dict[str, Vec3]:
        """By kind, in its last waking step, in the frame of its space."""
        return ledger.impulses_of(self.storage, number) | self.told.get(self.roster.members[number].spec.name, {})

    def go_on_from(self, snapshot: Snapshot) -> None:
        """Restore it, but keep the clock and the work done so far."""
        work = self.storage.w.ledger.work
        done = [work[account] for account in Account]
        self.restore(replace(snapshot, steps=self.steps, _epoch=snapshot._epoch + self.steps - snapshot.steps))
        for account, joules in enumerate(done):
            work[account] = joules

    def write_settings(self, settings: Settings) -> None:
        self.settings, w = settings, self.storage.w
        for key in ("collision", "promote", "sleep", "bounce", "substeps", "iterations", "warm_start"):
            setattr(w.settings, key, getattr(settings, key))
        self.storage["spaces"]["gravity"][0] = 0.0, -GRAVITY * settings.gravity_scale * settings.gravity, 0.0
        w.settings.limit, w.settings.air_density = settings.bounds, settings.air_density if settings.air else 0.0
        w.settings.response = Response[settings.on_contact.upper()]
        w.settings.correction = Correction[settings.correction.upper()]
        w.settings.sweep_axis = "xyz".find(settings.sweep_axis)

    def settle(self, snapping: bool = False) -> None:
        """Wake what has asked to be woken, and list the colliders anew. `snapping` closes the joints first."""
        wake.run(self.storage.address)
        if snapping:
            snap.run(self.storage.address)
            self.storage.used("manifolds")["valid_until"] = -1.0
        list_colliders.run(self.storage.address)
