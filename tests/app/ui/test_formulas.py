import pytest

from app.features.lessons.model import shipped
from app.ui.formulas import in_tex


def bare(formula):
    return in_tex(formula).replace("\N{THIN SPACE}", "").replace(r"\mathit", "").replace(r"\fenced{()}", "(")


@pytest.mark.parametrize(
    ("formula", "tex"),
    [
        ("2*pi*sqrt(L/g)", r"2{π}\sqrt{\frac{{L}}{{g}}}"),
        ("a - (b - m1)", "{a} − ({{b} − {m}_{1}}"),
        ("-mu*(a + b)^2", "−{μ}({{a} + {b}}^{2}"),
        ("(-a)^2 * 3", "({−{a}}^{2} · 3"),
        ("cos(degrees(w*t))", "cos({{w}{t}}"),
    ],
)
def test_a_formula_is_set_as_a_textbook_would_with_the_brackets_that_it_needs(formula, tex):
    assert bare(formula) == tex


def test_no_lessons_formula_is_left_as_it_was_typed():
    for each in shipped():
        assert not {"*", "/"} & {sign for result in each.lesson.results for sign in in_tex(result.formula)}, each.name
