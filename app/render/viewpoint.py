"""Where the scene is seen from: the camera, the frame that it rides in, and the scene's named views."""

import math
from typing import Any

import numpy as np

from app.model.run import Run
from app.model.workspace import Workspace
from app.render.camera import SIDEWAYS, Camera, Shot
from app.render.framing import action, extent, floor_of
from app.render.poses import drawn_frame
from app.render.renderer import Picture
from physics.core.frames import Frame
from physics.core.vectors import Vec3, axes_of
from physics.scene.names import WORLD

_ROOM = 1.45  # around the action, for arrows and labels


class Viewpoint:
    def __init__(self, run: Run, workspace: Workspace) -> None:
        self._run, self._workspace, self.camera = run, workspace, Camera()
        self.name = ""  # of the last view that was asked for
        self.riding: str | None = None  # the carrier whose frame the camera is in
        self.split = False  # between the outside of a carrier and its inside
        self._before_loan: Shot | None = None

    def ride_with(self, carrier: str | None) -> None:
        frame = self._run.view.frame_of(self._run.view.number_of(carrier or WORLD))
        self.camera.mount(np.array(frame.position), np.array(axes_of(frame.orientation)))
        self.riding = carrier

    def ride_on(self, picture: Picture) -> None:
        """Keep up with the carrier, as it is drawn; or else stay above the floor."""
        self.camera.floor = None if self.riding else floor_of(self._run.view, self._run.view.revision)
        if self.riding is not None and self.riding in self._run.world:
            self.camera.ride(*drawn_frame(self._run.view, picture, self.riding))

    def frame(self, name: str | None) -> None:
        """Fill the view with a body, or with the whole scene."""
        view = self._run.view
        self.ride_with(None if name is None or self.split else view.world[name].inside)
        if name is None:
            self.camera.frame(*extent(view))
        else:
            self.camera.frame(view.world[name].centre_of_mass, 3 * view.bodies["radius"][view.number_of(name)] or 1.0)

    def look(self, name: str) -> None:
        """Through one of the scene's cameras by name; `scene` is the first of them, and `side` its flat twin."""
        world = self._run.world
        cameras = {camera.name: camera for camera in self._workspace.scene.cameras if camera.name in world}
        self.name, self._before_loan, self.camera.goal = name, None, Shot()
        self.camera.frame(*extent(self._run.view))
        chosen, self.split = cameras.get(name, next(iter(cameras.values()), None)), name == "split"
        self.ride_with(world[chosen.name].inside if chosen else None)
        if chosen:
            self.camera.look_from(world[chosen.name].position, self.camera.origin + chosen.look_at @ self.camera.basis)
        sight = self._workspace.scene.view
        if name == "scene" and sight.look_at is not None:
            self.ride_with(sight.inside if sight.inside and sight.inside in world else None)
            target = self.camera.origin + sight.look_at @ self.camera.basis
            self.camera.goal = Shot(target, sight.height / 2, math.radians(sight.yaw), math.radians(sight.pitch))
        if name == "side" or (name == "scene" and sight.side):
            self.camera.look_flat(SIDEWAYS)

    @property
    def sight(self) -> dict[str, Any] | None:
        """The camera's keys in a scene's `view`. A walker's eyes give none."""
        camera, shot = self.camera, self._before_loan or self.camera.goal
        if camera.close_up:
            return None
        frame = self._run.view.frame_of(self._run.view.number_of(self._carrier or WORLD))
        target = (
            frame.inward(Frame(Vec3(*shot.target))).position
            if self._before_loan
            else camera.basis @ (shot.target - camera.origin)
        )
        places = 3 - math.floor(math.log10(shot.height))
        keys = {"look_at": [round(float(x), places) + 0.0 for x in target], "height": round(2 * shot.height, places)}
        angles = {key: round(math.remainder(math.degrees(getattr(shot, key)), 360), 1) for key in ("yaw", "pitch")}
        return keys | {"inside": self._carrier} | ({"side": True} if shot.lens < 1 else angles)

    @property
    def _carrier(self) -> str | None:
        return self.riding if self.riding is not None and self.riding in self._run.world else None

    def close_in(self, steps: int) -> None:
        """On all that moves in so many steps from the scene's start, if that is less than is in view."""
        camera = self.camera
        if self.riding or self.split or (found := action(self._workspace.scene, steps, camera.goal.axes)) is None:
            return
        (centre, half), (_, _, width, height) = found, camera.viewport
        wanted = _ROOM * max(half[1], half[0] * height / width) + 0.35 * half[2] * camera.goal.lens
        if wanted < camera.goal.height:
            camera.frame(centre, max(wanted, 0.25 * camera.goal.height))

    def next_camera(self) -> None:
        names = [camera.name for camera in self._workspace.scene.cameras] or ["scene"]
        self.look(names[((names.index(self.name) if self.name in names else 0) + 1) % len(names)])

    def toggle_side_view(self) -> None:
        if self.camera.is_side_on:
            self.camera.goal = Shot(self.camera.goal.target, self.camera.goal.height)
        else:
            self.camera.look_flat(SIDEWAYS)

    @property
    def lent(self) -> bool:
        return self._before_loan is not None

    def lend(self) -> None:
        """Let the debugger point the camera. Its pictures are each in their own frame, so the ride stops."""
        self._before_loan = self._before_loan or self.camera.goal
        self.camera.mount(np.zeros(3), np.eye(3))
        self.camera.floor = None

    def take_back(self) -> None:
        if self._before_loan:
            self.camera.goal, self._before_loan = self._before_loan, None
            self.ride_with(self._carrier)
