"""The one way by which the running world is changed, and the undoing of such changes."""

from typing import NamedTuple

from app.model.journal import Journal
from app.model.messages import Messages
from app.model.playback import Playback
from app.model.run import Run
from app.model.signal import Signal
from physics import Snapshot
from physics.scene.edits import ApplyForce, Become, Edit, Pull, Revert, SetWorld, Walk

_WHAT_IF = {
    "warm_start",
    "promote",
    "iterations",
    "substeps",
    "correction",
    "sweep_axis",
    "integrator",
    "broad_phase",
    "narrow_phase",
    "continuous",
}
_PASSING = ApplyForce | Pull | Walk | Become | Revert  # not steps for Undo


class Moment(NamedTuple):
    """What Undo goes back to. The ghost has run its own way, so it needs a snapshot of its own."""

    world: Snapshot
    ghost: Snapshot | None

    @property
    def nbytes(self) -> int:
        return self.world.nbytes + (self.ghost.nbytes if self.ghost else 0)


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
        self.journal: Journal[Moment] = Journal(lambda moment: moment.nbytes)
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
        if self._run.remote:
            self._run.remote.ask(edit)
        elif _control_of(edit) not in self.locked:
            self._enter(edit, edit)

    def turn(self, back: bool) -> None:
        """Undo or redo: each world goes back to how it was just before the edit, or the undoing."""
        self._playback.finish_step()
        self.journal.turn(back, self._moment(), self._revert)

    def _moment(self) -> Moment:
        ghost = self._run.ghost
        return Moment(self._run.world.snapshot(), ghost.timeline.world.snapshot() if ghost else None)

    def _revert(self, moment: Moment) -> None:
        self._enter(Revert(moment.world), Revert(moment.ghost) if moment.ghost else None)

    def _enter(self, edit: Edit, for_ghost: Edit | None) -> None:
        run = self._run
        self._playback.finish_step()
        if run.rewound and run.view.pulling and edit != Pull():
            self.make(Pull())  # the old future held the letting go
        before = self._moment() if self.journal.sealed and not isinstance(edit, _PASSING) else None
        run.timeline.apply(edit)
        if before:
            self.journal.record(before)
        if run.ghost and for_ghost:
            run.ghost.apply(for_ghost)
        for history in run.histories:
            history.branch()
        self.count += 1
        self.made.send()
