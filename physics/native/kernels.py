"""Marking functions as kernels, which are what stages call, and telling them their call sites."""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from physics.native.ieee import reroute
from physics.native.layout import INTERPRETED

F = TypeVar("F", bound=Callable[..., Any])
Function = Callable[..., Any]

CALLER = 0  # a kernel whose last parameter is `site: int = CALLER` is told there who called it
_LINES = 1_000_000


class Choice(NamedTuple):
    functions: Sequence[Function]
    every: bool


KERNELS: dict[Function, bool] = {}  # each with whether it is always copied into its callers
ASIDE: set[Function] = set()
JOBS: list[Function] = []
GUARDS: dict[Function, Function] = {}
CHOICES: dict[Function, Choice] = {}
_CALLERS: dict[int, CodeType] = {}


def _enter(function: F, inline: bool) -> F:
    if INTERPRETED:
        reroute(function)
    KERNELS[function] = inline
    return function


def kernel(function: F) -> F:
    """Let stages call a function. It stays a plain Python function. It may not raise: 1 / 0 is infinity in it."""
    return _enter(function, inline=False)


def inlined(function: F) -> F:
    """A kernel that is always copied into its callers: for small helpers of hot loops."""
    return _enter(function, inline=True)


def aside(function: F) -> F:
    """A kernel that is seldom called, and is kept out of its callers so that their loops stay small."""
    ASIDE.add(function)
    return kernel(function)


def job(function: F) -> F:
    """A kernel that threads hand to one another, as `entry_of` it. It is never copied, so that all round alike."""
    JOBS.append(function)
    return kernel(function)


def only_when(condition: Function) -> Callable[[F], F]:
    """For a kernel that does nothing unless a condition holds of its first argument.

    Compiled, the other arguments are not even worked out unless it does, so they must have no effects.
    """

    def mark(function: F) -> F:
        GUARDS[function] = condition
        return function

    return mark


def one_of(functions: Sequence[Function]) -> Function:
    """A kernel that calls one of a list, chosen by its first argument, with the others."""

    def call(number: int, *arguments: Any) -> Any:
        return functions[number](*arguments)

    CHOICES[call] = Choice(functions, every=False)
    return call


def each_of(functions: Sequence[Function]) -> Function:
    """A kernel that calls all of a list in turn, each with its own place in the list and then the arguments."""

    def call(*arguments: Any) -> None:
        for number, function in enumerate(functions):
            function(number, *arguments)

    CHOICES[call] = Choice(functions, every=True)
    return call


def wants_site(code: CodeType) -> bool:
    return code.co_varnames[: code.co_argcount][-1:] == ("site",)


@cache
def _name_of(code: CodeType) -> int:
    """The same in every process, since compiled stages hold it."""
    name = crc32(f"{Path(code.co_filename).parts[-2:]}{code.co_qualname}".encode())
    _CALLERS[name] = code
    return name


def site_at(code: CodeType, line: int) -> int:
    """A line of a function, as one number."""
    return _name_of(code) * _LINES + line


def site_of(site: int) -> int:
    """The call site that a kernel was told of. The compiler fills it in; run as Python, the stack has it."""
    frame = sys._getframe(1)
    while wants_site(frame.f_code) and frame.f_back:
        frame = frame.f_back
    return site_at(frame.f_code, frame.f_lineno)


def locate(site: int) -> tuple[CodeType, int]:
    """The inverse of `site_at`."""
    name, line = divmod(site, _LINES)
    if name not in _CALLERS:
        for function in KERNELS:
            _name_of(function.__code__)
    return _CALLERS[name], line
