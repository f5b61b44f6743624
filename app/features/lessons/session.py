"""A student's way through a lesson: predict, go through the steps, and compare the result."""

from app.features.lessons.measuring import Outcome, outcome, start
from app.features.lessons.model import EVENT_KINDS, LessonFile, Step
from app.model.lab import Lab
from physics import SceneError
from physics.explain.entry import Entry


class Session:
    """Page 0 is the question, each step has a page, and the last page is the result."""

    def __init__(self, lab: Lab, source: LessonFile) -> None:
        self.lab, self.source, self.lesson = lab, source, source.lesson
        self.values = source.defaults
        self.page = 0
        self.choice: int | None = None
        self.staged: list[Step] = []  # steps whose view the screen has yet to set
        self._outcome: tuple[object, Outcome | str] | None = None
        self._restart()
        self.staged = [self.lesson.steps[0]]

    @property
    def last_page(self) -> int:
        return len(self.lesson.steps) + 1

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.page - 1] if 0 < self.page < self.last_page else None

    @property
    def end(self) -> int:
        return self.source.frame(self.lesson.seconds, self.values, "seconds")

    def _restart(self) -> None:
        self.lab.workspace.begin(start(self.source, self.values), self.source.name)
        self.scene, self.lab.playback.playing = self.lab.workspace.scene, False
        self.lab.edits.locked = frozenset(self.lesson.lock + self.lesson.hide)

    def set_value(self, name: str, value: float) -> None:
        """Moving a slider starts the experiment again, on the same page."""
        old, self.values = self.values, self.values | {name: value}
        try:
            self._restart()
        except SceneError as error:
            self.values, self.lab.messages.problem = old, str(error)
        self.go(self.page)

    def go(self, page: int) -> None:
        if not 0 <= page <= self.last_page or (page > 0 and self.choice is None):
            return
        self.page, lab = page, self.lab
        passed = self.lesson.steps[: max(page, 1)]
        self.staged, lab.debug.cursor = list(passed), None
        lab.selection.wanted = next((step.select for step in reversed(passed) if step.select), None)
        frames = [self.source.frame(step.until, self.values) for step in self.lesson.steps[:page] if step.until]
        lab.playback.run_to(self.end if page == self.last_page else frames[-1] if frames else 0, self._arrive)

    def _arrive(self) -> None:
        if (step := self.step) is None or step.event is None:
            return
        self.lab.debug.enter()
        if cursor := self.lab.debug.cursor:
            found = [Entry(cursor.recording, index) for index in cursor.recording.find(EVENT_KINDS[step.event])]
            mine = [entry for entry in found if step.select in (entry.a, entry.b)]
            cursor.go((mine or found)[0].index if found else 0)

    def outcome(self) -> Outcome | str | None:
        """None until the run has got far enough; a sentence if it can't be measured."""
        lab = self.lab
        if lab.run.timeline.last < self.end:
            return None
        if self._outcome is None or self._outcome[0] != (lab.run.timeline, lab.edits.count):
            try:
                found: Outcome | str = outcome(self.source, self.values, lab.run.history)
            except SceneError as error:
                found = f"This run can't be measured: {error.problems[0].message}."
            self._outcome = ((lab.run.timeline, lab.edits.count), found)
        return self._outcome[1]
