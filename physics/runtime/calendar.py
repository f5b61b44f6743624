"""Steps and seconds. `time_step` may be changed while a world runs, so its past is a list of eras."""

from typing import Any, NamedTuple

import numpy as np

from physics.core.ndarrays import Floats, Ints


def span(steps: Any, time_step: float) -> Any:
    """The seconds in so many steps. Dividing by a whole rate makes 18 sixtieths exactly 0.3."""
    rate = round(1 / time_step)
    return steps / rate if rate * time_step == 1 else steps * time_step


class Era(NamedTuple):
    first: int  # step
    time: float  # then
    time_step: float


class Calendar(NamedTuple):
    eras: tuple[Era, ...] = ()

    def time_at(self, step: int) -> float:
        era = next((era for era in reversed(self.eras) if era.first <= step), self.eras[0])
        return era.time + span(step - era.first, era.time_step)

    def times_at(self, steps: Ints) -> Floats:
        times = span(steps, self.eras[0].time_step)
        for era in self.eras[1:]:
            times = np.where(steps >= era.first, era.time + span(steps - era.first, era.time_step), times)
        return times

    def step_at(self, time: float) -> int:
        """The nearest."""
        era = next((era for era in reversed(self.eras) if era.time <= time), self.eras[0])
        return era.first + round((time - era.time) / era.time_step)

    def going_on(self, step: int, time_step: float) -> "Calendar":
        """From a step, in steps of this length."""
        if not (earlier := tuple(era for era in self.eras if era.first < step)):
            return Calendar((Era(0, 0.0, time_step),))
        return Calendar(earlier + (Era(step, self.time_at(step), time_step),) * (earlier[-1].time_step != time_step))
