"""The editor's left panel: its buttons, and the outline of the scene."""

from collections.abc import Callable

from imgui_bundle import icons_fontawesome_6 as icons
from imgui_bundle import imgui

from app.features.editor.drawing import THINGS
from app.features.editor.editing import Item
from app.features.editor.editor import Editor
from app.features.editor.gizmo import TOOLS
from app.features.editor.linking import ARROWS, JOINTS
from app.model.guard import Guard
from app.ui import widgets
from app.ui.keyboard import spelled
from app.ui.sliders import sliders
from physics.scene.edits import SetScene
from physics.scene.model import group_of
from physics.scene.names import PLAYER, WORLD
from physics.scene.sliders import slider_values

_ICONS = {
    "bodies": icons.ICON_FA_CUBE, "lights": icons.ICON_FA_LIGHTBULB, "cameras": icons.ICON_FA_VIDEO,
    "liquids": icons.ICON_FA_DROPLET, PLAYER: icons.ICON_FA_PERSON,
}  # fmt: skip
_WIDTH = 4.15  # ems, of a button in a row of four


class Tools:
    def __init__(self, editor: Editor, guard: Guard) -> None:
        self._editor, self._editing, self._guard = editor, editor.editing, guard
        self._outline: tuple[object, list[tuple[Item, str]]] = (None, [])

    def _rows(self) -> list[tuple[Item, str]]:
        view = self._editing.run.view
        if self._outline[0] != (key := (view.revision, [*map(id, view.links)])):
            depths = {n: view.around(n) if view.carriers else [] for n in view.present()[1:].tolist()}
            specs = [
                (view.members[n].spec, len(depths[n])) for n in sorted(depths, key=lambda n: [*depths[n][::-1], n])
            ]
            rows = [(Item("thing", s.name), f"{'    ' * depth}{_ICONS[group_of(s)]}  {s.name}") for s, depth in specs]
            rows += [
                (Item("joint", name), f"{icons.ICON_FA_LINK}  {name}")
                for name in view.joint_names
                if view.world.joint(name).description.kind != "plane"
            ]
            self._outline = key, rows
        return self._outline[1]

    def _list(self) -> None:
        editing, rows, io = self._editing, self._rows(), imgui.get_io()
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

    def draw(self, ask: Callable[[str], None], browse: Callable[[], None], turn_view: Callable[[], None]) -> None:
        """`ask` opens one of the editor's dialogs by its title, and `browse` offers the scenes to open."""
        editing, aiming = self._editing, self._editor.aiming
        widgets.buttons(
            _WIDTH,
            (
                "New",
                spelled("An empty world, or a template (Ctrl+N)"),
                lambda: self._guard.leave_scene(lambda: ask("New world")),
            ),
            ("Open", spelled("Presets and files (Ctrl+O)"), browse),
            ("Save", spelled("Ctrl+S"), lambda: ask("Save")),
            ("Save as", spelled("Under another name, or the present moment (Ctrl+Shift+S)"), lambda: ask("Save as")),
        )
        widgets.buttons(
            _WIDTH,
            ("Undo", spelled("Ctrl+Z"), (lambda: editing.turn(True)) if editing.can_turn(True) else None),
            ("Redo", spelled("Ctrl+Y"), (lambda: editing.turn(False)) if editing.can_turn(False) else None),
            ("Copy", spelled("Duplicate what is chosen (Ctrl+D)"), editing.duplicate if editing.chosen else None),
            ("Delete", "What is chosen (Delete)", editing.delete if editing.chosen else None),
        )
        several = sum(item.kind == "thing" for item in editing.chosen) > 1
        widgets.buttons(
            _WIDTH,
            ("Group", spelled("Make the chosen bodies one (Ctrl+G)"), self._editor.group if several else None),
            ("3D" if aiming.flat else "Side", "The side view is for drawing (G)", turn_view),
            ("Done", "Close the editor (E)", self._editor.toggle),
        )
        imgui.same_line()
        aiming.snapping = widgets.checkbox(
            "Snap", aiming.snapping, "To round numbers, to centres and corners, and onto surfaces"
        )
        if moved := sliders(listed := editing.programme.sliders, slider_values(listed)):
            editing.make(
                SetScene({"sliders": [each.given() | {"value": moved.get(each.name, each.value)} for each in listed]})
            )
        if self._editor.importing.file:
            self._editor.importing.draw()
        for title, tools in (("Add", list(THINGS)), ("Join and push", [*JOINTS, *ARROWS])):
            imgui.separator_text(title)
            for i, tool in enumerate(tools):
                if i % 4:
                    imgui.same_line()
                imgui.begin_disabled(tool == PLAYER and PLAYER in self._editing.run.world)
                if widgets.button(tool.title(), on=self._editor.placing == tool, width=_WIDTH):
                    ask("Import a mesh") if tool == "mesh" else self._editor.take(
                        "" if self._editor.placing == tool else tool
                    )
                imgui.end_disabled()
        if not aiming.flat:
            self._handles()
        imgui.separator_text("Outline")
        self._list()

    def _handles(self) -> None:
        gizmo = self._editor.gizmo
        imgui.separator_text("Handles")
        for number, tool in enumerate(TOOLS, 1):
            if widgets.button(tool, str(number), on=gizmo.tool == tool, width=_WIDTH):
                gizmo.tool = tool
            imgui.same_line()
        imgui.new_line()
        if gizmo.snapping:
            imgui.set_next_item_width(-1)
            shown = f"in steps of %.3g{dict(Move=' m', Rotate='°', Scale='×')[gizmo.tool]}"
            step = imgui.drag_float(
                "##snap", gizmo.steps[gizmo.tool], 0.01, 0.001, 180, shown, imgui.SliderFlags_.always_clamp
            )
            gizmo.steps[gizmo.tool] = round(step[1], 3)
