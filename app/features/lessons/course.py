"""Running a lesson: its experiment starts, plays and pauses to suit the page that the student is on."""

from pathlib import Path
from typing import get_args

from app.features.lessons.asking import Mark
from app.features.lessons.checking import proofread
from app.features.lessons.format import EVENT_KINDS, Control
from app.features.lessons.measuring import Outcome, Runs, outcomes, start, verdict
from app.features.lessons.model import LessonFile
from app.features.lessons.scope import Scope
from app.features.lessons.session import Session
from app.model.debug_session import DebugSession
from app.model.edit_log import EditLog
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.selection import Selection
from app.model.signal import Signal
from app.model.workspace import Workspace
from physics import SceneError
from physics.analysis.history import History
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
        self.begun: Signal[[Session]] = Signal()
        self.turned = False  # to a page that the window has yet to be set for
        self.rearranged = False  # that page has a run of its own, so earlier runs make way for the one it keeps
        self._scene: Scene | None = None
        self._runs: Runs | None = None
        self._outcomes: tuple[object, list[Outcome] | str] | None = None
        self._judged: object = None  # the timeline of the last try
        workspace.opened.connect(self._release)

    def begin(self, source: LessonFile) -> None:
        """Raises SceneError."""
        self.take(Session(source))

    def take(self, session: Session) -> None:
        """Raises SceneError."""
        proofread(session.source, session.pages)
        self._restart(session)
        self.session, self._runs, self.rearranged = session, Runs(session.source), True
        self._show(session)
        self.begun.send(session)

    def open(self, name: str | Path) -> None:
        """A bad lesson leaves the present scene running."""
        with self._messages.reporting():
            self.begin(LessonFile.open(name))

    def follow(self) -> None:
        """Call in each frame. A lesson is over once the starting scene is another than its own."""
        if self._scene is not self._workspace.scene and self.session:
            self.session = None
            self._release()
        if self._playback.held:
            self._debug.leave()
        if (session := self.session) and session.challenged:
            self._judge(session)

    def _release(self) -> None:
        self._playback.held = False

    def _restart(self, session: Session) -> None:
        self._workspace.begin(start(session.source, session.setup), session.source.name)
        self._scene, self._playback.playing = self._workspace.scene, False

    def set_value(self, name: str, value: float) -> None:
        """Moving a slider starts the experiment again, on the same page."""
        if (session := self.session) is None or all(name != each.name for each in session.movable):
            return
        old, session.setup = session.setup, session.setup.moved({name: value})
        try:
            pause = session.frame
            self._restart(session)
        except SceneError as error:
            session.setup, self._messages.problem, pause = old, str(error), self._run.world.steps
        self._show(session, pause)

    def turn(self, pages: int) -> None:
        if (session := self.session) is None or not session.may_go(session.page + pages):
            return
        with self._messages.reporting():
            if session.go(session.page + pages):
                self._restart(session)
                self.rearranged = True
            self._show(session)

    def resume(self) -> None:
        """Go on from where an earlier try was broken off."""
        if session := self.session:
            with self._messages.reporting():
                session.resume(session.broken_off)
                self._restart(session)
                self.rearranged = True
                self._show(session)

    def attempt(self) -> None:
        """Run the challenge from its start, with the controls as they are."""
        if (session := self.session) and session.challenged:
            self._restart(session)
            self._show(session, session.end)

    def proceed(self) -> None:
        """What Enter does: try a challenge that isn't won yet, or else turn the page."""
        self.attempt() if (session := self.session) and session.challenged and session.asking else self.turn(1)

    def _show(self, session: Session, pause: int | None = None) -> None:
        """While a question is on the page, nothing may tamper with its experiment."""
        lesson, tamperproof = session.lesson, session.predicting or session.challenged
        guarded = set(get_args(Control)) - {"show"} if tamperproof else set()
        self._edits.locked = frozenset({*lesson.lock, *lesson.hide, *guarded})
        self._playback.held, self.turned = session.predicting, True
        self._debug.leave()
        self._selection.select(session.here.select)
        self._playback.run_to(session.frame if pause is None else pause, lambda: self._arrive(session))

    def _arrive(self, session: Session) -> None:
        if (step := session.here.step) is None or step.event is None:
            return
        self._debug.enter()
        if cursor := self._debug.cursor:
            found = [Entry(cursor.recording, index) for index in cursor.recording.find(EVENT_KINDS[step.event])]
            mine = [entry for entry in found if step.select in (entry.a, entry.b)]
            cursor.go((mine or found)[0].index if found else 0)

    @property
    def kept(self) -> History | None:
        """The earlier run that this page keeps in view."""
        before = self.session.here.before if self.session else None
        return self._runs.history(before) if before and self._runs else None

    def _scope(self, session: Session) -> Scope:
        """It measures the run on the screen."""
        return (self._runs or Runs(session.source)).scope(session.setup, session.here.before, self._run.history)

    def _judge(self, session: Session) -> None:
        timeline = self._run.timeline
        if self._judged is not timeline and timeline.last >= session.end:
            self._judged = timeline
            session.judged(Mark(*verdict(session.source, session.here, self._scope(session))))

    @property
    def verdict(self) -> Mark | None:
        """On the try that is on the screen, once it has ended."""
        session = self.session
        return session.tried.get(session.here.section) if session and self._judged is self._run.timeline else None

    def outcomes(self) -> list[Outcome] | str | None:
        """On a page of results, once the run has got far enough. It is a sentence if the run can't be measured."""
        session, timeline = self.session, self._run.timeline
        if session is None or session.here.kind != "results" or timeline.last < session.end:
            return None
        state = (timeline, self._edits.count, session.page)
        if self._outcomes is None or self._outcomes[0] != state:
            try:
                found: list[Outcome] | str = outcomes(session.source, session.here, self._scope(session))
            except SceneError as error:
                found = f"This run can't be measured: {error.problems[0].message}."
            self._outcomes = (state, found)
        return self._outcomes[1]

    def lines(self) -> list[str]:
        return self.session.lines(self.outcomes()) if self.session else []
