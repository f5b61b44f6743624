"""A question that is put to a class, and the answers to it. Answers may come from any thread."""

import math
import threading
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

MOST_NAME, MOST_TYPED = 40, 40  # letters
_MOST_BARS = 6


class Question(Protocol):
    """A choice, whose answers are places from 1; or else a number."""

    @property
    def text(self) -> str: ...
    @property
    def choices(self) -> tuple[str, ...]: ...
    @property
    def unit(self) -> str: ...
    @property
    def right(self) -> Any: ...
    @property
    def why(self) -> str: ...
    def read(self, typed: str) -> float: ...
    def accepts(self, answer: float) -> bool: ...
    def mark(self, answer: float) -> tuple[bool, str]: ...
    def spelt(self, answer: float) -> str: ...


class Voter(NamedTuple):
    key: str  # one for each device
    name: str
    device: str


class Bar(NamedTuple):
    label: str
    votes: int
    right: bool


def tidy_name(name: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in name).strip()[:MOST_NAME]


@dataclass
class Round:
    """One asking of one question."""

    number: int
    lesson: str
    question: Question
    votes: dict[str, tuple[Voter, float]] = field(default_factory=dict)
    open: bool = True
    revealed: bool = False  # the histogram is
    judged: bool = False  # the right answer is known to all

    @property
    def groups(self) -> list[tuple[float, int]]:
        """Each answer with its count. Numbers are taken to two digits, but a right one never joins a wrong one."""
        question, answers = self.question, [answer for _, answer in list(self.votes.values())]
        if question.choices:
            return [(place, answers.count(place)) for place in range(1, len(question.choices) + 1)]
        alike: dict[tuple[str, bool], list[float]] = {}
        for answer in sorted(answers):
            right = question.mark(answer)[0]
            alike.setdefault(("" if right else f"{answer:.2g}", right), []).append(answer)
        return [(some[(len(some) - 1) // 2], len(some)) for some in alike.values()]

    @property
    def bars(self) -> list[Bar]:
        """Of numbers, the commonest in rising order, and then all the rest."""
        question, groups = self.question, self.groups
        kept = groups if question.choices else sorted(Counter(dict(groups)).most_common(_MOST_BARS))
        bars = [Bar(question.spelt(answer), count, self.judged and question.mark(answer)[0]) for answer, count in kept]
        rest = sum(count for _, count in groups) - sum(bar.votes for bar in bars)
        return bars + [Bar("Others", rest, False)] * bool(rest)

    @property
    def favourite(self) -> float | None:
        answer, count = max(self.groups, key=lambda group: group[1], default=(math.nan, 0))
        return answer if count else None


class Poll:
    def __init__(self) -> None:
        self.rounds: list[Round] = []  # all that have had an answer, and the present one
        self.present: Round | None = None
        self.revision, self._asked, self._lock = 0, 0, threading.Lock()

    def ask(self, lesson: str, question: Question) -> Round:
        with self._lock:
            self._asked += 1
            self.present = Round(self._asked, lesson, question)
            self.rounds = [each for each in self.rounds if each.votes] + [self.present]
            self.revision += 1
            return self.present

    def show(self, asked: Round | None, **state: bool) -> None:
        """Make it the present one, and open, revealed or judged."""
        with self._lock:
            if asked is not self.present or any(getattr(asked, key) != value for key, value in state.items()):
                self.present, self.revision = asked, self.revision + 1
                for key, value in state.items():
                    setattr(asked, key, value)

    def vote(self, voter: Voter, number: int, typed: str) -> str:
        """It takes the place of that device's earlier answer. Returns why it can't be counted, or nothing."""
        with self._lock:
            if (asked := self.present) is None or asked.number != number or not asked.open:
                return "That question has closed."
            try:
                answer = float(int(typed[:3])) if asked.question.choices else asked.question.read(typed[:MOST_TYPED])
            except ValueError as error:
                return "Pick one of the choices." if asked.question.choices else str(error)
            if len(typed) > (2 if asked.question.choices else MOST_TYPED) or not asked.question.accepts(answer):
                return "That is no answer to this question."
            asked.votes[voter.key] = voter, answer
            self.revision += 1
            return ""

    def withdraw(self, voter: Voter) -> None:
        """From a question that is still open."""
        with self._lock:
            if self.present and self.present.open and self.present.votes.pop(voter.key, None):
                self.revision += 1

    def table(self) -> list[list[str | float]]:
        """Every answer so far, under headings."""
        rows: list[list[str | float]] = [["round", "lesson", "question", "name", "device", "answer", "right"]]
        for number, asked in enumerate((each for each in self.rounds if each.votes), 1):
            for voter, answer in list(asked.votes.values()):
                given = asked.question.spelt(answer) if asked.question.choices else answer
                right = int(asked.question.mark(answer)[0])
                rows.append([number, asked.lesson, asked.question.text, voter.name, voter.device, given, right])
        return rows
