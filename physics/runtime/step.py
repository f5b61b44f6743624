"""One step: its stages in order, the time that each takes, and their threads."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from time import sleep as sleep_for

from physics.collision.broad.phase import sweep
from physics.collision.narrow.phase import narrow
from physics.core.records.settings import Integrator
from physics.core.tuning import DEFAULT_THREADS, MAX_THREADS, NARROW_STRETCHES, SAME_MOMENT, THREADED_BODIES, TICKS
from physics.dynamics.checks import check
from physics.dynamics.connect import CONNECTED, SOMEBODY_STUCK, connect
from physics.dynamics.correct import correct
from physics.dynamics.forces.gravitation import attract
from physics.dynamics.frames import follow
from physics.dynamics.impacts import impacts
from physics.dynamics.integrate import begin_step, drift
from physics.dynamics.kick import kick
from physics.dynamics.schemes.slopes import sample_slopes
from physics.dynamics.sleep import sleep, wake
from physics.dynamics.slices.schedule import catch_up, next_slice, plan
from physics.dynamics.solver import solve
from physics.dynamics.team import assist
from physics.dynamics.work import AFTER_DRIFT, BEFORE_DRIFT, meter
from physics.runtime.energy import counted_as_work
from physics.runtime.exercises.code import CodeError
from physics.runtime.happenings import make_events, next_event
from physics.runtime.paths import steer
from physics.runtime.runner import Runner
from physics.runtime.state import State
from physics.runtime.sticky import weld_sticky
from physics.runtime.troubles import read_findings
from physics.runtime.workspace import workspace

_TIMERS = {
    sweep: "sweep", narrow: "narrow", connect: "islands", impacts: "impacts", follow: "forces", kick: "forces",
    solve: "solve", correct: "correct", begin_step: "integrate", drift: "integrate", meter: "meter", sleep: "sleep",
    wake: "sleep", catch_up: "islands", plan: "islands", next_slice: "islands", check: "meter",
    attract: "forces", sample_slopes: "forces",
}  # fmt: skip


def default_threads() -> int:
    return min(os.cpu_count() or 1, DEFAULT_THREADS)


@cache
def _workers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(MAX_THREADS, "physics")


def _share(work: Callable[[int, int], None], threads: int) -> None:
    """Each thread writes rows that no other reads, so the result is the same on any number of them."""
    if threads <= 1:
        return work(0, 1)
    others = [_workers().submit(work, thread, threads) for thread in range(1, threads)]
    try:
        work(0, threads)
    finally:
        for other in others:
            other.result()


class Stepper:
    def __init__(self, state: State, threads: int) -> None:
        if not 1 <= threads <= MAX_THREADS:
            raise ValueError(f"threads must be from 1 to {MAX_THREADS}, not {threads}")
        self.state, self.threads, self.steps = state, threads, 0
        self.seconds = dict.fromkeys(_TIMERS.values(), 0.0)  # since `time_stages`
        self._w = state.storage.w
        self._run = self._untimed = Runner(state.storage.address)

    def time_stages(self) -> None:
        """From now on. It would cost a small world a third of its step. Only the first thread's time counts."""
        if self._run is self._untimed:
            self._run = Runner(self.state.storage.address, self.seconds, _TIMERS)

    def step(self) -> Iterator[None]:
        """The whole of a step. It pauses after each slice, so that a window can draw while a long step goes on."""
        state, w, run = self.state, self._w, self._run
        state.steps, self.steps, state.happenings = state.steps + 1, self.steps + 1, []
        active = 0
        for start, elapsed, resumed in self._pieces():
            steer(state.roster, elapsed)
            if state.player:
                state.player.before_step()
            if active := run[begin_step](start, resumed):
                yield from self._slices(active)
            if w.flags.news:
                state.read_news()
        if active:
            if run[check]():
                state.troubles += tuple(read_findings(state.linkage, state.settings, state.integrator, state.time))
            run[sleep]()
        if w.trace.on:
            w.clock.substep, w.trace.half, w.trace.iteration = w.settings.substeps, AFTER_DRIFT, 0
        if state.player:
            state.player.after_step(round(state.elapsed(state.steps - 1) / w.settings.step), state.time)
        if w.frames.zone_count:
            self._cross_spaces()

    def guarded_step(self) -> None:
        """A step that calls Python functions. If one fails, the world is put back as it was."""
        state, before, code = self.state, self.state.save(), self.state.deputy.code
        state.deputy.begin_step()
        try:
            for _ in self.step():
                state.deputy.check()
            state.deputy.check()
        except BaseException as error:
            state.restore(before)
            if not (isinstance(error, CodeError) and code and code.forgive):
                raise
            code.forgive(error, before.steps + 1)
            state.use_code(None)
            self.guarded_step()
            state.use_code(code)

    def _pieces(self) -> Iterator[tuple[float, float, bool]]:
        """A timed event splits its step, unless there is a player. Yields each piece's first t, its end, and whether
        it is a later one.
        """
        state, settings, step = self.state, self._w.settings, self.state.settings.time_step
        start = first = state.t_at(state.steps - 1)
        while state.programme.events:
            if self._w.trace.on and start == first:
                self._w.clock.substep, self._w.trace.half, self._w.trace.iteration = 1, BEFORE_DRIFT, 0
            make_events(state, start + (0.5 if state.player else SAME_MOMENT) * step)
            if state.player or (cut := next_event(state)) >= first + (1 - SAME_MOMENT) * step:
                break
            settings.step = cut - start
            yield start, cut - state.programme.start_time, start > first
            start, settings.step = cut, step
        if start > first:
            settings.step = first + step - start
        yield start, state.elapsed(state.steps), start > first
        if start > first:
            settings.step = step

    def _slices(self, active: int) -> Iterator[None]:
        w, run = self._w, self._run
        settings, bounces, deputy = w.settings, w.impacts, self.state.deputy
        inertial, metered, attracting = w.frames.inertial, w.ledger.metered, settings.gravitation > 0
        by_textbook, by_student = settings.integrator != Integrator.VERLET, settings.integrator == Integrator.OWN

        def advance(part: int, run: Runner) -> None:
            room = workspace()
            if inertial:
                run[follow](part)
            if by_student:
                deputy.integrate(part)
            elif by_textbook:
                run[sample_slopes](part)
            run[kick](part, BEFORE_DRIFT)
            run[solve](part, BEFORE_DRIFT, room)
            run[correct](part, room)
            if metered:
                run[meter](part, BEFORE_DRIFT)
            run[drift](part)
            if attracting:
                run[attract](part)
            run[kick](part, AFTER_DRIFT)
            run[solve](part, AFTER_DRIFT, room)
            if metered:
                run[meter](part, AFTER_DRIFT)

        clock, end, traced = w.clock, settings.substeps * TICKS, w.trace.on
        threads = 1 if active < THREADED_BODIES or traced or inertial or deputy.engaged else self.threads
        while (now := clock.now) < end:
            self._sweep(traced)
            if now % TICKS == 0 or not run[catch_up]():
                self._collide(threads)
                if (outcome := run[connect]()) != CONNECTED:
                    if outcome == SOMEBODY_STUCK:
                        weld_sticky(self.state)
                    run[wake]()
                    continue
                run[plan]()
            while due := run[next_slice]():
                if bounces.possible:
                    run[impacts](workspace())
                if threads > 1 and due >= THREADED_BODIES:
                    self._share_parts(advance, threads)
                else:
                    for part in range(w.islands.part_count):
                        advance(part, run)
                if inertial:
                    run[follow](w.islands.part_count)
            yield

    def _collide(self, threads: int) -> None:
        if threads == 1:
            self._run[narrow](0, 1)
        else:
            stretches = NARROW_STRETCHES * threads
            self._deal(lambda stretch, run: run[narrow](stretch, stretches), range(stretches), threads)

    def _deal(self, task: Callable[[int, Runner], object], numbers: Sequence[int], threads: int) -> None:
        """Each thread takes the next number when it is free."""
        waiting = iter(numbers)

        def work(thread: int, threads: int) -> None:
            for number in waiting:
                task(number, self._untimed if thread else self._run)

        _share(work, min(threads, len(numbers)))

    def _share_parts(self, advance: Callable[[int, Runner], None], threads: int) -> None:
        """All the threads take each large island together, and then share out the other parts."""
        islands, team = self._w.islands, self._w.team
        large = [islands.large[i] for i in range(islands.large_count)]
        others = [part for part in range(islands.part_count) if part not in large]

        def together(thread: int, threads: int) -> None:
            while thread and team.size:
                self._untimed[assist](thread)
                sleep_for(0)
            try:
                for part in () if thread else large:
                    advance(part, self._run)
            finally:
                team.size = 0

        if large:
            team.size = threads
            _share(together, threads)
        self._deal(advance, others, threads)

    def _sweep(self, traced: bool) -> None:
        """It is taken again if its pairs need more room. The trace keeps only the attempt that stands."""
        trace = self._w.trace
        recorded = (trace.count, trace.lost) if traced else (0, 0)
        while pairs := self._run[sweep]():
            self.state.storage.reserve(pair=pairs)
            trace.count, trace.lost = recorded

    def _cross_spaces(self) -> None:
        state = self.state
        for group in state.spaces.crossing_groups():
            with counted_as_work(state.storage):
                if state.spaces.cross(group) and state.player and state.player.number in group:
                    state.player.crossed()
