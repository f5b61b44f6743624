"""Asking first, wherever unsaved work would be lost."""

from collections.abc import Callable

from app.model.edit_log import EditLog
from app.model.workspace import Workspace


class Guard:
    def __init__(self, workspace: Workspace, edits: EditLog) -> None:
        self._workspace, self._edits = workspace, edits
        self.waiting: Callable[[], object] | None = None  # for the answer to "save first?"
        self.only_running = False  # what waits would end the run, and leave the starting scene alone

    @property
    def start_unsaved(self) -> bool:
        return self._workspace.document.unsaved

    @property
    def run_unsaved(self) -> bool:
        return self._edits.worked_on

    @property
    def unsaved(self) -> bool:
        return self.start_unsaved or self.run_unsaved

    def leave_scene(self, action: Callable[[], object]) -> None:
        """Do something that leaves this scene, asking first if it is unsaved."""
        self.waiting, self.only_running = action, False
        if not self.unsaved:
            self.go_on()

    def end_run(self, action: Callable[[], object]) -> None:
        """The same for something that ends only the run."""
        self.waiting, self.only_running = action, True
        if not self.run_unsaved:
            self.go_on()

    def go_on(self) -> None:
        action, self.waiting = self.waiting, None
        if action:
            action()
