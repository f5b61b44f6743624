"""The editor's questions: a new world, where to save, a mesh to import, unsaved work, and work left by a crash."""

import os.path
from contextlib import suppress
from pathlib import Path

from imgui_bundle import imgui

from app.features.editor.editor import Editor
from app.features.editor.form import Form
from app.render import palette
from app.ui import widgets
from app.ui.modal import PathField, modal
from physics import SceneError
from physics.scene.model import Scene, Settings
from physics.scene.parts import validate
from physics.shapes.mesh_files import SUFFIXES, read_mesh
from physics.shapes.polyhedron import ShapeError

_FLOOR = {"name": "floor", "shape": "box", "size": (200, 1, 200), "position": (0, -0.5, 0), "static": True}


class EditorDialogs:
    def __init__(self, editor: Editor) -> None:
        self.editor, self.filing, self.lab = editor, editor.filing, editor.lab
        self.showing = ""
        self._settings, self._floor, self._present = Settings(), True, False
        self._target = PathField("Where to save", "*.yaml *.yml *.json", saving=True)
        self._mesh = PathField("An OBJ, STL, PLY or glTF file", " ".join(f"*{suffix}" for suffix in SUFFIXES))
        self._replacing: Path | None = None
        self._remark = ""

    def ask(self, title: str, present: bool = False) -> None:
        """Save needs no dialog once the scene has a file."""
        path, self._remark = self.lab.workspace.document.path, ""
        present |= (
            self.lab.edits.worked_on and not self.lab.workspace.document.unsaved
        )  # only the running scene has anything new
        if title == "Save" and path and not present:
            if self.filing.save(path):
                self._saved()
        elif title in ("Save", "Save as"):
            self.showing, self._present, self._replacing = "Save as", present or self.lab.run.remote is not None, None
            folder = path.parent if path else Path(self.filing.preferences.export_folder)
            self._target.text = str(folder / f"{path.stem + ' 2' if path else 'My scene'}.yaml")
        else:
            self.showing = title

    def _new_world(self) -> None:
        imgui.begin_child(
            "keys",
            (18 * imgui.get_font_size(), 3 * imgui.get_frame_height_with_spacing()),
            imgui.ChildFlags_.nav_flattened,
        )
        with suppress(SceneError):  # a typed bounce that is none leaves the old one
            self._settings = self._settings.changed(Form().draw(self._settings, ["gravity", "collision", "bounce"]))
        imgui.end_child()
        self._floor = widgets.checkbox("With a floor", self._floor)
        if widgets.button("Create", on=True):
            self.showing = ""
            self.filing.new(validate(Scene, {"world": self._settings, "bodies": [_FLOOR] * self._floor}))
        imgui.same_line()

    def _save_as(self) -> None:
        imgui.begin_disabled(self.lab.run.remote is not None)
        for present, label in enumerate(
            ("The starting scene", "The present moment, with its velocities and joint angles")
        ):
            if imgui.radio_button(label, self._present == present):
                self._present = bool(present)
        imgui.end_disabled()
        if (path := self._target.draw("Save")) is not None:
            path = path if path.suffix.lower() in (".yaml", ".yml", ".json") else Path(f"{path}.yaml")
            own = path.absolute() == self.lab.workspace.document.path and not self._present
            if os.path.exists(path) and not own and self._replacing != path:
                self._replacing, self._remark = path, f"{path.name} exists. Save again to replace it."
            else:
                self._write(path)
        widgets.wrapped(self._remark, palette.paler(palette.VERMILION, 0.55), 32)

    def _write(self, path: Path) -> None:
        if path.parent == Path(self.filing.preferences.export_folder):
            with suppress(OSError):  # saving will say why
                path.parent.mkdir(parents=True, exist_ok=True)
        if self.filing.save(path, self._present):
            self.showing = ""
            self._saved()
        else:  # stay, with the path as it was typed
            self._remark, self.lab.messages.problem = self.lab.messages.problem, ""

    def _saved(self) -> None:
        if self.lab.edits.worked_on:
            self.ask("Save as", present=True)
            self._remark = "The starting scene is saved. The running one has edits of its own: save those too?"
        elif self.filing.only_running or not self.filing.unsaved:
            self.filing.go_on()

    def _import(self) -> None:
        if (path := self._mesh.draw("Import")) is not None:
            try:
                read_mesh(path := path.absolute())
                self.showing = ""
                self.editor.take("mesh", path)
            except ShapeError as error:
                self._remark = f"{path}: {error}"
        widgets.wrapped(self._remark, palette.paler(palette.VERMILION, 0.55), 32)

    def _unsaved(self) -> None:
        start = self.lab.workspace.document.unsaved and not self.filing.only_running
        imgui.text(f"Changes to the {'starting' if start else 'running'} scene are not saved.")
        if widgets.button("Save them", on=True):
            self.ask("Save", present=not start)
        imgui.same_line()
        if widgets.button("Discard them"):
            self.filing.go_on()
        imgui.same_line()

    def _recover(self) -> None:
        draft = self.filing.drafts[0]
        imgui.text("Impulse Lab stopped before this work was saved:")
        imgui.text_unformatted(str(draft.origin or "A scene with no file yet"))
        for label, action in (("Recover it", self.filing.recover), ("Discard it", type(draft).discard)):
            if widgets.button(label):
                action(draft)
                self.filing.drafts = self.filing.drafts[1:] if label == "Discard it" else []
            imgui.same_line()

    def draw(self) -> None:
        for title, content in (
            ("New world", self._new_world),
            ("Save as", self._save_as),
            ("Import a mesh", self._import),
        ):
            if not modal(title, self.showing == title, content, "Cancel") and self.showing == title:
                self.showing, self.filing.waiting = "", None
        for title, field in (("Save as", self._target), ("Import a mesh", self._mesh)):
            if self.showing != title:
                field.stop_browsing()
        asking = self.filing.waiting is not None and not self.showing and not self.lab.messages.problem
        if not modal("Unsaved work", asking, self._unsaved, "Cancel") and asking and not self.showing:
            self.filing.waiting = None
        if not modal("Recovered work", bool(self.filing.drafts), self._recover, "Later"):
            self.filing.drafts = []
