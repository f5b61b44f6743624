"""Errors in what a user wrote, with where it stands and what to do about it."""

import difflib
from collections.abc import Iterable
from typing import NamedTuple

Location = tuple[str | int, ...]


class Problem(NamedTuple):
    location: Location  # keys and list positions, from the top of the scene
    message: str
    line: int | None = None

    def describe(self, source: str) -> str:
        key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.location).lstrip(".")
        place = f"{source}, line {self.line}" if self.line else source
        return ": ".join(part for part in (place, key, self.message) if part)


class SceneError(ValueError):
    """A scene, or an edit to one, that can't be used. The message has a line for each problem."""

    def __init__(self, problems: Iterable[Problem], source: str = "") -> None:
        self.problems = list(problems)
        self.source = source
        super().__init__("\n".join(problem.describe(source) for problem in self.problems))


def refuse(message: str, *location: str | int) -> SceneError:
    return SceneError([Problem(location, message)])


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The likely intended choice, or else the first few."""
    known = list(choices)
    if close := difflib.get_close_matches(word, known, n=1):
        return f"did you mean '{close[0]}'?"
    return f"choose from {', '.join(known[:30])}{', …' * (len(known) > 30)}" if known else "there are none"


def raise_all(problems: dict[str, str]) -> None:
    if problems:
        raise SceneError(Problem((name,), message) for name, message in problems.items())
