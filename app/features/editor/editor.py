"""The editor in the scene: the tool in hand, what a click does with it, and what is drawn to show both."""

from pathlib import Path
from typing import Any

import numpy as np

from app.features.editor.editing import Editing, Item
from app.features.editor.form import VALLEY
from app.features.editor.gizmo import Gizmo
from app.features.editor.importing import MeshImport
from app.features.editor.joining import joined, pushed, threaded
from app.features.editor.operations import placed
from app.model.messages import Messages
from app.render import palette
from app.render.camera import Camera
from app.render.poses import blended, turned
from app.render.renderer import Picture
from app.render.sketch import edges_of
from app.ui import captions
from physics import Hit
from physics.scene.edits import Edit
from physics.scene.model import Body
from physics.scene.names import PLAYER
from physics.scene.references import pulley_problem
from physics.shapes.polyhedron import CUBE

_GEM = [(0.5, 0, 0), (-0.5, 0, 0), (0, 0.5, 0), (0, -0.5, 0), (0, 0, 0.5), (0, 0, -0.5)]
_WHEEL = {"shape": "cylinder", "rotation": (90, 0, 0)}
_DUMBBELL = [
    {"shape": "cylinder", "radius": 0.06, "height": 1, "rotation": (0, 0, 90)},
    *({"shape": "sphere", "radius": 0.25, "position": (x, 0, 0)} for x in (-0.6, 0.6)),
]
THINGS: dict[str, tuple[str, dict[str, Any]]] = {
    **{shape: ("bodies", {"shape": shape}) for shape in ("box", "sphere", "capsule", "cylinder", "ramp", "pyramid")},
    "cone": ("bodies", {"shape": "cone", "height": 1}),
    "hoop": ("bodies", _WHEEL | {"inner_radius": 0.45, "height": 0.3}),
    "hull": ("bodies", {"shape": "hull", "vertices": _GEM}),
    "mesh": ("bodies", {"shape": "mesh"}),
    "parts": ("bodies", {"shape": "compound", "parts": _DUMBBELL}),
    "track": ("bodies", {"shape": "track", "points": VALLEY}),
    "pulley": ("bodies", _WHEEL | {"radius": 0.3, "height": 0.15, "static": True}),
    "light": ("lights", {}),
    "camera": ("cameras", {}),
    "liquid": ("liquids", {"size": (4, 1.5, 4)}),
    PLAYER: (PLAYER, {}),
}
JOINTS = ("ball", "hinge", "rod", "spring", "rope", "slider", "weld")
FORCE = "force"


class Editor:
    def __init__(self, editing: Editing, camera: Camera, messages: Messages) -> None:
        self.editing, self.gizmo, self._messages = editing, Gizmo(editing, camera), messages
        self.placing = ""  # a key of THINGS, one of JOINTS, or FORCE
        self.importing = MeshImport()
        self._first: Hit | None = None  # of a joint's two points
        self._pulleys: list[str] = []  # that a rope has been led over since

    @property
    def open(self) -> bool:
        return self.editing.open

    def toggle(self) -> None:
        self.take("")
        if self.open:
            self.editing.open = False
        elif self.editing.allowed:
            self.editing.begin()

    def take(self, tool: str, mesh: Path | None = None) -> None:
        self.placing, self._first, self._pulleys, self.importing.file = tool, None, [], mesh

    def put_down(self) -> None:
        self.take("")
        self.editing.choose()

    def click(self, hit: Hit | None, spot: Hit, adding: bool) -> None:
        """`spot` is the hit, or else a point of empty space."""
        tool = self.placing
        if not tool:
            self.editing.choose(*[Item("thing", hit.body)] if hit else [], toggle=adding)
        elif tool in JOINTS and (self._first is None or self._first.body not in self.editing.run.world):
            self._first = spot
        elif tool == "rope" and self._leads_over(spot.body):
            self._pulleys.append(spot.body)
        else:
            with self._messages.reporting():
                self.editing.make(self._addition(spot))
            self.take(tool if adding else "", self.importing.file if adding else None)

    def _leads_over(self, name: str) -> bool:
        """A second click on a pulley ties the rope to it."""
        return pulley_problem(self.editing.run.world[name].description) is None and [name] != self._pulleys[-1:]

    def _addition(self, spot: Hit) -> Edit:
        view, tool = self.editing.run.view, self.placing
        if tool == FORCE:
            return pushed(view, self.editing.programme, spot)
        if self._first and tool == "rope":
            pulleys = [name for name in self._pulleys if name != spot.body and name in view.world]
            return threaded(view, self._first, pulleys, spot)
        if self._first:
            return joined(view, tool, self._first, spot, view.joint_names)
        group, keys = THINGS[tool]
        keys = keys | (self.importing.keys or {"name": tool})
        return placed(view, group, keys, spot, self.gizmo.steps["Move"] * self.gizmo.snapping)

    @property
    def _prompt(self) -> str:
        if self.placing == FORCE:
            return "Click the body where the force acts. Then set it under Forces, on the right"
        if self.placing == "rope" and self._first:
            return "Click each pulley in turn, and then the rope's other end. To end on a cylinder, click it twice"
        if self.placing in ("rod", "spring", "rope"):
            return f"Click the {self.placing}'s {'other' if self._first else 'first'} end, on a body or in empty space"
        if self.placing in JOINTS:
            other = "Click what it is joined to, or empty space for the world"
            return other if self._first else f"Click the body where the {self.placing} goes"
        return self.placing and f"Click where the {self.placing} goes. Hold Shift to place several; Esc cancels"

    def draw_in_scene(self, picture: Picture) -> None:
        view, sketch = self.editing.run.view, picture.sketch
        for item in self.editing.chosen[:200]:
            if item.kind == "joint":
                sketch.dots(view.world.joint(item.name).anchors, palette.WHITE, 12)
                continue
            member, pose = view.members[number := view.number_of(item.name)], blended(picture.layers[0], [number])[0]
            if member.collider:
                sketch.outline(member, pose, palette.WHITE, 2.5)
            elif member.shape:
                sketch.boxes(pose[:3] + np.outer((-1, 1), member.shape.half), palette.WHITE, 2.5)
            else:
                sketch.label(pose[:3], item.name)
            for zone in member.spec.interior.zones if isinstance(member.spec, Body) and member.spec.interior else ():
                edges = edges_of(CUBE) * zone.size / 2 + zone.position + view.bodies["origin"][number]
                sketch.lines(pose[:3] + turned(pose, edges), palette.GREEN, 2)
        if self._first:
            way = [self._first.point, *(view.world[name].position for name in self._pulleys if name in view.world)]
            sketch.path(way, palette.ORANGE)
            sketch.dots(way, palette.ORANGE, 10)

    def draw_over_scene(self, unsaved: bool) -> list[captions.Line]:
        """Draws a border and the handles, and returns what is to be said above the scene."""
        at_start = self.editing.at_start
        colour, which = (palette.BLUE, "STARTING") if at_start else (palette.VERMILION, "RUNNING")
        lines = [(f"Editing the {which} scene{', unsaved' * unsaved}", colour), (self._prompt, palette.INK)]
        lines += [(line, palette.VERMILION) for line in self.editing.refusal.splitlines()[:3]]
        captions.draw_border(self.gizmo.camera, colour)
        if not self.placing:
            self.gizmo.draw()
        return lines
