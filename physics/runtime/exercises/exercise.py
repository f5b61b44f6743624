"""What an exercise is made of, and one call of a student's function."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import CodeType
from typing import Any, NamedTuple

import numpy as np

from physics.core.records.stand_ins import Task
from physics.core.vectors import Vec3

Inputs = dict[str, Any]  # by parameter, in order
Answer = dict[str, np.ndarray]


class Case(NamedTuple):
    """A small scene whose first steps call the function."""

    name: str
    scene: dict[str, Any]
    steps: int = 1


class Fault(NamedTuple):
    """Why an answer is wrong. `{0}` and `{1}` in its text stand for the names of the bodies in `rows`."""

    text: str
    rows: tuple[int, ...] = ()
    item: int = 0  # of an answer that is a list


@dataclass(frozen=True)
class Exercise:
    task: Task
    parameters: tuple[str, ...]
    statement: str  # the docstring of the file to start from
    preset: str  # that shows it at work
    read: Callable[[Any, Inputs], Answer]  # from whatever was returned. Raises Malformed
    judge: Callable[[Inputs, Answer, Answer], Fault | None]  # an answer, given the engine's
    cases: Callable[[Random], Iterator[Case]]  # the plainest first

    @property
    def name(self) -> str:
        return self.task.name.lower()

    @property
    def summary(self) -> str:
        return self.statement.partition("\n")[0]

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.parameters)})"


@dataclass(frozen=True)
class Call:
    exercise: Exercise
    inputs: Inputs
    answer: Answer
    expected: Answer  # the engine's
    bodies: tuple[int, ...]  # that the inputs' rows are about
    names: tuple[str, ...]
    point: Vec3 | None  # of a contact
    site: tuple[CodeType, int]  # the function, and the line that returned

    @cached_property
    def fault(self) -> Fault | None:
        return self.exercise.judge(self.inputs, self.answer, self.expected)

    @property
    def verdict(self) -> str:
        """Why it is wrong, or nothing."""
        return self.fault.text.format(*(self.names[row] for row in self.fault.rows)) if self.fault else ""

    @property
    def given(self) -> dict[str, np.ndarray]:
        """The inputs that are numbers, with a named tuple's fields one by one."""
        found: dict[str, np.ndarray] = {}
        for name, value in self.inputs.items():
            if isinstance(value, tuple):
                found |= {f"{name}.{field}": np.asarray(part) for field, part in value._asdict().items()}  # type: ignore[attr-defined]
            elif not callable(value):
                found[name] = np.asarray(value)
        return found

    def as_dict(self) -> dict[str, Any]:
        shown = {"inputs": self.given, "answer": self.answer, "expected": {k: self.expected[k] for k in self.answer}}
        plain = {key: {name: value.tolist() for name, value in each.items()} for key, each in shown.items()}
        return {"exercise": self.exercise.name, "bodies": list(self.names), **plain, "fault": self.verdict or None}
