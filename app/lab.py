"""What the window is doing: its scene, clock, selection and debugger. It needs no OpenGL and no imgui."""

import time
from collections.abc import Callable
from os import PathLike
from typing import Any

from app.debugger.cursor import Cursor
from app.ghost import Ghost
from physics import SceneError, World, load
from physics.edits import Edit, Pull, SetWorld
from physics.measure.history import History
from physics.timeline import Timeline
from physics.trace.breakpoints import Breakpoint, pairs_in_touch
from physics.tuning import STEP
from physics.view import View

_STEPPING_TIME = 0.025  # s of each frame; beyond it the simulation slows down and the window doesn't
_WHAT_IF = {"warm_start", "promote", "iterations", "substeps", "correction", "sweep_axis"}


def control_of(edit: Edit) -> str:
    """The group of controls that makes an edit, as lessons name them."""
    if not isinstance(edit, SetWorld):
        return "bodies"
    return "world" if _WHAT_IF.isdisjoint(edit.changes) else "what-if"


class Lab:
    def __init__(self, world: World, source: str | PathLike[str]) -> None:
        self.playing, self.speed = True, 1.0
        self.real_time_factor = 1.0
        self.problem = ""  # shown until it is dismissed
        self.before_step: Callable[[], None] = lambda: None
        self.edits_made = 0
        self.begin(world, source)

    def begin(self, world: World, source: str | PathLike[str]) -> None:
        self.locked: frozenset[str] = frozenset()  # controls that a lesson has taken away
        self.source, self.scene = source, world.scene
        self.breakpoints: list[Breakpoint] = []
        self.selected: str | None = None
        self._start(world, self.scene.compare.given() if self.scene.compare else None)

    def _start(self, world: World, differences: dict[str, Any] | None) -> None:
        self.world, self.view, self.timeline = world, View(world), Timeline(world)
        self.ghost = None if differences is None else Ghost(world.scene, differences)
        self.history = History(self.timeline)
        self.cursor: Cursor | None = None
        self._goal: tuple[int, Callable[[], None]] | None = None
        self._owed = 0.0  # simulated seconds that the clock is ahead of the last step
        self._stopped_at = -1

    def open(self, source: str | PathLike[str]) -> bool:
        """A bad scene leaves the present one running."""
        try:
            self.begin(load(source), source)
        except SceneError as error:
            self.problem = str(error)
            return False
        self.playing, self.problem = True, ""
        return True

    def reset(self) -> None:
        """Back to the start of the scene, with the world's switches as they are now."""
        self.compare(self.ghost.differences if self.ghost else None)

    def compare(self, differences: dict[str, Any] | None) -> None:
        """Start again beside a ghost with other settings, or with none."""
        try:
            self._start(World(self.scene.changed({"world": self.world.settings})), differences)
        except SceneError as error:  # a mesh file has gone
            self.problem = str(error)

    @property
    def selection(self) -> str | None:
        """The selected body, if it exists in this frame."""
        return self.selected if self.selected is not None and self.selected in self.world else None

    @property
    def blend(self) -> float:
        """How far to draw bodies from their last pose to their present one."""
        return min(self._owed / STEP, 1.0) if self.playing else 1.0

    @property
    def _timelines(self) -> list[Timeline]:
        return [self.timeline, self.ghost.timeline] if self.ghost else [self.timeline]

    @property
    def span(self) -> tuple[int, int]:
        """The frames that can be returned to."""
        return max(timeline.first for timeline in self._timelines), self.timeline.last

    def apply(self, edit: Edit) -> None:
        if control_of(edit) in self.locked:
            return
        if self.world.steps < self.timeline.last and self.view.pulling and edit != Pull():
            self.apply(Pull())  # the old future held the letting go
        try:
            self.timeline.apply(edit)
        except SceneError as error:
            self.problem = str(error)
            return
        if self.ghost:
            self.ghost.apply(edit)
        self.history.branch()
        self._stopped_at, self.edits_made = -1, self.edits_made + 1
        self._retrace()

    def seek(self, step: int) -> None:
        self.playing, self._stopped_at = False, -1
        step = max(step, self.span[0])
        for timeline in self._timelines:
            timeline.seek(step)
        self._retrace()

    def run_to(self, step: int, then: Callable[[], None]) -> None:
        """Play until a frame and pause there, or rewind to it."""
        self._goal = None
        if step <= self.world.steps:
            self.seek(step)
            then()
        else:
            self.playing, self._goal = True, (step, then)

    def step(self) -> None:
        """One whole step, and pause."""
        self.playing = False
        self._step(watching=False)
        self._retrace()

    def toggle_play(self) -> None:
        self.playing, self.cursor, self._owed = not self.playing, None, STEP

    def advance(self, seconds: float) -> None:
        """Let wall time pass. Steps are always 1/60 s, so the result doesn't depend on the frame rate."""
        if self.cursor and self.cursor.auto_play and self.cursor.read_for(seconds):
            self.move_cursor("stage" if self.cursor.whole_stage else "event", 1)
        if not self.playing:
            return
        self._owed += seconds * self.speed
        deadline = time.perf_counter() + _STEPPING_TIME
        while self._owed >= STEP and self.playing and time.perf_counter() < deadline:
            self._owed -= STEP
            self.before_step()
            self._step(watching=bool(self.breakpoints) and self.world.steps != self._stopped_at)
            if self._goal and self.world.steps >= self._goal[0]:
                self.run_to(*self._goal)
        dropped = self._owed - self._owed % STEP
        self._owed -= dropped
        if seconds > 0:
            self.real_time_factor += (self.speed - dropped / seconds - self.real_time_factor) * min(2 * seconds, 1.0)

    def _step(self, watching: bool) -> None:
        if self.ghost:
            self.ghost.timeline.step()
        if not watching:
            self.timeline.step()
            self.history.observe()
            return
        touching, bodies = pairs_in_touch(self.view), {point.body for point in self.breakpoints}
        focus = tuple(name for name in bodies if len(bodies) == 1 and name in self.world)
        trace = self.timeline.trace_step(*focus)
        self.history.observe()
        hits = [(index, point) for point in self.breakpoints if (index := point.first_in(trace, touching)) is not None]
        if hits:
            index, point = min(hits, key=lambda hit: hit[0])
            self.seek(self.world.steps - 1)
            self._stopped_at = self.world.steps
            self.cursor = Cursor(trace, focus, index, f"Stopped: {point}.")

    def step_inside(self, focus: tuple[str, ...] = (), whole_stage: bool = False) -> None:
        """Open the debugger on the step ahead, for every body or only for one or two."""
        self.playing = False
        focus = tuple(name for name in focus if name in self.world)
        old, self.cursor = self.cursor, Cursor(self.timeline.preview(*focus), focus)
        self.cursor.whole_stage = whole_stage
        self.cursor.auto_play = old is not None and old.auto_play

    def _retrace(self) -> None:
        if self.cursor:
            self.step_inside(self.cursor.focus, self.cursor.whole_stage)

    def step_stage(self, direction: int = 1) -> None:
        if self.cursor:
            self.move_cursor("stage", direction)
        else:
            self.step_inside(whole_stage=True)

    def move_cursor(self, unit: str, direction: int) -> None:
        """Past either end of its step, the debugger goes on into the next or the one before."""
        if self.cursor is None or self.cursor.move(unit, direction):
            return
        if direction > 0:
            self.step()
            if unit in ("pair", "pass"):
                self.cursor.move(unit, 1)
        elif self.world.steps > self.span[0]:
            self.seek(self.world.steps - 1)
            self.cursor.move_to_last(unit)
