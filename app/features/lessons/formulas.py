"""A lesson's formulas. simpleeval reads them; they reach numbers and the functions here, and nothing else of Python."""

import ast
import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from numbers import Real
from typing import Any

import simpleeval

from physics.core.tuning import GRAVITY
from physics.scene.errors import SceneError, refuse, suggestion

CONSTANTS = {"g": GRAVITY, "pi": math.pi}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs, "min": min, "max": max, "floor": math.floor, "sqrt": math.sqrt, "exp": math.exp, "ln": math.log,
    "tanh": math.tanh, "radians": math.radians,
    "sin": lambda degrees: math.sin(math.radians(degrees)),
    "cos": lambda degrees: math.cos(math.radians(degrees)),
    "tan": lambda degrees: math.tan(math.radians(degrees)),
    "atan": lambda ratio: math.degrees(math.atan(ratio)),
}  # fmt: skip
_LONGEST = 1000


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


@lru_cache(maxsize=512)
def _parse(formula: str) -> ast.expr:
    """`^` is a power, as on a calculator."""
    return ast.parse(formula.strip().replace("^", "**"), mode="eval").body


def evaluate(
    formula: str, values: Mapping[str, float], functions: Mapping[str, Callable[..., Any]] | None = None
) -> float:
    """Raises SceneError with the cause."""
    names, known = CONSTANTS | dict(values), FUNCTIONS | dict(functions or {})
    reader = simpleeval.SimpleEval(names=names, functions=known)
    reader.operators = _OPERATORS
    for forbidden in (ast.Attribute, ast.Subscript, ast.JoinedStr):
        del reader.nodes[forbidden]
    if len(formula) > _LONGEST:
        raise refuse(f"a formula may have up to {_LONGEST} characters")
    try:
        return float(reader.eval(formula, _parse(formula)))
    except SceneError:
        raise
    except simpleeval.NameNotDefined as error:
        raise refuse(f"'{error.name}' is not a slider or a constant; {suggestion(error.name, names)}") from None
    except simpleeval.FunctionNotDefined as error:
        raise refuse(f"there is no function '{error.func_name}'; {suggestion(error.func_name, known)}") from None
    except (
        simpleeval.InvalidExpression,
        SyntaxError,
        ArithmeticError,
        ValueError,
        TypeError,
        RecursionError,
        MemoryError,
    ) as error:
        raise refuse(f"the formula {formula[:60]!r} can't be worked out: {error}") from None
