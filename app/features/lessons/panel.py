"""The lesson's page, on the left of the window."""

from imgui_bundle import imgui

from app.features.lessons.asking import Mark
from app.features.lessons.course import Course
from app.features.lessons.measuring import Outcome
from app.features.lessons.scope import with_unit
from app.features.lessons.session import Session
from app.render import palette
from app.ui import widgets
from app.ui.formulas import in_tex, name_in_tex
from app.ui.mathematics import escaped, formula
from app.ui.sliders import sliders
from app.ui.theme import Fonts
from physics.scene.formulas import names_in, parse, plain_name


def _judgement(text: str, right: bool) -> None:
    widgets.wrapped(text, palette.paler(palette.GREEN if right else palette.ORANGE, 0.4))


def _choices(session: Session) -> None:
    for number, text in enumerate(session.question.choices, 1):
        if imgui.radio_button(f"##choice {number}", session.answer == number):
            session.give(number)
        imgui.same_line()
        widgets.wrapped(f"{number}. {text}")
        if imgui.is_item_clicked():
            session.give(number)


def _number(course: Course, session: Session) -> None:
    question = session.question
    if not session.asking:
        return widgets.wrapped(f"Your answer: {question.spelt(session.answers[session.here.section])}")
    imgui.set_next_item_width(9 * imgui.get_font_size())
    if session.wants_keys:
        imgui.set_keyboard_focus_here()
        session.wants_keys = False
    entered, typed = imgui.input_text_with_hint(
        "##answer", "Your answer", session.typed, imgui.InputTextFlags_.enter_returns_true
    )
    imgui.same_line()
    widgets.wrapped(question.unit)
    session.type(typed)
    if session.misread and (entered or not imgui.get_io().want_text_input):
        _judgement(session.misread, False)
    elif (answer := session.answer) is not None:
        widgets.note(f"Read as {question.spelt(answer)}")
    if entered:
        course.turn(1)


def _challenge(course: Course, session: Session) -> None:
    for name, value in sliders(session.movable, session.values).items():
        course.set_value(name, value)
    if widgets.button("Try it", "Enter", on=session.asking is not None, width=6):
        course.attempt()
    if verdict := course.verdict:
        _judgement(f"{'You did it!' if verdict.right else 'Not yet.'} {verdict.reply}", verdict.right)
    if session.asking and session.here.section in session.tried and session.question.hint:
        widgets.note(f"Hint: {session.question.hint}")


def _question(course: Course, session: Session) -> None:
    widgets.wrapped(session.question.text)
    if session.challenged:
        _challenge(course, session)
    elif session.question.kind == "number":
        _number(course, session)
    else:
        imgui.begin_disabled(not session.asking)
        _choices(session)
        imgui.end_disabled()


def _answer(session: Session, mark: Mark) -> None:
    question = session.question
    given, right = question.spelt(session.answers[session.here.section]), question.spelt(question.right)
    if question.kind == "challenge":
        _judgement(f"You won, with {given}." if mark.right else f"One way to win: {right}.", mark.right)
    elif mark.right:
        _judgement(f"You predicted it: {right}", True)
    else:
        _judgement(f"You said: {given}", False)
        if mark.reply:
            widgets.wrapped(mark.reply)
        _judgement(f"The answer: {right}", True)
    if question.why:
        widgets.wrapped(question.why)
    if session.page == session.last_page and session.lesson.misconception:
        widgets.note(f"A common mistake: {session.lesson.misconception}")


def _outcome(session: Session, found: Outcome) -> None:
    imgui.separator()
    widgets.wrapped(found.label, palette.SKY_BLUE)
    formula(f"= {in_tex(found.formula)}", scale=1.15)
    used, values = names_in(parse(found.formula)), session.scope.values
    for each in session.lesson.constants:
        if plain_name(each.name) in used:
            label, value = f"{each.label}: " * bool(each.label), with_unit(values[each.name], each.unit, 4)
            formula(f"{escaped(label)}{name_in_tex(each.name)} = {escaped(value)}")
    widgets.reading("formula", with_unit(found.predicted, found.unit, 5))
    widgets.reading("measured", with_unit(found.measured, found.unit, 5))
    widgets.reading("error", f"{found.error:.2f} %")


def _results(session: Session, found: list[Outcome] | str | None) -> None:
    if found is None:
        return widgets.note("Running to the end of the experiment…")
    _answer(session, session.marks[session.here.section])
    if isinstance(found, str):
        return widgets.note(found)
    for each in found:
        _outcome(session, each)


def _turning(course: Course, session: Session) -> None:
    unwon = session.challenged and session.asking is not None
    for label, pages, tip in (
        ("Back", -1, "Backspace"),
        ("Give up", 1, "See a way to win") if unwon else ("Next", 1, "Enter"),
    ):
        imgui.begin_disabled(not session.may_go(session.page + pages))
        if widgets.button(label, tip, on=label == "Next", width=6):
            course.turn(pages)
        imgui.end_disabled()
        imgui.same_line()
    imgui.new_line()


def lesson_page(course: Course, fonts: Fonts, with_sliders: bool = True) -> None:
    if (session := course.session) is None:
        return
    with fonts.heading():
        widgets.wrapped(session.lesson.title)
    if session.page == 0 and session.lesson.about:
        widgets.note(session.say(session.lesson.about))
    widgets.wrapped(session.heading, palette.SKY_BLUE)
    if step := session.here.step:
        widgets.wrapped(session.say(step.text))
    elif session.here.kind == "question":
        _question(course, session)
    else:
        _results(session, course.outcomes())
    _turning(course, session)
    if with_sliders and not session.challenged:
        imgui.begin_disabled(not session.movable)
        for name, value in sliders(session.lesson.sliders, session.values).items():
            course.set_value(name, value)
        imgui.end_disabled()
    imgui.separator()
