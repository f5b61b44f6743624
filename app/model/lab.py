"""What the window is doing: its scene, clock, selection and debugger. It needs no OpenGL and no imgui."""

import time
from collections.abc import Callable, Iterator
from os import PathLike
from typing import Any, Protocol

from app.model.cursor import Cursor
from app.model.document import Document
from app.model.ghost import Ghost
from app.model.journal import Journal
from physics import SceneError, Snapshot, World
from physics.analysis.breakpoints import Breakpoint, pairs_in_touch
from physics.analysis.history import History
from physics.analysis.timeline import Timeline
from physics.api.view import View
from physics.core.tuning import METERED_BODIES, STEP
from physics.scene.edits import ApplyForce, Become, Edit, Pull, Revert, SetWorld, Walk
from physics.scene.files.reader import SceneFile, open_scene
from physics.scene.model import Scene

_STEPPING_TIME = 0.02  # s of each frame; beyond it the simulation slows down and the window doesn't
_WHAT_IF = {"warm_start", "promote", "iterations", "substeps", "correction", "sweep_axis"}
_PASSING = ApplyForce | Pull | Walk | Become | Revert  # not steps for Undo


class Remote(Protocol):
    """A host's world, which the lab shows in place of running its own."""

    blend: float

    def ask(self, edit: Edit) -> None: ...


def control_of(edit: Edit) -> str:
    """The group of controls that makes an edit, as lessons name them."""
    if isinstance(edit, Walk | Become | Revert):
        return ""
    if not isinstance(edit, SetWorld):
        return "bodies"
    return "world" if _WHAT_IF.isdisjoint(edit.changes) else "what-if"


class Lab:
    def __init__(self, world: World, source: str | PathLike[str], file: SceneFile | None = None) -> None:
        self.playing, self.speed = True, 1.0
        self.real_time_factor = 1.0
        self.problem = ""  # shown until it is dismissed
        self.news = ""  # the same, for what is no failure
        self.before_step: list[Callable[[], None]] = []
        self.after_step: list[Callable[[], None]] = []
        self.edits_made = 0
        self.begin(world, source, file)

    @property
    def scene(self) -> Scene:
        """The starting scene."""
        return self.document.scene

    def begin(self, world: World, source: str | PathLike[str], file: SceneFile | None = None) -> None:
        self.remote: Remote | None = None
        self.locked: frozenset[str] = frozenset()  # controls that a lesson has taken away
        self.source, self.document = source, Document(world.scene, file)
        self.breakpoints: list[Breakpoint] = []
        self.selected: str | None = None
        self.restart(world)

    def restart(self, world: World) -> None:
        """Run another world in the same document."""
        self._start(world, world.scene.compare.given() if world.scene.compare else None)

    def _start(self, world: World, differences: dict[str, Any] | None) -> None:
        self.world, self.view, self.timeline = world, View(world), Timeline(world)
        self.ghost = None if differences is None else Ghost(world.scene, differences)
        self.history = History(self.timeline)
        self.cursor: Cursor | None = None
        self._goal: tuple[int, Callable[[], None]] | None = None
        self._owed = 0.0  # simulated seconds that the clock is ahead of the last step
        self._stopped_at = -1
        self._in_step: Iterator[None] | None = None
        self.journal: Journal[Snapshot] = Journal(lambda snapshot: snapshot.nbytes)
        self.document.ahead = False
        self.worked_on = False  # with the editor or by a guest, since it was started or saved

    def open(self, source: str | PathLike[str]) -> bool:
        """A bad scene leaves the present one running."""
        try:
            file = open_scene(source)
            with file.located():
                self.begin(World(file.scene()), source, file)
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
        if self.remote:
            return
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
        if self.remote:
            return self.remote.blend
        return min(self._owed / STEP, 1.0) if self.playing and not self._in_step else 1.0

    @property
    def _timelines(self) -> list[Timeline]:
        return [self.timeline, self.ghost.timeline] if self.ghost else [self.timeline]

    @property
    def span(self) -> tuple[int, int]:
        """The frames that can be returned to."""
        return 0 if self.remote else max(timeline.first for timeline in self._timelines), self.timeline.last

    def apply(self, edit: Edit) -> None:
        """A refusal is shown as the lab's problem."""
        try:
            self.make(edit)
        except SceneError as error:
            self.problem = str(error)

    def turn(self, back: bool) -> None:
        """Undo or redo: the world goes back to how it was just before the edit, or the undoing."""
        self.finish_step()
        self.journal.turn(back, self.world.snapshot(), lambda snapshot: self.make(Revert(snapshot)))

    def make(self, edit: Edit) -> None:
        """Raises SceneError."""
        if self.remote:
            return self.remote.ask(edit)
        if control_of(edit) in self.locked:
            return
        self.finish_step()
        if self.world.steps < self.timeline.last and self.view.pulling and edit != Pull():
            self.make(Pull())  # the old future held the letting go
        before = self.world.snapshot() if self.journal.sealed and not isinstance(edit, _PASSING) else None
        self.timeline.apply(edit)
        if before:
            self.journal.record(before)
        if self.ghost:
            self.ghost.apply(edit)
        self.history.branch()
        self._stopped_at, self.edits_made = -1, self.edits_made + 1
        self._retrace()

    def seek(self, step: int) -> None:
        if self.remote:
            return
        self.finish_step()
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
        if self.remote:
            return
        self.playing = False
        self._in_step = self._in_step or self._stepping(watching=False)
        self.finish_step()
        self._retrace()

    def toggle_play(self) -> None:
        if self.remote is None:
            self.playing, self.cursor, self._owed = not self.playing, None, STEP

    def advance(self, seconds: float) -> None:
        """Let wall time pass. Steps are always 1/60 s, so the result doesn't depend on the frame rate."""
        if self.cursor and self.cursor.auto_play and self.cursor.read_for(seconds):
            self.move_cursor("stage" if self.cursor.whole_stage else "event", 1)
        if self.remote:
            return
        if not self.playing:
            return self.finish_step()
        self._owed += seconds * self.speed
        deadline = time.perf_counter() + _STEPPING_TIME
        while (self._in_step or self._owed >= STEP) and self.playing and time.perf_counter() < deadline:
            if not self._in_step:
                self._owed -= STEP
                for hook in self.before_step:
                    hook()
                self._in_step = self._stepping(bool(self.breakpoints) and self.world.steps != self._stopped_at)
            # Only a large world is drawn in mid-step. Without that, a long step would hold up the whole window.
            if len(self.view.members) <= METERED_BODIES or self.breakpoints or next(self._in_step, True):
                self.finish_step()
        dropped = self._owed - self._owed % STEP
        self._owed -= dropped
        if seconds > 0:
            self.real_time_factor += (self.speed - dropped / seconds - self.real_time_factor) * min(2 * seconds, 1.0)

    @property
    def in_mid_step(self) -> bool:
        return self._in_step is not None

    def finish_step(self) -> None:
        stepping, self._in_step = self._in_step, None
        if stepping is None:
            return
        for _ in stepping:
            pass
        for hook in self.after_step:
            hook()
        if self._goal and self.playing and self.world.steps >= self._goal[0]:
            self.run_to(*self._goal)

    def _stepping(self, watching: bool) -> Iterator[None]:
        if self.ghost:
            yield from self.ghost.timeline.stepping()
        if not watching:
            yield from self.timeline.stepping()
            self.history.observe()
            return
        touching, bodies = pairs_in_touch(self.view), {point.body for point in self.breakpoints}
        focus = tuple(name for name in bodies if len(bodies) == 1 and name in self.world)
        recording = self.timeline.record_step(*focus)
        self.history.observe()
        hits = [
            (index, point) for point in self.breakpoints if (index := point.first_in(recording, touching)) is not None
        ]
        if hits:
            index, point = min(hits, key=lambda hit: hit[0])
            self.seek(self.world.steps - 1)
            self._stopped_at = self.world.steps
            self.cursor = Cursor(recording, focus, index, f"Stopped: {point}.")

    def step_inside(self, focus: tuple[str, ...] = (), whole_stage: bool = False) -> None:
        """Open the debugger on the step ahead, for every body or only for one or two."""
        if self.remote:
            return
        self.finish_step()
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
