"""One frame of the whole app: input, the clock, the scene and the panels. The window and `render` both use it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import moderngl
import numpy as np
from imgui_bundle import imgui

from app.features.debugger.director import Director
from app.features.editor.editor import Editor
from app.features.explore.frames import SplitView, draw_stars, drawn_frame
from app.features.explore.walking import Walking
from app.features.lessons.browser import Browser
from app.features.lessons.model import LessonFile
from app.features.lessons.session import Session
from app.features.lessons.staging import stage
from app.features.measure import diagram
from app.features.measure.dock import Dock
from app.features.measure.instruments import Instruments
from app.features.measure.plot import Plot
from app.features.sharing.classroom import Classroom
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render import palette, scenery
from app.render.camera import Camera, Shot
from app.render.pacing import Pacer
from app.render.renderer import Picture, Renderer
from app.render.side_view import cut_ground, draw_grid
from app.shell.hand import Hand
from app.shell.layout import Layout
from app.shell.panels.dialogs import Dialogs
from app.shell.shortcuts import handle_keys, keyboard_is_free
from app.ui import captions
from app.ui.theme import Fonts
from physics import SceneError
from physics.core.vectors import axes_of
from physics.scene.names import WORLD
from physics.shapes.mesh_files import SUFFIXES as MESH_SUFFIXES

_SIDEWAYS = np.array([0.0, 0.0, 1.0])


class Screen:
    ask: Callable[[str], None]
    fonts: Fonts
    overlay: bool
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
        self.dialogs = Dialogs(self.editor.filing, Browser(context), self.open_lesson)
        self._layout, self._pacer = Layout(self), Pacer()
        self.ask = self._layout.ask
        self.riding = None  # the carrier whose frame the camera is in
        self.view_name = ""
        self._met: object = None  # the scene or the lesson that the view was set up for
        self._outside: Shot | None = None  # where the camera was before the debugger took it

    def open_lesson(self, source: str | Path) -> None:
        try:
            self.session = Session(self.lab, LessonFile.open(source))
        except SceneError as error:
            self.lab.messages.problem = str(error)

    def drop(self, path: Path) -> None:
        """A mesh goes to the editor, and anything else is opened."""
        if path.suffix.lower() in MESH_SUFFIXES:
            self.editor.editing.begin()
            self.editor.take("mesh", path)
        else:
            self.dialogs.open(path)

    def reset(self) -> None:
        """In the editor, that is the starting scene. Someone who came in on foot comes in again."""

        def restart() -> None:
            self.editor.editing.go_to_start() if self.editor.open else self.lab.workspace.reset()
            if self.walking.active and self.lab.run.view.player is None:
                self.camera.shot = self.camera.goal = self.walking.entrance
                self.walking.enter()

        self.editor.filing.guard_running(restart)

    def walk(self) -> None:
        self._ride_with(None)
        self.editor.editing.open, self.split.on = False, False
        self.walking.leave() if self.walking.active else self.walking.enter()

    def _ride_with(self, carrier: str | None) -> None:
        frame = self.lab.run.view.frame_of(self.lab.run.view.number_of(carrier or WORLD))
        self.camera.mount(np.array(frame.position), np.array(axes_of(frame.orientation)))
        self.riding = carrier

    @property
    def flat(self) -> bool:
        return self.camera.is_side_on

    def frame_scene(self) -> None:
        view, name = self.lab.run.view, self.lab.selection.name
        self._ride_with(None if name is None or self.split.on else self.lab.run.world[name].inside)
        if name is None:
            self.camera.frame(*scenery.extent(view))
        else:
            self.camera.frame(
                self.lab.run.world[name].centre_of_mass, 3 * view.bodies["radius"][view.number_of(name)] or 1.0
            )

    def look(self, view: str) -> None:
        """Through one of the scene's cameras by name; `scene` is the first of them, and `side` its flat twin."""
        cameras = {
            camera.name: camera for camera in self.lab.workspace.scene.cameras if camera.name in self.lab.run.world
        }
        self.view_name, self._outside, self.camera.goal = view, None, Shot()
        self.camera.frame(*scenery.extent(self.lab.run.view))
        chosen, self.split.on = cameras.get(view, next(iter(cameras.values()), None)), view == "split"
        self._ride_with(self.lab.run.world[chosen.name].inside if chosen else None)
        if chosen:
            target = self.camera.origin + chosen.look_at @ self.camera.basis
            self.camera.look_from(self.lab.run.world[chosen.name].position, target)
        if view == "side":
            self.camera.look_flat(_SIDEWAYS)

    def next_camera(self) -> None:
        names = [camera.name for camera in self.lab.workspace.scene.cameras] or ["scene"]
        self.look(names[((names.index(self.view_name) if self.view_name in names else 0) + 1) % len(names)])

    def toggle_side_view(self) -> None:
        if self.flat:
            self.camera.goal = Shot(self.camera.goal.target, self.camera.goal.height)
        else:
            self.camera.look_flat(_SIDEWAYS)

    def _follow_scene(self) -> None:
        """Set the view up afresh for a new scene or lesson. A lesson's sliders make new scenes, but keep the view."""
        if self.session and self.session.scene is not self.lab.workspace.scene:
            self.session = None
        fresh, self._met = (
            self._met is not (self.session or self.lab.workspace.document),
            self.session or self.lab.workspace.document,
        )
        if fresh:
            self.switches = scenery.Switches(**dict.fromkeys(self.lab.workspace.scene.show, True))
            self.dock.plot, self.dock.instruments = Plot(), Instruments()
            self.walking.leave()
            self.editor.editing.open &= not self.lab.edits.locked
            if self.editor.open:
                self.editor.editing.begin()
            self.look("scene")
        if self.session:
            stage(self, self.session)
        if fresh:
            self.camera.arrive()

    def _picture(self) -> Picture:
        lab = self.lab
        if lab.debug.cursor and lab.debug.cursor.entry:
            self._outside = self._outside or self.camera.goal
            self.camera.mount(np.zeros(3), np.eye(3))
            return self.director.picture(lab.run.view, lab.debug.cursor, lab.debug.cursor.entry)
        if self._outside and not lab.debug.cursor:
            self.camera.goal, self._outside = self._outside, None
            self._ride_with(self.riding if self.riding in lab.run.world else None)
        if (shown := self.classroom.slide_picture()) is not None:
            return shown
        self.director.leave()
        selected = None if lab.selection.name is None else lab.run.view.number_of(lab.selection.name)
        picture = scenery.running(
            lab.run.view,
            lab.playback.blend,
            self.switches,
            selected,
            lab.run.ghost.view if lab.run.ghost else None,
            not self.flat,
        )
        if self.walking.active and lab.run.view.player:
            self.walking.aim(picture)
        elif self.riding is not None and self.riding in lab.run.world:
            self.camera.ride(*drawn_frame(lab.run.view, picture, self.riding))
        if self.editor.open:
            self.editor.draw_in_scene(picture)
        self.classroom.draw_in_scene(picture)
        self.dock.instruments.draw_in_scene(picture.sketch, lab)
        if self.flat:
            cut_ground(picture, lab.run.view)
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
        self._layout.focus.handle_keys()
        self.hand.steering = not self.walking.active
        if not self.walking.active:
            self.hand.handle_mouse()
            self.hand.handle_camera_keys(seconds)
        if not imgui.is_any_mouse_down() and not imgui.is_any_item_active():
            self.editor.editing.seal()

    def frame(self, seconds: float, target: moderngl.Framebuffer | None) -> None:
        """Call between imgui's `new_frame` and `render`. With no target, all goes on as ever, but unseen."""
        self._take_input(seconds)
        self.lab.debug.advance(seconds)
        self.lab.playback.advance(seconds)
        self.classroom.advance(seconds)
        self.editor.editing.follow_lab()
        if self.editor.open:
            self.split.on = False
            self.walking.leave()
        self._layout.draw()
        self._follow_scene()
        picture = self._picture()
        self.classroom.update(picture)
        self.camera.glide(seconds)
        if target is not None:
            self._draw(picture, seconds, target)

    def _draw(self, picture: Picture, seconds: float, target: moderngl.Framebuffer) -> None:
        self.renderer.quality, scale = self.preferences.quality, imgui.get_io().display_framebuffer_scale.x
        self.renderer.pixel_share = self._pacer.share(
            seconds, self.lab.playback.playing and self.preferences.quality == "auto"
        )
        stopped = self.lab.debug.cursor or self.classroom.slide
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
        self._layout.draw_over_scene()
        self.fonts.dress(self.preferences.theme, self.preferences.presenting)
