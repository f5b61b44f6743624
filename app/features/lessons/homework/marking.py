"""Marking a folder of answers against the teacher's own copy of the homework. Challenges are run again."""

import csv
import io
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from app.features.lessons.homework import answers as sheets
from app.features.lessons.homework.handout import Homework, is_homework, student_key
from app.features.lessons.storing import SUFFIXES
from app.model.csv_log import as_text
from physics.scene.errors import Problem, SceneError
from physics.scene.files.reader import open_scene

_LITTER = ("thumbs.db", "desktop.ini", "__macosx")
_DEEPEST = 3  # a course's website often gives each student a folder


class Marked(NamedTuple):
    file: str  # from the folder
    student: str = ""
    marks: tuple[bool | None, ...] = ()  # for each question in turn; None where there is no answer
    note: str = ""

    @property
    def score(self) -> int:
        return sum(map(bool, self.marks))


def _within(folder: Path, depth: int) -> Iterable[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name.lower() not in _LITTER:
            yield from _within(path, depth - 1) if path.is_dir() and depth > 1 else [path]


def handed_in(folder: Path) -> list[Path]:
    """Every file but hidden ones and tables, since one of those may be the marks. Raises SceneError."""
    try:
        found = [path for path in _within(folder, _DEEPEST) if path.is_file() and path.suffix.lower() != ".csv"]
    except OSError as error:
        raise SceneError([Problem((), f"can't be read: {error.strerror}")], str(error.filename or folder)) from None
    if not found:
        raise SceneError([Problem((), "this folder has no files of answers")], str(folder))
    return found


def _marks(homework: Homework, student: str, answers: sheets.Answers) -> Iterable[bool | None]:
    for lesson in range(len(homework.lessons)):
        for section, question in enumerate(homework.session(lesson, student).questions):
            yield question.mark(answers[lesson, section]).right if (lesson, section) in answers else None


def _cause(path: Path, error: SceneError) -> str:
    cause = error.problems[0]._replace(line=None).describe("")
    if path.suffix.lower() not in SUFFIXES:
        return "this is not a file of answers"
    if path.is_file() and not path.stat().st_size:
        return "it is empty"
    return cause if isinstance(error, sheets.Misplaced) else f"it is damaged ({cause})"


def mark(homework: Homework, path: Path, folder: Path) -> Marked | None:
    """A file that can't be marked has a note and no student. The homework itself is passed over."""
    if path.resolve() == homework.file.path.resolve():
        return None
    name = path.relative_to(folder).as_posix().encode(errors="replace").decode()
    try:
        if is_homework((file := open_scene(path)).data):
            raise sheets.Misplaced(path, "this is a homework, and not the answers to one")
        student, answers = sheets.read(homework, file)
        return Marked(name, " ".join(student.split()), tuple(_marks(homework, student, answers)))
    except SceneError as error:
        return Marked(name, note=f"not marked: {_cause(path, error)}")


def in_order(rows: Iterable[Marked]) -> list[Marked]:
    """By name, and then the files that couldn't be marked. A name that comes twice is pointed out."""
    rows = sorted(rows, key=lambda row: (not row.student, student_key(row.student), row.file))
    counts = Counter(student_key(row.student) for row in rows)
    return [
        row._replace(note="another file has this name") if row.student and counts[student_key(row.student)] > 1 else row
        for row in rows
    ]


def as_csv(homework: Homework, rows: Iterable[Marked]) -> str:
    questions = [f"{each.title} {n}" for each in homework.lessons for n in range(1, len(each.sections) + 1)]
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(["student", "mark", "out of", "per cent", *map(as_text, questions), "file", "note"])
    for row in rows:
        marks = ["" if each is None else int(each) for each in row.marks]
        numbers = [row.score, len(marks), round(100 * row.score / len(marks)), *marks] if marks else []
        cells = numbers or [""] * (3 + len(questions))
        writer.writerow([as_text(row.student), *cells, as_text(row.file), as_text(row.note)])
    return text.getvalue()
