"""Formulas as trees, and what they come to when each number in them is rounded as it will be shown."""

import math
from collections.abc import Callable
from typing import Any

# A number, a quantity, or a tuple of an operation's name and its operands.
Tree = Any

EXACT = 17  # digits
_DIGITS = (3, 4, 5, 6, 8, 10, 13)
_CLOSE = 2e-3  # of the value. Showing that to three digits adds up to 5e-3, which keeps a line within 1%
_ROUNDING = 1e-13  # of the terms that cancel
_NOTHING = 1e-10


def _divide(top: float, bottom: float) -> float:
    return top / bottom if bottom else math.nan


_OPERATIONS: dict[str, Callable[..., float]] = {
    "+": lambda *terms: sum(terms),
    "neg": lambda x: -x,
    "*": lambda x, y: x * y,
    "/": _divide,
    "square": lambda x: x * x,
    "sqrt": lambda x: math.sqrt(max(x, 0.0)),
    "abs": abs,
    "min": min,
    "max": max,
}


def figure(value: float, digits: int = 3) -> str:
    """As Python reads it."""
    whole = 10.0**digits <= abs(value) + 0.5 < 1e7
    return (
        f"{value:.0f}"
        if whole
        else repr(value + 0.0).removesuffix(".0")
        if digits == EXACT
        else f"{value + 0.0:.{digits}g}"
    )


def evaluate(tree: Tree, digits: int = EXACT) -> float:
    if type(tree) is float:
        return tree if digits == EXACT else float(figure(tree, digits))
    return _OPERATIONS[tree[0]](*[evaluate(part, digits) for part in tree[1:]])


def bulk(tree: Tree) -> float:
    """What it would come to if nothing cancelled."""
    if type(tree) is float:
        return abs(tree)
    if tree[0] == "/":
        return _divide(bulk(tree[1]), abs(evaluate(tree[2])))
    sizes = [bulk(part) for part in tree[1:]]
    return abs(_OPERATIONS[tree[0]](*sizes))


def value_of(tree: Tree) -> float:
    """What rounding alone has left of terms that cancel is nothing."""
    value = evaluate(tree)
    return 0.0 if abs(value) < _NOTHING and type(tree) is not float and abs(value) <= _ROUNDING * bulk(tree) else value


def digits_for(tree: Tree, value: float) -> int:
    """The fewest with which a calculator gets the value."""
    allowed = _CLOSE * abs(value) or _NOTHING
    return next((digits for digits in _DIGITS if abs(evaluate(tree, digits) - value) <= allowed), EXACT)
