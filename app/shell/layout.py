"""Where the panels, dialogs and captions go, and what they leave for the scene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from imgui_bundle import imgui

from app.features.debugger import panels as debugger
from app.features.debugger.outline import Outline
from app.features.editor.dialogs import EditorDialogs
from app.features.editor.properties import properties
from app.features.lessons.panel import lesson_page
from app.features.sharing.panels import ShareDialog, slide_caption
from app.render import palette
from app.shell.panels.profiler import Profiler
from app.shell.panels.transport import transport
from app.shell.sidebar import sidebar
from app.ui import captions
from app.ui.focus import PanelFocus
from app.ui.widgets import panel

if TYPE_CHECKING:
    from app.shell.screen import Screen

# In ems
_SIDEBAR, _DOCK, _OUTLINE, _WORKING, _CAPTION = 17.0, 20.5, 16.0, 25.0, 6.6
_TOOLS, _PROPERTIES = 19.5, 22.0


class Layout:
    def __init__(self, screen: Screen) -> None:
        self.screen, self.lab, self.fonts, self.camera = screen, screen.lab, screen.fonts, screen.camera
        self.editor, self.dock = screen.editor, screen.dock
        self.focus, self._profiler, self._outline = PanelFocus(), Profiler(), Outline()
        self._editor_dialogs, self._share_dialog = EditorDialogs(screen.editor), ShareDialog(screen.classroom)

    def ask(self, title: str) -> None:
        """Open a dialog."""
        if title == "Share":
            self._share_dialog.showing = True
        elif title == "Scenes":
            self.screen.dialogs.showing = title
        else:
            self._editor_dialogs.ask(title)

    def _debugger_panels(self, width: float, height: float) -> tuple[float, float, float]:
        """Returns the room taken on the left, at the top and on the right."""
        lab, fonts, em = self.lab, self.fonts, imgui.get_font_size()
        left, top, right = _OUTLINE * em, _CAPTION * em, min(max(_WORKING * em, 0.3 * width), 0.32 * width)
        with self.focus.panel("navigation", 0, 0, left, height):
            if self.screen.session:
                lesson_page(self.screen.session, fonts, brief=True)
            if lab.debug.cursor:
                debugger.navigation(lab, lab.debug.cursor, self.screen.director, self._outline, fonts)
        if lab.debug.cursor:
            with panel("caption", left, 0, width - left - right, top, scrolls=False):
                debugger.caption(lab.debug.cursor, fonts)
            with self.focus.panel("working", width - right, 0, right, height):
                debugger.working(lab, lab.debug.cursor, self.screen.director, fonts)
        return left, top, right

    def _running_panels(self, width: float, height: float) -> tuple[float, float, float]:
        em = imgui.get_font_size()
        with self.focus.panel("sidebar", 0, 0, _SIDEBAR * em, height):
            sidebar(self.screen, self._profiler)
        if self.dock.open:
            with self.focus.panel("measure", width - _DOCK * em, 0, _DOCK * em, height):
                self.dock.draw(
                    self.screen.switches, self.screen.split.inside if self.screen.split.on else self.camera, self.fonts
                )
        elif (name := self.lab.selection.name) and not self.screen.classroom.shows(
            name
        ):  # it floats, so that the scene doesn't shift under a drag
            imgui.set_next_window_size_constraints((0, 0), (width, height - em))
            with self.focus.panel("inspector", width - (_DOCK + 0.5) * em, em / 2, _DOCK * em, 0):
                self.dock.inspector.draw(self.lab, name, self.fonts)
        return _SIDEBAR * em, 0.0, _DOCK * em * self.dock.open

    def _editor_panels(self, width: float, height: float) -> tuple[float, float, float]:
        em = imgui.get_font_size()
        with self.focus.panel("tools", 0, 0, _TOOLS * em, height):
            self.editor.panel(self.ask)
        with self.focus.panel("properties", width - _PROPERTIES * em, 0, _PROPERTIES * em, height):
            properties(self.editor.editing, self.fonts)
        return _TOOLS * em, 0.0, _PROPERTIES * em

    def draw(self) -> None:
        """Draw the panels, and give the camera what is left of the window."""
        width, height = imgui.get_io().display_size
        left = top = right = 0.0
        if self.screen.overlay:
            bar = imgui.get_frame_height() + 2 * imgui.get_style().window_padding.y
            height -= bar
            panels = self._editor_panels if self.editor.open else self._running_panels
            left, top, right = (self._debugger_panels if self.lab.debug.cursor else panels)(width, height)
            if slide := self.screen.classroom.slide:
                top = _CAPTION * imgui.get_font_size()
                with panel("caption", left, 0, width - left - right, top, scrolls=False):
                    slide_caption(slide, self.fonts)
            with self.focus.panel("transport", 0, height, width, bar, scrolls=False):
                measuring = transport(self.lab, was := self.dock.open and not self.editor.open, self.screen.reset)
                if measuring != was:
                    self.dock.open, self.editor.editing.open = measuring, False
            for dialogs in (self.screen.dialogs, self._editor_dialogs, self._share_dialog):
                dialogs.draw()
        self.camera.viewport = (left, top, max(width - left - right, 1), max(height - top, 1))

    def draw_over_scene(self) -> None:
        editing, lines = self.editor.editing, []
        if self.editor.open and not self.lab.debug.cursor:
            colour, unsaved = (
                palette.BLUE if editing.at_start else palette.VERMILION,
                ", unsaved" * self.editor.filing.unsaved,
            )
            what = "STARTING scene" if editing.at_start else "RUNNING scene"
            lines = [(f"Editing the {what}{unsaved}", colour), (self.editor.prompt, palette.INK)]
            lines += [(line, palette.VERMILION) for line in editing.refusal.splitlines()[:3]]
            captions.draw_border(self.camera, colour)
            if not self.editor.placing:
                self.editor.gizmo.draw()
        elif self.screen.walking.active:
            lines = [(line, palette.INK) for line in self.screen.walking.controls()]
            if self.screen.walking.under_water:
                captions.draw_border(self.camera, palette.BLUE, wash=0.35)
        if self.screen.classroom.guest:
            lines.append((self.screen.classroom.guest.notice, palette.VERMILION))
        captions.draw_lines([*lines, (self.editor.filing.notice, palette.GREEN)], self.camera)
        captions.draw_notices(self.lab, self.camera)
