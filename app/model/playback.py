"""The clock: playing, pausing, stepping and rewinding. A remote world keeps its own time, and ignores all of these."""

import time
from collections.abc import Callable, Iterator

from app.model.run import Run
from app.model.signal import Signal
from app.model.watch import Halt, Watch
from physics.core.tuning import METERED_BODIES, STEP

_STEPPING_TIME = 0.02  # s of each frame; beyond it the simulation slows down and the window doesn't
_KEEPING_UP = 0.93  # of the speed that was asked for


class Playback:
    def __init__(self, run: Run, watch: Watch) -> None:
        self._run, self._watch = run, watch
        self.playing, self._speed = True, 1.0
        self.beside = False  # a large world's steps are taken on another thread, and a frame doesn't wait for them
        self.held = False  # until a lesson's prediction is made, no step is taken
        self.before_step: Signal[[]] = Signal()  # only while playing: the moment for held keys to push
        self.after_step: Signal[[]] = Signal()
        self.jumped: Signal[[]] = Signal()  # to another frame, by a rewind or a single step
        self.toggled: Signal[[]] = Signal()
        self.halted: Signal[[Halt]] = Signal()  # just before the step that meets a breakpoint
        self.forget()

    def forget(self) -> None:
        """Drop whatever was under way in the world that has been replaced."""
        self._goal: tuple[int, Callable[[], None]] | None = None
        self._owed = 0.0  # seconds of watching that the clock is ahead of the last step
        self._in_step: Iterator[None] | None = None
        self.real_time_factor = self._speed

    @property
    def speed(self) -> float:
        return self._speed

    @speed.setter
    def speed(self, speed: float) -> None:
        if speed != self._speed:  # what was reached at one speed says nothing of another
            self._speed = self.real_time_factor = speed

    @property
    def blend(self) -> float:
        """How far to draw bodies from their last pose to their present one."""
        if self._run.remote:
            return self._run.remote.blend
        return min(self._owed / STEP, 1.0) if self.playing and not self._in_step else 1.0

    @property
    def in_mid_step(self) -> bool:
        return self._in_step is not None

    @property
    def keeps_up(self) -> bool:
        return self.real_time_factor >= _KEEPING_UP * self.speed

    def toggle(self) -> None:
        if self._run.remote is None and not self.held:
            self.playing, self._owed = not self.playing, STEP
            self.toggled.send()

    def seek(self, step: int) -> None:
        if self._run.remote:
            return
        self.finish_step()
        self.playing, step = False, max(step, self._run.span[0])
        for timeline in self._run.timelines:
            timeline.seek(step)
        self._watch.rearm()
        self.jumped.send()

    def step_back(self) -> None:
        self.seek(self._run.world.steps - 1)

    def step(self) -> None:
        """One whole step, and pause."""
        if self._run.remote or self.held:
            return
        self.playing = False
        self._in_step = self._in_step or self._stepping(watching=False)
        self.finish_step()
        self.jumped.send()

    def run_to(self, step: int, then: Callable[[], None]) -> None:
        """Play until a frame and pause there, or rewind to it."""
        self._goal = None
        if step <= self._run.world.steps:
            self.seek(step)
            then()
        else:
            self.playing, self._goal = True, (step, then)

    def advance(self, seconds: float) -> None:
        """Let wall time pass. Each 1/60 s of it is one whole step, so the result doesn't depend on the frame rate."""
        if self._run.remote:
            return
        self.playing &= not self.held
        if not self.playing:
            return self.finish_step()
        self._owed += seconds * self.speed
        deadline, waiting = time.perf_counter() + _STEPPING_TIME, False
        while (self._in_step or self._owed >= STEP) and self.playing and time.perf_counter() < deadline:
            if not self._in_step:
                if waiting := self._must_wait():
                    break
                self._owed -= STEP
                self.before_step.send()
                self._in_step = self._stepping(self._watch.armed)
            # Only a large world is drawn in mid-step, so that a step on this thread doesn't hold up the whole window.
            if len(self._run.view.members) <= METERED_BODIES or self._watch.breakpoints or next(self._in_step, True):
                self.finish_step()
        kept = STEP if waiting else self._owed % STEP
        dropped, self._owed = self._owed - kept, kept
        if seconds > 0:
            self.real_time_factor += (self.speed - dropped / seconds - self.real_time_factor) * min(2 * seconds, 1.0)

    def _must_wait(self) -> bool:
        if not self.beside or self._watch.breakpoints:
            return False
        return sum(timeline.forerunner.is_busy() for timeline in self._run.timelines) > 0

    def finish_step(self) -> None:
        """Call before changing or saving the world."""
        stepping, self._in_step = self._in_step, None
        if stepping is None:
            return
        for _ in stepping:
            pass
        self.after_step.send()
        if self._goal and self.playing and self._run.world.steps >= self._goal[0]:
            self.run_to(*self._goal)

    def _stepping(self, watching: bool) -> Iterator[None]:
        run = self._run
        if run.ghost:
            yield from run.ghost.timeline.stepping()
        if not watching:
            yield from run.timeline.stepping()
        halt = self._watch.step() if watching else None
        for history in run.histories:
            history.observe()
        if halt:
            self.step_back()
            self._watch.excuse_next_step()
            self.halted.send(halt)
