"""Numbers typed with a unit, such as `25 cm`. Pint does the converting, and is loaded only when a file needs it."""

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pydantic_core import core_schema

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
# Pint would work out any arithmetic, such as 9**9**9. It gets only words, each with at most a one-digit power.
_WORD = r"(?:[^\W\d]{1,30}|[°%])(?:(?:\^|\*\*)-?\d)?"
_MEASUREMENT = re.compile(rf"({_NUMBER})\s*({_WORD}(?:[ */·]{{1,3}}{_WORD}){{0,4}})")
_DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d.*")


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


@lru_cache(maxsize=256)
def _factor(given: str, wanted: str) -> float | None:
    """Root units keep the radian, so that Hz is not taken for rad/s."""
    try:
        (have, kind), (want, wanted_kind) = (_registry().get_root_units(unit) for unit in (given, wanted))
    except Exception:  # Pint's parser fails in many ways
        return None
    return float(have / want) if kind == wanted_kind else None


def convert(value: Any, unit: str) -> Any:
    """Text becomes a number in the unit, and a list of texts a list of numbers. Anything else is left to the model."""
    if isinstance(value, list | tuple):
        return [convert(part, unit) if isinstance(part, str) else part for part in value]
    if not isinstance(value, str):
        return value
    text = value.strip().replace("−", "-")
    try:
        if math.isfinite(number := float(text)):
            return number
    except ValueError:
        pass
    if _DECIMAL_COMMA.fullmatch(text):
        raise ValueError(f"{text[:60]!r} has a comma; write decimals with a point, and thousands with no mark")
    if not (match := _MEASUREMENT.fullmatch(text[:200])):
        raise ValueError(f"should be a valid number, like 1.5, but is {text[:60]!r}")
    if (factor := _factor(match[2], unit)) is None:
        remedy = f"give it in {unit}, or in another unit of that kind" if unit else "this number has no unit"
        raise ValueError(f"{match[2]!r} is not a unit that fits here; {remedy}")
    return float(f"{float(match[1]) * factor:.15g}")  # so that 35 cm is the very number that 0.35 is


@dataclass(frozen=True)
class Unit:
    """Marks a number, or a list of numbers, with the unit that it is kept in."""

    symbol: str

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> core_schema.CoreSchema:
        return core_schema.no_info_before_validator_function(lambda value: convert(value, self.symbol), handler(source))

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> dict[str, Any]:
        def or_text(number: dict[str, Any]) -> dict[str, Any]:
            return number | {"type": ["number", "string"], "pattern": f"^{_NUMBER}"}

        plain = handler(schema)
        if "prefixItems" in plain:
            return plain | {"prefixItems": [or_text(item) for item in plain["prefixItems"]]}
        return or_text(plain)
