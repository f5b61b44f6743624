"""Numbers, vectors, distances and counts, as a sentence gives them."""

from physics.core.durations import unit_for
from physics.core.vectors import Vec3

Words = tuple[str, str] | str  # an event's sentence and its formula; or only the sentence, if its working gives that


def number(value: float) -> str:
    text = "0" if abs(value) < 1e-12 else f"{value:.0f}" if 1000 <= abs(value) < 1e7 else f"{value:.3g}"
    return text.replace("-", "−")


def vector(v: Vec3) -> str:
    """Parts too small to matter beside the largest are shown as zero."""
    return f"({', '.join(number(part if abs(part) > 1e-6 * max(map(abs, v)) else 0) for part in v)})"


def distance(metres: float) -> str:
    return f"{number(metres * 1000)} mm" if abs(metres) < 0.1 else f"{number(metres)} m"


def duration(seconds: float) -> str:
    unit = unit_for(seconds)
    return f"{number(seconds / unit.seconds)} {unit.name}"


def term(value: float) -> str:
    """A number that follows a minus sign."""
    return f"({number(value)})" if value <= -1e-12 else number(value)


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'s' * (amount != 1)}"
