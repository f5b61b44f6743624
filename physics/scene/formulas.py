"""Formulas, in scenes and lessons. simpleeval reads them: they reach numbers and these functions, and no more."""

import ast
import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache
from numbers import Real
from typing import Any

import simpleeval

from physics.core.tuning import GRAVITATION, GRAVITY
from physics.scene.errors import SceneError, refuse, suggestion

CONSTANTS = {"g": GRAVITY, "G": GRAVITATION, "pi": math.pi, "π": math.pi}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs, "min": min, "max": max, "floor": math.floor, "sqrt": math.sqrt, "exp": math.exp, "ln": math.log,
    "tanh": math.tanh, "radians": math.radians, "degrees": math.degrees, "log10": math.log10,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "tan": lambda degrees: math.tan(math.radians(degrees)),
    "asin": lambda ratio: math.degrees(math.asin(ratio)),
    "acos": lambda ratio: math.degrees(math.acos(ratio)),
    "atan": lambda ratio: math.degrees(math.atan(ratio)),
    "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
}  # fmt: skip
_LONGEST = 1000
_SIGNS = str.maketrans({"^": "**", "²": "**2", "³": "**3", "−": "-", "–": "-", "×": "*", "·": "*", "⋅": "*", "÷": "/"})


def _on_numbers(operator: Callable[..., Any]) -> Callable[..., float]:
    """Text and whole numbers can grow without bound, as in `'%999999999d' % 1`. A float can't."""

    def apply(*operands: Any) -> float:
        if not all(isinstance(operand, Real) for operand in operands):
            raise TypeError("arithmetic is for numbers, and text can only name something")
        return operator(*map(float, operands))

    return apply


_OPERATORS = {
    kind: operator if issubclass(kind, ast.cmpop | ast.Not) else _on_numbers(operator)
    for kind, operator in (simpleeval.DEFAULT_OPERATORS | {ast.Pow: math.pow}).items()
}


def plain_name(text: str) -> str:
    """One spelling for letters that look alike, such as the two of μ. `lambda` is a word of Python's own."""
    return re.sub(r"\blambda\b", "λ", unicodedata.normalize("NFKC", text))


@lru_cache(maxsize=512)
def parse(formula: str) -> ast.expr:
    """`^` is a power, as on a calculator. Raises SceneError."""
    if len(formula) > _LONGEST:
        raise refuse(f"a formula may have up to {_LONGEST} characters")
    try:
        return ast.parse(plain_name(formula.translate(_SIGNS)).strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise unworkable(formula, getattr(error, "msg", error)) from None


def unworkable(formula: str, cause: object) -> SceneError:
    return refuse(f"the formula {formula[:60]!r} can't be worked out: {cause}")


def names_in(tree: ast.expr) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def filled_in(formula: str, values: Mapping[str, float]) -> str:
    """The same formula, with numbers in place of these names."""
    known, text = {plain_name(name): x for name, x in values.items()}, ast.unparse(parse(formula))
    return re.sub(r"(?<![\w.])\w+\b(?!\()", lambda word: f"({known[word[0]]!r})" if word[0] in known else word[0], text)


def evaluate(
    formula: str, values: Mapping[str, float], functions: Mapping[str, Callable[..., Any]] | None = None
) -> float:
    """Raises SceneError with the cause."""
    names, known = CONSTANTS | {plain_name(name): x for name, x in values.items()}, FUNCTIONS | dict(functions or {})
    reader = simpleeval.SimpleEval(names=names, functions=known)
    reader.operators = _OPERATORS
    for forbidden in (ast.Attribute, ast.Subscript, ast.JoinedStr):
        del reader.nodes[forbidden]
    try:
        return float(reader.eval(formula, parse(formula)))
    except SceneError:
        raise
    except simpleeval.NameNotDefined as error:
        raise refuse(f"'{error.name}' is not a slider or a constant; {suggestion(error.name, names)}") from None
    except simpleeval.FunctionNotDefined as error:
        raise refuse(f"there is no function '{error.func_name}'; {suggestion(error.func_name, known)}") from None
    except (
        simpleeval.InvalidExpression,
        ArithmeticError,
        ValueError,
        TypeError,
        RecursionError,
        MemoryError,
    ) as error:
        raise unworkable(formula, error) from None
