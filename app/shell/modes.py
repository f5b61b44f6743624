"""Going from one activity to another, where that concerns more than one feature."""

from pathlib import Path

from app.features.lessons.model import is_lesson
from app.model.lab import Lab
from app.render.viewpoint import Viewpoint
from app.shell.features import Features
from physics.shapes.mesh_files import SUFFIXES as MESH_SUFFIXES


class Modes:
    def __init__(self, lab: Lab, features: Features, viewpoint: Viewpoint) -> None:
        self._lab, self._viewpoint = lab, viewpoint
        self._editor, self._walking = features.editor, features.walking
        self._course, self._dock = features.course, features.dock
        self._code_panel = features.code_panel
        self.folded = False  # while presenting, the panel is out of sight

    def settle(self) -> None:
        """Call in each frame. The editor has the window to itself."""
        self._editor.editing.follow_run()
        if self._editor.open:
            self._viewpoint.split = False
            self._walking.leave()

    def open(self, source: str | Path) -> None:
        """A scene, or a lesson's file."""
        if Path(source).suffix.lower() == ".py":
            return self._code_panel.ask(Path(source))
        lab = self._lab
        lab.guard.leave_scene(lambda: self._course.open(source) if is_lesson(source) else lab.workspace.open(source))

    def take_mesh(self, path: Path) -> bool:
        """Hand a file to the editor, if it is a mesh."""
        if is_mesh := path.suffix.lower() in MESH_SUFFIXES:
            self._editor.editing.begin()
            self._editor.take("mesh", path)
        return is_mesh

    def reset(self) -> None:
        self._lab.guard.end_run(self._restart)

    def _restart(self) -> None:
        """In the editor, that is the starting scene. Someone who came in on foot comes in again."""
        self._editor.editing.go_to_start() if self._editor.open else self._lab.workspace.reset()
        if self._walking.active and self._lab.run.view.player is None:
            self._viewpoint.camera.shot = self._viewpoint.camera.goal = self._walking.entrance
            self._walk_in()

    def toggle_walking(self) -> None:
        self._viewpoint.ride_with(None)
        self._editor.editing.open, self._viewpoint.split = False, False
        self._walking.leave() if self._walking.active else self._walk_in()

    def _walk_in(self) -> None:
        lab = self._lab
        self._walking.enter()
        if lab.run.view.player:
            lab.debug.leave()
            lab.selection.clear()
            lab.playback.playing |= lab.run.remote is None
        elif not lab.messages.problem:
            lab.messages.problem = "The player can't come in: a body has its name, or this lesson doesn't allow it."

    @property
    def measuring(self) -> bool:
        return self._dock.open and not self._editor.open

    def toggle_measuring(self) -> None:
        self._dock.open, self._editor.editing.open = not self.measuring, False
