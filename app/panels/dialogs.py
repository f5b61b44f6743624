"""The preset browser, with opening a file; the list of shortcuts; and what was wrong with a scene."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from imgui_bundle import imgui
from imgui_bundle import portable_file_dialogs as files

from app import palette
from app.lab import Lab
from app.lessons.browser import Browser
from app.lessons.model import is_lesson
from app.panels import widgets
from app.shortcuts import MOUSE, SHORTCUTS
from physics import presets
from physics.scene.model import Scene
from physics.scene.reader import open_scene

_MOST_LINES = 12


@cache
def _preset(name: str) -> Scene:
    return open_scene(name).scene()


def _shortcuts() -> None:
    em = imgui.get_font_size()
    keys = {
        place: [(s.keys, s.meaning) for s in SHORTCUTS if s.inside is place and s.keys] for place in (None, False, True)
    }
    for column in (
        {"Anywhere": keys[None], "Mouse": MOUSE},
        {"While running": keys[False], "Inside a step": keys[True]},
    ):
        imgui.begin_group()
        for title, lines in column.items():
            widgets.coloured(title, palette.SKY_BLUE)
            for shown, meaning in lines:
                imgui.text(shown)
                imgui.same_line(8.5 * em)
                imgui.text_disabled(meaning)
            imgui.dummy((26 * em, 0.3 * em))
        imgui.end_group()
        imgui.same_line()
    imgui.new_line()


class Dialogs:
    def __init__(self, lab: Lab, browser: Browser, open_lesson: Callable[[str | Path], None]) -> None:
        self.lab, self._browser, self._open_lesson = lab, browser, open_lesson
        self.showing = ""
        self._path, self._hovered = "", presets()[0]
        self._chooser: files.open_file | None = None

    def open(self, source: str | Path) -> None:
        self.showing = ""
        self._open_lesson(source) if is_lesson(source) else self.lab.open(source)

    def _lessons(self) -> None:
        if chosen := self._browser.draw():
            self.showing = ""
            self._open_lesson(chosen)
        widgets.note("Open a lesson of your own as you would a scene file.")

    def _scenes(self) -> None:
        em, names = imgui.get_font_size(), presets()
        half = (len(names) + 1) // 2
        for column in (range(half), range(half, len(names))):
            imgui.begin_child(
                f"presets{column.start}",
                (16 * em, half * imgui.get_text_line_height_with_spacing()),
                imgui.ChildFlags_.nav_flattened,
            )
            for i in column:
                if widgets.row(_preset(names[i]).title, names[i] == self.lab.source, i):
                    self.open(names[i])
                if imgui.is_item_hovered():
                    self._hovered = names[i]
            imgui.end_child()
            imgui.same_line()
        imgui.new_line()
        imgui.separator_text(f"impulselab {self._hovered}")
        imgui.begin_child("about", (32 * em, 3.3 * em))
        widgets.note(_preset(self._hovered).about)
        imgui.end_child()
        imgui.separator_text("Your own file")
        imgui.set_next_item_width(22.5 * em)
        entered, self._path = imgui.input_text_with_hint(
            "##path", "Type a path, or drop a file on the window", self._path, imgui.InputTextFlags_.enter_returns_true
        )
        imgui.same_line()
        if (widgets.button("Open") or entered) and self._path:
            self.open(Path(self._path.strip().strip('"')).expanduser())
        imgui.same_line()
        if widgets.button("Browse…"):
            self._chooser = files.open_file("Open a scene", filters=["Scenes", "*.yaml *.yml *.json"])

    def _problem(self) -> None:
        lines = self.lab.problem.splitlines()
        imgui.dummy((34 * imgui.get_font_size(), 0))
        for line in lines[:_MOST_LINES]:
            widgets.wrapped(line, palette.paler(palette.VERMILION, 0.55))
        more = f"There are {len(lines) - _MOST_LINES} more: `impulselab check` lists them all. " * (
            len(lines) > _MOST_LINES
        )
        widgets.note(f"{more}The scene that was open is unchanged.")

    def _modal(self, title: str, wanted: bool, content: Callable[[], None]) -> bool:
        """Returns whether it stays open."""
        if wanted and not imgui.is_popup_open(title):
            imgui.open_popup(title)
        imgui.set_next_window_pos(imgui.get_main_viewport().get_center(), imgui.Cond_.always, (0.5, 0.5))
        imgui.set_next_window_size_constraints((0, 0), imgui.get_io().display_size)
        if imgui.begin_popup_modal(title, None, imgui.WindowFlags_.always_auto_resize | imgui.WindowFlags_.no_move)[0]:
            content()
            if widgets.button("Close", "Esc") or imgui.is_key_pressed(imgui.Key.escape) or not wanted:
                imgui.close_current_popup()
                wanted = False
            imgui.end_popup()
        return wanted

    def draw(self) -> None:
        if self._chooser is not None and self._chooser.ready(0):
            chosen, self._chooser = self._chooser.result(), None
            if chosen:
                self.open(Path(chosen[0]))
        for title, content in (("Scenes", self._scenes), ("Lessons", self._lessons), ("Shortcuts", _shortcuts)):
            if not self._modal(title, self.showing == title, content) and self.showing == title:
                self.showing = ""
        if (
            not self._modal("That didn't work", bool(self.lab.problem) and not self.showing, self._problem)
            and not self.showing
        ):
            self.lab.problem = ""
