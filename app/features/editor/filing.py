"""Opening, saving, reloading and recovering scenes, with a question first wherever work would be lost."""

import time
from collections.abc import Callable
from pathlib import Path

from app.features.editor import recovery
from app.features.editor.editing import Editing
from app.model.document import Document
from app.model.preferences import Preferences
from physics import SceneError, World
from physics.scene.edits import Become
from physics.scene.files.reader import open_scene
from physics.scene.files.writer import save_scene
from physics.scene.model import Scene

_LOOK_EVERY = 0.5  # s
_RECENT = 8
_NOTICE_SECONDS = 3.0


class Filing:
    def __init__(self, editing: Editing, preferences: Preferences) -> None:
        self.editing, self.lab, self.preferences = editing, editing.lab, preferences
        self.waiting: Callable[[], object] | None = None  # for the answer to "save first?"
        self.only_running = False
        self.drafts: list[recovery.Draft] = []
        self._saved_as, self._saved_at = "", 0.0
        self._keeper, self._next_look = recovery.Keeper(), 0.0
        self._kept: object = None
        self._listed: Path | None = None

    @property
    def unsaved(self) -> bool:
        return self.lab.workspace.document.unsaved or self.lab.edits.worked_on

    @property
    def notice(self) -> str:
        return (
            f"Saved as {self._saved_as}"
            if self._saved_as and time.monotonic() - self._saved_at < _NOTICE_SECONDS
            else ""
        )

    def guard(self, action: Callable[[], object]) -> None:
        """Do something that leaves this scene, asking first if it is unsaved."""
        self.waiting, self.only_running = action, False
        if not self.unsaved:
            self.go_on()

    def guard_running(self, action: Callable[[], object]) -> None:
        """The same for something that ends only the run."""
        self.waiting, self.only_running = action, True
        if not self.lab.edits.worked_on:
            self.go_on()

    def go_on(self) -> None:
        action, self.waiting = self.waiting, None
        if action:
            action()

    def new(self, scene: Scene) -> None:
        self.lab.workspace.begin(World(scene), "")
        self.editing.begin()

    def save(self, path: Path, present: bool = False) -> bool:
        """The starting scene; or a copy of the present moment, which the run then goes on from."""
        lab = self.lab
        try:
            if present:
                lab.playback.finish_step()
                save_scene(scene := lab.run.view.describe(), path)
                if lab.run.remote is None:
                    lab.edits.make(Become(scene))
                lab.edits.worked_on = False
            else:
                lab.workspace.document.save(path)
                lab.workspace.document.source = path
        except SceneError as error:
            lab.messages.problem = str(error)
            return False
        self._saved_as, self._saved_at = str(path), time.monotonic()
        self._remember(path.absolute())
        return True

    def _remember(self, path: Path) -> None:
        others = [each for each in self.preferences.recent if each != str(path)]
        self.preferences.recent = [str(path), *others][:_RECENT]

    def recover(self, draft: recovery.Draft) -> None:
        """The work comes back unsaved, on top of its file if that can still be read."""
        try:
            world = World(open_scene(draft.path).scene())
        except SceneError as error:
            self.lab.messages.problem = f"{error}\nThe unsaved work stays in that file."
            return
        if not (draft.origin and self.lab.workspace.open(draft.origin)):
            self.lab.workspace.begin(world, "")
        self.lab.workspace.document.scene, self.lab.workspace.document.saved, self.lab.messages.problem = (
            world.scene,
            None,
            "",
        )
        self.lab.workspace.restart(world)
        self.editing.begin()
        self._keep()
        draft.discard()

    def _reload(self, document: Document) -> None:
        """It can be undone like any edit, so that it costs no unsaved work."""
        try:
            if (file := document.changed_file()) is None:
                return
            with file.located():
                world = World(file.scene())
        except SceneError as error:
            document.trouble = str(error)
            return
        document.journal.seal()
        document.journal.record(document.scene)
        document.journal.seal()
        document.scene = document.saved = world.scene
        document.file, document.trouble, document.ahead = file, "", True
        if not self.lab.edits.worked_on:
            self.lab.workspace.restart(world)

    def _keep(self) -> None:
        lab = self.lab
        version = (id(lab.workspace.scene), lab.edits.worked_on and lab.edits.count) if self.unsaved else None
        if version is None:
            self._keeper.clear()
        elif version != self._kept:
            # The starting scene comes first: the running one can be made again from it more easily.
            present = not lab.workspace.document.unsaved
            self._keeper.keep(
                lab.run.view.describe() if present else lab.workspace.scene,
                None if present else lab.workspace.document.path,
            )
        self._kept = version

    def look_after(self) -> None:
        """Call in each frame of a real window."""
        if (start := time.monotonic()) < self._next_look or not self.lab.workspace.document.journal.sealed:
            return
        self._reload(self.lab.workspace.document)
        self._keep()
        if (path := self.lab.workspace.document.path) and path != self._listed:
            self._remember(path)
        self._listed, now = path, time.monotonic()
        self._next_look = now + max(_LOOK_EVERY, 10 * (now - start))

    def close(self) -> None:
        self._keeper.clear()
