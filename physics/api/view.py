"""A world's state as whole arrays, for drawing and export. This is for `app/`, not part of the public API."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from physics.api.world import Hit, World
from physics.collision.narrow.materials import material_between
from physics.collision.queries import Among, Probe
from physics.core.frames import Frame, frames_of, rows_of
from physics.core.ndarrays import Floats, Ints
from physics.core.records.bodies import Mode
from physics.core.records.shapes import Material
from physics.core.vectors import Vec3, inverse, rotate
from physics.runtime.calendar import Calendar
from physics.runtime.exercises.code import Code
from physics.runtime.exercises.exercise import Call
from physics.runtime.force import Force
from physics.runtime.free_body import arrows_of
from physics.runtime.ledger import Line, lines_of
from physics.runtime.links import Link
from physics.runtime.members import Member
from physics.runtime.player.walker import Walker
from physics.runtime.present import describe, present_joint, present_spec
from physics.runtime.rigging import Posed, Route, present_wraps, route_of, slack_of
from physics.runtime.script import Acting, acting
from physics.scene.joints import Joint
from physics.scene.model import Placed, Scene
from physics.scene.programme import Programme


@dataclass(frozen=True)
class Contacts:
    """One row for each contact point."""

    a: Ints
    b: Ints
    points: Floats
    normals: Floats  # from a to b
    depths: Floats  # negative while they are still apart
    forces: Floats  # along the normal, in newtons
    sizes: Floats  # of the smaller body


class View:
    """Row n of each array belongs to `members[n]`. The arrays are live: read them, and don't keep them."""

    def __init__(self, world: World) -> None:
        self.world, self._state, self._storage = world, world._state, world._state.storage

    @property
    def members(self) -> list[Member]:
        return self._state.roster.members

    @property
    def revision(self) -> object:
        """A different object whenever some member's description may have changed."""
        return self._state.roster.revision

    @property
    def bodies(self) -> np.ndarray:
        return self._storage.used("bodies")

    @property
    def shapes(self) -> np.ndarray:
        """A table of its own, like `swept_boxes`. Each row names its `body`."""
        return self._storage.used("shapes")

    @property
    def motions(self) -> Floats:
        return self._storage.used("motions")

    @property
    def swept_boxes(self) -> Floats:
        return self._storage.used("sweep.boxes")

    @property
    def joints(self) -> np.ndarray:
        return self._storage.used("joints")

    @property
    def links(self) -> list[Link | None]:
        """By slot. A rope stands in each of its own."""
        return self._state.linkage.links

    @property
    def joint_names(self) -> list[str]:
        return [link.name for link in self._state.linkage.present()]

    def route_of(self, rope: Link, posed: Posed) -> tuple[Route, list[float]]:
        """A rope's way round its pulleys, with the bodies at any poses; and the slack of each span."""
        route = route_of(rope, self.members, posed, present_wraps(self._storage, rope))
        return route, [slack_of(self._storage, slot) for slot in rope.slots[: len(route.spans)]]

    def acting(self) -> Iterator[Acting]:
        """The scene's forces."""
        return acting(self._state.roster, self.programme, self.t)

    @property
    def seconds(self) -> dict[str, float]:
        """Time spent in each stage since this was first asked."""
        self.world._stepper.time_stages()
        return self.world._stepper.seconds

    @property
    def steps_taken(self) -> int:
        """Since the world was made, replayed ones included."""
        return self.world._stepper.steps

    @property
    def code(self) -> Code | None:
        """A student's."""
        return self._state.deputy.code

    @property
    def calls(self) -> list[Call]:
        """To that code, in the latest step, if it was traced or compared."""
        return self._state.deputy.calls

    def use_code(self, code: Code | None, comparing: bool = False) -> None:
        self._state.use_code(code)
        self._state.deputy.comparing = comparing

    @property
    def asleep(self) -> bool:
        """Whether nothing in it moves."""
        return not (self.bodies["mode"] <= Mode.AWAKE).any()

    @property
    def pulling(self) -> bool:
        return bool(self._storage.w.mouse.body)

    @property
    def carriers(self) -> list[int]:
        """The bodies that have an interior."""
        return self._storage.used("frames.carriers")[1:].tolist()

    @property
    def epoch(self) -> int:
        """The step that paths count from."""
        return self._state.epoch

    @property
    def calendar(self) -> Calendar:
        return self._state.calendar

    @property
    def programme(self) -> Programme:
        """With only the events that are still to come."""
        return self._state.programme

    @property
    def t(self) -> float:
        """The time that it goes by."""
        return self._state.t_at(self._state.steps)

    @property
    def player(self) -> Walker | None:
        return self._state.player

    def around(self, number: int) -> list[int]:
        return self._state.spaces.around(number)

    def group_of(self, number: int) -> set[int]:
        return self._state.linkage.group_of(number)[0]

    def frame_of(self, number: int) -> Frame:
        return self._state.roster.frame_of(number)

    def present(self) -> Ints:
        return self._state.roster.present()

    def spec_of(self, name: str) -> Placed:
        return present_spec(self._state, self.number_of(name))

    def joint_spec(self, name: str) -> Joint:
        return present_joint(self._state, self._state.linkage.find(name)[1])

    def describe(self) -> Scene:
        return describe(self._state, self.world.scene)

    def local_poses(self) -> tuple[Floats, Floats]:
        """Rows of centre of mass and quaternion, each in its own space: when the last step began, and now."""
        return self._state.roster.poses()

    def in_world(self, poses: Floats) -> Floats:
        return self._state.roster.in_world(poses)

    def poses(self) -> Floats:
        """The present ones, in the world frame."""
        return self.in_world(self.local_poses()[1])

    def number_of(self, name: str) -> int:
        return self._state.roster.number_of(name)

    def has_joint(self, name: str) -> bool:
        return name in self._state.linkage.slots

    def joints_of(self, body: str) -> list[str]:
        number = self.number_of(body)
        return [link.name for link in self._state.linkage.present() if number in link.bodies]

    def impulses_of(self, number: int) -> dict[str, Vec3]:
        """By kind, in the frame of its space."""
        return self._state.impulses_of(number)

    def ledger_of(self, number: int) -> list[Line]:
        """The same by source too, each where it acts."""
        return lines_of(self._storage, number)

    def arrows_of(self, number: int) -> list[Force]:
        """Those of its free-body diagram, from its centre of mass and along the axes of its space."""
        return arrows_of(self._state, number)

    def cast_at(self, number: int, probe: Probe) -> Hit | None:
        return self.world._cast(probe, Among(int(self.bodies["space"][number]), only=number, ghosts=True))

    def unfixed(self) -> Ints:
        return self._state.roster.unfixed()

    def states(self, numbers: Ints) -> Floats:
        return self._state.roster.states(numbers)

    def contacts(self) -> Contacts:
        """The points of the last substep, those of sleeping bodies included."""
        table, slots = self._storage["manifolds"], self._storage.used("pairs.rows")["slot"]
        rows, columns = np.nonzero(np.arange(table["points"].shape[1]) < table["count"][slots, None])
        slots = slots[rows]
        points, b = table["points"][slots, columns], table["b"][slots]
        places = self.bodies["position"][b] + points["arm_b"]
        normals = table["normal"][slots]
        if self.carriers and len(b):
            spaces = self.bodies["space"][b]
            frames = frames_of(self.poses()[spaces]).at(Vec3(*self.bodies["origin"][spaces].T))
            places = rows_of(frames.at(Vec3(*places.T)), 3)
            normals = np.stack(rotate(frames.orientation, Vec3(*normals.T)), axis=1)
        return Contacts(table["a"][slots], b, places, normals, -points["gap"], points["force"], table["size"][slots])

    def materials_of(self, number: int) -> dict[str, Material]:
        """The coefficients in force between a body and each that it touches."""
        contacts, w = self.contacts(), self._storage.w
        others = np.unique(
            np.concatenate([contacts.a[contacts.b == number], contacts.b[contacts.a == number]])
        ).tolist()
        own, *theirs = (w.shapes[w.bodies[each].first_shape] for each in (number, *others))
        return {self.members[shape.body].spec.name: material_between(w, own, shape) for shape in theirs}

    def counts(self) -> dict[str, int]:
        w = self._storage.w
        batches = self._storage["islands.batches"][: w.islands.batch_count]
        busy = bool(w.active.body_count)
        return {
            "awake bodies": int(w.active.body_count),
            "box tests": int(w.sweep.box_tests) * busy,
            "pairs": int(w.pairs.live_count) * busy,
            "contacts": int(w.pairs.touching_count) * busy,
            "joints": int(w.islands.joint_count) * busy,
            "islands": int(w.islands.count) * busy,
            "most passes": int(batches["passes"].max(initial=0)) * busy,
        }

    def pick(self, origin: Vec3, travel: Vec3) -> Hit | None:
        """A ray through every space. It finds bodies whose collision is off, and glass only if all else fails."""
        return self.first_along(origin, travel, Among(ghosts=True, opaque=True)) or self.first_along(
            origin, travel, Among(ghosts=True)
        )

    def first_along(self, origin: Vec3, travel: Vec3, among: Among) -> Hit | None:
        hits = []
        for space in (0, *self.carriers):
            frame = self.frame_of(space)
            start, way = frame.inward(Frame(origin)).position, rotate(inverse(frame.orientation), travel)
            hit = self.world._cast(Probe(start, start, 0.0, way), among._replace(space=space))
            if hit and hit.distance > 0:
                point, normal = frame.at(Vec3(*hit.point)).position, rotate(frame.orientation, Vec3(*hit.normal))
                hits.append(hit._replace(point=np.array(point), normal=np.array(normal)))
        return min(hits, key=lambda hit: hit.distance, default=None)
