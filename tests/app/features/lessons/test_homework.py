import csv
import io
import shutil
from pathlib import Path

import pytest

from app.cli import main
from app.features.lessons.homework import answers, marking
from app.features.lessons.homework.handout import Homework
from app.features.lessons.homework.making import hand_out
from app.features.lessons.homework.work import Work
from app.features.lessons.model import LessonFile
from physics import SceneError

HERE = Path(__file__).parent
pytestmark = pytest.mark.usefixtures("state_folder")


@pytest.fixture(scope="module")
def homework(tmp_path_factory):
    sources = [LessonFile.open(HERE / name) for name in ("throw.yaml", "version1/free-fall.yaml")]
    return hand_out(sources, tmp_path_factory.mktemp("set") / "week.yaml", "=Week 3")


def right_answers(homework, name):
    sessions = [homework.session(lesson, name) for lesson in range(len(homework.lessons))]
    return {(i, j): each.right for i, session in enumerate(sessions) for j, each in enumerate(session.questions)}


def table(homework, folder):
    rows = marking.in_order(filter(None, (marking.mark(homework, path, folder) for path in marking.handed_in(folder))))
    return {row["file"]: row for row in csv.DictReader(io.StringIO(marking.as_csv(homework, rows)))}


def test_students_get_other_numbers_and_a_name_always_gets_the_same(homework):
    dealt = [right_answers(homework, f"Student {n}") for n in range(30)]
    for question in ((0, 0), (0, 1), (0, 2), (1, 1)):  # the last was added, since its lesson had no number to vary
        assert len({str(each[question]) for each in dealt}) >= 3
    assert len(set(map(str, dealt))) >= 28
    assert right_answers(Homework.open(homework.file.path), " student  7") == dealt[7]
    session = homework.session(0, "Ada")
    height = next(page for page in session.pages if page.section == 1).setup.values["h"]
    assert f"{height:g} m" in session.questions[1].text
    assert session.questions[1].right == pytest.approx((2 * height / 9.81) ** 0.5)


def test_an_answer_is_final_and_outlasts_the_window(homework, student, throw):
    taking = student(throw)
    taking.course.take(Work(homework, "Ada").session(0, pytest.fail))
    wrong = taking.session.question.right % 3 + 1
    taking.session.give(wrong)
    taking.turn()
    taking.course.take((work := Work(homework, "ADA")).session(0, pytest.fail))
    assert taking.session.asking.kind == "number"
    list(taking.pages())
    work.add(right_answers(homework, "Ada"))
    assert work.answers[0, 0] == wrong and work.answered(0) == 3 and Work(homework, "Bo").answers == {}


def test_marks_are_worked_out_afresh_and_damaged_files_are_named(homework, tmp_path):
    right = right_answers(homework, "Ada")
    good = answers.written(homework, "Ada", right)
    other = next(name for n in range(99) if abs(right_answers(homework, name := f"B{n}")[0, 1] / right[0, 1] - 1) > 0.1)
    files = {
        "ada.yaml": good,
        "again/ada.yaml": b"\xef\xbb\xbf" + good.replace(b"\n", b"\r\n"),
        "copied.yaml": good.replace(b"student: Ada", f"student: {other}".encode()),
        "claims.yaml": answers.written(homework, "=Cy", {(0, 1): 99.0, (0, 2): {"v": 1.0}, (1, 0): 7}).replace(
            b"answer: 99.0", b"answer: 99.0, right: true"
        )
        + b"mark: 5\n",
        "cut.yaml": good[: good.index(b"id:")],
        "empty.yaml": b"",
        "essay.docx": b"PK\x03\x04\xff\xfe",
        "later.yaml": good.replace(b"version: 1", b"version: 2"),
        "nan.yaml": answers.written(homework, "Di", {(0, 1): float("nan")}),
        "no such.yaml": answers.written(homework, "Di", {(0, 9): 1}),
        "old week.yaml": good.replace(homework.id.encode(), b"0123"),
        "tagged.yaml": good.replace(b"student: Ada", b"student: !!python/name:os.getcwd Ada"),
        "their homework.yaml": homework.file.content,
    }
    for name, content in (files | {".DS_Store": b"x", "marks.csv": b"x"}).items():
        (path := tmp_path / "in" / name).parent.mkdir(exist_ok=True)
        path.write_bytes(content)
    rows = table(homework, tmp_path / "in")
    assert rows.keys() == files.keys()
    for name in ("ada.yaml", "again/ada.yaml"):
        row = rows.pop(name)
        assert (row["mark"], row["out of"], row["per cent"], row["note"]) == (
            "5",
            "5",
            "100",
            "another file has this name",
        )
    assert rows.pop("copied.yaml")["A level throw 2"] == "0"
    assert list(rows.pop("claims.yaml").values())[:9] == ["'=Cy", "0", "5", "0", "", "0", "0", "0", ""]
    assert all(row["note"].startswith("not marked") and not row["mark"] for row in rows.values())
    assert "upgrade" in rows["later.yaml"]["note"] and "another homework" in rows["old week.yaml"]["note"]


def test_homework_never_reads_another_file(homework, written, tmp_path):
    (tmp_path / "t.obj").write_text("v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n")
    with pytest.raises(SceneError, match="mesh file"):
        hand_out(
            [LessonFile.open(written("shape: sphere, radius: 0.1", "shape: hull, file: t.obj"))], tmp_path / "h.yaml"
        )
    (tmp_path / "h.yaml").write_bytes(homework.file.content.replace(b"radius: 0.1", b"file: t.obj"))
    with pytest.raises(SceneError, match="other files"):
        Homework.open(tmp_path / "h.yaml")


def test_a_name_never_leads_the_answers_out_of_their_folder(homework):
    assert Work(homework, "../../Ada: <b>").file_name == "=Week 3 - Ada b.yaml"
    with pytest.raises(SceneError, match="Type your name"):
        Work(homework, "  ")


def test_files_of_version_1_are_marked_as_they_always_were(tmp_path):
    shutil.copy(HERE / "version1/answers.yaml", tmp_path)
    (row,) = table(Homework.open(HERE / "version1/homework.yaml"), tmp_path).values()
    assert (row["student"], row["mark"], row["out of"]) == ("Zoë", "3", "3")


def test_the_commands_make_homework_and_mark_it(tmp_path, capsys):
    path, folder = tmp_path / "week 3.yaml", tmp_path / "in"
    make = ["homework", "make", str(HERE / "version1/incline.yaml"), "--out", str(path)]
    assert [main(make), main(make), main([*make, "--replace"])] == [0, 2, 0]
    mark, homework = ["homework", "mark", str(path), str(folder)], Homework.open(path)
    assert main(mark) == 2 and "can't be read" in capsys.readouterr().err
    folder.mkdir()
    (folder / "ada.yaml").write_bytes(answers.written(homework, "Ada", right_answers(homework, "Ada")))
    assert main(mark) == 0 and capsys.readouterr().out.splitlines()[1] == "Ada,2,2,100,1,1,ada.yaml,"
    assert main([*mark, "--csv", str(folder / "ada.yaml")]) == 2
    (folder / "bo.yaml").touch()
    assert main([*mark, "--csv", str(folder / "marks.csv")]) == 1
    assert "bo.yaml: not marked: it is empty" in capsys.readouterr().err
    assert "Ada,2,2,100" in (folder / "marks.csv").read_text(encoding="utf-8-sig")
