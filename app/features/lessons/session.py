"""A student's place in a lesson: the page, the prediction and the sliders."""

from app.features.lessons.measuring import Outcome
from app.features.lessons.model import LessonFile, Step


class Session:
    """Page 0 is the question, each step has a page, and the last page is the result."""

    def __init__(self, source: LessonFile) -> None:
        self.source, self.lesson = source, source.lesson
        self.values = source.defaults
        self.page = 0
        self.choice: int | None = None

    @property
    def last_page(self) -> int:
        return len(self.lesson.steps) + 1

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.page - 1] if 0 < self.page < self.last_page else None

    @property
    def passed(self) -> tuple[Step, ...]:
        """The steps whose settings hold by now. The question is asked in the first one's view."""
        return self.lesson.steps[: max(self.page, 1)]

    @property
    def end(self) -> int:
        """The experiment's last frame."""
        return self.source.frame(self.lesson.seconds, self.values, "seconds")

    @property
    def frame(self) -> int:
        """Where this page pauses."""
        if self.page == self.last_page:
            return self.end
        until = next((step.until for step in reversed(self.lesson.steps[: self.page]) if step.until), None)
        return self.source.frame(until, self.values) if until else 0

    def may_go(self, page: int) -> bool:
        """The prediction comes first."""
        return 0 <= page <= self.last_page and (page == 0 or self.choice is not None)

    def predict(self, choice: int) -> None:
        if self.page == 0 and choice <= len(self.lesson.question.choices):
            self.choice = choice

    def lines(self, found: Outcome | str | None) -> list[str]:
        """The page as plain text, under a heading."""
        lesson, question = self.lesson, self.lesson.question
        if self.step:
            lines = [f"Step {self.page} of {len(lesson.steps)}", self.step.text]
        elif self.page == 0:
            lines = ["Predict first", question.text, *(f"{n}. {text}" for n, text in enumerate(question.choices, 1))]
        else:
            lines = ["Result", question.choices[question.answer - 1], question.why]
        if isinstance(found, Outcome):
            lines.append(f"Formula {found.predicted:.5g}, measured {found.measured:.5g} {lesson.result.unit}")
        return lines + [f"{slider.label}: {self.values[slider.name]:g} {slider.unit}" for slider in lesson.sliders]
