"""The names that a lesson's formulas and texts may use, in one run and in the run before it."""

import ast
import math
import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from physics.scene.errors import refuse
from physics.scene.formulas import evaluate, names_in, parse, unworkable

_QUOTE = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")


def with_unit(value: float, unit: str, figures: int = 6) -> str:
    rounded = float(f"{value:.{figures}g}") + 0.0
    return f"{rounded:.{max(figures, 6)}g}".replace("-", "−") + " " * (unit not in "°") + unit


def plain_formula(formula: str) -> str:
    """Out of habit from scenes, it may have been written with an = in front."""
    return formula.strip().removeprefix("=")


def names_quoted(text: str) -> set[str]:
    return {name for match in _QUOTE.finditer(text) if match[1] for name in names_in(parse(match[1]))}


class _Earlier(ast.NodeTransformer):
    """Puts a number in place of each `before(...)`."""

    def __init__(self, before: "Scope | None") -> None:
        self._before = before

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match node:
            case ast.Call(ast.Name("before"), [inner], []) if self._before:
                number = self._before.number(ast.unparse(inner))
                return ast.UnaryOp(ast.USub(), ast.Constant(-number)) if number < 0 else ast.Constant(number)
            case ast.Call(ast.Name("before")):
                raise refuse("before(...) takes one formula, and needs an earlier set or world that kept its run")
        return self.generic_visit(node)


@dataclass(frozen=True)
class Scope:
    values: Mapping[str, float]  # of the sliders and the constants
    units: Mapping[str, str] = field(default_factory=dict)
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    before: "Scope | None" = None

    def number(self, formula: str) -> float:
        """Raises SceneError."""
        formula = plain_formula(formula)
        if "before" in names_in(tree := parse(formula)) - self.values.keys():
            try:
                formula = ast.unparse(_Earlier(self.before).visit(deepcopy(tree)))
            except RecursionError:
                raise unworkable(formula, "it has too many terms") from None
        if not math.isfinite(number := evaluate(formula, self.values, self.functions)):
            raise unworkable(formula, "it is not a finite number")
        return number

    def _quoted(self, match: re.Match[str]) -> str:
        if not match[1]:
            return match[0][0]
        name = re.sub(r"^before\((.*)\)$", r"\1", match[1].strip())
        return with_unit(self.number(match[1]), self.units.get(name, ""), 6 if name in self.units else 3)

    def text(self, text: str) -> str:
        """A name in braces becomes its value and unit, and a formula its value to three figures. Raises SceneError."""
        return _QUOTE.sub(self._quoted, text)
