"""Work done in the background: reloading a changed file, and keeping unsaved work against a crash."""

import time
from pathlib import Path

from app.features.editor import recovery
from app.model.document import Document
from app.model.edit_log import EditLog
from app.model.messages import Messages
from app.model.preferences import Preferences
from app.model.run import Run
from app.model.workspace import Workspace
from physics import SceneError, World
from physics.scene.files.reader import open_scene

_LOOK_EVERY = 0.5  # s


class Caretaker:
    def __init__(
        self, run: Run, edits: EditLog, workspace: Workspace, messages: Messages, preferences: Preferences
    ) -> None:
        self._run, self._edits, self._workspace = run, edits, workspace
        self._messages, self._preferences = messages, preferences
        self.drafts: list[recovery.Draft] = []  # left by a crash, and waiting to be offered back
        self._keeper, self._next_look = recovery.Keeper(), 0.0
        self._kept: object = None
        self._listed: Path | None = None

    def recover(self, draft: recovery.Draft) -> bool:
        """The work comes back unsaved, on top of its file if that can still be read."""
        try:
            world = World(open_scene(draft.path).scene())
        except SceneError as error:
            self._messages.problem = f"{error}\nThe unsaved work stays in that file."
            return False
        if not (draft.origin and self._workspace.open(draft.origin)):
            self._workspace.begin(world, "")
        self._workspace.document.scene, self._workspace.document.saved, self._messages.problem = (
            world.scene,
            None,
            "",
        )
        self._workspace.restart(world)
        self._keep()
        draft.discard()
        return True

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
        old, document.scene, document.saved = document.scene, world.scene, world.scene
        document.file, document.trouble, document.ahead = file, "", True
        if not self._edits.worked_on:
            self._workspace.restart(world)
        self._workspace.reloaded.send(old)

    @property
    def _unsaved(self) -> bool:
        return bool(self._workspace.document.unsaved or self._edits.worked_on)

    def _keep(self) -> None:
        version = (id(self._workspace.scene), self._edits.worked_on and self._edits.count) if self._unsaved else None
        if version is None:
            self._keeper.clear()
        elif version != self._kept:
            # The starting scene comes first: the running one can be made again from it more easily.
            present = not self._workspace.document.unsaved
            self._keeper.keep(
                self._run.view.describe() if present else self._workspace.scene,
                None if present else self._workspace.document.path,
            )
        self._kept = version

    def look_after(self) -> None:
        """Call in each frame of a real window."""
        if (path := self._workspace.document.path) and path != self._listed:
            self._preferences.remember(path)  # at once, or the list could grow under the pointer
        self._listed = path
        if self._kept is not None and not self._unsaved:
            self._keep()  # which drops the draft at once, so that saved work is never offered back
        if (start := time.monotonic()) < self._next_look or not self._workspace.document.journal.sealed:
            return
        self._reload(self._workspace.document)
        self._keep()
        now = time.monotonic()
        self._next_look = now + max(_LOOK_EVERY, 10 * (now - start))

    def close(self) -> None:
        self._keeper.clear()
