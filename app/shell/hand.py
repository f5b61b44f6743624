"""What the user does to bodies with the pointer: pull one, carry one, or fire a ball."""

from dataclasses import dataclass

import numpy as np

from app.features.editor.operations import Held
from app.model.edit_log import EditLog
from app.model.gestures import fired
from app.model.run import Run
from app.render import palette
from app.render.sketch import Sketch
from app.ui.pointer import Pointer
from physics import Hit
from physics.core.frames import Frame
from physics.core.ndarrays import Floats
from physics.core.vectors import Quat, Vec3, inverse, rotate
from physics.scene.edits import Pull, SetBody


@dataclass(frozen=True)
class Grip:
    name: str
    anchor: Vec3  # in the body's frame
    point: Floats  # in the world, when it was taken
    held: Held | None  # what is carried, unless it is pulled


class Hand:
    def __init__(self, run: Run, edits: EditLog, pointer: Pointer) -> None:
        self._run, self._edits, self.pointer = run, edits, pointer
        self.grip: Grip | None = None
        self._target: Floats | None = None  # where the held point is wanted

    def take(self, hit: Hit, carrying: bool) -> None:
        body = self._run.world[hit.body]
        anchor = rotate(inverse(Quat(*body.orientation)), Vec3(*hit.point - body.position))
        self.grip = Grip(hit.body, anchor, hit.point, Held.of(self._run.view, [hit.body]) if carrying else None)

    def drag(self) -> None:
        """The held point follows the pointer in a plane that faces the camera."""
        grip, world = self.grip, self._run.world
        if grip is None or grip.name not in world:
            return
        self._target = self.pointer.in_plane(grip.point)
        if grip.held is None:
            return self._edits.apply(Pull(grip.name, grip.anchor, Vec3(*self._target)))
        for edit in grip.held.moved(self._run.view, Frame(Vec3(*grip.point)), Frame(Vec3(*self._target))):
            stopped = [key for key in ("velocity", "spin") if hasattr(world[edit.name].description, key)]
            self._edits.apply(SetBody(edit.name, edit.changes | dict.fromkeys(stopped)))

    def let_go(self, dragged: bool) -> None:
        if self.grip and not self.grip.held and dragged:
            self._edits.apply(Pull())
        self.grip = self._target = None

    def draw_tether(self, sketch: Sketch) -> None:
        """From the held point to the pointer."""
        if self.grip and self._target is not None and self.grip.name in self._run.world:
            body = self._run.world[self.grip.name]
            tether = np.array([body.position + rotate(Quat(*body.orientation), self.grip.anchor), self._target])
            sketch.lines(tether, palette.INK, 2)
            sketch.dots(tether, palette.WHITE, 7)

    def fire(self) -> None:
        """A ball of a size that suits the view, at what the pointer is on."""
        camera, hit = self.pointer.camera, self.pointer.hit()
        distance = hit.distance if hit else camera.distance
        self._edits.apply(fired(self._run.view, camera.eye, self.pointer.ray(), distance, 0.06 * camera.shot.height))
