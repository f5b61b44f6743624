"""The editor's questions: a new world, where to save, a mesh to import, unsaved work, and work left by a crash."""

import os.path
from contextlib import suppress
from pathlib import Path

from imgui_bundle import imgui

from app.features.editor.caretaker import Caretaker
from app.features.editor.editor import Editor
from app.features.editor.filing import Filing
from app.features.editor.form import Form
from app.model.guard import Guard
from app.model.messages import Messages
from app.render import palette
from app.ui import widgets
from app.ui.modal import PathField, modal
from physics import SceneError
from physics.scene.files.reader import open_scene
from physics.scene.model import Scene, Settings
from physics.scene.parts import validate
from physics.shapes.mesh_files import SUFFIXES, read_mesh
from physics.shapes.polyhedron import ShapeError

_FLOOR = {"name": "floor", "shape": "box", "size": (200, 1, 200), "position": (0, -0.5, 0), "static": True}
_SIDE = {"look_at": (0, 2.6, 0), "height": 7.5, "side": True}
TEMPLATES = ("incline", "pulley", "pendulum", "collision", "orbit", "track")


class EditorDialogs:
    def __init__(self, editor: Editor, filing: Filing, caretaker: Caretaker, guard: Guard, messages: Messages) -> None:
        self._editor, self._filing, self._caretaker = editor, filing, caretaker
        self._guard, self._messages = guard, messages
        self.showing = ""
        self._settings, self._floor, self._present = Settings(combine="stated"), True, False
        self._flat = True
        self._target = PathField("Where to save", "*.yaml *.yml *.json", saving=True)
        self._mesh = PathField("An OBJ, STL, PLY or glTF file", " ".join(f"*{suffix}" for suffix in SUFFIXES))
        self._replacing: Path | None = None
        self._remark = ""

    def ask(self, title: str, present: bool = False) -> None:
        """Save needs no dialog once the scene has a file."""
        path, self._remark = self._filing.path, ""
        present |= self._guard.run_unsaved and not self._guard.start_unsaved  # only the running scene has anything new
        if title == "Save" and path and not present:
            with self._messages.reporting():
                self._filing.save(path)
                self._saved()
        elif title in ("Save", "Save as"):
            self.showing, self._present, self._replacing = "Save as", present or not self._filing.has_start, None
            folder = path.parent if path else self._filing.folder
            self._target.text = str(folder / f"{path.stem + ' 2' if path else 'My scene'}.yaml")
        else:
            self.showing = title

    def _start(self, scene: Scene) -> None:
        self.showing = ""
        self._filing.new(scene)
        self._editor.editing.begin()

    def _new_world(self) -> None:
        imgui.separator_text("From a template")
        for i, name in enumerate(TEMPLATES):
            if i % 3:
                imgui.same_line()
            if widgets.button(name.title(), width=5.7):
                self._start(open_scene(name, "templates").scene())
        imgui.separator_text("Empty")
        size = (18 * imgui.get_font_size(), 3 * imgui.get_frame_height_with_spacing())
        imgui.begin_child("keys", size, imgui.ChildFlags_.nav_flattened)
        with suppress(SceneError):  # a typed bounce that is none leaves the old one
            self._settings = self._settings.changed(Form().draw(self._settings, ["gravity", "collision", "bounce"]))
        imgui.end_child()
        self._floor = widgets.checkbox("With a floor", self._floor)
        self._flat = widgets.checkbox("In the side view", self._flat, "For drawing a flat problem. G changes the view")
        if widgets.button("Create", on=True):
            keys = {"world": self._settings, "bodies": [_FLOOR] * self._floor, "view": _SIDE if self._flat else None}
            self._start(validate(Scene, keys))
        imgui.same_line()

    def _save_as(self) -> None:
        imgui.begin_disabled(not self._filing.has_start)
        for present, label in enumerate(
            ("The starting scene", "The present moment, with its velocities and joint angles")
        ):
            if imgui.radio_button(label, self._present == present):
                self._present = bool(present)
        imgui.end_disabled()
        if (path := self._target.draw("Save")) is not None:
            path = path if path.suffix.lower() in (".yaml", ".yml", ".json") else Path(f"{path}.yaml")
            own = path.absolute() == self._filing.path and not self._present
            if os.path.exists(path) and not own and self._replacing != path:
                self._replacing, self._remark = path, f"{path.name} exists. Save again to replace it."
            else:
                self._write(path)
        widgets.wrapped(self._remark, palette.paler(palette.VERMILION, 0.55), 32)

    def _write(self, path: Path) -> None:
        if path.parent == self._filing.folder:
            with suppress(OSError):  # saving will say why
                path.parent.mkdir(parents=True, exist_ok=True)
        try:
            self._filing.save(path, self._present)
        except SceneError as error:  # stay, with the path as it was typed
            self._remark = str(error)
        else:
            self.showing = ""
            self._saved()

    def _saved(self) -> None:
        if self._guard.run_unsaved:
            self.ask("Save as", present=True)
            self._remark = "The starting scene is saved. The running one has edits of its own: save those too?"
        elif self._guard.only_running or not self._guard.unsaved:
            self._guard.go_on()

    def _import(self) -> None:
        if (path := self._mesh.draw("Import")) is not None:
            try:
                read_mesh(path := path.absolute())
                self.showing = ""
                self._editor.take("mesh", path)
            except ShapeError as error:
                self._remark = f"{path}: {error}"
        widgets.wrapped(self._remark, palette.paler(palette.VERMILION, 0.55), 32)

    def _unsaved(self) -> None:
        start = self._guard.start_unsaved and not self._guard.only_running
        imgui.text(f"Changes to the {'starting' if start else 'running'} scene are not saved.")
        if widgets.button("Save them", on=True):
            self.ask("Save", present=not start)
        imgui.same_line()
        if widgets.button("Discard them"):
            self._guard.go_on()
        imgui.same_line()

    def _recover(self) -> None:
        draft = self._caretaker.drafts[0]
        imgui.text("Impulse Lab stopped before this work was saved:")
        imgui.text_unformatted(str(draft.origin or "A scene with no file yet"))
        if widgets.button("Recover it"):
            self._caretaker.drafts = []
            if self._caretaker.recover(draft):
                self._editor.editing.begin()
        imgui.same_line()
        if widgets.button("Discard it"):
            draft.discard()
            self._caretaker.drafts = self._caretaker.drafts[1:]
        imgui.same_line()

    def draw(self) -> None:
        for title, content in (
            ("New world", self._new_world),
            ("Save as", self._save_as),
            ("Import a mesh", self._import),
        ):
            if not modal(title, self.showing == title, content, "Cancel") and self.showing == title:
                self.showing, self._guard.waiting = "", None
        for title, field in (("Save as", self._target), ("Import a mesh", self._mesh)):
            if self.showing != title:
                field.stop_browsing()
        asking = self._guard.waiting is not None and not self.showing and not self._messages.problem
        if not modal("Unsaved work", asking, self._unsaved, "Cancel") and asking and not self.showing:
            self._guard.waiting = None
        if not modal("Recovered work", bool(self._caretaker.drafts), self._recover, "Later"):
            self._caretaker.drafts = []
