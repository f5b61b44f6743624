import re
from pathlib import Path

import pytest

import physics
from app.cli import main
from app.features.lessons import format as keys
from app.features.lessons.measuring import MEASURES
from app.features.lessons.model import LessonFile
from physics.analysis.quantities import QUANTITIES
from physics.scene.formulas import evaluate

LINE = r"(ok  |MISS) [\w-]+: predicted \S+( \S+)?, measured \S+( \S+)?, error \d+\.\d{3} %\n"


@pytest.mark.parametrize(
    "formula",
    [
        "__import__('os')",
        "open('x')",
        "(1).real",
        "g.__class__",
        "[1][0]",
        "lambda: 1",
        "9^9^9",
        "'a'*10^9",
        "'%099d' % 1 == 'x'",
        "b'%099d' % 1 == 'x'",
        "'1' + '1'",
        "max('1', '2') * 3",
        "1 << 9999 << 9999 > 0",
        "1 +",
        "x = 1",
        "1/0",
        "(" * 400,
        "f'{g}'",
    ],
)
def test_a_formula_is_only_arithmetic(formula):
    with pytest.raises(physics.SceneError):
        evaluate(formula, {})


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("", "", 0, "error 0.0"),
        ("formula: sqrt(2*h/g),", "formula: sqrt(h/g),", 1, "MISS"),
        ("mass: =m", "mass: =mm", 2, "scene.bodies[1].mass: 'mm' is not a slider or a constant; did you mean 'm'?"),
        ("mass: =m", "mas: =m", 2, "line 13: scene.bodies[1].mas: unknown key; did you mean 'mass'?"),
        ("select: heavy", "select: hevy", 2, "line 23: steps[0].select: nothing is named 'hevy'"),
        ('when("y"', 'when("hight"', 2, "line 26: result.measured: there is no quantity 'hight'"),
        ("answer: 3", "anser: 3", 2, "did you mean 'answer'?"),
        ("version: 1", "version: 7", 2, "upgrade"),
    ],
)
def test_a_lesson_of_version_1_is_checked(written, capsys, old, new, status, words):
    assert main(["lessons", "--check", str(written(old, new, name="version1/free-fall.yaml"))]) == status
    assert words in "".join(capsys.readouterr())


@pytest.mark.parametrize("name", ["free-fall", "incline", "sweep"])
def test_a_lesson_of_version_1_opens_whole(written, student, name):
    source = LessonFile.open(written("  text: ", "  text: Of {a}. ", name=f"version1/{name}.yaml"))
    data, taking = source.file.data, student(source)
    asked, old = taking.session.asking, data["question"]
    assert (asked.text, list(asked.choices), asked.why) == (old["text"], old["choices"], old["why"])
    assert asked.right == int(old["answer"])
    assert [page.step.text for page in taking.pages() if page.step] == [step["text"] for step in data["steps"]]
    assert [(each.label, each.holds) for each in taking.course.outcomes()] == [(data["result"]["label"], True)]


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ("", "", 0, "ok   throw: predicted 2.5542 m"),
        ("formula: v*T,", "formula: 4*T,", 1, "question 1, with v = 8 m/s: Range: predicted"),
        ("formula: v/before(v)", "formula: 2", 1, "with v = 1 m/s: Ratio"),
        ("seconds: T + 0.05", "seconds: 0.7", 1, "with h = 3 m: y never passes 0"),
        ("{v: d/T}", "{v: 7}", 1, "question 3: the solution doesn't win"),
        ("{v: d/T}", "{v: 4.7 + 0*h}", 1, "with h = 1 m: the solution doesn't win"),
        ("set: {v: 1}", "set: {v: 4.7}", 1, "the starting values already win"),
        ("formula: v*T,", 'formula: \'value("x", "ball")\',', 2, "there is no function 'value'"),
        ("{v: 2*v}", "{v: 5*v}", 2, "line 26: sections[0].steps[1].set.v: this comes to 10, but the slider goes"),
        ("until: T", "until: -1", 2, "steps[0].until: give a time from 0 to 60 s"),
        pytest.param("v/before(v)", "before(v)" + "+1" * 490, 2, "too many terms", id="long"),
        ("{v: 2*v}", "{u: 2*v}", 2, "'u' is not a slider"),
        ("set: {v: 2*v}", "until: T", 2, "needs an earlier set"),
        ("leaves at {v}", "leaves at {vv}", 2, "line 18: sections[0].question.text: 'vv' is not a slider"),
        (", right: true", "", 2, "mark exactly one choice"),
        ("      answer: T\n", "      answer: T\n      hint: x\n", 2, "this key is for a challenge question"),
        ("name: d,", "name: h,", 2, "'h' is already a slider"),
        ('abs(value("x"', 'abs(value("xx"', 2, "question.goal: there is no quantity 'xx'"),
    ],
)
def test_every_result_and_challenge_is_checked_at_both_ends(written, capsys, old, new, status, words):
    assert main(["lessons", "--check", str(written(old, new))]) == status
    out, err = capsys.readouterr()
    assert words in out + err and (status == 2 or re.fullmatch(LINE, out))


def test_a_control_may_have_a_capital_in_its_name(written):
    path = written()
    path.write_text(re.sub(r"\bv\b", "V", path.read_text(encoding="utf-8")), encoding="utf-8")
    assert main(["lessons", "--check", str(path)]) == 0


def test_the_manuals_example_holds_and_the_manual_has_every_key_and_quantity(tmp_path):
    page = (Path(__file__).parents[4] / "docs/writing-lessons.md").read_text(encoding="utf-8")
    (tmp_path / "example.yaml").write_text(page.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert main(["lessons", "--check", str(tmp_path / "example.yaml")]) == 0
    parts = [each for each in vars(keys).values() if hasattr(each, "model_fields")]
    names = {key for part in parts for key in part.model_fields} - {"version"} | {*QUANTITIES, *MEASURES}
    assert {name for name in names if not re.search(f"`{name}[`(:]", page)} == set()
