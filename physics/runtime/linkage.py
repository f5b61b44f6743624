"""The joints of a world: their descriptions, their status, and the rows that those become."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from physics.collision.broad.pairs import pair_key
from physics.core.records.bodies import Mode
from physics.core.vectors import ZERO, Vec3, inverse, length, rotate
from physics.runtime.joint_rows import (
    drop_unused_guides,
    mark_axis,
    write_groove,
    write_joint,
    write_lengths,
    write_rope,
)
from physics.runtime.links import Link
from physics.runtime.rigging import Route, present_wraps, route_of, stated_wraps
from physics.runtime.roster import Roster
from physics.runtime.trouble import FORMULA_REMEDY, Trouble
from physics.scene.contents import free_joint_name
from physics.scene.errors import refuse, suggestion
from physics.scene.joints import Joint, Pulley
from physics.scene.references import pulley_problem

ACTIVE = "active"


class SavedLinkage(NamedTuple):
    links: tuple[Link | None, ...]
    stamps: dict[int, int]
    made: int


class Linkage:
    """A joint keeps its slot for life, and slot 0 is blank. A removed joint leaves None, until a newcomer takes it."""

    def __init__(self, roster: Roster, clock: Callable[[], float]) -> None:
        self.roster, self.storage, self._clock = roster, roster.storage, clock
        self.links: list[Link | None] = [None]
        self.slots: dict[str, int] = {}
        self.stamps: dict[int, int] = {}  # by slot, in the order of creation: see State.additions
        self._made = 0  # removed ones included, so that no default name is given twice

    def save(self) -> SavedLinkage:
        return SavedLinkage(tuple(self.links), dict(self.stamps), self._made)

    def take_over(self, saved: SavedLinkage) -> None:
        self.links, self.stamps, self._made = list(saved.links), dict(saved.stamps), saved.made
        self.slots = {link.name: link.slots[0] for link in self.present()}

    def present(self) -> list[Link]:
        """In the order of creation."""
        return [link for slot in self.stamps if (link := self.links[slot])]

    def find(self, name: str) -> tuple[int, Link]:
        link = self.links[self.slots.get(name, 0)]
        if link is None:
            raise refuse(f"no joint is named '{name}'; {suggestion(str(name), self.slots)}")
        return self.slots[name], link

    def status(self, link: Link) -> str:
        for side in (link.a, link.b):
            if self.roster.row(side)["mode"] == Mode.REMOVED:
                return f"inactive: '{self.roster.members[side].spec.name}' was deleted"
        if not link.spec.enabled:
            return "inactive: it broke" if link.broken else "inactive: switched off"
        if all(self.roster.members[body].fixed for body in link.bodies):
            return "inactive: both sides are static"
        return ACTIVE

    def group_of(self, number: int) -> tuple[set[int], set[int]]:
        """A member with the free bodies that are jointed to it, however remotely; and the fixed ones they hang from."""
        rows, fixed = self.storage.used("joints"), self.storage["bodies"]["fixed"]
        neighbours = defaultdict(list)
        for a, b in zip(rows["a"].tolist(), rows["b"].tolist()):
            if a != b and Mode.REMOVED not in (self.roster.row(a)["mode"], self.roster.row(b)["mode"]):
                neighbours[a].append(b)
                neighbours[b].append(a)
        group, anchors, waiting = {number}, set(), [number]
        while waiting:
            for other in neighbours[waiting.pop()]:
                if fixed[other] and other != number:
                    anchors.add(other)
                elif other not in group:
                    group.add(other)
                    waiting.append(other)
        return group, anchors

    def to_space(self, side: int, anchor: Vec3) -> Vec3:
        origin, orientation = self.roster.pose(side)
        return origin + rotate(orientation, anchor)

    def _from_space(self, side: int, point: Vec3) -> Vec3:
        origin, orientation = self.roster.pose(side)
        return rotate(inverse(orientation), point - origin)

    def _resolve(self, name: str, spec: Joint, a: int, b: int) -> Link:
        """A missing anchor goes where the other is, or to its side's origin if the joint has a length."""
        pulleys = tuple(self.roster.number_of(each.pulley) for each in spec.over)
        for i, number in enumerate(pulleys):
            if problem := pulley_problem(self.roster.members[number].spec):
                raise refuse(problem, "over", i)
        rows = [self.roster.row(side) for side in (a, b, *pulleys) if side]
        if any(row["walker"] for row in rows):
            raise refuse("the player can't be jointed; name a body", "b")
        if len({row["space"] for row in rows}) > 1:
            raise refuse("the two sides are in different spaces; put them in one", "b")
        anchor_a, anchor_b = Vec3(*spec.anchor_a or ZERO), Vec3(*spec.anchor_b or ZERO)
        if not spec.takes("length") and spec.anchor_a is None:
            anchor_a = self._from_space(a, self.to_space(b, anchor_b))
        elif not spec.takes("length") and spec.anchor_b is None:
            anchor_b = self._from_space(b, self.to_space(a, anchor_a))
        link = Link(name, spec, a, b, anchor_a, anchor_b, 0.0, pulleys)
        span = self.route(link).length if pulleys else length(self.to_space(b, anchor_b) - self.to_space(a, anchor_a))
        return replace(link, length=span if spec.length is None else spec.length)

    def route(self, link: Link) -> Route:
        wraps = present_wraps(self.storage, link) if self._is_laid(link) else stated_wraps(link)
        return route_of(link, self.roster.members, self.roster.pose, wraps)

    def _is_laid(self, link: Link) -> bool:
        return bool(link.slots) and bool(self.storage["joints"]["end_guide"][link.slots[0]])

    def _fit_slots(self, link: Link, count: int) -> Link:
        """Give it so many rows: those that it has, then free ones, then new ones."""
        slots = list(link.slots[:count])
        for slot in link.slots[count:]:
            self.links[slot], self.storage["joints"][slot] = None, 0
        while len(slots) < count:
            crowded = len(self.stamps) + 1 >= len(self.links) or None not in self.links[1:]
            slots.append(slot := len(self.links) if crowded else self.links.index(None, 1))
            self.links[slot : slot + 1] = [link]
            self.storage.reserve(joint=len(self.links))
            self.storage["joints"][slot] = self.storage["ledger.joints"][2 * slot : 2 * slot + 2] = 0
        link = replace(link, slots=tuple(slots))
        for slot in slots:
            self.links[slot] = link
        while len(self.links) > 1 and self.links[-1] is None:
            self.links.pop()
        self.storage.w.joint_count = len(self.links)
        return link

    def _check_free(self, name: str) -> None:
        if name in self.slots:
            raise refuse(f"'{name}' is taken; choose another name", "name")

    def add(self, spec: Joint, stamp: int = 0) -> Link:
        name = spec.name or free_joint_name(self._made + 1, self.slots)
        link = self._resolve(name, spec, self.roster.number_of(spec.a), self.roster.number_of(spec.b))
        self._check_free(name)
        link, self._made = self._fit_slots(link, 1), self._made + 1
        self.slots[name], self.stamps[link.slots[0]], row = link.slots[0], stamp, self.storage["joints"][link.slots[0]]
        row["angle"] = math.radians(spec.angle)
        mark_axis(self.roster, row, link)
        return link

    def _sides(self, old: Link, changes: dict[str, Any]) -> dict[str, int]:
        return {key: self.roster.number_of(str(changes[key])) if key in changes else getattr(old, key) for key in "ab"}

    def over(self, link: Link) -> tuple[Pulley, ...]:
        """A rope's pulleys by their present names, each with how far the rope goes round it now."""
        wraps = {node.place: round(math.degrees(node.wrap), 9) for node in self.route(link).nodes}
        return tuple(
            each.model_copy(update={"pulley": self.roster.members[body].spec.name, "wrap": wraps[i]})
            for i, (body, each) in enumerate(zip(link.pulleys, link.spec.over))
        )

    def kept_keys(self, name: str, changes: dict[str, Any]) -> dict[str, Any]:
        """Its keys with their present meaning: a new side takes the anchor and the axis where they are now."""
        old = self.find(name)[1]
        sides = self._sides(old, changes)
        kept = old.spec.given() | {key: self.roster.members[side].spec.name for key, side in sides.items()}
        for key, was, anchor in (("a", old.a, old.anchor_a), ("b", old.b, old.anchor_b)):
            moved = sides[key] != was
            kept[f"anchor_{key}"] = self._from_space(sides[key], self.to_space(was, anchor)) if moved else anchor
        if old.spec.takes("length"):
            kept["length"] = old.length
        if old.pulleys:
            kept["over"] = self.over(old)
        if old.spec.takes("axis") and sides["a"] != old.a:
            in_space = rotate(self.roster.pose(old.a)[1], Vec3(*old.spec.direction))
            kept["axis"] = rotate(inverse(self.roster.pose(sides["a"])[1]), in_space)
        return kept

    def change(self, name: str, spec: Joint, changes: dict[str, Any]) -> Link:
        slot, old = self.find(name)
        sides = self._sides(old, changes)
        link = self._resolve(spec.name or name, spec, sides["a"], sides["b"])
        if link.name != name:
            self._check_free(link.name)
            self.slots[link.name] = self.slots.pop(name)
        link = self._fit_slots(replace(link, slots=old.slots, broken=old.broken and not spec.enabled), 1)
        self.storage["joints"]["end_guide"][slot] = 0  # its wraps are in its description for now
        if link.length != old.length and spec.takes("length") and old.spec.takes("length"):
            self.storage["joints"]["reeling"][slot] = self.storage.w.flags.reeled = True
        if (spec.limits, spec.motor, spec.spring) != (
            old.spec.limits,
            old.spec.motor,
            old.spec.spring,
        ):  # so the rows may not be the same ones
            self.storage["joints"]["loads"][slot] = 0.0
        same = (spec.kind, spec.direction, link.a, link.b) == (old.spec.kind, old.spec.direction, old.a, old.b)
        if "angle" in changes or not same:
            row = self.storage["joints"][slot]
            row["angle"] = math.radians(spec.angle) if "angle" in changes else row["angle"]
            row["force"] = row["loads"] = 0.0
            mark_axis(self.roster, row, link)
        return link

    def remove(self, name: str) -> None:
        slot, link = self.find(name)
        del self.slots[name], self.stamps[slot]
        self._fit_slots(link, 0)

    def _write_rope(self, link: Link) -> None:
        """A row for each span, and then one for each loose pulley: a free one with no axle."""
        route, active = self.route(link), self.status(link) == ACTIVE
        axles = (each for each in self.present() if each.spec.takes("axis") or each.spec.kind == "weld")
        held = {side for each in axles if self.status(each) == ACTIVE for side in (each.a, each.b)} | {link.a, link.b}
        loose = sorted(body for body in set(link.pulleys) - held if not self.roster.members[body].fixed)
        link = self._fit_slots(link, len(route.spans) + len(loose))
        write_rope(self.roster, link, route, active)
        for slot, pulley in zip(link.slots[len(route.spans) :], loose):
            write_groove(self.roster, slot, pulley, active)

    def write(self, touched: set[int] | None = None) -> None:
        """Make the rows agree with the descriptions: all of them, or those of joints on the touched bodies."""
        storage, flags = self.storage, self.storage.w.flags
        for link in self.present():
            if touched is not None and touched.isdisjoint(link.bodies):
                continue
            if link.pulleys:
                self._write_rope(link)
            else:
                write_joint(self.roster, link.slots[0], link, (link.a, link.b), self.status(link) == ACTIVE)
        drop_unused_guides(storage)
        write_lengths(storage, links := self.present(), self._clock())
        joints, bodies = storage.used("joints"), storage.used("bodies")
        flags.roped = bool(joints["slackens"].any() or joints["program"].any())
        flags.breakable, bodies["jointed"] = bool(joints["breaks_at"].any()), False
        bodies["jointed"][np.concatenate([joints[side][joints["active"] == 1] for side in "ab"])] = True
        active = joints["active"].tolist()
        muting = [link for link in links if not link.spec.collides and any(active[slot] for slot in link.slots)]
        keys = sorted(pair_key(min(link.a, link.b), max(link.a, link.b)) for link in muting)
        storage["pairs.muted"][: len(keys)], storage.w.pairs.muted_count = keys, len(keys)
        storage.w.flags.resweep = True

    def read_news(self, time: float) -> list[Trouble]:
        """Switch off the joints that have broken, and stop the lengths that have failed where they are."""
        troubles, joints, touched = [], self.storage.used("joints"), set[int]()
        for slot in np.flatnonzero(joints["broken"] | joints["failed"]).tolist():
            if (link := self.links[slot]) and joints["broken"][slot]:
                link = replace(link, broken=True, spec=link.spec.model_copy(update={"enabled": False}))
            elif link:
                held, joints["failed"][slot] = float(joints["length"][slot] - joints["spare"][slot]), False
                link = replace(link, length=held, spec=link.spec.model_copy(update={"length": held}))
                names = tuple(self.roster.members[side].spec.name for side in (link.a, link.b))
                problem = f"the length of '{link.name}' stopped being a finite number, and was left as it was"
                troubles.append(Trouble("formula", time, names, problem, FORMULA_REMEDY))
            touched |= self._fit_slots(link, len(link.slots)).bodies if link else set()
        if touched:
            self.write(touched)
            self.roster.revision = object()
        return troubles
