"""Numbers that were written as formulas. Each remembers its own, so that it can be saved and worked out again."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from typing import Any

from physics.scene.errors import refuse
from physics.scene.formulas import evaluate, names_in, parse, unworkable
from physics.scene.translate import Program, translate

_sliders: ContextVar[Mapping[str, float] | None] = ContextVar("sliders", default=None)


class Worked(float):
    """One that changes as the scene runs has a program. Its own value is then that at the start, or else 0."""

    formula: str  # with its =
    program: Program = ()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Real):
            return NotImplemented
        return float(self) == float(other) and program_of(other) == self.program

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = float.__hash__


class Called(Worked):
    """One of the three parts of a vector that a Python function gives. No file can hold it."""

    formula = ""
    function: Callable[..., Any]

    def __eq__(self, other: object) -> bool:
        return getattr(other, "function", None) == self.function

    __hash__ = float.__hash__


def called(value: Any) -> Any:
    """A function becomes a vector of these. Anything else stays as it is."""
    if not callable(value):
        return value
    (part := Called()).function = value
    return (part,) * 3


class WorkedCount(int):
    formula: str


def formula_of(value: Any) -> str | None:
    return value.formula or None if isinstance(value, Worked | WorkedCount) else None


def program_of(value: Any) -> Program:
    return value.program if isinstance(value, Worked) else ()


def like(original: Any, checked: Any) -> Any:
    """A value as the model has checked it, with the formula that the checking has taken off."""
    if isinstance(checked, int) and (formula := formula_of(original)):
        (count := WorkedCount(checked)).formula = formula
        return count
    return original if isinstance(original, Worked) else checked


@contextmanager
def with_sliders(values: Mapping[str, float]) -> Iterator[None]:
    """Formulas that are read within may use these."""
    token = _sliders.set(values)
    try:
        yield
    finally:
        _sliders.reset(token)


def work_out(text: str, variables: tuple[str, ...] = ()) -> Worked:
    """From text that starts with =. A slider named m stands for the mass; any other clash is refused."""
    sliders, formula = _sliders.get() or {}, text[1:]
    used = names_in(parse(formula)).intersection(variables) - ({"m"} & sliders.keys())
    if clash := sorted(used & sliders.keys()):
        raise refuse(f"'{clash[0]}' is a slider, and here it also changes as the scene runs; rename the slider")
    program = translate(formula, sliders, set(variables) - sliders.keys()) if used else ()
    value = 0.0 if used and len(variables) > 1 else evaluate(formula, dict.fromkeys(variables, 0.0) | dict(sliders))
    if not math.isfinite(value):
        raise unworkable(formula, "it is not a finite number")
    worked = Worked(value)
    worked.formula, worked.program = text, program
    return worked
