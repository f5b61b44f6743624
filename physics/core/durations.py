"""Times in a unit that suits their size: a step may be a microsecond or a year."""

from typing import NamedTuple


class TimeUnit(NamedTuple):
    name: str
    seconds: float

    def __call__(self, time: float, decimals: int = 3) -> str:
        return f"{time / self.seconds:.{decimals}f} {self.name}"


NANOSECOND, MICROSECOND, MILLISECOND = TimeUnit("ns", 1e-9), TimeUnit("µs", 1e-6), TimeUnit("ms", 1e-3)
SECOND, MINUTE, HOUR = TimeUnit("s", 1.0), TimeUnit("min", 60.0), TimeUnit("h", 3600.0)
DAY, YEAR = TimeUnit("days", 86_400.0), TimeUnit("years", 365.25 * 86_400)


def clock_for(time_step: float) -> TimeUnit:
    """The unit of a clock that goes on in such steps, sixty a second."""
    longest = ((1e-6, MICROSECOND), (1e-3, MILLISECOND), (2.0, SECOND), (60.0, MINUTE), (1000.0, HOUR), (4e5, DAY))
    return next((unit for step, unit in longest if time_step <= step), YEAR)


def unit_for(duration: float) -> TimeUnit:
    longest = ((1e-7, NANOSECOND), (1e-5, MICROSECOND), (1.0, MILLISECOND), (1e4, SECOND), (2e5, HOUR), (1e8, DAY))
    return next((unit for limit, unit in longest if 0 < duration < limit), YEAR if duration else MILLISECOND)


def moment(time: float) -> str:
    """In seconds, unless it is very short or very long."""
    return (SECOND if time == 0 or 0.01 <= time < 1e5 else unit_for(time))(time)
