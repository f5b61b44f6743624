import csv
import json

import pytest

import physics
from app.cli import main
from tests.app.cli.test_commands import command
from tests.physics.runtime.exercises.coursework import MISTAKES, written

NO_PAIRS = "def broad_phase(lower, upper):\n    print('hello')\n    return []\n"


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_exercise_lists_them_writes_one_and_overwrites_nothing(tmp_path, capsys):
    assert main(["exercise"]) == 0 and len(capsys.readouterr().out.splitlines()) == 8
    assert main(["exercise", "Box-Box"]) == 0 and "def box_box(centre_a," in (tmp_path / "box_box.py").read_text(
        "utf-8"
    )
    (tmp_path / "box_box.py").write_text("my work")
    assert main(["exercise", "box_box"]) == 2 and (tmp_path / "box_box.py").read_text() == "my work"
    assert main(["exercise", "integrater"]) == 2 and "did you mean 'integrator'" in capsys.readouterr().err
    assert main(["exercise", "all"]) == 0 and (tmp_path / "coursework.py").read_text("utf-8").count("\ndef ") == 8


def test_code_drives_run_explain_and_render_and_what_it_prints_spoils_nothing(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(NO_PAIRS)
    assert main(["run", "two-boxes", "--seconds", "1", "--every", "60", "--code", "mine.py"]) == 0
    out, err = capsys.readouterr()
    assert "hello" in err and float(list(csv.DictReader(out.splitlines()))[-1]["y"]) < -3
    assert main(["explain", "two-boxes", "--json", "--code", "mine.py"]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (first["function"], first["line"], first["answer"]) == ("broad_phase", 3, {"pairs": []}) and first["fault"]
    (tmp_path / "mine.py").write_text(NO_PAIRS.replace("[]", "[(0, 9)]"))
    drawn = command("render", "two-boxes", "--seconds", "1", "--out", "a.png", "--code", "mine.py")
    assert drawn.returncode == 2 and "mine.py, line 3: broad_phase returned the pair (0, 9)" in drawn.stderr


def test_mark_gives_the_failing_case_as_a_scene_that_fails_again(tmp_path, capsys):
    path = written(tmp_path, *MISTAKES["box_box"][0][:2], name="my work.py")
    assert main(["mark", path.name]) == 1
    out = capsys.readouterr().out
    assert "ok   rod_pass" in out and "FAIL box_box" in out and "Engine normal = [0, 1, 0]" in out
    assert "impulselab 'my work.box_box.failing.yaml' --paused --code 'my work.py'" in out.replace('"', "'")
    (again := physics.load("my work.box_box.failing.yaml")).use_code(path)
    assert any(event.as_dict().get("fault") for event in again.trace_step())


def test_a_folder_is_marked_into_one_table_whatever_is_in_it(tmp_path, capsys):
    (folder := tmp_path / "handed in").mkdir()
    right = "def broad_phase(a, b):\n    n = len(a)\n    return [(i, j) for i in range(n) for j in range(i) if {}]"
    (folder / "a.py").write_text(right.format("(a[i] <= b[j]).all() and (a[j] <= b[i]).all()"))
    (folder / "b.py").write_text("def broad_phase(lower, upper):\n    raise ValueError('=1+1')")
    (folder / "c.py").write_text("def broad_phase(:")
    (tmp_path / "=d.py").write_text(NO_PAIRS)
    assert main(["mark", "handed in", "=d.py", "--csv", "marks.csv", "--scenes", "failing"]) == 2
    assert len(capsys.readouterr().out.splitlines()) == 5 and len(list((tmp_path / "failing").iterdir())) == 2
    a, b, c, d = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8").splitlines())
    assert (a["broad_phase"], a["right"], b["broad_phase"], d["file"]) == ("21 of 21", "1", "0 of 21", "'=d.py")
    assert "raised ValueError" in b["notes"] and "not valid Python" in c["notes"] and "it misses" in d["notes"]
    assert main(["mark", str(folder / "a.py"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["exercises"] == [
        {"exercise": "broad_phase", "passed": 21, "cases": 21, "failure": None}
    ]
