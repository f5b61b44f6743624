"""Where the mouse points in the scene."""

import numpy as np
from imgui_bundle import imgui

from app.model.run import Run
from app.render.camera import Camera
from app.render.marks import specks_of
from app.render.poses import drawn_layer
from app.render.scenery import own_colours
from physics import Hit
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3
from physics.scene.names import WORLD

_LEEWAY = 4.0  # pixels


class Pointer:
    def __init__(self, run: Run, camera: Camera) -> None:
        self._run, self.camera = run, camera

    def ray(self) -> Floats:
        """Through the pointer, or through the middle of the scene if the pointer is elsewhere."""
        (x, y), (left, top, width, height) = imgui.get_io().mouse_pos, self.camera.viewport
        within = left <= x <= left + width and top <= y <= top + height
        return self.camera.ray(*((x, y) if within else (left + width / 2, top + height / 2)))

    def hit(self) -> Hit | None:
        return self.speck() or self._run.view.pick(Vec3(*self.camera.eye), Vec3(*self.ray() * self.camera.far))

    def speck(self) -> Hit | None:
        """A body that is too small to hit is taken by the dot that stands for it."""
        view, camera, ray = self._run.view, self.camera, self.ray()
        numbers, places, radius = specks_of(view, drawn_layer(view, 1.0, own_colours(view)), camera)
        misses = np.linalg.norm(np.cross(places - camera.eye, ray), axis=1) * camera.pixels_per_metre(places)
        if not len(numbers) or misses.min() > radius + _LEEWAY:
            return None
        name, place = view.members[numbers[nearest := misses.argmin()]].spec.name, places[nearest]
        return Hit(name, float((place - camera.eye) @ ray), place, -ray, 0.0)

    def in_plane(self, through: Floats) -> Floats:
        """Where it meets a plane that faces the camera."""
        ray, facing, eye = self.ray(), self.camera.axes[2], self.camera.eye
        return eye + ray * ((through - eye) @ facing) / (ray @ facing)

    def empty_spot(self) -> Hit:
        """On the ground's level if the pointer is on it near by, or else in the plane through the camera's target."""
        ray, facing, eye = self.ray(), self.camera.axes[2], self.camera.eye
        level = -eye[1] / ray[1] if abs(ray[1]) > 1e-6 else -1.0
        reach = level if 0 < level < 2 * self.camera.distance else -self.camera.distance / (ray @ facing)
        return Hit(WORLD, reach, eye + ray * reach, np.array([0.0, 1.0, 0.0]), 0.0)
