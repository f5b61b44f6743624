"""The tools that join and push: each takes two clicks, or one drag."""

import math
from contextlib import suppress

import numpy as np

from app.features.editor.aiming import Aim, Aiming
from app.features.editor.arrows import Arrow, new_force_arrow, velocity_arrow
from app.features.editor.editing import Editing
from app.features.editor.figures import snapped_angle
from app.features.editor.joining import joined, pulleys_along, pushed, threaded
from app.render import palette
from app.render.sketch import Label, Sketch
from physics import SceneError
from physics.api.view import View
from physics.api.world import Hit
from physics.core.ndarrays import Floats
from physics.core.vectors import Vec3
from physics.scene.edits import Edit
from physics.scene.names import WORLD
from physics.scene.references import pulley_problem

JOINTS = ("rod", "spring", "rope", "hinge", "socket", "slider", "weld")
ARROWS = ("velocity", "force")
_SPANS = ("rod", "spring", "rope")
_FACING = Vec3(0.0, 0.0, 1.0)


def draw_aim(sketch: Sketch, aim: Aim) -> None:
    sketch.dots(aim.point, palette.YELLOW if aim.feature else palette.WHITE, 10 if aim.feature else 5)
    if aim.words:
        sketch.labels.insert(0, Label(aim.point, aim.words, palette.INK, None))


class Linking:
    """Each of its gestures returns the edits that it comes to, or none while it goes on. They raise SceneError."""

    def __init__(self, tool: str, editing: Editing, aiming: Aiming) -> None:
        self.tool, self._editing, self._aiming = tool, editing, aiming
        self._first: Hit | None = None  # of its two points
        self._pulleys: list[str] = []  # that a rope has been led over by clicks
        self._path: list[Floats] = []  # of the pointer, in a drag from the first point

    @property
    def prompt(self) -> str:
        if self.tool in ARROWS:
            return f"Drag from a body, the way of the {self.tool}"
        if self.tool == "rope" and self._first and not self._path:
            return "Click each pulley in turn, and then the rope's other end. To end on a cylinder, click it twice"
        if self.tool in _SPANS:
            by_way = ", round any pulleys" * (self.tool == "rope")
            return f"Drag from one end of the {self.tool} to the other{by_way}, or click each"
        if self._aiming.flat:
            return (
                "Drag from the body, along its rail" if self.tool == "slider" else f"Click where the {self.tool} goes"
            )
        other = "Click what it is joined to, or empty space for the world"
        return other if self._first else f"Click the body where the {self.tool} goes"

    @property
    def _aim(self) -> Aim:
        return self._aiming.anchor(self._first.point if self._first else None)

    def press(self) -> bool:
        """Returns whether it takes the drag. In 3D, one from empty space turns the camera."""
        if takes := self._first is None and (self._aiming.flat or self._aim.hit.body != WORLD):
            self._first = self._aim.hit
            self._path = [self._first.point]
        return takes

    def drag(self) -> None:
        self._path += list(np.linspace(self._path[-1], self._aiming.through(self._path[0]), 6)[1:])

    def _arrow(self, first: Hit) -> Arrow:
        editing, height, point = self._editing, self._aiming.camera.height, self._aiming.through(first.point)
        view = editing.run.view
        arrow = (
            velocity_arrow(view, first.body, height)
            if self.tool == "velocity"
            else new_force_arrow(view, editing.programme, first, height)
        )
        point[2] = arrow.start[2] if self._aiming.flat else point[2]
        return arrow._replace(vector=arrow.toward(point, self._aiming.snapping))

    def _passed(self, first: Hit, last: Hit) -> list[str]:
        if self.tool != "rope" or len(self._path) < 2:
            return self._pulleys
        return pulleys_along(self._editing.run.view, np.array(self._path), self._aiming.reach, (first.body, last.body))

    def release(self, dragged: bool) -> list[Edit]:
        first, aiming, view = self._first, self._aiming, self._editing.run.view
        if first is None or not self._path:
            return self.click(self._aim.hit)
        try:
            self._first = None
            if self.tool in ARROWS and dragged:
                return (arrow := self._arrow(first)).edits(arrow.vector)
            if aiming.flat and self.tool in JOINTS and self.tool not in _SPANS:
                return [self._pinned(view, first, dragged)]
            if not dragged:
                return self.click(first)
            return [self._joined(first, last := aiming.anchor(first.point).hit, self._passed(first, last))]
        finally:
            self._path = []

    def _pinned(self, view: View, first: Hit, dragged: bool) -> Edit:
        """To the body behind it, or else to the world."""
        behind = (
            [name for name in self._aiming.bodies_at(first.point) if name != first.body]
            if self.tool != "slider"
            else []
        )
        x, y, _ = self._aiming.point - first.point
        turn = math.radians(snapped_angle(math.degrees(math.atan2(y, x)))) * dragged
        axis = Vec3(math.cos(turn), math.sin(turn), 0.0) if self.tool == "slider" else _FACING
        return joined(view, self.tool, first, first._replace(body=[*behind, WORLD][0]), view.joint_names, axis)

    def _joined(self, first: Hit, last: Hit, pulleys: list[str]) -> Edit:
        view = self._editing.run.view
        if self.tool == "rope":
            first, last = (last, first) if last.body == WORLD and not pulleys else (first, last)
            return threaded(view, first, [name for name in pulleys if name != last.body and name in view.world], last)
        return joined(view, self.tool, first, last, view.joint_names)

    def click(self, spot: Hit) -> list[Edit]:
        world = self._editing.run.world
        if self.tool in ARROWS:
            return [pushed(self._editing.run.view, self._editing.programme, spot)] if self.tool == "force" else []
        if self._first is None or self._first.body not in world:
            self._first = spot
        elif (
            self.tool == "rope"
            and not pulley_problem(world[spot.body].description)
            and [spot.body] != self._pulleys[-1:]
        ):
            self._pulleys.append(spot.body)  # a second click on it ties the rope to it
        else:
            first, pulleys, self._first, self._pulleys = self._first, self._pulleys, None, []
            return [self._joined(first, spot, pulleys)]
        return []

    def draw(self, sketch: Sketch) -> None:
        first, aim, world = self._first, self._aim, self._editing.run.world
        if first and self.tool in ARROWS:
            with suppress(SceneError):  # letting go will say why
                (arrow := self._arrow(first)).draw(sketch)
                sketch.label(arrow.tip, ", ".join(each.words for each in arrow.dimensions), palette.BLUE, arrow.start)
            return
        if first:
            way = [
                first.point,
                *(world[name].position for name in self._passed(first, aim.hit) if name in world),
                aim.point,
            ]
            sketch.path(self._path if self.tool == "rope" and len(self._path) > 1 else way, palette.ORANGE, 3)
            sketch.dots(way, palette.ORANGE, 8)
            if len(way) == 2 and self.tool in _SPANS and (span := way[1] - way[0]).any():
                lean = math.degrees(math.atan2(math.hypot(span[0], span[2]), abs(span[1])))
                sketch.label(way[0] + span / 2, f"{np.linalg.norm(span):.3g} m, {lean:.0f}° from upright", palette.BLUE)
        draw_aim(sketch, aim)
