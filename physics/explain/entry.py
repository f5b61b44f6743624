"""One event of a recording, as wordings and pictures read it: its numbers, and how the bodies stood at the time."""

import inspect
from functools import cached_property
from itertools import islice
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from physics.collision.narrow.separate import pick_test
from physics.core import events
from physics.core.ndarrays import Floats
from physics.core.vectors import ZERO, Vec3
from physics.explain.recording import Recording
from physics.explain.shadows import Placement, as_posed, placement
from physics.native.kernels import locate
from physics.runtime.exercises.exercise import Call

_PLACED = [kind for kind in events.KINDS if {"b", "space"} & set(kind.__annotations__)]


class Site(NamedTuple):
    """The function that recorded an event, and the line of its file."""

    code: CodeType
    line: int

    @property
    def source(self) -> str:
        return inspect.getsource(self.code)


class Entry:
    def __init__(self, recording: Recording, index: int) -> None:
        self.recording, self.index, headers = recording, int(index), recording.headers
        self.kind = recording.kind_at(index)
        self.stage = events.STAGE_OF[self.kind]
        self.substep, self.half = int(headers.substep[index]), int(headers.half[index])
        self.iteration = int(headers.iteration[index])
        self.bodies = int(headers.a[index]), int(headers.b[index])  # the numbers of a and b; -1 for one that it lacks
        self.a, self.b = (recording.name_of(number) if number >= 0 else None for number in self.bodies)

    @cached_property
    def data(self) -> Any:
        """The named tuple from `events` that the kernel recorded."""
        return self.recording.data_at(self.index)

    @property
    def site(self) -> Site:
        return Site(*self.call.site) if self.call else Site(*locate(int(self.recording.headers.site[self.index])))

    @property
    def call(self) -> Call | None:
        """Of a student's function, if that is what the event tells of."""
        return self.recording.calls[self.data.call] if self.kind in events.OWN else None

    def earlier(self, *kinds: type, since: tuple[type, ...] = ()) -> "Entry | None":
        """The latest event of these kinds, this one included, unless one of `since` came after it."""
        index = self.recording.latest(self.index, *kinds, since=since)
        return None if index is None else Entry(self.recording, index)

    @property
    def space(self) -> int:
        """The space that its numbers are in."""
        if self.kind is events.Crossed:
            return self.data.new_space
        about = self if self.kind in _PLACED else self.earlier(*_PLACED)
        if about is None:
            return 0
        return about.data.space if about.b is None else int(self.recording.spaces[max(about.bodies)])

    @cached_property
    def outlines(self) -> dict[events.Outline, list[Vec3]]:
        return self.recording.outlines_at(self.index)

    @property
    def advance(self) -> "Entry | None":
        """The latest advance of this test's pair, before this event."""
        if self.index == 0 or self.kind in (events.Promoted, events.TriangleFound, events.Reused):
            return None
        return Entry(self.recording, self.index - 1).earlier(
            events.Advanced, since=(events.Promoted, events.TriangleFound)
        )

    @cached_property
    def poses(self) -> Floats:
        """Of every body, as the kernel saw them: a pair that was advanced to its moment of touch is shown there."""
        poses = self.recording.poses_at(self.index)
        if self.stage in ("sat", "contact") and self.kind not in (events.Stuck, events.SeamIgnored):
            if advanced := self.advance:
                poses[advanced.data.a, :3] += advanced.data.shift_a
                poses[advanced.data.b, :3] += advanced.data.shift_b
        return poses

    @cached_property
    def placements(self) -> tuple[Placement, Placement]:
        """The two colliders of a narrow-phase event."""
        recording, promote = self.recording, self.recording.settings.promote
        found = self.earlier(events.TriangleFound, since=(events.Promoted, events.Reused))
        promoted = self.earlier(events.Promoted, since=(events.Reused,))
        shapes = (promoted.data.shape_a, promoted.data.shape_b) if promoted else (0, 0)
        members = [(recording.members[n], recording.part_of(n, shape)) for n, shape in zip(self.bodies, shapes)]
        if self.stage == "sat":
            posed = next(recording.details_before(self.index, events.Posed, a=self.bodies[0], b=self.bodies[1]))
            a, b = (as_posed(member.colliders[part], core) for (member, part), core in zip(members, posed[2:]))
        else:
            a, b = (placement(member, self.poses[n], promote, part) for (member, part), n in zip(members, self.bodies))
        if found is None:
            return a, b
        shift = self.advance.data.shift_a if self.advance else ZERO
        return Placement.triangle([corner + shift for corner in found.data[-3:]]), b

    @property
    def test(self) -> events.Test:
        """The pair test that a SAT event belongs to."""
        promoted = self.earlier(events.Promoted)
        if promoted and promoted.data.test == events.Test.GJK:
            return events.Test.GJK
        return events.Test(pick_test(*(side.form for side in self.placements)))

    @property
    def edges(self) -> list[Floats]:
        """The two ends of each of the edges that an axis is square to."""
        data, of_boxes = self.data, self.test == events.Test.BOXES
        sides = zip(self.placements, (data.feature_a, data.feature_b), (1, -1))
        return [
            shape.box_edge(feature, way * np.array(data.axis)) if of_boxes else shape.hull_edge(feature)
            for shape, feature, way in sides
        ]

    def weighed(self, slot: int, of_joint: bool) -> events.Weighed:
        """The sides of a contact or joint, as this event's solve began."""
        return next(self.recording.details_before(self.index, events.Weighed, slot=slot, of_joint=of_joint))

    def rows(self, slot: int) -> tuple[events.RowStated, ...]:
        """A joint's, likewise."""
        stated = self.recording.details_before(self.index, events.RowStated, slot=slot)
        last = next(stated)
        return (*reversed(list(islice(stated, last.row))), last)

    @property
    def in_impact(self) -> bool:
        """Whether a solver's event belongs to a bounce."""
        ends = self.recording.find(events.PassEnded)
        at = int(np.searchsorted(ends, self.index))
        return at < len(ends) and self.recording.data_at(ends[at]).batch < 0

    @property
    def impact(self) -> events.Impact | None:
        """The bounce that it belongs to, if that is between its own two bodies."""
        found = self.earlier(events.Impact) if self.in_impact else None
        return found.data if found and found.bodies == self.bodies else None

    @property
    def sample(self) -> "Entry | None":
        """The last sample that a textbook integrator took of b, if it is taking this slice."""
        headers, found = self.recording.headers, self.recording.find(events.Sampled, events.Exempted)
        found = found[(found <= self.index) & (headers.b[found] == self.bodies[1])]
        return (
            Entry(self.recording, found[-1])
            if len(found) and self.recording.kind_at(found[-1]) is events.Sampled
            else None
        )

    @property
    def samples(self) -> list["Entry"]:
        """This sample, after the earlier ones of its slice."""
        earlier = self.recording.find(events.Sampled)
        earlier = earlier[(earlier <= self.index) & (self.recording.headers.b[earlier] == self.bodies[1])]
        return [Entry(self.recording, index) for index in earlier[-self.data.number - 1 :]]
