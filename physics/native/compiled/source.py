"""The function that Numba is given for a kernel: its own source, with call sites filled in and guards moved out."""

import ast
import inspect
from functools import cache
from typing import Any

from physics.native.kernels import GUARDS, KERNELS, Choice, Function, site_at, wants_site


class _Calls(ast.NodeTransformer):
    def __init__(self, function: Function) -> None:
        self.code, self.names = function.__code__, dict(function.__globals__)

    def _kernel_of(self, call: ast.expr) -> Any:
        named = isinstance(call, ast.Call) and isinstance(call.func, ast.Name) and self.names.get(call.func.id)
        return named if inspect.isfunction(named) and named in KERNELS else None

    def visit_Call(self, call: ast.Call) -> ast.AST:
        self.generic_visit(call)
        callee = self._kernel_of(call)
        if callee and wants_site(callee.__code__) and len(call.args) < callee.__code__.co_argcount:
            call.args.append(ast.Constant(site_at(self.code, call.lineno)))
        return call

    def visit_Expr(self, statement: ast.Expr) -> ast.AST:
        self.generic_visit(statement)
        if not (isinstance(call := statement.value, ast.Call) and (guard := GUARDS.get(self._kernel_of(call)))):
            return statement
        self.names[name := f"guard_{guard.__name__}"] = guard
        test = ast.Call(ast.Name(name, ast.Load()), call.args[:1], [])
        return ast.copy_location(ast.If(test, [statement], []), statement)


@cache
def prepared(function: Function) -> Function:
    lines, first = inspect.getsourcelines(function)
    module = ast.increment_lineno(ast.parse("".join(lines)), first - 1)
    definition: Any = module.body[0]
    definition.decorator_list, definition.args.defaults = [], []
    calls = _Calls(function)
    made: dict[str, Any] = {}
    exec(compile(ast.fix_missing_locations(calls.visit(module)), calls.code.co_filename, "exec"), calls.names, made)
    return made[function.__name__]


def written_out(choice: Choice, count: int) -> Function:
    """`one_of` or `each_of` for so many arguments, with a line for each function."""
    names: dict[str, Any] = {f"f{i}": function for i, function in enumerate(choice.functions)}
    arguments = [f"x{i}" for i in range(count)]
    if choice.every:
        lines = [f"{name}({i}, {', '.join(arguments)})" for i, name in enumerate(names)]
    else:
        lines = [f"if x0 == {i}: return {name}({', '.join(arguments[1:])})" for i, name in enumerate(names)]
        lines[-1] = lines[-1].split(": ", 1)[1]
    names["__name__"] = __name__
    exec("\n    ".join([f"def choose({', '.join(arguments)}):", *lines]), names)
    return names["choose"]
