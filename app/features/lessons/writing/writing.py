"""The tab for writing a lesson: starting a draft, its form, and trying, checking and saving it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.browser import Browser
from app.features.lessons.checking import findings, proofread
from app.features.lessons.controls import SaveField, room_above
from app.features.lessons.lobby import Lobby
from app.features.lessons.model import LessonFile
from app.features.lessons.pages import pages_of
from app.features.lessons.session import Session
from app.features.lessons.storing import SUFFIXES, file_name
from app.features.lessons.writing import faults, fields, scenes
from app.features.lessons.writing.draft import Draft, unsaved
from app.features.lessons.writing.form import Form
from app.ui import widgets
from app.ui.gallery import Gallery
from physics.scene.errors import SceneError, refuse

TAB = "Write a lesson"
_MOST_DRAFTS = 4  # that are listed at once


class Writing:
    def __init__(self, lobby: Lobby, browser: Browser, stage: scenes.Stage) -> None:
        self._lobby, self._browser, self._stage, self._remark = lobby, browser, stage, lobby.remark
        self._form, self._target = Form(), SaveField(lobby.remark, *SUFFIXES)
        self.draft: Draft | None = None
        self._unsaved: list[Draft] | None = None
        self._page, self._kept, self._doomed = 0, "", ""
        self._past: list[str] = []

    def leave(self) -> None:
        self._target.field.stop_browsing()
        self._keep()

    def begin(self, draft: Draft) -> None:
        self.draft, self._page, self._kept, self._past = draft, 0, json.dumps(draft.data), []
        self._target.reset()
        self._remark.say("")

    def _keep(self) -> None:
        """Each change goes to disk, and can be undone."""
        if self.draft and (now := json.dumps(self.draft.data)) != self._kept:
            self._past, self._kept = [*self._past[-50:], self._kept], now
            with self._remark.reporting():
                self.draft.keep()

    def _undo(self, draft: Draft) -> None:
        self._kept = self._past.pop()
        draft.data = json.loads(self._kept)
        with self._remark.reporting():
            draft.keep()

    def _from_the_window(self) -> None:
        session = self._lobby.course.session
        if session and session.way_back:
            raise refuse("A lesson is being tried or done as homework. Open a scene first.")
        self.begin(Draft.of(session.source) if session else scenes.draft_from(self._stage.present()))

    def _drafts(self) -> None:
        self._unsaved = unsaved() if self._unsaved is None else self._unsaved
        for i, draft in enumerate(self._unsaved[:_MOST_DRAFTS]):
            if widgets.button(f"Go on##{i}", on=True):
                self.begin(draft)
            imgui.same_line()
            if widgets.button(f"{'Yes, discard it' if self._doomed == draft.name else 'Discard'}###discard {i}"):
                if self._doomed == draft.name:
                    draft.discard()
                    self._unsaved = None
                self._doomed = draft.name
            imgui.same_line()
            widgets.wrapped(f"Not saved yet: {draft.title}")

    def _choose(self, gallery: Gallery) -> None:
        with self._remark.reporting():
            if widgets.button("From this scene" if self._lobby.course.session is None else "From this lesson", on=True):
                self._from_the_window()
        imgui.same_line()
        widgets.note("Or click a lesson, to edit a copy of it.")
        self._drafts()
        if key := self._browser.draw(gallery, lambda _: ("", False), room_above(0)):
            with self._remark.reporting():
                self.begin(Draft.of(LessonFile.open(key)))

    @contextmanager
    def _pointing_out(self) -> Iterator[None]:
        """A mistake is put in the form's words, and the form turns to its page."""
        try:
            yield
        except SceneError as error:
            problems = sorted(error.problems, key=lambda each: faults.page_of(each.location))
            self._page = faults.page_of(problems[0].location)
            raise refuse("\n".join(dict.fromkeys(map(faults.in_words, problems)))) from None

    def _lesson(self, draft: Draft, path: Path | None = None) -> LessonFile:
        with self._pointing_out():
            source = draft.lesson(path or self._lobby.folder / f"{file_name(draft.title, 'Lesson')}.yaml")
            proofread(source, pages_of(source))
        return source

    def _try(self, draft: Draft) -> None:
        session = Session(self._lesson(draft))
        session.way_back = "Back to the form", partial(self._lobby.show, TAB)
        self._lobby.take(session)

    def _check(self, draft: Draft) -> None:
        source = self._lesson(draft)
        with self._pointing_out():
            found = list(findings(source))
        if misses := [str(each).replace("q", "Q", 1) for each in found if not each.holds]:
            return self._remark.say("\n".join(misses), good=False)
        proved = " Every result and challenge holds, with each slider at both its ends."
        self._remark.say(f"No mistakes.{proved if found else ' It has no result or challenge to measure.'}")

    def _save(self, draft: Draft, path: Path) -> str:
        self._keep()
        draft.save(self._lesson(draft, path))
        self._lobby.preferences.remember_lesson(path)
        return f"Saved as {path}. It is listed under Learn."

    def _edit_scene(self, draft: Draft) -> None:
        with self._pointing_out():
            scene, self._lobby.showing = scenes.scene_of(draft), False
        self._lobby.guard.leave_scene(lambda: self._stage.edit(scene))

    def _take_scene(self, draft: Draft) -> None:
        if self._lobby.course.session:
            raise refuse("A lesson is running. Press Edit the scene, or open a scene, first.")
        scenes.take_scene(draft, self._stage.present().scene)
        self._remark.say("The lesson now has the scene that is open.")

    def _act(self, label: str, tip: str, action: partial[None], on: bool = False) -> None:
        if widgets.button(label, tip, on=on):
            with self._remark.reporting():
                action()

    def _pages(self, draft: Draft) -> None:
        sections = draft.data["sections"]
        for page in range(len(sections) + 1):
            if page:
                widgets.beside("Question 00", 1)
            if widgets.button(f"Question {page}" if page else "The lesson", on=page == self._page):
                self._page = page
        widgets.beside("Add a question", 1)
        if widgets.button("Add a question"):
            sections.append(scenes.new_section())
            self._page = len(sections)
        widgets.beside("Edit the scene  Use the open scene", 3)
        if not self._page:
            tip = "Open it in the editor. Then press L, and Use the open scene"
            self._act("Edit the scene", tip, partial(self._edit_scene, draft))
            imgui.same_line()
            self._act("Use the open scene", "In place of the lesson's", partial(self._take_scene, draft))
        elif fields.arranging(sections, self._page - 1, least=1):
            self._page = max(self._page - 1, 1)

    def _free_path(self, draft: Draft) -> Path:
        stem = file_name(draft.title, "Lesson")
        paths = (self._lobby.folder / f"{stem}{f' {n}' * (n > 1)}.yaml" for n in count(1))
        return next(path for path in paths if not path.exists())

    def _actions(self, draft: Draft) -> None:
        self._act("Try it", "As a student would", partial(self._try, draft), on=True)
        imgui.same_line()
        self._act("Check it", "Run it, with each slider at both its ends", partial(self._check, draft))
        imgui.same_line()
        widgets.buttons(0, ("Undo", "The last change", partial(self._undo, draft) if self._past else None))
        imgui.same_line()
        if widgets.button("Another", "Start another lesson. This one is kept"):
            self._keep()
            self.draft, self._unsaved = None, None
        imgui.same_line(0, imgui.get_font_size())
        self._target.suggest(Path(draft.path) if draft.path else self._free_path(draft), own=bool(draft.path))
        self._target.draw("Save", partial(self._save, draft))

    def draw(self, gallery: Gallery) -> None:
        if (draft := self.draft) is None:
            return self._choose(gallery)
        self._page = min(self._page, len(draft.data["sections"]))
        self._pages(draft)
        flags = imgui.ChildFlags_.nav_flattened | imgui.ChildFlags_.borders
        imgui.begin_child(f"page {self._page} of {draft.name}", (0, room_above(1)), flags)
        self._form.section(draft.data, self._page - 1) if self._page else self._form.lesson(draft.data)
        imgui.end_child()
        self._actions(draft)
        if not imgui.is_any_item_active() or imgui.get_frame_count() % 120 == 0:
            self._keep()
