"""Calling stages on one world. A small world's step is some sixty calls, which cost more than their work."""

from collections.abc import Callable, Mapping
from functools import partial
from time import perf_counter

from physics.native import Stage

Call = Callable[..., int]


class Runner(dict[Stage, Call]):
    """`run[stage](...)` runs it on the records at `address`. Its time is added to `seconds`, if it has a timer."""

    def __init__(self, address: int, seconds: dict[str, float] | None = None, timers: Mapping[Stage, str] = {}) -> None:
        self._address, self._seconds, self._timers = address, seconds or {}, timers

    def __missing__(self, stage: Stage) -> Call:
        stage.load()
        call, seconds, timer = partial(stage.run, self._address), self._seconds, self._timers.get(stage, "")

        def timed(*arguments: float) -> int:
            start, result = perf_counter(), call(*arguments)
            seconds[timer] += perf_counter() - start
            return result

        return self.setdefault(stage, timed if timer else call)
