"""The lesson's page, on the left of the window."""

from imgui_bundle import imgui

from app.features.lessons.course import Course
from app.features.lessons.measuring import Outcome
from app.features.lessons.session import Session
from app.render import palette
from app.ui import widgets
from app.ui.formulas import in_tex
from app.ui.mathematics import formula
from app.ui.sliders import sliders
from app.ui.theme import Fonts


def _question(session: Session) -> None:
    question = session.lesson.question
    widgets.note(session.lesson.about)
    widgets.coloured("Predict first", palette.SKY_BLUE)
    widgets.wrapped(question.text)
    for number, text in enumerate(question.choices, 1):
        if imgui.radio_button(f"##choice {number}", session.choice == number):
            session.choice = number
        imgui.same_line()
        widgets.wrapped(f"{number}. {text}")
        if imgui.is_item_clicked():
            session.choice = number


def _result(session: Session, found: Outcome | str | None) -> None:
    result, question = session.lesson.result, session.lesson.question
    if found is None or isinstance(found, str):
        widgets.note(found or "Running to the end of the experiment…")
        return
    right = session.choice == question.answer
    verdict = "You predicted it" if right else "Not what you predicted. The answer"
    widgets.wrapped(
        f"{verdict}: {question.choices[question.answer - 1]}",
        palette.paler(palette.GREEN if right else palette.ORANGE, 0.4),
    )
    widgets.wrapped(question.why)
    imgui.separator()
    widgets.wrapped(result.label, palette.SKY_BLUE)
    formula(f"= {in_tex(result.formula)}", scale=1.15)
    widgets.reading("formula", f"{found.predicted:.5g} {result.unit}")
    widgets.reading("measured", f"{found.measured:.5g} {result.unit}")
    widgets.reading("error", f"{found.error:.2f} %")


def lesson_page(course: Course, fonts: Fonts, with_sliders: bool = True) -> None:
    if (session := course.session) is None:
        return
    with fonts.heading():
        widgets.wrapped(session.lesson.title)
    if step := session.step:
        widgets.coloured(f"Step {session.page} of {len(session.lesson.steps)}", palette.SKY_BLUE)
        widgets.wrapped(step.text)
    elif session.page == 0:
        _question(session)
    else:
        _result(session, course.outcome())
    for label, pages, tip in (("Back", -1, "Backspace"), ("Next", 1, "Enter")):
        imgui.begin_disabled(not session.may_go(session.page + pages))
        if widgets.button(label, tip, on=label == "Next", width=6):
            course.turn(pages)
        imgui.end_disabled()
        imgui.same_line()
    imgui.new_line()
    if with_sliders:
        for name, value in sliders(session.lesson.sliders, session.values).items():
            course.set_value(name, value)
    imgui.separator()
