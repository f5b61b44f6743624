"""Putting a lesson's questions to the class that is being hosted."""

from app.features.lessons.course import Course
from app.features.lessons.session import Session
from app.features.sharing.classroom import Classroom
from app.model.poll import Poll, Round


class Polling:
    """A question is open while the lesson waits for the prediction. A challenge is the host's own to try."""

    def __init__(self, course: Course, classroom: Classroom) -> None:
        self._course, self._classroom = course, classroom
        self._held: tuple[Session, Poll] | None = None
        self._rounds: dict[int, Round] = {}  # the latest of each section

    def follow(self) -> None:
        """Call in each frame. Once the answers are revealed, the commonest is the host's, if it has made none."""
        session, host = self._course.session, self._classroom.host
        if host is None:
            return
        poll = host.ballots.poll
        if session is None:
            return poll.show(None)
        if self._held != (session, poll):
            self._held, self._rounds = (session, poll), {}
        if session.predicting and session.here.section not in self._rounds:
            self.ask()
        if (asked := self._rounds.get(session.here.section)) is None:
            return poll.show(None)
        ended = session.here.kind == "results" and self._course.outcomes() is not None
        poll.show(asked, open=asked.open and session.predicting, judged=asked.judged or ended)
        if asked.revealed and session.predicting and session.answer is None and not session.typed:
            session.give(asked.favourite)

    @property
    def may_ask_again(self) -> bool:
        return self._course.session is not None and self._course.session.predicting

    def ask(self) -> None:
        if (session := self._course.session) and (host := self._classroom.host):
            if session.here.section in self._rounds:
                session.give(None)
            self._rounds[session.here.section] = host.ballots.poll.ask(session.lesson.title, session.question)
