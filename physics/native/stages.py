"""Stages: the kernels that Python calls."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from physics.native.kernels import Function, kernel
from physics.native.layout import INTERPRETED, STRUCTS, fields_of, item_of
from physics.native.memory import view_of
from physics.native.shipped import library
from physics.native.sources import kernel_modules


class Stage:
    """A kernel that Python calls, as `.run(...)`. Structs and tables are passed by address.

    `reads` names the fields of its first argument that it only reads, and `writes` those that it may change. Any stage
    may add to the trace. Compiled, it comes from a shipped library or the cache on first use, and releases the GIL.
    """

    def __init__(self, function: Function, reads: str, writes: str) -> None:
        self.function, self.name = kernel(function), function.__name__
        self.full_name = f"{function.__module__}.{self.name}"
        self.reads, self.writes = frozenset(reads.split()), frozenset(writes.split())
        self.parameters = tuple(hint for name, hint in fields_of(function).items() if name != "return")
        self.run: Function = self._interpret if INTERPRETED else self._load_and_run

    def _interpret(self, *arguments: Any) -> Any:
        given = zip(self.parameters, arguments, strict=True)
        return self.function(*(view_of(hint, x) if hint in STRUCTS or item_of(hint) else x for hint, x in given))

    @property
    def shipped(self) -> Function | None:
        return getattr(library(), self.full_name, None)

    def load(self) -> None:
        if self.run == self._load_and_run:
            self.run = self.shipped or self._compile()

    def _compile(self) -> Function:
        from physics.native.compiled.compiler import entry_point

        return entry_point(self.function, self.parameters)

    def _load_and_run(self, *arguments: Any) -> Any:
        self.load()
        return self.run(*arguments)


def stage(reads: str = "", writes: str = "") -> Callable[[Function], Stage]:
    return lambda function: Stage(function, reads, writes)


def all_stages() -> list[Stage]:
    """Every stage of the engine, whether or not its module has been imported yet."""
    members = (member for name in kernel_modules() for member in vars(import_module(name)).values())
    return list(dict.fromkeys(member for member in members if isinstance(member, Stage)))
