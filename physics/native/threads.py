"""What kernels on several threads need in order to hand work to one another."""

import threading
from collections.abc import Callable
from typing import Any

from physics.native.kernels import JOBS
from physics.native.layout import Table

_ONE_AT_A_TIME = threading.Lock()


def peek(word: Table[int]) -> int:
    """Read a table's first number, and see all that its writer did before `swap_if` changed it."""
    return word[0]


def swap_if(word: Table[int], old: int, new: int) -> bool:
    """Change a table's first number if it is `old`. Of several threads that try at once, one succeeds."""
    with _ONE_AT_A_TIME:
        if swapped := word[0] == old:
            word[0] = new
    return swapped


def entry_of(function: Callable[..., float]) -> int:
    """A `@job` as a number, which a record can hold until its stage returns."""
    return JOBS.index(function)


def do_job(entry: int, *arguments: Any) -> float:
    """Call the job that has this number."""
    return JOBS[entry](*arguments)
