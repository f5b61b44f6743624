"""Which panels are on show: those of the debugger, of the editor, or of the running scene."""

from app.features.debugger import panels as debugger
from app.features.editor.properties import properties
from app.features.editor.tools import Tools
from app.features.lessons.panel import lesson_page
from app.features.sharing.messages import Inside
from app.features.sharing.panels import class_panel, slide_caption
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
from app.ui.focus import PanelFocus
from app.ui.shortcut import Shortcut
from app.ui.theme import Fonts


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
        self._told: Inside | None = None
        self._transport = Transport(lab.run, lab.playback, lab.debug, modes.reset, modes.toggle_measuring)

    def draw(self, shortcuts: list[Shortcut]) -> tuple[float, float, float, float]:
        """Returns what is left of the window."""
        layout, features = Layout(self.focus), self._features
        if self._lab.debug.cursor:
            self._debugging(layout, self._lab.debug.cursor)
        elif desk := features.classroom.desk:
            self._following(layout, desk)
        elif features.editor.open:
            self._editing(layout)
        else:
            self._running(layout)
        if (slide := features.classroom.slide) and not features.classroom.desk:  # a host of the first release
            with layout.caption():
                slide_caption(slide, self._fonts)
        with layout.bar():
            self._transport.draw(self._modes.measuring)
        self._dialogs.draw(shortcuts)
        features.editor_dialogs.draw()
        features.share_dialog.draw()
        return layout.rest

    def _desk(self, layout: Layout, desk: Desk, cursor: Cursor | None) -> None:
        with layout.right("working"):
            self._panels.working(desk, cursor)
        if desk.code:
            with layout.below("source", self._panels.source.open):
                self._panels.source.draw(desk, self._fonts)

    def _debugging(self, layout: Layout, cursor: Cursor) -> None:
        lab = self._lab
        desk, outline = self._features.clerk.papers(lab.run.view, cursor)
        self._desk(layout, desk, cursor)
        with layout.left("navigation"):
            lesson_page(self._features.course, self._fonts, brief=True)
            if lab.debug.cursor is cursor:  # unless the lesson has just moved on
                self._panels.navigation(lab.debug, cursor, desk, outline, lab.selection.name)
        with layout.caption():
            debugger.caption(desk, self._fonts)

    def _following(self, layout: Layout, told: Inside) -> None:
        """What the host opens in the working is opened here too."""
        if told is not self._told:
            self._told, self._panels.sums.turned = told, set(map(tuple, told.turned))
        self._desk(layout, told.desk, None)
        with layout.left("navigation"):
            class_panel(self._features.classroom, self._lab.guard, self._fonts)
            self._panels.following(told.desk)
        with layout.caption():
            debugger.caption(told.desk, self._fonts)

    @property
    def inside(self) -> Inside:
        """For the class."""
        if not (cursor := self._lab.debug.cursor):
            return Inside()
        desk = self._features.clerk.papers(self._lab.run.view, cursor)[0]
        return Inside(desk=desk, turned=sorted(map(list, self._panels.sums.turned))[:200])

    def _editing(self, layout: Layout) -> None:
        editing = self._features.editor.editing
        with layout.left("tools"):
            self._tools.draw(self._features.editor_dialogs.ask, lambda: self._dialogs.ask("Scenes"))
        with layout.right("properties"):
            editing.make(*properties(editing, self._fonts))

    def _running(self, layout: Layout) -> None:
        lab, features, viewpoint = self._lab, self._features, self._viewpoint
        with layout.left("sidebar"):
            self._sidebar.draw()
        selected = lab.selection.name
        if features.dock.open:
            camera = features.split_view.inside if viewpoint.split else viewpoint.camera
            with layout.right("measure"):
                lab.edits.apply(*features.dock.draw(selected, lab.switches, camera, self._fonts))
        elif selected and not features.classroom.shows(selected):
            with layout.floating("inspector"):  # so that the scene doesn't shift under a drag
                lab.edits.apply(*features.inspector.draw(lab.run.view, selected, self._fonts))
