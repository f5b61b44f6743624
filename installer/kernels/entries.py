"""The C through which Python calls each stage. A call through ctypes would cost more than a small scene's stage."""

from collections.abc import Iterator
from typing import Any

from numba.core import types

from physics.native import Stage

_CONVERTERS = {"double": "real", "char": "flag", "Whole": "whole"}
_MAKERS = {"double": "PyFloat_FromDouble", "char": "PyBool_FromLong", "Whole": "PyLong_FromLongLong"}
# In Numba's calling convention the result comes back through a pointer, and a status of 0 or -2 means success.
_ENTRY = """
int {symbol}({parameters});

static Object *call_{symbol}(Object *module, Object **given, Whole count) {{
    if (count != {count}) return fail("TypeError", "{name}() takes {count} arguments");
    {conversions}
    if (PyErr_Occurred()) return 0;
    {result} result;
    void *raised, *thread = PyEval_SaveThread();
    int status = {symbol}({arguments});
    PyEval_RestoreThread(thread);
    return status == 0 || status == -2 ? {returned} : fail("RuntimeError", "the stage {name} raised an exception");
}}
"""


def symbol_of(stage: Stage) -> str:
    return stage.full_name.replace(".", "_")


def _c_type(kind: Any) -> str:
    """A struct or a table is its address."""
    if isinstance(kind, types.BaseTuple):
        return f"struct {{ {' '.join(f'{_c_type(part)} part{i};' for i, part in enumerate(kind))} }}"
    return "double" if kind == types.float64 else "char" if isinstance(kind, types.Boolean) else "Whole"


def _numbers(kind: Any, given: str) -> Iterator[tuple[str, str]]:
    """Numba passes a tuple as its numbers. This is the type of each, and the expression that converts it."""
    if isinstance(kind, types.BaseTuple):
        for i, part in enumerate(kind):
            yield from _numbers(part, f"part({given}, {i})")
    else:
        yield _c_type(kind), f"{_CONVERTERS[_c_type(kind)]}({given})"


def _returned(kind: Any, value: str, classes: dict[type, str]) -> str:
    """The expression that makes a Python object of a result. Named tuples' classes are added to `classes`."""
    if kind == types.none:
        return 'Py_BuildValue("")'
    if isinstance(kind, types.BaseTuple):
        parts = ", ".join(_returned(part, f"{value}.part{i}", classes) for i, part in enumerate(kind))
        if not isinstance(kind, types.BaseNamedTuple):
            return f'Py_BuildValue("({"N" * len(kind)})", {parts})'
        cls = classes.setdefault(kind.instance_class, f"class{len(classes)}")
        return f'PyObject_CallFunction({cls}, "({"N" * len(kind)})", {parts})'
    if types.unliteral(kind) not in (types.float64, types.int64, types.boolean):
        raise TypeError(f"a shipped stage returns nothing, a number or a tuple of numbers, not {kind}")
    return f"{_MAKERS[_c_type(kind)]}({value})"


def _entry(stage: Stage, signature: Any, classes: dict[type, str]) -> str:
    numbers = [number for i, kind in enumerate(signature.args) for number in _numbers(kind, f"given[{i}]")]
    return _ENTRY.format(
        name=stage.name,
        symbol=symbol_of(stage),
        count=len(signature.args),
        parameters=", ".join(["void *", "void *", *(kind for kind, _ in numbers)]),
        conversions=" ".join(f"{kind} x{i} = {value};" for i, (kind, value) in enumerate(numbers)),
        arguments=", ".join(["&result", "&raised", *(f"x{i}" for i in range(len(numbers)))]),
        result=_c_type(signature.return_type),
        returned=_returned(signature.return_type, "result", classes),
    )


def entries(signatures: dict[Stage, Any]) -> str:
    """The part of module.c that depends on the stages."""
    classes: dict[type, str] = {}
    functions = [_entry(stage, signature, classes) for stage, signature in signatures.items()]
    imports = [f'{name} = imported("{cls.__module__}", "{cls.__name__}");' for cls, name in classes.items()]
    rows = [f'{{"{stage.full_name}", call_{symbol_of(stage)}, FAST_CALL}},' for stage in signatures]
    return "\n".join(
        [
            *(f"static Object *{name};" for name in classes.values()),
            *("static void import_classes(void) {", *imports, "}"),
            *functions,
            *("static Method methods[] = {", *rows, "{0}};\n"),
        ]
    )
