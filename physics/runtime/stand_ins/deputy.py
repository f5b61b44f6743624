"""Answers a kernel's questions by calling Python functions. A kernel can't raise, so a failure waits here."""

import ctypes
from collections.abc import Callable
from contextlib import nullcontext
from functools import cached_property
from typing import Any

import numpy as np

from physics.core.asking import ForceAsked
from physics.core.events import unflattened
from physics.core.records.stand_ins import QUESTION_NUMBERS, Task
from physics.core.tracing import record
from physics.core.vectors import Vec3
from physics.native import CALLBACK
from physics.runtime.exercises.code import Code, code_of, noting_return
from physics.runtime.exercises.exercise import Call
from physics.runtime.exercises.kinds import EXERCISES
from physics.runtime.roster import Roster
from physics.runtime.stand_ins.integration import pose_slice
from physics.runtime.stand_ins.questions import QUESTIONS, Posed

_BY_TASK = {exercise.task.value: exercise for exercise in EXERCISES.values()}


class Deputy:
    def __init__(self, roster: Roster) -> None:
        self._roster, self._storage = roster, roster.storage
        self.code: Code | None = None
        self.forces: list[Callable[..., Any]] = []
        self.comparing = False  # keep the calls, each with the engine's answer, as a trace always does
        self.calls: list[Call] = []  # of the latest step
        self.failure: BaseException | None = None

    @property
    def engaged(self) -> bool:
        return bool(self.code or self.forces)

    def engage(self, code: Code | None, forces: list[Callable[..., Any]]) -> None:
        desk, self.code, self.forces = self._storage.w.stand_ins, code, forces
        desk.chosen, desk.rod_count = sum(1 << EXERCISES[name].task for name in (code.functions if code else ())), 0
        desk.callback = ctypes.cast(self._callback, ctypes.c_void_p).value or 0 if self.engaged else 0

    def begin_step(self) -> None:
        self.calls, self.failure = [], None

    def check(self) -> None:
        """Raise what a function has raised. The world is then in mid-step, and must be restored."""
        if failure := self.failure:
            self.failure = None
            raise failure

    def integrate(self, part: int) -> None:
        self.check()
        if posed := pose_slice(self._storage, part):
            self._put(Task.INTEGRATOR, posed)

    @cached_property
    def _callback(self) -> Any:
        def answer() -> None:
            try:
                if self.failure is None:
                    self._answer()
            except BaseException as error:
                self.failure = error

        return CALLBACK(answer)

    def _answer(self) -> None:
        desk = self._storage.w.stand_ins
        task, numbers = desk.task, (desk.question[i] for i in range(QUESTION_NUMBERS))
        if task == Task.FORCE:
            desk.vector = self._force(unflattened(ForceAsked, numbers))
        else:
            kind, pose = QUESTIONS[task]
            self._put(task, pose(self._storage, unflattened(kind, numbers)))

    def _force(self, asked: ForceAsked) -> Vec3:
        function, (time, place, velocity, _) = self.forces[asked.function], asked.now
        value = function(time, np.array(place), np.array(velocity))
        if np.shape(value) != (3,):
            name = getattr(function, "__name__", "the function")
            raise ValueError(f"a force or a torque is three numbers, and {name} returned {value!r}")
        return Vec3(*map(float, value))

    def _put(self, task: int, posed: Posed) -> None:
        assert self.code is not None
        exercise, w = _BY_TASK[task], self._storage.w
        inputs, tracing = dict(zip(exercise.parameters, posed.arguments)), w.trace.on
        function = code_of(self.code.functions[exercise.name])
        with noting_return(function) if tracing else nullcontext([function.co_firstlineno]) as lines:
            answer = self.code.call(exercise, inputs)
        if tracing or self.comparing:
            names = tuple(self._roster.members[body].spec.name for body in posed.bodies)
            site = function, lines[-1]
            self.calls.append(
                Call(exercise, inputs, answer, posed.expect(), tuple(posed.bodies), names, posed.point, site)
            )
            record(w, posed.event(len(self.calls) - 1))
        posed.deliver(answer)
