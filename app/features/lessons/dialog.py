"""The lessons' dialog. It has a tab for each thing that a student or a teacher does with lessons."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.browser import Browser
from app.features.lessons.controls import judgement
from app.features.lessons.homework.answers import is_answers
from app.features.lessons.homework.doing import Doing
from app.features.lessons.homework.handout import is_homework
from app.features.lessons.homework.marks import Marks
from app.features.lessons.homework.setting import Setting
from app.features.lessons.learning import Learning
from app.features.lessons.lobby import Lobby
from app.features.lessons.writing.scenes import Stage
from app.features.lessons.writing.writing import Writing
from app.ui import widgets
from app.ui.gallery import Gallery
from app.ui.modal import modal
from physics.scene.errors import SceneError
from physics.scene.files.reader import open_scene

_WIDEST, _TALLEST = 76, 52  # ems


class LessonsDialog:
    def __init__(self, lobby: Lobby, stage: Stage) -> None:
        self.lobby, self._browser = lobby, Browser(lobby.preferences)
        self._busy = False  # in the last frame, with a text field or a list that had dropped down
        self.writing = Writing(lobby, self._browser, stage)
        self.doing, self.setting, self.marks = Doing(lobby), Setting(lobby, self._browser), Marks(lobby)
        self._tabs: dict[str, Callable[[Gallery], None]] = {
            "Learn": Learning(lobby, self._browser).draw,
            "Do homework": lambda _: self.doing.draw(),
            "Write a lesson": self.writing.draw,
            "Set homework": self.setting.draw,
            "Mark homework": lambda _: self.marks.draw(),
        }

    def ask(self) -> None:
        self.lobby.show(self.lobby.tab)

    def take_file(self, path: Path) -> bool:
        """Homework, a student's answers, or a folder of those. Returns whether it was one of these."""
        if path.is_dir():
            self.lobby.show("Mark homework")
            self.marks.take_folder(path)
            return True
        try:
            data = open_scene(path).data
        except SceneError:
            return False
        marking = self.lobby.showing and self.lobby.tab == "Mark homework"
        if is_homework(data) and marking:
            self.marks.take_homework(path)
        elif is_homework(data) or is_answers(data):
            self.lobby.show("Do homework")
            self.doing.open(path)
        return is_homework(data) or is_answers(data)

    def _content(self, gallery: Gallery) -> None:
        lobby, (width, height), em = self.lobby, imgui.get_io().display_size, imgui.get_font_size()
        if imgui.is_window_appearing():
            self._browser.refresh()
        for tab in self._tabs:
            if widgets.button(tab, on=tab == lobby.tab):
                lobby.show(tab)
                self._browser.refresh()
            imgui.same_line()
        imgui.new_line()
        imgui.separator()
        width = min(width - 4 * em, _WIDEST * em)
        said = imgui.calc_text_size(lobby.remark.text, wrap_width=width).y + imgui.get_style().item_spacing.y
        remark, height = lobby.remark.text, min(height - 8.5 * em, _TALLEST * em)
        imgui.begin_child("tab", (width, height - said * bool(remark)), imgui.ChildFlags_.nav_flattened)
        imgui.push_id(lobby.tab)
        self._tabs[lobby.tab](gallery)
        imgui.pop_id()
        imgui.end_child()
        if remark:
            imgui.push_text_wrap_pos(width)
            judgement(remark, lobby.remark.good)
            imgui.pop_text_wrap_pos()
        if self._busy and imgui.is_key_pressed(imgui.Key.escape):  # it leaves only that, not the dialog
            locked = imgui.internal.InputFlagsPrivate_.lock_this_frame
            imgui.internal.set_key_owner(imgui.Key.escape, imgui.get_id("busy"), locked)
        self._busy = imgui.get_io().want_text_input or len(imgui.get_current_context().open_popup_stack) > 1

    def draw(self, gallery: Gallery) -> None:
        was_showing = self.lobby.showing
        if not modal("Lessons", was_showing, lambda: self._content(gallery)):
            self.lobby.showing = False
        if was_showing and not self.lobby.showing:
            for tab in (self.writing, self.doing, self.setting, self.marks):
                tab.leave()
