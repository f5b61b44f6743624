"""Making homework from lessons. The numbers are drawn and proved here, so that every student's set works."""

import random
import secrets
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from app.features.lessons.asking import asked_on
from app.features.lessons.checking import proofread
from app.features.lessons.format import Result
from app.features.lessons.homework.handout import MOST_LESSONS, VERSION, Homework, names_a_file
from app.features.lessons.model import LessonFile
from app.features.lessons.pages import pages_of
from app.features.lessons.scope import plain_formula
from app.features.lessons.storing import as_yaml, store
from app.features.lessons.varying import varied_in, with_sources
from app.features.lessons.writing.draft import Draft
from physics.scene.errors import Problem, SceneError, refuse
from physics.scene.files.plain import plain
from physics.scene.files.reader import SceneFile
from physics.scene.formulas import names_in, parse, plain_name
from physics.scene.sliders import Slider

_SETS = {"choice": 100, "number": 100, "challenge": 24}  # each of a challenge's costs two runs


def _calculation(source: LessonFile, result: Result) -> dict[str, Any] | None:
    """A section that asks for this result, if the sliders decide it."""
    names, lesson = names_in(parse(plain_formula(result.formula))), source.lesson
    sliders = [each for each in lesson.sliders if plain_name(each.name) in with_sources(source, names)]
    if "before" in names or "before(" in result.label or not any(each.min < each.max for each in sliders):
        return None
    constants = [each for each in lesson.constants if plain_name(each.name) in names]
    given = [f"{each.name} = {{{each.name}}}" for each in sliders] + [f"{c.name} = {{{c.name}}}" for c in constants]
    question = {
        "text": f"Now use the last page's formula, with {', '.join(given)}. {result.label}: what do you get?",
        "answer": result.formula,
        "unit": result.unit,
        "vary": [each.name for each in sliders],
    }
    return {"question": question, "results": [plain(result)]}


def _with_numbers(source: LessonFile) -> LessonFile:
    """A lesson in which nothing varies gains a question that does."""
    draft, sections = Draft.of(source), source.lesson.sections
    if not any(varied_in(source, i) for i in range(len(sections))):
        found = ((i, _calculation(source, each)) for i, section in enumerate(sections) for each in section.results)
        for i, added in [each for each in found if each[1]][:1]:
            draft.data["sections"].insert(i + 1, added)
    return draft.lesson(source.file.path)


def _can_be_set(source: LessonFile, section: int, values: dict[str, float]) -> bool:
    try:
        pages = [page for page in pages_of(source, {section: values}) if page.section == section]
        source.scene(pages[0].setup), source.end(pages[-1].setup)
        asked = asked_on(source, pages[0])
        if asked.kind == "challenge":
            at_first = {each.name: pages[0].setup.values[each.name] for each in asked.controls}
            return asked.mark(asked.right).right and not asked.mark(at_first).right
    except SceneError:
        return False
    return not any(asked.mark(wrong).right for wrong, _ in asked.mistakes)


def _drawn(sliders: list[Slider], count: int) -> Iterator[tuple[float, ...]]:
    """Different sets, at values that dragging can reach."""
    draws = (tuple(each.snapped(random.uniform(each.min, each.max)) for each in sliders) for _ in range(4 * count))
    yield from list(dict.fromkeys(draws))[:count]


def _task(original: LessonFile) -> dict[str, Any]:
    if names_a_file(original.file.data):
        remedy = "its scene reads a mesh file, which can't go with the homework; give the body vertices instead"
        raise SceneError([Problem((), remedy)], str(original.file.path))
    proofread(original, pages_of(original))
    source, numbers = _with_numbers(original), []
    for i, section in enumerate(source.lesson.sections):
        names = [each.name for each in varied_in(source, i)]
        drawn = _drawn(varied_in(source, i), _SETS[section.question.kind]) if names else ()
        if sets := [values for values in drawn if _can_be_set(source, i, dict(zip(names, values)))]:
            numbers.append({"question": i + 1, "sliders": names, "sets": sets})
    return {"lesson": source.file.data, "numbers": numbers}


def hand_out(sources: Sequence[LessonFile], path: Path, title: str = "") -> Homework:
    """Writes the file. Raises SceneError."""
    if not 0 < len(sources) <= MOST_LESSONS:
        raise refuse(f"Choose from 1 to {MOST_LESSONS} lessons.")
    head = {"homework": title.strip() or path.stem, "version": VERSION, "salt": secrets.token_hex(8)}
    homework = Homework.of(SceneFile.of(path, as_yaml(head | {"tasks": [_task(source) for source in sources]})))
    store(path, homework.file.content)
    return homework


def described(homework: Homework) -> str:
    tasks = homework.contents.tasks
    count, varied = sum(len(task.lesson.sections) for task in tasks), sum(len(task.numbers) for task in tasks)
    return f"{count} question{'s' * (count > 1)}, {varied} with numbers that differ from student to student"
