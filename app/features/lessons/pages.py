"""A lesson laid out as pages. Each section gives its question, then its steps, then its results."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from app.features.lessons.format import Panel, Plot, Section, Settings, Step
from app.features.lessons.model import LessonFile, Setup
from physics.scene.errors import Location, refuse

Varied = Mapping[int, Mapping[str, float]]  # other starting values for the sliders, in some sections


@dataclass(frozen=True)
class Page:
    """With every setting that holds on it."""

    kind: Literal["question", "step", "results"]
    section: int  # from 0
    location: Location
    setup: Setup
    before: Setup | None = None  # the run that is kept in view
    step: Step | None = None
    until: str | None = None
    select: str | None = None
    view: str | None = None
    turns: bool = False  # the view is named here, and doesn't merely hold
    show: tuple[str, ...] | None = None
    panel: Panel = "plot"
    plot: Plot | None = None


def slider_values(
    source: LessonFile, page: Page, formulas: Mapping[str, str], *location: str | int
) -> dict[str, float]:
    """What a `set` or a `solution` comes to."""
    scope, values = source.scope(page.setup, page.before), {}
    for name, formula in formulas.items():
        with source.at(*location, name):
            slider, value = source.sliders[name], float(f"{scope.number(formula):.12g}")
            if not slider.min <= value <= slider.max:
                raise refuse(f"this comes to {value:g}, but the slider goes from {slider.min:g} to {slider.max:g}")
        values[name] = value
    return values


def solution(source: LessonFile, page: Page) -> dict[str, float]:
    """Of the challenge on a page: every control, at a value that dragging can reach."""
    question = source.lesson.sections[page.section].question
    stated = slider_values(source, page, question.solution, *page.location, "question", "solution")
    snapped = {name: source.sliders[name].snapped(value) for name, value in stated.items()}
    return {name: page.setup.values[name] for name in question.controls} | snapped


def _changed(source: LessonFile, last: Page, new: Settings, location: Location) -> Page:
    setup = last.setup.moved(slider_values(source, last, new.set, *location, "set"))
    setup = replace(setup, world=setup.world | new.world)
    if new.seconds is not None:
        setup = replace(setup, seconds=new.seconds, seconds_at=(*location, "seconds"))
    return replace(
        last,
        location=location,
        setup=setup,
        before=None if not new.keep else last.setup if new.set or new.world else last.before,
        select=new.select or last.select,
        view=new.view or last.view,
        turns=new.view is not None,
        show=last.show if new.show is None else new.show,
        panel=new.panel or last.panel,
        plot=new.plot or last.plot,
    )


def _asking(page: Page, section: Section) -> Page:
    """A question is asked in its first step's view, and without the drawings and panels that would answer it."""
    first = section.steps[0] if section.steps else Settings()
    view = section.view or first.view
    return replace(
        page,
        select=section.select or first.select or page.select,
        view=view or page.view,
        turns=view is not None,
        show=section.show or (),
        panel=section.panel or "plot",
    )


def _section(source: LessonFile, last: Page, index: int, varied: Mapping[str, float]) -> list[Page]:
    section = source.lesson.sections[index]
    page = _changed(source, replace(last, kind="question", section=index, until=None), section, ("sections", index))
    page = replace(page, setup=page.setup.moved(varied))
    pages = [_asking(page, section)]
    if section.question.kind == "challenge":
        page = replace(page, setup=page.setup.moved(solution(source, page)))
    for i, step in enumerate(section.steps):
        page = _changed(source, page, step, ("sections", index, "steps", i))
        pages.append(page := replace(page, kind="step", step=step, until=step.until or page.until))
    panel: Panel = "plot" if page.plot else page.panel
    return [*pages, replace(page, kind="results", location=("sections", index), step=None, turns=False, panel=panel)]


def pages_of(source: LessonFile, varied: Varied | None = None) -> list[Page]:
    """Values that are varied in one section don't reach the next. Raises SceneError."""
    pages: list[Page] = []
    last = Page("results", 0, (), source.defaults, plot=source.lesson.plot)
    for index in range(len(source.lesson.sections)):
        usual = _section(source, last, index, {})
        pages += _section(source, last, index, varied[index]) if varied and index in varied else usual
        last = usual[-1]
    return pages


def pause_of(source: LessonFile, page: Page, setup: Setup) -> int:
    """The frame at which a page waits."""
    if page.kind == "results":
        return source.end(setup)
    return source.frame(page.until, setup, *page.location, "until") if page.until else 0
