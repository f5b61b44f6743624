"""The dialog's first tab: choosing a lesson to take, with the progress made so far."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons import progress
from app.features.lessons.browser import Browser
from app.features.lessons.controls import room_above
from app.features.lessons.lobby import Lobby
from app.features.lessons.model import LessonFile
from app.features.lessons.session import Session
from app.ui import widgets
from app.ui.gallery import Gallery


class Learning:
    def __init__(self, lobby: Lobby, browser: Browser) -> None:
        self._lobby, self._browser, self._preferences = lobby, browser, lobby.preferences
        self._forgetting = False
        lobby.course.begun.connect(self._follow)

    def _follow(self, session: Session) -> None:
        """Homework and a lesson that is being written have a way back of their own, and don't count."""
        if session.way_back is None:
            session.broken_off = progress.unfinished(self._preferences, session.source)
            session.marked.connect(partial(progress.record, self._preferences, session))
            session.way_on = "More lessons", partial(self._lobby.show, "Learn")
            if (key := progress.key_of(session.source)) != session.source.name:
                self._preferences.remember_lesson(Path(key))

    def _status(self, key: str) -> tuple[str, bool]:
        made = self._preferences.progress.get(key)
        return progress.summary(made), made is not None and made.best is not None

    def _forget(self) -> None:
        if widgets.button("Yes, forget it all" if self._forgetting else "Forget my progress"):
            if self._forgetting:
                self._preferences.progress = {}
            self._forgetting = not self._forgetting
        self._forgetting &= imgui.is_item_hovered() or imgui.is_item_focused()

    def draw(self, gallery: Gallery) -> None:
        if chosen := self._browser.draw(gallery, self._status, room_above(1)):
            with self._lobby.remark.reporting():
                self._lobby.take(Session(LessonFile.open(chosen)))
        if self._preferences.progress:
            self._forget()
            imgui.same_line()
        imgui.align_text_to_frame_padding()
        widgets.note("To open a lesson's file or homework, drop it on the window.")
