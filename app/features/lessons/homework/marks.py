"""The teacher's tab for marking: the homework, a folder of answers, and the table."""

from collections import deque
from pathlib import Path

from imgui_bundle import imgui
from imgui_bundle import portable_file_dialogs as files

from app.features.lessons.controls import SaveField, judgement, room_above
from app.features.lessons.homework import marking
from app.features.lessons.homework.handout import Homework
from app.features.lessons.lobby import Lobby
from app.features.lessons.storing import file_name, store
from app.ui import widgets
from app.ui.modal import PathField
from physics.scene.errors import refuse

_TABLE = imgui.TableFlags_.row_bg | imgui.TableFlags_.scroll_y | imgui.TableFlags_.sizing_stretch_prop
_SIGNS = {True: "✓", False: "×", None: "–"}


class _FolderField(PathField):
    """Its Browse asks the system for a folder."""

    def draw(self, verb: str) -> Path | None:
        imgui.set_next_item_width(22.5 * imgui.get_font_size())
        flags = imgui.InputTextFlags_.enter_returns_true
        entered, self.text = imgui.input_text_with_hint("##folder", self._hint, self.text, flags)
        imgui.same_line()
        entered |= widgets.button(verb, on=True)
        imgui.same_line()
        widgets.buttons(0, ("Browse…", "", None if self._chooser else self._browse))
        if self._chooser and self._chooser.ready(0):
            chosen, self._chooser = self._chooser.result(), None
            self.text, entered = chosen or self.text, bool(chosen)
        return Path(self.text) if entered else None

    def _browse(self) -> None:
        self._chooser = files.select_folder(self._hint, self.text)


def _typed_path(field: PathField, lack: str) -> Path:
    if not (text := field.text.strip().strip('"')):
        raise refuse(lack)
    return Path(text).expanduser()


class Marks:
    """One file is marked in each frame, so that the window stays alive."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._target = lobby, SaveField(lobby.remark, ".csv")
        self._source = PathField("The file that you handed out", "*.yaml *.yml", focused=False)
        self._answers = _FolderField("The folder of your students' files", "", focused=False)
        self._offered, self._folder = "", Path()
        self._homework: Homework | None = None
        self._waiting: deque[Path] = deque()
        self.rows: list[marking.Marked] = []

    def leave(self) -> None:
        for field in (self._source, self._answers, self._target.field):
            field.stop_browsing()

    def _offer_latest(self) -> None:
        if self._offered != (latest := self._lobby.preferences.handout):
            self._source.text = self._offered = latest

    def take_homework(self, path: Path) -> None:
        self._source.text = str(path)
        self._begin()

    def take_folder(self, path: Path) -> None:
        self._offer_latest()
        self._answers.text = str(path)
        self._begin()

    def _begin(self) -> None:
        self._homework, self.rows, self._waiting = None, [], deque()
        with self._lobby.remark.reporting():
            homework = Homework.open(_typed_path(self._source, "Choose the homework that you handed out."))
            self._folder = _typed_path(self._answers, "Now choose the folder of answers.")
            self._homework, self._waiting = homework, deque(marking.handed_in(self._folder))
            self._target.reset()

    def _mark_next(self, homework: Homework) -> None:
        if row := marking.mark(homework, self._waiting.popleft(), self._folder):
            self.rows = marking.in_order([*self.rows, row])
        unmarked = sum(not row.student for row in self.rows)
        done = f"Marked: {len(self.rows) - unmarked}." + f" Not marked: {unmarked}, listed last." * bool(unmarked)
        self._lobby.remark.say(f"Marking: {len(self._waiting)} to go…" if self._waiting else done, not unmarked)

    def _table(self) -> None:
        if not imgui.begin_table("marks", 5, _TABLE, (0, room_above(1))):
            return
        imgui.table_setup_scroll_freeze(0, 1)
        for heading, share in (("Student", 3), ("Mark", 1.2), ("Questions", 3), ("File", 4), ("Note", 5)):
            imgui.table_setup_column(heading, imgui.TableColumnFlags_.width_stretch, share)
        imgui.table_headers_row()
        for row in self.rows:
            score = f"{row.score} / {len(row.marks)}" if row.marks else ""
            for text in (row.student, score, " ".join(_SIGNS[each] for each in row.marks), row.file):
                imgui.table_next_column()
                widgets.wrapped(text)
            imgui.table_next_column()
            judgement(row.note, False)
        imgui.end_table()

    def _save(self, homework: Homework, path: Path) -> str:
        store(path, marking.as_csv(homework, self.rows).encode("utf-8-sig"))
        return f"Saved as {path}."

    def draw(self) -> None:
        self._offer_latest()
        for label, field, verb in (("Homework", self._source, "Open"), ("Answers", self._answers, "Mark")):
            imgui.push_id(label)
            imgui.align_text_to_frame_padding()
            imgui.text(label)
            imgui.same_line(6 * imgui.get_font_size())
            if field.draw(verb) is not None:
                self._begin()
            imgui.pop_id()
        if (homework := self._homework) is None:
            return widgets.note("You can drop either on the window. Every mark is worked out afresh from the answers.")
        if self._waiting:
            self._mark_next(homework)
        self._table()
        imgui.begin_disabled(bool(self._waiting))
        self._target.suggest(self._lobby.folder / f"{file_name(homework.title, 'Homework')} marks.csv")
        self._target.draw("Save CSV", lambda path: self._save(homework, path))
        imgui.end_disabled()
