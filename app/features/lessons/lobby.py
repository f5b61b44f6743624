"""What the tabs of the lessons' dialog share: which is on show, the remark, and the way out into a lesson."""

from pathlib import Path

from app.features.lessons.checking import proofread
from app.features.lessons.controls import Remark
from app.features.lessons.course import Course
from app.features.lessons.session import Session
from app.model.guard import Guard
from app.model.messages import Messages
from app.model.preferences import Preferences


class Lobby:
    def __init__(self, course: Course, guard: Guard, messages: Messages, preferences: Preferences) -> None:
        self.course, self.guard, self.messages, self.preferences = course, guard, messages, preferences
        self.showing, self.tab, self.remark = False, "Learn", Remark()

    @property
    def folder(self) -> Path:
        """For new files."""
        return Path(self.preferences.export_folder).expanduser()

    def show(self, tab: str) -> None:
        self.showing, self.tab = True, tab
        self.remark.say("")

    def take(self, session: Session) -> None:
        """Raises SceneError, and then the dialog stays."""

        def begin() -> None:
            with self.messages.reporting():
                self.course.take(session)

        proofread(session.source, session.pages)
        self.showing = False
        self.guard.leave_scene(begin)
