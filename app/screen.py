"""One frame of the whole app: input, the clock, the scene and the panels. The window and `render` both use it."""

import moderngl
import numpy as np
from imgui_bundle import imgui

from app import palette
from app.camera import Camera, Shot
from app.debugger import panels as debugger
from app.debugger.director import Director
from app.debugger.outline import Outline
from app.hand import Hand
from app.lab import Lab
from app.panels import captions
from app.panels.dialogs import Dialogs
from app.panels.inspector import Inspector
from app.panels.profiler import Profiler
from app.panels.sidebar import sidebar
from app.panels.theme import Fonts
from app.panels.transport import transport
from app.panels.widgets import panel
from app.render import scenery
from app.render.renderer import Picture, Renderer
from app.shortcuts import handle_keys
from physics.scene.model import Scene

# In ems
_SIDEBAR, _INSPECTOR, _OUTLINE, _WORKING, _CAPTION = 17.0, 19.5, 16.0, 25.0, 6.6


class Screen:
    lab: Lab
    hand: Hand
    director: Director
    dialogs: Dialogs
    switches: scenery.Switches

    def __init__(self, context: moderngl.Context, lab: Lab, fonts: Fonts, overlay: bool = True) -> None:
        self.lab, self.fonts, self.overlay = lab, fonts, overlay
        self.renderer, self.camera, self.switches = Renderer(context), Camera(), scenery.Switches()
        self.hand, self.director, self.dialogs = Hand(lab, self.camera), Director(self.camera), Dialogs(lab)
        self._inspector, self._profiler, self._outline = Inspector(), Profiler(), Outline()
        self._scene: Scene | None = None
        self._next_camera = 0
        self._outside: Shot | None = None  # where the camera was before the debugger took it

    def frame_scene(self) -> None:
        view, name = self.lab.view, self.lab.selection
        if name is None:
            self.camera.frame(*scenery.extent(view))
        else:
            row = view.bodies[view.number_of(name)]
            self.camera.frame(row["position"], 3 * row["radius"] or 1.0)

    def next_camera(self) -> None:
        cameras = [camera for camera in self.lab.scene.cameras if camera.name in self.lab.world]
        if cameras:
            chosen = cameras[self._next_camera % len(cameras)]
            self.camera.look_from(self.lab.world[chosen.name].position, np.array(chosen.look_at))
            self._next_camera += 1

    def _meet_scene(self) -> None:
        self._scene, self._next_camera, self._outside, self.camera.goal = self.lab.scene, 0, None, Shot()
        self.switches = scenery.Switches(**dict.fromkeys(self.lab.scene.show, True))
        self.frame_scene()
        self.next_camera()
        self.camera.arrive()

    def _lay_out(self) -> None:
        """Draw the panels, and give the camera what is left of the window."""
        lab, fonts, (width, height) = self.lab, self.fonts, imgui.get_io().display_size
        left = top = right = 0.0
        if self.overlay:
            em, bar = imgui.get_font_size(), imgui.get_frame_height() + 2 * imgui.get_style().window_padding.y
            height -= bar
            with panel("transport", 0, height, width, bar, scrolls=False):
                transport(lab)
            if cursor := lab.cursor:
                left, top, right = _OUTLINE * em, _CAPTION * em, min(max(_WORKING * em, 0.3 * width), 0.4 * width)
                with panel("navigation", 0, 0, left, height):
                    debugger.navigation(lab, cursor, self.director, self._outline, fonts)
                cursor = lab.cursor
                with panel("caption", left, 0, width - left - right, top, scrolls=False):
                    debugger.caption(cursor, fonts)
                with panel("working", width - right, 0, right, height):
                    debugger.working(lab, cursor, self.director, fonts)
            else:
                left = _SIDEBAR * em
                with panel("sidebar", 0, 0, left, height):
                    sidebar(lab, self.switches, self.renderer, self.dialogs, self._profiler, fonts)
                if name := lab.selection:
                    imgui.set_next_window_size_constraints((0, 0), (width, height - em))
                    with panel("inspector", width - (_INSPECTOR + 0.5) * em, em / 2, _INSPECTOR * em, 0):
                        self._inspector.draw(lab, name, fonts)
            self.dialogs.draw()
        self.camera.viewport = (left, top, max(width - left - right, 1), max(height - top, 1))

    def _picture(self) -> Picture:
        lab = self.lab
        if lab.cursor and lab.cursor.event:
            self._outside = self._outside or self.camera.goal
            return self.director.picture(lab.view, lab.cursor, lab.cursor.event)
        if self._outside and not lab.cursor:
            self.camera.goal, self._outside = self._outside, None
            self.director.leave()
        selected = None if lab.selection is None else lab.view.number_of(lab.selection)
        picture = scenery.running(lab.view, lab.blend, self.switches, selected, lab.ghost.view if lab.ghost else None)
        if (tether := self.hand.tether()) is not None:
            picture.sketch.lines(tether, palette.INK, 2)
            picture.sketch.dots(tether, palette.WHITE, 7)
        return picture

    def frame(self, seconds: float, target: moderngl.Framebuffer) -> None:
        """Call between imgui's `new_frame` and `render`."""
        handle_keys(self)
        self.hand.handle_mouse()
        self.lab.advance(seconds)
        self._lay_out()
        if self._scene is not self.lab.scene:
            self._meet_scene()
        picture = self._picture()
        self.camera.glide(seconds)
        self.renderer.draw(picture, self.camera, target, imgui.get_io().display_framebuffer_scale.x, self.fonts.scale)
        captions.draw_labels(picture.sketch.labels, self.camera)
        captions.draw_notices(self.lab, self.camera)
