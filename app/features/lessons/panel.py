"""The lesson's page, on the left of the window."""

from imgui_bundle import imgui

from app.features.lessons.session import Session
from app.render import palette
from app.ui import widgets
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


def _result(session: Session) -> None:
    result, question, found = session.lesson.result, session.lesson.question, session.outcome()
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
    widgets.wrapped(f"{result.label} = {result.formula.replace('*', '·')}", palette.SKY_BLUE)
    widgets.reading("formula", f"{found.predicted:.5g} {result.unit}")
    widgets.reading("measured", f"{found.measured:.5g} {result.unit}")
    widgets.reading("error", f"{found.error:.2f} %")


def _sliders(session: Session) -> None:
    for slider in session.lesson.sliders:
        value = session.values[slider.name]
        widgets.note(f"{slider.label}: {slider.name} = {value:g} {slider.unit}")
        imgui.set_next_item_width(-1)
        moved, wanted = imgui.slider_float(f"##{slider.name}", value, slider.min, slider.max, "")
        if moved and slider.snapped(wanted) != value:
            session.set_value(slider.name, slider.snapped(wanted))


def lesson_page(session: Session, fonts: Fonts, brief: bool = False) -> None:
    """`brief` leaves room for the debugger below it."""
    with fonts.heading():
        widgets.wrapped(session.lesson.title)
    if step := session.step:
        widgets.coloured(f"Step {session.page} of {len(session.lesson.steps)}", palette.SKY_BLUE)
        widgets.wrapped(step.text)
    elif session.page == 0:
        _question(session)
    else:
        _result(session)
    for label, page, tip in (("Back", session.page - 1, "Backspace"), ("Next", session.page + 1, "Enter")):
        imgui.begin_disabled(not 0 <= page <= session.last_page or session.choice is None)
        if widgets.button(label, tip, on=label == "Next", width=6):
            session.go(page)
        imgui.end_disabled()
        imgui.same_line()
    imgui.new_line()
    if not brief:
        _sliders(session)
    imgui.separator()
