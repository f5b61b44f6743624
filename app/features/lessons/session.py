"""A student's place in a lesson: the page, the answers and the sliders. It needs no window."""

from collections.abc import Callable, Mapping

from app.features.lessons.asking import Answer, Asked, Mark, asked_on
from app.features.lessons.measuring import Outcome
from app.features.lessons.model import LessonFile
from app.features.lessons.pages import Page, Varied, pages_of, pause_of
from app.features.lessons.scope import Scope, with_unit
from app.model.signal import Signal
from physics.scene.errors import SceneError
from physics.scene.sliders import Slider

Way = tuple[str, Callable[[], None]]  # a button's label, and what it does


class Session:
    """An answer can be changed until the page is turned, and then it is final. A challenge can be tried until won."""

    def __init__(self, source: LessonFile, varied: Varied | None = None, seed: str = "") -> None:
        """Raises SceneError."""
        self.source, self.lesson, self.pages = source, source.lesson, pages_of(source, varied)
        self.questions = [asked_on(source, page, seed) for page in self.pages if page.kind == "question"]
        self.page, self.setup = 0, self.pages[0].setup
        self.answers: dict[int, Answer] = {}  # by section
        self.marks: dict[int, Mark] = {}  # of the answers that are final
        self.tried: dict[int, Mark] = {}  # the last try at each challenge
        self.typed, self.misread = "", ""  # what is in a number's box, and what is wrong with it
        self.wants_keys = True  # that box has yet to be given the keyboard
        self.marked: Signal[[]] = Signal()
        self.broken_off: dict[int, Answer] = {}  # the answers of an earlier try, which the student may go on from
        self.way_back: Way | None = None  # to the homework or the form that it was started from
        self.way_on: Way | None = None  # from the last page

    @property
    def here(self) -> Page:
        return self.pages[self.page]

    @property
    def last_page(self) -> int:
        return len(self.pages) - 1

    @property
    def question(self) -> Asked:
        """That of the present section, on any of its pages."""
        return self.questions[self.here.section]

    @property
    def asking(self) -> Asked | None:
        """The question on this page, while its answer isn't final."""
        return self.question if self.here.kind == "question" and self.here.section not in self.marks else None

    @property
    def answer(self) -> Answer | None:
        return self.answers.get(self.here.section)

    @property
    def predicting(self) -> bool:
        """Until this ends, the experiment must not run."""
        return self.asking is not None and self.question.kind != "challenge"

    @property
    def challenged(self) -> bool:
        return self.here.kind == "question" and self.question.kind == "challenge"

    @property
    def values(self) -> dict[str, float]:
        return self.setup.values

    @property
    def movable(self) -> tuple[Slider, ...]:
        """A question is about the values that it was asked with."""
        return self.question.controls if self.here.kind == "question" else self.lesson.sliders

    @property
    def scope(self) -> Scope:
        return self.source.scope(self.setup, self.here.before)

    @property
    def end(self) -> int:
        """The experiment's last frame."""
        return self.source.end(self.setup)

    @property
    def frame(self) -> int:
        """Where this page pauses."""
        return pause_of(self.source, self.here, self.setup)

    def say(self, text: str) -> str:
        """With the present values. One that can't be worked out with them is left as it was written."""
        try:
            return self.scope.text(text)
        except SceneError:
            return text

    def give(self, answer: Answer | None) -> None:
        """The student's own prediction. None takes it back, and what is no answer to this question is ignored."""
        if self.predicting and answer is None:
            self.answers.pop(self.here.section, None)
        elif self.predicting and answer is not None and self.question.accepts(answer):
            self.answers[self.here.section] = answer

    def type(self, text: str) -> None:
        """The same for a number, as it is typed."""
        if text != self.typed:
            self.typed, self.misread = text, ""
            try:
                self.give(self.question.read(text) if text.strip() else None)
            except ValueError as error:
                self.misread = str(error)
                self.give(None)

    def judged(self, mark: Mark) -> None:
        """A try at this page's challenge has ended, with the present values."""
        section = self.here.section
        self.tried[section] = mark
        if self.asking:
            self.answers[section] = {each.name: self.values[each.name] for each in self.question.controls}
            if mark.right:
                self._settle(section, mark)

    def _settle(self, section: int, mark: Mark) -> None:
        self.marks[section], self.broken_off = mark, {}
        self.marked.send()

    def resume(self, answers: Mapping[int, Answer]) -> None:
        """With answers that were made final on another day, at the first question that has none."""
        for section, answer in answers.items():
            if section in range(len(self.questions)) and self.questions[section].accepts(answer):
                self.answers[section], self.marks[section] = answer, self.questions[section].mark(answer)
        self.broken_off, self.page = {}, 0
        self.go(next((i for i, page in enumerate(self.pages) if page.section not in self.marks), 0))

    def may_go(self, page: int) -> bool:
        """No question can be passed without an answer."""
        passed = (each.section for each in self.pages[:page] if each.kind == "question")
        return 0 <= page <= self.last_page and all(section in self.answers for section in passed)

    def go(self, page: int) -> bool:
        """Returns whether the experiment must start again. The student's sliders stay unless the lesson moves them."""
        left, new = self.here, self.pages[page]
        if page > self.page and self.asking and (answer := self.answer) is not None:
            self._settle(left.section, self.tried.get(left.section) or self.question.mark(answer))
        self.page, self.typed, self.misread, self.wants_keys = page, "", "", True
        if "question" not in (new.kind, left.kind) and (new.setup, new.before) == (left.setup, left.before):
            return False
        self.setup = new.setup
        opening = next(each for each in self.pages if each.section == new.section)
        mark, answer, solved = self.marks.get(new.section), self.answer, self.question.right
        if mark and mark.right and isinstance(answer, Mapping) and isinstance(solved, Mapping):
            if new.setup in (opening.setup, opening.setup.moved(solved)):  # the student's own way to win stands
                self.setup = new.setup.moved(answer)
        return True

    @property
    def heading(self) -> str:
        here, count = self.here, len(self.questions)
        if here.step:
            steps = self.lesson.sections[here.section].steps
            return f"Step {int(here.location[-1]) + 1} of {len(steps)}"
        name = "Result" if here.kind == "results" else "Challenge" if self.challenged else "Predict first"
        return name if count == 1 else f"{name}: question {here.section + 1} of {count}"

    def lines(self, found: list[Outcome] | str | None) -> list[str]:
        """The page as plain text, under a heading."""
        question, lines = self.question, [self.heading]
        if step := self.here.step:
            lines.append(self.say(step.text))
        elif self.here.kind == "question":
            lines += [question.text, *(f"{n}. {text}" for n, text in enumerate(question.choices, 1))]
        else:
            lines += [question.spelt(question.right), question.why]
        for each in found if isinstance(found, list) else ():
            lines.append(f"{each.label}: formula {each.predicted:.5g}, measured {each.measured:.5g} {each.unit}")
        sliders = self.lesson.sliders
        return lines + [
            f"{each.label or each.name}: {with_unit(self.values[each.name], each.unit)}" for each in sliders
        ]
