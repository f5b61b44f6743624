"""Where the scene is seen from: the camera, the frame that it rides in, and the scene's named views."""

import numpy as np

from app.model.run import Run
from app.model.workspace import Workspace
from app.render.camera import Camera, Shot
from app.render.framing import extent
from app.render.poses import drawn_frame
from app.render.renderer import Picture
from physics.core.vectors import axes_of
from physics.scene.names import WORLD

_SIDEWAYS = np.array([0.0, 0.0, 1.0])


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
        """Keep up with the carrier, as it is drawn."""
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
        if name == "side":
            self.camera.look_flat(_SIDEWAYS)

    def next_camera(self) -> None:
        names = [camera.name for camera in self._workspace.scene.cameras] or ["scene"]
        self.look(names[((names.index(self.name) if self.name in names else 0) + 1) % len(names)])

    def toggle_side_view(self) -> None:
        if self.camera.is_side_on:
            self.camera.goal = Shot(self.camera.goal.target, self.camera.goal.height)
        else:
            self.camera.look_flat(_SIDEWAYS)

    def lend(self) -> None:
        """Let the debugger point the camera. Its pictures are each in their own frame, so the ride stops."""
        self._before_loan = self._before_loan or self.camera.goal
        self.camera.mount(np.zeros(3), np.eye(3))

    def take_back(self) -> None:
        if self._before_loan:
            self.camera.goal, self._before_loan = self._before_loan, None
            self.ride_with(self.riding if self.riding in self._run.world else None)
