"""The content of the built-in lessons."""

import pytest
from PIL import Image

from app.features.lessons.checking import findings
from app.features.lessons.model import shipped

LESSONS = shipped()
each_lesson = pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.name)


def test_there_are_enough_lessons_in_one_order_with_thumbnails():
    topics = [source.lesson.topic for source in LESSONS]
    assert topics.count("Mechanics") >= 16 and topics.count("Engine") >= 8
    assert [source.lesson.order for source in LESSONS] == list(range(1, len(LESSONS) + 1))
    assert {Image.open(source.file.path.with_suffix(".jpg")).size for source in LESSONS} == {(256, 144)}


@each_lesson
def test_it_holds_at_both_ends_of_every_slider(source):
    assert [str(each) for each in findings(source) if not each.holds] == []


@each_lesson
def test_every_step_reaches_its_event_and_every_result_holds_on_the_screen(source, student):
    taking = student(source)
    for page in taking.pages():
        cursor = taking.lab.debug.cursor
        assert (cursor and cursor.event.kind) == (page.step and page.step.event)
        assert page.kind != "results" or all(each.holds for each in taking.course.outcomes())
    assert [mark.right for mark in taking.session.marks.values()] == [True] * len(source.lesson.sections)


def test_every_page_of_every_lesson_is_drawn(studio):
    lab, course, dock = studio.screen.lab, studio.screen.features.course, studio.screen.features.dock
    for source in LESSONS:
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
