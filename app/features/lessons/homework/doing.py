"""The student's tab: a name, the homework's lessons, and saving the answers to hand in."""

from functools import partial
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.controls import SaveField, judgement, room_above
from app.features.lessons.homework import answers as sheets
from app.features.lessons.homework.handout import Homework
from app.features.lessons.homework.work import Work
from app.features.lessons.lobby import Lobby
from app.features.lessons.storing import SUFFIXES, store
from app.render import palette
from app.ui import widgets
from app.ui.modal import PathField
from physics.scene.errors import refuse
from physics.scene.files.reader import open_scene


class Doing:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._name = lobby, ""
        self.homework: Homework | None = None
        self.work: Work | None = None
        self._source = PathField("The file from your teacher", "*.yaml *.yml", focused=False)
        self._source.text = lobby.preferences.homework
        self._target, self._wants_keys = SaveField(lobby.remark, *SUFFIXES), False

    def leave(self) -> None:
        self._source.stop_browsing()
        self._target.field.stop_browsing()

    def open(self, path: Path) -> None:
        """A homework; or answers to the one that is open, to go on from them."""
        with self._lobby.remark.reporting():
            if not sheets.is_answers((file := open_scene(path)).data):
                self.homework, self.work, self._wants_keys = Homework.of(file), None, True
                self._source.text = self._lobby.preferences.homework = str(path.absolute())
                self._name = self._lobby.preferences.name
                return self._lobby.remark.say("")
            if self.homework is None:
                raise refuse(
                    f"{path.name} holds a student's answers. To go on with them, open their homework first."
                    " To mark them, choose Mark homework."
                )
            student, answers = sheets.read(self.homework, file)
            self._start(self.homework, student).add(answers)

    def _start(self, homework: Homework, student: str) -> Work:
        self.work = Work(homework, student)
        self._lobby.preferences.name = self._lobby.preferences.name or self.work.student
        self._lobby.remark.say("")
        self._target.reset()
        return self.work

    def _ask_name(self, homework: Homework) -> None:
        widgets.wrapped("Your name decides your numbers. Type it as your teacher knows it, and the same way each time.")
        if self._wants_keys and not imgui.is_window_appearing():
            imgui.set_keyboard_focus_here()
            self._wants_keys = False
        imgui.set_next_item_width(22.5 * imgui.get_font_size())
        flags = imgui.InputTextFlags_.enter_returns_true
        entered, self._name = imgui.input_text_with_hint("##student", "Your name", self._name, flags)
        imgui.same_line()
        if widgets.button("Start", on=True) or entered:
            with self._lobby.remark.reporting():
                self._start(homework, self._name)

    def _take(self, work: Work, lesson: int) -> None:
        with self._lobby.remark.reporting():
            session = work.session(lesson, partial(setattr, self._lobby.messages, "problem"))
            session.way_back = "Homework", partial(self._lobby.show, "Do homework")
            self._lobby.take(session)

    def _lessons(self, work: Work) -> None:
        imgui.begin_child("lessons", (0, room_above(3)), imgui.ChildFlags_.nav_flattened)
        for i, lesson in enumerate(work.homework.lessons):
            done, count = work.answered(i), len(lesson.sections)
            verb = "Review" if done == count else "Go on" if done else "Begin"
            if widgets.button(f"{verb}##{i}", on=done < count, width=5):
                self._take(work, i)
            imgui.same_line()
            judgement(f"{done} of {count} answered", done == count)
            imgui.same_line(14.5 * imgui.get_font_size())
            widgets.wrapped(lesson.title)
        imgui.end_child()

    def _save(self, work: Work, path: Path) -> str:
        if path.resolve() == work.homework.file.path.resolve():
            raise refuse("That is the homework itself. Give your answers another name.")
        store(path, work.content)
        left = sum(len(each.sections) for each in work.homework.lessons) - len(work.answers)
        return f"Saved as {path}. Hand that file in." + f" Questions still unanswered: {left}." * bool(left)

    def draw(self) -> None:
        imgui.push_id("source")
        if (path := self._source.draw("Open")) is not None:
            self.open(path)
        imgui.pop_id()
        if self.homework is None:
            return widgets.note("Open the homework that your teacher gave you, or drop it on the window.")
        imgui.separator()
        widgets.wrapped(self.homework.title + (f", by {self.work.student}" if self.work else ""), palette.SKY_BLUE)
        if (work := self.work) is None:
            return self._ask_name(self.homework)
        self._lessons(work)
        widgets.note("An answer is final once you turn its page, and is kept on this computer. Save them to hand in.")
        self._target.suggest(self._lobby.folder / work.file_name)
        self._target.draw("Save answers", partial(self._save, work))
        if widgets.button("I am someone else"):
            self.work, self._name, self._wants_keys = None, "", True
