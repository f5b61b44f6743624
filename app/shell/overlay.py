"""Which panels are on show: those of the debugger, of the editor, or of the running scene."""

from collections.abc import Callable
from functools import partial

from imgui_bundle import imgui

from app.features.debugger import panels as debugger
from app.features.editor.properties import properties
from app.features.editor.timeline import EventStrip
from app.features.editor.tools import Tools
from app.features.lessons.panel import lesson_page
from app.features.sharing.messages import Inside
from app.features.sharing.panels import class_panel, slide_caption
from app.features.sharing.voting import board
from app.model.cursor import Cursor
from app.model.desk import Desk
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from app.shell.layout import Layout
from app.shell.modes import Modes
from app.shell.panels.dialogs import Dialogs
from app.shell.panels.transport import Transport
from app.shell.sidebar import Sidebar
from app.ui.captions import Rectangle
from app.ui.focus import PanelFocus
from app.ui.shortcut import Shortcut
from app.ui.theme import Fonts

_DIALOG = 58  # ems that the widest takes


class Overlay:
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
        self._dialogs, self._fonts, self.focus = dialogs, fonts, PanelFocus()
        self._sidebar = Sidebar(lab, features, viewpoint, modes, dialogs, fonts, preferences)
        self._tools, self._panels = Tools(features.editor, lab.guard), debugger.Panels(features.director, fonts)
        self._events = EventStrip(features.editor.editing)
        self._told: Inside | None = None
        self._preferences, self._presenting = preferences, False
        self.covered: list[Rectangle] = []  # parts of the scene, in the last frame
        self._transport = Transport(lab.run, lab.playback, lab.debug, modes.reset, modes.toggle_measuring)

    def draw(self, shortcuts: list[Shortcut]) -> Rectangle:
        """Returns what is left of the window."""
        layout, features = Layout(self.focus, self._fonts, self._preferences), self._features
        if self._presenting != self._preferences.presenting:
            self._presenting = self._preferences.presenting
            self._panels.source.open = not self._presenting
        if self._lab.debug.cursor:
            self._debugging(layout, self._lab.debug.cursor)
        elif desk := features.classroom.desk:
            self._following(layout, desk)
        elif features.editor.open:
            self._editing(layout)
        else:
            self._running(layout)
            self._board(layout)
        if (slide := features.classroom.slide) and not features.classroom.desk:  # a host of the first release
            with layout.caption():
                slide_caption(slide, self._fonts)
        with layout.bar():
            self._transport.draw(self._modes.measuring)
        with self._fonts.within(imgui.get_io().display_size.x, _DIALOG):
            self._dialogs.draw(shortcuts)
            features.editor_dialogs.draw()
            features.share_dialog.draw(self._fonts)
            features.code_panel.draw_dialog()
            features.dock.importer.draw(features.dock.graphs.plots)
        self.covered = layout.covered
        return layout.rest

    def _desk(self, layout: Layout, desk: Desk, cursor: Cursor | None, navigation: Callable[[], None]) -> None:
        """For presenting, one panel has the lesson, and either the working or the way about."""
        folded = self._presenting and self._modes.folded
        if not folded:
            with layout.right("lecture" if self._presenting else "working"):
                if self._presenting:
                    self._lesson()
                moving = self._presenting and imgui.collapsing_header("Go to another event")
                navigation() if moving else self._panels.working(desk, cursor)
        if desk.code and not folded:
            with layout.below("source", self._panels.source.open):
                self._panels.source.draw(desk, self._fonts)
        if not self._presenting:
            with layout.left("navigation"):
                self._lesson()
                navigation()
        with layout.caption():
            debugger.caption(desk, self._fonts)

    def _lesson(self) -> None:
        if self._lab.debug.cursor:
            lesson_page(self._features.course, self._fonts, with_sliders=False)
        else:
            class_panel(self._features.classroom, self._lab.guard, self._fonts)

    def _debugging(self, layout: Layout, cursor: Cursor) -> None:
        lab = self._lab
        desk, outline = self._features.clerk.papers(lab.run.view, cursor)

        def navigation() -> None:
            if lab.debug.cursor is cursor:  # unless the lesson has just moved on
                self._panels.navigation(lab.debug, cursor, desk, outline, lab.selection.name)

        self._desk(layout, desk, cursor, navigation)

    def _following(self, layout: Layout, told: Inside) -> None:
        """What the host opens in the working is opened here too."""
        if told is not self._told:
            self._told, self._panels.sums.turned = told, set(map(tuple, told.turned))
        self._desk(layout, told.desk, None, lambda: self._panels.following(told.desk))

    @property
    def inside(self) -> Inside:
        """For the class."""
        if not (cursor := self._lab.debug.cursor):
            return Inside()
        desk = self._features.clerk.papers(self._lab.run.view, cursor)[0]
        return Inside(desk=desk, turned=sorted(map(list, self._panels.sums.turned))[:200])

    def _board(self, layout: Layout) -> None:
        """The class's answers. They make way for the experiment, and come back with its result."""
        classroom, polling, session = self._features.classroom, self._features.polling, self._features.course.session
        if classroom.host and (asked := classroom.asked) and session and not session.here.step:
            with layout.floating("board"):
                board(classroom.host, asked, self._fonts, polling.ask if polling.may_ask_again else None)

    def _editing(self, layout: Layout) -> None:
        browse = partial(self._dialogs.ask, "Scenes")
        with layout.left("tools"):
            self._tools.draw(self._features.editor_dialogs.ask, browse, self._viewpoint.toggle_side_view)
        with layout.right("properties"):
            properties(self._features.editor.editing, self._fonts)
        with layout.strip():
            self._events.draw()

    def _running(self, layout: Layout) -> None:
        lab, features, dock = self._lab, self._features, self._features.dock
        selected, folded = lab.selection.name, self._presenting and self._modes.folded
        camera = features.split_view.inside if self._viewpoint.split else self._viewpoint.camera
        if dock.open and dock.large:
            with layout.right("graphs"):
                dock.draw_large(selected)
            if not folded:
                with layout.above("stage"):
                    self._sidebar.draw_brief(None)
        elif self._presenting:
            if not folded:
                with layout.left("stage"):
                    self._sidebar.draw_brief(
                        partial(dock.draw_brief, selected, lab.switches, camera) if dock.open else None
                    )
        else:
            with layout.left("sidebar"):
                self._sidebar.draw()
            if dock.open:
                with layout.right("measure"):
                    lab.edits.apply(*dock.draw(selected, lab.switches, camera, self._fonts))
            elif selected and not (features.classroom.shows(selected) or features.classroom.asked):
                with layout.floating("inspector"):  # so that the scene doesn't shift under a drag
                    lab.edits.apply(*features.inspector.draw(lab.run.view, selected, self._fonts))
