"""The joints of a world: their descriptions, their status, and the rows that those become."""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from physics.collision.broad.pairs import pair_key
from physics.core.records.bodies import Mode
from physics.core.vectors import ZERO, Vec3, inverse, length, perpendicular, rotate, turn_by, unit
from physics.dynamics.joints.kinds import NUMBERS
from physics.dynamics.joints.rows import UNLIMITED
from physics.runtime.roster import Roster
from physics.scene.contents import free_joint_name
from physics.scene.errors import refuse, suggestion
from physics.scene.model import Joint

ACTIVE = "active"


@dataclass(frozen=True)
class Link:
    """A joint with nothing left to default: it has a name, both anchors and, if it needs one, a length."""

    name: str
    spec: Joint
    a: int
    b: int
    anchor_a: Vec3  # from each side's origin, in its own frame
    anchor_b: Vec3
    length: float


class SavedLinkage(NamedTuple):
    links: tuple[Link | None, ...]
    stamps: dict[int, int]
    made: int


class Linkage:
    """A joint keeps its slot for life, and slot 0 is blank. A removed joint leaves None, until a newcomer takes it."""

    def __init__(self, roster: Roster) -> None:
        self.roster, self.storage = roster, roster.storage
        self.links: list[Link | None] = [None]
        self.slots: dict[str, int] = {}
        self.stamps: dict[int, int] = {}  # by slot, in the order of creation: see State.additions
        self._made = 0  # removed ones included, so that no default name is given twice

    def save(self) -> SavedLinkage:
        return SavedLinkage(tuple(self.links), dict(self.stamps), self._made)

    def take_over(self, saved: SavedLinkage) -> None:
        self.links, self.stamps, self._made = list(saved.links), dict(saved.stamps), saved.made
        self.slots = {link.name: slot for slot, link in enumerate(self.links) if link}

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
            return "inactive: switched off"
        if self.roster.members[link.a].fixed and self.roster.members[link.b].fixed:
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
        rows = [self.roster.row(side) for side in (a, b) if side]
        if any(row["walker"] for row in rows):
            raise refuse("the player can't be jointed; name a body", "b")
        if len({row["space"] for row in rows}) > 1:
            raise refuse("the two sides are in different spaces; put them in one", "b")
        anchor_a, anchor_b = Vec3(*spec.anchor_a or ZERO), Vec3(*spec.anchor_b or ZERO)
        if not spec.takes("length") and spec.anchor_a is None:
            anchor_a = self._from_space(a, self.to_space(b, anchor_b))
        elif not spec.takes("length") and spec.anchor_b is None:
            anchor_b = self._from_space(b, self.to_space(a, anchor_a))
        span = length(self.to_space(b, anchor_b) - self.to_space(a, anchor_a)) if spec.length is None else spec.length
        return Link(name, spec, a, b, anchor_a, anchor_b, span)

    def _claim(self, name: str, slot: int) -> None:
        if self.slots.setdefault(name, slot) != slot:
            raise refuse(f"'{name}' is taken; choose another name", "name")

    def add(self, spec: Joint, stamp: int = 0) -> Link:
        slot = self.links.index(None, 1) if len(self.stamps) + 1 < len(self.links) else len(self.links)
        name = spec.name or free_joint_name(self._made + 1, self.slots)
        link = self._resolve(name, spec, self.roster.number_of(spec.a), self.roster.number_of(spec.b))
        self._claim(name, slot)
        self.links[slot : slot + 1], self.stamps[slot] = [link], stamp
        self._made += 1
        self.storage.reserve(joint=len(self.links))
        self.storage.w.joint_count = len(self.links)
        self.storage["joints"][slot] = self.storage["ledger.joints"][2 * slot : 2 * slot + 2] = 0
        self.storage["joints"]["angle"][slot] = math.radians(spec.angle)
        self._set_axis(slot, link)
        return link

    def _sides(self, old: Link, changes: dict[str, Any]) -> dict[str, int]:
        return {key: self.roster.number_of(str(changes[key])) if key in changes else getattr(old, key) for key in "ab"}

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
        if old.spec.takes("axis") and sides["a"] != old.a:
            in_space = rotate(self.roster.pose(old.a)[1], Vec3(*old.spec.direction))
            kept["axis"] = rotate(inverse(self.roster.pose(sides["a"])[1]), in_space)
        return kept

    def change(self, name: str, spec: Joint, changes: dict[str, Any]) -> Link:
        slot, old = self.find(name)
        sides = self._sides(old, changes)
        link = self._resolve(spec.name or name, spec, sides["a"], sides["b"])
        self._claim(link.name, slot)
        if link.name != name:
            del self.slots[name]
        self.links[slot] = link
        if link.length != old.length and spec.takes("length") and old.spec.takes("length"):
            self.storage["joints"]["reeling"][slot] = self.storage.w.flags.reeled = True
        if (spec.limits, spec.motor) != (old.spec.limits, old.spec.motor):  # so the rows may not be the same ones
            self.storage["joints"]["loads"][slot] = 0.0
        same = (spec.kind, spec.direction, link.a, link.b) == (old.spec.kind, old.spec.direction, old.a, old.b)
        if "angle" in changes or not same:
            row = self.storage["joints"][slot]
            row["angle"] = math.radians(spec.angle) if "angle" in changes else row["angle"]
            row["force"] = row["loads"] = 0.0
            self._set_axis(slot, link)
        return link

    def remove(self, name: str) -> None:
        slot, _ = self.find(name)
        del self.slots[name], self.stamps[slot]
        self.links[slot] = None
        self.storage["joints"][slot] = 0
        del self.links[max(self.stamps, default=0) + 1 :]
        self.storage.w.joint_count = len(self.links)

    def _set_axis(self, slot: int, link: Link) -> None:
        """Mark the axis in both sides' frames as they stand, keeping the angle's reading."""
        row, axis = self.storage["joints"][slot], unit(Vec3(*link.spec.direction))
        turn_a, from_space = self.roster.pose(link.a)[1], inverse(self.roster.pose(link.b)[1])
        zero = perpendicular(axis)
        row["axis_a"], row["axis_b"], row["zero_a"] = axis, rotate(from_space, rotate(turn_a, axis)), zero
        row["zero_b"] = rotate(from_space, rotate(turn_a, rotate(turn_by(axis * float(row["angle"])), zero)))

    def write(self, touched: set[int] | None = None) -> None:
        """Make the rows agree with the descriptions: all of them, or those of joints on the touched bodies."""
        for slot, link in enumerate(self.links):
            if link and (touched is None or link.a in touched or link.b in touched):
                self._write_row(self.storage["joints"][slot], link)
        joints, bodies = self.storage.used("joints"), self.storage.used("bodies")
        bodies["jointed"] = False
        bodies["jointed"][np.concatenate([joints[side][joints["active"] == 1] for side in "ab"])] = True
        muting = [link for link, row in zip(self.links, joints["active"]) if link and row and not link.spec.collide]
        keys = sorted(pair_key(min(link.a, link.b), max(link.a, link.b)) for link in muting)
        self.storage["pairs.muted"][: len(keys)], self.storage.w.pairs.muted_count = keys, len(keys)

    def _write_row(self, row: Any, link: Link) -> None:
        spec, a, b = link.spec, self.roster.row(link.a), self.roster.row(link.b)
        row["kind"], row["a"], row["b"] = NUMBERS[spec.kind], link.a, link.b
        row["active"], row["size"] = self.status(link) == ACTIVE, min(a["size"], b["size"])
        row["length"], row["hit"] = link.length if spec.kind == "distance" else 0.0, math.inf
        row["anchor_a"], row["anchor_b"] = a["origin"] + link.anchor_a, b["origin"] + link.anchor_b
        row["arm"] = max(length(Vec3(*row[f"anchor_{key}"])) * (not side["fixed"]) for key, side in zip("ab", (a, b)))
        row["lower"], row["upper"] = map(math.radians, spec.limits) if spec.limits else (-UNLIMITED, UNLIMITED)
        row["motor_speed"], row["max_torque"] = (spec.motor.speed, spec.motor.max_torque) if spec.motor else (0.0, 0.0)
        row["stiffness"] = row["damping"] = 0.0
        row["turns"], row["open_time"], row["least_strain"] = spec.takes("axis"), 0.0, math.inf
        row["reeling"] &= spec.takes("length") and not spec.spring
        if not row["active"]:
            row["force"] = row["loads"] = 0.0
        elif spec.spring:
            reduced_mass = 1.0 / sum(1.0 / side["mass"] for side in (a, b) if not side["fixed"])
            frequency = math.tau * spec.spring.frequency
            row["stiffness"] = reduced_mass * frequency**2
            row["damping"] = 2.0 * reduced_mass * spec.spring.damping * frequency
