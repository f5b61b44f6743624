"""One frame of the whole app, as a list of its stages. The window and `render` both use it."""

from pathlib import Path

import moderngl
from imgui_bundle import imgui

from app.features.measure import importing
from app.features.sharing.snapshots import Snapshots
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render.renderer import Picture
from app.render.viewpoint import Viewpoint
from app.shell.composer import Composer
from app.shell.controls import Controls
from app.shell.features import Features
from app.shell.hand import Hand
from app.shell.modes import Modes
from app.shell.notices import draw_over_scene
from app.shell.overlay import Overlay
from app.shell.painter import Painter
from app.shell.panels.dialogs import Dialogs
from app.shell.shortcuts import all_shortcuts
from app.shell.stagehand import Stagehand
from app.ui import captions
from app.ui.gallery import Gallery
from app.ui.pointer import Pointer
from app.ui.theme import Fonts


class Screen:
    """It makes the stages and calls them in order. None of them knows it."""

    def __init__(
        self, context: moderngl.Context, lab: Lab, fonts: Fonts, preferences: Preferences, overlay: bool = True
    ) -> None:
        self.lab, self.preferences, self._fonts, self._with_overlay = lab, preferences, fonts, overlay
        self.picture: Picture | None = None  # of the last frame
        self.annotated = True  # with notices and hints
        lab.playback.beside = True
        self.viewpoint = viewpoint = Viewpoint(lab.run, lab.workspace)
        self.features = features = Features(lab, viewpoint, preferences)
        self._modes = modes = Modes(lab, features, viewpoint)
        hand = Hand(lab.run, lab.edits, Pointer(lab.run, viewpoint.camera))
        self.dialogs = Dialogs(lab.messages, preferences, Gallery(context), modes.open, features.lessons)
        self._shortcuts = all_shortcuts(lab, features, viewpoint, modes, hand, self.dialogs, preferences)
        self._overlay = Overlay(lab, features, viewpoint, modes, self.dialogs, fonts, preferences)
        self._controls = Controls(lab, features, hand, self._shortcuts, self._overlay.focus)
        self._stagehand = Stagehand(lab, features, viewpoint, preferences)
        features.filing.dress = self._stagehand.dresser.dressed
        self._composer = Composer(lab, features, viewpoint, hand)
        self.painter, self._snapshots = Painter(context, fonts, preferences), Snapshots()

    def drop(self, path: Path) -> None:
        """A mesh goes to the editor and a table to the plots. Any other file is opened."""
        if path.suffix.lower() in importing.SUFFIXES:
            self.features.dock.importer.take(path)
        elif not self._modes.take_mesh(path):
            self.dialogs.open(path)

    def frame(self, seconds: float, target: moderngl.Framebuffer | None) -> None:
        """Call between imgui's `new_frame` and `render`. With no target, all goes on as ever, but unseen."""
        lab, features, camera = self.lab, self.features, self.viewpoint.camera
        self._controls.take(seconds)

        lab.debug.advance(seconds)
        lab.playback.advance(seconds)
        lab.coursework.advance(seconds)
        features.polling.follow()
        features.classroom.advance(seconds)
        self._modes.settle()

        width, height = imgui.get_io().display_size
        camera.viewport = self._overlay.draw(self._shortcuts) if self._with_overlay else (0.0, 0.0, width, height)
        captions.confine(camera.viewport)
        self._stagehand.follow()

        picture = self.picture = self._composer.picture()
        features.mirror.lead(
            picture, lab.debug.cursor, lambda: self._overlay.inside, features.course.lines, features.walking.active
        )
        features.mirror.follow(picture, features.walking.active)
        camera.glide(seconds)

        covered = draw_over_scene(lab, features, camera, self._overlay.covered) if self.annotated else []
        if target is not None:
            self.painter.pace(seconds, lab.playback.playing and not lab.run.view.asleep)
            views = self._composer.views(picture)
            self.painter.paint(views, target, covered)
            if (host := features.classroom.host) and host.phones:
                self._snapshots.take(host.phones, target, *views[0], imgui.get_io().display_framebuffer_scale.x)
        self._fonts.dress(self.preferences.theme, self.preferences.presenting)
