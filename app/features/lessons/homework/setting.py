"""The teacher's tab for choosing lessons, and saving them as homework."""

from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.browser import Browser
from app.features.lessons.controls import SaveField, room_above
from app.features.lessons.homework.making import described, hand_out
from app.features.lessons.lobby import Lobby
from app.features.lessons.model import LessonFile
from app.features.lessons.storing import SUFFIXES, file_name
from app.ui import widgets
from app.ui.gallery import Gallery
from physics.scene.errors import refuse


class Setting:
    def __init__(self, lobby: Lobby, browser: Browser) -> None:
        self._lobby, self._browser, self._target = lobby, browser, SaveField(lobby.remark, *SUFFIXES)
        self._title = ""
        self.chosen: list[str] = []

    def leave(self) -> None:
        self._target.field.stop_browsing()

    def _status(self, key: str) -> tuple[str, bool]:
        return (f"Lesson {self.chosen.index(key) + 1}", True) if key in self.chosen else ("", False)

    def _save(self, path: Path) -> str:
        if not self.chosen:
            raise refuse("Click the lessons that you want to set.")
        homework = hand_out([LessonFile.open(key) for key in self.chosen], path, self._title)
        self._lobby.preferences.handout = str(path)
        self._target.reset()  # answers fit only the copy that they were made with, so replacing it must be meant
        return f"Saved as {path}: {described(homework)}. Hand that file out, and keep it for marking."

    def draw(self, gallery: Gallery) -> None:
        widgets.note(
            "Click the lessons to set, in order. A lesson of your own is listed once you have opened or saved it."
        )
        if key := self._browser.draw(gallery, self._status, room_above(1)):
            self.chosen.remove(key) if key in self.chosen else self.chosen.append(key)
        imgui.set_next_item_width(13.5 * imgui.get_font_size())
        self._title = imgui.input_text_with_hint("##title", "The homework's title", self._title)[1]
        imgui.same_line()
        self._target.suggest(self._lobby.folder / f"{file_name(self._title, 'Homework')}.yaml")
        self._target.draw("Save homework", self._save)
