"""A warning."""

from typing import NamedTuple

from physics.core.durations import moment

FORMULA_REMEDY = "Look in its formula for a division by zero, or the root or logarithm of a negative number"


class Trouble(NamedTuple):
    """A warning that some numbers can't be trusted from this time on."""

    kind: str  # docs/engine.md lists them
    time: float
    bodies: tuple[str, ...]
    problem: str
    remedy: str

    def __str__(self) -> str:
        return f"At {moment(self.time)}, {self.problem}. {self.remedy}."
