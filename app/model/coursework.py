"""A student's file in the window: reloading it, stopping where it fails, and finding where it first differs."""

import linecache
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from app.model.debug_session import DebugSession
from app.model.edit_log import EditLog
from app.model.playback import Playback
from app.model.run import Run
from app.model.workspace import Workspace
from physics.core import events
from physics.explain.entry import Entry
from physics.runtime.exercises.code import Code, CodeError
from physics.runtime.exercises.exercise import Call

_LOOK_EVERY = 0.3  # s


class Difference(NamedTuple):
    step: int
    call: Call


class Coursework:
    """`open` is the only way in, and only the command line and the user's own click call it."""

    def __init__(self, run: Run, playback: Playback, edits: EditLog, debug: DebugSession, workspace: Workspace) -> None:
        self._run, self._playback, self._edits, self._debug, self._workspace = run, playback, edits, debug, workspace
        self.path: Path | None = None
        self.unloadable: CodeError | None = None  # why the file as last saved isn't running
        self._seen: tuple[int, int] | None = None  # the file's time and size
        self._since_look = 0.0
        self.forget()

    def forget(self) -> None:
        """What was found in the run that has been replaced."""
        self.calls: Counter[str] = Counter()
        self.difference: Difference | None = None
        self.failure: CodeError | None = None
        self.seeking = False  # it will stop at the first difference
        self._compared, self._failed_step = 0, 0

    @property
    def waits_for_reset(self) -> bool:
        """A run that has been edited is not thrown away when the file is saved."""
        return self._run.view.code is not self._run.code and not self._run.remote

    @property
    def failed_line(self) -> str:
        error = self.unloadable or self.failure
        return linecache.getline(error.source, error.line).strip() if error and error.line else ""

    def open(self, path: Path) -> None:
        self.path, self._run.code = path.absolute(), None
        self._load(self.path)

    def close(self) -> None:
        self.path = self.unloadable = self._run.code = None
        self._start(beside=False)

    def _stamp(self, path: Path) -> tuple[int, int] | None:
        try:
            return (status := path.stat()).st_mtime_ns, status.st_size
        except OSError:
            return None

    def _load(self, path: Path) -> None:
        self._seen = self._stamp(path)
        try:
            code = Code.open(path)
        except CodeError as error:
            self.unloadable = error
            return
        first, resume = self._run.code is None, self.failure is not None
        self._run.code, self.unloadable, code.forgive = code, None, self._note_failure
        self._start(beside=first or self._run.ghost is not None)
        self._playback.playing |= resume

    def _start(self, beside: bool) -> None:
        if not self._edits.worked_on:
            self._workspace.compare((self._run.ghost.differences if self._run.ghost else {}) if beside else None)

    def advance(self, seconds: float) -> None:
        """Call in each frame."""
        self._since_look += seconds
        if self.path and self._since_look > _LOOK_EVERY:
            self._since_look = 0.0
            if self._stamp(self.path) not in (self._seen, None):
                self._load(self.path)
        self._stop_at_failure()

    def _note_failure(self, error: CodeError, step: int) -> None:
        self.failure, self._failed_step = error, step

    def _stop_at_failure(self) -> None:
        """Go back to just before it. The engine alone took that step, so it is not kept."""
        if step := self._failed_step:
            self._failed_step, self.seeking = 0, False
            self._debug.leave()
            self._playback.seek(min(step - 1, self._run.world.steps))
            for timeline, history in zip(self._run.timelines, self._run.histories):
                timeline.drop_future()
                history.branch()

    def after_step(self) -> None:
        now = self._run.world.steps
        if self._failed_step:
            return self._stop_at_failure()
        if self._run.view.code and now > self._compared:
            self._compared, self.failure, calls = now, None, self._run.view.calls
            self.calls.update(call.exercise.name for call in calls)
            if self.difference is None and (wrong := next((call for call in calls if call.fault), None)):
                self.difference = Difference(now, wrong)
        if self.seeking and self.difference:
            self.go_to_difference()

    def after_edit(self) -> None:
        """An edit in the past starts a future that has yet to be compared."""
        self._compared = min(self._compared, self._run.world.steps)
        if self.difference and self.difference.step > self._compared:
            self.difference = None

    def go_to_difference(self) -> None:
        """Into the debugger, at that call. If there has been none so far, play until there is."""
        self.seeking = self.difference is None
        if self.difference is None:
            self._debug.leave()
            self._playback.playing = True
            return
        step, call = self.difference
        self._playback.seek(step - 1)
        for focus in ((), tuple(call.names[row] for row in call.fault.rows[:1]) if call.fault else ()):  # if it must
            self._debug.enter(focus)
            if (cursor := self._debug.cursor) is None:
                return
            entries = (Entry(cursor.recording, index) for index in cursor.recording.find(*events.OWN))
            if found := next((entry for entry in entries if entry.call and entry.call.fault), None):
                cursor.go(found.index)
                cursor.note = "The first difference."
                return
