"""Undo and redo, over any kind of value that stands for a whole state."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")
_MOST = 500


class Journal(Generic[T]):
    """Changes made between two calls of `seal`, such as those of one drag, are undone together."""

    def __init__(self, size_of: Callable[[T], int] = lambda _: 0, most_bytes: int = 2**27) -> None:
        self.past: list[T] = []
        self.future: list[T] = []
        self.sealed = True
        self._size_of, self._most_bytes = size_of, most_bytes

    def record(self, before: T) -> None:
        if self.sealed:
            self.past.append(before)
        self.future, self.sealed = [], False
        while len(self.past) > 1 and (len(self.past) > _MOST or sum(map(self._size_of, self.past)) > self._most_bytes):
            del self.past[0]

    def seal(self) -> None:
        self.sealed = True

    def turn(self, back: bool, now: T, go_to: Callable[[T], object]) -> None:
        """Undo or redo. If `go_to` raises, the journal is as it was."""
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if source:
            go_to(source[-1])
            source.pop()
            target.append(now)
        self.seal()
