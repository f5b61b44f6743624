"""The preset browser, with opening a file; the list of shortcuts; and what was wrong with a scene."""

from collections.abc import Callable
from pathlib import Path

from imgui_bundle import imgui

from app.features.lessons.dialog import LessonsDialog
from app.model.messages import Messages
from app.model.preferences import Preferences
from app.render import palette
from app.shell.panels.presets import preset_cards
from app.ui import widgets
from app.ui.gallery import Gallery
from app.ui.keyboard import spelled
from app.ui.modal import PathField, modal
from app.ui.shortcut import Place, Shortcut

_MOST_LINES = 12
_MOST_RECENT = 4
_WIDTH = 36  # ems
_MOUSE = [
    ("Click", "select a body"),
    ("Drag a body", "pull it"),
    ("Shift+drag", "carry a body, even a static one"),
    ("Drag elsewhere", "orbit; in the side view, pan"),
    ("Right-drag", "pan"),
    ("Wheel", "zoom"),
]


def _shortcuts(shortcuts: list[Shortcut]) -> None:
    def keys(place: Place) -> list[tuple[str, str]]:
        return [(each.keys, each.meaning) for each in shortcuts if each.place == place and each.keys]

    em = imgui.get_font_size()
    imgui.begin_child("keys", (55 * em, min(imgui.get_io().display_size.y - 7 * em, 45 * em)))
    for column in (
        {"Anywhere": keys("anywhere"), "Mouse": _MOUSE},
        {"While running": keys("running"), "Inside a step": keys("inside"), "Editing": keys("editing")},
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
    def __init__(
        self,
        messages: Messages,
        preferences: Preferences,
        gallery: Gallery,
        open_file: Callable[[str | Path], None],
        lessons: LessonsDialog,
    ) -> None:
        self._messages, self._preferences = messages, preferences
        self._gallery, self._open_file, self._lessons = gallery, open_file, lessons
        self._showing = ""
        self._path = PathField("Type a path, or drop a file on the window", "*.yaml *.yml *.json", focused=False)

    @property
    def showing(self) -> str:
        """The lessons' dialog also opens and closes itself."""
        return "Lessons" if self._lessons.lobby.showing else self._showing

    @showing.setter
    def showing(self, title: str) -> None:
        self._showing, self._lessons.lobby.showing = "" if title == "Lessons" else title, title == "Lessons"

    def ask(self, title: str) -> None:
        self.showing = title
        if title == "Lessons":
            self._lessons.ask()

    def open(self, source: str | Path) -> None:
        """A scene, a lesson, homework, or a folder of answers."""
        self._showing = ""
        if not (isinstance(source, Path) and self._lessons.take_file(source)):
            self.showing = ""
            self._open_file(source)

    def _scenes(self) -> None:
        recents = self._preferences.recent[:_MOST_RECENT]
        if chosen := self._gallery.draw(preset_cards(), 12 + 1.4 * len(recents)):
            self.open(chosen)
        imgui.separator_text("Your own file")
        if (path := self._path.draw("Open")) is not None:
            self.open(path)
        for i, recent in enumerate(recents):
            if widgets.row(f"{Path(recent).name}   in {Path(recent).parent}", False, i):
                self.open(Path(recent))

    def _problem(self) -> None:
        lines = self._messages.problem.splitlines()
        for line in lines[:_MOST_LINES]:
            widgets.wrapped(line, palette.paler(palette.VERMILION, 0.55), _WIDTH)
        more = f"There are {len(lines) - _MOST_LINES} more: `impulselab check` lists them all. " * (
            len(lines) > _MOST_LINES
        )
        imgui.text_disabled(f"{more}The scene that was open is unchanged.")

    def draw(self, shortcuts: list[Shortcut]) -> None:
        for title, content in (
            ("Scenes", self._scenes),
            ("Shortcuts", lambda: _shortcuts(shortcuts)),
        ):
            if not modal(title, self.showing == title, content) and self.showing == title:
                self.showing = ""
        self._lessons.draw(self._gallery)
        if self.showing != "Scenes":
            self._path.stop_browsing()
        if (
            not modal("That didn't work", bool(self._messages.problem) and not self.showing, self._problem)
            and not self.showing
        ):
            self._messages.problem = ""
        if not modal(
            "The class", bool(self._messages.news), lambda: widgets.wrapped(self._messages.news, width=_WIDTH)
        ):
            self._messages.news = ""
