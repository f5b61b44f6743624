"""One event of a recording, as wordings and pictures read it: its numbers, and how the bodies stood at the time."""

import inspect
from functools import cached_property
from types import CodeType
from typing import Any, NamedTuple

from physics.collision.narrow.separate import pick_test
from physics.core import events
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3
from physics.explain.recording import Recording
from physics.explain.shadows import Placement, placement
from physics.native.kernels import locate

_PLACED = [kind for kind in events.KINDS if "b" in kind.__annotations__ or kind is events.SweepStarted]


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
        return Site(*locate(int(self.recording.headers.site[self.index])))

    def earlier(self, *kinds: type, since: tuple[type, ...] = ()) -> "Entry | None":
        """The latest event of these kinds, this one included, unless one of `since` came after it."""
        index = self.recording.latest(self.index, *kinds, since=since)
        return None if index is None else Entry(self.recording, index)

    @property
    def space(self) -> int:
        """The space that its numbers are in."""
        if self.kind is events.Crossed:
            return self.data.new_space
        about = self if self.b is not None or self.kind is events.SweepStarted else self.earlier(*_PLACED)
        if about is None:
            return 0
        return about.data.space if about.b is None else int(self.recording.spaces[max(about.bodies)])

    @cached_property
    def outlines(self) -> dict[events.Outline, list[Vec3]]:
        return self.recording.outlines_at(self.index)

    @cached_property
    def poses(self) -> Floats:
        """Of every body, as the kernel saw them: a pair that was advanced to its moment of touch is shown there."""
        poses = self.recording.poses_at(self.index)
        if self.stage in ("sat", "contact") and self.kind not in (events.Stuck, events.SeamIgnored):
            if advanced := self.earlier(events.Advanced, since=(events.Promoted, events.TriangleFound)):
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
        a, b = (
            placement(recording.members[number], self.poses[number], promote, recording.part_of(number, shape))
            for number, shape in zip(self.bodies, shapes)
        )
        return (Placement.triangle(found.data[-3:]) if found else a), b

    @property
    def test(self) -> events.Test:
        """The pair test that a SAT event belongs to."""
        return events.Test(pick_test(*(side.form for side in self.placements)))
