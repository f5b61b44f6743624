"""The form's pages: one for the lesson as a whole, and one for each question with its steps and results."""

from collections.abc import Iterator
from typing import Any, get_args

from imgui_bundle import imgui

from app.features.lessons.format import EVENT_KINDS, MOST_CHOICES, Control, Panel
from app.features.lessons.writing import fields
from app.features.lessons.writing.draft import Data, kind_of
from app.ui import widgets
from physics.analysis.quantities import QUANTITIES
from physics.scene.bench import Drawing
from physics.scene.model import Settings

_QUOTING = "{h} shows the value of a slider or a constant named h, and {2*h} works out a formula"
_KINDS = {"choice": "Choices", "number": "A number", "challenge": "A challenge"}
_MEASURES = {
    "its value at the end": "value({})",
    "its greatest value": "most({})",
    "its least value": "least({})",
    "when it first passes 0": "when({}, 0)",
    "its period about 0": "period({})",
    "its mean rate of change in the first second": "rate({}, 0, 1)",
    "the area under its curve": "area({})",
}


def _names(things: Any, *keys: str) -> Iterator[str]:
    """Of a scene's bodies, joints or cameras, with those in interiors."""
    for key in keys if isinstance(things, dict) else ():
        for each in things.get(key) or ():
            if isinstance(each, dict):
                yield from [each["name"]] if isinstance(each.get("name"), str) else ()
                yield from _names(each.get("interior"), *keys)


class Form:
    def __init__(self) -> None:
        self._data: Data = {}
        self._measure: Data = {}

    @property
    def _sliders(self) -> list[str]:
        return [each["name"].strip() for each in self._data.get("sliders", ()) if each.get("name")]

    def _in_scene(self, *keys: str) -> list[str]:
        return list(_names(self._data["scene"], *keys))[:200]

    def _measurement(self, data: Data, key: str, name: str, hint: str) -> None:
        """A formula that reads the run, with help to write one."""
        fields.label(name)
        if widgets.button("Measure…", "Add a measurement of the run to the formula"):
            imgui.open_popup("measure")
        imgui.same_line()
        fields.box(data, key, hint)
        if imgui.begin_popup("measure"):
            chosen = self._measure
            fields.pick(chosen, "quantity", list(QUANTITIES), "the quantity…", 20)
            alone = chosen.get("quantity") in QUANTITIES and QUANTITIES[chosen["quantity"]].owner == "system"
            if not alone:
                fields.pick(chosen, "of", self._in_scene("bodies", "joints"), "the body or the joint…", 20)
            fields.pick(chosen, "how", list(_MEASURES)[1:], next(iter(_MEASURES)), 20)
            imgui.begin_disabled(not (chosen.get("quantity") and (alone or chosen.get("of"))))
            if widgets.button("Add it", on=True):
                call = _MEASURES.get(chosen.get("how", ""), "value({})")
                data[key] = data.get(key, "") + call.format(
                    f"{chosen['quantity']!r}, {'' if alone else chosen['of']!r}"
                )
                imgui.close_current_popup()
            imgui.end_disabled()
            imgui.end_popup()

    def _plot(self, data: Data, blank: str) -> None:
        plot = data.get("plot", {})
        with fields.scoped("plot"):
            fields.label("Plot")
            fields.pick(plot, "y", list(QUANTITIES), blank)
            if plot.get("y"):
                imgui.same_line()
                fields.several(plot, "of", self._in_scene("bodies", "joints"), "of the system", 11)
                imgui.same_line()
                fields.pick(plot, "x", list(QUANTITIES), "against time")
                imgui.same_line()
                fields.box(plot, "formula", "A formula of t to draw over it")
        if plot:
            data["plot"] = plot

    def _settings(self, data: Data, step: bool) -> None:
        fields.values(data, "set", "Move sliders", self._sliders, "A number, or a formula such as 2*h")
        fields.label("Show")
        fields.pick(data, "select", self._in_scene("bodies"), "the same body")
        imgui.same_line()
        fields.several(data, "show", get_args(Drawing), "the same drawings" if step else "no drawings")
        fields.label("")
        if not imgui.tree_node_ex("More", imgui.TreeNodeFlags_.no_tree_push_on_open):
            return
        fields.label("View")
        fields.pick(data, "view", ["side", "scene", "split", *self._in_scene("cameras")], "the same view")
        imgui.same_line()
        fields.pick(data, "panel", get_args(Panel), "the same panel")
        imgui.same_line()
        fields.tick(data, "keep", "Keep the last run in view", True, "As faded curves, and for before(...)")
        self._plot(data, "the same plot")
        fields.values(data, "world", "Change the world", list(Settings.model_fields), "Its new value, such as true")
        fields.line(data, "seconds", "Length, in s", "The same as before")
        if step:
            fields.label("Step inside at")
            fields.pick(data, "event", sorted(EVENT_KINDS), "no event")

    def _choice(self, choice: Data, choices: list[Data]) -> None:
        right = choice.get("right", "").lower() == "true"
        if imgui.radio_button("Right", right):
            for each in choices:
                each["right"] = str(each is choice).lower()
        imgui.same_line()
        indent = imgui.get_cursor_pos_x()
        fields.box(choice, "text", "The choice")
        if not right:
            fields.label("")
            imgui.text_disabled("Your reply")
            imgui.same_line(indent)
            fields.box(choice, "reply", "To a student who picks it")

    def _mistake(self, mistake: Data) -> None:
        fields.box(mistake, "answer", "A wrong answer", 12)
        imgui.same_line()
        fields.box(mistake, "reply", "Your reply to a student who gives it")

    def _question(self, question: Data) -> None:
        fields.paragraph(question, "text", "Question", _QUOTING)
        fields.label("Answered with")
        for kind, name in _KINDS.items():
            if imgui.radio_button(name, kind_of(question) == kind):
                question["kind"] = kind
            imgui.same_line()
        if (kind := kind_of(question)) == "choice":
            fields.tick(question, "shuffle", "Shuffle the choices", True)
            fields.listed(
                question, "choices", "choice", lambda c: self._choice(c, question["choices"]), True, MOST_CHOICES
            )
        elif kind == "number":
            imgui.new_line()
            fields.line(question, "answer", "Answer", "A formula of the sliders, such as sqrt(2*h/g)")
            fields.line(question, "unit", "Unit", "Such as m/s", 8)
            fields.line(question, "tolerance", "Tolerance, in %", "2", 8)
            imgui.same_line()
            fields.box(question, "within", "Or within this amount", 11)
            fields.listed(question, "mistakes", "mistake", self._mistake, inline=True)
        else:
            imgui.new_line()
            fields.label("Student moves")
            fields.several(question, "controls", self._sliders, "which sliders?")
            self._measurement(question, "goal", "Won if", "Such as abs(value('x', 'ball') - 3) < 0.1")
            fields.values(question, "solution", "A way to win", question.get("controls", ()), "A number or a formula")
            fields.line(question, "report", "After a try", "Such as: It reached {value('x', 'ball')} m.")
            fields.line(question, "hint", "Hint", "Shown after the first miss")
        fields.paragraph(question, "why", "Why", "Shown with the answer, after the experiment")
        fields.label("Homework varies")
        fields.several(question, "vary", self._sliders, "the sliders that it quotes and its answer uses")

    def _step(self, step: Data) -> None:
        fields.paragraph(step, "text", "Text", f"What to notice, or to try. {_QUOTING}")
        fields.line(step, "until", "Pause at, in s", "A time or a formula. Blank keeps the last step's")
        self._settings(step, step=True)

    def _result(self, result: Data) -> None:
        fields.line(result, "label", "Label", "Such as Time to fall", 22)
        imgui.same_line()
        fields.box(result, "unit", "Unit", 6)
        imgui.same_line()
        fields.box(result, "tolerance", "Tolerance: 1%", 8)
        fields.line(result, "formula", "Formula", "What the textbook predicts, such as sqrt(2*h/g)")
        self._measurement(result, "measured", "Measured", "How to read it from the run")

    def section(self, data: Data, index: int) -> None:
        self._data, section = data, data["sections"][index]
        with fields.scoped("question"):
            self._question(section.setdefault("question", {}))
        fields.heading("When it is asked")
        self._settings(section, step=False)
        fields.listed(section, "steps", "step", self._step)
        fields.listed(section, "results", "result", self._result)

    def _symbols(self, key: str, *numbers: tuple[str, str, float]) -> None:
        """A table of sliders or of constants."""
        columns = ("name", "Symbol", 4.2), ("label", "Label", 10), *numbers, ("unit", "Unit", 4)

        def row(symbol: Data) -> None:
            for column in columns:
                fields.box(symbol, *column)
                imgui.same_line()
            imgui.new_line()

        if self._data.get(key):
            fields.column_headings([column[1:] for column in columns])
        fields.listed(self._data, key, key.removesuffix("s"), row, inline=True)

    def lesson(self, data: Data) -> None:
        self._data = data
        fields.line(data, "title", "Title")
        fields.paragraph(data, "about", "About", "What is in the scene. It is shown on the first page")
        fields.line(data, "misconception", "Misconception", "The false belief that the lesson targets")
        fields.line(data, "topic", "Unit of the course", "Mechanics", 16)
        fields.line(data, "seconds", "Length, in s", "Of the experiment: a time or a formula", 16)
        self._plot(data, "the scene's own")
        for key, name in (("hide", "Take away"), ("lock", "Grey out")):
            fields.label(name, "Controls. `bodies` stops pulling, firing and editing")
            fields.several(data, key, get_args(Control), "no controls")
        fields.heading("Numbers that the scene's formulas and yours can use")
        self._symbols(
            "sliders", ("value", "Value", 4.2), ("min", "Least", 4.2), ("max", "Most", 4.2), ("step", "Step", 4.2)
        )
        self._symbols("constants", ("value", "A number or a formula", 18.1))
