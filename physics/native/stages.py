"""Stages: the kernels that Python calls."""

from collections.abc import Callable
from typing import Any

from physics.native.kernels import Function, kernel
from physics.native.layout import INTERPRETED, STRUCTS, fields_of, item_of
from physics.native.memory import view_of


class Stage:
    """A kernel that Python calls, as `.run(...)`. Structs and tables are passed by address.

    `reads` names the fields of its first argument that it only reads, and `writes` those that it may change. Any stage
    may add to the trace. Compiled, it comes from the cache on first use, and releases the GIL.
    """

    def __init__(self, function: Function, reads: str, writes: str) -> None:
        self.function, self.name = kernel(function), function.__name__
        self.reads, self.writes = frozenset(reads.split()), frozenset(writes.split())
        self.parameters = tuple(hint for name, hint in fields_of(function).items() if name != "return")
        self.run: Function = self._interpret if INTERPRETED else self._load_and_run

    def _interpret(self, *arguments: Any) -> Any:
        given = zip(self.parameters, arguments, strict=True)
        return self.function(*(view_of(hint, x) if hint in STRUCTS or item_of(hint) else x for hint, x in given))

    def load(self) -> None:
        if self.run == self._load_and_run:
            from physics.native.compiled.compiler import entry_point

            self.run = entry_point(self.function, self.parameters)

    def _load_and_run(self, *arguments: Any) -> Any:
        self.load()
        return self.run(*arguments)


def stage(reads: str = "", writes: str = "") -> Callable[[Function], Stage]:
    return lambda function: Stage(function, reads, writes)
