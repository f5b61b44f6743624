from collections import Counter

import pytest
from pytest import approx

from app.features.lessons.model import LessonFile
from app.features.lessons.session import Session
from app.features.lessons.typed import read_number
from physics.scene.edits import ApplyImpulse, SetWorld

FALL = (2 * 2 / 9.81) ** 0.5


def test_nothing_runs_the_experiment_before_the_prediction_is_final(student, throw):
    taking = student(throw)
    lab, session = taking.lab, taking.session
    taking.turn()
    session.give(2)
    for start in (lab.playback.toggle, lab.playback.step, lab.debug.enter, lambda: taking.course.set_value("v", 5)):
        start()
        taking.watch()
        assert (session.page, lab.run.timeline.last, lab.debug.cursor, session.values["v"]) == (0, 0, None, 2)
    taking.turn()
    assert lab.run.world.time == approx(FALL, abs=0.01)
    taking.turn(-1)
    session.give(1)
    assert session.answer == 2 and session.asking is None
    taking.turn(4)
    lab.playback.step()
    assert session.asking.kind == "number" and lab.run.timeline.last == 0
    lab.workspace.open("two-boxes")
    lab.playback.step()
    assert lab.run.world.steps == 1


def test_each_choice_keeps_its_reply_and_the_right_one_has_no_usual_place(throw):
    places = Counter()
    for seed in range(90):
        asked = Session(throw, seed=str(seed)).asking
        assert asked.text == "It leaves at 2 m/s. Twice as fast, how far does it go?"
        assert asked.spelt(asked.right) == "Twice as far." and asked.mark(asked.right).right
        assert asked.mark(asked.choices.index("Four times as far.") + 1) == (False, "The time doesn't grow.")
        places[asked.right] += 1
    assert min(places[place] for place in (1, 2, 3)) >= 20
    assert not any(map(asked.accepts, (0, 4, 1.5, float("nan"), {"v": 1})))


def test_a_number_is_marked_to_its_tolerance(throw):
    asked = Session(throw).questions[1]
    assert [asked.mark(FALL * share).right for share in (0.97, 0.981, 1.019, 1.03, -1)] == [0, 1, 1, 0, 0]
    assert asked.mark(asked.read("450 ms")) == (False, "The half is missing.")


@pytest.mark.parametrize(
    ("typed", "unit", "number"),
    [
        *((text, "m", 2.5) for text in ("2.5", " 2,5 ", "2.5m", "2,50 m.", "250 cm", "5/2", "x = 2.5", "≈2.5", "02.5")),
        *((text, "N", 12500) for text in ("1.25e4", "1.25 x 10^4", "1,25×10⁴ N", "12 500", "12,500.0", "12.5 kN")),
        *((text, "m/s²", -3) for text in ("−3", "-3 m/s2", "-3 m/s^2", "-3 m s-2", "-300 cm/s²")),
        *((text, "°", 30) for text in ("30°", "30 deg", "30 degrees")),
        ("0,125", "", 0.125),
        (".5", "", 0.5),
        ("25 %", "%", 25),
        ("4 pairs", "pairs", 4),
        ("6 N s", "kg·m/s", 6),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, unit, number):
    assert read_number(typed, unit) == approx(number)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("1,250", "1.250 or 1250"),
        ("3 kg", "Answer in m"),
        *(
            (text, "Type a number")
            for text in ("", "far", "nan", "1e999", "9^9^9", "1/0", "g", "1.2.3", "1<2", "9" * 500)
        ),
    ],
)
def test_what_is_no_number_is_explained(typed, words):
    with pytest.raises(ValueError, match=words):
        read_number(typed, "m")


def test_a_step_moves_a_slider_and_the_results_compare_the_runs(student, throw):
    taking = student(throw)
    taking.answer_rightly()
    taking.turn()
    taking.course.set_value("v", 7)
    taking.turn()
    assert taking.course.lines()[1] == "Now at 4 m/s, and not 2 m/s."
    assert taking.course.kept.timeline.world["ball"].velocity[0] == approx(2)
    taking.turn()
    assert [each.measured for each in taking.course.outcomes()] == approx([4 * FALL, 2], rel=1e-3)
    taking.course.set_value("v", 6)
    taking.watch()
    assert taking.course.outcomes()[1][:2] == approx((3, 3))
    taking.turn()
    assert taking.course.kept is None and taking.session.values["v"] == 4


def test_a_step_can_change_the_world(student, written):
    taking = student(LessonFile.open(written("set: {v: 2*v}", "world: {gravity_scale: 4}")))
    taking.answer_rightly()
    taking.turn(3)
    assert taking.course.outcomes()[0].measured == approx(FALL, rel=1e-3)


def test_the_simulation_judges_a_challenge(student, throw):
    taking = student(throw)
    next(page for page in taking.pages() if taking.session.challenged)
    course, session = taking.course, taking.session
    assert not session.may_go(session.page + 1)
    course.proceed()
    taking.lab.edits.apply(ApplyImpulse("ball", (3.7 * taking.lab.run.world["ball"].mass, 0, 0)))
    taking.watch()
    assert course.verdict == (False, "It landed at 0.639 m.") and session.asking
    course.set_value("h", 1)
    course.set_value("v", 4.6)
    assert course.verdict is None and session.values == {"v": 4.6, "h": 2}
    course.proceed()
    taking.watch()
    assert course.verdict.right and session.marks[2].right
    course.proceed()
    assert session.here.kind == "results" and session.values["v"] == 4.6
    assert [session.question.mark({"v": v}).right for v in (4.6, 3, 99)] == [True, False, False]


def test_the_measurement_comes_from_the_run_on_the_screen(student, written):
    taking = student(LessonFile.open(written(name="version1/free-fall.yaml")))
    lab, course = taking.lab, taking.course
    list(taking.pages())
    lab.playback.seek(0)
    lab.edits.apply(SetWorld({"gravity_scale": 4}), SetWorld({"substeps": 1}))  # the lesson hides the second
    taking.turn(0)
    (found,) = course.outcomes()
    assert found.measured == approx(found.predicted / 2, rel=1e-3) and lab.run.world.settings.substeps == 4
    lab.playback.seek(0)
    lab.edits.apply(ApplyImpulse("heavy", (0, 5000, 0)))
    taking.turn(0)
    assert "never passes 0" in course.outcomes()
