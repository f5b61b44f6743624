"""The bodies, lights, cameras, liquids and player of a world: their descriptions, and the rows that those become."""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np

from physics.core.bodies import gather_poses
from physics.core.frames import Frame, frames_of, in_world, rows_of
from physics.core.ndarrays import Floats, Ints
from physics.core.records.bodies import Mode
from physics.core.vectors import Quat, Vec3, from_degrees, rotate
from physics.native import address_of
from physics.runtime.body_rows import write_body, write_shape
from physics.runtime.members import Member
from physics.runtime.storage import Storage
from physics.scene.errors import refuse, suggestion
from physics.scene.model import Placed
from physics.scene.names import WORLD

_VACANT = Member(Placed.model_construct(name=""))


class SavedRoster(NamedTuple):
    members: tuple[Member, ...]
    stamps: dict[int, int]
    revision: object


class Roster:
    """A member keeps its number for life. When it is removed, and no joint names it, its row goes to a newcomer."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.members: list[Member] = []
        self.numbers: dict[str, int] = {}
        self.stamps: dict[int, int] = {}  # by number, in the order of creation: see State.additions
        self.on_paths: list[int] = []
        self._free_shapes: list[int] = []
        self.revision = object()  # replaced by every change
        self.add(Member(Placed(name=WORLD)))

    def save(self) -> SavedRoster:
        return SavedRoster(tuple(self.members), dict(self.stamps), self.revision)

    def take_over(self, saved: SavedRoster) -> None:
        """Adopt the members that go with rows just restored."""
        unchanged = saved.revision is self.revision
        self.members, self.stamps, self.revision = list(saved.members), dict(saved.stamps), saved.revision
        if unchanged:
            return
        self._find_free_shapes()
        self.numbers = {self.members[number].spec.name: number for number in self.stamps}
        self.on_paths = sorted(number for number in self.stamps if self.members[number].spec.path)

    def _find_free_shapes(self) -> None:
        self._free_shapes = np.flatnonzero(self.storage.used("shapes")["body"] == 0)[1:].tolist()

    def number_of(self, name: str) -> int:
        if name not in self.numbers:
            raise refuse(f"nothing is named '{name}'; {suggestion(str(name), self.numbers)}")
        return self.numbers[name]

    def row(self, number: int) -> Any:
        return self.storage["bodies"][number]

    def present(self) -> Ints:
        """In the order of creation, like `unfixed`."""
        return np.fromiter(self.stamps, np.int64, len(self.stamps))

    def motion_of(self, number: int, age: str = "") -> Frame:
        """Of its centre of mass, in its space. With the age `last_`, the pose is the one that the step began with."""
        row, (velocity, spin) = self.row(number), self.storage["motions"][number].tolist()
        position, orientation = row[age + "position"].tolist(), row[age + "orientation"].tolist()
        return Frame(Vec3(*position), Quat(*orientation), Vec3(*velocity), Vec3(*spin))

    def frame_of(self, number: int, age: str = "") -> Frame:
        """Its own frame, which is also that of its interior, as the world sees it."""
        if number == 0:
            return Frame()
        row = self.row(number)
        own = self.motion_of(number, age).at(Vec3(*row["origin"].tolist()))
        return self.frame_of(row["space"], age).outward(own) if row["space"] else own

    def poses(self) -> tuple[Floats, Floats]:
        """Every member's centre of mass and quaternion in its space: when the last step began, and now."""
        earlier, later = np.empty((2, len(self.members), 7))
        gather_poses.run(self.storage.address, address_of(earlier), address_of(later))
        return earlier, later

    def in_world(self, rows: Floats) -> Floats:
        """Every member's pose, with or without its motion, from its space to the world."""
        if self.storage.w.frames.carrier_count == 1:
            return rows
        return in_world(rows, self.storage.used("bodies"), self.storage.used("spaces")["depth"])

    def pose(self, number: int) -> tuple[Vec3, Quat]:
        """Where its origin is in its space, and how it is turned."""
        row = self.row(number)
        orientation = Quat(*row["orientation"].tolist())
        return Vec3(*row["position"].tolist()) + rotate(orientation, Vec3(*row["origin"].tolist())), orientation

    def unfixed(self) -> Ints:
        """The bodies that aren't static: free ones and those on a path."""
        rows, present = self.storage.used("bodies"), self.present()
        moves = rows["fixed"] == 0
        moves[[number for number in self.on_paths if self.members[number].collider]] = True
        return present[moves[present]]

    def states(self, numbers: Ints) -> Floats:
        """Rows of origin, quaternion, velocity, spin, and 1 if asleep, in the world frame."""
        rows = self.storage.used("bodies")
        motions = self.storage.used("motions").reshape(-1, 6)
        states = self.in_world(np.hstack([rows["position"], rows["orientation"], motions]))[numbers]
        if (arms := rows["origin"][numbers]).any():
            states[:, :3] = rows_of(frames_of(states[:, :7]).at(Vec3(*arms.T)), 3)
        return np.hstack([states, rows["mode"][numbers, None] == Mode.ASLEEP]) + 0.0  # which turns -0.0 into 0.0

    def let_fall(self, numbers: slice | list[int]) -> None:
        """Start new bodies with the acceleration that their first step will find."""
        rows = self.storage.used("bodies")
        falling = rows["falls"][numbers] * (rows["fixed"][numbers] == 0)
        rows["acceleration"][numbers] = self.storage["spaces"]["gravity"][rows["space"][numbers]] * falling[:, None]

    def _vacancies(self) -> np.ndarray:
        """A removed body keeps its row while a joint names it, so that the joint can be given another side."""
        vacant, joints = self.storage.used("bodies")["mode"] == Mode.REMOVED, self.storage.used("joints")
        vacant[joints["a"]] = vacant[joints["b"]] = False
        return vacant

    def _take_row(self) -> int:
        if len(self.stamps) < len(self.members) and (vacant := self._vacancies()).any():
            return int(vacant.argmax())
        self.members.append(_VACANT)
        self.storage.set_body_count(len(self.members))
        return len(self.members) - 1

    def add(self, member: Member, stamp: int = 0) -> int:
        if (spec := member.spec).name in self.numbers:
            raise refuse(f"'{spec.name}' is taken; choose another name", "name")
        number = self._take_row()
        self.members[number], self.stamps[number] = member, stamp
        self.storage.forces_on(number)[:] = 0
        for table in ("bodies", "findings", "ledger.balances"):
            self.storage[table][number] = 0
        self.storage["motions"][number] = (body.velocity, body.spin) if (body := member.body) else 0.0
        self.row(number)["last_velocity"], self.row(number)["last_spin"] = self.storage["motions"][number]
        self.write(number, member, Vec3(*spec.position), from_degrees(spec.rotation))
        return number

    def remove(self, number: int) -> None:
        del self.numbers[self.members[number].spec.name], self.stamps[number]
        self._fit_shapes(number, 0)
        self.on_paths = [other for other in self.on_paths if other != number]
        self.row(number)["mode"], self.row(number)["space"], self.revision = Mode.REMOVED, 0, object()
        self.storage["motions"][number] = self.storage["mobilities"][number] = 0
        self.storage["spaces"][number : number + 1] = 0

    def vacate(self, numbers: list[int]) -> None:
        """Blank those of these rows that nothing needs, and shorten the tables. Their pairs must be gone already."""
        storage, vacant = self.storage, self._vacancies()
        if not (numbers := [number for number in numbers if vacant[number]]):
            return
        bodies = storage.used("bodies")
        orphans = np.flatnonzero(np.isin(bodies["island"], numbers))  # they are awake, and will be given new islands
        bodies["island"][orphans] = orphans
        for number in numbers:
            self.members[number] = _VACANT
        bodies["outline"]["hull"][numbers] = bodies["volume"][numbers] = 0  # so that their geometry can go
        del self.members[np.flatnonzero(~vacant)[-1] + 1 :]
        storage.set_body_count(len(self.members))
        storage.w.shape_count = int(np.flatnonzero(storage.used("shapes")["body"]).max(initial=0)) + 1
        self._find_free_shapes()
        self.revision = object()

    def write(self, number: int, member: Member, origin: Vec3, orientation: Quat) -> None:
        """Make its rows agree with a description, at a pose."""
        spec = member.spec
        self.numbers.pop(self.members[number].spec.name, None)
        self.members[number], self.numbers[spec.name], self.revision = member, number, object()
        if (spec.path is not None) != (number in self.on_paths):
            self.on_paths = sorted(set(self.on_paths) ^ {number})
        write_body(self.storage, number, member, origin, orientation)
        for index, collider in zip(self._fit_shapes(number, len(member.colliders)), member.colliders):
            write_shape(self.storage, index, collider, member.body)  # type: ignore[arg-type]

    def shapes_of(self, number: int) -> list[int]:
        found, w = [], self.storage.w
        index = w.bodies[number].first_shape
        while index:
            found.append(index)
            index = w.shapes[index].next
        return found

    def _fit_shapes(self, number: int, count: int) -> list[int]:
        """Give a body so many rows of shapes: those that it has, then free ones, then new ones."""
        storage, w, own = self.storage, self.storage.w, self.shapes_of(number)
        while len(own) > count:
            storage["shapes"][index := own.pop()] = 0
            heappush(self._free_shapes, index)
        while len(own) < count:
            if not self._free_shapes:
                self._free_shapes, w.shape_count = [w.shape_count], w.shape_count + 1
                storage.reserve(shape=w.shape_count)
            own.append(heappop(self._free_shapes))
        w.bodies[number].first_shape = own[0] if own else 0
        for index, following in zip(own, [*own[1:], 0]):
            w.shapes[index].body, w.shapes[index].next = number, following
        return own
