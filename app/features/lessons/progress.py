"""How far the user has got with each lesson. It is kept among the preferences."""

from collections.abc import Mapping
from zlib import crc32

from app.features.lessons.asking import Answer
from app.features.lessons.model import LessonFile
from app.features.lessons.session import Session
from app.model.preferences import Preferences, Progress
from physics.scene.files.writer import is_built_in


def key_of(source: LessonFile) -> str:
    return source.name if is_built_in(source.file.path) else str(source.file.path.absolute())


def record(preferences: Preferences, session: Session) -> None:
    """The best finish stays, whatever comes of a later try."""
    key, count, marks = key_of(session.source), len(session.questions), session.marks
    old = preferences.progress.get(key)
    finishes = [old.best] if old and old.best is not None and old.questions == count else []
    finishes += [sum(mark.right for mark in marks.values())] * (len(marks) == count)
    answers = [session.answers[section] for section in sorted(marks)]
    new = Progress(
        questions=count,
        best=max(finishes, default=None),
        answers=[dict(each) if isinstance(each, Mapping) else each for each in answers],
        edition=crc32(session.source.file.content),
    )
    preferences.progress = preferences.progress | {key: new}


def unfinished(preferences: Preferences, source: LessonFile) -> dict[int, Answer]:
    """The answers of a try that was broken off, unless the lesson has changed since."""
    old = preferences.progress.get(key_of(source))
    usable = old and old.edition == crc32(source.file.content) and len(old.answers) < old.questions
    return dict(enumerate(old.answers)) if old and usable else {}


def summary(progress: Progress | None) -> str:
    if progress is None:
        return ""
    if progress.best is None:
        return f"{len(progress.answers)} of {progress.questions} answered"
    return f"{progress.best} of {progress.questions} right"
