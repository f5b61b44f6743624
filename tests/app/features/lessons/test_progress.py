from functools import partial

from app.features.lessons import progress
from app.features.lessons.model import LessonFile
from app.model.preferences import Preferences


def recorded(student, source, preferences):
    taking = student(source)
    taking.session.marked.connect(partial(progress.record, preferences, taking.session))
    return taking


def test_a_try_that_was_broken_off_goes_on_in_the_next_launch_and_the_best_finish_stays(student, written):
    source, preferences = LessonFile.open(path := written()), Preferences()
    taking = recorded(student, source, preferences)
    next(page for page in taking.pages() if page.section == 2)
    preferences = Preferences.model_validate_json(preferences.model_dump_json())
    assert progress.summary(preferences.progress[str(path)]) == "2 of 3 answered"

    taking = recorded(student, source, preferences)
    taking.session.broken_off = progress.unfinished(preferences, source)
    assert progress.unfinished(preferences, LessonFile.open(written("Twice as far.", "Double."))) == {}
    taking.course.resume()
    assert taking.session.challenged
    list(taking.pages())
    assert progress.summary(preferences.progress[str(path)]) == "3 of 3 right"

    taking = recorded(student, source, preferences)
    taking.session.give(taking.session.question.right % 3 + 1)
    taking.turn()
    list(taking.pages())
    assert not taking.session.marks[0].right and preferences.progress[str(path)].best == 3


def test_preferences_from_before_there_was_progress_still_open():
    old = Preferences.model_validate_json('{"theme": "light", "recent": ["a.yaml"], "name": "Ada"}')
    assert (old.theme, old.name, old.progress, old.lessons) == ("light", "Ada", {}, [])
