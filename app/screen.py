"""One frame of the whole app: input, the clock, the scene and the panels. The window and `render` both use it."""

from dataclasses import replace
from pathlib import Path

import moderngl
import numpy as np
from imgui_bundle import imgui

from app import palette
from app.camera import Camera, Shot
from app.debugger import panels as debugger
from app.debugger.director import Director
from app.debugger.outline import Outline
from app.editor.dialogs import EditorDialogs
from app.editor.editor import Editor
from app.editor.properties import properties
from app.explore.frames import SplitView, draw_stars, drawn_frame
from app.explore.walking import Walking
from app.hand import Hand
from app.lab import Lab
from app.lessons.browser import Browser
from app.lessons.model import LessonFile
from app.lessons.panel import lesson_page
from app.lessons.session import Session
from app.lessons.staging import stage
from app.measure import diagram
from app.measure.dock import Dock
from app.measure.instruments import Instruments
from app.measure.plot import Plot
from app.measure.side_view import cut_ground, draw_grid
from app.panels import captions
from app.panels.dialogs import Dialogs
from app.panels.focus import PanelFocus
from app.panels.profiler import Profiler
from app.panels.sidebar import sidebar
from app.panels.theme import Fonts
from app.panels.transport import transport
from app.panels.widgets import panel
from app.preferences import Preferences
from app.render import scenery
from app.render.renderer import Picture, Renderer
from app.sharing.classroom import Classroom
from app.sharing.panels import ShareDialog, slide_caption
from app.shortcuts import handle_keys, keyboard_is_free
from physics import SceneError
from physics.scene.names import WORLD
from physics.shapes.mesh_files import SUFFIXES as MESH_SUFFIXES
from physics.vectors import axes_of

# In ems
_SIDEBAR, _DOCK, _OUTLINE, _WORKING, _CAPTION = 17.0, 20.5, 16.0, 25.0, 6.6
_TOOLS, _PROPERTIES = 19.5, 22.0
_SIDEWAYS = np.array([0.0, 0.0, 1.0])


class Screen:
    lab: Lab
    camera: Camera
    riding: str | None
    hand: Hand
    dock: Dock
    director: Director
    dialogs: Dialogs
    preferences: Preferences
    editor: Editor
    walking: Walking
    split: SplitView
    classroom: Classroom
    session: Session | None
    switches: scenery.Switches

    def __init__(
        self, context: moderngl.Context, lab: Lab, fonts: Fonts, preferences: Preferences, overlay: bool = True
    ) -> None:
        self.lab, self.fonts, self.preferences, self.overlay = lab, fonts, preferences, overlay
        self.renderer, self.camera, self.switches = Renderer(context), Camera(), scenery.Switches()
        self.dock, self.director, self.session = Dock(lab, preferences), Director(self.camera), None
        self.editor, self.walking = Editor(lab, self.camera, preferences), Walking(lab, self.camera)
        self.split, self.classroom = SplitView(lab, self.camera), Classroom(self)
        self.hand = Hand(lab, self.camera, self.dock, self.editor)
        self.dialogs, self._editor_dialogs = (
            Dialogs(self.editor.filing, Browser(context), self.open_lesson),
            EditorDialogs(self.editor),
        )
        self._share_dialog = ShareDialog(self.classroom)
        self.riding: str | None = None  # the carrier whose frame the camera is in
        self.view_name = ""
        self._profiler, self._outline, self._focus = Profiler(), Outline(), PanelFocus()
        self._met: object = None  # the scene or the lesson that the view was set up for
        self._outside: Shot | None = None  # where the camera was before the debugger took it

    def open_lesson(self, source: str | Path) -> None:
        try:
            self.session = Session(self.lab, LessonFile.open(source))
        except SceneError as error:
            self.lab.problem = str(error)

    def ask(self, title: str) -> None:
        """Open a dialog."""
        if title == "Share":
            self._share_dialog.showing = True
        elif title == "Scenes":
            self.dialogs.showing = title
        else:
            self._editor_dialogs.ask(title)

    def drop(self, path: Path) -> None:
        """A mesh goes to the editor, and anything else is opened."""
        if path.suffix.lower() in MESH_SUFFIXES:
            self.editor.editing.begin()
            self.editor.take("mesh", path)
        else:
            self.dialogs.open(path)

    def walk(self) -> None:
        self._ride_with(None)
        self.editor.editing.open, self.split.on = False, False
        self.walking.leave() if self.walking.active else self.walking.enter()

    def _ride_with(self, carrier: str | None) -> None:
        frame = self.lab.view.frame_of(self.lab.view.number_of(carrier or WORLD))
        self.camera.mount(np.array(frame.position), np.array(axes_of(frame.orientation)))
        self.riding = carrier

    @property
    def flat(self) -> bool:
        return self.camera.is_side_on

    def frame_scene(self) -> None:
        view, name = self.lab.view, self.lab.selection
        self._ride_with(None if name is None or self.split.on else self.lab.world[name].inside)
        if name is None:
            self.camera.frame(*scenery.extent(view))
        else:
            self.camera.frame(
                self.lab.world[name].centre_of_mass, 3 * view.bodies["radius"][view.number_of(name)] or 1.0
            )

    def look(self, view: str) -> None:
        """Through one of the scene's cameras by name; `scene` is the first of them, and `side` its flat twin."""
        cameras = {camera.name: camera for camera in self.lab.scene.cameras if camera.name in self.lab.world}
        self.view_name, self._outside, self.camera.goal = view, None, Shot()
        self.camera.frame(*scenery.extent(self.lab.view))
        chosen, self.split.on = cameras.get(view, next(iter(cameras.values()), None)), view == "split"
        self._ride_with(self.lab.world[chosen.name].inside if chosen else None)
        if chosen:
            target = self.camera.origin + chosen.look_at @ self.camera.basis
            self.camera.look_from(self.lab.world[chosen.name].position, target)
        if view == "side":
            self.camera.look_flat(_SIDEWAYS)

    def next_camera(self) -> None:
        names = [camera.name for camera in self.lab.scene.cameras] or ["scene"]
        self.look(names[((names.index(self.view_name) if self.view_name in names else 0) + 1) % len(names)])

    def toggle_side_view(self) -> None:
        if self.flat:
            self.camera.goal = Shot(self.camera.goal.target, self.camera.goal.height)
        else:
            self.camera.look_flat(_SIDEWAYS)

    def _follow_scene(self) -> None:
        """Set the view up afresh for a new scene or lesson. A lesson's sliders make new scenes, but keep the view."""
        if self.session and self.session.scene is not self.lab.scene:
            self.session = None
        fresh, self._met = self._met is not (self.session or self.lab.document), self.session or self.lab.document
        if fresh:
            self.switches = scenery.Switches(**dict.fromkeys(self.lab.scene.show, True))
            self.dock.plot, self.dock.instruments = Plot(), Instruments()
            self.walking.leave()
            self.editor.editing.open &= not self.lab.locked
            if self.editor.open:
                self.editor.editing.begin()
            self.look("scene")
        if self.session:
            stage(self, self.session)
        if fresh:
            self.camera.arrive()

    def _debugger_panels(self, width: float, height: float) -> tuple[float, float, float]:
        """Returns the room taken on the left, at the top and on the right."""
        lab, fonts, em = self.lab, self.fonts, imgui.get_font_size()
        left, top, right = _OUTLINE * em, _CAPTION * em, min(max(_WORKING * em, 0.3 * width), 0.32 * width)
        with self._focus.panel("navigation", 0, 0, left, height):
            if self.session:
                lesson_page(self.session, fonts, brief=True)
            if lab.cursor:
                debugger.navigation(lab, lab.cursor, self.director, self._outline, fonts)
        if lab.cursor:
            with panel("caption", left, 0, width - left - right, top, scrolls=False):
                debugger.caption(lab.cursor, fonts)
            with self._focus.panel("working", width - right, 0, right, height):
                debugger.working(lab, lab.cursor, self.director, fonts)
        return left, top, right

    def _running_panels(self, width: float, height: float) -> tuple[float, float, float]:
        em = imgui.get_font_size()
        with self._focus.panel("sidebar", 0, 0, _SIDEBAR * em, height):
            sidebar(self, self._profiler)
        if self.dock.open:
            with self._focus.panel("measure", width - _DOCK * em, 0, _DOCK * em, height):
                self.dock.draw(self.switches, self.camera, self.fonts)
        elif name := self.lab.selection:  # it floats, so that the scene doesn't shift under a drag
            imgui.set_next_window_size_constraints((0, 0), (width, height - em))
            with self._focus.panel("inspector", width - (_DOCK + 0.5) * em, em / 2, _DOCK * em, 0):
                self.dock.inspector.draw(self.lab, name, self.fonts)
        return _SIDEBAR * em, 0.0, _DOCK * em * self.dock.open

    def _editor_panels(self, width: float, height: float) -> tuple[float, float, float]:
        em = imgui.get_font_size()
        with self._focus.panel("tools", 0, 0, _TOOLS * em, height):
            self.editor.panel(self.ask)
        with self._focus.panel("properties", width - _PROPERTIES * em, 0, _PROPERTIES * em, height):
            properties(self.editor.editing, self.fonts)
        return _TOOLS * em, 0.0, _PROPERTIES * em

    def _lay_out(self) -> None:
        """Draw the panels, and give the camera what is left of the window."""
        width, height = imgui.get_io().display_size
        left = top = right = 0.0
        if self.overlay:
            bar = imgui.get_frame_height() + 2 * imgui.get_style().window_padding.y
            height -= bar
            panels = self._editor_panels if self.editor.open else self._running_panels
            left, top, right = (self._debugger_panels if self.lab.cursor else panels)(width, height)
            if slide := self.classroom.slide:
                top = _CAPTION * imgui.get_font_size()
                with panel("caption", left, 0, width - left - right, top, scrolls=False):
                    slide_caption(slide, self.fonts)
            with self._focus.panel("transport", 0, height, width, bar, scrolls=False):
                self.dock.open = transport(
                    self.lab, self.dock.open, lambda: self.editor.filing.guard_running(self.lab.reset)
                )
            for dialogs in (self.dialogs, self._editor_dialogs, self._share_dialog):
                dialogs.draw()
        self.camera.viewport = (left, top, max(width - left - right, 1), max(height - top, 1))

    def _picture(self) -> Picture:
        lab = self.lab
        if lab.cursor and lab.cursor.event:
            self._outside = self._outside or self.camera.goal
            self.camera.mount(np.zeros(3), np.eye(3))
            return self.director.picture(lab.view, lab.cursor, lab.cursor.event)
        if self._outside and not lab.cursor:
            self.camera.goal, self._outside = self._outside, None
            self._ride_with(self.riding if self.riding in lab.world else None)
        if (shown := self.classroom.slide_picture()) is not None:
            return shown
        self.director.leave()
        selected = None if lab.selection is None else lab.view.number_of(lab.selection)
        picture = scenery.running(
            lab.view, lab.blend, self.switches, selected, lab.ghost.view if lab.ghost else None, not self.flat
        )
        if self.walking.active and lab.view.player:
            self.walking.aim(picture)
        elif self.riding is not None and self.riding in lab.world:
            self.camera.ride(*drawn_frame(lab.view, picture, self.riding))
        if self.editor.open:
            self.editor.draw_in_scene(picture)
        self.classroom.draw_in_scene(picture)
        self.dock.instruments.draw_in_scene(picture.sketch, lab)
        if self.flat:
            cut_ground(picture, lab.view)
            draw_grid(picture.sketch, self.camera)
        if (tether := self.hand.tether()) is not None:
            picture.sketch.lines(tether, palette.INK, 2)
            picture.sketch.dots(tether, palette.WHITE, 7)
        return picture

    def _take_input(self, seconds: float) -> None:
        was_walking = self.walking.active
        self.walking.handle_input(keyboard_is_free())
        if self.walking.active or not was_walking:  # the Esc that left is used up
            handle_keys(self)
        self._focus.handle_keys()
        self.hand.steering = not self.walking.active
        if not self.walking.active:
            self.hand.handle_mouse()
            self.hand.handle_camera_keys(seconds)
        if not imgui.is_any_mouse_down() and not imgui.is_any_item_active():
            self.editor.editing.seal()

    def _draw_over_scene(self) -> None:
        editing, lines = self.editor.editing, []
        if self.editor.open and not self.lab.cursor:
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
        elif self.walking.active:
            lines = [(line, palette.INK) for line in self.walking.controls()]
            if self.walking.under_water:
                captions.draw_border(self.camera, palette.BLUE, wash=0.35)
        if self.classroom.guest:
            lines.append((self.classroom.guest.notice, palette.VERMILION))
        captions.draw_lines(lines, self.camera)
        captions.draw_notices(self.lab, self.camera)

    def frame(self, seconds: float, target: moderngl.Framebuffer) -> None:
        """Call between imgui's `new_frame` and `render`."""
        self._take_input(seconds)
        self.lab.advance(seconds)
        self.classroom.advance(seconds)
        self.editor.editing.follow_lab()
        self._lay_out()
        self._follow_scene()
        picture = self._picture()
        self.classroom.update(picture)
        self.camera.glide(seconds)
        self.renderer.quality, scale = self.preferences.quality, imgui.get_io().display_framebuffer_scale.x
        stopped = self.lab.cursor or self.classroom.slide
        for shown, camera in (views := [(picture, self.camera)] if stopped else self.split.views(picture)):
            shown = replace(shown, sketch=shown.sketch.copy())
            if not stopped:
                diagram.draw_in_scene(shown, self.lab, self.switches, camera, len(views) > 1 and camera is self.camera)
            if shown.night:
                draw_stars(shown.sketch, camera)
            self.renderer.draw(shown, camera, target, scale, self.fonts.line_scale)
            captions.draw_labels(shown.sketch.labels, camera)
            if camera is not self.camera:
                captions.draw_border(camera, palette.GREEN)
        self._draw_over_scene()
        self.fonts.dress(self.preferences.theme, self.preferences.presenting)
