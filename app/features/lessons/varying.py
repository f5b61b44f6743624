"""Which sliders may have other values when a question is set as homework."""

from app.features.lessons.model import LessonFile
from app.features.lessons.scope import names_quoted, plain_formula
from physics.scene.formulas import names_in, parse, plain_name
from physics.scene.sliders import Slider


def with_sources(source: LessonFile, names: set[str]) -> set[str]:
    """And the names that their constants are worked out from."""
    for constant in reversed(source.lesson.constants):
        if plain_name(constant.name) in names:
            names = names | names_in(parse(plain_formula(constant.value)))
    return names


def varied_in(source: LessonFile, section: int) -> list[Slider]:
    """Unless the question lists them: those that its text quotes, and that its answer or its solution uses."""
    question = source.lesson.sections[section].question
    if question.vary is not None:
        names = set(map(plain_name, question.vary))
    else:
        formulas = [question.answer] if question.answer else question.solution.values()
        used = {name for formula in formulas for name in names_in(parse(plain_formula(formula)))}
        names = with_sources(source, used) & with_sources(source, names_quoted(question.text))
    sliders = source.lesson.sliders
    return [each for each in sliders if plain_name(each.name) in names and each.name not in question.controls]
