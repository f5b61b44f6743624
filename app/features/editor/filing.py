"""Starting a new scene, and saving one."""

import time
from collections.abc import Callable
from pathlib import Path

from app.model.edit_log import EditLog
from app.model.playback import Playback
from app.model.preferences import Preferences
from app.model.run import Run
from app.model.workspace import Workspace
from physics import World
from physics.scene.edits import Become
from physics.scene.files.writer import save_scene
from physics.scene.model import Scene

_NOTICE_SECONDS = 3.0


class Filing:
    def __init__(
        self, run: Run, playback: Playback, edits: EditLog, workspace: Workspace, preferences: Preferences
    ) -> None:
        self._run, self._playback, self._edits = run, playback, edits
        self._workspace, self._preferences = workspace, preferences
        self._saved_as, self._saved_at = "", 0.0
        self.dress: Callable[[Scene], Scene] = lambda scene: scene  # with the window's plots, instruments and view

    @property
    def path(self) -> Path | None:
        """Where Save writes, if the scene has a file of its own."""
        return self._workspace.document.path

    @property
    def folder(self) -> Path:
        """For a scene that has none."""
        return Path(self._preferences.export_folder)

    @property
    def has_start(self) -> bool:
        """A guest has only the present moment to save."""
        return self._run.remote is None

    @property
    def notice(self) -> str:
        return (
            f"Saved as {self._saved_as}"
            if self._saved_as and time.monotonic() - self._saved_at < _NOTICE_SECONDS
            else ""
        )

    def new(self, scene: Scene) -> None:
        self._workspace.begin(World(scene), "")

    def save(self, path: Path, present: bool = False) -> None:
        """The starting scene; or a copy of the present moment, which the run then goes on from. Raises SceneError."""
        if present:
            self._playback.finish_step()
            save_scene(self.dress(scene := self._run.view.describe()), path)
            if self._run.remote is None:
                self._edits.make(Become(scene))
            self._edits.worked_on = False
        else:
            self._workspace.document.scene = self.dress(self._workspace.scene)
            self._workspace.document.save(path)
            self._workspace.document.source = path
        self._saved_as, self._saved_at = str(path), time.monotonic()
        self._preferences.remember(path.absolute())
