"""All that a world is: its settings, bodies, joints, spaces and player over one storage."""

from dataclasses import dataclass, replace

import numpy as np

from physics.collision.broad.phase import freeze_crowds, list_colliders
from physics.core.ledger import book
from physics.core.records.bodies import Mode
from physics.core.records.ledger import Account
from physics.core.records.settings import BroadPhase, Correction, Integrator, Response
from physics.core.tuning import GRAVITY, METERED_BODIES, MOST_PAIRS, PAIRS_EACH, SAME_MOMENT
from physics.core.vectors import Vec3
from physics.dynamics.forces.gravitation import attract_all
from physics.dynamics.joints.snap import snap
from physics.dynamics.sleep import wake
from physics.runtime import ledger
from physics.runtime.calendar import Calendar, span
from physics.runtime.energy import energy_of
from physics.runtime.exercises.code import Code
from physics.runtime.force import Force
from physics.runtime.interiors import Spaces
from physics.runtime.linkage import Linkage, SavedLinkage
from physics.runtime.liquids import write_liquids
from physics.runtime.members import Member, members_of
from physics.runtime.paths import pose_at, steer
from physics.runtime.player.walker import Recollection, Walker
from physics.runtime.roster import Roster, SavedRoster
from physics.runtime.script import functions_of, read_failures, write_forces, write_pairs
from physics.runtime.stand_ins.deputy import Deputy
from physics.runtime.storage import Saved, Storage
from physics.runtime.trouble import Trouble
from physics.scene.contents import contents_of
from physics.scene.errors import refuse
from physics.scene.model import Scene, Settings
from physics.scene.names import PLAYER
from physics.scene.programme import Programme, TimedEvent

_BYTES_EACH = 64  # that a snapshot spends on a member or a link besides its rows


@dataclass(frozen=True)
class Snapshot:
    """A whole world at one moment, warm-start and sleep state included. It is for this process, not for files."""

    steps: int
    _epoch: int
    _lead: float
    _calendar: Calendar
    _settings: Settings
    _programme: Programme
    _additions: int
    _last_total: float
    _troubles: tuple[Trouble, ...]
    _roster: SavedRoster
    _linkage: SavedLinkage
    _player: tuple[int, Recollection] | None
    _saved: Saved
    _code: Code | None

    @property
    def nbytes(self) -> int:
        return self._saved.nbytes + _BYTES_EACH * (len(self._roster.members) + len(self._linkage.links))


class State:
    def __init__(self, scene: Scene, members: list[Member]) -> None:
        joints = [entry.spec for entry in contents_of(scene).joints]
        self.storage = Storage()
        self.storage.reserve(body=len(members) + 1, shape=len(members) + 1, joint=len(joints) + 1)
        self.steps = self.epoch = 0
        self.edition = 0  # counts edits, restorings and changes of code: all that alters it other than a step
        self._lead = 0.0  # how long the scene had run at the epoch
        self.calendar, self.settings = Calendar(), scene.world
        # Each body or joint that an edit adds is stamped with this count, and the scene's own with 0. So a handle
        # can tell its own from a later one of the same name.
        self.additions = 0
        self._last_total = 0.0  # of the energy, when the world became too large to meter
        self.troubles: tuple[Trouble, ...] = ()
        self.told: dict[str, dict[str, Vec3]] = {}  # impulses by body and kind, in a world that is only shown
        self.shown: dict[str, list[Force]] = {}  # and the arrows of their diagrams
        to_come = tuple(e for e in scene.events if e.at >= scene.start_time - SAME_MOMENT * scene.world.time_step)
        self.programme = scene.programme().model_copy(update={"events": to_come})
        self.happenings: list[TimedEvent] = []  # the events of the latest step
        self.roster = roster = Roster(self.storage)
        self.deputy = Deputy(roster)
        self.write_settings(scene.world)
        self.linkage = Linkage(roster, lambda: self.t_at(self.steps))
        self.spaces = Spaces(roster, self.linkage)
        for member in members:
            roster.add(member)
        for number in roster.on_paths:
            spec = roster.members[number].spec
            if spec.path and spec.path.start:
                roster.write(number, roster.members[number], *pose_at(spec, spec.path, 0.0))
        steer(
            roster, self.settings.time_step
        )  # what is on a path is under way from the start, so its passengers feel no jolt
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
        self.write_programme()
        self.settle(snapping=bool(joints))
        self._refuse_crowds()
        if self.settings.gravitation:
            attract_all.run(self.storage.address)
        self.player = Walker(roster, roster.number_of(PLAYER)) if scene.player else None
        self.fit_meter()

    @property
    def time(self) -> float:
        return self.calendar.time_at(self.steps)

    def elapsed(self, steps: int) -> float:
        """At a step: the time since the scene's start, which paths and scripts count from."""
        return self._lead + span(steps - self.epoch, self.settings.time_step)

    def t_at(self, steps: int) -> float:
        """The time that forces, events and lengths go by."""
        return self.programme.start_time + self.elapsed(steps)

    def write_programme(self) -> None:
        write_forces(self.roster, self.programme)
        write_pairs(self.roster, self.programme)
        self.use_code(self.deputy.code)

    @property
    def integrator(self) -> str:
        """The scene's, unless a student's stands in for it."""
        return "own" if self.deputy.code and "integrator" in self.deputy.code.functions else self.settings.integrator

    def use_code(self, code: Code | None) -> None:
        self.edition += 1
        self.deputy.engage(code, functions_of(self.programme))
        self.storage.w.settings.integrator = Integrator[self.integrator.upper()]

    def read_news(self) -> None:
        """Make the descriptions agree with what the kernels have done."""
        self.programme, troubles = read_failures(self.roster, self.programme, self.time)
        self.troubles, self.storage.w.flags.news = (
            (*self.troubles, *troubles, *self.linkage.read_news(self.time)),
            False,
        )

    def _refuse_crowds(self) -> None:
        freeze_crowds.run(self.storage.address)
        if self.storage.w.flags.froze:
            crowded = np.flatnonzero(self.storage.used("bodies")["mode"] == Mode.CROWDED)
            raise refuse(
                f"'{self.roster.members[crowded[0]].spec.name}' and at least {len(crowded) - 1:,} more bodies overlap"
                f" one another. A world may have {MOST_PAIRS:,} overlapping pairs, and {PAIRS_EACH} more for each body;"
                " spread them out",
                "bodies",
            )

    def save(self) -> Snapshot:
        player = (self.player.number, self.player.save()) if self.player else None
        own = self.settings, self.programme, self.additions, self._last_total, self.troubles
        return Snapshot(
            self.steps,
            self.epoch,
            self._lead,
            self.calendar,
            *own,
            self.roster.save(),
            self.linkage.save(),
            player,
            self.storage.save(),
            self.deputy.code,
        )

    def restore(self, snapshot: Snapshot) -> None:
        self.steps, self.epoch, self.settings = snapshot.steps, snapshot._epoch, snapshot._settings
        self.additions, self._last_total, self.troubles = snapshot._additions, snapshot._last_total, snapshot._troubles
        self._lead, self.calendar, self.programme = snapshot._lead, snapshot._calendar, snapshot._programme
        self.storage.restore(snapshot._saved)
        self.roster.take_over(snapshot._roster)
        self.linkage.take_over(snapshot._linkage)
        self.player = snapshot._player and Walker(self.roster, *snapshot._player)
        self.use_code(snapshot._code)

    def impulses_of(self, number: int) -> dict[str, Vec3]:
        """By kind, in its last waking step, in the frame of its space."""
        return ledger.impulses_of(self.storage, number) | self.told.get(self.roster.members[number].spec.name, {})

    def go_on_from(self, snapshot: Snapshot) -> None:
        """Restore it, but keep the clock, the energy's accounts and a student's code."""
        accounts = self.storage.w.ledger
        metered, done = accounts.metered, [accounts.work[account] for account in Account]
        epoch, additions = snapshot._epoch + self.steps - snapshot.steps, max(self.additions, snapshot._additions)
        calendar = self.calendar.going_on(self.steps, snapshot._settings.time_step)
        snapshot = replace(snapshot, _calendar=calendar, _code=self.deputy.code)
        self.restore(
            replace(snapshot, steps=self.steps, _epoch=epoch, _additions=additions, _last_total=self._last_total)
        )
        accounts.metered = metered
        for account, joules in enumerate(done):
            accounts.work[account] = joules

    def become(self, scene: Scene) -> None:
        """Go on from a scene's start. What has the name of a present body or joint is taken to be that one."""
        fresh = State(scene, members_of(scene))
        for stamps, places, old_stamps, old_places in (
            (fresh.roster.stamps, fresh.roster.numbers, self.roster.stamps, self.roster.numbers),
            (fresh.linkage.stamps, fresh.linkage.slots, self.linkage.stamps, self.linkage.slots),
        ):
            stamps.update({places[name]: old_stamps[old_places[name]] for name in places.keys() & old_places.keys()})
        self.go_on_from(fresh.save())

    def fit_meter(self) -> None:
        """Meter work while the world is small enough. What changed while it was too large counts as put in."""
        w, small = self.storage.w, len(self.roster.numbers) - 1 <= METERED_BODIES
        if w.ledger.metered and not small:
            self._last_total, w.ledger.metered = energy_of(self.storage).total, False
        elif small and not w.ledger.metered:
            w.ledger.metered = True
            book(w, Account.PUT_IN, energy_of(self.storage).total - self._last_total)

    def write_settings(self, settings: Settings) -> None:
        if settings.time_step != self.settings.time_step:
            self._lead, self.epoch = self.elapsed(self.steps), self.steps
        self.settings, w = settings, self.storage.w
        self.calendar, w.settings.step = self.calendar.going_on(self.steps, settings.time_step), settings.time_step
        for key in ("collision", "promote", "sleep", "bounce", "iterations", "warm_start", "continuous"):
            setattr(w.settings, key, getattr(settings, key))
        w.settings.substeps = settings.substeps_taken
        self.storage["spaces"]["gravity"][0] = 0.0, -GRAVITY * settings.gravity_scale * settings.gravity, 0.0
        w.settings.limit, w.settings.air_density = settings.limit, settings.air_density if settings.air else 0.0
        w.settings.gravitation, w.settings.stated = settings.constant, settings.combine == "stated"
        w.settings.response = Response[settings.on_contact.upper()]
        w.settings.correction = Correction[settings.correction.upper()]
        w.settings.sweep_axis, w.settings.fast = "xyz".find(settings.sweep_axis), settings.effort == "fast"
        w.settings.integrator, w.settings.gjk = Integrator[self.integrator.upper()], settings.narrow_phase == "gjk"
        w.settings.broad_phase = BroadPhase[settings.broad_phase.upper()]

    def settle(self, snapping: bool = False) -> None:
        """Wake what has asked to be woken, and list the colliders anew. `snapping` closes the joints first."""
        wake.run(self.storage.address)
        if snapping:
            snap.run(self.storage.address)
            self.storage.used("manifolds")["valid_until"] = -1.0
        list_colliders.run(self.storage.address)
