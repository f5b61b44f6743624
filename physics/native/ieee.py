"""The processor's arithmetic, for kernels that run as Python.

Python raises on 1 / 0, on the root of a negative number, and when a power overflows. Compiled code goes on with
infinity or NaN, as IEEE 754 says, and the safety rails then freeze the body. So that both do the same, those
operations in a kernel are made to go through this module. Its file and line numbers stay as they are.
"""

import ast
import linecache
import math
import operator
from collections.abc import Callable, Iterator
from functools import cache
from types import CodeType
from typing import Any

import numpy as np


def _unraising(usual: Callable[..., Any], processors: np.ufunc) -> Callable[..., Any]:
    def work_out(*operands: Any) -> Any:
        try:
            return usual(*operands)
        except (ArithmeticError, ValueError):
            first, *others = operands
            if isinstance(first, tuple):
                return type(first)(*(work_out(part, *others) for part in first))
            with np.errstate(all="ignore"):
                return processors(*operands).item()

    return work_out


def _power(base: Any, exponent: Any) -> Any:
    return math.nan if isinstance(result := base**exponent, complex) else result


_OPERATORS = {
    "Div": (operator.truediv, np.divide),
    "FloorDiv": (operator.floordiv, np.floor_divide),
    "Mod": (operator.mod, np.mod),
    "Pow": (_power, np.power),
}
_FUNCTIONS = ("sqrt", "sin", "cos", "tan", "asin", "acos", "exp", "expm1", "log", "log1p", "floor", "ceil")
# No source can spell these names, so they clash with none of a module's own.
_STAND_INS = {f"<{name}>": _unraising(*pair) for name, pair in _OPERATORS.items()} | {
    f"<{name}>": _unraising(getattr(math, name), getattr(np, name)) for name in _FUNCTIONS
}


class _Rerouter(ast.NodeTransformer):
    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if (name := f"<{type(node.op).__name__}>") not in _STAND_INS:
            return node
        return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), [node.left, node.right], []), node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        if type(node.op).__name__ not in _OPERATORS:
            return self.generic_visit(node)
        old = ast.parse(ast.unparse(node.target), mode="eval").body
        for part in ast.walk(old):
            ast.copy_location(part, node.target)
        value = ast.copy_location(ast.BinOp(old, node.op, node.value), node)
        return ast.copy_location(ast.Assign([node.target], self.visit(value)), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(node.value, ast.Name) and node.value.id == "math" and node.attr in _FUNCTIONS:
            return ast.copy_location(ast.Name(f"<{node.attr}>", ast.Load()), node)
        return self.generic_visit(node)


def _codes_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes_within(constant)


@cache
def _rerouted(filename: str, source: str) -> dict[tuple[str, int], CodeType]:
    """Every function of a file, by its name and first line."""
    module = compile(ast.fix_missing_locations(_Rerouter().visit(ast.parse(source))), filename, "exec")
    return {(code.co_qualname, code.co_firstlineno): code for code in _codes_within(module)}


def reroute(function: Callable[..., Any]) -> None:
    """One with no source, as when it was typed at a prompt, keeps Python's arithmetic."""
    code = function.__code__
    codes = _rerouted(code.co_filename, "".join(linecache.getlines(code.co_filename)))
    function.__code__ = codes.get((code.co_qualname, code.co_firstlineno), code)
    function.__globals__.update(_STAND_INS)
