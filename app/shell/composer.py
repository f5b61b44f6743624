"""The picture of one frame: the debugger's, the host's, or the running world with what each feature adds to it."""

from dataclasses import replace

from imgui_bundle import imgui

from app.features.explore.frames import draw_stars
from app.features.measure import trails
from app.model.lab import Lab
from app.render import scenery
from app.render.camera import Camera
from app.render.marks import draw_forces, draw_specks
from app.render.renderer import Picture
from app.render.side_view import cut_ground, cut_tracks, draw_grid
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from app.shell.hand import Hand


class Composer:
    def __init__(self, lab: Lab, features: Features, viewpoint: Viewpoint, hand: Hand) -> None:
        self._lab, self._features, self._viewpoint, self._hand = lab, features, viewpoint, hand

    def picture(self) -> Picture:
        """It also moves the camera, where that goes with something that is drawn."""
        cursor, features = self._lab.debug.cursor, self._features
        if cursor and cursor.entry:
            self._viewpoint.lend()
            return features.director.picture(self._lab.run.view, cursor, cursor.entry)
        if not cursor:
            self._viewpoint.take_back()
        if (slide := features.mirror.slide_picture()) is not None:
            return slide
        features.director.leave()
        return self._running()

    def _running(self) -> Picture:
        lab, run, features, camera = self._lab, self._lab.run, self._features, self._viewpoint.camera
        selected = None if lab.selection.name is None else run.view.number_of(lab.selection.name)
        ghost = run.ghost.view if run.ghost else None
        grid = 0.0 if camera.is_side_on else camera.grid
        picture = scenery.running(run.view, lab.playback.blend, lab.switches, selected, ghost, grid)
        if lab.switches.trails:
            trails.draw_trails(picture, run)
        trails.draw_earlier(picture.sketch, run, features.dock.earlier, lab.selection.name, lab.switches)
        if features.walking.active and run.view.player:
            features.walking.aim(picture)
        else:
            self._viewpoint.ride_on(picture)
        if features.editor.open:
            features.editor.draw_in_scene(picture)
        features.mirror.draw_peers(picture, imgui.get_io().delta_time)
        features.dock.instruments.draw_in_scene(picture.sketch, run)
        if camera.is_side_on:
            cut_ground(picture, run.view)
            cut_tracks(picture, run.view)
            draw_grid(picture.sketch, camera)
        self._hand.draw_tether(picture.sketch)
        return picture

    def views(self, picture: Picture) -> list[tuple[Picture, Camera]]:
        """The picture for each camera, with what depends on where it is seen from."""
        lab, own = self._lab, self._viewpoint.camera
        live = not (lab.debug.cursor or self._features.classroom.slide)
        split = live and self._viewpoint.split
        views = self._features.split_view.views(picture, lab.selection.name) if split else [(picture, own)]
        views = [(replace(shown, sketch=shown.sketch.copy()), camera) for shown, camera in views]
        for shown, camera in views:
            draw_specks(shown, lab.run.view, camera)
            if live:
                editing = self._features.editor.open  # which has arrows of its own
                in_diagram = lab.selection.name if lab.switches.forces or editing else None
                draw_forces(shown, lab.run.view, camera, lab.switches.labels, in_diagram)
                outside = len(views) > 1 and camera is own
                self._features.dock.diagram.draw(
                    shown, lab.run, None if editing else lab.selection.name, lab.switches, camera, outside
                )
            if shown.night:
                draw_stars(shown.sketch, camera)
        return views
