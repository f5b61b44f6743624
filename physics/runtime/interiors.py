"""A world's spaces: their rows, and moving bodies from one to another."""

from dataclasses import replace

import numpy as np

from physics.collision.broad.phase import list_colliders
from physics.collision.zones import crossings, destination
from physics.core.events import Crossed
from physics.core.tracing import record
from physics.core.vectors import ZERO, Vec3, axes_of, rotate
from physics.dynamics.frames import seat_frames
from physics.dynamics.sleep import wake
from physics.runtime.ledger import turn_entries
from physics.runtime.linkage import Linkage
from physics.runtime.roster import Roster
from physics.scene.errors import refuse
from physics.scene.model import Interior
from physics.scene.names import WORLD


class Spaces:
    """A space has the number of the body that carries it, and the world's is 0."""

    def __init__(self, roster: Roster, linkage: Linkage) -> None:
        self.roster, self.linkage, self.storage = roster, linkage, roster.storage

    def interior(self, number: int) -> Interior | None:
        return getattr(self.roster.members[number].spec, "interior", None)

    def number_of(self, name: str | None) -> int:
        if (number := self.roster.number_of(name or WORLD)) and not self.interior(number):
            raise refuse(f"'{name}' has no interior; give it one first", "inside")
        return number

    def around(self, number: int) -> list[int]:
        """The carriers that a body is inside, from the innermost."""
        space = int(self.roster.row(number)["space"])
        return [space, *self.around(space)] if space else []

    def within(self, number: int) -> list[int]:
        """All that a body carries, at any depth."""
        present = self.roster.present()
        inner = present[self.storage["bodies"]["space"][present] == number].tolist()
        return [deeper for each in inner for deeper in (each, *(self.within(each) if self.interior(each) else ()))]

    def check_not_within(self, number: int, space: int) -> None:
        if space and number in (space, *self.around(space)):
            raise refuse(f"'{self.roster.members[number].spec.name}' would be inside itself; choose another", "inside")

    def write(self) -> None:
        """Make the rows agree with the descriptions."""
        storage, w = self.storage, self.storage.w
        interiors = {n: interior for n in self.roster.present().tolist() if (interior := self.interior(n))}
        depths = {0: 0} | {number: len(self.around(number)) + 1 for number in interiors}
        storage.resize("spaces", max(depths) + 1)
        w.space_count, w.frames.deepest = max(depths) + 1, max(depths.values())
        w.frames.inertial = any(interior.inertial_forces for interior in interiors.values())
        storage.fill("frames.carriers", sorted(depths, key=depths.__getitem__))
        zones: list[np.ndarray] = []
        for number, interior in interiors.items():
            row, shape = storage["spaces"][number], self.roster.members[number].shape
            assert shape is not None
            own = [zone.position + np.outer((-0.5, 0.5), zone.size) for zone in interior.zones]
            row["gravity"], row["inertial"] = interior.gravity if interior.magnetism else ZERO, interior.inertial_forces
            row["depth"], row["first_zone"], row["end_zone"] = depths[number], len(zones), len(zones) + len(own)
            row["hull"] = shape.middle + np.outer((-1, 1), shape.half)
            row["reach"] = max((np.linalg.norm(abs(box - shape.centre_of_mass).max(axis=0)) for box in own), default=0)
            zones += own
        storage.fill("frames.zones", zones)
        w.frames.roomiest = storage["bodies"]["radius"][[n for n in interiors if interiors[n].zones]].max(initial=0)
        seat_frames.run(storage.address)

    def move(self, numbers: list[int], space: int) -> None:
        """Put bodies in another space. Their poses and motions in the world stay as they are."""
        roster, storage = self.roster, self.storage
        old = int(roster.row(numbers[0])["space"])
        now, earlier = (
            roster.frame_of(space, age).inward(roster.frame_of(old, age)) for age in ("", "last_")
        )  # the old space, seen from the new
        for number in numbers:
            row, member, was = roster.row(number), roster.members[number], roster.motion_of(number)
            state, last = now.outward(was), earlier.outward(roster.motion_of(number, "last_"))
            row["position"], row["orientation"], row["axes"] = *state[:2], axes_of(state.orientation)
            row["last_position"], row["last_orientation"] = last[:2]
            row["last_velocity"] = state.velocity - rotate(now.orientation, was.velocity - Vec3(*row["last_velocity"]))
            row["last_spin"] = state.spin - rotate(now.orientation, was.spin - Vec3(*row["last_spin"]))
            storage["motions"][number] = (ZERO, ZERO) if member.fixed else state[2:]
            row["space"], row["support"], row["rest_time"] = space, ZERO, -1.0
            row["acceleration"] = storage["spaces"]["gravity"][space] * row["falls"] * (not member.fixed)
            inside = roster.members[space].spec.name if space else None
            roster.members[number] = replace(member, spec=member.spec.model_copy(update={"inside": inside}))
            record(storage.w, Crossed(number, old, space, was.velocity, state.velocity))
        turn_entries(storage, numbers, now.orientation)
        roster.revision, joints = object(), storage.used("joints")
        for slot in np.flatnonzero(np.isin(joints["b"], numbers)):
            joints["force"][slot], joints["loads"][slot] = rotate(now.orientation, Vec3(*joints["force"][slot])), 0.0
        if storage.w.mouse.body in numbers:
            storage.w.mouse.target = now.at(Vec3(*storage.w.mouse.target)).position
        if any(map(self.interior, numbers)):
            self.write()
        wake.run(storage.address)
        list_colliders.run(storage.address)

    def cross(self, numbers: list[int]) -> bool:
        """Move a jointed group, by its centre of mass, as far in or out as it has got. Returns whether it moved."""
        bodies, moved = self.storage["bodies"], False
        for _ in range(2 * self.storage.w.frames.deepest):
            masses, space = bodies["mass"][numbers], int(bodies["space"][numbers[0]])
            centre = Vec3(*masses @ bodies["position"][numbers] / masses.sum())
            radius, size = (float(bodies[key][numbers].max()) for key in ("radius", "size"))
            wanted = destination.run(self.storage.address, space, centre, radius, size)
            if wanted == space:
                break
            self.move(numbers, wanted)
            moved = True
        return moved

    def crossing_groups(self) -> list[list[int]]:
        """Bodies that have reached a boundary, each with all that is jointed to it. What is tied down stays."""
        groups, seen = [], set()
        for number in self.storage["frames.crossing"][: crossings.run(self.storage.address)].tolist():
            if number not in seen:
                group, anchors = self.linkage.group_of(number)
                seen |= group
                groups += [sorted(group)] * (not anchors)
        return groups
