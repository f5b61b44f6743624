"""Running a lesson: its experiment starts, plays and pauses to suit the page that the student is on."""

from pathlib import Path

from app.features.lessons.measuring import Outcome, outcome, start
from app.features.lessons.model import EVENT_KINDS, LessonFile
from app.features.lessons.session import Session
from app.model.debug_session import DebugSession
from app.model.edit_log import EditLog
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.selection import Selection
from app.model.workspace import Workspace
from physics import SceneError
from physics.explain.entry import Entry
from physics.scene.model import Scene


class Course:
    def __init__(
        self,
        run: Run,
        workspace: Workspace,
        playback: Playback,
        edits: EditLog,
        debug: DebugSession,
        selection: Selection,
        messages: Messages,
    ) -> None:
        self._run, self._workspace, self._playback, self._edits = run, workspace, playback, edits
        self._debug, self._selection, self._messages = debug, selection, messages
        self.session: Session | None = None
        self.turned = False  # to a page that the window has yet to be set for
        self._scene: Scene | None = None
        self._outcome: tuple[object, Outcome | str] | None = None

    def begin(self, source: LessonFile) -> None:
        """Raises SceneError."""
        self._restart(session := Session(source))
        self.session, self.turned = session, True

    def open(self, name: str | Path) -> None:
        """A bad lesson leaves the present scene running."""
        with self._messages.reporting():
            self.begin(LessonFile.open(name))

    def end_if_left(self) -> None:
        """A lesson is over once the starting scene is another than its own."""
        if self._scene is not self._workspace.scene:
            self.session = None

    def _restart(self, session: Session) -> None:
        self._workspace.begin(start(session.source, session.values), session.source.name)
        self._scene, self._playback.playing = self._workspace.scene, False
        self._edits.locked = frozenset(session.lesson.lock + session.lesson.hide)

    def set_value(self, name: str, value: float) -> None:
        """Moving a slider starts the experiment again, on the same page."""
        if (session := self.session) is None:
            return
        old, session.values = session.values, session.values | {name: value}
        try:
            self._restart(session)
        except SceneError as error:
            session.values, self._messages.problem = old, str(error)
        self.turn(0)

    def turn(self, pages: int) -> None:
        if (session := self.session) is None or not session.may_go(session.page + pages):
            return
        session.page, self.turned = session.page + pages, True
        self._debug.leave()
        self._selection.select(next((step.select for step in reversed(session.passed) if step.select), None))
        self._playback.run_to(session.frame, lambda: self._arrive(session))

    def _arrive(self, session: Session) -> None:
        if (step := session.step) is None or step.event is None:
            return
        self._debug.enter()
        if cursor := self._debug.cursor:
            found = [Entry(cursor.recording, index) for index in cursor.recording.find(EVENT_KINDS[step.event])]
            mine = [entry for entry in found if step.select in (entry.a, entry.b)]
            cursor.go((mine or found)[0].index if found else 0)

    def outcome(self) -> Outcome | str | None:
        """On the last page, once the run has got far enough. It is a sentence if the run can't be measured."""
        session, timeline = self.session, self._run.timeline
        if session is None or session.page < session.last_page or timeline.last < session.end:
            return None
        if self._outcome is None or self._outcome[0] != (timeline, self._edits.count):
            try:
                found: Outcome | str = outcome(session.source, session.values, self._run.history)
            except SceneError as error:
                found = f"This run can't be measured: {error.problems[0].message}."
            self._outcome = ((timeline, self._edits.count), found)
        return self._outcome[1]

    def lines(self) -> list[str]:
        return self.session.lines(self.outcome()) if self.session else []
