import itertools
from pathlib import Path

import pytest
from PIL import Image

import physics
from app.cli import main
from app.features.lessons import model
from app.features.lessons.course import Course
from app.features.lessons.measuring import run_alone
from app.features.lessons.model import LessonFile, shipped
from app.model.lab import Lab
from physics.analysis.quantities import QUANTITIES
from physics.scene.edits import ApplyImpulse, SetWorld
from physics.scene.formulas import evaluate

LESSONS = shipped()
each_lesson = pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.name)


def begun(source):
    lab = Lab(physics.World(), "")
    course = Course(lab.run, lab.workspace, lab.playback, lab.edits, lab.debug, lab.selection, lab.messages)
    course.begin(source)
    return lab, course


def finished(lab, course):
    """Go through every page, and return the debugger's event on each."""
    course.session.choice, events = 1, []
    for page in range(1, course.session.last_page + 1):
        course.turn(page - course.session.page)
        while lab.playback.playing:
            lab.playback.advance(0.25)
        events.append(lab.debug.cursor and lab.debug.cursor.event.kind)
    return events


def test_there_are_enough_lessons_in_one_order_with_thumbnails():
    topics = [source.lesson.topic for source in LESSONS]
    assert topics.count("Mechanics") >= 16 and topics.count("Engine") >= 8
    assert [source.lesson.order for source in LESSONS] == list(range(1, len(LESSONS) + 1))
    assert {Image.open(source.file.path.with_suffix(".jpg")).size for source in LESSONS} == {(256, 144)}


@each_lesson
def test_the_prediction_holds_at_both_ends_of_every_slider(source):
    for ends in itertools.product(*((slider.min, slider.max) for slider in source.lesson.sliders)):
        found = run_alone(source, dict(zip(source.defaults, ends)))
        assert found.error <= 1, (ends, found)


@each_lesson
def test_every_step_reaches_its_event_and_the_result_is_that_of_the_check(source):
    lab, course = begun(source)
    assert finished(lab, course) == [step.event for step in source.lesson.steps] + [None]
    assert course.outcome() == run_alone(source, source.defaults) and course.outcome().holds


def test_the_measurement_comes_from_the_run_and_the_question_comes_first():
    lab, course = begun(LessonFile.open("free-fall"))
    course.turn(1)
    assert course.session.page == 0
    lab.edits.apply(SetWorld({"gravity_scale": 4}))
    lab.edits.apply(SetWorld({"substeps": 1}))  # hidden by the lesson
    finished(lab, course)
    assert course.outcome().measured == pytest.approx(course.outcome().predicted / 2, rel=1e-3)
    assert lab.run.world.settings.substeps == 4
    lab.playback.seek(0)
    lab.edits.apply(ApplyImpulse("heavy", (0, 5000, 0)))
    finished(lab, course)
    assert "never passes 0" in course.outcome()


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
        ("select: heavy", "select: hevy", 2, "steps[0].select: nothing is named 'hevy'"),
        ('when("y"', 'when("hight"', 2, "result.measured: there is no quantity 'hight'"),
        ("answer: 3", "anser: 3", 2, "did you mean 'answer'?"),
        ("version: 1", "version: 7", 2, "upgrade"),
    ],
)
def test_a_teachers_own_lesson_is_checked(tmp_path, capsys, old, new, status, words):
    text = LessonFile.open("free-fall").file.path.read_text(encoding="utf-8")
    (tmp_path / "mine.yaml").write_text(text.replace(old, new), encoding="utf-8")
    assert main(["lessons", "--check", str(tmp_path / "mine.yaml")]) == status
    assert words in "".join(capsys.readouterr())


def test_the_manuals_example_holds_and_the_manual_has_every_key_and_quantity(tmp_path):
    page = (Path(__file__).parents[4] / "docs/writing-lessons.md").read_text(encoding="utf-8")
    (tmp_path / "example.yaml").write_text(page.split("```yaml")[1].split("```")[0], encoding="utf-8")
    assert main(["lessons", "--check", str(tmp_path / "example.yaml")]) == 0
    parts = (model.Lesson, model.Slider, model.Question, model.Step, model.Result, model.Plot)
    names = {key for part in parts for key in part.model_fields} - {"version"} | set(QUANTITIES)
    assert {name for name in names if f"`{name}`" not in page} == set()
