"""The handles that move, turn and scale what is chosen."""

import math
from typing import Any

import numpy as np
from imgui_bundle import imgui, imguizmo
from pylinalg import mat_compose, mat_from_axis_angle, quat_from_mat, vec_normalize

from app.features.editor.aiming import Aiming
from app.features.editor.editing import Editing
from app.features.editor.joining import anchors_moved
from app.features.editor.operations import Held
from app.features.editor.resting import landed, reshape
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.vectors import Quat, Vec3, compose, inverse, length, rotation_vector, turn_by, unit

_guizmo = imguizmo.im_guizmo
TOOLS = {"Move": _guizmo.OPERATION.translate, "Rotate": _guizmo.OPERATION.rotate, "Scale": _guizmo.OPERATION.scale}
# ImGuizmo can't find a scale handle that is seen exactly square-on, so it is shown a view turned by under a pixel.
_ASKEW = mat_from_axis_angle(vec_normalize((0.6, 0.7, 0.4)), 1e-3)


def _packed(matrix: Floats) -> Any:
    return _guizmo.Matrix16(matrix.ravel("F").tolist())


class Gizmo:
    def __init__(self, editing: Editing, aiming: Aiming) -> None:
        self.editing, self._aiming, self.camera = editing, aiming, aiming.camera
        self.tool = "Move"
        self.steps = {"Move": 0.1, "Rotate": 15.0, "Scale": 0.1}
        self.busy = False  # the pointer is on a handle
        self._drag: tuple[Frame, Any] | None = None  # the handle's pose, and what it held, when the drag began
        self._matrix = np.eye(4)

    @property
    def snapping(self) -> bool:
        return self._aiming.snapping

    def _handle(self) -> Frame:
        """In the middle of the chosen things, turned like the last; or at a joint's anchor."""
        view, last = self.editing.run.view, self.editing.chosen[-1]
        if last.kind == "joint":
            return Frame(Vec3(*view.world.joint(last.name).anchors[0]))
        poses = [view.frame_of(view.number_of(item.name)) for item in self.editing.chosen if item.kind == "thing"]
        return Frame(Vec3(*np.mean([pose.position for pose in poses], axis=0)), poses[-1].orientation)

    def draw(self) -> None:
        editing, camera, view = self.editing, self.camera, self.editing.run.view
        _guizmo.begin_frame()
        _guizmo.set_rect(*camera.viewport)
        _guizmo.set_gizmo_size_clip_space(0.16)
        _guizmo.allow_axis_flip(False)
        self.busy = False
        if not editing.chosen or imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
            self._drag = None
            return
        last, origin = editing.chosen[-1], Vec3(*camera.shot.target)
        tool, start = "Move" if last.kind == "joint" else self.tool, self._drag[0] if self._drag else self._handle()
        if self._drag is None:
            self._matrix = mat_compose(start.position - origin, np.roll(start.orientation, -1), 1.0, dtype=np.float32)
        matrix, snap = _packed(self._matrix), _guizmo.Matrix3([self.steps[tool]] * 3) if self.snapping else None
        mode = _guizmo.MODE.local if tool == "Scale" else _guizmo.MODE.world
        sight = camera.view() @ _ASKEW if tool == "Scale" else camera.view()
        _guizmo.manipulate(_packed(sight), _packed(camera.lens()), TOOLS[tool], mode, matrix, None, snap)
        self.busy, moved = _guizmo.is_over() or _guizmo.is_using(), np.array(matrix.values, float).reshape(4, 4).T
        if not _guizmo.is_using():
            self._drag = None
        elif self._drag is None:
            names = [item.name for item in editing.chosen if item.kind == "thing"]
            self._drag = start, view.world.joint(last.name).anchors if last.kind == "joint" else Held.of(view, names)
        if self._drag is not None and not np.array_equal(moved, self._matrix):
            self._matrix = moved
            self._follow(tool, *self._drag)

    def _follow(self, tool: str, start: Frame, held: Any) -> None:
        editing, matrix = self.editing, self._matrix
        shift = Vec3(*matrix[:3, 3].tolist()) + Vec3(*self.camera.shot.target) - start.position
        if self.snapping:  # imgui's single precision would leave crumbs
            shift = Vec3(*np.round(np.array(shift) / self.steps["Move"]) * self.steps["Move"])
        if not isinstance(held, Held):
            editing.make(anchors_moved(editing.run.view, editing.chosen[-1].name, held, shift))
        elif tool == "Scale":
            reshape(editing, *held.scaled(Vec3(*np.linalg.norm(matrix[:3, :3], axis=0).tolist())))
        else:
            now = Quat(*np.roll(vec_normalize(quat_from_mat(matrix)), 1).tolist())  # pylinalg puts w last
            turn = rotation_vector(compose(now, inverse(start.orientation)))
            if self.snapping:
                step = math.radians(self.steps["Rotate"])
                turn = unit(Vec3(*np.round(unit(turn), 2))) * (step * round(length(turn) / step))
            turned = start._replace(orientation=compose(turn_by(turn), start.orientation))
            end = turned if tool == "Rotate" else start._replace(position=start.position + shift)
            view, name = editing.run.view, editing.chosen[-1].name
            alone = tool == "Move" and self.snapping and list(held.poses) == [name] and not view.world[name].inside
            if lands := alone and not (member := view.members[view.number_of(name)]).fixed:
                end = landed(view, member, end, 0.7 * self.steps["Move"], {name})
            editing.make(*held.moved(view, start, end, always_turned=lands))
