"""The preset browser, with opening a file; the list of shortcuts; and what was wrong with a scene."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from imgui_bundle import imgui

from app.features.editor.filing import Filing
from app.features.lessons.browser import Browser
from app.features.lessons.model import is_lesson
from app.render import palette
from app.shell.shortcuts import MOUSE, SHORTCUTS
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.modal import PathField, modal
from physics import presets
from physics.scene.files.reader import open_scene
from physics.scene.model import Scene

_MOST_LINES = 12
_MOST_RECENT = 5
_WIDTH = 36  # ems


@cache
def _preset(name: str) -> Scene:
    return open_scene(name).scene()


def _shortcuts() -> None:
    em = imgui.get_font_size()
    keys = {
        place: [(s.keys, s.meaning) for s in SHORTCUTS if s.inside == place and s.keys]
        for place in (None, False, True, "editing")
    }
    imgui.begin_child("keys", (55 * em, imgui.get_io().display_size.y - 7 * em))
    for column in (
        {"Anywhere": keys[None], "Mouse": MOUSE},
        {"While running": keys[False], "Inside a step": keys[True], "Editing": keys["editing"]},
    ):
        imgui.begin_group()
        for title, lines in column.items():
            widgets.coloured(title, palette.SKY_BLUE)
            for shown, meaning in lines:
                imgui.text(spelled(shown))
                imgui.same_line(8.5 * em)
                imgui.text_disabled(spelled(meaning))
            imgui.dummy((26 * em, 0.3 * em))
        imgui.end_group()
        imgui.same_line()
    imgui.end_child()


class Dialogs:
    def __init__(self, filing: Filing, browser: Browser, open_lesson: Callable[[str | Path], None]) -> None:
        self._filing, self.lab, self._browser, self._open_lesson = filing, filing.lab, browser, open_lesson
        self.showing = ""
        self._hovered = presets()[0]
        self._path = PathField("Type a path, or drop a file on the window", "*.yaml *.yml *.json", focused=False)

    def open(self, source: str | Path) -> None:
        self.showing = ""
        self._filing.guard(lambda: self._open_lesson(source) if is_lesson(source) else self.lab.workspace.open(source))

    def _lessons(self) -> None:
        if chosen := self._browser.draw():
            self.showing = ""
            self._filing.guard(lambda: self._open_lesson(chosen))
        widgets.note("Open a lesson of your own as you would a scene file.")

    def _scenes(self) -> None:
        em, names = imgui.get_font_size(), presets()
        rows = -(-len(names) // 3)
        for column in (range(start, min(start + rows, len(names))) for start in range(0, len(names), rows)):
            imgui.begin_child(
                f"presets{column.start}",
                (14 * em, rows * imgui.get_text_line_height_with_spacing()),
                imgui.ChildFlags_.nav_flattened,
            )
            for i in column:
                if widgets.row(_preset(names[i]).title, names[i] == self.lab.workspace.document.source, i):
                    self.open(names[i])
                if imgui.is_item_hovered():
                    self._hovered = names[i]
            imgui.end_child()
            imgui.same_line()
        imgui.new_line()
        imgui.separator_text(f"impulselab {self._hovered}")
        imgui.begin_child("about", (42 * em, 3.3 * em))
        widgets.note(_preset(self._hovered).about)
        imgui.end_child()
        imgui.separator_text("Your own file")
        if (path := self._path.draw("Open")) is not None:
            self.open(path)
        for i, recent in enumerate(self._filing.preferences.recent[:_MOST_RECENT]):
            if widgets.row(f"{Path(recent).name}   in {Path(recent).parent}", False, len(names) + i):
                self.open(Path(recent))

    def _problem(self) -> None:
        lines = self.lab.messages.problem.splitlines()
        for line in lines[:_MOST_LINES]:
            widgets.wrapped(line, palette.paler(palette.VERMILION, 0.55), _WIDTH)
        more = f"There are {len(lines) - _MOST_LINES} more: `impulselab check` lists them all. " * (
            len(lines) > _MOST_LINES
        )
        imgui.text_disabled(f"{more}The scene that was open is unchanged.")

    def draw(self) -> None:
        for title, content in (("Scenes", self._scenes), ("Lessons", self._lessons), ("Shortcuts", _shortcuts)):
            if not modal(title, self.showing == title, content) and self.showing == title:
                self.showing = ""
        if self.showing != "Scenes":
            self._path.stop_browsing()
        if (
            not modal("That didn't work", bool(self.lab.messages.problem) and not self.showing, self._problem)
            and not self.showing
        ):
            self.lab.messages.problem = ""
        if not modal(
            "The class", bool(self.lab.messages.news), lambda: widgets.wrapped(self.lab.messages.news, width=_WIDTH)
        ):
            self.lab.messages.news = ""
