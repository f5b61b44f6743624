"""The editor in the scene: the tool in hand, who takes a press or a drag, and what is drawn to show both."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from imgui_bundle import imgui

from app.features.editor.aiming import Aiming, is_wheel
from app.features.editor.arrows import Arrow, force_arrows, velocity_arrow
from app.features.editor.dimensions import Dimension, Typing, of_body, of_joint, starts_number
from app.features.editor.drawing import THINGS, Drawing
from app.features.editor.editing import Editing, Item
from app.features.editor.gizmo import Gizmo
from app.features.editor.grouping import grouped
from app.features.editor.handles import Drag, Handles
from app.features.editor.importing import MeshImport
from app.features.editor.linking import ARROWS, Linking, draw_aim
from app.render import palette
from app.render.camera import SIDEWAYS
from app.render.poses import blended, turned
from app.render.renderer import Picture
from app.render.sketch import edges_of
from app.ui import captions
from app.ui.pointer import Pointer
from physics.scene.edits import Edit
from physics.scene.model import Body
from physics.shapes.polyhedron import CUBE

_MOST_ARROWS = 30


class Editor:
    def __init__(self, editing: Editing, pointer: Pointer) -> None:
        self.editing, self.aiming = editing, Aiming(editing.run, pointer)
        self.gizmo, self._handles = Gizmo(editing, self.aiming), Handles(editing, self.aiming)
        self.importing, self._typing = MeshImport(), Typing()
        self.tool: Drawing | Linking | None = None
        self._drag: Drag | None = None  # of a handle, or of what is chosen
        self._arrow = ""  # the name of the chosen body's arrow that was last dragged, whose numbers are then on show
        self._holding = False  # the tool has the press

    @property
    def open(self) -> bool:
        return self.editing.open

    @property
    def placing(self) -> str:
        return self.tool.tool if self.tool else ""

    def toggle(self) -> None:
        self.take("")
        if self.open:
            self.editing.open = False
        elif self.editing.allowed:
            self.editing.begin()

    def take(self, tool: str, mesh: Path | None = None) -> None:
        """A key of THINGS, one of JOINTS or of ARROWS, or none. A polygon can only be drawn from the side."""
        self.importing.file, self.tool, self._holding = mesh, None, False
        if tool in THINGS:
            self.tool = Drawing(
                tool,
                self.editing.run,
                self.aiming,
                self.importing,
                lambda: self.gizmo.steps["Move"] * self.aiming.snapping,
            )
        elif tool:
            self.tool = Linking(tool, self.editing, self.aiming)
        if tool == "polygon":
            self.aiming.camera.look_flat(SIDEWAYS)

    def put_down(self) -> None:
        self.take("")
        self.editing.choose()

    def group(self) -> None:
        names = [item.name for item in self.editing.chosen if item.kind == "thing"]
        with self.editing.refusing():
            if len(names) > 1 and self.editing.make(*grouped(self.editing.run.view, self.editing.programme, names)):
                self.editing.choose(Item("thing", names[0]))

    def use(self, gesture: Callable[[], list[Edit]], keeping: bool = False) -> None:
        """Make what a gesture of the tool comes to, and then put the tool down."""
        editing, tool = self.editing, self.placing
        with editing.refusing():
            if (made := gesture()) and editing.make(*made):
                self._arrow = ""
                if tool in ARROWS:
                    force = editing.programme.forces[-1] if tool == "force" else None
                    editing.choose(Item("thing", force.body if force else getattr(made[0], "name", "")))
                    self._arrow = (force.name or "") if force else "speed"
                self.take(tool if keeping else "", self.importing.file if keeping else None)

    def _arrows(self) -> list[Arrow]:
        view, chosen, height = self.editing.run.view, self.editing.chosen, self.aiming.camera.height
        if len(chosen) != 1 or chosen[0].kind != "thing" or math.isinf(view.world[name := chosen[0].name].mass):
            return []
        arrows = [velocity_arrow(view, name, height), *force_arrows(view, self.editing.programme, name, height)]
        return [arrow for arrow in arrows if np.linalg.norm(arrow.tip - arrow.start) > 1e-3 * height]

    def _dimensions(self) -> list[Dimension]:
        view, chosen = self.editing.run.view, self.editing.chosen
        if not self.aiming.flat or len(chosen) != 1 or self.tool:
            return []
        if arrow := next((each for each in self._arrows() if each.name == self._arrow), None):
            return arrow.dimensions
        return (of_joint if chosen[0].kind == "joint" else of_body)(view, chosen[0].name)

    def take_keys(self) -> bool:
        """Returns whether it has used this frame's keys."""
        if isinstance(self.tool, Drawing) and imgui.is_key_pressed(imgui.Key.enter):
            self.use(self.tool.finish)
        if self._holding and starts_number():  # typing in mid-drag ends the drag, and sets what it made
            self.release(dragged=True, adding=False)
        return self._typing.take_keys(self.editing, self._dimensions())

    def _take_handle(self) -> bool:
        aiming, arrows = self.aiming, self._arrows()
        handles = [*(self._handles.of_arrow(arrow, arrow.start) for arrow in arrows), *self._handles.of_chosen()]
        misses = [math.dist(each.place[:2], aiming.point[:2]) for each in handles]
        if min(misses, default=math.inf) > 0.7 * aiming.reach:
            return False
        handle = handles[at := int(np.argmin(misses))]
        self._arrow, self._drag = arrows[at].name if at < len(arrows) else "", handle.drag
        if handle.remove and imgui.is_mouse_double_clicked(imgui.MouseButton_.left):
            self._drag = lambda: None
            handle.remove()
        return True

    def press(self, adding: bool) -> bool:
        """Returns whether it takes the drag, which otherwise moves the camera."""
        if self.tool:
            self._holding = self.tool.press()
        elif self.aiming.flat and not self._take_handle() and not adding and (hit := self.aiming.body()):
            view, item = self.editing.run.view, Item("thing", hit.body)
            if (
                item in self.editing.chosen
                or view.bodies["radius"][view.number_of(hit.body)] < 3 * self.aiming.camera.height
            ):
                if item not in self.editing.chosen:
                    self.editing.choose(item)
                others = [each.name for each in self.editing.chosen if each.kind == "thing" and each != item]
                self._arrow, self._drag = "", self._handles.moving([*others, hit.body])
        return self._holding or self._drag is not None

    def drag(self) -> None:
        if self.tool and self._holding:
            self.tool.drag()
        elif self._drag and self.editing.chosen:
            self._drag()

    def release(self, dragged: bool, adding: bool) -> None:
        held, on_handle = self._holding, self._drag is not None
        self._holding, self._drag, self._handles.plumb, self._handles.aim = False, None, None, None
        if self.tool and (held or not dragged):
            self.use(partial(self.tool.release, dragged), adding)
        elif not self.tool and not dragged and (item := self._pointed_at(), on_handle) != (None, True):
            self.editing.choose(*[item] if item else [], toggle=adding)

    def _pointed_at(self) -> Item | None:
        """A joint's pin or line comes before a fixed body behind it."""
        view, hit, pointer = self.editing.run.view, self.aiming.body(), np.array([*imgui.get_io().mouse_pos])
        for name in view.joint_names[:500]:
            joint = view.world.joint(name)
            spans = joint.description.takes("length")
            if joint.description.kind == "plane" or (spans and hit and math.isfinite(view.world[hit.body].mass)):
                continue
            way = [
                joint.anchors[0],
                *(view.world[each.pulley].position for each in joint.description.over),
                joint.anchors[1],
            ]
            seen = [
                self.aiming.camera.project(point)
                for start, end in pairwise(way)
                for point in np.linspace(start, end, 60 if spans else 1)
            ]
            if not (spans and hit and is_wheel(view, hit.body)) and any(
                spot and math.dist(spot, pointer) < 6 for spot in seen
            ):
                return Item("joint", name)
        return Item("thing", hit.body) if hit else None

    def _draw_chosen(self, picture: Picture) -> None:
        view, sketch = self.editing.run.view, picture.sketch
        for item in self.editing.chosen[:200]:
            if item.kind == "joint":
                sketch.dots(view.world.joint(item.name).anchors, palette.WHITE, 12)
                continue
            member, pose = view.members[number := view.number_of(item.name)], blended(picture.layers[0], [number])[0]
            if member.collider:
                sketch.outline(member, pose, picture.highlight, 2)
            elif member.shape:
                sketch.boxes(pose[:3] + np.outer((-1, 1), member.shape.half), picture.highlight, 2)
            else:
                sketch.label(pose[:3], item.name)
            for zone in member.spec.interior.zones if isinstance(member.spec, Body) and member.spec.interior else ():
                edges = edges_of(CUBE) * zone.size / 2 + zone.position + view.bodies["origin"][number]
                sketch.lines(pose[:3] + turned(pose, edges), palette.GREEN, 2)

    def draw_in_scene(self, picture: Picture) -> None:
        view, sketch, handles = self.editing.run.view, picture.sketch, self._handles
        self._draw_chosen(picture)
        for number in view.unfixed()[:_MOST_ARROWS].tolist() if self.editing.at_start else ():
            if not (member := view.members[number]).fixed:  # as one on a path is
                velocity_arrow(view, member.spec.name, self.aiming.camera.height).draw(sketch)
        if self.tool:
            if self._holding or not imgui.get_io().want_capture_mouse:
                self.tool.draw(sketch)
            return
        for arrow in self._arrows():
            arrow.draw(sketch)
        if self.aiming.flat:
            self._typing.draw(sketch, self._dimensions())
            for handle in [*(handles.of_arrow(arrow, arrow.start) for arrow in self._arrows()), *handles.of_chosen()]:
                handle.draw(sketch)
        if handles.plumb is not None and self.editing.chosen:
            sketch.dashes(
                handles.plumb, self.editing.run.world[self.editing.chosen[-1].name].position, palette.BLUE, 1.5
            )
        if handles.aim:
            draw_aim(sketch, handles.aim)

    def draw_over_scene(self, unsaved: bool) -> list[captions.Line]:
        """Draws a border and the handles of 3D, and returns what is to be said above the scene."""
        later = ". A change takes effect now, and stays after Reset" * (not self.editing.at_start)
        prompt = (
            self.tool.prompt
            if self.tool
            else "Type a number to set it. Tab goes to the next" * bool(self._dimensions())
        )
        lines = [(f"Editing{', unsaved' * unsaved}{later}", palette.BLUE), (prompt, palette.INK)]
        lines += [(line, palette.VERMILION) for line in self.editing.refusal.splitlines()[:3]]
        captions.draw_border(self.aiming.camera, palette.BLUE)
        self.gizmo.busy = False
        if not (self.tool or self.aiming.flat):
            self.gizmo.draw()
        return lines
