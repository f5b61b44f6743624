"""How one part of the model tells others of something, without knowing them."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Signal(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def connect(self, *listeners: Callable[P, object]) -> None:
        """They are called in the order in which they were connected."""
        self._listeners += listeners

    def disconnect(self, listener: Callable[P, object]) -> None:
        self._listeners.remove(listener)

    def send(self, *arguments: P.args, **keys: P.kwargs) -> None:
        for listener in self._listeners:
            listener(*arguments, **keys)
