"""The order of the left panel's sections while a scene runs, and which of them a lesson leaves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.explore.panel import player_panel
from app.features.lessons.panel import lesson_page
from app.features.sharing.panels import class_panel
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from app.shell.modes import Modes
from app.shell.panels import settings
from app.shell.panels.dialogs import Dialogs
from app.shell.panels.profiler import Profiler
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.sliders import sliders
from app.ui.theme import Fonts
from physics.scene.edits import SetWorld

_OPEN = imgui.TreeNodeFlags_.default_open


class Sidebar:
    def __init__(
        self,
        lab: Lab,
        features: Features,
        viewpoint: Viewpoint,
        modes: Modes,
        dialogs: Dialogs,
        fonts: Fonts,
        preferences: Preferences,
    ) -> None:
        self._lab, self._features, self._viewpoint, self._modes = lab, features, viewpoint, modes
        self._dialogs, self._fonts, self._preferences = dialogs, fonts, preferences
        self._profiler, self._more = Profiler(), False

    @contextmanager
    def _section(self, title: str, control: str, at_first: bool) -> Iterator[bool]:
        """A heading, unless the lesson hides it. What the lesson locks is greyed."""
        session = self._features.course.session
        hidden, flags = session is not None and control in session.lesson.hide, _OPEN * (at_first and session is None)
        showing = not hidden and imgui.collapsing_header(f"{title}##{session is None}", flags)
        imgui.begin_disabled(control in self._lab.edits.locked)
        yield showing
        imgui.end_disabled()

    def _buttons(self) -> None:
        editor, walking, ask = self._features.editor, self._features.walking, self._dialogs.ask
        widgets.buttons(
            4.8,
            ("Scenes", spelled("Presets and files (Ctrl+O)"), lambda: ask("Scenes")),
            ("Lessons", "Take or write a lesson; do, set or mark homework (L)", lambda: ask("Lessons")),
            ("Shortcuts", "H", lambda: ask("Shortcuts")),
        )
        widgets.buttons(
            4.8,
            ("Edit", "Build or change a scene (E)", editor.toggle if editor.editing.allowed else None),
            ("Leave" if walking.active else "Walk", "Go into the scene as a player (W)", self._modes.toggle_walking),
            ("Share", "Host this world for a class, or join one", self._features.share_dialog.ask),
        )

    def _switches(self) -> None:
        lab, run = self._lab, self._lab.run
        with self._section("World", "world", True) as showing:
            if showing and (changes := settings.world(run.world.settings)):
                lab.edits.apply(SetWorld(changes))
        with self._section("Show", "show", True) as showing:
            if showing:
                settings.show(lab.switches, self._viewpoint, bool(run.view.carriers))
        with self._section("What if", "what-if", False) as showing:
            if showing:
                if changes := settings.what_if(run.world.settings):
                    lab.edits.apply(SetWorld(changes))
                imgui.separator()
                if (differences := settings.comparison(run.ghost)) != (run.ghost.differences if run.ghost else None):
                    lab.workspace.compare(differences)

    def _subject(self, brief: bool) -> None:
        """The lesson's page, or the scene's title and sliders. A brief page leaves its sliders for the result."""
        lab, course = self._lab, self._features.course
        class_panel(self._features.classroom, lab.guard, self._fonts)
        if lab.coursework.path and lab.run.remote is None:
            imgui.separator_text("Your code")
            self._features.code_panel.draw()
            imgui.separator()
        if session := course.session:
            return lesson_page(course, self._fonts, with_sliders=not brief or session.here.kind == "results")
        with self._fonts.heading():
            widgets.wrapped(lab.workspace.scene.title or "Untitled scene")
        if not (brief and self._modes.measuring):
            widgets.note(lab.workspace.scene.about)
        imgui.begin_disabled(lab.run.remote is not None)
        if moved := sliders(lab.run.view.programme.sliders, lab.run.world.sliders):
            lab.guard.end_run(lambda: lab.workspace.slide(moved))
        imgui.end_disabled()

    def _sections(self) -> None:
        lab = self._lab
        if player := lab.run.view.player:
            with self._section("Player", "player", True) as showing:
                if showing:
                    player_panel(lab.run, player)
        imgui.push_item_width(-6.2 * imgui.get_font_size())
        self._switches()
        if lab.watch.breakpoints and imgui.collapsing_header("Breakpoints", _OPEN):
            settings.breakpoints(lab.watch.breakpoints)
        if lab.coursework.path is None and lab.run.remote is None and imgui.collapsing_header("Your code"):
            self._features.code_panel.draw()
        if imgui.collapsing_header("Display"):
            settings.display(self._preferences)
        if self._features.course.session is None and imgui.collapsing_header("Profiler"):
            self._profiler.draw(lab.run)
        imgui.pop_item_width()

    def draw(self) -> None:
        self._buttons()
        self._subject(brief=False)
        self._sections()

    def draw_brief(self, measuring: Callable[[], None] | None) -> None:
        """The subject and what is measured, or else all the rest."""
        self._more ^= widgets.button(icons.ICON_FA_BARS, "Scenes, lessons and all the switches", on=self._more)
        imgui.same_line()
        if self._more:
            widgets.note("Shift+P folds this panel away")
            self._buttons()
            return self._sections()
        self._subject(brief=True)
        if measuring and not ((session := self._features.course.session) and session.here.kind == "question"):
            measuring()
