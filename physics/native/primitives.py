"""What kernels may call besides one another and `math`. These bodies are the meaning for one lane.

A kernel treats a wide number as it would a plain one, with `where` in place of `if`.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from physics.native.layout import Table, Wide, WideBool

T = TypeVar("T")
BY_TYPE: dict[Callable[[Any], int], Callable[[type], int]] = {}


def where(condition: bool, yes: T, no: T) -> T:
    """`yes` in the lanes where the condition holds, `no` in the others. Both are worked out."""
    return yes if condition else no


def spread(value: T) -> T:
    """The same value in every lane."""
    return value


def largest(value: Wide) -> float:
    """The greatest value of any lane."""
    return value


def total(value: Wide) -> float:
    """The sum of all lanes."""
    return value


def any_lane(condition: WideBool) -> bool:
    """Whether the condition holds in at least one lane."""
    return condition


def lane_of(block: T, lane: int) -> T:
    """One lane of a struct of wide fields, whose fields read and write as plain values."""
    if lane != 0:
        raise IndexError(f"run as Python a block has only lane 0, not lane {lane}")
    return block


def lanes_in(value: Any) -> int:
    """1 for a named tuple of plain numbers, and `LANES` for one with wide numbers in it."""
    return 1


def _numbers(value: Any) -> list[float]:
    return [number for part in value for number in _numbers(part)] if isinstance(value, tuple) else [value]


def flatten(value: Any, lane: int, numbers: Table[float]) -> None:
    """Write out every number within a named tuple, in order. Of a wide one, that lane's is taken."""
    for at, number in enumerate(_numbers(value)):
        numbers[at] = number


def by_type(answer: Callable[[type], int]) -> Callable[[Any], int]:
    """Make a question about a named tuple's class one that kernels can ask of a value. It is compiled as a constant."""
    remembered: Any = cache(answer)

    def ask(value: Any) -> int:
        return remembered(type(value))

    BY_TYPE[ask] = answer
    return ask


def lowest_clear_bit(bits: int) -> int:
    """Its place, from 0."""
    return (~bits & (bits + 1)).bit_length() - 1


def rarely(condition: bool) -> bool:
    """The condition, with a hint to keep what it guards out of the hot path."""
    return condition


def prefetch(record: Any, lines: int) -> None:
    """Start bringing the first cache lines of a struct in from memory, ahead of their use."""


CALLBACK = ctypes.CFUNCTYPE(None)


def call_back(address: int) -> None:
    """Call a Python function that was wrapped as a `CALLBACK`. It may change any record, and must not raise."""
    CALLBACK(address)()
