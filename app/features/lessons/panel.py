"""The lesson's page, on the left of the window."""

from functools import partial

from imgui_bundle import imgui

from app.features.lessons.asking import Asked, Mark
from app.features.lessons.controls import judgement, unbroken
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


def _choices(session: Session) -> None:
    for number, text in enumerate(session.question.choices, 1):
        if imgui.radio_button(f"##choice {number}", session.answer == number):
            session.give(number)
        imgui.same_line()
        widgets.wrapped(unbroken(f"{number}. {text}"))
        if imgui.is_item_clicked():
            session.give(number)


def _margin(question: Asked) -> str:
    if not question.within and not question.tolerance:
        return "It must be exact."
    return f"To within {with_unit(question.within, question.unit) if question.within else f'{question.tolerance:g}%'}."


def _number(course: Course, session: Session) -> None:
    """What is wrong with the text is in grey while it may still be half typed."""
    question = session.question
    if not session.asking:
        return widgets.wrapped(f"Your answer: {question.spelt(session.answers[session.here.section])}")
    imgui.set_next_item_width(9 * imgui.get_font_size())
    if session.wants_keys and not imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        imgui.set_keyboard_focus_here()
        session.wants_keys = False
    flags = imgui.InputTextFlags_.enter_returns_true
    entered, typed = imgui.input_text_with_hint("##answer", "Your answer", session.typed, flags)
    typing = imgui.is_item_active()
    imgui.same_line()
    widgets.wrapped(question.unit)
    session.type(typed)
    if session.misread:
        widgets.note(session.misread) if typing else judgement(session.misread, False)
    else:
        widgets.note(_margin(question) if session.answer is None else f"Read as {question.spelt(session.answer)}")
    if entered:
        session.wants_keys = bool(session.misread) or session.answer is None
        course.turn(1)


def _challenge(course: Course, session: Session) -> None:
    for name, value in sliders(session.movable, session.values, nudging=True).items():
        course.set_value(name, value)
    if widgets.button("Try it", "Enter", on=session.asking is not None, width=6):
        course.attempt()
    if verdict := course.verdict:
        judgement(f"{'You did it!' if verdict.right else 'Not yet.'} {verdict.reply}", verdict.right)
    if session.asking and session.here.section in session.tried and session.question.hint:
        widgets.note(f"Hint: {session.question.hint}")


def _question(course: Course, session: Session) -> None:
    widgets.wrapped(unbroken(session.question.text))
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
        judgement(f"You won, with {given}." if mark.right else f"One way to win: {right}.", mark.right)
    elif mark.right:
        judgement(f"You predicted it: {right}" + f" (you said {given})" * (given != right), True)
    else:
        judgement(f"You said: {given}", False)
        if mark.reply:
            widgets.wrapped(unbroken(mark.reply))
        judgement(f"The answer: {right}", True)
    if question.why:
        widgets.wrapped(unbroken(question.why))


def _outcome(session: Session, found: Outcome) -> None:
    imgui.separator()
    widgets.wrapped(unbroken(found.label), palette.SKY_BLUE)
    predicted = with_unit(found.predicted, found.unit, 4)
    if found.formula.strip() == f"{found.predicted:g}":  # a plain number
        widgets.wrapped(f"Predicted: {predicted}")
    else:
        formula(f"{in_tex(found.formula)} = {escaped(predicted)}")
    used, values = names_in(parse(found.formula)), session.scope.values
    for each in session.lesson.constants:
        if plain_name(each.name) in used:
            label, value = f"{each.label}: " * bool(each.label), with_unit(values[each.name], each.unit, 4)
            formula(f"{escaped(label)}{name_in_tex(each.name)} = {escaped(value)}", scale=0.9)
    judgement(f"Measured: {with_unit(found.measured, found.unit, 4)}, {found.error:.2f}% off", found.holds)


def _results(course: Course, session: Session) -> None:
    """The buttons come before the numbers, so that a long page doesn't push them out of sight."""
    found = course.outcomes()
    if found is None:
        widgets.note("Running to the end of the experiment…")
    else:
        _answer(session, session.marks[session.here.section])
    _turning(course, session)
    if isinstance(found, str):
        return widgets.note(found)
    for each in found or ():
        _outcome(session, each)
    if found is not None and session.page == session.last_page:
        imgui.separator()
        if (count := len(session.questions)) > 1:
            widgets.wrapped(f"You got {sum(mark.right for mark in session.marks.values())} of {count} right.")
        if session.lesson.misconception:
            widgets.note(f"A common mistake: {session.say(session.lesson.misconception)}")


def _turning(course: Course, session: Session) -> None:
    widgets.buttons(6, ("Back", "Backspace", partial(course.turn, -1) if session.page else None))
    if session.page < session.last_page:
        unwon = session.challenged and session.asking is not None
        imgui.same_line()
        imgui.begin_disabled(not session.may_go(session.page + 1))
        if widgets.button(*(("Give up", "See a way to win") if unwon else ("Next", "Enter")), on=not unwon, width=6):
            course.turn(1)
        imgui.end_disabled()
    last = session.page == session.last_page
    if way := session.way_back or (session.way_on if last else None):
        widgets.beside(way[0], 1)
        if widgets.button(way[0], on=last):
            way[1]()
    if session.broken_off and widgets.button(f"Go on from question {len(session.broken_off) + 1}", "As you left it"):
        course.resume()


def lesson_page(course: Course, fonts: Fonts, with_sliders: bool = True) -> None:
    if (session := course.session) is None:
        return
    with fonts.heading():
        widgets.wrapped(session.lesson.title)
    if session.page == 0 and session.lesson.about:
        widgets.note(session.say(session.lesson.about))
    widgets.wrapped(session.heading, palette.SKY_BLUE)
    results = session.here.kind == "results"
    if step := session.here.step:
        widgets.wrapped(unbroken(session.say(step.text)))
    elif session.here.kind == "question":
        _question(course, session)
    else:
        _results(course, session)
    if not results:
        _turning(course, session)
    if with_sliders and not session.challenged:
        imgui.begin_disabled(not session.movable)
        for name, value in sliders(session.lesson.sliders, session.values).items():
            course.set_value(name, value)
        imgui.end_disabled()
    imgui.separator()
