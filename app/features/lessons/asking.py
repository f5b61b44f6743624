"""A question as it is put to a student, with its numbers filled in, and the marking of an answer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from app.features.lessons.format import Choice, Kind, Question
from app.features.lessons.measuring import Runs, verdict
from app.features.lessons.model import LessonFile
from app.features.lessons.pages import Page, solution
from app.features.lessons.scope import with_unit
from app.features.lessons.typed import read_number
from physics.scene.sliders import Slider

Answer = float | Mapping[str, float]  # a choice's place as shown, from 1; a number; or a challenge's controls


class Mark(NamedTuple):
    right: bool
    reply: str = ""  # to this very answer


@dataclass(frozen=True)
class Asked:
    kind: Kind
    text: str
    right: Answer  # for a challenge, one way to win
    why: str
    choices: tuple[str, ...] = ()  # in the order shown
    replies: tuple[str, ...] = ()  # one for each choice
    unit: str = ""
    tolerance: float = 0.0  # per cent
    within: float = 0.0
    mistakes: tuple[tuple[float, str], ...] = ()  # wrong numbers that were foreseen, with their replies
    controls: tuple[Slider, ...] = ()
    hint: str = ""
    judge: Callable[[Mapping[str, float]], tuple[bool, str]] | None = field(default=None, compare=False)

    def read(self, typed: str) -> float:
        """A number's answer, as it was typed. Raises ValueError, with a sentence for the student."""
        return read_number(typed, self.unit)

    def accepts(self, answer: Answer) -> bool:
        """Whether it is an answer to this question at all."""
        if not isinstance(answer, Mapping):
            return abs(answer) < 1e300 if self.kind == "number" else answer in range(1, len(self.choices) + 1)
        named = self.kind == "challenge" and answer.keys() == {each.name for each in self.controls}
        return named and all(each.min <= answer[each.name] <= each.max for each in self.controls)

    def _near(self, number: float, wanted: float) -> bool:
        return abs(number - wanted) <= max(self.tolerance / 100 * abs(wanted), self.within) * (1 + 1e-9) + 1e-12

    def mark(self, answer: Answer) -> Mark:
        """A challenge is marked by running it."""
        if not self.accepts(answer):
            return Mark(False)
        if isinstance(answer, Mapping) or isinstance(self.right, Mapping):
            return Mark(*self.judge(answer)) if self.judge and isinstance(answer, Mapping) else Mark(False)
        if self.kind == "choice":
            return Mark(answer == self.right, self.replies[int(answer) - 1])
        if self._near(answer, self.right):
            return Mark(True)
        return Mark(False, next((reply for wrong, reply in self.mistakes if self._near(answer, wrong)), ""))

    def spelt(self, answer: Answer) -> str:
        """An answer in words. `spelt(right)` is the right one."""
        if isinstance(answer, Mapping):
            return ", ".join(f"{each.name} = {with_unit(answer[each.name], each.unit)}" for each in self.controls)
        return self.choices[int(answer) - 1] if self.kind == "choice" else with_unit(answer, self.unit, 4)


def _in_shown_order(question: Question, seed: str) -> list[tuple[int, Choice]]:
    """A hash shuffles them in the same way on every computer and in every release."""

    def rank(numbered: tuple[int, Choice]) -> bytes:
        return sha256(f"{seed}\n{question.text}\n{numbered[1].text}".encode(errors="replace")).digest()

    return sorted(enumerate(question.choices), key=rank) if question.shuffle else list(enumerate(question.choices))


def asked_on(source: LessonFile, page: Page, seed: str = "") -> Asked:
    """Another seed gives the choices another order. Raises SceneError."""
    question, scope = source.lesson.sections[page.section].question, source.scope(page.setup, page.before)

    def text(words: str, *location: str | int) -> str:
        with source.at(*page.location, "question", *location):
            return scope.text(words)

    def number(formula: str, *location: str | int) -> float:
        with source.at(*page.location, "question", *location):
            return scope.number(formula)

    def judge(values: Mapping[str, float]) -> tuple[bool, str]:
        runs, setup = Runs(source), page.setup.moved(values)
        return verdict(source, page, runs.scope(setup, page.before))

    words, why = text(question.text, "text"), text(question.why, "why")
    if question.kind == "choice":
        shown = _in_shown_order(question, seed)
        return Asked(
            "choice",
            words,
            next(place for place, (_, choice) in enumerate(shown, 1) if choice.right),
            why,
            choices=tuple(text(choice.text, "choices", i, "text") for i, choice in shown),
            replies=tuple(text(choice.reply, "choices", i, "reply") for i, choice in shown),
        )
    if question.answer is not None:
        return Asked(
            "number",
            words,
            number(question.answer, "answer"),
            why,
            unit=question.unit,
            tolerance=question.tolerance,
            within=question.within,
            mistakes=tuple(
                (number(each.answer, "mistakes", i, "answer"), text(each.reply, "mistakes", i, "reply"))
                for i, each in enumerate(question.mistakes)
            ),
        )
    controls, hint = tuple(source.sliders[name] for name in question.controls), text(question.hint, "hint")
    return Asked("challenge", words, solution(source, page), why, controls=controls, hint=hint, judge=judge)
