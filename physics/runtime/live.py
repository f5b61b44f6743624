"""A running world as something that edits can be made to: which rows each change writes, and what it wakes."""

from collections.abc import Mapping
from contextlib import nullcontext

import numpy as np

from physics.collision.broad.phase import list_colliders
from physics.core.records.bodies import Mode
from physics.core.vectors import Vec3, from_degrees
from physics.dynamics.sleep import wake
from physics.locomotion.contract import Memory, Request
from physics.runtime import pushes
from physics.runtime.energy import counted_as_work
from physics.runtime.geometry import drop_unused_geometry
from physics.runtime.joint_rows import read_angles
from physics.runtime.links import Link
from physics.runtime.liquids import write_liquids
from physics.runtime.members import Member, check_attracting
from physics.runtime.player.walker import Walker
from physics.runtime.state import Snapshot, State
from physics.scene import limits
from physics.scene.editable import Described, Keys, Moment, Running, Triple
from physics.scene.edits import Edit, SetJoint, Walk
from physics.scene.errors import refuse
from physics.scene.joints import Joint
from physics.scene.model import Body, Placed, Player, Scene, Settings
from physics.scene.parts import Part
from physics.scene.references import LISTS, check_programme, following, pulley_problem, threaded
from physics.scene.sliders import slider_values
from physics.scene.solids import GEOMETRY_KEYS
from physics.scene.worked import with_sliders


def apply(state: State, edit: Edit, within_step: bool = False) -> None:
    """An edit that is refused changes nothing."""
    if not isinstance(edit, Edit):
        raise TypeError(f"{edit!r} is not an edit")
    with nullcontext() if edit.lasts else counted_as_work(state.storage):
        with with_sliders(slider_values(state.programme.sliders)):
            edit.make(_Live(state, within_step))
        if state.player and not isinstance(edit, Walk):
            state.player.accept_platform()
    state.fit_meter()


def _single(spec: Placed) -> Placed:
    if isinstance(spec, Body) and (spec.repeat or (spec.interior and (spec.interior.bodies or spec.interior.joints))):
        raise refuse("a running world takes bodies one at a time; add each, with `inside` for those in an interior")
    return spec


def _check_room(count: int, most: int, what: str) -> None:
    if count >= most:
        raise refuse(f"the world has {count:,} {what}, which is the limit; remove one first")


class _Live:
    def __init__(self, state: State, within_step: bool) -> None:
        self.state, self.storage, self.within_step = state, state.storage, within_step
        self.roster, self.linkage, self.spaces = state.roster, state.linkage, state.spaces

    def _body_count(self) -> int:
        return sum(isinstance(self.roster.members[number].spec, Body) for number in self.roster.stamps)

    def settings(self) -> Settings:
        return self.state.settings

    def replace_settings(self, settings: Settings) -> None:
        check_attracting(settings, self._body_count())
        self.state.write_settings(settings)
        bodies, manifolds = self.storage.used("bodies"), self.storage.used("manifolds")
        bodies["rest_time"], manifolds["valid_until"], manifolds["packed_count"] = -1.0, -1.0, 0
        if settings.on_contact != "stick":
            bodies["mode"][bodies["mode"] == Mode.STUCK] = Mode.AWAKE
        self.state.settle()
        if self.state.player:
            self.state.player.keep_time()

    def change_scene(self, changes: Keys) -> None:
        if changes.keys() - LISTS:
            self.described()
        programme = self.state.programme.changed(changes)
        known: dict[str, Part] = {link.name: link.spec for link in self.linkage.present()}
        check_programme(
            programme, known | {name: self.roster.members[n].spec for name, n in self.roster.numbers.items()}
        )
        self.state.programme = programme
        self.state.write_programme()
        self.storage.used("bodies")["rest_time"] = self.storage.used("manifolds")["valid_until"] = -1.0
        self.state.settle()

    def _follow(self, names: Mapping[str, str | None]) -> None:
        """These things have new names, or are gone."""
        self.state.programme = self.state.programme.model_copy(update=following(self.state.programme, names))

    def _editable(self, name: str) -> int:
        if (number := self.roster.number_of(name)) == 0:
            raise refuse("the world itself can't be moved or removed")
        return number

    def thing(self, name: str) -> Placed:
        return self.roster.members[self._editable(name)].spec

    def add_thing(self, spec: Placed) -> None:
        if not isinstance(spec, Player):  # as in a file, neither it nor the world itself counts
            count = len(self.roster.numbers) - 1 - bool(self.state.player)
            _check_room(count, limits.MOST_BODIES, "bodies, lights, cameras and liquids")
        if isinstance(spec, Body) and self.state.settings.gravitation:
            check_attracting(self.state.settings, self._body_count() + 1)
        space, member = self.spaces.number_of(_single(spec).inside), Member.of(spec)
        self.roster.row(number := self.roster.add(member, self.state.additions + 1))["space"] = space
        self.state.additions += 1
        self.roster.let_fall([number])
        self._body_changed(number)

    def replace_thing(self, name: str, spec: Placed, changes: Keys) -> None:
        """A new `inside` keeps its place in the world, and takes along what is jointed to it."""
        roster, number, spec = self.roster, self._editable(name), _single(spec)
        old = roster.members[number]
        if roster.numbers.get(spec.name, number) != number:
            raise refuse(f"'{spec.name}' is taken; choose another name", "name")
        if self.spaces.interior(number) and not getattr(spec, "interior", None) and self.spaces.within(number):
            raise refuse(f"'{old.spec.name}' has things inside; take them out first", "interior")
        if (problem := pulley_problem(spec)) and any(number in link.pulleys for link in self.linkage.present()):
            raise refuse(f"a rope goes over '{name}', and {problem.partition(';')[0]}", "shape")
        reshaped = not changes.keys().isdisjoint(
            GEOMETRY_KEYS | {"shape", "density", "collider", "static", "path", "state"}
        )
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
        if changes.keys() & {"mass", "density"}:
            roster.row(number)["burnt"] = 0.0
        self._follow({name: spec.name})
        roster.write(number, member, origin, from_degrees(spec.rotation) if "rotation" in changes else orientation)
        if spec.path and mode == Mode.DRIVEN:
            roster.row(number)["mode"], self.storage["motions"][number] = mode, motion
        for i, key in enumerate(("velocity", "spin")):
            if key in changes and not member.fixed:
                self.storage["motions"][number, i] = getattr(spec, key)
                roster.row(number)[f"last_{key}"] = self.storage["motions"][number, i]
        self._body_changed(number, was_hollow=bool(getattr(old.spec, "interior", None)))
        if reshaped:
            drop_unused_geometry(self.storage)

    def remove_thing(self, name: str) -> None:
        gone = [*self.spaces.within(number := self._editable(name)), number]
        self._disturb(set(gone))
        for link in self.linkage.present():
            if not set(gone).isdisjoint(link.pulleys):
                self._unthread(link, {self.roster.members[each].spec.name: None for each in gone})
        self._follow({self.roster.members[each].spec.name: None for each in gone})
        for each in gone:
            self.roster.remove(each)
        for each in gone:
            self._body_changed(each)
        if self.storage.w.mouse.body in gone:
            self.storage.w.mouse.body = 0
        if self.state.player:
            self.state.player.forget_ground(gone)
        self._vacate(gone)

    def _unthread(self, link: Link, gone: Mapping[str, None]) -> None:
        """A rope that loses a pulley keeps its length."""
        over = threaded(link.spec.model_copy(update={"over": self.linkage.over(link)}), gone)
        if over or link.a != link.b:
            SetJoint(link.name, {"over": over}).make(self)
        else:
            self.remove_joint(link.name)

    def _vacate(self, numbers: list[int]) -> None:
        if self.within_step:  # its trace must still be able to name them
            return
        self.roster.vacate(numbers)
        drop_unused_geometry(self.storage)

    def joint_keys(self, name: str, changes: Keys) -> Keys:
        return self.linkage.kept_keys(name, changes)

    def add_joint(self, spec: Joint) -> None:
        _check_room(len(self.linkage.slots), limits.MOST_JOINTS, "joints")
        self._joints_changed(self.linkage.add(spec, self.state.additions + 1), snapping=True)
        self.state.additions += 1

    def replace_joint(self, name: str, spec: Joint, changes: Keys) -> None:
        self._joints_changed(self.linkage.find(name)[1], self.linkage.change(name, spec, changes))
        self._follow({name: spec.name or name})

    def remove_joint(self, name: str) -> None:
        link = self.linkage.find(name)[1]
        self.linkage.remove(name)
        self._follow({name: None})
        self._joints_changed(link)

    def described(self) -> Described:
        raise refuse("this belongs to the starting scene; edit that instead")

    def running(self) -> Running:
        return self

    def apply_force(self, name: str, force: Triple, at: Triple | None, torque: Triple) -> None:
        pushes.push(self.roster, name, force=force, at=at, torque=torque)

    def apply_impulse(self, name: str, impulse: Triple, at: Triple | None) -> None:
        pushes.push(self.roster, name, impulse=impulse, at=at)

    def pull(self, name: str | None, anchor: Triple, target: Triple) -> None:
        pushes.pull(self.roster, name, anchor, target)

    def walk(self, move: Triple, jump: bool, fly: bool, climb: bool) -> None:
        if (player := self.state.player) is None:
            raise refuse("this world has no player; add one first")
        player.past = player.past._replace(request=Request(pushes.checked(move), jump, fly, climb))

    def become(self, scene: Scene) -> None:
        self.state.become(scene)

    def revert(self, snapshot: Moment) -> None:
        if not isinstance(snapshot, Snapshot):
            raise TypeError(f"{snapshot!r} is not a snapshot")
        self.state.go_on_from(snapshot)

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
        joints = self.storage.used("joints")  # winding a spring up is part of the edit's work
        wound = (joints["turns"] > 0) & (joints["stiffness"] > 0) & ((joints["a"] == number) | (joints["b"] == number))
        read_angles(self.storage, np.flatnonzero(wound), joints["angle"][wound])
        self._disturb({body for link in self.linkage.present() if number in link.pulleys for body in link.bodies})
        self.state.write_programme()
        list_colliders.run(self.storage.address)
        boxes, owners = self.storage.used("sweep.boxes"), self.storage.used("shapes")["body"]
        for low, high in boxes[owners == number]:
            near = owners[((boxes[:, 0] <= high) & (boxes[:, 1] >= low)).all(axis=1)]
            bodies["rest_time"][near[bodies["space"][near] == bodies["space"][number]]] = -1.0
        wake.run(self.storage.address)
        if isinstance(self.roster.members[number].spec, Player):
            if bodies["mode"][number] == Mode.REMOVED:
                self.state.player = None
            elif self.state.player is None:
                self.state.player = Walker(self.roster, number)
            else:
                self.state.player.reseat(Memory(greatest_fall=self.state.player.motor.memory.greatest_fall))

    def _joints_changed(self, *links: Link, snapping: bool = False) -> None:
        sides = {body for link in links for body in link.bodies}
        self._disturb(sides)
        self.linkage.write(sides)
        self.state.settle(snapping)
        self._vacate(list(sides))  # a removed body may have lost its last joint
