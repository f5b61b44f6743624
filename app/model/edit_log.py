"""The one way by which the running world is changed, and the undoing of such changes."""

from app.model.journal import Journal
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.signal import Signal
from physics import Snapshot
from physics.scene.edits import ApplyForce, Become, Edit, Pull, Revert, SetWorld, Walk

_WHAT_IF = {"warm_start", "promote", "iterations", "substeps", "correction", "sweep_axis"}
_PASSING = ApplyForce | Pull | Walk | Become | Revert  # not steps for Undo


def _control_of(edit: Edit) -> str:
    """The group of controls that makes an edit, as lessons name them."""
    if isinstance(edit, Walk | Become | Revert):
        return ""
    if not isinstance(edit, SetWorld):
        return "bodies"
    return "world" if _WHAT_IF.isdisjoint(edit.changes) else "what-if"


class EditLog:
    def __init__(self, run: Run, playback: Playback, messages: Messages) -> None:
        self._run, self._playback, self._messages = run, playback, messages
        self.count = 0  # of all the edits that were ever made, by which to tell that there has been another
        self.locked: frozenset[str] = frozenset()  # controls that a lesson has taken away
        self.made: Signal[[]] = Signal()
        self.forget()

    def forget(self) -> None:
        """A new run has nothing to undo."""
        self.journal: Journal[Snapshot] = Journal(lambda snapshot: snapshot.nbytes)
        self.worked_on = False  # with the editor or by a guest, since it was started or saved

    def unlock(self) -> None:
        self.locked = frozenset()

    def apply(self, *edits: Edit) -> None:
        """A refusal is shown as a problem."""
        for edit in edits:
            with self._messages.reporting():
                self.make(edit)

    def make(self, edit: Edit) -> None:
        """Raises SceneError."""
        run = self._run
        if run.remote:
            return run.remote.ask(edit)
        if _control_of(edit) in self.locked:
            return
        self._playback.finish_step()
        if run.rewound and run.view.pulling and edit != Pull():
            self.make(Pull())  # the old future held the letting go
        before = run.world.snapshot() if self.journal.sealed and not isinstance(edit, _PASSING) else None
        run.timeline.apply(edit)
        if before:
            self.journal.record(before)
        if run.ghost:
            run.ghost.apply(edit)
        run.history.branch()
        self.count += 1
        self.made.send()

    def turn(self, back: bool) -> None:
        """Undo or redo: the world goes back to how it was just before the edit, or the undoing."""
        self._playback.finish_step()
        self.journal.turn(back, self._run.world.snapshot(), lambda snapshot: self.make(Revert(snapshot)))
