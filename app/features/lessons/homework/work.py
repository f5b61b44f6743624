"""One student's work on a homework. Each answer is kept on disk as soon as it is final."""

from collections.abc import Callable
from hashlib import sha256

from app.features.lessons.homework import answers as sheets
from app.features.lessons.homework.handout import Homework, student_key
from app.features.lessons.session import Session
from app.features.lessons.storing import file_name, state_folder, store
from physics.scene.errors import SceneError, refuse
from physics.scene.files.reader import open_scene


class Work:
    def __init__(self, homework: Homework, student: str) -> None:
        """It goes on from where this student left off. Raises SceneError."""
        self.homework, self.student = homework, " ".join(student.split())
        if not 0 < len(self.student) <= sheets.LONGEST_NAME:
            raise refuse(f"Type your name, in up to {sheets.LONGEST_NAME} letters.")
        who = sha256(student_key(student).encode(errors="replace")).hexdigest()[:12]
        self._kept = state_folder("homework") / f"{homework.id}-{who}.yaml"
        self.answers = sheets.read(homework, open_scene(self._kept))[1] if self._kept.exists() else sheets.Answers()

    @property
    def content(self) -> bytes:
        return sheets.written(self.homework, self.student, self.answers)

    @property
    def file_name(self) -> str:
        return f"{file_name(self.homework.title, 'Homework')} - {file_name(self.student, 'answers')}.yaml"

    def answered(self, lesson: int) -> int:
        return sum(key[0] == lesson for key in self.answers)

    def add(self, answers: sheets.Answers) -> None:
        """An answer that is already final stays. Raises SceneError if they can't be kept on disk."""
        self.answers = answers | self.answers
        store(self._kept, self.content)

    def session(self, lesson: int, warn: Callable[[str], object]) -> Session:
        """At the first question that has no answer yet. Raises SceneError."""

        def keep() -> None:
            try:
                self.add({(lesson, section): session.answers[section] for section in session.marks})
            except SceneError as error:
                warn(f"{error}\nSave your answers before you close the window.")

        session = self.homework.session(lesson, self.student)
        session.resume({section: answer for (number, section), answer in self.answers.items() if number == lesson})
        session.marked.connect(keep)
        return session
