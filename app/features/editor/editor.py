"""The editor in the window: its tools, its outline, and what a click in the scene does."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.editor.editing import Editing, Item
from app.features.editor.filing import Filing
from app.features.editor.gizmo import TOOLS, Gizmo
from app.features.editor.importing import MeshImport
from app.features.editor.operations import joined, placed
from app.model.lab import Lab
from app.model.preferences import Preferences
from app.render import palette
from app.render.camera import Camera
from app.render.renderer import Picture
from app.render.scenery import blended, turned
from app.render.sketch import edges_of
from app.ui import widgets
from app.ui.keyboard import spelled
from physics import Hit, SceneError
from physics.explain.shadows import placement
from physics.scene.edits import Edit
from physics.scene.model import Body, group_of
from physics.scene.names import PLAYER, WORLD
from physics.shapes.polyhedron import CUBE

_GEM = [(0.5, 0, 0), (-0.5, 0, 0), (0, 0.5, 0), (0, -0.5, 0), (0, 0, 0.5), (0, 0, -0.5)]
THINGS: dict[str, tuple[str, dict[str, Any]]] = {
    **{shape: ("bodies", {"shape": shape}) for shape in ("box", "sphere", "capsule", "cylinder", "ramp", "pyramid")},
    "hull": ("bodies", {"shape": "hull", "vertices": _GEM}),
    "mesh": ("bodies", {"shape": "mesh"}),
    "light": ("lights", {}),
    "camera": ("cameras", {}),
    "liquid": ("liquids", {"size": (4, 1.5, 4)}),
    PLAYER: (PLAYER, {}),
}
JOINTS = ("ball", "hinge", "rod", "spring")
_ICONS = {
    "bodies": icons.ICON_FA_CUBE, "lights": icons.ICON_FA_LIGHTBULB, "cameras": icons.ICON_FA_VIDEO,
    "liquids": icons.ICON_FA_DROPLET, PLAYER: icons.ICON_FA_PERSON,
}  # fmt: skip
_WIDTH = 4.15  # ems, of a button in a row of four


class Editor:
    def __init__(self, lab: Lab, camera: Camera, preferences: Preferences) -> None:
        self.lab, self.editing = lab, Editing(lab)
        self.filing, self.gizmo = Filing(self.editing, preferences), Gizmo(self.editing, camera)
        self.placing = ""  # a key of THINGS, or one of JOINTS
        self.importing = MeshImport()
        self._first: Hit | None = None  # of a joint's two points
        self._outline: tuple[object, list[tuple[Item, str]]] = (None, [])

    @property
    def open(self) -> bool:
        return self.editing.open

    def toggle(self) -> None:
        self.take("")
        if self.open:
            self.editing.open = False
        elif not self.lab.edits.locked:
            self.editing.begin()

    def take(self, tool: str, mesh: Path | None = None) -> None:
        self.placing, self._first, self.importing.file = tool, None, mesh

    def put_down(self) -> None:
        self.take("")
        self.editing.choose()

    def click(self, hit: Hit | None, spot: Hit, adding: bool) -> None:
        """`spot` is the hit, or else a point of empty space."""
        tool = self.placing
        if not tool:
            self.editing.choose(*[Item("thing", hit.body)] if hit else [], toggle=adding)
        elif tool in JOINTS and (self._first is None or self._first.body not in self.lab.run.world):
            self._first = spot
        else:
            try:
                self.editing.make(self._addition(spot))
            except SceneError as error:
                self.lab.messages.problem = str(error)
            self.take(tool if adding else "", self.importing.file if adding else None)

    def _addition(self, spot: Hit) -> Edit:
        view, tool = self.lab.run.view, self.placing
        if self._first:
            return joined(view, tool, self._first, spot, {link.name for link in view.links if link})
        group, keys = THINGS[tool]
        keys = keys | (self.importing.keys or {"name": tool})
        return placed(view, group, keys, spot, self.gizmo.steps["Move"] * self.gizmo.snapping)

    @property
    def prompt(self) -> str:
        if self.placing in ("rod", "spring"):
            return f"Click the {self.placing}'s {'other' if self._first else 'first'} end, on a body or in empty space"
        if self.placing in JOINTS:
            other = "Click what it is joined to, or empty space for the world"
            return other if self._first else f"Click the body where the {self.placing} goes"
        return self.placing and f"Click where the {self.placing} goes. Hold Shift to place several; Esc cancels"

    def draw_in_scene(self, picture: Picture) -> None:
        view, sketch = self.lab.run.view, picture.sketch
        for item in self.editing.chosen[:200]:
            if item.kind == "joint":
                sketch.dots(view.world.joint(item.name).anchors, palette.WHITE, 12)
                continue
            member, pose = view.members[number := view.number_of(item.name)], blended(picture.layers[0], [number])[0]
            if member.collider:
                sketch.wire(placement(member, pose, True), palette.WHITE, 2.5)
            elif member.shape:
                sketch.boxes(pose[:3] + np.outer((-1, 1), member.shape.half), palette.WHITE, 2.5)
            else:
                sketch.label(pose[:3], item.name)
            for zone in member.spec.interior.zones if isinstance(member.spec, Body) and member.spec.interior else ():
                edges = edges_of(CUBE) * zone.size / 2 + zone.position + view.bodies["origin"][number]
                sketch.lines(pose[:3] + turned(pose, edges), palette.GREEN, 2)
        if self._first:
            sketch.dots(self._first.point, palette.ORANGE, 10)

    def _rows(self) -> list[tuple[Item, str]]:
        view = self.lab.run.view
        if self._outline[0] != (key := (view.revision, [*map(id, view.links)])):
            depths = {n: view.around(n) if view.carriers else [] for n in view.present()[1:].tolist()}
            specs = [
                (view.members[n].spec, len(depths[n])) for n in sorted(depths, key=lambda n: [*depths[n][::-1], n])
            ]
            rows = [(Item("thing", s.name), f"{'    ' * depth}{_ICONS[group_of(s)]}  {s.name}") for s, depth in specs]
            rows += [(Item("joint", link.name), f"{icons.ICON_FA_LINK}  {link.name}") for link in view.links if link]
            self._outline = key, rows
        return self._outline[1]

    def _list(self) -> None:
        editing, rows, io = self.editing, self._rows(), imgui.get_io()
        chosen = editing.chosen
        imgui.begin_child(
            "things",
            (0, max(imgui.get_content_region_avail().y, 8 * imgui.get_font_size())),
            imgui.ChildFlags_.nav_flattened,
        )
        if widgets.row(f"{icons.ICON_FA_GLOBE}  {WORLD}", not chosen, -1):
            editing.choose()
        for i in widgets.visible(range(len(rows))):
            if widgets.row(rows[i][1], rows[i][0] in chosen, i):
                items = [item for item, _ in rows]
                if io.key_shift and chosen:
                    first, last = sorted((items.index(chosen[-1]), i))
                    editing.choose(*items[first : last + 1])
                else:
                    editing.choose(items[i], toggle=io.key_ctrl)
        imgui.end_child()

    def panel(self, ask: Callable[[str], None]) -> None:
        """`ask` opens a dialog by its title."""
        editing, gizmo = self.editing, self.gizmo
        widgets.buttons(
            _WIDTH,
            ("New", spelled("An empty world (Ctrl+N)"), lambda: self.filing.guard(lambda: ask("New world"))),
            ("Open", spelled("Presets and files (Ctrl+O)"), lambda: ask("Scenes")),
            ("Save", spelled("The starting scene (Ctrl+S)"), lambda: ask("Save")),
            ("Save as", spelled("Under another name, or the present moment (Ctrl+Shift+S)"), lambda: ask("Save as")),
        )
        widgets.buttons(
            _WIDTH,
            ("Undo", spelled("Ctrl+Z"), (lambda: editing.turn(True)) if editing.can_turn(True) else None),
            ("Redo", spelled("Ctrl+Y"), (lambda: editing.turn(False)) if editing.can_turn(False) else None),
            ("Copy", spelled("Duplicate what is chosen (Ctrl+D)"), editing.duplicate if editing.chosen else None),
            ("Delete", "What is chosen (Delete)", editing.delete if editing.chosen else None),
        )
        if widgets.button("Starting scene", "Rewind, and edit what is saved", on=editing.at_start, width=_WIDTH + 3.2):
            self.filing.guard_running(editing.go_to_start)
        imgui.same_line()
        if widgets.button("Running", "Edit the run; Reset undoes it all", on=not editing.at_start, width=_WIDTH + 1.4):
            editing.at_start = False
        imgui.same_line()
        if widgets.button("Done", "Close the editor (E)", width=_WIDTH):
            self.toggle()
        if self.importing.file:
            self.importing.draw()
        for title, tools in (("Add", list(THINGS)), ("Join", JOINTS)):
            imgui.separator_text(title)
            for i, tool in enumerate(tools):
                if i % 4:
                    imgui.same_line()
                imgui.begin_disabled(tool == PLAYER and PLAYER in self.lab.run.world)
                if widgets.button(tool.title(), on=self.placing == tool, width=_WIDTH):
                    ask("Import a mesh") if tool == "mesh" else self.take("" if self.placing == tool else tool)
                imgui.end_disabled()
        imgui.separator_text("Handles")
        for number, tool in enumerate(TOOLS, 1):
            if widgets.button(tool, str(number), on=gizmo.tool == tool, width=_WIDTH):
                gizmo.tool = tool
            imgui.same_line()
        gizmo.snapping = widgets.checkbox("Snap", gizmo.snapping, "Move, turn, scale and place in whole steps")
        if gizmo.snapping:
            imgui.set_next_item_width(-1)
            shown = f"in steps of %.3g{dict(Move=' m', Rotate='°', Scale='×')[gizmo.tool]}"
            step = imgui.drag_float(
                "##snap", gizmo.steps[gizmo.tool], 0.01, 0.001, 180, shown, imgui.SliderFlags_.always_clamp
            )
            gizmo.steps[gizmo.tool] = round(step[1], 3)
        imgui.separator_text("Outline")
        self._list()
