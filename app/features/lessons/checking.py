"""Proving a lesson: its names make sense, its results hold, and its challenges can be won."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from app.features.lessons.asking import asked_on
from app.features.lessons.measuring import Outcome, Runs, outcomes, start, verdict
from app.features.lessons.model import LessonFile
from app.features.lessons.pages import Page, pages_of, pause_of, solution
from app.features.lessons.scope import with_unit
from app.features.lessons.varying import varied_in
from physics import World
from physics.analysis.quantities import Probe
from physics.scene.errors import SceneError, refuse, suggestion
from physics.scene.formulas import evaluate
from physics.scene.sliders import Slider


class Finding(NamedTuple):
    section: int
    case: str  # which slider was at which end, or nothing for the lesson's own values
    outcome: Outcome | None = None
    fault: str = ""

    @property
    def holds(self) -> bool:
        return self.outcome.holds if self.outcome else not self.fault

    def __str__(self) -> str:
        what = f"{self.outcome.label}: {self.outcome}" if self.outcome else self.fault
        return f"question {self.section + 1}{f', with {self.case}' * bool(self.case)}: {what}"


def _proofread_page(source: LessonFile, page: Page, world: World) -> None:
    scope, settings = source.scope(page.setup, page.before), page.step or source.lesson.sections[page.section]
    pause_of(source, page, page.setup)
    with source.at(*page.location, "select"):
        world[settings.select or "world"]
    views = ["side", "scene", "split", *(camera.name for camera in world.scene.cameras)]
    with source.at(*page.location, "view"):
        if settings.view is not None and settings.view not in views:
            raise refuse(f"there is no such view; {suggestion(settings.view, views)}")
    with source.at(*page.location, "text"):
        scope.text(page.step.text if page.step else "")
    if plot := page.plot:
        with source.at(*(page.location if settings.plot else ()), "plot"):
            for subject in plot.of or ("",):
                Probe(plot.x, subject).check(world), Probe(plot.y, subject).check(world)
            evaluate(plot.formula or "0", {**scope.values, "t": 0.0})


def proofread(source: LessonFile, pages: list[Page]) -> None:
    """Raises SceneError unless every name, text and time makes sense. Nothing is run."""
    setup, world = pages[0].setup, start(source, pages[0].setup)
    with source.at("about"):
        source.scope(setup).text(source.lesson.about)
    for page in pages:
        if page.setup != setup:
            setup, world = page.setup, start(source, page.setup)
        _proofread_page(source, page, world)
        if page.kind == "question":
            asked_on(source, page)


def _ends(sliders: Iterable[Slider], values: Mapping[str, float]) -> Iterator[tuple[str, dict[str, float]]]:
    for slider in sliders:
        for end in dict.fromkeys((slider.min, slider.max)):
            if end != values[slider.name]:
                yield f"{slider.name} = {with_unit(end, slider.unit)}", {slider.name: end}


def _results(runs: Runs, page: Page, case: str, moved: Mapping[str, float]) -> list[Finding]:
    """A mistake at the lesson's own values is raised. At a slider's end it is only a finding."""
    try:
        found = outcomes(runs.source, page, runs.scope(page.setup.moved(moved), page.before))
    except SceneError as error:
        if not case:
            raise
        return [Finding(page.section, case, fault=error.problems[0].message)]
    return [Finding(page.section, case, each) for each in found]


def _challenge(runs: Runs, page: Page, case: str) -> Finding:
    source = runs.source
    winning = runs.scope(page.setup.moved(solution(source, page)), page.before)
    if not verdict(source, page, winning, strict=not case)[0]:
        return Finding(page.section, case, fault="the solution doesn't win the challenge")
    won_at_once = not case and verdict(source, page, runs.scope(page.setup, page.before))[0]
    return Finding(page.section, case, fault="the starting values already win the challenge" * won_at_once)


def _as_homework(runs: Runs, asking: Page) -> Iterator[Finding]:
    """An end at which the question can't be set is passed over, as homework passes it over."""
    for case, moved in _ends(varied_in(runs.source, asking.section), asking.setup.values):
        try:
            pages = [page for page in pages_of(runs.source, {asking.section: moved}) if page.section == asking.section]
            kind = asked_on(runs.source, pages[0]).kind
        except SceneError:
            continue
        if kind == "challenge":
            yield _challenge(runs, pages[0], case)


def findings(source: LessonFile) -> Iterator[Finding]:
    """Each result and challenge, at the lesson's own values and at both ends of each slider. Raises SceneError."""
    pages, runs = pages_of(source), Runs(source)
    proofread(source, pages)
    for page in pages:
        section = source.lesson.sections[page.section]
        if page.kind == "question" and section.question.kind == "challenge":
            yield _challenge(runs, page, "")
            yield from _as_homework(runs, page)
        elif page.kind == "results" and section.results:
            for case, moved in [("", {}), *_ends(source.lesson.sliders, page.setup.values)]:
                yield from _results(runs, page, case, moved)
