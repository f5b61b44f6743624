"""Stopping an endless loop. A check is written into each loop and function of a student's file, as it is compiled."""

import ast
from time import perf_counter
from typing import Any

LONGEST_CALL = 5.0  # s
_LONGEST_GAP = 0.5  # s that count between two checks, however long a debugger has stopped there
CHECK = "__patience__"


class Overdue(BaseException):
    """No `except Exception` catches it, and a bare `except` only puts it off until the next check."""


class Patience:
    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._left, self._last = LONGEST_CALL, perf_counter()

    def check(self) -> bool:
        now = perf_counter()
        self._left, self._last = self._left - min(now - self._last, _LONGEST_GAP), now
        if self._left < 0:
            raise Overdue
        return True


def _check_at(node: Any) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(CHECK, ast.Load()), [], []), node)


def with_checks(tree: ast.Module) -> ast.Module:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            node.body.insert(docstring, ast.copy_location(ast.Expr(_check_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _check_at(node.iter))
    return ast.fix_missing_locations(tree)
