"""Being inside a step: where the debugger's cursor is, and going on from one step into the next."""

from app.model.cursor import Cursor
from app.model.playback import Playback
from app.model.run import Run
from app.model.watch import Halt
from physics.core import events


class DebugSession:
    """The cursor is in the step ahead, which the world has not taken yet."""

    def __init__(self, run: Run, playback: Playback) -> None:
        self._run, self._playback = run, playback
        self.cursor: Cursor | None = None

    def enter(self, focus: tuple[str, ...] = (), whole_stage: bool = False) -> None:
        """For every body, or only for one or two."""
        if self._run.remote:
            return
        self._playback.finish_step()
        self._playback.playing = False
        focus = tuple(name for name in focus if name in self._run.world)
        old, self.cursor = self.cursor, Cursor(self._run.timeline.preview(*focus), focus)
        self.cursor.whole_stage = whole_stage
        if old is not None:
            self.cursor.auto_play, self.cursor.touring = old.auto_play, old.touring

    def enter_contact(self, a: str, b: str) -> None:
        """At the first impulse between two bodies; or where their contact is found, if it has none."""
        self.enter((a, b))
        if cursor := self.cursor:
            found = [*cursor.recording.find(events.NormalSolved)[:1], *cursor.recording.find(events.Touched)[:1]]
            cursor.go(found[0] if found else 0)

    def enter_at(self, halt: Halt) -> None:
        self.cursor = Cursor(halt.recording, halt.focus, halt.index, f"Stopped: {halt.point}.")

    def leave(self) -> None:
        self.cursor = None

    def toggle(self) -> None:
        self.leave() if self.cursor else self.enter()

    def retrace(self) -> None:
        """Call when the step ahead has become another."""
        if self.cursor:
            self.enter(self.cursor.focus, self.cursor.whole_stage)

    def toggle_focus(self, selected: str | None) -> None:
        """Show only the events of the selected body, or else of this event's; or show everything again."""
        if cursor := self.cursor:
            chosen = selected or (cursor.entry.b if cursor.entry else None)
            self.enter(() if cursor.focus or chosen is None else (chosen,), cursor.whole_stage)

    def step_stage(self, direction: int = 1) -> None:
        if self.cursor:
            self.move("stage", direction)
        else:
            self.enter(whole_stage=True)

    def move(self, unit: str, direction: int) -> None:
        """Past either end of its step, the cursor goes on into the next or the one before."""
        if self.cursor is None or self.cursor.move(unit, direction):
            return
        if direction > 0:
            self._playback.step()
            if unit in ("pair", "pass") or (unit == "story" and 0 not in self.cursor.tour):
                self.cursor.move(unit, 1)
        elif self._run.world.steps > self._run.span[0]:
            self._playback.step_back()
            self.cursor.move_to_last(unit)

    def advance(self, seconds: float) -> None:
        """Let wall time pass, for auto-play."""
        if self.cursor and self.cursor.auto_play and self.cursor.read_for(seconds):
            self.move("stage" if self.cursor.whole_stage else "story" if self.cursor.touring else "event", 1)
