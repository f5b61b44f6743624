"""What the user does in the scene itself: orbit, select, pull, carry, fire and steer."""

from dataclasses import dataclass
from itertools import count

import numpy as np
from imgui_bundle import imgui

from app.features.editor.editor import Editor
from app.features.editor.operations import Held
from app.features.measure.dock import Dock
from app.model.lab import Lab
from app.render.camera import Camera
from app.shell.shortcuts import keyboard_is_free
from physics import Hit
from physics.core.frames import Frame
from physics.core.records.bodies import Mode
from physics.core.tuning import GRAVITY
from physics.core.vectors import Quat, Vec3, inverse, rotate
from physics.scene.edits import AddBody, ApplyForce, Pull, SetBody
from physics.scene.model import Body
from physics.scene.names import WORLD
from physics.shapes.surfaces import Floats

_STEERING = {
    imgui.Key.right_arrow: (1, 0),
    imgui.Key.left_arrow: (-1, 0),
    imgui.Key.down_arrow: (0, 1),
    imgui.Key.up_arrow: (0, -1),
}
_FLIGHT_TIME = 0.6  # s, of a fired ball to what the pointer is on
_STEERED_SPEED = 4.0  # m/s: the top speed of a body whose drive has no force of its own


def _held_way() -> Floats:
    """Right and down, by the arrow keys."""
    return sum((np.array(way) for key, way in _STEERING.items() if imgui.is_key_down(key)), np.zeros(2))


@dataclass(frozen=True)
class Grip:
    name: str
    anchor: Vec3  # in the body's frame
    point: Floats  # in the world, when it was taken
    held: Held | None  # what is carried, unless it is pulled


class Hand:
    def __init__(self, lab: Lab, camera: Camera, dock: Dock, editor: Editor) -> None:
        self.lab, self.camera, self._dock, self._editor = lab, camera, dock, editor
        self.steering = True
        self.grip: Grip | None = None
        self.target: Floats | None = None  # where the held point is wanted
        self._pressed = False
        lab.playback.before_step.connect(self._steer)

    def _pointer(self) -> Floats:
        """The ray through the pointer, or through the middle of the scene if the pointer is elsewhere."""
        (x, y), (left, top, width, height) = imgui.get_io().mouse_pos, self.camera.viewport
        within = left <= x <= left + width and top <= y <= top + height
        return self.camera.ray(*((x, y) if within else (left + width / 2, top + height / 2)))

    def _under_pointer(self) -> Hit | None:
        return self.lab.run.view.pick(Vec3(*self.camera.eye), Vec3(*self._pointer() * self.camera.far))

    def handle_mouse(self) -> None:
        io, left = imgui.get_io(), imgui.MouseButton_.left
        if not io.want_capture_mouse:
            self.camera.zoom(io.mouse_wheel)
            if imgui.is_mouse_dragging(imgui.MouseButton_.right) or imgui.is_mouse_dragging(imgui.MouseButton_.middle):
                self.camera.pan(*io.mouse_delta)
            if imgui.is_mouse_clicked(left) and not (self._editor.open and self._editor.gizmo.busy):
                self._press(io.key_shift)
        if self._pressed and imgui.is_mouse_dragging(left):
            self._drag(self.grip) if self.grip else self.camera.orbit(*io.mouse_delta)
        if self._pressed and not imgui.is_mouse_down(left):
            self._release(dragged=io.mouse_drag_max_distance_sqr[0] > io.mouse_drag_threshold**2)

    def _press(self, carrying: bool) -> None:
        self._pressed, hit = True, self._under_pointer()
        if (
            hit
            and not self.lab.debug.cursor
            and not self._editor.open
            and (self.lab.run.remote is None or not carrying)
            and not self._dock.instruments.placing
            and (carrying or np.isfinite(self.lab.run.world[hit.body].mass))
        ):
            body = self.lab.run.world[hit.body]
            anchor = rotate(inverse(Quat(*body.orientation)), Vec3(*hit.point - body.position))
            held = Held.of(self.lab.run.view, [hit.body]) if carrying or not self.lab.playback.playing else None
            self.grip, self.lab.selection.wanted = Grip(hit.body, anchor, hit.point, held), hit.body

    def _drag(self, grip: Grip) -> None:
        """The held point follows the pointer in a plane that faces the camera. While paused, pulling is carrying."""
        if grip.name not in self.lab.run.world:
            return
        ray, facing, eye = self._pointer(), self.camera.axes[2], self.camera.eye
        self.target = eye + ray * ((grip.point - eye) @ facing) / (ray @ facing)
        if grip.held:
            for edit in grip.held.moved(self.lab.run.view, Frame(Vec3(*grip.point)), Frame(Vec3(*self.target))):
                stopped = [
                    key for key in ("velocity", "spin") if hasattr(self.lab.run.world[edit.name].description, key)
                ]
                self.lab.edits.apply(SetBody(edit.name, edit.changes | dict.fromkeys(stopped)))
        else:
            self.lab.edits.apply(Pull(grip.name, grip.anchor, Vec3(*self.target)))

    def _release(self, dragged: bool) -> None:
        if self.grip and not self.grip.held and dragged:
            self.lab.edits.apply(Pull())
        if not dragged and self._editor.open:
            hit, io = self._under_pointer(), imgui.get_io()
            self._editor.click(hit, hit or self._empty_spot(), io.key_shift or io.key_ctrl)
        elif not dragged and self._dock.instruments.placing:
            self._place_instrument()
        elif not dragged and not self.grip:
            hit = self._under_pointer()
            self.lab.selection.wanted = hit.body if hit else None
        self._pressed, self.grip, self.target = False, None, None

    def _empty_spot(self) -> Hit:
        """On the ground's level if the pointer is on it near by, or else in the plane through the camera's target."""
        ray, facing, eye = self._pointer(), self.camera.axes[2], self.camera.eye
        level = -eye[1] / ray[1] if abs(ray[1]) > 1e-6 else -1.0
        reach = level if 0 < level < 2 * self.camera.distance else -self.camera.distance / (ray @ facing)
        return Hit(WORLD, reach, eye + ray * reach, np.array([0.0, 1.0, 0.0]), 0.0)

    def _place_instrument(self) -> None:
        """On the body under the pointer, or else in the plane through the camera's target. A side view's is z = 0."""
        hit, ray, facing, eye = self._under_pointer(), self._pointer(), self.camera.axes[2], self.camera.eye
        flat = self.camera.is_side_on
        through = np.zeros(3) if flat else self.camera.shot.target
        point = hit.point if hit and not flat else eye + ray * ((through - eye) @ facing) / (ray @ facing)
        self._dock.instruments.place(self.lab.run.world, hit.body if hit else "world", point)

    def handle_camera_keys(self, seconds: float) -> None:
        io = imgui.get_io()
        if keyboard_is_free():
            dx, dy = -_held_way() * 250 * seconds
            if io.key_shift and (dx or dy):
                (self.camera.pan if io.key_ctrl else self.camera.orbit)(dx, dy)
            self.camera.zoom(8 * seconds * (imgui.is_key_down(imgui.Key.home) - imgui.is_key_down(imgui.Key.end)))

    def tether(self) -> Floats | None:
        """From the held point to the pointer."""
        if self.grip is None or self.target is None or self.grip.name not in self.lab.run.world:
            return None
        body = self.lab.run.world[self.grip.name]
        return np.array([body.position + rotate(Quat(*body.orientation), self.grip.anchor), self.target])

    def fire(self) -> None:
        """Throw a ball that suits the scene's size and masses, on an arc that ends at the pointer."""
        world, rows, hit = self.lab.run.world, self.lab.run.view.bodies, self._under_pointer()
        masses = rows["mass"][(rows["fixed"] == 0) & (rows["mode"] != Mode.REMOVED)]
        distance = hit.distance if hit else self.camera.distance
        fall = GRAVITY * world.settings.gravity_scale * world.settings.gravity * _FLIGHT_TIME / 2
        self.lab.edits.apply(AddBody({
            "name": next(name for number in count(1) if (name := f"shot {number}") not in world),
            "shape": "sphere",
            "radius": 0.06 * self.camera.shot.height,
            "mass": 2 * float(np.median(masses)) if len(masses) else 1.0,
            "position": Vec3(*self.camera.eye + self._pointer() * 0.3 * distance),
            "velocity": Vec3(*self._pointer() * 0.7 * distance / _FLIGHT_TIME + (0, fall, 0)),
            "color": "#3b4656",
        }))  # fmt: skip

    def _steer(self) -> None:
        """Arrow keys push the selected body if it has a drive, or else the first that has.

        Up is away from the camera.
        """
        if not (self.steering and keyboard_is_free()) or imgui.get_io().key_shift or not (way := _held_way()).any():
            return
        specs = [
            member.spec
            for member in self.lab.run.view.members
            if not member.fixed and member.spec.name in self.lab.run.world
        ]
        driven = [(spec, spec.drive) for spec in specs if isinstance(spec, Body) and spec.drive]
        if driven:
            spec, drive = max(driven, key=lambda pair: pair[0].name == self.lab.selection.wanted)
            right = self.camera.axes[0]
            heading = (way[0] * right + way[1] * np.cross(right, (0, 1, 0))) / np.linalg.norm(way)
            strength = float(np.linalg.norm(drive.force)) or _STEERED_SPEED * (drive.resistance or spec.mass)
            self.lab.edits.apply(ApplyForce(spec.name, Vec3(*heading * strength)))
