"""The lessons' dialog and page, clicked through with no window. Nothing is painted, so a frame takes a millisecond."""

import csv

import pytest
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.lessons.model import LessonFile, shipped
from app.features.lessons.writing.draft import Draft, unsaved
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.shell.screen import Screen
from physics import World, load

WIDGETS = "button image_button radio_button input_text_with_hint input_text_multiline".split()
OWN_CARD = icons.ICON_FA_FILE_LINES


class User:
    def __init__(self, studio, folder, patch):
        self.places, self.io = {}, imgui.get_io()
        preferences = Preferences(export_folder=str(folder))
        self.screen = Screen(studio.target.ctx, Lab(load("atwood"), "atwood"), studio.screen._fonts, preferences)
        self.lab, self.dialog = self.screen.lab, self.screen.features.lessons
        for name in WIDGETS:
            patch.setattr(imgui, name, self._located(getattr(imgui, name)))
        patch.setattr(self.io, "mouse_double_click_time", 0.0)
        self.lab.playback.playing = False
        self.wait()

    def _located(self, widget):
        def located(label, *arguments, **keys):
            result, low = widget(label, *arguments, **keys), imgui.get_item_rect_min()
            self.places.setdefault(label.partition("##")[0] or label, []).append((low.x + 9, low.y + 9))
            return result

        return located

    @property
    def session(self):
        return self.screen.features.course.session

    @property
    def remark(self):
        return self.dialog.lobby.remark.text

    def wait(self, frames=6):
        """Until so many frames after the scene has come to rest."""
        left = frames
        while (left := frames if self.lab.playback.playing else left - 1) >= 0:
            self.places = {}
            imgui.new_frame()
            self.screen.frame(0.25, None)
            imgui.render()
        assert not self.lab.messages.problem

    def click(self, *labels, which=0):
        for label in labels:
            self.io.add_mouse_pos_event(*self.places[label][which])
            for down in (True, False):
                self.io.add_mouse_button_event(0, down)
            self.wait()

    def press(self, *keys):
        for down in (True, False):
            for key in keys:
                self.io.add_key_event(key, down)
        self.wait()

    def type(self, label, text, which=0):
        self.click(label, which=which)
        self.press(imgui.Key.mod_ctrl, imgui.Key.a)
        self.io.add_input_characters_utf8(str(text))
        self.press(imgui.Key.enter)

    def drop(self, path):
        self.screen.drop(path)
        self.wait()


@pytest.fixture
def user(studio, tmp_path, monkeypatch, state_folder):
    made = User(studio, tmp_path, monkeypatch)
    yield made
    made.screen.dialogs.showing = ""
    made.io.add_mouse_pos_event(-1e9, -1e9)
    made.wait()


def test_homework_is_set_done_and_marked(user, written, tmp_path):
    user.drop(written())
    user.click("Lessons", "Set homework", "Save homework")
    assert "Click the lessons" in user.remark
    user.click(OWN_CARD)
    user.type("##title", "Week 3")
    user.click("Save homework", "Save homework")
    assert "exists" in user.remark

    user.drop(tmp_path / "Week 3.yaml")
    user.type("##student", "=Ada##%s")
    user.click("Begin")
    user.click(f"##choice {user.session.question.right}", "Next", "Next", "Next", "Next")
    user.type("##answer", "soon")
    assert "Type a number" in user.session.misread and user.session.asking
    user.type("##answer", f"{1000 * user.session.question.right:.1f} ms".replace(".", ","))
    user.click("Homework", "Go on", "+", "Try it")
    assert user.session.values["v"] == 1.1 and not user.screen.features.course.verdict.right
    user.click("Give up", "Homework")
    user.type("##path", tmp_path / "in" / "ada", which=-1)
    (tmp_path / "in" / "torn.yaml").write_text("answers: [")

    user.drop(tmp_path / "in")
    user.click("Save CSV", which=-1)
    with (tmp_path / "Week 3 marks.csv").open(encoding="utf-8-sig") as file:
        _, ada, torn = csv.reader(file)
    assert ada[:7] == ["'=Ada##%s", "2", "3", "67", "1", "1", "0"] and "damaged" in torn[-1]
    assert user.screen.preferences.progress == {}


def test_what_is_typed_as_the_lessons_open_searches_them(user):
    user.press(imgui.Key.l)
    user.io.add_input_characters_utf8("conical")
    user.wait()
    assert [each.name for each in shipped() if each.name in user.places] == ["conical-pendulum"]


def test_the_box_for_a_number_keeps_the_keyboard_after_one_enter_too_many(user, written):
    user.drop(written())
    user.click(f"##choice {user.session.question.right}", "Next", "Next", "Next", "Next")
    user.press(imgui.Key.enter)
    user.io.add_input_characters_utf8("1.5")
    user.wait()
    assert user.session.answer == 1.5


def test_a_scene_is_made_a_lesson_which_is_tried_saved_and_taken(user, tmp_path):
    user.click("Lessons", "Write a lesson", "From this scene")
    user.type("##title", "Mine: 1/2")
    user.type("##seconds", "0,2")
    user.click("Try it")
    assert user.session is None and user.remark.startswith("Question 1, text: fill this in")
    user.click("A number")
    user.type("##text", "How many?")
    user.type("##answer", "2")
    user.click("A challenge", "Measure…")
    user.press(imgui.Key.escape)
    user.click("A number", "Add a question", "Undo", "Try it")
    assert user.session.asking.text == "How many?" and [each.title for each in unsaved()] == ["Mine: 1/2"]
    user.click("Back to the form", "Check it")
    assert user.remark.startswith("No mistakes")
    user.click("Save")
    assert len(LessonFile.open(tmp_path / "Mine 1 2.yaml").lesson.sections) == 1 and unsaved() == []
    user.click("Learn", OWN_CARD)
    user.type("##answer", "2")
    assert user.screen.preferences.progress[str(tmp_path / "Mine 1 2.yaml")].best == 1
    user.click("Next", "More lessons", "##search")
    for still_open in (True, False):
        user.press(imgui.Key.escape)
        assert user.dialog.lobby.showing == still_open


def test_a_copys_scene_is_changed_in_the_editor(user, throw, tmp_path):
    user.dialog.writing.begin(Draft.of(throw))
    user.click("Lessons", "Write a lesson", "Edit the scene")
    document = user.lab.workspace.document
    assert user.screen.features.editor.open
    document.scene = document.saved = document.scene.changed({"world": {"air": True}})
    user.lab.workspace.restart(World(document.scene))
    user.screen.dialogs.ask("Lessons")
    user.wait()
    user.click("Use the open scene", "Save", which=-1)
    copy = LessonFile.open(tmp_path / "A level throw.yaml")
    assert copy.scene(copy.defaults).world.air and copy.lesson.constants == throw.lesson.constants


def test_the_form_shows_every_lesson_and_changes_none_by_itself(user):
    user.click("Lessons", "Write a lesson")
    for source in shipped():
        user.dialog.writing.begin(draft := Draft.of(source))
        for page in range(len(source.lesson.sections) + 1):
            user.dialog.writing._page = page
            user.wait(1)
        assert draft.data == Draft.of(source).data
