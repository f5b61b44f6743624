from pathlib import Path

import pytest

import physics
from app.features.lessons.course import Course
from app.features.lessons.model import LessonFile
from app.model.lab import Lab

HERE = Path(__file__).parent


class Student:
    """Takes a lesson with no window."""

    def __init__(self, source):
        self.lab = lab = Lab(physics.World(), "")
        self.course = Course(lab.run, lab.workspace, lab.playback, lab.edits, lab.debug, lab.selection, lab.messages)
        self.course.begin(source)

    @property
    def session(self):
        return self.course.session

    def watch(self):
        while self.lab.playback.playing:
            self.lab.playback.advance(0.25)
        self.course.follow()

    def turn(self, pages=1):
        self.course.turn(pages)
        self.watch()

    def answer_rightly(self):
        right = self.session.question.right
        if not self.session.challenged:
            return self.session.give(right)
        for name, value in right.items():
            self.course.set_value(name, value)
        self.course.attempt()
        self.watch()

    def pages(self):
        """Turns to each page after this one."""
        while self.session.page < self.session.last_page:
            if self.session.asking:
                self.answer_rightly()
            page = self.session.page
            self.turn()
            assert self.session.page == page + 1 and not self.lab.messages.problem
            yield self.session.here


@pytest.fixture
def state_folder(tmp_path, monkeypatch):
    """For unsaved work, in place of the user's own."""
    monkeypatch.setattr("platformdirs.user_state_path", lambda name: tmp_path / "state")


@pytest.fixture
def student():
    return Student


@pytest.fixture
def written(tmp_path):
    """A copy of a lesson of these tests, with some of its text replaced."""

    def write(*pairs, name="throw.yaml"):
        text = (HERE / name).read_text(encoding="utf-8")
        for old, new in zip(pairs[::2], pairs[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        (path := tmp_path / Path(name).name).write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def throw():
    """It has a choice, a number and a challenge."""
    return LessonFile.open(HERE / "throw.yaml")
