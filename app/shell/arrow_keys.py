"""What holding the arrow keys does: steer a body, or with Shift move the camera."""

import numpy as np
from imgui_bundle import imgui

from app.model.gestures import steered
from app.render.camera import Camera
from app.ui.focus import keyboard_is_free
from physics.api.view import View
from physics.core.ndarrays import Floats
from physics.scene.edits import ApplyForce

_WAYS = {
    imgui.Key.right_arrow: (1, 0),
    imgui.Key.left_arrow: (-1, 0),
    imgui.Key.down_arrow: (0, 1),
    imgui.Key.up_arrow: (0, -1),
}


def _held_way() -> Floats:
    """Right and down."""
    return sum((np.array(way) for key, way in _WAYS.items() if imgui.is_key_down(key)), np.zeros(2))


def move_camera(camera: Camera, seconds: float) -> None:
    io = imgui.get_io()
    if keyboard_is_free():
        dx, dy = -_held_way() * 250 * seconds
        if io.key_shift and (dx or dy):
            (camera.pan if io.key_ctrl else camera.orbit)(dx, dy)
        camera.zoom(8 * seconds * (imgui.is_key_down(imgui.Key.home) - imgui.is_key_down(imgui.Key.end)))


def steering(view: View, selected: str | None, camera: Camera) -> ApplyForce | None:
    """Up is away from the camera."""
    if not keyboard_is_free() or imgui.get_io().key_shift or not (way := _held_way()).any():
        return None
    right = camera.axes[0]
    return steered(view, selected, (way[0] * right + way[1] * np.cross(right, (0, 1, 0))) / np.linalg.norm(way))
