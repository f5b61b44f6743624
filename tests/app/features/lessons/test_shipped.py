"""The content of the built-in lessons."""

import re
from itertools import groupby
from pathlib import Path

import pytest
from PIL import Image

from app.features.lessons.asking import asked_on
from app.features.lessons.checking import findings
from app.features.lessons.model import shipped
from app.features.lessons.pages import pages_of, pause_of
from app.features.lessons.session import Session
from app.features.lessons.staging import formula_points
from app.features.lessons.varying import varied_in

LESSONS = shipped()
UNITS = [(unit, list(members)) for unit, members in groupby(LESSONS, key=lambda source: source.lesson.topic)]
QUESTIONS = {source.name: Session(source).questions for source in LESSONS}
CHOICES = [each for questions in QUESTIONS.values() for each in questions if each.kind == "choice"]
SYLLABUS = {
    "Motion": "motion-graphs free-fall projectile",
    "Forces": "newtons-first-law newtons-second-law newtons-third-law static-friction incline connected-bodies",
    "Work and energy": "work energy-on-a-track spring-energy",
    "Circular motion": "circular-motion looping-track",
    "Momentum": "force-and-time elastic-collision inelastic-collision collisions-in-2d centre-of-mass rocket-equation",
    "Rotation and balance": "torque leaning-ladder moment-of-inertia angular-momentum",
    "Gravitation": "gravitation orbital-speed keplers-second-law keplers-third-law",
    "Oscillations": "hookes-law spring pendulum driven-oscillator",
    "Engines: motion": "time-steps step-size euler-and-energy through-the-wall",
    "Engines: contacts": "broad-phases sweep separating-axes gjk-distance",
    "Engines: solvers": "impulses jacobians warm-starting",
}
SHOWS_A_WARNING = {"step-size", "euler-and-energy", "warm-starting", "split-impulse"}
each_lesson = pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.name)


def test_the_units_follow_the_syllabus_and_the_lessons_are_numbered_through_them():
    assert [unit for unit, _ in UNITS] == list(SYLLABUS)
    for unit, members in UNITS:
        assert set(SYLLABUS[unit].split()) <= {source.name for source in members}
    assert [source.lesson.order for source in LESSONS] == list(range(1, len(LESSONS) + 1))
    assert len({source.lesson.title for source in LESSONS}) == len(LESSONS) >= 58


def test_each_lesson_has_a_thumbnail_and_none_is_left_over():
    pictures = list(LESSONS[0].file.path.parent.glob("*.jpg"))
    assert {path.stem for path in pictures} == {source.name for source in LESSONS}
    assert {Image.open(path).size for path in pictures} == {(256, 144)}


def test_the_manual_lists_the_course():
    page = (Path(__file__).parents[4] / "docs/course.md").read_text(encoding="utf-8")
    wanted = []
    for unit, members in UNITS:
        wanted.append(f"## {unit}")
        for source in members:
            lesson, star = source.lesson, " ★" * any(each.kind == "challenge" for each in QUESTIONS[source.name])
            wanted.append(f"| {lesson.order} | {lesson.title}{star} | `{source.name}` | {lesson.misconception} |")
    assert re.findall(r"^(?:## |\| \d).*", page, re.MULTILINE) == wanted


def test_all_open_with_a_choice_most_ask_for_a_number_and_many_set_a_challenge():
    kinds = [[each.kind for each in questions] for questions in QUESTIONS.values()]
    assert {each[0] for each in kinds} == {"choice"}
    assert sum("number" in each for each in kinds) > 0.8 * len(kinds)
    assert sum("challenge" in each for each in kinds) >= 10


@pytest.mark.parametrize("rank", [0, 1, -2, -1])
@pytest.mark.parametrize("clue", [lambda place, text: place, lambda place, text: len(text)], ids=["place", "length"])
def test_guessing_by_place_or_by_length_scores_about_as_chance_does(clue, rank):
    score = 0.0
    for question in CHOICES:
        clues = [clue(place, text) for place, text in enumerate(question.choices)]
        guess = sorted(clues)[rank]
        score += (clues[question.right - 1] == guess) / clues.count(guess)
    assert 0.22 < score / len(CHOICES) < 0.43


def test_guessing_that_nothing_changes_does_not_pay():
    unchanged = re.compile(r"\b(same|just as|as before|stays|neither|equal|tie)\b", re.IGNORECASE)
    offered = [
        place == question.right
        for question in CHOICES
        for place, text in enumerate(question.choices, 1)
        if unchanged.search(text)
    ]
    assert 0.15 < sum(offered) / len(offered) < 0.43


@each_lesson
def test_it_names_a_misconception_and_answers_every_wrong_thought(source):
    assert source.lesson.misconception and source.lesson.about and source.lesson.sections[0].results
    for section, question in zip(source.lesson.sections, QUESTIONS[source.name], strict=True):
        assert question.why
        if question.kind == "choice":
            replies = [reply for place, reply in enumerate(question.replies, 1) if place != question.right]
            assert all(replies) and len(set(replies)) == len(replies) >= 2 and section.steps
        elif question.kind == "number":
            assert question.mistakes
            assert all(question.mark(wrong) == (False, reply) for wrong, reply in question.mistakes)
        else:
            assert question.hint


@each_lesson
def test_its_questions_can_be_set_at_both_ends_of_what_homework_varies(source):
    for index, usual in enumerate(QUESTIONS[source.name]):
        for slider in varied_in(source, index):
            texts = set()
            for end in (slider.min, slider.max):
                page = next(each for each in pages_of(source, {index: {slider.name: end}}) if each.section == index)
                texts.add(asked_on(source, page).text)
            assert len(texts) == 2 and usual.kind != "choice"


@each_lesson
def test_it_holds_at_both_ends_of_every_slider_and_warns_only_where_that_is_the_lesson(source, caplog):
    assert [str(each) for each in findings(source) if not each.holds] == []
    assert bool(caplog.records) == (source.name in SHOWS_A_WARNING)


@each_lesson
def test_every_step_reaches_its_event_and_every_result_holds_on_the_screen(source, student):
    taking = student(source)
    for page in taking.pages():
        cursor = taking.lab.debug.cursor
        assert (cursor and cursor.event.kind) == (page.step and page.step.event)
        assert page.kind != "results" or all(each.holds for each in taking.course.outcomes())
        assert pause_of(source, page, page.setup) <= source.end(page.setup)
        assert source.name in SHOWS_A_WARNING or not taking.lab.run.world.warnings
        if page.kind != "question" and page.plot and page.plot.formula:
            assert formula_points(taking.session) is not None
    assert [mark.right for mark in taking.session.marks.values()] == [True] * len(source.lesson.sections)


def test_every_page_of_each_units_first_lesson_is_drawn(studio):
    lab, course, dock = studio.screen.lab, studio.screen.features.course, studio.screen.features.dock
    for _, (source, *_) in UNITS:
        course.open(source.name)
        for number, page in enumerate(course.session.pages):
            course.turn(number - course.session.page)
            course.session.give(course.session.question.right)
            course.attempt()
            while lab.playback.playing:
                lab.playback.advance(0.25)
            studio.frame()
            assert course.session.page == number and not lab.messages.problem, source.name
            if page.plot and page.plot.formula and page.plot.x == "time":
                assert (dock.graphs.plots[0].formula is None) == (page.kind == "question")
